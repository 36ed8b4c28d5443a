"""The rules that Mochikoro and Mochinyoro share."""

from cspuz.rules.blocks import UNSHADED_BLOCKS, block_size
from cspuz.rules.shading import CLUES_UNSHADED, NO_SHADED_2X2, SOME_SHADED, UNSHADED
from solvers.shading._chains import one_chain
from solvers.shading._clued_rectangles import one_clue_at_most, sized_rectangles
from solvers.shading._shape_rules import rectangles

RECTANGLES = rectangles(UNSHADED, UNSHADED_BLOCKS, "白").worded(
    "The unshaded cells fall into islands that are rectangles or squares.",
    "白マスは、長方形か正方形のシマに分かれます。",
)
SIZES = block_size(UNSHADED_BLOCKS, "island", "シマ")
ONE_CLUE_AT_MOST = one_clue_at_most(UNSHADED, UNSHADED_BLOCKS, RECTANGLES, "island").worded(
    "An island holds one clue or none.", "1つのシマに入るヒントは、1つまでです。"
)
JOINED = one_chain(
    "joined-by-corners",
    UNSHADED,
    "All islands hang together through the corners at which they touch.",
    "すべてのシマは、角で接してひとつながりになります。",
    fault="The islands are not all joined by their corners.",
)
MOCHI_RULES = (
    SOME_SHADED,
    CLUES_UNSHADED,
    RECTANGLES,
    ONE_CLUE_AT_MOST,
    SIZES,
    JOINED,
    NO_SHADED_2X2,
)
SIZED_RECTANGLES = sized_rectangles(UNSHADED, SIZES, RECTANGLES)
