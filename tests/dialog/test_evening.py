"""The lobby, company, teams, the helping hand, records, the daily deal and the ladder."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from engine import Deck, Level, Player, Rival, daily_deal, record_from_data, record_to_data
from tests.helpers import ADA_AND_BEN, MINI, Table, in_order, played_out, settings
from voicegame.announcement import Tune, TuneKind
from voicegame.dialog.effects import Download, Say
from voicegame.inputs import Downloadable, NewDay, SoundBegan, SoundEnded, VoiceInstalled
from voicegame.settings import Lineup

DAY = date(2027, 1, 31)
ADA_WINS = "B1 B2 take end"
AGAINST_A_BOT = Lineup(MINI, (Player("Ada"), Player("Pixel", Level.EASY)))


def finish(table):
    """Play for everybody with a perfect memory."""
    said = []
    while not table.dialog.table.match.view.is_over:
        if table.dialog.is_busy:
            said.append(table.wait())
        else:
            record = table.dialog.table.match.record
            said.append(table.type(str(played_out(record, len(record.moves) + 1).moves[-1])))
    return " ".join(said)


def names(table):
    return [player.name for player in table.saved.players]


@pytest.mark.parametrize("change", ["hard", "small deck", "add a bot", "add Nina"])
def test_a_change_after_a_game_keeps_the_names(change):
    table = Table(in_order(moves=ADA_WINS), ceremony=False)
    assert table.say(change).endswith(("Ready?", "to change that."))
    table.say("start")
    assert names(table)[:2] == ["Ada", "Ben"]
    assert (table.saved.rules.deck == Deck.SMALL) == (change == "small deck")
    assert len(names(table)) == 2 + change.startswith("add")


def test_only_a_script_leaves_at_no():
    table = Table(in_order(moves=ADA_WINS))
    assert table.type("no") == "Say what to change, start, or quit."
    script = Table(in_order(moves=ADA_WINS))
    script.station.is_scripted = True
    script.type("no")
    assert (table.has_left, script.has_left) == (False, True)


def test_new_game_asks_first_and_the_tally_is_kept():
    table = Table(in_order(moves="B1 B2 take"), ceremony=False)
    table.type("end game", "yes", "play again")
    assert table.type("new game") == "Leave this game for a new one?"
    table.type("yes")
    assert table.type("tally") == "After one game: Ada, one win."


def test_a_latecomer_plays_last_in_the_round():
    table = Table(in_order(first=1, direction=-1))
    assert table.type("add Nina") == "Nina joins. It's Ben's turn."
    assert [table.type("pass") for _ in range(3)] == [
        "Ben passes. Ada.",
        "Ada passes. Nina.",
        "Nina passes. Ben.",
    ]
    data = record_to_data(table.saved)
    assert (data["format"], record_from_data(data)) == (2, table.saved)


def test_somebody_who_leaves_is_skipped_can_be_robbed_and_earns_no_title():
    table = Table(in_order(players=(*ADA_AND_BEN, Player("Cy")), moves="B1 B2 take pass pass A1"))
    assert table.type("Ada is leaving") == "Ada leaves. Goodbye, Ada! It's Ben's turn."
    assert "Ada" not in table.type("end game", "yes")
    table.type("undo", "b3 b4 c1")
    assert table.type("take").startswith("Ben steals Ada's chain!")
    assert table.type("pass").endswith("Ben.")
    assert table.type("add Ada").startswith("Welcome back, Ada.")


def test_an_undo_leaves_the_company_as_it_is():
    table = Table(in_order(moves="B1"))
    table.station.is_scripted = True
    table.type("add Nina", "undo")
    assert names(table) == ["Ada", "Ben", "Nina"]
    assert record_from_data(record_to_data(table.saved)) == table.saved


@pytest.mark.parametrize(
    ("players", "line", "reason"),
    [
        ("A", "I'm leaving", "last player"),
        ("ABCDEFGH", "add Nina", "not nine"),
        (["Ada", "Ben"], "add ben", "Two players are called"),
    ],
)
def test_company_that_cannot_be(players, line, reason):
    assert reason in Table(in_order(players=tuple(map(Player, players)))).type(line)


def test_a_team_takes_its_turns_in_rotation_and_shares_its_wins():
    table = Table(ceremony=False)
    table.type("Ada, Ben, Cy")
    assert "Ada teamed with Cy" in table.type("two teams")
    table.type("start")
    called = [table.type("pass").split()[-1] for _ in range(4)]
    assert sorted(called) == ["Ada.", "Ben.", "Ben.", "Cy."]
    finish(table)
    standings = [table.dialog.table.records.standing(name, DAY) for name in ("Ada", "Cy")]
    assert replace(standings[0], name="Cy") == standings[1]


def test_everybody_together_plays_against_the_number_of_turns():
    table = Table()
    table.type("Ada, Ben", "all together", "start")
    assert table.type("pass").endswith("Turn two. Ben.")
    assert "A personal best!" in finish(table)


def test_a_helping_hand_is_agreed_once_and_knows_only_shown_cards():
    table = Table(in_order(moves="B1 D1"))
    assert table.type("helping hand for Ada").endswith("Does everybody agree?")
    table.type("yes")
    assert table.type("b2", "a1").endswith("Ada. Try bravo one.")
    assert table.type("b1").endswith("Try bravo two.")
    assert table.type("b2").endswith("Take it.")
    assert "Try" not in table.type("take", "pass")
    assert "aid" not in " ".join(table.transcript)


def test_a_stuck_table_is_offered_a_hint_once():
    table = Table(in_order())
    said = [table.type("pass") for _ in range(30)]
    assert sum("hint, or end game" in each for each in said) == 1
    assert "uses an aid" in table.type("hint")
    assert "aids are off" in table.type("hint")


def test_the_end_gives_every_score_and_the_beads_can_be_asked_about():
    table = Table(in_order(moves="B1 B2 take"))
    said = table.type("end game", "yes")
    assert "with two cards" in said
    assert "Ben, no cards." in said
    assert "Ada's beads show the left leaf." in table.type("what are the beads?")


def test_an_undone_ending_is_counted_once():
    table = Table(in_order(moves="B1 B2 take"))
    table.type("end game", "yes", "undo", "b3 b4 c1", "take", "end game", "yes")
    assert table.type("records") == (
        "Ada: no wins in one game. Ben: one win in one game. Longest chain, five. One steal."
    )


def test_a_second_run_greets_people_with_their_record():
    first = Table(lineup=Lineup(MINI, ADA_AND_BEN), ceremony=False)
    first.type("pass", "pass")
    finish(first)
    second = Table(settings=first.settings, records=first.dialog.table.records)
    assert second.opening.startswith("Welcome back.")
    assert "with one win" in second.opening


def test_only_the_first_try_of_a_daily_deal_counts():
    first = Table(is_daily=True, today=DAY)
    assert first.saved.table == daily_deal(DAY)
    first.type("a1")
    again = Table(is_daily=True, today=DAY, records=first.dialog.table.records)
    assert "for fun" in again.opening
    finish(again)
    assert "First finish" in again.type("share my result")


def test_daily_deals_make_a_streak_and_a_line_that_gives_nothing_away():
    table = Table(is_daily=True, today=DAY - timedelta(1))
    finish(table)
    table.step(NewDay(DAY))
    table.type("daily deal")
    finish(table)
    line = table.type("share my result")
    assert line.startswith("Memories of Tomorrow, January 31, 2027:")
    assert line.endswith("two days in a row.")
    assert not any(row in line.lower() for row in ("alpha", "bravo", "charlie", "delta", "echo"))


def test_beating_a_rival_offers_the_next():
    table = Table(ceremony=False, seed=1)
    assert "Doodle, who forgets a lot" in table.type("Ada", "standard deck", "ladder")
    table.type("start")
    assert finish(table).endswith("Next on the ladder is Jackpot, who loves a gamble. Play?")
    table.type("yes")
    assert table.saved.players[1].rival is Rival.GAMBLER
    assert "Jackpot" in table.type("ladder", "yes")


def test_a_song_becomes_the_singers_fanfare():
    notes = ((0, 1), (7, 2))
    table = Table(lineup=Lineup(MINI, ADA_AND_BEN))
    singer = table.saved.players[table.saved.first].name
    table.step(SoundBegan())
    table.step(SoundEnded(3, loud=False, notes=notes))
    winner = Table(
        in_order(players=(Player(singer), Player("Cy")), moves="B1 B2 take"),
        records=table.dialog.table.records,
    )
    winner.type("end game", "yes")
    parts = [part for each in winner.effects if isinstance(each, Say) for part in each.parts]
    assert Tune(TuneKind.FANFARE, singer, notes) in [s for part in parts for s in part.sounds]


def test_a_returning_player_keeps_the_song_and_the_hum_and_little_else():
    table = Table(lineup=AGAINST_A_BOT, settings=settings(last_game=AGAINST_A_BOT), seed=1)
    while table.dialog.table.stage.topic and not table.logged("move"):
        table.wait()
    assert " ".join(table.transcript[1:6]) == (
        "Amazing Ada, sing! Lovely! Winner Ada, hum! Sweet! Ada goes first."
    )


VOICE = Downloadable(voice_megabytes=99, voice_licences=("GPL", "MIT"))


def test_the_natural_voice_names_its_licences_and_the_fast_one_stays():
    table = Table(downloads=VOICE, settings=settings(voice=2))
    assert "99 megabytes, under the licence GPL and MIT" in table.hear("natural voice")
    table.hear("yes")
    assert Download("host", is_voice=True) in table.effects
    table.step(Downloadable(natural_voices=1))
    assert table.step(VoiceInstalled()).startswith("This is my natural voice.")
    assert table.preferences.voice == 0
    table.hear("system voice")
    assert table.preferences.voice == 1


def test_asking_for_the_natural_voice_still_needs_a_yes():
    table = Table(in_order(), downloads=VOICE)
    assert table.hear("natural voice").endswith("Shall I fetch it?")
    assert not table.has(Download)


def test_with_whisper_there_the_rest_of_the_download_is_not_pressed():
    small = Downloadable(megabytes=41)
    assert "download" not in Table(downloads=small).opening
    table = Table(lineup=AGAINST_A_BOT, downloads=small)
    assert "download" not in table.opening
    assert "a little more" in table.type("improve hearing")


def test_the_table_the_faces_and_the_sounds_in_words():
    table = Table(in_order())
    assert table.type("describe the table") == (
        "Four rows, from alpha to delta, each four places wide. Row delta has only one."
    )
    assert "One three. Two two to two four." in table.type("describe the faces")
    assert "A steal." in table.type("learn sounds")


def test_settings_are_in_the_menu_and_on_the_switch():
    table = Table(in_order())
    table.press("escape")
    while not table.press("down").startswith("Settings"):
        pass
    assert table.type("").startswith("Faster, one of")
    table.type("", "")
    assert table.preferences.rate == 250
    table.type("scanning on")
    for wanted in ("Menu.", "Settings.", "Use letters."):
        while table.wait() != wanted:
            pass
        table.type("")
    assert table.preferences.letters
