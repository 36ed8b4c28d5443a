"""The parts of `benchmarks.suite`, their targets, and the tables of the speed page."""
