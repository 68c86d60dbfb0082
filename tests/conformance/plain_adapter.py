"""An adapter that knows only the four first requests, and does not describe its tiles.

python3 plain_adapter.py BASE-TILES.json
"""

import json
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "examples" / "adapter"))
from engine import Game, Illegal, TileSet  # noqa: E402

Message = dict[str, Any]


class Adapter:
    def __init__(self, tiles: TileSet) -> None:
        self.tiles = tiles
        self.history: list[Game] = []

    def hello(self, _request: Message) -> Message:
        # A case that needs anything not declared here is skipped.
        return {
            "protocol": 1,
            "engine": "example",
            "expansions": [],
            "options": [],
            "supports": ["undo"],
        }

    def new(self, request: Message) -> Message:
        self.history = [Game(self.tiles, request["players"])]
        return {}

    def entry(self, request: Message) -> Message:
        entry = request["entry"]
        if "undo" in entry:
            reply = self.undo(entry["undo"])
        else:
            reply = self.play(entry)
        game = self.history[-1]
        return reply | {
            "scores": game.scores,
            "remaining": game.bag.total(),
            "tokens": {},
            "supply": {"follower": game.supply},
        }

    def undo(self, entries: int) -> Message:
        if not 0 < entries < len(self.history):
            raise ValueError(f"cannot undo {entries} of {len(self.history) - 1} entries")
        del self.history[-entries:]
        return {"accepted": True, "player": self.history[-1].player}

    def play(self, entry: Message) -> Message:
        # On a copy, so that a refusal changes nothing.
        game = self.history[-1].copy()
        reply: Message = {"player": game.player}
        try:
            game.draw(entry["tile"])
            reply["placements"] = len(game.board.placements(game.hand))
            if entry.get("discard"):
                game.discard()
            else:
                game.place(tuple(entry["at"]), entry["rotation"])
                reply["spots"] = game.open_spots()
                if "piece" in entry:
                    game.put(entry["piece"], entry["on"])
                game.end_turn()
        except Illegal as refusal:
            return reply | {"accepted": False, "refusal": str(refusal)}
        self.history.append(game)
        return reply | {"accepted": True}

    def final(self, _request: Message) -> Message:
        scores = self.history[-1].final_scores()
        winners = [player for player, score in enumerate(scores) if score == max(scores)]
        return {"final": scores, "tokens": {}, "winners": winners}


def serve(adapter: Adapter) -> None:
    handlers = {
        "hello": adapter.hello,
        "new": adapter.new,
        "entry": adapter.entry,
        "final": adapter.final,
    }
    for line in filter(str.strip, sys.stdin):
        try:
            request = json.loads(line)
            reply = {"ok": True} | handlers[request["op"]](request)
        except Exception as error:
            reply = {"ok": False, "error": repr(error)}
        # One line for each request, flushed. Logs go to the standard error.
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    serve(Adapter(TileSet(sys.argv[1])))
