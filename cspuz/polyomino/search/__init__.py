"""The searches behind `tile` and `divide`: exact covers on NumPy bitboards, and the shapes of parts."""
