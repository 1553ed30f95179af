"""Which skills and special rules wait for a trigger."""

from collections.abc import Iterator

from gowrules.games.board_game.content.components import Cue, Rule, Skill
from gowrules.games.board_game.content.keywords import BOSS, HEROES, LEAD, Group, Trigger
from gowrules.games.board_game.events import Used
from gowrules.games.board_game.figures import ACTIVE, MONSTER_GROUPS
from gowrules.games.board_game.mechanics.enemies import is_among
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import Resolve
from gowrules.kernel.piles import with_card

_PERSONAL = (Trigger.ATTACK, Trigger.HIT, Trigger.BLOCK, Trigger.INTERACT, Trigger.KILL)


def is_cued(
    table: Table, cue: Cue, trigger: Trigger, moment: Source, own: Group | None = None
) -> bool:
    """Whether a cue fits a moment."""
    if cue.when is not trigger:
        return False
    if cue.by is not None and moment.dealer != _doer(table, cue.by, trigger):
        return False
    return cue.among is None or (
        moment.enemy is not None and is_among(moment.enemy, cue.among, own)
    )


def _doer(table: Table, hero: str, trigger: Trigger) -> int:
    """BG-SOLO-7, BG-SOLO-11: in solo play "by Atreus" means Kratos, but Atreus's kills are his."""
    if table.content.solo and trigger is not Trigger.KILL and trigger is not Trigger.DOWNING:
        return LEAD
    return HEROES.index(hero)


def has_uses(table: Table, key: str, rule: Rule) -> bool:
    """BG-UPGRADE-6, BG-R-31: whether a skill or a rule has a use left this round."""
    return rule.uses is None or table.used.count(key) < rule.uses


def cued_skills(table: Table, trigger: Trigger, moment: Source) -> Iterator[tuple[int, Skill]]:
    """The skills that a moment triggers, by seat. Without `by`, only its Hero's own deeds do."""
    for seat, hero in enumerate(table.heroes):
        for skill_id in hero.skills:
            skill = table.content.skill[skill_id]
            if (
                is_cued(table, skill, trigger, moment)
                and has_uses(table, skill_id, skill)
                and (skill.by is not None or trigger not in _PERSONAL or moment.dealer == seat)
            ):
                yield seat, skill


def use_skill(table: Table, seat: int, skill_id: str, moment: Source) -> None:
    """BG-UPGRADE-6: resolve a skill, and count the use if it is limited."""
    skill = table.content.skill[skill_id]
    if skill.uses is not None:
        table.used = with_card(table.used, skill_id)
    table.tell(Used, hero=HEROES[seat], entry=skill_id, rule="BG-UPGRADE-2")
    attacking = moment.attacking and moment.hero == seat
    source = Source("BG-UPGRADE-2", seat, seat, moment.enemy, attacking=attacking, cause=skill_id)
    table.queue(Resolve(skill.effects, source))


def rule_key(owner: str, index: int) -> str:
    """The name under which a special rule's uses are counted."""
    return f"{owner}:{index}"


def owner_group(table: Table, owner: str) -> Group | None:
    """The figures of a Monster kind or Boss that is in this game."""
    if owner in table.kinds:
        return MONSTER_GROUPS[table.kinds.index(owner)]
    return Group.BOSS if owner == table.boss.kind else None


def is_in_force(table: Table, owner: str, index: int) -> bool:
    """BG-BOSS-6, BG-MENACE-4, BG-R-29: whether a rule of this game applies, with a use left.

    A Boss's rules apply only while it is active, and its Enraged rules only once it is enraged.
    """
    content, boss = table.content, table.boss
    if owner == boss.kind:
        is_plain = index < len(content.boss[owner].rules)
        if boss.stage is not ACTIVE or not (is_plain or boss.enraged):
            return False
    return has_uses(table, rule_key(owner, index), content.rules_of[owner][index])


def cued_rules(table: Table, trigger: Trigger, moment: Source) -> Iterator[tuple[str, int]]:
    """The owner and index of each special rule that a moment triggers."""
    content = table.content
    for owner, index in content.rules_on[trigger]:
        in_game = owner in table.kinds or owner == table.boss.kind or owner == content.scenario.id
        if in_game and is_in_force(table, owner, index):
            rule = table.content.rules_of[owner][index]
            if is_cued(table, rule, trigger, moment, owner_group(table, owner)):
                yield owner, index


def rule_source(table: Table, owner: str, moment: Source) -> Source:
    """What a triggered rule's words refer to. A Boss's rule is about the Boss."""
    group = owner_group(table, owner)
    if group is Group.BOSS:
        return Source("BG-BOSS-6", moment.hero, None, BOSS, group=group, cause=owner)
    rule = "BG-TOKEN-5" if group is None else "BG-R-37"
    return Source(
        rule,
        moment.hero,
        None,
        moment.enemy,
        None,
        group,
        moment.zone,
        attacking=moment.attacking,
        cause=owner,
    )
