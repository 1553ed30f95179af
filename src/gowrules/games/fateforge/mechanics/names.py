"""What things are called, in prompts, actions, events and the summary alike."""

from collections.abc import Sequence

from attrs import frozen

from gowrules.games.fateforge.content.records import Listed, Timing
from gowrules.games.fateforge.pieces import Phase
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.view import View
from gowrules.kernel.escaping import quoted
from gowrules.kernel.saying import Phrase
from gowrules.kernel.words import counted, listed


@frozen
class Names:
    """Names in one campaign. An unknown ID stands for itself, so any action can be described."""

    seen: Table | View

    def __call__(self, thing: str) -> str:
        """The name of a figure, such as `Dune Lancer 1`, or of whatever a pack or a scene lists."""
        content, scene = self.seen.content, self.seen.scene
        if found := content.by_id.get(thing) or content.card(thing, scene):
            return found.name + self._apart(found, thing)
        card_id, _, number = thing.rpartition("-")
        if number.isdecimal() and (card := content.card(card_id, scene)):
            return f"{card.name} {number}{self._apart(card, thing)}"
        played = (it.name for it in self.seen.played if it.scene == thing)
        return scene.name if scene and scene.id == thing else next(played, thing)

    def _apart(self, entry: Listed, thing: str) -> str:
        """An ID in brackets, if another entry of the same kind has this one's name."""
        scene = self.seen.scene
        entries = (*self.seen.content.by_id.values(), *(scene.cards if scene else ()))
        namesakes = sum(it.name == entry.name and type(it) is type(entry) for it in entries)
        return f" ({thing})" if namesakes > 1 else ""

    def zone(self, zone: str) -> str:
        """`old_well` is Old well, unless that would not tell it from another zone."""
        words = _spelt(zone)
        is_shared = any(it.id != zone and _spelt(it.id) == words for it in self.seen.zones)
        return quoted(zone) if is_shared else words

    def place(self, on: str) -> str:
        """A figure or a zone. A zone may share its ID with a scene or a card."""
        is_figure = on in self.seen.content.party or on.rpartition("-")[2].isdecimal()
        return self(on) if is_figure else self.zone(on)


def _spelt(zone: str) -> str:
    words = zone.replace("_", " ")
    return words[:1].upper() + words[1:]


def named(table: Table, thing: str) -> Phrase:
    """A hero, figure, card, skill or scene, as a part of a prompt or a refusal."""
    return Phrase(thing, Names(table)(thing))


def named_all(table: Table, things: Sequence[str], joiner: str = "and") -> Phrase:
    """Several of those."""
    return Phrase(tuple(things), listed(map(Names(table), things), joiner))


def named_zone(table: Table, zone: str) -> Phrase:
    """A zone, likewise."""
    return Phrase(zone, Names(table).zone(zone))


def named_turn(table: Table) -> Phrase:
    """The hero whose turn it is."""
    return named(table, table.turn or "")


def named_spell(table: Table) -> Phrase:
    """The spell that is in play."""
    return named(table, table.spell.skill if table.spell else "")


def named_actor(table: Table) -> Phrase:
    """The enemy or henchman whose action or reaction is under way."""
    return named(table, table.activation.figure if table.activation else "")


def phase_name(phase: Phase) -> str:
    """A phase, as a heading."""
    match phase:
        case Phase.SHOPPING:
            return "Shopping"
        case Phase.STORY:
            return "Between scenes"
        case Phase.PREPARATION:
            return "Preparation"
        case Phase.HEROES:
            return "Action Phase"
        case Phase.HENCHMEN:
            return "Henchmen's turn"
        case Phase.ENEMY_TURNS:
            return "Enemy Turns"
        case Phase.CLEAN_UP:
            return "Clean-Up"
        case Phase.FAILED:
            return "Mandatory scene failed"


def timing_text(timing: Timing) -> str:
    """When a henchman's ability is used."""
    match timing:
        case Timing.HENCHMEN:
            return "in the henchmen's turn"
        case Timing.REACTIONS:
            return "in Enemy Reactions, after a hero's or a henchman's action"
        case Timing.ENEMY_TURNS:
            return "in Enemy Turns"


def changes(**amounts: int) -> str:
    """`gains 2 gold, and loses 1 gem and 1 food`."""
    gained = [amount_of(n, what) for what, n in amounts.items() if n > 0]
    lost = [amount_of(-n, what) for what, n in amounts.items() if n < 0]
    both = {"gains": gained, "loses": lost}
    return (
        ", and ".join(f"{verb} {listed(it)}" for verb, it in both.items() if it) or "gains nothing"
    )


def amount_of(count: int, what: str) -> str:
    """`2 gold`, `1 gem`."""
    return counted(count, what[:-1]) if what in ("gems", "cubes") else f"{count} {what}"
