"""The pack checker. Each case changes a small sound pack, and names the faults that follow."""

# ruff: noqa: E501

import copy
import tomllib

import pytest

import gowrules
from gowrules.formats.packs import builtin_pack, pack_from_toml
from gowrules.games import board_game
from gowrules.games.board_game.content.checks.scopes import MOMENTS
from gowrules.games.board_game.content.keywords import Trigger
from gowrules.games.board_game.content.packs import BoardGamePack
from tests.games.board_game.helpers import toml

SOUND = tomllib.loads("""
name = "Small"
heroes.kratos = { name = "K", health = 9, health_upgrade = 1, hand_limit_slots = 1, rage_top = 3, rage_effects = [] }
heroes.atreus = { name = "A", health = 9, health_upgrade = 1, hand_limit_slots = 1, rage_top = 3, rage_effects = [] }
cards.red = { name = "Red", copies = 6, colours = ["red"], power = 1 }
cards.green = { name = "Dual", colours = ["blue", "yellow"], power = 1 }
attacks.chop = { name = "Chop", owner = "kratos", starting = true, colours = ["red"] }
trees.oak = { name = "Oak", owner = "kratos" }
trees.ash = { name = "Ash", owner = "kratos" }
skills.root = { name = "Root", tree = "oak", when = "hit", effects = [] }
monsters.rats = { name = "Rats", starting = 1, figures = 2, health = 1, damage = 1 }
monsters.bats = { name = "Bats", starting = 1, figures = 2, health = 1, damage = 1 }
bosses.ogre = { name = "Ogre", health = 3, damage = 1, slots = ["red"] }
behaviors.dusk = { name = "Dusk", owner = "farm", effects = [{ type = "raise_menace" }] }
modifiers.sun = { name = "Sun", rune = "sun" }
modifiers.moon = { name = "Moon", rune = "moon" }
reward_die.blank = { name = "Blank" }
synergy_die.void = { name = "Void" }
synergy.milestones = [{ space = 2, prize = "card" }]
menace = { final = 16, third_activation = 9 }
maps.line.tiles = [{ rows = ["z1 z2 z3 z4 z5"] }]
quests.ring = { name = "Ring" }

[scenarios.farm]
name = "Farm"
number = 1
map = "line"
start = "z1"
a_starts = ["z2"]
b_starts = ["z3"]
yellow_spawn = "z2"
blue_spawn = "z3"
boss_spawn = "z2"
objective = ["ring"]
tokens.bell = { name = "Bell", kind = "quest", zone = "z2", effects = [{ type = "advance_quest", quest = "ring" }] }
""")

FARM = "scenarios.farm"
BELL = f"{FARM}.tokens.bell"
SECOND_SCENARIO = {
    "maps.isle": {"tiles": [{"rows": ["z1 z2 z3 sand"]}]},
    "quests.hunt": {"name": "Hunt", "counts": {"when": "kill"}},
    "scenarios.beach": {**SOUND["scenarios"]["farm"], "map": "isle", "objective": ["hunt"]},
    "scenarios.beach.tokens": {},
    "behaviors.tide": {"name": "Tide", "owner": "beach", "effects": [{"type": "raise_menace"}]},
}


def load(changes):
    """The sound pack, with a new value at each dotted path. `None` removes one."""
    data = copy.deepcopy(SOUND)
    for path, value in changes.items():
        *outer, last = path.split(".")
        table = data
        for key in outer:
            table = table.setdefault(key, {})
        table[last] = copy.deepcopy(value)
        if value is None:
            del table[last]
    return pack_from_toml("\n".join(f"{k} = {toml(v)}" for k, v in data.items()), BoardGamePack)


def faults(changes):
    try:
        load(changes)
    except gowrules.PackError as error:
        return error.faults
    return ()


def assert_fault(changes, place, words):
    [fault] = faults(changes)
    assert f"{fault.entry} {fault.field}".strip() == place
    assert words in fault.cause


def fx(tag, **fields):
    return {"type": tag, **fields}


def rule(when, *effects, **fields):
    return [{"when": when, "effects": list(effects), **fields}]


def token(zone="z1", kind="special", **fields):
    return {"name": "Token", "kind": kind, "zone": zone, **fields}


def tiles(*rows, **second):
    return {"maps.line.tiles": [{"rows": list(rows)}, *([second] if second else [])]}


