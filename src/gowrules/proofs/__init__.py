"""Private: proofs by closed induction, on the shipped code. They need the `verify` extra.

Each task's handler is run on *any* table of the right types, along every path, and each claim is
judged afterwards. Code that cannot be followed, such as a loop over a pile of unknown size, is
replaced by the worst that it could do. So nothing is bounded, and a proof can fail only by being
too cautious. The manual's page on proofs gives the argument.

    paths       following every path, with z3
    scalars     unknown numbers, flags and words
    many        tuples of unknown length
    unknowns    any value of a type
    footprints  what a function could read and write, from its bytecode
    rewriting   a function, recompiled so that `running` sees its calls and loops
    world       one path's table, and the worst that a call could do to it
    running     shipped code on unknown values
    stand_ins   what built-ins and the kernel's helpers do to them
    sizes       whether spelt-out tuples have the lengths that are assumed
    model       what a game declares in order to be proved
    induction   what must be shown of a game
"""
