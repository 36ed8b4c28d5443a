"""Genres whose answer is a closed loop, or several."""
