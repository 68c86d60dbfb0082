"""A PettingZoo environment in which an agent plays each seat."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _episodes
from .errors import UsageError
from .game import Game
from .learning import LAYOUT_VERSION, Encoding
from .ruleset import Config, Ruleset


class CarcassonneAECEnv(AECEnv):  # type: ignore[misc]
    """The agents are "player_0", "player_1" and so on. One may decide several times in a row.

    An observation is a dict of "observation" and "action_mask". The rewards come at the end: 1 for
    a sole win, -1 for a loss, and 2/n - 1 for a win shared among n. An action that is not legal
    raises UsageError and changes nothing.
    """

    metadata = {
        "name": f"carcassonne_v{LAYOUT_VERSION}",
        "render_modes": _episodes.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Ruleset | None = None,
        *,
        render_mode: str | None = None,
        **config: Unpack[Config],
    ) -> None:
        super().__init__()
        self.encoding = Encoding(rules, **config)
        self.render_mode = _episodes.require_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.encoding.ruleset.players)]
        self.agents: list[str] = []
        actions = self.encoding.action_count
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_episodes.observation_box(self.encoding),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.game = Game(self.encoding.ruleset)
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.game = Game(self.encoding.ruleset, seed=_episodes.game_seed(seed, self._random))
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_game()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.possible_agents.index(agent)
        mask = self.encoding.mask(self.game) & (seat == self.game.decider)
        observation = self.encoding.observe(self.game, seat)
        return {"observation": observation, "action_mask": mask.view(np.int8)}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise UsageError("the environment must be reset before it can step")
        if self.game.over:
            self._was_dead_step(action)
        elif action is None:
            raise UsageError(f"{self.agent_selection} must act")
        else:
            self.game.apply(self.encoding.move(self.game, int(action)))
            self._follow_game()

    def render(self) -> str | None:
        return _episodes.render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to free."""

    def _follow_game(self) -> None:
        game = self.game
        self.agent_selection: str = self.agents[game.decider or 0]
        self.terminations = dict.fromkeys(self.agents, game.over)
        self.rewards = {
            agent: _episodes.final_reward(game, seat) if game.over else 0.0
            for seat, agent in enumerate(self.agents)
        }
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
