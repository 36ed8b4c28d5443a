"""The body of a URL, as a sequence of two-way pieces."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from urlcodecs.errors import InputError, quoted
from urlcodecs.fidelity import require_same_clues
from urlcodecs.geometry import Board, Grid
from urlcodecs.leniency import tolerate
from urlcodecs.puzzle import Layer, Layers, Puzzle
from urlcodecs.sizes import Size, require_grid

if TYPE_CHECKING:
    from urlcodecs.pzprv3 import Section

PUZZLINK = "https://puzz.link/p?"
PZPRXS = "https://pzprxs.vercel.app/p?"
"""The host for genres that puzz.link itself does not have yet."""
NO_HOST = ""
"""For a genre that no site has. Its URL is only a short form, and its link is Penpa+."""


class Body:
    """A body being read: `text` from `at` on is still to come, and `clues` is what the pieces found."""

    def __init__(self, text: str, board: Board, lenient: bool = False) -> None:
        self.text = text
        self.at = 0
        self.board = board
        self.lenient = lenient
        self.clues: Layers = defaultdict(dict)
        self.warnings: list[str] = []
        self.variant: str | None = None
        """A piece sets this label if the body itself says that the rules differ."""
        self.order: tuple[Any, ...] = ()
        """A piece sets this for `Spelling.order`."""
        self.spilled = False
        """Whether the characters read so far hold more than fits on the board."""
        self.overshoot = 0
        """The blanks of the last run that lay past the end of its piece. No other piece can follow those."""
        self.row_follows = False
        """Whether what comes next would give the last piece another row."""
        self.may_go_on = False
        """Whether a longer body could start like this one, so that a cut here would not show."""

    @property
    def grid(self) -> Grid:
        """The board, for genres of square cells."""
        return require_grid(self.board)

    def cut_short(self, missing: str) -> None:
        """Refuses a body that ends too early. If it returns, the piece leaves the rest blank."""
        problem, remedy = f"the URL is cut short: {missing}", "copy all of it, and check its size"
        warning = tolerate(self.lenient, problem, remedy, "leaves the rest blank")
        self.at = len(self.text)
        if not self.warnings:
            self.warnings.append(warning)

    def row_of(self, positions: int) -> int:
        """How many of a piece's positions one more row or column would add, at the least."""
        shorter, longer = sorted((self.board.height, self.board.width))
        return max(1, min(shorter, positions // longer))

    def refuse(self, at: int, length: int = 1) -> NoReturn:
        """Refuses the text at this offset."""
        found = quoted(self.text[at : at + length])
        raise InputError(
            f"unexpected {found} at character {at + 1} of the URL's body; check the genre and size"
        )


class Piece(ABC):
    """One stretch of a body. What `write` gives is always read back and compared with the puzzle."""

    @abstractmethod
    def read(self, body: Body) -> None:
        """Adds to `body.clues` and moves `body.at` past this piece."""

    @abstractmethod
    def write(self, puzzle: Puzzle) -> str:
        """The canonical text. A clue that does not fit may be left out: the comparison reports it."""

    def opens(self, body: Body) -> bool:
        """Whether what comes next could start this piece."""
        return body.at < len(body.text)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        """The same puzzle in the form that `read` would give it."""
        return puzzle


class IfAny(Piece):
    """A last piece that is left out when its layer is empty."""

    def __init__(self, layer: str, piece: Piece) -> None:
        self.layer = layer
        self.piece = piece

    def read(self, body: Body) -> None:
        if self.piece.opens(body):
            self.piece.read(body)
        else:
            body.may_go_on = True

    def write(self, puzzle: Puzzle) -> str:
        return self.piece.write(puzzle) if puzzle[self.layer] else ""


class Slash(Piece):
    """A `/` between two pieces."""

    def read(self, body: Body) -> None:
        if body.text.startswith("/", body.at):
            body.at += 1
        elif body.at < len(body.text):
            body.refuse(body.at)

    def write(self, puzzle: Puzzle) -> str:
        return "/"


class UrlFormat:
    """A genre's puzz.link URL: its canonical id and the pieces of its body.

    `flags` change the rules and `display_flags` do not; both are in canonical order. `default` gives the
    clues of a URL with no body. `old` reads the body under flag `d`, and `kanpen` a kanpen.net URL's rows.
    `size` reads the segments before the body, for a board that is no plain grid. Where a flag tells how the
    body is spelled, `edition` is the one that is written, and `earlier` has the pieces for each other or "".
    """

    def __init__(
        self,
        name: str,
        *pieces: Piece,
        flags: str = "",
        display_flags: str = "",
        prefix: str = PUZZLINK,
        default: Callable[[Any], Mapping[str, Layer]] | None = None,
        old: Callable[[Body], None] | None = None,
        kanpen: Section | None = None,
        size: Size | None = None,
        edition: str = "",
        earlier: Mapping[str, Sequence[Piece]] | None = None,
    ) -> None:
        self.name = name
        self.pieces = pieces
        self.flags = flags + display_flags
        self.display_flags = display_flags
        self.prefix = prefix
        self.default = default
        self.old = old
        self.kanpen = kanpen
        self.size = size or Size()
        self.edition = edition
        self.earlier = earlier or {}

    def spelled(self, flags: str) -> UrlFormat:
        """The format that reads the body of a URL with these flags."""
        if self.edition in flags:
            return self
        flag = max(flag for flag in self.earlier if flag in flags)
        return UrlFormat(self.name, *self.earlier[flag], default=self.default)

    def read(self, body: Body, old: bool = False) -> Mapping[str, Layer]:
        if not body.text:
            return self.default(body.board) if self.default else {}
        if old and self.old:
            self.old(body)
        else:
            for piece in self.pieces:
                piece.read(body)
        return body.clues

    def write(self, puzzle: Puzzle) -> str:
        for piece in self.pieces:
            puzzle = piece.settle(puzzle)
        text = "".join(piece.write(puzzle) for piece in self.pieces)
        require_same_clues(puzzle, self.read(Body(text, puzzle.board, lenient=True)), "URL")
        return text
