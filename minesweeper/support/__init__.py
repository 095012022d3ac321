"""What every other part needs, and knows nothing of the game: messages, errors, jobs and argument checks."""
