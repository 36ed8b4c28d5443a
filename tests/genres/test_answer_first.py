"""Genres whose random clues seldom have an answer are also soaked on boards that are built from one."""

import os
from itertools import groupby, pairwise

import pytest

from cspuz.genre.registry import find_genre
from cspuz.testing import soak
from urlcodecs import Grid, Puzzle
from urlcodecs.geometry import DIRECTIONS, edge_between

BOARDS = int(os.environ.get("CSPUZ_SOAK_BOARDS", "40"))


def any_grid(random):
    return Grid.of(random.randint(1, 7), random.randint(2, 7))


def shuffled(items, random):
    items = list(items)
    return random.sample(items, len(items))


def grown(grid, seeds, random):
    """Each cell's room, after the seeds have spread over the board."""
    room = {cell: cell for cell in seeds}
    while len(room) < len(grid.cells):
        a, b = shuffled(random.choice(grid.edges), random)
        if a in room:
            room.setdefault(b, room[a])
    return room


def walls(grid, room):
    return {(a, b): True for a, b in grid.edges if room[a] != room[b]}


def starbattle(random):
    size = random.randint(4, 8)
    columns = list(range(size))
    while any(abs(a - b) == 1 for a, b in pairwise(columns)):
        random.shuffle(columns)
    grid, stars = Grid.of(size, size), list(enumerate(columns))
    clues = {"stars": {0: 1}, "wall": walls(grid, grown(grid, stars, random))}
    return Puzzle("starbattle", grid, clues), {"star": dict.fromkeys(stars, True)}


def tentaisho(random):
    grid, room = any_grid(random), {}
    for cell in shuffled(grid.cells, random):
        if cell in room:
            continue
        far = cell[0] + random.randint(0, 1), cell[1] + random.randint(0, 1)
        region = {cell, far, (cell[0], far[1]), (far[0], cell[1])}
        if not all(part in grid and part not in room for part in region):
            far, region = cell, {cell}
        sum_y, sum_x = cell[0] + far[0], cell[1] + far[1]
        for _ in range(random.choice((2, 8, 30))):
            y, x = random.choice(grid.neighbors[random.choice(sorted(region))])
            pair = {(y, x), (sum_y - y, sum_x - x)}
            if all(part in grid and part not in room for part in pair):
                region |= pair
        room |= dict.fromkeys(region, (sum_y + 1, sum_x + 1))
    dots = {dot: random.choice(("white", "black")) for dot in sorted(set(room.values()))}
    return Puzzle("tentaisho", grid, {"dot": dots}), {"wall": walls(grid, room)}


def the_longest(random):
    grid = any_grid(random)
    room = grown(grid, random.sample(grid.cells, random.randint(1, 1 + len(grid.cells) // 3)), random)
    sides = {name: [] for name in room.values()}
    for outwards in DIRECTIONS:
        for line in grid.rows if outwards.step((0, 0))[0] else grid.columns:
            facing = {cell: room[cell] for cell in line if room.get(outwards.step(cell)) != room[cell]}
            for name, run in groupby(line, facing.get):
                if name:
                    sides[name].append([outwards.edge(cell) for cell in run])
    longest = [side for own in sides.values() for side in own if len(side) == max(map(len, own))]
    given = {edge: True for side in longest for edge in side}
    return Puzzle("the-longest", grid, {"wall": given}), {"wall": walls(grid, room)}


def milk_tea(random):
    grid, used, circles, line = any_grid(random), set(), {}, {}
    for junction in random.choices(grid.cells, k=60):
        stem = random.choice(DIRECTIONS)
        arms = [grid.ray(junction, way)[: random.randint(1, 3)] for way in (stem, *stem.sideways)]
        cells = {junction}.union(*arms)
        if all(arms) and used.isdisjoint(cells):
            used |= cells
            odd, even = shuffled(("white", "black"), random)
            circles |= {arm[-1]: colour for arm, colour in zip(arms, (odd, even, even))}
            line |= {edge_between(*step): True for arm in arms for step in pairwise((junction, *arm))}
    return Puzzle("milk-tea", grid, {"circle": circles}), {"line": line}


def nonogram(random):
    grid, density = any_grid(random), random.choice((0.2, 0.5, 0.8))
    shaded = {cell: random.random() < density for cell in grid.cells}
    slots = [(y, -1) for y in range(grid.height)] + [(-1, x) for x in range(grid.width)]
    runs = [tuple(len(list(run)) for on, run in groupby(line, shaded.get) if on) for line in grid.lines]
    numbers = {slot: lengths for slot, lengths in zip(slots, runs) if lengths}
    return Puzzle("nonogram", grid, {"numbers": numbers}), {"shaded": shaded}


def kropki(random):
    grid = any_grid(random)
    size = max(grid.size)
    down, across, values = (shuffled(range(size), random) for _ in range(3))
    number = {(y, x): 1 + values[(down[y] + across[x]) % size] for y, x in grid.cells}
    dots = {}
    for edge in grid.edges:
        low, high = sorted(map(number.get, edge))
        if colours := ["white"] * (high == low + 1) + ["black"] * (high == 2 * low):
            dots[edge] = random.choice(colours)
    return Puzzle("kropki", grid, {"dot": dots}), {"number": number}


def letter_weights(random):
    count, top = random.randint(1, 6), random.choice((3, 12, 300))
    weight = {letter: random.randint(0, top) for letter in "ABCDEF"[:count]}
    clues = {"letter": {}, "number": {}, "operator": {}}
    for y in range(random.randint(1, count)):
        word = random.choices(list(weight), k=random.randint(1, 5))
        for x, letter in enumerate(word):
            clues["letter"][y, x] = letter
            clues["operator"][(y, x), (y, x + 1)] = "+" if x + 1 < len(word) else "="
        clues["number"][y, len(word)] = sum(map(weight.get, word))
    for y, (letter, number) in enumerate(zip(weight, sorted(weight.values()))):
        clues["number"][y, 7], clues["letter"][y, 9] = number, letter
    answer = {(y, 9): number for y, number in enumerate(weight.values())}
    return Puzzle("letter-weights", Grid.of(count, 10), clues), {"number": answer}


@pytest.mark.parametrize(
    "build", [starbattle, tentaisho, the_longest, milk_tea, nonogram, kropki, letter_weights]
)
def test_the_model_admits_the_answer_that_a_board_was_built_from(build):
    report = soak(find_genre(build.__name__.replace("_", "-")), BOARDS, build=build)
    assert report.faults == []
    assert report.counts["planted"] > BOARDS // 2
