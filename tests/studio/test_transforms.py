"""Choosing several transforms in the studio."""

from playwright.sync_api import expect

from tests.studio.browsing import measure


def test_transforms_run_in_the_order_ticked_and_survive_a_reload(page, visit):
    visit("seed=1")
    page.get_by_role("checkbox", name="wind").check()
    page.locator("[name=wind_share]").fill("0.4")
    page.get_by_role("checkbox", name="sparsify").check()
    command = "--transform wind,sparsify"
    expect(page.locator("#command")).to_contain_text(command)

    page.reload()
    expect(page.locator("#command")).to_contain_text(command)
    expect(page.locator("#command")).to_contain_text("--wind-share 0.4")
    expect(page.get_by_role("checkbox", name="sparsify step 2")).to_be_checked()

    page.get_by_role("checkbox", name="wind").uncheck()
    expect(page.locator("#command")).not_to_contain_text("wind")
    page.get_by_role("checkbox", name="sparsify").uncheck()
    page.get_by_role("checkbox", name="unicursal").check()
    expect(measure(page, "Rooms")).to_have_text("1,600")
