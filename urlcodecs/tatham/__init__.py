"""Game ids of Simon Tatham's Portable Puzzle Collection: parameters, a colon, and a description."""
