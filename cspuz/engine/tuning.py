"""Where one encoding or solver gives way to another. None of it changes a result; tests move each one."""

# A guarded at-most is written out as plain clauses up to this many.
spelled_out_clauses = 20
# An integer with more values than this is encoded in binary.
unary_values = 1024
# Adding two terms in unary takes a clause per pair of values; past this many, binary adders take over.
unary_sum_pairs = 40_000
# Slices (each about a tenth of a second) that the light PySAT solver gets for a question before CaDiCaL takes over.
light_slices = 20
# Rounds of cuts that one constraint may take before it is also encoded eagerly.
pysat_lazy_rounds = 3000
cpsat_lazy_rounds = 30
# A stretch of a loop with up to this many cells is measured step by step; a longer one is counted as a group.
walked_stretch = 40
# A block of up to this many cells is held together by layers of distance; a larger one by lazy cuts.
layered_block_cells = 30
# Block sizes spell out every shape of up to this many cells, and meet larger ones lazily.
listed_block_cells = 3
# In a division with sizes, regions up to this size get a variable for each place; larger ones are cut lazily.
placed_region_size = 4
# There, every size below a given one of at most this much gets a literal of its own.
named_region_size = 12
# Blocks of two congruent halves are listed in advance up to this size of a half.
listed_half_size = 3
# How often each rule of `fill_in` may strike out pencil marks, on average, before the solver takes over.
narrowings_per_rule = 200
# A skyline of up to this many buildings is narrowed by trying all their orders at once.
listed_skyline = 8
# A weighted sum strikes out pencil marks only up to this total, since it keeps a bit for each partial sum.
narrowed_total = 100_000
# Sums over a handed-out list are solved by trying all cases, if elimination leaves no more than this many.
listed_weighings = 30_000
