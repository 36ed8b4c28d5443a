"""Plain geometry of segments between vertices, for checks and drafts."""

from math import gcd

from urlcodecs.geometry import Vertex

Segment = tuple[Vertex, Vertex]


def inner_vertices(segment: Segment) -> list[Vertex]:
    """The vertices that it runs through."""
    (ay, ax), (by, bx) = segment
    steps = gcd(by - ay, bx - ax)
    return [(ay + (by - ay) * i // steps, ax + (bx - ax) * i // steps) for i in range(1, steps)]


def cross(one: Segment, other: Segment) -> bool:
    """Whether they meet in one spot, which is an end of neither."""
    return _parts(one, other) and _parts(other, one)


def cross_askew(one: Segment, other: Segment) -> bool:
    if not (_parts(one, other) and _parts(other, one)):
        return False
    ((ay, ax), (by, bx)), ((cy, cx), (dy, dx)) = one, other
    return (by - ay) * (dy - cy) + (bx - ax) * (dx - cx) != 0


def angle_at(point: Vertex, one: Vertex, other: Vertex) -> str | None:
    """The kind of angle between the segments to two other vertices; None if all three are in line."""
    (ay, ax), (by, bx) = [(y - point[0], x - point[1]) for y, x in (one, other)]
    if ay * bx == ax * by:
        return None
    product = ay * by + ax * bx
    return "acute" if product > 0 else "obtuse" if product else "right-angle"


def _parts(line: Segment, ends: Segment) -> bool:
    (ay, ax), (by, bx) = line
    (cy, cx), (dy, dx) = ends
    return ((by - ay) * (cx - ax) - (bx - ax) * (cy - ay)) * (
        (by - ay) * (dx - ax) - (bx - ax) * (dy - ay)
    ) < 0
