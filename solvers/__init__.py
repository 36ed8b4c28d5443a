"""One module per genre, in folders by the kind of answer. `cspuz` finds them by file name."""
