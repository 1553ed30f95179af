"""Firing the quests, skills and special rules that wait for a moment."""

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.effects import ExtraBlock
from gowrules.games.board_game.content.keywords import BOSS, Trigger
from gowrules.games.board_game.mechanics import enemies, listeners, moments
from gowrules.games.board_game.mechanics.questions import HeroChoice
from gowrules.games.board_game.mechanics.refusals import not_offered
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import (
    named,
    named_all,
    named_hero,
)
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import with_card
from gowrules.kernel.records import BaseAction
from gowrules.kernel.saying import Said, joined, say


def announce(table: Table, task: tasks.Announce) -> None:
    """BG-R-37: quests count, then skills fire, then the Scenario's, Monsters' and Boss's rules."""
    if moments.is_awaited(table, task.trigger):
        _queue_listeners(table, task.trigger, task.source)


def _queue_listeners(table: Table, trigger: Trigger, moment: Source) -> None:
    for quest, cue in table.content.quests_on[trigger]:
        if listeners.is_cued(table, cue, trigger, moment) and listeners.is_met(table, cue, moment):
            table.queue(tasks.ProgressQuest(quest, 1, moment))
    for seat, skill in listeners.cued_skills(table, trigger, moment):
        table.queue(tasks.FireSkill(seat, skill.id, moment))
    table.queue(*listeners.cued_rules(table, trigger, moment))
    for laid in table.markers and listeners.concerned(table, trigger, moment):
        # BG-R-46: a marker that lasts until this moment comes off after its rules.
        if table.content.marker[laid.marker].until is trigger:
            table.queue(tasks.ChangeMarkers(laid, -1, Source("BG-R-46")))


def fire_cards(table: Table, task: tasks.FireCards) -> None:
    """BG-R-43: the rules of the cards in a block or a hit fire, and for a hit that felled, too.

    The moment's other listeners are found now, so nothing that the cards do adds to them.
    """
    moment, triggers = task.source, [task.trigger]
    if task.trigger is Trigger.HIT and enemies.find(table, moment.enemy) is None:
        triggers.append(Trigger.DOWNING if moment.enemy == BOSS else Trigger.KILL)
    _queue_cards(table, task.cards, tuple(triggers), moment)
    _queue_listeners(table, task.trigger, moment)


def _queue_cards(
    table: Table, cards: tuple[str, ...], triggers: tuple[Trigger, ...], moment: Source
) -> None:
    for trigger in triggers:
        for card in cards:
            source = evolve(moment, rule="BG-R-43", cause=card)
            table.queue(*listeners.cued_rules_of(table, card, trigger, moment, source))


class FiringSkill(HeroChoice[tasks.FireSkill, actions.UseSkill | actions.Decline]):
    """BG-UPGRADE-6: a limited skill is used at its Hero's choice, while it has a use left."""

    task, kind, rule = tasks.FireSkill, "skill", "BG-UPGRADE-6"

    def prompt(self, table: Table, task: tasks.FireSkill) -> Said:
        skill = named(table, task.skill)
        said = say("{hero} may use {skill}.", hero=named_hero(table, task.seat), skill=skill)
        if table.dice and table.content.skill[task.skill].when is Trigger.ROLL:
            faces = named_all(table, table.dice[0].faces)
            return joined(say("The roll shows {faces}.", faces=faces), said)
        hit = next((it for it in table.agenda if isinstance(it, tasks.TakeHit)), None)
        if hit is None or table.content.skill[task.skill].when is not Trigger.BLOCK:
            return said
        enemy, left = (
            named(table, task.source.enemy or ""),
            max(0, hit.damage - sum(table.blocks[:1])),
        )
        return joined(
            say("{damage} damage from {enemy} is unblocked.", damage=left, enemy=enemy), said
        )

    def options(
        self, table: Table, task: tasks.FireSkill
    ) -> tuple[actions.UseSkill | actions.Decline, ...]:
        skill, use = table.content.skill[task.skill], actions.UseSkill(skill=task.skill)
        if skill.uses is None:
            return (use,)
        if not listeners.has_uses(table, skill.id, skill):
            return ()
        return (use, actions.Decline()) if skill.optional else (use,)

    def follows(self, table: Table, task: tasks.FireSkill) -> bool:
        return table.attack is not None

    def answer(
        self, table: Table, task: tasks.FireSkill, action: actions.UseSkill | actions.Decline
    ) -> None:
        if isinstance(action, actions.UseSkill):
            blocked = 0 if table.log is None else _share(table, task)
            listeners.use_skill(table, task.seat, task.skill, task.source, blocked)

    def explain(self, table: Table, task: tasks.FireSkill, action: BaseAction) -> Refusal:
        if not isinstance(action, actions.UseSkill):
            return super().explain(table, task, action)
        said = say(
            "Only {skill} can be used now.", skill=named(table, task.skill), reason="not_cued"
        )
        return not_offered(self, said)


def _share(table: Table, task: tasks.FireSkill) -> int:
    """BG-R-18: the damage that a skill is sure to cancel. Surplus block is lost."""
    effects = table.content.skill[task.skill].effects
    more = sum(it.amount for it in effects if isinstance(it, ExtraBlock))
    return min(more, max(0, task.source.damage - sum(table.blocks[:1])))


def fire_rule(table: Table, task: tasks.FireRule) -> None:
    """BG-BOSS-6, BG-TOKEN-5: a special rule resolves, if it is still in force."""
    if not listeners.is_in_force(table, task.owner, task.index):
        return
    rule = table.content.rules_of[task.owner][task.index]
    if rule.uses is not None:
        table.used = with_card(table.used, listeners.rule_key(task.owner, task.index))
    source = listeners.rule_source(table, task.owner, task.source)
    table.tell(events.RuleFired, owner=task.owner, index=task.index, rule=source.rule)
    table.queue(tasks.Resolve(rule.effects, source))


HANDLERS = (
    Automatic(tasks.Announce, announce),
    Automatic(tasks.FireCards, fire_cards),
    FiringSkill(),
    Automatic(tasks.FireRule, fire_rule),
)
