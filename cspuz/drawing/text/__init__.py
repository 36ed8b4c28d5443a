"""Boards for a terminal."""
