"""Explained steps through a puzzle, and the difficulty that they add up to."""
