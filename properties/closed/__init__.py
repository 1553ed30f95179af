"""Tests of `gowrules.proofs` itself: it may be too cautious, but must never pass a false claim."""
