"""A teacher's project, from a workbook and Moodle's download to the file of marks."""

import zipfile
from pathlib import Path

from helpers import CRASHES, LOWEST, PHONE, button, enter, finish, follow, hand_in, upload
from playwright.sync_api import expect

CASES = Path(__file__).parents[2] / "cli/tests"
SEARCH = (CASES / "class/apart/07.py").read_text("utf-8")


def test_from_a_workbook_and_a_download_to_moodles_marks(organiser, visitor, api, look, tmp_path):
    page = organiser
    follow(page, "New contest")
    page.get_by_label("Name", exact=True).fill("l1")
    page.get_by_label("Or upload it").set_input_files(CASES / "round-trip/rosters/merged.xlsx")
    expect(page.locator("#preview")).to_contain_text("2 groups, 3 students")
    assert not api("GET /contests")["items"]
    look(page, "roster-preview")
    button(page, "Create the contest").click()
    follow(page, "Continue")

    with zipfile.ZipFile(tmp_path / "moodle.zip", "w") as download:
        for student, text in [("A", SEARCH), ("B", CRASHES), ("C", SEARCH.replace("semer", "sow"))]:
            download.writestr(f"Élève {student}_{ord(student)}_assignsubmission_file/ia.py", text)
    follow(page, "Import from Moodle or Canvas")
    page.get_by_label("The download").set_input_files(tmp_path / "moodle.zip")
    expect(page.locator("#preview")).to_contain_text("bots that differ")
    look(page, "import")
    page.get_by_label("Group of Élève A").select_option(label="Équipe 1")
    with page.expect_navigation():
        button(page, "Hand in for 2 groups").click()
    api("POST /contests/l1/tournaments", {"seed": 1})
    finish(api)

    follow(page, "Similar hand-ins")
    expect(page.locator("#waiting")).to_have_count(0)
    page.locator(".pair summary").click()
    expect(page.locator(".sides").first).to_contain_text("sow(")
    look(page, "similar")

    page.goto("/c/l1/staff")
    page.get_by_label("Name").fill("TA")
    button(page, "Make a link").click()
    assistant = visitor()
    assistant.goto(page.locator("[data-link]").inner_text())
    follow(assistant, "Grades")
    assistant.get_by_label("Formula for the mark").fill("10 + wnis")
    button(assistant, "Prepare the gradebook").click()
    expect(assistant.get_by_role("alert")).to_contain_text("character 6")
    assistant.get_by_label("Formula for the mark").fill("10 + games / 4")
    button(assistant, "Prepare the gradebook").click()
    button(assistant, "Keep this formula").click()
    override = assistant.locator("#give-mark")
    override.get_by_label("Student").select_option(label="Équipe 1 · Élève B")
    override.get_by_label("Mark").fill("8,25")
    override.get_by_label("Reason").fill("Left in week 2")
    override.get_by_role("button").click()
    expect(assistant.locator("#all-marks")).to_contain_text("Left in week 2")
    look(assistant, "marks")
    with assistant.expect_download() as marks:
        assistant.get_by_role("link", name="Download for Moodle").click()
    assert marks.value.path().read_text().splitlines() == [
        "email,idnumber,mark",
        "a@example.org,22001,12.5",
        "b@example.org,22002,8.25",
        "c@example.org,22003,12.5",
    ]
    expect(page.locator("#log")).to_contain_text("Left in week 2")
    look(page, "staff")


def test_a_late_version_is_read_then_accepted_and_a_member_moves(
    organiser, visitor, api, contest, look
):
    links = contest(late_hand_ins=True, deadline="2020-01-01")
    hand_in(api, 1, CRASHES)
    student = enter(visitor, links[0], **PHONE, locale="fr-FR")
    upload(student, LOWEST)
    expect(student.locator("main")).to_contain_text("de retard")
    look(student, "late")
    student.goto("/submissions/1")
    student.locator("a[href*='/source#']").first.click()
    expect(student.locator(".line:target")).to_contain_text("return full[0]")
    student.goto("/submissions/2/source?against=1")
    expect(student.locator(".line.removed").last).to_contain_text("return full[0]")
    look(student, "difference")

    organiser.goto("/groups/1")
    organiser.locator("#new-member").get_by_label("Name").fill("Élève D")
    button(organiser, "Add").click()
    look(organiser, "members")
    organiser.locator("#member-1").get_by_label("Group").select_option(label="Équipe 2")
    button(organiser, "Change").click()
    expect(organiser.locator("#member-1")).to_have_count(0)
    assert api("GET /groups/2")["members"] == ["Élève D"]
    button(organiser, "Accept it").click()
    expect(button(organiser, "Accept it")).to_have_count(0)
    assert api("GET /groups/1")["playing"] == 2
    follow(organiser, "Version 2")
    button(organiser, "Take that back").click()
    expect(button(organiser, "Accept it")).to_be_visible()
