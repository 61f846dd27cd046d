import pytest

from engine import Call, Deck, Level, Player, Rules
from tests.helpers import Table, in_order, language, settings
from voicegame.dialog.effects import Say
from voicegame.inputs import Downloadable
from voicegame.settings import Detail

FAMILY = (Player("Mum"), Player("Dad"), Player("Lily"))


def family(*lines):
    table = Table(ceremony=False)
    table.type("Mum, Dad and Lily", *lines)
    return table


def test_a_blind_player_gets_the_game_set_up_and_hears_what_changed():
    table = Table(settings=settings(reminders=False))
    said = table.say("I'm blind")
    assert "I have changed the drawn table to plain lines. Reminders on." in said
    assert said.endswith("How many people are playing?")
    assert table.preferences.plain
    assert table.preferences.reminders
    assert "changed" not in table.say("I'm blind")


def test_a_doubt_about_playing_by_ear_is_put_as_an_offer():
    table = Table()
    assert table.hear("I'm blind", ask=True) == "Shall I set the game up for playing by ear?"
    table.hear("yes")
    assert table.preferences.plain


@pytest.mark.parametrize(("code", "line"), [("es", "soy ciega"), ("fr", "je suis aveugle")])
@pytest.mark.parametrize("how", [Table.type, Table.say])
def test_a_blind_player_is_not_seated_under_that_word(how, code, line):
    table = Table(code=code)
    how(table, line)
    assert table.preferences.plain
    assert table.dialog.table.stage.people == []


def test_a_screen_reader_takes_over_and_the_way_back_is_told():
    table = Table()
    assert "screen reader off" in table.type("I use a screen reader")
    assert table.preferences.screen_reader


@pytest.mark.parametrize(
    "lines",
    [("Lily is only six, can you make it easier for her?",), ("Lily is six", "give her a hand")],
)
def test_her_is_whoever_was_just_named(lines):
    table = family(*lines, "start")
    assert [each.name for each in table.saved.players if each.helped] == ["Lily"]


def test_her_is_nobody_when_two_were_named():
    table = family("Mum and Lily are tired, make it easier for her", "start")
    assert not any(each.helped for each in table.saved.players)


def test_a_helping_hand_answers_also_while_it_is_silent():
    players = (Player("Lily", helped=True), Player("Dad"))
    table = Table(in_order(players=players, moves="B1 B2 take A1 A2"))
    assert "Try" not in table.opening
    assert table.type("which one should I pick?") == "Try alpha three."
    assert table.type("can you help Lily?") == "Try alpha three."


def test_whoever_is_back_ends_the_pause_or_gets_their_seat_again():
    table = Table(in_order(players=FAMILY))
    assert table.type("pause", "Dad's back").startswith("On we go.")
    assert table.type("Dad is leaving", "he's back").startswith("Welcome back, Dad.")


def test_somebody_on_turn_is_skipped_at_once():
    table = Table(in_order(players=FAMILY))
    assert table.type("Mum's in the kitchen, skip her") == "Mum passes. Dad."


def test_anybody_else_is_skipped_once_when_their_turn_comes():
    table = Table(in_order(players=FAMILY))
    assert table.type("skip Dad") == "I'll skip Dad's next turn."
    assert table.moves == ""
    assert table.type("a1", "a2").endswith("Dad passes. Lily.")
    assert table.type("pass", "pass").endswith("Dad.")


@pytest.mark.parametrize("line", ["Dad's back", "no"])
def test_a_skip_can_be_called_off(line):
    table = Table(in_order(players=FAMILY))
    table.type("skip Dad", line, "pass")
    assert table.moves == "pass"


def test_nobody_skips_a_player_at_another_station():
    table = Table(in_order(players=FAMILY))
    guest = table.seat_guest("phone", language("en"), "Dad")
    assert table.type("skip Dad") == "Dad plays from another device."
    assert guest.type("skip Mum") == "Wait, it's Mum's turn."
    assert table.moves == ""


def test_an_arrival_is_seated_when_asked_for_and_otherwise_asked_about():
    table = Table(in_order(players=FAMILY))
    assert table.type("Uncle Bob just arrived") == "Did you mean add Uncle Bob?"
    assert table.type("Niamh's just walked in, deal her in").startswith("Niamh joins.")
    assert table.type("Uncle Bob just arrived, can he join?").startswith("Uncle Bob joins.")


def test_teams_in_mid_game_need_a_new_one_and_a_yes():
    table = Table(in_order(players=(*FAMILY, Player("Tom")), moves="A1"), ceremony=False)
    assert table.say("let's do teams this time").endswith("Leave this one, for: two teams?")
    assert table.moves == "A1"
    table.say("yes")
    table.say("start")
    assert [each.members for each in table.saved.players] == [("Mum", "Lily"), ("Dad", "Tom")]
    assert table.type("who's with Tom?") == "Dad and Tom are a team."