def test_sound_packs_pass_and_every_share_of_them_saves_and_loads():
    """BG-SETUP-5, BG-SOLO-2"""
    for pack in (load(SECOND_SCENARIO), builtin_pack("board_game", BoardGamePack)):
        for scenario in board_game.scenarios(pack):
            for solo in (False, True):
                state = gowrules.new_game(seed=1, pack=pack, scenario=scenario, solo=solo)
                assert gowrules.from_json(gowrules.to_json(state), board_game.State) == state


def test_a_save_with_unplayable_content_is_refused():
    """BG-MAP-2"""
    save = gowrules.to_json(gowrules.new_game(seed=1, pack=load({})))
    with pytest.raises(gowrules.FormatError, match="split"):
        gowrules.from_json(save.replace("z4 z5", "z4 # z5"), board_game.State)


def test_faults_of_different_kinds_come_at_once():
    """BG-MAP-2, BG-R-28, BG-INV-17"""
    found = faults(
        {
            **tiles("z1 z2 z3 # z5"),
            "bosses.ogre.slots": ["blue", "blue"],
            "quests.ring.goal": 2,
            "behaviors.dusk.effects": [fx("enemy_move")],
            "cards.red.special": [fx("send_to", zone="z5"), fx("draw_cards")],
        }
    )
    assert sorted(fault.entry for fault in found) == [
        *("behaviors.dusk", "bosses.ogre", "cards.red", "maps.line", FARM, FARM)
    ]


RAGE = {"roar": {"name": "Roar", "effects": []}}
SKILL = SOUND["skills"]["root"]
SOLO_SIDE = {k: v for k, v in SOUND["heroes"]["kratos"].items() if k != "name"}


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        ({"heroes.atreus": None}, "heroes", "exactly two"),
        ({"monsters.bats": None}, "monsters", "at least two"),
        ({"bosses": {}}, "bosses", "at least one"),
        ({"modifiers": {}}, "modifiers", "at least one"),
        ({"reward_die": {}}, "reward_die", "at least one"),
        ({"synergy_die": {}}, "synergy_die", "at least one"),
        ({"scenarios": {}, "behaviors": {}}, "scenarios", "at least one"),
        ({"chests.red": {"name": "Red"}}, "chests.red", "already that of cards.red"),
        ({"chests.b12": {"name": "B"}}, "chests.b12", "figure"),
        ({f"{FARM}.tokens.boss": token()}, f"{FARM} tokens.boss", "figure"),
        ({f"{FARM}.tokens.ring": token()}, f"{FARM} tokens.ring", "quests.ring"),
        (
            {"heroes.kratos.rage_effects": RAGE, "heroes.atreus.rage_effects": RAGE},
            "heroes.atreus rage_effects.roar",
            "heroes.kratos.rage_effects.roar",
        ),
        ({"monsters.rats.starting": 3}, "monsters.rats starting", "2 figures"),
        ({f"{FARM}.tokens.box": token(kind="chest")}, f"{FARM} tokens", "needs a face"),
        ({f"{FARM}.monsters": ["rats", "rats"]}, f"{FARM} monsters", "different"),
        ({"quests.ring.solo": False}, f"{FARM} objective", "solo"),
        ({"skills.root.requires": "root"}, "skills.root requires", "lead back"),
        (
            {"skills.root.requires": "bud", "skills.bud": {**SKILL, "requires": "root"}},
            "skills.root requires",
            "lead back",
        ),
        (
            {"skills.bud": {**SKILL, "tree": "ash", "requires": "root"}},
            "skills.bud requires",
            "not in this skill's tree",
        ),
        (
            {"menace.milestones": [{"space": 16, "group": "a"}, {"space": 15, "group": "b"}]},
            "menace milestones[0].space",
            "never fire",
        ),
        (
            {"menace.milestones": [{"space": 3, "group": "boss"}]},
            "menace milestones[0].group",
            "'a' or 'b'",
        ),
        (
            {f"{FARM}.menace": {"start": 9, "final": 15, "third_activation": 9}},
            f"{FARM} menace.third_activation",
            "never fire",
        ),
    ],
)
def test_components(changes, place, words):
    """BG-SETUP-3, BG-SETUP-6, BG-SETUP-7, BG-SETUP-13, BG-UPGRADE-4, BG-MENACE-1, BG-TOKEN-2"""
    assert_fault(changes, place, words)


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        (tiles("z1 z2 z3 #", x=3, rows=["z4"]), "tiles[1]", "overlaps tiles[0] at x = 3, y = 0"),
        (tiles("z1 z2 z3", x=3, rows=["z3"]), "tiles[1]", "BG-MAP-1"),
        (tiles("z1 z2 z3", "z2 z4 z4"), "tiles[0]", "'z2' do not all touch"),
        (tiles("z1 z2 z3 <b>"), "tiles[0]", "'<b>' cannot name a Zone"),
        (tiles("z1 z2 z3 #", "# # # z4"), "tiles", "split"),
        (tiles("z1 z2 z3", *(" ".join(f"r{y}c{x}" for x in range(20)) for y in range(20))), "tiles", "not 403"),
        ({"maps.line.hindrances": [["z3", "z5"]]}, "hindrances[0]", "not adjacent"),
        ({"maps.line.passages": [["z3", "z3"]]}, "passages[0]", "two different"),
        ({**SECOND_SCENARIO, "maps.line.passages": [["z3", "sand"]]}, "passages[0]", "'sand'"),
    ],
)  # fmt: skip
def test_maps(changes, field, words):
    """BG-MAP-1, BG-MAP-2, BG-MAP-3"""
    assert_fault(changes, f"maps.line {field}", words)


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        ({f"{FARM}.start": "sand"}, f"{FARM} start", "no Zone 'sand'"),
        (
            {"behaviors.tide.effects": [fx("raise_menace"), fx("remove_token", token="bell")]},
            "behaviors.tide effects[1].token",
            "'beach', which has no token 'bell'",
        ),
        (
            {"quests.hunt.reward": [fx("send_to", zone="z5")]},
            "quests.hunt reward[0].zone",
            "'beach'",
        ),
        (
            {"cards.red.special": [fx("send_to", zone="z1"), fx("advance_quest", quest="hunt")]},
            "cards.red special[1].quest",
            "'farm', which does not list",
        ),
        (
            {"monsters.rats.interaction": {"requires": [fx("hero_in", zone="z5")]}},
            "monsters.rats interaction.requires[0].zone",
            "'beach'",
        ),
    ],
)
def test_references_to_another_scenario(changes, place, words):
    """BG-SETUP-5"""
    assert_fault(SECOND_SCENARIO | changes, place, words)


