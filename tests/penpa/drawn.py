"""Links put together by hand from the format's description, without our writer."""

import base64
import json
import zlib
from itertools import pairwise


def packed(text):
    data = base64.b64encode(zlib.compress(text.replace("z", "zZ").encode(), 9, -15)).decode()
    return f"https://swaroopg92.github.io/penpa-edit/#m=edit&p={data}"


class Board:
    def __init__(self, height, width, margin=0):
        self.height, self.width, self.margin = height, width, margin
        self.row = width + 2 * margin + 4
        self.area = self.row * (height + 2 * margin + 4)

    def cell(self, y, x):
        return (y + self.margin + 2) * self.row + x + self.margin + 2

    def corner(self, y, x):
        """The top left one of that cell."""
        return self.area + self.cell(y - 1, x - 1)

    def left_side(self, y, x):
        return f"{self.corner(y, x)},{self.corner(y + 1, x)}"

    def top_side(self, y, x):
        return f"{self.corner(y, x)},{self.corner(y, x + 1)}"

    def numbers(self, texts, style=1, kind="1"):
        return {self.cell(*at): [text, style, kind] for at, text in texts.items()}

    def lines(self, problem, solving=None, title="", rules="", tags=(), deleted=()):
        cells = [
            self.cell(y, x) for y in range(self.height) for x in range(self.width) if (y, x) not in deleted
        ]
        size = f"{self.width + 2 * self.margin},{self.height + 2 * self.margin}"
        header = f"square,{size},38,0,1,1,99,99,50,50,0,0,0,0,Title: {title},Author: ,,{rules}"
        steps = [b - a for a, b in pairwise([0, *cells])]
        parts = [[self.margin] * 4, {"grid": ["1", "2", "1"]}, problem, solving or {}, steps]
        return [header, *map(json.dumps, parts), *[""] * 11, json.dumps(tags)]

    def link(self, problem, solving=None, **options):
        return packed("\n".join(self.lines(problem, solving, **options)))
