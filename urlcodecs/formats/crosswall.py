"""Cross Wall. The layer "number" holds the sizes."""

from collections import defaultdict

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Grid
from urlcodecs.kudamono import KudamonoFormat, Symbols
from urlcodecs.kudamono.piece import Reading
from urlcodecs.puzzle import Puzzle, position_name

_RUNS = ("number", None, "depth")
_LONGEST_OLD_SIDE = 10


class _OlderLayer:
    """Three runs of positions for each column: its sizes, one that is not used, and its depths."""

    key, layers = "L", frozenset[str]()

    def read(self, text: str, reading: Reading) -> None:
        board = reading.board
        if any(reading.clues.values()):
            raise InputError("the Kudamono URL has the older layer L together with L-N or L-S")
        if reading.old_order and max(board.size) > _LONGEST_OLD_SIDE:
            raise InputError("the old size form (W= and H=) of crosswall is known only up to 10x10")
        wide = Reading(Grid(board.height, len(_RUNS) * board.width), False, defaultdict(dict), [])
        Symbols(self.key, {}, numbers_from=0).read(text, wide)
        for (y, run), number in wide.clues["number"].items():
            x, kind = divmod(run, len(_RUNS))
            if not (layer := _RUNS[kind]):
                raise InputError(f"L: the number at {position_name((y, x))} is neither a size nor a depth")
            reading.clues[layer][y, x] = number

    def write(self, puzzle: Puzzle) -> str:
        return ""


FORMAT = Format(
    "crosswall",
    kudamono=KudamonoFormat(
        "crosswall",
        Symbols("L-N", {}, numbers_from=1),
        Symbols("L-S", {}, numbers_from=0, number_layer="depth"),
        _OlderLayer(),
    ),
    layers=("number", "depth"),
)
