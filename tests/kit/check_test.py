"""The command check."""

import unittest

from command_case import CommandCase, record, tile_set

MEADOW = {"id": "meadow", "segments": [{"feature": "field", "edges": ["N", "E", "S", "W"]}]}


class Check(CommandCase):
    def test_mixes_pass(self) -> None:
        output = self.output("check", "-n", "6", "-s", "61", "--depth", "light", "--threads", "2")
        self.assertEqual(output, "6 games passed\n")

    def test_a_tile_set_is_tried(self) -> None:
        tiles = self.write("tiles.json", tile_set(MEADOW))
        output = self.output("check", "--tiles", tiles, "--games", "2", "--depth", "sampled")
        self.assertEqual(output, "2 games passed\n")

    def test_a_faulty_tile_is_named(self) -> None:
        torn = {"id": "torn", "segments": [{"feature": "city", "edges": ["N"]}]}
        self.assert_refused(
            'tiles.json: tile "torn": no segment covers the edge E',
            "check",
            "--tiles",
            self.write("tiles.json", tile_set(torn)),
        )

    def test_an_expansion_that_clashes_is_named_and_left_out(self) -> None:
        tiles = self.write("tiles.json", tile_set(MEADOW, start="meadow"))
        with_all = ("check", "--tiles", tiles, "--depth", "sampled", "--games", "1", "--seed", "7")
        self.assertIn(
            'no game had "river": tiles.json: it has a start tile', self.output(*with_all)
        )
        self.assertNotIn("river", self.output(*with_all, "--exact"))
        self.assertNotIn("river", self.output(*with_all, "--without", "river"))

    def test_a_record_is_checked(self) -> None:
        turn = {"tile": "E", "at": [0, -1], "rotation": 180}
        game = self.write("game.json", record(turn))
        self.assertEqual(self.output("check", game), "1 game passed\n")
        self.assert_refused("overwrite", "check", game, "--save", game)
        self.assert_refused("excludes", "check", game, "--games", "3")
        self.outcome("check", self.write("bad.json", record(turn, turn)), code=1)

    def test_bad_usage(self) -> None:
        for option, value in [("--depth", "deep"), ("--games", "-1"), ("--without", "nile")]:
            self.assert_refused(value, "check", option, value)


if __name__ == "__main__":
    unittest.main()
