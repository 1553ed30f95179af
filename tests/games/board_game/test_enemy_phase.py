"""The Enemy Phase: its cards, what a figure does, blocking and spawning."""

import pytest

from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Aim, Group, SpawnPoint, Which, Who
from gowrules.games.board_game.state import Behaviors, Modifiers
from tests.games.board_game.helpers import (
    ATREUS,
    FENCE,
    KRATOS,
    SQUARE,
    TEAM,
    a,
    b,
    cast,
    game,
    hero,
    omen,
    reveal,
    troll,
)

AWAY = hero("z4")
BOTH = "PickHero kratos, PickHero atreus"


def only(*steps, **more):
    return [fx.Activate(steps=steps, **more)]


def spawn(*points, **more):
    return [fx.Spawn(at=tuple(map(SpawnPoint, points)), **more)]


def test_the_phase_is_two_activations_of_a_behavior_and_a_modifier():
    """BG-ENEMY-1, BG-ENEMY-2, BG-R-6, BG-R-22: a card for an absent kind is not redrawn."""
    g = game(start="enemy_phase")
    g.odds("draw_behavior", "BG-ENEMY-2", raid=2, muster=1, howl=3, calm=2, doom=1)
    assert g.do("Draw howl") == ["BehaviorRevealed howl BG-ENEMY-2"]
    g.odds("draw_modifier", "BG-ENEMY-2", sun=4, moon=2)
    assert g.do("Draw moon") == ["ModifierRevealed moon BG-ENEMY-2", "ActivationEnded BG-R-6"]
    g.odds("draw_behavior", "BG-ENEMY-2", raid=2, muster=1, howl=2, calm=2, doom=1)
    g.do("Draw calm")
    g.odds("draw_modifier", "BG-ENEMY-2", sun=4, moon=1)
    assert g.do("Draw sun")[-1] == "PhaseBegan 2 hero BG-HERO-1"
    assert (g.behaviors.discard, g.modifiers.discard) == (("calm", "howl"), ("moon", "sun"))


def test_each_deck_is_reshuffled_only_when_a_draw_finds_it_empty():
    """BG-R-6."""
    none = {"copies": 0}
    edit = {"raid": none, "muster": none, "howl": none, "calm": none, "moon": none}
    g = reveal("doom", edit=edit | {"sun": {"copies": 1}})
    assert g.log[-2:] == ["ActivationEnded BG-R-6", "Reshuffled behavior 1 BG-R-6"]
    assert (g.behaviors, g.modifiers) == (Behaviors(("doom",)), Modifiers((), ("sun",)))
    assert g.do("Draw doom")[1:] == ["Reshuffled modifier 1 BG-R-6"]
    g.do("Draw sun")
    assert (g.round, g.behaviors.deck, g.modifiers.deck) == (2, (), ())


@pytest.mark.parametrize(("rune", "middle"), [("sun", "GuardGained"), ("moon", "Wounded")])
def test_instructions_run_in_order_under_the_revealed_rune(rune, middle):
    """BG-ENEMY-4."""
    effects = [
        fx.GainRage(who=Who.KRATOS),
        fx.OnRune(runes=("sun",), effects=(fx.Guard(who=Who.KRATOS),)),
        fx.OnRune(runes=("star", "moon"), effects=(fx.Wound(who=Who.KRATOS),)),
        fx.GainRage(who=Who.ATREUS),
    ]
    assert omen(effects, rune=rune).seen == [
        "RageGained kratos 1 BG-ENEMY-4",
        f"{middle} kratos 1 BG-ENEMY-4",
        "RageGained atreus 1 BG-ENEMY-4",
    ]


