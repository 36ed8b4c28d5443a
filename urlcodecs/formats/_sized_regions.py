"""The file of Fillomino and its kin. It may answer with walls, numbers or both, so it has both layers."""

from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, Section, Sheet, answer_numbers, cell_numbers
from urlcodecs.pzprv3.answers import division_with_given_walls


class WrittenSizes(Section):
    """The player's numbers. A whole division is written with them too, as people finish this genre."""

    essential = has_clues = False

    def read(self, sheet: Sheet) -> None:
        answer_numbers().read(sheet)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        walls = marks.get("wall", {})
        if "number" not in marks and len(walls) == len(puzzle.board.edges) and "wall" in marks:
            regions = puzzle.board.rooms(filter(walls.get, walls))
            marks = {"number": {cell: len(region) for region in regions for cell in region}}
        return answer_numbers().write(puzzle, marks)


def sized_regions_file(name: str) -> FileFormat:
    return FileFormat(name, ConfigFlag("t"), cell_numbers(), WrittenSizes(), division_with_given_walls())
