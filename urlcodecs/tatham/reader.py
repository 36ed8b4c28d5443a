"""From a game id, a link to one or a saved game, to its puzzle."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from urlcodecs.errors import InputError, quoted
from urlcodecs.leniency import two_puzzles
from urlcodecs.puzzle import Document, Puzzle
from urlcodecs.sizes import read_grid
from urlcodecs.tatham.games import GAMES, OTHER_GAMES, OTHER_NAMES, LackingVariant

_MOST_CHARACTERS = 1_000_000
_MOST_CHARACTERS_TO_FIT = 10_000
_ADDRESS = r"\S*?(?:sgtatham/puzzles/\w+/(?P<page>\w+)\.html#?|sgtpuzzles(?:/play\?|:/*))"


def game_named(name: str) -> str | None:
    """The game with this title, with or without the `sgt-` of its program."""
    word = re.sub(r"^sgt-|[\s_-]", "", name.lower())
    word = OTHER_NAMES.get(word, word)
    return word if word in GAMES or word in OTHER_GAMES else None


def genres_of_game(name: str) -> tuple[str, ...]:
    game = GAMES.get(game_named(name) or "")
    return game.genres if game else ()


def read_game(text: str, name: str | None = None) -> Document:
    """`name` is the game's or its genre's. It is needed unless the text names the game or can be no other."""
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"the game id is too large: the limit is {_MOST_CHARACTERS:,} characters")
    text = text.replace("\ufeff", "").strip()
    is_saved = text.startswith("SAVEFILE")
    title, game_id = _saved(text) if is_saved else _pasted(text)
    parameters, mark, description = re.split("([:#]|$)", game_id, maxsplit=1)
    if mark == "#":
        raise InputError(
            "this is a random seed, from which only the game itself can make the puzzle: "
            'copy its game id, under "Specific"'
        )
    if not mark:
        raise InputError("this names a game but holds no puzzle: copy its game id, or its link by game id")
    if title or name:
        puzzle = _puzzle(_game(title, name), parameters, description)
    else:
        puzzle = _only_fit(parameters, description)
    has_moves = is_saved and re.search(r"(?m)^(?:MOVE|SOLVE)\b", text)
    return Document(puzzle, None, ("the moves of the saved game are left out",) if has_moves else ())


def _saved(text: str) -> tuple[str, str]:
    fields = dict(re.findall(r"(?m)^([A-Z]+) *:(\d{1,9}:[^\r\n]*)", text))
    values = []
    for key in ("GAME", "CPARAMS", "DESC"):
        length, _, value = fields.get(key, "").rstrip().partition(":")
        if length != str(len(value)):
            raise InputError(f"the saved game is damaged or cut short at its {key} line: save it again")
        values.append(value)
    return values[0], f"{values[1]}:{values[2]}"


def _pasted(text: str) -> tuple[str | None, str]:
    first, *more = unquote(text.strip("\"'`<>").removesuffix(".")).split() or [""]
    if any(":" in word or "#" in word for word in more):
        raise two_puzzles()
    found = re.fullmatch(rf"(?:{_ADDRESS})?(?:(?P<title>[A-Za-z-]+):)?(?P<id>.*)", first)
    assert found, "every part is optional"
    return found["page"] or found["title"], "".join([found["id"], *more])


def _game(title: str | None, name: str | None) -> str:
    """The title counts. The caller sees from the puzzle whether `name` agrees."""
    wanted = title or name or ""
    of_genre = (game for game in GAMES if wanted in GAMES[game].genres)
    game = game_named(wanted) or next(of_genre, None)
    if game is None:
        raise InputError(f"Simon Tatham's collection has no game that we read as {quoted(wanted)}")
    if game == "mines":
        raise InputError("an id of Simon Tatham's Mines tells where the mines are, and has no clues to solve")
    if game not in GAMES:
        raise InputError(f"Simon Tatham's {game} is a real game that is not supported")
    return game


def _puzzle(name: str, parameters: str, description: str) -> Puzzle:
    game = GAMES[name]
    size = re.match(r"([0-9]+)(?:x([0-9]+))?", parameters)
    options = size and re.fullmatch(game.options, parameters[size.end() :], re.ASCII)
    if not (size and options) or (game.is_square and size[2]):
        raise InputError(f"{quoted(parameters)} are no parameters of {name}: check --genre")
    return game.read(read_grid(size[2] or size[1], size[1]), options, description)


def _only_fit(parameters: str, description: str) -> Puzzle:
    fitting = list(_fitting(parameters, description))
    if len(fitting) == 1 and GAMES[fitting[0]].is_telling:
        return _puzzle(fitting[0], parameters, description)
    advice = f"; it fits {', '.join(fitting)}" if fitting else ""
    raise InputError(f"the game id does not say what its game is: name that with --genre{advice}")


def _fitting(parameters: str, description: str) -> Iterator[str]:
    for name in GAMES if len(description) < _MOST_CHARACTERS_TO_FIT else ():
        with suppress(InputError):
            with suppress(LackingVariant):
                _puzzle(name, parameters, description)
            yield name
