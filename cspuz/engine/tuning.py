"""Where one encoding or solver gives way to another. None of it changes a result; tests move each one."""

# A guarded at-most is written out as plain clauses up to this many.
spelled_out_clauses = 20
# An integer with more values than this is encoded in binary.
unary_values = 1024
# Adding two terms in unary takes a clause per pair of values; past this many, binary adders take over.
unary_sum_pairs = 40_000
# Slices (about 0.1 s each) that the light PySAT solver gets for a question before CaDiCaL takes over.
light_slices = 20
# With more variables, one slice of solving may take seconds, so the time limit needs more care.
attended_variables = 40_000
# Rounds of cuts that one constraint may take before it is also encoded eagerly.
pysat_lazy_rounds = 3000
cpsat_lazy_rounds = 30
# A stretch of a loop is measured step by step, not as a group, up to this size times the cells in reach.
walked_stretch_work = 40_000
# While a block's size times the cells in its reach is at most this, layers of distance hold it together.
layered_block_work = 150_000
# Such a block is counted natively up to this size, and past it by a tree of counts over patches of the board.
natively_counted_block = 16
# From this many cells of the board a block, contacts between blocks get variables, up to about so many.
cells_per_sparse_block = 10
block_contacts = 300_000
# Block sizes spell out every shape of up to this many cells, and meet larger ones lazily.
listed_block_cells = 3
# How often a cell may be given one wrong block size before that block is encoded in full.
block_size_mistakes = 1
# In a division with sizes, regions up to this size get a variable for each place; larger ones are cut lazily.
placed_region_size = 3
# There, every size below a given one of at most this much gets a literal of its own.
named_region_size = 12
# There, a given's region is counted outright once it has had the wrong size more often than this.
region_size_faults = 19
# With more territories than this in reach of the average cell, those with no detours are tried first.
rival_territories = 2
# A chain of blocks that count up past this size, with few cells given, is first tried with compact blocks.
freely_chained_size = 4
# Pieces from a bank get a bound on the space that they waste, from this many vertices to each spare one.
vertices_per_spare = 6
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
# With more, the two halves of a case are listed apart and matched, if each has no more than this many.
halved_weighings = 500_000
# Stray groups of cells that connectivity cuts off one by one before it adds slopes against them all.
strays_before_slopes = 6
# A room with more scattered cells than this also gets a bound on the space that they waste.
uncrowded_room_count = 4
# Candidates in a row that a loop may reject before a second solver tries to mend one locally.
rounds_before_mending = 24
# A trail counts down its steps or turns from up to this many; a longer one adds up the cells that it owns.
counted_down_trail = 16
# Paths between pairs first try to leave cells free only within one square of this side.
slack_window = 16
# Arrows up to this length are compared cell by cell; longer ones lazily, which keeps the model linear.
named_arrow_length = 12
# Up to this many groups around roots each get a variable for every cell in their reach from the start.
fully_claimed_groups = 40
# More groups start with about this many possible roots for the average cell, and reach further on demand.
claims_per_cell = 4
