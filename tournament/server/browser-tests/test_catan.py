"""Catan on a phone: a person clicks on the board, and a replay steps by turn."""

from helpers import PHONE, button, enter, follow, hand_in, run
from playwright.sync_api import expect

LAST = "import tournoi\ndef ia(board, player):\n    return tournoi.legal_moves()[-1]\n"


def test_a_person_settles_by_clicking_and_reads_what_the_bots_did(visitor, contest, look):
    page = enter(visitor, contest(game="catan")[0], **PHONE)
    follow(page, "Play")
    page.get_by_label("Opponent").select_option("ref:settler")
    button(page, "Start the game").click()
    for task in ["Place a settlement", "Place a road"] * 2:
        expect(page.locator(".turn")).to_contain_text(task)
        target = page.locator(".playable [data-move]").last
        assert target.bounding_box()["width"] >= 30
        # Two quick taps side by side would be taken for a double click.
        target.click()
    recent = page.locator("#recent li")
    expect(recent.first).to_contain_text("builds a road · rolls")
    expect(recent.nth(1)).to_contain_text("builds a settlement · builds a road")
    expect(page.locator(".seats .own")).to_contain_text("2 points")
    expect(button(page, "Undo")).to_have_count(0)
    look(page, "catan-table")


def test_a_replay_and_a_report_step_by_turn(organiser, contest, api, look, tmp_path):
    contest(game="catan", games_per_pair=1)
    hand_in(api, 1, LAST)
    hand_in(
        api, 2, LAST.replace("    return", "    assert len(tournoi.history()) < 30\n    return")
    )
    run(api)
    report = organiser.request.get("/api/v1/tournaments/1/report.html")
    (tmp_path / "report.html").write_bytes(report.body())
    organiser.goto("/games/1")
    expect(organiser.locator("[data-frame]:visible").last).to_contain_text("Équipe 2 forfeits here")
    organiser.keyboard.press("ArrowRight")
    expect(organiser.locator("[data-frame]:visible").last).to_contain_text("The stand-in for")
    organiser.goto("/games/1?move=3")
    served = organiser.locator(".board").inner_html()
    for address in ["/games/1?move=0", f"{(tmp_path / 'report.html').as_uri()}#game-1"]:
        organiser.goto(address)
        captions = organiser.locator("[data-frame]:visible")
        organiser.get_by_role("link", name="Next turn").click()
        expect(captions).to_contain_text(["builds a settlement", "builds a road"])
        expect(organiser.locator("[data-points]")).to_have_text(["1", "0", "0", "0"])
        for key in ["Shift+ArrowRight", "PageDown", "PageUp", "ArrowLeft"]:
            organiser.keyboard.press(key)
        expect(captions).to_have_count(1)
        expect(captions).to_contain_text("3. ")
        assert organiser.locator(".board").inner_html() == served
    look(organiser, "catan-report")
