"""A hero's attack, from its second card to its last consequence."""

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content.cards import CardType, Moment
from gowrules.games.card_game.content.effects import Stat
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.content.scenes import Hook, Trigger
from gowrules.games.card_game.mechanics.boxes import queue_effects, wake
from gowrules.games.card_game.mechanics.enemies import (
    damage_enemy,
    intact_armors,
    is_alive,
    is_armored,
    set_tokens,
    stun_enemy,
    trigger,
)
from gowrules.games.card_game.mechanics.heroes import change_rage
from gowrules.games.card_game.mechanics.lending import ask_riders, discard_set
from gowrules.games.card_game.mechanics.modifiers import bonus, is_modified, use_up
from gowrules.games.card_game.mechanics.powers import ask_at_once
from gowrules.games.card_game.mechanics.questions import SetChoice
from gowrules.games.card_game.mechanics.reach import aims, in_reach
from gowrules.games.card_game.mechanics.refusals import NO_NUMBER, NO_SUCH_POSITION, why_not_join
from gowrules.games.card_game.mechanics.sets import (
    last_set_is_numbered,
    mode_of,
    strength_of,
)
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT, remembered
from gowrules.games.card_game.mechanics.standees import columns_of
from gowrules.games.card_game.pieces import Strike
from gowrules.games.card_game.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic, Chance
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.words import listed

_BEFORE_ROLL, _AFTER_ROLL, _MELEE = Moment.BEFORE_ROLL, Moment.AFTER_ROLL, CardType.MELEE
_MEET_ARMOR, _ROLL_DIE, _LAND_ATTACK = tasks.MeetArmor(), tasks.RollDie(), tasks.LandAttack()
_strike = remembered(Strike)


class Attacking(SetChoice[tasks.BuildAttack, actions.Attack]):
    """CG-CARD-4: the attacker adds a card to the set, or aims it once it has a number."""

    task, kind, rule, always = tasks.BuildAttack, "attack", "CG-CARD-4", True

    def prompt(self, table: Table, task: tasks.BuildAttack) -> str:
        strength = strength_of(table.content, table.draft)
        return f"The set has strength {strength}. Add a card, or aim it once it has a number."

    def options(
        self, table: Table, task: tasks.BuildAttack
    ) -> tuple[actions.Attack | actions.PlayCard, ...]:
        if not table.draft:
            return ()
        content = table.content
        kind = mode_of(content, table.draft[0]).kind
        numbered = last_set_is_numbered(content, table.draft, kind)
        cards = content.playbook.melee if kind is _MELEE else content.playbook.ranged
        more = cards.plays(table.heroes[task.seat].hand, opening=False, numbered=numbered)
        return (*more, *aims(table, columns_of(table, task.seat), kind)) if numbered else more

    def again(self, task: tasks.BuildAttack) -> tasks.BuildAttack:
        return task

    def finish(self, table: Table, task: tasks.BuildAttack, action: actions.Attack) -> None:
        at, own = table.layout().positions.index(action.position), len(table.draft)
        if self.invite(table, task.seat):
            table.queued += (tasks.DeclareAttack(task.seat, at, action.armor, own),)
        else:
            _declare(table, task.seat, at, action.armor, own)

    def invite(self, table: Table, seat: int) -> bool:
        """CG-R-30: once the set is aimed, those whom its hero carries may add to it."""
        return ask_riders(table, seat, mode_of(table.content, table.draft[0]).kind)

    def explain(self, table: Table, task: tasks.BuildAttack, action: BaseAction) -> Refusal | None:
        kind, layout = mode_of(table.content, table.draft[0]).kind, table.layout()
        if isinstance(action, actions.PlayCard):
            return why_not_join(table, task.seat, action, kind)
        if not isinstance(action, actions.Attack):
            return refuse("set_unfinished", "CG-R-7", "Finish the attack first.")
        if not last_set_is_numbered(table.content, table.draft, kind):
            return NO_NUMBER
        if action.position not in layout.positions:
            return NO_SUCH_POSITION
        at, columns = layout.positions.index(action.position), columns_of(table, task.seat)
        if not is_alive(table, layout, at):
            return refuse("no_enemy", "CG-R-7", "That card shows no undefeated enemy.")
        if at % layout.columns not in columns:
            return refuse("other_column", "CG-ATTACK-1", "That enemy is not in your column.")
        if at not in in_reach(table, layout, columns, kind):
            return refuse("out_of_reach", "CG-ATTACK-2", "Melee reaches only the bottom row.")
        armors = listed(map(str, intact_armors(table, layout, at)), "or", "none")
        return refuse("wrong_armor", "CG-R-9", f"The armor to name on that card is {armors}.")


