"""The command play."""

import json
import resource
import signal
import subprocess
import unittest
from typing import Any

from command_case import EVERY_EXPANSION, CommandCase, record

AGAINST_BOT = (
    "play",
    "--players",
    "human,random",
    "--expansions",
    "lavender-fields",
    "--seed",
    "2",
)


class Play(CommandCase):
    def saved_after(self, typed: str, *game: str) -> Any:
        (self.folder / "out.json").unlink(missing_ok=True)
        self.output(*(game or AGAINST_BOT), "--save", "out.json", typed=typed)
        return json.loads(self.read("out.json"))

    def start_until_prompt(self, *arguments: str, typed: str) -> "subprocess.Popen[str]":
        """`typed` must end with a request for help, which shows that it has all been read."""
        process = self.start(*arguments)
        assert process.stdin and process.stdout
        process.stdin.write(typed)
        process.stdin.flush()
        self.assertTrue(any("save and leave" in line for line in process.stdout))
        return process

    def test_at_the_table_people_pick_the_tiles_and_can_undo_and_resume(self) -> None:
        typed = "draw X\nundo\ndraw e\n0 -1 180\n1\n"
        text = self.output(
            "play", "--table", "--save", "table.json", typed=typed + "draw nothing\n"
        )
        self.assertRegex(text, r"Which tile was drawn\?.*\n +1 A +2 B")
        saved = json.loads(self.read("table.json"))
        self.assertNotIn("seed", saved)
        self.assertEqual([turn["tile"] for turn in saved["turns"]], ["E"])
        self.assertEqual(self.json_output("replay", "table.json")["final"], [4, 0])

        resumed = self.saved_after("3\n", "play", "--resume", "table.json")
        self.assertEqual([turn["tile"] for turn in resumed["turns"]], ["E", "C"])
        self.assertEqual(
            self.saved_after("", "play", "--resume", "table.json", "--seed", "1")["seed"], 1
        )
        self.assert_refused("excludes", "play", "--table", "--seed", "1")

    def test_at_the_table_a_token_is_picked_by_what_it_shows(self) -> None:
        shepherd = {"tile": "U", "at": [1, 0], "rotation": 90, "piece": "shepherd", "on": "field:S"}
        game = self.write(
            "game.json",
            record(shepherd | {"pending": "sheep"}) | {"expansions": ["hills-and-sheep"]},
        )
        text = self.output("play", "--resume", game, "--table", typed="3\n")
        self.assertRegex(text, r"1 +1 sheep\n +2 +2 sheep\n +3 +3 sheep\n +4 +4 sheep\n +5 +A wolf")
        self.assertIn("Player 1 reveals 3 sheep", text)

    def test_at_the_table_a_game_with_dice_is_played_to_its_end(self) -> None:
        expansions = "bridges-castles-and-bazaars,flier,hills-and-sheep,under-the-big-top"
        text = self.output(
            "play", "--table", "-p", "random,random", "-e", expansions, typed="1\n" * 200
        )
        self.assertIn("reveals the flea (1)", text)
        self.assertIn("Final scoring", text)

    def test_bots_play_and_score_a_whole_game(self) -> None:
        game = ("play", "-p", "random,random", "-e", "lavender-fields", "-s", "1")
        text = self.output(*game)
        self.assertEqual(self.files(), [])
        self.assertRegex(text, r"\n  83  Player \d")
        self.saved_after("", *game)
        final = self.json_output("replay", "out.json")["final"]
        self.assertIn(f"wins with {max(final)} points", text)

    def test_people_finish_a_game_of_every_expansion_through_a_pipe(self) -> None:
        game = ("play", "-p", "human,random,random", "-e", EVERY_EXPANSION, "-s", "3")
        text = self.output(*game, typed="1\n" * 400)
        self.assertIn("Move the dragon", text)
        self.assertRegex(text, r"Step \d of 6")
        self.assertIn("Final scoring", text)
        self.assertTrue(self.json_output("replay", "carcassonne-1.json")["over"])

    def test_people_bid_and_build_through_a_pipe(self) -> None:
        game = ("play", "-p", "human,random", "-e", "bridges-castles-and-bazaars,tower", "-s", "3")
        text = self.output(*game, typed="1\npass\n0\n" * 300)
        self.assertIn("Type the number itself (0 to ", text)
        self.assertIn("Beside the board:", text)
        self.assertTrue(self.json_output("replay", "carcassonne-1.json")["over"])

    def test_moves_by_number_and_as_typed_are_the_same(self) -> None:
        self.assertIn("1  [0, -1] 180°", self.output(*AGAINST_BOT))
        by_number = self.saved_after("1\n3\n")
        self.assertEqual(by_number["turns"][0]["at"], [0, -1])
        for typed in ("0 -1 180\npass\n", " [0, -1] 180°\r\nPASS\r\n"):
            self.assertEqual(self.saved_after(typed), by_number)

    def test_moves_cells_and_scores_are_explained(self) -> None:
        record = {"format": "carcassonne-game", "version": 1, "players": 2, "turns": []}
        (self.folder / "in.json").write_text(json.dumps({**record, "seed": 1, "draw_order": ["E"]}))
        game = ("play", "--resume", "in.json")
        text = self.output(*game, typed="try 1\ntry\nfit 0 -1\nfit 7 7\nfit\n1\n1\nscores\n")
        for message in (
            "For certain:",
            'Type a move after "try"',
            "Your tile fits at 180°: no other way",
            "these would fit: 1 x C, 3 x D, 4 x E",
            "no tile lies beside [7, 7]",
            'Type x and y after "fit"',
            "4  city: 2 tiles x 2",
        ):
            self.assertIn(message, text)

    def test_bad_input_is_explained_and_changes_nothing(self) -> None:
        typed = "0\n99\n\n0 0 0\n0 1 45\npass\n\x1b[2J\nundo\nredo\n" + "7" * 20_000 + "\n"
        text = self.output(*AGAINST_BOT, typed=typed)
        for message in ("a number from 1 to 4", "a tile lies at [0, 0]", "nothing to undo"):
            self.assertIn(message, text)
        self.assertNotIn("\x1b", text)
        self.assertEqual(self.saved_after(typed), self.saved_after(""))

    def test_undo_and_redo_pass_over_the_bots_moves(self) -> None:
        self.assertEqual(self.saved_after("1\n1\nundo\n"), self.saved_after("1\n"))
        self.assertEqual(self.saved_after("1\n1\nu\nu\nr\nr\n"), self.saved_after("1\n1\n"))
        bot_first = ("play", "-p", "random,human", "-s", "2")
        self.assertEqual(self.saved_after("undo\n", *bot_first), self.saved_after("", *bot_first))

    def test_resuming_in_the_middle_of_a_turn_changes_nothing(self) -> None:
        self.output(*AGAINST_BOT, typed="1\n1\n1\nsave mein Spiel ä.json\nquit\n")
        saved = self.read("mein Spiel ä.json")
        resumed = self.saved_after("1\n1\n1\n", "play", "--resume", "mein Spiel ä.json")
        self.assertEqual(resumed, self.saved_after("1\n" * 6))
        self.assertEqual(self.read("mein Spiel ä.json"), saved)

    def test_input_is_not_overwritten(self) -> None:
        self.saved_after("1\n")
        saved = self.read("out.json")
        self.assert_refused("overwrite", "play", "--resume", "out.json", "--save", "./out.json")
        _, errors = self.outcome("play", "--resume", "out.json", typed="1\nsave out.json\n", code=2)
        self.assertIn("overwrite", errors)
        self.assertEqual(self.read("out.json"), saved)
        self.assertEqual(self.files(), ["carcassonne-1.json", "out.json"])

    def test_what_a_named_file_held_is_kept(self) -> None:
        self.write("evening.json", "a long game")
        _, errors = self.outcome(*AGAINST_BOT, "--save", "evening.json", typed="1\n1\nsave\n")
        self.assertIn("is kept as evening.json.~1~", errors)
        self.assertEqual(self.read("evening.json.~1~"), "a long game")
        self.output(*AGAINST_BOT, typed='save "evening.json"\n')
        self.assertEqual(len(json.loads(self.read("evening.json.~2~"))["turns"]), 3)
        self.assertEqual(self.files(), ["evening.json", "evening.json.~1~", "evening.json.~2~"])

    def test_end_of_input_keeps_the_game_in_a_new_file(self) -> None:
        self.write("carcassonne-1.json", "another's")
        self.assertIn("carcassonne-2.json", self.output(*AGAINST_BOT, typed="1\n1\n"))
        self.assertEqual(self.read("carcassonne-1.json"), "another's")
        self.assertEqual(json.loads(self.read("carcassonne-2.json")), self.saved_after("1\n1\n"))

    def test_interrupt_keeps_the_game(self) -> None:
        expected = self.saved_after("1\n1\n")
        for number, sent in enumerate((signal.SIGINT, signal.SIGTERM), 1):
            with self.start_until_prompt(*AGAINST_BOT, typed="1\n1\nhelp\n") as process:
                process.send_signal(sent)
                self.assertEqual(process.wait(), 130)
            self.assertEqual(json.loads(self.read(f"carcassonne-{number}.json")), expected)

    def test_named_file_survives_a_kill(self) -> None:
        with self.start_until_prompt(
            *AGAINST_BOT, "--save", "g.json", typed="1\n1\n?\n"
        ) as process:
            process.kill()
        self.assertEqual(json.loads(self.read("g.json")), self.saved_after("1\n1\n"))

    def test_two_games_in_one_file_are_both_kept(self) -> None:
        with self.start_until_prompt(*AGAINST_BOT, "--save", "s.json", typed="1\n1\n?\n") as first:
            self.output("play", "--seed", "9", "--save", "s.json", typed="1\n1\nquit\n")
            output, errors = first.communicate("1\n1\nquit\n")
        self.assertIn("Another program has written to s.json", errors)
        self.assertIn("saved in s-1.json", output)
        self.assertEqual(self.files(), ["s-1.json", "s.json", "s.json.~1~"])
        self.assertEqual(json.loads(self.read("s.json"))["seed"], 9)
        self.assertEqual(json.loads(self.read("s-1.json")), self.saved_after("1\n" * 4))

    def test_quit_stays_while_the_game_cannot_be_saved_and_the_end_prints_it(self) -> None:
        process = self.start(
            *AGAINST_BOT, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
        )
        errors = process.communicate("1\nquit\n1\n")[1]
        self.assertEqual((process.returncode, self.files()), (2, []))
        self.assertIn("Not saved", errors)
        self.assertEqual(
            json.loads(errors.split("copy this into a file:")[1]), self.saved_after("1\n1\n")
        )

    def test_a_refused_quit_can_be_followed_by_a_save_elsewhere(self) -> None:
        with self.start_until_prompt(*AGAINST_BOT, "--save", "g.json", typed="?\n") as process:
            (self.folder / "g.json").chmod(0o444)
            errors = process.communicate("1\nquit\nsave h.json\nquit\n1\n")[1]
        self.assertIn('Type "save FILE"', errors)
        self.assertEqual(process.returncode, 0)
        self.assertEqual(json.loads(self.read("h.json")), self.saved_after("1\n"))

    def test_the_seed_is_told_only_after_the_game(self) -> None:
        for players, told in ("2", False), ("random,random", True):
            text = self.output("play", "--players", players, "--save", "g.json")
            self.assertEqual(str(json.loads(self.read("g.json"))["seed"]) in text, told)
            self.assertNotIn("seed", text.split("Final scoring")[0].lower())

    def test_colour_is_for_terminals_only(self) -> None:
        self.assertIn("\x1b[38;5;", self.on_terminal(*AGAINST_BOT))
        self.assertNotIn("\x1b", self.on_terminal(*AGAINST_BOT, no_color="1"))
        self.assertNotIn("\x1b", self.output(*AGAINST_BOT))

    def test_bad_usage(self) -> None:
        self.saved_after("")
        self.assert_refused("has 2 players, not 3", "play", "--resume", "out.json", "-p", "3")
        self.assert_refused("excludes", "play", "--resume", "out.json", "-e", "river")
        self.assert_refused('unknown bot "alice"', "play", "-p", "alice,human")
        self.assert_refused("no/g.json: cannot write", "play", "--save", "no/g.json")
        self.assertEqual(self.files(), ["out.json"])


if __name__ == "__main__":
    unittest.main()
