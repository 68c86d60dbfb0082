"""Measures the installed Python package. Run it on an idle machine.

The rounds are interleaved, and each figure is their median.
"""

import argparse
import json
import random
import resource
import statistics
import subprocess
import sysconfig
import time
import timeit
from collections import defaultdict
from pathlib import Path

import carcassonne
import numpy as np
from carcassonne.learning import Batch

PROGRAM = Path(sysconfig.get_path("scripts")) / "carcassonne"


def native_games_a_second(games: int = 30_000) -> float:
    command = [str(PROGRAM), "simulate", "--threads", "1", "--games", str(games), "--json"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, check=True, capture_output=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return float(json.loads(output)["games"] / seconds)


def loop_games_a_second(expansions: list[str], games: int = 1500) -> float:
    start = time.process_time()
    for seed in range(games):
        game = carcassonne.Game(players=2, expansions=expansions, seed=seed)
        while not game.over:
            game.apply(random.choice(game.legal_moves()))
    return games / (time.process_time() - start)


def microseconds(statement: str, number: int) -> float:
    """Time a statement about a base game with nine tenths of its tiles drawn."""
    game = carcassonne.Game(seed=1)
    chooser = random.Random(1)
    while game.tiles_left > 7:
        game.apply(chooser.choice(game.legal_moves()))
    names = {"game": game, "move": game.legal_moves()[0]}
    timer = timeit.Timer(statement, timer=time.process_time, globals=names)
    return timer.timeit(number) / number * 1e6


class BatchTimer:
    """Plays random actions once, and then times the same steps without the cost of choosing."""

    def __init__(self, games: int, steps: int = 150) -> None:
        self.games = games
        batch = Batch(games=games, seed=0)
        self.arrays = batch.reset()
        generator = np.random.default_rng(0)
        self.actions = []
        for _ in range(steps):
            game, action = np.nonzero(self.arrays.masks)
            counts = np.bincount(game)
            self.actions.append(action[counts.cumsum() - counts + generator.integers(counts)])
            batch.step(self.actions[-1], self.arrays)

    def steps_a_second(self, threads: int) -> tuple[float, float]:
        """Return the rate by the wall clock, and by the CPU time of all threads."""
        batch = Batch(games=self.games, seed=0, threads=threads)
        batch.reset(self.arrays)
        wall, cpu = time.perf_counter(), time.process_time()
        for actions in self.actions:
            batch.step(actions, self.arrays)
        steps = self.games * len(self.actions)
        return steps / (time.perf_counter() - wall), steps / (time.process_time() - cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--batch", type=int, default=1024, help="the number of games in the batch")
    arguments = parser.parse_args()

    timer = BatchTimer(arguments.batch)
    samples = defaultdict(list)
    for _ in range(arguments.rounds):
        native, loop = native_games_a_second(), loop_games_a_second([])
        (one, one_cpu), (two, two_cpu) = timer.steps_a_second(1), timer.steps_a_second(2)
        figures = {
            "native simulate, games a CPU second": native,
            "the loop, games a CPU second": loop,
            "native simulate over the loop": native / loop,
            "the loop with Lavender Fields": loop_games_a_second(["lavender-fields"]),
            "batch on 1 thread, steps a second": one,
            "batch on 1 thread, steps a CPU second": one_cpu,
            "batch on 2 threads, steps a second": two,
            "batch on 2 threads, steps a CPU second": two_cpu,
            "2 threads over 1": two / one,
            "game.copy(), microseconds": microseconds("game.copy()", 100_000),
        }
        for call in "hash(game)", "game.preview(move)", "game.view()", "game.features()":
            figures[f"{call}, microseconds"] = microseconds(call, 100)
        for name, value in figures.items():
            samples[name].append(value)
    for name, values in samples.items():
        middle, low, high = statistics.median(values), min(values), max(values)
        print(f"{name:42}{middle:12,.2f}   ({low:,.2f} to {high:,.2f})")


if __name__ == "__main__":
    main()
