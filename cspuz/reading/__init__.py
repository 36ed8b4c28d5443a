"""From files, as people save them, to the texts of the puzzles that they hold."""
