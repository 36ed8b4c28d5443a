"""`book`: a booklet of puzzles, with their rules and answers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from cspuz.api.named_rules import Rules
from cspuz.batch.checking import LIST_TIMEOUT_SECONDS
from cspuz.book.contents import Listed, pieces_of
from cspuz.book.wording import WORDINGS
from cspuz.drawing.fonts import MISSING, unprintable
from cspuz.errors import InputError

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "b5": (182.0, 257.0)}
"""In millimetres. B5 is the Japanese one."""


@dataclass(frozen=True, kw_only=True)
class BookResult:
    pdf: bytes = field(repr=False)
    puzzles: int
    pages: int
    warnings: tuple[str, ...]


def book(
    inputs: Listed | Iterable[Listed],
    output: str | os.PathLike[str] | None = None,
    *,
    title: str | None = None,
    paper: str = "a4",
    language: str = "en",
    rules: Rules = None,
    genre: str | None = None,
    jobs: int | None = None,
    backend: str = "auto",
    timeout: float | None = LIST_TIMEOUT_SECONDS,
    lenient: bool = False,
) -> BookResult:
    """A PDF of these puzzles or lists, which is also written to `output`. Each must have just one answer."""
    if paper.lower() not in PAPERS:
        raise InputError(f"there is no paper {paper!r}: use one of {', '.join(PAPERS)}")
    if language not in WORDINGS:
        raise InputError(f"there is no language {language!r}: use one of {', '.join(WORDINGS)}")
    is_one = isinstance(inputs, str | Mapping) or not isinstance(inputs, Iterable)
    listed: list[Listed] = [inputs] if is_one else list(inputs)  # type: ignore[list-item, arg-type]
    if output is not None:
        _require_writable(Path(output), listed)
    options = {"rules": rules, "genre": genre, "backend": backend, "timeout": timeout, "lenient": lenient}
    pieces, warnings = pieces_of(listed, options | {"jobs": jobs})
    wording = WORDINGS[language]
    title = " ".join((title or "").split()) or wording.puzzles
    if lacking := unprintable(" ".join([title, *(text for piece in pieces for text in piece.credits)])):
        warnings.append(f"the fonts lack {''.join(dict.fromkeys(lacking))!r}, so {MISSING} stands there")

    from cspuz.book.layout import Layout
    from cspuz.book.pdf import write_pdf

    layout = Layout(pieces, title, PAPERS[paper.lower()], wording)
    layout.lay_out()
    pages = layout.canvas.pages
    pdf = write_pdf(pages, PAPERS[paper.lower()], title, language)
    if output is not None:
        _replace(Path(output).resolve(), pdf)
    return BookResult(pdf=pdf, puzzles=len(pieces), pages=len(pages), warnings=(*warnings, *layout.warnings))


def require_pdf_name(path: str | os.PathLike[str]) -> None:
    if Path(path).suffix.lower() != ".pdf":
        raise InputError(f"a booklet is a PDF: end {os.fspath(path)} in .pdf")


def _require_writable(output: Path, inputs: Sequence[Listed]) -> None:
    require_pdf_name(output)
    if output.is_dir() or not output.resolve().parent.is_dir():
        raise InputError(f"cannot write {output}: name a file in a folder that exists")
    for name in inputs if output.exists() else ():
        if isinstance(name, str | os.PathLike) and os.path.exists(name) and output.samefile(name):
            raise InputError(f"{output} would overwrite the input {os.fspath(name)}: choose another name")


def _replace(path: Path, pdf: bytes) -> None:
    """An earlier booklet stays until this one is whole."""
    try:
        with TemporaryDirectory(dir=path.parent) as folder:
            (whole := Path(folder, path.name)).write_bytes(pdf)
            whole.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
