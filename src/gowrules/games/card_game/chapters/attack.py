"""A hero's attack, from its second card to its last consequence."""

from gowrules.games.card_game import actions, events, tasks
from gowrules.games.card_game.content.cards import CardType, Moment
from gowrules.games.card_game.content.effects import Stat
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.content.scenes import Hook, Trigger
from gowrules.games.card_game.mechanics.boxes import queue_effects, wake
from gowrules.games.card_game.mechanics.causes import by_card
from gowrules.games.card_game.mechanics.enemies import (
    damage_enemy,
    intact_armors,
    is_armored,
    set_tokens,
    stun_enemy,
    trigger,
)
from gowrules.games.card_game.mechanics.heroes import change_rage
from gowrules.games.card_game.mechanics.lending import ask_riders, discard_set
from gowrules.games.card_game.mechanics.modifiers import bonus, is_modified, use_up
from gowrules.games.card_game.mechanics.powers import ask_at_once
from gowrules.games.card_game.mechanics.questions import Explained, SetChoice
from gowrules.games.card_game.mechanics.reach import aims, in_reach
from gowrules.games.card_game.mechanics.sets import (
    last_set_is_numbered,
    mode_of,
    strength_of,
)
from gowrules.games.card_game.mechanics.shared import CLOSE_EVENT, remembered
from gowrules.games.card_game.mechanics.standees import columns_of
from gowrules.games.card_game.pieces import Strike
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.cards import armor_text
from gowrules.games.card_game.text.phrases import (
    named_face,
)
from gowrules.games.card_game.text.refusals import (
    NO_NUMBER,
    no_enemy,
    out_of_column,
    why_not_join,
)
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic, Chance
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import listed

_BEFORE_ROLL, _AFTER_ROLL, _MELEE = Moment.BEFORE_ROLL, Moment.AFTER_ROLL, CardType.MELEE
_MEET_ARMOR, _ROLL_DIE, _LAND_ATTACK = tasks.MeetArmor(), tasks.RollDie(), tasks.LandAttack()
_strike, _land_attack = remembered(Strike), remembered(tasks.LandAttack)


class Attacking(SetChoice[tasks.BuildAttack, actions.Attack]):
    """CG-CARD-4: the attacker adds a card to the set, or aims it once it has a number."""

    task, kind, rule, always = tasks.BuildAttack, "attack", "CG-CARD-4", True

    def prompt(self, table: Table, task: tasks.BuildAttack) -> Said:
        content, kind = table.content, mode_of(table.content, table.draft[0]).kind
        if not last_set_is_numbered(content, table.draft, kind):
            return say(
                "The {kind} set needs a number. Add a card.", kind=kind.value, case="no_number"
            )
        return say(
            "The {kind} set has strength {strength}. Add a card, or aim it.",
            kind=kind.value,
            strength=strength_of(content, table.draft),
            case="ready",
        )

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

    def why_not(self, table: Table, task: tasks.BuildAttack, action: BaseAction) -> Refusal | None:
        kind = mode_of(table.content, table.draft[0]).kind
        if isinstance(action, actions.PlayCard):
            return why_not_join(table, task.seat, action, kind)
        if not isinstance(action, actions.Attack):
            return refuse("set_unfinished", "CG-R-7", "Finish the attack first.")
        if not last_set_is_numbered(table.content, table.draft, kind):
            return NO_NUMBER
        misaimed = no_enemy(table, action.position, "CG-R-7")
        return misaimed or _why_not_aim(table, task.seat, kind, action.position)


def _why_not_aim(table: Table, seat: int, kind: CardType, position: str) -> Refusal:
    """Why a finished set cannot be aimed in this way at an undefeated enemy."""
    layout, columns = table.layout(), columns_of(table, seat)
    at = layout.positions.index(position)
    target, intact = named_face(table, at), intact_armors(table, layout, at)
    if elsewhere := out_of_column(table, seat, at, "CG-ATTACK-1"):
        return elsewhere
    if at not in in_reach(table, layout, columns, kind):
        said = say("Melee reaches only the bottom row, and not {position}.", position=target)
        return refuse("out_of_reach", "CG-ATTACK-2", said)
    if intact:
        armors = Phrase(intact, listed((armor_text(layout.faces[at], it) for it in intact), "or"))
        said = say(
            "An attack on {position} must be aimed at {armors}.",
            position=target,
            armors=armors,
            reason="armored",
        )
    else:
        said = say(
            "There is no intact armor on {position} to aim at.", position=target, reason="bare"
        )
    return refuse("wrong_armor", "CG-R-9", said)


def declare_attack(table: Table, task: tasks.DeclareAttack) -> None:
    """CG-R-30: the attack is made once every carried hero has had their say."""
    if table.layout().faces[task.at].enemy is not None:
        _declare(table, task.seat, task.at, task.armor, task.own)


