"""The command expansions."""

import json
import re
import unittest

from command_case import ROOT, CommandCase


class Expansions(CommandCase):
    def test_every_listed_option_is_accepted(self) -> None:
        listing = self.output("expansions")
        names = re.findall(r"^([a-z0-9-]+):", listing, re.MULTILINE)
        folders = [folder.name for folder in (ROOT / "expansions").iterdir() if folder.is_dir()]
        self.assertCountEqual(names, ["base", *folders])
        self.assertIn("(current, second-edition, first-edition)", listing)
        options = re.findall(r"^  (\S+=\S+)", listing, re.MULTILINE)
        self.assertIn("pieces.builder=1", options)
        self.output(
            "simulate", "-n", "1", "-e", ",".join(folders), *{f"--option={o}" for o in options}
        )

    def test_the_brief_list_has_a_line_for_each_under_its_group(self) -> None:
        listing = self.output("expansions", "--brief")
        self.assertRegex(listing, r"\nLarge expansions\n(  .*\n)*  tower +The Tower +\w")
        self.assertNotIn("=", listing)

    def test_one_expansion(self) -> None:
        listing = self.output("expansions", "River")
        self.assertIn("river.tiles", listing)
        self.assertNotIn("farm_scoring", listing)
        self.assert_refused('did you mean "river"', "expansions", "rivr")

    def test_edited_tiles_are_played_and_travel_with_the_record(self) -> None:
        tiles = json.loads(self.output("expansions", "--print-tiles", "lavender-fields"))
        tiles["tiles"] = tiles["tiles"][:2]
        game = ("-e", "lavender-fields", "--tiles", self.write("t.json", tiles))
        self.output("simulate", "-n", "1", *game, "--record", "r.jsonl")
        (self.folder / "t.json").unlink()
        self.assertEqual(len(self.json_output("replay", "r.jsonl")["turns"]), 71 + 2)


if __name__ == "__main__":
    unittest.main()
