"""A sentence is read whole, in each language: nothing is done that it did not ask for."""

import pytest

from engine import Level, Player
from tests.helpers import Table, in_order
from voicegame.settings import Preferences

FAMILY = {"en": "Mum, Dad and Lily", "es": "Carmen, Paco y Lola", "fr": "Maman, Papa et Lucie"}
WAYS = pytest.mark.parametrize("way", [Table.type, Table.say])


def state(table):
    stage = table.dialog.table.stage
    moves = table.moves if stage.match else None
    return stage.people, stage.rules, moves, table.preferences, table.station.is_muted


def family(code="en"):
    table = Table(code=code, ceremony=False)
    table.type(FAMILY[code])
    return table


@WAYS
@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "don't speak faster"),
        ("en", "please don't slow down"),
        ("en", "do not turn the music off"),
        ("en", "don't go faster and louder"),
        ("en", "is party mode on?"),
        ("en", "did the music get louder?"),
        ("en", "what happens if I flip b3 and take it"),
        ("en", "should I flip b3 and take it"),
        ("en", "if I win, turn the music up"),
        ("en", "Ben, speak up"),
        ("en", "turn the oven down"),
        ("en", "I'll take first"),
        ("en", "let's set it up"),
        ("en", "louder, no wait"),
        ("en", "anything but d1"),
        ("es", "no hables más rápido"),
        ("es", "los efectos no los toques"),
        ("es", "no me planto"),
        ("es", "no me llamo Marta"),
        ("es", "¿está activado el modo fiesta?"),
        ("es", "Ben, habla más alto"),
        ("fr", "ne parle pas plus vite"),
        ("fr", "coupe pas la musique"),
        ("fr", "est-ce que le mode fête est activé ?"),
        ("fr", "Ben, parle plus fort"),
    ],
)
def test_a_not_a_question_or_a_condition_is_no_order(way, code, line):
    table = Table(in_order(moves="B1 B2"), code=code)
    before = state(table)
    said = way(table, line)
    assert state(table) == before
    assert said or way is Table.say


@WAYS
@pytest.mark.parametrize(
    ("code", "line", "changes"),
    [
        ("en", "don't talk so fast", {"rate": 170}),
        ("en", "slower and louder", {"rate": 170, "speech_volume": 9}),
        ("en", "I can't hear you, speak up", {"speech_volume": 9}),
        ("en", "I like the music, turn it up", {"music_volume": 7}),
        ("en", "louder, no wait, quieter", {"speech_volume": 7}),
        ("en", "turn the music off", {"music_volume": 0}),
        ("en", "set the volume to 2", {"speech_volume": 2}),
        ("en", "turn it up all the way", {"speech_volume": 10}),
        ("en", "speed 280 and no sound effects", {"rate": 280, "effects_volume": 0}),
        ("en", "turn off the reminders", {"reminders": False}),
        ("en", "set the volume to 50", {}),
        ("en", "party mode maximum", {}),
        ("es", "más despacio y más alto", {"rate": 170, "speech_volume": 9}),
        ("es", "quita la música", {"music_volume": 0}),
        ("es", "pon el volumen a 2", {"speech_volume": 2}),
        ("es", "la música al máximo", {"music_volume": 10}),
        ("fr", "moins vite et plus fort", {"rate": 170, "speech_volume": 9}),
        ("fr", "coupe la musique", {"music_volume": 0}),
        ("fr", "baisse les bruitages, ça me casse les oreilles", {"effects_volume": 5}),
        ("fr", "mets le volume à 2", {"speech_volume": 2}),
        ("fr", "la musique à fond", {"music_volume": 10}),
    ],
)
def test_settings_take_values(way, code, line, changes):
    table = Table(in_order(players=(Player("Ada"), Player("Pixel", Level.HARD))), code=code)
    assert way(table, line)
    assert table.preferences == Preferences(**changes)


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("en", ["music down", "a bit more", "more", "undo that", "change it back"]),
        ("es", ["baja la música", "un poco más", "más", "deshaz eso", "deshazlo"]),
        ("fr", ["baisse la musique", "encore un peu", "encore", "annule ça", "annule"]),
    ],
)
def test_a_step_can_be_repeated_and_put_back(code, lines):
    table = Table(in_order(moves="B1"), code=code)
    volumes = [table.type(line) and table.preferences.music_volume for line in lines]
    assert (volumes, table.moves) == ([5, 4, 3, 4, 5], "B1")


