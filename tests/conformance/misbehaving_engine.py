"""The plain adapter with the fault that its argument names. Most strike in games for three.

Further arguments are added to what it supports.
"""

import json
import os
import sys
import time
from pathlib import Path

from plain_adapter import ROOT, Adapter, Message, serve  # it puts the example's folder on the path

# isort: split
from engine import Board, Feature, TileSet

FAULT = sys.argv[1]


def misbehave() -> None:
    print("last words \x1b[2J", file=sys.stderr, flush=True)
    match FAULT:
        case "exit":
            sys.exit(3)
        case "crash":
            os.kill(os.getpid(), 9)
        case "hang":
            Path("pid").write_text(str(os.getpid()))
            time.sleep(600)
        case "close":
            os.close(1)
            time.sleep(600)
        case "garble":
            print("Segmentation is fine", flush=True)
        case "mistype":
            print('{"ok": true, "accepted": true, "scores": "4-0"}', flush=True)
        case "endless":
            while True:
                sys.stdout.write("x" * 65536)
        case "chatter":
            sys.stderr.write("a log line\n" * 100000)
        case "error":
            raise RuntimeError("out of meeples")


class Misbehaving(Adapter):
    def hello(self, request: Message) -> Message:
        reply = super().hello(request) | {"options": ["pieces.*"]}
        reply["supports"] += sys.argv[2:]
        return reply

    def entry(self, request: Message) -> Message:
        if FAULT == "log":
            with open("requests", "a") as log:
                print(json.dumps(request), file=log)
        if len(self.history[-1].scores) == 3:
            misbehave()
        reply = super().entry(request)
        if FAULT == "terse":
            del reply["scores"]
        return reply

    def final(self, request: Message) -> Message:
        if FAULT == "final":
            sys.exit(3)
        return super().final(request)


def value_without_pennants(board: Board, feature: Feature) -> int:
    pennants = sum(len(segment.icons) for _, segment in feature)
    return right_value(board, feature) - (pennants if board.is_complete(feature) else 0)


def value_with_two_faults(board: Board, feature: Feature) -> int:
    is_road = next(iter(feature))[1].kind == "road"
    return value_without_pennants(board, feature) + (is_road and not board.is_complete(feature))


right_value = Board.value
if FAULT == "pennants":
    Board.value = value_without_pennants
if FAULT == "pennants-and-roads":
    Board.value = value_with_two_faults
serve(Misbehaving(TileSet(str(ROOT / "data" / "base-tiles.json"))))
