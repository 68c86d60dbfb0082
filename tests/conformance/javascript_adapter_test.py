"""The adapter library for JavaScript, on a toy engine."""

import json
import shlex
import unittest
from pathlib import Path

from command_case import record
from conform_case import ConformCase


def toy(mode: str) -> str:
    return shlex.join(["node", str(Path(__file__).with_name("toy_adapter.mjs")), mode])


def turn(x: int, tile: str = "U", **expect: object) -> dict[str, object]:
    return {"tile": tile, "at": [x, 0], "rotation": 90, "expect": expect}


class JavaScript(ConformCase):
    TURNS = [
        turn(1, player=0, scores=[1, 0], over=False),
        turn(1, illegal=True, reason="cell_occupied", player=1, scores=[1, 0]),
    ]
    END = {"final": [11, 0], "winners": [0]}

    def test_refusals_and_undos_are_taken_back(self) -> None:
        undone = [turn(2, scores=[1, 1]), {"undo": 1, "expect": {"player": 1, "scores": [1, 0]}}]
        path = self.write("a.json", json.dumps(record(*self.TURNS, *undone, expect=self.END)))
        for mode in "replay", "copy":
            self.assertEqual(
                self.conform(0, ".*", path, "--engine", toy(mode)), "1 passed, 0 failed\n"
            )

    def test_whole_games(self) -> None:
        path = self.write(
            "a.jsonl",
            *(json.dumps(record(*self.TURNS, expect=end)) for end in (self.END, {"final": [1, 0]})),
        )
        self.assertIn(
            "expected [1, 0], actual [11, 0]",
            self.conform(1, "1 passed, 1 failed", path, "--engine", toy("whole-games")),
        )

    def test_an_exception_fails_its_case(self) -> None:
        path = self.write("a.jsonl", json.dumps(record(turn(1, "X"))), json.dumps(record(turn(1))))
        self.assertIn(
            "RangeError: no crossroads here",
            self.conform(1, "1 passed, 1 failed", path, "--engine", toy("replay")),
        )


if __name__ == "__main__":
    unittest.main()
