"""Many games between bots, in this process or on a cluster."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Self, Unpack

from . import _native
from ._replies import Value
from ._spreading import run_parts
from .bots import Bot
from .errors import InputError
from .game import Game
from .moves import Move
from .ruleset import Config, Ruleset, as_list, ruleset_from


class Standings(Value):
    """The figures of each bot or of each seat. An interval is its low and its high end, at 95%."""

    mean_scores: list[float]
    mean_score_intervals: list[list[float | None]]
    wins: list[int]
    shared_wins: list[int]
    win_rates: list[float]
    win_rate_intervals: list[list[float]]
    points_by_source: dict[str, list[float]]


class SimulationResult(Standings):
    """What came of a run. The fields are the keys that docs/simulation.md describes.

    Its lists are in the order of the bots. `a + b` is the result of one run over the seeds of both.
    """

    bots: list[str]
    games: int
    seconds: float
    """The time that playing took. For a cluster, it is the sum of the parts' times."""
    games_per_second: float
    by_seat: Standings
    tiles_per_second: float
    first_player_advantage: float
    double_turns_per_game: float
    discards_per_game: float
    decided_by: dict[str, float]
    totals: dict[str, Any]
    balance: dict[str, Any] | None = None

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read what `to_json` or `carcassonne simulate --json` wrote, or raise InputError."""
        checked = _native.merge_results([text])
        return cls._read(json.loads(checked) | {"_json": checked})

    def to_json(self) -> str:
        """Return the result as `carcassonne simulate --json` writes it."""
        return str(vars(self)["_json"])

    def to_csv(self) -> str:
        """Return the result as `carcassonne simulate --csv` writes it."""
        return _native.result_csv(self.to_json())

    def __add__(self, other: "SimulationResult") -> Self:
        if not isinstance(other, SimulationResult):
            return NotImplemented
        return self.from_json(_native.merge_results([self.to_json(), other.to_json()]))

    def __repr__(self) -> str:
        rates = ", ".join(f"{bot} {rate:.1%}" for bot, rate in zip(self.bots, self.win_rates))
        return f"<SimulationResult of {self.games} games: {rates}>"


def thread_count(threads: int | None, client: Any) -> int:
    """A cluster's workers have their own threads, so each part takes just one."""
    if threads is not None:
        return threads
    return 1 if client is not None else os.cpu_count() or 1


def _chooser(bot: Bot) -> Callable[[Game, int], Move]:
    return lambda game, seed: bot.choose(game, Random(seed))


@dataclass(frozen=True)
class _Simulation:
    rules: Ruleset
    bots: list[str | Bot]
    swap_seats: bool
    threads: int
    balance: bool
    versus: Ruleset | None

    def __call__(self, first_seed: int, seeds: int) -> str:
        return _native.simulate(
            rules=self.rules._start,
            bots=[bot if isinstance(bot, str) else bot.name for bot in self.bots],
            own_bots=[None if isinstance(bot, str) else _chooser(bot) for bot in self.bots],
            game_type=Game,
            first_seed=first_seed,
            seeds=seeds,
            swap_seats=self.swap_seats,
            threads=self.threads,
            balance=self.balance,
            versus=self.versus._start if self.versus else None,
        )


def simulate(
    rules: Ruleset | None = None,
    *,
    games: int = 1000,
    bots: Sequence[str | Bot] | None = None,
    seed: int = 0,
    swap_seats: bool = False,
    balance: bool = False,
    versus: Ruleset | None = None,
    threads: int | None = None,
    client: Any = None,
    **config: Unpack[Config],
) -> SimulationResult:
    """Play games between bots, as `carcassonne simulate` does, with the seeds from `seed` on.

    `bots` has a name or a `Bot` for each player. They are "random" by default, or "greedy" for a
    balance report, which `balance` asks for. `versus` compares a second ruleset with the first.
    `swap_seats` plays each seed once for every rotation of the seats.

    The games are played on `threads` threads, which is one for each core by default, or one if a
    `Bot` plays. With a Dask `client` they are played on its cluster. The figures are the same in
    each case, unless a bot goes by the clock.
    """
    seated = None if bots is None else as_list(bots)
    if rules is None and seated is not None:
        config.setdefault("players", len(seated))
    rules = ruleset_from(rules, config)
    if seated is None:
        seated = ["greedy" if balance or versus else "random"] * rules.players
    if not all(isinstance(bot, str | Bot) for bot in seated):
        raise TypeError("each of the bots must be a name or an instance of Bot")
    seeds, rest = divmod(games, rules.players if swap_seats else 1)
    if games < 1:
        raise InputError("a simulation needs at least one game")
    if rest:
        raise InputError(f"with swapped seats, the games must be a multiple of {rules.players}")
    require_seeds(seed, seeds)

    play = _Simulation(rules, seated, swap_seats, thread_count(threads, client), balance, versus)
    if client is None:
        return SimulationResult.from_json(play(seed, seeds))
    play(seed, 0)  # an unknown bot is refused before anything is sent
    parts = list(run_parts(client, play, seed, seeds))
    return SimulationResult.from_json(_native.merge_results(parts))


def match(
    bots: Sequence[str | Bot],
    rules: Ruleset | None = None,
    *,
    games: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    client: Any = None,
    **config: Unpack[Config],
) -> SimulationResult:
    """Play each seed with the bots in every rotation of the seats, which evens out the luck.

    It is `simulate` with `swap_seats`. By default it plays 100 seeds.
    """
    return simulate(
        rules,
        games=100 * len(as_list(bots)) if games is None else games,
        bots=bots,
        seed=seed,
        swap_seats=True,
        threads=threads,
        client=client,
        **config,
    )


def require_seeds(first: int, count: int) -> None:
    if not 0 <= first <= 2**64 - count:
        raise InputError(f"the {count} seeds from {first} on are not all within 0 to 2**64 - 1")
