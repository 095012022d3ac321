"""The trainer's rules: the course, drills, the rating, and the study of a player's own games."""
