"""House rules: the size of an army, and the rate of trade."""

from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import say

# GOG-H-3: what one player may have on the map.
MOST_SOLDIERS = 8
MOST_CITIES = 3

# GOG-H-4: how many of one resource buy 1 of another.
TRADE_RATE = 3

TOO_MANY_SOLDIERS = refuse(
    "too_many_soldiers", "GOG-H-3", say("You already have {most} soldiers.", most=MOST_SOLDIERS)
)
TOO_MANY_CITIES = refuse(
    "too_many_cities", "GOG-H-3", say("You already have {most} cities.", most=MOST_CITIES)
)
