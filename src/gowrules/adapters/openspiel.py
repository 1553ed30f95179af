"""Importing this registers `gowrules_board_game`, `gowrules_card_game` and `gowrules_gog`."""

from collections.abc import Callable, Mapping
from enum import Enum
from types import new_class
from typing import Any, ClassVar

import attrs

try:
    import pyspiel
except ModuleNotFoundError as error:
    error.add_note('Install it with: pip install "gowrules[openspiel]"')
    raise

from gowrules import games
from gowrules.adapters.position import MOST_STEPS, Position, checked_length
from gowrules.adapters.recall import Recall, resampled
from gowrules.files import load_pack
from gowrules.kernel.arguments import whole
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.piles import replaced
from gowrules.kernel.records import BaseAction
from gowrules.kits import Parameters, Part, encoding_of, games_with, meta_of

__all__ = ["State"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class State(pyspiel.State):  # type: ignore[misc]
    """A position, with a chance node at every draw and roll."""

    # By seat. A memory is brought up to date only when it is asked for, so play costs nothing.
    _recalls: tuple[Recall, ...] = ()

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
        position = self._position
        if position.player is None:
            return _CHANCE if position.legal else _TERMINAL
        return position.state.players.index(position.player)

    def is_terminal(self) -> bool:
        """Whether the game is over, or has reached `max_game_length`."""
        return not self._position.legal

    def is_chance_node(self) -> bool:
        """Whether a draw or a roll is next."""
        return self._position.player is None and bool(self._position.legal)

    def legal_actions(self, *player: int) -> list[int]:
        """The legal numbers in order: of whoever is to act, or of one seat."""
        # OpenSpiel's own would call back into Python five times.
        return super().legal_actions(*player) if player else sorted(self._position.legal)

    def returns(self) -> list[float]:
        """Each seat's reward."""
        return self._position.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The outcomes of a chance node, with their probabilities."""
        return self._position.odds()

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "State":
        """A state with the same information state for one seat, and all else dealt again.

        Its `history()` is empty, and the other seats remember only what this one does, since the
        real past would give the secrets away.

        Args:
            player_id: The seat whose knowledge is kept.
            probability_sampler: Gives random numbers from 0 to 1.

        Raises:
            SetupError: There is no such seat, or the sampler is not a function.
        """
        players = self.game_state.players
        own = self._recall(whole("player_id", player_id, 0, len(players) - 1))
        if not callable(probability_sampler):
            raise SetupError(
                f"probability_sampler takes a function, not {written(probability_sampler)}."
            )
        found = State(self.get_game(), resampled(self._position, own.player, probability_sampler))
        found._recalls = tuple(Recall(it, found._position, 0, own.digest) for it in players)
        return found

    def _recall(self, seat: int) -> Recall:
        recalls = self._recalls
        if not recalls:
            start = self.get_game().new_initial_state()._position
            recalls = tuple(Recall(player, start) for player in start.state.players)
        self._recalls = replaced(recalls, seat, recalls[seat].along(self.history()))
        return self._recalls[seat]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._position.legal)

    def _apply_action(self, action: int) -> None:
        self._position = self._position.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        layout = self._position.layout
        return (layout.chances if player == _CHANCE else layout.choices).name(action)

    def __str__(self) -> str:
        return str(self.game_state)


class _Observer:
    """One player's view, as OpenSpiel's `PyObserver`."""

    def __init__(self, start: Position) -> None:
        self.tensor = start.observation(start.state.players[0])
        # OpenSpiel takes a tensor's shape from here, and copies each entry, so there is only one.
        self.dict = {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        self.tensor[:] = state._position.observation(state.game_state.players[player])

    def string_from(self, state: State, player: int) -> str:
        return state._position.text(state.game_state.players[player])


class _Recaller:
    """One player's information state, likewise. No tensor could hold a whole game's past."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: State, player: int) -> None:
        raise SetupError("There is no information state tensor. Use observation_tensor.")

    def string_from(self, state: State, player: int) -> str:
        return str(state._recall(player))


class _Game(pyspiel.Game):  # type: ignore[misc]
    """What the games share. Each has a subclass, which registers itself."""

    _name: ClassVar[str]
    _type: ClassVar[Any]

    def __init_subclass__(cls, name: str) -> None:
        cls._name, cls._type = name, _game_type(name)
        pyspiel.register_game(cls._type, cls)

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = {**_defaults(self._name), **(params or {})}
        length = checked_length("max_game_length", given["max_game_length"])
        start = Position(_new_game(self._name, given), length)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(start.layout.choices),
            max_chance_outcomes=len(start.layout.chances),
            num_players=len(start.state.players),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None if encoding_of(self._name).cooperative else 0.0,
            max_game_length=length,
        )
        super().__init__(self._type, info, given)
        self._start = start
        self.observation_layout = dict(start.layout.parts)

    def new_initial_state(self) -> State:
        return State(self, self._start)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Any = None
    ) -> _Observer | _Recaller | None:
        if params:
            raise SetupError(f"An observer takes no parameters, but got {written(params)}.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        return _Recaller() if kind.perfect_recall else _Observer(self._start)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


def _options(name: str) -> dict[str, Any]:
    """The defaults of a game's options, as parameters. Those have no `None`, so 0 stands for it."""
    defaults = attrs.asdict(games.package_named(name).Options())
    return {
        option: value.value if isinstance(value, Enum) else 0 if value is None else value
        for option, value in defaults.items()
    }


def _setup(name: str) -> Parameters:
    parameters = meta_of(name).openspiel
    assert parameters is not None
    return parameters


def _defaults(name: str) -> dict[str, Any]:
    return {**_setup(name).defaults, **_options(name), "pack": "", "max_game_length": MOST_STEPS}


def _new_game(name: str, given: Mapping[str, Any]) -> Any:
    parameters = _setup(name)
    setup = parameters.read({key: given[key] for key in parameters.defaults if given[key] != ""})
    options = {key: given[key] for key, usual in _options(name).items() if given[key] != usual}
    pack = load_pack(given["pack"]) if given["pack"] else None
    new_game = games.package_named(name).new_game
    return new_game(manual_chance=True, pack=pack, options=options, **setup)


def _game_type(name: str) -> Any:
    kind, (fewest, most) = pyspiel.GameType, meta_of(name).seats
    return kind(
        short_name=f"gowrules_{name}",
        long_name=games.game_named(name).title,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.IDENTICAL if encoding_of(name).cooperative else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=fewest,
        max_num_players=most,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(name),
    )


def _register(name: str) -> None:
    """Give a game its class. A pickle finds it in this module, by a name such as `_BoardGame`."""
    title = "_" + name.title().replace("_", "")
    cls = new_class(title, (_Game,), {"name": name})
    cls.__module__, globals()[title] = __name__, cls


for _name in games_with(Part.ENCODING):
    _register(_name)