def _declare(table: Table, seat: int, at: int, armor: int | None, own: int) -> None:
    """CG-R-7: declare, roll, land, flip, reward, discard.

    CG-RAGE-1: the attack is worth 1 rage. CG-R-10: each rage icon adds 1, if rage stacks.
    """
    content, layout, draft = table.content, table.layout(), table.draft
    strength, stun, rage, texts, landing = 0, False, 1, False, _LAND_ATTACK
    for index, played in enumerate(draft):
        mode = mode_of(content, played)
        strength += mode.number or 0
        if mode.stun:
            stun, landing = True, _land_attack(by_card(table, played.card))
        if mode.rage and index < own and content.options.rage_stacks:
            rage += 1
        if mode.effects:
            texts = True
            queue_effects(table, mode.effects, seat, None, "CG-H-6", by_card(table, played.card))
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
            bonus=bonus(table, seat, Stat.STRENGTH),
            rule="CG-CARD-5",
        )
    table.draft = ()
    if texts:
        table.queued += (_MEET_ARMOR,)
    else:
        meet_armor(table, _MEET_ARMOR)
    table.queued += (landing,)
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


class Rolling(Chance[Table, tasks.RollDie, int], Explained[tasks.RollDie]):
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

    def why_not(self, table: Table, task: tasks.RollDie, action: BaseAction) -> Refusal | None:
        if not isinstance(action, actions.Roll):
            return None
        numbers = distinct(table.content.die)
        said = say(
            "The enemy die can show only {numbers}.",
            numbers=Phrase(numbers, listed(map(str, numbers), "or")),
        )
        return refuse("no_such_face", "CG-ATTACK-4", said)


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
            stun_enemy(table, strike.at, "CG-STATUS-1", task.cause)
    if standing and strike.rage > 0:
        change_rage(table, strike.seat, strike.rage, "CG-RAGE-1")


def _hit_target(table: Table, strike: Strike) -> None:
    """CG-ATTACK-4: damage is strength less the roll. CG-R-9: a failure leaves no trace."""
    strength, rolled = strike.strength, strike.roll or 0
    if is_modified(table):
        strength += bonus(table, strike.seat, Stat.STRENGTH)
        rolled = max(0, rolled + bonus(table, strike.seat, Stat.ROLL))
        use_up(table, strike.seat, (Stat.STRENGTH, Stat.ROLL))
    blow = None if table.log is None else _blow(strike, strength, rolled)
    if strike.roll is None:
        _test_armor(table, strike, strength, blow)
    elif damage_enemy(table, strike.at, strength - rolled, strike.seat, "CG-ATTACK-4", blow=blow):
        wake(table, Hook.DAMAGE_DEALT, strike.seat)
    else:
        _fail(table, strike.at, 0, blow, "CG-ATTACK-4")


def _blow(strike: Strike, strength: int, rolled: int) -> events.Blow:
    return events.Blow(
        strength=strength,
        strength_bonus=strength - strike.strength,
        roll=None if strike.roll is None else rolled,
        roll_bonus=0 if strike.roll is None else rolled - strike.roll,
    )


def _fail(table: Table, at: int, needed: int, blow: events.Blow | None, rule: str) -> None:
    if table.log is not None:
        position, name = table.layout().positions[at], table.layout().faces[at].name
        table.tell(
            events.AttackFailed, position=position, name=name, needed=needed, blow=blow, rule=rule
        )


def _test_armor(table: Table, strike: Strike, strength: int, blow: events.Blow | None) -> None:
    """CG-ATTACK-9: one attack as strong as an armor breaks it."""
    layout, at, armor = table.layout(), strike.at, strike.armor
    face = layout.faces[at]
    if armor is None or armor not in intact_armors(table, layout, at) or face.unbreakable:
        _fail(table, at, 0, blow, "CG-ATTACK-9")
    elif strength < face.armor[armor]:
        _fail(table, at, face.armor[armor], blow, "CG-ATTACK-9")
    else:
        _break_armor(table, strike, armor, blow)


def _break_armor(table: Table, strike: Strike, armor: int, blow: events.Blow | None) -> None:
    """CG-ATTACK-10: a token marks it. CG-FLIP-7: the last armor to break may flip cards."""
    layout, at = table.layout(), strike.at
    face = layout.faces[at]
    broken = tuple(n for n in range(len(face.armor)) if n == armor or n in table.tokens[at].broken)
    set_tokens(table, at, evolve(table.tokens[at], broken=broken))
    table.tell(
        events.ArmorBroken,
        position=layout.positions[at],
        name=face.name,
        armor=armor,
        needed=face.armor[armor],
        blow=blow,
        rule="CG-ATTACK-10",
    )
    if not is_armored(table, layout, at):
        for other in layout.parts[at]:
            trigger(table, layout, other, Trigger.ARMOR, strike.seat)


HANDLERS = (
    Attacking(),
    Automatic(tasks.DeclareAttack, declare_attack),
    Automatic(tasks.MeetArmor, meet_armor),
    Rolling(),
    Automatic(tasks.LandAttack, land),
)
