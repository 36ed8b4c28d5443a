"""Where a URL's body ends, and whether what follows it can be ignored."""

from __future__ import annotations

import re
from contextlib import suppress

from urlcodecs.errors import InputError, quoted
from urlcodecs.geometry import Board
from urlcodecs.leniency import tolerate, tolerate_ellipsis, two_puzzles
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink.body import Body, UrlFormat

_CLOSING = ")]}>\"'`!,;:。、」』”\uff09\uff01"
_ELLIPSES = ("…", "⋯", "‥")
_ANOTHER_SIZE = r"/[0-9]++/[0-9]++(?:/|$)|pzprv3"


def read_whole_body(url: UrlFormat, board: Board, text: str, words: str, lenient: bool, old: bool) -> Body:
    """Reads all that follows the size: `text` up to the first space, and then `words`."""
    reader = _Reader(url, board, old)
    if words and (joined := reader.read_if_canonical(text + "".join(words.split()))):
        alone = reader.read_if_canonical(text) if text.strip("/") else None
        if alone and alone.clues != joined.clues:
            raise InputError(f"{quoted(words)} may be part of the URL; remove it, or the space before it")
        return joined
    body = reader.read_pasted(text, lenient)
    if words and not body.text:
        problem = f"the URL is cut short: it has no body, but {quoted(words)} follows it"
        body.warnings.append(tolerate(lenient, problem, "copy just the URL", "reads a blank board"))
    elif words:
        body.warnings.append(_ignored(words))
    return body


class _Reader:
    def __init__(self, url: UrlFormat, board: Board, old: bool) -> None:
        self.url = url
        self.board = board
        self.old = old

    def read(self, text: str, lenient: bool) -> Body:
        body = Body(text.removesuffix("/"), self.board, lenient)
        body.clues = {name: dict(layer) for name, layer in self.url.read(body, self.old).items()}
        extra = body.text[body.at :]
        if extra and re.search(_ANOTHER_SIZE, extra) and not _repeats_itself(body):
            raise two_puzzles()
        if body.spilled or (extra and (body.row_follows or _is_as_long_as_a_row(body))):
            size = f"{self.board.width}x{self.board.height}"
            problem = f"the URL holds more than fits on a {size} board"
            problem += f": {quoted(extra)} is left over" if extra else ""
            body.warnings.append(tolerate(lenient, problem, "check its size", "ignores the rest"))
        elif extra:
            body.warnings.append(_ignored(extra))
        return body

    def read_if_canonical(self, text: str) -> Body | None:
        with suppress(InputError):
            body = self.read(text, False)
            if self.url.write(Puzzle(self.url.name, self.board, body.clues)) == body.text:
                return body
        return None

    def read_pasted(self, text: str, lenient: bool) -> Body:
        """Reads a body that may end in a sentence's punctuation or in an ellipsis."""
        if text[-1:].isalnum() and text.isascii():
            return self.read(text, lenient)
        bare = re.sub(rf"[{re.escape(_CLOSING)}][{re.escape(_CLOSING)}.]{{0,9}}$", "", text)
        if cut := re.search("|".join(_ELLIPSES), bare):
            warning = tolerate_ellipsis(lenient)
            body = self.read(bare[: cut.start()], lenient)
            body.warnings[:] = [warning]
            return body
        if bare.endswith("..."):
            body = self._read_dotted(bare, lenient)
        else:
            bare = self._without_full_stop(bare)
            body = self.read(bare, lenient)
        if bare != text:
            body.warnings.append(_ignored(text[len(bare) :]))
        return body

    def _without_full_stop(self, text: str) -> str:
        """Leaves out a final dot after a whole body. A clue there would have a slash after it."""
        with suppress(InputError):
            if text.endswith(".") and self.read(text[:-1], False).text:
                return text[:-1]
        return text

    def _read_dotted(self, text: str, lenient: bool) -> Body:
        """Three final dots are punctuation after a whole body, clues beside others, or else an ellipsis."""
        before = text.removesuffix("...")
        with suppress(InputError):
            body = self.read(before, False)
            if body.text and not body.may_go_on:
                body.warnings.append(_ignored("..."))
                return body
        with suppress(InputError):
            body = self.read(text, False)
            if "." in before and not body.warnings:
                return body
        warning = tolerate_ellipsis(lenient)
        try:
            body = self.read(text, lenient)
        except InputError:
            body = self.read(before, lenient)
        body.warnings[:] = [warning]
        return body


def _is_as_long_as_a_row(body: Body) -> bool:
    """Whatever the piece, a letter or a digit stands for about one position or more."""
    row = max(2, min(body.board.height, body.board.width))
    return bool(re.match(f"[0-9a-z]{{{row}}}", body.text[body.at :]))


def _repeats_itself(body: Body) -> bool:
    """Whether the size and the body were pasted a second time."""
    return body.text[body.at :] == f"/{body.board.width}/{body.board.height}/{body.text[: body.at]}"


def _ignored(text: str) -> str:
    return f"ignored {quoted(text)} after the end of the puzzle"
