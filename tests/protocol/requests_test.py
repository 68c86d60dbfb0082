"""The requests for front-ends."""

import json
import unittest
from pathlib import Path
from typing import Any

from server import ServerCase

KNIGHT = {"tile": "F", "at": [0, -1], "rotation": 90, "piece": "follower", "on": "city:S"}
ON_THE_CITY = {"at": [0, -1], "on": "city:N", "segment": 0, "player": 0, "piece": "follower"}


def place(x: int, y: int, rotation: int) -> dict[str, Any]:
    return {"kind": "place", "at": [x, y], "rotation": rotation}


class OpenCity(ServerCase):
    """Player 1 holds a tile that can close player 0's city."""

    def setUp(self) -> None:
        super().setUp()
        self.ask("new", players=2, draw_order=["E", "U"])
        self.ask("entry", entry=KNIGHT)

    def test_view(self) -> None:
        view = self.ask("view")
        self.assertEqual((view["phase"], view["decider"], view["tile"]), ("place", 1, "E"))
        self.assertEqual(view["board"][1], {"tile": "F", "at": [0, -1], "rotation": 90})
        self.assertEqual(view["pieces"], [ON_THE_CITY])
        self.assertEqual(view["supply"], {"follower": [6, 7]})
        self.assertEqual((view["drawn"], view["remaining"], view["bag"]["E"]), (2, 69, 4))

    def test_refusals_have_details(self) -> None:
        details = self.ask("check", move=place(0, -2, 0))["details"]
        self.assertEqual(details, {"code": "edge_mismatch", "side": "S"})
        self.ask("apply", move=place(0, -2, 180))
        reply = self.ask("apply", move={"kind": "put", "piece": "follower", "on": "city:S"})
        self.assertEqual(reply["details"], {"code": "feature_occupied", "piece": ON_THE_CITY})

    def test_a_piece_before_its_tile_is_refused_for_the_phase(self) -> None:
        monk = {"kind": "put", "piece": "follower", "on": "monastery"}
        for op in "check", "preview", "apply":
            self.assertEqual(self.ask(op, move=monk)["details"], {"code": "wrong_phase"})
        self.ask("apply", move=place(0, -2, 180))
        self.assertIn("no spot", self.error("apply", move=monk))

    def test_a_preview_is_what_happens_short_of_the_next_draw(self) -> None:
        preview = self.ask("preview", move=place(0, -2, 180))
        self.assertEqual(preview["gains"], [8, 0])
        city = {"feature": "city", "tiles": [[0, 0], [0, -1], [0, -2]]}
        self.assertEqual(preview["completed"], [city])
        events = self.ask("apply", move=place(0, -2, 180))["events"]
        events += self.ask("apply", move={"kind": "pass"})["events"]
        self.assertEqual([event["kind"] for event in events[-2:]], ["turn_started", "tile_drawn"])
        self.assertEqual(preview["events"], events[:-2])
        self.assertEqual(self.ask("view")["points"]["city"], [8, 0])

    def test_a_preview_says_what_is_certain(self) -> None:
        preview = self.ask("preview", move=place(0, -2, 180))
        self.assertEqual(preview["certain_gains"], [8, 0])
        told = [(each["kind"], each["immediate"], each["certain"]) for each in preview["effects"]]
        kinds = ["feature_completed", "scored", "piece_returned"]
        self.assertEqual(told, [(kind, False, True) for kind in kinds])
        self.assertEqual(preview["effects"][-1]["cause"], "scored")

    def test_spots_before_and_after_the_placement(self) -> None:
        tried = self.ask("spots", move=place(0, -2, 180))
        city, field = tried["spots"]
        self.assertEqual((city["on"], city["pieces"]), ("city:S", []))
        self.assertEqual(city["details"], {"code": "feature_occupied", "piece": ON_THE_CITY})
        self.assertEqual((field["pieces"], tried["reason"]), (["follower"], None))
        self.assertFalse(self.ask("spots", move=place(0, -2, 0))["accepted"])
        self.assertIn("placement", self.error("spots", move={"kind": "pass"}))
        self.ask("apply", move=place(0, -2, 180))
        self.assertEqual(self.ask("spots"), tried)

    def test_fit(self) -> None:
        fit = self.ask("fit", at=[0, -2])
        self.assertEqual(
            [each["accepted"] for each in fit["rotations"]], [False, False, True, False]
        )
        self.assertIn("city", fit["reason"])
        self.assertIn({"tile": "E", "copies": 4, "rotations": [180]}, fit["tiles"])
        self.assertEqual(self.ask("fit", at=[9, 9])["tiles"], [])
        self.ask("apply", move=place(0, -2, 180))
        self.assertEqual(self.ask("fit", at=[1, 0])["rotations"], [])

    def test_score_sheet(self) -> None:
        self.assertEqual(self.ask("score_sheet")["rows"], [])
        sheet = self.ask("score_sheet", projected=True)
        (row,) = sheet["rows"]
        self.assertEqual((row["source"], row["points"], sheet["totals"]), ("city", [3, 0], [3, 0]))
        (line,) = row["lines"]
        (spot,) = line["spots"]
        (city,) = self.ask("features", at=spot["at"], on=spot["on"])["features"]
        self.assertEqual((line["final"], city["pieces"]), (True, [ON_THE_CITY]))

    def test_the_view_explains_a_volcano_and_the_dragons_walk(self) -> None:
        self.ask("new", players=2, expansions=["princess-and-dragon"], draw_order=["PD01", "PD11"])
        self.ask("apply", move=place(0, 1, 0))
        self.assertIn("dragon's tile", self.ask("view")["reason"])
        for move in {"kind": "pass"}, place(0, -1, 180), {"kind": "pass"}:
            self.ask("apply", move=move)
        walk = self.ask("view")["progress"]
        self.assertEqual((walk["text"], walk["cells"]), ("Step 1 of 6", [[0, 1]]))

    def test_features(self) -> None:
        (city,) = self.ask("features", at=[0, 0], on="city:N")["features"]
        self.assertEqual(city["open_ends"], [{"at": [0, -2], "from": [0, -1]}])
        self.assertEqual((city["icons"], city["owners"], city["value"]), (["pennant"], [0], 3))
        self.assertEqual(city["itemised"], "city: 2 tiles x 1, 1 pennant x 1")
        self.assertEqual(len(self.ask("features", at=[0, 0])["features"]), 4)
        self.assertEqual(len(self.ask("features")["features"]), 6)
        self.assertEqual(self.ask("features", occupied=True)["features"], [city])
        self.assertEqual(self.ask("features", at=[9, 9])["features"], [])

    def test_projection(self) -> None:
        projection = self.ask("projection")
        self.assertEqual((projection["final"], projection["winners"]), ([3, 0], [0]))
        terms = [
            {"what": "tile", "count": 2, "each": 1},
            {"what": "pennant", "count": 1, "each": 1},
        ]
        self.assertEqual([item["terms"] for item in projection["items"]], [terms])

    def test_holes(self) -> None:
        tiles = self.ask("ruleset")["tiles"]
        bag = self.ask("view")["bag"]
        with_city = sum(bag.get(tile["id"], 0) for tile in tiles if "city" in tile["edges"])
        edges = [None, None, "city", None]
        hole = {"at": [0, -2], "edges": edges, "fitting": with_city, "dead": False}
        self.assertIn(hole, self.ask("holes")["holes"])

    def test_analysis_offers_moves_that_can_be_played(self) -> None:
        plays = self.ask("analyse", count=3, limits="60", seed=1)["plays"]
        self.assertEqual(plays, self.ask("analyse", count=3, limits="60", seed=1)["plays"])
        self.assertEqual(len(plays), 3)
        for offer in plays[0]["moves"]:
            self.assertTrue(self.ask("apply", move=offer["move"])["accepted"])
        review = self.ask("review", limits="20", seed=1)["plays"]
        played = {play["player"]: play["played"]["moves"] for play in review}
        self.assertEqual(played[1], plays[0]["moves"])

    def test_the_parts_of_a_review_make_up_the_whole(self) -> None:
        self.ask("new", players=2, seed=3)
        for _ in range(6):
            self.ask("bot", name="random", seed=1, apply=True)
        whole = self.ask("review", limits="20", seed=1)
        parts = [
            self.ask("review_part", first=first, count=2, limits="20", seed=1)
            for first in (0, 2, 9)
        ]
        self.assertEqual(
            [(len(part["plays"]), part["next"], part["total"]) for part in parts],
            [(2, 2, 3), (1, 3, 3), (0, 3, 3)],
        )
        plays = parts[0]["plays"] + parts[1]["plays"]
        self.assertEqual(
            [(play["first_move"], play["steps_back"]) for play in plays], [(1, 6), (4, 4), (7, 2)]
        )
        self.assertEqual(sorted(plays, key=lambda play: -play["loss"]), whole["plays"])
        self.assertEqual(
            [{"drawn": play["drawn"], "leads": play["leads"]} for play in plays], whole["leads"]
        )
        self.assertEqual(len(self.ask("review", budget="600s", limits="20")["leads"]), 3)
        self.assertTrue(self.ask("review", budget="30ms")["leads"])
        self.assertIn("budget: expected a time", self.error("review", budget="soon"))

    def test_bots_by_name(self) -> None:
        for name in "random", "easy", "medium", "hard", "greedy", "mcts:20":
            offer = self.ask("bot", name=name)
            self.assertIn(offer, self.ask("moves")["moves"])


