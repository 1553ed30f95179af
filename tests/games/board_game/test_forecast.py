"""The odds of the Enemy Phase.

The test pack's Behavior deck is 2 Raids, a Muster, 3 Howls, 2 Calms and a Doom, so two activations
draw one of 36 pairs. Its Modifiers are 4 Suns and 2 Moons.
"""

import pickle
import random
import subprocess
import sys
from contextlib import suppress
from fractions import Fraction as F

import attrs
import pytest

import gowrules
from gowrules.bots import GreedyBot
from gowrules.games import board_game as bg
from gowrules.games.board_game import forecast, forecasting
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.keywords import (
    DeckPlace,
    Direction,
    Group,
    SpawnPoint,
    Trigger,
    Which,
    Who,
)
from gowrules.games.board_game.forecasting.hands import Redeal, Redealing
from gowrules.games.board_game.state import Behaviors, Modifiers
from gowrules.testing import BossSpec, MonsterSpec, position
from tests.games.board_game.helpers import (
    SQUARE,
    a,
    b,
    cast,
    game,
    hero,
    omen,
    pack,
    playing,
    troll,
    typed,
)
from tests.games.board_game.naive import TooLarge, naive_forecast

NOTHING = {"effects": ()}
ONLY_FIGHTS = {"calm": NOTHING, "doom": NOTHING, "muster": NOTHING}
RAIDS = {0: F(21, 36), 2: F(14, 36), 4: F(1, 36)}
"""The damage of one Raider, for no Raid, one and both."""


def of(play):
    found = forecast(play.state)
    assert found.exact
    return found


def with_raider(kratos=None, **more):
    """A Raider stands on Kratos, far from Atreus."""
    more["edit"] = ONLY_FIGHTS | more.get("edit", {})
    return game(kratos or hero(), hero("z4"), a("z1"), **more)


def mean(distribution):
    return sum(value * chance for value, chance in distribution.items())


def first_edition(state):
    return attrs.evolve(state, content=attrs.evolve(state.content, edition=1))


def test_menace_rises_by_doom_and_by_calm_under_a_moon():
    twice = F(2, 36) * F(1, 3) + F(1, 36) * F(2, 6) * F(1, 5)
    once = 2 * (F(1, 9) + F(2, 9) * F(1, 3)) - 2 * twice
    assert of(game()) == bg.Forecast(
        wounds={"kratos": {0: 1}, "atreus": {0: 1}},
        menace={0: 1 - once - twice, 1: once, 2: twice},
        loss=0,
        exact=True,
    )


def test_a_monster_that_spawns_fights_in_the_next_activation():
    muster_then_raid = F(1, 9) * F(2, 8)
    assert of(game(hero(), hero("z4"), a("z1"))).wounds == {
        "kratos": RAIDS,
        "atreus": {0: 1 - muster_then_raid, 2: muster_then_raid},
    }


def test_nobody_blocks_and_old_wounds_count():
    found = of(with_raider(hero(hand="R1 X", wounds=6)))
    assert found.wounds["kratos"] == {6 + damage: chance for damage, chance in RAIDS.items()}
    assert found.loss == F(1, 36)


def test_the_last_space_of_menace_is_a_loss():
    edit = {"calm": NOTHING, "muster": NOTHING}
    found = of(game(boss=troll("defeated"), menace=15, edit=edit | {"smash": NOTHING}))
    # Three cards are drawn of nine, and one of those is Doom.
    assert (found.loss, found.menace) == (F(1, 3), {15: F(2, 3), 16: F(1, 3)})


def test_nobody_knows_which_cards_the_bosses_arrival_removed():
    g = game(hero(), hero("z4"), boss=troll(zone="z1"), menace=14, edit=ONLY_FIGHTS)
    # Three cards are drawn of 11 - 2, and two of those have the enraged Troll hit for 4.
    assert of(g).wounds["kratos"] == {0: F(35, 84), 4: F(42, 84), 8: F(7, 84)}


def test_a_third_activation_that_the_phase_unlocks_counts_by_option():
    def kratos(timing):
        g = omen([fx.RaiseMenace()], hero(), hero("z4"), a("z1"), menace=9, options=timing)
        return of(g).wounds["kratos"]

    assert kratos({}) == {0: F(15, 28), 2: F(12, 28), 4: F(1, 28)}
    assert kratos({"extra_activation": "next_round"}) == {0: F(6, 8), 2: F(2, 8)}


