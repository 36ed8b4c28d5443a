"""The main paths, in a real browser."""

import json
import re
from urllib.parse import quote, unquote, urlencode

import pytest
from PIL import Image

import cspuz
from tests.penpa.drawn import Board
from tests.web.running import PATIENCE, has_ended, until

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE * 1000)

UNIQUE = "https://puzz.link/p?shikaku/3/2/2j4"
THIRTEEN_ANSWERS = "slither/2/2/"
ANSWER_BLUE = "#1f62c9"
ENDLESS = {"view": "tiling", "do": "count", "pieces": "pentominoes*", "board": "/".join(["o" * 30] * 30)}


def visit(page, **fields):
    page.goto(f"/#{urlencode(fields)}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def says(page, text):
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(text)


def board(page):
    return unquote(page.locator("section:visible .scroller img").get_attribute("src"))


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


def test_a_puzzlink_address_works_with_our_host(page):
    page.goto("/p?shikaku/3/2/2j4")
    says(page, "Unique answer")


def test_the_hint_bookmarklet_opens_the_current_address(page, server):
    visit(page)
    script = page.get_by_role("link", name="cspuz: Hint").get_attribute("href").removeprefix("javascript:")
    run = f"href => {{ let went; const location = {{href}}, open = to => went = to; {script}; return went }}"
    page.goto(page.evaluate(run, UNIQUE))
    says(page, "Hint")
    expect(page.locator("#source")).to_have_value(UNIQUE)


def test_a_bookmarklet_sends_the_edited_board_and_not_the_stale_address(page, server):
    visit(page)
    script = page.get_by_role("link", name="cspuz: Check").get_attribute("href").removeprefix("javascript:")
    editor = "window = {ui: {puzzle: {getURL: () => edited}}}, location = {href}, open = to => went = to"
    run = f"([href, edited]) => {{ let went; const {editor}; {script}; return went }}"
    page.goto(page.evaluate(run, [UNIQUE, THIRTEEN_ANSWERS]))
    says(page, "Several answers")


def test_the_keyboard_steps_through_every_answer(page):
    visit(page, p=THIRTEEN_ANSWERS)
    says(page, "Several answers")
    page.get_by_role("button", name="Next").focus()
    seen = set()
    for number in range(2, 14):
        page.keyboard.press("ArrowRight")
        expect(page.locator(".position")).to_contain_text(f"Answer {number} /")
        seen.add(board(page))
    expect(page.locator(".position")).to_have_text("Answer 13 / 13")
    assert len(seen) == 12


def test_forced_marks_are_fewer_than_an_answers(page):
    visit(page, p="slither/3/1/d", lenient=1)
    says(page, "Several answers")
    answer = board(page)
    press(page, "Forced")
    expect(page.get_by_text("What all answers share")).to_be_visible()
    assert ANSWER_BLUE in board(page)
    assert board(page) != answer


def test_a_fix_is_applied_with_one_click_and_undone_with_back(page):
    visit(page, p=THIRTEEN_ANSWERS)
    press(page, "Find a fix")
    press(page, "Apply")
    says(page, "Unique answer")
    assert cspuz.check(page.locator("#source").input_value()).verdict == "unique"
    page.go_back()
    says(page, "Several answers")


def test_hints_come_one_at_a_time_and_the_answer_is_never_fetched(page):
    url, asked = cspuz.genres("nurikabe")[0].example, []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url.split("/")[-1]))
    visit(page, mode="hint", p=url)
    says(page, "Hint")
    expect(page.get_by_text(cspuz.hint(url).steps[0].explanation)).to_be_visible()
    first = board(page)
    press(page, "Next hint")
    expect(page.get_by_role("button", name="Back")).to_be_visible()
    assert board(page) != first
    press(page, "Back")
    assert board(page) == first
    assert asked == ["hint", "hint"]


def test_hidden_answers_stay_hidden_on_the_next_visit(page):
    visit(page)
    page.get_by_label("Hide answers").check()
    page.goto(f"/p?{UNIQUE.partition('?')[2]}")
    says(page, "Unique answer")
    assert ANSWER_BLUE not in board(page)
    expect(page.get_by_role("link", name="Open in puzz.link")).to_have_attribute("href", UNIQUE)
    press(page, "Show the answer")
    assert ANSWER_BLUE in board(page)


