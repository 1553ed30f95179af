"""House rules: the size of an army, and the rate of trade."""

from gowrules.kernel.refusals import refuse

# GOG-H-3: what one player may have on the map.
MOST_SOLDIERS = 8
MOST_CITIES = 3

# GOG-H-4: how many of one resource buy 1 of another.
TRADE_RATE = 3

TOO_MANY_SOLDIERS = refuse(
    "too_many_soldiers", "GOG-H-3", f"You already have {MOST_SOLDIERS} soldiers."
)
TOO_MANY_CITIES = refuse("too_many_cities", "GOG-H-3", f"You already have {MOST_CITIES} cities.")
