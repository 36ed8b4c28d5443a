"""What a genre's declarations say about how its boards are drawn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cspuz.errors import InputError
from cspuz.genre import ClueLayer, Genre, Glyph, Place, Seat, looks, overlays
from cspuz.genre.registry import format_named
from cspuz.penpa.sheet import Sheet
from cspuz.penpa.spelling import Signs, looks_of, name_of, spelled
from urlcodecs import decode
from urlcodecs.gates import GATES
from urlcodecs.geometry import Cell, Grid
from urlcodecs.penpa import Spot
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.strokes import drawing, links_of


class Traits:
    """Worked out from the genre's example, which shows what its layers' values look like."""

    def __init__(self, genre: Genre) -> None:
        self.genre = genre
        example = self._example()
        if not isinstance(example.board, Grid):
            raise InputError(
                f"{genre.id} is not played on square cells, which are all that we know in Penpa+"
            )
        glyphs = {
            layer.name: [layer.look(value) for value in _samples(layer, example)] for layer in genre.clues
        }
        shapes = {name: {name_of(glyph.shape) for glyph in drawn} for name, drawn in glyphs.items()}
        answers = [
            layer.look(value)
            for layer in genre.answer
            for value in layer.choices(example)[:4]
            if value != layer.blank
        ]
        self.clue_shapes = {shape for each in shapes.values() for shape in each}
        self.answer_shapes = {name_of(glyph.shape) for glyph in answers}
        self.answer_fills = {name_of(glyph.fill) for glyph in answers}
        self.sum_layers = [name for name in shapes if "sum" in shapes[name]]
        self.piece_layer = next((name for name in shapes if "piece" in shapes[name]), None)
        self.word_layer = next((name for name in shapes if "word" in shapes[name]), None)
        self.drawn_layer = next(
            (
                layer.name
                for layer in genre.clues
                if any(looks_of(layer)[0](value).shape == "strokes" for value in _samples(layer, example))
            ),
            None,
        )
        self.has_captions = any(
            one.place.seat is Seat.LIST and one.name not in (self.piece_layer, self.word_layer)
            for one in genre.clues
        )
        self.has_lists = any(
            layer.place is Place.OUTSIDE
            and isinstance(value, tuple)
            and len(layer.look(value).text) == len(value)
            for layer in genre.clues
            for value in _samples(layer, example)
        )
        # Elsewhere a black cell is shaded, moves or tells a side of the loop, which no deleted cell does.
        self.has_obstacles = not self.answer_shapes.isdisjoint(("bulb", "half")) or any(
            name_of(glyph.fill) == "hole" for drawn in glyphs.values() for glyph in drawn
        )
        self.has_open_frame = any(layer.place is Place.SIDE for layer in (*genre.clues, *genre.answer))
        self.has_gates = any(layer.place is Place.OUTSIDE and layer.values == GATES for layer in genre.clues)
        self.is_division = "wall" in self.answer_shapes
        self.shows_sizes = any(overlay is overlays.region_sizes for overlay in genre.overlays)

    def _example(self) -> Puzzle:
        genre = self.genre
        if not genre.example:
            return self.blank(Grid.of(4, 4))
        own = dict.fromkeys(genre.format.aliases, replace(genre.format, validate=None))
        return genre.bound(
            decode(genre.example, find=lambda name: own.get(name) or format_named(name), marked=True).puzzle
        )

    def blank(self, grid: Grid) -> Puzzle:
        return self.genre.bound(Puzzle(self.genre.id, grid))

    def laid_over(self, sheet: Sheet) -> Sheet:
        """The sheet with the cells that the genre means."""
        if self.sum_layers:
            return sheet.without_clue_border().without_idle_splits()
        if "thin-wall" in self.clue_shapes:
            return sheet.with_grid_as_lines()
        only_lines = self.answer_shapes <= {"link", "bridge", "double-bridge"}
        if only_lines and all(layer.place is Place.CELL for layer in self.genre.clues):
            return sheet.on_corners() or sheet
        return sheet

    def implied_walls(self, puzzle: Puzzle) -> set[Spot]:
        """Those that follow from the rules, such as the walls of boxes."""
        return {
            overlay.place.spot(position)
            for overlay in self.genre.overlays
            if overlay.given and overlay.place is Place.EDGE
            for position, value in overlay.values(puzzle, {}).items()
            if overlay.look(value).shape == "wall"
        }

    def captions(self, puzzle: Puzzle) -> dict[Spot, Signs]:
        """What pictures show beside the board although it follows from the rules, such as weights."""
        return {
            overlay.place.spot(position): spelled(overlay.look(value), overlay.place, position)
            for overlay in self.genre.overlays
            if overlay.given and overlay.place is Place.OUTSIDE
            for position, value in overlay.values(puzzle, {}).items()
        }

    def settled(self, puzzle: Puzzle) -> Puzzle:
        """Without sums of 0, the margins of drawings, and walls that only outline the holes of a division."""
        if self.sum_layers:
            sums = {
                layer.name: {at: total for at, total in puzzle[layer.name].items() if layer.look(total).text}
                for layer in self.genre.clues
                if layer.name in self.sum_layers
            }
            return replace(puzzle, clues={**puzzle.clues, **sums})
        if name := self.drawn_layer:
            cropped = {at: v if v == UNKNOWN else drawing(links_of(v)) for at, v in puzzle[name].items()}
            return replace(puzzle, clues={**puzzle.clues, name: cropped})
        if not (self.is_division and puzzle["hole"]):
            return puzzle
        walls = {
            edge: value for edge, value in puzzle["wall"].items() if puzzle["hole"].keys().isdisjoint(edge)
        }
        return replace(puzzle, clues={**puzzle.clues, "wall": walls})

    def idle_sides(self, puzzle: Puzzle, walls: set[Spot]) -> set[Spot]:
        """Where a wall is no news: where a clue gives one, round obstacles, and round all coloured ground."""
        obstacles, ground = set(), set()
        for cell, glyph in self._cell_glyphs(puzzle):
            fill, shape = name_of(glyph.fill), name_of(glyph.shape)
            if fill in ("hole", "gap"):
                obstacles.add(cell)
            elif self.answer_shapes.isdisjoint(("wall", "fence")):
                if fill == "black" or shape == "tower" or (shape == "arrow" and glyph.text):
                    obstacles.add(cell)
                elif fill:
                    ground.add(cell)
        sides = {Place.EDGE.spot(side) for cell in obstacles for side in Grid.sides_of(cell)}
        for layer in self.genre.answer:
            given = layer.fixed(puzzle) if layer.look is looks.answer_wall else {}
            sides.update(layer.place.spot(edge) for edge, value in given.items() if value)
        outline = {Place.EDGE.spot((a, b)) for a, b in puzzle.grid.edges if (a in ground) != (b in ground)}
        frame = {
            Place.EDGE.spot((a, b))
            for cell in ground
            for a, b in Grid.sides_of(cell)
            if a not in puzzle.grid or b not in puzzle.grid
        }
        return sides | outline | frame if outline <= walls else sides

    def _cell_glyphs(self, puzzle: Puzzle) -> Iterator[tuple[Cell, Glyph]]:
        for layer in self.genre.clues:
            if layer.place is Place.CELL:
                yield from ((cell, layer.look(value)) for cell, value in puzzle[layer.name].items())


def _samples(layer: ClueLayer, example: Puzzle) -> list[Any]:
    listed = () if callable(layer.values) else layer.values[:4]
    return [*listed, *example[layer.name].values()]
