"""Enemy Turns, and an enemy's attack and net."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries.bands import Activating
from gowrules.games.fateforge.mechanics.entries.facts import FACTS
from gowrules.games.fateforge.mechanics.entries.henchmen import UsingAbility
from gowrules.games.fateforge.mechanics.entries.stopping import EndingTurn
from gowrules.games.fateforge.mechanics.names import named, named_actor, named_all
from gowrules.games.fateforge.mechanics.party import change_hero
from gowrules.games.fateforge.mechanics.queries import (
    acting_card,
    actor,
    figure_of,
    find,
    standing_heroes,
)
from gowrules.games.fateforge.mechanics.questions import AnyAction, Entry, FormEntry, FormMenu, Menu
from gowrules.games.fateforge.mechanics.refusals import bad_target
from gowrules.games.fateforge.mechanics.targets import (
    Narrowed,
    can_net,
    goes_for_nearest,
    narrowing,
)
from gowrules.games.fateforge.pieces import Activation, Figure
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say


class TakingEnemyTurns(FormMenu[tasks.EnemyTurns]):
    """FF-R-2: the players enter which enemy acts, and by which action on its card."""

    task, kind, rule = tasks.EnemyTurns, "enemy_turns", "FF-R-2"
    entries = (Activating(), EndingTurn(), UsingAbility())
    by_form = FACTS

    def prompt(self, table: Table, task: tasks.EnemyTurns) -> str:
        return "Which enemy acts?"


class _Aiming(FormEntry[AnyAction]):
    """FF-R-15: an entry of an enemy's attack, which knows whom the attack may hit."""

    closes = True

    def nearest(self, table: Table, enemy: Figure, act: Activation) -> bool:
        """Whether FF-RIDE-2 and FF-RIDE-3 apply to the attack."""
        return goes_for_nearest(table, enemy, act)

    def narrowed(self, table: Table) -> list[Narrowed]:
        """The attack's targets after each rule."""
        enemy, act = actor(table), table.activation
        if enemy is None or act is None:
            return []
        nearest = self.nearest(table, enemy, act)
        return list(narrowing(table, enemy, act, act.band.reach, nearest=nearest))

    def targets(self, table: Table) -> list[Figure]:
        """The targets that all the rules leave."""
        narrowed = self.narrowed(table)
        return narrowed[-1].targets if narrowed else []


def _aim(table: Table, target: str, rule: str) -> None:
    act = table.activation
    if act is not None:
        table.activation = evolve(act, aimed=target)
        ranged = act.band.reach > 0
        table.tell(
            events.Attacked,
            attacker=act.figure,
            target=target,
            ranged=ranged,
            rule=rule,
            cause=acting_card(table),
        )


def _rule_of_hit(table: Table, target: str) -> str:
    if table.activation is None or not table.activation.band.pinned_target:
        return "FF-R-15"
    return "FF-PIN-6" if figure_of(table, target).pinned else "FF-PIN-8"


class Hitting(_Aiming[actions.Hit]):
    """FF-R-15: the enemy hits one of the targets that the rules leave, for the entered damage."""

    action = actions.Hit

    def options(self, table: Table) -> list[actions.Hit]:
        return [
            actions.Hit(target=target.id, wounds=wounds)
            for target in self.targets(table)
            for wounds in (1, 2, 0)
        ]

    def answer(self, table: Table, action: actions.Hit) -> None:
        _aim(table, action.target, _rule_of_hit(table, action.target))
        figures.wound(
            table,
            action.target,
            toughness=action.toughness,
            wounds=action.wounds,
            cause=acting_card(table),
        )

    def form(self, table: Table) -> Form:
        targets = [target.id for target in self.targets(table)]
        return form_for(actions.Hit, "Enter the attack's damage", target=targets)

    def explain(self, table: Table, action: actions.Hit) -> Refusal | None:
        """A refusal names the first rule that drops the target."""
        enemy = actor(table)
        if (refusal := bad_target(table, action.target, action.toughness)) or not enemy:
            return refusal
        for left in self.narrowed(table):
            if all(target.id != action.target for target in left.targets):
                said = say(
                    "{figure} does not attack {target}: {reason}.",
                    figure=named(table, enemy.id),
                    target=named(table, action.target),
                    reason=Phrase(left.rule, left.reason),
                )
                return refuse("wrong_target", left.rule, said)
        return None


