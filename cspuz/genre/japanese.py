"""The Japanese for layer names and values that many genres use. A layer declares any others itself."""

LAYER_NAMES = {
    "arrow": "矢印",
    "bulb": "照明",
    "circle": "丸",
    "dot": "点",
    "hole": "穴",
    "letter": "文字",
    "line": "線",
    "number": "数字",
    "numbers": "数字",
    "outside": "外側の数字",
    "shaded": "黒マス",
    "star": "星",
    "symbol": "記号",
    "tint": "色",
    "wall": "境界線",
}

VALUE_NAMES = {
    **{"white": "白", "black": "黒", "grey": "灰色", "red": "赤", "green": "緑", "blue": "青"},
    **{"yellow": "黄", "cyan": "シアン", "magenta": "マゼンタ"},
    **{"up": "↑", "down": "↓", "left": "←", "right": "→"},
    **{"nw": "左上", "ne": "右上", "sw": "左下", "se": "右下", "slash": "／", "backslash": "＼"},
    **{"circle": "○", "triangle": "△", "start": "S", "goal": "G", "empty": "なし"},
}
