"""What a player may know. The referee keeps no secret but the seed."""

from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.view import View
from gowrules.kernel.questions import decision_in_view, waiting_for


def view_of(table: Table, player: str | None) -> View:
    """Players see the same campaign, and differ only in what they may answer."""
    return View(
        player=player,
        outcome=table.outcome,
        decision=decision_in_view(table, player),
        waiting_for=waiting_for(table),
        content=table.content,
        heroes=table.heroes,
        order=table.order,
        corruption_left=len(table.corruption_deck),
        bag=table.bag,
        fate=table.fate,
        played=table.played,
        phase=table.phase,
        turn=table.turn,
        scene=table.scene,
        round=table.round,
        zones=table.zones,
        figures=table.figures,
        spell=table.spell,
        spell_token=table.spell_token,
        activation=table.activation,
        struck_fast=table.struck_fast,
    )
