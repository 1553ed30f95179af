"""The words for figures and distances, which effects and conditions share."""

from typing import NamedTuple

from gowrules.games.board_game.content.keywords import Group, Who
from gowrules.games.board_game.text.names import Names

WHO = {
    Who.SELF: "you",
    Who.PARTNER: "your partner",
    Who.KRATOS: "Kratos",
    Who.ATREUS: "Atreus",
    Who.ALL: "each Hero",
    Who.ONE: "one Hero",
    Who.NEAREST: "the nearest Hero",
    Who.TARGET: "its target",
}
_FIGURE = {
    Group.A: "Monster A",
    Group.B: "Monster B",
    Group.BOSS: "Boss",
    Group.OWN: "figure of this kind",
    Group.MONSTERS: "Monster",
    Group.ENEMIES: "Enemy",
}


class Card(NamedTuple):
    """Where some text is printed: its owner, if any, and its words for whom it is about."""

    names: Names
    owner: str
    target: str
    victim: str = WHO[Who.TARGET]

    def noun_for(self, group: Group) -> str:
        """One figure of a group."""
        content = self.names.content
        if group is Group.OWN and self.owner in content.boss:
            return "Boss"
        if group is Group.OWN and self.owner in content.monster:
            return f"{self.names(self.owner)} figure"
        return _FIGURE[group]

    def nouns_for(self, group: Group) -> str:
        """Several."""
        one = self.noun_for(group)
        head, noun, tail = one.rpartition("figure" if group is Group.OWN else "Monster")
        return f"{head}{noun}s{tail}" if noun else one.replace("Enemy", "Enemies")

    def several(self, count: int, group: Group) -> str:
        """`1 Monster A`, `2 Monsters A`."""
        return f"{count} {self.nouns_for(group) if count > 1 else self.noun_for(group)}"

    def quantified(self, which: str, group: Group) -> str:
        """`each Monster` or `any Monster`, but `the Boss`."""
        figure = self.noun_for(group)
        return "the Boss" if figure == "Boss" else f"{which} {figure}"


def card_of(names: Names, owner: str) -> Card:
    """The text of an entry with this owner, or with none."""
    return Card(names, owner, "the Boss" if owner in names.content.boss else "the target")


def within(distance: int | None) -> str:
    """What follows a noun to say how near it is, if that matters."""
    return {None: "", 0: " in the Zone"}.get(distance, f" within {distance}")
