"""Playing, looking at, keeping and copying a game."""

import copy
import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import carcassonne
import pytest
from carcassonne import Game, IllegalMove, Move, Ruleset, UsageError

from support import EXPANSIONS, ROOT, played, random_play, small_city, toll_houses


def test_a_closed_city_pays_two_points_a_tile() -> None:
    game = small_city()
    assert game.legal_moves() == [Move.put("city:S"), Move.put("field:NNW"), Move.pass_()]
    assert game.preview(Move.put("city:S")).gains == [4, 0]
    assert game.scores == [0, 0]

    game.apply(Move.put("city:S"))
    assert (game.scores, game.player, game.phase, game.tile) == ([4, 0], 1, "place", "U")
    assert (game.tiles_left, game.winners, game.pieces) == (69, [], [])
    [scored] = [event for event in game.latest_events if event.kind == "scored"]
    assert (scored.player, scored.amount, scored.source) == (0, 4, "city")
    assert [(term.count, term.each) for term in scored.terms or []] == [(2, 2)]


def test_the_board_and_its_features() -> None:
    game = small_city()
    game.apply(Move.put("field:NNW"))
    assert [(at, tile.tile, tile.rotation) for at, tile in game.board.items()] == [
        ((0, 0), "D", 0),
        ((0, -1), "E", 180),
    ]
    [farm] = game.features(occupied=True)
    assert (farm.feature, farm.owners, farm.value, farm.pieces) == ("field", [0], 3, game.pieces)
    [road] = game.features((0, 0), "road:E")
    assert {(end.at, end.from_) for end in road.open_ends} == {((1, 0), (0, 0)), ((-1, 0), (0, 0))}
    assert len(game.holes()) == 6
    assert game.projection().final == [3, 0]
    assert game.view().supply == {"follower": [6, 7]}
    assert [offer.move for offer in game.offers()] == game.legal_moves()


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move.place((0, -1), 0), "edge_mismatch"),
        (Move.place((0, 0)), "cell_occupied"),
        (Move.place((2**31 - 1, -(2**31))), "cell_detached"),
        (Move.put("city:N"), "wrong_phase"),
        (Move.draw("A"), "wrong_phase"),
        (Move("choose", "dragon", at=carcassonne.Position(0, 0)), "unknown_id"),
        (Move("fly"), "unknown_id"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move: Move, code: str) -> None:
    game = Game(draw_order=["E"])
    before = game.to_record()
    for call in game.apply, game.check, game.preview:
        with pytest.raises(IllegalMove) as raised:
            call(move)
        refusal = pickle.loads(pickle.dumps(raised.value))
        assert (refusal.code, refusal.move) == (code, move)
    assert not game.is_legal(move)
    assert game.to_record() == before


def test_errors_have_their_kinds(tmp_path: Path) -> None:
    with pytest.raises(carcassonne.InputError, match="lavender-fields"):
        Game(expansions=["lavender-feilds"])
    with pytest.raises(carcassonne.LimitError):
        Game(options={"tile_copies": 55}, expansions=EXPANSIONS[:3])
    with pytest.raises(carcassonne.FileError):
        Game.load(tmp_path / "missing.json")
    with pytest.raises(carcassonne.FileError):
        Game().save(tmp_path / "missing" / "game.json")
    with pytest.raises(carcassonne.FileError):
        Game(modules=[tmp_path / "missing.so"])
    with pytest.raises(carcassonne.UsageError):
        Game(chance="manual", seed=1)
    with pytest.raises(TypeError, match="expansion"):
        Game(expansion="river")  # type: ignore[call-arg]
    with pytest.raises(TypeError):
        Game(Ruleset(), players=3)

    record = small_city().to_record()
    record["turns"][0]["rotation"] = 0
    (tmp_path / "bad.json").write_text(json.dumps(record))
    with pytest.raises(carcassonne.IllegalGame, match="bad.json"):
        Game.load(tmp_path / "bad.json")


def test_undo_redo_and_copies_are_independent() -> None:
    game = small_city()
    earlier = game.copy()
    game.apply(Move.put("city:S"))
    later = copy.deepcopy(game)
    assert game.undo() and game == earlier != later
    assert earlier.redo() is False
    assert game.redo() and game.to_record() == later.to_record()
    assert earlier.undo() and not earlier.undo()
    assert (len(earlier.board), later.scores) == (1, [4, 0])


def test_manual_chance_offers_the_draws() -> None:
    game = Game(chance="manual")
    assert (game.phase, game.decider, game.seed) == ("draw", None, None)
    assert len(game.legal_moves()) == 24
    game.apply(Move.draw("C"))
    assert game.tile == "C"


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_moves_and_games_survive_being_kept(expansion: str) -> None:
    game = Game(players=3, expansions=[expansion], seed=5)
    for count, move in enumerate(random_play(game)):
        kept = pickle.loads(pickle.dumps(move))
        assert kept == move and hash(kept) == hash(move) and game.is_legal(kept)
        assert eval(repr(move)) == move
        if count % 16 == 0 or (move.kind == "choose" and count % 3 == 0):
            twin = pickle.loads(pickle.dumps(game))
            assert twin == game and twin.legal_moves() == game.legal_moves()

    by_hand = Game(game.ruleset, chance="manual")
    for move in game.moves:
        by_hand.apply(move)
    assert by_hand.over and by_hand.events == game.events
    assert game.view().scores == game.scores == game.to_record()["expect"]["final"]


def test_equal_positions_are_one_key() -> None:
    first, second = Game(chance="manual"), Game(chance="manual")
    for game, cells in (first, [(1, 0), (-1, 0)]), (second, [(-1, 0), (1, 0)]):
        for cell in cells:
            for move in Move.draw("U"), Move.place(cell, 90), Move.pass_():
                game.apply(move)
    assert len({first, second, Game(chance="manual"), Game(players=3, chance="manual")}) == 3
    assert first != "a game"


