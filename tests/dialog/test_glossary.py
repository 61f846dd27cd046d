import pytest
from fluent.syntax import FluentParser
from fluent.syntax.visitor import Visitor

from engine import Deck, Rules
from tests.helpers import DATA, Table, in_order, language
from tests.understanding.test_locales import CODES, messages
from voicegame.announcement import part
from voicegame.commands import TOPICS
from voicegame.dialog.requests.glossary import TOPIC_OF
from voicegame.language import BUILT_IN
from voicegame.understanding.words import folded, split

# The others are about installing, files and networks, or are the rivals' own chatter.
SAID_IN_PLAY = "answers ceremony evening game glossary guide help reasons setup tutorial"
ASKING = {"en": "what is {}?", "es": "¿qué es {}?", "fr": "c'est quoi {} ?"}


class _Words(Visitor):
    def __init__(self):
        self.found = set()

    def visit_TextElement(self, node):  # noqa: N802
        self.found |= {word for word in folded(split(node.value)) if word.isalpha()}


def unexplained(source):
    """The words that are neither everyday English nor in the glossary."""
    words = _Words()
    words.visit(FluentParser().parse(source))
    terms = {word for phrase in language("en").vocabulary.spellings["topic"] for word in phrase}
    return words.found - terms - set((DATA / "everyday-words.txt").read_text().split())


def test_the_game_says_no_term_that_it_cannot_explain():
    files = (BUILT_IN / "en" / f"{name}.ftl" for name in SAID_IN_PLAY.split())
    assert unexplained("\n".join(path.read_text("utf-8") for path in files)) == set()
    assert unexplained("takes = { $name } takes a meld of neighbours.\n") == {"meld"}


@pytest.mark.parametrize("code", CODES)
def test_each_term_is_explained_by_its_own_entry(code):
    table = Table(in_order(), code=code)
    fillers = table.language.vocabulary.slots["topic"]
    assert sorted(each.value for each in fillers) == sorted(TOPICS)
    for each in fillers:
        for term in each.spellings:
            said = table.type(ASKING[code].format(term))
            assert table.logged("command")[-1]["command"] == f"rules {each.value}", term
            assert "{" not in said
    assert table.moves == ""


def test_every_announcement_that_has_a_meaning_exists():
    assert TOPIC_OF.keys() <= messages(BUILT_IN / "en").keys()
    assert set(TOPIC_OF.values()) <= set(TOPICS)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("so who is this Magpie character?", "Magpie is the fourth rival"),
        ("what counts as a steal, then?", "it's yours"),
        (
            "which decks have you got?",
            "standard, with 41. A bigger deck is a longer game. This game",
        ),
        ("what is a face?", "Each goes from one to seven."),
        ("what does party mode do?", "Party mode off."),
        ("party mode, what's that about?", "Party mode off."),
        ("hold on, what's a neighbour?", "one higher or lower"),
        ("what does nothing left can add mean?", "every card that would fit"),
    ],
)
def test_a_word_is_explained_as_it_stands_at_this_table(line, answer):
    table = Table(in_order(Rules(Deck.SMALL)))
    assert answer in table.type(line)
    assert not table.preferences.party
    assert not table.dialog.table.is_paused


@pytest.mark.parametrize(
    ("moves", "meaning"),
    [
        ("b2", "Two faces are neighbours"),
        ("b2 b3", "you may take them"),
        ("b1 b3", "Three one and three three are two steps apart."),
    ],
)
def test_what_do_you_mean_explains_the_last_announcement_and_keeps_it_to_repeat(moves, meaning):
    table = Table(in_order())
    said = table.type(*moves.split())
    assert meaning in table.type("what do you mean?")
    assert table.type("repeat") == said


def test_what_do_you_mean_keeps_the_question_that_it_explains():
    table = Table(in_order(moves="B1"))
    asked = table.say("undo")
    said = table.say("what do you mean?")
    assert said.startswith("To take back the last move")
    assert said.endswith(asked)
    table.say("yes")
    assert table.moves == ""


def test_an_announcement_with_no_term_is_said_again_with_a_way_on():
    table = Table(in_order())
    said = table.type("whose turn")
    way_on = table.narrator.text(part("ask-any-word"))
    assert table.type("what do you mean") == f"{said} {way_on}"


def test_before_a_game_the_line_up_is_read_once_and_then_only_when_asked_for():
    table = Table(ceremony=False)
    assert "Ada and Ben, with the mini deck" in table.type("Ada and Ben")
    assert table.type("who goes first?").endswith("toward the dancer. Ready?")
    assert "Ada and Ben" not in table.type("flibbertigibbet wotsit?")
    assert "Ada and Ben, with the mini deck" in table.type("who is playing?")
    assert "Ada and Ben, with the mini deck" in table.type("repeat")
