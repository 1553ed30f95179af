"""Bringing a position in line with a pack that has been mended."""

from collections.abc import Callable, Iterable, Mapping

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.figures import Slot, Stage, evolve_hero
from gowrules.games.board_game.mechanics import enemies
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import named
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import every_copy
from gowrules.kernel.refereeing import misfit, restocked
from gowrules.kernel.words import counted


def arguments(table: Table) -> Mapping[str, object]:
    """What `new_game` needs to cut this game's content from a pack."""
    content = table.content
    return {"scenario": content.scenario.id, "solo": content.solo, "options": content.options}


def restock(table: Table, before: Table) -> None:
    """BG-INV-6, BG-INV-7: a new copy joins its deck, and a lost one leaves that or its discards."""
    old, new = before.content, table.content

    def piles(
        kind: str, printed: Callable[[Content], Iterable[str]], *stacks: tuple[str, ...]
    ) -> list[tuple[str, ...]]:
        return restocked(kind, printed(old), printed(new), *stacks)

    table.deck, table.discard = piles(
        "cards", lambda it: _cards(it, True), table.deck, table.discard
    )
    table.upgraded, table.deck, table.discard = piles(
        "cards", lambda it: _cards(it, False), table.upgraded, table.deck, table.discard
    )
    table.aside, table.deck, table.discard = piles(
        "cards", _set_aside, table.aside, table.deck, table.discard
    )
    table.chests, _ = piles(
        "chests", lambda it: every_copy(it.chests), table.chests, every_copy(old.chests)
    )
    fresh = [it.id for it in new.scenario.tokens if not (it.aside or it.id in old.token)]
    table.tokens = (*(it for it in table.tokens if it in new.token), *fresh)
    progress = dict(zip(old.quest, table.quests, strict=True))
    table.quests = tuple(min(progress.get(it.id, 0), it.goal) for it in new.quests)
    for quest in new.quests:
        if quest.id in progress and quest.goal <= progress[quest.id] < old.quest[quest.id].goal:
            raise misfit(
                f"quests.{quest.id}", f"a progress of {progress[quest.id]} would complete it"
            )
    for seat, hero in enumerate(table.heroes):
        was, now = ([it.id for it in box.attacks if it.owner == hero.id] for box in (old, new))
        [deck] = restocked("attacks", was, now, hero.attack_deck)
        table.put(seat, evolve_hero(hero, attack_deck=deck))
    if tasks.FinishSetup() in table.agenda:
        return
    boss = None if table.boss.stage is Stage.WAITING else table.boss.kind
    owners, cards, runes = (new.scenario.id, boss, *table.kinds), table.behaviors, table.modifiers
    deck, discard, removed = piles(
        "behaviors", lambda it: it.behaviors_of(*owners), cards.deck, cards.discard, cards.removed
    )
    table.behaviors = evolve(cards, deck=deck, discard=discard, removed=removed)
    deck, discard = piles(
        "modifiers", lambda it: every_copy(it.modifiers), runes.deck, runes.discard
    )
    table.modifiers = evolve(runes, deck=deck, discard=discard)


def _cards(content: Content, starting: bool) -> tuple[str, ...]:
    return every_copy(
        card for card in content.cards if card.scenario is None and card.starting == starting
    )


def _set_aside(content: Content) -> tuple[str, ...]:
    return every_copy(card for card in content.cards if card.scenario is not None)


def refit(table: Table, before: Table) -> None:
    """Health, Hand Limits, the supply of figures and the Boss's slots are as now printed."""
    content = table.content
    for seat, (hero, board) in enumerate(zip(table.heroes, content.dashboards, strict=True)):
        health = board.health + board.health_upgrade * hero.health_upgraded
        if table.outcome is None and hero.wounds >= health:
            raise misfit(f"heroes.{hero.id}", f"{hero.wounds} wounds are too many for its health")
        limit = board.hand_limit + hero.hand_limit_cubes
        table.put(seat, evolve_hero(hero, health=health, hand_limit=limit))
    for enemy in enemies.standing(table):
        if enemy.marks.total >= enemies.card_of(table, enemy).health:
            marks = counted(enemy.marks.total, "mark")
            cause = f"{named(table, enemy.id).words} has {marks}, too many for"
            section = "bosses" if enemy is table.boss else "monsters"
            raise misfit(f"{section}.{enemy.kind}", f"{cause} its health")
    out = [monster.kind for monster in table.monsters]
    table.supply = tuple(content.monster[it].figures - out.count(it) for it in table.kinds)
    for kind, left in zip(table.kinds, table.supply, strict=True):
        if left < 0:
            raise misfit(f"monsters.{kind}", f"{out.count(kind)} of its figures are on the map")
    boss = table.boss
    needs = () if boss.kind is None else content.boss[boss.kind].slots
    if needs != tuple(slot.needs for slot in boss.slots):
        if any(slot.card for slot in boss.slots):
            raise misfit(f"bosses.{boss.kind}", "its slots cannot change while they hold cards")
        table.boss = evolve(boss, slots=tuple(Slot(needs=symbol) for symbol in needs))
    if content.menace.third_activation != before.content.menace.third_activation:
        table.activations = 3 if table.menace >= content.menace.third_activation else 2
