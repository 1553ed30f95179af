"""A hero's turn: pins, moving, attacks on fast enemies, and casting."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.records import Role, Skill, SpellPlace
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.entries.bands import Reacting
from gowrules.games.fateforge.mechanics.entries.facts import ACTION_PHASE_FACTS
from gowrules.games.fateforge.mechanics.entries.henchmen import UsingAbility
from gowrules.games.fateforge.mechanics.entries.stopping import EndingTurn, Exiting
from gowrules.games.fateforge.mechanics.names import Names, named, named_turn
from gowrules.games.fateforge.mechanics.party import change_hero, end_spell
from gowrules.games.fateforge.mechanics.queries import (
    active_enemies,
    counting_in,
    figure_ids,
    figure_of,
    hero_of,
    in_reach,
    is_fast,
    is_standing,
    top_of,
    zone_ids,
    zone_of,
)
from gowrules.games.fateforge.mechanics.questions import Entry, FormEntry, FormMenu
from gowrules.games.fateforge.mechanics.refusals import bad_step, bad_target, short_of
from gowrules.games.fateforge.pieces import Figure, Spell, SpellToken
from gowrules.games.fateforge.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.piles import distinct
from gowrules.kernel.refusals import refuse, typed, unknown
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import counted


def _hero(table: Table) -> Figure:
    return figure_of(table, table.turn)


def _ways(table: Table) -> tuple[str, ...]:
    return zone_of(table, _hero(table).zone).links


class ClearingPin(Entry[actions.ClearPin]):
    """FF-PIN-4, FF-R-1: a move action clears the pin, and moves nobody."""

    action = actions.ClearPin

    def options(self, table: Table) -> list[actions.ClearPin]:
        return [actions.ClearPin()] if _hero(table).pinned else []

    def answer(self, table: Table, action: actions.ClearPin) -> None:
        hero = _hero(table)
        table.change_figure(hero, pinned=False)
        table.tell(events.PinCleared, hero=hero.id, rule="FF-PIN-4")
        table.may_react = True

    def explain(self, table: Table, action: actions.ClearPin) -> Refusal | None:
        """FF-PIN-5: a Dash does not pay for it."""
        if not _hero(table).pinned:
            said = say("{hero} is not pinned.", hero=named_turn(table))
            return refuse("not_pinned", "FF-PIN-4", said)
        if action.with_dash:
            message = "Only a move action clears a pin, not a Dash."
            return refuse("dash_cannot_pay", "FF-PIN-5", message)
        return None


class Moving(Entry[actions.Move]):
    """FF-R-3: the hero takes a step to a linked zone."""

    action = actions.Move

    def options(self, table: Table) -> list[actions.Move]:
        return [actions.Move(to=to) for to in _ways(table)]

    def answer(self, table: Table, action: actions.Move) -> None:
        figures.move(table, _hero(table), action.to, "FF-R-3")
        table.may_react = True

    def explain(self, table: Table, action: actions.Move) -> Refusal | None:
        return _pinned(table) or bad_step(table, _hero(table), action.to)


class Dashing(Entry[actions.Dash]):
    """FF-R-12: a Dash is a step that reports the enemies that count. What they do is entered."""

    action = actions.Dash

    def options(self, table: Table) -> list[actions.Dash]:
        return [actions.Dash(to=to) for to in _ways(table)]

    def answer(self, table: Table, action: actions.Dash) -> None:
        hero = _hero(table)
        enemies = counting_in(table, hero.zone)
        table.tell(events.Dashed, hero=hero.id, origin=hero.zone, enemies=enemies, rule="FF-MNT-6")
        figures.move(table, hero, action.to, "FF-R-3")
        table.may_react = True

    def explain(self, table: Table, action: actions.Dash) -> Refusal | None:
        return _pinned(table) or bad_step(table, _hero(table), action.to)


def _pinned(table: Table) -> Refusal | None:
    """FF-PIN-1: a pinned hero neither moves nor Dashes."""
    if _hero(table).pinned:
        said = say("{hero} is pinned, and must clear that first.", hero=named_turn(table))
        return refuse("pinned", "FF-PIN-1", said)
    return None


class Attacking(FormEntry[actions.Attack]):
    """FF-FAST-2, FF-FAST-3, FF-R-10: one melee attack a turn on fast enemies, in all."""

    action = actions.Attack

    def options(self, table: Table) -> list[actions.Attack]:
        """One wound on each enemy in the hero's zone, and on the first one adjacent."""
        hero, enemies = _hero(table), active_enemies(table)
        here = [enemy for enemy in enemies if enemy.zone == hero.zone]
        near = [enemy for enemy in enemies if enemy.zone in _ways(table) and not enemy.off_map]
        return [
            actions.Attack(
                target=enemy.id,
                reach=0 if in_reach(table, hero, enemy, 0) else 1,
                toughness=min(1, enemy.toughness),
                wounds=1,
            )
            for enemy in here + near[:1]
        ]

    def answer(self, table: Table, action: actions.Attack) -> None:
        enemy = top_of(table, action.target)
        _note_attack(table, enemy, ranged=action.reach > 0)
        figures.wound(table, enemy.id, toughness=action.toughness, wounds=action.wounds)
        table.may_react = True

    def form(self, table: Table) -> Form:
        enemies = figure_ids(table, Role.ENEMY, Role.MOUNT)
        return form_for(actions.Attack, "Attack (reach 0 is melee)", target=enemies)

    def explain(self, table: Table, action: actions.Attack) -> Refusal | None:
        if refusal := bad_target(table, action.target, action.toughness):
            return refusal
        enemy = top_of(table, action.target)
        if not enemy.hostile:
            said = say("{target} is on the players' side.", target=named(table, enemy.id))
            return refuse("not_an_enemy", "FF-R-4", said)
        if enemy.off_map and not action.reach:
            said = say(
                "{target} is off the map, where only a ranged attack reaches.",
                target=named(table, enemy.id),
            )
            return refuse("off_map", "FF-RIDE-9", said)
        if not in_reach(table, _hero(table), enemy, action.reach):
            said = say("{target} is out of that attack's range.", target=named(table, enemy.id))
            return refuse("out_of_range", "FF-R-4", said)
        if table.struck_fast and not action.reach and is_fast(table, enemy):
            said = say(
                "{target} is fast, and this turn's melee attack on a fast enemy is used.",
                target=named(table, enemy.id),
            )
            return refuse("too_fast", "FF-FAST-2", said)
        return None


