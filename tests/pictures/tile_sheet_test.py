"""The tiles command, the art that tile sets carry, and the requests that editors use."""

import json
import runpy
import unittest
from typing import Any
from xml.etree import ElementTree

from command_case import PROGRAM, ROOT, CommandCase, record, tile_set

SVG = "{http://www.w3.org/2000/svg}"
APPLE = [
    {"circle": [0, 1.5, 7], "fill": "#d23c2a", "stroke": "#521", "stroke_width": 0.5},
    {"path": "M0,-5 q1-4 4.5-.5 Z", "stroke": "#2f5a30"},
    {"ellipse": [1, 2, 3, 4], "fill": "#fff"},
    {"rect": [-1, -2, 3, 4], "fill": "#000"},
]


def segment(feature: str, edges: str = "", **keys: Any) -> dict[str, Any]:
    return {"feature": feature, "edges": edges.split()} | keys


def tile(name: str, *segments: Any, **keys: Any) -> dict[str, Any]:
    return {"id": name, "segments": segments} | keys


def orchards(symbol: Any = APPLE, **look: Any) -> dict[str, Any]:
    meadow = tile("O1", segment("field", "N E S W", icons=["apple"]))
    art = {"icons": {"apple": {"symbol": symbol} | look}}
    return tile_set(meadow, icons={"apple": "field"}, art=art)


def elements(svg: str, tag: str) -> list[ElementTree.Element]:
    return list(ElementTree.fromstring(svg).iter(SVG + tag))


def words(svg: str) -> str:
    return " ".join(element.text or "" for element in elements(svg, "text"))


def drawn(svg: str) -> list[str]:
    return [element.text or "" for element in elements(svg, "title")]


class TileSetCase(CommandCase):
    def replies(self, *requests: Any) -> list[Any]:
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        return [json.loads(line) for line in self.output("serve", typed=lines).splitlines()]


