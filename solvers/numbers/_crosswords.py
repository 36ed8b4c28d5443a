"""Word lists for drafts of Scrabble, which are found by laying a crossword."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction, Grid
from urlcodecs.puzzle import Puzzle

if TYPE_CHECKING:
    from random import Random

_WORDS = """
AT TO AN NO ON TEA ANT OAT NET TEN ONE SEA SUN OAK ELM OWL EEL ICE INK ASH EAR AIR ORE RED RAT TOE ARC DEN
RAIN ROSE STAR TREE LAKE LINE NEST SAND SALT TIDE IRON LION MOON DEER ROAD SEED REED NOTE DOOR EAST SAIL CORN
STONE RIVER OCEAN TRAIN LEMON OTTER HERON EAGLE CEDAR TIGER SNAIL APPLE GRAIN CORAL OLIVE NORTH CLOUD MAPLE
GARDEN ISLAND FOREST WINTER SILVER ORANGE CASTLE MEADOW STREAM PLANET CANDLE DESERT LETTER CIRCLE SPIDER
LANTERN HARVEST MORNING THUNDER COMPASS ORCHARD PATTERN DOLPHIN MOUNTAIN TRIANGLE ELEPHANT SQUIRREL
"""
WORDS = tuple(_WORDS.split())
_CELLS_A_WORD = 7
_GIVEN_SHARE = 0.3


def _fits(grid: Grid, laid: dict[Cell, str], word: str, start: Cell, way: Direction) -> bool:
    """Whether it would make no other new word, and lengthen none."""
    cells = [way.step(start, i) for i in range(len(word))]
    beside = [side.step(cell) for cell in cells if cell not in laid for side in way.sideways]
    return (
        all(cell in grid and laid.get(cell, letter) == letter for cell, letter in zip(cells, word))
        and laid.keys().isdisjoint([way.step(start, -1), way.step(cells[-1]), *beside])
        and not any(cell in laid and way.step(cell) in laid for cell in cells)
    )


def random_bank(blank: Puzzle, random: Random) -> Puzzle:
    """Words that can be laid on the board, and some of their letters, which make that easy to find."""
    grid, laid, bank = blank.grid, dict[Cell, str](), list[str]()
    for word in random.sample(WORDS, len(WORDS)):
        crossings = [
            (cell, i) for cell, letter in laid.items() for i, own in enumerate(word) if own == letter
        ]
        starts = [
            (way.step(cell, -i), way)
            for cell, i in (crossings if laid else [(cell, 0) for cell in grid.cells])
            for way in (RIGHT, DOWN)
        ]
        if fitting := [(start, way) for start, way in starts if _fits(grid, laid, word, start, way)]:
            start, way = random.choice(fitting)
            laid.update((way.step(start, i), letter) for i, letter in enumerate(word))
            bank.append(word)
        if len(bank) * _CELLS_A_WORD >= len(grid.cells):
            break
    given = {cell: letter for cell, letter in sorted(laid.items()) if random.random() < _GIVEN_SHARE}
    bank.sort(key=lambda word: (len(word), word))
    return replace(blank, clues={"bank": dict(enumerate(bank)), "letter": given})
