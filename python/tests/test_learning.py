"""Observations, actions and batches, against what the game itself tells."""

import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from carcassonne import Game, Move, Ruleset, UsageError
from carcassonne.learning import LAYOUT_VERSION, Batch, Encoding

from support import EXPANSIONS, ROOT, random_play, small_city, toll_houses

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def test_the_layout_is_the_documented_one() -> None:
    """If this fails, raise the layout's version and rewrite docs/learning.md."""
    game = small_city()
    encoding = Encoding()
    manual = (ROOT / "docs/learning.md").read_text()
    table = manual.partition("## Observations")[2].partition("## Actions")[0]
    documented = [line.split("`")[1] for line in table.splitlines() if line.startswith("| `")]
    assert (LAYOUT_VERSION, list(encoding.observation_blocks)) == (1, documented)

    puts = 2 + 72 * 4 * 4
    assert encoding.action_count == puts + 16
    assert encoding.legal_actions(game) == {
        puts: Move.put("city:S"),
        puts + 1: Move.put("field:NNW"),
        0: Move.pass_(),
    }
    game.apply(Move.put("city:S"))
    east_of_the_second_tile = 4 * 1 + 1
    assert encoding.action(game, Move.place((1, -1), 0)) == 2 + 4 * east_of_the_second_tile

    seen = encoding.split(encoding.observe(game))
    assert seen["scores"].tolist() == [0, 4]
    assert [int(seen[name]) for name in ("phase", "decider", "tiles_left")] == [1, 1, 69]
    assert seen["tile_at"][:2].tolist() == [[0, 0], [0, -1]]
    road, field = 1, 3
    assert seen["hand_edges"][:2].tolist() == [[road, field] * 2, [field, road] * 2]


