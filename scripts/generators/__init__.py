"""Files that are made from the source, and committed. `scripts/generate` rewrites them."""
