"""Variables by position. Off the board, a layer reads as its default instead of wrapping round or failing."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress
from operator import not_
from typing import TYPE_CHECKING, Any, cast, overload

from cspuz.clauses import FALSE, TRUE, Assignment, Integer
from cspuz.expr import BoolExpr, BoolExprLike, IntVar, Literals, Op, literal_expr
from urlcodecs.geometry import Board, Grid, is_edge

if TYPE_CHECKING:
    from cspuz.array import Array2D, BoolArray2D, IntArray2D
    from cspuz.solver import Solver

__all__ = ["BoolLayer", "Bools", "ValueLayer"]

_VAR = Op.VAR


def _spelled(layer: Container[Any], position: Any) -> Any:
    """An edge may be given in either direction."""
    return position[::-1] if position not in layer and is_edge(position) else position


def _as_spelled(layer: Mapping[Any, Any], positions: Iterable[Any]) -> Iterable[Any]:
    if not is_edge(next(iter(layer), None)):
        return positions
    return [edge if edge in layer else edge[::-1] for edge in positions]


class Bools(Literals):
    """A list of Booleans, as `BoolLayer.at` returns it. `~` negates each."""

    __slots__ = ("literals",)

    def __init__(self, literals: list[int]) -> None:
        self.literals = literals

    @staticmethod
    def new(solver: Solver, count: int) -> Bools:
        return Bools(list(solver.formula.news(count)))

    def _literals(self) -> list[int]:
        return self.literals

    def __invert__(self) -> Bools:
        return Bools([-literal for literal in self.literals])

    def __len__(self) -> int:
        return len(self.literals)

    def __iter__(self) -> Iterator[BoolExpr]:
        return map(literal_expr, self.literals)

    @overload
    def __getitem__(self, index: int) -> BoolExpr: ...
    @overload
    def __getitem__(self, index: slice) -> Bools: ...
    def __getitem__(self, index: int | slice) -> BoolExpr | Bools:
        return Bools(self.literals[index]) if isinstance(index, slice) else literal_expr(self.literals[index])


class BoolLayer(Literals):
    """A Boolean at each of some cells, edges or vertices of a board, and false anywhere else.

    `~layer` negates those Booleans and is still false anywhere else: `(~shaded)[cell]` reads "an unshaded
    cell of the board", while `~shaded[cell]` is true off the board too.
    """

    __slots__ = ("board", "literals", "solver")

    def __init__(self, solver: Solver, board: Board, literals: dict[Any, int]) -> None:
        self.solver = solver
        self.board = board
        self.literals = literals

    @staticmethod
    def new(
        solver: Solver, board: Board, positions: Sequence[Any], known: Mapping[Any, bool] | None = None
    ) -> BoolLayer:
        """A variable at each position, but a constant at those that are `known`."""
        if not known:
            return BoolLayer(solver, board, dict(zip(positions, solver.formula.news(len(positions)))))
        literals = dict.fromkeys(positions, 0)
        literals.update(zip(known, [TRUE if value else FALSE for value in known.values()]))
        if len(literals) > len(positions):
            # Some are off the layer, or edges in the other direction.
            on_layer = dict.fromkeys(positions)
            spelled = zip(_as_spelled(on_layer, known), known.values())
            return BoolLayer.new(solver, board, positions, {p: v for p, v in spelled if p in on_layer})
        free = list(compress(literals, map(not_, literals.values())))
        literals.update(zip(free, solver.formula.news(len(free))))
        return BoolLayer(solver, board, literals)

    @staticmethod
    def of(solver: Solver, board: Board, values: Mapping[Any, BoolExprLike]) -> BoolLayer:
        """A layer that equals these expressions."""
        literal = solver.literal
        return BoolLayer(solver, board, {position: literal(value) for position, value in values.items()})

    @staticmethod
    def of_array(solver: Solver, array: Array2D) -> BoolLayer:
        """A 2D array as a layer of cells, so that the vocabulary applies to it."""
        grid = Grid.of(*array.shape)
        return BoolLayer.of(solver, grid, dict(zip(grid.cells, array)))

    def array(self) -> BoolArray2D:
        """A layer of cells as a 2D array, for rules written with slices."""
        from cspuz.array import BoolArray2D

        return BoolArray2D(map(self.at, self.board.rows))

    def __getitem__(self, position: Any) -> BoolExpr:
        return BoolExpr(_VAR, (), self.literals.get(position) or self._reversed(position))

    def _reversed(self, position: Any) -> int:
        return self.literals.get(position[::-1], FALSE) if is_edge(position) else FALSE

    def at(self, positions: Iterable[Any]) -> Bools:
        get, positions = self.literals.get, tuple(positions)
        found: list[Any] = list(map(get, positions))
        if None not in found:
            return Bools(found)
        if is_edge(positions[0]):
            return Bools([literal or get(edge[::-1], FALSE) for literal, edge in zip(found, positions)])
        return Bools([literal or FALSE for literal in found])

    def sides_by_cell(self) -> Iterator[tuple[int, int, int, int]]:
        """For a grid's inner edges: the literals of `Grid.sides_of` each cell, in reading order."""
        grid = cast(Grid, self.board)
        links, split = self.at(grid.edges).literals, grid.height * (grid.width - 1)
        level, upright, beyond = [FALSE, *links[:split]], links[split:], [FALSE] * grid.width
        for end in range(grid.width, len(grid.cells) + 1, grid.width):
            level.insert(end, FALSE)
        return zip(beyond + upright, upright + beyond, level, level[1:])

    def only(self, positions: Iterable[Any]) -> BoolLayer:
        """The same variables at these positions, and false at the rest."""
        literals = self.literals
        kept = _as_spelled(literals, positions)
        return BoolLayer(self.solver, self.board, {p: literals[p] for p in kept if p in literals})

    def may_be(self, position: Any, value: bool) -> bool:
        """False if the layer has the opposite constant there."""
        return (self.literals.get(position) or self._reversed(position)) != (FALSE if value else TRUE)

    def __invert__(self) -> BoolLayer:
        return BoolLayer(self.solver, self.board, {p: -literal for p, literal in self.literals.items()})

    def __iter__(self) -> Iterator[BoolExpr]:
        return map(literal_expr, self.literals.values())

    def __contains__(self, position: object) -> bool:
        return _spelled(self.literals, position) in self.literals

    def _literals(self) -> list[int]:
        return list(self.literals.values())

    _keys = _literals

    def literal_for(self, position: Any, value: Any) -> int:
        literal = self.literals.get(position) or self._reversed(position)
        return literal if value else -literal

    def _read(self, true: Assignment) -> dict[Any, Any]:
        # Copying the keys of a dict spares hashing them, which is slow for edges.
        values = dict.fromkeys(self.literals, False)
        for position, literal in self.literals.items():
            if literal in true:
                values[position] = True
        return values


