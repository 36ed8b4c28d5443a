"""Solving, tiling and the gallery, in a real browser."""

import json
import re
from urllib.parse import quote

import pytest
from PIL import Image

import cspuz
from tests.penpa.drawn import Board
from tests.web.browsing import (
    ANSWER_BLUE,
    THIRTEEN_ANSWERS,
    UNIQUE,
    board,
    button,
    example,
    expect,
    held_back,
    holds,
    keys,
    paste,
    press,
    release,
    says,
    visit,
)
from tests.web.running import has_ended, until

ENDLESS = {"view": "tiling", "do": "count", "pieces": "pentominoes*", "board": "/".join(["o" * 30] * 30)}


def test_a_typed_url_is_checked_and_kept_in_the_address(page):
    visit(page)
    page.keyboard.type(UNIQUE)
    page.keyboard.press("Enter")
    says(page, "Unique answer")
    page.reload()
    says(page, "Unique answer")
    assert ANSWER_BLUE in board(page)
    link = page.get_by_role("link", name="Open in puzz.link")
    expect(link).to_have_attribute("href", cspuz.solve(UNIQUE).to_url())


def test_the_hint_bookmarklet_opens_the_current_address(page, server):
    visit(page)
    script = page.get_by_role("link", name="cspuz: Hint").get_attribute("href").removeprefix("javascript:")
    run = f"href => {{ let went; const location = {{href}}, open = to => went = to; {script}; return went }}"
    page.goto(page.evaluate(run, UNIQUE))
    says(page, "Hint")
    expect(page.locator("#source")).to_have_value(UNIQUE)


def test_a_bookmarklet_sends_the_edited_board_and_not_the_stale_address(page, server):
    visit(page)
    script = page.get_by_role("link", name="cspuz: Solve").get_attribute("href").removeprefix("javascript:")
    editor = "window = {ui: {puzzle: {getURL: () => edited}}}, location = {href}, open = to => went = to"
    run = f"([href, edited]) => {{ let went; const {editor}; {script}; return went }}"
    page.goto(page.evaluate(run, [UNIQUE, THIRTEEN_ANSWERS]))
    says(page, "Several answers")


def test_the_keyboard_steps_through_every_answer_and_the_place_is_kept(page):
    visit(page, p=THIRTEEN_ANSWERS)
    button(page, "Next").focus()
    seen = {board(page)}
    for number in range(2, 14):
        keys(page, "ArrowRight")
        expect(page.locator(".position")).to_contain_text(f"{number} /")
        seen.add(board(page))
    assert len(seen) == 13
    last = board(page)
    page.reload()
    expect(page.locator(".position")).to_have_text("13 / 13")
    assert board(page) == last


def test_the_undecided_cells_are_shown(page):
    visit(page, p="slither/3/1/d", lenient=1, mode="forced")
    says(page, "2 cells undecided")
    assert ANSWER_BLUE in board(page)
    assert page.locator(".undecided").get_attribute("d").count("M") == 2


def test_a_fix_is_applied_with_one_click_and_undone_with_back(page):
    visit(page, p=THIRTEEN_ANSWERS)
    press(page, "Diagnose")
    press(page, "Apply")
    says(page, "Unique answer")
    assert cspuz.check(page.locator("#source").input_value()).verdict == "unique"
    assert page.evaluate("document.activeElement.closest('.side') !== null")
    page.go_back()
    says(page, "Several answers")
    expect(button(page, "Apply")).to_be_visible()


def test_hidden_answers_stay_hidden_on_the_next_visit(page):
    visit(page, p=THIRTEEN_ANSWERS)
    page.get_by_label("Hide answers").check()
    page.goto(f"/p?{UNIQUE.partition('?')[2]}")
    says(page, "Unique answer")
    assert ANSWER_BLUE not in board(page)
    expect(page.get_by_role("link", name="Open in puzz.link")).to_have_attribute("href", UNIQUE)
    press(page, "Show the answer")
    assert ANSWER_BLUE in board(page)