def test_a_tie_avoids_a_loss():
    found = of(game(hero(wounds=8), hero(wounds=4), a("z1"), edit=ONLY_FIGHTS))
    assert (found.loss, found.wounds["atreus"][6]) == (F(1, 36), F(14, 36))


def test_a_tie_spares_the_hero_with_least_health_left():
    found = of(game(hero(wounds=5), hero(), a("z1"), edit=ONLY_FIGHTS))
    # Atreus has 8 left and Kratos 5. Two blows on Atreus leave him 4; one on Kratos leaves him 3.
    assert found.wounds == {"kratos": {5: 1}, "atreus": RAIDS}


@pytest.mark.parametrize(("wounds", "expected"), [(0, {0: F(6, 8), 2: F(2, 8)}), (8, {9: 1})])
def test_a_choice_knows_only_the_cards_so_far_and_puts_a_loss_before_wounds(wounds, expected):
    shelter = (fx.Wound(who=Who.KRATOS), fx.Guard(who=Who.KRATOS, amount=2))
    g = omen([fx.ChooseOne(branches=(shelter, ()))], hero(wounds=wounds), hero("z4"), a("z1"))
    assert of(g).wounds["kratos"] == expected


def test_wounds_come_before_menace_and_less_menace_is_better():
    branches = ((fx.Wound(who=Who.ALL),), (fx.RaiseMenace(amount=3),), (fx.RaiseMenace(amount=2),))
    found = of(omen([fx.ChooseOne(branches=branches)], edit={"calm": NOTHING}))
    assert (found.wounds["kratos"], found.menace) == ({0: 1}, {2: 1})


def test_the_figures_order_decides_how_a_lost_game_stands():
    found = of(game(hero(wounds=8), hero("z4"), a("z4"), a("z1"), edit=ONLY_FIGHTS))
    assert (found.loss, found.wounds["atreus"]) == (F(15, 36), {0: 1})


def test_the_figures_order_is_searched_if_they_move_heroes():
    blow = fx.EnemyAttack(then=(fx.SendTo(who=Who.TARGET, zone="z2"),))
    steps = (fx.EnemyMove(), blow)
    edit = {"raid": NOTHING, "howl": NOTHING}
    card = [fx.Activate(group=Group.MONSTERS, steps=steps)]
    # If the Raider on Kratos goes first it sends him within reach of the other.
    g = omen(card, hero(), None, a("z1"), a("z3"), solo=True, edit=edit)
    assert of(g).wounds == {"kratos": {2: 1}}


@pytest.mark.parametrize(
    ("effect", "expected"), [(fx.Guard(amount=2), {0: 1}), (fx.Wound(), RAIDS)]
)
def test_a_limited_skill_is_used_if_it_helps(effect, expected):
    edit = {"left": {"when": Trigger.ENEMY_PHASE, "effects": (effect,)}}
    assert of(with_raider(hero(skills=["left"]), edit=edit)).wounds["kratos"] == expected


def test_an_upgrade_is_spent_in_the_players_favour():
    g = omen([fx.Upgrade(who=Who.KRATOS)], hero(wounds=8), hero("z4"), a("z1"))
    assert (g.decision.kind, of(g).loss) == ("upgrade", 0)


@pytest.mark.parametrize(
    "effect", [fx.Manual(text="Heal."), fx.Slip(who=Who.KRATOS, steps=2), fx.DrawCards(who=Who.ALL)]
)
def test_text_is_not_applied_no_step_is_taken_and_no_card_drawn_blocks(effect):
    edit = {"trial": {"rules": (Rule(when=Trigger.ENEMY_PHASE, effects=(effect,)),)}}
    assert of(with_raider(edit=edit)).wounds["kratos"] == RAIDS


def test_dice_are_rolled():
    g = omen([fx.Damage(which=Which.ALL, amount=2)], hero(), hero(wounds=3), b("z4"))
    # The kill is Atreus's, and two faces of six heal 2.
    assert of(g).wounds["atreus"] == {1: F(1, 3), 3: F(2, 3)}


def test_a_seed_rolls_no_die_and_draws_no_card():
    kill = Rule(when=Trigger.ENEMY_PHASE, effects=(fx.Damage(which=Which.ALL, amount=2),))
    g = game(hero(), hero(wounds=3), b("z4"), edit={"trial": {"rules": (kill,)}}, seed=1)
    assert of(g).wounds["atreus"] == {1: F(1, 3), 3: F(2, 3)}


