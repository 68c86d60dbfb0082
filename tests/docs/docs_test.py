"""The manual's C++ is copied from files that are compiled, and its links lead somewhere."""

import re
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(
    r"^(?:[ ]*<!-- from (?P<path>\S+) -->\n)?"
    r"[ ]*```(?P<language>\S*)\n(?P<code>.*?)^[ ]*```$",
    re.M | re.S,
)
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)|(?:src|href)=\"([^\"]+)\"")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def code_faults(text: str, root: Path) -> Iterator[str]:
    """A block may leave lines out and shift them sideways, but must keep their order."""
    for block in BLOCK.finditer(text):
        lines = [line.strip() for line in block["code"].splitlines() if line.strip()]
        if not block["path"]:
            if block["language"].lower() in ("cpp", "c++"):
                yield f"no <!-- from PATH --> above the block that begins {lines[:1]}"
        elif not (root / block["path"]).is_file():
            yield f"no file {block['path']}"
        else:
            rest = (line.strip() for line in read(root / block["path"]).splitlines())
            if missing := next((line for line in lines if line not in rest), None):
                yield f"{block['path']} lacks, at that point: {missing}"


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", read(page)), re.M)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def link_faults(page: Path) -> Iterator[str]:
    prose = re.sub(r"`[^`]*`", "", BLOCK.sub("", read(page)))
    for match in LINK.finditer(prose):
        link = match[1] or match[2]
        if re.match(r"\w+:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (
            anchor and target.suffix == ".md" and anchor not in anchors(target)
        ):
            yield f"broken link {link}"


class Manual(unittest.TestCase):
    def test_pages(self) -> None:
        patterns = "*.md", "docs/**/*.md", "expansions/*/*.md", "examples/*/*.md"
        pages = [page for pattern in patterns for page in sorted(ROOT.glob(pattern))]
        self.assertTrue(pages)
        faults = [
            f"{page.relative_to(ROOT)}: {fault}"
            for page in pages
            for fault in (*code_faults(read(page), ROOT), *link_faults(page))
        ]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_the_table_of_the_modules_order_is_that_of_the_code(self) -> None:
        declared = {
            (hook, path.parent.name, number)
            for path in ROOT.glob("expansions/*/*.hpp")
            for hook, numbers in re.findall(r"set_order\(Hook::(\w+), ([^)]*)\)", read(path))
            for number in re.findall(r"-?\d+", numbers)
        }
        listed = {
            (hook, name, number)
            for hook, row in re.findall(r"^\| `(\w+)` \|(.*)", read(ROOT / "docs/hooks.md"), re.M)
            for name, number in re.findall(r"`([\w-]+)` (-?\d+)[, ]", row)
        }
        self.assertTrue(declared)
        self.assertEqual(listed, declared)

    def test_every_expansion_is_listed(self) -> None:
        listed = re.findall(r"\]\(([\w-]+)/README.md\)", read(ROOT / "expansions/README.md"))
        self.assertCountEqual(
            listed, [path.name for path in (ROOT / "expansions").iterdir() if path.is_dir()]
        )

    def test_every_request_is_described_and_typed(self) -> None:
        requests = re.findall(r'\{"(\w+)",\s+answer_', read(ROOT / "src/protocol/handler.cpp"))
        manual = read(ROOT / "docs/protocol.md")
        types = read(ROOT / "wasm/protocol.d.ts")
        self.assertGreater(len(requests), 20)
        self.assertEqual(
            [name for name in requests if not re.search(rf"[`#] ?{name}\b", manual)], []
        )
        # `inspect` serves only a conformance run, which JavaScript answers and never asks.
        self.assertEqual(
            [name for name in requests if not re.search(rf"^\s+{name}: ", types, re.M)], ["inspect"]
        )

    def test_faults_are_found(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            (root / "a.cpp").write_text("one();\n  two();\n")
            for text, count in [
                ("<!-- from a.cpp -->\n```cpp\none();\ntwo();\n```\n", 0),
                ("<!-- from a.cpp -->\n```cpp\ntwo();\none();\n```\n", 1),
                ("<!-- from a.cpp -->\n```cpp\nthree();\n```\n", 1),
                ("<!-- from b.cpp -->\n```cpp\none();\n```\n", 1),
                ("```sh\nls\n```\n\n```cpp\none();\n```\n", 1),
                ("# The `top`\n[a](a.cpp) [b](#the-top) `[c](code)`\n", 0),
                ("[a](b.cpp) ![b](page.md#nowhere)\n", 2),
            ]:
                with self.subTest(text):
                    page = root / "page.md"
                    page.write_text(text)
                    self.assertEqual(len([*code_faults(text, root), *link_faults(page)]), count)


def check_installed(prefix: Path) -> None:
    pages = sorted(prefix.rglob("*.md"))
    faults = [f"{page}: {fault}" for page in pages for fault in link_faults(page)]
    if faults or not pages:
        sys.exit("\n".join(faults) or f"{prefix} holds no manual")
    print(f"The links of {len(pages)} pages resolve.")


if __name__ == "__main__" and sys.argv[1:2] == ["--links-under"]:
    check_installed(Path(sys.argv[2]))
elif __name__ == "__main__":
    unittest.main()
