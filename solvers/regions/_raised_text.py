"""Numbers on edges, which in a terminal would run into the numbers in the cells."""

from dataclasses import replace

from cspuz.drawing.figures import Figure, Mark

_RAISED = str.maketrans("0123456789.", "⁰¹²³⁴⁵⁶⁷⁸⁹·")


def raised(figure: Figure) -> Figure:
    """The same figure, whose text is in superscript."""

    def text(mark: Mark) -> tuple[str, str]:
        return mark.label.translate(_RAISED) or "○", mark.label or "O"

    return replace(figure, text=text)
