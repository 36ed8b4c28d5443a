"""Cross the Streams."""

from urlcodecs.formats._line_lists import STAR, line_lists

FORMAT = line_lists("cts", zero=STAR)