def test_a_file_too_long_for_an_address_is_checked(page, tmp_path):
    (tmp_path / "long.json").write_text(json.dumps({"url": UNIQUE, "notes": "no matter " * 300_000}))
    visit(page)
    page.set_input_files("#file", tmp_path / "long.json")
    says(page, "Unique answer")


def test_pictures_are_saved(page):
    visit(page, p=UNIQUE)
    with page.expect_download() as svg:
        press(page, "Save SVG")
    assert svg.value.path().read_text() == cspuz.solve(UNIQUE)._repr_svg_()
    with page.expect_download() as png:
        press(page, "Save PNG")
    assert png.value.suggested_filename == "shikaku.png"
    with Image.open(png.value.path()) as image:
        assert (0x1F, 0x62, 0xC9) in {colour for _, colour in image.convert("RGB").getcolors(10**6)}


def test_a_short_url_can_be_padded(page):
    visit(page, p="shikaku/3/2/6")
    says(page, "Cannot use this input")
    press(page, "Read it anyway")
    says(page, "Unique answer")


def test_markup_in_the_input_stays_text(page):
    visit(page, p=f"{UNIQUE}/{quote('<i>x</i>', safe='')}")
    expect(page.locator(".report")).to_contain_text("<i>")
    assert page.locator("main i").count() == 0


def test_a_pasted_link_replaces_the_last_and_an_error_leaves_nothing_of_it(page):
    visit(page, p=UNIQUE)
    says(page, "Unique answer")
    paste(page, THIRTEEN_ANSWERS)
    holds(page, THIRTEEN_ANSWERS)
    says(page, "Several answers")
    paste(page, "masyuu/3/3/000")
    says(page, "Cannot use this input")
    assert page.get_by_role("main").get_by_role("button").all_inner_texts() == ["Open", "File…"]
    press(page, "日本語")
    expect(page.locator(".refusal")).to_contain_text("masyu のことですか")


@pytest.mark.parametrize("width", [1280, 360])
def test_nothing_moves_when_a_result_comes(page, width):
    page.set_viewport_size({"width": width, "height": 720})
    places = "nodes => nodes.map(node => JSON.stringify(node.getBoundingClientRect()))"
    fixed = page.locator(".board, .top .icon, .actions button, .links > *, .rules")
    waiting = held_back(page, "diagnose")
    visit(page, p=THIRTEEN_ANSWERS, mode="diagnose")
    button(page, "Difficulty").focus()
    before = fixed.evaluate_all(places)
    release(page, waiting)
    says(page, "Several answers")
    assert fixed.evaluate_all(places) == before
    expect(button(page, "Difficulty")).to_be_focused()


def test_a_time_out_and_a_draft_without_a_fix_say_what_to_do(page):
    def hurried(route):
        route.continue_(post_data=route.request.post_data_json | {"timeout": 0})

    page.route("**/api/check", hurried)
    visit(page, p=UNIQUE)
    says(page, "Out of time")
    expect(page.locator(".command")).to_have_text(f"cspuz check '{UNIQUE}'")
    visit(page, p="masyu/2/1/0", mode="diagnose")
    expect(page.locator(".report")).to_contain_text("No change was found")
    press(page, "Edit the clues")
    expect(page.get_by_role("application")).to_be_visible()


def test_a_drawn_board_is_tiled_counted_and_divided(page):
    visit(page, view="tiling", board="ooo/ooo/ooo", pieces="domino*")
    press(page, "Find")
    says(page, "No tiling")
    press(page, "R2C1")
    keys(page, "Space", "ArrowRight", "Space")
    page.reload()
    expect(page.locator(".area")).to_have_text("8 cells")
    press(page, "Count")
    expect(page.locator(".outcome")).to_contain_text("2 tilings")
    press(page, "Find")
    press(page, "Next")
    page.get_by_role("link", name="Puzzle").click()
    page.reload()
    page.get_by_role("link", name="Polyominoes").click()
    expect(page.locator(".position")).to_have_text("2 / 2")
    press(page, "Divide alike")
    page.get_by_label("Number of parts").fill("2")
    press(page, "Count")
    expect(page.locator(".outcome")).to_contain_text(
        f"{cspuz.divide('###/#.#/###', 2, count=True).total} div"
    )


