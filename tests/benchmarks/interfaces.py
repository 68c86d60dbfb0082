"""Times requests through the C API, `serve` and WebAssembly, in microseconds of CPU time."""

import argparse
import ctypes
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from programs import SIX_MODULES, children_cpu_seconds

Message = dict[str, Any]
# Takes the request that loads a game and the requests to time, and gives the seconds of each.
Interface = Callable[[Message, list[list[Message]], list[int]], list[float]]

GAMES: dict[str, Message] = {
    "base": {"players": 2},
    "six modules": {"players": 2, "expansions": SIX_MODULES.split(",")},
    "large": {"players": 6, "options": {"tile_copies": 10}},
}


class Engine:
    """The library, through its C API."""

    def __init__(self, library: Path) -> None:
        self.library = ctypes.CDLL(str(library))
        self.library.carcassonne_create.restype = ctypes.c_void_p
        self.library.carcassonne_request.restype = ctypes.c_void_p
        self.library.carcassonne_request.argtypes = [ctypes.c_void_p, ctypes.c_char_p]
        self.handle = self.library.carcassonne_create()

    def ask(self, op: str, **keys: Any) -> Message:
        text = self.library.carcassonne_request(self.handle, encoded({"op": op, **keys}))
        reply: Message = json.loads(ctypes.string_at(text))
        if not reply["ok"]:
            raise RuntimeError(f"{op}: {reply['error']}")
        return reply

    def time(self, load: Message, cases: list[list[Message]], counts: list[int]) -> list[float]:
        self.ask(**load)
        seconds = []
        for case, count in zip(cases, counts):
            for request in case:  # pictures are worked out once and kept
                self.ask(**request)
            lines = [encoded(request) for request in case] * count
            start = time.process_time()
            for line in lines:
                self.library.carcassonne_request(self.handle, line)
            seconds.append((time.process_time() - start) / count)
        return seconds


def encoded(request: Message) -> bytes:
    return json.dumps(request, separators=(",", ":")).encode() + b"\n"


def through_serve(program: Path) -> Interface:
    def cpu_seconds(lines: bytes) -> float:
        before = children_cpu_seconds()
        subprocess.run([program, "serve"], input=lines, stdout=subprocess.PIPE, check=True)
        return children_cpu_seconds() - before

    def time_one(load: Message, case: list[Message], count: int) -> float:
        lines = b"".join(map(encoded, case))
        first = encoded(load) + lines
        return (cpu_seconds(first + lines * count) - cpu_seconds(first)) / count

    def time_all(load: Message, cases: list[list[Message]], counts: list[int]) -> list[float]:
        return [time_one(load, case, count) for case, count in zip(cases, counts)]

    return time_all


def through_node(package: Path) -> Interface:
    def time_all(load: Message, cases: list[list[Message]], counts: list[int]) -> list[float]:
        script = Path(__file__).with_name("interfaces.mjs")
        job = encoded({"load": load, "cases": cases, "counts": counts})
        done = subprocess.run(
            ["node", script, package], input=job, stdout=subprocess.PIPE, check=True
        )
        seconds: list[float] = json.loads(done.stdout)
        return seconds

    return time_all


def late_game(engine: Engine, setup: Message, seed: int) -> Message:
    """Plays at random until a tile is in hand and a tenth remain, and returns a request to load that."""
    engine.ask("new", seed=seed, **setup)
    view = engine.ask("view")
    tenth = view["remaining"] // 10
    while view["phase"] != "place" or view["remaining"] > tenth:
        engine.ask("bot", name="random", seed=seed, apply=True)
        view = engine.ask("view")
    return {"op": "load", "record": engine.ask("save")["record"]}


def cases_for(engine: Engine, load: Message) -> dict[str, list[Message]]:
    move = engine.ask("moves")["moves"][0]["move"]
    spot = max(engine.ask("features")["features"], key=lambda each: len(each["spots"]))["spots"][0]
    plain = ["view", "moves", "features", "projection", "holes", "scene", "events", "hash", "save"]
    return {op: [{"op": op}] for op in plain} | {
        "moves, with titles": [{"op": "moves", "titles": True}],
        "review_part": [{"op": "review_part", "first": 20, "count": 1, "limits": "20", "seed": 1}],
        "bot, medium": [{"op": "bot", "name": "medium", "seed": 1}],
        "load": [load],
        "check": [{"op": "check", "move": move}],
        "apply and undo": [{"op": "apply", "move": move}, {"op": "undo"}],
        "preview": [{"op": "preview", "move": move}],
        "spots": [{"op": "spots", "move": move}],
        "fit": [{"op": "fit", "at": move["at"]}],
        "score_sheet": [{"op": "score_sheet", "projected": True}],
        "hit": [{"op": "hit", "point": [100 * spot["at"][0] + 30, 100 * spot["at"][1] + 40]}],
        "outline": [{"op": "outline", "at": spot["at"], "on": spot["on"]}],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("library", type=Path, help="the C API, as a shared library")
    parser.add_argument("--package", type=Path, help="the folder of the npm package")
    parser.add_argument("--only", nargs="+", metavar="CASE")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=0.02, help="for each case in each round")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    engine = Engine(arguments.library.resolve())
    interfaces = {"C": engine.time, "serve": through_serve(arguments.program)}
    if arguments.package:
        interfaces["WebAssembly"] = through_node(arguments.package.resolve())

    for game, setup in GAMES.items():
        load = late_game(engine, setup, arguments.seed)
        named = {
            name: case
            for name, case in cases_for(engine, load).items()
            if not arguments.only or name in arguments.only
        }
        cases = list(named.values())
        for request in (request for case in cases for request in case):
            engine.ask(**request)  # so that no error is timed
        counts = [
            1 + int(arguments.seconds / once) for once in engine.time(load, cases, [3] * len(cases))
        ]
        rounds = [
            [measure(load, cases, counts) for measure in interfaces.values()]
            for _ in range(arguments.rounds)
        ]
        print(f"\n{game:20}" + "".join(f"{name:>13}" for name in interfaces))
        for row, name in enumerate(named):
            medians = (
                statistics.median(one[column][row] for one in rounds)
                for column in range(len(interfaces))
            )
            print(f"{name:20}" + "".join(f"{median * 1e6:13,.1f}" for median in medians))


if __name__ == "__main__":
    main()
