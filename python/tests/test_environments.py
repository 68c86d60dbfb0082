"""The environments pass the API checks of Gymnasium and PettingZoo."""

import gymnasium
import pytest
from carcassonne import Game, UsageError
from carcassonne.gymnasium_env import CarcassonneEnv
from gymnasium.utils.env_checker import check_env

MIXES = [[], ["princess-and-dragon", "lavender-fields", "bridges-castles-and-bazaars"]]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("expansions", MIXES)
def test_gymnasiums_check(expansions: list[str]) -> None:
    check_env(gymnasium.make("Carcassonne-v1", players=3, expansions=expansions).unwrapped)


@pytest.mark.parametrize(
    ("player", "opponent", "reward"), [("greedy", "random", 1), ("random", "greedy", -1)]
)
def test_the_better_player_gets_the_reward(player: str, opponent: str, reward: int) -> None:
    env = CarcassonneEnv(opponent=opponent, seat=1)
    _, info = env.reset(seed=1)
    rewards, ended = [], False
    while not ended:
        action = env.encoding.action(env.game, env.game.bot_move(player, seed=1))
        assert env.game.decider == 1 and info["action_mask"][action] == 1
        _, gained, ended, _, info = env.step(action)
        rewards.append(gained)
    assert env.game.over and rewards[-1] == reward and not any(rewards[:-1])


def test_an_illegal_action_loses_the_episode() -> None:
    env = CarcassonneEnv()
    env.reset(seed=1)
    _, reward, ended, _, info = env.step(0)  # a tile that fits cannot be passed
    assert (reward, ended, info["illegal_action"]) == (-1, True, True)
    with pytest.raises(UsageError):
        env.step(0)


@pytest.mark.parametrize("expansions", MIXES)
def test_pettingzoos_checks(expansions: list[str]) -> None:
    checks = pytest.importorskip("pettingzoo.test")
    from carcassonne.pettingzoo_env import CarcassonneAECEnv

    checks.api_test(CarcassonneAECEnv(players=3, expansions=expansions), num_cycles=1000)
    checks.seed_test(lambda: CarcassonneAECEnv(expansions=expansions))
    checks.render_test(CarcassonneAECEnv)


def test_each_agent_plays_its_seat_and_gets_its_reward() -> None:
    pytest.importorskip("pettingzoo")
    from carcassonne.pettingzoo_env import CarcassonneAECEnv

    env = CarcassonneAECEnv()
    env.reset(seed=1)
    assert env.game == Game(seed=1)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], ended, _, _ = env.last()
        bot = "greedy" if agent == "player_1" else "random"
        env.step(None if ended else env.encoding.action(env.game, env.game.bot_move(bot, seed=1)))
    assert rewards == {"player_0": -1, "player_1": 1}