class Sheets(TileSetCase):
    def test_the_base_game_has_24_kinds_with_their_copies_and_spots(self) -> None:
        self.assertEqual(self.outcome("tiles", "base", "-o", "sheet.svg"), ("", ""))
        svg = self.read("sheet.svg")
        self.assertEqual(drawn(svg), list("ABCDEFGHIJKLMNOPQRSTUVWX"))
        self.assertIn("C 1 copy 1. city:N with pennant D 4 copies", words(svg))

    def test_shows_every_fault_and_warning_beside_its_tile(self) -> None:
        path = self.write(
            "mine.json",
            tile_set(
                tile("gap", segment("field", "N E S")),
                tile("doubt", segment("city", "N"), segment("field", "E S W", borders=[])),
                tile("twice", segment("city", "N"), segment("field", "N E S W")),
            ),
        )
        svg, errors = self.outcome("tiles", path, code=1)
        self.assertEqual(drawn(svg), ["doubt"])
        self.assertRegex(
            words(svg),
            "gap 1 copy no segment covers the edge W doubt .* Warning: the "
            "field at ENE touches the city at N, .* twice 1 copy .* is covered twice",
        )
        self.assertEqual(
            [line.split('"')[1] for line in errors.splitlines()], ["gap", "doubt", "twice"]
        )

    def test_warns_of_a_tile_that_is_too_crowded_for_markers(self) -> None:
        halves = ["NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"]
        sites = [f"site-{letter}" for letter in "abcdefg"]
        crowded = tile(
            "crowded",
            *({"feature": name} for name in sites),
            *(segment("road", side) for side in "NESW"),
            *(segment("field", f"{halves[at - 1]} {halves[at]}") for at in (0, 2, 4, 6)),
        )
        path = self.write(
            "mine.json",
            tile_set(
                crowded,
                tile("meadow", segment("field", "N E S W")),
                features=[{"name": name, "shape": "site"} for name in sites],
            ),
        )
        _, errors = self.outcome("tiles", path, code=0)
        self.assertRegex(
            errors, r'^warning: tile "crowded": .* markers on \S+ and \S+ will overlap\n$'
        )

    def test_shows_a_fault_of_the_whole_set(self) -> None:
        meadow = tile("one", segment("field", "N E S W"))
        svg, errors = self.outcome("tiles", self.write("m.json", tile_set(meadow, meadow)), code=1)
        self.assertEqual(drawn(svg), ["one"])
        for text in words(svg), errors:
            self.assertIn("already declared", text)

    def test_shows_tiles_that_the_usual_options_leave_out(self) -> None:
        large = tile("large", segment("field", "N E S W"), when={"size": "large"})
        sizes = [{"name": "size", "values": ["small", "large"]}]
        svg = self.output("tiles", self.write("mine.json", tile_set(large, options=sizes)))
        self.assertEqual(drawn(svg), ["large"])
        self.assertIn("if size=large", words(svg))

    def test_users_text_stays_text(self) -> None:
        name = "<script>&'\"" + "é" * 25
        svg = self.output(
            "tiles", self.write("m.json", tile_set(tile(name, segment("city", "N E S W"))))
        )
        self.assertEqual(drawn(svg), [name])

    def test_refusals(self) -> None:
        self.assert_refused('did you mean "tower"', "tiles", "towr")
        self.assert_refused("has no tiles", "tiles", "phantom")
        self.assert_refused("absent.json", "tiles", "absent.json")
        self.assert_refused("SVG", "tiles", "base", "-o", "sheet.png")
        self.assert_refused("overwrite", "tiles", self.write("mine", orchards()), "-o", "mine")

    def test_each_expansions_page_shows_its_current_sheet(self) -> None:
        sheets = runpy.run_path(str(ROOT / "tools/draw_sheets.py"))["sheets"](PROGRAM)
        self.assertCountEqual(sheets, ROOT.glob("expansions/*/tiles.svg"))
        self.assertIn(ROOT / "expansions/lavender-fields/tiles.svg", sheets)
        for path, picture in sheets.items():
            with self.subTest(path.parent.name):
                self.assertTrue(path.read_bytes() == picture, "run tools/draw_sheets.py")
                self.assertIn("](tiles.svg)", path.with_name("README.md").read_text("utf-8"))


class Art(TileSetCase):
    def test_a_record_keeps_the_art_and_is_drawn_with_it(self) -> None:
        _, _, saved = self.replies(
            {"op": "new", "players": 2, "tile_sets": [orchards()]},
            {"op": "entry", "entry": {"tile": "O1", "at": [0, 1], "rotation": 0}},
            {"op": "save"},
        )
        self.assertEqual(saved["record"]["tile_sets"][0]["art"], orchards()["art"])
        svg = self.output("render", self.write("game.json", saved["record"]))
        self.assertIn(
            {
                "cx": "0",
                "cy": "1.5",
                "r": "7",
                "fill": "#d23c2a",
                "stroke": "#521",
                "stroke-width": "0.5",
            },
            [each.attrib for each in elements(svg, "circle")],
        )
        self.assertIn(APPLE[1]["path"], [each.get("d") for each in elements(svg, "path")])

    def test_two_sets_with_one_icon_name_each_keep_their_art(self) -> None:
        other = orchards([{"circle": [0, 0, 5], "fill": "#123456"}]) | {"name": "other"}
        other["tiles"][0]["id"] = "O2"
        _, first, second = self.replies(
            {"op": "new", "players": 2, "tile_sets": [orchards(), other]},
            {"op": "svg", "tile": "O1"},
            {"op": "svg", "tile": "O2"},
        )
        for reply, own, foreign in (first, "#d23c2a", "#123456"), (second, "#123456", "#d23c2a"):
            self.assertIn(own, reply["svg"])
            self.assertNotIn(foreign, reply["svg"])

    def test_takes_nothing_but_shapes_numbers_and_colours(self) -> None:
        red = {"fill": "#f00"}
        for message, bad in [
            ("expected an object", orchards(["<circle r='8'/>"])),
            ("a colour", orchards([{"circle": [0, 0, 1], "fill": "url(#a)"}])),
            ("a colour", orchards(colour="#f' a='")),
            ("unknown key", orchards([{"circle": [0, 0, 1], "onload": "x"} | red])),
            ("exactly one", orchards([red])),
            ("to be seen", orchards([{"circle": [0, 0, 1]}])),
            ("[x, y, radius]", orchards([{"circle": [0, 0]} | red])),
            ("from 0 to 100", orchards([{"circle": [0, 0, -1]} | red])),
            ("from -100 to 100", orchards([{"rect": [1e300, 0, 1, 1]} | red])),
            ("from -100 to 100", orchards([{"rect": ["0", 0, 1, 1]} | red])),
            ("path command", orchards([{"path": "M0,0'/><g"} | red])),
            ("path command", orchards([{"path": "M0,0L1e99,0"} | red])),
            ("L takes 2 numbers", orchards([{"path": "M0,0L1"} | red])),
            ("path data", orchards([{"path": ""} | red])),
            ("2000 characters", orchards([{"path": "M0,0" * 501} | red])),
            ("more than 64 shapes", orchards(APPLE * 17)),
            ("only what it declares", orchards() | {"art": {"features": {"city": {}}}}),
        ]:
            with self.subTest(message):
                game = self.write("game.json", record(tile_sets=[bad]))
                self.assert_refused(message, "render", game)


