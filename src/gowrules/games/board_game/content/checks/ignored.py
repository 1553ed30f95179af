"""Effects, selectors and fields that would silently do nothing where they stand."""

from collections.abc import Iterator, Sequence
from typing import Final

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks import tallies
from gowrules.games.board_game.content.checks.scopes import (
    MOMENTS,
    NO_ORIGIN,
    NO_OWNER,
    OWNER,
    Flaw,
    Scope,
)
from gowrules.games.board_game.content.checks.sites import Site
from gowrules.games.board_game.content.components import Cue, Interaction, Rule, Skill
from gowrules.games.board_game.content.keywords import (
    HEROES,
    LEAD,
    Direction,
    Group,
    Ignorable,
    Pile,
    SpawnPoint,
    TokenKind,
    Trigger,
    Which,
    Who,
)
from gowrules.kernel.errors import Fault
from gowrules.kernel.records import tag_of
from gowrules.kernel.words import listed

_PLACES: Final = (
    (fx.AttackBonus, Scope.ATTACK, "in a Hero's attack, before it strikes"),
    (fx.ExtraBlock, Scope.BLOCK, 'with `when = "block"`'),
    (fx.EnemyMove | fx.EnemyAttack, Scope.VICTIM, "among the `steps` of an `activate`"),
    (fx.OnRune, Scope.RUNE, "on a Behavior card"),
    (fx.Reroll, Scope.DICE, 'with `when = "roll"`'),
    (fx.Lasting, Scope.LASTING, 'with `when = "always"`'),
)
_ABOUT_ANY_ENEMY: Final = (
    *(Trigger.HIT, Trigger.BLOCK, Trigger.INTERACT),
    *(Trigger.ENEMY_MOVE, Trigger.ENEMY_ATTACK, Trigger.ACTIVATION),
)
_AFTER_A_HIT: Final = (Trigger.HIT, Trigger.KILL, Trigger.DOWNING)
_OF_AN_ATTACK: Final = (Ignorable.BLOCKS, Ignorable.REDUCTION)
_ABOUT_THE_BOSS: Final = (Trigger.BOSS_ARRIVAL, Trigger.ENRAGING, Trigger.DOWNING)


def faults(box: Box, sites: Sequence[Site]) -> Iterator[Fault]:
    """Whatever the engine would pass over."""
    has_locked = any(ability.locked for ability in box.abilities)
    for site in sites:
        for field, effect, scope in site.steps:
            for name, cause in _in_effect(effect, scope):
                yield site.fault(f"{field}.{name}", cause)
            if isinstance(effect, fx.UnlockAbility) and not has_locked:
                yield site.fault(f"{field}.type", "No ability in the pack has `locked = true`.")
        if isinstance(site.holder, Cue):
            for name, cause in _in_cue(site.holder, site.scope):
                yield site.fault(site.beside(name), cause)
        if isinstance(site.holder, Interaction):
            for at, condition in enumerate(site.holder.requires):
                for name, cause in tallies.flaws(condition, site.scope, f"requires[{at}]"):
                    yield site.fault(site.beside(name), cause)
    for quest in box.quests:
        cue = quest.counts
        for name, cause in _in_cue(cue, MOMENTS[cue.when]) if cue else ():
            yield Fault(entry=f"quests.{quest.id}", field=f"counts.{name}", cause=cause)
    for entry, field, cause in _in_entries(box):
        yield Fault(entry=entry, field=field, cause=cause)


