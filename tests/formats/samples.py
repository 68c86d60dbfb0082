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


def changed(text: str, old: str, new: str) -> str:
    assert old in text, old
    return text.replace(old, new, 1)
