"""Named sets of genres, each with the overall ratio that it should stay under."""

from typing import NamedTuple


class GenreSet(NamedTuple):
    name: str
    limit: float
    ids: str

    @property
    def genres(self) -> list[str]:
        return self.ids.split()


CLASSICS = GenreSet("the eight classics", 0.7, "akari lits masyu nurikabe shikaku slitherlink sudoku tapa")
GENRE_SETS = (
    CLASSICS,
    GenreSet(
        "the 29 genres of the Puzzle Square Advent Calendar 2024",
        0.7,
        """akari-regional akari-rgb aquapelago archipelago chainedb coffeemilk dbchoco double-lits firewalk
        fivecells hidato icewalk invlitso kropki kropki-pairs letter-weights litherslink lohkous milk-tea
        multiplication-link nikoji nurimaze seiza slicy sniping-arrow spokes statuepark the-longest
        timebomb""",
    ),
    GenreSet(
        "the 33 other most played genres",
        0.7,
        """aqre castle cave cbanana country creek fillomino firefly fourcells gokigen hashi heyawake hitori
        kakuro kurodoko kurotto moonsun nonogram norinori numberlink nurimisaki pentominous ripple sashigane
        shakashaka shimaguni simpleloop skyscrapers starbattle tentaisho tents yajilin yinyang""",
    ),
    GenreSet("Shikaku", 0.05, "shikaku"),
    GenreSet("Double Choco", 0.5, "dbchoco"),
    GenreSet("Nikoji", 0.5, "nikoji"),
)
