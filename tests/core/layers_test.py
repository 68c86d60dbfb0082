"""The build refuses a layer that includes or calls one above it.

Usage: layers_test.py CMAKE COMPILER
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CMAKE, COMPILER = sys.argv.pop(1), sys.argv.pop(1)

# A small project with the library's own checks
PROJECT = {
    "CMakeLists.txt": f"""
        cmake_minimum_required(VERSION 3.21)
        project(layered CXX)
        add_library(Threads::Threads INTERFACE IMPORTED)
        include("{ROOT}/cmake/Layers.cmake")
        carcassonne_layer(core)
        carcassonne_layer(bots USES core)
        carcassonne_layer(record USES core)
        add_library(sum STATIC src/core/game.cpp src/bots/search.cpp src/record/file.cpp)
        target_include_directories(sum PRIVATE include src)
        carcassonne_check_includes(sum)
        carcassonne_check_calls(sum ${{layers}})""",
    "include/carcassonne/game.hpp": "int play();\n",
    "include/carcassonne/search.hpp": "int search();\n",
    "src/core/game.cpp": "#include <carcassonne/game.hpp>\nint play() { return 1; }\n",
    "src/bots/model.hpp": "",
    "src/bots/search.cpp": "#include <carcassonne/game.hpp>\n#include <carcassonne/search.hpp>\n"
    "int search() { return play(); }\n",
    "src/record/file.cpp": "int save() { return 0; }\n",
}


class LayersTest(unittest.TestCase):
    def build(self, changes: dict[str, str]) -> tuple[int, str]:
        with tempfile.TemporaryDirectory() as folder:
            for name, text in (PROJECT | changes).items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text)
            subprocess.run(
                [
                    CMAKE,
                    "-B",
                    "build",
                    f"-DCMAKE_CXX_COMPILER={COMPILER}",
                    "-DCMAKE_CXX_COMPILER_WORKS=ON",
                ],
                cwd=folder,
                capture_output=True,
                check=True,
            )
            result = subprocess.run(
                [CMAKE, "--build", "build"], cwd=folder, capture_output=True, text=True
            )
        return result.returncode, " ".join((result.stdout + result.stderr).split())

    def test_a_sound_project_builds(self) -> None:
        code, output = self.build({})
        self.assertEqual(code, 0, output)

    def test_wrong_includes_fail_the_build(self) -> None:
        code, output = self.build(
            {
                "include/carcassonne/deck.hpp": "#include <carcassonne/search.hpp>\n",
                "src/record/file.cpp": '#include "bots/model.hpp"\n',
                "src/stray/tool.cpp": "",
            }
        )
        self.assertNotEqual(code, 0)
        self.assertIn("belongs to bots, which core may not use", output)
        self.assertIn("belongs to bots, which record may not use", output)
        self.assertIn("declares no layer stray", output)

    def test_a_call_upward_fails_the_link(self) -> None:
        code, output = self.build(
            {"src/core/game.cpp": "int search();\nint play() { return search(); }\n"}
        )
        self.assertNotEqual(code, 0)
        self.assertRegex(output, r"(?i)undefined.*search\(\)")

    def test_only_the_graph_headers_bring_another_library_along(self) -> None:
        public = ROOT / "include/carcassonne"
        bringing = [
            str(path.relative_to(public))
            for path in public.rglob("*.hpp")
            if re.search(r"<(boost/|nlohmann/|fmt/|uv\.h)", path.read_text())
        ]
        self.assertIn("graph.hpp", bringing)
        self.assertEqual([name for name in bringing if "graph" not in name], [])


if __name__ == "__main__":
    unittest.main()
