"""The board game, the card game and Battle of Gog as PettingZoo environments."""

import inspect
import secrets
from functools import cached_property
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped, unused-ignore]
except ModuleNotFoundError as error:
    error.add_note('Install it with: pip install "gowrules[pettingzoo]"')
    raise

from gowrules import games
from gowrules.adapters.layout import LARGEST, Layout, layout_of
from gowrules.adapters.position import MOST_STEPS, Position, checked_length
from gowrules.formats.packs import builtin_pack
from gowrules.kernel.api import to_svg
from gowrules.kernel.arguments import known
from gowrules.kernel.chance import counter_for
from gowrules.kernel.errors import SetupError
from gowrules.kernel.game import GameState
from gowrules.kernel.records import BaseAction
from gowrules.kits import Part, encoding_of, games_with

__all__ = ["Env", "env"]

_RENDER_MODES = ("ansi", "human", "svg")
_LAYOUTS = ("scenario", "pack")


def env(
    game: str = "board_game",
    *,
    max_steps: int = MOST_STEPS,
    render_mode: str | None = None,
    layout: str = "scenario",
    **setup: Any,
) -> "Env":
    """An AEC environment. Call its `reset` to begin.

    Args:
        game: `board_game`, `card_game` or `gog`.
        max_steps: Truncate a game after this many actions, by all agents together.
        render_mode: `ansi` gives text, `human` prints it at each step, and `svg` gives a picture.
        layout: With `pack`, the action numbers and the parts of an observation are the same for
            every scenario of the pack. With `scenario`, they cover only the one that is played.
        setup: For the game's `new_game`, such as `scenario=`, `players=` or `pack=`.

    Raises:
        SetupError: An argument is not valid.
    """
    return Env(game, max_steps, render_mode, setup, layout)


class Env(AECEnv):  # type: ignore[misc]
    """What `env` gives. Its agents are the game's players.

    Attributes:
        observation_layout: The slice of the observation that holds each named part.
    """

    # `None` stands for the scenario's own.
    _layout: Layout | None = None

    def __init__(
        self,
        game: str,
        max_steps: int,
        render_mode: str | None,
        setup: dict[str, Any],
        layout: str = "scenario",
    ) -> None:
        super().__init__()
        self._game, self._setup = known("game", game, games_with(Part.ENCODING)), setup
        self._max_steps = checked_length("max_steps=", max_steps)
        takes = inspect.signature(games.package_named(game).new_game).parameters
        for name in setup:
            known("argument", name, [it for it in takes if it not in ("seed", "manual_chance")])
        self.metadata = {
            "name": f"gowrules_{game}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        if render_mode is not None:
            known("render mode", render_mode, _RENDER_MODES)
        self.render_mode = render_mode
        self._next_seed: int | None = None
        self._position: Position | None = None

        sample = self._new_position(0)
        if known("layout", layout, _LAYOUTS) == "pack":
            pack = setup.get("pack") or builtin_pack(game, games.game_named(game).pack_class)
            self._layout = layout_of(game, encoding_of(game).widened(sample.state.content, pack))
        numbers = self._layout or sample.layout
        self.possible_agents = list(sample.state.players)
        self.observation_layout: dict[str, slice] = dict(numbers.parts)
        shape, actions = (numbers.size,), len(numbers.choices)
        self.action_spaces: dict[str, Any] = {}
        self.observation_spaces: dict[str, Any] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(actions)
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )

    @property
    def game_state(self) -> GameState[Any, Any, Any]:
        """The engine's state, secrets included, for a bot, a picture or a save."""
        state: GameState[Any, Any, Any] = self._now.state
        return state

    @property
    def legal_actions(self) -> dict[int, BaseAction]:
        """The engine's action for each number that the selected agent may take."""
        return dict(self._now.legal)

    @cached_property
    def state_space(self) -> Any:
        """The `Box` that `state` lies in."""
        size = sum(it["observation"].shape[0] for it in self.observation_spaces.values())
        return spaces.Box(-LARGEST, LARGEST, (size,), np.float32)

    def action_space(self, agent: str) -> Any:
        """A `Discrete` space, the same size for every agent."""
        return self.action_spaces[known("agent", agent, self.possible_agents)]

    def observation_space(self, agent: str) -> Any:
        """A `Dict` space, of `observation` and `action_mask`."""
        return self.observation_spaces[known("agent", agent, self.possible_agents)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin the game that `new_game(seed=seed)` gives. `options` is not used.

        Without a seed, the game follows from the last seed given, or else is random.
        """
        if seed is None:
            seed = secrets.randbits(52) if self._next_seed is None else self._next_seed
        position, self._next_seed = self._new_position(seed), counter_for(seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._enter(position)

    def step(self, action: Any) -> None:
        """Take the selected agent's action: `None` once the game is over.

        Raises:
            IllegalAction: The mask does not allow it. Nothing has changed.
        """
        if action is None and not self._now.legal and self.agents:
            self._was_dead_step(action)
        else:
            self._enter(self._now.after(action))

    def observe(self, agent: str) -> dict[str, Any]:
        """An agent's view as numbers, and a mask that is all 0 unless they are to act."""
        (size,), now = self.observation_space(agent)["observation"].shape, self._now
        vector = now.observation(agent)
        mask = vector[now.layout.parts["legal"]].astype(np.int8)
        # An environment from an older release's pickle keeps its own, shorter space.
        return {"observation": vector[:size], "action_mask": mask}

    def state(self) -> Any:
        """Every agent's observation, one after another, for a critic that may see all secrets."""
        return np.concatenate([self.observe(it)["observation"] for it in self.possible_agents])

    def render(self) -> str | None:
        """The table as a spectator sees it, in the form that `render_mode` names."""
        if self.render_mode == "human":
            print(self.game_state)
        elif self.render_mode is not None:
            return to_svg(self.game_state) if self.render_mode == "svg" else str(self.game_state)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _now(self) -> Position:
        if self._position is None:
            raise SetupError("Call reset() first.")
        return self._position

    def _new_position(self, seed: int) -> Position:
        state = games.package_named(self._game).new_game(seed=seed, **self._setup)
        return Position(state, self._max_steps, self._layout)

    def _enter(self, position: Position) -> None:
        self._position = position
        self.agent_selection = position.player or self.agents[0]
        self.terminations = dict.fromkeys(self.agents, position.state.outcome is not None)
        self.truncations = dict.fromkeys(self.agents, position.truncated)
        self.rewards = dict(zip(self.agents, position.returns(), strict=True))
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
