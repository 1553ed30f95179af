"""The board game in numbers. A Monster is known by its place in its group, oldest first.

Trained models depend on the order, so a new action goes at the end of `choices`, and a new part at
the end of `features`. The content may be `widened` to many Scenarios: take Zones and tokens from
`content.ids`, never from `content.map` or `content.scenario`.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from operator import attrgetter

from attrs import evolve, fields_dict

from gowrules.adapters.features import Asked, Features
from gowrules.adapters.numbering import Numbering, Spare, every_id
from gowrules.games import board_game as bg
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.effects import (
    ChooseOne,
    EnemyEffect,
    HeroEffect,
    Manual,
    Pay,
    PlaceToken,
    ZoneEffect,
)
from gowrules.games.board_game.content.keywords import (
    BOSS,
    HEROES,
    DeckPlace,
    Direction,
    Group,
    Pile,
    Prize,
    Symbol,
)
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.figures import MONSTER_GROUPS, Enemy, group_of
from gowrules.games.board_game.view import HeroView
from gowrules.kernel.content import every
from gowrules.kernel.records import tag_of
from gowrules.kernel.saying import NO_DETAILS
from gowrules.kernel.shapes import members
from gowrules.kits import Encoding

_GROUPS = (*MONSTER_GROUPS, BOSS)
# A `manual` card offers fewer effects than this, besides one for each quest and token.
_MANUAL_EFFECTS = 64
# And these on cards and dice, besides six for each marker, and one for each token and border.
_FURTHER_EFFECTS = 32


def choices(content: bg.Content) -> Numbering:
    """The players' actions."""
    cards, enemies, zones = content.card, _enemies(content), content.ids("zones")
    tokens = content.ids("tokens")
    rages = [effect.id for dashboard in content.dashboards for effect in dashboard.rage_effects]
    branches = [branch for effect in every(ChooseOne, content) for branch in effect.branches]
    payments = [it for pay in every(Pay, content) for it in pay.branches if it not in branches]
    # The spares are for Monsters that fell together, and so have no place, and for `manual` cards.
    spares, more = len(enemies), 0
    if list(every(Manual, content)):
        spares = max(spares, _MANUAL_EFFECTS + len(content.quests) + len(tokens))
        borders = max(sum(map(len, map(it.neighbours, it.zones))) // 2 for it in content.maps)
        more = _FURTHER_EFFECTS + 6 * len(content.marker) + len(tokens) + borders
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
            bg.Interact: [[None, *cards], [*tokens, *enemies]],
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
            Spare: [range(spares)],
        },
        {
            bg.PickCard: [[*cards, *content.attack]],
            bg.PutBack: [[*content.behavior, *content.modifier], DeckPlace],
            bg.Choose: [payments],
            Spare: [range(spares, spares + more)],
        },
        # A Monster's ID holds a number that grows without bound.
        aliases=lambda state: _places(state.monsters),
    )


def chances(content: bg.Content) -> Numbering:
    """Chance's outcomes."""
    piles = ("cards", "attacks", "trees", "monsters", "bosses", "behaviors", "modifiers", "chests")
    drawn = [card for pile in piles for card in content.ids(pile)]
    return Numbering({bg.Draw: [drawn], bg.Roll: [content.ids("faces")]})


def features(content: bg.Content, out: Features[bg.View]) -> None:
    """The parts of a view."""
    out.which("phase", bg.Phase)
    out.numbers("round", "menace", "synergy", "activations", "unlocked")
    out.numbers("deck_size", "upgraded_size", "behavior_deck_size")
    out.counts("discard", content.card)
    out.counts("resolving", content.card)
    out.which("behavior", content.behavior)
    out.which("modifier", content.modifier)
    out.counts("behavior_discard", content.behavior)
    out.counts("modifier_discard", content.modifier)
    out.counts("tokens", content.ids("tokens"))
    out.amounts("quests", content.quest, lambda seen: [(it.id, it.progress) for it in seen.quests])
    limited = {**content.skill, **content.ability}
    out.counts("used", limited, lambda seen: [it for it in seen.used if it in limited])
    for hero in out.each(
        content.players, lambda seen: [(it.id, it) for it in seen.heroes]
    ).values():
        _hero(content, hero)
    _figures(content, out)
    draft = out.within("draft", lambda seen: (seen.decision and seen.decision.draft) or None)
    draft.counts("attack", content.attack, lambda its: [getattr(it, "attack", None) for it in its])
    draft.counts("cards", content.card, lambda its: [getattr(it, "card", None) for it in its])
    _question(content, out)
    out.which("scenario", content.ids("scenarios"), lambda seen: seen.content.scenario.id)
    out.amounts("supply", MONSTER_GROUPS, lambda it: zip(MONSTER_GROUPS, it.supply, strict=False))
    _changes(content, out)


