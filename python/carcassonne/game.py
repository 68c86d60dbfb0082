"""A game in progress."""

import copy
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Self, Unpack

from . import _native
from ._replies import read_reply, request
from .errors import Error, IllegalMove, InputError, UsageError
from .moves import Move, Position
from .ruleset import Config, FilePath, Ruleset, module_paths, read_config, read_text
from .values import (
    Event,
    Feature,
    Figure,
    Fit,
    Hole,
    Offer,
    Piece,
    Pile,
    Preview,
    Projection,
    RatedPlay,
    Review,
    ScoreSheet,
    Spot,
    SpotVerdict,
    Tile,
    View,
)

Chance = Literal["seed", "secret", "manual"]

_THINKING_REQUESTS = {"bot", "analyse", "review", "review_part"}
_REQUESTS_WITHOUT_A_GAME = {
    "simulate": "call carcassonne.simulate()",
    "add_texts": "it would change the texts of other games too",
}


def fresh_seed() -> int:
    """Return a seed that JavaScript also keeps exactly."""
    return secrets.randbits(52)


class Game(_native.Game):
    """A game that draws its own tiles, keeps its history, and can undo and redo.

    Choose the rules with a `Ruleset` or with the keywords of `Config`. `chance` says where the
    draws and rolls come from: the `seed`, which is a fresh one if you give none; a `secret` of the
    system's randomness; or `manual` moves of yours. The tiles of `draw_order` are drawn first.

    Two games are equal, and have the same hash, if they have the same rules and the same position.
    A move changes the hash, so put a copy into a set or a dict.
    """

    __slots__ = ()

    def __init__(
        self,
        rules: Ruleset | None = None,
        *,
        seed: int | None = None,
        chance: Chance = "seed",
        draw_order: Sequence[str] | None = None,
        names: Sequence[str] | None = None,
        metadata: dict[str, Any] | None = None,
        language: str = "en",
        **config: Unpack[Config],
    ) -> None:
        modules, keys = read_config(rules, config)
        deck = _deck_keys(chance, seed) | {"draw_order": draw_order}
        notes = {"names": names, "metadata": metadata}
        super().__init__(modules, request("new", keys | deck | notes))
        self.language = language

    # The position

    @property
    def ruleset(self) -> Ruleset:
        """The rules in play."""
        return Ruleset._of(self)

    @property
    def seed(self) -> int | None:
        """The seed of the draws and rolls, if they come from one."""
        return self._seed

    @property
    def names(self) -> list[str]:
        """The players' names by seat, or an empty list. Assign a new list to change them."""
        return list(self.query("notes")["names"])

    @names.setter
    def names(self, names: Sequence[str]) -> None:
        self._change("notes", names=names)

    @property
    def metadata(self) -> dict[str, Any]:
        """Your own JSON, which records keep. Assign a new dict to change it."""
        return dict(self.query("notes")["metadata"])

    @metadata.setter
    def metadata(self, metadata: dict[str, Any]) -> None:
        self._change("notes", metadata=metadata)

    def view(self) -> View:
        """Return the whole position at once."""
        return View._read(self.query("view"))

    @property
    def board(self) -> dict[Position, Tile]:
        """The tiles by their cells, in the order of placing."""
        return {tile.at: tile for tile in map(Tile._read, self.query("view")["board"])}

    @property
    def pieces(self) -> list[Piece]:
        """The players' pieces on the board."""
        return [Piece._read(piece) for piece in self.query("view")["pieces"]]

    @property
    def figures(self) -> list[Figure]:
        """The figures on the board that belong to no player."""
        return [Figure._read(figure) for figure in self.query("view")["figures"]]

    @property
    def markers(self) -> list[Pile]:
        """The piles of markers, on the board and beside it."""
        return [Pile._read(pile) for pile in self.query("view")["markers"]]

    def features(
        self, at: Sequence[int] | None = None, on: str | None = None, *, occupied: bool = False
    ) -> list[Feature]:
        """Return all features, those of the tile `at`, or that of its spot `on`.

        With `occupied`, return only those that have a follower.
        """
        reply = self.query("features", at=at, on=on, occupied=occupied)
        return [Feature._read(feature) for feature in reply["features"]]

    def holes(self) -> list[Hole]:
        """Return the empty cells beside the tiles, with what would fit them."""
        return [Hole._read(hole) for hole in self.query("holes")["holes"]]

    def fit(self, at: Sequence[int]) -> Fit:
        """Return how the tile in hand fits a cell or why not, and which unseen tiles would."""
        return Fit._read(self.query("fit", at=at))

    def spots(self, placement: Move | None = None) -> list[SpotVerdict]:
        """Return the pieces that each spot of the newest tile takes, or why it takes none.

        With a placement, tell of the tile in hand as it would lie, or raise IllegalMove.
        """
        reply = self.query("spots") if placement is None else self._about("spots", placement)
        return [SpotVerdict._read(spot) for spot in reply["spots"]]

    def score_sheet(self, *, projected: bool = False) -> ScoreSheet:
        """Return the points so far line by line, and if `projected` what the end would add."""
        return ScoreSheet._read(self.query("score_sheet", projected=projected))

    def projection(self) -> Projection:
        """Return the result if the game ended now."""
        return Projection._read(self.query("projection"))

    def svg(self, caption: str | None = None, mark: Sequence[int] | None = None) -> str:
        """Return a picture of the board and the scores, with a frame around the cell `mark`."""
        return str(self.query("svg", caption=caption, mark=mark)["svg"])

    def spot_at(self, x: float, y: float) -> Spot | None:
        """Return the spot that is drawn at a point, or None on an empty cell.

        The cell (x, y) starts at the point (100 * x, 100 * y).
        """
        spot = self.query("hit", point=[float(x), float(y)])["spot"]
        return None if spot is None else Spot._read(spot)

    def outline(self, at: Sequence[int], on: str) -> list[list[tuple[float, float]]]:
        """Return closed polygons around the whole feature of a spot, in the points of `spot_at`."""
        polygons = self.query("outline", at=at, on=on)["outline"]
        return [[(x, y) for x, y in polygon] for polygon in polygons]

    # Moves

    def is_legal(self, move: Move) -> bool:
        """Return True if `apply` would accept the move."""
        try:
            self.check(move)
        except IllegalMove:
            return False
        return True

    def refusal(self, move: Move) -> str | None:
        """Return why the move is not legal, in the game's language, or None if it is legal."""
        try:
            return self.query("check", move=move.to_dict()).get("refusal")
        except InputError as error:
            return str(error)

    def offers(self) -> list[Offer]:
        """Return the legal moves, each with its label and its place on the board."""
        return [Offer._read(offer) for offer in self.query("moves", titles=True)["moves"]]

    def preview(self, move: Move) -> Preview:
        """Return what the move would bring about, or raise IllegalMove. Nothing changes."""
        return Preview._read(self._about("preview", move))

    def _about(self, op: str, move: Move) -> dict[str, Any]:
        game = self.copy()  # another thread may move between the two calls
        game.check(move)
        reply = game.query(op, move=move.to_dict())
        del reply["accepted"]
        return reply

    @property
    def events(self) -> list[Event]:
        """All that has happened, in order."""
        return [Event._read(event) for event in self.query("events")["events"]]

    @property
    def latest_events(self) -> list[Event]:
        """What the latest `apply` or `redo` brought about."""
        game = self.copy()  # another thread may move between the two calls
        reply = game.query("events", since=game._first_latest_event)
        return [Event._read(event) for event in reply["events"]]

    # Hosting. Each of these raises IllegalMove if it is refused, and `undo` takes it back.

    def resign(self, player: int) -> None:
        """Take a player out of the game. The player's pieces stay on the board."""
        self._play("resign", Move("resign", player=player), player=player)

    def skip(self) -> None:
        """Let the decider give up deciding, until chance or another player decides."""
        self._play("skip", Move("skip"))

    def end(self) -> None:
        """End the game now, with final scoring."""
        self._play("end_game", Move("end_game"))

    def follow(self, moves: Iterable[Move]) -> None:
        """Play another game's `moves` or `latest_moves` on this mirror, all of them or none.

        Unlike `apply`, this takes interruptions too. IllegalMove then holds the first of the moves.
        """
        if given := list(moves):
            self._play("follow", given[0], moves=[move.to_dict() for move in given])

    def _play(self, op: str, move: Move, **keys: Any) -> None:
        reply = self._change(op, **keys)
        if not reply["accepted"]:
            raise IllegalMove(reply["refusal"], reply["details"]["code"], move)

    def _change(self, op: str, **keys: Any) -> dict[str, Any]:
        return read_reply(self._ask(request(op, keys), changes=True))

    # Bots. These calls let other threads run, and Ctrl-C ends them.

    def bot_move(self, name: str = "greedy", *, seed: int | None = None) -> Move:
        """Return the move of one of the engine's bots, such as "greedy" or "mcts:100ms".

        One `seed` serves a whole game, and makes the choice repeatable unless it goes by the clock.
        Each call gets its decision's share of a time limit, however many questions the tile has.
        """
        return Move.from_dict(self.query("bot", name=name, seed=seed)["move"])

    def analyse(
        self, count: int = 5, *, limits: str | None = None, seed: int | None = None
    ) -> list[RatedPlay]:
        """Return the best plays for the decider. `limits` is playouts or a time, as in "2s"."""
        reply = self.query("analyse", count=count, limits=limits, seed=seed)
        return [RatedPlay._read(play) for play in reply["plays"]]

    def review(
        self,
        count: int = 5,
        *,
        limits: str | None = None,
        budget: str | None = None,
        seed: int | None = None,
    ) -> Review:
        """Return the plays so far that lost most, and the course of the lead.

        `limits` applies to each play, and `budget` is the time for them all, as in "10s".
        """
        return Review._read(
            self.query("review", count=count, limits=limits, budget=budget, seed=seed)
        )

    # Records

    def to_record(self, *, public: bool = False, expectations: bool = False) -> dict[str, Any]:
        """Return the game's record, which gives away the tiles to come unless it is `public`.

        With `expectations` it is a conformance case.
        """
        return dict(self.query("save", public=public, expectations=expectations)["record"])

    @classmethod
    def from_record(
        cls, record: Mapping[str, Any] | str, *, modules: Iterable[FilePath] = ()
    ) -> Self:
        """Replay a record, or the text of one. If it has no seed, the draws to come are manual.

        Raise IllegalGame if it breaks the rules, and InputError if it is malformed.
        """
        keys = {"text": record} if isinstance(record, str) else {"record": dict(record)}
        return cls._loaded(module_paths(modules), keys)

    def save(self, path: FilePath) -> None:
        """Write the record to a file. What the file held of another game is kept as a backup."""
        self._save(os.fspath(path))

    @classmethod
    def load(cls, path: FilePath, *, modules: Iterable[FilePath] = ()) -> Self:
        """Replay the record in a file, or a JCloisterZone save if the name ends in .jcz."""
        key = "jcz" if os.fspath(path).lower().endswith(".jcz") else "text"
        text = read_text(path)
        try:
            return cls._loaded(module_paths(modules), {key: text})
        except Error as error:
            raise type(error)(f"{path}: {error}") from None

    @property
    def warnings(self) -> list[str]:
        """What loading found that the user should be told, such as that the scores have changed."""
        return self._warnings

    @classmethod
    def _loaded(cls, modules: list[str], keys: dict[str, Any], language: str = "en") -> Self:
        game = cls.__new__(cls)
        _native.Game.__init__(game, modules, request("load", keys))
        game.language = language
        return game

    def query(self, op: str, **keys: Any) -> dict[str, Any]:
        """Return the reply to any request of the protocol, such as `query("scene")`.

        The request works on a copy, so it never changes this game. `simulate` and `add_texts` are
        not about one game, and raise a `UsageError`.
        """
        if op in _REQUESTS_WITHOUT_A_GAME:
            raise UsageError(f'a game cannot answer "{op}": {_REQUESTS_WITHOUT_A_GAME[op]}')
        text = request(op, {"language": self.language} | keys)
        return read_reply(self._think(text) if op in _THINKING_REQUESTS else self._ask(text))

    # Python's own habits

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.position_hash == other.position_hash

    def __hash__(self) -> int:
        return hash(self.position_hash)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        game = memo[id(self)] = self.copy()
        if attributes := getattr(self, "__dict__", None):
            vars(game).update(copy.deepcopy(attributes, memo))
        return game

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = self._modules, {"record": self.to_record()}, self.language
        return type(self)._loaded, arguments, getattr(self, "__dict__", None) or None

    def __repr__(self) -> str:
        rules = ", ".join(self.ruleset.expansions) or "base"
        status = "over" if self.over else f"{self.tiles_left} tiles left, phase {self.phase}"
        return f"<{type(self).__name__} ({rules}): {status}, scores {self.scores}>"

    def _repr_svg_(self) -> str:
        return self.svg()


def _deck_keys(chance: Chance, seed: int | None) -> dict[str, Any]:
    if chance == "seed":
        return {"seed": fresh_seed() if seed is None else seed}
    if chance not in ("secret", "manual"):
        raise UsageError(f'chance is "seed", "secret" or "manual", not {chance!r}')
    if seed is not None:
        raise UsageError(f"a game whose chance is {chance!r} takes no seed")
    return {"shuffle": True} if chance == "secret" else {}
