"""What every game runs on. The kernel knows no game, and does no I/O.

A state holds an *agenda*: a stack of small frozen tasks. A step copies the state to a mutable
`Table`, answers the top task, runs tasks until someone must decide, and freezes the copy.
A game gives each of its tasks one handler (`handlers`), and hands them all to `Game`.
"""
