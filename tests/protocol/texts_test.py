"""Languages, keys, titles and help in the protocol."""

import re
import unittest
from collections.abc import Iterator
from typing import Any

from server import Reply, ServerCase

LARGE = ["abbey-and-mayor", "bridges-castles-and-bazaars", "princess-and-dragon", "tower"]
CAP = {"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "city:S"}


def worded(text: Reply, catalog: Reply, names: list[str]) -> str:
    """A front-end's own formatter, from docs/languages.md."""
    pattern = catalog[text["key"]]
    if isinstance(pattern, dict):
        pattern = pattern["one" if abs(text["args"].get("count", 1)) == 1 else "other"]

    def argument(gap: re.Match[str]) -> str:
        value = text["args"][gap[1].lower()]
        if isinstance(value, (int, str)):
            return str(value)
        if isinstance(value, dict) and "player" in value:
            return names[value["player"]]
        parts = value if isinstance(value, list) else [value]
        words = ", ".join(worded(part, catalog, names) for part in parts)
        return words[0].upper() + words[1:] if gap[1][0].isupper() else words

    return re.sub(r"\{(\w+)\}", argument, pattern)


def keyed_texts(value: Any) -> Iterator[tuple[str, Reply]]:
    if isinstance(value, list):
        for item in value:
            yield from keyed_texts(item)
    elif isinstance(value, dict):
        for name, member in value.items():
            if name.endswith("_key"):
                yield value[name.removesuffix("_key")], member
            else:
                yield from keyed_texts(member)


class TextsTest(ServerCase):
    def last_score(self, **keys: Any) -> Reply:
        return [event for event in self.ask("events", **keys)["events"] if "terms" in event][-1]

    def test_a_request_chooses_its_language_and_whether_it_wants_keys(self) -> None:
        self.ask("new", players=2)
        self.ask("entry", entry=CAP)
        german = self.last_score(language="de", keys=True)
        self.assertEqual(german["text"], "Spieler 1 erhält 4 Punkte für Stadt: 2 Plättchen x 2")
        self.assertEqual(german["text_key"]["key"], "event.scored")
        self.assertEqual(german["text_key"]["args"]["player"], {"player": 0})
        self.assertEqual(german["terms"], [{"what": "tile", "count": 2, "each": 2}])
        self.ask("notes", names=["ada", "Bo"])
        english = self.last_score()
        self.assertEqual(english["text"], "ada scores 4 for city: 2 tiles x 2")
        self.assertNotIn("text_key", english)

    def test_an_unknown_language_changes_no_game(self) -> None:
        self.ask("new", players=2, seed=1)
        self.assertIn('language "fr"', self.error("bot", name="random", apply=True, language="fr"))
        self.assertEqual(self.ask("view")["phase"], "place")

    def test_keys_and_the_catalog_give_each_text_of_a_game(self) -> None:
        names = ["Ada", "Bo", "Cy"]
        asked = {"language": "de", "keys": True}
        catalog = self.ask("texts", language="de")["texts"]
        self.ask("new", players=3, expansions=LARGE, seed=5, names=names)
        seen = set()
        for _ in range(150):
            replies = [self.ask(op, **asked) for op in ("view", "scene")]
            replies.append(self.ask("bot", name="random", seed=5, apply=True, **asked))
            for words, text in keyed_texts(replies):
                self.assertEqual(words, worded(text, catalog, names))
                seen.add(text["key"])
        self.assertLessEqual({"prompt.act", "move.choose", "event.piece_placed"}, seen)

    def test_features_read_the_same_with_and_without_keys(self) -> None:
        self.ask("new", players=2, expansions=["inns-and-cathedrals"], seed=2)
        for _ in range(120):
            self.ask("bot", name="random", seed=2, apply=True)
        plain, keyed = (self.ask("features", keys=keys)["features"] for keys in (False, True))
        self.assertGreater(len({feature["itemised"] for feature in plain}), 10)
        self.assertEqual([f["itemised"] for f in plain], [f["itemised"] for f in keyed])

    def test_things_and_offers_have_titles_and_help(self) -> None:
        self.ask("new", players=2, expansions=["abbot", "lavender-fields"], draw_order=["B"])
        rules = self.ask("ruleset", language="de")
        options = {option["name"]: option for option in rules["options"]}
        self.assertEqual(options["farmers"]["word_titles"], ["An", "Aus"])
        self.assertEqual(options["pieces.abbot"]["title"], "Äbte je Spieler")
        self.assertEqual(options["abbot.tiles"]["heading"], "Der Abt")
        self.assertEqual([piece["title"] for piece in rules["pieces"]], ["Gefolgsmann", "Abt"])
        self.assertEqual(rules["titles"]["sources"]["honey"]["title"], "Honig")
        listed = {
            entry["name"]: entry for entry in self.ask("expansions", language="de")["expansions"]
        }
        self.assertEqual(listed["abbot"]["group"], "Mini-Erweiterungen")

        self.ask("apply", move={"kind": "place", "at": [0, 1], "rotation": 0})
        offers = {
            offer["title"]: offer["help"] for offer in self.ask("moves", titles=True)["moves"]
        }
        self.assertEqual(
            set(offers),
            {
                "Follower on the monastery",
                "Abbot on the monastery",
                "Follower on the field",
                "Pass",
            },
        )
        self.assertIn("recalled", offers["Abbot on the monastery"])
        self.assertNotIn("title", self.ask("moves")["moves"][0])

    def test_a_front_end_adds_a_language_or_overrides_a_text(self) -> None:
        self.ask("new", players=2, seed=1)
        self.ask("add_texts", catalog={"language": "fr", "texts": {"prompt.place": "Posez"}})
        self.assertEqual(self.ask("view", language="fr")["prompt"], "Posez")
        self.assertEqual(self.ask("view")["prompt"], "Place the tile")
        self.ask("add_texts", catalog={"language": "en", "texts": {"prompt.place": "Lay it"}})
        self.assertEqual(self.ask("view")["prompt"], "Lay it")

        french = self.ask("texts", language="fr")
        self.assertEqual(set(french["texts"]) - set(french["missing"]), {"prompt.place"})
        self.assertEqual(
            [(entry["language"], entry["translator"]) for entry in french["languages"]],
            [("en", ""), ("de", "model"), ("fr", "")],
        )
        self.assertEqual(self.ask("texts", language="de")["missing"], [])
        whole = {"language": "xx", "texts": self.ask("texts", language="de")["texts"]}
        self.ask("add_texts", catalog=whole)
        self.assertEqual(self.ask("view", language="xx"), self.ask("view", language="de"))
        bad = {"language": "fr", "texts": {"prompt.place": "{"}}
        self.assertIn("catalog.texts", self.error("add_texts", catalog=bad))
        self.assertEqual(self.ask("view", language="fr")["prompt"], "Posez")


if __name__ == "__main__":
    unittest.main()
