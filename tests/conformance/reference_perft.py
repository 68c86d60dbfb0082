"""Move-tree counts from the tile JSON alone, with none of the library's code.

The library walks the tree move by move. This walks only the boards, and carries for each the number
of ways to reach every arrangement of followers. It knows the base game and Lavender Fields, for as
long as nobody runs out of followers: one left on a completed feature then blocks nothing.

    python3 reference_perft.py PLAYERS TILE,TILE,... [lavender-fields]
"""

import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "examples" / "adapter"))
from engine import Board, Cell, Segment, Tile, TileSet, turned  # noqa: E402

# Each follower's spot and owner; who is to play; whether it is a second tile.
Position = tuple[tuple[tuple[tuple[Cell, Segment], int], ...], int, bool]


def count(board: Board, ways: Counter[Position], draws: list[Tile], players: int) -> int:
    if not draws:
        return ways.total()
    placements = board.placements(draws[0])
    if not placements:
        return count(board, ways, draws[1:], players)
    total = 0
    for cell, degrees in placements:
        tile = turned(draws[0], degrees)
        larger = Board(board | {cell: tile})
        features = {segment: larger.feature((cell, segment)) for segment in tile}
        lavender = any("bee" in segment.icons for segment in tile)
        later: Counter[Position] = Counter()
        for (followers, player, second), number in ways.items():
            owners = {
                segment: {owner for spot, owner in followers if spot in feature}
                for segment, feature in features.items()
            }
            turns = [((player + 1) % players, False)]
            if (
                lavender
                and not second
                and any(segment.kind == "field" and player in owners[segment] for segment in tile)
            ):
                turns.append((player, True))
            free = [(((cell, segment), player),) for segment in tile if not owners[segment]]
            for added in [(), *free]:
                for turn in turns:
                    later[(followers + added, *turn)] += number
        total += count(larger, later, draws[1:], players)
    return total


def perft(players: int, draws: list[str], expansions: list[str]) -> int:
    if len(draws) > 7 or set(expansions) - {"lavender-fields"}:
        raise ValueError("only up to seven tiles of the base game and Lavender Fields")
    tiles = TileSet(
        str(ROOT / "data" / "base-tiles.json"),
        *(str(ROOT / "expansions" / name / "tiles.json") for name in expansions),
    )
    return count(
        Board({(0, 0): tiles.tiles[tiles.start]}),
        Counter([((), 0, False)]),
        [tiles.tiles[name] for name in draws],
        players,
    )


if __name__ == "__main__":
    print(perft(int(sys.argv[1]), sys.argv[2].split(","), sys.argv[3:]))
