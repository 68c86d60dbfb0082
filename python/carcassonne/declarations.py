"""What a ruleset is made of. The fields are the keys that docs/protocol.md describes."""

from ._replies import Value


class Expansion(Value):
    """An expansion that a game may name."""

    name: str
    title: str
    summary: str
    group: str
    tiles: bool
    needs: list[str]
    conflicts: list[str]


class Titled(Value):
    """What a person reads for something: its title and a line of help."""

    title: str
    help: str


class Option(Titled):
    """A rule option, with its value in one ruleset."""

    name: str
    heading: str
    default: str
    value: str
    words: list[str] | None = None
    word_titles: list[str] | None = None
    lowest: int | None = None
    highest: int | None = None


class SegmentType(Value):
    """The part of one feature that a kind of tile shows, with its name in each rotation."""

    feature: str
    spots: list[str]
    icons: list[str]


class TileType(Value):
    """A kind of tile. Its `edges` go clockwise from the north."""

    id: str
    set: str
    copies: int
    aside: int
    edges: list[str]
    icons: list[str]
    segments: list[SegmentType]


class FeatureType(Titled):
    """A kind of feature."""

    name: str
    shape: str
    wall: bool


class PieceType(Titled):
    """A kind of piece."""

    name: str
    count: int
    strength: int
    stands_on: list[str]


class TokenType(Titled):
    """A kind of token that players hold."""

    name: str
    majority_bonus: int


class MarkerType(Titled):
    """A kind of marker."""

    name: str
    label: str | None
    words: list[str] | None = None
    word_titles: list[str] | None = None


class ChoiceType(Titled):
    """An expansion's action, question or die."""

    name: str
    prompt: str
    role: str
    shape: str
    words: list[str] | None = None
    word_titles: list[str] | None = None
    optional: bool | None = None
    faces: int | None = None


class Contents(Value):
    """All that is in play. An observation numbers each kind by its place in these lists."""

    players: int
    expansions: list[str]
    options: list[Option]
    tiles: list[TileType]
    features: list[FeatureType]
    pieces: list[PieceType]
    tokens: list[TokenType]
    figures: list[str]
    markers: list[MarkerType]
    choices: list[ChoiceType]
    titles: dict[str, dict[str, Titled]]
