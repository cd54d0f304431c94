"""Six weeks of play: the league, a boss, a challenge, and a final that is revealed."""

import re
from pathlib import Path

from helpers import CRASHES, LOWEST, PHONE, button, enter, finish, follow, hand_in, upload
from playwright.sync_api import expect

SEARCHES = (Path(__file__).parents[2] / "kit/templates/guide/two_moves.py.in").read_text()


def test_a_new_version_rises_in_the_table(organiser, visitor, contest, api, look):
    link = contest(3)[0]
    for group, bot in enumerate([CRASHES, LOWEST, LOWEST + "# The same again"], 1):
        hand_in(api, group, bot)
    organiser.goto("/c/l1/league")
    organiser.get_by_label("Name", exact=True).fill("Gobelin")
    button(organiser, "Add a boss").click()
    expect(organiser.locator("#bosses")).to_contain_text("Gobelin")
    button(organiser, "Turn the league on").click()

    student, table = enter(visitor, link, **PHONE), visitor()
    table.goto("/c/l1/league")
    expect(table.locator("#league-state")).to_have_text("at rest")
    expect(table.locator(".league tbody tr").last).to_contain_text("Équipe 1")
    expect(student.locator("#league .forfeit")).to_contain_text("IndexError")
    expect(student.locator("#climb")).to_contain_text("Next boss to beat: Gobelin")
    look(student, "league-forfeit")

    upload(student, SEARCHES)
    expect(table.locator(".league tbody tr").first).to_contain_text("Équipe 1 v2")
    expect(table.locator("#league-1")).to_contain_text("Gobelin")
    follow(student, "Our bot")
    expect(student.locator(".history circle")).to_have_count(2)
    expect(student.locator("#league .forfeit")).to_have_count(0)
    look(student, "league-rise")
    look(organiser, "league-organiser")

    button(student, "Challenge").click()
    expect(student.locator("#verdict")).to_contain_text("Équipe 1 v2 is stronger than Équipe 1 v1")
    look(student, "challenge")


def test_a_phone_follows_what_the_presenter_reveals(organiser, visitor, contest, api, look):
    link = contest(4, games_per_pair=2)[0]
    hand_in(api, 3, LOWEST)
    phone = enter(visitor, link, **PHONE)
    follow(phone, "Standings")
    organiser.goto("/c/l1/readiness")
    organiser.get_by_text("For this tournament only").click()
    organiser.get_by_label("Keep it private").check()
    organiser.get_by_label("Who meets").select_option("knockout")
    with organiser.expect_navigation(url="**/present"):
        button(organiser, "Start the tournament").click()
    finish(api)
    for page in organiser, phone:
        expect(page.locator("#stage")).to_contain_text("No result is revealed yet.")
        expect(page.locator(".through")).to_have_count(0)

    organiser.keyboard.press("ArrowRight")
    for page in organiser, phone:
        expect(page.locator(".through span")).to_have_text(["Équipe 1", "Équipe 3"])
        expect(page.locator(".remark")).to_contain_text("the higher seed goes through")
    look(organiser, "presenter")
    look(phone, "reveal-phone")

    with organiser.expect_navigation(url=re.compile("/show")):
        organiser.keyboard.press("g")
    expect(organiser.locator("h1")).to_contain_text("Équipe 3")
    expect(phone.locator("#now-showing")).to_be_visible()
    assert not organiser.locator(".forfeit").count()
    with organiser.expect_navigation():
        organiser.keyboard.press("Escape")

    organiser.keyboard.press("PageDown")
    expect(organiser.locator("#headline")).to_contain_text("Équipe 3")
    expect(phone.locator(".standings tbody tr").first).to_contain_text("Équipe 3")
    look(phone, "bracket-phone")