class WholeGames(ServerCase):
    def test_every_offer_is_accepted_and_can_be_shown(self) -> None:
        expansions = [
            "princess-and-dragon",
            "traders-and-builders",
            "bridges-castles-and-bazaars",
            "tower",
        ]
        self.ask("new", players=3, expansions=expansions)
        tiles = {tile["id"]: tile for tile in self.ask("ruleset")["tiles"]}
        kinds = set()
        while (view := self.ask("view"))["phase"] != "over":
            board = {tuple(tile["at"]): tile for tile in view["board"]}
            # One offer for each kind of move or choice.
            offers = self.ask("moves")["moves"]
            sample = {offer["move"].get("choice", offer["move"]["kind"]): offer for offer in offers}
            kinds |= sample.keys()
            for offer in sample.values():
                self.assertTrue(self.ask("check", move=offer["move"])["accepted"], offer)
                for rotation in offer.get("rotations", []):
                    move = {**offer["move"], "rotation": rotation}
                    self.assertTrue(self.ask("check", move=move)["accepted"])
                if "on" in offer:
                    tile = board[tuple(offer["at"])]
                    printed = tiles[tile["tile"]]["segments"]
                    spots = [segment["spots"][tile["rotation"] // 90] for segment in printed]
                    spots += [f"road:{tile['overlay']}"] if "overlay" in tile else []
                    self.assertEqual(spots[offer["segment"]], offer["on"])
            self.ask("bot", name="random", seed=3, apply=True)
        self.assertLessEqual({"draw", "roll", "put", "dragon", "fairy", "portal", "floor"}, kinds)
        self.assertEqual({figure["figure"] for figure in view["figures"]}, {"dragon", "fairy"})
        self.assertEqual(view["winners"], self.ask("final")["winners"])

    def test_the_events_are_enough_to_follow_a_game(self) -> None:
        self.ask("new", players=2, expansions=["lavender-fields", "abbot"], seed=2)
        self.play_out(2)
        board, pieces, scores = [], [], [0, 0]
        for event in self.ask("events")["events"]:
            piece = {key: event.get(key) for key in ON_THE_CITY}
            if event["kind"] == "tile_placed":
                board.append({key: event[key] for key in ("tile", "at", "rotation")})
            elif event["kind"] == "piece_placed":
                pieces.append(piece)
            elif event["kind"] == "piece_returned":
                pieces.remove(piece)
            elif event["kind"] == "scored":
                scores[event["player"]] += event["amount"]
        view = self.ask("view")
        self.assertEqual((board, scores), (view["board"][1:], view["scores"]))
        self.assertCountEqual(pieces, view["pieces"])
        last = self.ask("events", since=self.ask("events")["count"] - 1)["events"]
        self.assertEqual([event["kind"] for event in last], ["game_over"])

    def test_no_query_depends_on_the_tiles_to_come(self) -> None:
        self.ask("new", players=2, game="a", seed=1, draw_order=["E", "A"])
        self.ask("new", players=2, game="b", seed=2, draw_order=["E", "U", "V"])
        queries: list[tuple[str, dict[str, Any]]] = [
            ("preview", {"move": place(0, -1, 180)}),
            ("bot", {"name": "mcts:20", "seed": 1}),
            *((op, {}) for op in "ruleset view moves features projection holes events".split()),
        ]
        for op, keys in queries:
            self.assertEqual(self.ask(op, game="a", **keys), self.ask(op, game="b", **keys))

    def test_saving_and_loading_in_the_middle_of_a_turn(self) -> None:
        self.ask("new", players=2, seed=2**64 - 1)
        self.ask("bot", name="random", seed=1, apply=True)
        self.ask("load", game="copy", text=self.ask("save", text=True)["text"])
        self.assertEqual(self.ask("view", game="copy")["phase"], "act")
        self.assertEqual(self.ask("save", game="copy"), self.ask("save"))

    def test_loading_to_an_entry_and_redoing_the_rest(self) -> None:
        self.ask("new", players=2, expansions=["lavender-fields"], seed=4)
        self.play_out(4)
        seeded, end = self.ask("save")["record"], self.ask("view")
        unseeded = {key: value for key, value in seeded.items() if key != "seed"}
        total = len(seeded["turns"])
        for record in seeded, unseeded:
            for entries in 0, 1, 40, total:
                self.assertEqual(self.ask("load", record=record, entries=entries)["entries"], total)
                view = self.ask("view")
                placed = [turn for turn in record["turns"][:entries] if "at" in turn]
                self.assertEqual(len(view["board"]), 1 + len(placed))
                waiting = "place" if record is seeded else "draw"
                self.assertEqual(view["phase"], "over" if entries == total else waiting)
                while self.ask("redo")["accepted"]:
                    pass
                self.assertEqual(self.ask("view"), end)

    def test_a_seed_lets_a_loaded_record_go_on(self) -> None:
        self.ask("new", players=2)
        self.assertFalse(self.ask("undo")["accepted"])
        self.ask("load", record=self.ask("save")["record"], seed=1)
        self.assertEqual(self.ask("view")["phase"], "place")

    def test_load_and_save_keep_the_name_and_warn_of_other_scores(self) -> None:
        self.ask("new", players=2)
        self.ask("entry", entry=KNIGHT)
        record = self.ask("save")["record"] | {"name": "the final", "source": "the club"}
        self.assertEqual(self.ask("load", record=record)["warnings"], [])
        self.assertEqual(self.ask("save")["record"], record)
        (warning,) = self.ask("load", record=record | {"expect": {"final": [9, 0]}})["warnings"]
        self.assertIn("now [3, 0], where the record has [9, 0]", warning)

    def test_load_reads_a_save_of_jcloisterzone(self) -> None:
        save = (Path(__file__).parent.parent / "formats/small.jcz").read_text(encoding="utf-8")
        reply = self.ask("load", jcz=save, seed=1)
        self.assertEqual(reply["names"], ["Red", "Blue"])
        record = self.ask("save")["record"]
        self.assertEqual(record["names"], ["Red", "Blue"])
        self.assertEqual([turn["tile"] for turn in record["turns"][:2]], ["E", "U"])

    def test_a_reload_after_an_undo_keeps_a_tile_drawn_by_hand(self) -> None:
        for deck in {}, {"seed": 1}, {"draw_order": ["X"]}:
            with self.subTest(deck=deck):
                self.ask("new", players=2, **deck)
                self.ask("entry", entry={"tile": "E", "pending": "place"})
                self.ask("apply", move=place(0, -1, 180))
                self.ask("undo")
                before = self.ask("view")
                self.assertEqual(before["tile"], "E")
                self.assertEqual(self.ask("entry", entry={"reload": True})["remaining"], 70)
                self.assertEqual(self.ask("view"), before)

    def test_a_large_seed_travels_as_text(self) -> None:
        seed = 2**53 + 1
        for given in seed, str(seed):
            self.ask("new", players=2, seed=given)
            self.assertEqual(self.ask("save")["record"]["seed"], str(seed))
            result = self.ask("simulate", players=2, games=1, seed=given)["result"]
            self.assertEqual(result["seeds"][0]["first"], str(seed))

    def test_errors_and_refused_entries_have_codes(self) -> None:
        self.ask("new", players=2)
        misfit = {"tile": "B", "at": [0, -1], "rotation": 0}
        self.assertEqual(self.ask("entry", entry=misfit)["details"], {"code": "edge_mismatch"})
        illegal = self.ask("save")["record"] | {"turns": [misfit]}
        endless = illegal | {"turns": [{"reload": True}] * 2000}
        for code, record in ("input", {}), ("illegal_game", illegal), ("limit", endless):
            reply = self.send(json.dumps({"op": "load", "record": record}).encode())
            self.assertEqual((reply["ok"], reply["code"]), (False, code))

    def test_simulate(self) -> None:
        first, again, other = (
            self.ask("simulate", players=2, games=5, seed=seed)["result"] for seed in (1, 1, 6)
        )
        self.assertEqual(first["games"], 5)
        self.assertEqual(first["totals"], again["totals"])
        self.assertNotEqual(first["totals"], other["totals"])
        self.assertIn("1 bots", self.error("simulate", players=2, games=1, bots=["random"]))


class ModulesDecisions(ServerCase):
    def play_until(self, phase: str) -> None:
        """Plays a game that has no deck, always by the first move on offer."""
        while self.ask("view")["phase"] != phase:
            self.ask("apply", move=self.ask("moves")["moves"][0]["move"])

    def test_a_choice_must_name_the_piece_that_stands_there(self) -> None:
        self.ask("new", players=2, expansions=["princess-and-dragon"])
        self.ask("entry", entry=KNIGHT)
        self.ask("entry", entry={"tile": "U", "at": [1, 0], "rotation": 90})
        self.ask("apply", move={"kind": "draw", "tile": "U"})
        self.ask("apply", move=place(-1, 0, 90))
        spot = {"at": [0, -1], "on": "city:S", "piece": "follower"}
        fairy = {"kind": "choose", "choice": "fairy"}
        self.assertTrue(self.ask("check", move=fairy | {"value": spot | {"player": 0}})["accepted"])
        for player in 1, 5:
            wrong = fairy | {"value": spot | {"player": player}}
            self.assertIn("stands on city:S", self.error("check", move=wrong))

    def test_a_die_that_picks_a_tile_takes_no_face(self) -> None:
        self.ask("new", players=2, expansions=["bridges-castles-and-bazaars"])
        self.play_until("roll")
        self.assertIn('takes a "tile"', self.error("apply", move={"kind": "roll", "face": 20}))

    def test_an_auction_does_not_count_a_player_who_has_resigned(self) -> None:
        self.ask("new", players=3, expansions=["bridges-castles-and-bazaars"])
        self.ask("entry", entry={"tile": "U", "at": [1, 0], "rotation": 90})
        self.ask("resign", player=0)
        self.play_until("roll")
        progress = self.ask("view")["progress"]
        self.assertEqual((progress["step"], progress["steps"]), (1, 2))

    def test_the_meaning_of_a_face_is_translated(self) -> None:
        self.ask("new", players=2, expansions=["hills-and-sheep"], seed=1)
        self.play_out(1)
        events = self.ask("events", language="de")["events"]
        rolls = [event for event in events if event["kind"] == "die_rolled"]
        self.assertTrue(rolls)
        for roll in rolls:
            self.assertIn(roll["reason"], roll["text"])

    def test_the_last_tile_ends_the_game_although_a_question_follows(self) -> None:
        self.ask("new", players=2, expansions=["count"], seed=1)
        while (view := self.ask("view"))["phase"] != "place" or view["remaining"] > 0:
            self.ask("bot", name="medium", seed=1, apply=True)
        previews = [self.ask("preview", move=offer["move"]) for offer in self.ask("moves")["moves"]]
        self.assertTrue(any(preview["provisional"] for preview in previews))
        self.assertTrue(all(preview["ends_game"] for preview in previews))

    def test_a_loaded_tile_set_does_not_change_what_new_refuses(self) -> None:
        setup = {"players": 2, "tile_sets": [self.ask("tile_set", name="river")["tile_set"]]}
        refusal = self.error("new", **setup)
        self.ask("load", record={"format": "carcassonne-game", "version": 1, "turns": []} | setup)
        self.assertEqual(self.error("new", **setup), refusal)


if __name__ == "__main__":
    unittest.main()
