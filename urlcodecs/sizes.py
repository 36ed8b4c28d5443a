"""The size header of a URL or a file, and the limit on a board."""

from __future__ import annotations

from collections.abc import Mapping

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Board, Grid
from urlcodecs.puzzle import MAX_CELLS


class Size:
    """The size header of a grid. Subclass it for another kind of board, or for further fields."""

    url_fields: tuple[str, ...] = ("width", "height")
    """The segments before a URL's body."""
    file_fields: tuple[str, ...] = ("height", "width")
    """The lines after a file's genre."""

    def read(self, fields: Mapping[str, str]) -> Board:
        """The board that the header stands for; `InputError` if there is none."""
        return read_grid(fields["height"], fields["width"])

    def write(self, board: Board) -> Mapping[str, object]:
        """The header's fields. They are always read back and compared with the board."""
        return {"height": board.height, "width": board.width}

    def header(self, board: Board, names: tuple[str, ...], form: str) -> list[str]:
        """The fields with these names as text, or `InputError` if they do not give the board back."""
        written = self.write(board)
        fields = {name: str(written[name]) for name in names}
        reread = self.read(fields)
        if type(reread) is not type(board) or reread != board:
            kind = "that is not square" if len(names) == 1 else f"like {board!r}"
            raise InputError(f"a {form} cannot hold a board {kind}")
        return list(fields.values())


class SquareSize(Size):
    """A file's one size line, for a grid that is always square."""

    file_fields = ("height",)

    def read(self, fields: Mapping[str, str]) -> Board:
        return super().read({"width": fields["height"], **fields})


def read_count(text: str, what: str) -> int:
    """A whole number from 1 up, such as a width."""
    if not (text.isascii() and text.isdigit() and text.strip("0")):
        raise InputError(f"the {what} must be a whole number from 1 up, not {quoted(text)}")
    if len(text) > 18:
        raise InputError(f"the {what} {quoted(text)} is too large")
    return int(text)


def read_grid(height: str, width: str) -> Grid:
    """The board of this size, refused before it is built if it is too large."""
    columns, rows = read_count(width, "width"), read_count(height, "height")
    require_small_enough(rows, columns)
    return Grid.of(rows, columns)


def require_small_enough(height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        raise InputError(f"a {width}x{height} board is too large: the limit is {MAX_CELLS:,} cells")


def require_grid(board: Board) -> Grid:
    if not isinstance(board, Grid):
        raise InputError("this needs a board of square cells")
    return board
