"""Moves and positions, as values that belong to no game."""

import json
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self


class Position(NamedTuple):
    """A cell. x grows to the east and y to the south, and the start tile lies at (0, 0)."""

    x: int
    y: int

    def __repr__(self) -> str:
        return f"({self.x}, {self.y})"


def _position(at: Sequence[int]) -> Position:
    x, y = at
    return Position(operator.index(x), operator.index(y))


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One decision by a player or by chance.

    A move holds names, so it can be kept, compared, hashed and pickled, and tried on any game.
    `Game.legal_moves()` lists them, so you seldom need to make one. What does not apply is None.
    """

    kind: str
    """This is place, put, choose, pass or take_double_turn, or for chance draw or roll.

    A game's history may also hold resign, skip and end_game.
    """
    choice: str | None = None
    """The name of the expansion's action or question that a `choose` answers."""
    at: Position | None = None
    rotation: int | None = None
    """How far a placed tile is turned clockwise: 0, 90, 180 or 270."""
    piece: str | None = None
    on: str | None = None
    """A spot such as "city:N", on the tile `at`. A `put` is always on the newest tile."""
    player: int | None = None
    word: str | None = None
    """The word that is chosen, or the id of a tile that is chosen."""
    number: int | None = None
    tile: str | None = None
    """The id of the tile that is drawn, or that a die picks."""
    face: int | None = None

    def __post_init__(self) -> None:
        if self.at is not None:
            object.__setattr__(self, "at", _position(self.at))

    @classmethod
    def place(cls, at: Sequence[int], rotation: int = 0) -> Self:
        """Return the move that places the tile in hand."""
        return cls("place", at=_position(at), rotation=rotation)

    @classmethod
    def put(cls, on: str, piece: str = "follower") -> Self:
        """Return the move that puts a piece on a spot of the tile just placed."""
        return cls("put", piece=piece, on=on)

    @classmethod
    def pass_(cls) -> Self:
        """Return the move that declines whatever is on offer."""
        return cls("pass")

    @classmethod
    def draw(cls, tile: str) -> Self:
        """Return the move that draws a tile, in a game whose draws the caller makes."""
        return cls("draw", tile=tile)

    @classmethod
    def from_dict(cls, move: Mapping[str, Any]) -> Self:
        """Return the move that the protocol writes in this way."""
        keys = dict(move)
        match keys.pop("value", True):
            case True:
                pass
            case False | None:
                return cls("pass")
            case int(number):
                keys["number"] = number
            case str(word):
                keys["word"] = word
            case [_, _] as at:
                keys["at"] = at
            case several:
                keys.update(several)
        return cls(**keys)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Return the move for the protocol's JSON."""
        return cls.from_dict(json.loads(text))

    def to_dict(self) -> dict[str, Any]:
        """Return the move as the protocol writes it."""
        keys = self._given()
        if self.at is not None:
            keys["at"] = list(self.at)
        if self.kind != "choose":
            return keys
        move = {"kind": keys.pop("kind"), "choice": keys.pop("choice", None)}
        if keys.keys() in ({"at"}, {"word"}, {"number"}):
            return move | {"value": keys.popitem()[1]}
        return move | {"value": keys or True}

    def to_json(self) -> str:
        """Return the move as the protocol's JSON."""
        return json.dumps(self.to_dict(), default=operator.index)

    def _given(self) -> dict[str, Any]:
        return {name: value for name in _FIELDS if (value := getattr(self, name)) is not None}

    def __repr__(self) -> str:
        kind, *others = self._given().items()
        return f"Move({', '.join([repr(kind[1]), *(f'{k}={v!r}' for k, v in others)])})"


_FIELDS = [field.name for field in fields(Move)]
