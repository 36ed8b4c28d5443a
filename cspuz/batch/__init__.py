"""Many puzzles at once: reading lists of them, and running them in worker processes."""