def test_the_next_rounds_triggers_do_not_count():
    edit = {"trial": {"rules": (Rule(when=Trigger.HERO_PHASE, effects=(fx.Wound(who=Who.ALL),)),)}}
    assert of(with_raider(edit=edit)).wounds["kratos"] == RAIDS


def test_during_the_phase_it_covers_what_is_left_and_cards_already_blocked_with_count():
    g = with_raider(hero(hand="R1 R1"), start="enemy_phase")
    for moves, now in (("Draw raid", 2), ("Draw sun", 2), ("Block R1", 1), ("Done", 1)):
        g.do(moves)
        assert of(g).wounds["kratos"] == {now: F(7, 8), now + 2: F(1, 8)}


def test_a_gesture_is_finished_with_the_cards_already_played():
    g = with_raider(hero(hand="R4 R4"))
    g.do("Attack blow")
    assert of(g).wounds["kratos"] == RAIDS
    g.do("Place R4")
    assert of(g).wounds["kratos"] == {0: 1}


def test_empty_decks_are_reshuffled():
    state = with_raider().state
    spent = attrs.evolve(
        state,
        behaviors=Behaviors(("raid",), ("calm", "raid")),
        modifiers=Modifiers((), state.modifiers.deck),
    )
    assert forecast(spent).wounds["kratos"] == {2: F(1, 3), 4: F(2, 3)}


@pytest.mark.parametrize("missing", [{"behaviors": Behaviors()}, {"modifiers": Modifiers()}])
def test_nothing_happens_without_cards(missing):
    assert forecast(attrs.evolve(with_raider().state, **missing)).wounds["kratos"] == {0: 1}


def test_a_finished_game_gives_how_it_ended():
    lost = omen([fx.RaiseMenace(), fx.Wound(who=Who.ATREUS, amount=9)])
    wounds = {"kratos": {0: 1}, "atreus": {9: 1}}
    assert of(lost) == bg.Forecast(wounds=wounds, menace={1: 1}, loss=1, exact=True)
    won = omen([fx.CompleteQuest(quest="rite")], boss=troll("defeated"), menace=14)
    assert (won.outcome.reason, of(won).loss, of(won).menace) == ("victory", 0, {14: 1})


def test_during_set_up_it_covers_the_first_enemy_phase():
    setup = (
        fx.Wound(who=Who.KRATOS, amount=9),
        fx.SendTo(who=Who.ATREUS, zone="z3"),
        fx.Activate(group=Group.A, steps=(fx.EnemyMove(),)),
    )
    strike = fx.Activate(group=Group.A, steps=(fx.EnemyAttack(),))
    edit = {"trial": {"setup": setup}, "raid": NOTHING, "howl": {"effects": (strike,)}}
    kinds, cards = ["raider", "wolf"], pack(**edit, **ONLY_FIGHTS)
    state = bg.new_game(manual_chance=True, pack=cards, scenario="trial", monsters=kinds)
    assert state.phase == "setup"
    # The players send the Raider between them to Atreus, where all three strike on each Howl.
    assert forecast(state).wounds["atreus"] == {0: F(15, 36), 6: F(18, 36), 8: F(3, 36)}


def test_monsters_that_differ_only_in_their_marks_are_told_apart():
    pause = fx.ChooseOne(branches=((), (fx.GainSynergy(),)))
    card = [fx.Damage(which=Which.ONE), pause, fx.Damage(which=Which.ALL)]
    edit = dict.fromkeys(("mend", "fury", "stir", "muster"), NOTHING)
    g = omen(card, hero(), hero("z4"), a("z4"), a("z1", atreus=1), edit=edit)
    # Both points on the marked Raider kill it. Then only the other can strike, on a Raid.
    assert of(g).wounds == {"kratos": {0: 1}, "atreus": {0: F(6, 8), 2: F(2, 8)}}


def test_it_prints_a_few_plain_lines():
    assert str(of(with_raider(hero(wounds=6)))).splitlines() == [
        "Odds of the totals after the Enemy Phase, with no blocks and the best answers:",
        "Wounds on Kratos: 6 (58%), 8 (39%), 10 (3%)",
        "Wounds on Atreus: 0 (100%)",
        "Menace: 0 (100%)",
        "Chance of a loss: 3%",
    ]
    rare = bg.Forecast(wounds={}, menace={1: F(999, 1000), 2: F(1, 1000)}, loss=F(0), exact=False)
    assert str(rare).splitlines() == [
        "Estimated odds of the totals after the Enemy Phase, with no blocks and the best answers:",
        "Menace: 1 (over 99%), 2 (under 1%)",
        "Chance of a loss: 0%",
    ]


