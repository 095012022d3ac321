"""The rules of solving a puzzle, and what a player's solved puzzles add up to. `generator` makes the puzzles."""
