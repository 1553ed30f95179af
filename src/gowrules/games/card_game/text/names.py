"""The names of things, from a state or a view, using nothing that is hidden."""

from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve

from gowrules.games.card_game.content.cards import Card, Form, HeroSheet, Power
from gowrules.games.card_game.content.scenes import Briefing, Face
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.view import View
from gowrules.kernel.arguments import known
from gowrules.kernel.content import by_id
from gowrules.kernel.words import listed, numbered

Entry = TypeVar("Entry", Card, Briefing, HeroSheet)


def spoken(name: str) -> str:
    """An ID as words: `top_1` is `top 1`."""
    return name.replace("_", " ")


def column_id(column: int) -> str:
    """A column's ID, in a plan as in the picture."""
    return f"column-{column}"


def rage_id(player: str) -> str:
    """The ID by which a plan involves a hero's rage ability."""
    return f"rage-{player}"


def _entry(what: str, given: str, entries: Sequence[Entry]) -> Entry:
    """The entry with an ID, under a name that no other has."""
    ids = [it.id for it in entries]
    found = entries[ids.index(known(what, given, ids))]
    name = numbered({it.id: it.name for it in entries if it.name == found.name})[found.id]
    return found if name == found.name else evolve(found, name=name)


class Names:
    """Look-ups that raise `SetupError` for an ID that the content does not have."""

    def __init__(self, source: Table | View) -> None:
        if isinstance(source, View):
            self.content = source.content
            self.faces = {card.position: card.face for card in source.scene}
            candidates = source.bosses if source.quest in source.bosses else source.quests[1:]
            rejected = (it for it in candidates if it != source.quest)
            self.hindrances = dict(zip(rejected, source.hindrances, strict=False))
        else:
            self.content = source.content.open
            self.faces = dict(zip(source.layout().positions, source.layout().faces, strict=True))
            self.hindrances = {it: source.content.quest[it].hindrance for it in source.hindrances}

    def card(self, card: str) -> Card:
        """An action, upgrade or supply card."""
        return _entry("card", card, self.content.cards)

    def quest(self, quest: str) -> Briefing:
        """The front of a quest or boss card."""
        return _entry("quest", quest, self.content.briefings)

    def seat(self, player: str) -> int:
        """A player's seat."""
        return self.content.players.index(known("player", player, self.content.players))

    def hero(self, player: str) -> str:
        """A hero's name."""
        return _entry("player", player, self.content.heroes).name

    def is_pair(self, player: str) -> bool:
        """Whether a hero is two people, and so takes a plural verb."""
        return self.content.heroes[self.seat(player)].form is Form.PAIR

    def standee(self, standee: str) -> str:
        """A standee's name: its hero's, unless it is one of a pair."""
        known("standee", standee, self.content.standees)
        return self.hero(standee) if standee in self.content.players else spoken(standee).title()

    def options(self, ability: str) -> tuple[str, tuple[Power, ...]]:
        """The companion who has an ability, and its options."""
        abilities = by_id(self.content.abilities)
        found = abilities[known("ability", ability, abilities)]
        return found.companion, found.options

    def ability(self, ability: str) -> str:
        """`Atreus's Aimed Shot or Pinning Shot`."""
        abilities = by_id(self.content.abilities)
        all_names = {
            it.id: f"{it.companion}'s {listed((power.name for power in it.options), 'or')}"
            for it in abilities.values()
        }
        return numbered(all_names)[known("ability", ability, abilities)]

    def cause(self, cause: str, name: str) -> str:
        """A cause, given the name that it bore. One that bears a hero's is their special rule."""
        own = any((hero.id, hero.name) == (cause, name) for hero in self.content.heroes)
        return f"{name}'s special rule" if own else name or spoken(cause) or "an effect"

    def face(self, position: str) -> Face | None:
        """What shows at a position, if the present scene has it."""
        return self.faces.get(position)

    def at(self, position: str) -> str:
        """`Raider (bottom 2)`."""
        face = self.face(position)
        return spoken(position) if face is None else f"{face.name} ({spoken(position)})"
