"""loading_test.py MODULE C_LIBRARY: a module's file loads where the caller names it, and nowhere else."""

import ctypes
import json
import re
import sys
import unittest
from pathlib import Path

from command_case import CommandCase

MODULE, C_LIBRARY = sys.argv[1:3]
CASE = str(Path(__file__).with_name("cases") / "a-tile-earns-a-point.json")


class Loading(CommandCase):
    def changed(self, content: bytes) -> str:
        (self.folder / "changed.so").write_bytes(content)
        return "changed.so"

    def test_commands_take_the_module(self) -> None:
        for command in (
            ["replay", CASE],
            ["render", CASE],
            ["expansions", "way-stones"],
            ["check", CASE],
        ):
            self.output(*command, "--module", MODULE)
            self.assert_refused('unknown expansion "way-stones"', *command)

    def test_a_bare_name_is_a_file_in_this_folder_and_is_never_loaded_unasked(self) -> None:
        (self.folder / "way-stones.so").write_bytes(Path(MODULE).read_bytes())
        self.assert_refused("unknown expansion", "replay", CASE)
        self.output("replay", CASE, "--module", "way-stones.so")
        self.assert_refused("libm.so.6: it cannot be read", "replay", CASE, "--module", "libm.so.6")

    def test_other_files_are_refused_in_plain_words(self) -> None:
        whole = Path(MODULE).read_bytes()
        stamp = re.search(rb"carcassonne module stamp\n(.+)\n(.+)\n", whole)
        assert stamp
        for words, content in [
            ("built for version 9", whole[: stamp.start(1)] + b"9" + whole[stamp.start(1) + 1 :]),
            ("same compiler", whole[: stamp.start(2)] + b"X" + whole[stamp.start(2) + 1 :]),
            ("cut off", whole[: stamp.end() + 4096]),
            ("not a loadable module", b"{}"),
        ]:
            self.assert_refused(words, "expansions", "--module", self.changed(content))
        self.assert_refused(
            "two expansions are named", "expansions", "--module", MODULE, "--module", MODULE
        )

    def test_its_errors_reach_the_user(self) -> None:
        self.assert_refused(
            "a whole number from 0 to 5",
            "simulate",
            "--module",
            MODULE,
            "-e",
            "way-stones",
            "--option",
            "way-stones.each=9",
        )

    def test_the_kit_warns_of_its_misspelt_hook(self) -> None:
        output = self.output(
            "check", "--module", MODULE, "-e", "way-stones", "-n", "1", "--depth", "light"
        )
        self.assertRegex(output, "on_complted .* did you mean on_completed")

    @unittest.skipIf(C_LIBRARY == "none", "Python cannot load a library that needs a sanitizer")
    def test_the_c_api_loads_the_same_file(self) -> None:
        library = ctypes.CDLL(C_LIBRARY)
        library.carcassonne_create.restype = ctypes.c_void_p
        library.carcassonne_request.restype = library.carcassonne_load_module.restype = (
            ctypes.c_char_p
        )
        engine = ctypes.c_void_p(library.carcassonne_create())
        new = json.dumps({"op": "new", "players": 2, "expansions": ["way-stones"]}).encode()
        self.assertIn(b"unknown expansion", library.carcassonne_request(engine, new))
        self.assertIn(b"cannot be read", library.carcassonne_load_module(engine, b"absent.so"))
        self.assertIsNone(library.carcassonne_load_module(engine, MODULE.encode()))
        self.assertTrue(json.loads(library.carcassonne_request(engine, new))["ok"])
        library.carcassonne_destroy(engine)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
