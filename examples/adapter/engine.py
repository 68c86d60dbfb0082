"""The base game by flood fill, standing in for your engine. It shares no code with the library."""

import copy
import json
from collections import Counter
from functools import cache
from typing import NamedTuple

PORTS = "NNW N NNE ENE E ESE SSE S SSW WSW W WNW".split()  # round the rim, three to a side
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class Illegal(Exception):
    pass


class Segment(NamedTuple):
    kind: str
    ports: frozenset[int]
    icons: tuple[str, ...]
    borders: frozenset[int]  # of a field: a port of each city beside it

    @property
    def name(self) -> str:
        return f"{self.kind}:{PORTS[min(self.ports)]}" if self.ports else self.kind


Cell = tuple[int, int]
Tile = tuple[Segment, ...]
Spot = tuple[Cell, Segment]
Feature = frozenset[Spot]


class TileSet:
    def __init__(self, *paths: str) -> None:
        self.tiles: dict[str, Tile] = {}
        self.copies: Counter[str] = Counter()
        self.start = ""
        for path in paths:
            with open(path, encoding="utf-8") as file:
                document = json.load(file)
            self.start = document.get("start", self.start)
            for tile in document["tiles"]:
                self.copies[tile["id"]] = tile["copies"]
                self.tiles[tile["id"]] = tuple(
                    Segment(
                        part["feature"],
                        frozenset(map(PORTS.index, part.get("edges", []))),
                        tuple(part.get("icons", [])),
                        frozenset(map(PORTS.index, part.get("borders", []))),
                    )
                    for part in tile["segments"]
                )


@cache
def turned(tile: Tile, degrees: int) -> Tile:
    def turn(ports: frozenset[int]) -> frozenset[int]:
        return frozenset((port + degrees // 30) % 12 for port in ports)

    return tuple(part._replace(ports=turn(part.ports), borders=turn(part.borders)) for part in tile)


@cache
def segment_at(tile: Tile, port: int) -> Segment:
    """A city takes its edge's half-edges too, and a field with both half-edges takes the edge."""
    return next(
        part
        for near in (port, port // 3 * 3 + 1, port // 3 * 3)
        for part in tile
        if near in part.ports
    )


def across(cell: Cell, port: int) -> tuple[Cell, int]:
    side = port // 3
    return (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]), (side + 2) % 4 * 3 + 2 - port % 3


class Board(dict[Cell, Tile]):
    def fits(self, tile: Tile, cell: Cell) -> bool:
        meetings = [
            segment_at(tile, port).kind == segment_at(self[other], facing).kind
            for port in (1, 4, 7, 10)
            for other, facing in [across(cell, port)]
            if other in self
        ]
        return cell not in self and bool(meetings) and all(meetings)

    def placements(self, tile: Tile) -> list[tuple[Cell, int]]:
        distinct: dict[frozenset[object], int] = {}
        for degrees in (0, 90, 180, 270):
            looks = frozenset((part.kind, part.ports, part.icons) for part in turned(tile, degrees))
            distinct.setdefault(looks, degrees)
        cells = {(x + dx, y + dy) for x, y in self for dx, dy in STEPS} - self.keys()
        return [
            (cell, degrees)
            for cell in cells
            for degrees in distinct.values()
            if self.fits(turned(tile, degrees), cell)
        ]

    def feature(self, spot: Spot) -> Feature:
        found, waiting = {spot}, [spot]
        while waiting:
            cell, segment = waiting.pop()
            for other, facing in (across(cell, port) for port in segment.ports):
                if other in self and (met := (other, segment_at(self[other], facing))) not in found:
                    found.add(met)
                    waiting.append(met)
        return frozenset(found)

    def tiles_of(self, feature: Feature) -> int:
        (x, y), segment = next(iter(feature))
        if segment.kind == "monastery":
            return sum((x + dx, y + dy) in self for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return len({cell for cell, _ in feature})

    def is_complete(self, feature: Feature) -> bool:
        kind = next(iter(feature))[1].kind
        if kind == "monastery":
            return self.tiles_of(feature) == 9
        return kind != "field" and all(
            across(cell, port)[0] in self for cell, segment in feature for port in segment.ports
        )

    def value(self, feature: Feature) -> int:
        kind = next(iter(feature))[1].kind
        if kind == "field":
            cities = {
                self.feature((cell, segment_at(self[cell], port)))
                for cell, segment in feature
                for port in segment.borders
            }
            return 3 * sum(map(self.is_complete, cities))
        points = self.tiles_of(feature) + sum(part.icons.count("pennant") for _, part in feature)
        return 2 * points if kind == "city" and self.is_complete(feature) else points


class Game:
    def __init__(self, tile_set: TileSet, players: int, start: str = "", degrees: int = 0) -> None:
        start = start or tile_set.start
        self.tiles = tile_set.tiles
        self.bag = tile_set.copies - Counter([start])
        self.board = Board({(0, 0): turned(self.tiles[start], degrees)})
        self.followers: dict[Spot, int] = {}
        self.scores = [0] * players
        self.supply = [7] * players
        self.player = 0
        self.hand: Tile = ()
        self.latest: Cell = (0, 0)

    def copy(self) -> "Game":
        other = copy.copy(self)
        for name, value in vars(self).items():
            setattr(other, name, copy.copy(value))
        return other

    def draw(self, name: str) -> None:
        if self.bag[name.upper()] == 0:
            raise Illegal("no such tile is left")
        self.bag[name.upper()] -= 1
        self.hand = self.tiles[name.upper()]

    def discard(self) -> None:
        if self.board.placements(self.hand):
            raise Illegal("the tile fits somewhere")

    def place(self, cell: Cell, degrees: int) -> None:
        if not self.board.fits(turned(self.hand, degrees), cell):
            raise Illegal("the tile does not fit there")
        self.board[cell] = turned(self.hand, degrees)
        self.latest = cell

    def open_spots(self) -> list[str]:
        return [
            part.name
            for part in self.board[self.latest]
            if self.supply[self.player] > 0
            and self.board.feature((self.latest, part)).isdisjoint(self.followers)
        ]

    def put(self, piece: str, spot: str) -> None:
        tile = self.board[self.latest]
        kind, _, port = spot.lower().partition(":")
        named = (
            [segment_at(tile, PORTS.index(port.upper()))]
            if port.upper() in PORTS
            else [part for part in tile if not part.ports]
        )
        if (
            piece.lower() != "follower"
            or not named
            or named[0].kind != kind
            or named[0].name not in self.open_spots()
        ):
            raise Illegal("that piece cannot go there")
        self.followers[self.latest, named[0]] = self.player
        self.supply[self.player] -= 1

    def end_turn(self) -> None:
        for feature in {self.board.feature(spot) for spot in self.followers}:
            if self.board.is_complete(feature):
                self.score(feature)
        self.player = (self.player + 1) % len(self.scores)

    def score(self, feature: Feature) -> None:
        present = Counter(self.followers.pop(spot) for spot in feature if spot in self.followers)
        for player, count in present.items():
            self.supply[player] += count
            if count == max(present.values()):
                self.scores[player] += self.board.value(feature)

    def final_scores(self) -> list[int]:
        game = self.copy()
        for feature in {game.board.feature(spot) for spot in game.followers}:
            game.score(feature)
        return game.scores
