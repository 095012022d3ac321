"""The parts that all others need, and that know nothing of the game: messages, errors, jobs and argument checks."""
