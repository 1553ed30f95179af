"""Proofs by exhaustion: `python -m properties.explore` visits every state of small scenarios."""
