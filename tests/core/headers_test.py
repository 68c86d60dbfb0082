"""headers_test.py COMPILER FLAG...: the public headers compile in other people's builds."""

import re
import subprocess
import sys
import unittest
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[2] / "include"
COMPILER = sys.argv[1:]
HEADERS = sorted(INCLUDE.rglob("*.h*"))

QT = [
    "slots",
    "signals public",
    "emit",
    "forever for (;;)",
    "foreach(variable, container) for (variable : container)",
]
WINDOWS = [
    "min(a, b) (((a) < (b)) ? (a) : (b))",
    "max(a, b) (((a) > (b)) ? (a) : (b))",
    "near",
    "far",
    "pascal",
    "cdecl",
    "small char",
    "hyper long",
    "interface struct",
    "IN",
    "OUT",
    "OPTIONAL",
    "CONST const",
    "VOID void",
    "ERROR 0",
    "DELETE 65536",
    "IGNORE 0",
    "INFINITE -1",
]


WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Werror"]


def errors_after(macros: list[str]) -> str:
    # Other libraries' headers come first: whether they survive the macros is not in our hands.
    others = {
        line
        for path in HEADERS
        for line in re.findall(r"#include <(?!carcassonne/).*>", path.read_text())
    }
    ours = [f"#include <{path.relative_to(INCLUDE)}>" for path in HEADERS]
    source = "\n".join([*sorted(others), *(f"#define {macro}" for macro in macros), *ours])
    command = [
        *COMPILER,
        "-std=c++20",
        "-fsyntax-only",
        *WARNINGS,
        f"-I{INCLUDE}",
        "-x",
        "c++",
        "-",
    ]
    result = subprocess.run(command, input=source, capture_output=True, text=True)
    return result.stderr if result.returncode else ""


class HeadersTest(unittest.TestCase):
    def test_they_compile_without_a_warning_after_the_macros(self) -> None:
        self.assertEqual(errors_after(QT + WINDOWS), "")

    def test_a_macro_that_takes_one_of_their_names_is_noticed(self) -> None:
        self.assertIn("error", errors_after(["segments"]))

    def test_gcc_extensions_stand_only_where_they_are_guarded(self) -> None:
        extension = re.compile(r"gnu::|__builtin|__attribute__|__int128")
        found = {path.name for path in HEADERS if extension.search(path.read_text())}
        self.assertEqual(found, {"attributes.hpp", "carcassonne.h"})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
