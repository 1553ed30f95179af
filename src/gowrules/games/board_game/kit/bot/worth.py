"""What attacks, cards and effects are worth to the deciding Hero, here and now."""

from collections.abc import Iterator
from functools import cached_property
from statistics import fmean
from typing import Final

from gowrules.games.board_game import Hero, Stage, printed
from gowrules.games.board_game.content.effects import Effects
from gowrules.games.board_game.content.keywords import Die
from gowrules.games.board_game.figures import Placed, evolve_hero
from gowrules.games.board_game.kit.bot.fighting import (
    blow,
    bonuses,
    harm_to,
)
from gowrules.games.board_game.kit.bot.prices import FLAT, card_worth, marker_worth
from gowrules.games.board_game.kit.bot.routes import wounds_in
from gowrules.games.board_game.kit.bot.sight import Sight
from gowrules.games.board_game.mechanics import costs, tallies
from gowrules.games.board_game.printed import Pile, Stat, Which, Who
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import Table
from gowrules.kernel.piles import replaced

_A_CARD: Final = 0.6
"""What any card in hand is worth, beyond its own figures."""
_HELD: Final = {Pile.HAND: 1.0, Pile.PARTNER: 0.9, Pile.DECK: 0.4, Pile.DISCARD: 0, Pile.ASIDE: 0}
"""How much of a card's worth the Hero has, by where it is."""


