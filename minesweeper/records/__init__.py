"""What is kept of games: saves, results, stats, training and backups. See docs/storage.md."""
