"""Puts the puzzles on pages, in their order: as many to a row as leave room for a pencil."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from cspuz.book.blocks import (
    SMALL,
    Block,
    Card,
    Picture,
    answers_row,
    heading_block,
    rules_block,
    title_block,
)
from cspuz.book.canvas import Canvas
from cspuz.book.contents import Piece
from cspuz.book.wording import Wording
from cspuz.drawing.scene import Scene
from cspuz.drawing.shapes import Point

# In millimetres.
_SIDE, _TOP, _BOTTOM = 14.0, 14.0, 18.0
_GUTTER = 9.0
_GAP, _WIDEST_GAP = 6.0, 16.0
_LARGEST_CELL, _PENCIL_CELL, _SMALL_BOARD = 9.5, 8.0, 80.0
"""Cells are larger than a pencil needs only as far as the board stays small."""
_LEAST_CELL = {3: 8.0, 2: 6.5}
"""By the number of puzzles in a row."""
_TIGHT_CELL = 7.3
_CRAMPED_CELL = 4.5
_ANSWER_CELL, _LEAST_ANSWER_CELL, _ANSWER_GUTTER = 5.0, 3.3, 6.0
_CARD_TEXT = 18.0


class _Row(NamedTuple):
    pieces: Sequence[Piece]
    columns: int
    sideways: bool = False


class _Pages:
    """Collects a page's blocks, so that the room left over can be shared out between them."""

    def __init__(self, canvas: Canvas, paper: Point, title: str) -> None:
        self._canvas, self._paper, self._title = canvas, paper, title
        self._blocks: list[Block] = []
        self._sideways = False
        self.widest_gap = _WIDEST_GAP

    @property
    def number(self) -> int:
        """Of the page that is being filled."""
        return len(self._canvas.pages) + 1

    def area(self, sideways: bool = False) -> Point:
        width, height = self._paper[::-1] if sideways else self._paper
        return width - 2 * _SIDE, height - _TOP - _BOTTOM

    def room(self, sideways: bool = False) -> float:
        """The height that another block can have on this page."""
        if self._blocks and sideways != self._sideways:
            return 0
        return self.area(sideways)[1] - sum(block.height + _GAP for block in self._blocks)

    def add(self, block: Block, sideways: bool = False) -> None:
        if block.height > self.room(sideways) + 1e-6:
            self.finish()
        self._blocks.append(block)
        self._sideways = sideways

    def finish(self) -> None:
        if not self._blocks:
            return
        canvas, (width, height) = self._canvas, self.area(self._sideways)
        canvas.add_page(sideways=self._sideways)
        spare = height - sum(block.height for block in self._blocks)
        y, gap = _TOP, min(self.widest_gap, max(_GAP, spare / (len(self._blocks) + 1)))
        for block in self._blocks:
            block.draw(_SIDE, y)
            y += block.height + gap
        foot = _TOP + height + 4
        canvas.write_lines(canvas.wrap(self._title, SMALL, width - 20, 1), SMALL, _SIDE, foot)
        canvas.write_lines([str(len(canvas.pages))], SMALL, _SIDE + width, foot, align=1)
        self._blocks = []


