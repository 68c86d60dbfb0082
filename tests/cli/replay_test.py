"""The command replay."""

import json
import unittest

from command_case import EVERY_EXPANSION, CommandCase, record

CITY = {"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "city:S"}
ROAD = {"tile": "U", "at": [1, 0], "rotation": 90, "piece": "follower", "on": "road:E"}


class Replay(CommandCase):
    def test_scores_are_itemised(self) -> None:
        self.write("g.json", record(CITY, ROAD))
        result = self.json_output("replay", "g.json")
        self.assertEqual((result["scores"], result["final"]), ([4, 0], [4, 2]))
        self.assertEqual((result["tokens"], result["winners"], result["over"]), ({}, [0], False))
        self.assertEqual([turn["entry"] for turn in result["turns"]], [CITY, ROAD])
        self.assertEqual(
            result["turns"][0]["points"][0]["terms"], [{"what": "tile", "count": 2, "each": 2}]
        )
        self.assertEqual([item["text"] for item in result["final_points"]], ["road: 2 tiles x 1"])
        text = self.output("replay", "g.json", "--board")
        self.assertIn("Player 1 scores 4 for city: 2 tiles x 2", text)
        self.assertIn("─────── ─────2─", text)

    def test_seed_draws_no_further_tile(self) -> None:
        result = self.json_output("replay", self.write("g.json", record(CITY, seed=1)))
        self.assertEqual(len(result["turns"]), 1)

    def test_refused_and_undone_entries_are_left_out(self) -> None:
        illegal = ROAD | {"rotation": 0, "expect": {"illegal": True}}
        self.write("g.json", record(ROAD, {"undo": 1}, illegal, CITY))
        self.assertEqual(
            [t["entry"] for t in self.json_output("replay", "g.json")["turns"]], [CITY]
        )

    def test_whole_games_with_every_expansion(self) -> None:
        self.output("simulate", "-n", "3", "-p", "4", "-e", EVERY_EXPANSION, "--record", "r.jsonl")
        for number, line in enumerate(self.read("r.jsonl").splitlines(), 1):
            game = json.loads(line)
            result = self.json_output("replay", "r.jsonl", "--game", str(number))
            self.assertEqual({key: result[key] for key in ("final", "tokens")}, game["expect"])
            self.assertEqual(result["scores"], game["turns"][-1]["expect"]["scores"])
            self.assertEqual(
                [(turn["player"], turn["scores"]) for turn in result["turns"]],
                [(turn["expect"]["player"], turn["expect"]["scores"]) for turn in game["turns"]],
            )

    def test_one_game_of_a_jsonl_file(self) -> None:
        lines = ["\ufeff" + json.dumps(record(CITY)), "", "{", json.dumps(record(ROAD)), ""]
        self.write("g.jsonl", "\r\n".join(lines))
        self.assertEqual(self.json_output("replay", "g.jsonl", "--game", "1")["final"], [4, 0])
        self.assertEqual(self.json_output("replay", "g.jsonl", "--game", "3")["final"], [2, 0])
        self.assert_refused("g.jsonl:3: ", "replay", "g.jsonl", "--game", "2")
        self.assert_refused("no game 4; the last is 3", "replay", "g.jsonl", "--game", "4")
        self.assert_refused("choose one with --game N", "replay", "g.jsonl")
        only = self.write("only.jsonl", "\r\n".join(lines[:2]))
        self.assertEqual(self.json_output("replay", only)["final"], [4, 0])

    def test_illegal_game_and_unreadable_file_differ(self) -> None:
        self.write("g.json", record(CITY, CITY))
        self.assert_refused("g.json: entry 2 (turns[1]): a tile lies", "replay", "g.json", code=1)
        self.assert_refused("none.json: cannot read", "replay", "none.json")
        self.assert_refused("none.jsonl: cannot read", "replay", "none.jsonl")
        self.assert_refused("e.jsonl: holds no game", "replay", self.write("e.jsonl", "\n"))

    def test_name_cannot_act_on_the_terminal(self) -> None:
        text = self.output("replay", self.write("g.json", record(name="Käse\x1b[2J")))
        self.assertIn("Käse\\u001b[2J", text)


if __name__ == "__main__":
    unittest.main()
