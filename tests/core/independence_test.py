"""The library names no expansion, and no expansion's code names another."""

import json
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXPANSIONS = sorted(path for path in (ROOT / "expansions").iterdir() if path.is_dir())
# A rule that several expansions print is written once, in a header beside their folders.
SHARED_RULES = sorted((ROOT / "expansions").glob("*.hpp"))

DECLARATION = re.compile(
    r'add_(?:piece|token|figure|marker|source|action|question|die)\(\s*(?:\{\s*\.name = )?"([^"]+)"'
)
MODULE_CLASS = re.compile(r"class (\w+) final : public Module")
# Everyday words that the library's own formats use as keys.
FORMAT_KEYS = {"building", "count"}


def code_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".h", ".hpp", ".cpp"))


def names_of(expansion: Path) -> set[str]:
    """Its own name and class, and the names of its icons, features, pieces and choices."""
    names = {expansion.name}
    if (expansion / "tiles.json").exists():
        tiles = json.loads((expansion / "tiles.json").read_text())
        names.update(
            tiles.get("icons", {}), (feature["name"] for feature in tiles.get("features", []))
        )
    for path in code_in(expansion):
        names.update(DECLARATION.findall(path.read_text()))
        names.update(f"expansions::{name}" for name in MODULE_CLASS.findall(path.read_text()))
    return names - FORMAT_KEYS - {"road", "city", "field", "monastery"}


def names_used(code: str) -> set[str]:
    """Code can only reach a module's things by a string, a class or an included file."""
    code = re.sub(r"//.*", "", code)
    included = re.findall(
        r'#include [<"](?:carcassonne/embedded/)?([\w-]+?)(?:_tiles|_art)?[./]', code
    )
    literals = re.findall(r'"((?:[^"\\\n]|\\.)*)"', code)
    return {
        *(name.replace("_", "-") for name in included),
        *(part for literal in literals for part in literal.split(".")),
        *re.findall(r"expansions::\w+", code),
    }


def mentions(folder: Path, names: set[str]) -> list[str]:
    return [
        f"{path.relative_to(ROOT)}: {name}"
        for path in code_in(folder)
        for name in names & names_used(path.read_text())
    ]


class IndependenceTest(unittest.TestCase):
    def test_the_search_finds_each_way_to_name_a_module(self) -> None:
        names = names_of(ROOT / "expansions/lavender-fields")
        for code in (
            'icons().find("bee")',
            'options["lavender-fields.rules"]',
            "#include <carcassonne/embedded/lavender_fields_tiles.hpp>",
            '#include "lavender-fields/lavender_fields.hpp"',
            "expansions::LavenderFields",
        ):
            self.assertTrue(names & names_used(code), code)

    def test_the_library_names_no_expansion(self) -> None:
        names = set().union(*map(names_of, EXPANSIONS))
        self.assertEqual(mentions(ROOT / "include", names) + mentions(ROOT / "src", names), [])

    def test_no_expansion_names_another(self) -> None:
        for expansion in EXPANSIONS:
            others = set().union(*map(names_of, EXPANSIONS)) - names_of(expansion)
            self.assertEqual(mentions(expansion, others), [])

    def test_expansions_use_public_headers_only(self) -> None:
        for path in code_in(ROOT / "expansions"):
            if path.name == "bundled.cpp":
                continue
            self.assertNotRegex(path.read_text(), r"detail(::|/)", path)
            allowed = {header.name for header in (*path.parent.glob("*.hpp"), *SHARED_RULES)}
            self.assertLessEqual(
                set(re.findall(r'#include "([^"]+)"', path.read_text())), allowed, path
            )

    def test_shared_rules_name_no_expansion(self) -> None:
        names = set().union(*map(names_of, EXPANSIONS))
        for path in SHARED_RULES:
            self.assertEqual(names & names_used(path.read_text()), set(), path)


if __name__ == "__main__":
    unittest.main()
