"""`conform` on our own engine: finding games, filters and reports."""

import json
import os
import re
import unittest
from urllib.parse import unquote
from xml.etree import ElementTree

from command_case import ROOT
from conform_case import ConformCase, game

CASES = [*ROOT.glob("data/cases/*.json"), *ROOT.glob("expansions/*/cases/*.json")]


class Files(ConformCase):
    def test_a_failure_names_the_file_the_game_the_entry_and_both_values(self) -> None:
        output = self.conform(1, "1 passed, 1 failed", self.write("a.jsonl", game(), "", game(5)))
        self.assertIn(
            'a.jsonl:3: "a city": entry 1 (turns[0]): scores: expected [5, 0], actual [4, 0]',
            output,
        )

    def test_lines_as_people_save_them(self) -> None:
        path = self.write(
            "é a.JSONL",
            "\ufeff// first\r",
            game() + "\r",
            " \r",
            "/* b */",
            "/* c */" + game() + " // d",
        )
        self.conform(0, "2 passed, 0 failed", path)

    def test_a_bad_line_fails_that_game_only(self) -> None:
        bad = [game()[:-9], "/* open", "// a\0b", game(expcet={}), "x" * (17 << 20)]
        path = self.write("a.jsonl", *(line for each in bad for line in (each, game())))
        output = self.conform(1, "5 passed, 5 failed", path)
        self.assertIn("a.jsonl:9: larger than the limit", output)

    def test_folders_are_read_in_order_and_in_depth(self) -> None:
        names = ["f/a.json", "f/b/c.jsonl", "f/d.json"]
        for name in reversed(names):
            self.write(name, game(5))
        self.write("f/notes.txt", "no game")
        output = self.conform(1, "0 passed, 3 failed", "f")
        self.assertEqual([line.split(":")[0] for line in output.splitlines()[1:4]], names)

    def test_a_link_to_a_folder_is_followed_once(self) -> None:
        self.write("f/good.json", game())
        self.write("elsewhere/bad.json", game(5))
        os.symlink("../elsewhere", self.folder / "f" / "link")
        os.symlink("../f", self.folder / "elsewhere" / "back")
        self.assertIn("f/link/bad.json", self.conform(1, "1 passed, 1 failed", "f"))

    def test_finding_no_game_is_a_failure(self) -> None:
        self.write("none/notes.txt")
        good = self.write("good.json", game())
        for empty in ("none", self.write("a.jsonl", "", "// nothing"), self.write("a.json")):
            self.conform(1, "1 passed, 1 failed", good, empty)
        self.assertIn(
            "no game passes the filters",
            self.conform(1, "0 passed, 1 failed", good, "--tag", "none"),
        )

    def test_a_misspelling_does_not_pass_for_an_illegal_entry(self) -> None:
        def refused(**keys: str) -> str:
            entry = {
                "tile": "B",
                "at": [0, 1],
                "rotation": 0,
                "piece": "follower",
                "on": "monastery",
                "expect": {"illegal": True},
            }
            return self.write("a.json", game(turns=[entry | keys], expect={}))

        for keys, meant in (
            ({"tile": "BB"}, "B"),
            ({"piece": "folower"}, "follower"),
            ({"on": "monastry"}, "monastery"),
        ):
            self.assertIn(
                f'did you mean "{meant}"?', self.conform(1, "0 passed, 1 failed", refused(**keys))
            )
        for spot in "city:SOUTH", "city: S", "city":
            self.assertIn("lacks an edge", self.conform(1, "0 passed, 1 failed", refused(on=spot)))
        self.assertIn(
            "unknown pending", self.conform(1, "0 passed, 1 failed", refused(pending="akt"))
        )
        fairy = {
            "tile": "B",
            "at": [0, 1],
            "rotation": 0,
            "fairy": {"at": [0, 0], "on": "city:Q"},
            "expect": {"illegal": True},
        }
        path = self.write(
            "a.json", game(expansions=["princess-and-dragon"], turns=[fairy], expect={})
        )
        self.assertIn("lacks an edge", self.conform(1, "0 passed, 1 failed", path))
        for keys in {"tile": "LV01"}, {"piece": "pig"}, {"on": "garden"}, {"on": "city:N"}:
            self.conform(0, "1 passed, 0 failed", refused(**keys))

    def test_an_unreadable_path_exits_2(self) -> None:
        self.assert_refused("gone.json: cannot read", "conform", "gone.json")
        self.write("f/good.json", game())
        os.symlink("gone", self.folder / "f" / "link.jsonl")
        self.conform(2, "1 passed, 1 failed", "f")

    def test_other_files_in_a_folder_are_named_and_not_counted(self) -> None:
        self.write("f/tiles.json", (ROOT / "data" / "base-tiles.json").read_text())
        self.write("f/schema.json", '{"$schema": "https://json-schema.org/draft/2020-12/schema"}')
        self.conform(1, "0 passed, 1 failed", "f")
        self.conform(1, "0 passed, 1 failed", "f/tiles.json")
        self.write("f/good.json", game())
        self.assertIn("tiles.json: not counted", self.conform(0, "1 passed, 0 failed", "f"))
        self.write("f/broken.json", game(format="carcassonne-tiles"))
        self.write("f/unknown.json", "{}")
        self.conform(1, "1 passed, 2 failed", "f")

    def test_a_jcloisterzone_save_is_checked_with_its_assertions(self) -> None:
        pointer = {"position": [0, -1], "feature": "City", "location": "S"}
        moves = {
            "PLACE_TILE": {"tileId": "BA/C", "position": [0, -1], "rotation": "R180"},
            "DEPLOY_MEEPLE": {"meepleId": "0.small.1", "pointer": pointer},
            "COMMIT": {},
        }
        save = {
            "appVersion": "5.9.0",
            "players": [{"name": "Red"}, {"name": "Blue"}],
            "setup": {
                "sets": {"basic:1": 1},
                "elements": {"small-follower": 7},
                "rules": {},
                "start": [{"tile": "BA/RCr", "x": 0, "y": 0, "rotation": 0}],
            },
            "replay": [{"type": kind, "payload": payload} for kind, payload in moves.items()],
        }
        claims = {
            "right": "Red has 4 points",
            "total": "Red has 5 points",
            "source": "Red scored road for 4 points",
        }
        for name, claim in claims.items():
            self.write(f"f/{name}.jcz", json.dumps(save | {"test": {"assertions": [claim]}}))
        self.assertNotIn("right.jcz", self.conform(1, "1 passed, 2 failed", "f"))

    def test_the_projects_folders_hold_the_bundled_suite(self) -> None:
        self.conform(
            0, f"{len(CASES)} passed, 0 failed", str(ROOT / "data"), str(ROOT / "expansions")
        )

    def test_the_bundled_suite_is_written_out_unchanged(self) -> None:
        self.conform(
            0, f"{len(CASES)} listed, 0 failed", "--export", "out", "--exclude-tag", "generated"
        )
        self.assertCountEqual(
            [path.read_bytes() for path in self.folder.glob("out/*/*")],
            [path.read_bytes() for path in CASES],
        )

    def test_an_export_keeps_a_case_that_was_edited(self) -> None:
        self.output("conform", "--export", "out", "-e", "base")
        self.output("conform", "--export", "out", "-e", "base")
        self.assertEqual(os.listdir(self.folder / "out" / "generated"), ["base.jsonl"])
        edited = max(self.folder.glob("out/base/*"))
        edited.write_text("mine")
        self.assert_refused("differs from the bundled case", "conform", "--export", "out")
        self.assertEqual(edited.read_text(), "mine")


