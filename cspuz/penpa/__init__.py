"""Matches Penpa+ drawings to genres, both ways, by the layers and looks that genres declare."""
