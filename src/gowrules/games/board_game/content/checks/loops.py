"""Content with which a Hero Phase, or a whole game, need not end."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Final, TypeAlias

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks.sites import Pace, Site
from gowrules.games.board_game.content.components import (
    Ability,
    BehaviorCard,
    RageEffect,
    Rule,
    Skill,
)
from gowrules.games.board_game.content.keywords import DeckPlace, EnemyDeck, Pile, Trigger
from gowrules.kernel.errors import Fault
from gowrules.kernel.records import tag_of

_WAIVER: Final = "To accept that, put `allow_endless = true` at the top of the pack."
_ENDLESS_PHASE: Final = f"so effects may loop, and a phase need not end (BG-INV-16). {_WAIVER}"
_EVERY_ROUND: Final = (Trigger.HERO_PHASE, Trigger.ENEMY_PHASE, Trigger.PHASE_END)
SET_OFF_BY: Final[Mapping[Trigger, tuple[type, ...]]] = {
    Trigger.ACTIVATION: (fx.Activate,),
    Trigger.ENEMY_ATTACK: (fx.Activate, fx.EnemyAttack),
    Trigger.ENEMY_MOVE: (fx.Activate, fx.EnemyMove, fx.Push),
    Trigger.ENTER: (fx.GrantMove, fx.Slip, fx.Displace, fx.SendTo),
    Trigger.WOUND: (fx.Activate, fx.EnemyAttack, fx.GrantMove, fx.Wound),
}
"""The moments that use nothing up, in order, and the effects that can bring each about."""

_Runes: TypeAlias = frozenset[str] | None
"""Some runes. `None` is all of them."""


def faults(box: Box, sites: Sequence[Site]) -> Iterator[Fault]:
    """The breaches of the conditions under which BG-INV-16 and BG-INV-17 promise an end."""
    repeatable = [site for site in sites if site.pace is Pace.REPEATABLE]
    after_rage = _after_rage(repeatable)
    for site in repeatable:
        yield from _refuelling(site, after_rage)
    yield from _without_a_clock(box, sites)


def _is_after_rage(site: Site, moments: Collection[Trigger]) -> bool:
    holder = site.holder
    return isinstance(holder, RageEffect) or (isinstance(holder, Rule) and holder.when in moments)


def _after_rage(repeatable: Sequence[Site]) -> set[Trigger]:
    """The moments that a Rage action can lead to, with nothing but its Rage used up."""
    moments = {Trigger.RAGE}
    for moment, causes in SET_OFF_BY.items():
        sites = (site for site in repeatable if _is_after_rage(site, moments))
        if any(isinstance(step.effect, causes) for site in sites for step in site.steps):
            moments.add(moment)
    return moments


def _refuelling(site: Site, after_rage: Collection[Trigger]) -> Iterator[Fault]:
    """BG-INV-16: what can be repeated costs cards, Rage or Monsters, and never gives them back.

    That also ends every chain of triggers. Tracks only rise, an Attack card is used once a round,
    or twice if readied, and a kill, a roll or a block that leads to another uses up a Monster or a
    card. A moment that uses nothing up may lead only to those after it in `SET_OFF_BY`.
    """
    holder = site.holder
    if isinstance(holder, Skill) and holder.when is Trigger.TURN:
        yield site.fault("uses", f"It is a free action with no limit of `uses`, {_ENDLESS_PHASE}")
        return
    if isinstance(holder, Ability) and not holder.cost:
        yield site.fault("cost", f"It has no `cost` and is not `locked`, {_ENDLESS_PHASE}")
    limit = "has no limit of `uses`" if isinstance(holder, Rule) else "can be repeated in a round"
    is_of_rage = _is_after_rage(site, after_rage)
    barred = (
        fx.DrawCards,
        fx.Spawn,
        *(leading_back(holder.when) if isinstance(holder, Rule) else ()),
    )
    for field, effect, _ in site.steps:
        tag = tag_of(type(effect))
        if isinstance(effect, fx.EnemyMove | fx.EnemyAttack):
            continue  # It stands only in an `activate`, which is at fault whenever it would be.
        if isinstance(effect, barred) or _refills(effect):
            yield site.fault(field, f"This `{tag}` {limit}, {_ENDLESS_PHASE}")
        elif is_of_rage and isinstance(effect, fx.GainRage | fx.GainSynergy):
            yield site.fault(field, f"This `{tag}` can pay for more Rage actions, {_ENDLESS_PHASE}")


def leading_back(moment: Trigger) -> Iterator[type]:
    """The effects that can bring about a moment that uses nothing up, or an earlier one."""
    order = [*SET_OFF_BY]
    for earlier in order[: order.index(moment) + 1] if moment in order else ():
        yield from SET_OFF_BY[earlier]


def _refills(effect: fx.Effect) -> bool:
    return (
        isinstance(effect, fx.MoveCards)
        and effect.out_of is not Pile.HAND
        and effect.into in (Pile.HAND, Pile.PARTNER)
    )


def _without_a_clock(box: Box, sites: Sequence[Site]) -> Iterator[Fault]:
    """BG-INV-17: a game ends if one of its Scenario's cards raises Menace on every rune.

    A rule of the Scenario that raises it every round does as well. Only that does, if the card
    can be looked at and discarded.
    """
    runes = set(box.ids("runes"))
    by_card, by_rule = set[str](), set[str]()
    for site in sites:
        if site.scenario is not None and _comes_round(site):
            sure = _sure_to_raise(site.effects)
            if sure is None or runes <= sure:
                (by_rule if isinstance(site.holder, Rule) else by_card).add(site.scenario)
    at_risk = by_card - by_rule
    for site in sites:
        if site.scenario in at_risk or (site.scenario is None and at_risk):
            yield from _discarding_the_clock(site)
    for scenario in box.scenarios:
        if scenario.id not in by_card and scenario.id not in by_rule:
            cause = (
                f'No Behavior card with `owner = "{scenario.id}"` is sure to `raise_menace` on '
                f"every rune, so a game need not end (BG-INV-17). {_WAIVER}"
            )
            yield Fault(entry=f"scenarios.{scenario.id}", cause=cause)


def _discarding_the_clock(site: Site) -> Iterator[Fault]:
    cause = (
        "This can discard the Behavior card that raises Menace each time it comes up, so a game "
        f"need not end (BG-INV-17). {_WAIVER}"
    )
    for field, effect, _ in site.steps:
        match effect:
            case fx.Peek(deck=EnemyDeck.BEHAVIOR) if DeckPlace.DISCARD in effect.places:
                yield site.fault(f"{field}.places", cause)


def _comes_round(site: Site) -> bool:
    if isinstance(site.holder, Rule):
        is_the_scenarios = site.entry.startswith("scenarios.") and site.field.startswith("rules")
        return site.holder.when in _EVERY_ROUND and site.holder.only_if is None and is_the_scenarios
    return isinstance(site.holder, BehaviorCard)


def _sure_to_raise(effects: fx.Effects) -> _Runes:
    """The runes on which these effects raise Menace, whatever the players and the table do."""
    sure: set[str] = set()
    for effect in effects:
        match effect:
            case fx.RaiseMenace():
                return None
            case fx.OnRune():
                runes = _common([frozenset(effect.runes), _sure_to_raise(effect.effects)])
            case fx.If():
                runes = _common(map(_sure_to_raise, (effect.then, effect.otherwise)))
            case fx.ChooseOne() | fx.Pay():
                runes = _common(map(_sure_to_raise, effect.branches))
            case _:
                continue
        if runes is None:
            return None
        sure |= runes
    return frozenset(sure)


def _common(choices: Iterable[_Runes]) -> _Runes:
    partial = [runes for runes in choices if runes is not None]
    return frozenset.intersection(*partial) if partial else None