def test_a_no_puts_back_only_the_change_just_made():
    table = Table(in_order())
    table.type("slower and louder", "no")
    assert table.preferences == Preferences()
    table.type("slower", "score", "no")
    assert table.preferences.rate == 170


def test_in_a_script_a_bare_undo_is_the_rules_own():
    table = Table(in_order(moves="B1"))
    table.station.is_scripted = True
    table.type("slower", "undo")
    assert (table.moves, table.preferences.rate) == ("", 170)


def test_a_question_about_a_setting_is_answered():
    table = Table(in_order())
    assert table.type("is party mode on?") == "Party mode off."
    assert table.type("did the music get louder?") == "Music volume six."
    assert table.type("how would I pause?") == "For that, say: pause."


@pytest.mark.parametrize("way_back", ["louder", "unmute", "help", "repeat", "no", "volume 5"])
def test_a_muted_voice_says_the_way_back_and_is_not_saved(way_back):
    table = Table(in_order())
    table.type("mute")
    assert table.spoken == "My voice is off. To hear me again, say: louder."
    assert table.preferences == Preferences()
    table.type(way_back)
    assert not table.station.is_muted
    assert table.spoken


def test_a_muted_voice_speaks_up_for_somebody_who_seems_lost():
    table = Table(in_order())
    assert table.type("mute", "b1").startswith("Bravo one.")
    assert table.spoken == ""
    for puzzlement in (lambda: table.type("zork zork"), table.wait):
        puzzlement()
        assert table.spoken.startswith("My voice is off.")


@pytest.mark.parametrize(
    ("code", "line", "score"),
    [
        ("en", "take it and tell me the score", "Ada, two cards."),
        ("es", "me las quedo y dime el marcador", "Ada, dos cartas."),
        ("fr", "je prends, et dis-moi le score", "Ada, deux cartes."),
    ],
)
def test_several_requests_are_each_done_in_order(code, line, score):
    table = Table(in_order(moves="B1 B2"), code=code)
    assert score in table.type(line)
    assert table.moves == "B1 B2 take"


def test_the_game_says_which_request_it_left():
    table = Table(in_order(moves="B1 B2"))
    assert table.type("delta one and then take it").endswith("Not done: take.")
    assert table.moves == "B1 B2 D1"
    assert "take the lot" in table.type("faster and then take the lot")
    assert "zork the blorp" in table.type("slower and zork the blorp")
    assert table.type("louder and end the game") == "Speech volume nine. End the game now?"


@WAYS
@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "I've never played this before, how does it work?"),
        ("en", "hang on, I'm getting a drink"),
        ("en", "Lily is six"),
        ("en", "Lily, six"),
        ("en", "this is too hard"),
        ("en", "I want to be with Grandma"),
        ("en", "no corners, and not the hard bot"),
        ("en", "Wow, Tom"),
        ("en", "Marvellous"),
        ("en", "Two teams please, Mum with Lily and Dad with Tom"),
        ("en", "Enrol Peter and Prudence"),
        ("en", "I'm sorry"),
        ("en", "I'm okay!"),
        ("en", "I will"),
        ("en", "I do, too"),
        ("en", "Not with me"),
        ("en", "What? No!"),
        ("en", "Okay. See you!"),
        ("en", "Front and center"),
        ("en", "good times, good times"),
        ("en", "Cake first, then presents"),
        ("es", "soy yo otra vez"),
        ("en", "hola, ¿qué tal?"),
        ("en", "not yet"),
        ("es", "Lola tiene seis años"),
        ("es", "espera, que voy a por agua"),
        ("fr", "Lucie a six ans"),
        ("fr", "attends, je vais chercher à boire"),
    ],
)
def test_a_remark_is_never_seated(way, code, line):
    for table in (Table(code=code), family(code)):
        before = state(table)
        way(table, line)
        assert state(table) == before


