"""One seed gives one game, whichever way the engine is called."""

import json
import os
import subprocess
import sys
import unittest

from server import ServerCase


class Interfaces(ServerCase):
    def test_cpp_c_and_serve_play_the_same_game(self) -> None:
        self.ask("new", players=2, expansions=["lavender-fields"], seed=7)
        self.play_out(7)
        record = self.ask("save")["record"]
        self.assertEqual(len(record["turns"]), 83)
        self.assertEqual(json.loads(subprocess.check_output([os.environ["CPP_GAME"]])), record)
        from_c = json.loads(subprocess.check_output([os.environ["C_GAME"]]))
        self.assertEqual(from_c["record"], record)

    @unittest.skipUnless(sys.platform == "linux", "reads ELF symbols")
    def test_the_c_library_exports_only_its_own_functions(self) -> None:
        command = [os.environ["NM"], "--dynamic", "--defined-only", os.environ["C_LIBRARY"]]
        symbols = [line.split()[-1] for line in subprocess.check_output(command).splitlines()]
        self.assertCountEqual(
            symbols,
            [
                b"carcassonne_" + name
                for name in b"create destroy load_module request set_game_limit".split()
            ],
        )


if __name__ == "__main__":
    unittest.main()
