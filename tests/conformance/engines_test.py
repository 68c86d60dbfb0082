"""`conform --engine` and `compare`, on `serve`, on the example adapter and on faulty engines."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from command_case import PROGRAM, ROOT
from conform_case import ConformCase, game

SERVE = shlex.join([PROGRAM, "serve"])
ADAPTER = shlex.join(
    [
        sys.executable,
        str(ROOT / "examples" / "adapter" / "adapter.py"),
        str(ROOT / "data" / "base-tiles.json"),
    ]
)


def misbehaving(fault: str, *supports: str) -> str:
    script = Path(__file__).with_name("misbehaving_engine.py")
    return shlex.join(["exec", sys.executable, str(script), fault, *supports])


class Engines(ConformCase):
    def test_serve_passes_the_bundled_suite(self) -> None:
        self.conform(0, r"\d{3,} passed, 0 failed", "--engine", SERVE)

    def test_the_example_adapter_passes_what_it_declares(self) -> None:
        self.conform(0, r"\d{2,} passed, 0 failed, \d+ skipped", "--engine", ADAPTER)

    def test_what_the_engine_does_not_declare_is_skipped(self) -> None:
        lacking = self.write(
            "lacking.jsonl",
            game(expansions=["River"]),
            game(options={"farmers": False}),
            game(turns=[{"reload": True}]),
            game(turns=[{"tile": "E", "pending": "place"}]),
        )
        engine = ("--engine", misbehaving("none"))
        output = self.conform(1, "0 passed, 0 failed, 4 skipped", lacking, "--verbose", *engine)
        self.assertIn('skipped: the engine lacks the expansion "River"', output)
        declared = self.write("declared.json", game(options={"pieces.follower": 7}))
        self.conform(0, "1 passed, 0 failed, 4 skipped", lacking, declared, *engine)

    def test_a_misspelt_expansion_is_not_skipped(self) -> None:
        path = self.write("a.json", game(expansions=["rivr"]))
        self.assertIn('"river"?', self.conform(1, "0 passed, 1 failed", path, "--engine", ADAPTER))

    def test_a_value_that_the_engine_leaves_out_fails(self) -> None:
        path = self.write("a.json", game())
        self.assertIn(
            "reports none",
            self.conform(1, "0 passed, 1 failed", path, "--engine", misbehaving("terse")),
        )

    def test_no_expectation_is_sent(self) -> None:
        move = {"tile": "U", "at": [1, 0], "rotation": 0}
        path = self.write("a.json", game(turns=[move | {"expect": {"illegal": True}}], expect={}))
        self.conform(0, "1 passed, 0 failed", path, "--engine", misbehaving("log"))
        self.assertEqual(json.loads(self.read("requests")), {"op": "entry", "entry": move})

    def test_a_crash_behind_a_shell_is_a_crash(self) -> None:
        engine = misbehaving("crash").removeprefix("exec ") + "; exit $?"
        output = self.conform(
            1, "2 passed, 1 failed", self.cases_around_a_fault(), "--engine", engine
        )
        self.assertIn("crashed with signal 9", output)

    def test_a_closed_pipe_ends_an_engines_helper_as_in_any_shell(self) -> None:
        engine = f"(while :; do echo; done) | head -1 >/dev/null; {SERVE}"
        self.conform(0, "1 passed, 0 failed", self.write("a.json", game()), "--engine", engine)

    def cases_around_a_fault(self) -> str:
        turns = [{"tile": "E", "at": [0, -1], "rotation": 180}]
        return self.write("a.jsonl", game(), game(players=3, turns=turns, expect={}), game())

    def test_a_fault_fails_its_case_and_the_run_goes_on(self) -> None:
        causes = {
            "exit": "exit code 3",
            "crash": "signal 9",
            "hang": "no reply within 3 s",
            "close": "closed its output",
            "garble": '"Segmentation is fine" is garbled',
            "mistype": "scores: expected a list",
            "endless": "longer than 16 MiB",
        }
        for fault, cause in causes.items():
            with self.subTest(fault):
                output = self.conform(
                    1,
                    "2 passed, 1 failed",
                    self.cases_around_a_fault(),
                    "--engine",
                    misbehaving(fault),
                    "--timeout",
                    "3" if fault == "hang" else "120",
                )
                self.assertIn("a.jsonl:2", output)
                self.assertIn(cause, output)
                self.assertIn("| last words \\u001b[2J", output)

    def test_requests_sent_ahead_never_cost_another_case(self) -> None:
        wrong = self.write("wrong.jsonl", game(points=5), game())
        self.assertIn(
            "wrong.jsonl:1", self.conform(1, "1 passed, 1 failed", wrong, "--engine", SERVE)
        )
        for fault in "crash", "garble", "error":
            with self.subTest(fault):
                self.assertIn(
                    "a.jsonl:2",
                    self.conform(
                        1,
                        "2 passed, 1 failed",
                        self.cases_around_a_fault(),
                        "--engine",
                        misbehaving(fault, "pipelining"),
                    ),
                )
        output = self.conform(
            1, "0 passed, 2 failed", wrong, "--engine", misbehaving("final", "pipelining")
        )
        self.assertRegex(output, r"wrong.jsonl:1.*\s.*scores: expected \[5, 0\]")
        self.assertRegex(output, "wrong.jsonl:2.*exit code 3")

    def test_only_an_engine_that_asks_is_sent_requests_ahead(self) -> None:
        path = self.write("a.json", game(points=5))
        for supports, is_sent_final in ((), False), (("pipelining",), True):
            self.conform(
                1,
                "0 passed, 1 failed",
                path,
                "--engine",
                "tee sent | " + misbehaving("none", *supports),
            )
            self.assertEqual('"final"' in self.read("sent"), is_sent_final)

    def test_a_timeout_quotes_just_what_the_engine_wrote(self) -> None:
        for written, cause in ("", "does it flush its output"), ("half", 'after "half"\n'):
            self.assertIn(
                cause,
                self.conform(
                    1,
                    "0 passed, 1 failed",
                    self.write("a.json", game()),
                    "--timeout",
                    "2",
                    "--engine",
                    f"printf '{written}'; exec sleep 600",
                ),
            )

    def test_an_error_reply_fails_its_case(self) -> None:
        self.assertIn(
            "out of meeples",
            self.conform(
                1,
                "2 passed, 1 failed",
                self.cases_around_a_fault(),
                "--engine",
                misbehaving("error"),
            ),
        )

    def test_much_error_output_does_no_harm(self) -> None:
        self.conform(
            0, "3 passed, 0 failed", self.cases_around_a_fault(), "--engine", misbehaving("chatter")
        )

    def test_an_engine_that_never_starts_is_tried_three_times(self) -> None:
        path = self.write("a.jsonl", *[game()] * 5)
        self.conform(1, "0 passed, 5 failed", path, "--engine", "echo try >> tries")
        self.assertEqual(self.read("tries"), "try\n" * 3)

    def test_a_newer_protocol_is_refused(self) -> None:
        engine = """read line; echo '{"ok": true, "protocol": 2}'"""
        self.assertIn(
            "expected version 1",
            self.conform(1, "0 passed, 1 failed", self.write("a.json", game()), "--engine", engine),
        )

    def test_bad_usage(self) -> None:
        for arguments in (["./no-such-engine"], [""], [SERVE, "--timeout", "0"]):
            self.outcome("conform", "--engine", *arguments, code=2)

    def test_an_interrupt_ends_the_engine_too(self) -> None:
        command = [
            PROGRAM,
            "conform",
            self.cases_around_a_fault(),
            "--engine",
            misbehaving("hang"),
            "--timeout",
            "600",
            "--junit",
            "out.xml",
        ]
        with subprocess.Popen(command, cwd=self.folder) as run:
            pid = self.folder / "pid"
            while run.poll() is None and not (pid.exists() and pid.read_text()):
                time.sleep(0.05)
            run.send_signal(signal.SIGINT)
            self.assertEqual(run.wait(), 130)
        with self.assertRaises(ProcessLookupError):
            os.kill(int(pid.read_text()), 0)
        self.assertCountEqual(self.files(), ["a.jsonl", "pid"])


class Compare(ConformCase):
    def test_right_engines_agree(self) -> None:
        self.output("compare", "--engine", SERVE, "-n", "2", "-e", "princess-and-dragon,abbot")
        output = self.output("compare", "--engine", ADAPTER, "-n", "5", "-p", "3")
        self.assertEqual(output, "the engines agree on 5 games\n")

    def test_a_disagreement_becomes_a_short_case(self) -> None:
        engine = ("--engine", misbehaving("pennants"))
        self.outcome("compare", *engine, "--shrink", "500", "-o", "case.jsonl", code=1)
        self.assertLessEqual(len(json.loads(self.read("case.jsonl"))["turns"]), 10)
        self.conform(0, "1 passed, 0 failed", "case.jsonl")
        self.conform(1, "0 passed, 1 failed", "case.jsonl", *engine)

    def test_keeping_going_gives_a_case_for_each_fault(self) -> None:
        compare = ("compare", "--engine", misbehaving("pennants-and-roads"), "--keep-going")
        self.outcome(
            *compare, "-n", "8", "--shrink", "5", "-o", "cases.jsonl", "--html", "r.html", code=1
        )
        cases = [json.loads(line) for line in self.read("cases.jsonl").splitlines()]
        self.conform(0, f"{len(cases)} passed, 0 failed", "cases.jsonl")
        self.assertLess(len(cases), 8)
        for case in cases:
            self.assertRegex(case["source"], r"expected \[.*\], actual \[.*\]")
        for cause in "scoring during play: city", "final scoring: ":
            self.assertIn(cause, self.read("r.html"))
        self.assert_refused("needs a .jsonl file", *compare, "-o", "cases.json")

    def test_the_output_is_tried_before_the_games_and_left_out_if_they_agree(self) -> None:
        compare = ("compare", "--engine", SERVE, "-n", "1", "-o")
        self.assert_refused("cannot write", *compare, "no/case.json")
        self.output(*compare, "case.json")
        self.assertEqual(self.files(), [])

    def test_an_expansion_that_the_engine_lacks_is_bad_usage(self) -> None:
        self.assert_refused(
            'lacks the expansion "river"', "compare", "--engine", ADAPTER, "-e", "river"
        )


if __name__ == "__main__":
    unittest.main()
