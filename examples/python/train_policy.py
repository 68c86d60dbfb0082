"""Trains a linear policy with REINFORCE, in NumPy alone, until it beats `random` in 90% of games.

The policy gives each legal action a score from a few features, and picks by the softmax of those.
"""

import sys

import numpy as np
from carcassonne.learning import Arrays, Batch, Encoding
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

KINDS = 4  # road, city, field and monastery
FEATURES = 2 * KINDS * 6
GAMES = 256


def features_of(encoding: Encoding, arrays: Arrays, game: Ints, action: Ints) -> Floats:
    """Return a row of features for each pair of a game and one of its legal actions."""
    seen = encoding.split(arrays.observations)
    place, put = encoding.action_blocks["place"].span, encoding.action_blocks["put"].span
    rows = np.zeros((len(game), 2, KINDS, 6))

    def about(block: str, pairs: Ints, segment: Ints) -> Ints:
        return seen[block][game[pairs], segment].astype(np.intp)

    # A placement is described by the features that its cell faces, and by whose they are.
    placing = np.flatnonzero((action >= place.start) & (action < place.stop))
    for faced in seen["cell_faces"][game[placing], (action[placing] - place.start) // 4].T:
        pairs, segment = placing[faced > 0], faced[faced > 0] - 1
        followers = about("feature_followers", pairs, segment)
        owners = np.stack([followers == 0, followers & 1, followers > 1], axis=1)
        closing = about("feature_open_ends", pairs, segment)[:, None] == 1
        kind = about("segment_kind", pairs, segment) - 1
        rows[pairs, 0, kind] += np.hstack([owners, owners * closing])

    # A follower is described by its feature, the supply and the time. Passing has no features.
    pairs = np.flatnonzero((action >= put.start) & (action < put.stop))
    segment = seen["new_segments"][game[pairs], action[pairs] - put.start] - 1
    open_ends = about("feature_open_ends", pairs, segment)
    rows[pairs, 1, about("segment_kind", pairs, segment) - 1] = np.column_stack(
        [
            np.ones(len(pairs)),
            np.log(about("feature_size", pairs, segment)),
            np.log1p(open_ends),
            open_ends == 0,
            seen["supply"][game[pairs], 0, 0] / 7,
            seen["tiles_left"][game[pairs]] / 71,
        ]
    )
    return rows.reshape(len(game), FEATURES)


def play(weights: Floats, games: int, seed: int) -> tuple[Floats, Floats, Floats]:
    """Return each game's share of the win, its lead, and the gradient of its log-probability."""
    batch = Batch(games=games, seed=seed, opponent="random")
    arrays = batch.reset()
    random = np.random.default_rng(seed)
    wins, leads, gradients = np.zeros(games), np.zeros(games), np.zeros((games, FEATURES))
    running = np.ones(games, bool)
    while running.any():
        game, action = np.nonzero(arrays.masks)
        starts = np.searchsorted(game, np.arange(games))
        features = features_of(batch.encoding, arrays, game, action)
        scores = features @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[game])
        chances = odds / np.add.reduceat(odds, starts)[game]
        # Each game's chances add up to 1, so one running sum serves all the games.
        picked = np.searchsorted(chances.cumsum(), np.arange(games) + random.uniform(0, 1, games))
        picked = picked.clip(starts, np.append(starts[1:], len(game)) - 1)
        expected = np.add.reduceat(features * chances[:, None], starts)
        gradients[running] += (features[picked] - expected)[running]

        batch.step(action[picked], out=arrays)
        ended = running & arrays.ended
        wins[ended] = arrays.wins[ended, 0]
        leads[ended] = arrays.scores[ended, 0] - arrays.scores[ended, 1]
        running &= ~ended
    return wins, leads, gradients


def main() -> int:
    weights = np.zeros(FEATURES)
    for update in range(1, 101):
        wins, leads, gradients = play(weights, GAMES, seed=update * GAMES)
        print(f"update {update}: {wins.mean():.1%} won, with a lead of {leads.mean():.1f}")
        if wins.mean() >= 0.95:
            break
        step = (leads - leads.mean()) @ gradients
        weights += step / np.linalg.norm(step)

    wins, _, _ = play(weights, 1000, seed=10**9)
    print(f"The policy beats random in {wins.mean():.1%} of 1000 new games.")
    return 0 if wins.mean() >= 0.9 else 1


if __name__ == "__main__":
    sys.exit(main())
