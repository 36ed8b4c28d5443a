"""Write the table of rules in variants.md from the code."""

from collections import defaultdict
from pathlib import Path

from cspuz.variants.naming import all_variants

PAGE = Path(__file__).with_name("variants.md")
HEAD = """\
## The rules

`python docs/write_variants.py` writes this table. `N` is a number. `SET` and `LIST` are written
`1,3,4` or `1-6`, and in a `LIST` repeats count. A block is a largest group of cells joined by their sides.

| Rule | Meaning |
|---|---|
"""


def page() -> str:
    """The table ends the page, and all before it is kept."""
    texts = defaultdict(dict)
    for variant in all_variants():
        texts[variant.usage][variant.text] = None
    rows = [
        " | ".join(cell.replace("|", "\\|") for cell in (f"`{u}`", " ".join(t))) for u, t in texts.items()
    ]
    before = PAGE.read_text(encoding="utf-8").partition(HEAD.splitlines(keepends=True)[0])[0]
    return before + HEAD + "".join(f"| {row} |\n" for row in rows)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
