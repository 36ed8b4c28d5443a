"""Time Bomb."""

from collections.abc import Iterator

from cspuz.checking.paths import follow, stray_lines
from cspuz.genre import Answer, Genre, Model, Rule, Shortcut, View, Violation, looks, puzzle_fact, stock
from cspuz.rules.counting import counting, nonzero, positive
from solvers.lines._bomb_tracks import Tracks
from solvers.lines._drawn_lines import LINES
from solvers.lines._listed_tracks import choose_tracks
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.timebomb import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def bombs(puzzle: Puzzle) -> dict[Cell, int | None]:
    """Each with its number, if it has one."""
    return {cell: positive(clue) for cell, clue in puzzle["number"].items() if clue != 0}


@puzzle_fact
def boulders(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell, clue in puzzle["number"].items() if clue == 0]


def build_tracks(m: Model, puzzle: Puzzle) -> Tracks:
    limits = bombs(puzzle) if m.holds(STEPS) else dict.fromkeys(bombs(puzzle))
    tracks = Tracks(m, puzzle.grid, limits, puzzle["number"])
    m.define("line", tracks.trails.line)
    return tracks


def read_tracks(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    clues, line = puzzle["number"], answer.view(LINES)
    return {at: follow(line, at, line[at][0], clues) if at in line else [at] for at in bombs(puzzle)}


TRACKS = View("tracks", build_tracks, read_tracks)
SIFTED: View[bool, None] = View("sifted", lambda m, puzzle: False)
"""Whether the model chooses among whole paths, and so needs no `TRACKS`."""


def path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues, line, paths = puzzle["number"], answer.view(LINES), answer.view(TRACKS).values()
    for cell, others in line.items():
        if len(others) > (1 if cell in clues else 2):
            yield Violation("A path branches, or runs through a clue.", [cell])
    yield from stray_lines(line, paths, "A line is no bomb's path.")
    for path in paths:
        if len(path) > 1 and path[-1] in clues:
            yield Violation("A path runs into a boulder or a bomb.", path)


PATHS = Rule(
    "paths",
    "Move bombs from cell to cell. No cell is used twice, and no path enters a boulder or another bomb.",
    "爆弾を上下左右に動かします。同じマスは2度使えず、岩やほかの爆弾のマスには入れません。",
    constrain=lambda m, puzzle: m.view(TRACKS),
    check=path_faults,
    essential=True,
)


def steps_taken(puzzle: Puzzle, answer: Answer, bomb: Cell) -> int | None:
    line, path = answer.view(LINES), answer.view(TRACKS)[bomb]
    branches = len(line.get(bomb, ())) > 1 or len(line.get(path[-1], ())) > 1
    return None if branches else len(path) - 1


STEPS: Rule = counting(
    "step-counts",
    "A number tells how many steps its bomb takes; ? is any number, even none.",
    "数字は、その爆弾が動く回数です。?の回数は自由で、動かさなくてもかまいません。",
    number=nonzero,
    require=lambda m, puzzle, bomb, steps, when: m.view(TRACKS).trails.count_one(bomb, steps, when),
    measure=steps_taken,
    most=lambda puzzle, bomb: len(puzzle.board.cells) - len(puzzle["number"]),
    fault="A number is not the count of its bomb's steps.",
    cells=lambda puzzle, answer, bomb: answer.view(TRACKS)[bomb],
)


def move_a_bomb(m: Model, puzzle: Puzzle) -> None:
    m.any_of(m.view(TRACKS).trails.left.at(bombs(puzzle)))


SOME_MOVE = Rule(
    "some-line",
    "At least one bomb moves.",
    "少なくとも1つの爆弾を動かします。",
    constrain=move_a_bomb,
    check=lambda puzzle, answer: () if answer.view(LINES) else [Violation("No bomb moves.")],
)


def keep_paths_apart(m: Model, puzzle: Puzzle) -> None:
    tracks, starts = m.view(TRACKS), bombs(puzzle)
    usable = tracks.used.literals
    for a, b in puzzle.board.edges:
        if a in usable and b in usable and not (a in starts and b in starts):
            tracks.owners.share(a, b)


def touching_paths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues, owner = puzzle["number"], {at: bomb for bomb, path in answer.view(TRACKS).items() for at in path}
    for a, b in puzzle.board.edges:
        if a in owner and b in owner and owner[a] != owner[b] and not (a in clues and b in clues):
            yield Violation("Two paths share a side.", [a, b])


PATHS_APART = Rule(
    "paths-apart",
    "Two paths never share a side, except that their starting cells may lie side by side.",
    "別の爆弾の経路とは辺で接しません。出発点どうしは接してもかまいません。",
    constrain=keep_paths_apart,
    check=touching_paths,
)


def blast_boulders(m: Model, puzzle: Puzzle) -> None:
    tracks = m.view(TRACKS)
    for boulder in boulders(puzzle):
        near = filter(tracks.used.literals.__contains__, puzzle.grid.around[boulder])
        m.formula.clauses.append(list(map(tracks.ends_at, near)))


def spared_boulders(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    ends = {path[-1] for path in answer.view(TRACKS).values()}
    for boulder in boulders(puzzle):
        if ends.isdisjoint(puzzle.grid.around[boulder]):
            yield Violation("No bomb ends next to a boulder.", [boulder])


BOULDERS = Rule(
    "blast-boulders",
    "Every boulder has a bomb finish in one of the eight cells round it.",
    "どの岩も、周囲8マスのどこかで爆弾が止まるようにします。",
    constrain=blast_boulders,
    check=spared_boulders,
)


def count_all_steps(m: Model, puzzle: Puzzle) -> None:
    m.view(TRACKS).trails.count({bomb: steps for bomb, steps in bombs(puzzle).items() if steps})


def count_own_cells(m: Model, puzzle: Puzzle) -> None:
    for bomb, steps in bombs(puzzle).items():
        if steps and not m.view(SIFTED):
            m.exactly(steps + 1, m.view(TRACKS).owners.of(bomb))


def one_end_each(m: Model, puzzle: Puzzle) -> None:
    """Slow to find out when paths are long."""
    if not m.view(SIFTED):
        m.formula.at_most(list(m.view(TRACKS).ends.values()), len(bombs(puzzle)))


def sift_tracks(m: Model, puzzle: Puzzle) -> None:
    """Short paths are few, and striking out those that clash settles most puzzles."""
    if choose_tracks(m, puzzle, bombs(puzzle), boulders(puzzle)):
        m.define_view(SIFTED, True)
    else:
        for constrain in (count_all_steps, move_a_bomb, keep_paths_apart, blast_boulders):
            constrain(m, puzzle)


GENRE = Genre(
    FORMAT,
    name="Time Bomb",
    name_ja="時限爆弾",
    rules=[PATHS, STEPS, SOME_MOVE, PATHS_APART, BOULDERS],
    shortcuts=[
        Shortcut(sift_tracks, replaces=[PATHS, STEPS, SOME_MOVE, PATHS_APART, BOULDERS], decides=True),
        Shortcut(count_all_steps, replaces=[STEPS], assumes=[PATHS]),
        Shortcut(count_own_cells, assumes=[PATHS, STEPS, PATHS_APART]),
        Shortcut(one_end_each, assumes=[PATHS]),
    ],
    example="https://pzprxs.vercel.app/p?timebomb/5/5/4j0i0h0j2j0g3",
    # A boulder is written 0, and hiding that would turn it into a bomb.
    clues=[stock.number_clues(0, stock.longer_side, lambda steps: steps and UNKNOWN, look=looks.bomb)],
    answer=[stock.links()],
)
