"""What one player may know."""

from typing import Annotated

from attrs import frozen

from gowrules.games.godtear.actions import Action
from gowrules.games.godtear.content.in_play import Content, schedule_for
from gowrules.games.godtear.content.options import Chapters
from gowrules.games.godtear.entrants import Entrant, LineUp
from gowrules.games.godtear.events import Stage
from gowrules.kernel.game import GameView
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Since


@growing
@frozen(kw_only=True)
class View(GameView[Action]):
    """What one player may know. The fields not listed here are as in `State`.

    Attributes:
        player: Whose view it is: `None` for a spectator.
        decision: The first decision that is open to them.
        waiting_for: Everyone who may act now. In the long format that includes all who could
            recruit or dismiss; an entrant's `step` says whom the round waits for.
        line_ups: Their own line-up, and those that have been disclosed.
        agreed_acts: The acts of every chapter, once one has been lengthened or shortened. Until
            then it is empty, and `content.acts` holds.
    """

    content: Content
    stage: Stage
    round: int
    entrants: tuple[Entrant, ...]
    deck: tuple[str, ...]
    line_ups: tuple[LineUp, ...]
    agreed_acts: Annotated[Chapters, Since(2)] = ()

    @property
    def schedule(self) -> tuple[tuple[int, int], ...]:
        """The chapter and the act of each round, as they stand now."""
        return schedule_for(self.agreed_acts) if self.agreed_acts else self.content.schedule