PLACES = {
    "special": lambda e: {"cards.red.special": [e]},
    "attack": lambda e: {"attacks.chop.passive": [e]},
    "monster_card": lambda e: {"behaviors.go": {"name": "Go", "owner": "rats", "effects": [e]}},
    "boss_card": lambda e: {"behaviors.go": {"name": "Go", "owner": "ogre", "effects": [e]}},
    "scenario_card": lambda e: {"behaviors.go": {"name": "Go", "owner": "farm", "effects": [e]}},
    "step": lambda e: PLACES["monster_card"](fx("activate", steps=[e])),
    "setup": lambda e: {f"{FARM}.setup": [e]},
    "block_skill": lambda e: {"skills.root": {**SKILL, **rule("block", e, uses=1)[0]}},
    "kill_rule": lambda e: {"monsters.rats.rules": rule("kill", e, uses=1)},
    "boss_rule": lambda e: {"bosses.ogre.rules": rule("attack", e)},
    "last_breath": lambda e: {"bosses.ogre.last_breath": [e]},
}
NO_ORIGIN = {"monster_card", "boss_card", "scenario_card", "setup"}
OWN_MONSTERS = {"monster_card", "step", "kill_rule"}
OWNED = OWN_MONSTERS | {"boss_card", "boss_rule", "last_breath"}
EVERYWHERE = set(PLACES)