def _in_effect(effect: fx.Effect, scope: Scope) -> Iterator[Flaw]:
    for kinds, needed, where in _PLACES:
        if isinstance(effect, kinds) and needed not in scope:
            yield "type", f"`{tag_of(type(effect))}` does nothing here. It works only {where}."
    if isinstance(effect, fx.Guard | fx.ExtraActivation) and Scope.SETUP in scope:
        yield "type", "It lasts for a round, so the first round would clear it unused."
    if Scope.ORIGIN not in scope:
        yield from ((field, NO_ORIGIN) for field in _measuring(effect))
    if Scope.LASTING in scope and not isinstance(effect, fx.Lasting | fx.If | fx.ForEach):
        yield (
            "type",
            'A rule with `when = "always"` holds only `modify`, `ignore`, `if` and `for_each`.',
        )
    if getattr(effect, "amount", 1) == 0:
        yield "amount", "An amount of 0 does nothing."
    yield from _misplaced(effect, scope)
    match effect:
        case fx.OnHeroes(who=Who.TARGET) if not scope & (Scope.VICTIM | Scope.ATTACKED):
            yield "who", "No Hero is the 'target' here, outside the `steps` of an `activate`."
        case fx.OnHeroes(who=Who.PARTNER) if Scope.HERO not in scope:
            yield "who", "This is no Hero's effect, so there is no 'partner'."
        case fx.OnEnemies():
            yield from _on_enemies(effect, scope)
        case fx.Activate(group=Group.OWN) if not scope & OWNER:
            yield "group", f"{NO_OWNER} Give a `group`."
        case fx.Spawn(group=Group.OWN) if Scope.OWN_MONSTERS not in scope:
            yield "group", "There are no Monsters of its 'own' here. Give `group` as 'a' or 'b'."
        case fx.Spawn(group=Group.BOSS | Group.MONSTERS | Group.ENEMIES):
            yield "group", f"Only 'a', 'b' or 'own' can spawn, not '{effect.group}'."


def _misplaced(effect: fx.Effect, scope: Scope) -> Iterator[Flaw]:
    match effect:
        case fx.If():
            yield from tallies.flaws(effect.condition, scope, "condition")
        case fx.ForEach():
            yield from tallies.of_tally(effect, scope)
        case fx.ExtraRange() if Scope.AIMED in scope:
            yield "type", "BG-R-41: this depends on the target, so it comes too late to add range."
        case fx.Lasting(who=None, among=None) if not scope & (OWNER | Scope.BEARER):
            yield "type", "No figure has this rule. Give `who` or `among`."
        case fx.Lasting(who=Who.ONE | Who.NEAREST):
            yield "who", "A lasting effect picks nobody. Give 'all', or one Hero."
        case fx.Lasting(among=Group.OWN) if not scope & OWNER:
            yield "among", NO_OWNER
        case fx.EnemyAttack() if not set(effect.ignores) <= set(_OF_AN_ATTACK):
            yield "ignores", "An attack can ignore only 'blocks' and 'reduction'."
        case fx.MoveCards(out_of=Pile.DECK | Pile.PARTNER):
            yield (
                "out_of",
                "Cards come out of the 'hand', 'discard' or 'aside'. Use `draw_cards` for the "
                "deck, and `who` for the partner's hand.",
            )
        case fx.MoveCards() if effect.into is effect.out_of:
            yield "into", f"The cards are in '{effect.into}' already."
        case fx.Spawn() | fx.OnZones() if fx.reads_the_target(effect) and Scope.ENEMY not in scope:
            yield "at", "No figure is the 'target' here."


def _measuring(effect: fx.Effect) -> Iterator[str]:
    """The fields of an effect that need its origin."""
    if isinstance(effect, fx.OnHeroes | fx.OnEnemies) and effect.within is not None:
        yield "within"
    if isinstance(effect, fx.OnHeroes) and effect.who is Who.NEAREST:
        yield "who"
    if isinstance(effect, fx.Displace | fx.Push) and effect.direction is not Direction.ANY:
        yield "direction"
    if isinstance(effect, fx.Spawn) and SpawnPoint.HERE in effect.at:
        yield "at"
    if isinstance(effect, fx.OnZones) and effect.zone is None and effect.at is SpawnPoint.HERE:
        yield "at"


def _on_enemies(effect: fx.OnEnemies, scope: Scope) -> Iterator[Flaw]:
    on_target = effect.which is Which.TARGET
    if on_target and Scope.ENEMY not in scope:
        yield "which", "No Enemy is the 'target' here. Give `which` as 'one', 'all' or 'zone'."
    if effect.among is Group.OWN and not scope & OWNER:
        yield "among", NO_OWNER
    elif effect.among is Group.OWN and on_target and Scope.ATTACK in scope:
        yield "among", "An effect that waits for an attack's target cannot tell its 'own' figures."
    if effect.which is Which.ALL and effect.splash is not None:
        yield "splash", "'all' picks no figure or Zone to splash from. Use `within`."


