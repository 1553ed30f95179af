"""Many audited games on one pack."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count
from random import Random
from typing import Any

from attrs import frozen

from gowrules.games import package_named
from gowrules.kernel.content import Pack
from gowrules.kits import meta_of
from gowrules.verify.audit import Audit
from gowrules.verify.findings import Broken, Tally, trying
from gowrules.verify.setups import some_setup

_CARE = (1.0, 0.9, 0.5, 0.0)


@frozen(kw_only=True)
class Run:
    """One audited game.

    Attributes:
        setup: The arguments of its `new_game`.
        audit: The game as far as it went: `None` if `new_game` itself failed.
        broken: The check that failed, if one did.
    """

    setup: Mapping[str, Any]
    audit: Audit | None
    broken: Broken | None


def runs(
    game: str, pack: Pack, *, seed: int, limit: int, tally: Tally, scenario: str | None = None
) -> Iterator[Run]:
    """Games without end, over the pack's set-ups and options, each of at most `limit` actions.

    A game's scenarios take turns, from the last, since a pack's own follow ours.
    """
    random, package, meta = Random(seed), package_named(game), meta_of(game)
    every = meta.scenarios(pack)[::-1] if meta.scenarios else ()
    scenarios = every if scenario is None else (scenario,)
    for number in count():
        fixed = {"scenario": scenarios[number % len(scenarios)]} if scenarios else {}
        setup = some_setup(game, pack, random.choice, **fixed)
        new_game, game_seed = partial(package.new_game, **setup), random.getrandbits(32)
        audit = broken = None
        try:
            with trying():
                audit = Audit(new_game(manual_chance=True), tally)
            audit.begin(new_game, None if random.random() < 0.25 else game_seed)
            audit.play_on(game_seed, limit, random.choice(_CARE))
        except Broken as error:
            broken = error
        yield Run(setup=setup, audit=audit, broken=broken)
