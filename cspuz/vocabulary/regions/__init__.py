"""Divisions of the board, and the shapes of their parts."""