def test_it_is_a_value_and_leaves_the_state_alone():
    state = with_raider(hero(hand="R1")).state
    saved, found = gowrules.to_json(state), forecast(state)
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, str(copy), hash(copy)) == (found, str(found), hash(found))
    assert gowrules.to_json(state) == saved


def test_the_search_loads_on_first_use():
    script = "import sys, gowrules; print(*sys.modules)"
    assert "forecasting." not in subprocess.check_output([sys.executable, "-c", script], text=True)


# Against a plain search.

_BLOWS = (
    fx.Wound(who=Who.TARGET),
    fx.StunHero(who=Who.TARGET),
    fx.Displace(who=Who.TARGET, direction=Direction.ANY),
    fx.Displace(who=Who.ALL),
    fx.Guard(who=Who.TARGET),
    fx.Heal(who=Who.ONE),
)
_ASIDES = (
    fx.Spawn(group=Group.A, at=(SpawnPoint.HEROES,)),
    fx.HealEnemy(which=Which.ALL, within=1),
    fx.RaiseMenace(),
    fx.ExtraActivation(),
    fx.StunEnemy(which=Which.ONE),
    fx.Push(which=Which.ONE, direction=Direction.ANY),
    fx.Damage(which=Which.ONE),
    fx.GainSynergy(),
    fx.If(condition=conditions.ZoneClear(zone="z2"), otherwise=(fx.Wound(who=Who.ALL),)),
    fx.Activate(group=Group.MONSTERS, steps=(fx.EnemyAttack(),)),
)


def _some(rng, effects, chance):
    if rng.random() > chance:
        return ()
    effect = rng.choice(effects)
    return (fx.OnRune(runes=("moon",), effects=(effect,)) if rng.random() < 0.4 else effect,)


def odd_position(seed):
    """A small position whose cards do random things, at the start of its Enemy Phase."""
    rng = random.Random(seed)

    def zone():
        return f"z{rng.randint(1, 4)}"

    def card():
        blow = fx.EnemyAttack(sweep=rng.random() < 0.2, then=_some(rng, _BLOWS, 0.5))
        steps = (fx.EnemyMove(steps=rng.randint(1, 2)), blow, *_some(rng, _ASIDES[:-1], 0.2))
        return {"effects": (fx.Activate(steps=steps), *_some(rng, _ASIDES, 0.5))}

    edit = {"raid": card(), "howl": card(), "smash": card(), "line": rng.choice([SQUARE, {}])}
    monsters = [
        kind(zone(), stunned=rng.random() < 0.2, kratos=rng.randint(0, 1))
        for kind in (a, a, a, b, b)
        if rng.random() < 0.6
    ]
    menace = rng.choice([0, 0, 4, 9, 13, 15])
    state = game(
        hero(zone(), "R1", wounds=rng.randint(0, 7)),
        hero(zone(), wounds=rng.randint(0, 5)),
        *monsters,
        boss=troll(rng.choice(["active", "downed"])) if menace > 13 else None,
        menace=menace,
        edit=edit,
        start="enemy_phase",
    ).state
    return first_edition(state) if seed % 3 == 0 else state


def agrees_along(states, limit):
    """Compare at these states from the last, until one is too large. Gives how many agreed."""
    count = 0
    with suppress(TooLarge):
        for state in reversed(states):
            expected = naive_forecast(state, limit)
            assert forecast(state) == expected
            count += 1
    return count


def to_the_phases_end(state, rng):
    """The draws of Behavior cards along one way through the Enemy Phase, and some other states."""
    states, round_ = [], state.round
    while state.outcome is None and state.round == round_:
        asked = gowrules.decision(state)
        if state.phase == "enemy" and (asked.kind == "draw_behavior" or rng.random() < 0.1):
            states.append(state)
        state = gowrules.step(state, rng.choice(asked.actions))
    return states


@pytest.mark.parametrize("batch", range(4))
def test_a_plain_search_agrees_on_odd_cards_in_both_editions(batch):
    seeds = range(10 * batch, 10 * batch + 10)
    ways = [to_the_phases_end(odd_position(seed), random.Random(seed)) for seed in seeds]
    assert sum(agrees_along(states, 1500) for states in ways) >= 10


def greedy_turns(seed, **set_up):
    """The first turn of each round of a game."""
    state, bot, turns = bg.new_game(seed=seed, **set_up), GreedyBot(seed), {}
    while state.outcome is None:
        if gowrules.decision(state).kind == "turn":
            turns.setdefault(state.round, state)
        state = gowrules.step(state, bot(state))
    return list(turns.values())


