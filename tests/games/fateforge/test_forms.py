"""Play by forms, with values that the listed examples never take."""

import random

import pytest

import gowrules
from gowrules import FieldKind
from gowrules.formats.entered import entered_action
from gowrules.games import fateforge as ff
from gowrules.games.fateforge.chapters.fate import OfferingReplay
from gowrules.games.fateforge.mechanics.entries.facts import FACTS
from gowrules.games.fateforge.rules import GAME
from tests.games.checked import play


def value(field, rng):
    if field.kind is FieldKind.CHOICE:
        return rng.choice(field.choices)
    if field.kind is FieldKind.FLAG:
        return rng.random() < 0.5
    if field.kind is FieldKind.TEXT:
        return rng.choice(["potion", "Old Key"])
    return rng.randint(0, 3) if field.many else rng.randint(max(field.low, -3), 3)


def filled(form, rng):
    values = {
        field.name: [value(field, rng) for _ in range(rng.randint(field.low, field.high))]
        if field.many
        else value(field, rng)
        for field in form.fields
        if not field.optional or (rng.random() < 0.6 and (field.choices or field.kind != "choice"))
    }
    return entered_action(GAME, form.action, values)


def fuzz(seed, steps):
    """Mix listed actions with filled forms. Gives the kinds that a form got accepted."""
    rng, state, accepted = random.Random(seed), ff.new_game(seed=seed), set()
    for _ in range(steps):
        if (asked := gowrules.decision(state)) is None:
            break
        action = rng.choice(asked.actions)
        forms = [form for form in asked.forms if form.action not in ("enter_scene", "end_scene")]
        if forms and rng.random() < 0.5:
            entered = filled(rng.choice(forms), rng)
            refusal = gowrules.why_not(state, entered)
            if refusal is None:
                action = entered
                accepted.add(type(entered))
            else:
                assert refusal.code not in ("not_offered", "out_of_bounds", "not_an_action")
        state = play(state, action)
    return accepted


def test_a_filled_form_is_played_soundly_or_refused_for_a_named_cause():
    """FF-INV-3, FF-INV-4, FF-INV-5, FF-INV-6."""
    accepted = set().union(*(fuzz(seed, 400) for seed in range(4)))
    assert accepted >= {ff.Attack, ff.Damage, ff.Shift, ff.Arrive, ff.SetDoor, ff.Hit, ff.Loot}


def test_a_menu_cannot_accept_a_form_that_it_would_not_offer():
    class Forgetful(OfferingReplay):
        by_form = FACTS

    with pytest.raises(TypeError, match="Forgetful must be a FormMenu"):
        Forgetful()
