"""The commands analyse and fit."""

import json
import unittest

from command_case import CommandCase, record

# It completes the start tile's city, and leaves the 4 points unclaimed.
WASTED_CITY = {"tile": "E", "at": [0, -1], "rotation": 180}
QUICK = ("--limit", "20")


class AnalyseTest(CommandCase):
    def test_lists_the_best_plays_of_a_turn(self) -> None:
        game = self.write("game.json", record(WASTED_CITY))
        arguments = ("analyse", game, "--turn", "1", "--top", "3", *QUICK)
        result = self.json_output(*arguments)
        self.assertEqual((result["turn"], result["player"], result["tile"]), (1, 0, "E"))
        margins = [play["margin"] for play in result["plays"]]
        self.assertEqual(len(margins), 3)
        self.assertEqual(margins, sorted(margins, reverse=True))
        placement, action = result["plays"][0]["moves"]
        self.assertEqual((placement["at"], action["on"]), ([0, -1], "city:S"))
        self.assertIn("Put follower on city:S", self.output(*arguments).splitlines()[3])

    def test_uses_the_names_of_the_players(self) -> None:
        game = self.write("game.json", record(WASTED_CITY, names=["North", "South"]))
        self.assertIn("Turn 1, North", self.output("analyse", game, "--turn", "1", *QUICK))
        self.assertIn("South lost", self.output("analyse", game, *QUICK))

    def test_a_saved_game_gets_the_best_plays_for_its_next_tile(self) -> None:
        saved = self.write("game.json", record(WASTED_CITY, seed=5))
        result = self.json_output("analyse", saved, *QUICK)
        self.assertEqual((result["turn"], result["player"], len(result["plays"])), (2, 1, 5))
        self.assertEqual(self.json_output("analyse", saved, "--limit", "20:2"), result)
        self.assertEqual(self.json_output("analyse", saved, "--review", *QUICK)["reviewed"], 1)

    def test_a_game_with_nobody_to_move_is_reviewed(self) -> None:
        arguments = ("analyse", self.write("game.json", record(WASTED_CITY)), *QUICK)
        result = self.json_output(*arguments)
        self.assertEqual(result["losses"], [4, 0])
        (mistake,) = result["mistakes"]
        self.assertEqual((mistake["turn"], mistake["loss"]), (1, 4))
        self.assertEqual(mistake["played"]["moves"][1]["move"], {"kind": "pass"})
        self.assertEqual(mistake["best"]["moves"][1]["on"], "city:S")
        self.assertTrue(0 < mistake["error"] < 4)
        margin = mistake["played"]["margin"]
        self.assertEqual(result["leads"], [{"turn": 1, "leads": [margin, -margin]}])
        self.assertIn("tile E: lost 4.0 ± ", self.output(*arguments))

    def test_a_loss_within_the_noise_is_no_mistake(self) -> None:
        arguments = ("analyse", self.write("game.json", record(WASTED_CITY)), "--limit", "1")
        result = self.json_output(*arguments)
        self.assertEqual((result["losses"], result["mistakes"]), ([4, 0], []))
        self.assertIn("No play lost more than the search's noise", self.output(*arguments))

    def test_a_budget_ends_a_review_that_would_take_days(self) -> None:
        game = self.write("game.json", record(WASTED_CITY))
        result = self.json_output("analyse", game, "--limit", "2000000000", "--budget", "50ms")
        self.assertEqual(result["reviewed"], 1)

    def test_fit_writes_weights(self) -> None:
        self.output("fit", "-e", "lavender-fields", "--games", "1", "-o", "weights.json")
        fitted = json.loads(self.read("weights.json"))
        self.assertEqual((fitted["format"], fitted["games"]), ("carcassonne-weights", 1))
        self.assertIn("piece:follower", fitted["weights"])
        self.assert_refused("this game has none", "fit", "-o", "weights.json")
        self.assertEqual(json.loads(self.read("weights.json")), fitted)

    def test_the_best_play_is_no_mistake(self) -> None:
        game = self.write("game.json", record(WASTED_CITY | {"piece": "follower", "on": "city:S"}))
        self.assertEqual(self.json_output("analyse", game, *QUICK)["mistakes"], [])

    def test_refusals(self) -> None:
        game = self.write("game.json", record(WASTED_CITY, {"tile": "C", "discard": True}))
        self.assert_refused("has reached turn 2, not 3", "analyse", game, "--turn", "3")
        self.assert_refused("no tile to place in turn 2", "analyse", game, "--turn", "2")
        self.assert_refused("--limit: expected playouts", "analyse", game, "--limit", "soon")
        self.assert_refused("--budget: expected a time", "analyse", game, "--budget", "500")
        self.assert_refused("missing.json", "analyse", "missing.json")
        illegal = self.write("game.json", record(WASTED_CITY | {"rotation": 0}))
        self.assert_refused("game.json: entry 1", "analyse", illegal, code=1)


if __name__ == "__main__":
    unittest.main()
