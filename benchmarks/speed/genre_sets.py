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
FIRST = GenreSet(
    "the 70 genres of 0.1.0",
    0.15,
    """akari akari-regional akari-rgb aqre aquapelago archipelago castle cave cbanana chainedb coffeemilk
    country creek dbchoco double-lits fillomino firefly firewalk fivecells fourcells gokigen hashi heyawake
    hidato hitori icewalk invlitso kakuro kropki kropki-pairs kurodoko kurotto letter-weights litherslink
    lits lohkous masyu milk-tea moonsun multiplication-link nikoji nonogram norinori numberlink nurikabe
    nurimaze nurimisaki pentominous ripple sashigane seiza shakashaka shikaku shimaguni simpleloop
    skyscrapers slicy slitherlink sniping-arrow spokes starbattle statuepark sudoku tapa tentaisho tents
    the-longest timebomb yajilin yinyang""",
)
GENRE_SETS = (
    FIRST,
    CLASSICS,
    GenreSet("Shikaku", 0.05, "shikaku"),
    GenreSet("Double Choco", 0.5, "dbchoco"),
    GenreSet("Nikoji", 0.5, "nikoji"),
)
