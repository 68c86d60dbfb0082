"""Times whole commands. The runs are interleaved, and each figure is a median."""

import argparse
import json
import os
import resource
import shlex
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SIX_MODULES = (
    "abbot,inns-and-cathedrals,lavender-fields,princess-and-dragon,river,traders-and-builders"
)
Measure = Callable[[], float]


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(*command: str | Path) -> float:
    before = children_cpu_seconds()
    run(*command)
    return children_cpu_seconds() - before


def measures(build: Path, scratch: Path, yardstick: str | None) -> dict[str, Measure]:
    program = build / "bin/carcassonne"
    everything = ",".join(folder.name for folder in ROOT.glob("expansions/*/") if folder.is_dir())

    def simulate(key: str, games: int, *options: str, threads: int = 1) -> Measure:
        return lambda: json.loads(
            run(
                program,
                "simulate",
                "--json",
                "--seed",
                "1",
                "--games",
                str(games),
                "--threads",
                str(threads),
                *options,
            )
        )[key]

    records = scratch / "games.jsonl"
    run(program, "simulate", "--games", "2000", "--seed", "1", "--record", records)
    source = scratch / "include.cpp"
    source.write_text("#include <carcassonne/carcassonne.hpp>\n")
    found = {
        "base games a second": simulate("games_per_second", 100_000),
        "base games a second, two threads": simulate("games_per_second", 200_000, threads=2),
        "base tiles a second": simulate("tiles_per_second", 100_000),
        "Lavender tiles a second": simulate("tiles_per_second", 80_000, "-e", "lavender-fields"),
        "six modules' tiles a second": simulate("tiles_per_second", 15_000, "-e", SIX_MODULES),
        "all modules' tiles a second": simulate("tiles_per_second", 500, "-e", everything),
        "conform, games a second": lambda: 2000 / cpu_seconds(program, "conform", records),
        "conform through the protocol, games a second": lambda: (
            2000
            / cpu_seconds(
                program, "conform", "--engine", shlex.join([str(program), "serve"]), records
            )
        ),
        "start-up and one game, ms": lambda: (
            1000 * cpu_seconds(program, "simulate", "--games", "1")
        ),
        "compiling the one include, ms": lambda: (
            1000
            * cpu_seconds(
                os.environ.get("CXX", "c++"),
                "-std=c++20",
                "-O2",
                "-I",
                ROOT / "include",
                "-c",
                source,
                "-o",
                scratch / "include.o",
            )
        ),
    }
    if yardstick:
        found["yardstick's games a second"] = lambda: json.loads(run(*shlex.split(yardstick)))[
            "games_per_second"
        ]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument(
        "--yardstick",
        metavar="COMMAND",
        help="another engine, which prints JSON with games_per_second",
    )
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        found = measures(arguments.build.resolve(), Path(scratch), arguments.yardstick)
        rounds = [
            {name: measure() for name, measure in found.items()} for _ in range(arguments.rounds)
        ]
    medians = {name: statistics.median(one[name] for one in rounds) for name in found}
    for name, median in medians.items():
        print(f"{median:14,.1f}  {name}")
    for name, base in [
        ("base games a second", "yardstick's games a second"),
        ("base games a second, two threads", "base games a second"),
        ("Lavender tiles a second", "base tiles a second"),
        ("six modules' tiles a second", "base tiles a second"),
        ("all modules' tiles a second", "base tiles a second"),
    ]:
        if base in medians:
            print(f"{medians[name] / medians[base]:14.2f}  {name} / {base}")


if __name__ == "__main__":
    main()
