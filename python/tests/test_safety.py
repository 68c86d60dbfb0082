"""Slips of a Python program raise exceptions, and never crash the interpreter."""

import gc
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import Any

import carcassonne
import numpy as np
import pytest
from carcassonne import Game, IllegalMove, Move, UsageError
from carcassonne.learning import Batch, Encoding

from support import played, random_play, run_python, small_city

LARGE = ["princess-and-dragon", "tower", "bridges-castles-and-bazaars", "tunnel", "flier"]


def test_values_outlive_their_position_and_their_game() -> None:
    game = small_city()
    game.apply(Move.put("field:NNW"))
    [farm], board = game.features(occupied=True), game.board
    while game.undo():
        pass
    del game
    gc.collect()
    assert (farm.pieces[0].at, len(board)) == ((0, -1), 2)


def test_moves_of_another_game_are_judged_by_their_names() -> None:
    other = Game(players=6, expansions=LARGE, seed=1)
    foreign = sorted({move for _ in random_play(other) for move in other.legal_moves()}, key=repr)
    random = Random(1)
    game = Game(expansions=LARGE[:2], seed=2)
    accepted = 0
    while not game.over:
        for move in random.sample(foreign, 40):
            with suppress(IllegalMove):
                game.apply(move)
                accepted += 1
        played(game, 1)
    assert accepted > 0
    assert Game.from_record(game.to_record()) == game


def test_objects_that_were_never_made_raise() -> None:
    with pytest.warns(RuntimeWarning), pytest.raises(TypeError):
        Game.__new__(Game).legal_moves()
    game = Game()
    with pytest.warns(RuntimeWarning), pytest.raises(TypeError):
        game.__init__()  # type: ignore[misc]
    for wrong in None, 3, {"kind": "pass"}:
        with pytest.raises(TypeError):
            game.apply(wrong)  # type: ignore[arg-type]


def test_a_query_never_changes_the_game() -> None:
    game = small_city()
    for op in "undo", "close":
        game.query(op)
    game.query("bot", name="greedy", apply=True)
    assert game.to_record() == small_city().to_record()


def test_threads_may_share_a_game() -> None:
    game = played(Game(seed=1), 20)
    end = time.monotonic() + 1

    def keep_calling(call: Callable[[], object]) -> int:
        calls = 0
        while time.monotonic() < end or calls == 0:
            with suppress(IllegalMove):  # another thread has moved
                call()
                calls += 1
        return calls

    def wander() -> None:
        played(game, 6)
        for _ in range(6):
            game.undo()

    calls = [wander, lambda: game.bot_move("mcts:20"), game.features, lambda: game.copy().moves]
    with ThreadPoolExecutor(len(calls)) as pool:
        assert all(pool.map(keep_calling, calls))
    assert Game.from_record(game.to_record()) == game


def test_a_running_batch_guards_itself_and_its_arrays() -> None:
    batch = Batch(games=1, seed=0, opponent="mcts:500ms")
    arrays = batch.reset()
    batch.step(arrays.masks.argmax(axis=1), arrays)
    actions = arrays.masks.argmax(axis=1)
    stepping = threading.Thread(target=batch.step, args=(actions, arrays))
    stepping.start()
    time.sleep(0.2)  # so this thread runs while the opponent thinks
    with pytest.raises(UsageError, match="running"):
        batch.step(actions)
    with pytest.raises(ValueError, match="resize"):
        arrays.observations.resize(1, refcheck=False)
    stepping.join()


def test_arrays_that_do_not_fit_are_refused() -> None:
    batch = Batch(games=2, seed=0)
    arrays = batch.reset()
    actions = arrays.masks.argmax(axis=1)
    good = arrays.observations
    read_only = good.copy()
    read_only.flags.writeable = False
    shrunk = good.copy()
    shrunk.resize((1, 5), refcheck=False)
    strided = np.zeros((2, 2 * good.shape[1]), np.int16)[:, ::2]
    wrong: Any
    for wrong in good.astype(np.float32), good.T.copy(), read_only, shrunk, strided, good.tolist():
        with pytest.raises(UsageError, match="observations"):
            batch.step(actions, arrays._replace(observations=wrong))
    for wrong in actions[:1], actions.astype(float), [actions[0], -1], [actions[0], 2**40]:
        with pytest.raises(UsageError, match="action"):
            batch.step(wrong, arrays)

    untouched = Batch(games=2, seed=0)
    untouched.reset()
    assert np.array_equal(batch.step(actions).observations, untouched.step(actions).observations)


