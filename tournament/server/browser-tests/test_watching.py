"""Pages that stay open: live updates, the projector, replays and games against a bot."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from helpers import CRASHES, LOWEST, PHONE, button, enter, follow, hand_in, run
from playwright.sync_api import expect

SLOW = LOWEST.replace("    return pits(jeu, joueur)[0]", "    while True: pass")


def test_open_pages_follow_the_deadline_and_the_tournament(organiser, visitor, contest, api):
    link = contest(deadline="2020-01-01")[0]
    student, rules, home = enter(visitor, link), enter(visitor, link), visitor()
    follow(rules, "Rules")
    home.goto("/")
    organiser.goto("/c/l1/readiness")
    expect(student.get_by_text("The deadline has passed")).to_be_visible()

    api("PUT /groups/1/deadline", {"deadline": "2090-01-15 18:00"})
    expect(student.locator("[data-drop]")).to_be_visible()
    for page in student, rules, organiser:
        expect(page.locator("main")).to_contain_text("15 Jan 2090, 18:00")
    api(
        "PUT /groups/1/deadline",
        {"deadline": (datetime.now(UTC) + timedelta(seconds=5)).isoformat()},
    )
    expect(student.get_by_text("The deadline has passed")).to_be_visible()

    run(api)
    expect(home.locator(".badge")).to_have_text("finished")


def test_a_live_update_loses_no_click_focus_or_open_panel(visitor, contest, api):
    contest(3, games_per_pair=2)
    hand_in(api, 3, LOWEST)
    run(api)
    games, forfeits, standings = visitor(), visitor(), visitor()
    games.goto("/c/l1/games")
    games.get_by_label("Opponent").focus()
    forfeits.goto("/c/l1/forfeits")
    api("PUT /contests/l1/deadline", {"deadline": "2090-01-15"})
    forfeits.locator(".repeats summary").first.click()
    api("PUT /contests/l1/deadline", {"deadline": "2090-01-16"})
    with forfeits.expect_response("**/forfeits"):
        api("PUT /contests/l1/deadline", {"deadline": "2090-01-17"})
    expect(forfeits.locator(".repeats[open] summary")).to_be_focused()

    standings.goto("/c/l1")
    hand_in(api, 1, LOWEST)
    standings.get_by_role("link", name="Équipe 2").hover()
    standings.mouse.down()
    with standings.expect_response(lambda answer: answer.url.endswith("/c/l1")):
        api("POST /contests/l1/tournaments", {"seed": 1})
    with standings.expect_navigation(url=re.compile("bot=%C3%89quipe%202")):
        standings.mouse.up()

    expect(games.locator(".lede")).to_contain_text(re.compile(r"Tournament 2\s+finished"))
    expect(games.get_by_label("Opponent")).to_be_focused()


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)])
def test_a_projector_shows_sixty_groups_in_large_type_and_keeps_to_its_view(
    size, visitor, contest, api, look
):
    contest(60, games_per_pair=1)
    screen = visitor(viewport={"width": size[0], "height": size[1]}, locale="fr-FR")
    screen.goto("/c/l1")
    follow(screen, "Projection")
    run(api)
    expect(screen.locator(".badge.finished")).to_be_visible()
    for tab in "/cross-table", "/ratings", "":
        screen.goto(f"/c/l1{tab}?projector=on")
        names = screen.locator("tbody th:visible")
        assert (
            names.first.evaluate("name => parseFloat(getComputedStyle(name).fontSize)")
            >= size[1] / 40
        )
        assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight"), tab
        look(screen, f"projector-{size[0]}{tab.replace('/', '-')}")
    first = set(names.all_inner_texts())
    screen.keyboard.press("ArrowRight")
    assert len(first | set(names.all_inner_texts())) == 60

    names.get_by_role("link").first.click()
    screen.get_by_role("link", name="Partie").first.click()
    expect(screen.locator(".projected #viewer")).to_be_visible()
    follow(screen, "Quitter")
    expect(screen.locator(".tabs")).to_be_visible()


def test_a_review_keeps_its_buttons_still_and_its_move(visitor, contest, api, look):
    contest(games_per_pair=2, openings=2)
    hand_in(api, 1, LOWEST)
    hand_in(api, 2, LOWEST)
    run(api)
    page = visitor(**PHONE)
    page.goto("/games/1?move=2")
    caption = page.locator("[data-frame]:visible")
    expect(caption).to_contain_text("2. Opening:")
    page.keyboard.press("ArrowRight")
    follow(page, "Review the moves")
    follow(page, "Français")
    expect(caption).to_contain_text("3. Équipe 1 joue")
    forward, heights = page.locator(".controls [data-step=forward]"), set()
    for _ in range(page.locator("[data-frame]").count()):
        heights.add(forward.evaluate("button => button.offsetTop"))
        forward.click()
    assert len(heights) == 1
    page.locator(".moves [data-step]").last.click()
    expect(page.locator("figure:visible svg")).to_be_in_viewport(ratio=0.9)
    look(page, "phone-review")

    page.goto("/c/l1/rules")
    page.mouse.wheel(0, 2000)
    page.context.set_offline(True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#offline")).to_be_in_viewport()


def test_long_output_opens_at_its_end_and_a_report_shows_no_other_game(
    organiser, contest, api, tmp_path
):
    contest(games_per_pair=2)
    hand_in(api, 1, CRASHES.replace("    return", "    print('\\n' * 200)\n    return"))
    hand_in(api, 2, LOWEST)
    organiser.goto("/submissions/1")
    gap = (
        "pre => pre.getBoundingClientRect().bottom - pre.firstChild.getBoundingClientRect().bottom"
    )
    assert organiser.locator(".log pre").last.evaluate(gap) >= 0

    run(api)
    report = organiser.request.get("/api/v1/tournaments/1/report.html?max_replays=1")
    (tmp_path / "report.html").write_bytes(report.body())
    organiser.goto(f"{(tmp_path / 'report.html').as_uri()}#game-2")
    expect(organiser.locator("#watch")).to_have_text("This game has no replay here.")


def test_a_report_does_not_credit_a_bot_with_the_opening(organiser, contest, api, tmp_path):
    contest(games_per_pair=2, openings=2)
    for group in (1, 2):
        hand_in(api, group, LOWEST)
    run(api)
    report = organiser.request.get("/api/v1/tournaments/1/report.html")
    (tmp_path / "report.html").write_bytes(report.body())
    organiser.goto(f"{(tmp_path / 'report.html').as_uri()}#game-1")
    expect(organiser.locator("#watch .opening")).to_have_count(2)
    captions = organiser.locator("#watch [data-frame]")
    expect(captions.nth(2)).to_contain_text("2. Opening:")
    expect(captions.nth(3)).to_contain_text("3. Équipe 1 plays")


def sit(page, opponent, seat="1"):
    follow(page, "Play")
    page.get_by_label("Opponent").select_option(opponent)
    page.get_by_label("You play").select_option(seat)
    button(page, "Start the game").click()
    expect(page.locator(".playable")).to_be_visible()


def test_a_double_click_plays_one_move_and_the_second_player_reads_their_own_side(
    visitor, contest, look
):
    page = enter(visitor, contest()[0])
    sit(page, "ref:greedy", "2")
    moves, ply = page.locator("button[name=move]"), page.locator("[name=ply]")
    expect(moves).to_have_text(["6", "5", "4", "3", "2", "1"])
    moves.first.dblclick(delay=100)
    expect(page.locator("#table")).to_have_attribute("data-phase", "yours")
    expect(ply).to_have_value("3")
    look(page, "play-second")

    path = f"/api/v1{page.url[page.url.index('/tables') :]}"
    own = {"sec-fetch-site": "same-origin"}
    while (table := page.request.get(path).json())["game"] is None:
        for legal in table["legal_moves"][:1]:
            page.request.post(f"{path}/moves", data={"move": legal["move"]}, headers=own)
    first, second = table["game"]["score"]
    page.reload()
    expect(page.locator(".turn")).to_contain_text(f"{second}\u2013{first}")

    button(page, "Play again").click()
    expect(page.locator(".playable")).to_be_visible()
    page.request.delete(path, headers=own)
    expect(page.locator("#closed")).to_be_visible()
    page.reload()
    follow(page, "Play against a bot")


def test_a_move_shows_before_a_slow_bot_answers(visitor, contest, api):
    link = contest(move_time="1ms")[0]
    hand_in(api, 1, SLOW)
    api("PUT /contests/l1/terms", {"move_time": "1h"})
    page = enter(visitor, link)
    sit(page, "group:1")
    page.locator(".playable [data-move='3']").click()
    expect(page.locator(".turn")).to_contain_text("thinking")
    expect(page.locator("[name=ply]")).to_have_value("1")
    expect(page.locator(".playable, button[name=move]")).to_have_count(0)


def test_a_pawn_is_moved_by_tapping_it_and_then_its_square(visitor, contest, look):
    page = enter(visitor, contest(game="hexapawn")[0], **PHONE)
    sit(page, "ref:random")
    page.locator("[data-square='1']").tap()
    expect(page.locator(".reachable")).to_have_count(1)
    look(page, "phone-pawn")
    page.locator(".reachable").tap()
    expect(page.locator("[name=ply]")).to_have_value("2")
