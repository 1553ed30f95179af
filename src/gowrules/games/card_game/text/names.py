"""The names of things, from a state or a view, using nothing that is hidden."""

from gowrules.games.card_game.content.cards import Card, Power
from gowrules.games.card_game.content.scenes import Briefing, Face
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.view import View
from gowrules.kernel.arguments import known
from gowrules.kernel.content import by_id


def spoken(name: str) -> str:
    """An ID as words: `top_1` is `top 1`."""
    return name.replace("_", " ")


class Names:
    """Look-ups that raise `SetupError` for an ID that the content does not have."""

    def __init__(self, source: Table | View) -> None:
        if isinstance(source, View):
            self.content = source.content
            self.faces = {card.position: card.face for card in source.scene}
        else:
            self.content = source.content.open
            self.faces = dict(zip(source.layout().positions, source.layout().faces, strict=True))

    def card(self, card: str) -> Card:
        """An action, upgrade or supply card."""
        return self.content.card[known("card", card, self.content.card)]

    def quest(self, quest: str) -> Briefing:
        """The front of a quest or boss card."""
        return self.content.briefing[known("quest", quest, self.content.briefing)]

    def seat(self, player: str) -> int:
        """A player's seat."""
        return self.content.players.index(known("player", player, self.content.players))

    def hero(self, player: str) -> str:
        """A hero's name."""
        return self.content.heroes[self.seat(player)].name

    def standee(self, standee: str) -> str:
        """A standee's name: its hero's, unless it is one of a pair."""
        known("standee", standee, self.content.standees)
        return self.hero(standee) if standee in self.content.players else spoken(standee).title()

    def options(self, ability: str) -> tuple[str, tuple[Power, ...]]:
        """The companion who has an ability, and its options."""
        abilities = by_id(self.content.abilities)
        found = abilities[known("ability", ability, abilities)]
        return found.companion, found.options

    def face(self, position: str) -> Face | None:
        """What shows at a position, if the present scene has it."""
        return self.faces.get(position)

    def at(self, position: str) -> str:
        """`Raider (bottom 2)`."""
        face = self.face(position)
        return spoken(position) if face is None else f"{face.name} ({spoken(position)})"


def hero_name(table: Table, seat: int) -> str:
    """The name of the hero in a seat."""
    return table.content.heroes[seat].name
