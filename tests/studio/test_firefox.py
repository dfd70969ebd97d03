"""Each screen in a second browser. Playwright cannot drive a stock Firefox, so Selenium does."""

import shutil
from pathlib import Path

import pytest

import mazeframe as mf

FIREFOX, GECKODRIVER = shutil.which("firefox"), shutil.which("geckodriver")
pytestmark = pytest.mark.skipif(
    not (FIREFOX and GECKODRIVER), reason="Firefox and geckodriver are not on the path"
)

OFFLINE = {
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.update.enabled": False,
}


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def wait_until(self, condition):
        from selenium.webdriver.support.ui import WebDriverWait

        return WebDriverWait(self.driver, 90).until(lambda _: condition())

    def settle(self):
        self.wait_until(lambda: self.find("main").get_attribute("aria-busy") == "false")
        assert self.find("#error").text == ""

    def download(self, button):
        self.find(button).click()
        (file,) = self.wait_until(lambda: [f for f in Path().glob("*.pdf") if f.stat().st_size])
        return file.read_bytes()


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    webdriver = pytest.importorskip("selenium.webdriver")
    monkeypatch.setenv("SE_OFFLINE", "true")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = FIREFOX
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    for name, value in (OFFLINE | downloads | {"pdfjs.disabled": True}).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER)) as driver:
        driver.set_window_size(1360, 900)
        yield Firefox(driver)


def test_make_watch_compare_and_play(firefox, address):
    firefox.driver.get(f"{address}/?seed=1")
    firefox.settle()
    firefox.find("#outline [value=cat]").click()
    firefox.settle()
    maze = mf.generate(shape="cat", smooth="--smooth" in firefox.find("#command").text, seed=1)
    assert firefox.find("#status").text.startswith(f"{maze.topology.room_count:,} rooms")
    for mode in ("watch", "compare", "play"):
        firefox.find(f"[data-mode={mode}]").click()
        firefox.settle()
        assert f"mode={mode}" in firefox.driver.current_url


def test_a_class_set(firefox, address):
    firefox.driver.get(f"{address}/document.html?kind=class-set")
    firefox.wait_until(lambda: firefox.find("[name=names]").is_displayed())
    firefox.find("[name=names]").send_keys("Ada\nAlan\nTotal: 2")
    firefox.wait_until(lambda: firefox.find("#status").text.startswith("2 mazes"))
    firefox.settle()
    assert firefox.download("#download").startswith(b"%PDF")


def test_a_books_cover(firefox, address):
    firefox.driver.get(f"{address}/document.html?kind=book")
    firefox.wait_until(lambda: "pages" in firefox.find("#status").text)
    firefox.settle()
    assert firefox.download("#download-second").startswith(b"%PDF")
