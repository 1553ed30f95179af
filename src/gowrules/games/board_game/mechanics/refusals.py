"""The refusals that several chapters give."""

from typing import Final

from gowrules.kernel.refusals import refuse

NOT_IN_HAND: Final = refuse("not_in_hand", "BG-HERO-10", "That card is not in your hand.")
