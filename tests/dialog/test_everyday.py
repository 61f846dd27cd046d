"""What an answer means beside its question, names, and speech that is not understood."""

import pytest

from engine import Level, Place, Player
from tests.helpers import Table, in_order, language
from voicegame.announcement import Earcon, part
from voicegame.dialog.effects import Say
from voicegame.inputs import Heard, LanguageUnheard, PlaceHeard
from voicegame.wording.narrator import Narrator, Style

ALONE = (Player("Ada"), Player("Pixel", Level.HARD))
B1 = Place("B", 1)


def test_a_row_and_then_its_number():
    table = Table(in_order())
    assert table.say("bravo") == "Bravo, and which number?"
    assert table.say("three").startswith("Bravo three. Three three.")
    assert table.say("two") == ""
    assert table.moves == "B3"


def test_a_number_said_before_the_question_flips_nothing():
    table = Table(in_order())
    with table.talking_over():
        table.say("bravo")
        table.say("three")
    assert table.moves == ""


@pytest.mark.parametrize(("answer", "move"), [("no, charlie", "C3"), ("no, four", "B4")])
def test_half_a_place_corrects_the_one_asked_about(answer, move):
    table = Table(in_order())
    table.hear("bravo three", ask=True)
    table.say(answer)
    assert table.moves == move


def test_flip_after_take_or_flip_asks_which_and_takes_no_advice():
    table = Table(in_order(moves="B1 B2"))
    assert table.say("flip") == "Which card?"
    table.say("try bravo three")
    assert table.moves == "B1 B2"


@pytest.mark.parametrize("agreement", ["yes", "bravo two"])
def test_a_misheard_flip_is_put_right_with_one_question(agreement):
    table = Table(in_order(moves="B1 D1"))
    assert table.say("no, I said bravo two") == "Undo delta one, and make it bravo two?"
    assert table.moves == "B1 D1"
    table.say(agreement)
    assert table.moves == "B1 B2"


def test_a_correction_with_nothing_to_correct():
    table = Table(in_order())
    assert table.say("no, I said bravo two") == "Bravo two?"
    flip = table.say("yes")
    assert table.say("no, I said bravo two") == flip
    assert table.moves == "B2"


def test_the_tutorial_takes_a_memory_as_a_move():
    table = Table()
    table.type("tutorial", "a1", "b2")
    table.let_bots_play()
    table.type("a1 d1")
    assert table.say("it was at bravo two").startswith("Bravo two. Three five.")


def test_can_you_hear_me_says_what_to_do():
    said = Table(in_order(players=ALONE)).say("hello? can you hear me?")
    assert said.startswith("Yes, I can hear you. To flip a card")


@pytest.mark.parametrize("line", ["is it my turn", "stop the game", "pass the salt please"])
def test_a_typed_guess_is_harmless(line):
    table = Table(in_order())
    assert "mean pass" not in table.type(line)
    assert "start" not in table.type(line)
    assert table.moves == ""


def stray(table, time, **how):
    before = len(table.effects)
    words = table.step(Heard("mumble", time=time, **{"is_clear": True} | how))
    said = [each for each in table.effects[before:] if isinstance(each, Say)]
    sounds = [sound for each in said for piece in each.parts for sound in piece.sounds]
    return words or ("sound" if Earcon.PUZZLED in sounds else "")


def test_somebody_alone_gets_a_word_and_then_a_sentence():
    table = Table(in_order(players=ALONE))
    assert stray(table, 0, is_clear=False) == ""
    assert stray(table, 5) == "Sorry?"
    assert stray(table, 10).startswith("I didn't catch that. To flip a card")


def test_the_puzzled_sound_comes_alone_once_it_is_known():
    table = Table(in_order(players=ALONE))
    assert [stray(table, 100 * minute) for minute in range(6)] == ["Sorry?"] * 5 + ["sound"]


def test_company_is_answered_only_when_it_speaks_to_the_game():
    table = Table(in_order())
    assert [stray(table, 0), stray(table, 5, is_for_game=True)] == ["", "Sorry?"]


def test_a_television_soon_gets_no_answer_and_a_player_still_does():
    table = Table(in_order(players=ALONE))
    answers = [stray(table, time) for time in range(0, 3600, 5)]
    assert answers[7].startswith("There is a lot of talk")
    assert not any(answers[8:])
    assert stray(table, 3600, is_for_game=True) == "Sorry?"
    assert stray(table, 4000) == "sound"


def test_a_place_is_said_at_once_and_its_face_only_when_it_is_sure():
    table = Table(in_order())
    assert table.step(PlaceHeard(B1, table.situation.version)) == "Bravo one."
    assert table.moves == ""
    assert table.step(Heard("bravo one, three one", is_clear=True)) == "Bravo one stays down."
    table.step(PlaceHeard(B1, table.situation.version))
    table.hear("bravo two")
    assert (table.moves, table.followed_cue) == ("B2", False)
    table.step(PlaceHeard(B1, table.situation.version))
    table.hear("bravo one")
    assert (table.moves, table.followed_cue) == ("B2 B1", True)


