"""A real server on loopback, and the system's Chromium."""

import json
import os
import shutil
import subprocess
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ADMIN = "the-organisers-own-token"
# The first check may have to make the Python runtime.
PATIENCE_MS = 300_000


@pytest.fixture
def serve_flags():
    return []


@pytest.fixture
def site(tmp_path, serve_flags):
    command = [os.environ["TOURNOI"], "serve", "--listen", "127.0.0.1:0", *serve_flags]
    environment = {**os.environ, "TOURNOI_ADMIN_TOKEN": ADMIN}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        yield server.stdout.readline().split()[-1]
        server.terminate()
    assert server.returncode == 0


@pytest.fixture
def api(site):
    """Acts as the organiser, from somewhere else than the page under test."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(route, body=None):
        method, path = route.split(" ")
        data = body.encode() if isinstance(body, str) else body and json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {ADMIN}", "Content-Type": "application/json"}
        request = urllib.request.Request(f"{site}/api/v1{path}", data, headers, method=method)
        with opener.open(request) as answer:
            return json.loads(answer.read() or "null")

    return call


@pytest.fixture
def contest(api):
    """Creates `l1`, and gives its groups' links."""

    def create(groups=2, **terms):
        roster = "group\n" + "\n".join(f"Équipe {number + 1}" for number in range(groups))
        new = {"name": "l1", "roster": roster, "terms": terms}
        return [group["link"] for group in api("POST /contests", new)["groups"]]

    return create


@pytest.fixture(scope="session")
def browser():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)))
    expect.set_options(timeout=int(os.environ.get("PATIENCE_MS", PATIENCE_MS)))
    with sync_playwright() as playwright:
        # No name resolves, so the browser reaches the test's server alone.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server"])


@pytest.fixture
def visitor(browser, site):
    """Opens a page for a new person. A script error or a breach of the CSP fails the test."""
    contexts, problems = [], []

    def open_page(**options):
        contexts.append(browser.new_context(base_url=site, **{"locale": "en-GB", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and problems.append(line))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def organiser(visitor):
    page = visitor(timezone_id="Europe/Paris")
    page.goto("/sign-in")
    page.get_by_label("Token").fill(ADMIN)
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="New contest")).to_be_visible()
    return page


@pytest.fixture
def look():
    """Checks that a page fits its window. With SCREENSHOTS set, keeps a picture in that folder."""

    def check(page, name):
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name

    return check
