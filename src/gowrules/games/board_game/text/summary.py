"""A whole view in a few lines."""

from collections.abc import Iterator

from gowrules.games.board_game.figures import Enemy, Stage
from gowrules.games.board_game.text.events import outcome_text
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.view import HeroView, View
from gowrules.kernel.words import counted, listed


def summary(view: View) -> str:
    """The tracks, figures and quests."""
    return "\n".join(_lines(view, Names(view)))


def _lines(view: View, names: Names) -> Iterator[str]:
    yield (
        f"{view.content.scenario.name}, round {view.round}. "
        f"Menace {view.menace}/{view.content.menace.final}, Synergy {view.synergy}."
    )
    yield from (_hero(hero, names) for hero in view.heroes)
    yield from (_enemy(view, monster, names) for monster in view.monsters)
    if view.boss.stage is Stage.ACTIVE:
        yield _enemy(view, view.boss, names) + (", enraged" if view.boss.enraged else "")
    elif view.boss.stage is Stage.DOWNED:
        needs = "+".join(slot.needs for slot in view.boss.slots if slot.card is None)
        yield f"{names(view.boss.id)}: downed in {names.zone(view.boss.zone or '')}, needs {needs}"
    elif view.boss.kind is not None:
        yield f"{names(view.boss.id)}: {view.boss.stage}"
    for quest in view.quests:
        kind = "Objective" if quest.objective else "Quest"
        yield f"{kind}: {names(quest.id)}, {quest.progress}/{quest.goal}"
    if view.outcome is not None:
        yield outcome_text(view.outcome)


def _hero(hero: HeroView, names: Names) -> str:
    hand = counted(hero.hand_size, "card") if hero.hand is None else listed(map(names, hero.hand))
    return (
        f"{names(hero.id)} in {names.zone(hero.zone)}: wounds {hero.wounds}/{hero.health}, "
        f"Rage {hero.rage}/{hero.rage_top}{', stunned' if hero.stunned else ''}, holding {hand}"
    )


def _enemy(view: View, enemy: Enemy, names: Names) -> str:
    return (
        f"{names(enemy.id)} in {names.zone(enemy.zone or '')}: "
        f"damage taken {enemy.marks.total}/{view.profile(enemy).health}"
        f"{', stunned' if enemy.stunned else ''}"
    )
