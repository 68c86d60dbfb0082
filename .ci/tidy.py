"""tidy.py CLANG_TIDY FILE...: checks the files in groups, as most time goes on their headers."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/tidy"
TIDY, *FILES = sys.argv[1:]
# conda-forge's clang-tidy comes without the compiler's own headers.
OWN_HEADERS = ["-resource-dir", subprocess.getoutput("clang++-19 -print-resource-dir")]
WINDOWS = ("--target=x86_64-w64-mingw32", "-DNOMINMAX", "-idirafter", "/usr/include")
# <windows.h> includes the headers of vector instructions, which fit only their own version of Clang.
NO_INTRINSICS = ("-D__X86INTRIN_H", "-D__EMMINTRIN_H")
Command = tuple[str, ...]  # the compiler and its flags


def commands() -> dict[Path, Command]:
    found = {}
    for folder in BUILD / "module", BUILD / "python", BUILD:
        for entry in json.loads((folder / "compile_commands.json").read_text()):
            words = shlex.split(entry["command"])
            start = next(i for i, word in enumerate(words) if Path(word).name.startswith("clang"))
            found[Path(entry["file"]).resolve()] = tuple(words[start : words.index("-o")])
    return found


def tidy(file: Path, command: Command) -> list[str]:
    options = ["--quiet", f"--config-file={ROOT}/.clang-tidy"]
    result = subprocess.run(
        [TIDY, *options, file, "--", *command[1:], *OWN_HEADERS, "-Wno-error"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return [result.stdout] if result.returncode else []


def faults(files: list[Path], command: Command) -> list[str]:
    if len(files) == 1:
        return tidy(files[0], command)
    with tempfile.NamedTemporaryFile("w", suffix=files[0].suffix, dir=BUILD) as unit:
        unit.writelines(
            f'#include "{file}"  // NOLINT(bugprone-suspicious-include)\n' for file in files
        )
        unit.flush()
        found = tidy(Path(unit.name), command)
    if not any("[clang-diagnostic-error]" in text for text in found):
        return found
    # Two of the files use one private name.
    half = len(files) // 2
    return faults(files[:half], command) + faults(files[half:], command)


def main() -> int:
    known = commands()
    groups: dict[tuple[Path, Command], list[Path]] = defaultdict(list)
    for file in (Path(name).resolve() for name in FILES):
        # A file that only another toolchain builds gets the library's flags.
        command = known.get(file, known[ROOT / "src/core/game.cpp"])
        if file.parent.name == "windows":
            command += WINDOWS + NO_INTRINSICS
        groups[Path(*file.relative_to(ROOT).parts[:2]), command].append(file)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = [
            pool.submit(faults, files, command)
            for (_, command), files in sorted(groups.items(), key=lambda group: -len(group[1]))
        ]
        found = [fault for job in jobs for fault in job.result()]
    print(*found, f"clang-tidy: {len(FILES)} files, {len(found)} groups with faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