def test_a_no_may_go_on_to_ask_for_something_else():
    table = Table()
    table.type("just me")
    assert table.say("not yet, would you teach me how it goes first?").endswith("Tutorial?")


def test_in_company_a_question_about_cards_is_never_met_with_silence():
    table = Table(in_order(players=FAMILY))

    def is_answered(line):
        before = len(table.effects)
        table.say(line)
        return any(isinstance(each, Say) for each in table.effects[before:])

    assert not is_answered("are these napkins laminated?")
    assert is_answered("are these cards laminated?")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("We want to stop for tonight.", "Save and quit?"),
        ("Can we save the game and finish tomorrow?", "Save and quit?"),
        ("Save the game.", "I save the game after every move."),
        ("How did we do?", "Mum has taken no chain yet."),
    ],
)
def test_a_family_is_heard_at_the_end_of_an_evening(line, answer):
    assert Table(in_order(players=FAMILY)).say(line).startswith(answer)


@pytest.mark.parametrize("line", ["Dad has left the room.", "Dad's stepped out."])
def test_a_stand_in_is_offered_for_somebody_who_has_stepped_out(line):
    table = Table(in_order(players=FAMILY))
    assert table.say(line) == "Play for Dad?"


def test_in_company_what_is_surely_for_the_game_gets_its_best_guess():
    said = Table(in_order(players=FAMILY)).say("This is too hard. I don't know what to do.")
    assert said.startswith(("Here is what makes it easier.", "To flip a card"))


def test_not_yet_is_an_answer_to_ready_and_takes_back_no_name():
    table = family()
    assert table.say("Not yet.").endswith("Then say start.")
    assert table.dialog.table.stage.people == ["Mum", "Dad", "Lily"]


def test_nobody_is_asked_whether_to_go_on_with_a_game_that_is_running():
    table = Table(in_order(players=FAMILY, moves="A1 A2"))
    assert table.hear("I'm back", ask=True, doubtful=True).endswith("It's Dad's turn.")


def test_a_name_after_a_not_is_a_correction_and_no_new_player():
    table = Table(ceremony=False)
    table.say("Worsair, Tom and Rosie.")
    table.say("No, not that one. My name is Sarah.")
    assert table.dialog.table.stage.people == ["Sarah", "Tom", "Rosie"]


def test_the_reason_for_a_skip_is_no_second_request():
    table = Table(in_order(players=FAMILY))
    assert "Play for" not in table.say("Mum has left the room. Can we skip her turn?")


def test_a_child_who_asks_for_help_gets_her_tip():
    table = Table(in_order(players=(Player("Lily", helped=True), *FAMILY[:2])))
    assert table.say("Can you help me? I'm stuck.").endswith("Try alpha one.")


def test_a_helping_hand_urges_no_card_at_a_dead_end():
    players = (Player("Dad"), Player("Lily", helped=True))
    said = Table(in_order(players=players, moves="B2 B3 take")).type("b1")
    assert "Nothing left can add" in said
    assert "Try" not in said


def test_in_company_an_offered_take_amid_talk_is_asked_about():
    table = Table(in_order(players=FAMILY, moves="B1 B2"))
    assert table.say("hooray, I want to keep them") == "Take?"


def test_spoken_family_names_need_no_capitals():
    table = Table()
    table.say("Our names are mummy daddy and Lucy.")
    assert table.dialog.table.stage.people == ["Mummy", "Daddy", "Lucy"]


def test_shorter_is_a_smaller_deck_before_a_game():
    table = family("standard deck")
    assert table.type("can we make it shorter?") == "The small deck. Ready?"
    table.type("make it shorter")
    assert "shortest already" in table.type("make it shorter")


def test_a_deck_that_is_only_asked_about_is_not_chosen():
    table = family("standard deck, how many minutes is that?")
    assert table.dialog.table.stage.rules.deck is Deck.MINI


def test_shorter_is_three_more_turns_each_during_a_game():
    table = Table(in_order(Rules(Deck.SMALL)))
    assert table.type("can we make it shorter?").endswith("Agreed?")
    table.type("yes")
    assert table.type(*["pass"] * 4) == "Ben passes. Last round. Ada."
    assert table.type("how much longer") == "Two turns are left."
    assert table.type("pass", "pass").startswith("Ben passes. Game ended.")
    assert table.saved.moves[-1] == Call.END
    table.type("undo", "pass")
    assert table.moves == " ".join(["pass"] * 7)


