import re

import pytest

from engine import Player
from tests.helpers import Table, in_order, language, settings
from tests.understanding.test_locales import CODES
from voicegame.announcement import part
from voicegame.commands import TOPICS, Action, Command
from voicegame.inputs import Chosen
from voicegame.situation import Situation
from voicegame.wording.narrator import Narrator, Style

PICTURES = settings(pictures=True)
TWO_NUMBERS = re.compile(r"\b(one|two|three|four|five) (one|two|three|four|five)\b", re.I)


def test_each_station_hears_the_same_card_its_own_way():
    table = Table(in_order())
    guest = table.seat_guest("phone", language("en"), "Ben")
    assert guest.type("picture faces").startswith("Picture faces on.")
    assert table.type("a3").startswith("Alpha three. Two three.")
    assert guest.transcript[-1] == "Alpha three. Two cats."
    assert table.saved.table == in_order().table


def test_questions_take_and_give_animals():
    table = Table(
        in_order(players=(Player("Ada", aids=True),), moves="A1 A2 A3"), settings=PICTURES
    )
    assert table.type("what do I need") == "One cat, two mice, two dogs, or three cats."
    assert table.say("where did we see the two mice?").endswith("Two mice was at alpha two.")
    table.say("bravo one, three snails")
    assert table.moves == "A1 A2 A3"


def test_no_answer_and_no_lesson_gives_a_face_in_numbers():
    table = Table(in_order(moves="B2 B3 take B4 A1 A3"), settings=PICTURES)
    questions = [Command(Action.RULES, (topic,)) for topic in TOPICS]
    questions += [Command(Action.RULES), Command(Action.SHAPE, ("faces",))]
    for command in (*questions, *[Command(Action.MORE)] * 9, Command(Action.WHY_MISS)):
        table.step(Chosen(command))
    table.type("tutorial", "a1", "b2")
    table.let_bots_play()
    table.type("a1", "d1", "b2", "take")
    assert any("Well played!" in line for line in table.transcript)
    assert [line for line in table.transcript if TWO_NUMBERS.search(line)] == []


@pytest.mark.parametrize("code", CODES)
def test_every_picture_face_is_understood_as_the_game_says_it(code):
    table, narrator = Table(in_order(), code=code), Narrator(language(code))
    for card in sorted(Situation().rules.cards):
        text = narrator.text(part("item-as-is", item=card), Style(pictures=True))
        (found,) = table.station.interpreter.read(text, Situation(pictures=True), typed=False)
        assert found.commands == (Command(Action.FACE, (card,)),), text
    for signs in ("animal-signs", "animal-initials"):
        assert len(set(narrator.text(part(signs)).split())) == 9
