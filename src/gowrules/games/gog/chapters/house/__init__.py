"""Our house rules, GOG-H-1 to GOG-H-19. None of them is the publisher's.

They stand in for the half of the rulebook that we lack. The printed chapters reach them only by
queuing tasks and by reading `mechanics.house.limits`, so a chapter here is replaced by writing new
handlers for its tasks and naming those in `rules.py`.
"""
