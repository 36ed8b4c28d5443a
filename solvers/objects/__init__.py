"""Genres whose answer places objects in cells."""
