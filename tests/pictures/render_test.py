"""The render command, with its output read by an XML parser."""

import json
import re
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from command_case import CommandCase, record

SVG = "{http://www.w3.org/2000/svg}"
TURNS = [
    {"tile": "E", "at": [0, -1], "rotation": 180},
    {"tile": "U", "at": [1, 0], "rotation": 90, "piece": "follower", "on": "road:E"},
]


def texts(svg: str, tag: str) -> list[str]:
    return [element.text or "" for element in ElementTree.fromstring(svg).iter(SVG + tag)]


class Render(CommandCase):
    def game(self, **keys: Any) -> str:
        return self.write("game.json", record(*TURNS) | keys)

    def test_draws_the_tiles_up_to_a_turn(self) -> None:
        self.output("render", self.game(), "-o", "board.svg")
        self.assertEqual(texts(self.read("board.svg"), "title"), ["D", "E", "U"])
        for turn, tiles in ("1", ["D", "E"]), ("0", ["D"]):
            svg = self.output("render", self.game(), "--turn", turn)
            self.assertEqual(texts(svg, "title"), tiles)

    def test_refuses_a_turn_past_the_end(self) -> None:
        self.assert_refused("from 0 to 2", "render", self.game(), "--turn", "3")

    def test_draws_an_illegal_game_only_up_to_its_fault(self) -> None:
        game = self.game(turns=[*TURNS, {"tile": "C", "at": [9, 9], "rotation": 0}])
        self.assert_refused("entry 3", "render", game, "-o", "board.svg", code=1)
        self.assertEqual(self.files(), [game])
        self.output("render", game, "-o", "board.svg", "--turn", "2")

    def test_keeps_its_input(self) -> None:
        game = self.write("game", record(*TURNS))  # with .json, the name alone would be refused
        before = self.read(game)
        self.assert_refused("overwrite", "render", game, "-o", game)
        self.assertEqual(self.read(game), before)

    def test_graphviz_has_a_node_a_segment_and_an_edge_a_meeting(self) -> None:
        graph = self.output("render", self.game(), "--graphviz")
        self.assertEqual(graph.count("[label="), 4 + 2 + 3)
        self.assertEqual(len(re.findall(r"\d+--\d+", graph)), 1 + 3)
        self.assertEqual(graph.count("peripheries=2"), 2)
        self.assertIn(r"[1, 0] road:E\nfollower of player 2", graph)

    def test_users_text_stays_text(self) -> None:
        name = "</text><script>&amp;\x07\uffff"
        game = self.game(
            name=name,
            tile_sets=[json.loads(Path(__file__).with_name("stranger-tiles.json").read_text())],
            turns=[{"tile": "<script>", "at": [0, 1], "rotation": 180}],
        )
        svg = self.output("render", game)
        self.assertIn("</text><script>&amp;\\u0007\ufffd", texts(svg, "text"))
        self.assertIn("él", texts(svg, "text"))
        self.assertLessEqual({"<script>", "</svg>", '<b>&"\\N'}, set(texts(svg, "title")))
        self.assertIn(r"<b>&amp;\"\\N", self.output("render", game, "--graphviz"))


if __name__ == "__main__":
    unittest.main()
