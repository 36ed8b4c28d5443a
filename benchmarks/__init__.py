"""Measurements and corpus checks. They read a corpus that is not part of this repository."""
