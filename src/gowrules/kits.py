"""How a tool asks a game: the one look-up of each game's `kit/`, and the shape of its parts.

| In `games/NAME/kit/` | Gives | For |
|---|---|---|
| `meta` | `META`, a `Meta` | Every tool |
| `starter.toml` | A commented pack | `gowrules new-pack` |
| `bot` | `BOT`, a `Heuristics` | `GreedyBot` and `SearchBot` |
| `encoding` | `ENCODING`, an `Encoding` | PettingZoo and OpenSpiel |
| `terminal` | `TERMINAL`, a `Frontend` | `gowrules play` and `replay` |
| `positions` | `position`, a function | Tests that state a position |
| `proofs` | `model`, which gives a `Model` for a pack | The closed induction |

The last five are optional, and a game names those that it has not in `Meta.lacks`. No field of
these records has a default, so a fact that is forgotten or misspelt fails mypy and the import. A
part is imported on first use, and a game never imports its own kit.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, StrEnum
from functools import cache
from importlib import import_module, resources
from itertools import combinations
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeAlias, TypedDict, TypeVar

from attrs import frozen

from gowrules import games
from gowrules.formats.packs import builtin_pack
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.game import GameState, GameView
from gowrules.kernel.records import BaseAction
from gowrules.proofs.model import Model

if TYPE_CHECKING:
    # These need numpy or rich, which a meta and a bot do without.
    from gowrules.adapters.features import Features
    from gowrules.adapters.numbering import Numbering
    from gowrules.cli.playing.prompt import Request
    from gowrules.cli.screens import Screen

StateT = TypeVar("StateT", bound=GameState[Any, Any, Any])
ViewT = TypeVar("ViewT", bound=GameView)
PackT = TypeVar("PackT", bound=Pack)
ContentT = TypeVar("ContentT", bound=BaseContent)

Arguments: TypeAlias = Mapping[str, Any]
"""Keyword arguments for a game's `new_game`."""

Flag: TypeAlias = Literal["scenario", "solo", "monsters", "boss", "players"]
"""A flag of the command line that only some games take."""


class Flags(TypedDict, total=False):
    """The value of each `Flag` that was given."""

    scenario: str
    solo: bool
    monsters: tuple[str, ...]
    boss: str
    players: int | tuple[str, ...]


class Part(StrEnum):
    """An optional part of a kit, by the name of its file or folder."""

    BOT = "bot"
    ENCODING = "encoding"
    TERMINAL = "terminal"
    POSITIONS = "positions"
    PROOFS = "proofs"


class Group(NamedTuple):
    """Some of a report's games: those whose `by`, such as `boss`, has one `id`.

    Groups with the same `by` are listed by `number`, and then by `id`.
    """

    by: str
    id: str
    name: str
    number: int = 0


@frozen(kw_only=True)
class Parameters:
    """The set-up of a game as OpenSpiel's parameters, each a string, a number or a flag.

    Attributes:
        defaults: Each parameter's usual value. There is no `None`, so `""` stands for it.
        read: What the parameters that are not `""` ask of `new_game`.
    """

    defaults: Mapping[str, str | int | bool]
    read: Callable[[Arguments], Arguments]


@frozen(kw_only=True)
class Meta(Generic[StateT, PackT]):
    """A game's facts about itself.

    Attributes:
        prefix: What its rule IDs begin with: `BG` for `BG-BLOCK-1`.
        seats: The fewest players and the most.
        lacks: The optional parts that its kit has not, each with the reason.
        scenarios: The IDs that `scenario=` takes with a pack, in order. `None` if it has none.
        clock: A state's round and phase (`None` if it has no phases). A search compares lines of
            play once each has reached the next round, and gives them the same luck in each phase.
        rounds: The rounds that a report counts for a game, given its last state.
        groups: The groups of a report that a game counts in, given its last state.
        group_order: Every `by` that those groups may have, in the order of the report.
        setups: For each argument of `new_game` that the verifier varies, the values to try with a
            pack. The plainest comes first.
        samples: Likewise for each option that is neither a flag nor an enum.
        label: A few words for one of those set-ups, as `gowrules verify` reports its progress.
        flags: The flags that apply to it.
        read_flags: What those flags ask of `new_game`, given the pack in play.
        hints: For a flag that does not apply, what to do in its place.
        starter_flags: What `gowrules play` needs, beside `--pack`, to show the starter's content.
        openspiel: Its parameters. `None` if it lacks an encoding.
    """

    prefix: str
    seats: tuple[int, int]
    lacks: Mapping[Part, str]
    scenarios: Callable[[PackT], Sequence[str]] | None
    clock: Callable[[StateT], tuple[int | None, Enum | None]]
    rounds: Callable[[StateT], int]
    groups: Callable[[StateT], Iterable[Group]]
    group_order: tuple[str, ...]
    setups: Callable[[PackT], Mapping[str, Sequence[object]]]
    samples: Mapping[str, Sequence[object]]
    label: Callable[[Arguments], str]
    flags: tuple[Flag, ...]
    read_flags: Callable[[Flags, PackT], Arguments]
    hints: Mapping[Flag, str]
    starter_flags: tuple[str, ...]
    openspiel: Parameters | None

    def __attrs_post_init__(self) -> None:
        if (self.scenarios is None) == ("scenario" in self.flags):
            raise TypeError("A game takes the flag `scenario` exactly if it has `scenarios`.")
        if (self.openspiel is None) != (Part.ENCODING in self.lacks):
            raise TypeError("A game has `openspiel` parameters exactly if it has an encoding.")


