"""Objects in cells."""
