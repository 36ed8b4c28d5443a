"""Shaded cells: their blocks, pieces and runs."""