def _hero(content: bg.Content, hero: Features[HeroView]) -> None:
    hero.which("zone", content.ids("zones"))
    hero.numbers("health", "wounds", "rage", "guard", "stunned", "passed")
    hero.numbers("hand_size", "hand_limit", "attack_deck_size")
    hero.counts("hand", content.card)
    hero.counts("attacks", content.attack)
    placed = hero.within("", lambda it: it.placed or None)
    holders = [*content.attack, *_coop_slots(content)]
    placed.counts("holders", holders, lambda cards: [it.holder for it in cards])
    placed.counts("placed", content.card, lambda cards: [it.card for it in cards])
    hero.counts("trees", content.tree)
    hero.counts("skills", content.skill)


def _figures(content: bg.Content, out: Features[bg.View]) -> None:
    kinds = out.each(MONSTER_GROUPS, lambda seen: zip(MONSTER_GROUPS, seen.kinds, strict=False))
    for kind in kinds.values():
        kind.which("kind", content.monster, str)
    for profile in out.each(_GROUPS, _profiles).values():
        profile.numbers("health", "damage", "range", "reduction")
    for enemy in out.each(_enemies(content), _by_place).values():
        enemy.which("zone", content.ids("zones"))
        enemy.within("marks", lambda it: it.marks).numbers("kratos", "atreus")
        enemy.numbers("stunned")
    boss = out.within(BOSS, lambda seen: seen.boss)
    boss.which("kind", content.boss)
    boss.which("stage", bg.Stage)
    boss.numbers("enraged")
    boss.counts("needs", Symbol, lambda it: [slot.needs for slot in it.slots if slot.card is None])


def _question(content: bg.Content, out: Features[bg.View]) -> None:
    """What the prompt mentions, and the attack or the walk that is under way."""
    out.counts("asked.enemy", _enemies(content), _enemies_asked_about)
    asked = Asked(out)
    asked.words("hero", HEROES, "figure")
    asked.words("cause", every_id(content), "skill", "ability")
    asked.words("effect", map(tag_of, members(HeroEffect | EnemyEffect | ZoneEffect)))
    asked.words("direction", Direction)
    asked.words("group", Group)
    asked.words("prize", Prize)
    asked.words("card", {**content.card, **content.behavior, **content.modifier})
    asked.words("marker", content.marker)
    asked.words("token", content.ids("tokens"))
    asked.words("out_of", Pile)
    asked.words("into", Pile)
    asked.words("needs", Symbol)
    asked.numbers("damage", "steps", "amount")
    out.numbers("incoming_damage", "steps_left")
    attack = out.within("attack", lambda seen: seen.attack)
    attack.which("hero", HEROES)
    attack.which("attack", content.attack)
    attack.counts("cards", content.card)
    attack.numbers("power", "range", "pierces", "special")


