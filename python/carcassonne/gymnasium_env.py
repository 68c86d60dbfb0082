"""A Gymnasium environment: one seat against a bot. Importing this registers "Carcassonne-v1"."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _episodes
from .errors import UsageError
from .game import Game
from .learning import LAYOUT_VERSION, Encoding
from .moves import Move
from .ruleset import Config, Ruleset

Observation = NDArray[np.int16]


class CarcassonneEnv(gymnasium.Env[Observation, np.int64]):
    """You play `seat`, or a random seat in each episode, and the bot `opponent` plays the others.

    `info["action_mask"]` and `action_masks()` give the legal actions. The reward comes at the end:
    1 for a sole win, -1 for a loss, and 2/n - 1 for a win shared among n. An action that is not
    legal loses the episode, and sets `info["illegal_action"]`.
    """

    metadata = {"render_modes": _episodes.RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        rules: Ruleset | None = None,
        *,
        opponent: str = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        **config: Unpack[Config],
    ) -> None:
        self.encoding = Encoding(rules, **config)
        self.observation_space = _episodes.observation_box(self.encoding)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.action_count)
        self.render_mode = _episodes.require_render_mode(render_mode)
        if seat is not None and not 0 <= seat < self.encoding.ruleset.players:
            raise UsageError(f"the game has no seat {seat}")
        self.game = Game(self.encoding.ruleset)
        self.seat = seat or 0
        self._fixed_seat = seat
        self._opponent = opponent
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        rules = self.encoding.ruleset
        self.game = Game(rules, seed=_episodes.game_seed(seed, self.np_random))
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(rules.players))
        self._running = True
        self._let_opponent_play()
        return self.encoding.observe(self.game, self.seat), self._info(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._running:
            raise UsageError("the environment must be reset before it can step")
        move = self.encoding.legal_actions(self.game).get(int(action))
        # With fewer tiles than players, a game can be over before this seat's first decision.
        illegal = move is None and not self.game.over
        if move is not None:
            self._apply(move)
            self._let_opponent_play()
        self._running = not (illegal or self.game.over)
        reward = 0.0 if self._running else _episodes.final_reward(self.game, self.seat)
        observation = self.encoding.observe(self.game, self.seat)
        return observation, reward, not self._running, False, self._info(illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return an array that is true for the legal actions."""
        return self.encoding.mask(self.game)

    def render(self) -> Any:
        return _episodes.render(self.game, self.render_mode)

    def _let_opponent_play(self) -> None:
        while self.game.decider not in (None, self.seat):
            self._apply(self.game.bot_move(self._opponent, seed=self.game.seed))

    def _apply(self, move: Move) -> None:
        self.game.apply(move)
        if self.render_mode == "human":
            self.render()

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8), "illegal_action": illegal}


gymnasium.register(f"Carcassonne-v{LAYOUT_VERSION}", f"{__name__}:CarcassonneEnv")
