"""A test case with a `carcassonne serve` to talk to."""

import json
import os
import subprocess
import unittest
from typing import Any

Reply = dict[str, Any]
SERVE = [os.environ["CARCASSONNE"], "serve"]


def with_unique_keys(members: list[tuple[str, Any]]) -> Reply:
    """Refuses a repeated key, of which the json module would keep the last."""
    unique = dict(members)
    assert len(unique) == len(members), f"a key is repeated in {members}"
    return unique


class ServerCase(unittest.TestCase):
    def setUp(self) -> None:
        self.start()

    def start(self, *options: str) -> None:
        self.server = subprocess.Popen(
            [*SERVE, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def tearDown(self) -> None:
        self.assertEqual(self.server.communicate()[0], b"")
        self.assertEqual(self.server.returncode, 0)

    def send(self, line: bytes) -> Reply:
        assert self.server.stdin and self.server.stdout
        self.server.stdin.write(line + b"\n")
        self.server.stdin.flush()
        return json.loads(self.server.stdout.readline(), object_pairs_hook=with_unique_keys)

    def ask(self, op: str, **keys: Any) -> Reply:
        reply = self.send(json.dumps({"op": op, **keys}).encode())
        self.assertTrue(reply.pop("ok"), reply)
        return reply

    def error(self, op: str, **keys: Any) -> str:
        reply = self.send(json.dumps({"op": op, **keys}).encode())
        self.assertFalse(reply["ok"], reply)
        return reply["error"]

    def play_out(self, seed: int) -> None:
        while self.ask("view")["phase"] != "over":
            self.ask("bot", name="random", seed=seed, apply=True)
