"""Speaks the conformance protocol for an engine in Python. It needs only the standard library.

Give serve() three functions, or serve_whole_games() one, and run:

    carcassonne conform --engine "python3 my_adapter.py"

The manual's conformance.md describes the values that they take and return.
"""

import json
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from typing import Any, Generic, TypeVar

Message = dict[str, Any]
Game = TypeVar("Game")
Tiles = list[Message] | Callable[[Message], list[Message]]

POSITION_FACTS = ("over", "points", "pieces", "figures", "markers")


class Illegal(Exception):
    """Raise this from play() to refuse the entry. `reason` is a code such as "edge_mismatch"."""

    def __init__(self, message: str = "illegal", reason: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason


class _Session(Generic[Game]):
    """One game at a time. Refusals and undos play the accepted entries again on a new game."""

    def __init__(
        self,
        new_game: Callable[[Message], Game],
        play: Callable[[Game, Message], Message | None],
        scores: Callable[[Game, bool], Iterable[int]],
        position: Callable[[Game], Message],
        copy: Callable[[Game], Game] | None,
    ) -> None:
        self.new_game, self.play, self.scores = new_game, play, scores
        self.position, self.copy = position, copy
        self.setup: Message = {}
        self.entries: list[Message] = []

    def replayed(self) -> Game:
        game = self.new_game(self.setup)
        for entry in self.entries:
            self.play(game, entry)
        return game

    def new(self, request: Message) -> Message:
        self.setup, self.entries = request, []
        self.game = self.replayed()
        return {}

    def entry(self, request: Message) -> Message:
        entry = request["entry"]
        if "undo" in entry:
            if entry["undo"] > len(self.entries):
                raise ValueError(f"cannot undo {entry['undo']} of {len(self.entries)} entries")
            del self.entries[-entry["undo"] :]
            self.game = self.replayed()
        reply = {"accepted": True, "player": self.position(self.game).get("player")}
        if "undo" not in entry:
            reply |= self.attempt(entry)
        return self.position(self.game) | {"scores": self.numbers(self.game, False)} | reply

    def attempt(self, entry: Message) -> Message:
        game = self.copy(self.game) if self.copy else self.game
        try:
            seen = self.play(game, entry) or {}
        except Illegal as refusal:
            if not self.copy:
                self.game = self.replayed()
            return {"accepted": False, "refusal": str(refusal), "details": {"code": refusal.reason}}
        self.game = game
        self.entries.append(entry)
        return seen

    def inspect(self, _request: Message) -> Message:
        return {
            key: value for key, value in self.position(self.game).items() if key in POSITION_FACTS
        }

    def final(self, _request: Message) -> Message:
        game = self.copy(self.game) if self.copy else self.replayed()
        result = _result(self.numbers(game, True))
        return self.position(game) | result

    def numbers(self, game: Game, final: bool) -> list[int]:
        return [int(score) for score in self.scores(game, final)]


def _result(scores: list[int]) -> Message:
    return {
        "final": scores,
        "winners": [player for player, score in enumerate(scores) if score == max(scores)],
    }


def _answer_requests(
    handlers: dict[str, Callable[[Message], Message]], hello: Message, tiles: Tiles | None
) -> None:
    if tiles is not None:
        hello["supports"] = [*hello["supports"], "own_tiles"]
        handlers["tiles"] = lambda request: {"tiles": tiles(request) if callable(tiles) else tiles}
    handlers["hello"] = lambda _request: {"protocol": 1} | hello
    replies = sys.stdout
    with redirect_stdout(sys.stderr):  # what the engine prints must not be taken for a reply
        for line in filter(str.strip, sys.stdin):
            try:
                request = json.loads(line)
                reply = json.dumps({"ok": True} | handlers[request["op"]](request))
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                reply = json.dumps(
                    {"ok": False, "error": f"{error!r} at {place.filename}:{place.lineno}"}
                )
            print(reply, file=replies, flush=True)


def serve(
    new_game: Callable[[Message], Game],
    play: Callable[[Game, Message], Message | None],
    scores: Callable[[Game, bool], Iterable[int]],
    *,
    tiles: Tiles | None = None,
    position: Callable[[Game], Message] = lambda _game: {},
    reports: Iterable[str] = (),
    copy: Callable[[Game], Game] | None = None,
    **declared: Any,
) -> None:
    """Answers requests until the standard input ends.

    new_game(setup) returns a game with the start tile laid.
    play(game, entry) plays an entry or raises Illegal, and may leave a refused one half played.
        It may return `placements` and `spots`.
    scores(game, final) returns the scores. If `final` is true it does the final scoring first, and
        may change the game.

    tiles is the engine's own list of tiles, or a function from the setup to that list.
    position(game) may return `player` (who is to play), `remaining`, `supply` and further values.
    reports names all that play() and position() give.
    copy(game) makes refusals faster, since the game need not be played again.
    Other keywords go into the reply to `hello`, as in reach=17.
    """
    session = _Session(new_game, play, scores, position, copy)
    hello = declared | {
        "supports": ["undo", *declared.get("supports", ())],
        "reports": ["illegal", "scores", "final", "winners", *reports],
    }
    _answer_requests(
        {
            "new": session.new,
            "entry": session.entry,
            "inspect": session.inspect,
            "final": session.final,
        },
        hello,
        tiles,
    )


def serve_whole_games(
    final_scores: Callable[[Message], Iterable[int]], *, tiles: Tiles | None = None, **declared: Any
) -> None:
    """Answers for an engine that only takes a setup with all its `turns`, and scores that game."""
    hello = declared | {
        "supports": ["whole_games", *declared.get("supports", ())],
        "reports": ["final", "winners"],
    }
    _answer_requests(
        {"game": lambda game: _result([int(score) for score in final_scores(game)])}, hello, tiles
    )
