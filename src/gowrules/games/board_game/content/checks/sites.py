"""Every list of effects in a pack, with where it stands and how often it can resolve."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from functools import cached_property
from typing import Final, NamedTuple

from attrs import frozen

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks import scopes
from gowrules.games.board_game.content.checks.scopes import IN_ATTACK, OF_HERO, Scope
from gowrules.games.board_game.content.components import AttackCard, BonusCard, Dashboard, Rule
from gowrules.games.board_game.content.keywords import DEEDS, TokenKind, Trigger
from gowrules.games.board_game.content.scenarios import Scenario, Token
from gowrules.kernel.content import every
from gowrules.kernel.errors import Fault

_UNBOUNDED: Final = (DEEDS | {Trigger.TURN}) - {Trigger.ATTACK, Trigger.HIT, Trigger.DOWNING}


class Pace(Enum):
    """How often some effects can resolve."""

    ONCE = auto()
    """Once a game."""
    LIMITED = auto()
    """A bounded number of times a round."""
    REPEATABLE = auto()
    """BG-INV-16: again and again in one round, given cards or Monsters."""


class Step(NamedTuple):
    """One effect, however deep it is nested."""

    field: str
    effect: fx.Effect
    scope: Scope


@frozen(slots=False)
class Site:
    """A list of effects in the `field` of an `entry`.

    Attributes:
        holder: The record that the list is a field of.
        scenario: The Scenario that it belongs to, if only one does.
    """

    entry: str
    field: str
    holder: object
    effects: fx.Effects
    scope: Scope
    pace: Pace
    scenario: str | None = None

    @cached_property
    def steps(self) -> list[Step]:
        """Its effects, and those within them."""
        return list(_steps(self.effects, self.field, self.scope))

    def fault(self, field: str, cause: str) -> Fault:
        """A fault in its entry."""
        return Fault(entry=self.entry, field=field, cause=cause)

    def beside(self, name: str) -> str:
        """The path of another field of its holder."""
        return self.field.removesuffix("effects") + name


def _steps(effects: fx.Effects, path: str, scope: Scope) -> Iterator[Step]:
    for index, effect in enumerate(effects):
        field = f"{path}[{index}]"
        yield Step(field, effect, scope)
        inner = scope
        if isinstance(effect, fx.Activate | fx.EnemyAttack):
            inner = scopes.of_activation(scope)
        elif Scope.ATTACK in scope and fx.reads_the_target(effect):
            inner |= Scope.AIMED
        for name, listed in fx.lists_in(effect):
            yield from _steps(listed, f"{field}.{name}", inner)


def sites_in(box: Box) -> Iterator[Site]:
    """Every list of effects, empty or not."""
    yield from _of_heroes(box)
    yield from _of_enemies(box)
    for section in ("reward_die", "synergy_die", "chests"):
        pace = Pace.LIMITED if section == "chests" else Pace.REPEATABLE
        for face in getattr(box, section):
            yield _site(f"{section}.{face.id}", "effects", face, OF_HERO, pace)
    for quest in box.quests:
        yield _site(f"quests.{quest.id}", "reward", quest, OF_HERO, Pace.ONCE)
    for kind in box.markers:
        for index, rule in enumerate(kind.rules):
            entry, field = f"markers.{kind.id}", f"rules[{index}].effects"
            yield _site(entry, field, rule, scopes.of_marker(rule), _pace(rule), kind.scenario)
    placed = {effect.token for effect in every(fx.PlaceToken, box)}
    for scenario in box.scenarios:
        yield from _of_scenario(scenario, placed)


def _site(
    entry: str, field: str, holder: object, scope: Scope, pace: Pace, scenario: str | None = None
) -> Site:
    effects = getattr(holder, field.rpartition(".")[2])
    return Site(entry, field, holder, effects, scope, pace, scenario)


def _pace(rule: Rule) -> Pace:
    return Pace.REPEATABLE if rule.uses is None and rule.when in _UNBOUNDED else Pace.LIMITED


def _rules(
    entry: str, field: str, rules: tuple[Rule, ...], owner: Scope, scenario: str | None = None
) -> Iterator[Site]:
    for index, rule in enumerate(rules):
        scope = scopes.of_rule(rule, owner)
        yield _site(entry, f"{field}[{index}].effects", rule, scope, _pace(rule), scenario)


def _of_heroes(box: Box) -> Iterator[Site]:
    for hero in box.heroes:
        yield from _of_dashboard(f"heroes.{hero.id}", "", hero)
        if hero.solo is not None:
            yield from _of_dashboard(f"heroes.{hero.id}", "solo.", hero.solo)
    for ability in box.abilities:
        pace = Pace.LIMITED if ability.locked else Pace.REPEATABLE
        yield _site(f"abilities.{ability.id}", "effects", ability, OF_HERO, pace)
    for card in box.cards:
        yield _site(f"cards.{card.id}", "effects", card, IN_ATTACK, Pace.LIMITED, card.scenario)
        yield _site(f"cards.{card.id}", "special", card, OF_HERO, Pace.REPEATABLE, card.scenario)
        yield from _of_card(f"cards.{card.id}", card, card.scenario)
    for attack in box.attacks:
        for field in ("passive", "special"):
            yield _site(f"attacks.{attack.id}", field, attack, IN_ATTACK, Pace.LIMITED)
        yield from _of_card(f"attacks.{attack.id}", attack, None)
    owners = {tree.id: tree.owner for tree in box.trees}
    for skill in box.skills:
        scope = scopes.of_skill(skill, owners[skill.tree])
        yield _site(f"skills.{skill.id}", "effects", skill, scope, _pace(skill))


def _of_card(entry: str, card: BonusCard | AttackCard, scenario: str | None) -> Iterator[Site]:
    """A card's kill is one of its hits, so those are as few."""
    for index, rule in enumerate(card.rules):
        pace = _pace(rule) if rule.when is Trigger.BLOCK else Pace.LIMITED
        yield _site(entry, f"rules[{index}].effects", rule, scopes.of_card(rule), pace, scenario)


