"""The trainer: the course, drills, and what a player's own games show. The page loads it on first use."""