def test_an_encoding_refuses_another_game() -> None:
    encoding = Encoding()
    for call in encoding.observe, encoding.mask, encoding.legal_actions:
        with pytest.raises(UsageError, match="other rules"):
            call(Game(expansions=LARGE))
    with pytest.raises(UsageError):
        encoding.observe(Game(), seat=2)


@pytest.mark.parametrize(
    "call",
    [
        "Game(seed=1).bot_move('mcts:100s')",
        "Game(seed=1).analyse(limits='100s')",
        "game.review(limits='100s')",
        "simulate(games=10**12, threads=2)",
        "match(['mcts:100s', 'random'])",
        "check(games=10**12, exact=True, depth='sampled')",
        "Batch(games=4, seed=0, threads=2, opponent='mcts:100s').reset()",
    ],
)
def test_ctrl_c_ends_a_long_call(call: str) -> None:
    # The timer's thread can only send the signal if the call has given up the GIL. The games are
    # seeded, since a search ends at once where one move is plainly the best.
    result = run_python(f"""
        import signal, threading, time
        from carcassonne import *
        from carcassonne.learning import Batch
        signal.signal(signal.SIGINT, signal.default_int_handler)
        game = Game(seed=1)
        for _ in range(4):
            game.apply(game.legal_moves()[0])
        threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
        start = time.monotonic()
        try:
            {call}
        except KeyboardInterrupt:
            print(time.monotonic() - start)
    """)
    assert result.returncode == 0, result.stderr
    assert float(result.stdout) < 10


def test_the_interpreter_exits_under_busy_daemon_threads() -> None:
    result = run_python("""
        import threading, time
        from carcassonne import *

        class Slow(Bot):
            def choose(self, game, random):
                time.sleep(0.001)
                return random.choice(game.legal_moves())

        def forever(call):
            while True:
                call()

        for call in (
            lambda: simulate(games=10**12, threads=1),
            lambda: Game(seed=1).bot_move("mcts:100s"),
            lambda: Game().bot_move("greedy"),
            lambda: match([Slow(), "greedy"]),
            lambda: Game().is_legal(Move.pass_()),
        ):
            threading.Thread(target=forever, args=[call], daemon=True).start()
        time.sleep(0.3)
    """)
    assert (result.returncode, result.stderr) == (0, "")


class Scripted(carcassonne.Bot):
    def __init__(self, answer: Callable[[Game], object]) -> None:
        self.answer = answer

    def choose(self, game: Game, random: Random) -> Move:
        return self.answer(game)  # type: ignore[return-value]


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (lambda game: 1 / 0, ZeroDivisionError),
        (lambda game: None, TypeError),
        (lambda game: Move.place((9, 9)), IllegalMove),
        (lambda game: played(game, 1).legal_moves()[0], IllegalMove),
    ],
)
def test_a_faulty_bot_ends_the_run(
    answer: Callable[[Game], object], error: type[Exception]
) -> None:
    with pytest.raises(error):
        carcassonne.match([Scripted(answer), "random"], threads=2)


def test_a_bot_may_keep_its_games_and_learns_no_secret() -> None:
    kept: list[Game] = []

    def keep(game: Game) -> Move:
        kept.append(game)
        return game.legal_moves()[0]

    carcassonne.simulate(bots=[Scripted(keep), "random"], games=1, seed=4)
    assert kept[0].tile == Game(seed=4).tile
    assert "seed" not in kept[-1].to_record()
    assert Game.from_record(kept[-1].to_record()) == kept[-1]
