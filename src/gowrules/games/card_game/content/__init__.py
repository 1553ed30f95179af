"""What a pack may say: cards, heroes, scenes and their effects."""
