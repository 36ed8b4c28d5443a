"""Pictures: one list of shapes, written as SVG or painted as PNG."""
