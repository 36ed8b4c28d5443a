"""The two-way comparison with pzprjs, the engine of puzz.link."""
