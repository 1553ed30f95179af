"""Changes to how far a quest has come: its counters, and whose turn it is."""

from gowrules.games.card_game import changes, tasks
from gowrules.games.card_game.chapters.rounds import round_of
from gowrules.games.card_game.mechanics.enemies import set_tokens
from gowrules.games.card_game.refereeing.scene import MOST_TOKENS
from gowrules.games.card_game.refereeing.timing import check_in_a_quest
from gowrules.games.card_game.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.refereeing import cannot, check_range


def set_count(table: Table, change: changes.SetCount) -> None:
    """CG-SCENE-8: a marked area holds any number of tokens."""
    check_in_a_quest(table)
    if change.counter == "round":
        check_range("The round", change.count, 1, MOST_TOKENS, "CG-FIX-1")
        table.round = change.count
    else:
        check_range("The tokens", change.count, 0, MOST_TOKENS, "CG-SCENE-8")
        at = table.layout().positions.index(change.counter)
        set_tokens(table, at, evolve(table.tokens[at], counters=change.count))


def set_turn(table: Table, change: changes.SetTurn) -> None:
    """CG-ROUND-2: the rest of the round follows in seat order."""
    if not table.agenda or not isinstance(table.agenda[0], tasks.HeroChoice):
        raise cannot("no_turn", "CG-ROUND-2", "No hero is choosing what to do in their step now.")
    if change.leader is not None:
        table.leader = table.players.index(change.leader)
    whole = round_of(len(table.heroes), table.leader)
    table.agenda = whole[whole.index(tasks.BeginTurn(table.players.index(change.hero))) :]
