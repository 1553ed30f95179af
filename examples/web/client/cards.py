"""What the page shows of the card game."""

from collections import Counter
from collections.abc import Iterator

from gowrules import Pack
from gowrules.games import card_game as cg

from .screen import Card, Tray, note

ENGINE = cg
STYLES = {
    "ending": (cg.GameEnded, cg.QuestWon),
    "heading": (cg.PhaseBegan,),
    "threat": (cg.CardTurned, cg.EnemyAttacked, cg.HeroDamageChanged, cg.HeroDowned),
    "result": (cg.EnemyDamageChanged, cg.ArmorBroken, cg.EnemyDefeated),
    "detail": (cg.CardMoved, cg.Shuffled),
}
PRIMER = ("CG-ATTACK-1", "CG-ATTACK-2", "CG-CARD-4", "CG-ATTACK-4", "CG-SCENE-2", "CG-END-2")


def new_game(seed: int | None, players: int, scenario: str, pack: Pack | None) -> cg.State:
    """A game from the page's form."""
    return cg.new_game(seed=seed, manual_chance=seed is None, players=players, pack=pack)


def scenarios(pack: Pack | None) -> dict[str, str]:
    """None, since the quests are dealt. Another game's pack is refused."""
    new_game(None, 1, "", pack)
    return {}


def status(view: cg.View) -> str:
    """What must always be in sight."""
    return str(view).partition("\n")[0]


def trays(view: cg.View) -> Iterator[Tray]:
    """Each hero's hand, the quest, the scene and the display."""
    for seat, hero in enumerate(view.heroes):
        damage = hero.health and f"damage {hero.damage}/{hero.health}"
        tokens = hero.tokens and f"tokens {hero.tokens}"
        own = (it for it in view.modifiers if it.seat == seat)
        bonuses = (f"{it.amount:+} {it.stat.replace('_', ' ')}" for it in own)
        cards = [Card(hero.id, "hero", note=note(damage, tokens, *bonuses, down=hero.down))]
        for held, copies in Counter(hero.hand).items():
            modes = view.content.card[held].modes
            numbers = "/".join({str(it.number): 0 for it in modes if it.number is not None})
            more = note(copies > 1 and f"{copies} copies")
            cards.append(Card(held, "hand", numbers, more, [it.kind for it in modes]))
        cards.append(Card(f"rage-{hero.id}", badge=f"Rage {hero.rage}/{hero.most_rage}"))
        yield hero.name, hero.id, cards
    helps = (Card(it.id, note=note(spent=it.id in view.spent)) for it in view.content.abilities)
    yield "Quest", None, [*(Card(it, "panel") for it in filter(None, [view.quest])), *helps]
    yield "Scene", None, [Card(it.position, "panel") for it in view.scene if not it.tokens.dead]
    yield "Upgrades on display", None, [Card(it, "panel") for it in dict.fromkeys(view.display)]
