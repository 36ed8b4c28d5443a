"""Making one puzzle: draft it, settle it, thin its clues, and steer it to a difficulty."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from cspuz.genre.answers import Answer
from cspuz.genre.places import Place
from cspuz.genre.setting import Recipe
from cspuz.hints.scoring import Difficulty
from cspuz.setter.design import Design
from cspuz.setter.drafting import first_draft
from cspuz.setter.grading import Grade, band, graded
from cspuz.setter.palette import Palette, is_hidden, recipe_like
from cspuz.setter.revising import Planted, Reviser
from cspuz.setter.settling import judged, settled
from cspuz.setter.witness import Witness
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import Change
from cspuz.workbench.redundancy import omissions, thinning
from cspuz.workbench.writing import Written
from urlcodecs.puzzle import Puzzle

# All limits are on work and none on time, so that a seed gives the same puzzle on a slow machine.
_DRAFTS = 400
_QUESTIONS = (4000, 60)
"""In all, and more for each cell."""
_STEPS = (1000, 15)
"""Of search for one question, and more for each cell."""
_OWN_WAY = 0.1
"""The share of the questions for which a genre's recipe is followed to the letter."""
_GRADINGS = 150
_SLIGHT = 12
"""The most that a change for the sake of difficulty may cost at first."""
_SETBACKS = 12
"""How many changes in a row may fail to bring the difficulty nearer."""


class Made(NamedTuple):
    written: Written
    answer: Answer


class Maker:
    def __init__(
        self,
        bench: Workbench,
        blank: Puzzle,
        example: Puzzle,
        design: Design,
        difficulty: Difficulty | None,
        random: Random,
    ) -> None:
        self.bench, self.blank, self.design, self.difficulty = bench, blank, design, difficulty
        self.random, self._cells = random, len(blank.board.cells)
        self._general = recipe_like(bench.genre, example, blank)
        self.so_far: Made | None = None
        """The latest puzzle with one answer, of whatever difficulty."""
        self.scores: list[float] = []
        bench.steps = _STEPS[0] + _STEPS[1] * self._cells

    def puzzles(self) -> Iterator[Made]:
        """Until the work allowed is done."""
        most = _QUESTIONS[0] + _QUESTIONS[1] * self._cells
        for number in range(_DRAFTS):
            used = max(self.bench.asked / most, number / _DRAFTS, len(self.scores) / _GRADINGS)
            if used >= 1:
                return
            is_late = used > _OWN_WAY and not (self.so_far and self.difficulty)
            palette = Palette(self.bench.genre, self.blank, self._recipe(number, is_late), self.random)
            palette.is_fussy = used < 3 * _OWN_WAY or self.so_far is not None
            reviser = Reviser(self.bench, self.design, palette)
            helped = palette.recipe.planted or not self.design.is_free or (is_late and number % 3 == 1)
            made = self._finished(reviser, first_draft(reviser, self.blank), self._patience(palette), helped)
            if made and self.difficulty:
                made = self._steered(reviser, made, self.difficulty)
            if made:
                yield made

    def _recipe(self, number: int, is_late: bool) -> Recipe:
        """The genre's own, and in turn with it the general one where that may not do."""
        own = self.bench.genre.recipe
        in_doubt = is_late or (own and own.drafting and not self.design.is_free)
        recipe = self._general if not own or (in_doubt and number % 3 == 2) else own
        if number and not recipe.drafting:
            # The density that suits a size or a variant may be another, and more clues make an easier puzzle.
            factor = self.random.uniform(0.8, 1.4 if is_late else 1.2)
            if self.difficulty and self.scores and min(self.scores) >= band(self.difficulty)[1]:
                factor *= min(1 + len(self.scores) / 30, 1.7)
            return recipe._replace(density=recipe.density * factor)
        return recipe

    def _patience(self, palette: Palette) -> int:
        if self.design.layout:
            return 20 + 8 * len(self.design.layout)
        return (
            2 * self._cells
            if palette.recipe.drafting and not palette.recipe.planted
            else 20 + self._cells // 2
        )

    def _finished(
        self, reviser: Reviser, planted: Planted | None, patience: int, helped: bool = True
    ) -> Made | None:
        """With one answer and no needless clue."""
        draft = settled(reviser, planted, patience, helped=helped)
        written = draft and self.bench.written(draft.puzzle)
        if not (draft and written and self.bench.has_only(written.puzzle, draft.forced)):
            return None
        if reviser.palette.is_fussy and not any(map(draft.puzzle.__getitem__, reviser.palette.wanted)):
            return None  # A blank board may have one answer, but is no puzzle.
        self.so_far = Made(written, draft.forced)
        for thinner in thinning(
            self.bench, written.puzzle, draft.forced, lambda one: _omissions(reviser, one)
        ):
            self.so_far = Made(thinner, draft.forced)
        return self.so_far

    def _steered(self, reviser: Reviser, made: Made, difficulty: Difficulty) -> Made | None:
        """Changes the puzzle where it is too hard, or anywhere while it is too easy."""
        low, high = band(difficulty)
        reviser.palette.tolerated = 1

        def grade(one: Made) -> tuple[float, Grade]:
            found = graded(self.bench, one.written.puzzle, one.answer, high)
            self.scores.append(found.score)
            if found.score >= high:
                return 1.01 - found.progress + (found.score - high) / 10, found
            return max(low - found.score, 0), found

        (miss, found), setbacks = grade(made), 0
        while miss and setbacks <= _SETBACKS and len(self.scores) < _GRADINGS:
            setbacks += 1
            eased = self._eased(reviser, made, found, few=low > 0) if found.score >= high else None
            other = (
                eased
                or self._nudged(reviser, made, found)
                or self._redrawn(reviser, made, found, thin=found.score < low)
            )
            if other and other.written != made.written:
                other_miss, other_found = grade(other)
                if other_miss < miss or (eased and other_found.score >= high and setbacks < _SETBACKS / 2):
                    setbacks = 0 if other_miss < miss else setbacks
                    made, miss, found = other, other_miss, other_found
        return None if miss else made

    def _eased(self, reviser: Reviser, made: Made, grade: Grade, *, few: bool) -> Made | None:
        """With more clues where the path is hard."""
        puzzle, witness = made.written.puzzle, Witness(self.bench, made.answer)
        spots = grade.hard_spots[:4] + [self.random.choice(puzzle.board.cells) for _ in range(4)]
        changes = 1 + round((1 - grade.progress) * self._cells / (40 if few else 20))
        for spot in spots[:changes]:
            fuller = (one for one in reviser.keeping(puzzle, witness, [spot]) if _says_more(one, puzzle))
            puzzle = next(fuller, puzzle)
        written = self.bench.written(puzzle) if puzzle != made.written.puzzle else None
        return Made(written, made.answer) if written and self.bench.has_only(puzzle, made.answer) else None

    def _nudged(self, reviser: Reviser, made: Made, grade: Grade) -> Made | None:
        """Every other time: the same answer from clues that stand a little otherwise."""
        puzzle, witness = made.written.puzzle, Witness(self.bench, made.answer)
        for spot in reviser.shuffled(grade.hard_spots[:6])[: self.random.choice((0, 3))]:
            for other in islice(reviser.keeping(puzzle, witness, [spot]), 2):
                if not _says_more(other, puzzle) and self.bench.has_only(other, made.answer):
                    puzzle = other
                    break
        written = self.bench.written(puzzle) if puzzle != made.written.puzzle else None
        return Made(written, made.answer) if written else None

    def _redrawn(self, reviser: Reviser, made: Made, grade: Grade, *, thin: bool) -> Made | None:
        puzzle = made.written.puzzle
        for _ in range(12):
            spot = self.random.choice(puzzle.board.cells if thin else grade.hard_spots[:3])
            planted = reviser.redrawn(puzzle, made.answer, spot)
            if not judged(reviser, planted, _SLIGHT):
                continue
            if thin and (other := self._finished(reviser, planted, 8)):
                return other
            draft = None if thin else settled(reviser, planted, 8)
            if draft and (written := self.bench.written(draft.puzzle)):
                return Made(written, draft.forced)
        return None


