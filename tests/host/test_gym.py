import warnings

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from minesweeper import MinesweeperError, best_bot, play_bot

NAME = "minesweeper.gym:Minesweeper-v0"


@pytest.mark.parametrize("options", [{}, {"first_click": "safe"}, {"size": "5x5x1", "classic": False}])
def test_it_passes_gymnasiums_checker_without_a_warning(options):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(NAME, render_mode="ansi", **options).unwrapped)


def play(env, **reset):
    observation, info = env.reset(**reset)
    rewards, is_over = [], False
    while not is_over:
        numbers = env.unwrapped.position.numbers
        assert observation.ravel().tolist() == [-1 if number is None else number for number in numbers]
        assert info["action_mask"].tolist() == env.unwrapped.action_masks().tolist() == [n is None for n in numbers]
        assert "link" not in info
        observation, reward, is_over, _, info = env.step(best_bot(env.unwrapped.position).cell)
        rewards.append(reward)
    return info["link"], sum(rewards), len(rewards)


def test_an_agent_gets_the_games_that_the_referee_gives():
    env = gymnasium.make(NAME, size="8x8x12", first_click="safe")
    for result in play_bot(best_bot, "8x8x12", games=10, first_click="safe", in_process=True).results:
        assert play(env, options={"name": result.link.split("/")[1]}) == (result.link, result.won, result.moves)


def test_a_seed_names_a_series_of_boards():
    one, other = (gymnasium.make(NAME, size="beginner") for _ in range(2))
    series = [[play(env, seed=7), play(env)] for env in (one, other)]
    assert series[0] == series[1]
    assert len({series[0][0][0], series[0][1][0], play(one, seed=8)[0]}) == 3


def test_an_open_cell_changes_nothing_until_the_episode_is_cut_short():
    env = gymnasium.make(NAME, size="5x5x12")
    env.reset(seed=1)
    assert [env.step(0)[1:4] for _ in range(25)] == [(0, False, False)] * 24 + [(0, False, True)]
    with pytest.raises(MinesweeperError, match="from 0 to 24, not 25"):
        env.step(25)
    with pytest.raises(MinesweeperError, match="no option 'seed'"):
        env.reset(options={"seed": "K3F9Q"})
