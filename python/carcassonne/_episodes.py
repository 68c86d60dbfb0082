"""What the Gymnasium and the PettingZoo environment share."""

import numpy as np
from gymnasium import spaces

from .errors import UsageError
from .game import Game
from .learning import Encoding

RENDER_MODES = ["ansi", "human"]


def require_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise UsageError(f"the render mode is one of {RENDER_MODES} or None, not {mode!r}")
    return mode


def observation_box(encoding: Encoding) -> spaces.Box:
    limits = np.iinfo(np.int16)
    return spaces.Box(limits.min, limits.max, (encoding.observation_size,), np.int16)


def game_seed(seed: int | None, random: np.random.Generator) -> int:
    """An episode with a seed has the draws of the `Game` with that seed."""
    return int(random.integers(2**52)) if seed is None else seed


def final_reward(game: Game, seat: int) -> float:
    """A sole win is 1 and a loss is -1. A win shared among n players is 2/n - 1."""
    winners = game.winners
    return 2 / len(winners) - 1 if seat in winners else -1.0


def render(game: Game, mode: str | None) -> str | None:
    if mode is None:
        return None
    text = "\n".join([*map(str, game.latest_events), f"Scores: {game.scores}"])
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None
