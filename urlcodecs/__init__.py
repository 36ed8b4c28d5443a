"""Text to plain puzzle values and back: puzz.link, Kudamono and pzprv3."""
