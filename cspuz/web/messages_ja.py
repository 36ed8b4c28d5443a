"""The Japanese for messages that a user of the page meets, by how each starts. The first to fit is used.

A `{cause}` is translated in its turn, a `{layer}` by its usual name, and `{at}` is cut down to its cells.
"""

_COPY = "全体をコピーし直してください。"

_READING = {
    "the input is empty": "入力が空です。",
    "the input is {} MB": "入力が大きすぎます。上限は 10 MB です。",
    "the request is over 10 MB": "入力が大きすぎます。上限は 10 MB です。",
    "{text} is not a puzz.link URL": (
        "{text} は puzz.link や Kudamono の URL でも、pzprv3 ファイルでもありません。"
    ),
    "{text} is no link, file or grid": "{text} はリンクでもファイルでも盤面でもありません。",
    "this is the address of a rules page": "これは問題ではなく、ルール説明のページの URL です。",
    "this holds two URLs or files": "問題が2つ入っています。1つずつ入力してください。",
    "this looks like a PencilBox file": "ペンシルボックスの形式は読めません。pzprv3 形式で保存してください。",
    "unknown genre {name}; did you mean {near}?": "{name} という種類はありません。{near} のことですか？",
    "unknown genre {name};": "{name} という種類はありません。「パズルの種類」で一覧を見られます。",
    "{name} is a real genre that is not supported yet": "{name} にはまだ対応していません。",
    "this is a {name} puzzle, not a {given} one": (
        "これは {given} ではなく {name} の問題です。種類の欄を空にしてください。"
    ),
    "the URL is cut short: it ends in an ellipsis": (
        "URL が「…」で省略されています。表示された文字ではなく、リンク先のアドレスをコピーしてください。"
    ),
    "the URL is cut short": f"URL が途中で切れています。{_COPY}盤面の大きさも確かめてください。",
    "the URL has no board size": f"URL に盤面の大きさがありません。{_COPY}",
    "the URL holds more than fits on a {size} board": (
        "URL の内容が {size} の盤面に収まりません。大きさを確かめてください。"
    ),
    "unexpected {} at character {number} of the URL's body": (
        "URL の本体の {number} 文字目が読めません。種類と大きさを確かめてください。"
    ),
    "{text} may be part of the URL": (
        "{text} が URL の一部かどうか分かりません。これを消すか、前の空白を消してください。"
    ),
    "unknown flag {flag}, which": "{flag} という指定は分かりません。ルールが変わる可能性があります。",
    "ignored {text} after": "問題の後ろの {text} は無視しました。",
    "the puzzle is marked as a variant (v:)": (
        "この問題には変種ルールの印（v:）がありますが、内容が分かりません。"
        "変種ルールを指定するか、通常のルールで読み込んでください。"
    ),
    "the rules named are taken to be all that {label} stands for": (
        "{label} は、指定された変種ルールのことだとみなします。"
    ),
    "the file is cut short": f"ファイルが途中で切れています。{_COPY}",
    "the file may be cut short": (
        "ファイルが途中で切れているかもしれません。最後の表出が正しければ、その後ろで改行してください。"
    ),
    "line {number} of the file is left over": (
        "ファイルの {number} 行目が盤面の後ろに余っています。大きさを確かめてください。"
    ),
    "line {number} of the file": "ファイルの {number} 行目が読めません。保存し直してください。",
    "a pzprv3 file starts with": "pzprv3 ファイルの1行目は pzprv3 でなければなりません。",
    "the input starts like JSON but is not": f"JSON として読めません。{_COPY}",
    'the JSON has no "url"': "JSON に、どの問題かを示す url がありません。",
    "a text grid does not say what its genre is": (
        "文字の盤面からは種類が分かりません。下の欄で指定してください。"
    ),
    "a text grid cannot hold all the clues of {name}:": (
        "{name} は文字の盤面では書けません。リンクかファイルを使ってください。"
    ),
    "row {row} has {count} entries, but row 1 has {first}": (
        "{row} 行目は {count} マスですが、1 行目は {first} マスです。"
    ),
    "a Sudoku on one line has 81 characters, not {count}": (
        "1行で書く数独は 81 文字ですが、{count} 文字あります。"
    ),
    "the Kudamono genre G={name} is not supported": "Kudamono の {name} にはまだ対応していません。",
    "the Kudamono URL {}": f"Kudamono の URL を読めません。{_COPY}",
    "the Kudamono {} not supported": "この Kudamono の URL には、対応していないルールや記号があります。",
    "the Penpa+ link does not say what its genre is": (
        "Penpa+ のリンクからは種類が分かりません。下の欄で指定してください。"
    ),
    "the Penpa+ link is damaged or cut short": f"Penpa+ のリンクが壊れているか、途中で切れています。{_COPY}",
    "the Penpa+ link holds no drawing": f"Penpa+ のリンクに盤面がありません。{_COPY}",
    "the Penpa+ grid is of the kind": "Penpa+ の盤面は、正方形のマスのものだけ読めます。",
    "the link is tagged ": "リンクに書かれた種類が食い違っています。下の欄で指定してください。",
    "{}: correct the drawing, or name another genre": (
        "Penpa+ の盤面に、この種類では使わない記号があります。盤面を直すか、別の種類を指定してください。"
    ),
    "Penpa+ has no marks that tell all the clues": "この問題の表出は Penpa+ では表せません。",
    "{} is not played on square cells": "正方形のマスでない盤面は、Penpa+ では表せません。",
    "the {} must be a whole number from 1 up, not {text}": (
        "盤面の大きさは 1 以上の整数ですが、{text} になっています。"
    ),
    "a {size} board is too large: the limit is {most} cells": (
        "{size} の盤面は大きすぎます。上限は {most} マスです。"
    ),
}

