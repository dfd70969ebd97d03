"""What the tests of the page share."""

from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def settle(page):
    """Wait until the page has its answer from the server, and has painted it."""
    page.wait_for_selector("main[aria-busy=false]")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def measure(page, title):
    return page.locator(f"dt:text-is('{title}') + dd")
