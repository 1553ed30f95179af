"""A chat bot for the two God of War games: text and buttons, and no rule of its own."""
