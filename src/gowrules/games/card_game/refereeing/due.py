"""What follows from some changes, by the game's own tasks, and how a finished game goes on."""

from gowrules.games.card_game import tasks
from gowrules.games.card_game.chapters.quests import discard_all_played
from gowrules.games.card_game.chapters.rounds import round_of
from gowrules.games.card_game.events import Phase
from gowrules.games.card_game.mechanics import heroes
from gowrules.games.card_game.mechanics.conditions import holds
from gowrules.games.card_game.mechanics.phases import end_game
from gowrules.games.card_game.pieces import evolve_hero
from gowrules.games.card_game.refereeing.timing import check_between_actions, is_in_a_quest
from gowrules.games.card_game.state import OFF, Table
from gowrules.games.card_game.text.phrases import named_standee
from gowrules.kernel.refereeing import cannot, run_now
from gowrules.kernel.saying import amount, say

_RULE = "CG-FIX-2"


def reopen(table: Table) -> None:
    """CG-FIX-3: what was under way is dropped. The display shows whose turn is next."""
    table.won = tuple(quest for quest in table.won if quest != table.quest)
    table.strike, table.hits, table.draft, table.fired = None, (), (), ()
    discard_all_played(table)
    whole, players = round_of(len(table.heroes), table.leader), len(table.heroes)
    if table.phase is Phase.SCENE_SETUP:
        table.agenda = (tasks.BeginRound(),)
    elif table.phase is Phase.PREPARATION:
        table.agenda = whole
    elif table.phase is Phase.UPGRADE:
        table.agenda = (tasks.EndUpgrades(), tasks.BeginRound())
    else:
        table.agenda = whole[min(players + 2 * len(table.display), len(whole) - 2) :]


def resolve(table: Table, before: Table) -> None:
    """CG-FIX-2: heroes fall first, then enemies, and then the quest is lost or won."""
    _check_display(table)
    _knock_down(table)
    if table.phase not in (Phase.QUEST_CHOICE, Phase.PLACEMENT):
        _check_placed(table)
    if not is_in_a_quest(table):
        return
    if not heroes.on_foot(table):
        end_game(table, "all_down", "CG-END-2")
    if before.outcome is not None:
        _pick_carriers(table)
    if (table.tokens, table.backs) != (before.tokens, before.backs):
        run_now(table, tasks.FindDefeat(None))
    is_decided = _is_decided(table) and (before.outcome is not None or not _is_decided(before))
    if table.queued:
        check_between_actions(table)
        table.queue(tasks.CloseEvent())
    elif is_decided:
        run_now(table, tasks.CloseEvent())


def _is_decided(table: Table) -> bool:
    quest = table.content.quest[table.quest or ""]
    return holds(table, quest.win) or (quest.loss is not None and holds(table, quest.loss))


def _knock_down(table: Table) -> None:
    """CG-DEFEND-4: the last point of damage is dealt by the rules."""
    for seat, board in enumerate(table.content.dashboards):
        hero = table.heroes[seat]
        if hero.damage == board.health and not hero.down:
            check_between_actions(table)
            table.put(seat, evolve_hero(hero, damage=hero.damage - 1))
            heroes.hurt(table, seat, 1, _RULE)


def _check_placed(table: Table) -> None:
    """CG-INV-3."""
    for standee, seat in enumerate(table.content.owners):
        if table.slots[standee] == OFF and not table.heroes[seat].down:
            name = named_standee(table, table.content.standees[standee])
            said = say(
                "{standee} stands again, so place that figure in the same fix.", standee=name
            )
            raise cannot("not_placed", "CG-INV-3", said)


def _pick_carriers(table: Table) -> None:
    """CG-R-30: the end of the game cut short the pick of those who rode on the last to fall."""
    for seat, hero in enumerate(table.heroes):
        if hero.down:
            table.queue(*map(tasks.PickCarrier, heroes.riders_of(table, seat)))


def _check_display(table: Table) -> None:
    """CG-INV-7: each scene step adds one card, and the upgrade phase starts with one for each."""
    if table.phase is Phase.UPGRADE or table.quest in table.won:
        return
    coming = sum(isinstance(it, tasks.BeginSceneStep | tasks.Reveal) for it in table.agenda)
    wanted, shown = len(table.heroes) + 1, len(table.display)
    due = wanted - coming if tasks.BeginUpgrades(closing=False) in table.agenda else 0
    has_run_out = len(table.upgrade_deck) + len(table.under) + shown < wanted
    if shown > due or (shown < due and not has_run_out):
        template = "At this point of the round the display holds {cards}. Move cards to match."
        raise cannot("wrong_display", "CG-INV-7", say(template, cards=amount(due, "card")))