def test_a_place_that_would_be_refused_is_not_said_ahead():
    table = Table(in_order(moves="B1 B2 take"))
    assert table.step(PlaceHeard(B1, table.situation.version)) == ""


@pytest.mark.parametrize(
    ("sentences", "people", "bots"),
    [
        (["Maria, Tom, Lily and Sam"], ["Maria", "Tom", "Lily", "Sam"], 0),
        (["Maria"], ["Maria"], 1),
        (["two people, one bot"], ["Tiger", "Penguin"], 1),
        (["I'm Maria", "my name is Tom"], ["Maria", "Tom"], 0),
        (["three people", "I'm Maria", "I'm Tom"], ["Maria", "Tom", "Dolphin"], 0),
        (["just me", "call me Sam"], ["Sam"], 1),
        (["Mario and Tom", "no", "M A R I A"], ["Maria", "Tom"], 0),
        (["Maria and Tim", "it's spelled T O M"], ["Maria", "Tom"], 0),
        (["three of us and a hard bot, small deck"], ["Tiger", "Penguin", "Dolphin"], 1),
    ],
)
@pytest.mark.parametrize("way", [Table.say, Table.type])
def test_the_set_up_in_everyday_words(way, sentences, people, bots):
    table = Table()
    for sentence in [*sentences, "start"]:
        way(table, sentence)
    players = table.saved.players
    assert [player.name for player in players if not player.bot] == people
    assert len(players) == len(people) + bots


def test_names_are_read_back_with_the_head_count():
    said = Table().say("Maria, Tom and Grandpa")
    assert said.startswith("Three people. Maria, Tom, and Grandpa, with the mini deck.")


def test_a_new_name_is_saved_and_known_in_later_commands():
    table = Table(in_order(moves="B1 B2 take pass"))
    assert table.type("call me Sam") == "Ada is now Sam."
    assert table.say("what does Sam have") == "Sam: three one to three two."
    assert table.type("call me Ben") == "The name Ben is taken, so nothing has changed."
    assert [player.name for player in table.saved.players] == ["Sam", "Ben"]


@pytest.mark.parametrize(
    ("name", "spoken"),
    [("李明", "Li Ming"), ("Ольга", "Ol'ga"), ("😀", "grinning"), ("Zoë", "Zoë")],
)
def test_a_name_gets_a_form_that_the_voice_can_say(name, spoken):
    narrator, turn = Narrator(language("en")), part("turn", name=name)
    assert narrator.text(turn, Style(spoken=True)) == f"{spoken}."
    assert narrator.text(turn) == f"{name}."


def test_a_spoken_form_can_be_chosen_and_said_back():
    table = Table(in_order(players=(Player("Ada"), Player("李明"))))
    table.type("say 李明 as Lee")
    assert table.preferences.spoken_names == {"李明": "Lee"}
    table.hear("play for Lee")
    assert table.saved.players[1].away


def test_the_language_changes_by_asking():
    table = Table()
    assert (
        table.say("speak French") == "Je parle français maintenant. Combien de personnes jouent ?"
    )
    assert table.preferences.language == "fr"
    table.type("deux personnes", "commencer")
    assert len(table.saved.players) == 2


def test_a_language_that_cannot_be_heard_is_asked_about():
    table = Table(in_order())
    assert table.step(LanguageUnheard("fr", "French")).endswith("Change anyway?")
    assert table.hear("yes").startswith("Je parle français")


def test_a_wish_to_stop_is_asked_about_even_when_it_could_be_either_kind():
    table = Table(in_order(moves="B1 B2"))
    assert table.type("we would like to stop playing now") in (
        "End the game now?",
        "Save and quit?",
    )
    table.type("can we stop here")
    assert table.moves == "B1 B2"


@pytest.mark.parametrize("line", ["it's me Zoe and my brother Max", "hi I'm Zoe and this is Max"])
def test_people_introduce_each_other(line):
    assert Table().type(line).startswith("Two people. Zoe and Max,")


@pytest.mark.parametrize(
    ("heard", "read_back"),
    [
        ("Maria Tom and David.", "Three people. Maria, Tom, and David,"),
        ("Mum Dad and Lucy", "Three people. Mum, Dad, and Lucy,"),
        ("Uncle Bob and Tom.", "Two people. Uncle Bob and Tom,"),
    ],
)
def test_names_heard_without_their_commas(heard, read_back):
    assert Table().say(heard).startswith(read_back)


def test_a_typed_double_name_stays_whole():
    assert Table().type("Mary Jane and Tom").startswith("Two people. Mary Jane and Tom,")


def test_won_heard_as_one_is_no_head_count():
    table = Table(in_order())
    table.type("end")
    table.type("yes")
    assert table.say("Who has one tonight?") == table.type("tally") != ""
