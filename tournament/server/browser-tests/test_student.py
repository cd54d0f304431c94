"""A student finds and mends a bug, from the browser alone."""

import re

import pytest
from helpers import DROP, PHONE, button, create_contest, follow, upload
from playwright.sync_api import expect

LATE_LOOP = """import awale as aw


def ia(jeu, joueur):
    trou = 6
    while not aw.joueur_peut_jouer_trou(jeu, joueur, trou):
        trou - 1
    print("je joue", trou)
    return trou
"""


@pytest.fixture
def serve_flags():
    return ["--check-budget", "4s"]


def test_a_late_loop_is_found_and_a_print_is_read_beside_its_move(organiser, visitor, look):
    links = create_contest(organiser, look)
    student = visitor(locale="fr-FR")
    student.goto(links[0])
    upload(student, LATE_LOOP)
    expect(student.locator("#verdict")).to_have_attribute("data-status", "unproven")
    expect(student.locator(".notice.ready, .badge.ready")).to_have_count(0)
    expect(student.locator(".cut-off h2").first).to_contain_text(re.compile(r"ia\.py:[67]"))
    expect(student.locator(".cut-off svg").first).to_be_visible()
    expect(student.locator("#long-check")).to_contain_text("continue de le vérifier")
    look(student, "unproven")
    follow(student, "Notre bot")
    expect(student.locator("#summary")).to_contain_text("boucle sans fin")
    look(student, "group-unproven")

    other = visitor()
    other.goto(links[1])
    upload(other, LATE_LOOP)
    expect(organiser.locator("#cost")).to_contain_text("cut off a long move: 2")
    look(organiser, "readiness-cost")

    upload(student, LATE_LOOP.replace("trou - 1", "trou -= 1"))
    expect(student.locator("#verdict")).to_have_attribute("data-status", "ready")
    follow(student, "Notre bot")
    button(student, "S\u2019entraîner").click()
    expect(student.locator("#viewer")).to_be_visible()
    student.locator('.moves [data-step="1"]').click()
    caption = student.locator("[data-frame]:visible")
    expect(caption).to_contain_text("1. Équipe 1 joue 6")
    expect(student.locator("[data-printed]:visible pre")).to_have_text("je joue 6")
    look(student, "replay-output")


def test_the_guides_bot_plays_is_profiled_and_is_chosen_among_two(organiser, visitor, look):
    student = visitor(**PHONE)
    student.goto(create_contest(organiser, look)[0])
    follow(student, "Step-by-step guide")
    look(student, "phone-guide")
    better = student.locator("#better-bot").inner_text()
    follow(student, "Our bot")
    student.evaluate(DROP, {"ia_old.py": LATE_LOOP.replace("- 1", "-= 1"), "better.py": better})
    expect(student.locator("#verdict")).to_contain_text("ia_old.py was taken")
    look(student, "phone-which-file")
    button(student, "better.py").click()
    expect(student.locator("#entry")).to_contain_text("better.py")
    expect(student.locator("#verdict")).to_have_attribute("data-status", "ready")
    follow(student, "Our bot")
    expect(student.locator("#summary")).to_contain_text("under 1% of the limit of 2")
    follow(student, "Where the time goes")
    expect(student.locator("#profile")).to_contain_text("better.py:6")
    look(student, "phone-profile")
