"""Which language the page speaks, how it changes, and what follows the locale."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_offline import ready_for_offline
from tests.support.games import result

# The page's text in each frame that can be seen.
WATCH = """window.seen = new Set();
  const watch = () => { seen.add(document.body?.innerText ?? ""); requestAnimationFrame(watch) };
  watch();"""
UNTIL_NOTED = """async tag => {
  while (await (await caches.match("language"))?.text() !== tag) await new Promise(go => setTimeout(go, 20));
}"""
NO_RUSSIAN = "() => !/\\p{Script=Cyrillic}/u.test(document.body.innerHTML)"


def downloaded(host):
    return {name.split("/")[2] for name, _ in host.sent if "/languages/" in name}


def choose(player, tag):
    if not player.place.count():
        player.go("settings")
    player.place.locator(".language select").select_option(tag)
    return player


def expect_language(player, tag):
    expect(player.page.locator("html")).to_have_attribute("lang", tag)


@pytest.mark.slow
def test_the_browsers_first_language_that_is_here_is_taken(player, host):
    host.hold("main.js")
    taken = set()
    for languages, tag in (
        (["ko", "de-AT", "en"], "de"),
        (["en-US@posix", "fr"], "en"),
        (["pt-PT"], "pt-BR"),
        (["zh-CN"], "zh-Hans"),
        (["zh-TW", "ja"], "ja"),
        (["zh-TW", "zh", "en-US", "en"], "en"),
        (["zh-HK", "zh", "zh-CN"], "zh-Hans"),
        (["zh", "en"], "zh-Hans"),
        ([], "en"),
    ):
        taken.add(tag)
        page = player.page.context.new_page()
        page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {json.dumps(languages)}}})")
        page.goto(player.url, wait_until="commit")
        page.wait_for_function("() => window.catalogue?.loaded.then(() => true)")
        assert (page.get_attribute("html", "lang"), downloaded(host)) == (tag, taken - {"en"}), languages
        page.close()


@pytest.mark.slow
def test_the_first_view_shows_no_english_and_waits_only_for_its_own_sentences(new_player, host):
    first, _ = host.hold("first.json"), host.hold("rest.json")
    player = new_player(script=WATCH, locale="ru").visit("beginner/K3F9Q", wait=False)
    player.page.evaluate("() => new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")
    first.set()
    player.page.wait_for_function("() => [...seen].some(text => text.includes('Новичок'))")
    expect(player.cells).to_have_count(81)
    assert re.findall("[a-z]+", " ".join(player.page.evaluate("() => [...seen]"))) == []


def test_a_choice_takes_effect_at_once_keeps_the_game_and_reaches_other_tabs(begun, new_player, host):
    page = begun.page
    picture = begun.look().press("Hint").picture()
    other = new_player(beside=begun).visit()
    host.faults["ja/rest.json"] = "missing"
    expect(choose(begun, "ja").place).to_contain_text("could not be downloaded")
    expect(begun.place.locator(".language select")).to_have_value("system")
    expect(choose(begun, "ru").place.get_by_role("heading").first).to_have_text("Настройки")
    begun.go("play")
    for each in (begun, other):
        expect(each.page.locator("#game-name")).to_contain_text("Игра #K3F9Q")
    assert begun.picture() == picture
    expect(page.locator("body")).not_to_contain_text(re.compile("[a-z]"), use_inner_text=True)
    begun.lose().page.get_by_role("button", name="Почему?").wait_for()
    choose(begun, "system").go("play")
    expect(page.locator("#result")).to_contain_text("You hit a mine")
    page.wait_for_function(NO_RUSSIAN)


@pytest.mark.slow
def test_plurals_numbers_and_dates_follow_the_locale_but_links_and_data_do_not(new_player):
    player = new_player(locale="ru").visit("9x9x25/K3F9Q/classic").begin()
    page = player.page
    for words in ("24 мины", "23 мины", "22 мины", "21 мина", "20 мин"):
        player.click(player.covered(mine=True), "right")
        expect(page.locator("#announcer")).to_contain_text(re.compile(words.replace(" ", r"\s") + r"\."))
    assert re.fullmatch(r"\d+,\d{3}\s\u0441", player.lose().figures()["Time"])
    [stored] = player.stored("results")
    assert json.dumps(stored, ensure_ascii=False).isascii()

    player.put("results", [result(1, time=12_345)])
    export = player.go("statistics").get_by_role("button", name="CSV")
    with page.expect_download() as download:
        export.click()
    text = download.value.path().read_text("utf-8-sig")
    assert text.isascii() and ",12.345," in text
    player.follow("statistics/daily")
    expect(player.place.locator(".calendar > span").first).to_have_text("пн")
    player.go("play")

    choose(player, "ja").page.get_by_role("heading", name="設定").wait_for()
    player.follow("daily/2026-12-24")
    expect(page.locator("#game-kind")).to_have_text("デイリー 2026/12/24")
    assert page.url.endswith("#daily/2026-12-24")
    player.follow("statistics/daily")
    expect(player.place.locator(".calendar > span").first).to_have_text("日")
    player.go("play")

    page.locator("[data-level=custom]").click()
    player.dialog.locator("[name=width]").fill("\uff11\uff15")
    expect(player.dialog.locator("#size-note")).to_contain_text("15×")


@pytest.mark.slow
def test_only_the_language_in_use_is_downloaded_and_it_works_offline(new_player, host):
    player = ready_for_offline(new_player(offline=True, locale="de").visit())
    assert downloaded(host) == {"de"}
    expect(choose(player, "fr").place).to_contain_text("Réglages")
    player.page.evaluate(UNTIL_NOTED, "fr")
    ready_for_offline(player.reload())
    assert downloaded(host) == {"de", "fr"}
    host.stop()
    expect(player.reload().go("help")).to_contain_text("Commandes")


@pytest.mark.slow
@pytest.mark.parametrize("part", ["first", "rest"])
def test_a_lost_catalogue_means_english_with_a_warning(new_player, host, part):
    host.faults[f"{part}.json"] = "missing"
    player = new_player(locale="ru").visit()
    expect(player.page.locator("#notices")).to_contain_text("could not be downloaded")
    player.page.wait_for_function(NO_RUSSIAN)
    expect_language(player, "en")
    host.faults.pop(f"{part}.json")
    player.page.evaluate("() => dispatchEvent(new Event('online'))")
    expect_language(player, "ru")
    expect(player.page.locator("#notices")).to_be_empty()