_CLUES = {
    "{} cannot have both the {layer} and the {other} at {at}: ": (
        "{at} に{layer}と{other}の両方は置けません。片方を消してください。"
    ),
    "{} cannot have a board with no start": "スタート（S）を置いてください。",
    "{} cannot have a board with no goal": "ゴール（G）を置いてください。",
    "{} cannot have a second {} at {at}: ": "スタートとゴールは1つずつです。{at} のものを消してください。",
    "{} cannot have {count} rows": "この種類では {count} 行の盤面は使えません。行数を変えてください。",
    "{} cannot have {count} numbers at {}: write at most {most}": (
        "1列に数字を {count} 個は書けません。{most} 個までです。"
    ),
    "{} cannot have the {layer} at {at}: ": "{at} に{layer}は置けません。",
    "{} cannot have the {layer} {value} at {at}: {}from {least} to {most} ": (
        "{at} に{layer}「{value}」は置けません。{least} から {most} までにしてください。"
    ),
    "{} cannot have the {layer} {value} at {at}: ": "{at} に{layer}「{value}」は置けません。",
    "{} needs one start and one goal": "スタート（S）とゴール（G）を1つずつ置いてください。",
    "{} needs one gate 'in' and one gate 'out'": "入口（IN）と出口（OUT）を1つずつ置いてください。",
    "{} cannot do without its number of ": "盤面の横に書く個数を指定してください。",
    "{}: {at} needs the operator {sign}": "{at} に {sign} を置いてください。",
    "{} needs equations, a column of numbers": "式と、数字の列と、文字の列を書いてください。",
    "{} needs an unused column": "数字の列と文字の列の前を、1列空けてください。",
    "{} needs exactly one {layer}, not {count}:": "{layer}が {count} 個あります。ちょうど1つにしてください。",
    "the room of {at} has two clues": "{at} の部屋に表出が2つあります。1つにするか、境界線で分けてください。",
    "the puzzle is faulty: the {value} at {at} has no arrow": "{at} の {value} に矢印がありません。",
    "the puzzle is faulty: it has {count} starts": "スタートが {count} 個あります。1つにしてください。",
    "the puzzle is faulty: {} at {at} ": "{at} の表出は、この種類では使えません。",
    "{value} at {at} is not a clue of this genre": "{at} の {value} は、この種類の表出ではありません。",
    "a {} cannot hold a board that is not square": "この種類の盤面は正方形です。幅と高さをそろえてください。",
    "a {} cannot hold {} at {at}": "{at} の表出は URL に書けません。消すか、別のものにしてください。",
    "a side of a drawn board has from 1 to {most} cells": "盤面の一辺は 1 から {most} マスまでです。",
    "{text} is not a mark of this puzzle": "{text} はこの問題では書き込めません。",
    "the marks in the address do not fit": (
        "アドレスにある書き込みがこの問題に合いません。書き込みを消してください。"
    ),
    "the draft is damaged or cut short": f"作りかけの盤面のアドレスが壊れています。{_COPY}",
    "this edit does not fit the puzzle": "この問題ではその操作はできません。",
}

