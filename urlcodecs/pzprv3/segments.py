"""The section that lists straight lines between any two vertices."""

import re

from urlcodecs.errors import quoted
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.pzprv3.document import Section, Sheet

_NUMBER = "[0-9]{1,9}"


class Segments(Section):
    """A count, and then a line for each segment: x and y of both ends, in half cells."""

    essential = has_clues = False

    def read(self, sheet: Sheet) -> None:
        if not re.fullmatch(_NUMBER, count := sheet.take()):
            sheet.refuse(f"expected the number of segments, found {quoted(count)}")
        for missing in range(int(count), 0, -1):
            if sheet.ended:
                sheet.cut_short(f"{missing} of its {count} segments are missing")
                return
            self._read_segment(sheet)

    def _read_segment(self, sheet: Sheet) -> None:
        line, grid = sheet.take(), sheet.grid
        if not re.fullmatch(r"\s+".join([_NUMBER] * 4), line):
            sheet.refuse(f"expected the four coordinates of a segment, found {quoted(line)}")
        ax, ay, bx, by = halves = list(map(int, line.split()))
        if any(half % 2 for half in halves) or max(ax, bx) > 2 * grid.width or max(ay, by) > 2 * grid.height:
            sheet.refuse(f"the segment {quoted(line)} must end at corners of the board's cells")
        if (ax, ay) == (bx, by):
            sheet.refuse(f"the segment {quoted(line)} must have two different ends")
        sheet.marks["line"][tuple(sorted([(ay // 2, ax // 2), (by // 2, bx // 2)]))] = True

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        # puzz.link's geometry counts on the left end coming first.
        segments = [sorted((x, y) for y, x in ends) for ends, drawn in marks.get("line", {}).items() if drawn]
        lines = [" ".join(str(2 * part) for end in ends for part in end) for ends in sorted(segments)]
        return [str(len(lines)), *lines]
