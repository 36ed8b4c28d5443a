"""Rules about the shading."""

from __future__ import annotations

from cspuz.rules.shading import NO_SHADED_2X2, NO_UNSHADED_2X2, SHADED, SHADED_CONNECTED, UNSHADED_CONNECTED
from cspuz.variants.variant import adding

VARIANTS = [
    adding(SHADED_CONNECTED, SHADED),
    adding(UNSHADED_CONNECTED, SHADED),
    adding(NO_SHADED_2X2, SHADED),
    adding(NO_UNSHADED_2X2, SHADED),
]