def _in_cue(cue: Cue, scope: Scope) -> Iterator[Flaw]:
    owner = scope & OWNER
    if cue.only_if is not None:
        # BG-R-43: it is tested at once, and so before an attack has its target.
        at_once = scope & ~Scope.ENEMY if Scope.ATTACK in scope else scope
        yield from tallies.flaws(cue.only_if, at_once, "only_if")
    if cue.when is Trigger.ALWAYS:
        given = (name for name in ("by", "among", "zone", "uses") if getattr(cue, name, None))
        yield from ((name, "'always' is no moment. Use `only_if`.") for name in given)
        if not isinstance(cue, Rule):
            yield "when", "'always' is no moment to count."
        return
    if cue.zone is not None and Scope.ORIGIN not in MOMENTS[cue.when]:
        yield "zone", f"'{cue.when}' does not happen in one Zone."
    if cue.when is Trigger.TURN and not isinstance(cue, Skill):
        yield "when", "Only a skill can be used on a 'turn'."
    if cue.when is Trigger.DOWNING and owner is Scope.OWN_BOSS:
        yield "when", "BG-R-29: a downed Boss's rules have stopped. Use `last_breath`."
    if cue.by is not None and Scope.HERO not in MOMENTS[cue.when]:
        yield "by", f"'{cue.when}' is not a moment that one Hero brings about."
    if cue.among is Group.OWN and not owner:
        yield "among", NO_OWNER
    elif cue.among is not None and not _may_be_about(cue.when, cue.among, owner):
        yield "among", f"'{cue.when}' is never about an Enemy among '{cue.among}'."


def _may_be_about(trigger: Trigger, among: Group, owner: Scope) -> bool:
    """BG-BOSS-7: the Boss is downed, and never killed."""
    is_boss = among is Group.BOSS or (among is Group.OWN and owner is Scope.OWN_BOSS)
    if trigger is Trigger.KILL or trigger is Trigger.SPAWN:
        return not is_boss
    if trigger in _ABOUT_THE_BOSS:
        return is_boss or among is Group.ENEMIES
    return trigger in _ABOUT_ANY_ENEMY


def _on_card(
    entry: str, rules: tuple[Rule, ...], triggers: tuple[Trigger, ...]
) -> Iterator[tuple[str, str, str]]:
    for index, rule in enumerate(rules):
        if rule.when not in triggers:
            valid = listed(map(repr, map(str, triggers)), "or")
            cause = f"BG-R-43: this card's rules fire only on {valid}. For more, give a marker."
            yield entry, f"rules[{index}].when", cause


def _in_entries(box: Box) -> Iterator[tuple[str, str, str]]:
    for hero in box.heroes:
        if hero.solo is not None and hero.id != HEROES[LEAD]:
            yield f"heroes.{hero.id}", "solo", "Atreus's solo side is the pack's `abilities`."
    for ability in box.abilities:
        if ability.locked and ability.cost:
            yield f"abilities.{ability.id}", "cost", "BG-SOLO-14: the locked ability is free."
    for card in box.cards:
        for field in ("power", "effects"):
            if getattr(card, field) and not card.colours:
                cause = "It counts only in an attack, where a card without `colours` cannot go."
                yield f"cards.{card.id}", field, cause
        yield from _on_card(f"cards.{card.id}", card.rules, (*_AFTER_A_HIT, Trigger.BLOCK))
    for kind in box.markers:
        if kind.until in (Trigger.TURN, Trigger.ALWAYS):
            yield f"markers.{kind.id}", "until", f"'{kind.until}' is no moment."
    for attack in box.attacks:
        yield from _on_card(f"attacks.{attack.id}", attack.rules, _AFTER_A_HIT)
        if attack.requires and not attack.special:
            yield f"attacks.{attack.id}", "requires", "There is no `special` for it to fire."
        if attack.solo and attack.owner != HEROES[LEAD]:
            yield f"attacks.{attack.id}", "solo", "BG-SOLO-2: solo Atreus has no Attack cards."
    for scenario in box.scenarios:
        for token in scenario.tokens:
            if token.reusable and token.kind in (TokenKind.CHEST, TokenKind.VASE):
                field = f"tokens.{token.id}.reusable"
                yield f"scenarios.{scenario.id}", field, f"A {token.kind} is always used up."
