"""The handlers, one file a part of the campaign, each ending with its `HANDLERS`.

Chapters never import each other. What one leaves on the table says which tasks are due next.
"""
