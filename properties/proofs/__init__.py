"""What runs the proofs, and the bounded checks: each task, with CrossHair, on tiny positions.

`docs/verification/bounded.md` says what they are for. To add a game's, make a package here with its
name and a `MODEL` (see `model.Model`, and `board_game/` for an example):

1. List in `claims` the shipped predicates to check. A claim on steps is checked of each task, so
   it must be one that holds of a chain of tasks if it holds of each. None may read the agenda.
2. Every field is any value of its annotation, decided when code first reads it. Integers and
   flags stay symbolic, and cost a path only where code branches on them. Enums, unions and a
   tuple's length cost a path for each value. A plain `str` is a `lazy.Name`, which has no spelling:
   give IDs that are hashed, sorted or parsed a `OneOf`. Each `Ref` needs an entry in `domains`,
   and `entries` gives the content those IDs.
3. Write a `Proof` for each task, and run it: `python -m properties.proofs GAME --only TASK`.
4. If it is refuted from a position that play cannot reach, name the claim that rules that out in
   `assumes`, or tighten `domains`. `bounds` also works, but is never checked.
5. If it has too many paths (each costs some 10 ms), give its queries a `Lemma`, split it into
   cases, or narrow its `bounds`.

Forms, `Several` (see `Proof.opened_by`) and `after_task` are run as the kernel runs them.
"""
