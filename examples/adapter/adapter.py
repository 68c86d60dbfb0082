#!/usr/bin/env python3
"""Puts an engine under test. Copy this file with carcassonne_adapter.py, and call your own engine.

carcassonne conform --engine "python3 examples/adapter/adapter.py data/base-tiles.json"
"""

import json
import sys

import engine
from carcassonne_adapter import Illegal, Message, serve


def new_game(setup: Message) -> engine.Game:
    start = setup["start"][0]
    return engine.Game(TILE_SET, setup["players"], start["tile"], start["rotation"])


def play(game: engine.Game, entry: Message) -> Message:
    try:
        game.draw(entry["tile"])
        seen: Message = {"placements": len(game.board.placements(game.hand))}
        if entry.get("discard"):
            game.discard()
            return seen
        game.place(tuple(entry["at"]), entry["rotation"])
        seen["spots"] = game.open_spots()
        if "piece" in entry:
            game.put(entry["piece"], entry["on"])
        game.end_turn()
        return seen
    except engine.Illegal as refusal:
        raise Illegal(str(refusal)) from refusal


def scores(game: engine.Game, final: bool) -> list[int]:
    return game.final_scores() if final else game.scores


def position(game: engine.Game) -> Message:
    pieces = [
        {"piece": "follower", "player": player, "at": cell, "on": segment.name}
        for (cell, segment), player in game.followers.items()
    ]
    return {
        "player": game.player,
        "remaining": game.bag.total(),
        "over": game.bag.total() == 0,
        "supply": {"follower": game.supply},
        "pieces": pieces,
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: adapter.py BASE-TILES.json")
    TILE_SET = engine.TileSet(sys.argv[1])
    with open(sys.argv[1], encoding="utf-8") as file:
        tiles = json.load(file)["tiles"]
    # Only the first three arguments are required. Each of the others lets the suite check more.
    serve(
        new_game,
        play,
        scores,
        tiles=tiles,
        position=position,
        copy=engine.Game.copy,
        reports=["placements", "spots", "player", "remaining", "over", "supply", "pieces"],
        engine="example",
    )
