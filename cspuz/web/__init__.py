"""The web page of `cspuz serve`, and the JSON routes behind it."""