class Layout:
    def __init__(self, pieces: Sequence[Piece], title: str, paper: Point, wording: Wording) -> None:
        self._pieces, self._wording = pieces, wording
        self.canvas = Canvas()
        self.warnings: list[str] = []
        self._pages = _Pages(self.canvas, paper, title)
        self._width, self._height = self._pages.area()
        self._pictures = {each.number: Picture.of(Scene(each.genre, each.result.puzzle)) for each in pieces}
        self._rules_pages: dict[str, int] = {}
        self._latest_rules = ""
        self._pages.add(title_block(self.canvas, title, self._width))

    def lay_out(self) -> None:
        waiting = self._pieces
        while waiting:
            row = self._next_row(waiting)
            if waiting[0].genre.id not in self._rules_pages:
                self._add_rules(row)
            self._add_puzzles(row)
            waiting = waiting[len(row.pieces) :]
        self._pages.finish()
        self._add_answers()
        self._pages.finish()

    def _next_row(self, waiting: Sequence[Piece]) -> _Row:
        """A genre's first puzzle starts a row, since its rules go before it."""
        known = {*self._rules_pages, waiting[0].genre.id}
        near = list(takewhile(lambda piece: piece.genre.id in known, waiting[: max(_LEAST_CELL)]))
        for columns, least in _LEAST_CELL.items():
            width, pieces = _column(self._width, columns, _GUTTER), near[:columns]
            if all(self._cell(piece, width, self._height - _CARD_TEXT) >= least for piece in pieces):
                return _Row(pieces, columns)
        upright, sideways = (
            self._cell(waiting[0], width, height - _CARD_TEXT)
            for width, height in map(self._pages.area, (False, True))
        )
        return _Row(waiting[:1], 1, upright < _LEAST_CELL[2] and sideways > 1.15 * upright)

    def _cell(self, piece: Piece, width: float, height: float) -> float:
        picture = self._pictures[piece.number]
        wanted = max(_PENCIL_CELL, picture.cell_within(_SMALL_BOARD, _SMALL_BOARD))
        return min(_LARGEST_CELL, wanted, picture.cell_within(width, height))

    def _add_rules(self, row: _Row) -> None:
        genre, pages = row.pieces[0].genre, self._pages
        rules = rules_block(self.canvas, self._wording, genre.standard or genre, self._width)
        together = rules.height + _GAP + self._tightest(row).height
        if self._rules_pages and not row.sideways and pages.room() < together <= self._height:
            pages.finish()
        pages.add(rules)
        self._rules_pages[genre.id], self._latest_rules = pages.number, genre.id

    def _tightest(self, row: _Row) -> Block:
        return self._puzzles(row, self._pages.area(row.sideways)[1], _TIGHT_CELL)

    def _add_puzzles(self, row: _Row) -> None:
        """A row gives up a little of its size to stay on the page."""
        pages = self._pages
        if self._tightest(row).height > pages.room(row.sideways):
            pages.finish()
        pages.add(self._puzzles(row, pages.room(row.sideways), _LARGEST_CELL), row.sideways)

    def _puzzles(self, row: _Row, height: float, largest: float) -> Block:
        whole = self._pages.area(row.sideways)[0]
        width = _column(whole, row.columns, _GUTTER)
        if row.columns == 1:
            picture = self._pictures[row.pieces[0].number]
            width = min(whole, max(picture.width * self._cell(row.pieces[0], whole, height - _CARD_TEXT), 80))
        cards = [
            Card(self.canvas, self._wording, piece, width, self._rules_page(piece)) for piece in row.pieces
        ]
        above = max(card.above for card in cards)
        cells = [
            min(largest, self._cell(piece, width, max(height - above - card.below, height / 4)))
            for piece, card in zip(row.pieces, cards)
        ]
        pictures = [self._pictures[piece.number] for piece in row.pieces]

        def draw(x: float, y: float) -> None:
            x += (whole - width) / 2 if row.columns == 1 else 0
            for piece, card, picture, cell in zip(row.pieces, cards, pictures, cells):
                card.draw(picture, cell, x, y + above)
                x += width + _GUTTER
                if cell < _CRAMPED_CELL:
                    self.warnings.append(
                        f"puzzle {piece.number} has cells of only {cell:.1f} mm on this paper"
                    )

        below = max(picture.height * cell + card.below for picture, cell, card in zip(pictures, cells, cards))
        return Block(above + below, draw)

    def _rules_page(self, piece: Piece) -> int | None:
        """None if its rules are the last that were printed."""
        return None if piece.genre.id == self._latest_rules else self._rules_pages.get(piece.genre.id)

    def _add_answers(self) -> None:
        heading = heading_block(self.canvas, self._wording.answers, self._width)
        self._pages.widest_gap = _GAP
        self._pages.add(heading)
        for row in self._answer_rows(self._height - heading.height - 2 * _GAP):
            self._pages.add(row)

    def _answer_rows(self, height: float) -> Iterator[Block]:
        """On a lattice of four columns, of which a large board takes several."""
        column, used = _column(self._width, 4, _ANSWER_GUTTER), 0
        row: list[tuple[str, Picture, float]] = []
        lefts: list[float] = []
        for piece in self._pieces:
            picture = Picture.of(Scene(piece.genre, piece.result.puzzle, piece.result.answers[0]))
            for span in range(1, 5):
                width = span * (column + _ANSWER_GUTTER) - _ANSWER_GUTTER
                if width / picture.width >= _LEAST_ANSWER_CELL:
                    break
            if used + span > 4:
                yield answers_row(self.canvas, row, lefts)
                row, lefts, used = [], [], 0
            caption = f"{piece.number}. {piece.credits.title or self._wording.name(piece.genre)}"
            row.append((caption, picture, min(_ANSWER_CELL, picture.cell_within(width, height))))
            lefts.append(used * (column + _ANSWER_GUTTER))
            used += span
        yield answers_row(self.canvas, row, lefts)


def _column(width: float, columns: int, gutter: float) -> float:
    return (width - (columns - 1) * gutter) / columns