def _of_dashboard(entry: str, prefix: str, side: Dashboard) -> Iterator[Site]:
    for name, pace in (("rage_effects", Pace.REPEATABLE), ("coop_slots", Pace.LIMITED)):
        for part in getattr(side, name):
            yield _site(entry, f"{prefix}{name}.{part.id}.effects", part, OF_HERO, pace)


def _of_enemies(box: Box) -> Iterator[Site]:
    for kind in box.monsters:
        entry = f"monsters.{kind.id}"
        yield from _rules(entry, "rules", kind.rules, Scope.OWN_MONSTERS)
        if kind.interaction is not None:
            scope = OF_HERO | Scope.ENEMY
            yield _site(entry, "interaction.effects", kind.interaction, scope, Pace.REPEATABLE)
    for boss in box.bosses:
        entry = f"bosses.{boss.id}"
        yield from _rules(entry, "rules", boss.rules, Scope.OWN_BOSS)
        yield from _rules(entry, "enraged.rules", boss.enraged.rules, Scope.OWN_BOSS)
        yield _site(entry, "battlecry", boss, scopes.OF_BOSS, Pace.ONCE)
        yield _site(entry, "last_breath", boss, OF_HERO | Scope.OWN_BOSS, Pace.ONCE)
    owners = dict.fromkeys(box.ids("monsters"), Scope.OWN_MONSTERS)
    owners |= dict.fromkeys(box.ids("bosses"), Scope.OWN_BOSS)
    for card in box.behaviors:
        scope = Scope.RUNE | owners.get(card.owner, Scope.NOTHING)
        scenario = None if card.owner in owners else card.owner
        yield _site(f"behaviors.{card.id}", "effects", card, scope, Pace.LIMITED, scenario)


def _of_scenario(scenario: Scenario, placed: Collection[str]) -> Iterator[Site]:
    entry = f"scenarios.{scenario.id}"
    for field in ("setup", "solo_setup"):
        yield _site(entry, field, scenario, Scope.SETUP, Pace.ONCE, scenario.id)
    for field in ("rules", "solo_rules"):
        yield from _rules(entry, field, getattr(scenario, field), Scope.NOTHING, scenario.id)
    for token in scenario.tokens:
        pace = Pace.REPEATABLE if _stays(token) or token.id in placed else Pace.ONCE
        yield _site(entry, f"tokens.{token.id}.effects", token, OF_HERO, pace, scenario.id)


def _stays(token: Token) -> bool:
    """BG-TOKEN-2, BG-R-4: a chest or a vase is always used up."""
    is_used_up = token.kind in (TokenKind.CHEST, TokenKind.VASE)
    return token.kind is TokenKind.TILE or (token.reusable and not is_used_up)
