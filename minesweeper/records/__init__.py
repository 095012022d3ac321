"""What is kept of games: saves, replay codes, results, stats and backups. See docs/formats.md."""
