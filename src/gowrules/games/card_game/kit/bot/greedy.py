"""Picking the action that looks best. It reads only a view, so no seed or unseen side."""

from collections.abc import Iterator
from math import sqrt

from gowrules.games import card_game as cg
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.scenes import Need, Spot
from gowrules.kernel.api import legal_actions, view
from gowrules.kernel.chance import counter_for, pick
from gowrules.kernel.piles import without

_ATTACKS = (cg.CardType.MELEE, cg.CardType.RANGED)
_OF_AN_ATTACK = (fx.Stat.STRENGTH, fx.Stat.ROLL)
_USUAL_ROLL = 1.7
_NEVER = -99.0


def greedy_action(state: cg.State, seed: int) -> cg.Action:
    """The legal action that looks best now. The seed only breaks ties."""
    actions = legal_actions(state)
    seen = view(state, None)
    if len(actions) == 1 or not seen.waiting_for:
        return actions[0]
    mind = _Mind(seen, actions)
    worths = [mind.worth(action) for action in actions]
    best = [action for action, worth in zip(actions, worths, strict=True) if worth == max(worths)]
    if len(best) == 1:
        return best[0]
    return best[pick(counter_for(seed + 31 * seen.round + seen.upgrade_deck), len(best))[0]]


def _wanted(condition: fx.Condition | None) -> Iterator[fx.Condition]:
    if isinstance(condition, fx.AllOf | fx.AnyOf):
        for inner in condition.conditions:
            yield from _wanted(inner)
    elif condition is not None:
        yield condition


