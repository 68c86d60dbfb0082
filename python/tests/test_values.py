"""The typed values keep up with the protocol's replies."""

import pickle
from typing import Any

import carcassonne
import pytest
from carcassonne import Game
from carcassonne._replies import Value

from support import EXPANSIONS, played, random_play


def mismatches(value: Any) -> set[str]:
    """Name each key that has no field, and each field with no default that has no key."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return set().union(*map(mismatches, value))
    if not isinstance(value, Value):
        return set()
    fields = value.__dataclass_fields__.keys()
    names = (vars(value).keys() - fields) | {f for f in fields if not hasattr(value, f)}
    return {f"{type(value).__name__}.{name}" for name in names} | mismatches(vars(value))


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_every_key_has_its_field(expansion: str) -> None:
    game = Game(expansions=[expansion], seed=1)
    values: list[Any] = [game.ruleset.contents()]
    for count, move in enumerate(random_play(game)):
        if count % 40 == 39 or (move.kind == "choose" and count % 3 == 0):
            values += [game.view(), game.offers(), game.preview(move), game.projection()]
            values += [game.spots(), game.fit(move.at or (0, 0))]
    values += [game.events, game.features(occupied=True), game.holes(), game.score_sheet()]
    assert mismatches(values) == set()
    assert pickle.loads(pickle.dumps(values)) == values


def test_the_keys_of_the_bots_and_the_catalog() -> None:
    game = played(Game(seed=1), 4)
    values = [game.analyse(limits="10"), game.review(limits="10"), carcassonne.expansions()]
    assert mismatches(values) == set()
