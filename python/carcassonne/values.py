"""What a game tells about itself.

These are copies, so they stay as they are when the game goes on. Their fields are the keys that
docs/protocol.md describes, and a key that does not apply is None.
"""

from typing import Any

from ._replies import Value
from .moves import Move, Position


class Tile(Value):
    """A tile on the board."""

    tile: str
    at: Position
    rotation: int
    overlay: str | None = None


class Spot(Value):
    """A segment on the board: its tile, its name such as "city:N", and its index in that tile."""

    at: Position
    on: str
    segment: int


class Piece(Spot):
    """A player's piece on the board."""

    player: int
    piece: str


class ConvertedSpot(Spot):
    """A spot that an expansion has turned into another feature than is printed there."""

    feature: str


class Located(Value):
    """Something that may concern a cell, a spot, or no place on the board."""

    at: Position | None = None
    on: str | None = None
    segment: int | None = None


class Figure(Located):
    """A figure that belongs to no player, such as the dragon."""

    figure: str


class Pile(Located):
    """A heap of markers, such as the floors of a tower."""

    marker: str
    count: int
    text: str
    player: int | None = None
    label: Any = None


class Term(Value):
    """One line of an itemised score, as in "4 tiles x 2"."""

    what: str
    count: int
    each: int


class Event(Located):
    """One thing that happened. Its `kind` says which of the other fields are set."""

    kind: str
    text: str
    player: int | None = None
    tile: str | None = None
    rotation: int | None = None
    piece: str | None = None
    figure: str | None = None
    token: str | None = None
    choice: str | None = None
    move: Move | None = None
    feature: str | None = None
    other: Spot | None = None
    pile: Pile | None = None
    source: str | None = None
    amount: int | None = None
    terms: list[Term] | None = None
    itemised: str | None = None
    cause: str | None = None
    reason: str | None = None

    def __str__(self) -> str:
        return self.text


class Effect(Event):
    """An event that a player would weigh before a move."""

    immediate: bool
    certain: bool
    worth: int | None = None


class ScoreLine(Event):
    """One scoring, with a spot of each feature that earned it."""

    final: bool
    spots: list[Spot]


class ScoreRow(Value):
    """The points from one source, by player."""

    source: str
    title: str
    points: list[int]
    lines: list[ScoreLine]


class ScoreSheet(Value):
    """Where the points came from."""

    totals: list[int]
    rows: list[ScoreRow]
    remarks: list[Event]


class Offer(Located):
    """A legal move, with all that it takes to show it."""

    move: Move
    label: str
    title: str | None = None
    help: str | None = None
    rotations: list[int] | None = None
    piece: str | None = None
    player: int | None = None
    word: str | None = None
    number: int | None = None
    tile: str | None = None

    def __str__(self) -> str:
        return self.label


class Progress(Value):
    """How far a question of several steps has come."""

    step: int
    steps: int
    text: str | None
    cells: list[Position]
    cells_text: str | None


class View(Value):
    """The whole position."""

    phase: str
    prompt: str
    player: int
    decider: int | None
    choice: str | None
    tile: str | None
    second_tile: bool
    board: list[Tile]
    pieces: list[Piece]
    figures: list[Figure]
    markers: list[Pile]
    links: list[list[Spot]]
    converted: list[ConvertedSpot]
    scores: list[int]
    points: dict[str, list[int]]
    winners: list[int]
    supply: dict[str, list[int]]
    tokens: dict[str, list[int]]
    drawn: int
    remaining: int
    bag: dict[str, int]
    aside: dict[str, int]
    buried: int
    resigned: list[int]
    progress: Progress | None
    reason: str | None
    can_undo: bool
    can_redo: bool


class OpenEnd(Value):
    """An empty cell that a feature waits for, and the feature's tile beside it."""

    at: Position
    from_: Position


class Feature(Value):
    """A whole road, city, farm or the like."""

    feature: str
    complete: bool
    tiles: list[Position]
    spots: list[Spot]
    open_ends: list[OpenEnd]
    icons: list[str]
    pieces: list[Piece]
    owners: list[int]
    value: int
    values: list[int]
    itemised: str


class Hole(Value):
    """An empty cell beside the tiles."""

    at: Position
    edges: list[str | None]
    fitting: int
    dead: bool


class Details(Value):
    """The code of a refusal, with the side or the piece that is in the way."""

    code: str
    side: str | None = None
    piece: Piece | None = None


class Verdict(Value):
    """Whether something is allowed, and if not, why."""

    accepted: bool
    refusal: str | None = None
    details: Details | None = None


class SpotVerdict(Spot, Verdict):
    """A spot of the newest tile, with the kinds of piece that may go there."""

    feature: str
    pieces: list[str]


class RotationVerdict(Verdict):
    """Whether the tile in hand fits a cell in one rotation."""

    rotation: int


class FittingTile(Value):
    """A kind of unseen tile that would fit a cell."""

    tile: str
    copies: int
    rotations: list[int]


class Fit(Value):
    """What fits one cell."""

    rotations: list[RotationVerdict]
    reason: str | None
    tiles: list[FittingTile]


class Completed(Value):
    """A feature that a move would complete."""

    feature: str
    tiles: list[Position]


class Preview(Value):
    """What a move would bring about before the next draw."""

    completed: list[Completed]
    gains: list[int]
    double_turn: bool
    ends_game: bool
    provisional: bool
    certain_gains: list[int]
    effects: list[Effect]
    events: list[Event]


class Projection(Value):
    """The result if the game ended now."""

    final: list[int]
    winners: list[int]
    tokens: dict[str, list[int]]
    items: list[Event]
    remarks: list[Event]


class RatedPlay(Value):
    """One move, or a placement and the action after it, with the lead that the player expects."""

    moves: list[Offer]
    margin: float


class ReviewedPlay(Value):
    """A play that was made, beside the best one that the search found."""

    first_move: int
    steps_back: int
    drawn: int
    player: int
    loss: float
    error: float
    mistake: bool
    played: RatedPlay
    best: RatedPlay
    leads: list[float]


class Leads(Value):
    """The lead that each player could expect after one play."""

    drawn: int
    leads: list[float]


class Review(Value):
    """The plays that lost most, and the leads after every play."""

    plays: list[ReviewedPlay]
    leads: list[Leads]
