"""The card game in numbers. Every scene is laid on a grid of the greatest size allowed."""

from gowrules.adapters.features import Features
from gowrules.adapters.numbering import Numbering, every
from gowrules.games import card_game as cg
from gowrules.games.card_game.content.effects import Choose, Manual, Stat
from gowrules.games.card_game.content.packs import Content, OpenContent
from gowrules.games.card_game.content.scenes import MOST_COLUMNS, Need, positions_of
from gowrules.kernel.records import BaseAction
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
    branches = [branch.effects for effect in every(Choose, content) for branch in effect.branches]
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
        },
        spares=_MANUAL_EFFECTS if list(every(Manual, content)) else 0,
    )


def chances(content: Content) -> Numbering:
    """Chance's outcomes."""
    return Numbering(
        {cg.Draw: [content.card], cg.Roll: [sorted(content.die)], cg.Deal: [content.quest]}
    )


def standing_in(state: cg.State, action: BaseAction) -> BaseAction:
    """Every action is listed as it is."""
    return action


def observe(seen: cg.View, out: Features) -> None:
    """Write a view."""
    content, players = seen.content, seen.content.players
    out.which("stage", seen.stage, cg.Stage)
    out.which("phase", seen.phase, cg.Phase)
    out.which("leader", seen.leader, players)
    out.which("active", seen.active, players)
    out.numbers("", seen, "round", "moved", "upgrade_deck")
    out.which("quest", seen.quest, content.briefing)
    out.counts("dealt", seen.quests + seen.bosses, content.briefing)
    out.counts("won", seen.won, content.briefing)
    out.number("hindrances", len(seen.hindrances))
    out.counts("spent", seen.spent, content.ids("abilities"))
    out.counts("display", seen.display, content.card)
    out.counts("supply", seen.supply, content.supply_of)
    out.counts("banished", seen.banished, content.card)
    out.counts("draft.cards", (play.card for play in seen.draft), content.card)
    kinds = (content.card[play.card].modes[play.mode].kind for play in seen.draft)
    out.counts("draft.kinds", kinds, cg.CardType)
    for name, blow in (("strike", seen.strike), ("hit", seen.hit)):
        out.which(f"{name}.seat", blow and blow.seat, range(len(players)))
        out.which(f"{name}.at", blow and seen.scene[blow.at].position, _POSITIONS)
    out.numbers("strike", seen.strike, "strength", "stun", "rage", "roll")
    out.which("strike.armor", seen.strike and seen.strike.armor, _FOUR)
    out.numbers("hit", seen.hit and seen.hit.attack, "strength", "ranged", "stun", "poison")
    for seat, hero in enumerate(seen.heroes):
        _hero(hero, content, out)
        changes = ((it.stat, it.amount) for it in seen.modifiers if it.seat == seat)
        out.amounts(f"{hero.id}.modifiers", changes, Stat)
    at = {card.position: card for card in seen.scene}
    for position in _POSITIONS:
        _scene_card(position, at.get(position), content, out)


def _hero(hero: cg.HeroView, content: OpenContent, out: Features) -> None:
    out.numbers(hero.id, hero, "health", "damage", "down", "rage", "tokens", "hand_limit", "deck")
    out.which(f"{hero.id}.carrier", hero.carrier, content.players)
    for pile in ("hand", "played", "discard", "top"):
        out.counts(f"{hero.id}.{pile}", getattr(hero, pile), content.card)
    for standee in hero.standees:
        out.which(f"{standee.id}.column", standee.column, _COLUMNS)
        out.which(f"{standee.id}.slot", standee.slot, cg.Slot)


def _scene_card(
    name: str, card: cg.SceneCardView | None, content: OpenContent, out: Features
) -> None:
    out.which(f"{name}.side", card and card.side, cg.Side)
    out.numbers(name, card, "health", "damage")
    out.numbers(name, card and card.tokens, "stunned", "dead", "counters")
    armors = [(index, card.face.armor[index]) for index in card.intact] if card else []
    out.amounts(f"{name}.armor", armors, _FOUR)
    attacks, spots = (card.face.attacks, card.face.spots) if card else ((), ())
    for reach, ranged in (("melee", False), ("ranged", True)):
        strengths = ((it.rune, it.strength) for it in attacks if it.ranged == ranged)
        out.amounts(f"{name}.{reach}", strengths, content.runes)
    out.number(f"{name}.spots", len(spots))
    out.counts(f"{name}.costs", (need for spot in spots for need in spot.cost), Need)


ENCODING = Encoding[cg.State, cg.View, Content](
    cooperative=True, choices=choices, chances=chances, standing_in=standing_in, observe=observe
)
