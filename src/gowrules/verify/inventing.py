"""Well-typed values, made up from a record's annotations."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from random import Random
from types import NoneType
from typing import Any, Literal, get_args

import attrs

from gowrules.formats.layout import bounds_of
from gowrules.kernel.api import legal_actions
from gowrules.kernel.content import BaseContent
from gowrules.kernel.forms import FieldKind, Form, FormField
from gowrules.kernel.questions import open_to, standing_to
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.shapes import Bounds, field_shapes, members, origin_of, unwrap

_DEEPEST = 6
_UNKNOWN = "unheard of"


class Inventor:
    """Makes values within their declared bounds, and mostly small. A subclass gives the words."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.depth = 0

    def value(self, shape: Any) -> Any:
        """A value of a type."""
        bare, marks = unwrap(shape)
        if len(members(bare)) > 1:
            return self.value(self.member(members(bare)))
        if origin_of(bare) is Literal:
            return self.random.choice(get_args(bare))
        if origin_of(bare) is tuple:
            return self._tuple(get_args(bare), bounds_of(shape))
        if attrs.has(bare):
            return self.record(bare)
        if issubclass(bare, Enum):
            return self.random.choice(list(bare))
        if bare is str:
            return self.word(marks)
        if bare is int:
            return self.number(bounds_of(shape) or Bounds(-1, 9))
        return None if bare is NoneType else self.random.random() < 0.5

    def record(self, cls: Any, /, **given: Any) -> Any:
        """A record with these fields. Of the rest, some that have a default keep it."""
        declared = attrs.fields_dict(cls)
        self.depth += 1
        for name, shape in field_shapes(cls).items():
            required = declared[name].default is attrs.NOTHING
            if name not in given and (required or self.random.random() < 0.6):
                given[name] = self.value(shape)
        self.depth -= 1
        return cls(**given)

    def member(self, shapes: Sequence[Any]) -> Any:
        """One of a union's members."""
        return self.random.choice(shapes)

    def number(self, bounds: Bounds) -> int:
        """A number near 0."""
        low = min(max(bounds.low, -2), bounds.high)
        return self.random.randint(low, min(bounds.high, max(low, 0) + 2))

    def word(self, marks: Sequence[object]) -> str:
        """A string for a field with these marks."""
        raise NotImplementedError

    def _tuple(self, items: Sequence[Any], bounds: Bounds | None) -> tuple[Any, ...]:
        if items[-1] is ...:
            bounds = bounds or Bounds(0, 2)
            items = [items[0]] * (bounds.low if self.depth >= _DEEPEST else self.number(bounds))
        return tuple(self.value(item) for item in items)


class Guesser(Inventor):
    """Makes up actions for one position from the words in it, as a careless frontend might."""

    def __init__(self, state: Any, random: Random) -> None:
        super().__init__(random)
        self._classes = members(state._game.action)
        self._listed: tuple[Any, ...] = legal_actions(state)
        self._forms = open_forms(state)
        at_hand = list(dict.fromkeys(_words((state, self._listed[:50], state.players))))
        self._pools = [at_hand, at_hand, at_hand, _ids(state.content), [_UNKNOWN]]

    def word(self, marks: Sequence[object]) -> str:
        return self.random.choice(self.random.choice(self._pools) or [_UNKNOWN])

    def number(self, bounds: Bounds) -> int:
        if self.random.random() < 0.2:
            return self.random.randint(bounds.low, min(bounds.high, max(bounds.low, 0) + 12))
        return super().number(bounds)

    def action(self) -> Any:
        """A form filled in, a listed action with one field changed, or any action at all."""
        way = self.random.random()
        if self._forms and way < 0.3:
            return self.entry()
        if self._listed and way < 0.65:
            near = self.random.choice(self._listed)
            if fields := list(field_shapes(near.__class__).items()):
                name, shape = self.random.choice(fields)
                return attrs.evolve(near, **{name: self.value(shape)})
        return self.record(self.random.choice(self._classes))

    def entry(self) -> BaseAction:
        """One of the open forms, with some values of its example entered anew."""
        form = self.random.choice(self._forms)
        cls = next(cls for cls in self._classes if tag_of(cls) == form.action)
        examples = [action for action in self._listed if type(action) is cls]
        example = self.random.choice(examples) if examples else self.record(cls)
        changes = {
            field.name: self._entered(field, field_shapes(cls)[field.name])
            for field in form.fields
            if not examples or self.random.random() < 0.5
        }
        action: BaseAction = attrs.evolve(example, **changes)
        return action

    def _entered(self, field: FormField, shape: Any) -> Any:
        bounds = Bounds(field.low or 0, 3 if field.high is None else field.high)
        usual = self.value(shape)
        if field.kind is FieldKind.INTEGER and not field.many:
            return self.random.choice((bounds.low, bounds.high, self.number(bounds)))
        if field.choices and field.many and not any(isinstance(it, Enum) for it in usual or ()):
            size = min(self.number(bounds), len(field.choices))
            return tuple(self.random.sample(field.choices, size))
        if field.choices and type(usual) is str:
            return self.random.choice(field.choices)
        return usual


def open_forms(state: Any, player: str | None = None) -> list[Form]:
    """The forms that a player (`None`: anyone) may fill in, asked or not."""
    choices = open_to(state, player) + standing_to(state, player)
    return [form for task, asking in choices for form in asking.forms(state, task)]


def _words(thing: Any, only: str | None = None, name: str = "") -> Iterator[str]:
    if type(thing) is str and only in (None, name):
        yield thing
    elif type(thing) is tuple:
        for item in thing:
            yield from _words(item, only, name)
    elif attrs.has(type(thing)) and (only or not isinstance(thing, BaseContent)):
        for field in attrs.fields(type(thing)):
            if field.init:
                yield from _words(getattr(thing, field.name), only, field.name)


@lru_cache(maxsize=8)
def _ids(content: BaseContent) -> list[str]:
    return list(dict.fromkeys(_words(content, "id")))
