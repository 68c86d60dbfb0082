"""Games for the tests."""

import os
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from random import Random

import carcassonne
import pytest
from carcassonne import Game, Move

ROOT = Path(__file__).resolve().parents[2]
EXPANSIONS = [expansion.name for expansion in carcassonne.expansions()]


def random_play(game: Game, seed: int = 0) -> Iterator[Move]:
    """Yield random moves to the end of the game, each just before it is played."""
    random = Random(seed)
    while not game.over:
        move = random.choice(game.legal_moves())
        yield move
        game.apply(move)


def played(game: Game, decisions: int = 10**6) -> Game:
    for count, _ in enumerate(random_play(game)):
        if count == decisions:
            break
    return game


def small_city() -> Game:
    """The first player has closed the start tile's city, and may now put a follower."""
    game = Game(draw_order=["E", "U"], seed=1)
    game.apply(Move.place((0, -1), 180))
    return game


def toll_houses() -> str:
    """The path of the loadable module that examples/module builds."""
    return os.environ.get("TOLL_HOUSES") or pytest.skip("TOLL_HOUSES names no module")


def run_python(code: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-c", textwrap.dedent(code)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)
