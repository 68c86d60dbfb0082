"""What all commands share: their names, lists of words, inputs and outputs."""

import os
import unittest

from command_case import ROOT, CommandCase


class Usage(CommandCase):
    def test_a_missing_or_misspelt_command_is_helped_on(self) -> None:
        self.assert_refused("expected a command: render, play")
        self.assert_refused('unknown command "simulat"; did you mean "simulate"?', "simulat", "-n1")

    def test_a_wrong_argument_names_itself_and_the_help(self) -> None:
        self.assert_refused("carcassonne: --games: expected a whole number", "simulate", "-n", "x")
        self.assert_refused("`carcassonne replay --help`", "replay")

    def test_a_wrong_argument_cannot_act_on_the_terminal(self) -> None:
        self.assert_refused("\\u001b[2J", "serve", "\x1b[2J")

    def test_a_list_may_have_spaces_and_name_the_base_game(self) -> None:
        result = self.json_output("simulate", "-n", "1", "-e", "Base, river , abbot")
        self.assertCountEqual(result["expansions"], ["river", "abbot"])
        result = self.json_output(
            "simulate", "-n", "1", "-p", "random , random", "--option", "farmers = false"
        )
        self.assertEqual((result["bots"], result["options"]), (["random"] * 2, {"farmers": False}))

    def test_every_version_of_the_argument_parser_reads_alike(self) -> None:
        self.assertEqual(self.json_output("simulate", "-n", "1", "--expansions=")["expansions"], [])
        self.assert_refused(
            'such as 2.5, found "1,5"', "conform", "--engine", "true", "--timeout", "1,5"
        )
        self.assert_refused("[mine]: cannot read", "simulate", "--tiles", "[mine]")


