"""The example engine with tiles of its own: other ids, rotations and orders, and one id a copy.

    python3 renamed_adapter.py [whole-games] [KEY=JSON ...]

Each KEY=JSON goes into its reply to `hello`.
"""

import json
import sys
import tempfile

from plain_adapter import ROOT  # it puts the example's folder on the path

# isort: split
import carcassonne_adapter as library
import engine


def turned(edges: list[str], quarters: int) -> list[str]:
    return [engine.PORTS[(engine.PORTS.index(edge) + 3 * quarters) % 12] for edge in edges]


TILES = [
    {
        "id": f"T{number}-{copy}",
        "copies": 1,
        "segments": [
            segment
            | {
                key: turned(segment[key], number + copy + 1)
                for key in ("edges", "borders")
                if key in segment
            }
            for segment in reversed(tile["segments"])
        ],
    }
    for number, tile in enumerate(
        json.loads((ROOT / "data" / "base-tiles.json").read_text())["tiles"]
    )
    for copy in range(tile["copies"])
]
with tempfile.NamedTemporaryFile("w") as file:
    json.dump({"tiles": TILES}, file)
    file.flush()
    TILE_SET = engine.TileSet(file.name)


def new_game(setup: library.Message) -> engine.Game:
    print("an engine's chatter")
    return engine.Game(
        TILE_SET, setup["players"], setup["start"][0]["tile"], setup["start"][0]["rotation"]
    )


def play(game: engine.Game, entry: library.Message) -> library.Message:
    """Takes and gives spots only as indices into its own segments."""
    try:
        game.draw(entry["tile"])
        if entry.get("discard"):
            game.discard()
            return {}
        game.place(tuple(entry["at"]), entry["rotation"])
        names = [segment.name for segment in game.board[game.latest]]
        spots = [names.index(name) for name in game.open_spots()]
        if "piece" in entry:
            game.put(entry["piece"], "" if entry["segment"] is None else names[entry["segment"]])
        game.end_turn()
        return {"spots": spots}
    except engine.Illegal as refusal:
        raise library.Illegal(str(refusal)) from refusal


def whole_game(record: library.Message) -> list[int]:
    game = new_game(record)
    for entry in record["turns"]:
        play(game, entry)
    return game.final_scores()


DECLARED = {
    word.partition("=")[0]: json.loads(word.partition("=")[2]) for word in sys.argv if "=" in word
}
if "whole-games" in sys.argv:
    library.serve_whole_games(whole_game, tiles=TILES, **DECLARED)
else:
    library.serve(
        new_game,
        play,
        lambda game, final: game.final_scores() if final else game.scores,
        tiles=TILES,
        reports=["spots"],
        **DECLARED,
    )