@pytest.mark.parametrize(
    ("effect", "field", "works_in"),
    [
        (fx("enemy_move"), "type", {"step"}),
        (fx("enemy_attack"), "type", {"step"}),
        (fx("extra_range"), "type", {"attack"}),
        (fx("extra_block"), "type", {"block_skill"}),
        (fx("on_rune", runes=["sun"], effects=[]), "type", NO_ORIGIN - {"setup"} | {"step"}),
        (fx("guard"), "type", EVERYWHERE - {"setup"}),
        (fx("unlock_ability"), "type", set()),
        (fx("wound", who="target"), "who", {"step"}),
        (fx("wound", who="partner"), "who", EVERYWHERE - NO_ORIGIN - {"step"}),
        (fx("wound", who="nearest"), "who", EVERYWHERE - NO_ORIGIN),
        (fx("wound", within=1), "within", EVERYWHERE - NO_ORIGIN),
        (fx("displace"), "direction", EVERYWHERE - NO_ORIGIN),
        (fx("if", condition=fx("zone_clear")), "condition", EVERYWHERE - NO_ORIGIN),
        (fx("damage"), "which", {"attack", "step", "block_skill", "boss_rule"}),
        (fx("damage", which="all", among="own"), "among", OWNED),
        (fx("damage", which="all", splash=1), "splash", set()),
        (fx("activate"), "group", OWNED),
        (fx("spawn", at=["blue"]), "group", OWN_MONSTERS),
        (fx("spawn", group="boss", at=["blue"]), "group", set()),
        (fx("spawn", group="a", at=["here"]), "at", EVERYWHERE - NO_ORIGIN),
    ],
)
def test_an_effect_is_a_fault_wherever_it_means_nothing(effect, field, works_in):
    """BG-ENEMY-4, BG-ATTACK-3, BG-BLOCK-2, BG-TOKEN-1, BG-R-14, BG-R-29"""
    for name, place in PLACES.items():
        found = [
            f.field.rpartition(".")[2] for f in faults(place(effect) | {"allow_endless": True})
        ]
        assert found == ([] if name in works_in else [field]), name


def test_every_trigger_has_a_scope():
    assert set(MOMENTS) == set(Trigger)


NESTED = fx(
    "choose_one", branches=[[], [fx("if", condition=fx("zone_clear"), otherwise=[fx("pierce")])]]
)
ABILITY = {"name": "Shot", "effects": []}


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        ({"cards.red.special": [NESTED]}, "cards.red special[0].branches[1][0].otherwise[0].type", "attack"),
        ({"abilities.shot": {**ABILITY, "locked": True, "cost": ["red"]}}, "abilities.shot cost", "free"),
        ({"heroes.atreus.solo": SOLO_SIDE}, "heroes.atreus solo", "abilities"),
        ({"cards.red.colours": [], "bosses.ogre.slots": ["any"]}, "cards.red power", "colours"),
        ({"attacks.chop.requires": ["red"]}, "attacks.chop requires", "no `special`"),
        ({"attacks.chop.owner": "atreus", "attacks.chop.solo": True}, "attacks.chop solo", "Atreus"),
        ({f"{FARM}.tokens.pot": token(kind="vase", reusable=True)}, f"{FARM} tokens.pot.reusable", "used up"),
        ({f"{FARM}.rules": rule("turn", uses=1)}, f"{FARM} rules[0].when", "Only a skill"),
        ({"quests.ring.counts": {"when": "turn"}}, "quests.ring counts.when", "Only a skill"),
        ({"bosses.ogre.enraged.rules": rule("downing")}, "bosses.ogre enraged.rules[0].when", "last_breath"),
        ({f"{FARM}.rules": rule("hero_phase", by="kratos")}, f"{FARM} rules[0].by", "one Hero"),
        ({f"{FARM}.rules": rule("attack", among="a")}, f"{FARM} rules[0].among", "never"),
        ({f"{FARM}.rules": rule("enraging", among="monsters")}, f"{FARM} rules[0].among", "never"),
        ({"bosses.ogre.rules": rule("kill", among="own")}, "bosses.ogre rules[0].among", "never"),
        ({"skills.root.among": "own"}, "skills.root among", "'own' means nothing"),
        (
            {"skills.root": {**SKILL, **rule("attack", fx("pierce"), by="atreus")[0]}},
            "skills.root effects[0].type",
            "attack",
        ),
    ],
)  # fmt: skip
def test_fields_that_would_be_ignored(changes, place, words):
    """BG-SOLO-2, BG-SOLO-14, BG-R-9, BG-R-29, BG-BOSS-7"""
    assert_fault(changes, place, words)


