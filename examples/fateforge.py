"""Fateforge: the referee moves a mounted enemy, takes the damage that you enter, and says no."""

import gowrules
from gowrules.games import fateforge

entries: list[fateforge.Action] = [
    fateforge.BuySkill(skill="long_goad"),
    fateforge.FinishShopping(),
    fateforge.PlayScene(scene="ford"),
    fateforge.StartActions(),
    fateforge.EndTurn(),
    fateforge.Activate(figure="lancer-1", action="charge"),
    fateforge.Hit(target="drover", wounds=2),
    fateforge.Shift(figure="drover", to="off_map"),
]

state = fateforge.new_game(seed=1, heroes=["drover"])
for entry in entries:
    print(f"> {gowrules.describe(entry, state)}")
    try:
        step = gowrules.trace(state, entry)
    except gowrules.IllegalAction as error:
        print(f"  Refused: {error}")
        continue
    state = step.state
    for event in step.events:
        print(f"  {gowrules.describe(event, state)}")
