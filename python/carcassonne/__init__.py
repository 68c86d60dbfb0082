"""A Carcassonne rules engine with pluggable expansions.

    game = carcassonne.Game(players=2, expansions=["lavender-fields"], seed=7)
    while not game.over:
        game.apply(random.choice(game.legal_moves()))
    print(game.scores)

`carcassonne.learning` has observations and batches, and needs NumPy. The environments are in
`carcassonne.gymnasium_env` and `carcassonne.pettingzoo_env`.
"""

from . import _native, declarations, values
from .bots import Bot
from .errors import (
    ConflictError,
    Error,
    FileError,
    IllegalGame,
    IllegalMove,
    InputError,
    LimitError,
    ModuleError,
    UsageError,
)
from .game import Game
from .moves import Move, Position
from .ruleset import Config, Ruleset, expansions
from .simulation import SimulationResult, match, simulate
from .testing import CheckReport, ConformanceReport, check, conform

__version__: str = _native.version

__all__ = [
    "Bot",
    "CheckReport",
    "Config",
    "ConflictError",
    "ConformanceReport",
    "Error",
    "FileError",
    "Game",
    "IllegalGame",
    "IllegalMove",
    "InputError",
    "LimitError",
    "ModuleError",
    "Move",
    "Position",
    "Ruleset",
    "SimulationResult",
    "UsageError",
    "check",
    "conform",
    "declarations",
    "expansions",
    "match",
    "simulate",
    "values",
]