def test_a_dropped_file_is_verified(page):
    visit(page, mode="verify")
    files = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.txt')); return data }",
        cspuz.solve(UNIQUE).to_pzprv3(),
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    says(page, "The answer is right")


def test_a_chosen_file_with_a_wrong_answer_names_the_rule(page, tmp_path):
    text = json.dumps({"url": UNIQUE, "marks": {"wall_across": [[True, True], [True, True]]}})
    (tmp_path / "wrong.json").write_text(text, encoding="utf-16")
    visit(page, mode="verify")
    page.set_input_files("#file", tmp_path / "wrong.json")
    says(page, "The answer is wrong")
    expect(page.get_by_text(cspuz.verify(text).violations[0].rule)).to_be_visible()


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
    expect(page.locator(".outcome:visible")).to_contain_text("<i>")
    assert page.locator("main i").count() == 0


def test_a_drawn_board_is_tiled_counted_and_divided(page):
    visit(page, view="tiling", board="ooo/ooo/ooo", pieces="domino*")
    press(page, "Find")
    says(page, "No tiling")
    press(page, "R2C1")
    page.keyboard.press("Space")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.locator("#area")).to_have_text("8 cells.")
    press(page, "Count")
    says(page, "2 tilings")
    press(page, "Find")
    press(page, "Next")
    expect(page.locator(".position")).to_have_text("2 / 2")
    page.get_by_label("Divide into congruent parts").check()
    page.get_by_label("Number of parts").fill("2")
    press(page, "Count")
    says(page, f"{cspuz.divide('###/#.#/###', 2, count=True).total} divisions")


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


def test_the_gallery_shows_every_genre_and_opens_an_example(page):
    visit(page, view="gallery")
    expect(page.get_by_role("article")).to_have_count(len(cspuz.genres()))
    page.get_by_label("Find a genre").fill("すりざー")
    expect(page.get_by_role("article").first).to_contain_text(cspuz.genres("slither")[0].rules[0])
    page.get_by_role("link", name="Solve").first.click()
    says(page, "Unique answer")


def test_japanese_is_remembered_and_fits_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, mode="diagnose", p=THIRTEEN_ANSWERS)
    press(page, "日本語")
    page.reload()
    says(page, "複数解")
    text = page.locator(".outcome:visible").inner_text()
    assert set(re.findall("[a-z]{2,}", text)) == {"puzz", "link"}
    for view in ("パズル", "ポリオミノ", "パズルの種類"):
        page.get_by_role("link", name=view, exact=True).click()
        expect(page.locator("section:visible [aria-busy=false]")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_both_languages_have_every_phrase(page):
    visit(page)
    keys = "async name => Object.keys((await import(`/static/words/${name}.js`)).default)"
    english, japanese = (set(page.evaluate(keys, name)) for name in ("english", "japanese"))
    used = page.evaluate("[...document.querySelectorAll('[data-say]')].map(node => node.dataset.say)")
    assert english == japanese >= set(used)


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
    expect(page.locator("#rules")).to_have_value("")
    says(page, "Unique answer")
    press(page, "Remove shaded-connected")
    says(page, "Several answers")


def test_a_marked_link_is_read_once_a_rule_is_typed(page):
    visit(page, p="kurotto/v:/4/1/1i", mode="hint")
    says(page, "Cannot use this input")
    page.get_by_label("Variant rules").fill("shaded-connected")
    page.keyboard.press("Enter")
    says(page, "Hint")


def test_a_broken_rule_is_told_in_japanese(page):
    wrong = {"url": "kurotto/v:no-shaded-2x2/2/2/j", "marks": {"shaded": [[True, True], [True, True]]}}
    visit(page, p=json.dumps(wrong), mode="verify")
    press(page, "日本語")
    expect(page.locator(".outcome ul li").first).to_have_text("2×2がすべて黒マスになってはいけません。")


def test_a_drawing_takes_its_genre_from_the_form(page):
    drawn = Board(2, 3)
    visit(page, p=drawn.link({"number": drawn.numbers({(0, 0): 2, (1, 2): 4})}))
    expect(page.locator("#puzzle")).to_contain_text("the drawing fits")
    page.get_by_label("Genre of the drawing").fill("shikaku")
    page.keyboard.press("Enter")
    expect(page).to_have_title(re.compile("Shikaku"))