class Requests(TileSetCase):
    def test_reports_on_a_set_and_draws_the_tiles_asked_for(self) -> None:
        inn = tile("inn", segment("road", "N", icons=["inn"]), segment("field", "NNE E S W NNW"))
        cap = tile("cap", segment("city", "N"), segment("field", "E S W"))
        needing, borrowing, beyond = self.replies(
            {"op": "tile_set", "tile_set": tile_set(inn, cap), "draw": [1], "sheet": True},
            {"op": "tile_set", "text": json.dumps(tile_set(inn, borrows=["inn"]))},
            {"op": "tile_set", "name": "base", "draw": [24]},
        )
        self.assertEqual((needing["needs"], borrowing["needs"]), (["inns-and-cathedrals"], []))
        self.assertNotIn("fault", needing)
        self.assertEqual(["svg" in each for each in needing["tiles"]], [False, True])
        self.assertEqual(
            [(each["spot"], each["borders"]) for each in needing["tiles"][1]["segments"]],
            [("city:N", [1]), ("field:ENE", [0])],
        )
        self.assertEqual(drawn(needing["svg"]), ["inn", "cap"])
        self.assertIn("from 0 to 23", beyond["error"])

    def test_proposes_the_fields_that_the_base_tiles_have(self) -> None:
        def fields(written: Any) -> list[list[str]]:
            return sorted(
                sorted(each["edges"]) for each in written["segments"] if each["feature"] == "field"
            )

        base = json.loads((ROOT / "data/base-tiles.json").read_text("utf-8"))
        bare = [
            each | {"segments": [part for part in each["segments"] if part["feature"] != "field"]}
            for each in base["tiles"]
        ]
        replies = self.replies(
            *({"op": "fields", "tile_set": tile_set(each), "tile": 0} for each in bare)
        )
        self.assertEqual(
            [fields(reply["tile_set"]["tiles"][0]) for reply in replies],
            [fields(each) for each in base["tiles"]],
        )

    def test_a_fields_icons_outlast_new_fields(self) -> None:
        parted = orchards()
        parted["tiles"] = [
            tile("O1", segment("road", "N S"), segment("field", "E", icons=["apple"]))
        ]
        [reply] = self.replies({"op": "fields", "tile_set": parted, "tile": 0})
        self.assertEqual(
            reply["tile_set"]["tiles"][0]["segments"][1:],
            [
                segment("field", "NNW SSW WSW WNW"),
                segment("field", "NNE ENE ESE SSE", icons=["apple"]),
            ],
        )


if __name__ == "__main__":
    unittest.main()
