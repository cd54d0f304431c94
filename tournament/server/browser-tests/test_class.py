"""A class competition, from the browser alone."""

import csv
import os
import re
import subprocess
import zipfile
from pathlib import Path

import pytest
from helpers import (
    BROKEN,
    CRASHES,
    DROP,
    GOOD,
    HELPER,
    PHONE,
    button,
    create_contest,
    follow,
    upload,
)
from playwright.sync_api import expect


def hand_in_broken_then_good(page, link, look):
    page.goto(link)
    expect(page.get_by_role("heading", name="Équipe 1")).to_be_visible()
    assert "#" not in page.url
    upload(page, BROKEN)
    expect(page.locator("#verdict")).to_have_attribute("data-status", "rejected")
    expect(page.locator(".reason")).to_contain_text("SyntaxError: expected ':' (ia.py, line 1)")
    look(page, "rejected")

    follow(page, "Our bot")
    page.evaluate(DROP, {"ia.py": GOOD, "helper.py": HELPER})
    expect(page.locator("#verdict")).to_have_attribute("data-status", "ready")
    look(page, "accepted")
    follow(page, "Our bot")
    button(page, "Practise").click()
    expect(page.locator("#viewer")).to_be_visible()
    follow(page, "Our bot")
    expect(page.locator("#summary")).to_contain_text("Version 2 will play")
    look(page, "group")


def watch_a_forfeited_game(page, look):
    follow(page, "Cross-table")
    look(page, "cross-table")
    page.get_by_role("link", name="0–10*").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Équipe 2 against Équipe 1")
    look(page, "match")
    follow(page, "Game 1")
    caption = page.locator("[data-frame]:visible")
    expect(caption).to_contain_text("Équipe 2 forfeits here")
    expect(page.locator("main")).not_to_contain_text("IndexError")

    for key in ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(caption).to_contain_text("2. Équipe 2 plays 1")
    assert page.url.endswith("/games/1?move=2")
    page.reload()
    expect(caption).to_contain_text("2. Équipe 2 plays 1")
    look(page, "replay")
    page.keyboard.press("Space")
    expect(caption).to_contain_text("forfeits here")


def read_a_forfeit_in_french(page, look):
    follow(page, "Forfaits")
    page.get_by_label("Type").select_option("crash")
    with page.expect_navigation():
        button(page, "Filtrer").click()
    expect(page.locator("article")).to_have_count(1)
    expect(page.locator(".repeats summary")).to_have_text("Et dans 9 autres parties")
    log = page.locator("details[open]")
    for text in ["IndexError", "Un indice sort de sa liste", "line 4", "full pits: []"]:
        expect(log).to_contain_text(text)
    look(page, "phone-forfeits")
    with page.expect_download() as download:
        log.get_by_role("link", name="Télécharger le test").click()
    assert zipfile.ZipFile(download.value.path()).namelist()[0].endswith("test_game_1_crash.py")
    follow(page, "Partie 1, contre Équipe 1")
    look(page, "phone-replay")
    for tab in ["Classement", "Tableau croisé", "Parties", "Règles", "Jouer", "Notre bot"]:
        follow(page, tab)
        look(page, f"phone-{tab}")
    follow(page, "English")
    expect(page.get_by_role("heading", name="Hand in your bot")).to_be_visible()


def play_a_game(page, look):
    follow(page, "Play")
    page.get_by_label("Opponent").select_option("ref:greedy")
    button(page, "Start the game").click()
    expect(page.locator(".playable [data-move]")).to_have_count(6)
    page.get_by_text("Board colours").click()
    page.get_by_label("Board", exact=True).fill("#336699")
    page.reload()
    expect(page.locator(".playable .ground")).to_have_css("fill", "rgb(51, 102, 153)")

    page.locator(".playable [data-move='3']").click()
    ply = page.locator("[name=ply]")
    expect(ply).to_have_value("2")
    expect(page.locator(".playable")).to_be_visible()
    look(page, "play")
    page.locator("button[name=move]").first.focus()
    while page.locator("#table").get_attribute("data-phase") == "yours":
        before = ply.input_value()
        page.keyboard.press("Enter")
        expect(ply).not_to_have_value(before)
        expect(page.locator("#table")).not_to_have_attribute("data-phase", "thinking")
    expect(page.locator("#score")).to_have_text(re.compile(r"\b1\b"))
    button(page, "Play again").click()
    expect(ply).to_have_value("1")
    expect(page.locator("#score")).to_have_text(re.compile(r"\b1\b"))


