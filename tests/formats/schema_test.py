"""The schemas accept what the engine reads and writes, and refuse faults of form."""

import json
import unittest
from typing import Any

from command_case import EVERY_EXPANSION, PROGRAM, ROOT, CommandCase
from jsonschema import Draft7Validator
from samples import HERE, HOSTED, RECORD, TILES, changed, load


def validator_of(name: str) -> Any:
    """Loads one file alone, as a user would."""
    schema = load(ROOT / "data" / name)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


RECORDS = validator_of("record.schema.json")
TILE_SETS = validator_of("tile-set.schema.json")


class Schemas(CommandCase):
    def accept(self, validator: Any, *patterns: str) -> None:
        for pattern in patterns:
            paths = sorted(ROOT.glob(pattern))
            self.assertTrue(paths, pattern)
            for path in paths:
                with self.subTest(path=path):
                    validator.validate(load(path))

    def refuse(self, validator: Any, text: str, changes: list[tuple[str, str]]) -> None:
        validator.validate(json.loads(text))
        for old, new in changes:
            with self.subTest(old=old, new=new):
                self.assertFalse(validator.is_valid(json.loads(changed(text, old, new))))

    def test_no_schema_refers_to_another_file(self) -> None:
        for validator in RECORDS, TILE_SETS:
            self.assertNotRegex(json.dumps(validator.schema), r'"\$ref": "[^#]')

    def test_the_record_schema_has_a_true_copy_of_the_tile_set_schema(self) -> None:
        copy = json.dumps(RECORDS.schema["definitions"]["tile_set"])
        copied = json.loads(copy.replace("#/definitions/tile_set/", "#/"))
        original = dict(TILE_SETS.schema)
        del copied["$comment"], original["$schema"], original["$id"]
        self.assertEqual(copied, original)

    def test_bundled_tile_sets(self) -> None:
        self.accept(
            TILE_SETS,
            "data/base-tiles.json",
            "expansions/*/tiles.json",
            "tests/formats/version-1/tile-set.json",
        )

    def test_bundled_records(self) -> None:
        self.accept(
            RECORDS,
            "data/cases/*.json",
            "expansions/*/cases/*.json",
            "tests/formats/version-1/six-modules.json",
            "tests/formats/version-1/own-tiles.json",
        )

    def test_written_records(self) -> None:
        RECORDS.validate(json.loads(self.output("convert", str(HERE / "small.jcz"))))
        self.output(
            "simulate",
            "-n",
            "1",
            "-e",
            EVERY_EXPANSION,
            "--record",
            "game.jsonl",
            "--seed",
            str(2**60),
        )
        RECORDS.validate(json.loads(self.read("game.jsonl")))

    def test_hosted_records(self) -> None:
        faults = [
            ('"kind": "end_game"', '"kind": "nap"'),
            ('"kind": "end_game"', '"kind": "end_game", "player": 0'),
            ('"player": 1, "after": 1', '"after": 1'),
            ('"after": 2', '"after": 0'),
            ('"secret": "00', '"secret": "0g'),
            ('"secret": "00', '"secret": "'),
            ('"secret"', '"seed": 1, "secret"'),
            ('{"room": [7, null]}', "[7]"),
        ]
        self.refuse(RECORDS, HOSTED, faults)
        for old, new in faults:
            self.assert_refused(
                "game.json", "replay", self.write("game.json", changed(HOSTED, old, new))
            )

    def test_every_command_takes_a_hosted_record(self) -> None:
        game = self.write("game.json", HOSTED)
        result = self.json_output("replay", game)
        self.assertEqual(
            (result["final"], result["winners"], result["over"]), ([2, 4, 0], [0], True)
        )
        self.assertEqual([turn["entry"] for turn in result["turns"]], json.loads(HOSTED)["turns"])
        self.assertIn("1 passed", self.output("conform", game))
        self.assertIn("1 passed", self.output("conform", "--engine", f"'{PROGRAM}' serve", game))
        self.assertIn("<svg", self.output("render", game))
        # Only two turns were played to their end by a player.
        self.assertEqual(self.json_output("analyse", game, "--limit", "5")["reviewed"], 2)

    def test_bad_records(self) -> None:
        discard = '{"tile": "C", "discard": true}'
        self.refuse(
            RECORDS,
            RECORD,
            [
                ("carcassonne-game", "chess"),
                ('"version": 1', '"version": 2'),
                ('"players": 2', '"players": 7'),
                ('"players": 2', '"players": 2, "seed": -1'),
                ('"players": 2', '"players": 2, "tile_sets": [{"name": "x"}]'),
                ('"players": 2', '"players": 2, "seed": "seven"'),
                ('"players": 2', '"players": 2, "rules": {"river": 0}'),
                ('"expansions"', '"expansion"'),
                ("180", "45"),
                ("[0, -1]", "[0, -1.5]"),
                ("[0, -1]", "[0]"),
                ('"rotation"', '"rotaton"'),
                ('"on"', '"onto"'),
                ('"expect": {"player"', '"expct": {"player"'),
                ('"scores"', '"score"'),
                ('"final"', '"finals"'),
                (discard, '{"tile": "C"}'),
                (discard, '{"tile": "C", "discard": true, "at": [0, 1], "rotation": 0}'),
                (discard, '{"undo": 0}'),
                (discard, '{"undo": 1, "tile": "C"}'),
                (discard, '{"reload": true, "expect": {"illegal": true}}'),
            ],
        )

    def test_bad_tile_sets(self) -> None:
        self.refuse(
            TILE_SETS,
            TILES,
            [
                ('"version": 1', '"version": 2'),
                ('"name": "orchards",', ""),
                ('"O1"', '"O:1"'),
                ('"copies": 2', '"copies": -1'),
                ('"copies": 2', '"copies": 1.5'),
                ('"centre"', '"round"'),
                ('"apple": 2', '"apple": 2000'),
                ('"borders"', '"border"'),
                ('"ENE"', '"NE"'),
            ],
        )

    def test_art(self) -> None:
        shapes = (
            '[{"circle": [0, -1, 7.5], "fill": "#d23c2a"}, {"path": "M0,0L1,1", "stroke": "#521"}]'
        )
        art = f'"art": {{"icons": {{"apple": {{"symbol": {shapes}}}}}}}, "version"'
        self.refuse(
            TILE_SETS,
            TILES.replace('"version"', art),
            [
                (shapes, '["<circle/>"]'),
                ("#d23c2a", "url(#a)"),
                ("7.5", "-7.5"),
                (", 7.5", ""),
                ("L1,1", "<g>"),
                (', "stroke": "#521"', ""),
            ],
        )


if __name__ == "__main__":
    unittest.main()
