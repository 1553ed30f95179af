"""A whole view in a few lines, some of which the picture and the terminal share."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gowrules.games.board_game.figures import Enemy, Stage, group_of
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
    yield from (_hero(view, hero, names) for hero in view.heroes)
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
    yield from _rearranged(view, names)
    yield from loose_pieces(view, names)
    if view.outcome is not None:
        yield outcome_text(view.outcome)


def _hero(view: View, hero: HeroView, names: Names) -> str:
    hand = counted(hero.hand_size, "card") if hero.hand is None else listed(map(names, hero.hand))
    return (
        f"{names(hero.id)} in {names.zone(hero.zone)}: wounds {hero.wounds}/{hero.health}, "
        f"Rage {hero.rage}/{hero.rage_top}{', stunned' if hero.stunned else ''}"
        f"{''.join(f', {it}' for it in traits(view, hero, names))}, holding {hand}"
    )


def _enemy(view: View, enemy: Enemy, names: Names) -> str:
    return (
        f"{names(enemy.id)} in {names.zone(enemy.zone or '')}: "
        f"damage taken {enemy.marks.total}/{view.profile(enemy).health}"
        f"{', stunned' if enemy.stunned else ''}"
        f"{''.join(f', {it}' for it in traits(view, enemy, names))}"
    )


def traits(view: View, figure: HeroView | Enemy, names: Names) -> list[str]:
    """A figure's markers, and each number of an Enemy's that is not that of its card."""
    found = _each_once((it.marker for it in view.markers if it.figure == figure.id), names)
    if isinstance(figure, HeroView):
        return found
    own = view.profile(figure)
    usual = next(it for it in view.profiles if it.group == group_of(figure.id))
    numbers = {stat: getattr(own, stat) for stat in ("damage", "range", "reduction")}
    return found + [f"{it} now {now}" for it, now in numbers.items() if now != getattr(usual, it)]


def _each_once(things: Iterable[str], names: Names) -> list[str]:
    return [f"{n}x " * (n > 1) + names(thing) for thing, n in Counter(things).items()]


def _rearranged(view: View, names: Names) -> Iterator[str]:
    """How the map differs from what is printed."""
    ground, printed = view.ground, view.content.token
    for a, b in view.altered:
        hindrance = "No hindrance" if b in ground.map.exits(a) else "A hindrance"
        yield f"{hindrance} now between {names.place(a)} and {names.place(b)}"
    for token in (ground.token[it] for it in view.tokens):
        if token.aside or token.zone != printed[token.id].zone:
            yield f"{names(token.id)}: now in {names.place(token.zone)}"


def loose_pieces(view: View, names: Names) -> Iterator[str]:
    """The markers in Zones, the cards set aside or seen, and the dice that lie."""
    for zone in dict.fromkeys(it.zone for it in view.markers if it.zone is not None):
        markers = _each_once((it.marker for it in view.markers if it.zone == zone), names)
        yield f"In {names.place(zone)}: {listed(markers)}"
    if view.aside:
        yield f"Set aside: {listed(_each_once(view.aside, names))}"
    for deck, seen in (("Behavior", view.behaviors_seen), ("Modifier", view.modifiers_seen)):
        if seen is not None:
            for place, cards in (("On", seen.top), ("Under", seen.bottom)):
                if cards:
                    yield f"{place} the {deck} deck: {', then '.join(map(names, cards))}"
            if seen.held:
                yield f"Off the {deck} deck: {listed(map(names, seen.held))}"
    if view.rolled:
        yield f"Rolled: {listed(map(names, view.rolled))}"
