"""Connectivity on regular boards, where a set of cells is one big integer."""
