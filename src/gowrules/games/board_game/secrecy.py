"""BG-R-33: what a player may know. Decks have no order, so only closed hands need hiding."""

from gowrules.games.board_game.content.components import EnemyCard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import HEROES, Group, Stat
from gowrules.games.board_game.content.options import ActivationTiming
from gowrules.games.board_game.events import Area, CardMoved, Event
from gowrules.games.board_game.figures import MONSTER_GROUPS, Hero, Seen, group_of
from gowrules.games.board_game.mechanics import attacks, enemies, lasting
from gowrules.games.board_game.mechanics.enemies import card_of
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import NextActivation, PlaceCards, Task, Walk
from gowrules.games.board_game.view import AttackView, HeroView, Profile, QuestView, View
from gowrules.kernel.chance import dealt
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import pile
from gowrules.kernel.questions import decision_in_view, waiting_for


def sees_hand(content: Content, player: str | None, hero: str | None) -> bool:
    """Whether a player, or a spectator, may see a Hero's hand."""
    return content.options.open_hands or player == hero


def view_of(table: Table, player: str | None) -> View:
    """BG-R-33: everything is open, but for the decks, the chests' faces and any closed hands."""
    content, task = table.content, next(iter(table.agenda), None)
    return View(
        player=player,
        outcome=table.outcome,
        decision=decision_in_view(table, player),
        waiting_for=waiting_for(table),
        round=table.round,
        phase=table.phase,
        menace=table.menace,
        synergy=table.synergy,
        heroes=tuple(_hero(table, seat, hero, player) for seat, hero in enumerate(table.heroes)),
        monsters=table.monsters,
        boss=table.boss,
        kinds=table.kinds,
        supply=table.supply,
        profiles=_profiles(table),
        tokens=table.tokens,
        quests=tuple(
            QuestView(
                id=quest.id,
                progress=progress,
                goal=quest.goal,
                objective=quest.id in content.scenario.objective,
            )
            for quest, progress in zip(content.quests, table.quests, strict=True)
            if content.is_open(quest)
        ),
        incoming_damage=table.incoming_damage,
        deck_size=len(table.deck) + len(table.deck_top),
        upgraded_size=table.upgraded_size,
        discard=table.discard,
        resolving=table.resolving + table.splitting,
        behavior=table.behaviors.revealed,
        modifier=table.modifiers.revealed,
        behavior_deck_size=table.behaviors.deck_size,
        behavior_discard=table.behaviors.discard,
        modifier_discard=table.modifiers.discard,
        activations=_activations(table),
        used=tuple(key for key in table.used if ":" not in key),
        unlocked=table.unlocked,
        content=content,
        attack=_attack(table, task),
        steps_left=task.steps if isinstance(task, Walk) else None,
        markers=table.markers,
        aside=table.aside,
        behaviors_seen=_if_any(table.behaviors.seen),
        modifiers_seen=_if_any(table.modifiers.seen),
        rolled=table.dice[0].faces if table.dice else (),
        altered=table.altered,
        moved=table.moved,
    )


def _if_any(seen: Seen | None) -> Seen | None:
    return seen if seen is not None and seen.size else None


def _attack(table: Table, task: Task | None) -> AttackView | None:
    attack = table.attack
    if isinstance(task, PlaceCards):
        cards = attacks.cards_on(table, task.seat, task.attack)
        more = lasting.bonus(table, HEROES[task.seat], Stat.RANGE)
        attack = attacks.opened(table, task.attack, cards, more)
    if attack is None:
        return None
    card = table.content.attack[attack.attack]
    cards = tuple(it.card for hero in table.heroes for it in hero.placed if it.holder == card.id)
    return AttackView(
        hero=card.owner,
        attack=card.id,
        cards=cards,
        power=attack.power,
        range=attack.range,
        pierces=attack.pierces,
        special=bool(cards) and attacks.fires_special(table.content, card, cards),
    )


def _activations(table: Table) -> int:
    """BG-R-25: by option, an Enemy Phase under way keeps the number that it began with."""
    usual = table.activations
    if table.content.options.extra_activation is ActivationTiming.NEXT_ROUND:
        usual = next((t.planned for t in table.agenda if isinstance(t, NextActivation)), usual)
    return usual + table.extra_activation


def _hero(table: Table, seat: int, hero: Hero, player: str | None) -> HeroView:
    return HeroView(
        id=hero.id,
        zone=hero.zone,
        health=hero.health,
        wounds=hero.wounds,
        rage=hero.rage,
        rage_top=table.content.dashboards[seat].rage_top,
        guard=hero.guard,
        stunned=hero.stunned,
        passed=hero.passed,
        hand=hero.hand if sees_hand(table.content, player, hero.id) else None,
        hand_size=len(hero.hand),
        hand_limit=hero.hand_limit,
        attacks=hero.attacks,
        attack_deck_size=len(hero.attack_deck),
        placed=hero.placed,
        trees=hero.trees,
        skills=hero.skills,
    )


def _profiles(table: Table) -> tuple[Profile, ...]:
    cards: list[tuple[Group, EnemyCard]] = [
        (group, table.content.monster[kind])
        for group, kind in zip(MONSTER_GROUPS, table.kinds, strict=False)
    ]
    if table.boss.kind is not None:
        cards.append((Group.BOSS, card_of(table, table.boss)))
    by_group = {
        group: Profile(
            group=group.value,
            name=card.name,
            health=card.health,
            damage=card.damage,
            range=card.range,
            reduction=card.reduction,
        )
        for group, card in cards
    }
    standing = enemies.standing(table) if lasting.may_apply(table) else ()
    own = (_changed(table, it.id, by_group[group_of(it.id)]) for it in standing)
    return (*by_group.values(), *filter(None, own))


def _changed(table: Table, figure: str, usual: Profile) -> Profile | None:
    """BG-R-42: one figure's own profile, if lasting effects set it apart against every Hero."""
    damage, reach, reduction = (
        lasting.bonus(table, figure, stat) for stat in (Stat.DAMAGE, Stat.RANGE, Stat.REDUCTION)
    )
    if not (damage or reach or reduction):
        return None
    return evolve(
        usual,
        group=figure,
        damage=max(0, usual.damage + damage),
        range=max(0, usual.range + reach),
        reduction=usual.reduction + reduction,
    )


def redact(table: Table, event: Event, player: str | None) -> Event:
    """A card drawn into a closed hand is unseen."""
    if (
        isinstance(event, CardMoved)
        and (event.origin, event.destination) == (Area.DECK, Area.HAND)
        and not sees_hand(table.content, player, event.hero)
    ):
        return evolve(event, card=None)
    return event


def redraw(table: Table, player: str) -> None:
    """Deal a partner's closed hand again, with both decks, from all the cards that are unseen."""
    for seat, hero in enumerate(table.heroes):
        if not sees_hand(table.content, player, hero.id):
            unseen = sorted(hero.hand + table.deck + table.upgraded)
            cards = (table.content.card[card] for card in unseen)
            upgrades = [card.id for card in cards if not card.starting and card.scenario is None]
            assert table.rng is not None
            upgraded, _, rng = dealt(table.rng, upgrades, len(table.upgraded))
            for card in upgraded:
                unseen.remove(card)
            hand, table.deck, table.rng = dealt(rng, unseen, len(hero.hand))
            table.upgraded = pile(upgraded)
            table.put(seat, evolve(hero, hand=pile(hand)))
