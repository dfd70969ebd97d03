"""The studio, from a click to the painted maze."""

from functools import partial

from tests.benchmarks.timing import report, rounded, seconds
from tests.support import chromium, running_studio

CLICK = """async (selector) => {
  const frame = () => new Promise(requestAnimationFrame);
  document.querySelector(selector).click();
  do await frame(); while (document.querySelector("main").ariaBusy === "true");
  await frame();
}"""


def studio():
    with running_studio() as (_, address), chromium() as browser:
        page = browser.new_page()
        for size, selector, work in (
            ("20x20", "#generate", "a new 20x20 maze"),
            ("200x200", "#generate", "a new 200x200 maze"),
            ("200x200", "[data-zoom='1.4']", "a zoom into it"),
        ):
            page.goto(f"{address}?size={size}")
            page.wait_for_selector("main[aria-busy=false]")
            page.wait_for_load_state("networkidle")  # The tiles are drawn on the first visit.
            time = seconds(partial(page.evaluate, CLICK, selector), repeats=3)
            report(f"Studio: {work}", f"{rounded(time)} s")


def editing():
    documents = {
        "class-set": ("a class set of 30", {"count": "30", "age": "6"}, "Worksheets, page 5"),
        "book": ("a book of 50", {"count": "50"}, "Interior, page 12"),
    }
    with running_studio() as (_, address), chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(120_000)
        for kind, (work, options, button) in documents.items():
            page.goto(f"{address}icon.svg")
            kept = [kind, {"seed": "0", "theme": "animals", **options}]
            page.evaluate("([key, kept]) => sessionStorage[key] = JSON.stringify(kept)", kept)
            page.goto(f"{address}document.html?kind={kind}")
            page.get_by_role("button", name=button, exact=True).click()
            page.wait_for_load_state("networkidle")
            time = seconds(partial(page.evaluate, CLICK, "#page-another"), repeats=3)
            report(f"Studio: another maze for one page of {work}", f"{rounded(time)} s")
