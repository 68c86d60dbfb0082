"""What an adapter may declare and leave out, and the suite's power to find wrong tiles."""

import json
import shlex
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from command_case import ROOT
from conform_case import ConformCase, game

HERE = Path(__file__).parent
BASE_TILES = ROOT / "data" / "base-tiles.json"
EXAMPLE = ROOT / "examples" / "adapter" / "adapter.py"


def python(*words: object) -> tuple[str, str]:
    return "--engine", shlex.join([sys.executable, "-B", *map(str, words)])


def renamed(*words: str) -> tuple[str, str]:
    return python(HERE / "renamed_adapter.py", *words)


def sets_that_lack_a_fact() -> Iterator[tuple[str, dict[str, Any]]]:
    """The base game's tiles, each time without one pennant or one city that a field borders."""
    text = BASE_TILES.read_text()
    for number, tile in enumerate(json.loads(text)["tiles"]):
        for index, segment in enumerate(tile["segments"]):
            for key in "icons", "borders":
                for fact in segment.get(key, []):
                    wrong = json.loads(text)
                    wrong["tiles"][number]["segments"][index][key].remove(fact)
                    yield tile["id"], wrong


class BaseCases(ConformCase):
    exported: list[str] = []

    def base_cases(self) -> str:
        """The base game's generated cases. They are exported once, since generating takes long."""
        if not self.exported:
            self.output("conform", "-e", "base", "--export", "out")
            self.exported += self.read("out/generated/base.jsonl").splitlines()
        return self.write("base.jsonl", *self.exported)


class WrongTiles(BaseCases):
    def test_a_missing_fact_fails_an_engine_that_does_not_describe_its_tiles(self) -> None:
        cases = self.base_cases()
        wrong_sets = list(sets_that_lack_a_fact())
        self.assertEqual(len(wrong_sets), 6 + 23)
        for tile, wrong in wrong_sets:
            with self.subTest(tile):
                engine = python(
                    HERE / "plain_adapter.py", self.write("wrong.json", json.dumps(wrong))
                )
                self.conform(
                    1, r"\d+ passed, [1-9] failed", cases, "--name", f"tile {tile}:", *engine
                )

    def test_a_difference_in_the_tile_data_is_the_first_result(self) -> None:
        tile, wrong = next(sets_that_lack_a_fact())
        output = self.conform(
            1,
            ".*",
            "-e",
            "base",
            "--exclude-tag",
            "long-game",
            *python(EXAMPLE, self.write("wrong.json", json.dumps(wrong))),
        )
        self.assertEqual(
            output.splitlines()[:2],
            [
                "== the tile data (1 case)",
                f'tile-data/base: "the tiles of base": tile "{tile}" (the engine\'s "{tile}"): '
                "expected city N E S W with pennant, actual city N E S W",
            ],
        )

    def test_an_adapter_for_the_four_first_requests_passes(self) -> None:
        output = self.conform(
            0,
            r"\d{3} passed, 0 failed, \d+ skipped",
            str(ROOT / "data" / "cases"),
            self.base_cases(),
            *python(HERE / "plain_adapter.py", BASE_TILES),
        )
        self.assertIn(
            "the engine does not report them: figures, markers, over, pieces, points, reason",
            output,
        )


class Levels(BaseCases):
    def test_an_engine_plays_with_its_own_ids_rotations_and_segments(self) -> None:
        self.conform(
            0,
            r"\d{3} passed, 0 failed, \d+ skipped",
            str(ROOT / "data" / "cases"),
            self.base_cases(),
            "--exclude-tag",
            "long-game",
            *renamed(),
        )
        self.output("compare", "-n", "1", *renamed())

    def test_whole_games_are_scored_and_the_rest_is_skipped(self) -> None:
        engine = renamed("whole-games")
        self.conform(0, "9 passed, 0 failed", self.base_cases(), "--tag", "long-game", *engine)
        path = self.write("a.jsonl", game(5), game(expect={"final": [5, 0]}), game(expect={}))
        output = self.conform(1, "1 passed, 1 failed, 1 skipped", path, "-v", *engine)
        self.assertIn("skipped: the engine does not report scores", output)
        self.assertIn("In 1 of the passed cases", output)

    def test_an_engine_may_need_games_that_are_played_out(self) -> None:
        self.conform(
            0,
            r"9 passed, 0 failed, \d+ skipped",
            self.base_cases(),
            *renamed("whole-games", "ends_early=false"),
        )

    def test_a_bounded_board_and_the_number_of_players(self) -> None:
        path = self.write("a.jsonl", game(), game(players=1))
        self.conform(
            0, "1 passed, 0 failed, 1 skipped", path, *renamed("reach=2", "player_counts=[2]")
        )
        self.assertIn(
            "a board that reaches beyond 1 cells",
            self.conform(1, "0 passed, 0 failed, 2 skipped", path, "-v", *renamed("reach=1")),
        )
        self.output("compare", "-n", "2", *renamed("reach=3"))


class OwnTileSets(ConformCase):
    def wells(self, points: int) -> str:
        return self.write(
            f"wells-{points}.json",
            json.dumps(
                {
                    "format": "carcassonne-tiles",
                    "version": 1,
                    "name": "wells",
                    "icons": {"well": "road"},
                    "features": [{"name": "road", "shape": "line", "points": {"well": points}}],
                    "tiles": [
                        {
                            "id": "W1",
                            "segments": [
                                {"feature": "road", "edges": ["E", "W"], "icons": ["well"]},
                                {"feature": "field", "edges": ["WNW", "N", "ENE"]},
                                {"feature": "field", "edges": ["ESE", "S", "WSW"]},
                            ],
                        }
                    ],
                }
            ),
        )

    def test_written_cases_are_played_with_the_set(self) -> None:
        turn = {"tile": "W1", "at": [1, 0], "rotation": 0, "piece": "follower", "on": "road:E"}
        path = self.write("a.json", game(turns=[turn], expect={"final": [2 + 5, 0]}))
        self.conform(0, "1 passed, 0 failed", "--tiles", self.wells(5), path)
        self.conform(1, "0 passed, 1 failed", "--tiles", self.wells(4), path)
        self.conform(1, "0 passed, 1 failed", path)

    def test_exported_cases_pin_the_set(self) -> None:
        # The tile data, a case for each of three segments, and a long game.
        self.conform(0, "5 passed, 0 failed", "--tiles", self.wells(5))
        self.output("conform", "--tiles", self.wells(5), "--export", "out")
        self.conform(0, "4 passed, 0 failed", "--tiles", self.wells(5), "out")
        self.assertIn('"tile W1: road:E"', self.conform(1, ".*", "--tiles", self.wells(4), "out"))

    def test_a_faulty_set_fails(self) -> None:
        path = self.write("bad.json", self.read(self.wells(5)).replace('"WNW", ', ""))
        self.assertIn("WNW", self.conform(1, "0 passed, 2 failed", "--tiles", path))


if __name__ == "__main__":
    unittest.main()
