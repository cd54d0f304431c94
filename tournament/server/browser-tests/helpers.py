"""Bots and gestures that several tests use."""

import csv
import time

from playwright.sync_api import expect

ROSTER = "Groupe;Nom\r\nÉquipe 1;Zoé\r\nÉquipe 1;Loïc\r\nÉquipe 2;Anaïs\r\nÉquipe 3;Noé\r\n"
BROKEN = "def ia(jeu, joueur)\n    return 1\n"
GOOD = "from helper import pits\ndef ia(jeu, joueur):\n    return pits(jeu, joueur)[-1]\n"
HELPER = "def pits(jeu, j):\n    return [c for c in range(1, 7) if jeu[c + 7 * (j - 1)]]\n"
CRASHES = """def ia(jeu, joueur):
    full = [c for c in range(1, 7) if jeu[c + 7 * (joueur - 1)] > 2]
    print("full pits:", full)
    return full[0]
"""
LOWEST = HELPER + "def ia(jeu, joueur):\n    return pits(jeu, joueur)[0]\n"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
        dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).first.click()


def upload(page, text):
    file = {"name": "ia.py", "mimeType": "text/x-python", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.locator("[data-drop] button").click()


def create_contest(page, look):
    follow(page, "New contest")
    page.get_by_label("Name", exact=True).fill("L1 Info")
    page.get_by_label("Deadline", exact=True).fill("2090-01-15T18:00")
    page.get_by_label("Paste the roster").fill("group,name\nA,Zoé\na,Loïc")
    button(page, "Create the contest").click()
    expect(page.get_by_role("alert")).to_contain_text("line 3")
    expect(page.get_by_label("Name", exact=True)).to_have_value("L1 Info")
    look(page, "new-contest")

    page.get_by_label("Paste the roster").fill("")
    roster = {"name": "l1.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1252")}
    page.get_by_label("Or upload it").set_input_files(roster)
    button(page, "Create the contest").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    look(page, "links")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["members"] for row in rows] == ["Zoé, Loïc", "Anaïs", "Noé"]
    follow(page, "Continue")
    expect(page.locator(".lede")).to_contain_text("15 Jan 2090, 18:00 CET")
    return [row["link"] for row in rows]


def until(is_so):
    """The deadline only keeps a failure from hanging."""
    end = time.monotonic() + 300
    while not is_so():
        assert time.monotonic() < end
        time.sleep(0.05)


def hand_in(api, group, text):
    one = api(f"POST /groups/{group}/submissions?file_name=ia.py", text)
    until(lambda: api(f"GET /submissions/{one['id']}")["status"] != "checking")


def finish(api):
    until(
        lambda: (
            not (now := api("GET /contests/l1"))["starting"] and now["latest"]["state"] != "running"
        )
    )


def run(api):
    api("POST /contests/l1/tournaments", {"seed": 1})
    finish(api)


def enter(visitor, link, **options):
    page = visitor(**options)
    page.goto(link)
    expect(page.locator("#summary")).to_be_visible()
    return page
