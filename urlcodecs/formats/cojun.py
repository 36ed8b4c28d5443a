"""Cojun."""

from urlcodecs.formats._room_digits import room_digits

FORMAT = room_digits("cojun")
