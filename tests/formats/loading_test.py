"""What the commands keep of a record that they load, and what they say about it."""

import json
import unittest

from command_case import CommandCase, record

SMALL_CITY = {"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "city:S"}


class Loading(CommandCase):
    def test_other_scores_than_the_stored_ones_are_reported(self) -> None:
        self.write("same.json", record(SMALL_CITY, expect={"final": [4, 0]}))
        self.write("other.json", record(SMALL_CITY, expect={"final": [2, 0]}))
        for command in ["replay"], ["render"], ["play", "--resume"]:
            with self.subTest(command=command):
                self.assertEqual(self.outcome(*command, "same.json").errors, "")
                self.assertIn(
                    "other.json: warning: the scores after final scoring are now [4, 0]",
                    self.outcome(*command, "other.json").errors,
                )

    def test_a_record_that_may_be_of_release_1_says_how_its_fields_are_read(self) -> None:
        segments = [
            {"feature": "city", "edges": ["N"]},
            {"feature": "field", "edges": ["E", "S", "W"]},
        ]
        tiles = {"format": "carcassonne-tiles", "version": 1, "name": "caps"}
        sets = [tiles | {"tiles": [{"id": "cap", "segments": segments}]}]
        unclear = self.write("unclear.json", record(tile_sets=sets, seed=1))
        self.assertIn('fields of "caps" border no city', self.outcome("replay", unclear).errors)
        newer = self.write("newer.json", record(tile_sets=sets, seed=1, rules={}))
        self.assertEqual(self.outcome("replay", newer).errors, "")

    def test_play_keeps_the_name_and_the_source_beside_the_seats(self) -> None:
        self.write("in.json", record(SMALL_CITY, name="the final", source="the club"))
        self.output(
            "play", "--resume", "in.json", "--players", "random,human", "--save", "out.json"
        )
        saved = json.loads(self.read("out.json"))
        self.assertEqual((saved["name"], saved["source"]), ("the final", "the club"))
        self.assertIn("Players: random, human", self.output("play", "--resume", "out.json"))

    def test_play_reads_the_seats_of_an_older_save(self) -> None:
        self.write("old.json", record(source="carcassonne play --players human,random"))
        self.assertIn("Players: human, random", self.output("play", "--resume", "old.json"))


if __name__ == "__main__":
    unittest.main()
