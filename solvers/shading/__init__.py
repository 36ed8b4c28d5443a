"""Genres whose answer is a set of shaded cells."""
