"""A hero's attack, from its second card to its last consequence."""

from gowrules.games.card_game.actions import Attack, PlayCard
from gowrules.games.card_game.boxes import queue_effects, wake
from gowrules.games.card_game.content.cards import CardType, Moment
from gowrules.games.card_game.content.effects import Stat
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.content.scenes import Hook, Trigger
from gowrules.games.card_game.enemies import (
    damage_enemy,
    intact_armors,
    is_armored,
    mark,
    stun_enemy,
    trigger,
)
from gowrules.games.card_game.events import ArmorBroken, AttackDeclared, AttackFailed, DieRolled
from gowrules.games.card_game.heroes import change_rage, play
from gowrules.games.card_game.modifiers import bonus, is_modified, use_up
from gowrules.games.card_game.pieces import Strike, strike_of
from gowrules.games.card_game.powers import ask_at_once
from gowrules.games.card_game.reach import aims
from gowrules.games.card_game.sets import last_set_is_numbered, mode_of
from gowrules.games.card_game.standees import columns_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import (
    CLOSE_EVENT,
    BuildAttack,
    LandAttack,
    MeetArmor,
    RollDie,
    discard_played_task,
)

_MELEE = CardType.MELEE
_MEET_ARMOR, _ROLL_DIE, _LAND_ATTACK = MeetArmor(), RollDie(), LandAttack()


def next_steps(table: Table, task: BuildAttack) -> tuple[Attack | PlayCard, ...]:
    """CG-CARD-4: add a card, or aim the set once it has a number."""
    if not table.draft:
        return ()
    content = table.content
    kind = mode_of(content, table.draft[0]).kind
    numbered = last_set_is_numbered(content, table.draft, kind)
    cards = content.playbook.melee if kind is _MELEE else content.playbook.ranged
    more = cards.plays(table.heroes[task.seat].hand, False, numbered)
    return (*more, *aims(table, columns_of(table, task.seat), kind)) if numbered else more


def build(table: Table, task: BuildAttack, action: Attack | PlayCard) -> None:
    """CG-R-6: the whole set comes from one hand."""
    if isinstance(action, PlayCard):
        play(table, task.seat, action.card, "CG-CARD-4")
        table.draft += (action,)
        table.queued += (task,)
    else:
        _declare(table, task.seat, action)


def _declare(table: Table, seat: int, action: Attack) -> None:
    """CG-R-7: declare, roll, land, flip, reward, discard.

    CG-RAGE-1: the attack is worth 1 rage. CG-R-10: each rage icon adds 1, if rage stacks.
    """
    content, layout = table.content, table.layout()
    at = layout.positions.index(action.position)
    strength, stun, rage, texts = 0, False, 1, False
    for played in table.draft:
        mode = mode_of(content, played)
        strength, stun = strength + (mode.number or 0), stun or mode.stun
        if mode.rage and content.options.rage_stacks:
            rage += 1
        if mode.effects:
            texts = True
            queue_effects(table, mode.effects, seat, None, "CG-H-6")
    enemy = layout.faces[at].enemy
    assert enemy is not None
    table.strike = strike_of(seat, at, enemy, action.armor, strength, stun, rage, None)
    if table.log is not None:
        table.tell(
            AttackDeclared,
            player=table.heroes[seat].id,
            position=action.position,
            name=layout.faces[at].name,
            strength=strength,
            rule="CG-CARD-5",
        )
    cards, table.draft = tuple([played.card for played in table.draft]), ()
    if texts:
        table.queued += (_MEET_ARMOR,)
    else:
        meet_armor(table, _MEET_ARMOR)
    table.queued += (_LAND_ATTACK, discard_played_task(seat, cards), CLOSE_EVENT)


def _finds_its_target(table: Table, layout: Layout, strike: Strike) -> bool:
    """CG-H-6: the target is gone once it is defeated, or its card shows another enemy."""
    return layout.faces[strike.at].enemy == strike.enemy and not table.tokens[strike.at].dead


def _faces_the_die(table: Table) -> bool:
    """CG-ATTACK-9: no die is rolled against armor."""
    strike, layout = table.strike, table.layout()
    return (
        strike is not None
        and _finds_its_target(table, layout, strike)
        and not is_armored(table, layout, strike.at)
    )


def meet_armor(table: Table, task: MeetArmor) -> None:
    """CG-R-8: a roll has a window before it."""
    if _faces_the_die(table):
        ask_at_once(table, Moment.BEFORE_ROLL)
        table.queued += (_ROLL_DIE,)


def die_faces(table: Table, task: RollDie) -> tuple[int, ...]:
    """CG-ATTACK-4: the die is rolled against an enemy without intact armor."""
    return table.content.die if _faces_the_die(table) else ()


def roll(table: Table, task: RollDie, number: int) -> None:
    """CG-R-8: a roll has a window after it."""
    if table.strike is not None:
        table.strike = table.strike.rolled(number)
        if table.log is not None:
            table.tell(DieRolled, number=number, rule="CG-ATTACK-4")
        ask_at_once(table, Moment.AFTER_ROLL)


def land(table: Table, task: LandAttack) -> None:
    """CG-R-7: damage or armor, then stun, then rage. CG-STATUS-1: a stun needs no damage.

    CG-H-6: an attack whose hero is down, or whose target is gone, by now hits nothing.
    """
    strike, table.strike = table.strike, None
    if strike is None:
        return
    standing = not table.heroes[strike.seat].down
    if standing and _finds_its_target(table, table.layout(), strike):
        _hit_target(table, strike)
        if strike.stun:
            stun_enemy(table, strike.at, "CG-STATUS-1")
    if standing:
        change_rage(table, strike.seat, strike.rage, "CG-RAGE-1")


def _hit_target(table: Table, strike: Strike) -> None:
    """CG-ATTACK-4: damage is strength less the roll. CG-R-9: a failure leaves no trace."""
    strength, rolled = strike.strength, strike.roll or 0
    if is_modified(table):
        strength += bonus(table, strike.seat, Stat.STRENGTH)
        rolled = max(0, rolled + bonus(table, strike.seat, Stat.ROLL))
        use_up(table, strike.seat, (Stat.STRENGTH, Stat.ROLL))
    if strike.roll is None:
        rule, done = "CG-ATTACK-9", _break_armor(table, strike, strength)
    else:
        rule = "CG-ATTACK-4"
        done = damage_enemy(table, strike.at, strength - rolled, strike.seat, rule)
        if done:
            wake(table, Hook.DAMAGE_DEALT, strike.seat)
    if not done and table.log is not None:
        table.tell(AttackFailed, position=table.layout().positions[strike.at], rule=rule)


def _break_armor(table: Table, strike: Strike, strength: int) -> bool:
    """CG-ATTACK-9: one attack as strong as an armor breaks it. CG-FLIP-7: the last may flip."""
    layout, at, armor = table.layout(), strike.at, strike.armor
    face = layout.faces[at]
    if armor is None or armor not in intact_armors(table, layout, at):
        return False
    if face.unbreakable or strength < face.armor[armor]:
        return False
    broken = tuple(n for n in range(len(face.armor)) if n == armor or n in table.tokens[at].broken)
    mark(table, at, broken=broken)
    position = layout.positions[at]
    table.tell(ArmorBroken, position=position, name=face.name, armor=armor, rule="CG-ATTACK-10")
    if not is_armored(table, layout, at):
        for other in layout.parts[at]:
            trigger(table, layout, other, Trigger.ARMOR, strike.seat)
    return True