def test_a_whole_competition(organiser, visitor, look):
    links = create_contest(organiser, look)
    student, french, projector = visitor(), visitor(locale="fr-FR", **PHONE), visitor()
    hand_in_broken_then_good(student, links[0], look)
    french.goto(links[1])
    upload(french, CRASHES)
    expect(french.locator("#verdict")).to_have_attribute("data-status", "forfeits")
    look(french, "phone-verdict")

    # Neither page is loaded again from here on.
    projector.goto("/c/L1%20Info?projector=on")
    expect(organiser.locator("#figures")).to_contain_text("2 / 3")
    expect(organiser.locator("#groups")).to_contain_text("Nothing was handed in")
    look(organiser, "readiness")
    button(organiser, "Start the tournament").click()
    expect(projector.locator(".lede")).to_contain_text("finished 30 of 30 games")
    expect(projector.locator("tbody th a")).to_have_text(["Équipe 1", "Équipe 2", "Équipe 3"])
    look(projector, "projector")

    watch_a_forfeited_game(student, look)
    read_a_forfeit_in_french(french, look)
    play_a_game(student, look)


def test_the_organiser_manages_a_group_and_then_erases_the_contest(organiser, visitor, look):
    links = create_contest(organiser, look)
    student = visitor()
    student.goto(links[2])
    expect(student.get_by_role("heading", name="Équipe 3")).to_be_visible()
    button(organiser, "Start the tournament").click()
    expect(organiser.locator(".lede")).to_contain_text("finished")

    follow(organiser, "Readiness")
    follow(organiser, "Équipe 3")
    upload(organiser, HELPER + GOOD.split("\n", 1)[1])
    expect(organiser.locator("#verdict")).to_have_attribute("data-status", "ready")
    follow(organiser, "Back to Équipe 3")
    organiser.get_by_label("Deadline").fill("2090-02-01T12:00")
    button(organiser, "Save").click()
    expect(organiser.locator(".lede")).to_contain_text("1 Feb 2090, 12:00 CET")
    with organiser.expect_navigation():
        button(organiser, "Revoke").click()
    expect(student.locator("#refusal")).to_contain_text("Sign in first")
    look(organiser, "group-for-organiser")
    organiser.get_by_label("Reason").fill("Sent by email in time")
    button(organiser, "Replay this group’s games").click()
    expect(organiser.locator("q")).to_have_text("Sent by email in time")
    expect(organiser.locator("tbody tr").first).to_contain_text(re.compile(r"Équipe 3\s+v1\s+20"))
    look(organiser, "standings")

    follow(organiser, "Settings")
    look(organiser, "settings")
    organiser.locator("[name=move_time]").fill("5s")
    button(organiser, "Save").click()
    expect(organiser.locator("dl")).to_contain_text(re.compile(r"18:00 CET[^$]*5\ss"))
    look(organiser, "rules")
    follow(organiser, "Settings")
    organiser.get_by_label("to confirm").fill("L1 Info")
    button(organiser, "Erase the contest").click()
    expect(organiser.get_by_text("There is no contest yet")).to_be_visible()


def test_a_group_whose_file_has_no_ia_chooses_its_function(organiser, visitor, look):
    student = visitor(locale="fr-FR", **PHONE)
    student.goto(create_contest(organiser, look)[0])
    upload(student, "import pygame\n" + HELPER + "def choisir(jeu, j): return pits(jeu, j)[0]")
    expect(student.locator("[name=function]")).to_have_text(["pits", "choisir"])
    look(student, "phone-functions")
    button(student, "choisir").click()
    expect(student.locator("#verdict")).to_have_attribute("data-status", "ready")
    expect(student.locator("#verdict")).to_contain_text(re.compile(r"Modules absents\s*pygame"))
    look(student, "phone-function-chosen")


