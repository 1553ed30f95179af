"""The choices that the rulings leave to the table."""

from enum import StrEnum

from attrs import frozen


class HeroType(StrEnum):
    """Kratos is the lead, and Atreus the companion."""

    COMPANION = "companion"
    LEAD = "lead"

    @property
    def seat(self) -> int:
        """The seat of the Hero of this type."""
        return 0 if self is HeroType.LEAD else 1


class ActivationTiming(StrEnum):
    """When a third activation that is unlocked during an Enemy Phase first applies."""

    IMMEDIATE = "immediate"
    NEXT_ROUND = "next_round"


class FinisherCost(StrEnum):
    """What Interacting with a downed Boss costs."""

    DISCARD_THEN_PLACE = "discard_then_place"
    PLACE_ONLY = "place_only"
    ONE_CARD = "one_card"


class TreeDeal(StrEnum):
    """How Heroes get their skill trees."""

    RANDOM = "random"
    CHOICE = "choice"


@frozen(kw_only=True)
class Options:
    """The rulings' options. `new_game` also takes them as a mapping of plain values.

    Attributes:
        neutral_damage: Whose marks damage from no Hero leaves (BG-R-3).
        vase_user: Who may Interact with a vase (BG-R-4).
        range_crosses_hindrance: Whether Heroes' range is counted across hindrances (BG-R-11).
        boss_stunnable: Whether a Boss can be stunned (BG-R-21).
        extra_activation: When the third activation first applies (BG-R-25).
        finisher_cost: What a Finishing Move costs (BG-R-27).
        downed_boss_reacts: Whether leaving a downed Boss's Zone costs a wound (BG-R-29).
        open_hands: Whether views show the partner's hand (BG-R-33).
        skill_trees: At random, as in a first game, or by choice (BG-SETUP-4).
    """

    neutral_damage: HeroType = HeroType.COMPANION
    vase_user: HeroType = HeroType.COMPANION
    range_crosses_hindrance: bool = True
    boss_stunnable: bool = True
    extra_activation: ActivationTiming = ActivationTiming.IMMEDIATE
    finisher_cost: FinisherCost = FinisherCost.DISCARD_THEN_PLACE
    downed_boss_reacts: bool = True
    open_hands: bool = True
    skill_trees: TreeDeal = TreeDeal.RANDOM
