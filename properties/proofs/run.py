"""Walking a game's table: which obligations there are, and proving them."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from gowrules.kernel.invariants import StepInvariant
from gowrules.kernel.shapes import members
from properties.proofs import obligations, transitions
from properties.proofs.jobs import in_parallel
from properties.proofs.model import Claim, Model
from properties.proofs.obligations import Obligation, Result

Proved: TypeAlias = tuple[Obligation, Result]


def unproved(model: Model) -> list[str]:
    """The tasks in the game's table, and the words of its vocabularies, that have no proof."""
    covered = {cls for proof in model.proofs for cls in (proof.task, proof.about)}
    words = [cls for union in model.vocabularies for cls in members(union)]
    missing = [cls.__name__ for cls in (*model.game.handlers, *words) if cls not in covered]
    for task in model.game.handlers:
        cases = [proof.does for proof in model.proofs if proof.task is task]
        for way in transitions.branches(model.game, task)[1:] if len(cases) > 1 else ():
            if not any(way in does for does in cases):
                missing.append(f"{task.__name__} ({way})")
    return missing


def prove(
    model: Model, claims: Sequence[Claim], only: Sequence[str] = (), jobs: int = 1
) -> Iterator[Proved]:
    """Prove everything, or `only` what is named, and then every lemma that was relied on."""
    steps = [claim for claim in claims if isinstance(claim, StepInvariant)]
    lemmas = [obligations.for_lemma(model, lemma) for lemma in model.lemmas]
    due = [
        obligations.for_set_up(model, claims),
        *(obligations.for_frame(model, claim) for claim in steps),
        *(obligations.for_task(model, proof, claims) for proof in model.proofs),
        *lemmas,
    ]
    if only:
        due = [one for one in due if one.name in only or f"{one.name}:{one.case}" in only]
    while due:
        lemmas = [lemma for lemma in lemmas if not any(lemma is one for one in due)]
        relied_on: set[str] = set()
        results = in_parallel([one.prove for one in due], jobs)
        for obligation, result in zip(due, results, strict=True):
            relied_on |= result.seen.lemmas
            yield obligation, result
        due = [lemma for lemma in lemmas if lemma.name in relied_on]
