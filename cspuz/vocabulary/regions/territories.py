"""A division with one region for each home cell, where a layer says which cells each region holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import count
from typing import Any

from cspuz.clauses import FALSE, TRUE, Assignment, Formula, Guard, Hunch, Thresholds, add_cut
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # With more territories than this in reach of the average cell, those with no detours are tried first.
    rival_territories = 2
    # Regions with no home that are cut off one by one, before slopes are added against them all.
    homeless_before_slopes = 2


def any_region(division: Division, core: Sequence[Cell], free: Container[Cell]) -> BoolLayer:
    """A layer for `territories` that holds the `core` and any `free` cells."""
    cells = spread(division, core, lambda y, x: (y, x) in free)
    literals = [*[TRUE] * len(core), *division.formula.news(len(cells) - len(core))]
    return BoolLayer(division.wall.solver, division.wall.board, dict(zip(cells, literals)))


def spread(division: Division, start: Sequence[Cell], allowed: Callable[[int, int], bool]) -> list[Cell]:
    """The start, and then the allowed cells that it reaches."""
    neighbors, found, seen = division.wall.board.neighbors, list(start), set(start)
    for cell in found:
        for other in neighbors[cell]:
            if other not in seen:
                seen.add(other)
                if allowed(*other):
                    found.append(other)
    return found


def territories(
    division: Division, regions: Mapping[Cell, BoolLayer], *, inner_walls: bool = False, patience: int = 0
) -> None:
    """The regions are just these layers' true cells. Each is connected and holds its key, its home.

    With `inner_walls`, a wall may have one region on both its sides. With `patience`, that many more regions
    with no home are cut off before slopes are added.
    """
    formula, spot_of = division.formula, division.spot
    clauses = formula.clauses
    claims: dict[int, dict[int, int]] = {}
    owners: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for cell, region in regions.items():
        clauses += [(-literal,) for other, literal in region.literals.items() if other not in spot_of]
        clauses.append((region.literals.get(cell, FALSE),))
        if cell in spot_of:
            home = spot_of[cell]
            claims[home] = {spot_of[c]: literal for c, literal in region.literals.items() if c in spot_of}
            for spot, literal in claims[home].items():
                owners[spot][home] = literal
    for spot in spot_of.values():
        formula.exactly(list(owners[spot].values()), 1)
    for a, b, wall in division.edges:
        same_owner_unless(formula, wall, owners[a], owners[b], inner_walls)
    lead_home(division, claims, owners, {}, inner_walls=inner_walls, patience=patience)


def same_owner_unless(
    formula: Formula, wall: int, here: Mapping[Any, int], there: Mapping[Any, int], inner_walls: bool = False
) -> None:
    """Two cells, each with the literals of its owners, have the same one unless a wall parts them."""
    clauses = formula.clauses
    for home, one in here.items():
        if other := there.get(home):
            if not inner_walls:
                clauses.append((-wall, -one, -other))
            clauses += ((wall, -one, other), (wall, one, -other))
        else:
            clauses.append((wall, -one))
    clauses += [(wall, -other) for home, other in there.items() if home not in here]


def lead_home(
    division: Division,
    claims: Mapping[int, Mapping[int, int]],
    owners: Mapping[int, Mapping[int, int]],
    escapes: Mapping[int, Guard],
    *,
    inner_walls: bool = False,
    patience: int = 0,
) -> None:
    """Every region holds a home. A path there keeps to the home's claims, unless the region escapes them."""
    formula = division.formula
    division.point_to_roots(dict.fromkeys(division.sides.keys() - claims, ()))
    if sum(map(len, claims.values())) > Tuning.rival_territories * len(division.spot):
        direct = try_direct_paths_first(division, claims)
        # Inner walls are rare, and the answers without any are far easier to find.
        for a, b, wall in division.edges if inner_walls else ():
            both = owners[a].keys() & owners[b].keys()
            formula.clauses += [(-direct, -wall, -owners[a][home], -owners[b][home]) for home in both]

    homeless = count(-patience)

    def cut(true: Assignment) -> None:
        for region in division.regions(true):
            if claims.keys().isdisjoint(region):
                if next(homeless) == Tuning.homeless_before_slopes:
                    division.slope_to_roots(claims)
                formula.clauses.append(division.exits(region))
                home = next((home for home, literal in owners[region[0]].items() if literal in true), None)
                if home is not None and all(spot in claims[home] for spot in region):
                    claim = claims[home]
                    ways = [claim[spot] for spot in _separator(division, region, home, claim)]
                    add_cut(formula, [claim[spot] for spot in region], [*ways, *escapes.get(home, ())])

    division.prefer_walls()
    formula.rules.append(cut)


def try_direct_paths_first(division: Division, claims: Mapping[int, Mapping[int, int]]) -> int:
    """Where there are many answers, some have a shortest path home from every spot, and are easy to find."""
    formula, sides, direct = division.formula, division.sides, division.formula.new()
    for home, claim in claims.items():
        ring, unseen = {home}, claim.keys() - {home}
        while ring:
            nearer = defaultdict(list)
            for spot in ring:
                for other in sides[spot]:
                    if other in unseen:
                        nearer[other].append(claim[spot])
            formula.clauses += [(-direct, -claim[spot], *steps) for spot, steps in nearer.items()]
            ring = set(nearer)
            unseen -= ring
    formula.hunches.append(Hunch(direct))
    return direct


def _separator(division: Division, part: list[int], home: int, within: Mapping[int, int]) -> set[int]:
    """The spots beside the part through which a path from home may first arrive."""
    sides = division.sides
    rim = {other for spot in part for other in sides[spot] if other in within}.difference(part)
    unseen, reached = within.keys() - {home}, [home]
    for spot in reached:
        if spot not in rim:
            for other in sides[spot]:
                if other in unseen:
                    unseen.remove(other)
                    reached.append(other)
    return rim - unseen