def _note_attack(table: Table, enemy: Figure, *, ranged: bool) -> None:
    rule = "FF-RIDE-9" if enemy.off_map else "FF-R-4"
    if is_fast(table, enemy) and not enemy.off_map:
        rule = "FF-FAST-3" if ranged else "FF-FAST-2"
        table.struck_fast = table.struck_fast or not ranged
    table.tell(events.Attacked, attacker=_hero(table).id, target=enemy.id, ranged=ranged, rule=rule)


class RepeatingSpell(Entry[actions.RepeatSpell]):
    """FF-SPELL-6, FF-SPELL-7: a kept spell works again, on the targets that it had."""

    action = actions.RepeatSpell

    def options(self, table: Table) -> list[actions.RepeatSpell]:
        return [actions.RepeatSpell()] if table.spell else []

    def answer(self, table: Table, action: actions.RepeatSpell) -> None:
        spell, token = table.spell, table.spell_token
        if spell is not None and token is not None:
            table.spell = evolve(spell, repeatable=False, due=spell.targets)
            table.tell(
                events.SpellRepeated,
                skill=spell.skill,
                on=token.on,
                targets=spell.targets,
                rule="FF-SPELL-6",
            )
            table.may_react = True
            table.queue(tasks.SpellHits())

    def explain(self, table: Table, action: actions.RepeatSpell) -> Refusal | None:
        """FF-R-9: the repeat is free, comes once a round, and only after upkeep."""
        if table.spell is None or table.spell.caster != table.turn:
            said = say("{hero} has no spell in play.", hero=named_turn(table))
            return refuse("no_spell", "FF-SPELL-6", said)
        if not table.spell.repeatable:
            message = "Only a spell that was kept this round is repeated, and only once."
            return refuse("cannot_repeat", "FF-R-9", message)
        return None


