"""Quests that cannot be won, or cannot end at all. Where in doubt, a thing counts as possible."""

from collections.abc import Iterator
from typing import assert_never

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.scenes import (
    Box,
    EnemyAttack,
    Face,
    Flip,
    Quest,
    SceneCard,
    Side,
)
from gowrules.games.card_game.content.walking import every


def why_unwinnable(quest: Quest) -> str | None:
    """What keeps a quest's `win` from ever holding, if anything does."""
    return _Scene(quest).obstacle(quest.win)


def cannot_end(quest: Quest, players: object) -> bool:
    """Whether a quest can be neither won nor lost, given all that the players bring to it."""
    scene = _Scene(quest)
    if every(scene.rules, EnemyAttack) or _hurts((scene.rules, players)):
        return False
    return all(scene.obstacle(it) for it in (quest.win, quest.loss) if it is not None)


def _hurts(content: object) -> bool:
    poisons = any(it.supply is fx.Supply.POISON for it in every(content, fx.GainCard))
    return poisons or bool(every(content, fx.DamageHero) or every(content, fx.Manual))


class _Scene:
    """What can come to pass in one quest.

    Attributes:
        turning: The positions of the cards that something can turn.
    """

    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.turning: set[str] = set()
        while more := self._marked() - self.turning:  # A new face may turn further cards.
            self.turning |= more

    @property
    def rules(self) -> tuple[Box | Face, ...]:
        """The quest's own boxes, and every face that can show."""
        faces = (face for card in self.quest.scene for face in self._sides(card).values())
        return (*self.quest.boxes, *faces)

    def _marked(self) -> set[str]:
        diagrams: list[Flip | fx.FlipCards] = [*every(self.rules, Flip)]
        diagrams += every(self.rules, fx.FlipCards)
        return {at for it in diagrams for at in it.front + it.back}

    def _sides(self, card: SceneCard) -> dict[Side, Face]:
        sides = {Side.FRONT: card.front, Side.BACK: card.back or card.front}
        return sides if card.id in self.turning else {card.starts: sides[card.starts]}

    def obstacle(self, condition: fx.Condition) -> str | None:
        """Why a condition can never hold. A `manual` text may bring about anything."""
        return None if every(self.rules, fx.Manual) else next(self._obstacles(condition), None)

    def _obstacles(self, condition: fx.Condition) -> Iterator[str]:
        match condition:
            case fx.Defeated():
                for enemy in condition.enemies:
                    yield from self._protections(enemy)
            case fx.Showing():
                for card in self.quest.scene:
                    for side, named in zip(Side, (condition.front, condition.back), strict=True):
                        if card.id in named and side not in self._sides(card):
                            yield f"nothing turns {card.id} to its {side}"
            case fx.Counted():
                added = every(self.rules, fx.AddCounters)
                if not any(it.counter == condition.counter and it.amount > 0 for it in added):
                    yield f"nothing adds to the counter {condition.counter!r}"
            case fx.AllOf():
                for inner in condition.conditions:
                    yield from self._obstacles(inner)
            case fx.AnyOf():
                obstacles = [next(self._obstacles(inner), "") for inner in condition.conditions]
                if all(obstacles):
                    yield " and ".join(obstacles) or "`any_of` has no conditions"
            case fx.HeroesDown() | fx.Wounded() | fx.HasTokens() | fx.RoundReached() | fx.Not():
                pass
            case _:
                assert_never(condition)

    def _protections(self, enemy: str) -> Iterator[str]:
        cards = {
            card.id: face
            for card in self.quest.scene
            for face in self._sides(card).values()
            if face.enemy == enemy
        }
        if not cards:
            yield f"nothing turns up the enemy {enemy!r}"
        elif self.turning.isdisjoint(cards) and any(it.unbreakable for it in cards.values()):
            yield f"nothing rids the enemy {enemy!r} of its unbreakable armor"