def test_the_pieces_are_drawn_as_they_were_understood(page):
    visit(page, view="tiling", pieces="L")
    page.get_by_text("Add by picture").click()
    press(page, "Add L4")
    expect(page.locator(".pieces figcaption")).to_have_text(["L 5 cells", "L4 4 cells"])
    page.get_by_label("Pieces", exact=True).fill("O")
    expect(page.locator(".pieces")).to_contain_text("the tetromino is written O4")


@pytest.mark.parametrize(
    "give_up",
    [lambda page: press(page, "Stop"), lambda page: press(page, "Find"), lambda page: page.close()],
    ids=["stop", "newer request", "closed tab"],
)
def test_giving_up_ends_the_work(page, server, give_up):
    visit(page, **ENDLESS)
    worker = server.busy_worker()
    give_up(page)
    until(lambda: has_ended(worker))


def test_stop_keeps_the_work_and_it_can_be_resumed(page):
    waiting = held_back(page, "check")
    visit(page, p=UNIQUE)
    expect(page.locator(".board")).to_be_visible()
    keys(page, "Escape")
    says(page, "Stopped")
    release(page, waiting)
    press(page, "Resume")
    says(page, "Unique answer")


def test_the_gallery_finds_a_genre_and_fetches_only_the_pictures_in_sight(page):
    visit(page, view="gallery")
    expect(page.locator("article")).to_have_count(len(cspuz.genres()))
    expect(page.locator(".example > svg").first).to_be_visible()
    assert page.locator(".example > svg").count() < 20
    for word, genre in {"すりざー": "slither", "マシュ": "masyu", "PEARL": "masyu", "akari": "akari"}.items():
        page.get_by_label("Find a genre").fill(word)
        expect(page.locator("article").first).to_contain_text(cspuz.genres(genre)[0].rules[0])
    page.get_by_role("link", name="Solve").first.click()
    holds(page, example("akari"))


def test_japanese_is_remembered_and_fits_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, mode="diagnose", p=THIRTEEN_ANSWERS)
    press(page, "日本語")
    page.reload()
    says(page, "複数解")
    assert set(re.findall("[a-z]{2,}", page.locator(".workspace").inner_text())) == {"puzz", "link", "enpa"}
    for control in ("作る", "遊ぶ", "ポリオミノ", "パズルの種類"):
        page.get_by_text(control, exact=True).first.click()
        expect(page.locator(".late")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_rule_is_picked_kept_in_the_address_and_taken_off(page):
    visit(page, p="kurotto/4/1/1i")
    says(page, "Several answers")
    page.get_by_text("Add or drop a rule").click()
    press(page, "Add shaded-connected")
    says(page, "Unique answer")
    page.reload()
    expect(page.locator("ol b")).to_have_text("The shaded cells form one connected group.")
    press(page, "日本語")
    expect(page.locator("ol b")).to_have_text("黒マスは全体でひとつながりになります。")
    press(page, "English")
    visit(page, p="kurotto/v:shaded-connected/4/1/1i")
    says(page, "Unique answer")
    press(page, "Remove shaded-connected")
    says(page, "Several answers")


def test_a_marked_link_is_read_once_a_rule_is_typed(page):
    visit(page, p="kurotto/v:/4/1/1i", mode="hint")
    says(page, "Cannot use this input")
    page.get_by_label("Variant rules").fill("shaded-connected")
    page.keyboard.press("Enter")
    says(page, "Hint")


def test_a_drawing_takes_its_genre_from_the_form(page):
    drawn = Board(2, 3)
    visit(page, p=drawn.link({"number": drawn.numbers({(0, 0): 2, (1, 2): 4})}))
    expect(page.locator(".refusal")).to_contain_text("the drawing fits")
    page.get_by_label("Genre").fill("shikaku")
    page.keyboard.press("Enter")
    expect(page).to_have_title(re.compile("Shikaku"))