WALL = {"maps.line.hindrances": [["z2", "z3"]]}
RING = fx("advance_quest", quest="ring")
NO_BELL = {BELL: None}
OBJECTIVE = f"{FARM} objective[0]"
SIDE_QUEST = {
    "quests.bond": {"name": "Bond", "counts": {"when": "kill"}},
    f"{FARM}.side_quests": ["bond"],
}


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        (NO_BELL, OBJECTIVE, "adds up to 0"),
        ({"quests.ring.goal": 2}, OBJECTIVE, "adds up to 1"),
        ({**NO_BELL, "cards.red.special": [fx("manual", text="Sing.")]}, OBJECTIVE, "up to 0"),
        ({**NO_BELL, f"{FARM}.solo_setup": [RING]}, OBJECTIVE, "unreachable:"),
        ({**NO_BELL, "quests.ring.reward": [RING]}, OBJECTIVE, "up to 0"),
        ({f"{BELL}.requires": [fx("quest_done", quest="ring")]}, OBJECTIVE, "up to 0"),
        ({f"{BELL}.requires": [fx("menace_at_least", space=16)]}, OBJECTIVE, "up to 0"),
        ({f"{BELL}.pay": "blue", "cards.green": None}, OBJECTIVE, "up to 0"),
        (
            {f"{FARM}.tokens.rug": token(kind="tile"), f"{BELL}.requires": [fx("token_gone", token="rug")]},
            OBJECTIVE,
            "up to 0",
        ),
        (
            {**SIDE_QUEST, "quests.bond.solo": False, f"{BELL}.requires": [fx("quest_done", quest="bond")]},
            OBJECTIVE,
            "in solo play",
        ),
        ({**SIDE_QUEST, "quests.bond.counts": None}, f"{FARM} side_quests[0]", "'bond'"),
        ({"quests.ring.goal": 3, "quests.ring.counts.when": "downing"}, OBJECTIVE, "up to 2"),
        ({"quests.ring.goal": 4, "quests.ring.counts.when": "synergy_milestone"}, OBJECTIVE, "up to 3"),
        ({"quests.ring.goal": 4, "quests.ring.counts.when": "menace_milestone"}, OBJECTIVE, "up to 3"),
        ({**WALL, f"{BELL}.zone": "z3"}, f"{FARM} tokens.bell.zone", "walled off"),
        ({**WALL, f"{FARM}.tokens.pot": token("z5", "vase")}, f"{FARM} tokens.pot.zone", "walled off"),
        ({**WALL, f"{FARM}.boss_spawn": "z4"}, f"{FARM} boss_spawn", "walled off"),
        ({"bosses.ogre.slots": ["blue", "yellow"]}, "bosses.ogre slots", "2 slots for blue or yellow"),
        ({"bosses.ogre.slots": ["any"] * 7 + ["red"]}, "bosses.ogre slots", "7 such cards"),
    ],
)  # fmt: skip
def test_what_is_out_of_reach(changes, place, words):
    """BG-END-2, BG-INTERACT-2, BG-INTERACT-3, BG-TOKEN-3, BG-R-28, BG-SOLO-2"""
    assert_fault(changes, place, words)


DRAW, SPAWN = fx("draw_cards"), fx("spawn", group="a", at=["blue"])
MENACE = fx("raise_menace")
ON_SUN, ON_MOON = (fx("on_rune", runes=[rune], effects=[MENACE]) for rune in ("sun", "moon"))
ROAR_HURTS = {
    "heroes.kratos.rage_effects": RAGE,
    "heroes.kratos.rage_effects.roar.effects": [fx("wound", who="partner")],
}
RAGE_IF_HURT = rule("wound", fx("gain_rage"), fx("heal"))
LOOK_AND_DISCARD = fx("peek", places=["top", "discard"])


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"cards.red.special": [DRAW]}, "cards.red special[0]"),
        ({"reward_die.blank.effects": [SPAWN]}, "reward_die.blank effects[0]"),
        ({f"{FARM}.tokens.well": token(kind="tile", effects=[DRAW])}, f"{FARM} tokens.well.effects[0]"),
        ({"monsters.rats.interaction.effects": [DRAW]}, "monsters.rats interaction.effects[0]"),
        ({"monsters.rats.rules": rule("kill", SPAWN)}, "monsters.rats rules[0].effects[0]"),
        ({f"{FARM}.rules": rule("block", DRAW)}, f"{FARM} rules[0].effects[0]"),
        ({"skills.root.when": "turn"}, "skills.root uses"),
        ({"abilities.shot": ABILITY}, "abilities.shot cost"),
        (
            {"heroes.kratos.rage_effects": RAGE, "heroes.kratos.rage_effects.roar.effects": [fx("gain_synergy")]},
            "heroes.kratos rage_effects.roar.effects[0]",
        ),
        ({**ROAR_HURTS, f"{FARM}.rules": RAGE_IF_HURT}, f"{FARM} rules[0].effects[0]"),
        (
            {f"{FARM}.rules": RAGE_IF_HURT + rule("rage", fx("slip")) + rule("enter", fx("wound"))},
            f"{FARM} rules[0].effects[0]",
        ),
        ({"cards.red.special": [LOOK_AND_DISCARD]}, "cards.red special[0].places"),
        ({"behaviors.dusk.owner": "rats"}, FARM),
        ({"behaviors.dusk.effects": [ON_SUN]}, FARM),
        ({"behaviors.dusk.effects": [fx("choose_one", branches=[[MENACE], [ON_SUN]])]}, FARM),
        ({"behaviors.dusk.effects": [fx("if", condition=fx("hero_in", zone="z1"), then=[MENACE])]}, FARM),
        ({"behaviors.dusk.effects": [fx("activate", group="a", steps=[MENACE])]}, FARM),
        ({"behaviors": {}, f"{FARM}.solo_rules": rule("hero_phase", MENACE)}, FARM),
    ],
)  # fmt: skip
def test_loops_are_faults_unless_the_pack_allows_them(changes, place):
    """BG-INV-16, BG-INV-17"""
    assert_fault(changes, place, "`allow_endless = true`")
    assert faults(changes | {"allow_endless": True}) == ()


