"""A view as plain text, and the captions that the picture shares with it."""

from collections.abc import Iterator

from gowrules.games.fateforge.content.records import Role, Zone
from gowrules.games.fateforge.mechanics.names import Names, phase_name
from gowrules.games.fateforge.mechanics.queries import card_of, is_down, is_fast
from gowrules.games.fateforge.pieces import Figure, Hero, Phase
from gowrules.games.fateforge.text.cards import bonus_text
from gowrules.games.fateforge.view import View
from gowrules.kernel.words import counted, listed


def heading(view: View) -> str:
    """The scene's name, or the pack's between scenes."""
    if view.scene is None:
        return view.content.name
    return view.scene.name + (" (mandatory)" if view.scene.mandatory else "")


def moment(view: View) -> str:
    """The round, phase and turn, or how the campaign ended."""
    if view.outcome is not None:
        return f"The campaign is {'won' if view.outcome.winners else 'lost'}"
    phase = (f"Round {view.round}, " if view.round else "") + phase_name(view.phase)
    return f"{phase}: {Names(view)(view.turn)}" if view.turn else phase


def holdings(view: View) -> str:
    """Fate tokens and the party bag."""
    bag = view.bag
    fate = counted(view.fate, "fate token")
    return f"{fate}, {bag.gold} gold, {counted(bag.gems, 'gem')}, {bag.food} food"


def notes(view: View) -> Iterator[str]:
    """The bonus and the spell, where there are any."""
    name = Names(view)
    if view.scene is not None and view.scene.bonus_gold:
        yield f"Bonus: {bonus_text(view.scene)}"
    if view.spell is not None and view.spell_token is not None:
        aim = f", targeting {listed(map(name, view.spell.targets))}" if view.spell.targets else ""
        again = " (may be repeated)" if view.spell.repeatable else ""
        yield f"Spell: {name(view.spell.skill)} on {name.place(view.spell_token.on)}{aim}{again}"


def story_so_far(view: View) -> list[str]:
    """The scenes behind the party."""
    return [f"{played.name} ({'won' if played.won else 'failed'})" for played in view.played]


def vitals(view: View, hero: Hero) -> str:
    """A hero's health and energy, and their gold while shopping."""
    most = view.content.hero_by_id[hero.id]
    purse = f", {hero.purse} gold" if view.phase is Phase.SHOPPING else ""
    return f"health {hero.health}/{most.health}, energy {hero.energy}/{most.energy}{purse}"


def belongings(view: View, hero: Hero) -> Iterator[str]:
    """A line each for a hero's skills, items and Corruption, where they have any."""
    name = Names(view)
    held = {
        "Skills": [name(skill) for skill in hero.skills],
        "Items": hero.items,
        "Corruption": [name(card) for card in hero.corruption],
    }
    return (f"{what}: {', '.join(things)}" for what, things in held.items() if things)


def features(zone: Zone) -> list[str]:
    """A zone's exit, terrain and tokens."""
    return [
        *([f"Exit {zone.exit}"] if zone.exit else []),
        *(["difficult"] if zone.difficult else []),
        *zone.tokens,
    ]


def conditions(view: View, figure: Figure) -> list[str]:
    """What there is to say of a figure besides its name."""
    if figure.role is Role.HERO:
        return ["pinned"] * figure.pinned + ["down"] * is_down(view, figure)
    card = card_of(view, figure.card)
    said = {
        "off the map": figure.off_map,
        f"damage {figure.cubes}/{card.health}": True,
        f"toughness {figure.toughness}/{card.toughness}": card.toughness,
        f"on {figure.mount}": figure.mount,
        "fast": is_fast(view, figure),
        "net": card.net,
        "acted": figure.acted,
    }
    return [words for words, true in said.items() if true]


def shown_in(view: View, zone: Zone) -> list[Figure]:
    """The figures in a zone or against its edge, with each stack as its rider."""
    return [figure for figure in view.figures if figure.zone == zone.id and figure.rider is None]


def summary(view: View) -> str:
    """The campaign, the party and the map, with the IDs of zones and figures that forms take."""
    return "\n".join(_lines(view))


def _lines(view: View) -> Iterator[str]:
    name = Names(view)
    yield f"{heading(view)}. {moment(view)}."
    yield f"Party: {holdings(view)}"
    if view.played:
        yield f"Played: {', '.join(story_so_far(view))}"
    yield from notes(view)
    for hero in sorted(view.heroes, key=lambda hero: view.order.index(hero.id)):
        yield f"{name(hero.id)}: {vitals(view, hero)}"
        yield from (f"  {line}" for line in belongings(view, hero))
    for zone in view.zones:
        marks = f" [{', '.join(features(zone))}]" if features(zone) else ""
        yield f"{zone.id}{marks}, next to {listed(zone.links)}"
        for figure in shown_in(view, zone):
            said = ", ".join(_kind(view, figure) + conditions(view, figure))
            typed = f" ({figure.id})"
            called = name(figure.id).removesuffix(typed) + typed * (figure.role is not Role.HERO)
            yield f"  {called}" + (f": {said}" if said else "")


def _kind(view: View, figure: Figure) -> list[str]:
    if figure.role is Role.HERO:
        return []
    owner = f" of {Names(view)(figure.controller)}" if figure.controller else ""
    return [f"{card_of(view, figure.card).colour} {figure.role}{owner}"]
