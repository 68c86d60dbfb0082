"""The language of `play` and `replay`, and the players' names."""

import json
import os
import unittest
from unittest import mock

from command_case import CommandCase, record

CAP = {"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "city:S"}
ENGLISH = "Player 1 scores 4 for city: 2 tiles x 2"
GERMAN = "Spieler 1 erhält 4 Punkte für Stadt: 2 Plättchen x 2"


class LanguageTest(CommandCase):
    def replayed(self, *arguments: str, **locale: str) -> str:
        with mock.patch.dict(os.environ, {"LC_ALL": "", "LC_MESSAGES": "", "LANG": ""} | locale):
            return self.output("replay", self.write("game.json", record(CAP)), *arguments)

    def test_the_locale_decides_unless_a_language_is_given(self) -> None:
        self.assertIn(ENGLISH, self.replayed())
        self.assertIn(GERMAN, self.replayed(LANG="de_AT.UTF-8"))
        self.assertIn(ENGLISH, self.replayed(LANG="de_AT.UTF-8", LC_ALL="C"))
        self.assertIn(ENGLISH, self.replayed(LANG="ja_JP.UTF-8"))
        self.assertIn(ENGLISH, self.replayed("--language", "en", LC_MESSAGES="de_DE"))
        self.assertIn(GERMAN, self.replayed("--language", "de"))

    def test_json_does_not_depend_on_the_locale(self) -> None:
        self.assertEqual(self.replayed("--json", LANG="de_DE"), self.replayed("--json"))

    def test_a_catalog_in_a_file_adds_a_language(self) -> None:
        self.write("fr.JSON", {"language": "fr", "texts": {"player": "joueur\x1b {number}"}})
        text = self.replayed("--language", "fr.JSON")
        self.assertRegex(text, r"Joueur\S+ 1 scores 4 for city")
        self.assertNotIn("\x1b", text)

    def test_a_bad_language_or_list_of_names_is_refused(self) -> None:
        self.write("bad.json", {"language": "fr", "texts": {"player": 3}})
        self.assert_refused("bad.json: texts.player", "play", "--language", "bad.json")
        self.assert_refused('unknown language "fr"', "play", "--language", "fr")
        self.assert_refused("2 players, not 1", "play", "--names", "Ada")
        self.assertEqual(self.files(), ["bad.json"])

    def test_a_german_game_with_names_keeps_them(self) -> None:
        arguments = ("-p", "2", "-s", "1", "--names", "Ada,Bo", "--save", "game.json")
        typed = "help\n1\n1\npieces\nscores\nfit 0 1\ntry 1\nredo\nquit\n"
        text = self.output("play", *arguments, "--language", "de", typed=typed)
        for words in ("Sprachmodell", "Ada (Mensch)", "Bo> ", "Ada setzt Gefolgsmann auf"):
            self.assertIn(words, text)
        self.assertNotRegex(
            text, r"\b(the|of|[Pp]layer|tile|follower|road|city|field)\b|terminal\.|\{"
        )
        self.assertEqual(json.loads(self.read("game.json"))["names"], ["Ada", "Bo"])
        self.assertIn("1  Ada  ", self.output("replay", "game.json"))


if __name__ == "__main__":
    unittest.main()
