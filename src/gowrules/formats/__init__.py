"""Reading and writing saves, packs and schemas. It knows no game."""
