"""Input at and past the limits, under a cap on memory and processor time."""

import json
import os
import resource
import unittest
from collections.abc import Callable
from typing import Any

from command_case import CommandCase, record, tile_set

MIB = 1 << 20
# A sanitizer reserves terabytes of addresses, and is slow.
SANITIZED = "-fsanitize" in os.environ.get("CXX_FLAGS", "")


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (300, 300) if SANITIZED else (30, 30))
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (768 * MIB, 768 * MIB))


STRAIGHT_ROAD = [
    {"feature": "road", "edges": ["E", "W"]},
    {"feature": "field", "edges": ["WNW", "N", "ENE"]},
    {"feature": "field", "edges": ["ESE", "S", "WSW"]},
]
MEADOW = {"feature": "field", "edges": ["N", "E", "S", "W"]}


def names(count: int) -> list[str]:
    return [f"n{number}" for number in range(count)]


def nested(depth: int) -> Any:
    return {"a": nested(depth - 1)} if depth else 0


def new(**keys: Any) -> dict[str, Any]:
    return {"op": "new", "players": 2} | keys


def with_set(*segments: Any, **keys: Any) -> dict[str, Any]:
    return new(tile_sets=[tile_set({"id": "X", "segments": [MEADOW, *segments]}, **keys)])


def features(count: int, shape: str) -> list[dict[str, str]]:
    return [{"name": name, "shape": shape} for name in names(count)]


def paying(count: int) -> dict[str, Any]:
    icons = names(count - 1)
    well = {"name": "well", "shape": "centre", "points": dict.fromkeys(["tile", *icons], 1)}
    return with_set(icons=dict.fromkeys(icons, "well"), features=[well])


def sites(count: int, shape: str) -> dict[str, Any]:
    return with_set(*({"feature": name} for name in names(count)), features=features(count, shape))


def catalog(language: str, texts: int) -> dict[str, Any]:
    keys = dict.fromkeys(names(texts), "x")
    return {"op": "add_texts", "catalog": {"language": language, "texts": keys}}


# Each limit of docs/limits.md on input, with a request that has that many. The base game has four
# kinds of feature, three of which reach an edge, and one icon.
REQUESTS: dict[str, tuple[int, Callable[[int], Any]]] = {
    "players": (6, lambda n: new(players=n)),
    "pieces": (250, lambda n: new(options={"pieces.follower": n})),
    "tiles": (
        4000,
        lambda n: new(tile_sets=[tile_set({"id": "X", "copies": n - 72, "segments": [MEADOW]})]),
    ),
    "segments": (16, lambda n: sites(n - 1, "site")),
    "centres": (4, lambda n: sites(n, "centre")),
    "icons on a segment": (
        16,
        lambda n: with_set({"feature": "monastery", "icons": ["a"] * n}, icons={"a": "any"}),
    ),
    "tile sets": (64, lambda n: new(tile_sets=[tile_set(name=name) for name in names(n)])),
    "kinds of feature": (32, lambda n: with_set(features=features(n - 4, "site"))),
    "kinds of edge": (8, lambda n: with_set(features=features(n - 3, "area"))),
    "icons": (127, lambda n: with_set(icons=dict.fromkeys(names(n - 1), "any"))),
    "things that earn points": (16, paying),
    "bytes of a name": (64, lambda n: with_set(icons={"x" * n: "any"})),
    "bytes of metadata": (65536, lambda n: new(metadata={"a": "x" * (n - len('{"a":""}'))})),
    "nesting of metadata": (16, lambda n: new(metadata=nested(n))),
    "bytes": (16 * MIB, lambda n: '{"op":"hello"}'.ljust(n)),
    "values": (1_000_000, lambda n: {"op": "hello", "id": [0] * (n - 3)}),
    "nesting": (32, lambda n: {"op": "hello", "id": nested(n - 1)}),
    "keys": (256, lambda n: {"op": "hello", "id": dict.fromkeys(names(n), 0)}),
    "texts": (20_000, lambda n: catalog("xx", n)),
}


