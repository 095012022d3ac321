"""A browser in which the game starts from a snapshot, as on a return visit, but has nothing else stored.

A first visit in a new browser context costs nearly twice as much. So each context here is used by one test after
another, and it is emptied before each of them.
"""

from tests.support.hosting import Host
from tests.support.player import Player

PLAIN_PAGE = "notices.txt"  # This is on the game's origin, and runs none of its code.
# These options can be given to a page, so tests that differ only in them can share a context.
MEDIA_OPTIONS = ("color_scheme", "reduced_motion", "forced_colors")
PAGE_OPTIONS = ("viewport", *MEDIA_OPTIONS)

READ_RELEASE = """const html = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
  const release = JSON.parse(html.getElementById("release").textContent);"""
DOWNLOAD_SNAPSHOT = f"""async () => {{ {READ_RELEASE}
  const snapshot = await (await caches.match(release.snapshot.key)).blob();
  Object.assign(document.createElement("a"), {{href: URL.createObjectURL(snapshot), download: "snapshot"}}).click();
}}"""
# While one page holds the compiled WebAssembly, the other pages in its process need not compile it again.
PREPARE = f"""async () => {{ {READ_RELEASE}
  window.address = release.snapshot;
  window.compiled = await WebAssembly.compileStreaming(fetch(release.downloads.wasm.url));
  document.body.append(Object.assign(document.createElement("input"), {{type: "file"}}));
}}"""
STORE_SNAPSHOT = """async () => {
  localStorage.clear();
  const [snapshot] = document.querySelector("input").files;
  await (await caches.open(address.cache)).put(address.key, new Response(snapshot));
}"""


def save_snapshot(browser, site, path):
    """Visit the site until it has made its snapshot, and save that as a file."""
    with Host(site) as host, browser.new_context() as context:
        page = Player(context.new_page(), host.url).visit().page
        page.wait_for_selector("html[data-snapshot=made]")
        with page.expect_download() as download:
            page.evaluate(DOWNLOAD_SNAPSHOT)
        download.value.save_as(path)


class _Profile:
    """A browser context, with one plain page that stays open between tests to look after its storage."""

    def __init__(self, browser, url, snapshot, options):
        self.options, self.origin = options, url.rstrip("/")
        self.context = browser.new_context(**options)
        self.keeper = self.context.new_page()
        self.keeper.goto(url + PLAIN_PAGE)
        self.keeper.evaluate(PREPARE)
        self.keeper.locator("input").set_input_files(snapshot)
        self.session = self.context.new_cdp_session(self.keeper)
        # Chromium lets a site that is visited often keep its storage for good, so one test would affect the next.
        context_id = self.session.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        refusal = {"permission": {"name": "persistent-storage"}, "setting": "denied", "browserContextId": context_id}
        browser.new_browser_cdp_session().send("Browser.setPermission", refusal)

    def reset_storage(self):
        self.session.send("Storage.clearDataForOrigin", {"origin": self.origin, "storageTypes": "all"})
        self.keeper.evaluate(STORE_SNAPSHOT)

    def close_pages(self):
        for page in self.context.pages:
            if page is not self.keeper:
                page.close()


class WarmBrowser:
    def __init__(self, browser, url, snapshot):
        self.browser, self.url, self.snapshot = browser, url, snapshot
        self._free, self._taken = [], []

    def new_page(self, **options):
        """Open a page that shares its storage with no other. The options are those of Playwright's `new_context`."""
        shared = {name: value for name, value in options.items() if name not in PAGE_OPTIONS}
        profile = next((each for each in self._free if each.options == shared), None)
        if profile:
            self._free.remove(profile)
        else:
            profile = _Profile(self.browser, self.url, self.snapshot, shared)
        self._taken.append(profile)
        profile.reset_storage()
        return open_page(profile.context, options)

    def end_test(self):
        while self._taken:
            profile = self._taken.pop()
            profile.close_pages()
            self._free.append(profile)


def open_page(context, options):
    """Open a page in a context, with those of the options that belong to a page."""
    page = context.new_page()
    if "viewport" in options:
        page.set_viewport_size(options["viewport"])
    if media := {name: options[name] for name in MEDIA_OPTIONS if name in options}:
        page.emulate_media(**media)
    return page
