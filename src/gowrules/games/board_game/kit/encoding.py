"""The board game in numbers. A Monster is known by its place in its group, oldest first."""

from attrs import evolve

from gowrules.adapters.features import Features
from gowrules.adapters.numbering import Numbering, every
from gowrules.games import board_game as bg
from gowrules.games.board_game.content.effects import ChooseOne, Manual
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Symbol
from gowrules.games.board_game.figures import MONSTER_GROUPS, group_of
from gowrules.games.board_game.view import HeroView
from gowrules.kernel.records import BaseAction
from gowrules.kits import Encoding

# A `manual` card offers fewer effects than this, besides one for each quest and token.
_MANUAL_EFFECTS = 64


def choices(content: bg.Content) -> Numbering:
    """The players' actions."""
    cards, enemies, zones = content.card, [*_places(content), BOSS], content.map.zones
    rages = [effect.id for dashboard in content.dashboards for effect in dashboard.rage_effects]
    branches = [branch for effect in every(ChooseOne, content) for branch in effect.branches]
    # The spares are for Monsters that fell together, and so have no place, and for `manual` cards.
    spares = len(enemies)
    if list(every(Manual, content)):
        spares = max(spares, _MANUAL_EFFECTS + len(content.quests) + len(content.token))
    return Numbering(
        {
            bg.Pass: [],
            bg.Done: [],
            bg.Decline: [],
            bg.Move: [cards],
            bg.StepTo: [zones],
            bg.Attack: [content.attack],
            bg.Place: [cards],
            bg.PickEnemy: [enemies],
            bg.Interact: [[None, *cards], [*content.token, *enemies]],
            bg.FillSlot: [range(_most_slots(content)), cards],
            bg.Rage: [rages],
            bg.Coop: [_coop_slots(content), cards],
            bg.Special: [cards],
            bg.StandUp: [cards],
            bg.UseSkill: [content.skill],
            bg.UseAbility: [content.ability],
            bg.Discard: [cards],
            bg.Block: [cards],
            bg.PickHero: [HEROES],
            bg.PickZone: [zones],
            bg.PickTree: [content.tree],
            bg.Choose: [branches],
            bg.BuyHealth: [],
            bg.BuySkill: [content.skill],
            bg.Give: [cards, content.players],
            bg.Leave: [cards],
        },
        spares,
    )


def chances(content: bg.Content) -> Numbering:
    """Chance's outcomes."""
    piles = ("cards", "attacks", "trees", "monsters", "bosses", "behaviors", "modifiers", "chests")
    drawn = [card for pile in piles for card in content.ids(pile)]
    return Numbering({bg.Draw: [drawn], bg.Roll: [content.ids("faces")]})


def standing_in(state: bg.State, action: BaseAction) -> BaseAction:
    """The action with a Monster's place for its ID, whose number grows without bound."""
    if isinstance(action, bg.PickEnemy):
        return evolve(action, enemy=_placed(state.monsters).get(action.enemy, action.enemy))
    if isinstance(action, bg.Interact):
        return evolve(action, target=_placed(state.monsters).get(action.target, action.target))
    return action


def observe(seen: bg.View, out: Features) -> None:
    """Write a view."""
    content = seen.content
    out.which("phase", seen.phase, bg.Phase)
    out.numbers("", seen, "round", "menace", "synergy", "activations", "unlocked")
    out.numbers("", seen, "deck_size", "upgraded_size", "behavior_deck_size")
    out.counts("discard", seen.discard, content.card)
    out.counts("resolving", seen.resolving, content.card)
    out.which("behavior", seen.behavior, content.behavior)
    out.which("modifier", seen.modifier, content.modifier)
    out.counts("behavior_discard", seen.behavior_discard, content.behavior)
    out.counts("modifier_discard", seen.modifier_discard, content.modifier)
    out.counts("tokens", seen.tokens, content.token)
    out.amounts("quests", ((quest.id, quest.progress) for quest in seen.quests), content.quest)
    out.counts("used", seen.used, [*content.skill, *content.ability])
    for hero in seen.heroes:
        _hero(hero, content, out)
    _enemies(seen, out)
    draft = seen.decision.draft if seen.decision else ()
    out.counts("draft.attack", (it.attack for it in draft if type(it) is bg.Attack), content.attack)
    out.counts("draft.cards", (getattr(it, "card", None) for it in draft), content.card)


def _hero(hero: HeroView, content: bg.Content, out: Features) -> None:
    out.which(f"{hero.id}.zone", hero.zone, content.map.zones)
    out.numbers(hero.id, hero, "health", "wounds", "rage", "guard", "stunned", "passed")
    out.numbers(hero.id, hero, "hand_size", "hand_limit", "attack_deck_size")
    out.counts(f"{hero.id}.hand", hero.hand or (), content.card)
    out.counts(f"{hero.id}.attacks", hero.attacks, content.attack)
    holders = [*content.attack, *_coop_slots(content)]
    out.counts(f"{hero.id}.holders", (placed.holder for placed in hero.placed), holders)
    out.counts(f"{hero.id}.placed", (placed.card for placed in hero.placed), content.card)
    out.counts(f"{hero.id}.trees", hero.trees, content.tree)
    out.counts(f"{hero.id}.skills", hero.skills, content.skill)


def _enemies(seen: bg.View, out: Features) -> None:
    content, boss = seen.content, seen.boss
    kinds = dict(zip(MONSTER_GROUPS, seen.kinds, strict=False))
    profiles = {profile.group: profile for profile in seen.profiles}
    for group in MONSTER_GROUPS:
        out.which(f"{group}.kind", kinds.get(group), content.monster)
    for name in (*MONSTER_GROUPS, BOSS):
        out.numbers(name, profiles.get(name), "health", "damage", "range", "reduction")
    at = dict(zip(_placed(seen.monsters).values(), seen.monsters, strict=True))
    for place in (*_places(content), BOSS):
        enemy = boss if place == BOSS else at.get(place)
        out.which(f"{place}.zone", enemy and enemy.zone, content.map.zones)
        out.numbers(f"{place}.marks", enemy and enemy.marks, "kratos", "atreus")
        out.numbers(place, enemy, "stunned")
    out.which("boss.kind", boss.kind, content.boss)
    out.which("boss.stage", boss.stage, bg.Stage)
    out.numbers(BOSS, boss, "enraged")
    out.counts("boss.needs", (slot.needs for slot in boss.slots if slot.card is None), Symbol)


def _places(content: bg.Content) -> list[str]:
    most = max(kind.figures for kind in content.monsters)
    return [f"{group}#{place}" for group in MONSTER_GROUPS for place in range(1, most + 1)]


def _placed(monsters: tuple[bg.Monster, ...]) -> dict[str, str]:
    """The place of each Monster, such as `a#1`, by its ID."""
    groups = [group_of(monster.id) for monster in monsters]
    return {
        monster.id: f"{groups[at]}#{groups[: at + 1].count(groups[at])}"
        for at, monster in enumerate(monsters)
    }


def _coop_slots(content: bg.Content) -> list[str]:
    return [slot.id for dashboard in content.dashboards for slot in dashboard.coop_slots]


def _most_slots(content: bg.Content) -> int:
    return max(len(boss.slots) for boss in content.bosses)


ENCODING = Encoding[bg.State, bg.View, bg.Content](
    cooperative=True, choices=choices, chances=chances, standing_in=standing_in, observe=observe
)
