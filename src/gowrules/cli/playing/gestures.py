"""Finding a whole gesture from a few words, and offering it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple, NoReturn

from gowrules import Form, Plan, plans
from gowrules.cli.playing.log import show_preview
from gowrules.cli.playing.menu import (
    Item,
    closeness,
    left_over,
    matching,
    opens,
    show_menu,
    words_of,
)
from gowrules.cli.playing.prompt import Prompt
from gowrules.cli.playing.reasons import reason
from gowrules.cli.playing.things import words_for
from gowrules.cli.terminal import Failure
from gowrules.kernel.game import ids_in
from gowrules.kernel.records import tag_of

MOST_SEARCHED = 5_000
_MOST_LISTED = 12


class Unmatched(Failure):
    """Some words fit no answer, and no one action is clearly meant."""

    def __init__(self, line: str) -> None:
        super().__init__(f"No action matches {line[:60]!r}.")


class _Search(NamedTuple):
    """Some plans, and the words for each ID in them. They are all there are, if it is `whole`."""

    plans: list[Plan[Any]]
    words: Mapping[str, list[str]]
    whole: bool

    def unused(self, typed: Sequence[str], plan: Plan[Any]) -> tuple[str, ...]:
        """The words that a plan does not account for. A card typed twice must be in it twice."""
        words = Counter(word for id in ids_in(plan.actions) for word in self.words[id])
        words |= Counter(words_of(plan.label))
        words |= Counter(
            {"the", *words_of(" ".join((tag_of(type(plan.actions[0])), *plan.involves)))}
        )
        return tuple(left_over(typed, words.elements()))


def look_for(prompt: Prompt, line: str) -> Item | None:
    """The gesture or form that some words mean. If several fit, they are listed.

    Of several, the one that the others only add to is meant: no words could single it out.

    Raises:
        Failure: Nothing fits. It gives the engine's reason, if it has one.
    """
    sitting, typed = prompt.sitting, words_of(line)
    search = _search(prompt, typed)
    # The others are examples of a form, or answer another question that is open.
    offered = {item.answer for item in prompt.items}
    on_offer = (plan for plan in search.plans if plan.actions[0] in offered)
    fitting = [plan for plan in on_offer if not search.unused(typed, plan)]
    fitting.sort(key=lambda plan: (-closeness(typed, plan.label), len(ids_in(plan.actions))))
    prompt.found = [
        Item(number, plan.label, "", plan)
        for number, plan in enumerate(fitting[:_MOST_LISTED], start=prompt.next_number)
    ]
    forms = [item for item in prompt.items if isinstance(item.answer, Form)]
    found = prompt.found + matching(forms, line)
    if not search.whole:
        sitting.terminal.warn(
            f"There are more than {MOST_SEARCHED:,} gestures, and not all were searched. "
            "Name more of its parts, or begin it by number."
        )
    if not found:
        _refuse(prompt, typed, search)
        # Of answers that come to the same, only one is a plan.
        found = [it for it in prompt.items if closeness(typed, it.label.partition(":")[0])]
    if not found:
        raise Unmatched(line)
    if len(found) == 1:
        return found[0]
    show_menu(sitting.terminal, found, sitting.screen.paint, whole=True)
    if fitting[_MOST_LISTED:]:
        sitting.terminal.say(f"And {len(fitting) - _MOST_LISTED:,} more. Add a word.", "dim")
    return found[0] if found == prompt.found and _is_plainest(typed, fitting) else None


def _is_plainest(typed: Sequence[str], fitting: Sequence[Plan[Any]]) -> bool:
    """Whether each plan that fits as closely as the first names all that it does, and more."""
    best = closeness(typed, fitting[0].label)
    closest = (plan for plan in fitting if closeness(typed, plan.label) == best)
    first, *rest = (Counter(ids_in(plan.actions)) for plan in closest)
    return all(first < other for other in rest)


def _search(prompt: Prompt, typed: Sequence[str]) -> _Search:
    """Where there are too many plans, the IDs that the words single out narrow the search."""
    search = _involving(prompt, ())
    if search.whole:
        return search
    words = search.words
    named = ([id for id in words if any(opens(it, start) for it in words[id])] for start in typed)
    wanted = [found[0] for found in named if len(found) == 1]
    narrowed = _involving(prompt, wanted) if wanted else search
    return narrowed if narrowed.plans else search


def _involving(prompt: Prompt, ids: Collection[str]) -> _Search:
    lazily = plans(prompt.sitting.state, player=prompt.player, involving=ids)
    try:
        found, whole = [*islice(lazily, MOST_SEARCHED)], next(lazily, None) is None
    except KeyboardInterrupt:
        raise Failure("The search was stopped. Begin the gesture by number.") from None
    pieces = [piece for plan in found for piece in plan.actions]
    named, seen = (
        ids_in([*pieces, *(prompt.asked.actions if prompt.asked else ())]),
        prompt.sitting.view,
    )
    return _Search(found, {id: words_for(id, seen) for id in dict.fromkeys(named)}, whole)


def explain(prompt: Prompt, line: str) -> NoReturn:
    """Say why some words fit no answer.

    Raises:
        Failure: Always.
    """
    if prompt.player is not None:
        _refuse(prompt, words_of(line), _involving(prompt, ()))
    raise Unmatched(line)


def _refuse(prompt: Prompt, typed: Sequence[str], search: _Search) -> None:
    # A word as short as "to" does not show what is meant.
    typed = [word for word in typed if len(word) > 2 or not word.isalpha()]
    is_unmet = all(search.unused(typed, plan) for plan in search.plans)
    if is_unmet and (why := reason(prompt.sitting, typed, search.words)):
        raise Failure(why)


def look_at(prompt: Prompt, item: Item) -> None:
    """Print an answer, and what is sure to follow from it."""
    sitting, answer = prompt.sitting, item.answer
    heading = sitting.screen.paint(item.label)
    heading.stylize("bold")
    sitting.terminal.show(heading)
    if not isinstance(answer, Form):
        pieces = answer.actions if isinstance(answer, Plan) else (answer,)
        show_preview(
            sitting.terminal,
            sitting.state,
            pieces,
            prompt.player,
            by_gesture=bool(sitting.by_gesture),
        )


def propose(prompt: Prompt, item: Item) -> None:
    """Preview an answer, and let Enter take it."""
    look_at(prompt, item)
    prompt.sitting.terminal.say("Press Enter to play it, or type something else.", "dim")
    prompt.default = item
