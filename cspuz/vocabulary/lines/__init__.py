"""Loops, paths and networks."""