@pytest.mark.parametrize(
    ("card", "group", "figures"),
    [
        ("raid", "own", "a1 a2"),
        ("howl", "own", "b1 b2"),
        ("smash", "own", "boss"),
        ("doom", "own", ""),
        ("howl", "a", "a1 a2"),
        ("doom", "b", "b1 b2"),
        ("doom", "boss", "boss"),
        ("doom", "monsters", "a1 a2 b1 b2"),
        ("doom", "enemies", "a1 a2 b1 b2 boss"),
    ],
)
def test_the_card_names_who_acts(card, group, figures):
    """BG-ENEMY-3."""
    enemies = a("z1"), a("z1"), b("z1"), b("z1")
    effects = only(group=Group(group), aim=Aim.KRATOS)
    g = reveal(card, None, None, *enemies, effects=effects, boss=troll(), menace=14)
    acted = g.told("EnemyActivated")
    while g.decision.suggested:
        g.do([g.decision.suggested])
        acted += g.told("EnemyActivated")
    assert acted == [f"EnemyActivated {figure} kratos BG-ENEMY-4" for figure in figures.split()]


def test_a_basic_activation_targets_steps_and_attacks():
    """BG-ENEMY-5, BG-ENEMY-10, BG-ENEMY-11."""
    assert reveal("raid", AWAY, None, a("z2"), edit={"line": FENCE}).seen == [
        "EnemyActivated a1 atreus BG-ENEMY-4",
        "FigureMoved a1 z2 z1 BG-ENEMY-8",
        "EnemyAttacked a1 atreus 2 BG-ENEMY-11",
        "Wounded atreus 2 BG-ENEMY-11",
    ]


@pytest.mark.parametrize(
    ("card", "figure", "end", "wounds"),
    [
        ("howl", b("z4"), "z3", 1),
        ("raid", a("z4"), "z3", 0),
        ("howl", b("z1"), "z2", 1),
        ("howl", b("z3"), "z3", 1),
        ("raid", a("z1"), "z1", 2),
        ("raid", a("z3"), "z2", 0),
    ],
)
def test_a_figure_makes_for_its_exact_range_and_attacks_if_within_it(card, figure, end, wounds):
    """BG-ENEMY-8, BG-R-19, BG-EX-7, BG-EX-13."""
    g = reveal(card, None, None, figure)
    g.do("PickHero kratos")
    assert (g.monsters[0].zone, g.kratos.wounds, g.atreus.wounds) == (end, wounds, 0)


def test_a_cornered_figure_stays():
    """BG-R-19."""
    g = reveal("howl", hero("z2"), AWAY, b("z1"))
    assert (g.zones, g.kratos.wounds) == ({"b1": "z1"}, 1)


def test_the_target_is_fixed_before_moving():
    """BG-ENEMY-6: backing away from Kratos brings it to Atreus, whom it ignores."""
    g = reveal("howl", None, hero("z2"), b("z1"))
    assert (g.zones, g.kratos.wounds, g.atreus.wounds) == ({"b1": "z2"}, 1, 0)


def test_the_players_settle_every_tie():
    """BG-ENEMY-7, BG-ENEMY-9, BG-R-19: and each figure acts fully before the next."""
    g = reveal("raid", None, None, a("z3"), a("z3"), a("z1"), edit={"line": SQUARE})
    g.asks("figure_order", TEAM, "PickEnemy a1, PickEnemy a2, PickEnemy a3")
    g.do("PickEnemy a2")
    g.asks("enemy_target", TEAM, BOTH)
    g.do("PickHero atreus")
    g.asks("enemy_step", TEAM, "PickZone z2, PickZone z4")
    g.do("PickZone z4")
    assert g.zones == {"a1": "z3", "a2": "z4", "a3": "z1"}
    g.asks("figure_order", TEAM, "PickEnemy a1, PickEnemy a3")


@pytest.mark.parametrize(
    ("aim", "zone", "victim"),
    [
        ("nearest", "z2", "kratos"),
        ("nearest", "z3", "atreus"),
        ("farthest", "z2", "atreus"),
        ("farthest", "z3", "kratos"),
        ("kratos", "z4", "kratos"),
        ("atreus", "z1", "atreus"),
    ],
)
def test_a_card_may_aim_elsewhere(aim, zone, victim):
    """BG-ENEMY-5."""
    g = reveal("raid", None, AWAY, a(zone), effects=only(aim=Aim(aim)))
    assert g.seen == [f"EnemyActivated a1 {victim} BG-ENEMY-4"]


