"""Which skills and special rules wait for a trigger."""

from collections.abc import Iterator, Sequence

from gowrules.games.board_game.content.components import Cue, Rule, Skill
from gowrules.games.board_game.content.keywords import (
    BOSS,
    DEEDS,
    HEROES,
    LEAD,
    PERSONAL,
    Group,
    Trigger,
)
from gowrules.games.board_game.events import Used
from gowrules.games.board_game.figures import ACTIVE, MONSTER_GROUPS, Laid
from gowrules.games.board_game.mechanics import selectors, tallies
from gowrules.games.board_game.mechanics.enemies import has_a_bearer, is_among
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import FireRule, Resolve
from gowrules.kernel.piles import with_card


def is_cued(
    table: Table, cue: Cue, trigger: Trigger, moment: Source, own: Group | None = None
) -> bool:
    """Whether a cue fits a moment."""
    if cue.when is not trigger:
        return False
    if cue.by is not None and moment.dealer != _doer(table, cue.by, trigger):
        return False
    if cue.zone is not None and cue.zone != selectors.origin(table, moment):
        return False
    return cue.among is None or (
        moment.enemy is not None and is_among(moment.enemy, cue.among, own)
    )


def is_met(table: Table, cue: Cue, source: Source) -> bool:
    """BG-R-43: whether a cue's condition holds, read as its own effects would read it."""
    return cue.only_if is None or tallies.holds(table, cue.only_if, source)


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
                skill.when is trigger
                and is_cued(table, skill, trigger, moment)
                and has_uses(table, skill_id, skill)
                and (skill.by is not None or trigger not in PERSONAL or moment.dealer == seat)
                and is_met(table, skill, skill_source(seat, skill_id, moment))
            ):
                yield seat, skill


def use_skill(table: Table, seat: int, skill_id: str, moment: Source, blocked: int = 0) -> None:
    """BG-UPGRADE-6: resolve a skill, and count the use if it is limited."""
    skill = table.content.skill[skill_id]
    if skill.uses is not None:
        table.used = with_card(table.used, skill_id)
    table.tell(Used, hero=HEROES[seat], entry=skill_id, blocked=blocked, rule="BG-UPGRADE-2")
    table.queue(Resolve(skill.effects, skill_source(seat, skill_id, moment)))


def skill_source(seat: int, entry: str, moment: Source, rule: str = "BG-UPGRADE-2") -> Source:
    """What the words of a Hero's own skill or marker refer to."""
    attacking = moment.attacking and moment.hero == seat
    return Source(rule, seat, seat, moment.enemy, moment.victim, attacking=attacking, cause=entry)


def rule_key(owner: str, index: int) -> str:
    """The name under which a special rule's uses are counted."""
    return f"{owner}:{index}"


def owner_group(table: Table, owner: str) -> Group | None:
    """The figures of a Monster kind or Boss that is in this game."""
    if owner in table.kinds:
        return MONSTER_GROUPS[table.kinds.index(owner)]
    return Group.BOSS if owner == table.boss.kind else None


def owners_in_game(table: Table) -> tuple[str | None, ...]:
    """This game's Scenario, its Boss and its Monster kinds."""
    return table.content.scenario.id, table.boss.kind, *table.kinds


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


def cued_rules(table: Table, trigger: Trigger, moment: Source) -> Iterator[FireRule]:
    """BG-R-37, BG-R-43: the special rules that a moment triggers, and then those of markers."""
    in_game = owners_in_game(table)
    for owner, index in table.content.rules_on[trigger]:
        if owner in in_game and _fires(table, owner, index, trigger, moment, moment):
            yield FireRule(owner, index, moment)
    for laid in table.markers and concerned(table, trigger, moment):
        yield from cued_rules_of(table, laid.marker, trigger, moment, _borne(laid, moment))


def cued_rules_of(
    table: Table, owner: str, trigger: Trigger, moment: Source, source: Source
) -> Iterator[FireRule]:
    """Those of one marker or card, whose words are read by `source`."""
    for index in range(len(table.content.rules_of.get(owner, ()))):
        if _fires(table, owner, index, trigger, moment, source):
            yield FireRule(owner, index, source)


def _fires(
    table: Table, owner: str, index: int, trigger: Trigger, moment: Source, source: Source
) -> bool:
    rule = table.content.rules_of[owner][index]
    return (
        is_in_force(table, owner, index)
        and is_cued(table, rule, trigger, moment, owner_group(table, owner))
        and (rule.only_if is None or is_met(table, rule, rule_source(table, owner, source)))
    )


def is_any_out(table: Table, kinds: tuple[str, ...]) -> bool:
    """Whether a marker of any of some kinds is in play."""
    for laid in table.markers if kinds else ():  # noqa: SIM110  # `any` is slower.
        if laid.marker in kinds:
            return True
    return False


def concerned(table: Table, trigger: Trigger, moment: Source) -> Sequence[Laid]:
    """BG-R-46: a deed concerns the markers on its figures and in its Zone. Other moments, all.

    Those that do not wait for it are left out.
    """
    kinds = table.content.markers_on[trigger]
    if not is_any_out(table, kinds):
        return ()
    waiting = [it for it in table.markers if it.marker in kinds]
    if trigger not in DEEDS:
        return [it for it in waiting if has_a_bearer(table, it)]
    figures = (moment.enemy, None if moment.hero is None else HEROES[moment.hero])
    zone = selectors.origin(table, moment)
    return [it for it in waiting if (it.figure in figures if it.figure else it.zone == zone)]


def _borne(laid: Laid, moment: Source) -> Source:
    """A marker's words are about its bearer. On a Hero, it is like one of their skills."""
    if laid.figure in HEROES:
        return skill_source(HEROES.index(laid.figure), laid.marker, moment, "BG-R-46")
    return Source(
        "BG-R-46",
        moment.hero,
        None,
        laid.figure or moment.enemy,
        moment.victim,
        zone=laid.zone or moment.zone,
        attacking=moment.attacking,
        cause=laid.marker,
    )


def rule_source(table: Table, owner: str, moment: Source) -> Source:
    """What a triggered rule's words refer to. A Boss's rule is about the Boss.

    That of a marker or a card has been worked out already.
    """
    group = owner_group(table, owner)
    if group is Group.BOSS:
        return Source("BG-BOSS-6", moment.hero, None, BOSS, moment.victim, group, cause=owner)
    if owner not in owners_in_game(table):
        return moment
    rule = "BG-TOKEN-5" if group is None else "BG-R-37"
    return Source(
        rule,
        moment.hero,
        None,
        moment.enemy,
        moment.victim,
        group,
        moment.zone,
        attacking=moment.attacking,
        cause=owner,
    )
