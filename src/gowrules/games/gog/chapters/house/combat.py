"""House rules: attacks and conquest."""

from gowrules.games.gog import tasks
from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.content.model import Bonus
from gowrules.games.gog.events import Attacked, CityConquered, SoldierMarked
from gowrules.games.gog.mechanics.board import move, remove, set_level, stand
from gowrules.games.gog.mechanics.holdings import move_scrolls
from gowrules.games.gog.mechanics.house.abilities import bonus, giving
from gowrules.games.gog.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.handlers import Automatic


def fight(table: Table, task: tasks.Attacking) -> None:
    """GOG-H-9: each side's strength is its level plus its owner's ability bonus."""
    attacker, defender = table.piece_at(task.origin), table.piece_at(task.target)
    if attacker is None or defender is None:
        return
    attack = attacker.level + bonus(table, attacker.owner, Bonus.ATTACK)
    defence = defender.level
    if defender.kind is PieceKind.CITY:
        defence += bonus(table, defender.owner, Bonus.CITY)
    table.tell(
        Attacked,
        attacker=attacker,
        defender=defender,
        attack=attack,
        defence=defence,
        abilities=_abilities_in(table, attacker, defender),
        rule="GOG-H-9",
        cause=task.cause,
    )
    if attack > defence:
        _overrun(table, attacker, defender)
    else:
        _repel(table, attacker, defender)


def _abilities_in(table: Table, attacker: Piece, defender: Piece) -> tuple[str, ...]:
    walls = giving(table, defender.owner, Bonus.CITY) if defender.kind is PieceKind.CITY else ()
    return giving(table, attacker.owner, Bonus.ATTACK) + walls


def _overrun(table: Table, attacker: Piece, defender: Piece) -> None:
    """GOG-H-10: a stronger attacker takes the defender's slot, and becomes a belligerent."""
    remove(table, defender, "GOG-H-10")
    victor = move(table, attacker, defender.slot, "GOG-H-10")
    if not victor.belligerent:
        victor = evolve(victor, belligerent=True)
        stand(table, victor)
        table.tell(SoldierMarked, piece=victor, rule="GOG-H-10")
    if defender.kind is PieceKind.CITY and defender.owner is not None:
        table.queue(tasks.Conquering(defender.owner))
    table.queue(tasks.Eliminating(), tasks.Searching(victor.slot))


def _repel(table: Table, attacker: Piece, defender: Piece) -> None:
    """GOG-H-11: any other attacker dies, and takes its level off the defender's."""
    remove(table, attacker, "GOG-H-11")
    left = defender.level - attacker.level
    if left <= 0 and defender.kind is PieceKind.SOLDIER:
        remove(table, defender, "GOG-H-11")
    else:
        set_level(table, defender, max(left, 1), "GOG-H-11")
    table.queue(tasks.Eliminating())


def conquer(table: Table, task: tasks.Conquering) -> None:
    """GOG-H-12: a city's conqueror takes a scroll: the victim's, or failing that the supply's."""
    victim, last = table.seat(task.victim), not table.cities(task.victim)
    if last:
        table.put(task.victim, evolve(victim, conquered_by=table.active))
    table.tell(CityConquered, player=table.active, victim=victim.id, last=last, rule="GOG-H-12")
    move_scrolls(table, victim.id if victim.scrolls > 0 else None, table.active, 1, "GOG-H-12")


HANDLERS = (Automatic(tasks.Attacking, fight), Automatic(tasks.Conquering, conquer))
