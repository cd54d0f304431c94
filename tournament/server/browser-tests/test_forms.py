"""Stale forms, double clicks, and what a person has typed."""

import os

import pytest
from conftest import ADMIN
from helpers import BROKEN, DROP, LOWEST, PHONE, button, enter, finish, follow, hand_in, run, upload
from playwright.sync_api import expect


def test_a_stale_form_undoes_nothing_says_what_changed_and_keeps_what_was_typed(
    organiser, contest, api, look
):
    contest(deadline="2090-01-15 18:00")
    organiser.goto("/c/l1/settings")
    organiser.locator("[name=move_time]").fill("5s")
    api("PUT /contests/l1/deadline", {"deadline": "2090-02-01 12:00"})
    button(organiser, "Save").click()
    expect(organiser.get_by_role("alert")).to_contain_text(
        "“2090-01-15 18:00”, and is now “2090-02-01 12:00”"
    )
    assert api("GET /contests/l1/terms")["move_time"] == "2m"
    look(organiser, "stale-settings")
    button(organiser, "Save").click()
    expect(organiser.locator("#done")).to_have_text("Saved.")
    terms = api("GET /contests/l1/terms")
    assert (terms["move_time"], terms["deadline"]) == ("5s", "2090-02-01T12:00:00Z")

    organiser.goto("/groups/1")
    organiser.get_by_label("Deadline").fill("2090-03-01T10:00")
    api("PUT /groups/1/deadline", {"deadline": "2090-04-01 10:00"})
    expect(organiser.locator(".lede")).to_contain_text("1 Apr 2090")
    button(organiser, "Save").click()
    expect(organiser.get_by_role("alert")).to_contain_text("is now “2090-04-01 10:00”")
    expect(organiser.get_by_label("Deadline")).to_have_value("2090-03-01T10:00")
    button(organiser, "Save").click()
    expect(organiser.locator(".lede")).to_contain_text("1 Mar 2090")
    expect(organiser.get_by_role("alert")).to_have_count(0)


def test_what_was_typed_outlasts_a_change_of_language_another_form_and_a_refusal(
    organiser, contest, api
):
    contest()
    organiser.goto("/c/l1/readiness")
    organiser.locator("[name=roster]").fill("group\nLate")
    button(organiser, "Start the tournament").click()
    expect(organiser.locator(".lede")).to_contain_text("finished")
    follow(organiser, "Readiness")
    expect(organiser.locator("[name=roster]")).to_have_value("group\nLate")

    organiser.context.clear_cookies()
    api("PUT /contests/l1/deadline", {"deadline": "2090-01-15"})
    organiser.locator("#sign-in-link").click()
    organiser.get_by_label("Token").fill(ADMIN)
    organiser.keyboard.press("Enter")
    expect(organiser.locator("[name=roster]")).to_have_value("group\nLate")

    follow(organiser, "Settings")
    organiser.locator("[name=memory]").fill("256 Mo")
    organiser.locator("[name=schedule]").select_option("swiss")
    organiser.locator("[name=plugin]").set_input_files(
        {"name": "jeu.wasm", "mimeType": "text/plain", "buffer": b"text"}
    )
    follow(organiser, "Français")
    button(organiser, "Enregistrer").click()
    expect(organiser.get_by_role("alert")).to_contain_text("ce fichier n\u2019est pas un jeu")
    organiser.locator("[name=plugin]").set_input_files([])

    for field, wrong in [("rounds", "0"), ("real_time", "soon")]:
        organiser.locator("#advanced").evaluate("details => details.open = true")
        organiser.locator(f"[name={field}]").fill(wrong)
        organiser.locator("#advanced summary").click()
        button(organiser, "Enregistrer").click()
        expect(organiser.locator(f"[name={field}]")).to_be_visible()
        organiser.locator(f"[name={field}]").fill("")
    button(organiser, "Enregistrer").click()
    expect(organiser.locator("#done")).to_have_text("Enregistré.")
    terms = api("GET /contests/l1/terms")
    assert (terms["memory"], terms["schedule"]) == ("256MB", "swiss")


def test_links_outlast_a_reload_and_trying_one_asks_the_organiser_first(organiser, visitor):
    follow(organiser, "New contest")
    expect(organiser.locator("[data-links-warning]")).to_contain_text("127.0.0.1")
    organiser.get_by_label("Name", exact=True).fill("l1")
    organiser.get_by_label("Paste the roster").fill("group\nA\nB")
    button(organiser, "Create the contest").click()
    links = organiser.locator("[data-link]")
    link = links.first.inner_text()
    organiser.reload()
    follow(organiser, "Continue")
    follow(organiser, "Show the links that were made lately (2)")
    follow(organiser, "Français")
    expect(links.first).to_have_text(link)

    organiser.goto(link)
    expect(organiser.locator("[data-ask-first]")).to_be_visible()
    assert organiser.request.get("/api/v1/me").json()["role"] == "organiser"

    student = enter(visitor, link)
    # Or the page would refresh itself, and find the session gone before the form does.
    student.route(
        "**/groups/*", lambda route: route.request.is_navigation_request() and route.continue_()
    )
    student.reload()
    student.context.clear_cookies()
    upload(student, LOWEST)
    expect(student.get_by_role("link", name="Sign in").last).to_be_visible()


