"""Small boards on which every named pattern occurs. Some have several answers."""

BOARDS = {
    "akari": ["akari/6/6/l.hch8.h8.jbbj", "akari/6/6/0b6.hch8.h8c6bbj"],
    "dbchoco": ["dbchoco/4/4/1ln0g3n3k", "dbchoco/4/4/1ln013j3i3k"],
    "fillomino": ["fillomino/5/5/h25k43h4g32g4i12g", "fillomino/4/4/4o6k"],
    "heyawake": [
        "heyawake/5/5/cp240vo0i141",
        "heyawake/6/3/8800c02g",
        "heyawake/5/3/j400eg3",
        "heyawake/5/3/140eeg2",
        "heyawake/5/5/16cge00eg5",
    ],
    "lits": ["lits/6/6/kannnaa6g019", "lits/7/7/kr760rnh01hcn5mkcg"],
    "masyu": [
        "mashu/6/6/03002c90913i",
        "mashu/6/6/364l391300i0",
        "mashu/6/6/l600lii30000",
        "mashu/6/6/000020390000",
        "mashu/7/5/000006c00000",
    ],
    "nonogram": ["nonogram/5/5/2h4h4h4h2h11g5h5h3h1h", "nonogram/5/5/3h4h4h4h2h3h5h5h3h1h"],
    "numberlink": ["numlin/5/5/4j3h1i2i43g2j1", "numlin/5/5/4j3l2i4312j1"],
    "nurikabe": ["nurikabe/5/5/l4l3g2n3", "nurikabe/5/5/l4n2n3"],
    "nurimisaki": ["nurimisaki/5/5/l3g.t2g", "nurimisaki/5/5/l3g2t2g"],
    "sashigane": ["sashigane/5/5/l.tgnjl54l", "sashigane/5/5/l5o3mggnjl54ki"],
    "shakashaka": ["shakashaka/6/6/j..jbgbwb", "shakashaka/6/6/j0ahb2bwb"],
    "shikaku": ["shikaku/5/5/i4g222i5m82j", "shikaku/6/6/6u663l3mch"],
    "slitherlink": ["slither/5/5/1cg270djch73c", "slither/6/6/g833cj0cgdi3bgb16d", "slither/4/4/kdhdi"],
    "sudoku": ["sudoku/6/6/h45h6o63j1g4g1i2h3h", "sudoku/6/6/1g453g6l1h63j1g4g1i2h3h"],
    "yajilin": ["yajilin/6/6/e40l41a12o", "yajilin/6/6/e10l10a12o"],
}
