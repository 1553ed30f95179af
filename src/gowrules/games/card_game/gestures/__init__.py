"""What a whole gesture is called, what it involves, and when two come to the same."""

from collections.abc import Hashable, Iterator, Sequence

from gowrules.games.card_game import actions
from gowrules.games.card_game.actions import Action
from gowrules.games.card_game.gestures.obstacles import obstacle, things
from gowrules.games.card_game.mechanics.sets import mode_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import DiscardPlayed, PaySpot
from gowrules.games.card_game.text.actions import action_text, interaction_text, played_as, power_of
from gowrules.games.card_game.text.names import Names, column_id, rage_id, spoken
from gowrules.kernel.copying import evolve
from gowrules.kernel.game import Gestures, ids_in, stretches
from gowrules.kernel.piles import pile
from gowrules.kernel.words import abridged, capitalised, listed


def _likeness(table: Table) -> Hashable:
    """Once a set is finished, only the order of the cards with a text means anything."""

    def place(play: actions.PlayCard) -> tuple[str, int]:
        return ("", 0) if mode_of(table.content, play).effects else (play.card, play.mode)

    agenda = (
        evolve(it, cards=pile(it.cards)) if isinstance(it, DiscardPlayed) else it
        for it in table.agenda
    )
    return evolve(table, agenda=tuple(agenda), draft=tuple(sorted(table.draft, key=place)))


def _involved(pieces: Sequence[Action], tables: Sequence[Table]) -> list[str]:
    found: list[str] = []
    for piece in pieces:
        found += [rage_id(piece.player)] if isinstance(piece, actions.UseRage) else ids_in([piece])
        if isinstance(piece, actions.Move | actions.ChooseColumn):
            found.append(column_id(piece.column))
    return found


def _label(pieces: Sequence[Action], tables: Sequence[Table]) -> str:
    """The first piece, and what goes with it. A piece of an effect only says what is picked."""
    label = ""
    for run, (table, *_) in stretches(pieces, tables):
        names = Names(table)
        if label and isinstance(table.agenda[0], PaySpot):
            label += f", paying with {_cards(run, names)}"
        elif label and isinstance(run[0], actions.ChooseHero | actions.ChooseEnemy):
            label += f" on {listed(_target(it, names) for it in run)}"
        else:
            label += ", then " * bool(label) + _clause(run, names)
    return capitalised(label)


def _terser(pieces: Sequence[Action], tables: Sequence[Table]) -> Iterator[str]:
    """A pick without its text. A set by its cards' names alone, and then by their first letters."""
    match pieces:
        case [actions.ChooseQuest(quest=quest)]:
            yield f"Face {Names(tables[0]).quest(quest).name}"
        case [actions.TakeUpgrade(card=card) | actions.Banish(card=card)]:
            verb = "Banish" if isinstance(pieces[0], actions.Banish) else "Take"
            yield f"{verb} {Names(tables[0]).card(card).name}"
        case _:
            text = capitalised(" ".join(_terse_parts(pieces, Names(tables[0]))).lstrip("+ "))
            yield text
            yield from abridged(text)


def _terse_parts(pieces: Sequence[Action], names: Names) -> Iterator[str]:
    for piece in pieces:
        match piece:
            case actions.PlayCard():
                card = names.card(piece.card)
                mode = card.modes[piece.mode]
                kinds = [it.kind for it in card.modes]
                way = mode.kind if kinds.count(mode.kind) == 1 else f"way {piece.mode + 1}"
                yield f"+ {card.name}" + f" ({way})" * bool(card.modes[1:])
            case actions.Attack():
                armor = "" if piece.armor is None else f", armor no. {piece.armor + 1}"
                yield f"at {spoken(piece.position)}{armor}"
            case actions.ChooseHero() | actions.ChooseEnemy():
                yield f"on {_target(piece, names)}"
            case actions.Discard():
                yield f"- {_cards([piece], names)}"
            case _:
                yield _clause([piece], names)


def _clause(run: Sequence[Action], names: Names) -> str:
    """Pieces of one class, without the texts that a single action's label quotes."""
    match run[0]:
        case actions.PlayCard():
            plays = (it for it in run if isinstance(it, actions.PlayCard))
            return f"play {listed(_played(it, names) for it in plays)}"
        case actions.Discard():
            return f"discard {_cards(run, names)}"
        case actions.Interact() as piece:
            return interaction_text(piece, names)
        case actions.UseRage() | actions.UseAbility() as piece:
            verb = "use" if isinstance(piece, actions.UseAbility) else "spend rage on"
            return f"{verb} {power_of(piece, names).name}"
        case actions.TakeHit():
            return "face the hit"
    return ", then ".join(action_text(it, names) for it in run)


def _cards(run: Sequence[Action], names: Names) -> str:
    return listed(names.card(card).name for card in ids_in(run))


def _target(piece: Action, names: Names) -> str:
    (chosen,) = ids_in([piece])
    return names.hero(chosen) if isinstance(piece, actions.ChooseHero) else names.at(chosen)


def _played(play: actions.PlayCard, names: Names) -> str:
    card = names.card(play.card)
    return f"{card.name} ({played_as(card, play.mode)})" if card.modes[1:] else card.name


GESTURES = Gestures[Table, Action](
    label=_label,
    terser=_terser,
    involved=_involved,
    likeness=_likeness,
    things=things,
    obstacle=obstacle,
)
