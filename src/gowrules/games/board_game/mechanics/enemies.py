"""Finding Enemies on the table, and reading their figures."""

from functools import lru_cache
from typing import Final

from gowrules.games.board_game.content.components import EnemyCard
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Group, Trigger
from gowrules.games.board_game.events import FigureMoved, StunChanged
from gowrules.games.board_game.figures import ACTIVE, Boss, Enemy, Laid, Monster, group_of
from gowrules.games.board_game.mechanics import moments
from gowrules.games.board_game.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import replaced

_MOVED: Final = Trigger.ENEMY_MOVE
_GROUPS: Final = {
    Group.A: (Group.A,),
    Group.B: (Group.B,),
    Group.BOSS: (Group.BOSS,),
    Group.MONSTERS: (Group.A, Group.B),
    Group.ENEMIES: (Group.A, Group.B, Group.BOSS),
}


def standing(table: Table) -> tuple[Enemy, ...]:
    """BG-R-29: the Enemies that act and that effects reach. A downed Boss is not one."""
    return (*table.monsters, table.boss) if table.boss.stage is ACTIVE else table.monsters


def find(table: Table, figure: str | None) -> Enemy | None:
    """The standing Enemy with this ID, if there is still one."""
    if figure == BOSS:
        return table.boss if table.boss.stage is ACTIVE else None
    return find_monster(table, figure)


def find_monster(table: Table, figure: str | None) -> Monster | None:
    """The Monster with this ID, if it is still on the map."""
    for monster in table.monsters:
        if monster.id == figure:
            return monster
    return None


def has_a_bearer(table: Table, laid: Laid) -> bool:
    """BG-R-46: whether a marker's place is a Zone, a Hero or an Enemy that still stands."""
    return laid.figure in (None, *HEROES) or find(table, laid.figure) is not None


def zone_of(enemy: Enemy) -> str:
    """The Zone of an Enemy that is on the map."""
    assert enemy.zone is not None
    return enemy.zone


@lru_cache(maxsize=1024)
def is_among(figure: str, among: Group, own: Group | None) -> bool:
    """Whether a figure belongs to a group. `own` is what that word means here."""
    return group_of(figure) in _GROUPS.get(among, (own,))


def card_of(table: Table, enemy: Enemy) -> EnemyCard:
    """An Enemy's figures as they now stand: BG-MENACE-4 adds the Enraged ability's."""
    if isinstance(enemy, Monster):
        return table.content.monster[enemy.kind]
    assert enemy.kind is not None
    card = table.content.boss[enemy.kind]
    if not enemy.enraged:
        return card
    return EnemyCard(
        id=card.id,
        name=card.name,
        health=card.health,
        damage=card.damage + card.enraged.damage,
        range=card.range + card.enraged.range,
        reduction=card.reduction + card.enraged.reduction,
    )


def put(table: Table, old: Enemy, new: Enemy) -> None:
    """Put a changed Enemy in the place of its old self."""
    if isinstance(new, Boss):
        table.boss = new
    else:
        put_monster(table, old, new)


def put_monster(table: Table, old: Enemy, new: Monster) -> None:
    """Put a changed Monster in the place of its old self."""
    table.monsters = replaced(table.monsters, table.monsters.index(old), new)


def move(table: Table, enemy: Enemy, zone: str, rule: str, cause: str) -> None:
    """Put an Enemy in another Zone."""
    if table.log is not None:
        table.tell(
            FigureMoved,
            figure=enemy.id,
            origin=zone_of(enemy),
            destination=zone,
            rule=rule,
            cause=cause,
        )
    put(table, enemy, evolve(enemy, zone=zone))
    moments.announce(table, _MOVED, None, enemy.id)


def set_stun(table: Table, enemy: Enemy, stunned: bool, rule: str, cause: str = "") -> None:
    """Stun an Enemy, or end its stun."""
    table.tell(StunChanged, figure=enemy.id, stunned=stunned, rule=rule, cause=cause)
    put(table, enemy, evolve(enemy, stunned=stunned))
