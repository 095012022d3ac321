"""Hints, verdicts, proofs and reviews. All reasoning uses only what the player can see."""
