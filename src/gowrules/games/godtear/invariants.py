"""What holds in every campaign. Each is written apart from the handlers that keep it."""

from gowrules.games.godtear.content.champions import Champion
from gowrules.games.godtear.content.options import Format
from gowrules.games.godtear.entrants import Entrant, LineUp, Member, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.secrecy import view_of
from gowrules.games.godtear.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.invariants import (
    AnyInvariant,
    Happened,
    Invariant,
    Run,
    StepInvariant,
    TaskInvariant,
)
from gowrules.kernel.questions import is_settled


def stocks_balance(table: Table) -> bool:
    """GT-INV-1: stock is harvested less paid less forfeited, and is never negative."""
    return all(
        one.stock >= 0 and one.stock == one.harvested - one.paid - one.forfeited
        for one in table.entrants
    )


def dice_take_nothing_away(table: Table) -> bool:
    """GT-INV-1: no harvest die shows less than 0, so keeping them cannot overdraw a stock."""
    return all(face >= 0 for one in table.entrants for face in one.dice)


def levels_lie_on_one_path(table: Table) -> bool:
    """GT-INV-2: a champion has no upgrade, or levels 1 to k of one of its own aspects."""
    return all(_on_a_path(table, member) for one in table.entrants for member in one.warband)


def _on_a_path(table: Table, member: Member) -> bool:
    if member.aspect is None:
        return member.level == 0
    return _has_level(table.content.champion[member.champion], member.aspect, member.level)


def _has_level(champion: Champion, aspect: str, level: int) -> bool:
    return any(path.id == aspect and 1 <= level <= len(path.levels) for path in champion.aspects)


def levels_only_climb(run: Run[Table]) -> bool:
    """GT-INV-2: a champion starts with no level, and gains at most one a task, on one aspect."""
    earlier, later = run.before.entrants, run.after.entrants
    return all(
        any(_is_same_player(old, new) and _warband_climbed(old, new) for old in earlier)
        or (
            _how_many_called(new.name, later) > _how_many_called(new.name, earlier)
            and all(member.level == 0 for member in new.warband)
        )
        for new in later
    )


def _is_same_player(old: Entrant, new: Entrant) -> bool:
    return old.name == new.name or old.name in new.former_names


def _how_many_called(name: str, entrants: tuple[Entrant, ...]) -> int:
    return sum(one.name == name for one in entrants)


def _champions(entrant: Entrant) -> tuple[str, ...]:
    return tuple(member.champion for member in entrant.warband)


def _warband_climbed(old: Entrant, new: Entrant) -> bool:
    return new.warband == old.warband or all(
        any(_climbed(was, member) for was in old.warband)
        or (member.level == 0 and member.champion not in _champions(old))
        for member in new.warband
    )


def _climbed(old: Member, new: Member) -> bool:
    return _is_same_or_next(old, new) and old.aspect in (None, new.aspect)


def _is_same_or_next(old: Member, new: Member) -> bool:
    return old.champion == new.champion and old.level <= new.level <= old.level + 1


def warbands_are_sound(table: Table) -> bool:
    """GT-INV-3: three or more different champions, none of which was dismissed."""
    return all(
        len(one.warband) >= 3
        and all((_champions(one) + one.dismissed).count(it) == 1 for it in _champions(one))
        for one in table.entrants
    )


def dismissals_are_recorded(before: Table, after: Table, events: Happened) -> bool:
    """GT-INV-3: whoever has served in a warband is still in it, or is listed as dismissed."""
    return before.stage is Stage.SIGN_UP or all(
        champion in _champions(new) + new.dismissed
        for old, new in zip(before.entrants, after.entrants, strict=False)
        for champion in _champions(old) + old.dismissed
    )


def cards_pair_up(table: Table) -> bool:
    """GT-INV-4: in a round each holds a card of their own, and phantoms fill the tables."""
    if table.stage is not Stage.ROUND:
        return True
    playing = [one for one in table.entrants if one.step is not Step.LEFT]
    cards = [*(one.card for one in playing), *table.vacant]
    phantoms = sum(_opponent(table, one) is None for one in playing) + len(table.vacant)
    dealt_in = sum(one.took_over is None for one in table.entrants)
    all_differ = all(card and cards.count(card) == 1 for card in cards)
    return all_differ and len(playing) + phantoms == dealt_in + dealt_in % 2


def _opponent(table: Table, entrant: Entrant) -> Entrant | None:
    partner = entrant.card and table.content.card[entrant.card].partner
    return next((other for other in table.entrants if partner and other.card == partner), None)


