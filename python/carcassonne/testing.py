"""Checks of the rules: random games for any module or tile set, and conformance cases."""

import json
import os
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack

from . import _native
from ._spreading import run_parts
from .errors import InputError
from .ruleset import Config, FilePath, Ruleset, as_list, ruleset_from
from .simulation import require_seeds, thread_count

Depth = Literal["light", "sampled", "full"]


@dataclass(frozen=True)
class Fault:
    """A check that failed. The same call fails again with this `seed` and one game."""

    check: str
    message: str
    seed: int
    record: dict[str, Any] = field(repr=False)
    """The shortest game found that leads to the fault."""


@dataclass(frozen=True)
class CheckReport:
    """The outcome of `check`. It is true if no game failed."""

    games: int
    """This many games passed before the first that failed."""
    fault: Fault | None
    warnings: list[str]

    def __bool__(self) -> bool:
        return self.fault is None


@dataclass(frozen=True)
class _Check:
    rules: Ruleset
    players: list[int]
    exact: bool
    without: list[str]
    depth: Depth
    threads: int

    def __call__(self, first_seed: int, games: int) -> CheckReport:
        passed, fault, warnings = _native.check(
            rules=self.rules._start,
            players=self.players,
            vary=not self.exact,
            without=self.without,
            first_seed=first_seed,
            games=games,
            depth=_native.Depth[self.depth],
            threads=self.threads,
        )
        return CheckReport(passed, fault and Fault(*fault[:3], json.loads(fault[3])), warnings)


def check(
    rules: Ruleset | None = None,
    *,
    games: int = 40,
    seed: int = 0,
    depth: Depth = "full",
    exact: bool = False,
    without: Iterable[str] = (),
    threads: int | None = None,
    client: Any = None,
    **config: Unpack[Config],
) -> CheckReport:
    """Play random games until one fails a check, as `carcassonne check` does.

    The games have 1 to 6 players, unless you give `players` or a ruleset. They mix in other
    expansions and options, apart from those in `without`, unless `exact` is set. The report is the
    same on any number of `threads`, and on the cluster of a Dask `client`.
    """
    if depth not in _native.Depth.__members__:
        raise InputError(f'depth is "light", "sampled" or "full", not {depth!r}')
    if games < 1:
        raise InputError("a check needs at least one game")
    require_seeds(seed, games)
    fixed_players = rules is not None or "players" in config
    rules = ruleset_from(rules, config)
    players = [rules.players] if fixed_players else []
    play = _Check(rules, players, exact, as_list(without), depth, thread_count(threads, client))
    if client is None:
        return play(seed, games)
    with closing(run_parts(client, play, seed, games)) as parts:
        return _joined(parts)


def _joined(parts: Iterable[CheckReport]) -> CheckReport:
    passed = 0
    warnings: list[str] | None = None
    for part in parts:
        passed += part.games
        if part.fault:
            return CheckReport(passed, part.fault, [])
        # A warning that no game tried a choice holds only if it holds for every part.
        warnings = [line for line in part.warnings if warnings is None or line in warnings]
    return CheckReport(passed, None, warnings or [])


@dataclass(frozen=True)
class Case:
    """The outcome of one conformance case."""

    path: str
    line: int
    """This counts from 1 in a .jsonl file, and is 0 in any other."""
    name: str
    verdict: str
    """This is passed, failed or skipped, or not_a_game for another file in a folder of cases."""
    message: str


@dataclass(frozen=True)
class ConformanceReport:
    """The outcome of `conform`. It is true if no case failed and at least one passed."""

    cases: list[Case]

    @property
    def passed(self) -> int:
        """The number of cases that passed."""
        return sum(case.verdict == "passed" for case in self.cases)

    @property
    def failures(self) -> list[Case]:
        """The cases that failed."""
        return [case for case in self.cases if case.verdict == "failed"]

    def __bool__(self) -> bool:
        return self.passed > 0 and not self.failures

    def __repr__(self) -> str:
        return f"<ConformanceReport: {self.passed} passed, {len(self.failures)} failed>"


def conform(
    paths: Iterable[FilePath] | FilePath | None = None,
    *,
    names: Iterable[str] = (),
    expansions: Iterable[str] = (),
    tags: Iterable[str] = (),
    modules: Iterable[FilePath] = (),
) -> ConformanceReport:
    """Check the records in files and folders on this engine, or by default the bundled cases.

    `names`, `expansions` and `tags` choose among the cases, as they do for `carcassonne conform`.
    """
    files = [] if paths is None else [os.fspath(path) for path in as_list(paths)]
    if paths is not None and not files:
        return ConformanceReport([])
    rules = Ruleset(modules=modules)._start
    cases = _native.conform(rules, files, as_list(names), as_list(expansions), as_list(tags))
    return ConformanceReport(
        [Case(path, line, name, verdict.name, why) for path, line, name, verdict, why in cases]
    )
