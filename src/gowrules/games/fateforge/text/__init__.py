"""The referee in English: prompts, cards, actions, events and the summary."""