@pytest.mark.parametrize(
    "heard", ["It's Spellgolf Romeo Alpha, November Delta, Papa Alpha", "Grand Park and Donut Farm"]
)
def test_garbled_speech_replaces_no_line_up(heard):
    table = family()
    table.say(heard)
    assert state(table) == state(family())


@WAYS
@pytest.mark.parametrize("line", ["Mum and Lily, stop fighting", "Lily!", "thanks, Dad"])
def test_calling_to_somebody_who_has_a_seat_changes_nothing(way, line):
    table = family()
    way(table, line)
    assert state(table) == state(family())


@pytest.mark.parametrize(
    ("line", "people"),
    [
        ("I'm Mini", ["Mini"]),
        ("Mini and Max", ["Mini", "Max"]),
        ("Dave, Jen, Up and Priya", ["Dave", "Jen", "Up", "Priya"]),
        ("Red, Blue", ["Red", "Blue"]),
        ("Oluwaseun", ["Oluwaseun"]),
        ("xiomara, thandiwe and jean-luc", ["xiomara", "thandiwe", "jean-luc"]),
        ("just me, I'm Wendeline", ["Wendeline"]),
        ("just me, Zeke", ["Zeke"]),
        ("Will and Grace, and we've never played", ["Will", "Grace"]),
        ("<b>Ada, Ben", ["<b>Ada", "Ben"]),
    ],
)
def test_real_names_are(line, people):
    table = Table()
    table.type(line)
    assert table.dialog.table.stage.people == people


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("small deck", "The small deck."),
        ("one hard bot and the mini deck", "With Sprocket the hard bot."),
        ("corners", "Corners need the standard deck, so that is the deck now. With corners."),
        ("remove Dad", "Without Dad."),
        ("it's Lila, not Lily", "Lily is now Lila."),
        ("make it easier for Lily", "Lily has a helping hand."),
        ("Mum and Lily against Dad", "Mum teamed with Lily and Dad."),
        ("Tom and Ann", "Tom and Ann."),
    ],
)
@pytest.mark.parametrize("objection", ["no", "undo that"])
def test_a_change_says_only_what_changed_and_can_be_put_back(line, said, objection):
    table, untouched = family(), family()
    assert table.type(line) == f"{said} Ready?"
    table.type(objection, "start")
    untouched.type("start")
    assert table.saved.players == untouched.saved.players
    assert table.saved.rules == untouched.saved.rules


@pytest.mark.parametrize(
    ("code", "line", "people"),
    [
        ("en", "My name is Edwina and I have brought along Cedric", ["Edwina", "Cedric"]),
        (
            "en",
            "tonight's contestants shall be Edmund, Beryl and Clive",
            ["Edmund", "Beryl", "Clive"],
        ),
        ("en", "Wotcher, it's Shaz and Macca", ["Shaz", "Macca"]),
        ("en", "yo theres us lot dave jen n priya", ["dave", "jen", "priya"]),
        ("en", "My uncle Walter and me, I'm Joy", ["Walter", "Joy"]),
        ("en", "Couples: Dolores and Hank", ["Dolores", "Hank"]),
        ("en", "This is Blessing, and I am playing with Edna", ["Blessing", "Edna"]),
        ("es", "soy Anselmo y estoy yo solito", ["Anselmo"]),
        ("fr", "moi c'est Yasmine et le grand dadais s'appelle Titouan", ["Yasmine", "Titouan"]),
    ],
)
def test_a_line_up_that_is_half_understood_is_asked_about_whole(code, line, people):
    table = Table(code=code)
    before = state(table)
    table.type(line)
    assert state(table) == before
    table.type({"en": "yes", "es": "sí", "fr": "oui"}[code])
    assert table.dialog.table.stage.people == people


def test_no_name_is_left_out_where_seats_have_none_yet():
    table = Table()
    table.type("three people", "I'm Karen, my girl is Lily and then there's Grandma Rose", "yes")
    assert table.dialog.table.stage.people == ["Karen", "Lily", "Grandma Rose"]


