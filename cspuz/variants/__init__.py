"""Variants: a genre with rules added, dropped or twisted."""
