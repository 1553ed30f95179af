"""Our pack, and the faults that an owner's may have."""

import pytest

import gowrules
from gowrules.formats.packs import builtin_pack, pack_from_toml
from gowrules.games import card_game as cg
from gowrules.games.card_game.content.effects import RoundReached
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.text.cards import card_text, face_lines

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


def test_every_scene_of_ours_has_a_last_round():
    """Otherwise heroes who keep out of reach play for ever, once no upgrade card is left."""
    pack = builtin_pack("card_game", CardGamePack)
    for scene in pack.quests + pack.bosses:
        losses = getattr(scene.loss, "conditions", [scene.loss])
        assert any(isinstance(loss, RoundReached) for loss in losses), scene.id