def test_the_grades_page_follows_its_ticks_and_the_graded_tournament(organiser, contest, api, look):
    contest(games_per_pair=2)
    hand_in(api, 1, LOWEST)
    run(api)
    organiser.goto("/c/l1/grades")
    organiser.get_by_label("Greedy").check()
    organiser.get_by_label("Include the bots").check()
    button(organiser, "Prepare the gradebook").click()
    download = organiser.get_by_role("link", name="Download for Excel")
    expect(download).to_be_visible()
    expect(organiser.get_by_label("Include the bots")).to_be_checked()
    organiser.get_by_label("Random").check()
    expect(download).to_be_hidden()
    organiser.get_by_label("Random").uncheck()

    api("POST /tournaments/1/disputes", {"group": 1, "reason": "why"})
    finish(api)
    expect(organiser.locator("#report")).to_have_attribute(
        "action", "/api/v1/tournaments/2/report.html"
    )
    expect(download).to_have_attribute(
        "href", "/api/v1/tournaments/2/gradebook.csv?ladder=ref%3Agreedy&mark="
    )
    organiser.get_by_label("Graded tournament").select_option("1")
    button(organiser, "Save").click()
    expect(organiser.locator("#grading")).to_contain_text("Grades come from tournament 1")
    expect(organiser.get_by_label("Include the bots")).to_be_checked()
    look(organiser, "grades-chosen")


@pytest.mark.parametrize("gap_ms", [0, 150])
def test_a_double_click_hands_in_once(gap_ms, visitor, contest, api):
    student = enter(visitor, contest()[0])
    network = student.context.new_cdp_session(student)
    conditions = {
        "offline": False,
        "latency": 100,
        "downloadThroughput": -1,
        "uploadThroughput": -1,
    }
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", conditions)
    file = {"name": "ia.py", "mimeType": "text/plain", "buffer": LOWEST.encode()}
    student.locator("input[type=file]").set_input_files(file)
    clicks = "(send, gap) => { send.click(); setTimeout(() => send.click(), gap); }"
    student.locator("[data-drop] button").evaluate(clicks, gap_ms)
    expect(student.locator("#verdict")).to_have_attribute("data-status", "ready")
    assert api("GET /groups/1")["versions"] == 1


def test_a_file_dropped_during_an_upload_is_not_lost_in_silence(visitor, contest):
    student = enter(visitor, contest()[0])
    student.route("**/submissions", lambda stalled: None)
    student.evaluate(DROP, {"wrong.py": BROKEN})
    with student.expect_event("dialog") as dialog:
        student.evaluate(DROP, {"right.py": LOWEST})
    assert "NOT sent" in dialog.value.message


def test_a_folder_is_taken_and_a_file_that_changed_is_named(visitor, contest, tmp_path):
    folder = tmp_path / "projet"
    for path, text in {
        "ia1.py": "from lib.outils import ia\n",
        "lib/outils.py": LOWEST,
        "env/pyvenv.cfg": "",
        "env/ia2.py": BROKEN,
        ".git/config": "",
    }.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    student = enter(visitor, contest()[0])
    # The browser tells a change by the file's date, which it reads at first use.
    os.utime(folder / "ia1.py", (1e9, 1e9))
    picker = student.locator("input[type=file]")
    picker.set_input_files(folder / "ia1.py")
    picker.evaluate("input => input.files[0].lastModified")
    (folder / "ia1.py").write_text("from lib.outils import ia  # edited\n")
    student.locator("[data-drop] button").click()
    expect(student.get_by_role("alert")).to_contain_text("changed or moved after you chose it")

    def drop():
        browser = student.context.new_cdp_session(student)
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            browser.send(
                "Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 300, "data": data}
            )

    def pick():
        with student.expect_file_chooser() as chooser:
            button(student, "Or choose a whole folder").click()
        chooser.value.set_files(folder)

    for give in drop, pick:
        give()
        expect(student.locator("#verdict")).to_have_attribute("data-status", "ready")
        expect(student.locator("#verdict")).not_to_contain_text("env/")
        follow(student, "Our bot")


def test_a_group_is_told_why_its_latest_version_does_not_play(visitor, contest, api, look):
    student = enter(visitor, contest()[0], **PHONE)
    for _ in range(2):
        hand_in(api, 1, LOWEST)
    button(student, "Play this version").click()
    expect(student.locator("#summary")).to_contain_text("because an older version was chosen")
    look(student, "phone-older-chosen")
    student.get_by_label("Version").select_option("2")
    student.get_by_label("Opponent").select_option("ref:alphabeta:4")
    button(student, "Practise").click()
    expect(student.locator("h1.players")).to_have_text("Équipe 1 v2 against Alpha-beta, depth 4")
    follow(student, "Our bot")

    api(f"POST /groups/1/submissions?file_name={'a_long_name_' * 12}.py", BROKEN)
    expect(student.locator("#summary .rejected")).to_contain_text("Version 3")
    expect(student.locator("#summary .ready")).to_have_count(0)
    expect(student.locator("#versions time").first).to_be_visible()
    look(student, "phone-rejected-since")
    follow(student, "Version 3")
    look(student, "phone-long-name")