class Casting(FormEntry[actions.Cast]):
    """FF-SPELL-1: the hero casts one of their spells, and the large token goes where it directs."""

    action = actions.Cast

    def options(self, table: Table) -> list[actions.Cast]:
        """Each spell, on the first enemy or on the caster's zone."""
        enemy, here = [enemy.id for enemy in active_enemies(table)[:1]], [_hero(table).zone]
        return [
            actions.Cast(skill=skill.id, on=on)
            for skill in _spells(table)
            for on in (enemy if _goes_on_figure(skill) else here)
        ]

    def answer(self, table: Table, action: actions.Cast) -> None:
        """FF-SPELL-2, FF-SPELL-3, FF-SPELL-8: a new spell ends the old one, repeated or not."""
        skill = table.content.skill_by_id[action.skill]
        follows = _goes_on_figure(skill)
        named = ((action.on,) if follows else ()) + action.targets
        targets = distinct(top_of(table, target).id for target in named)
        on = targets[0] if follows else action.on
        end_spell(table, "FF-SPELL-3")
        change_hero(table, skill.owner, "FF-SPELL-1", energy=-action.energy, cause=skill.id)
        table.spell = Spell(skill=skill.id, caster=skill.owner, targets=targets, due=targets)
        table.spell_token = SpellToken(on=on, follows=follows)
        table.tell(events.SpellCast, skill=skill.id, on=on, targets=targets, rule="FF-SPELL-1")
        table.may_react = True
        table.queue(tasks.SpellHits())

    def form(self, table: Table) -> Form:
        return form_for(
            actions.Cast,
            "Cast a spell",
            skill=[skill.id for skill in _spells(table)],
            on=distinct(zone_ids(table) + figure_ids(table)),
            targets=figure_ids(table),
        )

    def explain(self, table: Table, action: actions.Cast) -> Refusal | None:
        if refusal := unknown("skill", action.skill, table.content.skill_by_id, "FF-SPELL-1"):
            return refusal
        hero, skill = hero_of(table, table.turn), table.content.skill_by_id[action.skill]
        if skill.id not in hero.skills:
            said = say(
                "{hero} does not have {skill}.",
                hero=named_turn(table),
                skill=named(table, skill.id),
            )
            return refuse("not_your_skill", "FF-SPELL-1", said)
        if skill.spell is None:
            said = say("{skill} has no spell icon.", skill=named(table, skill.id))
            return refuse("not_a_spell", "FF-SPELL-1", said)
        on, on_figure = action.on, _goes_on_figure(skill)
        if on not in (figure_ids(table) if on_figure else zone_ids(table)):
            said = say(
                "{skill} goes on a {place} in the scene, and {given} is not one.",
                skill=named(table, skill.id),
                place=skill.spell.value,
                given=_named_place(table, on),
            )
            return refuse("wrong_place", "FF-SPELL-1", said)
        if len(action.targets) > skill.targets:
            most = f"at most {counted(skill.targets, 'further target')}"
            said = say(
                "{skill} takes {most}.",
                skill=named(table, skill.id),
                most=Phrase(skill.targets, most if skill.targets else "no further target"),
            )
            return refuse("too_many_targets", "FF-SPELL-1", said)
        for target in ((on,) if on_figure else ()) + action.targets:
            if refusal := bad_target(table, target):
                return refusal
        return short_of("energy", action.energy, hero.energy, "FF-SPELL-1")


def _named_place(table: Table, on: str) -> Phrase:
    is_known = on in zone_ids(table) + figure_ids(table)
    return Phrase(on, Names(table).place(on)) if is_known else typed(on)


def _spells(table: Table) -> list[Skill]:
    skills = (table.content.skill_by_id[skill] for skill in hero_of(table, table.turn).skills)
    return [skill for skill in skills if skill.spell is not None]


def _goes_on_figure(skill: Skill) -> bool:
    match skill.spell:
        case SpellPlace.FIGURE:
            return True
        case SpellPlace.ZONE | None:
            return False


class TakingTurn(FormMenu[tasks.Turn]):
    """FF-R-2: a hero acts, and enemies react, until the hero ends the turn, Exits or goes down."""

    task, kind, rule = tasks.Turn, "turn", "FF-R-2"
    entries = (
        EndingTurn(),
        ClearingPin(),
        Moving(),
        Dashing(),
        Attacking(),
        RepeatingSpell(),
        Casting(),
        Exiting(),
        Reacting(),
        UsingAbility(),
    )
    by_form = ACTION_PHASE_FACTS

    def who(self, table: Table, task: tasks.Turn) -> tuple[str, ...]:
        return (table.turn,) if table.turn else ()

    def prompt(self, table: Table, task: tasks.Turn) -> Said:
        return say("What does {hero} do?", hero=named_turn(table))

    def due(self, table: Table) -> bool:
        return is_standing(table, table.turn)


HANDLERS = (TakingTurn(),)
