"""The soak: random small boards of a genre, on which its model must agree with its checker.

Run `python -m cspuz.testing GENRE`, or call `soak` from a test of your own genre.
"""

from cspuz.testing.planting import plant
from cspuz.testing.soak import SoakReport, soak

__all__ = ["SoakReport", "plant", "soak"]