def _says_more(changed: Puzzle, puzzle: Puzzle) -> bool:
    def count_of(one: Puzzle) -> int:
        layers = (clues for name, clues in one.clues.items() if name != "wall")
        return sum(not is_hidden(value) for clues in layers for value in clues.values())

    return count_of(changed) > count_of(puzzle)


def _omissions(reviser: Reviser, puzzle: Puzzle) -> Iterator[Change]:
    """In random order, but first of the values that are too many. A clue goes together with its images."""
    design, palette, recipe = reviser.design, reviser.palette, reviser.palette.recipe
    layers = {layer.name: layer for layer in reviser.bench.genre.clues}
    surplus = palette.surplus(puzzle)
    is_sparse = len(puzzle[palette.main.name]) <= recipe.fewest * len(puzzle.board.cells)

    def order(change: Change) -> tuple[bool, float]:
        return not change.added, -surplus.get(change.removed[0].position, 0) * reviser.random.random()

    for change in sorted(reviser.shuffled(omissions(reviser.bench.genre, puzzle)), key=order):
        layer = layers[change.removed[0].layer]
        is_terrain = layer.place is Place.ITEM or (layer.name == "wall" and not layer.loosen)
        stays = (
            is_terrain
            or layer.name in recipe.full
            or (is_sparse and layer is palette.main and not change.added)
        )
        is_unusual = bool(change.added) and palette.has_enough_blanks(puzzle)
        if not (stays or is_unusual) and (whole := design.keeping(puzzle, change)):
            yield whole
