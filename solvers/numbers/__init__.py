"""Genres whose answer is a number in each cell."""