@WAYS
def test_a_correction_that_is_like_no_name_asks_whose_it_is(way):
    table = Table()
    table.type("David, Moo and Jack")
    assert way(table, "call me Emma") == "Rename Moo to Emma?"
    way(table, "no")
    assert table.dialog.table.stage.people == ["David", "Moo", "Jack"]
    way(table, "yes")
    assert table.dialog.table.stage.people == ["David", "Moo", "Emma"]


def test_a_choice_made_before_the_head_count_is_said():
    assert Table().type("small deck") == "The small deck. How many people are playing?"


@WAYS
def test_what_is_sure_is_done_and_the_rest_waits_in_order(way):
    table = Table(in_order(moves="B1"))
    assert (
        way(table, "slower and end the game and score") == "170 words a minute. End the game now?"
    )


def test_a_question_after_a_doubtful_move_waits_for_it():
    table = Table(in_order(moves="B1 B2"))
    assert table.type("tkae, then score") == "Did you mean take?"
    assert "Ada, two cards." in table.type("yes")


def test_the_game_says_that_it_left_a_spoken_request():
    said = Table(in_order()).say("Can you zork the blorp and turn the music off?")
    assert said == "Music volume zero. I missed the rest of that."


def test_an_undo_with_a_reason_is_about_the_change():
    table = Table(in_order(moves="B1"))
    table.type("volume 2", "no that's zorking blorpy, undo that", "yes")
    assert (table.moves, table.preferences) == ("B1", Preferences())


def test_a_place_that_is_ruled_out_is_not_offered():
    assert "Did you mean" not in Table(in_order()).type("anything but a1")


def test_a_level_with_no_bot_gets_a_word():
    assert "No bot is playing." in family().type("small deck and make it easy")


@pytest.mark.parametrize("line", ["I'd rather not play against a bot", "nah, scrap the bot"])
def test_the_bot_can_be_sent_away(line):
    table = Table()
    table.type("I'm Ruth", line, "start")
    assert table.saved.players == (Player("Ruth"),)


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("en", ["speed 170", "speed 200", "go back to the old speed"]),
        ("es", ["velocidad 170", "velocidad 200", "déjalo como antes"]),
        ("fr", ["vitesse 170", "vitesse 200", "remets comme avant"]),
    ],
)
def test_the_old_value_is_no_step(code, lines):
    table = Table(in_order(), code=code)
    table.type(*lines)
    assert table.preferences.rate == 170


def test_what_follows_a_no_is_not_lost():
    table = Table(code="es")
    table.type("soy Anselmo y estoy yo solito")
    table.type("no, solo somos dos personas")
    assert len(table.dialog.table.stage.people) == 2


def test_a_complaint_before_an_undo_is_only_its_reason():
    table = Table(in_order(moves="B1"))
    assert table.type("volume 10", "that is too loud, put it back") == "Speech volume eight."


def test_half_of_two_places_is_not_asked_about():
    assert (
        Table(in_order()).type("Lily wants a2 and a3") == "Did you mean alpha two and alpha three?"
    )


def test_no_part_of_a_set_up_is_done_while_another_is_in_doubt():
    table = family()
    table.type("give me two bots, one medium and one hard")
    assert state(table) == state(family())


@pytest.mark.parametrize(
    "line",
    [
        "Derek, have you let the dog out?",
        "what's the difference between mini and small",
        "I was so close",
        "I've never played this before, how does it work?",
    ],
)
def test_a_scrap_of_a_sentence_is_not_even_asked_about(line):
    table = family()
    table.type(line)
    assert not table.station.own_question


def test_a_no_that_is_only_a_tag_puts_nothing_back():
    table = Table(in_order())
    table.type("music off", "that's better, no?")
    assert table.preferences.music_volume == 0


def test_a_move_that_was_corrected_in_the_same_line_is_never_made():
    table = Table(in_order())
    table.type("make it alpha two, actually no, alpha four", "yes")
    assert table.moves == "A4"


