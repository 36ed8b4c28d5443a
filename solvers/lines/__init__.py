"""Genres whose answer is paths or a network."""
