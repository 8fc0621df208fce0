"""Turns the app's frames into PNG files, with the same terminal that the tablet uses, in Chromium."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from rich.console import Console

from companion.tablet.gate import FILES
from tests.support.browser import CHROMIUM

PAGE = """<!DOCTYPE html><meta charset="utf-8">
<link rel="stylesheet" href="xterm.css"><link rel="stylesheet" href="table.css">
<div class="textual-terminal" data-font-size="16" data-session-websocket-url="" style="position:fixed;inset:0"></div>
<script src="textual.js"></script>
<script>
window.WebSocket = class extends EventTarget { constructor() { super(); window.feed = this; } send() {} };
const start = window.onload;
window.onload = () => document.fonts.load("16px 'Roboto Mono'").then(start);
</script>"""


def ansi(app):
    """What is on the screen, as a terminal would be sent it."""
    surface, console = app.surface, Console(color_system="truecolor")
    rows = (surface.render_line(y).render(console) for y in range(surface.size.height))
    return "\x1b[?25l\x1b[2J" + "".join(f"\x1b[{y};1H{row}" for y, row in enumerate(rows, 1)), tuple(surface.size)


@contextmanager
def camera():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 1300, "height": 1300})

        def answer(route):
            name = route.request.url.rpartition("/")[2]
            route.fulfill(path=FILES[name]) if name else route.fulfill(body=PAGE, content_type="text/html")

        page.route("**/*", answer)
        page.goto("http://localhost/")
        page.wait_for_function("window.feed")
        page.evaluate("feed.dispatchEvent(new MessageEvent('message', {data: new TextEncoder().encode(' ').buffer}))")
        page.wait_for_timeout(250)
        box = page.locator(".xterm-screen").bounding_box()
        cell = page.evaluate(
            "(({width, height}) => [parseFloat(width), parseFloat(height)])(document.querySelector('.xterm-helper-textarea').style)"
        )

        def shoot(picture, path):
            text, (columns, rows) = picture
            page.evaluate(
                "text => feed.dispatchEvent(new MessageEvent('message', {data: new TextEncoder().encode(text).buffer}))",
                text,
            )
            page.wait_for_timeout(250)
            page.screenshot(
                path=path, clip={"x": box["x"], "y": 0, "width": columns * cell[0], "height": rows * cell[1]}
            )

        yield shoot
        browser.close()
