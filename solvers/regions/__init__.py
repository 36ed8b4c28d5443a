"""Genres whose answer divides the board."""
