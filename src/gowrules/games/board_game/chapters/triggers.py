"""Firing the quests, skills and special rules that wait for a moment."""

from gowrules.games.board_game import actions, events, listeners, tasks
from gowrules.games.board_game.state import Table
from gowrules.kernel.piles import with_card


def announce(table: Table, task: tasks.Announce) -> None:
    """BG-R-37: quests count, then skills fire, then the Scenario's, Monsters' and Boss's rules."""
    trigger, moment = task.trigger, task.source
    for quest, cue in table.content.quests_on[trigger]:
        if listeners.is_cued(table, cue, trigger, moment):
            table.queue(tasks.ProgressQuest(quest, 1, moment))
    for seat, skill in listeners.cued_skills(table, trigger, moment):
        table.queue(tasks.FireSkill(seat, skill.id, moment))
    for owner, index in listeners.cued_rules(table, trigger, moment):
        table.queue(tasks.FireRule(owner, index, moment))


def skill_options(
    table: Table, task: tasks.FireSkill
) -> tuple[actions.UseSkill | actions.Decline, ...]:
    """BG-UPGRADE-6: a limited skill is used at its Hero's choice, while it has a use left."""
    skill, use = table.content.skill[task.skill], actions.UseSkill(skill=task.skill)
    if skill.uses is None:
        return (use,)
    return (use, actions.Decline()) if listeners.has_uses(table, skill.id, skill) else ()


def fire_skill(
    table: Table, task: tasks.FireSkill, action: actions.UseSkill | actions.Decline
) -> None:
    """Use the skill, or not."""
    if isinstance(action, actions.UseSkill):
        listeners.use_skill(table, task.seat, task.skill, task.source)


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
