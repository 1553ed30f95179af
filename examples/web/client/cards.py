"""The card game's clicks."""

from collections.abc import Iterator

from gowrules import Pack, describe
from gowrules.games import card_game as cg

from .things import Card, Plan, Thing, Tray, each

HEADINGS = (cg.PhaseBegan, cg.QuestWon, cg.GameEnded)
THREATS = (cg.CardTurned, cg.EnemyAttacked, cg.HeroDamageChanged, cg.HeroDowned)
UNLOGGED = ()
FORMALITIES = ()


def new_game(seed: int, players: int, scenario: str, pack: Pack | None) -> cg.State:
    """A game from the page's form."""
    return cg.new_game(seed=seed, players=players, pack=pack)


def scenarios(pack: Pack | None) -> dict[str, str]:
    """None: the quests are dealt."""
    return {}


def briefing(view: cg.View) -> str:
    """What the game is about."""
    return describe(view.quest, view) if view.quest else ""


def pictured(view: cg.View, player: str | None) -> Iterator[Thing]:
    """The parts of the picture that answer a click by the player to act."""
    standees = [standee.id for hero in view.heroes for standee in hero.standees]
    for card in view.scene:
        at = card.position
        attacks = (cg.Attack(position=at, armor=armor) for armor in (*card.intact, None))
        spots = (cg.Interact(position=at, spot=spot) for spot in range(len(card.face.spots)))
        yield Thing(at, each(*spots, *attacks, cg.ChooseEnemy(position=at)))
    for column in sorted({card.column for card in view.scene}):
        moves = (cg.Move(standee=s, column=column, slot=slot) for s in standees for slot in cg.Slot)
        swaps = (
            cg.Swap(standee=standee.id)
            for hero in view.heroes
            for standee in hero.standees
            if standee.column == column
        )
        yield Thing(f"column-{column}", each(*moves, *swaps, cg.ChooseColumn(column=column)))
    for hero in view.heroes:
        uses = each(cg.UseRage(player=hero.id), cg.ChooseHero(player=hero.id))
        yield Thing(f"hero-{hero.id}", uses)


def trays(view: cg.View) -> Iterator[Tray]:
    """Each hero's hand, and the display."""
    for hero in view.heroes:
        tray = Tray(hero.id, hero.name)
        for n, card in enumerate(hero.hand):
            modes = range(len(view.content.card[card].modes) or 1)
            uses = each(*(cg.PlayCard(card=card, mode=m) for m in modes), cg.Discard(card=card))
            tray.cards.append(_card(view, f"{hero.id}-hand-{n}", card, uses, hero.id))
        yield tray
    if view.display:
        tray = Tray(None, "Upgrades on display")
        for n, card in enumerate(view.display):
            tray.cards.append(_card(view, f"display-{n}", card, each(cg.TakeUpgrade(card=card))))
        yield tray


def _card(view: cg.View, key: str, card: str, plans: list[Plan], player: str | None = None) -> Card:
    printed = view.content.card[card]
    text = describe(card, view)[len(printed.name) :].strip(" .")
    text = "".join(text.removeprefix("(").rsplit(")", 1))
    numbers = dict.fromkeys(str(mode.number) for mode in printed.modes if mode.number is not None)
    kinds = [mode.kind for mode in printed.modes]
    return Card(key, plans, player, printed.name, text, "hand", kinds, "/".join(numbers))
