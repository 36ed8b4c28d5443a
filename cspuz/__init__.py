"""Pencil puzzles on PySAT and CP-SAT."""
