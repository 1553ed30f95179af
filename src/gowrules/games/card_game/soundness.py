"""What the rules take for granted of a position, and a save must therefore show."""

from collections import Counter

from gowrules.formats.agendas import has_shape
from gowrules.games.card_game import tasks
from gowrules.games.card_game.mechanics.sets import mode_of
from gowrules.games.card_game.state import Table
from gowrules.kernel.game import Needs

_BEFORE_A_QUEST = "DealQuest* PickQuest"
_IN_A_QUEST = "((?!DealQuest | PickQuest | BuildScene | CleanUp) _)* BeginRound"
_AFTER_A_QUEST = "PickUpgrade+ EndUpgrades CleanUp PickQuest"
_ON_A_SET = "(BuildAttack | BuildDefense | Lend+ DeclareAttack | Lend+ CloseDefense)"
_MEETING_A_HIT = (tasks.Defend, tasks.BuildDefense, tasks.CloseDefense, tasks.LandHit)
_BUILDING = (tasks.BuildAttack, tasks.BuildDefense)
_CLOSING = (tasks.DeclareAttack, tasks.CloseDefense)


def needs(table: Table) -> Needs:
    """Each may count on those before it."""
    content, agenda = table.content, table.agenda
    fits = tuple(hero.id for hero in table.heroes) == content.players
    yield "heroes", "be the players', in order", fits
    seats = (table.leader, table.active or 0, *table.passing)
    yield "leader", "be a seat, as must active and passing", max(seats) < len(table.heroes)
    for field in ("agenda", "hits", "modifiers"):
        for index, part in enumerate(getattr(table, field)):
            yield f"{field}[{index}]", "name only what is in play", _is_in_play(table, part)
    yield "strike", "name only what is in play", _is_in_play(table, table.strike)
    if table.outcome is not None:
        return
    rest = _AFTER_A_QUEST if table.quest in table.won else _IN_A_QUEST
    fits = has_shape(agenda, _BEFORE_A_QUEST if table.quest is None else rest)
    yield "agenda", "hold the rest of the round, or the way to the next quest", fits
    yield "quests", "be dealt to the end, as must bosses", _is_dealt(table)
    waiting = [task for task in agenda if isinstance(task, _MEETING_A_HIT)]
    yield "hits", "be one for each defense under way", len(table.hits) == len(waiting)
    yield "draft", "be the set that is being built", _draft_fits(table)
    yield "heroes", "have played the cards that they are to discard", _played_cards_fit(table)


def _is_in_play(table: Table, part: object) -> bool:
    """Whether the seat, standee and scene card of a task or a piece exist, and their parts."""
    counts = {"seat": table.heroes, "standee": table.slots, "at": table.backs}
    for holder in (part, getattr(part, "origin", None)):
        for name, things in counts.items():
            if (index := getattr(holder, name, None)) is not None and index >= len(things):
                return False
    match part:
        case tasks.PaySpot():
            return part is table.agenda[0] and part.spot < len(table.layout().faces[part.at].spots)
        case tasks.DeclareAttack():
            return table.layout().faces[part.at].enemy is not None
        case tasks.RunBox():
            return part.at in table.turned or part.box < len(table.layout().faces[part.at].boxes)
    return True


def _is_dealt(table: Table) -> bool:
    quests = len(table.quests) + table.agenda.count(tasks.DealQuest(boss=False))
    bosses = len(table.bosses) + table.agenda.count(tasks.DealQuest(boss=True))
    return quests >= 2 and bosses >= 1


def _draft_fits(table: Table) -> bool:
    busy = tuple(it for it in table.agenda if isinstance(it, (*_BUILDING, tasks.Lend, *_CLOSING)))
    if not table.draft:
        return not busy
    return (
        busy == table.agenda[: len(busy)]
        and has_shape(busy, _ON_A_SET)
        and all(mode_of(table.content, play) for play in table.draft)
    )


def _played_cards_fit(table: Table) -> bool:
    due = Counter[tuple[int, str]]()
    for task in table.agenda:
        if isinstance(task, tasks.DiscardPlayed):
            due.update((task.seat, card) for card in task.cards)
        elif isinstance(task, _BUILDING):
            due.update((task.seat, play.card) for play in table.draft)
        elif isinstance(task, _CLOSING):
            due.update((task.seat, play.card) for play in table.draft[: task.own])
    played = ((seat, card) for seat, hero in enumerate(table.heroes) for card in hero.played)
    return due <= Counter(played)
