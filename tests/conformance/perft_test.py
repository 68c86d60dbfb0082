"""The manual's table of counts, against both `perft` and an independent program."""

import re
import unittest

import reference_perft
from command_case import ROOT, CommandCase, record

ROW = re.compile(r"^\| (base|`[a-z-]+`) \| (\d) \| `([\w,]+)` \| ([\d, /]+) \|$", re.MULTILINE)


class Perft(CommandCase):
    def perft(self, *arguments: str) -> int:
        return int(self.output("perft", *arguments).split()[-1])

    def test_the_reference_counts(self) -> None:
        rows = ROW.findall((ROOT / "docs" / "conformance.md").read_text())
        self.assertGreaterEqual(len(rows), 5)
        for name, players, draws, counts in rows:
            expansions = [] if name == "base" else [name.strip("`")]
            self.assertEqual(len(counts.split("/")), len(draws.split(",")))
            for depth, count in enumerate(counts.replace(",", "").split("/"), 1):
                tiles = draws.split(",")[:depth]
                with self.subTest(tiles=tiles):
                    reference = reference_perft.perft(int(players), tiles, expansions)
                    self.assertEqual(reference, int(count))
                    self.assertEqual(
                        self.perft(",".join(tiles), "-p", players, "-e", ",".join(expansions)),
                        int(count),
                    )

    def test_each_branch_can_be_followed(self) -> None:
        report = self.json_output("perft", "E,C,V")
        self.assertEqual(sum(branch["count"] for branch in report["split"]), report["total"])
        for branch in report["split"]:
            path = self.write("branch.json", record(branch["entry"], seed=1))
            self.assertEqual(self.perft("C,V", "--from", path), branch["count"])

    def test_a_tile_that_cannot_be_drawn_is_refused(self) -> None:
        self.assert_refused("unknown tile", "perft", "U,ZZ")
        self.assert_refused("draw 2", "perft", "C,C")


if __name__ == "__main__":
    unittest.main()
