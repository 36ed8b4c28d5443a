"""The tags that Penpa+ offers, and the genres that they stand for."""

_SAME = """
aho akari aqre araf cave cojun compass detour factors fillmat fillomino geradeweg haisu heyawake hitori
ichimaga juosan kakuro kropki kurochute kurodoko kurotto lits lookair masyu midloop mochikoro mochinyoro
nagenawa nanro nonogram norinori numberlink nuribou nurikabe nurimaze nurimisaki onsen paintarea pencils
pentominous putteria roundtrip scrin shakashaka shikaku skyscrapers slitherlink snake snakepit starbattle
statuepark stostone sukoro sukororoom tapa tasquare tents toichika2 usoone usotatami view yajilin
"""

GENRE_OF_TAG = {name: name for name in _SAME.split()} | {
    "ayeheya (ekawayeh)": "ayeheya",
    "balanceloop": "balance",
    "battleships": "battleship",
    "canal view": "canal",
    "castlewall": "castle",
    "chained block": "chainedb",
    "choco banana": "cbanana",
    "classic": "sudoku",
    "country road": "country",
    "crossthestreams": "cts",
    "dotchi-loop": "dotchi",
    "double back": "doubleback",
    "double choco": "dbchoco",
    "easy as abc": "easyasabc",
    "firefly (hotaru beam)": "firefly",
    "hanare-gumi": "hanare",
    "hashiwokakero (hashi/bridges)": "hashi",
    "hebi-ichigo": "hebi",
    "ichimagam (magnetic ichimaga)": "ichimagam",
    "ichimagamx (crossing ichimaga)": "ichimagax",
    "kuromasu": "kurodoko",
    "maxi loop": "maxi",
    "meandering numbers": "meander",
    "minesweeper": "mines",
    "moon or sun": "moonsun",
    "one room one door": "oneroom",
    "rassi silai": "rassi",
    "regional yajilin": "yajilin-regions",
    "renban (renban-madoguchi)": "renban",
    "ring-ring": "ringring",
    "ripple effect": "ripple",
    "shimaguni (islands)": "shimaguni",
    "simple loop": "simpleloop",
    "slant (gokigen)": "gokigen",
    "spiralgalaxies": "tentaisho",
    "symmetry area": "symmarea",
    "tapalikeloop": "tapaloop",
    "tatebo-yokobo": "tateyoko",
    "territory (nawabari)": "nawabari",
    "tomtom": "kenken",
    "tonttiraja": "tontti",
    "yajikazu (yajisan-kazusan)": "yajikazu",
    "yin-yang": "yinyang",
}

SETTINGS = ("noconflict", "non-alphanumeric")
"""Tags that only steer the page. Any other that names no genre stands for a variant."""