@pytest.mark.parametrize(("depth", "is_sound"), [(3, True), (4, False)])
def test_effects_that_multiply_are_a_warning(depth, is_sound):
    """With 5 figures, n levels resolve 1 + 5 * (2 + what n - 1 do): 16, 91, 466, 2,341."""
    effects = [fx("enemy_move")]
    for _ in range(depth):
        effects = [fx("activate", group="enemies", steps=effects)]
    changes = {"behaviors.dusk.effects": [MENACE, *effects]}
    found = [(it.entry, it.field) for it in load(changes).warnings()]
    assert found == ([] if is_sound else [("behaviors.dusk", "effects")])
    assert not load(changes | {"allow_endless": True}).warnings()


@pytest.mark.parametrize(("depth", "is_sound"), [(8, True), (9, False)])
def test_sweeps_within_sweeps_multiply(depth, is_sound):
    """n levels resolve 2 ** n - 1 for each of 5 figures."""
    effects = []
    for _ in range(depth):
        effects = [fx("enemy_attack", sweep=True, then=effects)]
    changes = {"behaviors.dusk.effects": [MENACE, fx("activate", group="a", steps=effects)]}
    assert (not list(load(changes).warnings())) == is_sound


@pytest.mark.parametrize(
    "changes",
    [
        {"heroes.kratos.rage_effects": RAGE, "heroes.kratos.solo": {**SOLO_SIDE, "rage_effects": RAGE}},
        {**SECOND_SCENARIO, "scenarios.beach.tokens.bell": token()},
        {"menace.third_activation": 16},
        {**tiles("z1 z2 z3 # z4"), "maps.line.passages": [["z1", "z4"]]},
        {"quests.ring.goal": 99, f"{BELL}.reusable": True},
        {"quests.ring.goal": 2, f"{FARM}.setup": [RING]},
        {f"{BELL}.effects": [fx("manual", text="Ring it.")]},
        {**NO_BELL, **SIDE_QUEST, "quests.bond.reward": [RING]},
        {f"{FARM}.tokens.key": token(), f"{BELL}.requires": [fx("token_gone", token="key")]},
        {**WALL, f"{FARM}.tokens.pot": token("z4", "vase")},
        {**WALL, f"{BELL}.zone": "z3", f"{FARM}.tokens.gate": token(effects=[fx("send_to", zone="z5")])},
        {**WALL, f"{FARM}.boss_spawn": "z4", f"{FARM}.victory": "objective"},
        {"bosses.ogre.slots": ["any"] * 6 + ["blue"]},
        {"attacks.chop.passive": [DRAW], f"{BELL}.effects": [RING, DRAW, SPAWN]},
        {"monsters.rats.rules": rule("kill", SPAWN, uses=2)},
        {"behaviors.dusk.effects": [ON_SUN, ON_MOON]},
        {"behaviors.dusk.effects": [fx("choose_one", branches=[[MENACE], [ON_SUN, ON_MOON]])]},
        {"behaviors": {}, f"{FARM}.rules": rule("enemy_phase", MENACE)},
        {f"{FARM}.rules": RAGE_IF_HURT + rule("rage", fx("slip"))},
        {**ROAR_HURTS, f"{FARM}.rules": rule("wound", fx("gain_rage"), uses=1)},
        {"cards.red.special": [LOOK_AND_DISCARD | {"deck": "modifier"}, fx("peek", amount=3)]},
        {"cards.red.special": [LOOK_AND_DISCARD], f"{FARM}.rules": rule("enemy_phase", MENACE)},
    ],
)  # fmt: skip
def test_near_misses_are_sound(changes):
    """BG-END-2, BG-TOKEN-3, BG-R-28, BG-INV-16, BG-INV-17"""
    assert faults(changes) == ()


