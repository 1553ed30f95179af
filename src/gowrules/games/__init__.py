"""The rule sets: one package a game. Importing this package loads none of them."""

__all__: list[str] = []
