"""The organiser's commands that change who plays, what they are called, and for how long."""

from typing import TypeAlias

from gowrules.cli.playing.forms import ask_field, fill_in, pick_one
from gowrules.cli.playing.prompt import Prompt, Request, confirmed
from gowrules.cli.playing.sitting import Sitting
from gowrules.cli.terminal import Failure
from gowrules.games import godtear
from gowrules.games.godtear.chapters.acts import current_chapters, fewest_acts
from gowrules.games.godtear.content.options import MOST_ACTS
from gowrules.games.godtear.entrants import LONGEST_NAME
from gowrules.games.godtear.mechanics.phantoms import phantom_cards
from gowrules.games.godtear.mechanics.players import seat_facing
from gowrules.games.godtear.rules import GAME
from gowrules.kernel.api import describe, trace, why_not
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import IllegalAction
from gowrules.kernel.forms import FieldKind, FormField, form_for
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.words import counted

_Sitting: TypeAlias = Sitting[godtear.State, godtear.View]
_Prompt: TypeAlias = Prompt[godtear.State, godtear.View]


def player_meant(sitting: _Sitting, typed: str) -> godtear.Entrant:
    """The player whose name was typed or begun. With nothing typed, it asks."""
    entrants = {one.name: one for one in sitting.state.entrants}
    if not entrants:
        raise Failure("Nobody has signed up yet.")
    return entrants[pick_one(sitting.terminal, "player", list(entrants), typed)]


def _play_if_agreed(sitting: _Sitting, action: godtear.Action) -> None:
    """Show what an action would do, as far as its first draw, and ask."""
    step = trace(sitting.state, action)
    for event in step.events_for(None):
        if isinstance(event, godtear.DieRolled | godtear.CardTaken):
            break
        sitting.terminal.say(f"  {describe(event, step.state)}", "dim")
    if not confirmed(sitting.terminal, "That is what would happen. Go ahead?"):
        raise Failure("Nothing was changed.")
    sitting.play(action)


def _drop(prompt: _Prompt, typed: str) -> None:
    player = player_meant(prompt.sitting, typed).name
    _play_if_agreed(prompt.sitting, godtear.Withdraw(player=player))


def _join(prompt: _Prompt, _: str) -> None:
    sitting, table = prompt.sitting, GAME.read(prompt.sitting.state)
    # The name is judged last but for the warband, so any other refusal holds whoever is entered.
    refusal = why_not(sitting.state, godtear.SignUp(player="", warband=()))
    if refusal is not None and refusal.code != "bad_name":
        raise IllegalAction(refusal)
    cards = phantom_cards(table)
    form = form_for(
        godtear.SignUp,
        "Sign a player up",
        player=Bounds(1, LONGEST_NAME),
        warband=tuple(table.content.champion),
        card=cards,
    )
    if len(cards) > 1:
        for card in cards:
            seat = seat_facing(table, card)
            facing = "another phantom" if seat is None else table.entrants[seat].name
            sitting.terminal.say(f"Card {card} faces {facing}.")
    else:
        form = evolve(form, fields=tuple(it for it in form.fields if it.name != "card"))
    sitting.play(fill_in(sitting.terminal, form, sitting.state))


def _rename(prompt: _Prompt, typed: str) -> None:
    sitting = prompt.sitting
    player = player_meant(sitting, typed).name
    if player == sitting.seat:
        raise Failure(f"{player} is your --seat. Load the campaign without it to rename them.")
    form = form_for(
        godtear.Rename, "Rename a player", player=[player], name=Bounds(1, LONGEST_NAME)
    )
    sitting.play(fill_in(sitting.terminal, form, sitting.state))


def _chapter(prompt: _Prompt, typed: str) -> None:
    sitting, table = prompt.sitting, GAME.read(prompt.sitting.state)
    refusal = why_not(sitting.state, godtear.SetActs(chapter=0, acts=0))
    if refusal is not None and refusal.code != "other_chapter":
        raise IllegalAction(refusal)
    if typed.lower() not in ("", "end", "more"):
        raise Failure("Type `chapter end`, `chapter more`, or `chapter` to give a number of acts.")
    first, *others = current_chapters(table)
    chapter = _number(sitting, "chapter", first, others[0]) if others and not typed else first
    planned, least = [at for at, _ in table.schedule].count(chapter), fewest_acts(table, chapter)
    sitting.terminal.say(f"Chapter {chapter} has {counted(planned, 'act')}.")
    acts = {"end": least, "more": planned + 1}.get(typed.lower())
    acts = acts or _number(sitting, "acts_in_all", least, MOST_ACTS)
    _play_if_agreed(sitting, godtear.SetActs(chapter=chapter, acts=acts))


def _number(sitting: _Sitting, name: str, low: int, high: int) -> int:
    field = FormField(name=name, kind=FieldKind.INTEGER, low=low, high=high)
    return int(str(ask_field(sitting.terminal, field)))


CHANGES = {
    "drop": Request("[PLAYER]", "let a player drop out, keeping their results", _drop),
    "join": Request("", "sign a latecomer up, on a phantom's card", _join),
    "rename": Request("[PLAYER]", "give a player another name", _rename),
    "chapter": Request("[end|more]", "end this chapter, add an act, or set its acts", _chapter),
}
