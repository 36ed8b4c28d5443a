"""Rules about the regions that an answer makes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from cspuz.errors import InputError
from cspuz.genre import Answer, Genre, Rule, Violation
from cspuz.genre.rule import Check
from cspuz.rules.found_regions import FOUND_REGIONS, RECTANGULAR, REGIONS_APART, TILTED, Region, has_regions
from cspuz.variants.named import _rectangle_sides as sides
from cspuz.variants.named import _region_checks as checks
from cspuz.variants.named import _region_constraints as constraints
from cspuz.variants.values import word
from cspuz.variants.variant import Variant, added, adding, having
from cspuz.vocabulary.regions.found import FoundRegions
from urlcodecs import Puzzle

_MEASURES: dict[str, tuple[constraints.Key, checks.Measure, str, str]] = {
    "size": (constraints.size, checks.size, "size", "面積"),
    "shape": (
        constraints.shape,
        checks.shape,
        "shape, however they are turned or flipped",
        "形（回転や裏返しで重なるものも含む）",
    ),
    "oriented-shape": (
        constraints.oriented_shape,
        checks.oriented_shape,
        "shape and orientation",
        "向きの同じ形",
    ),
}
_KINDS: dict[str, tuple[Callable[[FoundRegions], None], Callable[[Region], bool], str, str]] = {
    "square": (sides.square, checks.is_square, "square", "正方形です"),
    "not-square": (
        sides.not_square,
        lambda region: not checks.is_square(region),
        "longer one way than the other",
        "正方形ではありません",
    ),
    "tilted": (
        sides.tilted,
        lambda region: bool(region.cut_off),
        "tilted by 45 degrees",
        "45度傾いています",
    ),
    "thick": (
        sides.thick,
        checks.is_thick,
        "longer than 1 on both sides",
        "2辺とも1より長くなります",
    ),
}


def _bordering(genre: Genre) -> bool:
    return has_regions(genre) and not genre.has(REGIONS_APART)


def _each(allowed: Callable[[Region], bool], fault: str) -> Check:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for region in answer.view(FOUND_REGIONS):
            if not allowed(region):
                yield Violation(fault, region.cells)

    return check


def _neighbours_differ(what: str) -> Rule:
    key, measure, words, words_ja = _MEASURES[what]
    return Rule(
        f"neighbours-differ={what}",
        f"Regions that share a side never have the same {words}.",
        f"同じ{words_ja}のブロックどうしは、辺で接してはいけません。",
        constrain=lambda m, puzzle: constraints.neighbours_differ(m.view(FOUND_REGIONS), key),
        check=lambda puzzle, answer: checks.like_neighbours(
            puzzle.board, answer.view(FOUND_REGIONS), measure, what
        ),
    )


def _all_differ(what: str) -> Rule:
    key, measure, words, words_ja = _MEASURES[what]
    return Rule(
        f"all-differ={what}",
        f"No two regions have the same {words}.",
        f"同じ{words_ja}のブロックが2つあってはいけません。",
        constrain=lambda m, puzzle: constraints.all_differ(m.view(FOUND_REGIONS), key),
        check=lambda puzzle, answer: checks.repeated(
            answer.view(FOUND_REGIONS), measure, words.partition(",")[0]
        ),
    )


def _with_region_shape(genre: Genre, kind: str) -> Genre:
    if kind == "tilted" and not genre.has(TILTED):
        raise InputError(f"the rule region-shape=tilted does not fit {genre.id}: its rectangles are upright")
    require, accepted, words, words_ja = _KINDS[kind]
    rule = Rule(
        f"region-shape={kind}",
        f"Every rectangle is {words}.",
        f"どの長方形も{words_ja}。",
        constrain=lambda m, puzzle: require(m.view(FOUND_REGIONS)),
        check=_each(accepted, f"A rectangle is not {words}."),
        assumes=[own for own in genre.all_rules if RECTANGULAR in own.offers],
    )
    return added(genre, rule)


SYMMETRIC = Rule(
    "symmetric=pieces",
    "Every region looks the same after a half turn.",
    "どのブロックも点対称な形です。",
    constrain=lambda m, puzzle: constraints.each_symmetric(m.view(FOUND_REGIONS)),
    check=_each(checks.is_symmetric, "A region changes under a half turn."),
)
NO_FOUR_CORNERS = Rule(
    "no-four-corners",
    "Four walls never meet at a point.",
    "境界線は十字に交わってはいけません。",
    constrain=lambda m, puzzle: constraints.no_four_corners(m.view(FOUND_REGIONS)),
    check=lambda puzzle, answer: checks.crossroads(puzzle.board, answer.view(FOUND_REGIONS)),
)
CHECKERED = Rule(
    "checkered",
    "The regions can be painted in two colours so that those that share a side differ.",
    "辺で接するブロックどうしが違う色になるように、ブロックを2色で塗り分けられます。",
    constrain=lambda m, puzzle: constraints.two_colours(m.view(FOUND_REGIONS)),
    check=lambda puzzle, answer: checks.odd_rings(puzzle.board, answer.view(FOUND_REGIONS)),
)

VARIANTS = [
    Variant(
        "neighbours-differ",
        "Regions that share a side differ in size, or in shape.",
        "辺で接するブロックどうしは、面積（size）または形（shape）が異なります。",
        fits=_bordering,
        apply=lambda genre, what: added(genre, _neighbours_differ(what)),
        values=word("size", "shape"),
    ),
    Variant(
        "all-differ",
        "No two regions have the same size, the same shape, or the same shape and orientation.",
        "面積（size）、形（shape）、または向きを含めた形（oriented-shape）は、どのブロックでも異なります。",
        fits=has_regions,
        apply=lambda genre, what: added(genre, _all_differ(what)),
        values=word(*_MEASURES),
    ),
    Variant(
        "region-shape",
        "Every rectangle is square, is not square, is tilted by 45 degrees, or has both sides longer than 1.",
        "どの長方形も、正方形（square）、正方形以外（not-square）、45度傾いた形（tilted）、"
        "または2辺とも1より長い形（thick）です。",
        fits=having(RECTANGULAR),
        apply=_with_region_shape,
        values=word(*_KINDS),
    ),
    replace(adding(SYMMETRIC), name="symmetric", fits=has_regions, values=word("pieces")),
    replace(adding(NO_FOUR_CORNERS), fits=_bordering),
    replace(adding(CHECKERED), fits=_bordering),
]
