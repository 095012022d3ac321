"""What is kept of games: saves, replay links, results, stats, training and backups. See docs/formats.md."""
