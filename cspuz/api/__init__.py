"""The Python calls behind the commands, and their results. `cspuz` exports the public ones."""