_GENRES = {
    "{} cannot have a board with no ": "スタート（S）とゴール（G）を1つずつ置いてください。",
    "{} cannot have the width {width}: give an even one": "幅が {width} です。偶数にしてください。",
    "{} needs two circles, not {count}": "丸が {count} 個あります。ちょうど2つにしてください。",
    "{} needs one start, not {count}": "スタートが {count} 個あります。1つにしてください。",
    "the start and the goal are not two cells": (
        "スタートとゴールが盤面の別々のマスにありません。大きさを確かめてください。"
    ),
    "the way in and the way out are not two places": (
        "入口と出口が外枠の別々の場所にありません。大きさを確かめてください。"
    ),
    "the arrow at {at} must point from one cell": "{at} の矢印は、一方のマスから他方へ向けてください。",
    "the cells joined to {at} have no given": "{at} につながるマスに数字がありません。1つ置いてください。",
    "the number at {at} has no circle": "{at} の数字に丸がありません。丸を置くか、数字を消してください。",
    "the room of {at} is partly shaded": (
        "{at} の部屋は一部だけが塗られています。全部塗るか、消してください。"
    ),
    "the drawing of the clue at {at} is missing": f"{{at}} の表出の図がありません。{_COPY}",
    "the file has no hop {} at {at}": "ファイルの {at} にある曲線が読めません。",
    "a {} stands outside the board;": "盤面の外に置けないものがあります。種類と大きさを確かめてください。",
    "kramma has no dots": "kramma に黒点はありません。黒点のある盤面は kramman です。",
    "the shape of a brick wall is 0, 1, 2 or 3, not {text}": (
        "レンガの積み方は 0 から 3 までですが、{text} になっています。"
    ),
    "a brick wall of shape 0 and width 1": "この積み方では、幅を 2 以上にしてください。",
    "{text} is not a word in the capitals": "{text} は A から Z の大文字の単語ではありません。",
    "the URL lists more words than its count of {count}": (
        "URL の単語が、書かれた個数 {count} を超えています。"
    ),
    "letter-weights lists {letters} letters but {numbers} numbers": (
        "文字が {letters} 個、数字が {numbers} 個あります。同じ個数にしてください。"
    ),
    "letter-weights has no operators": "式に演算記号がありません。",
    "letter-weights: {at} ": "{at} の表出は、式にも、数字や文字の列にも合いません。",
    "the old size form (W= and H=) of crosswall": "W= と H= で書く古い形式は、10x10 までしか読めません。",
    "L: the number at {at} is neither": "{at} の数字は、面積でも深さでもありません。",
    "{text} is not a piece of a bank": "{text} はピースとして読めません。",
    "{text} is not a size in a bank": "{text} は面積として読めません。1 以上の整数にしてください。",
    "the piece {text} has cells outside": "ピース {text} のマスが、その大きさからはみ出しています。",
    "puzz.link holds only pieces of": "puzz.link で使えるピースは、一辺 1 から 35 マスまでです。",
    "the bank is too large: the limit is {most} cells": "ピースが多すぎます。上限は合計 {most} マスです。",
    "the bank lists more {} than its count of {count}": "一覧の項目が、書かれた個数 {count} を超えています。",
    "unknown bank {name}: this genre has {known}": (
        "{name} というセットはありません。使えるのは {known} です。"
    ),
    "{} cannot have the board {board}: ": "盤面 {board} は、この種類では使えません。",
    "the board {board} is too large: the limit is {most} cells": (
        "盤面 {board} は大きすぎます。上限は {most} マスです。"
    ),
    "{} has no clue layer {name}, only": "この種類に {name} という表出はありません。",
    "{} has no flag ": "この種類では使えないルールの指定があります。",
    "{} needs a board of square cells": "正方形のマスの盤面が必要です。",
    "{name} needs a ": "この盤面の形は、{name} では使えません。",
    "{at} is given twice, with different values": "{at} に異なる表出が2つあります。片方を消してください。",
}

_KUDAMONO = {
    "Kudamono keys are upper case: write {key}, not": "Kudamono のキーは大文字です。{key} と書いてください。",
    "{} does not use the Kudamono layer {key}, which": (
        "Kudamono のレイヤー {key} は、この種類では使いません。"
    ),
    "the layer {key} is not supported with the old size form": (
        "レイヤー {key} は、W= と H= で書く古い形式では読めません。"
    ),
    "W={} without H= is": "H= のない初期の形式には対応していません。",
    "H= belongs to the old size form": "H= を使う古い形式では、W= と H= は数字1つずつです。",
    "{text} is not a board size": "{text} は盤面の大きさとして読めません。",
    "the board has no cells": "盤面にマスがありません。",
    "the board has {count} cells; the limit is {most}": (
        "盤面が {count} マスあります。上限は {most} マスです。"
    ),
    "SIE: ": f"Kudamono の URL の境界線（SIE）を読めません。{_COPY}",
    "L-N: the number at {at} is on a black cell": "{at} の数字が黒マスの上にあります。",
    "{}: {at} has no symbol, not even": "{at} に記号がありません。",
    "{key}: expected a letter or a bracketed number": f"Kudamono のレイヤー {{key}} を読めません。{_COPY}",
    "{key}: the symbol {} lies past the end": "レイヤー {key} の記号が盤面に収まりません。",
    "{}: two symbols at {at}": "{at} に記号が2つあります。",
    "{}: the symbol {symbol} at {at} is not supported": "{at} の記号 {symbol} は、この種類では使えません。",
}

