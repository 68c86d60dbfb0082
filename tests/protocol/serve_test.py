"""Lines, errors, several games, and the requests that conformance needs."""

import json
import subprocess
import unittest
from pathlib import Path

from server import SERVE, ServerCase

KNIGHT = {"tile": "E", "at": [0, -1], "rotation": 180, "piece": "follower", "on": "city:S"}
LIMIT = 16 << 20


class Lines(ServerCase):
    def test_blank_lines_crlf_and_a_last_line_without_an_end(self) -> None:
        text = b'\n \t\r\n{"op":"hello","id":1}\r\n\n{"op":"hello","id":2}'
        output = subprocess.run(SERVE, input=text, capture_output=True, check=True).stdout
        self.assertEqual([json.loads(line)["id"] for line in output.splitlines()], [1, 2])

    def test_a_line_past_the_limit_gets_one_error(self) -> None:
        hello = b'{"op":"hello"}'
        self.assertTrue(self.send(hello.ljust(LIMIT))["ok"])
        for size in LIMIT + 1, LIMIT + 2, 2 * LIMIT + 9:
            self.assertIn("16 MiB", self.send(hello.rjust(size))["error"])
            self.assertEqual(self.ask("hello", id=size)["id"], size)

    def test_a_reply_does_not_wait_for_the_rest_of_the_next_request(self) -> None:
        self.ask("new", players=2)
        entry = json.dumps({"op": "entry", "entry": KNIGHT}, separators=(",", ":")).encode()
        assert self.server.stdin and self.server.stdout
        self.server.stdin.write(entry + b'\n{"op":')
        self.server.stdin.flush()
        self.assertEqual(json.loads(self.server.stdout.readline())["scores"], [4, 0])
        self.assertEqual(self.send(b'"final"}')["final"], [4, 0])

    def test_garbled_lines(self) -> None:
        for line, cause in [
            (b"hello", "not valid JSON"),
            (b'{"op":"hello"', "cut off"),
            (b"[]", "expected an object"),
            (b'{"op":"hello"}\0', "zero"),
            (b'{"op":"\xff"}', "not valid JSON"),
            (b'{"op":"hello","op":"hello"}', "repeated"),
            (b"[" * 1000, "nested"),
        ]:
            self.assertIn(cause, self.send(line)["error"])

    def test_an_error_repeats_the_id(self) -> None:
        self.assertEqual(self.send(b'{"id":{"a":[1]},"op":"nope"}')["id"], {"a": [1]})

    def test_the_manuals_examples(self) -> None:
        page = (Path(__file__).parents[2] / "docs/protocol.md").read_text().splitlines()
        pairs = [pair for pair in zip(page, page[1:]) if pair[0].startswith('{"op"')]
        self.assertGreater(len(pairs), 4)
        for request, reply in pairs:
            actual, shown = self.send(request.encode()), json.loads(reply)
            if "engine" in shown:  # the example is another engine's
                self.assertEqual(actual.keys(), shown.keys())
            else:
                self.assertEqual(actual, shown)


