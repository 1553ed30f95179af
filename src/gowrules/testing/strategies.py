"""Hypothesis strategies that give real games, for a frontend's own tests."""

from inspect import signature
from operator import itemgetter
from random import Random
from typing import Any, TypeVar, cast

from gowrules.bots.simple import FuzzBot, GreedyBot
from gowrules.games import package_named
from gowrules.kernel.api import step
from gowrules.kernel.arguments import known, own_pack, truth, whole
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import installing, written
from gowrules.kernel.game import GameState
from gowrules.kernel.history import History, replayed
from gowrules.verify.setups import some_setup

try:
    from hypothesis import strategies as st
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"The strategies of gowrules.testing need Hypothesis: {installing('verify')}",
        name=error.name,
    ) from error

S = TypeVar("S", bound=GameState[Any, Any, Any])

_SEEDS = st.integers(0, 2**32 - 1)


def new_games(
    kind: type[S], *, pack: Pack | None = None, manual_chance: bool = False, **fixed: Any
) -> st.SearchStrategy[S]:
    """Games that are about to begin, over every mode, team and option.

    Args:
        kind: A game's `State` class.
        pack: Content from `load_pack`: by default ours.
        manual_chance: Stop at every draw and roll, in place of having a seed.
        fixed: Any other arguments of the game's `new_game`, such as `solo=True`.

    Raises:
        SetupError: An argument is not valid.
    """
    if not (isinstance(kind, type) and issubclass(kind, GameState) and hasattr(kind, "_game")):
        raise SetupError(
            f"Expected a game's State class, such as board_game.State, not {written(kind)}."
        )
    game = kind._game
    if pack is not None:
        own_pack(pack, game.pack_class)
    new_game = package_named(game.name).new_game
    manual_chance = truth("manual_chance=", manual_chance)
    takes = [name for name in signature(new_game).parameters if name != "seed"]
    for name in fixed:
        known("argument", name, takes)
    # A mistake in the arguments is raised here, and not at the first draw.
    new_game(manual_chance=True, **some_setup(game.name, pack, itemgetter(0), **fixed))

    @st.composite
    def starts(draw: st.DrawFn) -> S:
        setup = some_setup(game.name, pack, lambda values: draw(st.sampled_from(values)), **fixed)
        chance = {"manual_chance": True} if manual_chance else {"seed": draw(_SEEDS)}
        return cast(S, new_game(**chance, **setup))

    return starts()


def histories(
    kind: type[S],
    *,
    max_actions: int = 300,
    pack: Pack | None = None,
    manual_chance: bool = False,
    **fixed: Any,
) -> st.SearchStrategy[History[S, Any, Any]]:
    """Games with up to `max_actions` played, partly at random and partly by the greedy bot.

    They shrink towards the default set-up and fewer actions. The other arguments are those of
    `new_games`.
    """
    return st.builds(
        _played,
        new_games(kind, pack=pack, manual_chance=manual_chance, **fixed),
        _SEEDS,
        st.sampled_from((0.0, 0.5, 0.9, 1.0)),
        st.integers(0, whole("max_actions=", max_actions, 0)),
    )


def states(
    kind: type[S],
    *,
    max_actions: int = 300,
    pack: Pack | None = None,
    manual_chance: bool = False,
    **fixed: Any,
) -> st.SearchStrategy[S]:
    """The positions in which `histories` end: some in the middle of an action, and some over."""
    played = histories(
        kind, max_actions=max_actions, pack=pack, manual_chance=manual_chance, **fixed
    )
    return played.map(lambda history: history.state)


def _played(start: Any, seed: int, care: float, length: int) -> History[Any, Any]:
    random, careful, careless = Random(seed), GreedyBot(seed), FuzzBot(seed)
    state, actions = start, list[Any]()
    while len(actions) < length and state.outcome is None:
        actions.append((careful if random.random() < care else careless)(state))
        state = step(state, actions[-1])
    return replayed(start, actions)
