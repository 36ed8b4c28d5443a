"""Where one encoding or solver gives way to another. None of it changes a result; tests move each one."""

# A guarded at-most is written out as plain clauses up to this many.
spelled_out_clauses = 20
# An integer with more values than this is encoded in binary.
unary_values = 1024
# Adding two terms in unary takes a clause per pair of values; past this many, binary adders take over.
unary_sum_pairs = 40_000
# Propagations that the light PySAT solver may spend on one question before CaDiCaL takes over.
light_propagations = 20_000_000
# Rounds of cuts that one constraint may take before it is also encoded eagerly.
pysat_lazy_rounds = 3000
cpsat_lazy_rounds = 30