@pytest.mark.parametrize("line", ["stop for today and finish tomorrow", "goodnight everyone"])
def test_stopping_for_the_day_keeps_the_game(line):
    table = Table(in_order(moves="A1"))
    assert table.say(line) == "Save and quit?"
    assert table.say("yes") == "Saved. Goodbye."
    assert table.moves == "A1"


def test_few_words_come_before_the_song_and_the_drawn_cards_only_in_full():
    table = Table()
    said = table.type("Mum, Dad and Lily", "start")
    assert said.endswith("sing!")
    assert len(said.split()) <= 28
    full = Table(settings=settings(detail=Detail.FULL))
    assert "Lily draws" in full.type("Mum, Dad and Lily", "start")


def test_the_natural_voice_waits_until_games_have_been_played():
    table = Table(downloads=Downloadable(voice_megabytes=99), ceremony=False)
    assert table.opening.endswith("How many people are playing?")
    table.type("Ada and Ben", "start")
    endings = [table.type("end game", "yes") + table.type("yes") for _ in range(4)]
    assert ["natural voice" in each for each in endings] == [False, True, False, False]


def test_after_a_pause_whose_turn_it_is_comes_once_and_last():
    table = Table(in_order(players=FAMILY))
    table.say("pause")
    said = table.say("I'm back, where were we?")
    assert said.count("It's Mum's turn.") == 1
    assert said.endswith("It's Mum's turn.")


@pytest.mark.parametrize(
    "line", ["I can't see at all. Can I still play this?", "Well, I never, who is winning?"]
)
def test_a_question_put_in_two_ways_gets_one_answer_and_no_apology(line):
    said = Table(in_order(players=FAMILY[:2])).say(line)
    assert said
    assert "missed" not in said


def test_the_table_is_laid_with_the_length_of_a_row():
    assert "13 cards, in rows of four," in family("mini deck").type("start")


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "turn memory aids on for everyone"),
        ("es", "activa las ayudas para todos"),
        ("fr", "active l'aide-mémoire pour tout le monde"),
    ],
)
def test_aids_for_everybody_are_for_every_person_and_no_bot(code, line):
    table = Table(in_order(players=(*FAMILY, Player("Gizmo", Level.EASY))), code=code)
    table.type(line)
    assert [each.aids for each in table.saved.players] == [True, True, True, False]


def test_a_newcomer_who_is_named_in_the_first_clause_is_the_one_to_add():
    table = Table()
    table.type("just me")
    assert table.say("My sister Mary has come round and wants to play too") == "Add Mary?"


def test_the_daily_deals_player_keeps_her_name_on_the_ladder():
    table = Table(ceremony=False)
    table.type("just me, Jo", "daily deal", "ladder", "yes", "start")
    assert [each.name for each in table.saved.players] == ["Jo", "Doodle"]


def test_in_the_ceremony_a_title_is_a_job():
    table = Table()
    said = table.type("Mum, Dad and Lily", "start", "what does the dancer do?")
    assert "the dancer shuffles quietly" in said


@pytest.mark.parametrize(
    "line",
    [
        "Can Noor join us?",
        "Add a player called Noor",
        "Lily's aunt Noor is here and she wants to play too",
    ],
)
def test_a_newcomer_is_added_under_her_own_name(line):
    table = Table(in_order(players=FAMILY))
    table.type(line, "yes")
    assert [each.name for each in table.saved.players] == ["Mum", "Dad", "Lily", "Noor"]


def test_in_play_an_odd_word_after_i_am_renames_nobody_unasked():
    table = Table(in_order(players=(Player("Mum"), Player("Gizmo", Level.EASY))))
    assert table.say("I'm Stump.").endswith("?")
    assert table.dialog.table.stage.people == ["Mum"]


@pytest.mark.parametrize("line", ["so who's winning?", "okay, who is the winner so far?"])
def test_who_is_winning_is_about_this_game_and_not_about_the_word(line):
    assert "Mum leads" in Table(in_order(players=FAMILY, moves="B1 B2 take")).type(line)


def test_a_moment_before_a_question_is_no_pause():
    table = Table(in_order(players=FAMILY), code="es")
    table.type("Un momento, ¿a quién le toca?")
    assert not table.dialog.table.is_paused


def test_to_keep_going_with_a_named_card_asks_for_no_other():
    said = Table(in_order(moves="B1 B2")).type("keep going, charlie three")
    assert said.startswith("Charlie three.")


@pytest.mark.parametrize("line", ["Charlie wants to go home.", "She plays golf on Sundays."])
def test_a_remark_with_a_rows_word_in_it_gets_no_lesson_on_places(line):
    table = Table(in_order(players=(Player("Mum"), Player("Gizmo", Level.EASY))))
    assert table.say(line) == "Sorry?"