class Limits(CommandCase):
    def start(self, *arguments: str, **streams: Any) -> Any:
        return super().start(*arguments, preexec_fn=cap, **streams)

    def replies(self, requests: list[Any], *arguments: str) -> list[Any]:
        lines = [line if isinstance(line, str) else json.dumps(line) for line in requests]
        output = self.output("serve", *arguments, typed="\n".join(lines))
        return [json.loads(reply) for reply in output.splitlines()]

    def test_each_limit_at_its_value_and_one_past_it(self) -> None:
        for what, (most, request) in REQUESTS.items():
            with self.subTest(what):
                at, past = self.replies([request(most), request(most + 1)])
                self.assertTrue(at["ok"], at.get("error"))
                self.assertIn(str(16 if what == "bytes" else most), past.get("error", "accepted"))

    def test_the_most_catalogs(self) -> None:
        replies = self.replies([catalog("xx", 1)] * 1001)
        self.assertEqual([reply["ok"] for reply in replies], [True] * 1000 + [False])

    def test_a_file_too_large_or_endless(self) -> None:
        large = self.write("large.json", " " * (16 * MIB + 1))
        for path in large, "/dev/zero":
            self.assert_refused("16 MiB", "replay", path)
            self.assert_refused("16 MiB", "simulate", "--games", "1", "--tiles", path)

    def test_a_line_too_long_fails_that_game_only(self) -> None:
        good = json.dumps(record(expect={"final": [0, 0]}))
        self.write("games.jsonl", "\n".join([good, "x" * (17 * MIB), good]))
        output, _ = self.outcome("conform", "games.jsonl", code=1)
        self.assertIn("16 MiB", output)
        self.assertTrue(output.endswith("2 passed, 1 failed\n"))

    def test_a_request_too_long_leaves_the_server_running(self) -> None:
        replies = self.output("serve", typed="x" * (17 * MIB) + '\n{"op":"hello"}\n').splitlines()
        self.assertEqual([json.loads(reply)["ok"] for reply in replies], [False, True])

    def test_json_too_deep_or_too_wide(self) -> None:
        self.assert_refused("32 deep", "replay", self.write("deep.json", "[" * MIB))
        self.assert_refused(
            "1000000 values", "replay", self.write("many.json", "[" + "{}," * 5 * MIB)
        )
        wide = {str(number): 0 for number in range(100_000)}
        self.assert_refused("256 keys", "replay", self.write("wide.json", wide))

    def test_too_many_players_tiles_or_segments(self) -> None:
        self.assert_refused("1 to 6", "replay", self.write("a.json", record(players=7)))
        copies = record(options={"tile_copies": 4000})
        self.assert_refused("4000", "replay", self.write("b.json", copies))
        crowded = tile_set({"id": "X1", "segments": [{"feature": "field"}] * 17})
        self.assert_refused(
            "16 segments", "replay", self.write("c.json", record(tile_sets=[crowded]))
        )
        kinds = tile_set(*({"id": f"R{n}", "segments": STRAIGHT_ROAD} for n in range(5000)))
        self.assert_refused("4000", "replay", self.write("d.json", record(tile_sets=[kinds])))

    def test_too_many_entries_or_reloads(self) -> None:
        there_and_back = [{"tile": "U", "at": [1, 0], "rotation": 90}, {"undo": 1}]
        for turns, most, message in (
            (there_and_back, 20_000, "40000 entries"),
            ([{"reload": True}], 250, "250 reloads"),
        ):
            self.output("conform", self.write("most.json", record(turns=turns * most)))
            self.assert_refused(
                message, "replay", self.write("more.json", record(turns=turns * (most + 1)))
            )

    def test_the_most_tiles_in_one_line(self) -> None:
        tiles = tile_set(
            {"id": "R", "copies": 4000, "segments": STRAIGHT_ROAD}, name="base", start="R"
        )
        turns = [{"tile": "R", "at": [-x, 0], "rotation": 0} for x in range(1, 4000)]
        turns[0] |= {"piece": "follower", "on": "road:E"}
        self.write("line.json", record(tile_sets=[tiles], turns=turns, expect={"final": [4000, 0]}))
        self.assertTrue(self.output("conform", "line.json").endswith("1 passed, 0 failed\n"))
        self.assertEqual(self.json_output("replay", "line.json")["final"], [4000, 0])
        self.output("render", "line.json", "-o", "line.svg")
        self.assertLess(len(self.read("line.svg")), MIB)

    def test_a_sparse_board_is_drawn_without_its_empty_parts(self) -> None:
        meadow = [{"feature": "field", "edges": ["N", "E", "S", "W"]}]
        tiles = tile_set({"id": "F", "copies": 4000, "segments": meadow}, name="base", start="F")
        arms = [
            {"tile": "F", "at": at, "rotation": 0}
            for n in range(1, 2000)
            for at in ([-n, 0], [0, n])
        ]
        self.write("corner.json", record(*arms, tile_sets=[tiles]))
        self.assertLess(len(self.output("replay", "corner.json", "--board")), 8 * MIB)
        self.assertLess(len(self.output("play", "--resume", "corner.json")), 8 * MIB)


if __name__ == "__main__":
    unittest.main()
