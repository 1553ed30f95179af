import pytest

from gowrules import PackError, SetupError, describe, legal_actions, step, to_svg
from gowrules.games import gog
from tests.games.gog.helpers import pack

FIELD = '[tiles.field]\nname = "Field"\nrows = ["F..", "...", "..."]\ncopies = 16\n'
MAP = f"tiles_per_side = 2\n{FIELD}"


@pytest.mark.parametrize(
    ("text", "entry", "cause"),
    [
        (MAP + '[tiles.odd]\nname = "Odd"\nrows = ["...", "..", "..."]', "tiles.odd", "square"),
        (MAP + '[tiles.odd]\nname = "Odd"\nrows = ["..", ".."]', "tiles.odd", "one size"),
        (MAP.replace("F..", "?.."), "tiles.field", "'?' is not a terrain"),
        (f"tiles_per_side = 3\n{FIELD}", "", "must be even"),
        (f"tiles_per_side = 6\n{FIELD}", "", "takes 36 tiles"),
        ('tiles_per_side = 1\n[tiles.a]\nname = "A"\nrows = ["..", ".."]', "", "2 slots"),
        (
            MAP + '[treasures.dud]\nname = "Dud"\neffect = { type = "gain" }',
            "treasures.dud",
            "gains nothing",
        ),
        (
            MAP + '[abilities.field]\nname = "F"\nbonus = "city"',
            "abilities.field",
            "tiles.field has the same ID",
        ),
    ],
)
def test_a_fault_names_its_place_and_cause(text, entry, cause):
    """GOG-H-1."""
    with pytest.raises(PackError) as raised:
        pack(text)
    (fault,) = raised.value.faults
    assert str(fault).startswith(entry)
    assert cause in fault.cause


def test_cards_and_tiles_are_described():
    state = gog.new_game(seed=1)
    assert describe("grain_store", state) == (
        "Grain Store: gain 2 food. It is a treasure card, which is played once."
    )
    assert describe("keen_blades", state) == (
        "Keen Blades: +1 strength when you attack. It is an ability card, which lasts all game."
    )
    assert describe("shrine", state) == (
        "Shrine: a map tile (G.. / .S. / ...). "
        "In its rows, '.' is plain, 'G' is gold and 'S' is scroll."
    )
    with pytest.raises(SetupError, match="Did you mean 'lost_scroll'"):
        describe("lost_scrol", state)


def test_a_name_stays_text_in_the_picture():
    state = gog.new_game(seed=1, pack=pack(MAP.replace("Field", "<b>{x}&")))
    while state.drawn_tile is None:
        state = step(state, legal_actions(state)[0])
    assert "&lt;b&gt;{x}&amp;" in to_svg(state)
