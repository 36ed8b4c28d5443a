"""First drafts: terrain and rooms, then the clues that shape an answer, then those that only describe it."""

from __future__ import annotations

from dataclasses import replace

from cspuz.genre.answers import Answer
from cspuz.genre.facts import rooms
from cspuz.genre.layers import ClueLayer
from cspuz.genre.layouts import ragged_rooms
from cspuz.setter.design import Site, placed_layers
from cspuz.setter.palette import is_hidden
from cspuz.setter.probing import Probe
from cspuz.setter.revising import Planted, Reviser
from cspuz.setter.room_changes import are_rectangles, carved, without_loose_walls
from cspuz.setter.witness import Witness
from cspuz.workbench.changes import room_walls, sites
from urlcodecs.puzzle import Puzzle

_SCATTERINGS = (1, 1, 1, 1, 0.8, 0.8, 0.6, 0.6, 0.4, 0.4, 0.2, 0.2, 0.1, 0)
"""The shares of the wanted clues that are scattered at once, until that leaves an answer."""
_SYMMETRIC_LAYOUTS = 200


def first_draft(reviser: Reviser, blank: Puzzle) -> Planted | None:
    palette, design, answer = reviser.palette, reviser.design, None
    if own := palette.recipe.drafting:
        puzzle = own.first(blank, palette.wanted[palette.main.name], reviser.random)
        if puzzle is None or design.holds(puzzle):
            return Planted(puzzle) if puzzle else None
        # Its answer may serve for clues in other places, and is easier to find than one for none.
        answer = reviser.random_answer(Probe(reviser.bench, puzzle))
        clues = [(layer, at) for layer in palette.layers for at in puzzle[layer.name]]
        puzzle = _to_design(reviser, reviser.loosened(puzzle, clues))
        answer = answer if answer and Witness(reviser.bench, answer).solves(puzzle) else None
    elif not (puzzle := _skeleton(reviser, blank)):
        return None
    for layer in palette.layers:
        if not (palette.is_read(layer) or design.fixes(layer)) and _is_loose(reviser, puzzle, layer):
            puzzle = _grown(reviser, puzzle, layer)
    return _numbered(reviser, puzzle, answer if palette.recipe.planted else None)


def _is_loose(reviser: Reviser, puzzle: Puzzle, layer: ClueLayer) -> bool:
    return not puzzle[layer.name] or (layer is reviser.palette.main and not reviser.palette.recipe.planted)


def _skeleton(reviser: Reviser, blank: Puzzle) -> Puzzle | None:
    """A puzzle that has answers, with its rooms and the clues that cannot be added to an answer later."""
    palette, bench = reviser.palette, reviser.bench
    carves = palette.rooms is palette.main and not palette.recipe.layout and Probe(bench, blank).is_solvable()
    for share in _SCATTERINGS * (2 if palette.recipe.layout else 1):
        puzzle = _to_design(reviser, _terrain(reviser, blank, ragged=not carves and share > 0.3))
        shaping = [layer for layer in palette.layers if _shapes(reviser, puzzle, layer)]
        for layer in shaping:
            wanted = share * palette.wanted[layer.name]
            for position in reviser.shuffled(layer.positions(puzzle)):
                if len(puzzle[layer.name]) < wanted and _is_vacant(reviser, puzzle, (layer, position)):
                    puzzle = reviser.with_any_orbit(puzzle, (layer, position)) or puzzle
        if Probe(bench, puzzle).is_solvable():
            if palette.rooms and not puzzle["wall"]:
                puzzle = _carved_up(reviser, puzzle)
            for layer in shaping:
                puzzle = _grown(reviser, puzzle, layer)
            return puzzle
    return None


def _terrain(reviser: Reviser, blank: Puzzle, *, ragged: bool) -> Puzzle:
    palette, layout = reviser.palette, reviser.palette.recipe.layout
    if layout:
        blank = replace(blank, clues={}) if not palette.recipe.planted else blank
    elif palette.rooms and ragged:
        layout = ragged_rooms(len(blank.board.cells) / palette.wanted["wall"])
    else:
        return blank
    for _ in range(_SYMMETRIC_LAYOUTS):
        drawn = layout(blank, reviser.random)
        if not palette.recipe.layout or palette.recipe.planted:
            drawn = replace(drawn, clues={**blank.clues, **drawn.clues})
        if not reviser.design.is_symmetric or not drawn["wall"] or not are_rectangles(rooms(drawn)):
            break
        if are_rectangles(rooms(reviser.design.symmetrised(drawn))):
            break
    return drawn


def _to_design(reviser: Reviser, puzzle: Puzzle) -> Puzzle:
    """With its terrain made symmetric, and a clue at each place of the layout that shapes answers."""
    design, palette, genre = reviser.design, reviser.palette, reviser.bench.genre
    if design.is_symmetric and not design.holds(puzzle):
        puzzle = design.symmetrised(puzzle)
        puzzle = without_loose_walls(puzzle) if room_walls(genre) else puzzle
    if design.layout is None:
        return puzzle
    fixed = [layer for layer in genre.clues if design.fixes(layer)]
    clues = {one.name: {at: v for at, v in puzzle[one.name].items() if at in design.layout} for one in fixed}
    puzzle = replace(puzzle, clues={**puzzle.clues, **clues})
    for layer, position in _vacancies(reviser, puzzle):
        for value in palette.values(puzzle, (layer, position))[:1]:
            weak = palette.weak(layer, value)
            puzzle = puzzle.with_clue(layer.name, position, weak)
    return puzzle


