"""Prompts, and one line of English for each action, event and card."""

from typing import assert_never

from gowrules.games.gog import actions, events, tasks
from gowrules.games.gog.chapters import prices
from gowrules.games.gog.components import TOP_LEVEL, Piece, Resources
from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.content.model import Ability, Bonus, Gain, Tile, Treasure
from gowrules.games.gog.grid import Slot, Terrain, is_on_map, letter_at
from gowrules.games.gog.house.trading import RATE
from gowrules.games.gog.state import Table
from gowrules.games.gog.view import View
from gowrules.games.gog.wording import amounts, located, named
from gowrules.kernel.arguments import known
from gowrules.kernel.records import Outcome
from gowrules.kernel.words import counted, listed, sentence

_PROMPTS: dict[type, str] = {
    tasks.ChoosingCorner: "{player}: choose a home corner.",
    tasks.ChoosingFirst: "Who goes first?",
    tasks.DrawingTile: "Which tile does {player} draw?",
    tasks.PlacingSoldier: "{player}: place a starting soldier by one of your corners.",
    tasks.PlacingGog: "{player}: stand Gog on a central slot.",
    tasks.PlacingAngel: "{player}: stand the Angel on another central slot.",
    tasks.Trading: "{player}: trade with the supply, or end the phase.",
    tasks.Buying: "{player}: buy something, or end the phase.",
    tasks.DrawingAbility: "Which ability card does {player} draw?",
    tasks.PlayingTreasure: "{player}: play a treasure card, or end the phase.",
    tasks.Rolling: "What does {player}'s next die show?",
    tasks.DrawingTreasure: "Which treasure card does {player} draw?",
}
_BONUSES = {
    Bonus.MARCH: "to the steps of your marches",
    Bonus.ATTACK: "strength when you attack",
    Bonus.CITY: "strength for your cities",
}
_ENDINGS = {
    "conquest": "wins by conquering a rival's last city",
    "scrolls": "wins by holding all 5 scrolls",
    "corners": "wins by holding all 4 corners",
    "last_one_in": "wins as the last player in the game",
    "nobody_left": "the game is drawn, with no player left in it",
    "round_limit": "the game is drawn at the round limit",
}
_ROTATIONS = ("unturned", "turned right", "upside down", "turned left")


def prompt(table: Table, task: tasks.Task) -> str:
    """The question that a task asks. It depends on nothing secret."""
    player = table.active
    match task:
        case tasks.LayingTile() if table.drawn_tile is not None:
            tile = table.content.tiles[table.drawn_tile]
            return sentence(f"{player}: lay {tile.name} ({' / '.join(tile.rows)})")
        case tasks.SpendingDie():
            return sentence(f"{player}: spend a die ({listed(map(str, table.dice), 'or')})")
        case tasks.Moving() if (piece := table.piece_at(task.origin)) is not None:
            return f"Where does {located(piece)} go with the {task.die}?"
    return sentence(_PROMPTS[type(task)].format(player=player))


def describe(thing: actions.Action | events.Event | str, seen: Table | View) -> str:
    """One line for an action, an event, or the ID of a card or tile."""
    if isinstance(thing, str):
        return _card(thing, seen.content)
    if isinstance(thing, events.Event):
        return sentence(_event(thing, seen.content))
    return sentence(_action(thing, seen))


def ending(outcome: Outcome) -> str:
    """How the game ended."""
    return " ".join((*outcome.winners, _ENDINGS.get(outcome.reason, outcome.reason)))


def _card(card: str, content: Content) -> str:
    name = _name(card, content)
    if card in content.tiles:
        return f"{name}: a map tile ({' / '.join(content.tiles[card].rows)})."
    if card in content.abilities:
        ability = content.abilities[card]
        return f"{name}: +{ability.amount} {_BONUSES[ability.bonus]}."
    effect = content.treasures[card].effect
    if isinstance(effect, Gain):
        gained = Resources(food=effect.food, wood=effect.wood, gold=effect.gold)
        return f"{name}: gain {amounts(gained)}."
    return f"{name}: take a scroll, if the supply has one."


def _name(card: str, content: Content) -> str:
    entries: dict[str, Tile | Treasure | Ability]
    entries = {**content.tiles, **content.treasures, **content.abilities}
    return entries[known("card", card, entries)].name


def _piece_at(seen: Table | View, slot: Slot) -> Piece | None:
    return next((piece for piece in seen.pieces if piece.slot == slot), None)


def _place(seen: Table | View, slot: Slot) -> str:
    """A slot, with its terrain where that is worth saying."""
    if is_on_map(slot, seen.content.side):
        terrain = Terrain(letter_at(seen.terrain, slot))
        if terrain not in (Terrain.PLAIN, Terrain.UNLAID):
            return f"the {terrain.name.lower()} at {slot}"
    return str(slot)


