"""What the tests of `conform` and `compare` share."""

import json
from typing import Any

from command_case import CommandCase, record


def game(points: int = 4, **keys: Any) -> str:
    """A city of two tiles, which is right with 4 points."""
    turn = {
        "tile": "E",
        "at": [0, -1],
        "rotation": 180,
        "piece": "follower",
        "on": "city:S",
        "expect": {"scores": [points, 0]},
    }
    return json.dumps(record(turn, name="a city", expect={"final": [4, 0]}) | keys)


class ConformCase(CommandCase):
    def conform(self, code: int, last_line: str, *arguments: str) -> str:
        output = self.outcome("conform", *arguments, code=code).output
        self.assertRegex(output.splitlines()[-1], f"^{last_line}$", output)
        return output