def _vacancies(reviser: Reviser, puzzle: Puzzle) -> list[Site]:
    """For each place of the layout that lacks a clue, a layer to give it one."""
    design, palette, found = reviser.design, reviser.palette, []
    fixed = [layer for layer in reviser.bench.genre.clues if design.fixes(layer)]
    allowed = {layer.name: set(layer.positions(puzzle)) for layer in fixed}
    for position in sorted(design.layout or ()):
        able = [layer for layer in fixed if position in allowed[layer.name]]
        if able and not any(position in puzzle[layer.name] for layer in fixed):
            weights = [palette.wanted.get(layer.name, 1e-9) for layer in able]
            found.append((reviser.random.choices(able, weights)[0], position))
    return found


def _shapes(reviser: Reviser, puzzle: Puzzle, layer: ClueLayer) -> bool:
    """Whether it is yet to be scattered, as its clues cannot be added to an answer later."""
    palette = reviser.palette
    if reviser.design.fixes(layer) or puzzle[layer.name] or layer in palette.full:
        return False
    if not (palette.is_read(layer) or palette.recipe.planted or palette.recipe.labels):
        return False
    values = (value for at in layer.positions(puzzle)[:1] for value in palette.values(puzzle, (layer, at)))
    return all(palette.weak(layer, value) is not None for value in values)


def _is_vacant(reviser: Reviser, puzzle: Puzzle, site: Site) -> bool:
    layer, position = site
    rivals = [other for other in placed_layers(reviser.bench.genre) if other.place is layer.place]
    shares_cells = layer.where is not None or layer not in rivals
    return not any(position in puzzle[other.name] for other in ([layer] if shares_cells else rivals))


def _carved_up(reviser: Reviser, puzzle: Puzzle) -> Puzzle:
    """Rooms are cut out of the largest one for as long as an answer remains."""
    wanted, random = reviser.palette.wanted["wall"], reviser.random
    for _ in range(10 * wanted):
        if len(rooms(puzzle)) >= wanted:
            break
        size = round(random.uniform(0.6, 1.3) * len(puzzle.board.cells) / wanted)
        cut = carved(reviser.design, puzzle, max(rooms(puzzle), key=len), size, random)
        if Probe(reviser.bench, cut).is_solvable():
            puzzle = cut
    return puzzle


def _grown(reviser: Reviser, puzzle: Puzzle, layer: ClueLayer) -> Puzzle:
    """With more clues of the layer, each written in if it leaves an answer. Some fit only in twos."""
    palette, refused = reviser.palette, None
    by_value = not (palette.is_read(layer) or palette.recipe.planted or palette.recipe.labels)
    for position in reviser.shuffled(sites(puzzle, layer)):
        site = layer, position
        if len(puzzle[layer.name]) >= palette.wanted[layer.name]:
            break
        if position in puzzle[layer.name] or not (by_value or _is_vacant(reviser, puzzle, site)):
            continue
        if by_value:
            puzzle = _written(reviser, puzzle, site) or puzzle
            continue
        for base in filter(None, (puzzle, refused)):
            more = reviser.with_any_orbit(base, site)
            if more and Probe(reviser.bench, more).is_solvable():
                puzzle, refused = more, None
                break
        else:
            refused = reviser.with_any_orbit(puzzle, site)
    return puzzle


def _written(reviser: Reviser, puzzle: Puzzle, site: Site) -> Puzzle | None:
    layer, orbit = site[0], reviser.design.orbit(puzzle, *site)
    if reviser.palette.is_crowded(puzzle, layer, orbit):
        return None
    for position in orbit:
        if not (probe := reviser.written(puzzle, (layer, position))):
            return None
        puzzle = probe.puzzle
    return puzzle


def _numbered(reviser: Reviser, puzzle: Puzzle, answer: Answer | None) -> Planted | None:
    """With the values of that answer, or a random one: for the clues that await one, and then for more."""
    palette, design = reviser.palette, reviser.design
    read = [layer for layer in palette.layers if palette.is_read(layer) or design.fixes(layer)]
    vacant = _vacancies(reviser, puzzle)
    for site in reviser.shuffled(vacant):
        if not palette.is_read(site[0]) and (probe := reviser.written(puzzle, site)):
            puzzle = probe.puzzle
            vacant.remove(site)
    waiting = [
        (layer, position)
        for layer in read
        for position, value in sorted(puzzle[layer.name].items())
        if (layer.loosen is not None and palette.weak(layer, value) == value) or is_hidden(value)
    ]
    if not (waiting or vacant) and all(puzzle[layer.name] and layer not in palette.full for layer in read):
        return Planted(puzzle)
    wanted = waiting + vacant
    planted = reviser.read_off(puzzle, answer, wanted) if answer else reviser.filled(puzzle, wanted)
    if not planted or not planted.target:
        return None
    puzzle, witness = planted.puzzle, Witness(reviser.bench, planted.target)
    for layer in read:
        if not any(site[0] is layer for site in waiting) or not puzzle[layer.name]:
            for position in reviser.shuffled(sites(puzzle, layer)):
                wants_more = len(puzzle[layer.name]) < palette.wanted[layer.name]
                if wants_more and position not in puzzle[layer.name]:
                    puzzle = reviser.with_true_orbit(puzzle, witness, (layer, position)) or puzzle
    return Planted(puzzle, planted.target)