class Games(ServerCase):
    def test_another_version_is_refused(self) -> None:
        self.assertIn("version 1", self.error("hello", protocol=2))

    def test_games_are_apart_and_bounded(self) -> None:
        self.tearDown()
        self.start("--max-games", "300")
        for number in range(300):
            self.ask("new", players=2, game=str(number))
        self.assertIn("limit", self.error("new", players=2, game="more"))
        self.ask("new", players=3, game="1")
        self.ask("entry", entry=KNIGHT, game="0")
        self.assertEqual(self.ask("final", game="0")["final"], [4, 0])
        self.assertEqual(self.ask("final", game="1")["final"], [0, 0, 0])
        self.ask("close", game="0")
        self.assertIn('no game "0"', self.error("final", game="0"))
        self.assertIn('no game "0"', self.error("close", game="0"))
        self.ask("new", players=2, game="more")

    def test_bad_requests_leave_the_game_and_its_redo(self) -> None:
        for deck in {"seed": 1}, {}:
            self.ask("new", players=2, **deck)
            self.ask("entry", entry=KNIGHT)
            self.ask("undo")
            before = self.ask("view"), self.ask("save")
            record = {**before[1]["record"], "turns": [KNIGHT, KNIGHT]}
            for op, keys, cause in [
                ("vieww", {}, 'did you mean "view"'),
                ("undo", {"count": 2}, 'unknown key "count"'),
                ("view", {"game": "x" * 65}, "at most 64"),
                ("new", {"players": 2, "expansions": ["rivr"]}, "river"),
                ("new", {"players": 2, "draw_order": ["C", "C"]}, "more copies"),
                ("entry", {"entry": {**KNIGHT, "dragon": []}}, "dragon"),
                ("entry", {"entry": {**KNIGHT, "expect": {}}}, "entry.expect"),
                ("entry", {"entry": {"undo": 5}}, "cannot undo"),
                ("apply", {"move": {"kind": "jump"}}, "move.kind"),
                ("apply", {"move": {"kind": "pass", "at": [0, 0]}}, 'unknown key "at"'),
                ("apply", {"move": {"kind": "put", "piece": "pig", "on": "city:S"}}, "pig"),
                ("load", {"record": record}, "entry 2"),
                ("load", {"record": before[1]["record"], "entries": 9}, "entries"),
                ("load", {}, '"record" and "text"'),
                ("bot", {"name": "nobody", "apply": True}, "nobody"),
                ("bot", {"name": "random", "apply": 1}, "true or false"),
                ("events", {"since": 1000}, "since"),
                ("features", {"on": "city:S"}, '"at" is missing'),
            ]:
                self.assertIn(cause, self.error(op, **keys))
            self.assertFalse(self.ask("entry", entry=KNIGHT)["accepted"])
            self.assertEqual((self.ask("view"), self.ask("save")), before)
            self.assertTrue(self.ask("redo")["accepted"])


class Entries(ServerCase):
    def test_a_refused_entry_takes_its_draw_back(self) -> None:
        self.ask("new", players=2)
        reply = self.ask("entry", entry={**KNIGHT, "rotation": 0})
        self.assertFalse(reply["accepted"])
        self.assertIn("does not fit", reply["refusal"])
        self.assertEqual((reply["placements"], reply["remaining"]), (4, 71))

    def test_reload_and_undo(self) -> None:
        self.ask("new", players=2)
        self.ask("entry", entry=KNIGHT)
        reply = self.ask("entry", entry={"reload": True})
        self.assertEqual((reply["player"], reply["scores"]), (1, [4, 0]))
        reply = self.ask("entry", entry={"undo": 1})
        self.assertEqual((reply["player"], reply["scores"]), (0, [0, 0]))

    def test_entries_go_before_the_deck(self) -> None:
        self.ask("new", players=2, seed=1, draw_order=["B"])
        self.assertEqual(self.ask("entry", entry=KNIGHT)["remaining"], 70)
        self.assertTrue(self.ask("entry", entry={"tile": "C", "discard": True})["accepted"])
        road = {"tile": "U", "at": [1, 0], "rotation": 90}
        self.assertEqual(self.ask("entry", entry=road)["remaining"], 68)
        turns = self.ask("save")["record"]["turns"]
        self.assertEqual([turn["tile"] for turn in turns], ["E", "C", "U", "B"])

    def test_a_whole_game_gives_what_its_record_expects(self) -> None:
        setup = {"players": 3, "expansions": self.ask("hello")["expansions"]}
        self.ask("new", seed=5, **setup)
        self.play_out(5)
        record = self.ask("save", expectations=True)["record"]
        self.ask("new", **setup)
        for entry in record["turns"]:
            expect = entry.pop("expect")
            reply = self.ask("entry", entry=entry)
            self.assertEqual({key: reply[key] for key in expect}, expect)
        final = self.ask("final")
        self.assertEqual({key: final[key] for key in record["expect"]}, record["expect"])


if __name__ == "__main__":
    unittest.main()
