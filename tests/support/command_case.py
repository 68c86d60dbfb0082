"""Runs the program named by $CARCASSONNE in a scratch folder.

CTest puts this folder on the PYTHONPATH. To run one script by hand:

    CARCASSONNE=build/release/bin/carcassonne PYTHONPATH=tests/support python3 tests/cli/play_test.py
"""

import json
import os
import pty
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ["CARCASSONNE"])
EVERY_EXPANSION = (
    "abbot,inns-and-cathedrals,lavender-fields,princess-and-dragon,river,traders-and-builders"
)


def record(*turns: Any, **keys: Any) -> dict[str, Any]:
    return {"format": "carcassonne-game", "version": 1, "players": 2, "turns": turns} | keys


def tile_set(*tiles: Any, **keys: Any) -> dict[str, Any]:
    return {"format": "carcassonne-tiles", "version": 1, "name": "mine", "tiles": tiles} | keys


class Outcome(NamedTuple):
    output: str
    errors: str


class CommandCase(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def start(self, *arguments: str, **streams: Any) -> "subprocess.Popen[str]":
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        process = subprocess.Popen(
            [PROGRAM, *arguments], cwd=self.folder, encoding="utf-8", **pipes
        )
        self.addCleanup(process.kill)
        return process

    def outcome(self, *arguments: str, typed: str = "", code: int = 0) -> Outcome:
        process = self.start(*arguments)
        output, errors = process.communicate(typed)
        self.assertEqual(process.returncode, code, output[-2000:] + errors)
        return Outcome(output, errors)

    def output(self, *arguments: str, typed: str = "") -> str:
        return self.outcome(*arguments, typed=typed).output

    def json_output(self, *arguments: str) -> Any:
        return json.loads(self.output(*arguments, "--json"))

    def assert_refused(self, message: str, *arguments: str, code: int = 2) -> None:
        output, errors = self.outcome(*arguments, code=code)
        self.assertIn(message, errors)
        self.assertEqual(output, "")

    def on_terminal(self, *arguments: str, no_color: str = "") -> str:
        ours, theirs = pty.openpty()
        environment = os.environ | {"NO_COLOR": no_color}
        process = self.start(
            *arguments, stdin=subprocess.DEVNULL, stdout=theirs, stderr=theirs, env=environment
        )
        os.close(theirs)
        shown = b""
        try:
            while block := os.read(ours, 65536):
                shown += block
        except OSError:  # how Linux tells that the other end has closed
            pass
        os.close(ours)
        self.assertEqual(process.wait(), 0)
        return shown.decode()

    def write(self, name: str, *lines: Any) -> str:
        """A line that is not text is written as JSON."""
        text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return name

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def files(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir())
