"""The card game in numbers. Every scene is laid on a grid of the greatest size allowed."""

from collections.abc import Iterator
from functools import partial

from gowrules.adapters.features import Asked, Features
from gowrules.adapters.numbering import Numbering, Spare, every_id
from gowrules.games import card_game as cg
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Moment
from gowrules.games.card_game.content.packs import CardGamePack, Content, OpenContent
from gowrules.games.card_game.content.scenes import MOST_COLUMNS, Need, positions_of
from gowrules.kernel.content import every
from gowrules.kernel.records import tag_of
from gowrules.kernel.shapes import members
from gowrules.kits import Encoding

_COLUMNS = range(1, MOST_COLUMNS + 1)
_POSITIONS = positions_of(MOST_COLUMNS)
# What the pack format allows on one face, or in one ability.
_FOUR = range(4)
# A `manual` card offers fewer effects than this, with three for each scene card.
_MANUAL_EFFECTS = 96


def choices(content: Content) -> Numbering:
    """The players' actions."""
    cards, abilities = content.card, content.ids("abilities")
    branches = [
        branch.effects for effect in every(fx.Choose, content) for branch in effect.branches
    ]
    return Numbering(
        {
            cg.Pass: [],
            cg.PassStep: [],
            cg.EndHeroStep: [],
            cg.TakeHit: [],
            cg.Move: [content.standees, _COLUMNS, cg.Slot],
            cg.Swap: [content.standees],
            cg.PlayCard: [cards, range(max(len(card.modes) for card in content.cards))],
            cg.Attack: [_POSITIONS, [None, *_FOUR]],
            cg.Interact: [_POSITIONS, _FOUR],
            cg.Discard: [cards],
            cg.UseRage: [content.players],
            cg.UseAbility: [abilities, _FOUR],
            cg.TakeUpgrade: [content.upgrades],
            cg.Banish: [cards],
            cg.ChooseQuest: [content.quest],
            cg.ChooseHero: [content.players],
            cg.ChooseEnemy: [_POSITIONS],
            cg.ChooseColumn: [_COLUMNS],
            cg.ChooseBranch: [branches],
            cg.RefreshAbility: [abilities],
            Spare: [range(_MANUAL_EFFECTS if list(every(fx.Manual, content)) else 0)],
        }
    )


def chances(content: Content) -> Numbering:
    """Chance's outcomes."""
    return Numbering(
        {cg.Draw: [content.card], cg.Roll: [sorted(content.die)], cg.Deal: [content.quest]}
    )


def features(whole: Content, out: Features[cg.View]) -> None:
    """The parts of a view. A new one goes at the end."""
    content, players = whole.open, whole.players
    out.which("stage", cg.Stage)
    out.which("phase", cg.Phase)
    out.which("leader", players)
    out.which("active", players)
    out.numbers("round", "moved", "upgrade_deck")
    out.which("quest", content.briefing)
    out.counts("dealt", content.briefing, lambda seen: seen.quests + seen.bosses)
    out.counts("won", content.briefing)
    out.number("hindrances", lambda seen: len(seen.hindrances))
    out.counts("spent", content.ids("abilities"))
    out.counts("display", content.card)
    out.counts("supply", content.supply_of)
    out.counts("banished", content.card)
    draft = out.within("draft", lambda seen: seen.draft)
    draft.counts("cards", content.card, lambda plays: [it.card for it in plays])
    draft.counts(
        "kinds",
        cg.CardType,
        lambda plays: [content.card[it.card].modes[it.mode].kind for it in plays],
    )
    _blows(len(players), out)
    heroes = out.each(players, lambda seen: [(it.id, it) for it in seen.heroes])
    standees = out.each(
        content.standees, lambda seen: [(it.id, it) for hero in seen.heroes for it in hero.standees]
    )
    for seat, sheet in enumerate(content.heroes):
        _hero(content, heroes[sheet.id])
        for standee in sheet.standees:
            standees[standee].which("column", _COLUMNS)
            standees[standee].which("slot", cg.Slot)
        out.amounts(f"{sheet.id}.modifiers", fx.Stat, partial(_modifiers, seat))
    for card in out.each(_POSITIONS, lambda it: [(one.position, one) for one in it.scene]).values():
        _scene_card(content, card)
    _question(content, out)


def _blows(seats: int, out: Features[cg.View]) -> None:
    strike = out.within("strike", lambda seen: seen.strike)
    strike.which("seat", range(seats))
    out.which("strike.at", _POSITIONS, lambda it: it.strike and it.scene[it.strike.at].position)
    hit = out.within("hit", lambda seen: seen.hit)
    hit.which("seat", range(seats))
    out.which("hit.at", _POSITIONS, lambda it: it.hit and it.scene[it.hit.at].position)
    strike.numbers("strength", "stun", "rage", "roll")
    strike.which("armor", _FOUR)
    hit.within("", lambda it: it.attack).numbers("strength", "ranged", "stun", "poison")


def _hero(content: OpenContent, hero: Features[cg.HeroView]) -> None:
    hero.numbers("health", "damage", "down", "rage", "tokens", "hand_limit", "deck")
    hero.which("carrier", content.players)
    for pile in ("hand", "played", "discard", "top"):
        hero.counts(pile, content.card)


def _modifiers(seat: int, seen: cg.View) -> Iterator[tuple[fx.Stat, int]]:
    return ((it.stat, it.amount) for it in seen.modifiers if it.seat == seat)


def _scene_card(content: OpenContent, card: Features[cg.SceneCardView]) -> None:
    card.which("side", cg.Side)
    card.numbers("health", "damage")
    card.within("", lambda it: it.tokens).numbers("stunned", "dead", "counters")
    card.amounts("armor", _FOUR, lambda it: [(index, it.face.armor[index]) for index in it.intact])
    attacks = card.within("", lambda it: it.face.attacks or None)
    runes = content.runes
    attacks.amounts("melee", runes, lambda its: [(a.rune, a.strength) for a in its if not a.ranged])
    attacks.amounts("ranged", runes, lambda its: [(a.rune, a.strength) for a in its if a.ranged])
    spots = card.within("", lambda it: it.face.spots or None)
    spots.number("spots", len)
    spots.counts("costs", Need, lambda its: [need for spot in its for need in spot.cost])


def _question(content: OpenContent, out: Features[cg.View]) -> None:
    """What the prompt mentions. An effect is its type, its keywords and its amount."""
    asked = Asked(out)
    asked.words("hero", content.players)
    asked.words("standee", content.standees)
    asked.words("position", _POSITIONS)
    asked.words("cause", [*every_id(content), *_POSITIONS])
    effects = map(tag_of, members(fx.Effect))
    asked.words("effect", [*effects, *fx.Stat, *fx.Duration, *fx.Supply])
    asked.words("moment", Moment)
    asked.words("rune", content.runes)
    asked.words("need", [*Need, "total"])
    asked.numbers("strength", "defense", "total", "spot", amount="effect")


ENCODING = Encoding[cg.View, Content, CardGamePack](
    cooperative=True,
    choices=choices,
    chances=chances,
    features=features,
    later_kinds=("lend",),
    widened=lambda content, pack: content,
)
