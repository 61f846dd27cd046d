import re
from pathlib import Path

import engine
from scripts import list_commands
from tests.helpers import DATA, language
from voicegame.dialog.controls.keys import DEFAULT_KEYS
from voicegame.situation import Situation
from voicegame.understanding.interpreter import Interpreter

TOP = Path(__file__).parents[2]


def page(name):
    return (TOP / "docs" / f"{name}.md").read_text("utf-8")


def test_the_list_of_commands_is_what_its_script_writes():
    assert page("commands") == list_commands.page()


def test_every_phrase_of_the_released_manual_means_what_it_did():
    released = (DATA / "phrases-4bc5caa.txt").read_text("utf-8").splitlines()
    vocabulary, situation = language("en").vocabulary, Situation(names=("Ada", "Maria", "Tom"))
    for phrase, meaning in (line.split("\t") for line in released):
        (found,) = Interpreter(vocabulary).read(phrase, situation, typed=True)
        assert (found.is_proven, "; ".join(map(str, found.commands))) == (True, meaning), phrase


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
