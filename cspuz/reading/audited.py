"""A table of our results as a list again. Its keeper may have edited it since."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from cspuz.errors import InputError
from cspuz.genre.registry import format_named
from cspuz.reading.cells import Cell, Row
from cspuz.reading.own_columns import PREFIX
from cspuz.reading.rule_names import is_rules_heading, rule_names
from urlcodecs import decode


def to_check_again(
    row: Row, names: Mapping[int, str], ours: int, theirs: int | None, own: Collection[int]
) -> Row:
    """The row with its puzzle in our column, and none elsewhere, since a message may quote part of a link.

    `own` are the keeper's columns, and `theirs` is the one with puzzles, from which ours was copied.
    """
    copy = row.cells.get(ours, Cell())
    if theirs is not None and (original := row.cells.get(theirs, Cell())).puzzles:
        links = [text for at in own for text in row.cells.get(at, Cell()).puzzles]
        if not copy.puzzles:
            copy = original
        elif not any(_stands_for(text, copy.puzzles[0]) for text in links):
            is_respelled = _is_same_puzzle(original.puzzles[0], copy.puzzles[0])
            heading = names.get(theirs, f"column {theirs + 1}")
            copy = original if is_respelled else _clash(copy, "puzzles", heading, names[ours])
    lists = [at for at in row.cells if is_rules_heading(names.get(at, ""))]
    if len(lists) == 2 and names[lists[1]].startswith(PREFIX):
        first, second = (set(rule_names(row.cells[at].text)) for at in lists)
        # Ours has more where `--rule` or the link added some.
        if first - second and second - first:
            copy = _clash(copy, "rules", *(names[at] for at in lists))
    cells = {at: Cell(cell.text, shown=cell.shown) for at, cell in row.cells.items()}
    return row._replace(cells=cells | ({ours: copy} if copy.text else {}))


def _clash(copy: Cell, what: str, first: str, second: str) -> Cell:
    return Cell(copy.text, problem=f"the {what} under {first} and {second} differ: clear the older cell")


def _stands_for(text: str, link: str) -> bool:
    """CSV keeps only a link's label, which may lack its start or its end."""
    return link.endswith(text) or (text.endswith(("...", "…")) and text.rstrip(".…") in link)


def _is_same_puzzle(*texts: str) -> bool:
    try:
        return len({decode(text, lenient=True, find=format_named).puzzle for text in texts}) == 1
    except InputError:
        return False
