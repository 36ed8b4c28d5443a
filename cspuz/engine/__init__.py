"""From constraints to solutions. Works on integer literals and knows nothing of puzzles. Private."""