@pytest.mark.parametrize(("steps", "end"), [(1, "z3"), (2, "z2"), (3, "z1"), (5, "z1")])
def test_a_longer_move(steps, end):
    """BG-ENEMY-8."""
    effects = only(fx.EnemyMove(steps=steps), aim=Aim.KRATOS)
    assert reveal("raid", None, None, a("z4"), effects=effects).zones == {"a1": end}


@pytest.mark.parametrize(
    ("attack", "wounds"),
    [
        (fx.EnemyAttack(bonus=2), (4, 0)),
        (fx.EnemyAttack(bonus=-1), (1, 0)),
        (fx.EnemyAttack(sweep=True), (2, 0)),
        (fx.EnemyAttack(sweep=True, extra_range=1), (2, 2)),
    ],
)
def test_an_attacks_variations(attack, wounds):
    """BG-ENEMY-11."""
    g = reveal("raid", None, hero("z2"), a("z1"), effects=only(attack))
    assert (g.kratos.wounds, g.atreus.wounds) == wounds


def test_an_attack_for_nothing_asks_for_no_block():
    """BG-ENEMY-11."""
    g = reveal("raid", hero(hand="R1"), AWAY, a("z1"), effects=only(fx.EnemyAttack(bonus=-5)))
    assert (g.seen[1:], g.decision.kind) == (
        ["EnemyAttacked a1 kratos 0 BG-ENEMY-11"],
        "draw_behavior",
    )


def test_a_figures_steps_mean_nothing_outside_an_activation():
    assert omen([fx.EnemyMove(), fx.EnemyAttack()], None, None, a("z1")).seen == []


def test_a_figures_steps_know_its_group_and_the_rune():
    """BG-ENEMY-4."""
    echo = (fx.OnRune(runes=("sun",), effects=tuple(spawn("here"))),)
    steps = only(*echo, fx.EnemyAttack(then=echo, extra_range=1))
    g = reveal("raid", None, AWAY, a("z2"), effects=steps)
    assert g.zones == {"a1": "z2", "a2": "z2", "a3": "z2"}


def test_a_figure_that_dies_stops_acting():
    """BG-R-29."""
    effects = only(fx.Damage(amount=3), fx.Wound(who=Who.TARGET))
    g = reveal("raid", None, AWAY, a("z1"), effects=effects)
    assert g.do("Roll blank")[0] == "Rolled atreus reward blank BG-REWARD-1"
    assert g.kratos.wounds == 0


def test_a_figure_that_died_while_waiting_does_not_act():
    """BG-R-19."""
    effects = only(fx.Damage(which=Which.ALL))
    g = reveal("raid", None, AWAY, a("z1"), a("z1", atreus=2), effects=effects)
    g.do("PickEnemy a1, Roll blank")
    assert len(g.told("EnemyActivated")) == 1


def test_a_stunned_monster_skips_one_instruction_of_a_card():
    """BG-STUN-4, BG-R-20."""
    twice = [*only(fx.EnemyMove()), *only(fx.EnemyAttack(extra_range=1))]
    g = reveal("raid", None, AWAY, a("z2", stunned=True), effects=twice)
    assert g.seen[0] == "StunChanged a1 False BG-STUN-4"
    assert (g.zones, g.kratos.wounds) == ({"a1": "z2"}, 2)


@pytest.mark.parametrize(
    ("start", "steps", "ends"),
    [("z1", 1, "z2 z4"), ("z1", 2, "z3"), ("z2", 2, "z3"), ("z2", 9, "z3"), ("z3", 2, "z3")],
)
def test_a_figure_ends_as_near_to_its_range_as_its_steps_allow(start, steps, ends):
    """BG-ENEMY-8, BG-R-19: on the ring, only z3 is at a Wolf's range 2 from z1."""
    moving = only(fx.EnemyMove(steps=steps))
    g = reveal("howl", None, None, b(start), effects=moving, solo=True, edit={"line": SQUARE})
    assert (
        [it.split()[1] for it in g.offers if "PickZone" in it] or [g.zones["b1"]]
    ) == ends.split()


