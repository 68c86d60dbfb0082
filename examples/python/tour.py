"""The code of docs/python.md."""

import pickle
import random
import tempfile
from pathlib import Path

import carcassonne
from carcassonne import Game, IllegalMove, Move


def first_game() -> None:
    game = carcassonne.Game(players=2, expansions=["lavender-fields"], seed=7)
    while not game.over:
        game.apply(random.choice(game.legal_moves()))
    print(game.scores)


def moves() -> None:
    game = Game(draw_order=["E"])
    try:
        game.apply(Move.place((0, -1), rotation=0))
    except IllegalMove as refusal:
        print(refusal.code, refusal)
    game.apply(Move.place((0, -1), rotation=180))
    print(game.preview(Move.put("city:S")).gains)
    game.apply(Move.put("city:S"))
    for event in game.latest_events:
        print(event)


def records(folder: Path) -> None:
    game = Game(players=3, seed=1)
    game.apply(game.bot_move("greedy"))
    game.save(folder / "game.json")
    assert Game.load(folder / "game.json") == game
    assert pickle.loads(pickle.dumps(game)) == game


class Eager(carcassonne.Bot):
    def choose(self, game: Game, random: random.Random) -> Move:
        moves = game.legal_moves()
        return random.choice([move for move in moves if move.kind != "pass"] or moves)


def bots() -> None:
    result = carcassonne.match([Eager(), "random"], games=200)
    print(result.win_rates, result.win_rate_intervals)


if __name__ == "__main__":
    first_game()
    moves()
    with tempfile.TemporaryDirectory() as scratch:
        records(Path(scratch))
    bots()
