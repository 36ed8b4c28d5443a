"""Circles of one colour, each spelled together with the blanks that follow it."""

from urlcodecs.puzzlink import Alphabet, Piece, Runs
from urlcodecs.puzzlink.alphabet import DIGITS


def lone_circles(colour: str) -> Piece:
    return Runs("circle", Alphabet(DIGITS[18:], absorbing={colour: DIGITS[:18]}))