def declare_attack(table: Table, task: tasks.DeclareAttack) -> None:
    """CG-R-30: the attack is made once every carried hero has had their say."""
    if table.layout().faces[task.at].enemy is not None:
        _declare(table, task.seat, task.at, task.armor, task.own)


def _declare(table: Table, seat: int, at: int, armor: int | None, own: int) -> None:
    """CG-R-7: declare, roll, land, flip, reward, discard.

    CG-RAGE-1: the attack is worth 1 rage. CG-R-10: each rage icon adds 1, if rage stacks.
    """
    content, layout, draft = table.content, table.layout(), table.draft
    strength, stun, rage, texts = 0, False, 1, False
    for index, played in enumerate(draft):
        mode = mode_of(content, played)
        strength, stun = strength + (mode.number or 0), stun or mode.stun
        if mode.rage and index < own and content.options.rage_stacks:
            rage += 1
        if mode.effects:
            texts = True
            queue_effects(table, mode.effects, seat, None, "CG-H-6")
    enemy = layout.faces[at].enemy
    assert enemy is not None
    table.strike = _strike(
        seat=seat, at=at, enemy=enemy, armor=armor, strength=strength, stun=stun, rage=rage
    )
    if table.log is not None:
        table.tell(
            events.AttackDeclared,
            player=table.heroes[seat].id,
            position=layout.positions[at],
            name=layout.faces[at].name,
            strength=strength,
            rule="CG-CARD-5",
        )
    table.draft = ()
    if texts:
        table.queued += (_MEET_ARMOR,)
    else:
        meet_armor(table, _MEET_ARMOR)
    table.queued += (_LAND_ATTACK,)
    discard_set(table, seat, draft, own)
    table.queued += (CLOSE_EVENT,)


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


def meet_armor(table: Table, task: tasks.MeetArmor) -> None:
    """CG-R-8: a roll has a window before it."""
    if _faces_the_die(table):
        ask_at_once(table, _BEFORE_ROLL)
        table.queued += (_ROLL_DIE,)


class Rolling(Chance[Table, tasks.RollDie, int]):
    """CG-ATTACK-4: the die is rolled against an enemy without intact armor."""

    task, kind, rule = tasks.RollDie, "roll", "CG-ATTACK-4"

    def prompt(self, table: Table, task: tasks.RollDie) -> str:
        return "What does the enemy die show?"

    def urn(self, table: Table, task: tasks.RollDie) -> tuple[int, ...]:
        return table.content.die if _faces_the_die(table) else ()

    def outcome(self, task: tasks.RollDie, number: int) -> actions.Roll:
        return actions.Roll(number=number)

    def answer(self, table: Table, task: tasks.RollDie, number: int) -> None:
        """CG-R-8: a roll has a window after it."""
        if table.strike is not None:
            table.strike = table.strike.rolled(number)
            if table.log is not None:
                table.tell(events.DieRolled, number=number, rule="CG-ATTACK-4")
            ask_at_once(table, _AFTER_ROLL)

    def explain(self, table: Table, task: tasks.RollDie, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Roll):
            return None
        faces = listed(map(str, distinct(table.content.die)), "or")
        return refuse("no_such_face", "CG-ATTACK-4", f"The enemy die shows {faces}.")


def land(table: Table, task: tasks.LandAttack) -> None:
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
    if standing and strike.rage > 0:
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
        table.tell(events.AttackFailed, position=table.layout().positions[strike.at], rule=rule)


def _break_armor(table: Table, strike: Strike, strength: int) -> bool:
    """CG-ATTACK-9: one attack as strong as an armor breaks it. CG-FLIP-7: the last may flip."""
    layout, at, armor = table.layout(), strike.at, strike.armor
    face = layout.faces[at]
    if armor is None or armor not in intact_armors(table, layout, at):
        return False
    if face.unbreakable or strength < face.armor[armor]:
        return False
    broken = tuple(n for n in range(len(face.armor)) if n == armor or n in table.tokens[at].broken)
    set_tokens(table, at, evolve(table.tokens[at], broken=broken))
    position = layout.positions[at]
    table.tell(
        events.ArmorBroken, position=position, name=face.name, armor=armor, rule="CG-ATTACK-10"
    )
    if not is_armored(table, layout, at):
        for other in layout.parts[at]:
            trigger(table, layout, other, Trigger.ARMOR, strike.seat)
    return True


HANDLERS = (
    Attacking(),
    Automatic(tasks.DeclareAttack, declare_attack),
    Automatic(tasks.MeetArmor, meet_armor),
    Rolling(),
    Automatic(tasks.LandAttack, land),
)
