"""Our pack, and the faults that an owner's may have."""

import attrs
import pytest

import gowrules
from gowrules.formats.packs import builtin_pack, pack_from_toml
from gowrules.games import card_game as cg
from gowrules.games.card_game.content.cards import Power
from gowrules.games.card_game.content.effects import RoundReached
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.content.walking import every
from gowrules.games.card_game.text.cards import card_text, face_lines
from tests.games.card_game.helpers import Play, enemy, hero, hits, position

HEAD = 'game = "card_game"\nname = "Mine"\nextends = "builtin"\n'
QUEST = """
[quests.mine]
name = "Mine"
win = { type = "defeated", enemies = ["rat"] }
hindrance = { name = "None" }
scene.bottom_1.front = { name = "Rat", enemy = "rat", health = 1 }
"""


def test_our_pack_has_the_published_counts():
    pack = builtin_pack("card_game", CardGamePack)
    assert [len(hero.deck) for hero in pack.heroes] == [14] * 5
    assert sum(card.copies for card in pack.cards if card.rune) == 88
    assert (len(pack.quests), len(pack.bosses)) == (6, 4)
    cards = [card for quest in pack.quests + pack.bosses for card in quest.scene]
    faces = [face for card in cards for face in (card.front, card.back) if face]
    assert {flip.on for face in faces for flip in face.flips} == {
        "defeat",
        "attack",
        "armor",
        "rune",
    }
    assert all(text for face in faces for _, text in face_lines(face))
    assert all(card.name in card_text(card) for card in pack.cards)


@pytest.mark.parametrize(
    ("face", "cause"),
    [
        ("health = 3", "needs an enemy ID"),
        ('enemy = "cat"', "needs health"),
        ('tracks = "rta"', "no enemy 'rta'. Did you mean 'rat'?"),
        ('flips = [{ on = "rune" }]', "give a rune"),
        ('flips = [{ on = "rune", rune = "flame", back = ["bottom_1"] }]', "no two-sided card"),
        ('flips = [{ on = "defeat" }]', "needs an enemy on its face"),
        (
            'enemy = "rat", health = 1, attacks = [{ rune = "root", strength = 1, columns = [2] }]',
            "only 1 columns",
        ),
        (
            'boxes = [{ rune = "flame", effects = [{ type = "add_counters", counter = "doom" }] }]',
            "no counter",
        ),
    ],
)
def test_a_faulty_scene_card(face, cause):
    with pytest.raises(gowrules.PackError) as caught:
        pack_from_toml(f'{HEAD}{QUEST}scene.top_1.front = {{ name = "A", {face} }}', CardGamePack)
    (fault,) = caught.value.faults
    assert (fault.entry, fault.field.startswith("scene.top_1.front.")) == ("quests.mine", True)
    assert cause in fault.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (QUEST + 'scene.top_2.front.name = "A"', "needs exactly top_1, bottom_1"),
        ('cards.new = { name = "A", modes = [{ kind = "number" }] }', "needs a number"),
        ('cards.new = { name = "A", copies = 2 }', "only an upgrade"),
        (
            'cards.new = { name = "A", modes = [{ kind = "special", effects = ['
            '{ type = "stun_enemy", enemy = "rat" }] }] }',
            "only a quest and its scene",
        ),
    ],
)
def test_other_faults(text, cause):
    with pytest.raises(gowrules.PackError, match=cause):
        pack_from_toml(HEAD + text, CardGamePack)


def test_a_scene_too_narrow_for_the_team():
    """CG-SETUP-11"""
    pack = pack_from_toml(HEAD + QUEST + 'scene.top_1.front.name = "Sky"', CardGamePack)
    assert cg.new_game(seed=1, pack=pack, players=2).outcome is None
    with pytest.raises(gowrules.SetupError, match="too few slots for 3 standees"):
        cg.new_game(seed=1, pack=pack, players=3)


def ours(quest, columns, hands):
    """The first turn of one of our quests, with these cards drawn first."""
    game = Play(cg.new_game(manual_chance=True, players=list(columns))).do(cg.Deal(quest=quest))
    while game.asks[0] == "deal":
        game.do(game.offers(cg.Deal)[0])
    game.do(*(cg.Move(standee=name, column=column) for name, column in columns.items())).draw(hands)
    while game.asks[0] == "draw":
        game.do(next(it for it in game.offers(cg.Draw) if it.card != "scamper"))
    return game


def test_no_special_or_ability_of_ours_is_tied_to_a_window():
    """CG-CARD-7 CG-RAGE-4 CG-R-29"""
    pack = builtin_pack("card_game", CardGamePack)
    assert {it.windows for it in every(pack, cg.Mode) + every(pack, Power)} == {tuple(cg.Moment)}
    game = ours("barrow_gate", {"atreus": 2, "kratos": 4}, "scamper").end("icicle").play("scamper")
    game.do(cg.Move(standee="atreus", column=3))
    assert [event.standees for event in game.of(cg.EnemyAttacked)] == [()]


def test_a_flip_that_wipes_damage_says_so():
    """CG-FLIP-3 CG-R-21"""
    state = ours("barrow_gate", {"kratos": 1, "atreus": 4}, "").state
    said = "on defeat: remove its damage, then turn bottom 1 to the back"
    assert said.capitalize() in gowrules.describe("bottom_1", state)
    assert said in str(state)
    assert "remove its damage" in gowrules.to_svg(state)
    state = ours("hall_of_wards", {"kratos": 1, "atreus": 4}, "").state
    assert "On defeat: turn top 2 to the back" in gowrules.describe("top_2", state)


def test_mimir_can_play_every_upgrade():
    """CG-R-30"""
    upgrades = [it for it in builtin_pack("card_game", CardGamePack).cards if it.rune]
    for upgrade in upgrades:
        held = (attrs.evolve(upgrade, rune=None, copies=1),)
        team = hero(1, "melee ranged 1 defense2", damage=1), hero(None, upgrade.id, carrier="a")
        game, kind = position(*team, cards=held, bottom_1=enemy(6, hits(1))), upgrade.modes[0].kind
        if kind is cg.CardType.DEFENSE:
            game.end("x").defend("defense2")
        elif kind is not cg.CardType.SPECIAL:
            game.attack("ranged 1" if kind is cg.CardType.RANGED else "melee 1")
        assert game.asks[1] == "b", upgrade.id
        assert cg.PlayCard(card=upgrade.id) in game.offers(cg.PlayCard), upgrade.id


def test_every_scene_of_ours_has_a_last_round():
    """Otherwise heroes who keep out of reach play for ever, once no upgrade card is left."""
    pack = builtin_pack("card_game", CardGamePack)
    for scene in pack.quests + pack.bosses:
        losses = getattr(scene.loss, "conditions", [scene.loss])
        assert any(isinstance(loss, RoundReached) for loss in losses), scene.id