class Appraisal(Sight):
    """A sight of the table, with a price on what can be done there."""

    _wanted: set[str] | None = None

    def best_harm(self, attack: str, hand: tuple[str, ...], *, plain: bool = False) -> float:
        """The most that an attack could do, with all of these cards that fit it.

        `plain` leaves out its conditions and costs, one of which may be what is asking.
        """
        made = blow(self.content, attack, hand)
        reach, table, best = made.range + self.bonus(self.hero.id, Stat.RANGE), None, 0.0
        for foe in self.foes:
            beyond, more, farther = self.away[foe.zone] - reach, 0, 0
            if made.open and not plain and (beyond <= 0 or made.may_reach):
                table = table or self._having_placed(attack, made.cards)
                more, farther = self.added(table, made.open, foe.id)
            if beyond <= farther:
                best = max(best, harm_to(foe, made.power + more - self.reduction(foe)))
        return best

    def added(self, table: Table, effects: Effects, enemy: str) -> tuple[int, int]:
        """The power and the range that some effects would add to an attack on an Enemy."""
        return bonuses(tuple(self._settled(table, effects, enemy)))

    def _having_placed(self, attack: str, cards: tuple[str, ...]) -> Table:
        others = [it for it in self.hero.placed if it.holder != attack]
        placed = (*others, *[Placed(holder=attack, card=card) for card in cards])
        table = GAME.thaw(self.state)
        table.heroes = replaced(table.heroes, self.seat, evolve_hero(self.hero, placed=placed))
        return table

    def _settled(
        self, table: Table, effects: Effects, enemy: str | None = None
    ) -> Iterator[printed.Effect]:
        """Effects with each condition and count read, and each cost paid if it is worth it."""
        for effect in effects:
            if isinstance(effect, printed.If | printed.ForEach):
                chosen = tallies.chosen(table, effect, self.source(enemy))
            elif isinstance(effect, printed.Pay):
                chosen = max(self._branches(effect), key=self.worth)
            else:
                yield effect
                continue
            yield from self._settled(table, chosen, enemy)

    def _branches(self, pay: printed.Pay) -> tuple[Effects, ...]:
        """A cost is taken to be payable where finding out would read another's closed hand."""
        can_pay = costs.can_pay(self.table, pay, self.source(), asked=self.seat)
        return pay.branches if can_pay else (pay.otherwise,)

    @cached_property
    def moving(self) -> float:
        """The worth of a Move action, before its card is paid."""
        hero = self.hero
        if not self.gap(hero.zone):
            # The last card can take a Hero out of a Zone that would hurt them.
            wounds = len(hero.hand) == 1 and wounds_in(self.burns, hero.zone)
            return self.pain(wounds) - self.reaction() if wounds else -1.0
        return (6.0 if self.state.boss.stage is Stage.DOWNED else 2.4) - self.reaction()

    def cost(self, card_id: str | None) -> float:
        """What is lost by spending a card: much more if a slot or a token wants its colour."""
        if card_id is None:
            return 0.0
        if self._wanted is None:
            boss = self.state.boss
            if boss.stage is Stage.DOWNED:
                self._wanted = {slot.needs for slot in boss.slots if slot.card is None}
            else:
                self._wanted = {token.pay for token in self.plan().tokens}
        needed = not self._wanted.isdisjoint(self.content.card[card_id].colours)
        return card_worth(self.content, card_id) + 0.9 * needed

    def worth(self, effects: Effects) -> float:
        """The worth of effects that the Hero would resolve here and now."""
        return sum([self._effect(effect) for effect in effects])

    def _effect(self, effect: printed.Effect) -> float:
        if (flat := FLAT.get(type(effect))) is not None:
            amount: int = getattr(effect, "amount", 1)
            return flat * amount
        match effect:
            case printed.Heal():
                heroes = self.state.heroes
                if effect.who in (Who.SELF, Who.PARTNER) and len(heroes) > 1:
                    mine = effect.who is Who.SELF
                    heroes = tuple(h for h in heroes if (h is self.hero) == mine)
                healed = [min(effect.amount, h.wounds) * (0.2 + hurt(h)) for h in heroes]
                return sum(healed) if effect.who is Who.ALL else max(healed)
            case printed.Damage() | printed.StunEnemy():
                near = [
                    harm_to(foe, effect.amount)
                    if isinstance(effect, printed.Damage)
                    else foe.damage / 4
                    for foe in self.foes
                    if effect.within is None or self.away[foe.zone] <= effect.within
                ]
                return sum(near) if effect.which is Which.ALL else max(near, default=0.0)
            case printed.ChooseOne():
                return max(self.worth(branch) for branch in effect.branches)
            case printed.GrantMove():
                return self.moving
            case printed.If() | printed.ForEach() | printed.Pay():
                return self.worth(tuple(self._settled(self.table, (effect,))))
            case printed.HeroMarker() | printed.EnemyMarker():
                on_hero = isinstance(effect, printed.HeroMarker)
                return effect.amount * marker_worth(self.content, effect.marker).on(hero=on_hero)
            case printed.ZoneMarker():
                centre = self.content.map.distances[effect.zone or self.hero.zone]
                zones = [zone for zone, steps in centre.items() if steps <= (effect.within or 0)]
                return max(self.laying(effect, zone) for zone in zones)
            case printed.MoveCards():
                return self._moving_cards(effect)
            case printed.Ready():
                used = {it.holder for it in self.hero.placed}.intersection(self.hero.attacks)
                harms = [self.best_harm(it, self.hero.hand, plain=True) for it in used]
                return max(harms, default=0.0) / 2
            case printed.Reroll():
                return self._rerolling(effect.die)
        return 0.0

    def laying(self, effect: printed.ZoneMarker, zone: str) -> float:
        """The worth of markers in a Zone, by who is there. Enemies near a Hero may soon be."""
        worth, steps = marker_worth(self.content, effect.marker), self.content.map.distances[zone]
        heroes = [hero.zone for hero in self.state.heroes].count(zone)
        foes = sum(
            [1 if it.zone == zone else 0.6 * bool(heroes) / steps[it.zone] for it in self.foes]
        )
        return effect.amount * worth.among(heroes, foes)

    def _moving_cards(self, effect: printed.MoveCards) -> float:
        """The best cards are taken, and the worst given up. Only the Hero's own hand is read."""
        gain = _HELD[effect.into] - _HELD[effect.out_of]
        cards = sorted(
            map(self.cost, costs.movable(self.table, self.seat, effect)), reverse=gain > 0
        )
        return gain * sum([_A_CARD + cost for cost in cards[: effect.amount]])

    def _rerolling(self, die: Die) -> float:
        """How much better than the face that lies an average one is."""
        content, is_reward = self.content, die is Die.REWARD
        dice = self.table.dice[:1]
        lying = dice and (dice[0].reward if is_reward else dice[0].synergy)
        if not lying:
            return 0.0
        faces = content.reward_faces if is_reward else content.synergy_faces
        worths = {face: self.worth(content.face[face].effects) for face in faces}
        return fmean([worths[face] for face in faces]) - worths[lying]


def hurt(hero: Hero) -> float:
    """The share of a Hero's health that is lost."""
    return hero.wounds / hero.health
