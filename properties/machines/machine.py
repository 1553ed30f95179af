"""The one state machine that plays every game."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import hypothesis
from attrs import define, field
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from gowrules import History, Pack, from_json, legal_actions, to_json
from gowrules.games import package_named
from gowrules.kernel.history import replayed
from gowrules.verify.audit import Audit, Checks
from gowrules.verify.findings import Broken, Tally, require, trying
from gowrules.verify.setups import some_setup

SEEDS = st.integers(0, 2**32 - 1)


@define(kw_only=True)
class Trial:
    """What a machine is to play, and what it has done.

    Attributes:
        packs: The content. `None` is ours.
        replay: Where the history of a failure is written.
        endings: How often a game ended for each reason.
    """

    game: str
    packs: st.SearchStrategy[Pack | None]
    checks: Checks
    replay: Path
    tally: Tally = field(factory=Counter)
    endings: Counter[str] = field(factory=Counter)
    failure: tuple[Audit, Broken] | None = None

    def run(self, share: float = 1, seed: int | None = None) -> None:
        """Play this share of the profile's examples, or with a seed as many other ones.

        A failure says where its history is.
        """
        factory: Any = partial(Machine, self)
        if seed is not None:
            factory = hypothesis.seed(seed)(factory)
        examples = max(1, round(settings().max_examples * share))
        chosen = settings(
            max_examples=examples,
            deadline=None,
            # Explaining traces every line, and the failure's history says more.
            phases=[phase for phase in settings().phases if phase is not Phase.explain],
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        )
        try:
            run_state_machine_as_test(factory, settings=chosen)
        except Broken as broken:
            if self.failure is not None:
                audit, last = self.failure
                self.replay.parent.mkdir(parents=True, exist_ok=True)
                self.replay.write_text(to_json(audit.history(last)), encoding="utf-8")
                broken.add_note(f"To see it: gowrules replay {self.replay}")
            raise


class Machine(RuleBasedStateMachine):
    """Sets a game up, and plays it an action or a stretch at a time. `Audit` makes the checks."""

    def __init__(self, trial: Trial) -> None:
        super().__init__()
        self.trial = trial
        self.audit: Audit

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        """Hypothesis runs its smallest failing example last, so the last one noted is kept."""
        try:
            with trying():
                yield
        except Broken as broken:
            self.trial.failure = self.audit, broken
            raise

    @initialize(data=st.data(), seed=SEEDS, manual=st.sampled_from((False, False, True)))
    def set_up(self, data: st.DataObject, seed: int, manual: bool) -> None:
        """Any content, mode and options, with a seed or under manual chance."""
        trial = self.trial
        pack = data.draw(trial.packs)
        setup = some_setup(trial.game, pack, lambda values: data.draw(st.sampled_from(values)))
        new_game = partial(package_named(trial.game).new_game, **setup)
        trial.tally["examples"] += 1
        self.audit = Audit(new_game(manual_chance=True), trial.tally, trial.checks)
        with self._noting_failure():
            self.audit.begin(new_game, None if manual else seed)

    @rule(index=st.integers(0, 999), seed=SEEDS)
    def act(self, index: int, seed: int) -> None:
        """Take any one listed action, or fill in a form, and inspect the result."""
        with self._noting_failure():
            listed = legal_actions(self.audit.state)
            if listed and not (seed % 2 and self.audit.enter(Random(seed))):
                self.audit.play(listed[index % len(listed)])
                self.audit.inspect(seed)

    @rule(seed=SEEDS, steps=st.sampled_from((5, 40, 80)), care=st.sampled_from((0, 0.5, 0.9)))
    def wander(self, seed: int, steps: int, care: float) -> None:
        """Play a stretch, partly at random. Then save the whole history, and open it."""
        with self._noting_failure():
            self.audit.play_on(seed, steps, care)
            self._reopen()

    @rule(seed=SEEDS, steps=st.sampled_from((5, 100, 200)))
    def press_on(self, seed: int, steps: int) -> None:
        """Play a stretch well, since random play seldom lives to see the late game."""
        with self._noting_failure():
            self.audit.play_on(seed, steps, 0.97)

    def _reopen(self) -> None:
        audit = self.audit
        opened = from_json(to_json(replayed(audit.start, audit.actions)), History[Any, Any])
        require(opened.state == audit.state, "saves", "A history opens at another state.")
        self.trial.tally["histories read back"] += 1

    def teardown(self) -> None:
        if hasattr(self, "audit") and (outcome := self.audit.state.outcome):
            self.trial.endings[outcome.reason] += 1
