"""What the game's own words mean, and what its last announcement did."""

from collections.abc import Iterator
from dataclasses import replace

from engine import Card, Deck, Rival, Rules, daily_par
from voicegame.announcement import Part, part
from voicegame.commands import Command
from voicegame.dialog.requests import overview, preferences, reasons
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.situation import Topic
from voicegame.wording.beads import beads_won, picture_of

_SETTING_OF = {
    "pictures": "pictures",
    "party": "party",
    "tones": "card_tones",
    "tap": "tap_to_talk",
    "announcements": "detail",
}
_FACES = {"face": Card(2, 3), "next": Card(3, 3), "beside": Card(2, 4)}
_MISSES = ("no-chain", "chain-lost", "tutorial-miss")
_DEAD_ENDS = ("nothing-adds", "say-pass", "rule-chain-too-short", "rule-whole-corner")
_MESSAGES_ABOUT = {
    "places": """
        flipped name-a-place help-start table-laid face-not-place row-without-column which-of
        rule-no-such-row rule-no-such-column tutorial-first shape-rows row-left confirm
    """,
    "faces": "drew shape-diamond seen-at",
    "neighbours": "flip-another help-going need why-unlike why-too-far tutorial-guess",
    "chains": "chain in-line chains-of why-not-at-end changed-chain tutorial-coach-chain",
    "taking": """
        takes take-or-flip help-take say-take can-take hint-take rule-already-taken risk-cards
        tutorial-risk
    """,
    "joining": "joins turned-back tutorial-recall",
    "stealing": "steals can-steal nothing-to-steal tutorial-steal",
    "corners": "bird-so-far changed-corners long-game",
    "titles": "title-both title-winner title-amazing title-dancer confirm-end tutorial-end",
    "pass": "passes",
    "undo": "undone confirm-undo confirm-correction",
    "draw": """
        opening opening-two ask-song ask-shuffle ask-hum quick-ask-song quick-ask-shuffle
        quick-ask-hum bot-song bot-shuffle bot-hum goes-first
    """,
    "decks": "ready ready-first same-as-last-time changed-deck",
    "people": "how-many-people seat-names",
    "bots": "stand-in help-bot bots-are-waiting",
    "ladder": "offer-rival ladder-done record-ladder ladder-next quip",
    "daily": "daily-today-waits daily-again daily-waits",
    "par": "daily-begins under-par share share-played",
    "streak": "daily-keeps-streak record-streak record-daily-streak",
    "records": "tally record-of solo-new-best solo-best solo-assisted",
    "practice": "solo-begins solo-turn solo-result",
    "hand": "hand confirm-hand hint-flip",
    "aids": "aids offer-aids aid-used no-takes-lately",
    "beads": "beads-won picture-green picture-birds",
    "voice": "offer-voice voice-tip",
    "download": "offer-download offer-small-download download-tip",
    "reader": "offer-screen-reader setting-screen_reader by-ear",
    "saving": "offer-resume confirm-quit confirm-new-game",
    **{topic: f"setting-{setting}" for topic, setting in _SETTING_OF.items()},
}
TOPIC_OF = {each: topic for topic, names in _MESSAGES_ABOUT.items() for each in names.split()}


def explain(table: Table, station: Station, command: Command) -> None:
    topic = str(command.argument("topic") or "")
    # Before the game, the winner, the amazing and the dancer are only jobs.
    is_job = topic == "titles" and table.stage.topic is Topic.SONG
    station.say(*entry(table, station, "draw" if is_job else topic))
    station.ask_again()


def explain_last(table: Table, station: Station, _: Command) -> None:
    """It is no news, so "repeat" still gives what it explains."""
    question = [station.question.words] if station.question else []
    said = [*question[: bool(station.own_question)], *reversed(station.last_said), *question]
    found = next(filter(None, (_meaning(table, station, each) for each in said)), None)
    again = (replace(each, vital=False) for each in station.last_said)
    station.remark(*found or [*again, part("ask-any-word")])
    station.ask_again()


def entry(table: Table, station: Station, topic: str) -> list[Part]:
    """With no topic, the whole game in short."""
    rules, rivals = table.stage.rules, station.vocabulary.names.rivals
    facts = {
        **_FACES,
        **{str(deck): overview.minutes(Rules(deck)) for deck in Deck},
        "needed": rules.min_chain,
        "size": max(card.v for card in rules.cards),
        "rivals": list(rivals),
        "name": dict(zip(map(str, Rival), rivals, strict=False)).get(topic, ""),
    }
    return [part(f"rules-{topic}" if topic else "rules", **facts), *_here(table, station, topic)]


def _meaning(table: Table, station: Station, said: Part) -> list[Part]:
    match = table.match
    if match and match.steps and said.message in _MISSES:
        return reasons.why_miss(match, match.steps[-1].before.turn)
    if match and said.message in _DEAD_ENDS:
        return reasons.why_not(match.view)
    return entry(table, station, TOPIC_OF[said.message]) if said.message in TOPIC_OF else []


def _here(table: Table, station: Station, topic: str) -> Iterator[Part]:
    """How the thing stands at this table."""
    match, rules = table.match, table.stage.rules
    if topic in _SETTING_OF:
        yield preferences.value_of(table, station, _SETTING_OF[topic])
    elif topic in ("decks", "length") and (match or table.stage.people):
        yield part("deck-in-use", deck=part(f"deck-{rules.deck}"))
    elif topic == "beads":
        yield picture_of(rules)
        yield from beads_won(match.view, match.names) if match else ()
    elif match and topic == "par" and match.record.daily:
        yield part("par-is", par=daily_par(match.record.daily))
    elif match and topic == "hand":
        yield from (part("hand", on=True, name=p.name) for p in match.lineup.players if p.helped)
    elif match and topic == "aids":
        player = match.record.players[table.asker(station, match)]
        yield part("aids", on=player.aids, name=player.name)
