"""The Enchantress's spell: casting, upkeep and the repeat."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.records import Skill, SpellPlace
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Spell, SpellToken
from gowrules.games.fateforge.queries import (
    active_enemies,
    figure_ids,
    figure_of,
    hero_of,
    top_of,
    zone_ids,
)
from gowrules.games.fateforge.refusals import bad_target, short_of
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.words import counted

UPKEEP = 1
"""FF-SPELL-5, FF-R-1: the flame that keeps a spell, read as energy."""


def in_play(table: Table) -> bool:
    """Whether there is a spell."""
    return table.spell is not None


def caster(table: Table) -> tuple[str, ...]:
    """The player whose spell it is."""
    return (table.spell.caster,) if table.spell else ()


def _spells(table: Table) -> list[Skill]:
    skills = (table.content.skill_by_id[skill] for skill in hero_of(table, table.turn).skills)
    return [skill for skill in skills if skill.spell is not None]


def _check_cast(table: Table, action: actions.Cast) -> Refusal | None:
    """FF-SPELL-1: the large token goes where the skill directs."""
    if refusal := unknown("skill", action.skill, table.content.skill_by_id, "FF-SPELL-1"):
        return refusal
    hero, skill = hero_of(table, table.turn), table.content.skill_by_id[action.skill]
    if skill.id not in hero.skills:
        return refuse("not_your_skill", "FF-SPELL-1", f"{hero.id} does not have {skill.name}.")
    if skill.spell is None:
        return refuse("not_a_spell", "FF-SPELL-1", f"{skill.name} has no spell icon.")
    on_figure = skill.spell is SpellPlace.FIGURE
    if action.on not in (figure_ids(table) if on_figure else zone_ids(table)):
        message = f"{skill.name} goes on a {skill.spell} in the scene, and {action.on!r} is none."
        return refuse("wrong_place", "FF-SPELL-1", message)
    if len(action.targets) > skill.targets:
        message = f"{skill.name} takes at most {counted(skill.targets, 'further target')}."
        return refuse("too_many_targets", "FF-SPELL-1", message)
    for target in ((action.on,) if on_figure else ()) + action.targets:
        if refusal := bad_target(table, target):
            return refusal
    return short_of("energy", action.energy, hero.energy, "FF-SPELL-1")


def _cast(table: Table, action: actions.Cast) -> None:
    """FF-SPELL-2, FF-SPELL-3, FF-SPELL-8: a new spell ends the old one, repeated or not."""
    skill = table.content.skill_by_id[action.skill]
    follows = skill.spell is SpellPlace.FIGURE
    named = ((action.on,) if follows else ()) + action.targets
    targets = distinct(top_of(table, target).id for target in named)
    on = targets[0] if follows else action.on
    effects.end_spell(table, "FF-SPELL-3")
    effects.change_hero(table, skill.owner, "FF-SPELL-1", energy=-action.energy)
    table.spell = Spell(skill=skill.id, caster=skill.owner, targets=targets, due=targets)
    table.spell_token = SpellToken(on=on, follows=follows)
    table.tell(events.SpellCast, skill=skill.id, on=on, targets=targets, rule="FF-SPELL-1")
    table.may_react = True
    table.queue(tasks.SpellHits())


def _casts(table: Table) -> list[actions.Cast]:
    """Examples: each spell, on the caster's zone or on the first enemy."""
    here = [figure_of(table, table.turn).zone]
    enemy = [enemy.id for enemy in active_enemies(table)[:1]]
    return [
        actions.Cast(skill=skill.id, on=on)
        for skill in _spells(table)
        for on in (here if skill.spell is SpellPlace.ZONE else enemy)
    ]


def _check_keep(table: Table, action: actions.KeepSpell) -> Refusal | None:
    energy = hero_of(table, table.spell.caster).energy if table.spell else 0
    return short_of("energy", UPKEEP, energy, "FF-SPELL-5")


def _keep(table: Table, action: actions.KeepSpell) -> None:
    """FF-SPELL-5: paying keeps the spell, and neither token moves."""
    if table.spell is not None:
        table.spell = evolve(table.spell, repeatable=True)
        effects.change_hero(table, table.spell.caster, "FF-SPELL-5", energy=-UPKEEP)
        table.tell(events.SpellKept, skill=table.spell.skill, rule="FF-SPELL-5")


def _check_repeat(table: Table, action: actions.RepeatSpell) -> Refusal | None:
    """FF-R-9: the repeat is free, comes once a round, and only after upkeep."""
    if table.spell is None or table.spell.caster != table.turn:
        return refuse("no_spell", "FF-SPELL-6", f"{table.turn} has no spell in play.")
    if not table.spell.repeatable:
        message = "Only a spell that was kept this round is repeated, and only once."
        return refuse("cannot_repeat", "FF-R-9", message)
    return None


def _repeat(table: Table, action: actions.RepeatSpell) -> None:
    """FF-SPELL-6, FF-SPELL-7: a kept spell works again, on the targets that it had."""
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


def hits_due(table: Table) -> bool:
    """Whether a target's damage is still to be entered."""
    return bool(_due(table))


def _due(table: Table) -> tuple[str, ...]:
    return table.spell.due if table.spell else ()


def _check_hit(table: Table, action: actions.Hit) -> Refusal | None:
    if action.target not in _due(table):
        message = f"The spell's targets left to hit are {', '.join(_due(table))}."
        return refuse("not_the_spells_target", "FF-SPELL-7", message)
    return bad_target(table, action.target, action.toughness)


def _hit(table: Table, action: actions.Hit) -> None:
    if table.spell is not None:
        table.spell = evolve(table.spell, due=without(table.spell.due, action.target))
        effects.wound(table, action.target, action.toughness, action.wounds)


def _skip(table: Table, action: actions.Skip) -> None:
    if table.spell is not None:
        for target in table.spell.due:
            because = events.Because.SPARED
            table.tell(events.NothingHappened, figure=target, because=because, rule="FF-SPELL-7")
        table.spell = evolve(table.spell, due=())


CAST = Entry(
    action=actions.Cast,
    candidates=_casts,
    check=_check_cast,
    apply=_cast,
    form=lambda table: form_for(
        actions.Cast,
        "Cast a spell",
        skill=[skill.id for skill in _spells(table)],
        on=distinct(zone_ids(table) + figure_ids(table)),
        targets=figure_ids(table),
    ),
)
KEEP_SPELL = Entry(
    action=actions.KeepSpell,
    candidates=lambda table: [actions.KeepSpell()],
    check=_check_keep,
    apply=_keep,
    closes=True,
)
DROP_SPELL = Entry(
    action=actions.DropSpell,
    candidates=lambda table: [actions.DropSpell()],
    apply=lambda table, it: effects.end_spell(table, "FF-SPELL-4"),
    closes=True,
)
REPEAT_SPELL = Entry(
    action=actions.RepeatSpell,
    candidates=lambda table: [actions.RepeatSpell()],
    check=_check_repeat,
    apply=_repeat,
)
HIT = Entry(
    action=actions.Hit,
    candidates=lambda table: [actions.Hit(target=target, wounds=1) for target in _due(table)],
    check=_check_hit,
    apply=_hit,
    form=lambda table: form_for(actions.Hit, "Enter the spell's damage", target=_due(table)),
)
SKIP = Entry(
    action=actions.Skip, candidates=lambda table: [actions.Skip()], apply=_skip, closes=True
)
