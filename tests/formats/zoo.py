"""A small pack class with one of everything that a pack can hold."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated, TypeAlias

import pytest
from attrs import frozen

from gowrules import Fault, Pack, PackError
from gowrules.formats.packs import open_pack
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds, Ref


class Coat(StrEnum):
    GREY = "grey"
    DARK_RED = "dark_red"


@frozen(kw_only=True)
class GainFood(Tagged):
    amount: Annotated[int, Bounds(1, 9)] = 1


@frozen(kw_only=True)
class Hunt(Tagged):
    prey: Annotated[str, Ref("beasts")]


@frozen(kw_only=True)
class Twice(Tagged):
    """Do these twice.

    Attributes:
        habits: What to do, which may
            itself be doubled.
    """

    habits: tuple["Habit", ...]


Habit: TypeAlias = GainFood | Hunt | Twice


@frozen(kw_only=True)
class Bite:
    damage: int
    reach: int = 0


@frozen(kw_only=True)
class Beast:
    id: str
    health: Annotated[int, Bounds(1, 99)]
    title: str = ""
    coat: Coat = Coat.GREY
    wild: bool = False
    bite: Bite | None = None
    habits: tuple[Habit, ...] = ()
    at_dawn: Habit | None = None
    home: Annotated[str, Ref("pens")] | None = None
    at: tuple[int, int] = (0, 0)
    luck: Fraction = Fraction(0)


@frozen(kw_only=True)
class Pen:
    id: str
    room: int = 1


@frozen(kw_only=True)
class Park:
    id: str
    pens: tuple[Pen, ...]


@frozen(kw_only=True, slots=False, eq=False)
class Zoo(Pack):
    beasts: tuple[Beast, ...]
    parks: tuple[Park, ...] = ()
    fee: int = 0

    def ids(self, kind):
        if kind == "pens":
            return [pen.id for park in self.parks for pen in park.pens]
        return super().ids(kind)

    def faults(self):
        for beast in self.beasts:
            if beast.wild and beast.home:
                yield Fault(entry=f"beasts.{beast.id}", field="home", cause="It is wild.")


BUILTIN = {
    "beasts.toml": b"""
[beasts.wolf]
health = 3
title = "Wolf"
bite = { damage = 2, reach = 1 }
habits = [{ type = "hunt", prey = "hare" }]
at_dawn = { type = "gain_food", amount = 2 }

[beasts.hare]
health = 1
home = "hutch"
""",
    "pack.toml": b"""
game = "zoo"
name = "Ours"
fee = 2
parks.north.pens = [{ id = "hutch" }, { id = "den", room = 4 }]
""",
}


def load(path):
    return open_pack(path, ("zoo", "safari_park"), lambda name: Zoo).pack


def write(folder, **files):
    """Write `NAME.toml` for each keyword, from text or bytes, and give the folder."""
    for name, text in files.items():
        (folder / f"{name}.toml").write_bytes(text.encode() if isinstance(text, str) else text)
    return folder


def faults(path):
    with pytest.raises(PackError) as caught:
        load(path)
    return [str(fault) for fault in caught.value.faults]