class Filters(ConformCase):
    def listed(self, *arguments: str) -> str:
        path = self.write(
            "cases.jsonl",
            game(5, name="X-ray", tags=["printed", "roads"]),
            game(5, name="Yankee", tags=["ruling", "roads"], expansions=["river"]),
            game(5, name="Zulu", tags=["printed"], expansions=["abbot", "river"]),
        )
        report = self.json_output("conform", path, "--list", *arguments)
        return "".join(case["name"][0] for case in report["games"])

    def test_filters(self) -> None:
        self.assertEqual(self.listed(), "XYZ")
        self.assertEqual(self.listed("--name", "YANK", "--name", "zulu"), "YZ")
        self.assertEqual(self.listed("--expansion", "base,abbot"), "XZ")
        self.assertEqual(self.listed("--tag", "roads"), "XY")
        self.assertEqual(self.listed("--exclude-tag", "ruling"), "XZ")
        self.assertEqual(self.listed("--tag", "printed", "-e", "river"), "Z")

    def test_a_word_that_matches_nothing_is_pointed_out(self) -> None:
        path = self.write("a.json", game())
        errors = self.outcome("conform", path, "--exclude-tag", "rulings").errors
        self.assertIn('no case matches "rulings"', errors)


class Reports(ConformCase):
    NAME = '<b a="1">&amp;]]>\x1b[2J\n\uffff é'

    def cases(self) -> str:
        return self.write("a.jsonl", game(), game(5, name=self.NAME, rule=self.NAME), "\x01")

    def test_text_holds_no_control_characters(self) -> None:
        output = self.conform(1, "1 passed, 2 failed", self.cases(), "--verbose")
        self.assertNotRegex(output, "[\x00-\x09\x0b-\x1f]")
        self.assertIn('a.jsonl:1: "a city": passed', output)

    def grouped_cases(self) -> str:
        road = {"tile": "U", "at": [1, 0], "rotation": 90, "piece": "follower", "on": "road:E"}
        city = json.loads(game(5))["turns"][0]
        later = city | {"expect": {"scores": [0, 5]}}
        return self.write(
            "a.jsonl",
            game(turns=[road, later], name="long"),
            game(turns=[road], expect={"final": [1, 0]}, name="road"),
            game(5, name=self.NAME, rule="Two a tile."),
        )

    def test_failures_are_grouped_by_cause_with_the_shortest_first(self) -> None:
        lines = self.conform(1, "0 passed, 3 failed", self.grouped_cases()).splitlines()
        self.assertEqual(
            [line if line[0] == "=" else line[:9] for line in lines if line[:1] in ("=", "a")],
            [
                "== scoring during play: city (2 cases)",
                "a.jsonl:3",
                "a.jsonl:1",
                "== final scoring: road (1 case)",
                "a.jsonl:2",
            ],
        )

    def test_html_has_each_groups_picture_rule_and_values(self) -> None:
        for _ in range(2):
            self.conform(1, "0 passed, 3 failed", self.grouped_cases(), "--html", "out.html")
        self.assertCountEqual(self.files(), ["a.jsonl", "out.html"])
        page = self.read("out.html")
        for part in (
            "Two a tile.",
            "Expected<td>[5, 0]",
            "Actual<td>[4, 0]",
            "Actual<td>[2, 0]",
            "&#60;b a=",
        ):
            self.assertIn(part, page)
        self.assertNotIn("<b a=", page)
        sources = re.findall(r'(?:src|href)="([^"]*)"', page)
        self.assertEqual(len(sources), 2)
        for source in sources:
            picture = ElementTree.fromstring(unquote(source.removeprefix("data:image/svg+xml,")))
            self.assertIn("expected [", " ".join(picture.itertext()))
        self.assert_refused("only HTML", "conform", "a.jsonl", "--html", "b.json")

    def test_json(self) -> None:
        report = json.loads(self.outcome("conform", self.cases(), "--json", code=1).output)
        self.assertEqual([report[key] for key in ("passed", "failed", "skipped")], [1, 2, 0])
        wanted = {
            "line": 2,
            "name": self.NAME,
            "result": "failed",
            "turn": 0,
            "key": "scores",
            "expected": [5, 0],
            "actual": [4, 0],
        }
        self.assertEqual({key: report["games"][1][key] for key in wanted}, wanted)

    def test_junit(self) -> None:
        (self.folder / "latin.json").write_bytes(b'{"name": "\xe9"}')
        self.conform(1, "1 passed, 3 failed", self.cases(), "latin.json", "--junit", "out.xml")
        suite = ElementTree.parse(self.folder / "out.xml").getroot()[0]
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("4", "3"))
        self.assertEqual([len(case.findall("failure")) for case in suite], [0, 1, 1, 1])
        self.assertEqual(
            suite[1].get("name").partition(":2: ")[2], '<b a="1">&amp;]]>\\u001b[2J\\u000a\ufffd é'
        )

    def test_junit_has_a_class_for_each_folder(self) -> None:
        for path in "v1.2/a.json", "v1.2/b.json", "c.json":
            self.write(path, game(name="same"))
        self.conform(0, "3 passed, 0 failed", "./v1.2", "c.json", "--junit", "out.xml")
        suite = ElementTree.parse(self.folder / "out.xml").getroot()[0]
        self.assertEqual(
            [(case.get("classname"), case.get("name")) for case in suite],
            [
                ("conformance.v1_2", "a.json: same"),
                ("conformance.v1_2", "b.json: same"),
                ("conformance.cases", "c.json: same"),
            ],
        )

    def test_a_report_never_replaces_an_input(self) -> None:
        path = self.write("f/a.json", game())
        self.assert_refused("overwrite", "conform", "f", "--junit", path)
        self.assertEqual(self.read(path), game())

    def test_a_picture_never_replaces_an_input(self) -> None:
        kept = self.write("1-a.svg", game())
        self.assert_refused(
            "overwrite", "conform", self.write("a.json", game(5)), kept, "--draw", "."
        )
        self.assertEqual(self.read(kept), game())

    def test_a_failed_case_is_drawn(self) -> None:
        self.assertIn(
            "picture: out/1-a.svg",
            self.conform(1, "1 passed, 2 failed", self.cases(), "--draw", "out"),
        )
        self.assertEqual(os.listdir(self.folder / "out"), ["1-a.svg"])
        picture = ElementTree.parse(self.folder / "out" / "1-a.svg").getroot()
        self.assertIn("expected [5, 0]", " ".join(picture.itertext()))


if __name__ == "__main__":
    unittest.main()
