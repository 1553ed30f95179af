"""Importing this registers `gowrules_board_game`, `gowrules_card_game` and `gowrules_gog`."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, ClassVar

import attrs

try:
    import pyspiel
except ModuleNotFoundError as error:
    error.add_note("Install it with: pip install 'gowrules[openspiel]'")
    raise

from gowrules import games
from gowrules.adapters.encodings import encoding_of
from gowrules.adapters.position import MOST_STEPS, Position, checked_length
from gowrules.files import load_pack
from gowrules.kernel.api import view
from gowrules.kernel.errors import SetupError
from gowrules.kernel.records import BaseAction

__all__ = ["State"]

# OpenSpiel's parameters have no `None`: an empty string or 0 asks for the default.
_SETUP: Mapping[str, Mapping[str, object]] = {
    "board_game": {"scenario": "", "solo": False, "monsters": "", "boss": ""},
    "card_game": {"players": 2, "heroes": "", "leader": ""},
    "gog": {"players": 2},
}


class State(pyspiel.State):  # type: ignore[misc]
    """A position, with a chance node at every draw and roll."""

    def __init__(self, game: Any, position: Position) -> None:
        super().__init__(game)
        self._position = position

    @property
    def game_state(self) -> Any:
        """The engine's state, under manual chance, for a bot, a picture or a save."""
        return self._position.state

    @property
    def game_actions(self) -> dict[int, BaseAction]:
        """The engine's action for each legal number."""
        return dict(self._position.legal)

    def current_player(self) -> Any:
        """The seat to act, or OpenSpiel's ID for chance or for the end."""
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        player = self._position.player
        return pyspiel.PlayerId.CHANCE if player is None else self.game_state.players.index(player)

    def is_terminal(self) -> bool:
        """Whether the game is over, or has reached `max_game_length`."""
        return self._position.truncated or self.game_state.outcome is not None

    def returns(self) -> list[float]:
        """Each seat's reward."""
        return self._position.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The outcomes of a chance node, with their probabilities."""
        asked = self._position.asked
        odds = map(float, asked.probabilities if asked else ())
        return sorted(zip(self._position.legal, odds, strict=False))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._position.legal)

    def _apply_action(self, action: int) -> None:
        self._position = self._position.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        by_chance = player == pyspiel.PlayerId.CHANCE
        return (self._position.chances if by_chance else self._position.choices).name(action)

    def __str__(self) -> str:
        return str(self.game_state)


class _Observer:
    """One player's view, as OpenSpiel's `PyObserver`."""

    def __init__(self, start: Position) -> None:
        features = start.observation(start.state.players[0])
        self.tensor = features.vector()
        # OpenSpiel takes a tensor's shape from here, and copies each entry, so there is only one.
        self.dict = {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        self.tensor[:] = state._position.observation(state.game_state.players[player]).vector()

    def string_from(self, state: State, player: int) -> str:
        return str(view(state.game_state, state.game_state.players[player]))


class _Game(pyspiel.Game):  # type: ignore[misc]
    """What the three games share. Each subclass registers itself."""

    _name: ClassVar[str]
    _type: ClassVar[Any]

    def __init_subclass__(cls, name: str, seats: tuple[int, int]) -> None:
        cls._name, cls._type = name, _game_type(name, seats)
        pyspiel.register_game(cls._type, cls)

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = {**_defaults(self._name), **(params or {})}
        length = checked_length("max_game_length", given["max_game_length"])
        start = Position(_new_game(self._name, given), length)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(start.choices),
            max_chance_outcomes=len(start.chances),
            num_players=len(start.state.players),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None if encoding_of(self._name).COOPERATIVE else 0.0,
            max_game_length=length,
        )
        super().__init__(self._type, info, given)
        self._start = start
        self.observation_layout = start.observation(start.state.players[0]).layout

    def new_initial_state(self) -> State:
        return State(self, self._start)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer | None:
        if params:
            raise SetupError(f"An observer takes no parameters, but got {params!r}.")
        own_view = iig_obs_type is None or (
            iig_obs_type.public_info
            and not iig_obs_type.perfect_recall
            and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        return _Observer(self._start) if own_view else None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


def _options(name: str) -> dict[str, Any]:
    """The defaults of a game's options, as parameters."""
    defaults = attrs.asdict(games.package_named(name).Options())
    return {
        option: value.value if isinstance(value, Enum) else 0 if value is None else value
        for option, value in defaults.items()
    }


def _defaults(name: str) -> dict[str, Any]:
    return {**_SETUP[name], **_options(name), "pack": "", "max_game_length": MOST_STEPS}


def _new_game(name: str, given: Mapping[str, Any]) -> Any:
    setup = {key: given[key] for key in _SETUP[name] if given[key] != ""}
    if "monsters" in setup:
        setup["monsters"] = setup["monsters"].split("+")
    if "heroes" in setup:
        setup["players"] = setup.pop("heroes").split("+")
    options = {key: given[key] for key, usual in _options(name).items() if given[key] != usual}
    pack = load_pack(given["pack"]) if given["pack"] else None
    new_game = games.package_named(name).new_game
    return new_game(manual_chance=True, pack=pack, options=options, **setup)


def _game_type(name: str, seats: tuple[int, int]) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=f"gowrules_{name}",
        long_name=games.game_named(name).title,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.IDENTICAL if encoding_of(name).COOPERATIVE else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=seats[0],
        max_num_players=seats[1],
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(name),
    )


class _BoardGame(_Game, name="board_game", seats=(1, 2)):
    """`gowrules_board_game`."""


class _CardGame(_Game, name="card_game", seats=(1, 4)):
    """`gowrules_card_game`."""


class _Gog(_Game, name="gog", seats=(2, 4)):
    """`gowrules_gog`."""
