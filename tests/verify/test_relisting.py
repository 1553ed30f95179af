"""The actions that a state remembers are checked against its handlers."""

import pytest

from gowrules.verify.findings import Broken
from gowrules.verify.invariants import check_decision
from tests.kernel import pig


def test_a_remembered_list_that_the_handler_would_not_give_is_found():
    state = pig.new_game(seed=1)
    check_decision(state)
    # With an empty pot, Hold is not legal.
    object.__setattr__(state, "offered", (pig.Roll(), pig.Hold()))
    with pytest.raises(Broken, match="gives another list"):
        check_decision(state)
