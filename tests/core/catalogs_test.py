"""The catalogs of texts agree with each other, and with the literals in the code."""

import json
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORE = ROOT / "data"
MODULES = sorted(path for path in (ROOT / "expansions").iterdir() if path.is_dir())
LITERAL = r'"(?:[^"\\\n]|\\.)*"'

Texts = dict[str, str | dict[str, str]]


def texts_of(folder: Path, language: str) -> Texts:
    return json.loads((folder / "texts" / f"{language}.json").read_text("utf-8"))["texts"]


def forms(entry: str | dict[str, str]) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry.values())


def gaps(pattern: str) -> set[str]:
    # A refusal gives a choice both by its title and by its name in records.
    return {"choice" if gap == "name" else gap for gap in re.findall(r"\{(\w+)\}", pattern.lower())}


def code_of(path: Path) -> str:
    """Without comments and includes, and with adjacent literals joined."""
    kept = re.sub(
        rf"({LITERAL})|//.*|/\*.*?\*/|#include.*",
        lambda found: found[1] or "",
        path.read_text("utf-8"),
    )
    return re.sub(r'"\s*\n\s*"', "", kept)


def module_code(folder: Path) -> str:
    own = sorted(folder.glob("*.hpp"))
    includes = "".join(path.read_text("utf-8") for path in own)
    shared = [path for path in folder.parent.glob("*.hpp") if f'{path.name}"' in includes]
    return "".join(code_of(path) for path in own + shared)


def arguments_of(call: str, code: str) -> list[str]:
    """The text between the brackets of each call."""
    found = []
    for start in re.finditer(rf"{call}\(", code):
        depth = 1
        for token in re.finditer(rf"{LITERAL}|[()]", code[start.end() :]):
            depth += {"(": 1, ")": -1}.get(token[0], 0)
            if depth == 0:
                found.append(code[start.end() : start.end() + token.start()])
                break
    return found


def literals(code: str) -> set[str]:
    return {json.loads(literal) for literal in re.findall(LITERAL, code)}


class CatalogsTest(unittest.TestCase):
    def test_each_language_has_the_keys_and_the_gaps_of_english(self) -> None:
        languages = {path.stem for path in (CORE / "texts").glob("*.json")} - {"en"}
        self.assertIn("de", languages)
        for folder in [CORE, *MODULES]:
            english = texts_of(folder, "en")
            for language in languages:
                translated = texts_of(folder, language)
                self.assertEqual(set(translated), set(english), folder)
                for key, entry in translated.items():
                    for form in forms(entry):
                        self.assertEqual(gaps(form), gaps(forms(english[key])[0]), key)

    def test_catalogs_that_share_a_key_agree(self) -> None:
        for language in ("en", "de"):
            merged: Texts = {}
            for folder in [CORE, *MODULES]:
                for key, entry in texts_of(folder, language).items():
                    self.assertEqual(merged.setdefault(key, entry), entry, key)

    def test_each_key_in_the_library_is_in_the_catalog(self) -> None:
        code = "".join(code_of(path) for path in (ROOT / "src").rglob("*.[ch]pp"))
        used = set(re.findall(r'\bText\("([\w.]+)"\)', code))
        self.assertIn("move.pass", used)
        self.assertEqual(used - set(texts_of(CORE, "en")), set())

    def test_each_literal_in_a_module_has_a_key(self) -> None:
        """Random games do not reach every objection, so this reads the modules' code."""
        calls = {
            r"(?:value\.add(?:_own|_bonus)?|\.award)": "term.",
            r"value\.(?:raise|multiply|divide|make_worthless)": "note.",
            r"\.(?:send_home|move_piece|offer_double_turn|remark)": "reason.",
        }
        for folder in MODULES:
            texts = texts_of(CORE, "en") | texts_of(folder, "en")
            english = {key: forms(entry)[0] for key, entry in texts.items()}
            code = module_code(folder)
            # An option's help is found by the option's name, and a name has no blank.
            options = literals("".join(arguments_of(r"setup\.(?:flag|word|number)", code)))
            sentences = {text for text in literals(code) - options if " " in text}
            self.assertEqual(sentences - set(english.values()), set(), folder)
            for call, kind in calls.items():
                known = {text for key, text in english.items() if key.startswith(kind)}
                self.assertEqual(literals("".join(arguments_of(call, code))) - known, set(), folder)


if __name__ == "__main__":
    unittest.main()