@frozen(kw_only=True)
class Heuristics(Generic[StateT]):
    """A game's rules of thumb.

    Attributes:
        greedy_action: A good answer to the first open decision, given a seed to break ties.
        evaluate: How well a player stands, from 0 for a loss to 1 for a win.
    """

    greedy_action: Callable[[StateT, int], BaseAction]
    evaluate: Callable[[StateT, str], float]


@frozen(kw_only=True)
class Encoding(Generic[ViewT, ContentT, PackT]):
    """How a game is put in numbers.

    Attributes:
        cooperative: Whether the players win and lose together.
        choices: Numbers the players' actions.
        chances: Numbers chance's outcomes.
        features: Declares the parts of an observation, and how each is read from a view.
        later_kinds: The kinds of decision that are newer than the first release of the encoding.
            Each gets a part near the end, so that no released part moves.
        widened: Some content with the entries of every scenario of its pack. It is never played:
            numbers and features are laid out for it.
    """

    cooperative: bool
    choices: Callable[[ContentT], "Numbering"]
    chances: Callable[[ContentT], "Numbering"]
    features: Callable[[ContentT, "Features[ViewT]"], None]
    later_kinds: tuple[str, ...]
    widened: Callable[[ContentT, PackT], ContentT]


@frozen(kw_only=True)
class Frontend(Generic[StateT, ViewT]):
    """What a game adds to the terminal.

    Attributes:
        screen: How its table looks.
        requests: Its own commands, by name.
    """

    screen: "Screen[ViewT]"
    requests: Mapping[str, "Request[StateT, ViewT]"]


def teams(heroes: Iterable[str], most: int) -> list[tuple[str, ...]]:
    """For `Meta.setups`: every team of up to `most` of some heroes, the smallest first."""
    everyone = tuple(heroes)
    return [team for size in range(most) for team in combinations(everyone, size + 1)]


_NO_KIT = Meta[GameState[Any, Any, Any], Pack](
    prefix="",
    seats=(0, 0),
    lacks=dict.fromkeys(Part, "The game does not ship."),
    scenarios=None,
    clock=lambda state: (None, None),
    rounds=lambda state: 0,
    groups=lambda state: (),
    group_order=(),
    setups=lambda pack: {},
    samples={},
    label=str,
    flags=(),
    read_flags=lambda flags, pack: {},
    hints={},
    starter_flags=(),
    openspiel=None,
)


@cache
def meta_of(game: str) -> Meta[Any, Any]:
    """A game's facts. One that does not ship, such as a toy in a test, has no kit and no facts."""
    meta: Meta[Any, Any] = _load(game, "meta").META if game in games.NAMES else _NO_KIT
    return meta


@cache
def bot_of(game: str) -> Heuristics[Any] | None:
    """A game's rules of thumb, unless it lacks them."""
    return _load(game, Part.BOT).BOT if has(game, Part.BOT) else None


@cache
def terminal_of(game: str) -> Frontend[Any, Any] | None:
    """A game's screen and commands, unless it lacks them."""
    return _load(game, Part.TERMINAL).TERMINAL if has(game, Part.TERMINAL) else None


@cache
def encoding_of(game: str) -> Encoding[Any, Any, Any]:
    """The encoding of one of `games_with(Part.ENCODING)`."""
    encoding: Encoding[Any, Any, Any] = _load(game, Part.ENCODING).ENCODING
    return encoding


def proofs_of(game: str, pack: Pack | None) -> Model | None:
    """What is proved of a game, if anything is, widened to cover a pack: by default its own."""
    if not has(game, Part.PROOFS):
        return None
    own = builtin_pack(game, games.game_named(game).pack_class)
    model: Model = _load(game, Part.PROOFS).model(own if pack is None else pack)
    return model


def starter_of(game: str) -> str:
    """The text of a game's starter pack."""
    return (resources.files(_kit(game)) / "starter.toml").read_text(encoding="utf-8")


def has(game: str, part: Part) -> bool:
    """Whether a game's meta says that it has a part. If it is not there, loading it fails."""
    return part not in meta_of(game).lacks


def games_with(part: Part) -> tuple[str, ...]:
    """The games that have a part. Finding out imports every game."""
    return tuple(game for game in games.NAMES if has(game, part))


def _kit(game: str) -> str:
    return f"{games.__name__}.{game}.kit"


def _load(game: str, part: str) -> ModuleType:
    return import_module(f"{_kit(game)}.{part}")