def _changes(content: bg.Content, out: Features[bg.View]) -> None:
    """What only some cards bring about. A game with none of it skips each inner record."""
    zones, bearers = content.ids("zones"), [*content.players, *_enemies(content)]
    marked = out.within("markers", lambda seen: seen if seen.markers else None)
    marked.counts("figures", product(content.marker, bearers), _on_figures)
    marked.counts("zones", product(content.marker, zones), _in_zones)
    out.counts("aside", content.card)
    out.counts("rolled", content.ids("faces"))
    out.counts("readied", content.attack, lambda it: filter(content.attack.__contains__, it.used))
    borders = [(a, b) for it in content.maps for a in it.zones for b in it.neighbours(a) if a < b]
    out.counts("altered", borders)
    by_hand = content.ids("tokens") if any(every(Manual, content)) else ()
    out.counts(
        "moved", product([*by_hand, *(it.token for it in every(PlaceToken, content))], zones)
    )
    for name, cards in (("behaviors_seen", content.behavior), ("modifiers_seen", content.modifier)):
        known: Features[bg.Seen] = out.within(name, attrgetter(name))
        known.amounts("top", cards, lambda it: _by_depth(it.top))
        known.amounts("bottom", cards, lambda it: _by_depth(it.bottom))
        known.counts("held", cards)
    for profile in out.each([f"{it}.own" for it in _enemies(content)[:-1]], _own_profiles).values():
        profile.numbers("damage", "range", "reduction")


def _on_figures(seen: bg.View) -> Iterable[tuple[str, str]]:
    """A figure that has just fallen has no place."""
    places = {**_places(seen.monsters), **{hero.id: hero.id for hero in seen.heroes}}
    return [(it.marker, places[it.figure]) for it in seen.markers if it.figure in places]


def _in_zones(seen: bg.View) -> Iterable[tuple[str, str]]:
    return [(it.marker, it.zone) for it in seen.markers if it.zone is not None]


def _by_depth(cards: tuple[str, ...]) -> Iterable[tuple[str, float]]:
    """1 for the first to be drawn, and half as much for each next, so that no order is lost."""
    return [(card, 0.5**depth) for depth, card in enumerate(cards)]


def _own_profiles(seen: bg.View) -> Iterable[tuple[str, bg.Profile]]:
    own = (it for it in seen.profiles if it.group not in _GROUPS)
    return [(f"{_places(seen.monsters)[it.group]}.own", it) for it in own]


def widened(content: bg.Content, pack: BoardGamePack) -> bg.Content:
    """The content with all of the pack, but for what solo and co-op play have apart."""
    shared = fields_dict(Box).keys() - {"attacks", "abilities", "trees", "skills"}
    return evolve(content, **{name: getattr(pack, name) for name in shared})


def _enemies(content: bg.Content) -> list[str]:
    """Each place for a Monster, and the Boss."""
    places = range(1, max(kind.figures for kind in content.monsters) + 1)
    return [*(f"{group}#{place}" for group in MONSTER_GROUPS for place in places), BOSS]


def _profiles(seen: bg.View) -> Iterable[tuple[str, bg.Profile]]:
    """Each group's latest profile. One that sets a single Monster apart is its `own`."""
    return {it.group: it for it in seen.profiles if it.group in _GROUPS}.items()


def _by_place(seen: bg.View) -> Iterable[tuple[str, Enemy]]:
    return zip(_places(seen.monsters).values(), (*seen.monsters, seen.boss), strict=True)


def _enemies_asked_about(seen: bg.View) -> list[str | None]:
    details = seen.decision.details if seen.decision else NO_DETAILS
    named = [details[name] for name in details if name in ("enemy", "figure")]
    return [_places(seen.monsters).get(str(figure)) for figure in named]


def _places(monsters: tuple[bg.Monster, ...]) -> Mapping[str, str]:
    """The place of each Monster, such as `a#1`, and then the Boss's, by its ID."""
    return _places_of(*[monster.id for monster in monsters])


@lru_cache(maxsize=4096)
def _places_of(*ids: str) -> Mapping[str, str]:
    groups = [group_of(it) for it in ids]
    places = (f"{group}#{groups[: at + 1].count(group)}" for at, group in enumerate(groups))
    return {**dict(zip(ids, places, strict=True)), BOSS: BOSS}


def _coop_slots(content: bg.Content) -> list[str]:
    return [slot.id for dashboard in content.dashboards for slot in dashboard.coop_slots]


def _most_slots(content: bg.Content) -> int:
    return max(len(boss.slots) for boss in content.bosses)


ENCODING = Encoding[bg.View, bg.Content, BoardGamePack](
    cooperative=True,
    choices=choices,
    chances=chances,
    features=features,
    later_kinds=("effect_card", "effect_spot", "put_back", "ready"),
    widened=widened,
)