_OTHER_FORMS = {
    "this is a coloured nonogram": "カラーのノノグラムには対応していません。",
    "{text} is no length of a run": "{text} はヒントの数字として読めません。整数にしてください。",
    "the nonogram is of the type {kind}:": (
        "{kind} のノノグラムは読めません。正方形のマスのものだけ読めます。"
    ),
    "the nonogram has blotted clues": "ヒントが伏せられたノノグラムには対応していません。",
    "the nonogram": f"ノノグラムのファイルに、足りない部分か食い違う部分があります。{_COPY}",
    "a `{tag}` of the nonogram holds something": "ノノグラムの {tag} に、読めない要素があります。",
    "this is webpbn XML": "webpbn の XML は、ファイルとして読み込んでください。",
    "this is {}Puzzle Square link": "Puzzle Square のリンクは読めません。puzz.link の URL を使ってください。",
    "this is {}link, which holds a drawing": f"Penpa+ のリンクとして読めません。{_COPY}",
    "kanpen.net's own form of {name} is": "kanpen.net 独自の形式の {name} には対応していません。",
    "the Penpa+ link is too large": "Penpa+ のリンクが大きすぎます。",
    "this link is in the first format of Penpa": "古い形式です。Penpa+ で開いて、共有し直してください。",
    "the Penpa+ board is shown turned": "Penpa+ の盤面の回転や反転を戻して、共有し直してください。",
    "the Penpa+ drawing has a background picture": "Penpa+ の背景画像は読めません。消してください。",
    "the Penpa+ mark at {at} has a custom colour": (
        "{at} の記号のカスタムカラーはルールかもしれません。カスタムカラーを切って、共有し直してください。"
    ),
    "unexpected {text} in the game id": f"ゲーム ID の {{text}} が読めません。種類を確かめ、{_COPY}",
    "the game id does not say what its game is": (
        "ゲーム ID からは種類が分かりません。下の欄で指定してください。"
    ),
    "the game id is too large": "ゲーム ID が長すぎます。",
    "the game id ": f"ゲーム ID が途中で切れているか、盤面に合いません。種類を確かめ、{_COPY}",
    "this is a random seed": "乱数の種からは問題を作れません。「Specific」のゲーム ID をコピーしてください。",
    "this names a game but holds no puzzle": "問題が入っていません。ゲーム ID をコピーしてください。",
    "Simon Tatham's collection has no game that we read as {name}": (
        "{name} として読めるゲームは、Simon Tatham のパズル集にありません。"
    ),
    "an id of Simon Tatham's Mines": (
        "Mines のゲーム ID には地雷の位置しかなく、解くためのヒントがありません。"
    ),
    "Simon Tatham's {name} is a real game": "Simon Tatham の {name} には対応していません。",
    "{text} are no parameters of {name}:": (
        "{text} は {name} の設定として読めません。種類を確かめてください。"
    ),
    "the saved game is damaged or cut short": "保存されたゲームが壊れています。保存し直してください。",
    "a typed Sudoku has 81 characters": "数独は 81 文字で書くか、1行ずつ分けて書いてください。",
    "the Sudoku has both 0 and dots": "0 と点が両方あります。数字は 1 から書いてください。",
    "row {row} of the Sudoku has {count} entries, but there are {rows} rows": (
        "{row} 行目は {count} マスですが、盤面は {rows} 行です。"
    ),
    "the row or column of {at} is empty, but other blanks are written": (
        "{at} の行か列が空ですが、ほかの空きマスには印があります。取り除くか、点で埋めてください。"
    ),
    "the grid is no CSV": "CSV として読めません。",
    "{text} at {at} is neither a number nor a dot": "{at} の {text} は、数字でも点でもありません。",
    "the {} {text} is too large": "盤面の大きさ {text} は大きすぎます。",
}

