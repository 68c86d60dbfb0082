"""Records, tile sets and JCloisterZone's saves, as people save and type them."""

import json
import re
import unittest
from collections.abc import Callable
from typing import Any

from command_case import CommandCase
from samples import RECORD, SAVE, TILES, changed

FOLDER = "mes parties été/"

# Writes the text to a file, and gives the arguments of a command that reads it.
Reader = Callable[[str], list[str]]


def reversed_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return dict(reversed(pairs))


def saved_forms(text: str) -> dict[str, str]:
    return {
        "byte-order mark": "\ufeff" + text,
        "CRLF": text.replace("\n", "\r\n"),
        "comments": "// ours\n" + changed(text, ",", ", /* a, note */") + "// the end",
        "key order": json.dumps(json.loads(text, object_pairs_hook=reversed_keys)),
        "whole numbers with a point": re.sub(r"(: \d+)([,}])", r"\1.0\2", text),
    }


def swapped_case(text: str, *names: str) -> str:
    for name in names:
        text = changed(text, f'"{name}"', f'"{name.swapcase()}"')
    return text


class TypedFiles(CommandCase):
    def record(self, text: str) -> list[str]:
        return ["replay", self.write(FOLDER + "jeu à deux.json", text), "--json"]

    def save(self, text: str) -> list[str]:
        return ["replay", self.write(FOLDER + "jeu à deux.JCZ", text), "--json"]

    def tiles(self, text: str) -> list[str]:
        path = self.write(FOLDER + "vergers é.json", text)
        return ["play", "--tiles", path, "--players", "random,random", "--seed", "1"]

    def final(self, command: list[str]) -> list[int]:
        return json.loads(self.output(*command))["final"]

    def same(self, reader: Reader, clean: str, forms: dict[str, str]) -> None:
        expected = self.output(*reader(clean))
        for name, text in (saved_forms(clean) | forms).items():
            with self.subTest(name):
                self.assertNotEqual(text, clean)
                self.assertEqual(self.outcome(*reader(text)), (expected, ""))

    def refused(self, reader: Reader, clean: str, faults: list[tuple[str, str, str]]) -> None:
        for old, new, cause in [(clean, "", "empty"), (clean, clean[:-3], "cut off"), *faults]:
            with self.subTest(cause):
                output, errors = self.outcome(*reader(changed(clean, old, new)), code=2)
                self.assertEqual(output, "")
                self.assertIn(FOLDER, errors)
                self.assertIn(cause, errors)

    def test_forms_of_a_record(self) -> None:
        self.assertEqual(self.final(self.record(RECORD)), [4, 2])
        self.same(
            self.record,
            RECORD,
            {
                "case": swapped_case(RECORD, "E", "U", "follower", "city:S", "lavender-fields"),
                "another edge of the spot": changed(RECORD, "road:E", "road:W"),
            },
        )

    def test_forms_of_a_tile_set(self) -> None:
        self.same(
            self.tiles,
            TILES,
            {
                "case": swapped_case(TILES, "city", "pennant", "ENE", "N", "centre"),
                "half-edges for an edge": changed(TILES, '"S"', '"SSW", "SSE"'),
            },
        )

    def test_forms_of_a_save(self) -> None:
        self.assertEqual(self.final(self.save(SAVE)), [4, 2])
        self.same(
            self.save,
            SAVE,
            {
                "case": swapped_case(SAVE, "BA/C", "basic:1", "farmers", "City", "WE", "0.small.1"),
                "another edge of the spot": changed(SAVE, '"WE"', '"W"'),
            },
        )

    def test_names_in_any_alphabet(self) -> None:
        record = json.loads(changed(RECORD, '"U"', '"Verger à pommes"'))
        record["tile_sets"] = [json.loads(changed(TILES, "O1", "Verger à pommes"))]
        record["turns"][2]["rotation"] = 0
        record["name"] = "薰衣草 & Zoë"
        self.assertEqual(self.final(self.record(json.dumps(record, ensure_ascii=False))), [4, 2])

    def test_faults_of_a_record(self) -> None:
        self.refused(
            self.record,
            RECORD,
            [
                ('"expect": {"f', '"expcet": {"f', 'unknown key "expcet"; did you mean "expect"?'),
                ('"expect"', '"Expect"', 'turns[0]: unknown key "Expect"; did you mean "expect"?'),
                (
                    '"scores"',
                    '"score"',
                    'turns[0].expect: unknown key "score"; did you mean "scores"?',
                ),
                ('"rotation"', '"rotaton"', 'turns[0]: the key "rotation" is missing'),
                ('"discard": true', '"discard": true, "double_trun": false', '"double_turn"?'),
                ('"tile": "C"', '"tile": "C", "tile": "C"', 'turns[1]: the key "tile" is repeated'),
                ("[1, 0]", "[1.5, 0]", "turns[2].at[0]: expected a whole number, found 1.5"),
                ("[1, 0]", "[4294967297, 0]", "turns[2].at[0]: expected a whole number from"),
                ("180", "45", "turns[0].rotation: expected 0, 90, 180 or 270"),
                ('"players": 2', '"players": 7', "players: expected a whole number from 1 to 6"),
                ('"version": 1', '"version": 2, "new": 0', "version 2 is newer"),
                ('"U"', '"Uu"', 'turns[2]): unknown tile "Uu"; did you mean "U"?'),
                ("lavender-fields", "lavender", 'did you mean "lavender-fields"?'),
                ('"players": 2', '"players": 2, "draw_order": ["C", "C"]', "copies"),
            ],
        )

    def test_one_copy_too_many_is_an_illegal_game(self) -> None:
        discard = '{"tile": "C", "discard": true},'
        errors = self.outcome(*self.record(changed(RECORD, discard, discard * 2)), code=1).errors
        self.assertRegex(errors, r'deux\.json: entry 3 \(turns\[2\]\): .*"C"')

    def test_faults_of_a_tile_set(self) -> None:
        self.refused(
            self.tiles,
            TILES,
            [
                ('"copies"', '"copy"', 'tiles[0]: unknown key "copy"'),
                (
                    '"borders"',
                    '"border"',
                    'segments[3]: unknown key "border"; did you mean "borders"?',
                ),
                (
                    '"copies": 2',
                    '"copies": 2, "copies": 3',
                    'tiles[0]: the key "copies" is repeated',
                ),
                ('"copies": 2', '"copies": 2.5', "copies: expected a whole number, found 2.5"),
                ('"copies": 2', '"copies": -1', "copies: expected a whole number from 0 to"),
                ('"copies": 2', '"copies": 2, "replaces": "C"', 'more copies of "C"'),
                ('"copies": 2', '"replaces": "Uu"', 'did you mean "U"?'),
                ('"version": 1', '"version": 2', "version 2 is newer"),
                ('"road"', '"raod"', 'tile "O1": segments[1]: unknown feature "raod"'),
                ('"ESE", ', "", 'tile "O1": no field covers the half-edge ESE'),
            ],
        )

    def test_faults_of_a_save(self) -> None:
        self.refused(
            self.save,
            SAVE,
            [
                ('"test"', '"tests"', 'unknown key "tests"; did you mean "test"?'),
                ('"assertions"', '"asertions"', 'test: unknown key "asertions"'),
                ('"endTurn"', '"endturn"', 'gameAnnotations: unknown key "endturn"'),
                ('"endTurn": 2', '"endTurn": 2, "endTurn": 2', 'the key "endTurn" is repeated'),
                ("[1, 0]", "[1.5, 0]", "replay[3].payload.position[0]: expected a whole number"),
                ("R180", "R45", "replay[0].payload.rotation: expected R0, R90, R180 or R270"),
                ("5.9.0", "7.0.0", 'versions 5 and 6, not "7.0.0"'),
                (
                    '"tileId": "BA/RFr"',
                    '"tileId": "BA/RFrr"',
                    'unknown tile "BA/RFrr"; did you mean',
                ),
                ('"basic:1": 1', '"basic:1": 1, "comets:1": 1', '"comets:1"'),
            ],
        )

    def test_a_converted_save_is_a_case_that_can_fail(self) -> None:
        for points, code in ("2", 0), ("3", 1):
            save = self.write("game.jcz", changed(SAVE, "Blue has 2", "Blue has " + points))
            errors = self.outcome("convert", save, "-o", "game.jsonl").errors
            self.assertIn('"Blue scored road for 2 points", so it is left out', errors)
            expected = json.loads(self.read("game.jsonl"))["expect"]
            self.assertEqual(expected, {"final": [4, int(points)]})
            self.outcome("conform", "game.jsonl", code=code)

    def test_convert_loses_no_file(self) -> None:
        save, earlier = self.write("game.jcz", SAVE), self.write("game.json", "earlier")
        self.assert_refused("overwrite", "convert", save, "-o", save)
        self.assertEqual(self.read(save), SAVE)
        illegal = self.write("illegal.jcz", changed(SAVE, "R180", "R0"))
        self.assert_refused("replay[0]", "convert", illegal, "-o", earlier, code=1)
        self.assertEqual(self.read(earlier), "earlier")


if __name__ == "__main__":
    unittest.main()
