"""Positions as NumPy arrays and moves as integers. docs/learning.md describes the layout."""

import math
import weakref
from collections.abc import Iterable
from typing import Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .errors import UsageError
from .game import Game, fresh_seed
from .moves import Move
from .ruleset import Config, Ruleset, ruleset_from
from .simulation import require_seeds

LAYOUT_VERSION: int = _native.layout_version
"""Store this with a trained model. It rises when an observation or an action changes meaning."""


class Block(NamedTuple):
    """A named part of an observation, or of the range of actions."""

    offset: int
    shape: tuple[int, ...]

    @property
    def span(self) -> slice:
        """The indexes that the block takes up."""
        return slice(self.offset, self.offset + math.prod(self.shape))


def _blocks(listed: Iterable[tuple[str, int, list[int]]]) -> dict[str, Block]:
    return {name: Block(offset, tuple(shape)) for name, offset, shape in listed}


def _split(array: NDArray[Any], size: int, blocks: dict[str, Block]) -> dict[str, NDArray[Any]]:
    if array.shape[-1:] != (size,):
        raise UsageError(f"expected rows of {size} values, but got the shape {array.shape}")
    rows = array.shape[:-1]
    return {name: array[..., at.span].reshape(rows + at.shape) for name, at in blocks.items()}


def _require(name: str, array: Any, dtype: Any, shape: tuple[int, ...]) -> None:
    if not isinstance(array, np.ndarray) or array.dtype != dtype or array.shape != shape:
        raise UsageError(f"{name} must be an array of {np.dtype(dtype)} with the shape {shape}")
    if not array.flags.carray:
        raise UsageError(f"{name} must be writable, aligned and C-contiguous")


class Encoding:
    """The observations and actions of one ruleset, which is given as it is for `Game`."""

    def __init__(self, rules: Ruleset | None = None, **config: Unpack[Config]) -> None:
        self.ruleset = ruleset_from(rules, config)
        self._native = _native.Encoding(self.ruleset._start)
        self.observation_size = self._native.observation_size
        self.action_count = self._native.action_count
        self.observation_blocks = _blocks(self._native.observation_blocks())
        self.action_blocks = _blocks(self._native.action_blocks())

    def observe(
        self, game: Game, seat: int | None = None, *, out: NDArray[np.int16] | None = None
    ) -> NDArray[np.int16]:
        """Return the position as a seat sees it, in `out` or in a new array.

        The default seat is the decider, or the player whose turn it is if nobody decides.
        """
        if seat is None:
            seat = game.player if (decider := game.decider) is None else decider
        if out is None:
            out = np.empty(self.observation_size, np.int16)
        _require("out", out, np.int16, (self.observation_size,))
        self._native.observe(game, seat, out)
        return out

    def mask(self, game: Game, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """Return an array that is true for the legal actions. All are false if nobody decides."""
        if out is None:
            out = np.empty(self.action_count, np.bool_)
        _require("out", out, np.bool_, (self.action_count,))
        self._native.write_mask(game, out)
        return out

    def legal_actions(self, game: Game) -> dict[int, Move]:
        """Return the decider's legal moves by their actions, in the order of `legal_moves()`."""
        return dict(zip(*self._native.legal_actions(game)))

    def move(self, game: Game, action: int) -> Move:
        """Return the move for an action, or raise UsageError if the action is not legal."""
        if (move := self.legal_actions(game).get(action)) is None:
            raise UsageError(f"the action {action} is not legal")
        return move

    def action(self, game: Game, move: Move) -> int:
        """Return the action for one of `legal_moves()`, or raise UsageError for any other move."""
        for action, legal in self.legal_actions(game).items():
            if legal == move:
                return action
        raise UsageError(f"{move} is not among the decider's legal moves")

    def split(self, observations: NDArray[np.int16]) -> dict[str, NDArray[np.int16]]:
        """Return a view of each block of one observation, or of an array of them."""
        return _split(observations, self.observation_size, self.observation_blocks)

    def split_actions(self, values: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Return a view of each block of a mask, or of any array with a value for each action."""
        return _split(values, self.action_count, self.action_blocks)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.ruleset,)

    def __repr__(self) -> str:
        sizes = f"{self.observation_size} values, {self.action_count} actions"
        return f"<Encoding of {self.ruleset!r}: {sizes}>"


class Arrays(NamedTuple):
    """What a `Batch` fills. Each array has one row for each game."""

    observations: NDArray[np.int16]
    """The position as its decider sees it."""
    masks: NDArray[np.bool_]
    """True for the decider's legal actions."""
    seats: NDArray[np.int32]
    """The decider."""
    ended: NDArray[np.bool_]
    """True if the step ended a game. The three arrays above then show the next game."""
    scores: NDArray[np.int32]
    """The scores after the step: first that of the player who made it, then in order of play."""
    wins: NDArray[np.float32]
    """The players' shares of the win in that order, or zeros if the game goes on."""


class Batch:
    """Many games that advance together by one decision each. One that ends is replaced at once.

    Row i plays the seeds `seed + i`, `seed + i + games`, and so on, whatever the number of
    `threads`. You decide for every seat. If you name an `opponent`, you play the seat
    `seed % players` of each game, and that bot plays the others.
    """

    def __init__(
        self,
        rules: Ruleset | None = None,
        *,
        games: int,
        seed: int | None = None,
        threads: int = 1,
        opponent: str | None = None,
        **config: Unpack[Config],
    ) -> None:
        self.encoding = Encoding(rules, **config)
        self.games = games
        self.seed = fresh_seed() if seed is None else seed
        require_seeds(self.seed, games)
        self._native = _native.Batch(self.encoding._native, games, self.seed, threads, opponent)
        players = self.encoding.ruleset.players
        self._formats: list[tuple[Any, tuple[int, ...]]] = [
            (np.int16, (games, self.encoding.observation_size)),
            (np.bool_, (games, self.encoding.action_count)),
            (np.int32, (games,)),
            (np.bool_, (games,)),
            (np.int32, (games, players)),
            (np.float32, (games, players)),
        ]

    def new_arrays(self) -> Arrays:
        """Return arrays of the right types and shapes. Any others like them serve as well."""
        return Arrays._make(np.zeros(shape, dtype) for dtype, shape in self._formats)

    def reset(self, out: Arrays | None = None) -> Arrays:
        """Start every row at its first seed, and return `out` or new arrays with the positions."""
        return self._run(None, out)

    def step(self, actions: ArrayLike, out: Arrays | None = None) -> Arrays:
        """Play one action in each game, and return `out` or new arrays with what followed.

        If an action is not legal or an array does not fit, raise UsageError and change nothing.
        After Ctrl-C or any other exception, the batch may need a `reset`.
        """
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.shape != (self.games,):
            raise UsageError(f"actions must be {self.games} integers")
        return self._run(given.astype(np.int64), out)

    def _run(self, actions: NDArray[np.int64] | None, out: Arrays | None) -> Arrays:
        out = self.new_arrays() if out is None else Arrays._make(out)
        # NumPy refuses to resize an array that has a weak reference, even with refcheck=False.
        pins = [weakref.ref(owner) for array in out for owner in _owners(array)]
        for name, array, (dtype, shape) in zip(Arrays._fields, out, self._formats):
            _require(name, array, dtype, shape)
        self._native.run(actions, *out)
        del pins
        return out

    def __len__(self) -> int:
        return self.games

    def __repr__(self) -> str:
        return f"<Batch of {self.games} games of {self.encoding.ruleset!r}>"


def _owners(array: object) -> Iterable[NDArray[Any]]:
    while isinstance(array, np.ndarray):
        yield array
        array = array.base