class InputsAndOutputs(CommandCase):
    def setUp(self) -> None:
        super().setUp()
        self.output("simulate", "-n", "1", "--record", "g.json")

    def test_a_dash_is_the_standard_output(self) -> None:
        self.assertIn("<svg", self.output("render", "g.json", "-o", "-"))
        self.assertEqual(self.files(), ["g.json"])

    def test_a_dash_is_no_name_for_a_file_beside_the_output(self) -> None:
        for command, option in ("simulate", "--record"), ("conform", "--junit"), ("play", "--save"):
            self.assert_refused(f"{option}: expected the name of a file", command, option, "-")

    def test_a_forgotten_name_of_an_output_costs_no_game(self) -> None:
        game = self.read("g.json")
        other = self.write("other.json", game)
        self.assert_refused("expected the name of a file", "conform", "--junit=", "g.json", other)
        self.assert_refused("only JUnit XML", "conform", "--junit", "g.json", other)
        self.assert_refused("only SVG", "render", "-o", "g.json", other)
        self.assertEqual(self.read("g.json"), game)

    def test_a_closed_standard_output_is_a_failed_write(self) -> None:
        process = self.start(
            "conform", "g.json", "--junit", "report.xml", preexec_fn=lambda: os.close(1)
        )
        self.assertIn("cannot write to the standard output", process.communicate()[1])
        self.assertEqual(process.returncode, 2)
        self.assertTrue(self.read("report.xml").startswith("<?xml"))
        process = self.start(
            "render", "g.json", "-o", "/dev/stdout", preexec_fn=lambda: os.close(1)
        )
        self.assertIn("cannot write", process.communicate()[1])

    def test_a_reader_that_stops_early_is_no_error(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for command in (
            "replay g.json",
            "play -p random,random",
            "simulate -n 2 --record /dev/stdout",
        ):
            process = self.start(*command.split(), stdout=writer)
            self.assertEqual((process.communicate()[1], process.returncode), ("", 141), command)

    def test_no_output_destroys_a_game(self) -> None:
        game = self.read("g.json")
        for name, command in {
            "a.jsonl": ("simulate", "-n", "2", "--record"),
            "b.json": ("convert", str(ROOT / "tests/formats/small.jcz"), "-o"),
            "c.json": ("play", "--save"),
            "d.svg": ("render", "g.json", "-o"),
            "e.xml": ("conform", "g.json", "--junit"),
        }.items():
            errors = self.outcome(*command, self.write(name, game)).errors
            self.assertEqual(self.read(f"{name}.~1~"), game)
            self.assertIn(f"The earlier {name} is kept as {name}.~1~", errors)

    def test_a_picture_or_a_report_is_simply_written_anew(self) -> None:
        for turn in "1", "2":
            self.output("render", "g.json", "--turn", turn, "-o", "b.svg")
            self.output("render", "g.json", "--turn", turn, "--graphviz", "-o", "f.dot")
            self.output(
                "conform", self.write(f"{turn}.json", self.read("g.json")), "--junit", "r.xml"
            )
        self.assertEqual(self.files(), ["1.json", "2.json", "b.svg", "f.dot", "g.json", "r.xml"])

    def test_another_programs_picture_or_report_is_kept(self) -> None:
        for name, text, command in (
            ("pom.xml", '<?xml version="1.0"?>\n<project/>', ("conform", "g.json", "--junit")),
            ("art.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>", ("render", "g.json", "-o")),
            ("own.dot", "graph G {\n}", ("render", "g.json", "--graphviz", "-o")),
        ):
            self.outcome(*command, self.write(name, text))
            self.assertEqual(self.read(f"{name}.~1~"), text)

    def test_a_wrong_file_name_is_refused_before_the_work(self) -> None:
        catalog = self.write("texts.json", (ROOT / "data/texts/de.json").read_text())
        for *command, cause in (
            ("check", "", "expected the name of a file"),
            ("play", "--resume", "", "expected the name of a file"),
            ("perft", "E", "--from", "", "expected the name of a file"),
            ("check", "--save", "x.jcz", "cannot write .jcz"),
            ("compare", "--engine", "false", "-o", "x.jcz", "cannot write .jcz"),
            ("conform", "g.json", "--junit", "r", "--html", "./r", "name the same file"),
            ("play", "--language", catalog, "--save", catalog, "refusing to overwrite"),
        ):
            self.assertIn(cause, self.outcome(*command, code=2).errors, command)
        self.assertEqual(self.files(), ["g.json", "texts.json"])

    def test_output_that_is_appended_to_a_file_keeps_the_file(self) -> None:
        with open(self.folder / self.write("log", "earlier\n"), "ab") as log:
            self.start("render", "g.json", "-o", "/dev/stdout", stdout=log).communicate()
        self.assertTrue(self.read("log").startswith("earlier\n<svg"))
        with open(self.folder / self.write("log", "earlier\n"), "ab") as log:
            self.start(
                "simulate", "--games", "1", "--record", "/dev/stdout", stdout=log
            ).communicate()
        self.assertTrue(self.read("log").startswith('earlier\n{"format"'))

    def test_a_game_is_picked_from_lines(self) -> None:
        start = '{"format": "carcassonne-game", "version": 1, "players": 2, "turns": []}'
        lines = self.read("g.json") + start
        self.assertIn("tiles left: 71", self.output("replay", "-", "--game", "2", typed=lines))
        self.assertEqual(self.output("check", "-", "--game", "2", typed=lines), "1 game passed\n")
        counts = self.output("perft", "U, V", "--from", self.write("g.jsonl", lines), "--game", "2")
        self.assertEqual(counts, self.output("perft", "U,V"))

    def test_a_dash_is_the_standard_input(self) -> None:
        game = self.read("g.json")
        self.assertEqual(self.output("replay", "-", typed=game), self.output("replay", "g.json"))
        self.assertEqual(self.output("conform", "-", typed=game * 2), "2 passed, 0 failed\n")

    def test_the_file_behind_the_standard_input_is_not_overwritten(self) -> None:
        with open(self.folder / self.write("g.svg", self.read("g.json")), "rb") as game:
            process = self.start("render", "-", "-o", "g.svg", stdin=game)
            self.assertIn("refusing to overwrite", process.communicate()[1])

    def test_no_file_is_written_under_the_name_of_another_format(self) -> None:
        self.assert_refused("only SVG", "render", "g.json", "-o", "board.PNG")
        self.assert_refused("name a .jsonl file", "simulate", "-n", "2", "--record", "two.json")
        self.assertIn(
            "only .json or .jsonl", self.outcome("play", "--save", "a.jcz", code=2).errors
        )
        self.assertEqual(self.files(), ["g.json"])


if __name__ == "__main__":
    unittest.main()