def has(count, **fields):
    return fx("has", count=count, **fields)


def provided(condition, *effects):
    return [fx("if", condition=condition, then=list(effects))]


MARKER = {"markers.ash_mark": {"name": "Ash"}}
SPECIAL, DUSK, RULES = "cards.red.special", "behaviors.omen.effects", f"{FARM}.rules"
OMEN = {"behaviors.omen": {"name": "Omen", "owner": "farm", "effects": []}}
ON_TARGET = has("stunned", which="target")
STRONGER = fx("modify", stat="damage")


@pytest.mark.parametrize(
    ("path", "value", "place", "words"),
    [
        (SPECIAL, provided(has("menace", who="all")), "special[0].condition.who", "not counted by `who`"),
        (SPECIAL, provided(has("rage", among="a")), "special[0].condition.among", "not counted by `among`"),
        (SPECIAL, provided(has("wounds", who="all", among="a")), "special[0].condition.who", "Heroes or over Enemies"),
        (SPECIAL, provided(has("wounds", which="one")), "special[0].condition.which", "picks nothing"),
        (SPECIAL, provided(has("wounds", who="one")), "special[0].condition.who", "picks nobody"),
        (SPECIAL, provided(has("wounds", who="target")), "special[0].condition.who", "use `which`"),
        (SPECIAL, provided(fx("not", condition=ON_TARGET)), "special[0].condition.condition.which", "No Enemy is the 'target'"),
        (SPECIAL, provided(fx("any", conditions=[has("rage"), has("placed")])), "special[0].condition.conditions[1].count", "no Hero's attack"),
        (SPECIAL, provided(has("rage", at_most={"count": "figures", "among": "own"})), "special[0].condition.at_most.among", "'own' means nothing"),
        (SPECIAL, provided(has("rage", at_least=3, at_most=2)), "special[0].condition.at_most", "Nothing is"),
        (SPECIAL, [STRONGER | {"who": "all"}], "special[0].type", "always"),
        (SPECIAL, provided(has("figures", which="all", within=1, around="target")), "special[0].condition.around", "No Enemy is"),
        ("cards.red.effects", provided(has("figures", which="all", around="target")), "effects[0].condition.around", "give that too"),
        (SPECIAL, [fx("reroll")], "special[0].type", "roll"),
        (SPECIAL, [fx("hero_marker", marker="ash_mark", amount=0)], "special[0].amount", "0 does nothing"),
        (SPECIAL, [fx("zone_marker", marker="ash_mark", at="target")], "special[0].at", "No figure"),
        (SPECIAL, [fx("move_cards", out_of="deck")], "special[0].out_of", "draw_cards"),
        (SPECIAL, [fx("move_cards", into="hand")], "special[0].into", "already"),
        (SPECIAL, [fx("move_cards", out_of="discard", into="hand")], "special[0]", "BG-INV-16"),
        (SPECIAL, [fx("pay", cost=[fx("lose_rage")], then=[fx("draw_cards")])], "special[0].then[0]", "BG-INV-16"),
        (SPECIAL, [fx("add_hindrance", between=["z1", "z3"])], "special[0].between", "not adjacent"),
        ("cards.red.effects", provided(ON_TARGET, fx("extra_range")), "effects[0].then[0].type", "too late"),
        ("cards.red.rules", rule("enter"), "rules[0].when", "fire only on 'hit', 'kill', 'downing' or 'block'"),
        ("attacks.chop.rules", rule("block"), "rules[0].when", "fire only on 'hit', 'kill' or 'downing'"),
        ("markers.ash_mark.until", "always", "until", "no moment"),
        ("quests.ring.counts", {"when": "always"}, "counts.when", "no moment"),
        (DUSK, [fx("for_each", count="rage", effects=[])], "effects[0].who", "no Hero's effect"),
        (DUSK, provided(has("figures", among="a", within=1)), "effects[0].condition.within", "measure from"),
        (DUSK, [fx("zone_marker", marker="ash_mark")], "effects[0].at", "measure from"),
        (DUSK, [fx("activate", group="a", steps=[fx("enemy_attack", ignores=["stun"])])], "effects[0].steps[0].ignores", "only 'blocks'"),
        (RULES, rule("always", STRONGER), "rules[0].effects[0].type", "Give `who` or `among`"),
        (RULES, rule("always", STRONGER | {"among": "own"}), "rules[0].effects[0].among", "'own' means nothing"),
        (RULES, rule("always", fx("heal")), "rules[0].effects[0].type", "holds only"),
        (RULES, rule("always", uses=1), "rules[0].uses", "no moment"),
        (RULES, rule("phase_end", zone="z1"), "rules[0].zone", "one Zone"),
        (RULES, rule("attack", only_if=ON_TARGET), "rules[0].only_if.which", "not yet"),
        (RULES, rule("spawn", among="boss"), "rules[0].among", "never about"),
        (RULES, rule("enter", fx("slip")), "rules[0].effects[0]", "BG-INV-16"),
        (RULES, rule("wound", fx("wound")), "rules[0].effects[0]", "BG-INV-16"),
        (RULES, rule("enemy_move", fx("activate", group="a")), "rules[0].effects[0]", "BG-INV-16"),
        (RULES, rule("rage", fx("gain_rage")), "rules[0].effects[0]", "more Rage actions"),
        (f"{BELL}.requires", [has("attack")], "tokens.bell.requires[0].count", "no Hero's attack"),
    ],
)  # fmt: skip
def test_a_wider_word_where_it_cannot_work(path, value, place, words):
    """BG-R-41, BG-R-42, BG-R-43, BG-INV-16"""
    entry = ".".join(path.split(".")[:2])
    assert_fault(MARKER | OMEN | {path: value}, f"{entry} {place}", words)


