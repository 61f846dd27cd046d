"""The process that listens. PocketSphinx would hold up every other thread of the game's own."""

from voicegame.hearing.choice import Choice
from voicegame.inputs import Listening, Notice
from voicegame.processes.native import unloadable
from voicegame.processes.workers import Link, serve
from voicegame.situation import Situation


def _main(link: Link) -> None:
    choice: Choice = link.receive()
    try:
        from voicegame.hearing.listener import listener_for
    except ImportError as error:
        link.send(Notice(unloadable(error)))
        link.send(Listening(()))
        # If it ended, it would be started again in vain.
        while True:
            link.receive()
    listener = listener_for(choice, lambda news: link.send(Notice(news)))
    listener.warm_up()
    link.send(Listening(tuple(each.name for each in listener.recognizers)))
    while True:
        message = link.receive()
        if isinstance(message, Situation):
            listener.expect(message)
        else:
            for found in listener.feed(message.microphone, message.speaker):
                link.send(found)


if __name__ == "__main__":
    serve(_main)