class Allotting(_Aiming[actions.Allot]):
    """FF-PIN-7: several pinned heroes may share the damage of one pinned-target attack."""

    action = actions.Allot

    def options(self, table: Table) -> list[actions.Allot]:
        heroes = self.sharers(table)
        return [actions.Allot(heroes=heroes, wounds=(1,) * len(heroes))] if heroes else []

    def answer(self, table: Table, action: actions.Allot) -> None:
        for hero, wounds in zip(action.heroes, action.wounds, strict=True):
            _aim(table, hero, "FF-PIN-7")
            change_hero(table, hero, "FF-R-4", health=-wounds, cause=acting_card(table))

    def form(self, table: Table) -> Form:
        return form_for(actions.Allot, "Share the damage", heroes=self.sharers(table))

    def explain(self, table: Table, action: actions.Allot) -> Refusal | None:
        sharers = self.sharers(table)
        if not sharers:
            message = "Damage is shared only when the attack is left with several pinned heroes."
            return refuse("cannot_allot", "FF-PIN-7", message)
        if any(hero not in sharers or action.heroes.count(hero) > 1 for hero in action.heroes):
            said = say(
                "Share it among {heroes}, once each.",
                heroes=named_all(table, sharers),
                reason="allot",
            )
            return refuse("wrong_target", "FF-PIN-7", said)
        if len(action.wounds) != len(action.heroes):
            return refuse("bad_shares", "FF-PIN-7", "Give one number of wounds for each hero.")
        return None

    def sharers(self, table: Table) -> tuple[str, ...]:
        """FF-PIN-7: the pinned heroes in range of a pinned-target attack, if there are several."""
        pinned = tuple(target.id for target in self.targets(table) if target.pinned)
        wanted = table.activation is not None and table.activation.band.pinned_target
        return pinned if wanted and len(pinned) > 1 else ()


class Striking(FormMenu[tasks.EnemyStrike]):
    """FF-R-15: the players enter each attack of an enemy, and settle any tie between targets."""

    task, kind, rule = tasks.EnemyStrike, "enemy_attack", "FF-R-15"
    entries = (Hitting(), Allotting())

    def prompt(self, table: Table, task: tasks.EnemyStrike) -> Said:
        return say(
            "Whom does {figure} attack, and for what damage after armour?",
            figure=named_actor(table),
        )


class Netting(Entry[actions.Net]):
    """FF-NET-1: the net pins an unpinned hero in an adjacent zone."""

    action, closes = actions.Net, True

    def options(self, table: Table) -> list[actions.Net]:
        return [actions.Net(hero=hero) for hero in _nettable(table)]

    def answer(self, table: Table, action: actions.Net) -> None:
        figures.pin(table, figure_of(table, action.hero), "FF-NET-1", acting_card(table))

    def explain(self, table: Table, action: actions.Net) -> Refusal | None:
        heroes = _nettable(table)
        if action.hero in heroes:
            return None
        said = say(
            "A net pins an unpinned hero in an adjacent zone: {heroes}.",
            heroes=named_all(table, heroes, "or"),
            reason="net",
        )
        return refuse("wrong_target", "FF-NET-1", said)


def _nettable(table: Table) -> list[str]:
    """FF-NET-3, FF-R-16: the net follows the attack if it can, whatever damage that did."""
    enemy, act = actor(table), table.activation
    if enemy is None or act is None:
        return []
    aimed = find(table, act.aimed)
    if aimed is not None and can_net(table, enemy, aimed):
        return [aimed.id]
    heroes = [hero.id for hero in standing_heroes(table) if can_net(table, enemy, hero)]
    return heroes if enemy.mount is None else heroes[:1]


class ThrowingNet(Menu[tasks.ThrowNet]):
    """FF-NET-1: an enemy with a net throws it after its attacks. The players settle any tie."""

    task, kind, rule = tasks.ThrowNet, "net", "FF-NET-1"
    entries = (Netting(),)

    def prompt(self, table: Table, task: tasks.ThrowNet) -> Said:
        return say("Whom does {figure} net?", figure=named_actor(table))

    def otherwise(self, table: Table, task: tasks.ThrowNet) -> None:
        """FF-NET-4: with no unpinned hero adjacent, the net is skipped."""
        if enemy := actor(table):
            figures.nothing(table, enemy.id, Because.NOBODY_TO_NET, "FF-NET-4")


HANDLERS = (TakingEnemyTurns(), Striking(), ThrowingNet())