def test_what_is_one_scenarios_may_name_its_zones_and_only_it_may_name_that():
    """BG-R-44, BG-R-46"""
    card = {"name": "Key", "scenario": "farm", "special": [fx("send_to", zone="z5")]}
    own = SECOND_SCENARIO | {
        "cards.key": card,
        "markers.ash_mark": {"name": "Ash", "scenario": "farm"},
    }
    assert faults(own) == ()
    taking = [fx("move_cards", card="key", out_of="aside", into="deck")]
    assert_fault(
        own | {SPECIAL: taking}, "cards.red special[0].card", "'beach', which does not have"
    )
    laying = [fx("hero_marker", marker="ash_mark")]
    assert_fault(
        own | {SPECIAL: laying}, "cards.red special[0].marker", "'beach', which does not have"
    )


def test_a_hindrance_that_can_be_removed_walls_nothing_off():
    """BG-R-46"""
    wall = {"maps.line.hindrances": [["z1", "z2"]]}
    lever = token(effects=[fx("remove_hindrance", between=["z2", "z1"])])
    assert faults(wall)
    assert faults(wall | {f"{FARM}.tokens.lever": lever}) == ()


def test_a_token_that_is_placed_again_can_be_repeated():
    """BG-INV-16"""
    well = {f"{FARM}.tokens.well": token(effects=[fx("draw_cards")])}
    assert faults(well) == ()
    again = well | {SPECIAL: [fx("place_token", token="well")]}
    assert_fault(again, f"{FARM} tokens.well.effects[0]", "BG-INV-16")


@pytest.mark.parametrize(
    "clock",
    [
        {RULES: rule("phase_end", fx("raise_menace"), only_if=has("menace"))},
        {"markers.doom": {"name": "Doom", "scenario": "farm", "rules": rule("phase_end", fx("raise_menace"))}},
        {RULES: rule("phase_end", fx("pay", cost=[fx("wound")], otherwise=[fx("raise_menace")]))},
    ],
)  # fmt: skip
def test_a_clock_that_may_not_tick_is_none(clock):
    """BG-INV-17"""
    stopped = {"behaviors.dusk.effects": []}
    assert faults(stopped | {RULES: rule("phase_end", fx("raise_menace"))}) == ()
    assert_fault(stopped | clock, FARM, "BG-INV-17")
