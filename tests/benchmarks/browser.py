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
            time = seconds(partial(page.evaluate, CLICK, selector), repeats=3)
            report(f"Studio: {work}", f"{rounded(time)} s")