def test_a_typed_move_amid_talk_draws_only_its_question():
    assert Table(in_order()).type("eeny meeny miny mo, b3") == "Did you mean bravo three?"


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("would you ever slow down a small bit", "Did you mean slower?"),
        ("she fancies the one at b3", "Did you mean bravo three?"),
        ("voice down to 5 ur loud", "Did you mean set volume to five?"),
    ],
)
def test_a_request_among_other_words_is_only_asked_about(line, question):
    table = Table(in_order())
    assert table.type(line) == question
    assert state(table) == state(Table(in_order()))


def test_a_request_after_a_hush_is_answered():
    assert Table(in_order()).type("be quiet, whose turn is it") == "It's Ada's turn."


def test_saying_the_names_again_replaces_the_list():
    table = family()
    table.type("five people", "Lily, Mum and Dad")
    assert table.dialog.table.stage.people == ["Lily", "Mum", "Dad"]


@WAYS
@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "okay, we're all ready"),
        ("en", "go"),
        ("en", "yes, let's go"),
        ("es", "venga, vamos allá"),
        ("fr", "allez, c'est parti"),
    ],
)
def test_ways_to_start(way, code, line):
    table = family(code)
    way(table, line)
    assert table.dialog.table.match


def test_a_yes_with_a_change_does_not_start():
    table = family()
    assert table.type("yes, but a small deck") == "The small deck. Ready?"


@pytest.mark.parametrize("line", ["add Nina and Tom", "call me Sam", "play for Ben"])
def test_a_change_of_company_in_a_game_can_be_put_back(line):
    table = Table(in_order(moves="B1"))
    before = table.dialog.table.match.record
    table.type(line)
    assert table.saved != before
    table.type("undo that")
    assert table.saved == before


def test_a_spelling_goes_to_the_name_last_given():
    table = Table(in_order())
    table.type("add Neenah", "it's spelled N I N E")
    assert table.dialog.table.stage.people == ["Ada", "Ben", "Nine"]


def test_a_harmless_question_is_answered_and_shows_what_was_understood():
    assert Table(in_order()).type("scorr").startswith("Ada, no cards.")
    assert Table(in_order()).type("last trun").startswith("Last turn: No turn")


def test_a_guess_lives_for_one_reply():
    table = Table(in_order())
    table.type("b1")
    for reply in ("zork zork", "thanks", "repeat"):
        assert table.type("flpi d1") == "Did you mean delta one?"
        assert "Did you mean" not in table.type(reply)
        table.type("yes")
        assert table.moves == "B1"
    assert table.logged("unsure") == [{"command": "D1"}] * 3


def test_repeat_gives_the_news_and_not_a_guess_or_a_complaint():
    table = Table(in_order())
    news = table.type("b1")
    assert table.type("zork zork", "flpi d1", "repeat") == news


@pytest.mark.parametrize("reply", ["zork", "are you sure that is correct", "thanks", "yes, maybe"])
def test_a_reply_that_is_not_understood_keeps_the_question_open(reply):
    table = Table(in_order(moves="B1"))
    assert table.type("end game", reply).endswith("End the game now?")
    table.type("yeap")
    assert table.moves == "B1 end"


@pytest.mark.parametrize(
    "reply", ["don't do it", "yeah that's not right", "yes, if Ben agrees", "yeah no"]
)
def test_a_yes_with_a_doubt_is_no_yes(reply):
    table = Table(in_order(moves="B1"))
    table.type("end game", reply)
    assert table.moves == "B1"


@pytest.mark.parametrize(
    ("code", "line", "word"),
    [
        ("en", "thank you", "You're welcome."),
        ("en", "that was close", "I see. No card has moved."),
        ("es", "muchas gracias", "De nada."),
        ("fr", "merci beaucoup", "De rien."),
    ],
)
def test_typed_thanks_and_remarks_get_a_word(code, line, word):
    assert Table(in_order(), code=code).type(line) == word


def test_coming_back_ends_a_pause():
    table = Table(in_order())
    table.type("pause", "ok I'm back", "a3")
    assert table.moves == "A3"
