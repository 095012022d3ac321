"""Words in a template must come from the catalogue. tsc checks a template's values, but not the text around them."""

import re

import pytest

from minesweeper.site.sources import ROOT

SCRIPTS = ROOT / "web/js"
CODE = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:\bhtml)?`|[{}]""")
TEMPLATE_PART = re.compile(r"((?:\\.|[^\\])*?)(`|\$\{)", re.DOTALL)
TAG = re.compile(r"""<(?:"[^"]*"|[^>"])*>""")
SPOKEN_ATTRIBUTE = re.compile(r'\s(?:title|alt|placeholder|aria-label|aria-description)="([^"]*)"')


def templates(source):
    """The markup of each `html` template in a script, without its values."""
    found = []

    def skip_code(at):
        while token := CODE.search(source, at):
            if token[0] == "}":
                return token.end()
            at = token.end()
            if token[0] == "{":
                at = skip_code(at)
            elif token[0] in ("`", "html`"):
                at = read_template(at, is_html=token[0] != "`")
        return len(source)

    def read_template(at, is_html):
        markup = ""
        while (part := TEMPLATE_PART.match(source, at))[2] != "`":
            markup, at = markup + part[1], skip_code(part.end())
        found.extend([markup + part[1]] if is_html else [])
        return part.end()

    assert skip_code(0) == len(source), "The script was not read to its end."
    return found


def bare_words(source):
    """Text with no small letter, such as 3BV or a game's name, is the same in every language."""
    texts = [text for markup in templates(source) for text in (*TAG.split(markup), *SPOKEN_ATTRIBUTE.findall(markup))]
    return [text.strip() for text in texts if re.search("[a-z]", re.sub(r"&\w+;|\\u\w{4}", "", text))]


def test_no_template_holds_bare_english():
    sources = {str(path.relative_to(SCRIPTS)): path.read_text("utf-8") for path in SCRIPTS.rglob("*.js")}
    found = {name: bare_words(source) for name, source in sources.items() if "html`" in source}
    assert found
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ('html`<p class="note ${kind}" @click=${() => { go("}") }}>${t("Close")}: ${`${n} left`}</p>`', []),
        ("html`<p>Close</p>`", ["Close"]),
        ("html`<ul>${items.map((item) => html`<li>${item} mines</li>`)}</ul>`", ["mines"]),
        ('html`<button title="Close"></button>`', ["Close"]),
    ],
)
def test_bare_english_is_told_from_markup_and_values(source, words):
    assert bare_words(source) == words
