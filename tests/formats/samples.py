"""Small files of each kind."""

import json
from pathlib import Path
from typing import Any

from command_case import ROOT

HERE = Path(__file__).resolve().parent


def load(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def documented(page: str) -> str:
    """The first JSON block of a page of the manual."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return text.split("```json\n")[1].split("```")[0]


RECORD = documented("records.md")
TILES = documented("tiles.md")
SAVE = (HERE / "small.jcz").read_text(encoding="utf-8")

# Player 1 scores a city and resigns, player 2 is skipped twice, and the game is ended early.
HOSTED = """{"format": "carcassonne-game", "version": 1, "players": 3, "options": {"first_player": 1},
  "names": ["North", "East", "West"], "metadata": {"room": [7, null]},
  "secret": "000102030405060708090a0b0c0d0e0f", "turns": [
  {"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "city:S"},
  {"tile": "V", "discard": true,
   "interruptions": [{"kind": "resign", "player": 1, "after": 1}, {"kind": "skip", "after": 1}]},
  {"tile": "U", "at": [1, 0], "rotation": 90, "piece": "follower", "on": "road:E"},
  {"tile": "B", "at": [0, 1], "rotation": 0, "interruptions": [{"kind": "skip", "after": 2}]},
  {"tile": "U", "interruptions": [{"kind": "end_game", "after": 1}]}],
  "expect": {"final": [2, 4, 0], "winners": [0]}}"""


def changed(text: str, old: str, new: str) -> str:
    assert old in text, old
    return text.replace(old, new, 1)