@pytest.mark.parametrize("game", ["othello", "hexapawn"])
def test_another_game_is_watched_and_played_on_the_same_pages(game, organiser, visitor, look):
    follow(organiser, "New contest")
    organiser.get_by_label("Name", exact=True).fill(game)
    organiser.get_by_label("Paste the roster").fill("group\nA\nB")
    organiser.locator("[name=game]").select_option(game)
    organiser.get_by_label("Random opening moves").fill("1")
    button(organiser, "Create the contest").click()
    student = visitor()
    student.goto(organiser.locator("[data-link]").first.inner_text())
    with student.expect_download() as download:
        student.get_by_role("link", name="Python starter").click()
    upload(student, zipfile.ZipFile(download.value.path()).read(f"{game}-python/ia1.py").decode())
    expect(student.locator("#verdict")).to_have_attribute("data-status", "ready")
    follow(student, "Our bot")
    button(student, "Practise").click()
    expect(student.locator("#viewer")).to_be_visible()
    for _ in range(3 if game == "hexapawn" else 30):
        student.keyboard.press("ArrowRight")
    expect(student.locator("figure:visible svg")).to_have_count(1)
    look(student, f"{game}-replay")

    follow(student, "Play")
    student.get_by_label("Opponent").select_option("ref:learner")
    expect(student.get_by_label("Random opening moves")).to_have_value("1")
    student.get_by_label("Random opening moves").fill("0")
    with student.expect_navigation():
        button(student, "Start the game").click()
    student.locator(".playable [data-move]").first.click()
    expect(student.locator("[name=ply]")).to_have_value("2")
    expect(student.locator(".playable")).to_be_visible()
    look(student, f"{game}-play")


def test_ratings_a_review_the_gradebook_and_the_report(organiser, visitor, look, tmp_path):
    links = create_contest(organiser, look)
    for link, bot in zip(links, [HELPER + GOOD.split("\n", 1)[1], CRASHES]):
        student = visitor()
        student.goto(link)
        upload(student, bot)
        expect(student.locator("#verdict")).to_contain_text("Version 1 will play")
    follow(organiser, "Settings")
    organiser.get_by_label("Random opening moves").fill("2")
    button(organiser, "Save").click()
    expect(organiser.get_by_text("starts with 2 random moves")).to_be_visible()
    follow(organiser, "Readiness")
    button(organiser, "Start the tournament").click()
    expect(organiser.locator(".lede")).to_contain_text("finished")
    follow(organiser, "Ratings")
    expect(organiser.locator(".ratings circle")).to_have_count(3)
    look(organiser, "ratings")

    organiser.goto("/games/1")
    follow(organiser, "Review the moves")
    organiser.keyboard.press("Home")
    for _ in range(3):
        organiser.keyboard.press("ArrowRight")
    expect(organiser.locator("[data-frame]:visible")).to_contain_text("Estimate at depth")
    look(organiser, "review")

    follow(organiser, "Grades")
    organiser.get_by_label("Greedy").check()
    button(organiser, "Prepare the gradebook").click()
    with organiser.expect_download() as download:
        organiser.get_by_role("link", name="Download for Excel").click()
    rows = list(
        csv.DictReader(download.value.path().read_text("utf-16").splitlines(), delimiter="\t")
    )
    assert [(row["name"], row["ref:greedy losses"]) for row in rows][3] == ("Noé", "10")
    look(organiser, "grades")
    with organiser.expect_download() as download:
        button(organiser, "Download the report").click()
    download.value.save_as(tmp_path / "report.html")

    organiser.goto("/games/2?move=3")
    served = organiser.locator("figure:visible svg").inner_html()
    reader = visitor(offline=True)
    reader.goto((tmp_path / "report.html").as_uri())
    reader.locator(".cross a").first.click()
    reader.locator("#watch > p a").nth(1).click()
    expect(reader.locator("#watch > p .primary")).to_have_text("2")
    for _ in range(3):
        reader.keyboard.press("ArrowRight")
    assert reader.locator("figure:visible svg").inner_html() == served
    assert reader.url.endswith("#game-2-3")
    expect(reader.locator("#times")).to_contain_text("20 × cannot start")
    look(reader, "report")


def test_a_teachers_own_game_and_the_workers(organiser, look, tmp_path):
    source, plugin = Path(__file__).parents[3] / "example-games/kalah", tmp_path / "kalah.wasm"
    subprocess.run([os.environ["TOURNOI"], "build", source, "-o", plugin], check=True)
    follow(organiser, "New contest")
    organiser.get_by_label("Name", exact=True).fill("own")
    organiser.get_by_label("Or a game of your own").set_input_files(plugin)
    button(organiser, "Create the contest").click()
    follow(organiser, "Workers")
    expect(organiser.get_by_role("row", name="server")).to_contain_text("idle")
    look(organiser, "workers")

    follow(organiser, "Play")
    button(organiser, "Start the game").click()
    organiser.locator('.playable [data-move="3"]').click()
    # That move ends in the store, so it is the person's turn again.
    expect(organiser.get_by_role("img", name="0 4 4 0 5 5 5 1 4")).to_be_visible()
    look(organiser, "own-game")
