"""What a user does on the page, and sees there."""

from urllib.parse import urlencode

import pytest

import cspuz
from tests.web.running import PATIENCE, until

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE * 1000)

UNIQUE = "https://puzz.link/p?shikaku/3/2/2j4"
THIRTEEN_ANSWERS = "slither/2/2/"
ANSWER_BLUE = "#1f62c9"

_ON_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".board").getScreenCTM());
    return [point.x, point.y];
}"""


def example(genre):
    return cspuz.genres(genre)[0].example


def visit(page, **fields):
    page.goto(f"/#{urlencode(fields)}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def press(page, name):
    button(page, name).click()


def says(page, text):
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(text)


def holds(page, puzzle):
    expect(page.locator("#source")).to_have_value(puzzle if isinstance(puzzle, str) else cspuz.to_url(puzzle))


def board(page):
    """The picture on show."""
    return page.locator(".result:not(.stale) > svg, .clues > svg").last.inner_html()


def on_screen(page, x, y):
    """A point of the board, given in cells from its top left corner."""
    page.locator(".board").scroll_into_view_if_needed()
    return page.evaluate(_ON_SCREEN, [x, y])


def click(page, x, y, **options):
    page.mouse.click(*on_screen(page, x, y), **options)


def drag(page, start, *points, **options):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down(**options)
    for point in points:
        page.mouse.move(*on_screen(page, *point))
    page.mouse.up(**options)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def paste(page, text):
    page.locator("#source").evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
        }""",
        text,
    )


def drop(page, text):
    files = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.txt')); return data }",
        text,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})


def held_back(page, command):
    """The requests to this command from now on, which wait until the test lets them go."""
    routes = []
    page.route(
        f"**/api/{command}", lambda route: route.continue_() if None in routes else routes.append(route)
    )
    return routes


def release(page, routes):
    until(lambda: page.wait_for_timeout(1) or routes)
    routes.append(None)
    for route in routes[:-1]:
        route.continue_()
