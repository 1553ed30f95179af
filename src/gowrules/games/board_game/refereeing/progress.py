"""Changes to how far the game has come: its tracks, its counters, and whose turn it is."""

from gowrules.games.board_game import changes, tasks
from gowrules.games.board_game.content.keywords import HEROES, SYNERGY_TOP
from gowrules.games.board_game.events import Track
from gowrules.games.board_game.figures import evolve_hero
from gowrules.games.board_game.refereeing.heroes import MOST
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import named
from gowrules.kernel.piles import pile, replaced
from gowrules.kernel.refereeing import cannot, check_range
from gowrules.kernel.saying import Phrase


def set_track(table: Table, change: changes.SetTrack) -> None:
    """BG-INV-1, BG-INV-2: a marker stays on its track. BG-MENACE-2: activations follow Menace."""
    what, menace = Phrase(change.track, change.track.title()), table.content.menace
    if change.track == Track.SYNERGY:
        check_range(what, change.space, 0, SYNERGY_TOP, "BG-INV-2")
        table.synergy = change.space
    else:
        check_range(what, change.space, 0, menace.final, "BG-INV-1")
        table.menace = change.space
        table.activations = 3 if table.menace >= menace.third_activation else 2


def set_count(table: Table, change: changes.SetCount) -> None:
    """BG-ENEMY-1: a round has at most one activation more than usual."""
    content, counter, count = table.content, change.counter, change.count
    if counter == "round":
        check_range(Phrase(counter, "The round"), count, 1, MOST, "BG-FIX-1")
        table.round = count
    elif counter == "activations":
        usual = table.activations
        check_range(Phrase(counter, "The activations"), count, usual, usual + 1, "BG-ENEMY-1")
        table.extra_activation = count > usual
    elif counter in content.quest:
        what = Phrase(counter, f"The progress of {named(table, counter).words}")
        check_range(what, count, 0, content.quest[counter].goal, "BG-END-2")
        table.quests = replaced(table.quests, [*content.quest].index(counter), count)
    else:
        what = Phrase(counter, f"The uses of {named(table, counter).words}")
        check_range(what, count, 0, MOST, "BG-UPGRADE-6")
        table.used = pile((*(it for it in table.used if it != counter), *[counter] * count))


def set_turn(table: Table, change: changes.SetTurn) -> None:
    """BG-HERO-7: a Hero who takes a turn has not passed."""
    if not isinstance(table.agenda[0], tasks.Turn):
        raise cannot("no_turn", "BG-HERO-5", "No Hero is about to take a turn now.")
    seat = HEROES.index(change.hero)
    table.put(seat, evolve_hero(table.heroes[seat], passed=False))
    table.agenda = (tasks.Turn(seat),)
