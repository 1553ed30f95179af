"""What the players hold: action cards, dashboards and companions."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.card_game.content.effects import Amount, Condition, Effects, Name, Supply, Text
from gowrules.games.card_game.content.scenes import Box, Rune
from gowrules.kernel.shapes import Bounds, Ref

CardId: TypeAlias = Annotated[str, Ref("cards")]
Count: TypeAlias = Annotated[int, Bounds(0, 99)]

HAND_LIMIT = 7
"""CG-DRAW-3: the hand limit, before any token changes it."""


class CardType(StrEnum):
    """CG-CARD-1: the five types."""

    MELEE = "melee"
    RANGED = "ranged"
    DEFENSE = "defense"
    SPECIAL = "special"
    NUMBER = "number"


class Moment(StrEnum):
    """CG-R-8: the windows. The first two come before each choice of a hero step."""

    OWN_STEP = "own_step"
    ALLY_STEP = "ally_step"
    BEFORE_ROLL = "before_roll"
    AFTER_ROLL = "after_roll"
    AFTER_REVEAL = "after_reveal"
    BEFORE_DEFENSE = "before_defense"


ANY_MOMENT = tuple(Moment)


@frozen(kw_only=True)
class Mode:
    """One way to play a card. CG-CARD-2: a wild card has several.

    Attributes:
        kind: What it is played as.
        number: The number printed on it.
        stun: It makes an attack stunning.
        rage: It has the rage icon.
        joins: The kinds of set to which its text lets it be added.
        effects: What its text does.
        windows: When a special may be played.
        needs: What must hold for a special to be played.
    """

    kind: CardType
    number: Count | None = None
    stun: bool = False
    rage: bool = False
    joins: tuple[CardType, ...] = ()
    effects: Effects = ()
    windows: tuple[Moment, ...] = ANY_MOMENT
    needs: Condition | None = None


@frozen(kw_only=True)
class Card:
    """An action, upgrade or supply card.

    Attributes:
        id: What decks, actions and events call it.
        name: What players see.
        modes: The ways to play it.
        rune: Makes it an upgrade card.
        copies: For an upgrade, how many the upgrade deck holds. In a pack, 0 leaves a card out.
    """

    id: Name
    name: Name
    modes: Annotated[tuple[Mode, ...], Bounds(0, 6)] = ()
    rune: Rune | None = None
    copies: Annotated[int, Bounds(1, 99)] = 1


@frozen(kw_only=True)
class Power:
    """A rage ability, or one option of a companion's ability.

    Attributes:
        name: What players see.
        effects: What it does.
        windows: When it may be used.
        needs: What must hold for it to be used.
    """

    name: Name
    effects: Effects
    windows: tuple[Moment, ...] = ANY_MOMENT
    needs: Condition | None = None


@frozen(kw_only=True)
class Dashboard:
    """One side of a hero's dashboard.

    Attributes:
        health: `None` for a carried hero.
        rage: The most rage that the hero can have.
        ability: The rage ability.
        tokens: The hero's own tokens at the start of a scene.
        passives: The hero's special rules.
    """

    health: Amount | None = None
    rage: Amount
    ability: Power
    tokens: Count = 0
    passives: Annotated[tuple[Box, ...], Bounds(0, 9)] = ()


class Form(StrEnum):
    """CG-R-30: how a hero stands on the scene."""

    SINGLE = "single"
    PAIR = "pair"
    CARRIED = "carried"


@frozen(kw_only=True)
class HeroSheet:
    """A hero as printed.

    Attributes:
        id: What actions and events call the hero, and their player.
        name: What players see.
        text: The hero's special rules, in words. It is only shown.
        form: How the hero stands on the scene: as one standee, as two, or carried.
        pair: For a pair, the IDs of the two standees.
        deck: The IDs of the starting deck's cards, once for each copy.
        dashboard: The side of the dashboard for two or more players.
        solo: The solo side of the dashboard.
    """

    id: Name
    name: Name
    text: Text = ""
    form: Form = Form.SINGLE
    pair: Annotated[tuple[Name, ...], Bounds(0, 2)] = ()
    deck: Annotated[tuple[CardId, ...], Bounds(0, 99)]
    dashboard: Dashboard
    solo: Dashboard | None = None

    @property
    def standees(self) -> tuple[str, ...]:
        """The IDs of the hero's standees: one, two or none."""
        return (self.id,) if self.form is Form.SINGLE else self.pair


@frozen(kw_only=True)
class Ability:
    """CG-SOLO-3: one of a companion's abilities, with its options.

    Attributes:
        id: What actions and events call it.
        companion: The companion's name.
        options: The powers, of which one is picked for each use.
    """

    id: Name
    companion: Name
    options: Annotated[tuple[Power, ...], Bounds(1, 4)]


@frozen(kw_only=True)
class Stock:
    """One supply: its card, and how many copies there are.

    Attributes:
        card: The card's ID.
        count: How many the supply holds.
    """

    card: CardId
    count: Count


@frozen(kw_only=True)
class Supplies:
    """CG-SETUP-9: the three supplies.

    Attributes:
        stun: The supply of stun cards.
        poison: The supply of poison cards.
        crystal: The supply of crystal cards.
    """

    stun: Stock
    poison: Stock
    crystal: Stock

    def stock(self, supply: Supply) -> Stock:
        """The card and the count of one supply."""
        match supply:
            case Supply.STUN:
                return self.stun
            case Supply.POISON:
                return self.poison
            case Supply.CRYSTAL:
                return self.crystal