@pytest.mark.parametrize("number", range(len(bg.scenarios())))
def test_a_plain_search_agrees_in_real_games(number):
    turns = greedy_turns(number, scenario=bg.scenarios()[number], solo=number % 3 == 0)
    rng = random.Random(number)
    ways = [to_the_phases_end(gowrules.reseed(turn, None), rng) for turn in turns[:4]]
    assert sum(agrees_along(states, 1000) for states in ways) >= 3


def test_a_plain_search_agrees_from_a_turn():
    (turn, *_) = greedy_turns(1, solo=True, monsters=["ogres", "wolves"])
    assert forecast(turn) == naive_forecast(turn)


# Packs that use the wider vocabulary.

_MARKERS = """
[markers.rust]
name = "Rust"
copies = 2
rules = [{ when = "always", effects = [{ type = "modify", stat = "damage", amount = -1 }] }]
[markers.chill]
name = "Chill"
until = "enemy_attack"
rules = [{ when = "always", effects = [{ type = "modify", stat = "damage", amount = -1 }] }]
[markers.thorn]
name = "Thorn"
copies = 2
rules = [{ when = "phase_end", effects = [{ type = "wound", who = "all", within = 0 }] }]
"""
_HURT = '[{ type = "wound", who = "kratos" }]'


def hurt_if(tally):
    return f'{{ type = "if", condition = {{ type = "has", {tally} }}, then = {_HURT} }}'


def pay(cost):
    return f'{{ type = "pay", cost = [{{ who = "kratos", {cost} }}], otherwise = {_HURT} }}'


_EFFECTS = {
    "marker on all": '{ type = "enemy_marker", marker = "rust", which = "all" }',
    "marker on one": '{ type = "enemy_marker", marker = "rust", which = "one" }',
    "marker that wears off": '{ type = "enemy_marker", marker = "chill", which = "one" }',
    "marker in a Zone": '{ type = "zone_marker", marker = "thorn", zone = "z2", within = 1 }',
    "hindrance": '{ type = "choose_one", branches = [[], [{ type = "add_hindrance", '
    'between = ["z2", "z3"] }], [{ type = "add_hindrance", between = ["z1", "z2"] }]] }',
    "peek": '{ type = "peek", places = ["top", "bottom"] }',
    "peek at a rune": '{ type = "peek", deck = "modifier", places = ["top", "discard"] }',
    "rage": '{ type = "gain_rage", who = "one" }, '
    + hurt_if('count = "rage", who = "kratos", at_most = 1'),
    "pay rage": '{ type = "gain_rage", who = "kratos" }, ' + pay('type = "lose_rage", amount = 2'),
    "pay a card": pay('type = "move_cards"'),
    "pay a colour": pay('type = "move_cards", colour = "blue"'),
    "cards": '{ type = "move_cards", who = "kratos", into = "partner" }, '
    + hurt_if('count = "cards", who = "atreus", at_least = 2'),
    "discards": '{ type = "move_cards", who = "kratos", at_random = true }, '
    + hurt_if('count = "discards", colour = "red"'),
    "roll": '{ type = "damage", which = "one", amount = 3 }',
}
_RULES = {
    "enemy_move": 'uses = 1, effects = [{ type = "stun_enemy", which = "all", within = 0 }]',
    "enemy_attack": 'uses = 1, effects = [{ type = "guard", amount = 2 }]',
    "activation": 'uses = 1, effects = [{ type = "push", which = "one", within = 0 }]',
    "wound": 'uses = 1, effects = [{ type = "displace", direction = "any" }]',
    "enter": 'zone = "z2", effects = [{ type = "wound" }]',
    "spawn": 'effects = [{ type = "activate", group = "b" }]',
    "roll": 'effects = [{ type = "choose_one", branches = [[], [{ type = "reroll" }]] }]',
    "phase_end": 'effects = [{ type = "for_each", count = "figures", among = "enemies", '
    f'zone = "z2", effects = {_HURT} }}]',
    "always": 'effects = [{ type = "for_each", count = "figures", among = "enemies", within = 0, '
    'effects = [{ type = "modify", stat = "damage", among = "enemies" }] }]',
}


def _rule(when):
    return f'{{ when = "{when}", {_RULES[when]} }}'


