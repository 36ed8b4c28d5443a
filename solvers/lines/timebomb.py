"""Time Bomb."""

from collections.abc import Iterator

from cspuz.checking.lines import joined
from cspuz.checking.paths import follow, stray_lines
from cspuz.genre import Answer, Genre, Model, Violation, looks, stock
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.owners import Owners, roots_in_reach
from cspuz.vocabulary.lines.trails import Trails
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.timebomb import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, clues = puzzle.grid, puzzle["number"]
    bombs = {cell: None if steps == UNKNOWN else steps for cell, steps in clues.items() if steps != 0}
    moves = {cell: [other for other in grid.neighbors[cell] if other not in clues] for cell in grid.cells}
    movers = {cell: found for cell, found in roots_in_reach(moves, bombs).items() if found}
    paths = Trails(m, grid, {cell: [to for to in moves[cell] if to in movers] for cell in movers}, bombs)
    m.define("line", paths.line)
    paths.count({cell: steps for cell, steps in bombs.items() if steps})
    used = BoolLayer.of(m, grid, {cell: cell in bombs or paths.entered[cell] for cell in movers})
    Network(m, used).link_across(paths.line).reach(iter(bombs))

    owners = Owners(m, movers, used)
    for a, b in grid.edges:
        if a in movers and b in movers and not (a in bombs and b in bombs):
            owners.share(a, b)
    for cell, steps in bombs.items():
        if steps:
            m.exactly(steps + 1, owners.of(cell))
    targets = [[cell for cell in grid.around[at] if cell in movers] for at in clues if at not in bombs]
    ends = {cell: used[cell] & ~paths.left[cell] for cells in targets for cell in cells}
    for cells in targets:
        m.any_of([ends[cell] for cell in cells])
    # Implied, but slow to find out when paths are long.
    m.at_most(len(bombs), list(ends.values()))
    m.any_of(paths.left.at(bombs))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, clues, line = puzzle.grid, puzzle["number"], joined(answer.marked("line"))
    bombs = [cell for cell in clues if clues[cell] != 0]
    paths = [follow(line, cell, line[cell][0], clues) if cell in line else [cell] for cell in bombs]
    for cell, others in line.items():
        if len(others) > (1 if cell in clues else 2):
            yield Violation("A path branches, or runs through a clue.", [cell])
    yield from stray_lines(line, paths, "A line is no bomb's path.")
    owner = {cell: path[0] for path in paths for cell in path}
    for path in paths:
        if len(path) > 1 and path[-1] in clues:
            yield Violation("A path runs into a boulder or a bomb.", path)
        if clues[path[0]] not in (UNKNOWN, len(path) - 1):
            yield Violation("A number is not the count of its bomb's steps.", path)
    for a, b in grid.edges:
        if a in owner and b in owner and owner[a] != owner[b] and not (a in clues and b in clues):
            yield Violation("Two paths share a side.", [a, b])
    ends = {path[-1] for path in paths}
    for cell in clues:
        if clues[cell] == 0 and ends.isdisjoint(grid.around[cell]):
            yield Violation("No bomb ends next to a boulder.", [cell])
    if not line:
        yield Violation("No bomb moves.")


GENRE = Genre(
    FORMAT,
    name="Time Bomb",
    name_ja="時限爆弾",
    rules=(
        "Move each bomb from cell to cell by as many steps as its number; ? is any number, even none.",
        "A path uses no cell twice and avoids boulders. At least one bomb moves.",
        "Two paths never share a cell or a side, except that their starting cells may lie side by side.",
        "Every boulder has a bomb finish in one of the eight cells round it.",
    ),
    rules_ja=(
        "爆弾を、数字の回数だけ上下左右に動かします。?の回数は自由で、動かさなくてもかまいません。",
        "同じマスを2度通ったり、岩を通ったりはできません。少なくとも1つの爆弾を動かします。",
        "別の爆弾の経路とは、重なることも辺で接することもできません。出発点どうしは接してもかまいません。",
        "どの岩も、周囲8マスのどこかで爆弾が止まるようにします。",
    ),
    example="https://pzprxs.vercel.app/p?timebomb/5/5/4j0i0h0j2j0g3",
    # A boulder is written 0, and hiding that would turn it into a bomb.
    clues=[stock.number_clues(0, stock.longer_side, lambda steps: steps and UNKNOWN, look=looks.bomb)],
    answer=[stock.links()],
    model=model,
    checker=checker,
)