_WRITING = {
    "the puzzle is too large for a Penpa+ link": (
        "Penpa+ のリンクには大きすぎます。別の形式を使ってください。"
    ),
    "a Kudamono URL has no place for the {} at {at}": "{at} の表出は Kudamono の URL に書けません。",
    "a {} cannot hold ": "この問題は、この形式では書けません。別の形式を使ってください。",
    "{name} has no {form} form": "{name} には {form} の形式がありません。",
    "{name} has no Kudamono URL": "{name} には Kudamono の URL がありません。",
    "puzz.link lacks {name}, so": (
        "{name} は puzz.link にないので、pzprv3 ファイルや解答の URL は作れません。"
    ),
}

_TOOLS = {
    "the rule {rule} does not fit {name};": "変種ルール {rule} は {name} には使えません。",
    "the rule {rule} does not fit {name}:": "変種ルール {rule} は {name} には使えません。",
    "the rule {rule} is not known: {}did you mean {near}?": (
        "{rule} という変種ルールはありません。{near} のことですか？"
    ),
    "the rule {rule} is not known": "{rule} という変種ルールはありません。",
    "the rule {rule} needs a square board": "変種ルール {rule} は正方形の盤面でだけ使えます。",
    "cannot read the rule {rule}: write {usage}": "変種ルール {rule} を読めません。書き方：{usage}",
    "in {}, the rule {rule} does not go with": "変種ルール {rule} は、ほかの変種ルールと一緒には使えません。",
    "{name} cannot take {rules}: ": "{name} には {rules} を使えません。",
    "a file of rules is run only from": "ルールのファイルは、コマンドか Python からだけ使えます。",
    "the difficulty {} was not met": "その難易度の問題は作れませんでした。盤面の大きさを変えてください。",
    "this board cannot have the symmetry ": "この盤面の形では、その対称性は使えません。",
    "the draft lacks the symmetry ": "表出の配置がその対称性を持っていません。条件を片方外してください。",
    "symmetric rooms need an even": "部屋を対称にするには、幅か高さを偶数にしてください。",
    "no {}puzzle of {size} with {} was found": "その条件では {size} の問題を作れませんでした。",
    "no {}puzzle of {size} was found": "{size} の問題を作れませんでした。大きさや条件を変えてください。",
    "out of time": "時間切れです。",
    "out of memory": "メモリが足りません。",
    "internal error: {text}": "内部エラーです（{text}）。",
}

_TILINGS = {
    "cannot read the piece {piece}: {cause}": "ピース {piece} を読めません。{cause}",
    "the list of pieces is empty": "ピースを指定してください。",
    "too many pieces: the limit is {most};": "ピースが多すぎます。上限は {most} 個です。",
    "the piece {} is not connected": "ピースがひとつながりになっていません。",
    "write a piece as ": "「形」「名前=形」「形*個数」のどれかで書いてください。",
    "copies are written ": "個数は *3、*1-3、*1-、*、? のように書きます。",
    "a name goes with one shape": "名前はセットにではなく、1つの形に付けます。",
    "one-sided pieces must not be flipped": "片面のピースでは「裏返しを許す」を外してください。",
    "it could be pentominoes or a walk": "文字の間にカンマを入れてください。",
    "no pentomino has that letter: the tetromino is written {name}": (
        "その文字のペントミノはありません。テトロミノなら {name} と書きます。"
    ),
    "did you mean {near}?": "{near} のことですか？",
    "it is not a file, a set ": "セット（tetrominoes）、文字（F、T4）、図（##/#.）のどれかで書いてください。",
    "whole sets have pieces of 1 to {most} cells": "セットにできるのは {most} マスまでのピースです。",
    "the board has only holes": "盤面にマスがありません。",
    "the board {} is not a size such as": "盤面にマスがありません。",
    "the number of parts is a whole number": "分割する数は 1 以上の整数にしてください。",
    "a {size} board is too large to divide: the limit is {most} cells": (
        "{size} の盤面は分割するには大きすぎます。上限は {most} マスです。"
    ),
    "the board has {area} {}cover at least {count}": (
        "盤面は {area} マスですが、ピースは少なくとも {count} マスあります。"
    ),
    "the board has {area} {}cover at most {count}": (
        "盤面は {area} マスですが、ピースは多くても {count} マスです。"
    ),
    "the board has {area} {}cover {count}": "盤面は {area} マスですが、ピースは合計 {count} マスです。",
    "the board has {area} {}, but ": "ピースをどう選んでも、合計が盤面の {area} マスになりません。",
    "the board's area, {area}, is not a multiple of {parts}": (
        "盤面の {area} マスは {parts} で割り切れません。"
    ),
}

TRANSLATIONS = _TILINGS | _TOOLS | _READING | _CLUES | _GENRES | _KUDAMONO | _OTHER_FORMS | _WRITING