def typed_position(seed, effect="", rule=""):
    """A small position with an effect on two of its cards, and a rule of the Scenario's."""
    rng = random.Random(seed)

    def zone():
        return f"z{rng.randint(1, 4)}"

    shove = '{ type = "displace", who = "target", direction = "any" }' * (seed % 2)
    steps = f'[{{ type = "enemy_move" }}, {{ type = "enemy_attack", then = [{shove}] }}]'
    fight = f'{{ type = "activate", group = "monsters", steps = {steps} }}'
    text = f"""
    behaviors.raid.effects = [{", ".join(filter(None, (effect, fight)))}]
    behaviors.howl.effects = [{{ type = "activate", group = "monsters" }}]
    behaviors.calm.effects = [{effect}]
    scenarios.trial.rules = [{rule}]
    {_MARKERS}"""
    return position(
        pack=typed(text, endless=True),
        kratos=hero(zone(), rng.choice(["R1", "R1 B1"]), wounds=2, rage=rng.randint(0, 1)),
        atreus=hero(zone(), "Y1", wounds=rng.randint(0, 3)),
        monsters=[kind(zone()) for kind in rng.choice([(a, a), (a, b), (a, a, b)])],
        start="enemy_phase",
    )


def agreements(seeds, **parts):
    ways = [to_the_phases_end(typed_position(it, **parts), random.Random(it)) for it in seeds]
    return sum(agrees_along(states, 1200) for states in ways)


@pytest.mark.parametrize("name", _EFFECTS)
def test_a_plain_search_agrees_on_each_kind_of_effect(name):
    assert agreements(range(2), effect=_EFFECTS[name]) >= 2


@pytest.mark.parametrize("when", _RULES)
def test_a_plain_search_agrees_on_each_kind_of_rule(when):
    effect = _EFFECTS["roll"] if when == "roll" else ""
    assert agreements(range(2), effect=effect, rule=_rule(when)) >= 2


def ruled(effects, *figures, more="", **stated):
    """The Enemy Phase begins with these effects, and nobody but Raiders fights in it."""
    text = f"""scenarios.trial.rules = [{{ when = "enemy_phase", effects = [{effects}] }}]
    behaviors.muster.effects = []
    {more}"""
    return playing(text, *figures, **stated)


@pytest.mark.parametrize(
    ("cost", "kratos", "wounds"),
    [
        ('type = "lose_rage"', hero(rage=1), 0),
        ('type = "lose_rage"', hero(), 1),
        ('type = "move_cards", colour = "blue"', hero(hand="R1 BH"), 0),
        ('type = "move_cards", colour = "blue"', hero(hand="R1"), 1),
        ('type = "move_cards", card = "B1"', hero(hand="BH"), 1),
        ('type = "wound", amount = 2', hero(), 1),
    ],
)
def test_a_cost_is_paid_if_it_can_be_and_that_helps(cost, kratos, wounds):
    assert of(ruled(pay(cost), kratos)).wounds["kratos"] == {wounds: 1}


def test_rage_that_is_gained_or_spent_counts_for_the_next_cost():
    cost = pay('type = "lose_rage"')
    g = ruled(f'{{ type = "gain_rage", who = "kratos" }}, {cost}, {cost}, {cost}')
    assert of(g).wounds["kratos"] == {2: 1}


def test_a_peek_within_the_phase_can_put_off_a_raid():
    peek = fx.Peek(places=(DeckPlace.TOP, DeckPlace.BOTTOM))
    # After Doom a Raid would come 2 times in 8. Now both Raids must be on top.
    spared = F(1, 9) * (F(2, 8) - F(2, 8) * F(1, 7))
    found = of(with_raider(edit={"doom": {"effects": (peek,)}}))
    assert found.wounds["kratos"] == {0: RAIDS[0] + spared, 2: RAIDS[2] - spared, 4: RAIDS[4]}


def test_dealing_again_is_a_draw_like_any_other():
    table, task, dealing = game(deck=["R1", "R1", "B1"]).state, Redeal(0), Redealing()
    asked = dealing.decision(table, task, dealing.options(table, task))
    assert asked.probabilities == (F(1, 3), F(2, 3))


def test_closed_hands_are_any_of_the_unseen_cards():
    closed = {"deck": ["R1", "U2"], "upgraded": ["U1"], "options": {"open_hands": False}}
    g = ruled(_EFFECTS["pay a colour"], hero(hand="B1"), hero(hand="Y1"), **closed)
    # Kratos holds one of B1, Y1, R1 and an upgraded card, which is blue or red.
    assert of(g).wounds["kratos"] == {0: F(3, 8), 1: F(5, 8)}
    dealt = [gowrules.reseed(g.state, seed, player=it) for seed in range(5) for it in g.players]
    assert {forecast(it) for it in dealt} == {of(g)}


