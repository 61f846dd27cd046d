from benchmarks.corpus import flite, read
from engine import Level, bot_move
from voicegame.storage.saves import load

PEOPLE = ("allison", "barry", "christine")
# On a busy machine the answer is late. A player who spoke again would be out of step from then on.
HEARING_SECONDS = 15


def say(room, game, sounds, command, yes=None):
    """Say a command until the game acts on it, and answer its questions, as a player would.

    Only "stop" is said while the game speaks. Any other move that the game makes fails the test.
    """
    made = len(game.events("move"))
    for sound in [*sounds] * 3:
        if command != "stop":
            game.settle()
        answer = _answer_to(room, game, sound)
        if answer == ("unsure", command):
            game.settle()
            answer = _answer_to(room, game, flite("Yes.") if yes is None else yes, command)
        if wrong := [move for move in _spoken_moves(game, made) if move != command]:
            raise AssertionError(f"{command} made {wrong}:\n{game.events('heard')}")
        if answer == ("command", command):
            return
    raise AssertionError(f"{command} was not heard:\n{game.events('heard')}")


def _answer_to(room, game, sound, confirmed=None):
    """The type and the command of the event that a sound leads to, if any."""

    def is_answer(event):
        if confirmed and event.get("command") == "yes":
            return False
        return event["type"] == "unsure" or event.get("source") == "voice"

    game.catch_up()
    room.say(sound)
    answer = game.next(is_answer, HEARING_SECONDS)
    if not answer:
        return None
    # The event comes before its announcement. Until that begins, the game only seems quiet.
    game.next(lambda event: event["type"] in ("said", "quiet"), HEARING_SECONDS)
    return answer["type"], answer["command"]


def _spoken_moves(game, skipped):
    source, moves = None, []
    for event in game.events():
        source = event.get("source", source)
        if event["type"] == "move":
            moves.append((event["move"], source))
    return [move for move, source in moves[skipped:] if source == "voice"]


def recordings_of(move, turn=0):
    """Real people take turns to say the places. Nobody recorded "take"."""
    if move == "take":
        return [read(f"synthetic/synth-{voice}-take.flac") for voice in ("john", "slt")]
    return [read(f"nato/{PEOPLE[(turn + n) % 3]}-{move}.flac") for n in range(3)]


def play_to_the_end(room, game, save, sounds_of=recordings_of, yes=None):
    """Move for every person, with a perfect memory, until the titles."""
    while not game.events("over"):
        game.settle()
        record = load(save)
        view = record.replay()[0].view
        if view.is_over or record.players[view.turn].bot:
            game.next(lambda event: event["type"] == "move", seconds=1)
            continue
        number = len(record.moves)
        move = bot_move(view, record.sightings(), Level.HARD, 0, number)
        say(room, game, sounds_of(move, number), str(move), yes)
        assert load(save).moves[: number + 1] == (*record.moves, move)
