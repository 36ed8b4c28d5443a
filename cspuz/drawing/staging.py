"""Turns scenes into figures: applies the looks, and decides what is left undrawn."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.drawing.figure import BLANK, EDGE_PLACES, LINKS, REGION_FILLS, Figure, Mark, Ruling
from cspuz.drawing.scene import HIGHLIGHT_KINDS, RegionScene, Scene, Scenes
from cspuz.genre.glyph import Glyph
from cspuz.genre.layers import AnswerLayer
from cspuz.genre.places import Place
from urlcodecs.geometry import Grid

_RULING_BY_SHAPE = {
    "dotted-ring": Ruling.CENTRES,
    "fence": Ruling.DOTS,
    "bridge": Ruling.NONE,
    "diagonal": Ruling.NONE,
    "wall": Ruling.DASHED,
    "slant": Ruling.DASHED,
}


def figures(scenes: Scenes) -> Iterator[Figure]:
    colours: dict[str, str] = {}
    for scene in [scenes] if isinstance(scenes, Scene | RegionScene) else scenes:
        figure = _puzzle_figure(scene) if isinstance(scene, Scene) else _region_figure(scene, colours)
        figure.caption = _printable(figure.caption or "")
        yield figure


def _printable(text: str) -> str:
    """One line without control characters, which would steer a terminal or break XML."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _puzzle_figure(scene: Scene) -> Figure:
    genre, puzzle = scene.genre, scene.puzzle
    shapes = _typical_shapes(scene)
    ruling = next((ruling for shape, ruling in _RULING_BY_SHAPE.items() if shape in shapes), Ruling.SOLID)
    figure = Figure(puzzle.board, scene.caption, ruling, linked=not LINKS.isdisjoint(shapes))
    figure.legend = scene.legend
    figure.open_frame = any(layer.place is Place.SIDE for layer in genre.clues)
    if "wall" in shapes or puzzle["wall"]:
        figure.walled_holes = puzzle["hole"]
    places = {layer.place for layers in (genre.clues, genre.answer, genre.overlays) for layer in layers}
    figure.cells_only = not scene.partial and places <= {Place.CELL, Place.OUTSIDE, Place.ITEM}
    for layer in genre.clues:
        for position, value in sorted(puzzle[layer.name].items()):
            figure.add(Mark(layer.look(value), layer.place, position, given=True))
    for overlay in genre.overlays:
        if overlay.given or scene.marks is not None:
            for position, value in overlay.values(puzzle, scene.marks or {}).items():
                figure.add(Mark(overlay.look(value), overlay.place, position, overlay.given))
    for answer in genre.answer:
        _add_answer(figure, scene, answer)
    for highlight in sorted(scene.highlights, key=lambda each: HIGHLIGHT_KINDS.index(each.kind)):
        for position in highlight.positions:
            if highlight.place is Place.ITEM:
                kinds = figure.item_highlights.setdefault(position, [])
            else:
                kinds = figure.highlights.setdefault(highlight.place.spot(position), [])
            if highlight.kind not in kinds:
                kinds.append(highlight.kind)
    return figure


def _typical_shapes(scene: Scene) -> set[str | None]:
    """A sample of the genre's figures, whether or not an answer is shown. The grid is chosen to suit them."""
    puzzle, shapes = scene.puzzle, set()
    for answer in scene.genre.answer:
        shapes |= {answer.look(value).shape for value in answer.choices(puzzle)[:3] if value != answer.blank}
    for clue in scene.genre.clues:
        if clue.place is Place.CELL and puzzle[clue.name]:
            shapes.add(clue.look(next(iter(puzzle[clue.name].values()))).shape)
    return shapes


def _add_answer(figure: Figure, scene: Scene, layer: AnswerLayer) -> None:
    values = (scene.marks or {}).get(layer.name)
    if not values:
        return
    fixed, holes = layer.fixed(scene.puzzle), figure.walled_holes
    on_edges = layer.place in EDGE_PLACES
    for position, value in values.items():
        if value is None or (value == layer.blank and (position in fixed or not scene.partial)):
            continue
        glyph = BLANK if value == layer.blank else layer.look(value)
        if layer.place is not Place.ITEM:
            spot = layer.place.spot(position)
            clues = [mark.glyph for mark in figure.spots.get(spot, ()) if mark.given]
            # A given circle that must be shaded does not show the shading; any other clue shows its value.
            shown = figure.fill_at(spot) if glyph.fill else clues
            if glyph in clues or (position in fixed and shown):
                continue
            if on_edges and glyph.shape == "wall" and (position[0] in holes or position[1] in holes):
                continue
        figure.add(Mark(glyph, layer.place, position, given=False))


def _region_figure(scene: RegionScene, colours: dict[str, str]) -> Figure:
    """`colours` gives a label the same fill on all boards of a sheet."""
    cells = [*scene.uncovered, *(cell for _, region in scene.regions for cell in region)] or [(0, 0)]
    ys, xs = zip(*cells)
    top, left = min(ys), min(xs)
    grid = Grid.of(max(ys) - top + 1, max(xs) - left + 1)
    figure = Figure(grid, scene.caption)
    owner = {(y - top, x - left): -1 for y, x in scene.uncovered}
    for label in sorted({str(label) for label, _ in scene.regions} - colours.keys()):
        colours[label] = REGION_FILLS[len(colours) % len(REGION_FILLS)]
    alike = len({label for label, _ in scene.regions}) == 1
    for index, (label, region) in enumerate(scene.regions):
        own = sorted((y - top, x - left) for y, x in region)
        fill = colours[str(label)] if label and not alike else REGION_FILLS[index % len(REGION_FILLS)]
        text = (_printable(str(label)),)
        for cell in own:
            owner[cell] = index
            # A picture names a region once; text, which may have no colour, names it in every cell.
            shape = None if cell == own[len(own) // 2] and label else "member"
            figure.add(Mark(Glyph(fill=fill, shape=shape, text=text), Place.CELL, cell, given=True))
    figure.gaps = {cell for cell in grid.cells if cell not in owner}
    for a, b in grid.edges:
        if a in owner and b in owner and owner[a] != owner[b]:
            figure.add(Mark(Glyph(shape="wall"), Place.EDGE, (a, b), given=True))
    return figure
