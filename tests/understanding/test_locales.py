import re
import shutil
from collections import defaultdict
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from tests.helpers import DATA, Table, in_order, language, words_of
from voicegame.announcement import TroubleError, part
from voicegame.commands import Action
from voicegame.language import BUILT_IN, find_language
from voicegame.situation import Situation, Topic
from voicegame.understanding import policy
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.interpreter import Interpreter
from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.understanding.sentences import Kind
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import squash
from voicegame.wording.narrator import Narrator

CODES = sorted(path.parent.name for path in BUILT_IN.glob("*/sentences.toml"))
TOP = Path(__file__).parents[2]


class _Arguments(Visitor):
    def __init__(self):
        self.found = set()

    def visit_VariableReference(self, node):  # noqa: N802
        self.found.add(node.id.name)


def messages(folder):
    """Each message's arguments."""
    found = {}
    for path in folder.glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                arguments = _Arguments()
                arguments.visit(entry)
                found[entry.id.name] = arguments.found
    return found


def forms(vocabulary):
    """Each command, with the slots that it can be said with."""
    return {
        (form.command, form.sentence.kind, tuple(sorted(form.slots)))
        for form in vocabulary.forms
        if form.sentence.kind is not Kind.TYPED and form.command.action is not Action.CHATTER
    }


def shared_phrases(vocabulary):
    grammar = Grammar(vocabulary, ["Zog"], typed=True)
    meanings = defaultdict(set)
    for form in (each for each in grammar.forms if each.sentence.kind is not Kind.LOOSE):
        choices = words_of(grammar, form)
        if sum(len(choice) > 1 for choice in choices) <= 2:
            for words in product(*choices):
                meanings[squash("".join(words))].add(form.command)
    return {phrase for phrase, commands in meanings.items() if len(commands) > 1}


def test_the_three_languages_are_there():
    assert CODES == ["en", "es", "fr"]


@pytest.mark.parametrize("code", CODES)
def test_a_locale_has_every_message_and_argument(code):
    assert messages(BUILT_IN / code) == messages(BUILT_IN / "en")


@pytest.mark.parametrize("code", CODES)
def test_a_locale_has_every_command(code):
    own, english = (Vocabulary([BUILT_IN / each]) for each in (code, "en"))
    assert forms(own) == forms(english)
    said = {each.commands[0].action for kind in Kind for each in own.sentences[kind]}
    assert said == set(Action) - {Action.HOW, Action.WHICH, Action.UNKNOWN}
    own.check()


@pytest.mark.parametrize("code", CODES)
def test_no_two_commands_share_a_phrase(code):
    assert shared_phrases(Vocabulary([BUILT_IN / code])) == set()


def test_a_shared_phrase_is_noticed(tmp_path):
    english = (BUILT_IN / "en" / "sentences.toml").read_text("utf-8")
    changed = english.replace('exact = "pass"', 'exact = "Undo"')
    (tmp_path / "sentences.toml").write_text(changed, "utf-8")
    assert shared_phrases(Vocabulary([tmp_path])) == {"undo"}


def test_every_message_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in (TOP / "voicegame").rglob("*.py"))
    named = set(re.findall(r'(?:\bpart|TroubleError|\b_text)\(\s*"([\w-]+)"', source))
    engine = "".join(path.read_text("utf-8") for path in (TOP / "engine").glob("*.py"))
    named |= {f"rule-{rule}" for rule in re.findall(r'Error\(\s*"([\w-]+)"', engine)}
    assert len(named) > 150
    assert named <= messages(BUILT_IN / "en").keys()


@pytest.mark.parametrize("code", CODES)
def test_the_help_offers_only_what_is_understood(code):
    narrator, grammar = Narrator(language(code)), Grammar(language(code).vocabulary, typed=True)
    for page in (*range(1, 8), 9):
        offered = narrator.text(part(f"help-page-{page}")).rsplit(":", 1)[1].split(";")
        assert [phrase for phrase in offered if not grammar.parse(phrase)] == []


@pytest.mark.parametrize("code", CODES)
def test_every_command_gets_a_whole_answer(code):
    grammar = Grammar(language(code).vocabulary, ["Ada"])
    commands = {(each.command, len(each.parts)): each for each in grammar.forms}
    table = Table(in_order(), code=code)
    # A change of language comes last, or the phrases after it would be foreign ones.
    for form in sorted(commands.values(), key=lambda each: each.command.action is Action.LANGUAGE):
        if form.command.action not in (Action.QUIT, Action.STOP, Action.TUTORIAL):
            said = table.type(" ".join(choice[0] for choice in words_of(grammar, form)))
            assert said, form
            assert not re.search(r"[{}$]|None|\?\?\?", said), said
            # Left open, a question would be settled by the next phrase for the same command.
            table.type("stop")


def test_a_translators_folder_falls_back_to_english(tmp_path):
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / "commands.toml").write_text('[commands]\ntake = ["nehmen"]\n')
    (tmp_path / "de" / "game.ftl").write_text(
        "-bye = Tschüss\ngoodbye = { -bye }.\ndeclined = { broken\n", "utf-8"
    )
    german = find_language("de_DE", [tmp_path])
    assert Narrator(german).line([part("goodbye"), part("declined")]) == "Tschüss. Okay."
    typed = Grammar(german.vocabulary, typed=True)
    assert [typed.parse(line).action for line in ("nehmen", "undo")] == [Action.TAKE, Action.UNDO]


@pytest.mark.parametrize(
    "content",
    [
        "[say",
        '[say.fly]\nexact = "x"',
        '[say.take]\nexact = "{what}"',
        '[say.take]\nexakt = "x"',
        "[say.take]\nexact = 3",
        '[say.flip]\neveryday = "dreh um"',
        '[say."raise pitch"]\nexact = "x"',
        'places = "(row"',
        '[pointers]\nsure = "oben {number}"',
    ],
)
def test_a_broken_locale_is_explained(tmp_path, content):
    shutil.copytree(BUILT_IN / "fr", tmp_path / "xx")
    (tmp_path / "xx" / "sentences.toml").write_text(content)
    with pytest.raises(TroubleError, match="bad-locale"):
        find_language("xx", [tmp_path])


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("la tomo", "take"),
        ("pues voy a probar bravo tres", "B3"),
        ("bravo dos, no, tres", "B3"),
        ("quién lleva ventaja", "score"),
        ("somos Carmen y Paco", "names Carmen Paco"),
        ("somos tres y un robot difícil", "people 3; bots 1; level hard"),
        ("empezamos", "start"),
        ("deberías voltear bravo tres", "chatter"),
        ("undo", "undo"),
    ],
)
def test_a_translators_folder_with_the_earlier_files_keeps_working(line, meaning):
    """It is the Spanish of 4bc5caa, under a code that has no built-in words to lean on."""
    vocabulary = find_language("gl", [DATA / "locales"]).vocabulary
    situation = Situation(setting_up=True, heeded=frozenset(Action), topic=Topic.PLAYERS)
    found = Interpreter(vocabulary, LazyMatcher(vocabulary)).read(line, situation, typed=True)
    assert "; ".join(map(str, policy.decide(found, situation, typed=True).acts)) == meaning
