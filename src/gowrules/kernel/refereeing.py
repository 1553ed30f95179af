"""What a game's `refereeing` part hands to the kernel, and the helpers that it is written with."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from types import NoneType
from typing import Any, Generic, Literal, get_args

from attrs import frozen
from typing_extensions import TypeForm

from gowrules.kernel.changes import BaseChange
from gowrules.kernel.errors import Fault, IllegalAction, PackError
from gowrules.kernel.forms import FieldKind, Form, FormField
from gowrules.kernel.handlers import T
from gowrules.kernel.piles import pile
from gowrules.kernel.records import BaseEvent, BaseTask, tag_of
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.shapes import Ref, Shape, field_shapes, members, origin_of, unwrap
from gowrules.kernel.table import AnyTable


@frozen(kw_only=True)
class Referee(Generic[T]):
    """How a game's positions are mended by hand. Any of its functions may raise `IllegalAction`.

    Attributes:
        rule: The ID of our house rule that allows it.
        change: The union of the game's changes.
        event: The event that tells of one, given `change=` and `rule=`.
        makers: For each change, the function that makes it. Its IDs are known to be valid.
        ids: The strings that a change's field marked `Ref(kind)` may hold now. None is a secret.
        reopen: Gives a finished game an agenda again, before any change is made.
        resolve: After the last change, given the table before the first: refuses what does not fit
            together, and runs or queues the tasks that have become due.
    """

    rule: str
    change: TypeForm[BaseChange]
    event: Callable[..., BaseEvent]
    makers: Mapping[type[BaseChange], Callable[[T, Any], None]]
    ids: Callable[[T, str], Collection[str]]
    reopen: Callable[[T], None]
    resolve: Callable[[T, T], None]

    def __attrs_post_init__(self) -> None:
        for change in set(members(self.change)) ^ set(self.makers):
            raise TypeError(f"{change.__name__} needs both a maker and a place in the union")

    def choices(self, table: T, field: Shape) -> tuple[str, ...] | None:
        """The words that a change's field of this type may hold now. `None` if it holds no word."""
        bare, marks = unwrap(members(field)[0])
        if origin_of(bare) is Literal:
            return get_args(bare)
        kinds = (mark.kind for mark in marks if isinstance(mark, Ref))
        return next((tuple(map(str, self.ids(table, kind))) for kind in kinds), None)

    def form(self, table: T, change: Any) -> Form:
        """What one kind of change takes now. An `optional` field may be `None`."""
        fields = []
        for name, shape in field_shapes(change).items():
            choices = self.choices(table, shape)
            plain = FieldKind.FLAG if shape is bool else FieldKind.INTEGER
            kind, may_be_none = (
                plain if choices is None else FieldKind.CHOICE,
                NoneType in members(shape),
            )
            fields.append(
                FormField(name=name, kind=kind, optional=may_be_none, choices=choices or ())
            )
        purpose = (change.__doc__ or tag_of(change)).partition("\n")[0].replace("`", "")
        return Form(action=tag_of(change), label=purpose, fields=tuple(fields))


def cannot(code: str, rule: str, message: str | Said) -> IllegalAction:
    """The error that refuses a change."""
    return IllegalAction(refuse(code, rule, message))


def check_range(what: Phrase | str, value: int, low: int, high: int, rule: str) -> None:
    """Refuse a number outside its limits. `what` opens the sentence: `Menace`."""
    if not low <= value <= high:
        template = "{what} can be from {low} to {high}, not {given}."
        raise cannot(
            "out_of_bounds", rule, say(template, what=what, low=low, high=high, given=value)
        )


def run_now(table: AnyTable, task: BaseTask) -> None:
    """Run a task that asks nothing, unless the game is over. What it queues waits its turn."""
    if table.outcome is None:
        table.handlers[type(task)].run(table, task)


def restocked(
    kind: str, was: Iterable[str], now: Iterable[str], *piles: Sequence[str]
) -> list[tuple[str, ...]]:
    """Some piles once a pack prints other cards: new ones join the first, and lost ones leave.

    Raises:
        PackError: A card that the pack has lost is in none of these piles.
    """
    old, new, stacks = Counter(was), Counter(now), [[*cards] for cards in piles]
    stacks[0] += (new - old).elements()
    for card in (old - new).elements():
        holder = next((cards for cards in stacks if card in cards), None)
        if holder is None:
            raise misfit(f"{kind}.{card}", "the pack has lost a copy that is in play now")
        holder.remove(card)
    return [pile(cards) for cards in stacks]


def misfit(entry: str, cause: str) -> PackError:
    """The error for an entry of a mended pack that does not fit the position."""
    return PackError([Fault(entry=entry, cause=cause)])
