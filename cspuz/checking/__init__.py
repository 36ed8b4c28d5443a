"""Building blocks for checkers. Plain Python on plain values, sharing no logic with any model."""
