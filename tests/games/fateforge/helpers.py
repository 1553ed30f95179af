"""Stating a position: `arena("a-b-c", drover="b", figures="rider:a")`."""

from attrs import evolve

from gowrules import decision, legal_actions, trace
from gowrules.games import fateforge as ff
from gowrules.games.fateforge import Ability, Band, Card, Role, Timing
from tests.games.checked import play


def enemy(name, *bands, health=3, colour="red", **more):
    return Card(id=name, name=name.title(), colour=colour, health=health, actions=bands, **more)


def go(**parts):
    return Band(name="go", **parts)


CARDS = (
    enemy("grunt", go(moves=1, attacks=1), toughness=2, reactions=(go(attacks=1),)),
    enemy("archer", go(attacks=1, reach=1), colour="blue"),
    enemy("hound", go(moves=1), fast=True),
    enemy("netter", go(attacks=1, reach=1), net=True),
    enemy("trapper", go(), net=True),
    enemy("hunter", go(attacks=1, reach=1, pinned_target=True)),
    enemy("drunk", go(random_moves=1)),
    enemy("rider", go(moves=1, attacks=1, onward=1), health=2, mount="horse"),
    enemy("racer", go(moves=3, attacks=1, onward=3), mount="horse", reactions=(go(moves=1),)),
    enemy("bowrider", go(moves=3, attacks=1, reach=1), mount="horse"),
    enemy("swerver", go(moves=1, attacks=1, random_onward=1), mount="horse"),
    enemy("spinner", go(random_moves=2), mount="horse"),
    enemy("harrier", go(moves=2, attacks=1, random_onward=1), mount="horse"),
    enemy("lanceman", go(moves=1, attacks=1, reach=1, pinned_target=True), mount="horse"),
    enemy("roper", go(attacks=1, reach=2), net=True, mount="horse"),
    enemy("horse", go(moves=3), colour="white", role=Role.MOUNT, reactions=(go(attacks=1),)),
    enemy(
        "squire",
        go(moves=2, attacks=2),
        Band(name="stray", random_moves=1),
        health=4,
        toughness=1,
        role=Role.HENCHMAN,
        abilities=(
            Ability(name="cheer", when=Timing.HENCHMEN),
            Ability(name="parry", when=Timing.REACTIONS),
            Ability(name="duck", when=Timing.ENEMY_TURNS),
        ),
    ),
)


def told(state, action, kind):
    """The events of one kind that an action causes."""
    return [event for event in trace(state, action).events if isinstance(event, kind)]


def shopped(*heroes, skills=()):
    """A campaign before its first scene, under manual chance."""
    state = ff.new_game(manual_chance=True, heroes=heroes)
    state = play(state, *[ff.FinishShopping()] * len(heroes))
    return play(state, *(ff.LearnSkill(skill=skill) for skill in skills))


def scene(paths="a-b-c", figures="", exits=None, difficult="", tokens=None, **more):
    """A scene from paths such as `a-b-c b-d`, and figures such as `rider:a grunt:b`."""
    walks = [path.split("-") for path in paths.split()]
    zones = tuple(
        ff.Zone(
            id=zone,
            links=tuple(w[at + 1] for w in walks for at in range(len(w) - 1) if w[at] == zone),
            exit=(exits or {}).get(zone),
            difficult=zone in difficult.split(),
            tokens=(tokens or {}).get(zone, ()),
        )
        for zone in sorted({zone for walk in walks for zone in walk})
    )
    placed = tuple(
        ff.Placement(card=card, zone=zone)
        for card, zone in (figure.split(":") for figure in figures.split())
    )
    plain = ff.Scene(id="test", name="Test", zones=zones, start="a", figures=placed, cards=CARDS)
    return evolve(plain, **more)


def arena(paths="a-b-c", figures="", skills=(), **more):
    """Preparation of round 1. Keywords that name heroes give their zones, in player order."""
    names = ("enchantress", "drover", "slinger", "porter")
    heroes = {hero: more.pop(hero) for hero in list(more) if hero in names}
    state = play(
        shopped(*heroes, skills=skills), ff.EnterScene(scene=scene(paths, figures, **more))
    )
    return play(state, *(ff.Shift(figure=it, to=to) for it, to in heroes.items() if to != "a"))


def until(state, kind):
    """Pass until a decision of this kind."""
    passes = {
        "preparation": ff.StartActions(),
        "end_of_round": ff.NextRound(),
        "spell_damage": ff.Skip(),
        "step": ff.Skip(),
    }
    for _ in range(20):
        if asked(state) == kind:
            return state
        state = play(state, passes.get(asked(state), ff.EndTurn()))
    raise AssertionError(f"No {kind} decision came")


def activate(state, name):
    """Go on to Enemy Turns, and start an enemy's action."""
    return play(until(state, "enemy_turns"), ff.Activate(figure=name, action="go"))


def asked(state):
    return decision(state).kind


def odds(state):
    open_now = decision(state)
    return {it.to: p for it, p in zip(open_now.actions, open_now.probabilities, strict=True)}


def targets(state):
    """Whom the attack being resolved may hit."""
    return {action.target for action in legal_actions(state) if isinstance(action, ff.Hit)}


def figure(state, name):
    return next((figure for figure in state.figures if figure.id == name), None)


def hero(state, name):
    return next(hero for hero in state.heroes if hero.id == name)
