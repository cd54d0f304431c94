"""A person's aids at a table: openings, hints and undo."""

from helpers import button, enter, follow
from playwright.sync_api import expect


def test_a_person_starts_from_an_opening_takes_a_hint_and_undoes_it(visitor, contest, look):
    page = enter(visitor, contest()[0])
    follow(page, "Play")
    page.get_by_label("Opponent").select_option("ref:greedy")
    page.locator("[name=openings]").fill("4")
    look(page, "lobby")
    button(page, "Start the game").click()
    ply = page.locator("[name=ply]")
    expect(page.locator(".turn")).to_contain_text("The game began with 4 random moves.")
    expect(button(page, "Undo")).to_be_disabled()
    board = page.locator(".board").get_attribute("aria-label")

    button(page, "Hint").click()
    expect(page.locator("#hint")).to_contain_text("moves ahead")
    look(page, "play-hint")
    hinted = page.locator("#hint").inner_text().removeprefix("Hint: ")[0]
    page.locator(f"button[name=move][value='{hinted}']").click()
    expect(ply).to_have_value("6")
    expect(page.locator("#hint")).to_have_count(0)

    button(page, "Undo").click()
    expect(ply).to_have_value("4")
    expect(page.locator(".board")).to_have_attribute("aria-label", board)
