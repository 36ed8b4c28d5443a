"""Drawing and playing, in a real browser."""

import json

import cspuz
from tests.web.browsing import (
    ANSWER_BLUE,
    UNIQUE,
    board,
    button,
    click,
    drag,
    drop,
    example,
    expect,
    held_back,
    holds,
    keys,
    on_screen,
    press,
    release,
    says,
    visit,
)


def resize(page, width, height):
    for name, side in ("Width", width), ("Height", height):
        page.get_by_label(name).fill(str(side))
        keys(page, "Enter")
        expect(page.locator("h1")).to_contain_text(f"{side}×" if name == "Width" else f"×{side}")


def test_a_new_board_is_drawn_and_undone_after_a_reload(page):
    visit(page)
    expect(page.locator("#genres option").first).to_be_attached()
    page.get_by_label("Genre").fill("へやわけ")
    keys(page, "Enter")
    resize(page, 3, 2)
    drag(page, (1, 0), (1, 2))
    click(page, 2.5, 1.5)
    keys(page, "2")
    drawn = cspuz.puzzle("heyawake", [".2.", "..."], rooms=["abb", "abb"])
    holds(page, drawn)
    page.reload()
    press(page, "Undo")
    holds(page, cspuz.puzzle("heyawake", rooms=["abb", "abb"]))
    keys(page, "Control+y")
    holds(page, drawn)


def test_a_verdict_is_never_shown_for_a_board_that_has_changed(page):
    visit(page, mode="draw", p=UNIQUE)
    says(page, "Unique answer")
    edits, checks = held_back(page, "board"), held_back(page, "check")
    click(page, 0.5, 0.5)
    keys(page, "3")
    for waiting in edits, checks:
        says(page, "Working")
        assert ANSWER_BLUE not in board(page)
        release(page, waiting)
        holds(page, UNIQUE.replace("2j4", "3j4"))
    says(page, "No answer")


def test_edits_made_while_the_solver_is_busy_all_count(page):
    visit(page, mode="draw", p="https://puzz.link/p?nurikabe/3/1/i")
    page.get_by_role("application").focus()
    waiting = held_back(page, "board")
    keys(page, "1", "2", "ArrowRight", "ArrowRight", "?")
    release(page, waiting)
    holds(page, cspuz.puzzle("nurikabe", [[12, None, "?"]]))


def test_the_keyboard_alone_draws_and_plays(page):
    visit(page, mode="draw", p="https://puzz.link/p?yajilin/2/3/f")
    page.get_by_role("application").focus()
    keys(page, "0", "Shift+ArrowRight", "ArrowRight", "0", "Shift+ArrowLeft")
    holds(page, cspuz.puzzle("yajilin", size=(3, 2), arrow={(0, 0): ("right", 0), (0, 1): ("left", 0)}))
    button(page, "Play").press("Enter")
    page.get_by_role("application").focus()
    keys(page, *(f"Shift+Arrow{way}" for way in ("Down", "Left", "Up", "Right")))
    says(page, "Solved")


def test_a_finger_places_clues_with_taps_and_the_keypad(page):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, mode="draw", p="https://puzz.link/p?masyu/3/3/000")
    for x in (0.5, 0.5, 1.5):
        page.touchscreen.tap(*on_screen(page, x, 0.5))
    holds(page, cspuz.puzzle("masyu", ["bw.", "...", "..."]))
    button(page, "Erase").tap()
    holds(page, cspuz.puzzle("masyu", ["b..", "...", "..."]))
    says(page, "undecided")


def test_a_draft_that_no_link_holds_is_kept_and_says_what_it_lacks(page):
    visit(page, mode="draw", genre="haisu")
    says(page, "Not a puzzle yet")
    resize(page, 2, 1)
    press(page, "Symbol")
    click(page, 0.5, 0.5)
    expect(page.locator(".clues")).to_contain_text("S")
    page.reload()
    expect(page.locator(".report")).to_contain_text("needs one start and one goal")
    press(page, "Symbol")
    click(page, 1.5, 0.5, button="right")
    says(page, "Unique answer")


def test_hints_come_one_at_a_time_stay_taken_and_the_answer_is_never_fetched(page):
    url, asked = example("nurikabe"), set()
    page.on("request", lambda request: "/api/" in request.url and asked.add(request.url.split("/")[-1]))
    visit(page, mode="hint", p=url)
    expect(page.get_by_text(cspuz.hint(url).steps[0].explanation)).to_be_visible()
    press(page, "Next hint")
    says(page, "Hint 2")
    second = board(page)
    page.reload()
    says(page, "Hint 2")
    assert board(page) == second
    press(page, "Any mistakes?")
    says(page, "No mistakes so far")
    press(page, "Solve")
    assert asked - {"check"} == {"board", "hint"}
    press(page, "Play")
    says(page, "2 hints taken")


def test_own_marks_are_checked_and_a_broken_rule_shows_its_cells(page):
    visit(page, mode="play", p=UNIQUE)
    drag(page, (2, 0), (2, 2))
    press(page, "Any mistakes?")
    says(page, "There is a mistake")
    press(page, "Check my answer")
    says(page, "The answer is wrong")
    expect(page.locator(".fault").first).to_contain_text("R1C1")
    expect(page.locator(".legend")).to_have_text("Wrong")
    drag(page, (2, 0), (2, 2))
    drag(page, (1, 2), (1, 0))
    says(page, "Solved")


def test_a_dropped_answer_is_verified_unless_it_is_of_another_puzzle(page):
    visit(page, mode="verify", p=UNIQUE)
    expect(page.locator(".report")).to_contain_text("no answer to check yet")
    drop(page, cspuz.solve("shikaku/3/2/4j2").to_pzprv3())
    says(page, "Another puzzle")
    holds(page, UNIQUE)
    drop(page, cspuz.solve(UNIQUE).to_pzprv3())
    says(page, "The answer is right")


def test_a_chosen_file_with_a_wrong_answer_names_the_rule_in_japanese(page, tmp_path):
    wrong = {"url": "kurotto/v:no-shaded-2x2/2/2/j", "marks": {"shaded": [[True, True], [True, True]]}}
    (tmp_path / "wrong.json").write_text(json.dumps(wrong), encoding="utf-16")
    visit(page, mode="verify")
    press(page, "日本語")
    page.set_input_files("#file", tmp_path / "wrong.json")
    expect(page.locator(".fault")).to_have_text("2×2がすべて黒マスになってはいけません。R1C1 R1C2 R2C1 R2C2")


def test_hidden_clues_are_completed(page):
    visit(page, mode="draw", p="shikaku/3/2/.j.")
    press(page, "Complete ?")
    says(page, "Unique answer")
    assert "?" not in cspuz.load(page.locator("#source").input_value()).puzzle["number"].values()


def test_a_puzzle_is_generated_and_rated(page):
    visit(page, mode="draw", p="https://puzz.link/p?slither/3/3/o")
    press(page, "Generate")
    press(page, "Make a puzzle")
    says(page, "Unique answer")
    press(page, "Difficulty")
    says(page, cspuz.rate(page.locator("#source").input_value()).difficulty.title())


def test_a_bank_of_sizes_is_typed_as_numbers(page):
    visit(page)
    expect(page.locator("#genres option").first).to_be_attached()
    page.get_by_label("Genre").fill("Snake Egg")
    keys(page, "Enter")
    resize(page, 3, 2)
    page.get_by_label("Sizes").fill("1, 2")
    keys(page, "Enter")
    holds(page, cspuz.load("snakeegg/3/2/f//2").puzzle)
