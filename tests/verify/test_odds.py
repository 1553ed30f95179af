"""The exact odds of a graph of choices and chance."""

import random
from fractions import Fraction

import pytest

from gowrules.verify.odds import Node, chance_of_winning

WON, LOST = Node(won=True), Node()


def ours(*targets):
    return Node(targets=targets)


def theirs(*targets):
    return Node(targets=targets, hostile=True)


def die(*faces):
    return Node(targets=faces, chances=(Fraction(1, len(faces)),) * len(faces))


@pytest.mark.parametrize(
    ("nodes", "chance"),
    [
        pytest.param([ours(1, 2), die(3, 4, 4), die(3, 1), WON, LOST], "2/3", id="we pick"),
        pytest.param([theirs(1, 2), die(3, 4, 4), die(3, 1), WON, LOST], "1/3", id="they pick"),
        pytest.param([die(0, 1, 2, 2), WON, LOST], "1/3", id="roll again"),
        pytest.param([ours(0, 1), die(2, 3), WON, LOST], "1/2", id="stalling gains us nothing"),
        pytest.param([theirs(1, 0), WON], "0", id="they stall for ever"),
        pytest.param([die(1, 3), ours(2), ours(1), WON], "1/2", id="a trap is no win"),
        pytest.param([ours(1, 2), die(3, 4), die(0, 0, 3), WON, LOST], "1", id="patience wins"),
        pytest.param([ours(1, 2), theirs(3, 0), die(3, 4), WON, LOST], "1/2", id="we must give in"),
    ],
)
def test_a_graph_worked_out_by_hand(nodes, chance):
    assert chance_of_winning(nodes) == Fraction(chance)


def test_a_long_loop_is_solved_exactly():
    """A fair walk from 1 reaches 3,000 before 0 once in 3,000 times."""
    walk = [die(at - 1 if at else 3000, at + 1) for at in range(2999)]
    assert chance_of_winning([*walk, WON, LOST]) == Fraction(1, 3000)


def within(steps, nodes):
    """The chance of winning within so many steps, which rises to the exact one."""
    values = [float(node.won) for node in nodes]
    for _ in range(steps):
        for number, node in enumerate(nodes):
            if onward := [values[target] for target in node.targets]:
                best = min(onward) if node.hostile else max(onward)
                values[number] = sum(onward) / len(onward) if node.chances else best
    return values[0]


def test_tangled_graphs_agree_with_playing_on_and_on():
    pick, seen = random.Random(1), set()
    for _ in range(300):
        kinds = pick.choices((ours, theirs, die, die), k=8)
        nodes = [
            *(kind(*pick.choices(range(10), k=pick.randint(2, 3))) for kind in kinds),
            WON,
            LOST,
        ]
        seen.add(exact := chance_of_winning(nodes))
        assert exact == pytest.approx(within(400, nodes), abs=1e-4), nodes
    assert len(seen) > 30