def compare(encoding: Encoding, game: Game, seat: int) -> None:
    """Read the position back from its observation."""
    seen = {name: a.tolist() for name, a in encoding.split(encoding.observe(game, seat)).items()}
    view, contents = game.view(), encoding.ruleset.contents()
    order = [(seat + step) % game.players for step in range(game.players)]
    assert seen["scores"] == [view.scores[player] for player in order]
    assert seen["supply"] == [[view.supply[k.name][p] for k in contents.pieces] for p in order]
    assert seen["tokens"] == [[view.tokens[k.name][p] for k in contents.tokens] for p in order]
    assert seen["bag"] == [view.bag.get(tile.id, 0) for tile in contents.tiles]

    tiles = zip(seen["tile_kind"], seen["tile_at"], seen["tile_rotation"])
    assert [(contents.tiles[k - 1].id, tuple(at), 90 * r) for k, at, r in tiles if k] == [
        (tile.tile, tile.at, tile.rotation) for tile in view.board
    ]
    cells = [
        tuple(np.add(seen["tile_at"][cell // 4], STEPS[cell % 4]))
        for cell, faces in enumerate(seen["cell_faces"])
        if any(faces)
    ]
    assert sorted(cells) == sorted(hole.at for hole in game.holes())

    ids = {}  # of the segments, by their cell and their index in the tile
    counts: Counter[int] = Counter()
    for number, tile in enumerate(filter(None, seen["segment_tile"])):
        ids[tuple(seen["tile_at"][tile - 1]), counts[tile]] = number
        counts[tile] += 1
    for feature in game.features():
        members = [ids[spot.at, spot.segment] for spot in feature.spots]
        assert sum(sum(seen["segment_icons"][member]) for member in members) == len(feature.icons)
        strong = {kind.name for kind in contents.pieces if kind.strength}
        followers = {order.index(piece.player) for piece in feature.pieces if piece.piece in strong}
        for member in members:
            assert contents.features[seen["segment_kind"][member] - 1].name == feature.feature
            assert seen["feature_id"][member] == min(members) + 1
            assert seen["feature_size"][member] == len(members)
            assert seen["feature_followers"][member] == sum(1 << place for place in followers)
            assert seen["feature_open_ends"][member] == 0 or not feature.complete

    pieces = [(contents.pieces[k - 1].name, order[o - 1], s - 1) for k, o, s in seen["pieces"] if k]
    assert pieces == [(p.piece, p.player, ids[p.at, p.segment]) for p in view.pieces]
    figures = [(n, (x, y)) for n, (on, x, y, _) in zip(contents.figures, seen["figures"]) if on]
    assert figures == [(figure.figure, figure.at) for figure in view.figures]
    piles = [(contents.markers[row[0] - 1].name, row[5]) for row in seen["markers"] if row[0]]
    assert piles == [(pile.marker, pile.count) for pile in view.markers]
    links = [[end - 1 for end in row] for row in seen["links"] if row[0]]
    assert links == [[ids[end.at, end.segment] for end in link] for link in view.links]


def check_game(rules: Ruleset) -> None:
    encoding, game = Encoding(rules), Game(rules, seed=3)
    for count, move in enumerate(random_play(game)):
        actions = encoding.legal_actions(game)
        assert list(actions.values()) == game.legal_moves()
        assert np.flatnonzero(encoding.mask(game)).tolist() == sorted(actions)
        block = encoding.action_blocks[f"choose.{move.choice}" if move.choice else move.kind].span
        in_block = block.start <= encoding.action(game, move) < block.stop
        assert in_block == ((move.number or 0) < 256)
        if count % 100 == 60:
            compare(encoding, game, count // 100 % game.players)
    compare(encoding, game, 1)
    assert not encoding.mask(game).any()


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_every_expansion_is_encoded_whole(expansion: str) -> None:
    check_game(Ruleset(players=3, expansions=[expansion]))


def test_crowded_spots_and_high_bids_have_actions() -> None:
    names = ["bridges-castles-and-bazaars", "under-the-big-top", "tower", "count", "festival"]
    [option] = [o for o in Ruleset(expansions=names).contents().options if "highest_bid" in o.name]
    check_game(Ruleset(players=4, expansions=names, options={option.name: 999}))


def test_a_loadable_module_is_encoded_whole() -> None:
    check_game(Ruleset(expansions=["toll-houses"], modules=[toll_houses()]))


def test_no_move_is_dropped_on_a_long_thin_board() -> None:
    rules = Ruleset(options={"tile_copies": 4})
    encoding, game = Encoding(rules), Game(rules, seed=1)
    while not game.over:
        moves = list(encoding.legal_actions(game).values())
        assert moves == game.legal_moves()
        game.apply(max(moves, key=lambda move: move.at.x if move.at else 0))
    assert max(at.x for at in game.board) > 150
    compare(encoding, game, 0)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_plays_the_games_of_its_seeds(threads: int) -> None:
    rules = Ruleset(players=3, expansions=["princess-and-dragon", "flier"])
    batch = Batch(rules, games=4, seed=10, threads=threads)
    encoding, arrays = batch.encoding, batch.new_arrays()
    with pytest.raises(UsageError, match="reset"):
        batch.step([0] * 4)
    assert batch.reset(arrays).observations is arrays.observations
    games = [Game(rules, seed=10 + row) for row in range(4)]
    random = np.random.default_rng(0)
    ended = 0
    while ended < 6:
        for row, game in enumerate(games):
            assert np.array_equal(arrays.observations[row], encoding.observe(game))
            assert np.array_equal(arrays.masks[row], encoding.mask(game))
            assert arrays.seats[row] == game.decider
        actions = [random.choice(np.flatnonzero(mask)) for mask in arrays.masks]
        orders = [[(seat + step) % 3 for step in range(3)] for seat in arrays.seats]
        batch.step(actions, arrays)
        for row, (game, order) in enumerate(zip(games, orders)):
            game.apply(encoding.move(game, actions[row]))
            shares = [1 / len(game.winners) if seat in game.winners else 0 for seat in order]
            assert arrays.ended[row] == game.over
            assert arrays.scores[row].tolist() == [game.scores[seat] for seat in order]
            assert np.allclose(arrays.wins[row], shares)
            if game.over:
                games[row] = Game(rules, seed=(game.seed or 0) + 4)
                ended += 1


def test_an_opponent_plays_the_other_seats() -> None:
    outcomes = []
    for threads in 1, 2:
        batch = Batch(players=3, games=6, seed=1, threads=threads, opponent="random")
        arrays = batch.reset()
        for _ in range(30):
            assert arrays.seats.tolist() == [1, 2, 0, 1, 2, 0]
            batch.step(arrays.masks.argmax(axis=1), arrays)
        outcomes.append(arrays.observations)
    assert np.array_equal(outcomes[0], outcomes[1])


def test_the_example_learns_to_beat_random() -> None:
    subprocess.run([sys.executable, ROOT / "examples/python/train_policy.py"], check=True)