def test_cards_that_are_counted_are_still_not_played():
    counts = hurt_if('count = "cards", who = "kratos", at_least = 2')
    g = ruled(counts, hero(hand="R4 R4"), hero("z4"), a("z1"))
    g.do("Attack blow")
    assert of(g).wounds["kratos"] == {damage + 1: chance for damage, chance in RAIDS.items()}
    g.do("Place R4")
    assert of(g).wounds["kratos"] == {0: 1}


def test_cards_that_are_yet_to_be_drawn_are_counted():
    counts = hurt_if('count = "cards", who = "kratos", at_least = 3')
    assert of(ruled(counts, hero(hand="R1"), start="hero_phase")).wounds["kratos"] == {1: 1}


def test_a_card_that_was_seen_comes_for_certain():
    g = cast([fx.Peek()], hero(), hero("z4"), a("z1"), edit=ONLY_FIGHTS)
    g.do("Draw raid")
    assert of(g).wounds["kratos"] == {2: F(7, 8), 4: F(1, 8)}


def test_the_first_monsters_get_the_markers_that_there_are():
    lay = '{ type = "enemy_marker", marker = "rust", which = "all", amount = 2 }'
    push = '{ type = "push", which = "one", direction = "any" }'
    wait = '{ type = "choose_one", branches = [[], [{ type = "gain_synergy" }]] }'
    effects = f"{push}, {wait}, {lay}"
    g = ruled(effects, hero("z1"), hero("z1"), a("z2"), a("z2"), more=_MARKERS, start="enemy_phase")
    # The second Raider is pushed out of reach of the first Raid, and the first deals nothing.
    assert of(g) == naive_forecast(g.state)
    assert mean(of(g).wounds["kratos"]) + mean(of(g).wounds["atreus"]) == 2 * F(1, 36)


def _maybe(effect):
    return f'{{ type = "choose_one", branches = [[], [{effect}]] }}'


def _strike(group, first=""):
    steps = f'[{first}{{ type = "enemy_attack" }}]'
    return f'{{ type = "activate", group = "{group}", steps = {steps} }}'


_PUSH = '{{ type = "push", which = "one", among = "{}", direction = "any" }}'
_RUST = '{ type = "zone_marker", marker = "rust", zone = "z1" }'
_FENCE = '{ type = "add_hindrance", between = ["z1", "z2"] }'
_DRAG = '{ type = "displace", who = "kratos", direction = "any" }, '


@pytest.mark.parametrize(
    ("effects", "monsters", "when", "markers", "wounds"),
    [
        # The Wolf is pushed out of the Zone where it would be counted.
        ([_maybe(_PUSH.format("b")), _strike("a")], [a("z1"), b("z2")], "phase_end", {}, 2),
        ([_maybe(_PUSH.format("b")), _strike("a")], [a("z1"), b("z1")], "always", {}, 3),
        # The Wolf goes first, and the guard is then in time for the Raider.
        ([_strike("monsters")], [a("z1"), b("z1")], "enemy_attack", {}, 1),
        # The Raider goes first, while both markers are there.
        ([_strike("monsters")], [b("z1"), a("z1")], None, {"z1": ["chill"] * 2}, 1),
        # The Raider with no marker is pushed away.
        ([_PUSH.format("a"), _strike("a")], [a("z1"), a("z1")], None, {"a1": ["rust"]}, 1),
        ([_maybe(_RUST), _strike("a")], [a("z1")], None, {}, 1),
        ([_maybe(_FENCE), _strike("a", _DRAG)], [a("z2")], None, {}, 0),
    ],
)
def test_ways_that_differ_only_for_a_rule_or_a_marker_are_told_apart(
    effects, monsters, when, markers, wounds
):
    text = f"""behaviors.muster.effects = []
    behaviors.doom.effects = [{", ".join(effects)}]
    scenarios.trial.rules = [{_rule(when) if when else ""}]
    behaviors.calm.effects = [{{ type = "raise_menace" }}]
    {_MARKERS}"""
    g = playing(text, hero(), hero("z4"), *monsters, markers=markers, start="enemy_phase")
    g.do("Draw muster, Draw sun, Draw doom")
    assert of(g).wounds["kratos"] == {wounds: 1}


