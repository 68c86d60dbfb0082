"""What only a real process shows: exit codes, signals and failed writes.

Usage: program_test.py PROGRAM
"""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
TESTS = Path(__file__).resolve().parent


def forbid_writing_files() -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


def read_json(path: str) -> Any:
    return json.loads(Path(path).read_bytes())


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, TESTS)
        os.chdir(folder.name)
        shutil.copyfile(TESTS / "board-v1.json", "board.json")
        shutil.copyfile(TESTS / "game-v1.json", "game.json")

    def expect(self, code: int, arguments: str, typed: str = "", **options: Any) -> str:
        """Returns the standard output after a success, and all that was printed otherwise."""
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            [PROGRAM, *arguments.split()],
            input=typed,
            encoding="utf-8",
            stderr=subprocess.PIPE,
            check=False,
            **options,
        )
        self.assertEqual(result.returncode, code, result.stderr)
        return result.stdout if code == 0 else (result.stdout or "") + result.stderr

    def assert_files_unchanged(self) -> None:
        self.assertEqual(sorted(os.listdir()), ["board.json", "game.json"])
        for name in ("board", "game"):
            self.assertEqual(
                Path(f"{name}.json").read_bytes(), (TESTS / f"{name}-v1.json").read_bytes()
            )

    def stop_after_a_move(self, stop: signal.Signals, *arguments: str) -> int:
        with subprocess.Popen(
            [PROGRAM, "play", "--real-die", *arguments],
            encoding="utf-8",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as game:
            assert game.stdin and game.stdout
            print("two rabbits", file=game.stdin, flush=True)
            for awaited in ("hops to square 2", "what does your die show"):
                self.assertTrue(any(awaited in line for line in game.stdout))
            game.send_signal(stop)
            return game.wait()

    def test_solve_gives_the_chance_and_the_best_move(self) -> None:
        start = json.loads(self.expect(0, "solve --json"))
        self.assertAlmostEqual(start["win_probability"], 0.698606302928, places=11)
        self.assertTrue(start["assumed_board"])
        best = json.loads(self.expect(0, "solve game.json --json"))["best_move"]
        self.assertEqual((best["action"], best["from"]), ("harvest", 3))

    def test_simulate_repeats_with_a_seed(self) -> None:
        command = "simulate --board board.json --games 010 --seed 1"
        tally = json.loads(self.expect(0, command + " --json"))
        self.assertEqual((tally["games"], tally["assumed_board"]), (10, False))
        self.assertEqual(json.loads(self.expect(0, command + " --json")), tally)
        self.assertIn("95% interval", self.expect(0, command))

    def test_the_manual_s_files_open(self) -> None:
        manual = (TESTS.parent / "README.md").read_text(encoding="utf-8")
        board, position = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
        Path("board.json").write_text(board, encoding="utf-8")
        Path("game.json").write_text(position, encoding="utf-8")
        self.assertEqual(self.expect(0, "solve --board board.json"), self.expect(0, "solve"))
        self.assertIn("91.68%  harvest from 6", self.expect(0, "solve game.json"))

    def test_bad_arguments_exit_2_with_the_cause(self) -> None:
        for arguments, cause in {
            "": "expected a command",
            "simulate --games=-1": "--games: expected a whole number",
            "simulate --seed 18446744073709551616": "--seed: expected a whole number",
            "play --players 7": "from 1 to 6",
            "play --names Ada,Ben --first 3": "there is no player 3",
            "play --names J\udcf6rg": "--names: a name must be UTF-8",
            "solve --board missing.json": "missing.json: cannot read",
            "solve --board a\x1bb": "a\\u001bb: cannot read",
        }.items():
            with self.subTest(arguments):
                self.assertIn(cause, self.expect(2, arguments))

    def test_names_lose_the_blanks_around_them(self) -> None:
        subprocess.run(
            [PROGRAM, "play", "--names", "Ada, Little Ben ", "--save", "game.json"],
            input=b"",
            capture_output=True,
            check=True,
        )
        self.assertEqual(read_json("game.json")["names"], ["Ada", "Little Ben"])

    def test_a_game_that_breaks_the_rules_exits_1(self) -> None:
        Path("game.json").write_text(json.dumps({**read_json("game.json"), "stolen": 2}))
        self.assertIn("add up to 6", self.expect(1, "solve game.json"))

    def test_inputs_are_never_overwritten(self) -> None:
        refusal = "refusing to overwrite"
        self.assertIn(refusal, self.expect(2, "play --board board.json --save ./board.json"))
        self.assertIn(refusal, self.expect(2, "play --resume game.json", "save game.json\n"))
        self.assert_files_unchanged()

    def test_an_empty_value_does_not_take_the_next_word(self) -> None:
        self.expect(2, "play --save= game.json")
        self.assert_files_unchanged()

    def test_a_failed_save_leaves_the_earlier_file_whole(self) -> None:
        screen = self.expect(2, "play --save game.json", preexec_fn=forbid_writing_files)
        self.assertIn("game.json: cannot write", screen)
        self.assert_files_unchanged()

    def test_a_game_that_cannot_be_saved_is_printed(self) -> None:
        screen = self.expect(2, "play --real-die", "t\nquit\nr\n", preexec_fn=forbid_writing_files)
        self.assertIn('Type "save FILE"', screen)
        self.assertEqual(json.loads(screen.split("copy this into a file:")[1])["rabbit"], 3)

    def test_two_games_in_one_file_are_both_kept(self) -> None:
        with subprocess.Popen(
            [PROGRAM, "play", "--real-die", "--save", "s.json"],
            encoding="utf-8",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as first:
            assert first.stdout
            self.assertTrue(any("what does your die show" in line for line in first.stdout))
            self.expect(0, "play --real-die --save s.json", "r\nquit\n")
            self.assertIn("now saved in s-1.json", first.communicate("t\nquit\n")[1])
        self.assertEqual([read_json(name)["rabbit"] for name in ("s.json", "s-1.json")], [1, 2])

    def test_a_closed_pipe_ends_the_program_quietly(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for command in ("solve game.json", "play"):
            self.assertEqual(self.expect(141, command, stdout=writer), "")

    def test_an_interrupt_keeps_the_game_each_time_in_a_new_file(self) -> None:
        for number, stop in enumerate((signal.SIGINT, signal.SIGTERM), start=1):
            self.assertEqual(self.stop_after_a_move(stop), 130)
            self.assertEqual(read_json(f"karottenklau-{number}.json")["rabbit"], 2)

    def test_a_kill_loses_no_move_of_a_saved_game(self) -> None:
        self.stop_after_a_move(signal.SIGKILL, "--save", "Möhren beet.json")
        self.assertEqual(read_json("Möhren beet.json")["rabbit"], 2)


if __name__ == "__main__":
    unittest.main()
