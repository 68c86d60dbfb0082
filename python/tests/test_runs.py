"""Simulations, matches and checks, in one process and on a cluster that loses a worker."""

import json
import os
import subprocess
import sysconfig
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import carcassonne
import pytest
from carcassonne import CheckReport, Game, InputError, Move, Ruleset, SimulationResult
from carcassonne.testing import Fault, _joined
from distributed import Client

from support import ROOT, small_city, toll_houses


def figures(result: SimulationResult) -> dict[str, Any]:
    return {
        key: value for key, value in json.loads(result.to_json()).items() if "second" not in key
    }


class Eager(carcassonne.Bot):
    def choose(self, game: Game, random: Random) -> Move:
        moves = game.legal_moves()
        return random.choice([move for move in moves if move.kind != "pass"] or moves)


def test_a_simulation_has_the_commands_figures() -> None:
    program = Path(sysconfig.get_path("scripts")) / "carcassonne"
    arguments = "simulate --games 90 --seed 5 --players 3 --expansions river --swap-seats --json"
    output = subprocess.check_output([program, *arguments.split()], text=True)
    result = carcassonne.simulate(
        players=3, expansions=["river"], games=90, seed=5, swap_seats=True
    )
    assert figures(result) == figures(SimulationResult.from_json(output))
    assert result.games == 90 and sum(result.by_seat.win_rates) == pytest.approx(1)
    assert result.to_csv().startswith("measure,")


def test_results_add_up_but_count_no_seed_twice() -> None:
    first, second = carcassonne.simulate(games=10), carcassonne.simulate(games=20, seed=10)
    assert figures(first + second) == figures(carcassonne.simulate(games=30))
    with pytest.raises(InputError):
        first + first


def test_a_match_is_refused_for_what_cannot_be_played() -> None:
    for arguments in {"games": 3}, {"games": 0}, {"seed": -1}, {"players": 3}, {"threads": 0}:
        with pytest.raises(InputError):
            carcassonne.match(["random", "random"], **arguments)  # type: ignore[arg-type]


def test_a_bot_of_ones_own_plays_its_seat() -> None:
    class Passive(carcassonne.Bot):
        def choose(self, game: Game, random: Random) -> Move:
            return game.legal_moves()[-1]

    result = carcassonne.match([Passive(), Eager()], games=10)
    assert (result.bots, result.mean_scores[0], result.wins) == (["passive", "eager"], 0, [0, 10])


def test_conformance_finds_a_wrong_score(tmp_path: Path) -> None:
    assert carcassonne.conform(expansions=["lavender-fields"])
    assert carcassonne.conform(ROOT / "data/cases", names=["road-loop"]).passed == 1
    game = small_city()
    game.apply(Move.put("city:S"))
    record = game.to_record(expectations=True)
    record["turns"][0]["expect"]["scores"] = [5, 0]
    (tmp_path / "wrong.json").write_text(json.dumps(record))
    report = carcassonne.conform(tmp_path)
    assert not report and "scores" in report.failures[0].message
    assert not carcassonne.conform([])


def test_the_parts_of_a_check_end_at_the_first_fault() -> None:
    first, second = Fault("audit", "first", 7, {}), Fault("audit", "second", 11, {})
    parts = [CheckReport(5, None, ["a"]), CheckReport(2, first, []), CheckReport(1, second, [])]
    assert _joined(parts) == CheckReport(7, first, [])


def test_a_choice_that_one_part_tried_gives_no_warning() -> None:
    parts = [CheckReport(1, None, ["a", "b"]), CheckReport(2, None, ["b", "c"])]
    assert _joined(parts) == CheckReport(3, None, ["b"])


@pytest.fixture(scope="module")
def client() -> Iterator[Client]:
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as started:
        yield started


def test_a_cluster_gives_the_figures_of_one_process(client: Client) -> None:
    runs: list[dict[str, Any]] = [
        {"games": 1001, "players": 3, "seed": 2**64 - 1001},
        {"games": 20, "bots": [Eager(), "random"], "swap_seats": True},
        {"games": 6, "bots": ["random"] * 2, "versus": Ruleset(expansions=["lavender-fields"])},
    ]
    for run in runs:
        spread = carcassonne.simulate(**run, client=client)
        assert figures(spread) == figures(carcassonne.simulate(**run))

    plan: dict[str, Any] = {"expansions": ["tower"], "games": 12, "depth": "light", "exact": True}
    report = carcassonne.check(**plan, client=client)
    assert report and report.games == 12 and report == carcassonne.check(**plan)


def test_a_cluster_loads_modules(client: Client) -> None:
    rules = Ruleset(expansions=["toll-houses"], modules=[toll_houses()])
    spread = carcassonne.simulate(rules, games=8, client=client)
    assert figures(spread) == figures(carcassonne.simulate(rules, games=8))


def finished_and_running(dask_scheduler: Any) -> tuple[int, int]:
    states = [task.state for task in dask_scheduler.tasks.values()]
    return states.count("memory"), sum(map(states.count, ["processing", "queued"]))


@pytest.mark.parametrize(
    ("run", "arguments"),
    [
        (carcassonne.simulate, {"games": 60_000}),
        (carcassonne.check, {"games": 6_400, "depth": "light", "exact": True}),
    ],
)
def test_no_game_is_lost_with_a_worker(client: Client, run: Any, arguments: dict[str, Any]) -> None:
    client.wait_for_workers(2)
    victim = min(client.run(os.getpid).values())
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run, **arguments, client=client)
        while not running.done():
            finished, unfinished = client.run_on_scheduler(finished_and_running)
            if finished >= 8 and unfinished >= 8:
                break
            time.sleep(0.005)
        assert not running.done(), "the run ended before a worker could be killed"
        os.kill(victim, 9)
        spread = running.result()

    alone = run(**arguments)
    assert spread.games == arguments["games"]
    assert spread == alone if run is carcassonne.check else figures(spread) == figures(alone)