def _action(action: actions.Action, seen: Table | View) -> str:
    match action:
        case actions.ChooseCorner():
            return f"take the corner {action.corner}"
        case actions.LayTile():
            return f"lay the tile in cell {action.cell}, {_ROTATIONS[action.rotation % 4]}"
        case actions.PlaceSoldier():
            return f"put a soldier on {_place(seen, action.slot)}"
        case actions.PlaceGog():
            return f"put Gog on {action.slot}"
        case actions.PlaceAngel():
            return f"put the Angel on {action.slot}"
        case actions.Trade():
            return f"trade {RATE} {action.give} for 1 {action.take}"
        case actions.Recruit():
            cost = (
                f" for {amounts(prices.RECRUITS[action.level - 1].cost)}"
                if 1 <= action.level <= TOP_LEVEL
                else ""
            )
            return f"recruit a level {action.level} soldier on {_place(seen, action.slot)}{cost}"
        case actions.RaiseSoldier():
            return f"raise the soldier at {action.slot}{_next_level(seen, action.slot)}"
        case actions.RaiseCity():
            return f"raise the city at {action.slot}{_next_level(seen, action.slot)}"
        case actions.RaiseBarn():
            return f"raise the barn for {amounts(prices.BARN.cost)}"
        case actions.BuyScroll():
            return f"buy a scroll for {amounts(prices.SCROLL.cost)}"
        case actions.BuyAbility():
            cost = "a scroll" if action.with_scroll else amounts(prices.ABILITY.cost)
            return f"buy an ability card for {cost}"
        case actions.PlayTreasure():
            return f"play {_card(action.card, seen.content)}"
        case actions.EndPhase():
            return "end the phase"
        case actions.March():
            return f"march the soldier at {action.slot} with the {action.die}"
        case actions.MoveGog():
            return f"move Gog with the {action.die}"
        case actions.MoveAngel():
            return f"move the Angel with the {action.die}"
        case actions.GoTo():
            there = _piece_at(seen, action.slot)
            return f"go against {located(there)}" if there else f"go to {_place(seen, action.slot)}"
        case actions.Found():
            return f"found a city at {action.slot} with the {action.die}"
        case actions.Pass():
            return f"pass the {action.die}"
        case actions.GoFirst():
            return f"{action.player} goes first"
        case actions.DrawTile():
            return f"draw {_card(action.tile, seen.content)}"
        case actions.DrawTreasure() | actions.DrawAbility():
            return f"draw {_card(action.card, seen.content)}"
        case actions.Roll():
            return f"the die shows {action.pips}"
    assert_never(action)


def _next_level(seen: Table | View, slot: Slot) -> str:
    piece = _piece_at(seen, slot)
    if piece is None or piece.level >= TOP_LEVEL:
        return ""
    return f" to level {piece.level + 1} for {amounts(prices.next_level(piece).cost)}"


def _event(event: events.Event, content: Content) -> str:
    match event:
        case events.CornerChosen():
            return f"{event.player} takes the corner {event.corner}"
        case events.FirstPlayerChosen():
            return f"{event.player} goes first"
        case events.TileDrawn():
            return f"{event.player} draws the tile {_name(event.tile, content)}"
        case events.TileLaid():
            way = _ROTATIONS[event.rotation % 4]
            return f"{event.player} lays {_name(event.tile, content)} in cell {event.cell}, {way}"
        case events.SlotCleared():
            return f"the {event.was.name.lower()} slot at {event.slot} becomes plain"
        case events.TurnBegan():
            return f"round {event.round}: {event.player}'s turn begins"
        case events.PhaseBegan():
            return f"{event.player}'s {event.phase} phase begins"
        case events.ResourcesGained():
            lost = f", with no room for {amounts(event.lost)}" if event.lost.total else ""
            return f"{event.player} gains {amounts(event.gained)}{lost}"
        case events.ResourcesPaid():
            return f"{event.player} pays {amounts(event.paid)}"
        case events.BarnRaised():
            return f"{event.player} may now hold {event.limit} of each resource"
        case events.ScrollsMoved():
            origin, to = event.origin or "the supply", event.to or "the supply"
            return f"{to} gets {counted(event.count, 'scroll')} from {origin}"
        case events.AbilityDrawn():
            return f"{event.player} draws {_card(event.card, content)}"
        case events.TreasureDrawn():
            card = "a treasure card" if event.card is None else _card(event.card, content)
            return f"{event.player} draws {card}"
        case events.TreasurePlayed():
            return f"{event.player} plays {_name(event.card, content)}"
        case events.DieRolled():
            return f"{event.player} rolls a {event.pips}"
        case events.DieSpent():
            return f"{event.player} spends the {event.pips}"
        case events.PiecePlaced():
            return f"{named(event.piece)} is placed at {event.piece.slot}"
        case events.PieceMoved():
            return f"{named(event.piece)} moves from {event.origin} to {event.piece.slot}"
        case events.PieceRemoved():
            return f"{located(event.piece)} leaves the map"
        case events.LevelChanged():
            piece, change = event.piece, f"from level {event.was} to {event.piece.level}"
            return f"{piece.owner}'s {piece.kind} at {piece.slot} goes {change}"
        case events.Attacked():
            odds = f"strength {event.attack} against {event.defence}"
            return f"{located(event.attacker)} attacks {located(event.defender)}: {odds}"
        case events.SoldierMarked():
            return f"{located(event.piece)} is now a belligerent"
        case events.CityConquered():
            return f"{event.player} conquers {event.victim}'s {'last ' if event.last else ''}city"
        case events.PlayerOut():
            return f"{event.player} is out of the game"
        case events.GameEnded():
            return ending(event.outcome)
    assert_never(event)