@pytest.mark.parametrize(("stage", "wounds"), [("active", 1), ("downed", 3)])
def test_an_active_bosss_rule_makes_the_order_matter(stage, wounds):
    text = f"""behaviors.doom.effects = [{_strike("monsters")}]
    bosses.troll.rules = [{_rule("enemy_attack")}]"""
    stated = {"boss": troll(stage), "quests": {"rite": 2}, "start": "enemy_phase"}
    g = playing(text, hero(), hero("z4"), a("z1"), b("z1"), endless=True, **stated)
    g.do("Draw calm, Draw sun, Draw doom")
    assert of(g).wounds["kratos"] == {wounds: 1}


# Estimates.


@pytest.fixture
def small(monkeypatch):
    """Hardly any position is small enough to be exact."""
    monkeypatch.setattr(forecasting, "_EXACT", 300)


@pytest.mark.parametrize("exact_up_to", [300, 20_000, forecasting._EXACT])
def test_neither_the_seed_nor_a_closed_hand_matters(monkeypatch, exact_up_to):
    monkeypatch.setattr(forecasting, "_EXACT", exact_up_to)
    monkeypatch.setattr(forecasting, "_ESTIMATE", 20_000)
    for state in greedy_turns(3, options={"open_hands": False})[::2]:
        dealt = [gowrules.reseed(state, 5, player=player) for player in state.players]
        assert any(it.heroes != state.heroes for it in dealt)
        others = (gowrules.reseed(state, 9), gowrules.reseed(state, None), *dealt)
        assert {forecast(it) for it in others} == {forecast(state)}


def test_an_estimate_says_so_and_is_near(monkeypatch):
    states = greedy_turns(0)[:6]
    exact = [forecast(state) for state in states]
    monkeypatch.setattr(forecasting, "_EXACT", 300)
    for truth, guess in zip(exact, map(forecast, states), strict=True):
        assert truth.exact and not guess.exact
        assert abs(guess.loss - truth.loss) < 0.02
        assert abs(mean(guess.menace) - mean(truth.menace)) < 0.2
        # Short-sighted ties cost some wounds, and can never save any.
        guessed, true = (sum(map(mean, it.wounds.values())) for it in (guess, truth))
        assert 0.99 < guessed / true < 1.1
        assert all(sum(it.values()) == 1 for it in (guess.menace, *guess.wounds.values()))


def test_an_estimate_settles_ties_for_the_players(small):
    found = forecast(game(hero(wounds=8), hero(), a("z1"), edit=ONLY_FIGHTS).state)
    assert (found.exact, found.loss, found.wounds["kratos"]) == (False, 0, {8: 1})
    assert found.wounds["atreus"] == pytest.approx(RAIDS, abs=0.01)


def test_an_estimate_rolls_dice(small):
    g = omen([fx.Damage(which=Which.ALL, amount=2)], hero(), hero(wounds=3), b("z4"))
    assert forecast(g.state).wounds["atreus"] == pytest.approx({1: 1 / 3, 3: 2 / 3}, abs=0.01)


def test_a_full_map_is_past_the_size():
    zones = position().content.map.zones
    monsters = [MonsterSpec("b" if at % 2 else "a", zones[at]) for at in range(9)]
    state = position(monsters=monsters, boss=BossSpec("active"), menace=14)
    assert not forecast(state).exact


# Packs that allow loops.

_KILL = (fx.Spawn(group=Group.B, at=(SpawnPoint.BLUE,)), fx.Damage(which=Which.ALL, amount=2))


def test_a_loop_through_a_roll_is_estimated():
    g = omen(_KILL, edit={"fury": {"effects": (fx.Wound(), fx.Heal(), *_KILL)}, "calm": NOTHING})
    found = forecast(g.state)
    assert (found.exact, found.wounds["atreus"], found.menace) == (False, {0: 1}, {0: 1})


def looping(*branches):
    """A Doom whose choice comes up again after any branch that kills."""
    choice = (fx.ChooseOne(branches=branches),)
    return omen(choice, edit={"wolf": {"rules": (Rule(when=Trigger.KILL, effects=choice),)}})


def test_a_loop_that_may_be_left_is_left(small):
    found = forecast(looping(_KILL, ()).state)
    assert (found.exact, found.wounds["kratos"]) == (False, {0: 1})


def test_a_phase_that_cannot_end_is_an_error(monkeypatch):
    monkeypatch.setattr(forecasting, "_EXACT", 5000)
    monkeypatch.setattr(forecasting, "_ONE_PHASE", 5000)
    with pytest.raises(gowrules.EndlessChain, match="loop of effects"):
        forecast(looping(_KILL, (fx.Heal(), *_KILL)).state)
