"""A forecast by plain search through the public API. It merges nothing but equal states."""

from collections import Counter
from fractions import Fraction

import gowrules
from gowrules.games import board_game as bg


class TooLarge(Exception):
    """The search took more steps than it was given."""


def naive_forecast(state, limit=10**6):
    """As `forecast`, for a state in which `Done` or `Pass` ends whatever the Heroes are doing."""
    known, steps = {}, iter(range(limit))

    def search(state):
        asked = gowrules.decision(state)
        if asked is None:
            return _certain(state, (), lost=not state.outcome.winners)
        if state not in known:
            if asked.probabilities:
                odds = Counter()
                for action, chance in zip(asked.actions, asked.probabilities, strict=True):
                    odds.update({end: chance * p for end, p in after(state, action).items()})
            else:
                stops = [it for it in asked.actions if isinstance(it, bg.Done | bg.Pass)]
                odds = min((after(state, it) for it in stops or asked.actions), key=_badness)
            known[state] = odds
        return known[state]

    def after(state, action):
        if next(steps, None) is None:
            raise TooLarge
        done = gowrules.trace(state, action)
        for at, event in enumerate(done.events):
            # A step runs on into the next round, whose triggers do not count.
            if isinstance(event, bg.PhaseBegan) and event.phase == "hero" and event.round > 1:
                return _certain(state, done.events[:at], lost=False)
        return search(done.state)

    odds = search(gowrules.reseed(state, None))

    def spread(value_of):
        found = Counter()
        for end, chance in odds.items():
            found[value_of(end)] += chance
        return dict(found)

    heroes = enumerate(state.players)
    return bg.Forecast(
        wounds={hero: spread(lambda end, seat=seat: end[4][seat]) for seat, hero in heroes},
        menace=spread(lambda end: end[2]),
        loss=spread(lambda end: end[0]).get(True, 0),
        exact=True,
    )


def _certain(state, events, lost):
    wounds = {hero.id: hero.wounds for hero in state.heroes}
    health, menace = {hero.id: hero.health for hero in state.heroes}, state.menace
    for event in events:
        if isinstance(event, bg.Wounded | bg.Healed):
            wounds[event.hero] += event.amount if isinstance(event, bg.Wounded) else -event.amount
        elif isinstance(event, bg.HealthUpgraded):
            health[event.hero] = event.health
        elif isinstance(event, bg.TrackAdvanced) and event.track == "menace":
            menace = event.space
    left = min(health[hero] - wounds[hero] for hero in wounds)
    return {(lost, sum(wounds.values()), menace, -left, tuple(wounds.values())): Fraction(1)}


def _badness(odds):
    means = [sum(chance * end[at] for end, chance in odds.items()) for at in range(4)]
    return means, sorted(odds.items(), reverse=True)