def test_a_figure_may_step_nearer_in_order_to_end_better():
    """BG-R-19: from the dead end z1, range 2 from z2 lies beyond the Hero, at z4."""
    for steps, end in ((2, "z1"), (3, "z4")):
        moving = only(fx.EnemyMove(steps=steps))
        g = reveal("howl", hero("z2"), None, b("z1"), effects=moving, solo=True)
        assert g.zones == {"b1": end}


def test_the_players_pick_among_all_the_best_ends():
    """BG-ENEMY-9, BG-R-19: z2 and z4 are both at range 1 from z3."""
    moving, edit = only(fx.EnemyMove(steps=3)), {"wolf": {"range": 1}}
    g = reveal("howl", hero("z3"), None, b("z1"), effects=moving, solo=True, edit=edit)
    g.asks("enemy_step", KRATOS, "PickZone z2, PickZone z4")


def test_off_a_card_a_stunned_monster_skips_one_activation():
    """BG-STUN-4, BG-R-20."""
    g = cast([fx.Activate(group=Group.A)] * 2, None, AWAY, a("z1", stunned=True))
    assert (g.kratos.wounds, g.sitting_out) == (2, ())


def test_a_milestones_activation_is_no_part_of_the_card_being_skipped():
    """BG-R-20, BG-MENACE-1."""
    effects = [fx.Activate(), fx.RaiseMenace()]
    g = reveal("howl", None, hero("z4"), b("z2", stunned=True), effects=effects, menace=4)
    assert g.kratos.wounds == 1


def test_each_blocking_card_cancels_one():
    """BG-BLOCK-1, BG-R-18."""
    g = reveal(
        "raid", hero("z4", "Y1"), hero(hand="R1 R1 B1"), a("z1"), edit={"raider": {"damage": 3}}
    )
    g.asks("block", ATREUS, "Block R1, Block B1, Done")
    g.refuses("Block Y1", "not_in_hand", "BG-HERO-10")
    g.refuses("Pass", "not_offered", "BG-BLOCK-1")
    assert g.do("Block R1") == ["CardMoved R1 hand discard atreus BG-BLOCK-1"]
    g.do("Block B1")
    assert g.incoming_damage == 1
    g.asks("block", ATREUS, "Block R1, Done", draft="Block R1, Block B1")
    assert g.do("Done")[0] == "Wounded atreus 1 BG-ENEMY-11"
    assert (g.atreus.hand, g.blocks) == (("R1",), ())


@pytest.mark.parametrize(("blocks", "wounds"), [("", 3), ("Block X,", 1), ("Block X, Block X,", 0)])
def test_a_special_card_may_cancel_more(blocks, wounds):
    """BG-BLOCK-2, BG-R-9, BG-R-18: its text does not fire, and surplus block is lost."""
    g = reveal("raid", hero(hand="X X", wounds=2), AWAY, a("z1"), edit={"raider": {"damage": 3}})
    g.do(f"{blocks} Done")
    assert g.kratos.wounds == 2 + wounds
    assert len(g.told("Wounded")) == (wounds > 0)


def test_each_attack_is_blocked_separately():
    """BG-EX-14, BG-R-18."""
    g = reveal("raid", hero(hand="R1 B1"), AWAY, a("z1"), a("z1"))
    g.do("PickEnemy a1, Block R1, Block B1")
    g.asks("block", KRATOS, "Done", draft="Block R1, Block B1")
    g.do("Done")
    assert g.kratos.wounds == 2


