"""The commands simulate and merge."""

import csv
import io
import json
import resource
import signal
import statistics
import time
import unittest
from typing import Any

from command_case import EVERY_EXPANSION, CommandCase


def untimed(result: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in result.items() if "second" not in key}


def winners(scores: list[int]) -> list[bool]:
    return [score == max(scores) for score in scores]


class Simulate(CommandCase):
    def records(self, name: str) -> list[Any]:
        return [json.loads(line) for line in self.read(name).splitlines()]

    def test_figures_agree_with_the_records(self) -> None:
        result = self.json_output("simulate", "--games", "9", "--seed", "5", "--record", "r.jsonl")
        records = self.records("r.jsonl")
        self.assertEqual([record["seed"] for record in records], list(range(5, 14)))
        finals = [r["expect"]["final"][:: -1 if r["seed"] % 2 else 1] for r in records]
        self.assertEqual(result["games"], 9)
        for me in (0, 1):
            self.assertAlmostEqual(result["mean_scores"][me], sum(f[me] for f in finals) / 9)
            self.assertEqual(result["wins"][me], sum(f[me] > f[1 - me] for f in finals))
            points = sum(source[me] for source in result["points_by_source"].values())
            self.assertAlmostEqual(points, result["mean_scores"][me])
        placed = sum("at" in turn for record in records for turn in record["turns"])
        self.assertAlmostEqual(result["tiles_per_second"] / result["games_per_second"], placed / 9)

    def test_threads_change_neither_results_nor_records(self) -> None:
        game = ("simulate", "-n", "20", "-p", "3", "-e", EVERY_EXPANSION)
        one = self.json_output(*game, "--threads", "1", "--record", "1.jsonl")
        five = self.json_output(*game, "--threads", "5", "--record", "5.jsonl")
        self.assertEqual(untimed(one), untimed(five))
        self.assertEqual(self.read("1.jsonl"), self.read("5.jsonl"))
        self.assertIn("20 passed, 0 failed", self.output("conform", "5.jsonl"))

    def test_results_follow_the_order_of_players_while_seats_swap(self) -> None:
        result = self.json_output(
            "simulate", "-n", "2", "-p", "random,greedy", "--swap-seats", "--record", "r.jsonl"
        )
        self.assertEqual(result["wins"], [0, 2])
        self.assertEqual(result["by_seat"]["wins"], [1, 1])
        first, second = ([turn["tile"] for turn in r["turns"]] for r in self.records("r.jsonl"))
        self.assertEqual(first, second)

    def test_the_games_of_a_seed_are_one_sample(self) -> None:
        result = self.json_output("simulate", "-n", "22", "--swap-seats", "--record", "r.jsonl")
        first_seat = [record["expect"]["final"][0] for record in self.records("r.jsonl")]
        samples = [statistics.mean(first_seat[i : i + 2]) for i in range(0, 22, 2)]
        student_t_for_eleven = 2.228
        reach = student_t_for_eleven * statistics.stdev(samples) / 11**0.5
        high = result["by_seat"]["mean_score_intervals"][0][1]
        self.assertAlmostEqual(high, statistics.mean(samples) + reach, delta=0.002)
        self.assertEqual(
            self.json_output("simulate", "-n", "1")["mean_score_intervals"][0], [None, None]
        )

    def test_merged_ranges_equal_one_run(self) -> None:
        def run(seed: int, games: int) -> Any:
            return self.json_output("simulate", "-p", "3", "-s", str(seed), "-n", str(games))

        parts = [self.write(f"{s}.json", run(s, n)) for s, n in ((12, 8), (0, 5), (5, 7))]
        self.assertEqual(untimed(self.json_output("merge", *parts)), untimed(run(0, 20)))
        with_points = json.loads(self.read("0.json"), parse_int=float)
        self.assertEqual(
            self.json_output("merge", self.write("p.json", with_points)),
            self.json_output("merge", "0.json"),
        )
        self.write("gap.json", self.output("merge", *parts[:2], "--json"))
        self.assertEqual(
            untimed(self.json_output("merge", "gap.json", "5.json")), untimed(run(0, 20))
        )

    def test_merge_refuses_what_does_not_belong_together(self) -> None:
        result = self.json_output("simulate", "-n", "4")
        self.write("a.json", result)
        for message, arguments in {
            "the seeds overlap: 3": ("-s", "3"),
            "the runs differ in their expansions": ("-s", "9", "-e", "river"),
            "the runs differ in their options": ("-s", "9", "--option", "farmers=false"),
            "the runs differ in their players": ("-s", "9", "-p", "3"),
            "the runs differ in whether seats": ("-s", "9", "--swap-seats"),
        }.items():
            self.write("b.json", self.json_output("simulate", "-n", "2", *arguments))
            self.assert_refused(f"b.json: {message}", "merge", "a.json", "b.json")
        self.assert_refused("c.json: games:", "merge", self.write("c.json", result | {"games": 5}))
        self.assert_refused(
            'unknown key "optoins"', "merge", self.write("c.json", result | {"optoins": {}})
        )
        result["totals"]["bots"][1]["points"].pop()
        self.assert_refused("totals.bots[1].points", "merge", self.write("c.json", result))

    def test_csv_has_the_figures_and_keeps_text_as_text(self) -> None:
        result = self.json_output("simulate", "-n", "6")
        result["bots"][0] = '=SUM(1,"2")'
        text = self.output("merge", self.write("a.json", result), "--csv")
        rows = list(csv.DictReader(io.StringIO(text)))
        row = next(r for r in rows if (r["measure"], r["player"]) == ("win_rate", "0"))
        self.assertEqual(row["bot"], '\'=sum(1,"2")')
        self.assertAlmostEqual(float(row["value"]), result["win_rates"][0])
        self.assertAlmostEqual(float(row["high"]), result["win_rate_intervals"][0][1])

    def test_table_has_a_modules_points_and_a_pipe_gets_no_bar(self) -> None:
        output, errors = self.outcome("simulate", "-n", "20", "-e", "lavender-fields")
        self.assertRegex(output, r"honey +\d+\.\d\d +\d+\.\d\d +\d+\.\d%")
        self.assertEqual(errors, "")

    def test_a_comparison_agrees_with_its_records(self) -> None:
        game = (
            "-n",
            "12",
            "-p",
            "random,random",
            "-e",
            "lavender-fields",
            "--option",
            "bonus.honey=40",
        )
        result = self.json_output(
            "simulate", *game, "--versus-option", "Bonus.Honey=0", "--record", "r.jsonl"
        )
        measures = {
            (m["measure"], m.get("name", m.get("number"))): m for m in result["balance"]["measures"]
        }
        records = self.records("r.jsonl")
        self.assertEqual([record["seed"] for record in records], sorted(2 * list(range(12))))
        # Random players make the same moves in both set-ups, so only the bonus differs.
        pairs = [(a["expect"], b["expect"]) for a, b in zip(records[::2], records[1::2])]
        honey = [a.get("tokens", {}).get("honey", [0, 0]) for a, _ in pairs]
        for measure, samples in {
            "tokens_held": [sum(held) / 2 for held in honey],
            "bonus_paid": [max(held) > 0 for held in honey],
            "bonus_shared": [held[0] == held[1] > 0 for held in honey],
            "bonus_decides": [winners(a["final"]) != winners(b["final"]) for a, b in pairs],
        }.items():
            self.assertGreater(sum(samples), 0, measure)
            self.assertAlmostEqual(measures[measure, "honey"]["value"], sum(samples) / 12)
        changes = [b["final"][0] - a["final"][0] for a, b in pairs]
        deviations = [(change - statistics.mean(changes)) ** 2 for change in changes]
        student_t_for_twelve = 2.201
        reach = student_t_for_twelve * ((sum(deviations) + 4 * max(deviations)) / 11 / 12) ** 0.5
        high = measures["seat_mean_score", 0]["difference_interval"][1]
        self.assertAlmostEqual(high, statistics.mean(changes) + reach, delta=0.01)
        for me in (0, 1):
            self.assertAlmostEqual(measures["win_rate", me]["value"], result["win_rates"][me])

        self.write("a.json", result)
        self.assertEqual(self.json_output("merge", "a.json"), result)
        rows = csv.DictReader(io.StringIO(self.output("merge", "a.json", "--csv")))
        row = next(r for r in rows if (r["measure"], r["number"]) == ("seat_mean_score", "0"))
        self.assertEqual(row["bots"], "random,random")
        self.assertAlmostEqual(float(row["difference_high"]), high)
        self.assertTrue(result["balance"]["random_players"])
        self.assertIn("Random players misjudge", self.output("merge", "a.json"))
        result["balance"]["measures"][0]["number"] = 2
        self.assert_refused("balance.measures[0].number", "merge", self.write("b.json", result))

    def test_a_balance_report_is_played_by_greedy_bots_and_says_so(self) -> None:
        tiles = json.loads(self.output("expansions", "--print-tiles", "base"))
        self.write("few.json", tiles | {"tiles": tiles["tiles"][:4]})
        for report in ("--balance",), ("--versus-option", "farmers=false"):
            table = self.output("simulate", "-n", "1", "--tiles", "few.json", *report)
            self.assertIn("Played by: greedy, greedy\n", table)
            self.assertNotIn("Random", table)
        self.assertIn("Random players misjudge", self.output("simulate", "-n", "1"))

    def test_an_expansion_that_goes_takes_its_options_and_tiles_along(self) -> None:
        self.write("own.json", self.output("expansions", "--print-tiles", "lavender-fields"))
        game = (
            "simulate",
            "-n",
            "1",
            "-p",
            "random,random",
            "-e",
            "lavender-fields",
            "--tiles",
            "own.json",
        )
        options = ("--option", "bonus.honey=5", "--option", "farmers=false")
        report = self.json_output(*game, *options, "--versus-expansions", "base")["balance"]
        self.assertEqual(
            report["versus"], {"players": 2, "expansions": [], "options": {"farmers": False}}
        )
        held = next(m for m in report["measures"] if m["measure"] == "tokens_held")
        self.assertEqual((held["versus_value"], held["difference"]), (None, None))
        self.assert_refused("the second set-up: ", *game, "--versus-option", "bonus.hony=1")
        self.assert_refused(
            "a .json file holds one game",
            *game,
            "--versus-expansions",
            "base",
            "--record",
            "r.json",
        )
        self.write("b.json", self.output("expansions", "--print-tiles", "base"))
        self.assert_refused(
            "overwrite", "simulate", "--versus-tiles", "b.json", "--record", "b.json"
        )

    def test_terminal_gets_a_bar(self) -> None:
        shown = self.on_terminal("simulate", "-n", "1", "-p", "mcts:5ms,mcts:5ms")
        self.assertIn("] 1 of 1 games", shown)

    def test_bad_usage(self) -> None:
        for message, arguments in {
            '--games: expected a whole number from 1 to 1000000000000, found "-1"': ("-n", "-1"),
            "--threads: expected": ("--threads", "0"),
            "--seed: expected": ("--seed", "1.5"),
            "1 to 6 players": ("--players", "7"),
            'unknown bot "randum"': ("--players", "random,randum", "--record", "r.jsonl"),
            'did you mean "river"': ("--expansions", "rivr"),
            "a multiple of 2": ("--swap-seats", "--games", "3"),
            "no/r.jsonl: cannot write": ("--record", "no/r.jsonl"),
        }.items():
            self.assert_refused(message, "simulate", *arguments)
        self.assertEqual(self.files(), [])

    def test_input_is_not_overwritten(self) -> None:
        tiles = self.output("expansions", "--print-tiles", "base")
        self.write("t.json", tiles)
        self.assert_refused("overwrite", "simulate", "--tiles", "t.json", "--record", "./t.json")
        self.assertEqual(self.read("t.json"), tiles)

    def test_failed_write_leaves_the_earlier_file(self) -> None:
        self.write("r.jsonl", "earlier")
        process = self.start(
            "simulate",
            "--record",
            "r.jsonl",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        )
        self.assertIn("r.jsonl: cannot write", process.communicate()[1])
        self.assertEqual(process.returncode, 2)
        self.assertEqual((self.files(), self.read("r.jsonl")), (["r.jsonl"], "earlier"))

    def test_interrupt_keeps_the_finished_records(self) -> None:
        process = self.start(
            "simulate", "-n", "1000000", "-t", "2", "--record", "r.jsonl", "--json"
        )
        while process.poll() is None and not any(f.stat().st_size for f in self.folder.iterdir()):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        games = json.loads(process.communicate()[0])["games"]
        self.assertEqual(process.returncode, 130)
        self.assertEqual([record["seed"] for record in self.records("r.jsonl")], list(range(games)))

    def test_interrupt_leaves_an_earlier_run_in_its_place(self) -> None:
        self.write("r.jsonl", "a whole run")
        process = self.start(
            "simulate", "-n", "1000000", "-t", "1", "--record", "r.jsonl", "--json"
        )
        while process.poll() is None and not any(
            f.stat().st_size for f in self.folder.glob(".saving-*")
        ):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
        self.assertIn("Their records are in r-1.jsonl", errors)
        self.assertEqual(len(self.records("r-1.jsonl")), json.loads(output)["games"])
        self.assertEqual(
            (self.files(), self.read("r.jsonl")), (["r-1.jsonl", "r.jsonl"], "a whole run")
        )


if __name__ == "__main__":
    unittest.main()
