"""The id of the format behind each alias. Written by `python -m urlcodecs.write_aliases`."""

GENRE_OF = {
    "bag": "cave",
    "bijutsukan": "akari",
    "bridges": "hashi",
    "building": "skyscrapers",
    "fillomino01": "fillomino",
    "hakyukoka": "ripple",
    "hashikake": "hashi",
    "heyawacky": "heyawake",
    "hidoku": "hidato",
    "lightup": "akari",
    "lither": "litherslink",
    "longest": "the-longest",
    "mashu": "masyu",
    "numlin": "numberlink",
    "pearl": "masyu",
    "skyscraper": "skyscrapers",
    "slither": "slitherlink",
    "suraromu": "slalom",
    "yajirin": "yajilin",
    "yajirin-regions": "yajilin-regions",
}
