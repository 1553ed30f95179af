"""What treasures do and what abilities add, in words."""

from typing import assert_never

from gowrules.games.gog.components import Resources
from gowrules.games.gog.content.model import Bonus, Gain, TakeScroll
from gowrules.games.gog.text.names import amounts


def effect_text(effect: Gain | TakeScroll) -> str:
    """What playing a treasure card does."""
    match effect:
        case Gain():
            gained = Resources(food=effect.food, wood=effect.wood, gold=effect.gold)
            return f"gain {amounts(gained)}"
        case TakeScroll():
            return "take a scroll, if the supply has one"
    assert_never(effect)


def bonus_text(bonus: Bonus) -> str:
    """What an ability adds to: the words that follow its amount."""
    match bonus:
        case Bonus.MARCH:
            return "to the steps of your marches"
        case Bonus.ATTACK:
            return "strength when you attack"
        case Bonus.CITY:
            return "strength for your cities"
    assert_never(bonus)