class _Mind:
    """What the deciding player makes of a position. Worths are in points of damage, roughly."""

    def __init__(self, seen: cg.View, actions: tuple[cg.Action, ...]) -> None:
        self.seen, self.actions, self.cards = seen, actions, seen.content.card
        self.seat = seen.content.players.index(seen.waiting_for[0])
        self.me = seen.heroes[self.seat]
        self.at = {card.position: card for card in seen.scene}
        self.foes = [card for card in seen.scene if card.face.enemy and not card.tokens.dead]
        quest = None if seen.quest is None else seen.content.briefing[seen.quest]
        self.goals = list(_wanted(quest.win if quest else None))
        self.perils = list(_wanted(quest.loss if quest else None))
        self.quarry = [e for g in self.goals if isinstance(g, fx.Defeated) for e in g.enemies]
        self.crystal = seen.content.supplies.crystal.card
        spots = (spot for card in seen.scene for spot in card.face.spots)
        self.needs_crystal = any(Need.CRYSTAL in spot.cost for spot in spots)
        self.columns: dict[int, float] = {}

    def worth(self, action: cg.Action) -> float:
        """How good an action looks, beside 0 for passing or stopping."""
        match action:
            case cg.PlayCard():
                return self._play(action)
            case cg.Move():
                return self._move(action)
            case cg.Attack():
                return self._blow(self.at[action.position], self._drafted(), action.armor)
            case cg.Interact():
                return self._spot(self.at[action.position].face.spots[action.spot])
            case cg.Discard():
                return -self._card(action.card)
            case cg.TakeUpgrade():
                return self._card(action.card)
            case cg.Banish():
                return 4.5 if not self.cards[action.card].modes else 2 - self._card(action.card)
            case cg.UseRage():
                # Rage that comes back is no reason to spend it.
                effects = self.seen.content.dashboards[self.seat].ability.effects
                return 20 + self._power(tuple(e for e in effects if not isinstance(e, fx.GainRage)))
            case cg.UseAbility():
                ability = next(a for a in self.seen.content.abilities if a.id == action.ability)
                effects = ability.options[action.option].effects
                return 20 + self._power(effects) if self._effects(effects) > 2.5 else _NEVER
            case cg.ChooseEnemy():
                return self._blow(self.at[action.position], 3 + _USUAL_ROLL, None)
            case cg.ChooseHero():
                seat, hit = self.seen.content.players.index(action.player), self.seen.hit
                return self.seen.heroes[seat].damage + 99 * (hit is not None and hit.seat == seat)
            case cg.ChooseBranch():
                return self._effects(action.effects)
            case cg.PassStep():
                return _NEVER if self._has_an_answer() else 0.01
            case cg.Swap() | cg.Apply():
                return _NEVER
        return 0.0

    def _has_an_answer(self) -> bool:
        """Whether a later window of this step may be the time for a bonus that is at hand."""
        modes = (mode for card in self.me.hand for mode in self.cards[card].modes)
        held = [mode.effects for mode in modes if mode.kind is cg.CardType.SPECIAL]
        ready = (it for it in self.seen.content.abilities if it.id not in self.seen.spent)
        held += (option.effects for ability in ready for option in ability.options)
        stats = _OF_AN_ATTACK if self.seen.phase is cg.Phase.HERO_STEP else (fx.Stat.DEFENSE,)
        return any(isinstance(it, fx.Modify) and it.stat in stats for use in held for it in use)

    def _card(self, card: str) -> float:
        """What a card is worth having."""
        if card == self.crystal and self.needs_crystal:
            return 9.0
        worths = [0.0]
        for mode in self.cards[card].modes:
            if mode.kind is cg.CardType.SPECIAL:
                helps = self.me.standees or mode.windows != (cg.Moment.OWN_STEP,)
                worths.append(2.5 if helps else 0.0)
            else:
                worths.append((mode.number or 0) + mode.stun + 0.5 * (mode.kind in _ATTACKS))
        return max(worths)

    def _numbers(self, hand: tuple[str, ...]) -> int:
        """The most that a hand can add to a set."""
        total = 0
        for card in hand:
            if not (card == self.crystal and self.needs_crystal):
                for mode in self.cards[card].modes:
                    if mode.kind is cg.CardType.NUMBER:
                        total += mode.number or 0
                        break
        return total

    def _modifier(self, stat: fx.Stat, seat: int) -> int:
        return sum(m.amount for m in self.seen.modifiers if m.stat is stat and m.seat == seat)

    def _drafted(self) -> int:
        """The strength or defense of the cards played so far."""
        hit = self.seen.hit
        stat, seat = (fx.Stat.DEFENSE, hit.seat) if hit else (fx.Stat.STRENGTH, self.seat)
        numbers = (self.cards[play.card].modes[play.mode].number or 0 for play in self.seen.draft)
        return sum(numbers) + self._modifier(stat, seat)

    def _blow(self, foe: cg.SceneCardView, strength: float, armor: int | None) -> float:
        """What an attack of some strength is worth against one card."""
        if armor is not None:
            needed = foe.face.armor[armor]
            return needed + 1.0 if strength >= needed and not foe.face.unbreakable else 0.1
        if any(other.intact for other in self.foes if other.face.enemy == foe.face.enemy):
            return 0.1
        left, dealt = foe.health - foe.damage, max(0.0, strength - _USUAL_ROLL)
        threat = sum(attack.strength for attack in foe.face.attacks)
        respawns = foe.reverse is not None and any(flip.clear_damage for flip in foe.face.flips)
        weight = 1.0 if foe.face.enemy in self.quarry else 0.4 if respawns else 0.8
        return 0.2 + weight * (min(left, dealt) + (dealt >= left) * (1 + threat / 2))

    def _best_blow(self, kind: cg.CardType, strength: int, columns: list[int]) -> float:
        best = 0.0
        for foe in self.foes:
            reached = kind is cg.CardType.RANGED or foe.position.startswith("bottom")
            if reached and foe.column in columns:
                for armor in foe.intact or (None,):
                    best = max(best, self._blow(foe, strength, armor))
        return best

    def _opening(self, card: str, mode: cg.Mode, columns: list[int]) -> float:
        """What the best attack that starts with a card is worth."""
        strength = self._drafted() + (mode.number or 0) + self._numbers(without(self.me.hand, card))
        return self._best_blow(mode.kind, strength, columns) if strength else 0.0

    def _own_columns(self) -> list[int]:
        afoot = next((hero for hero in self.seen.heroes if hero.id == self.me.carrier), self.me)
        return [standee.column for standee in afoot.standees if standee.column is not None]

    def _play(self, action: cg.PlayCard) -> float:
        mode, seen = self.cards[action.card].modes[action.mode], self.seen
        if mode.kind is cg.CardType.SPECIAL and not seen.draft:
            return 20 + self._power(mode.effects)
        if action.card == self.crystal and self.needs_crystal:
            return _NEVER
        if seen.hit is not None:
            unmet = seen.hit.attack.strength - self._drafted()
            number = mode.number or 0
            return _NEVER if unmet <= 0 else 5 + min(unmet, number) - 0.3 * number
        columns = self._own_columns()
        if not seen.draft:
            return self._opening(action.card, mode, columns)
        kind = self.cards[seen.draft[0].card].modes[seen.draft[0].mode].kind
        now = self._best_blow(kind, self._drafted() - 1, columns)
        more = max(self._numbers(self.me.hand), mode.number or 0)
        most = self._best_blow(kind, self._drafted() + more, columns)
        return 50.0 + (mode.number or 0) if most > now else _NEVER

    def _power(self, effects: tuple[fx.Effect, ...]) -> float:
        """Use a power before anything else, if it helps at all."""
        worth = self._effects(effects)
        return worth if worth > 0 else _NEVER

    def _effects(self, effects: tuple[fx.Effect, ...]) -> float:
        return sum(map(self._effect, effects))

    def _effect(self, effect: fx.Effect) -> float:
        match effect:
            case fx.FlipCards():
                marked = effect.front + effect.back
                named = [p for g in self.goals if isinstance(g, fx.Showing) for p in g.back]
                return 11.0 if any(p in named for p in marked) else 1.0 + 9 * (len(marked) > 1)
            case fx.GainCard(supply=fx.Supply.CRYSTAL):
                held = self.seen.content.supplies.crystal.count - self.seen.supply.count(
                    self.crystal
                )
                mine = self.crystal in self.me.hand + self.me.top
                return 10.0 if self.needs_crystal and held < 3 and not mine else 1.0
            case fx.AddCounters():
                return self._counters(effect)
            case fx.DamageEnemy():
                near = effect.which is not fx.Which.COLUMN
                foes = (foe for foe in self.foes if near or foe.column in self._own_columns())
                strength = effect.amount + _USUAL_ROLL
                return max((self._blow(foe, strength, None) - 0.1 for foe in foes), default=0.0)
            case fx.StunEnemy():
                return 2.4 * any(foe.face.attacks and not foe.tokens.stunned for foe in self.foes)
            case fx.Heal():
                heroes = [self.me] if effect.who is fx.Who.SELF else self.seen.heroes
                return 1.2 * min(
                    effect.amount, max(hero.damage * (not hero.down) for hero in heroes)
                )
            case fx.Modify():
                return self._boost(effect)
            case fx.DrawCards() | fx.GainRage() if self.seen.phase is not cg.Phase.HERO_STEP:
                return 0.0
            case fx.DrawCards(who=fx.Who.SELF):
                # Drawing through a reshuffle could bring the same card back for ever.
                return 1.5 * effect.amount if self.me.deck >= effect.amount else _NEVER
            case fx.GainRage() | fx.GainTokens() | fx.Refresh() | fx.DrawCards():
                return 0.1 * effect.amount
        return 0.0

    def _counters(self, effect: fx.AddCounters) -> float:
        held = sum(c.tokens.counters for c in self.seen.scene if c.face.counter == effect.counter)
        for peril in self.perils:
            if isinstance(peril, fx.Counted) and peril.counter == effect.counter:
                return (
                    -effect.amount * max(0.0, 14.0 - 3 * (peril.at_least - held)) if held else 0.0
                )
        sought = any(isinstance(g, fx.Counted) and g.counter == effect.counter for g in self.goals)
        return 8.0 * effect.amount * sought

    def _boost(self, effect: fx.Modify) -> float:
        hit, strike = self.seen.hit, self.seen.strike
        if effect.stat is fx.Stat.DEFENSE and hit is not None:
            if effect.who is fx.Who.SELF and hit.seat != self.seat:
                return 0.0
            return min(effect.amount, hit.attack.strength - self._modifier(effect.stat, hit.seat))
        if strike is not None:
            if strike.roll is None or effect.stat not in _OF_AN_ATTACK:
                return 0.0
            foe = self.seen.scene[strike.at]
            strength = strike.strength + self._modifier(fx.Stat.STRENGTH, strike.seat)
            return float(strength - strike.roll < foe.health - foe.damage)
        if effect.stat is fx.Stat.STRENGTH:
            plays = (action for action in self.actions if isinstance(action, cg.PlayCard))
            armed = any(self.cards[p.card].modes[p.mode].kind in _ATTACKS for p in plays)
            return effect.amount if armed else _NEVER
        return 0.0

    def _spot(self, spot: Spot) -> float:
        return self._effects(spot.effects) - 1.2 * len(spot.cost) - 0.6 * spot.total - 0.1

    def _affords(self, spot: Spot) -> bool:
        """Whether the hand seems able to pay, taking the first card that fits each need."""
        hand = self.me.hand
        for need in spot.cost:
            card = next((card for card in hand if self._fits(card, need)), None)
            if card is None:
                return False
            hand = without(hand, card)
        numbers = (max([m.number or 0 for m in self.cards[c].modes], default=0) for c in hand)
        return sum(numbers) >= spot.total

    def _fits(self, card: str, need: Need) -> bool:
        if need is Need.CRYSTAL:
            return card == self.crystal
        return need is Need.ANY or any(m.kind.value == need for m in self.cards[card].modes)

    def _prospects(self, column: int) -> float:
        """The best that the hand can do in a column."""
        if column not in self.columns:
            worths = [0.0]
            for card in dict.fromkeys(self.me.hand):
                modes = (mode for mode in self.cards[card].modes if mode.kind in _ATTACKS)
                worths += (self._opening(card, mode, [column]) for mode in modes)
            spots = (
                s for card in self.seen.scene if card.column == column for s in card.face.spots
            )
            worths += (self._spot(spot) for spot in spots if self._affords(spot))
            self.columns[column] = max(worths)
        return self.columns[column]

    def _danger(self, column: int) -> float:
        """What standing at the front of a column is likely to cost."""
        strength = sum(
            attack.strength
            for foe in self.foes
            for attack in foe.face.attacks
            if not attack.ranged and column in (attack.columns or (foe.column,))
        )
        return strength * 0.9 / sqrt(max(1, (self.me.health or 1) - self.me.damage))

    def _move(self, action: cg.Move) -> float:
        standee = next(one for one in self.me.standees if one.id == action.standee)
        worth = self._prospects(action.column) - self._danger(action.column)
        for ally in self.seen.heroes:
            if any(other.column == action.column for other in ally.standees):
                sturdier = (ally.health or 0) - ally.damage > (self.me.health or 0) - self.me.damage
                worth += self._danger(action.column) * 0.7 + 0.01 * (
                    sturdier == (action.slot is cg.Slot.BACK)
                )
        if standee.column is None:
            return worth
        here = self._prospects(standee.column)
        exposure = self._danger(standee.column) * (1.0 if standee.slot is cg.Slot.FRONT else 0.3)
        # Finish what can be done here before leaving, unless there is far more to do elsewhere.
        return worth + exposure - 0.5 * here - 0.05
