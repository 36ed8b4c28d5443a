"""Booklets of puzzles as PDF. Called, as in `cspuz.book("list.csv", "book.pdf")`, this package makes one."""

from cspuz.lazy_names import make_callable

make_callable(__name__, "cspuz.book.making")
