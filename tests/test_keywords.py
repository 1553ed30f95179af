import pytest

import gowrules
from gowrules.games import package_named


@pytest.mark.parametrize(
    ("game", "word", "meaning"),
    [
        ("card_game", "armor", "Armor: intact armor stops all damage, and one attack"),
        ("card_game", "RAGE", "Rage: each attack gives its hero 1 rage."),
        ("card_game", "rage_icon", "1 rage when the card is played"),
        ("card_game", "stun", "A stunned enemy skips its next activation."),
        ("card_game", "Stun", "wastes the draw"),
        ("card_game", "Poison", "deals 1 damage when drawn"),
        ("fateforge", "Toughness", "Toughness: lost toughness comes back in Clean-Up."),
        ("fateforge", "pinned", "cannot move"),
        ("gog", "treasure", "played once"),
    ],
)
def test_describe_explains_a_keyword(game, word, meaning):
    state = package_named(game).new_game(seed=1)
    assert meaning in gowrules.describe(word, state)
    assert meaning in gowrules.describe(word, gowrules.view(state, None))
    with pytest.raises(gowrules.SetupError):
        gowrules.describe(f"{word}ish", state)
