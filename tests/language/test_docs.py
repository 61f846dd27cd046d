import re
from pathlib import Path

import engine
from tests.helpers import language
from voicegame.commands import DECOYS
from voicegame.dialog.controls.keys import DEFAULT_KEYS
from voicegame.understanding.grammar import Grammar, squash

TOP = Path(__file__).parents[2]


def page(name):
    return (TOP / "docs" / f"{name}.md").read_text("utf-8")


def sample(part):
    samples = {"{name}": "Ada", "{new}": "Maria", "{letters}": "Maria", "{names}": "Maria and Tom"}
    return samples.get(part, part)


def test_the_list_of_commands_is_in_step_with_the_locale():
    vocabulary = language("en").vocabulary
    grammar = Grammar(vocabulary, ["Ada"], typed=True)
    free = {squash(" ".join(map(sample, t.parts))): t for t in vocabulary.templates if t.is_free}
    listed = set()
    for phrase in re.findall(r"`(.+?)`", page("commands").partition("\n## ")[2]):
        ends = grammar.advance(grammar.start(), squash(phrase))
        found = {free.get(squash(phrase)), *(cursor.node.template for cursor in ends)} - {None}
        assert found, phrase
        listed |= {(each.action, each.fixed, squash("".join(each.parts))) for each in found}
    known = (each for each in vocabulary.templates if each.action not in DECOYS)
    assert listed == {(each.action, each.fixed, squash("".join(each.parts))) for each in known}


def test_every_letter_key_is_listed():
    for key in filter(str.isalpha, DEFAULT_KEYS.values()):
        assert f"| {'Shift ' * key.isupper()}{key.upper()} |" in page("blind-players")


def test_the_engines_page_names_its_whole_api_and_its_example_runs(capsys):
    assert [name for name in engine.__all__ if not re.search(rf"`{name}\b", page("engine"))] == []
    exec(re.search(r"```python\n(.*?)```", page("engine"), re.DOTALL)[1], {})
    assert "Titles(" in capsys.readouterr().out


def test_links_lead_somewhere():
    for path in (*TOP.glob("*.md"), *(TOP / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / target).exists(), (path.name, target)