def test_a_stunned_hero_cannot_block():
    """BG-STUN-2, BG-EX-14."""
    g = reveal("raid", hero(hand="R1 B1", stunned=True), AWAY, a("z1"), a("z1"))
    g.do("PickEnemy a1")
    assert (g.kratos.wounds, g.kratos.hand) == (4, ("B1", "R1"))


def test_attached_effects_survive_a_full_block_and_direct_wounds_allow_none():
    """BG-R-18."""
    attack = fx.EnemyAttack(
        then=(fx.Wound(who=Who.TARGET), fx.StunHero(who=Who.TARGET), fx.Damage())
    )
    g = reveal("raid", AWAY, hero(hand="X R1"), a("z1"), effects=only(attack))
    g.do("Block X, Done")
    assert g.seen == [
        "Wounded atreus 1 BG-R-18",
        "StunChanged atreus True BG-R-18",
        "Damaged a1 atreus 1 BG-R-18",
    ]


@pytest.mark.parametrize(("guards", "wounds"), [(1, 2), (2, 0), (3, 0)])
def test_guard_lessens_each_attack_until_the_round_ends(guards, wounds):
    """BG-R-40: it does nothing against direct wounds."""
    effects = [*[fx.Guard()] * guards, fx.Wound()]
    g = cast(effects, hero(hand="R1" * (wounds == 0)), hero("z4", passed=True), a("z1"))
    g.do("Pass, Draw raid, Draw sun, Draw raid, Draw sun")
    assert (g.round, g.kratos.wounds, g.kratos.guard) == (2, 1 + wounds, 0)


@pytest.mark.parametrize(
    ("points", "zones"),
    [
        (["yellow"], ["z3"]),
        (["blue", "yellow"], ["z2", "z3"]),
        (["kratos"], ["z1"]),
        (["atreus"], ["z4"]),
        (["heroes"], ["z1", "z4"]),
        (["here"], []),
    ],
)
def test_monsters_spawn_where_instructed(points, zones):
    """BG-TOKEN-1, BG-R-35."""
    g = reveal("howl", None, AWAY, effects=spawn(*points))
    assert g.seen == [f"Spawned b{n} wolf {zone} BG-TOKEN-1" for n, zone in enumerate(zones, 1)]


def test_a_card_of_no_monster_has_no_own_figures_to_spawn():
    assert omen(spawn("blue")).seen == []
    assert reveal("smash", effects=spawn("blue"), boss=troll(), menace=14).seen == []


def test_exactly_enough_figures_ask_nothing():
    """BG-R-22."""
    g = omen(spawn("blue", "yellow", group=Group.A, count=2))
    assert (sorted(g.zones.values()), g.supply) == (["z2", "z2", "z3", "z3"], (0, 3))


def test_short_of_figures_the_players_pick_the_placements():
    """BG-R-22, BG-R-35: and there is no penalty."""
    g = omen(spawn("blue", "yellow", group=Group.B, count=2), None, None, b("z1"))
    g.asks("spawn", TEAM, "PickZone z2, PickZone z3")
    g.do("PickZone z3, PickZone z3")
    assert (g.zones, g.supply, g.menace) == ({"b1": "z1", "b2": "z3", "b3": "z3"}, (4, 0), 0)
    assert g.decision.kind == "draw_behavior"


def test_a_dead_figure_returns_clean():
    """BG-R-22."""
    effects = [fx.Damage(which=Which.ALL, within=0), *spawn("blue", group=Group.B)]
    g = cast(effects, None, None, b("z1", kratos=1, stunned=True), b("z4"), b("z4"))
    g.do("Roll blank")
    assert g.monsters[-1] == bg.Monster(id="b4", kind="wolf", zone="z2")


def test_new_figures_act_only_on_later_instructions():
    """BG-R-22."""
    during = reveal("raid", None, AWAY, a("z1"), effects=only(*spawn("here")))
    assert len(during.told("EnemyActivated")) == 1
    before = reveal("raid", None, AWAY, effects=[*spawn("kratos"), fx.Activate()])
    assert before.kratos.wounds == 2
