"""Coffee Milk."""

from collections import Counter
from collections.abc import Iterator

from cspuz.checking.bridges import StraightLinks
from cspuz.checking.groups import groups
from cspuz.expr import BoolExpr
from cspuz.genre import Answer, Genre, Model, Violation, stock
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.bridges import Bridges, spans
from cspuz.vocabulary.rooted_groups import RootedGroups
from urlcodecs import Puzzle
from urlcodecs.formats.coffeemilk import FORMAT
from urlcodecs.geometry import Cell

NEVER_LINKED = ({"white", "black"}, {"grey"})


def model(m: Model, puzzle: Puzzle) -> None:
    grid, circles = puzzle.grid, puzzle["circle"]
    whites, blacks, greys = (
        [cell for cell in circles if circles[cell] == colour] for colour in ("white", "black", "grey")
    )
    places = [
        span for span in spans(grid, circles) if {circles[span[0]], circles[span[-1]]} not in NEVER_LINKED
    ]
    links = Bridges(m, grid, places)
    m.define("line", links.lines())
    m.any_of([linked for _, _, linked in links])

    network = Network(m, iter(circles))
    for a, b, linked in links:
        network.link(a, b, linked)
    network.reach(greys)
    for cell in whites + blacks:
        m.any_of(links.at(cell))
    m.ensure(len(whites) == len(blacks))

    def balance(grey: Cell, group: BoolLayer, complete: BoolExpr) -> None:
        own_whites, own_blacks = (
            group.at([cell for cell in group.literals if circles[cell] == colour])
            for colour in ("white", "black")
        )
        m.exactly(len(own_blacks), own_whites, ~own_blacks, when=complete)

    RootedGroups(m, grid, links, greys, balance)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    circles = puzzle["circle"]
    links = StraightLinks(answer["line"], circles)
    yield from links.faults("circle")
    for cell, others in links.partners.items():
        for other in others:
            if circles[cell] == "white" and circles[other] == "black":
                yield Violation("A line joins a white circle to a black one.", [cell, other])
    for group in groups(circles, links.partners):
        colours = Counter(circles[cell] for cell in group)
        if colours["grey"] != 1:
            yield Violation("A group does not have exactly one grey circle.", group)
        if colours["white"] != colours["black"]:
            yield Violation("A group has unequal numbers of white and black circles.", group)
    if not any(answer["line"].values()):
        yield Violation("There is no line.")


GENRE = Genre(
    FORMAT,
    name="Coffee Milk",
    name_ja="コーヒー牛乳",
    rules=(
        "Join circles into groups with straight lines along rows and columns. Draw at least one line.",
        "Lines never cross, and never run directly between a white circle and a black one.",
        "Every group has one grey circle, and equally many white and black ones.",
    ),
    rules_ja=(
        "縦か横のまっすぐな線で丸をつなぎ、グループを作ります。線は1本以上引きます。",
        "線は交差しません。白丸と黒丸を直接つないではいけません。",
        "どのグループにも灰色の丸が1つあり、白丸と黒丸の数は同じです。",
    ),
    example="https://puzz.link/p?coffeemilk/5/5/.a1a1a2e2.f22a11",
    clues=[stock.circle_clues("white", "black", "grey", loosen=None)],
    answer=[stock.links()],
    model=model,
    checker=checker,
)
