"""The Japanese for messages that a user of the page meets, by how each starts. The first to fit is used.

A `{cause}` is translated in its turn, a `{layer}` by its usual name, and `{at}` is cut down to its cells.
"""

_COPY = "全体をコピーし直してください。"

_READING = {
    "the input is empty": "入力が空です。",
    "the input is {}10 MB": "入力が大きすぎます。上限は 10 MB です。",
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

TRANSLATIONS = _TILINGS | _TOOLS | _READING | _CLUES
