"""Players of your own."""

import abc
from random import Random

from .game import Game
from .moves import Move


class Bot(abc.ABC):
    """A player for `simulate` and `match`. The engine's own bots are given by name instead.

    For a cluster, a bot must pickle. Its figures are repeatable if each choice depends only on the
    game and on `random`.
    """

    @property
    def name(self) -> str:
        """What a result calls this bot."""
        return type(self).__name__

    @abc.abstractmethod
    def choose(self, game: Game, random: Random) -> Move:
        """Return a legal move for `game.decider`.

        The game is a copy that you may change. Its chance is manual, so it cannot give away the
        tiles to come. An exception ends the run, and reaches its caller.
        """
