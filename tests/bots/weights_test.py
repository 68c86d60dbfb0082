"""The build refuses weights that do not fit the networks.

Usage: weights_test.py COMPILER
"""

import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILER = sys.argv.pop(1)


def complaints(name: str, change: Callable[[str], str]) -> str:
    """Compiles the weights with a changed copy of one file of src/bots/eval."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "bots/eval", name)
        copy.parent.mkdir(parents=True)
        copy.write_text(change((ROOT / "src/bots/eval" / name).read_text()))
        return subprocess.run(
            [
                COMPILER,
                "-std=c++20",
                "-fsyntax-only",
                f"-I{folder}",
                f"-I{ROOT}/src",
                f"-I{ROOT}/include",
                ROOT / "src/bots/eval/weights.cpp",
            ],
            capture_output=True,
            text=True,
        ).stderr


class Weights(unittest.TestCase):
    def test_missing_weights(self) -> None:
        self.assertIn(
            "The number of weights is wrong",
            complaints("weights.inc", lambda text: text.rstrip().rpartition("\n")[0]),
        )

    def test_two_inputs_change_places(self) -> None:
        def swap(text: str) -> str:
            return text.replace("    holes,\n    one_hole,\n", "    one_hole,\n    holes,\n")

        self.assertIn("fitted to other inputs", complaints("network_inputs.hpp", swap))

    def test_an_empty_file_builds_so_that_it_can_be_fitted_again(self) -> None:
        self.assertEqual(complaints("weights.inc", lambda text: ""), "")


if __name__ == "__main__":
    unittest.main()