class ValueLayer:
    """One of several values, numbers or names, at each of some positions."""

    __slots__ = ("_integers", "board", "options", "solver")

    def __init__(self, solver: Solver, board: Board, options: dict[Any, dict[Any, int]]) -> None:
        self.solver = solver
        self.board = board
        self.options = options
        """For each position, the literal of each value that it may take. Just one of them is true."""
        self._integers: dict[Any, IntVar] = {}

    @staticmethod
    def new(solver: Solver, board: Board, candidates: Mapping[Any, Sequence[Any]]) -> ValueLayer:
        """At each position, a choice of one of its candidates."""
        formula, options = solver.formula, {}
        for position, values in candidates.items():
            if (count := len(values)) == 1:
                options[position] = {values[0]: TRUE}
            elif count == 2:
                options[position] = {values[0]: -formula.new(), values[1]: formula.top}
            else:
                literals = list(formula.news(count))
                formula.clauses.append(literals)
                if literals:
                    formula.at_mosts.append((literals, 1))
                options[position] = dict(zip(values, literals))
        return ValueLayer(solver, board, options)

    def __getitem__(self, position: Any) -> IntVar:
        """The number at a position, for arithmetic."""
        position = _spelled(self.options, position)
        if position not in self._integers:
            options = self.options[position]
            integer = Integer(self.solver.formula, sorted(options), options)
            self._integers[position] = IntVar(-1, integer.values[0], integer.values[-1], integer)
        return self._integers[position]

    def array(self) -> IntArray2D:
        """A layer of numbers in cells as a 2D array."""
        from cspuz.array import IntArray2D

        return IntArray2D(map(self.__getitem__, row) for row in self.board.rows)

    def has(self, position: Any, value: Any) -> BoolExpr:
        """Whether the position holds that value; false off the layer."""
        return BoolExpr(_VAR, (), self.literal_for(position, value))

    def where(self, value: Any) -> BoolLayer:
        """The positions that hold that value."""
        literals = {position: options.get(value, FALSE) for position, options in self.options.items()}
        return BoolLayer(self.solver, self.board, literals)

    def __contains__(self, position: object) -> bool:
        return _spelled(self.options, position) in self.options

    def __iter__(self) -> Iterator[IntVar]:
        return map(self.__getitem__, self.options)

    def _keys(self) -> list[int]:
        return [literal for options in self.options.values() for literal in options.values()]

    def literal_for(self, position: Any, value: Any) -> int:
        options = self.options.get(position) or self.options.get(_spelled(self.options, position))
        return options.get(value, FALSE) if options else FALSE

    def _read(self, true: Assignment) -> dict[Any, Any]:
        return {
            position: value
            for position, options in self.options.items()
            for value in options
            if options[value] in true
        }
