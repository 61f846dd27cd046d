"""Voice, keys and timers in any order, in every stage."""

from dataclasses import replace

from hypothesis import Phase
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine import Level, Player, places_for
from tests.helpers import MINI, Table, in_order, language, played_out, settings, words_of
from voicegame.announcement import part
from voicegame.commands import MOVES, YES_OR_NO, Action, Cost
from voicegame.dialog.effects import Download, Say
from voicegame.dialog.question import Source
from voicegame.dialog.stages.turns import Turns
from voicegame.inputs import Listening, PlaceHeard, SoundBegan, SoundEnded, Speaking
from voicegame.settings import Lineup
from voicegame.understanding.grammar import Grammar

PLAYERS = (Player("Ada"), Player("Ben"), Player("Pixel", Level.HARD))
WHOLE = played_out(in_order())
STARTS = [
    {},
    {"download_megabytes": 332, "screen_reader_found": True},
    {"unfinished": in_order(moves="B1"), "download_megabytes": 332},
    {"lineup": Lineup(MINI, PLAYERS)},
    {"record": in_order(players=PLAYERS, moves="B1 B2"), "download_megabytes": 332},
    {"record": replace(WHOLE, moves=WHOLE.moves[:-1])},
    {"record": WHOLE},
    {"record": in_order(), "settings": settings(scanning=True)},
]
GRAMMAR = Grammar(language("en").vocabulary, ["Ada"])
PLACES = list(places_for(MINI))


def one_phrase_for_each_command():
    phrases = {}
    for form in GRAMMAR.forms:
        choices, action = words_of(GRAMMAR, form), form.command.action
        if action.cost is not Cost.NOTHING and action is not Action.LANGUAGE and all(choices):
            words = " ".join(choice[0] for choice in choices)
            if GRAMMAR.parse(words):
                phrases.setdefault(form.command, words)
    return sorted(phrases.values())


STEERING = ["take", "undo", "end game", "quit", "pause", "continue", "stop", "repeat", "skip"]
STEERING += ["next", "start", "two people", "tutorial", "play again", "improve hearing"]
PHRASES = st.one_of(
    st.sampled_from(STEERING),
    st.sampled_from(one_phrase_for_each_command()),
    st.sampled_from(list(map(str, PLACES))),
)
EVERYDAY = [
    "call me Sam",
    "I'm Al",
    "no, I said b2",
    "bravo",
    "add Nina",
    "I'm leaving",
    "flip",
    "it's spelled A D A M",
]
KEYS = st.sampled_from([*"z+ x?,.", "escape", "enter", "up", "down", "right", "c-r"])


class AnyOrder(RuleBasedStateMachine):
    @initialize(start=st.sampled_from(STARTS))
    def begin(self, start):
        self.table = Table(listens=False, **start)

    def is_open(self):
        return not self.table.has_left

    @precondition(lambda self: self.table.has_left)
    @rule(start=st.sampled_from(STARTS))
    def begin_again(self, start):
        self.begin(start)

    def has_answer(self, act):
        """Words are queued, or a question that is queued already is the answer."""
        before = len(self.table.effects)
        act()
        said = any(isinstance(effect, Say) for effect in self.table.effects[before:])
        return said or any(question is not None for _, _, question in self.table.queue)

    @precondition(is_open)
    @rule(
        line=PHRASES
        | st.sampled_from(["tkae", "zzzz qqq", "change a key", "Zoë, Al", "3", *EVERYDAY])
    )
    def type(self, line):
        if line != "quit":
            is_answered = self.has_answer(lambda: self.table.type(line))
            assert is_answered or line == "stop"

    @precondition(is_open)
    @rule(text=PHRASES, is_unsure=st.booleans())
    def speak(self, text, is_unsure):
        phrase = Grammar(GRAMMAR.vocabulary, self.table.situation.names).parse(text)
        if phrase and phrase.action in self.table.situation.heeded - YES_OR_NO:
            ask = is_unsure or phrase.action is Action.QUIT
            moves = self.table.logged("move")
            assert self.has_answer(lambda: self.table.hear(text, ask=ask)) or text == "stop"
            if ask or phrase.action not in MOVES | {Action.NEXT, Action.END}:
                assert self.table.logged("move") == moves

    @precondition(is_open)
    @rule(word=st.sampled_from(["yes", "no"]), by_voice=st.booleans())
    def answer(self, word, by_voice):
        table = self.table
        question = table.station.question
        coming = [part for _, part, number in table.queue if number is not None]
        known = table.questions_heard[-1:] if by_voice or not coming else coming[-1:]
        settled = len(table.logged("command"))
        had_download = table.has(Download)
        (table.hear if by_voice else table.type)(word)
        if question and len(table.logged("command")) > settled:
            assert [question.words] == known
        if table.has(Download) and not had_download:
            assert (word, known[0].message) == ("yes", "offer-download")

    @precondition(is_open)
    @rule(key=KEYS)
    def press(self, key):
        is_answered = self.has_answer(lambda: self.table.press(key))
        assert is_answered or key in ("x", "enter", " ")

    @precondition(is_open)
    @rule(parts=st.sampled_from([1, 2, None, None]))
    def listen(self, parts):
        self.table.listen(parts)

    @precondition(lambda self: self.is_open() and self.table.patience is not None)
    @rule()
    def wait(self):
        self.table.listen()
        self.table.wait()

    @precondition(is_open)
    @rule(
        happening=st.sampled_from(
            [
                *(SoundBegan(), SoundEnded(2, loud=False), Speaking(0), Speaking(2)),
                *(Listening(()), Listening(("whisper",)), PlaceHeard(PLACES[0], version=10**6)),
            ]
        )
    )
    def surroundings_change(self, happening):
        moves = self.table.logged("move")
        self.table.step(happening)
        assert self.table.logged("move") == moves

    @invariant()
    def the_hearing_is_told_of_the_question_that_was_spoken(self):
        table = self.table
        if table.station.can_answer(Source.VOICE, table.situation.version):
            assert table.station.question.words == table.questions_heard[-1]

    def teardown(self):
        """No dead end: from anywhere, doing as the game says leads to a flip."""
        table = getattr(self, "table", None)
        if table is None or table.has_left:
            return
        table.is_listening = True
        table.step(Speaking(2))
        table.type("stop", "stop", "continue")
        for _ in range(200):
            stage = table.dialog.table.stage
            if isinstance(stage, Turns):
                moves = len(table.logged("move"))
                table.type("next" if stage.match.player.bot else "flip any")
                assert len(table.logged("move")) == moves + 1
                return
            step = next(each for each in stage.choices() if each.action in WAYS_ON)
            table.type(table.narrator.text(part("item-as-is", item=step)))
        raise AssertionError(table.transcript[-10:])


WAYS_ON = {Action.NO, Action.SKIP, Action.START, Action.PEOPLE, Action.REMATCH}
TestAnyOrder = AnyOrder.TestCase
# Shrinking a failure would take minutes.
TestAnyOrder.settings = hypothesis_settings(
    max_examples=80, stateful_step_count=40, phases=[Phase.generate]
)
