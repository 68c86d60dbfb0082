"""What modules show reaches a client, in whole games of the expansions that show most."""

import json
import random
import unittest
from collections import Counter
from typing import Any

from server import ServerCase

LARGE = [
    "tower",
    "abbey-and-mayor",
    "count",
    "bridges-castles-and-bazaars",
    "hills-and-sheep",
    "under-the-big-top",
    "tunnel",
    "ferries",
]


def key_of(pile: dict[str, Any]) -> str:
    return json.dumps([pile.get(key) for key in ("marker", "player", "label", "at", "segment")])


class Showing(ServerCase):
    def play(self, expansions: list[str], seed: int, tiles: int) -> list[dict[str, Any]]:
        """Sends back offers, chance's too, and returns those that were played."""
        self.ask("new", players=3, expansions=expansions)
        chooser = random.Random(seed)
        played = []
        while offers := self.ask("moves")["moves"]:
            choices = [offer for offer in offers if offer["move"]["kind"] == "choose"]
            played.append(chooser.choice(choices if choices and chooser.random() < 0.5 else offers))
            self.assertTrue(self.ask("apply", move=played[-1]["move"])["accepted"])
            tiles -= played[-1]["move"]["kind"] == "place"
            if tiles == 0:
                break
        return played

    def test_the_events_add_up_to_the_view(self) -> None:
        self.play(LARGE, seed=1, tiles=120)
        view, events = self.ask("view"), self.ask("events")["events"]
        piles: Counter[str] = Counter()
        for event in events:
            if event["kind"] == "markers_changed":
                piles[key_of(event["pile"])] += event["amount"]
        self.assertEqual(+piles, {key_of(pile): pile["count"] for pile in view["markers"]})
        kinds = Counter(event["kind"] for event in events)
        self.assertEqual(len(view["links"]), kinds["segments_linked"] - kinds["segments_unlinked"])
        self.assertCountEqual(
            [tile["at"] for tile in view["board"] if "overlay" in tile],
            [event["at"] for event in events if event["kind"] == "segment_added"],
        )
        self.assertEqual(view["buried"], kinds["tile_buried"])
        for kind in ("markers_changed", "segments_linked", "segment_added", "tile_buried"):
            self.assertGreater(kinds[kind], 0, kind)

    def test_all_that_the_view_and_the_scene_name_can_be_drawn(self) -> None:
        self.play(LARGE, seed=2, tiles=60)
        view, scene = self.ask("view"), self.ask("scene")
        pictures = [sprite["picture"] for sprite in scene["sprites"]]
        self.assertEqual(
            sum(each["count"] for each in pictures if "piece" in each), len(view["pieces"])
        )
        self.assertEqual(len(scene["links"]), len(view["links"]))
        pictures += [
            {key: pile[key] for key in pile.keys() & {"marker", "label", "player", "count"}}
            for pile in view["markers"]
        ]
        for picture in pictures:
            self.assertTrue(self.ask("svg", **picture)["svg"].startswith("<svg "))
        crossed = [tile for tile in view["board"] if "overlay" in tile]
        self.assertTrue(crossed)
        for tile in crossed:
            del tile["at"]
            path = self.ask("geometry", **tile)["segments"][-1]["paths"][0]
            self.assertCountEqual(
                [path[0], path[-1]],
                [[50, 0], [50, 100]] if tile["overlay"] == "N" else [[0, 50], [100, 50]],
            )

    def test_a_point_gives_its_spot_and_a_spot_its_outline(self) -> None:
        self.ask("new", players=2, draw_order=["E", "U"])
        self.ask("apply", move={"kind": "place", "at": [0, -1], "rotation": 180})
        self.assertEqual(
            self.ask("hit", point=[50, -4.5])["spot"], {"at": [0, -1], "on": "city:S", "segment": 0}
        )
        self.assertIsNone(self.ask("hit", point=[-1, 50])["spot"])
        self.assertEqual(
            self.ask("hit", tile="E", rotation=90, point=[95, 50])["spot"],
            {"on": "city:E", "segment": 0},
        )
        self.assertIn("a point", self.error("hit", point=[1, "2"]))
        self.assertIn("rotation", self.error("hit", point=[1, 2], rotation=90))
        [city] = self.ask("outline", at=[0, 0], on="city:N")["outline"]
        self.assertCountEqual([point for point in city if point[1] == 0], [[0, 0], [100, 0]])
        self.assertTrue(min(y for _, y in city) < -20 and max(y for _, y in city) > 20)
        self.assertIn("city:S", self.error("outline", at=[0, 0], on="city:S"))

    def test_players_may_have_other_colours(self) -> None:
        colours = [colour["hex"] for colour in self.ask("expansions")["colours"]]
        self.ask("new", players=2, expansions=["tower"])
        prisoner = {"marker": "prisoner", "player": 0, "label": {"piece": "follower", "player": 1}}
        for subject, shown in ({"piece": "follower", "player": 1}, [2]), (prisoner, [2, 5]):
            svg = self.ask("svg", **subject, colours=[5, 2])["svg"]
            self.assertEqual(
                [index for index, colour in enumerate(colours) if colour in svg], shown
            )
        self.assertIn("each player", self.error("svg", piece="follower", player=1, colours=[3]))

    def test_a_castle_stands_between_the_two_tiles_of_its_city(self) -> None:
        self.ask(
            "new", players=2, expansions=["bridges-castles-and-bazaars"], draw_order=["E", "U"]
        )
        self.ask("apply", move={"kind": "place", "at": [0, -1], "rotation": 180})
        self.ask("apply", move={"kind": "put", "piece": "follower", "on": "city:S"})
        castle = next(
            offer for offer in self.ask("moves")["moves"] if offer["move"]["kind"] == "choose"
        )
        self.assertTrue(self.ask("apply", move=castle["move"])["accepted"])
        self.assertCountEqual(
            [(spot["at"], spot["feature"]) for spot in self.ask("view")["converted"]],
            [([0, 0], "castle"), ([0, -1], "castle")],
        )
        building, follower = self.ask("scene")["sprites"]
        self.assertEqual(
            (building["picture"], follower["picture"]["piece"]),
            ({"building": "castle"}, "follower"),
        )
        self.assertAlmostEqual(building["point"][1], 0, delta=3)
        self.assertTrue(self.ask("svg", **building["picture"])["svg"].startswith("<svg "))

    def test_offers_carry_their_values(self) -> None:
        played = self.play(["bridges-castles-and-bazaars"], seed=1, tiles=84)
        self.assertTrue(
            any(offer["move"]["kind"] == "roll" and "tile" in offer["move"] for offer in played)
        )
        chosen = [offer for offer in played if offer["move"]["kind"] == "choose"]
        for key in ("number", "tile", "word"):
            offer = next(offer for offer in chosen if key in offer)
            value = offer["move"]["value"]
            self.assertEqual(offer[key], value[key] if isinstance(value, dict) else value)

    def test_the_expansions_are_listed_by_group(self) -> None:
        listed = self.ask("expansions")["expansions"]
        self.assertCountEqual([each["name"] for each in listed], self.ask("hello")["expansions"])
        groups = [each["group"] for each in listed]
        self.assertEqual(groups, sorted(groups))
        for each in listed:
            self.assertTrue(each["summary"] and each["title"] != each["name"], each)
        self.ask("new", players=2, expansions=["traders-and-builders"])
        headings = {option["name"]: option["heading"] for option in self.ask("ruleset")["options"]}
        self.assertEqual(
            [headings[name] for name in ("farmers", "pieces.pig", "traders-and-builders.rules")],
            ["Base game", "Pieces", "Traders & Builders"],
        )


if __name__ == "__main__":
    unittest.main()
