"""A campaign that tests drive one entry at a time, with real cards and dice unless seeded."""

from attrs import evolve

import gowrules
from gowrules.formats.packs import builtin_pack
from gowrules.games import godtear as gt
from gowrules.games.godtear.content.packs import CampaignPack
from tests.games.checked import refused

TRIO = ("alder", "birch", "cedar")
FOUR = (*TRIO, "damson")
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")


def sample():
    return builtin_pack("godtear", CampaignPack)


def with_cards(**changes):
    """The sample pack with changed cards: `c410a={"win": "420b"}`."""
    cards = tuple(evolve(card, **changes.get(f"c{card.id}", {})) for card in sample().cards)
    return evolve(sample(), cards=cards)


class Campaign:
    def __init__(self, seed=None, pack=None, expansions=(), **options):
        state = gt.new_game(
            seed=seed, manual_chance=seed is None, pack=pack, options=options, expansions=expansions
        )
        self.history = gowrules.History(state)
        self.events = ()

    @property
    def state(self):
        return self.history.state

    def __getitem__(self, name):
        return next(entrant for entrant in self.state.entrants if entrant.name == name)

    def do(self, *actions):
        for action in actions:
            before = self.state
            self.events = gowrules.trace(before, action).events
            self.history = self.history.play(action)
            assert gowrules.violations(self.state, before) == ()
        return self

    def refused(self, action, player=None):
        return refused(self.state, action, player)

    def offered(self, kind, player=None):
        """The legal actions of one class, for one player or for all."""
        return [
            action
            for action in gowrules.legal_actions(self.state)
            if isinstance(action, kind) and (player is None or action.player == player)
        ]

    def edit(self, name, **changes):
        """Set fields of a player directly. The history starts again from there."""
        entrants = tuple(evolve(e, **changes) if e.name == name else e for e in self.state.entrants)
        self.history = gowrules.History(evolve(self.state, entrants=entrants))
        return self

    def sign_up(self, players, **warbands):
        for name in NAMES[:players]:
            self.do(gt.SignUp(player=name, warband=warbands.get(name, TRIO)))
        return self

    def deal(self, **cards):
        return self.do(*(gt.Deal(player=name, card=card) for name, card in cards.items()))

    def result(self, winner, loser, turns=(0, 0)):
        return self.do(beat(winner, loser, turns))

    def roll(self, name, *faces):
        return self.do(*(gt.Roll(player=name, face=face) for face in faces))

    def finish_round(self, *winners):
        """Play the round out: these win, or else the earlier seat. Dice show 0; nobody spends."""
        number = self.state.round
        while self.state.stage is gt.Stage.ROUND and self.state.round == number:
            decision = gowrules.decision(self.state)
            first = decision.actions[0]
            if decision.kind == "result":
                pair = (first.winner, first.loser)
                self.result(*(pair[::-1] if first.loser in winners else pair))
            else:
                self.do(decision.actions[-1] if decision.kind == "spend" else first)
        return self

    def share_out(self):
        """Long format: earlier seats roll higher, and each takes or is dealt the first card."""
        winners = [entrant.name for entrant in self.state.entrants if entrant.won]
        winners = [name for name in winners if self[name].step is not gt.Step.LEFT]
        for name, dice in zip(winners, [(2, 2), (2, 1), (1, 1), (1, 0)], strict=False):
            self.roll(name, *dice)
        while self.state.stage is gt.Stage.CARDS:
            self.do(gowrules.legal_actions(self.state)[0])
        return self

    def cards(self):
        return {entrant.name: entrant.card for entrant in self.state.entrants}


def beat(winner, loser, turns=(0, 0)):
    return gt.EnterResult(winner=winner, loser=loser, winner_turns=turns[0], loser_turns=turns[1])


def buy(champion, level, aspect="might", player="Ann", kind=gt.Buy):
    return kind(player=player, champion=champion, aspect=aspect, level=level)


def free(champion, level, aspect="might", player="Ann"):
    return buy(champion, level, aspect, player, gt.TakeFree)


def started(players=4, warbands=None, **arguments):
    """Round 1. With real cards, Ann meets Bob, Cat meets Dan, and so on."""
    campaign = Campaign(**arguments).sign_up(players, **warbands or {}).do(gt.CloseSignUp())
    return campaign.deal(**dict(zip(NAMES[:players], campaign.state.deck, strict=False)))


def spending(stock, levels=(0, 0, 0), **arguments):
    """Ann is spending this stock. Her champions have these levels of Might, and three fought."""
    champions = FOUR[: len(levels)]
    campaign = started(warbands={"Ann": champions}, **arguments)
    if len(champions) > 3:
        campaign.do(gt.SubmitLineUp(player="Ann", champions=TRIO))
    warband = tuple(
        gt.Member(champion=champion, aspect="might" if level else None, level=level)
        for champion, level in zip(champions, levels, strict=True)
    )
    campaign.result("Ann", "Bob").roll("Ann", 0, 0, 0)
    return campaign.edit("Ann", stock=stock, harvested=stock, warband=warband)
