"""Genres whose answer is a loop, paths or a network."""