class Labelled(Game):
    def __init__(self, label: list[str]) -> None:
        super().__init__(seed=3)
        self.label = label


def test_a_subclass_keeps_its_type_and_attributes() -> None:
    game = Labelled(["mine"])
    copies = game.copy(), game.mirror(), copy.copy(game), copy.deepcopy(game)
    for twin in *copies, pickle.loads(pickle.dumps(game)):
        assert type(twin) is Labelled and twin.label == ["mine"] and twin == game
    assert copy.deepcopy(game).label is not game.label


@pytest.mark.parametrize("op", ["simulate", "add_texts"])
def test_a_query_must_be_about_the_game(op: str) -> None:
    with pytest.raises(UsageError, match=op):
        Game().query(op)


def test_files_open_again(tmp_path: Path) -> None:
    game = played(Game(expansions=["river"], seed=2), 41)
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert loaded.warnings == [] and loaded.seed == 2
    assert played(loaded).to_record() == played(game).to_record()

    stored = ROOT / "tests/formats/version-1/six-modules.json"
    assert Game.load(stored).view().drawn >= len(json.loads(stored.read_text())["turns"]) > 0
    assert len(Game.load(ROOT / "tests/formats/small.jcz").board) > 1


def test_a_ruleset_is_a_value() -> None:
    rules = Ruleset(expansions=["RIVER", "abbot"], options={"pieces.follower": 5})
    assert rules == Ruleset(expansions=["abbot", "river"], options={"pieces.follower": "5"})
    assert rules != Ruleset(expansions=["abbot", "river"])
    assert len({rules, eval(repr(rules)), pickle.loads(pickle.dumps(rules))}) == 1
    assert Game(rules).ruleset == rules
    assert {piece.name: piece.count for piece in rules.contents().pieces} == {
        "follower": 5,
        "abbot": 1,
    }


def test_a_tile_set_comes_from_a_file_or_a_dict() -> None:
    path = ROOT / "tests/formats/version-1/tile-set.json"
    tile_set = json.loads(path.read_text())
    rules = Ruleset(tile_sets=[path])
    assert rules == Ruleset(tile_sets=[tile_set]) == pickle.loads(pickle.dumps(rules))
    assert tile_set["name"] in {tile.set for tile in rules.contents().tiles}


def test_a_loadable_module_plays_and_pickles() -> None:
    modules = [toll_houses()]
    assert "toll-houses" in [expansion.name for expansion in carcassonne.expansions(modules)]
    game = played(Game(expansions=["toll-houses"], modules=modules, seed=1))
    assert pickle.loads(pickle.dumps(game)) == game
    assert carcassonne.conform(ROOT / "examples/module/cases", modules=modules)
    with pytest.raises(carcassonne.InputError, match="toll-houses"):
        Game.from_record(game.to_record())


def test_the_game_explains_itself() -> None:
    game = Game(draw_order=["E"], names=["Red", "Blue"], language="de")
    assert [fit.rotation for fit in game.fit((0, -1)).rotations if fit.accepted] == [180]
    assert [spot.on for spot in game.spots(Move.place((0, -1), 180))] == ["city:S", "field:NNW"]
    german = game.refusal(Move.place((0, -1)))
    assert pickle.loads(pickle.dumps(game)).refusal(Move.place((0, -1))) == german
    game.language = "en"
    assert german not in (None, game.refusal(Move.place((0, -1))))
    with pytest.raises(carcassonne.InputError):
        game.language = "xx"

    game.apply(Move.place((0, -1), 180))
    assert game.preview(Move.put("city:S")).certain_gains == [4, 0]
    game.apply(Move.put("city:S"))
    [row] = game.score_sheet().rows
    assert (row.source, row.points) == ("city", [4, 0]) and "Red" in row.lines[0].text

    spot = game.spot_at(50, 5)
    assert spot and (spot.at, spot.on) == ((0, 0), "city:N") and game.spot_at(550, 5) is None
    [outline] = game.outline(spot.at, spot.on)
    assert min(y for _, y in outline) < 0 < max(y for _, y in outline)


def test_a_mirror_follows_its_host_without_its_secrets() -> None:
    host = played(Game(players=3, chance="secret", metadata={"table": 4}), 9)
    host.names = ["Red", "Blue", "Yellow"]
    host.undo()
    mirror = host.mirror()
    assert not mirror.redo() and mirror.to_record() == host.to_record(public=True)
    assert "secret" in host.to_record() and "secret" not in mirror.to_record()
    for step in lambda: played(host, 1), host.skip, lambda: host.resign(1), host.end:
        step()
        mirror.follow(host.latest_moves)
        assert mirror == host
    assert host.over and host.view().resigned == [1] and 1 not in host.winners
    with pytest.raises(IllegalMove):
        host.resign(0)
    kept = pickle.loads(pickle.dumps(host))
    assert (kept, kept.names[2], kept.metadata) == (host, "Yellow", {"table": 4})


def test_a_game_shows_itself() -> None:
    game = small_city()
    assert repr(game) == "<Game (base): 70 tiles left, phase act, scores [0, 0]>"
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert repr(game.board[carcassonne.Position(0, 0)]) == "Tile(tile='D', at=(0, 0), rotation=0)"


def test_bots_take_the_free_points() -> None:
    game = small_city()
    assert game.bot_move("greedy") == game.bot_move("mcts:50", seed=1) == Move.put("city:S")
    assert game.analyse(1, limits="50", seed=1)[0].moves[0].move == Move.put("city:S")
    with pytest.raises(carcassonne.InputError):
        game.bot_move("clever")