def half_win(table: Table) -> bool:
    """GT-INV-5: half the players, rounded up, win each round whose results are all in.

    Drop-outs can leave several byes. Each of those is a win, and half the other results are.
    """
    playing = [one for one in table.entrants if one.step is not Step.LEFT]
    for done in range(min((one.missed + len(one.results) for one in playing), default=0)):
        results = [
            one.results[done - one.missed]
            for one in table.entrants
            if 0 <= done - one.missed < len(one.results)
        ]
        byes = len(results) % 2
        if len(playing) < len(table.entrants):
            byes = sum(result.opponent is None for result in results)
        if 2 * sum(result.won for result in results) != len(results) + byes:
            return False
    return True


def harvests_are_bounded(table: Table) -> bool:
    """GT-INV-6: no more rerolls than turns, and no more godtears than three dice, or two, show."""
    best = max(table.content.options.die)
    return all(
        (not one.results or one.rerolls_used <= one.results[-1].turns)
        and all(0 <= result.harvest <= best * (3 if result.won else 2) for result in one.results)
        for one in table.entrants
    )


def every_round_is_played(table: Table) -> bool:
    """GT-INV-7: at the end each player has a result a round: four, in the standard format.

    A latecomer lacks the rounds that they missed, and a drop-out those after they left.
    """
    options, rounds = table.content.options, 4
    if options.format is Format.LONG:
        rounds = sum(table.agreed_acts or options.acts) or 3 * (len(options.plan) or 4)
    playing = (one for one in table.entrants if one.step is not Step.LEFT)
    return table.outcome is None or all(one.missed + len(one.results) == rounds for one in playing)


def drop_outs_keep_their_record(before: Table, after: Table, events: Happened) -> bool:
    """GT-INV-10: whoever has dropped out stays out, with the record that they had until then."""
    return all(
        new.step is Step.LEFT and new.card is None and _record(new) == _record(old)
        for old, new in zip(before.entrants, after.entrants, strict=False)
        if Step.LEFT in (old.step, new.step)
    )


def _record(entrant: Entrant) -> tuple[object, ...]:
    results = [(it.card, it.won, it.turns, it.harvest) for it in entrant.results]
    return results, entrant.warband, entrant.harvested, entrant.stock


def line_ups_stay_secret(table: Table) -> bool:
    """GT-INV-8: the views of an opponent and a spectator stay as they are if a secret changes."""
    for entrant in table.entrants:
        rival = _opponent(table, entrant) if entrant.step is Step.BATTLE else None
        if rival is not None and rival.step is Step.LINE_UP:
            changed = evolve(table, line_ups=tuple(_other(one, entrant) for one in table.line_ups))
            if any(view_of(table, who) != view_of(changed, who) for who in (rival.name, None)):
                return False
    return True


def _other(line_up: LineUp, owner: Entrant) -> LineUp:
    if line_up.player != owner.name:
        return line_up
    benched = tuple(one for one in _champions(owner) if one not in line_up.champions)
    return evolve(line_up, champions=(benched + line_up.champions[::-1])[:3])


INVARIANTS: tuple[AnyInvariant[Table], ...] = (
    Invariant(
        rule="GT-INV-1",
        claim="Stock is harvested less paid less forfeited, and is never negative.",
        holds=stocks_balance,
    ),
    Invariant(
        rule="GT-INV-1", claim="No harvest die shows less than 0.", holds=dice_take_nothing_away
    ),
    Invariant(
        rule="GT-INV-2",
        claim="A champion's upgrades are levels 1 to k of one aspect.",
        holds=levels_lie_on_one_path,
    ),
    TaskInvariant(
        rule="GT-INV-2",
        claim="A champion keeps its aspect, and its level rises one at a time and never falls.",
        holds=levels_only_climb,
    ),
    Invariant(
        rule="GT-INV-3",
        claim="A warband has 3 or more different champions, none of them dismissed.",
        holds=warbands_are_sound,
    ),
    StepInvariant(
        rule="GT-INV-3",
        claim="A champion that leaves a warband is listed as dismissed for good.",
        holds=dismissals_are_recorded,
    ),
    Invariant(
        rule="GT-INV-4",
        claim="In a round everyone holds a different card, and phantoms fill the tables dealt.",
        holds=cards_pair_up,
    ),
    Invariant(rule="GT-INV-5", claim="Each battle and each bye has one winner.", holds=half_win),
    Invariant(
        rule="GT-INV-6",
        claim="Rerolls never exceed turns, nor a harvest what its dice can show.",
        holds=harvests_are_bounded,
    ),
    Invariant(
        rule="GT-INV-7",
        claim="A finished campaign has one result for each round that a player was in.",
        holds=every_round_is_played,
    ),
    Invariant(
        rule="GT-INV-8",
        claim="No view depends on a rival's undisclosed line-up.",
        holds=line_ups_stay_secret,
    ),
    Invariant(
        rule="GT-INV-9",
        claim="An unfinished campaign has a legal action, and a finished one has none.",
        holds=is_settled,
    ),
    StepInvariant(
        rule="GT-INV-10",
        claim="A player who has dropped out stays out, and keeps their results.",
        holds=drop_outs_keep_their_record,
    ),
)
