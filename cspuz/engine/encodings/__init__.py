"""Constraints on numbers and graphs, each with its cuts and its clauses."""
