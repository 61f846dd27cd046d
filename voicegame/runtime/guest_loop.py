"""Sitting at another computer's table. The host runs the dialog; the devices stay here."""

from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import partial
from queue import Empty
from time import monotonic

from msgspec import structs

from voicegame.announcement import Earcon, Keep, Part, TroubleError, Worded, part
from voicegame.dialog.effects import Cue, Errand, Interrupt, Say
from voicegame.inputs import (
    Heard,
    Input,
    InputEnded,
    Leaving,
    LineFilled,
    Listening,
    Notice,
    PlaceHeard,
    Pressed,
    QuestionPut,
    Quiet,
    SoundBegan,
    SoundEnded,
    Speaking,
    Typed,
)
from voicegame.remote import protocol, wire
from voicegame.remote.link import ANSWERS, Dropped, Link
from voicegame.remote.tickets import Ticket, keep_ticket
from voicegame.runtime.environment import Environment
from voicegame.runtime.guest_seat import GuestSeat
from voicegame.runtime.inbox import LONGEST_WAIT, Inbox
from voicegame.runtime.output import GOODBYE_SECONDS, Output
from voicegame.runtime.wishes import Deed, Wishes

_LONGEST_LINE = 1500
_MOST_WAITING = 50
_SLOW_SECONDS = 3.0
_MOST_EMPTY_WELCOMES = 4


class GuestLoop:
    def __init__(
        self, environment: Environment, inbox: Inbox, output: Output, seat: GuestSeat
    ) -> None:
        self._environment = environment
        self._inbox = inbox
        self._output = output
        self._seat = seat
        self._wishes = Wishes(environment, seat)

    def run(self, ticket: Ticket, hello: protocol.Hello) -> None:
        """Until the player leaves, or the host ends it. Raises TroubleError when refused."""
        self._ticket, self._hello = ticket, hello
        self._waiting: deque[tuple[Deed, protocol.Act, str]] = deque()
        """Acts that are not done yet, each with the turn in which it was made."""
        self._sent: protocol.Act | None = None
        self._last_id = self._last_say = 0
        self._is_seated = self._was_seated = self._is_over = False
        self._last_said = ""
        self._has_answered = False
        self._empty_welcomes = 0
        self._asked_at: float | None = monotonic()
        """Since when an answer has been due, and the player has not been told so."""
        self._link = Link(ticket.url, self._greeting, self._post)
        try:
            while not self._is_over:
                with suppress(Empty):
                    item = self._inbox.get(timeout=LONGEST_WAIT)
                    if isinstance(item, Errand):
                        item.run()
                    else:
                        self._take(item)
                self._send_next()
                self._tell_if_slow()
                self._output.display.keep_up()
        finally:
            self._link.close()
        self._output.finish(GOODBYE_SECONDS if self._seat.was_signalled else None)

    def _greeting(self) -> protocol.Hello:
        settings = wire.settings_to_share(self._environment.settings_file.settings)
        return structs.replace(
            self._hello,
            token=self._ticket.token,
            language=self._environment.language.code,
            microphone=self._seat.microphone.works,
            settings=settings,
        )

    def _post(self, message: protocol.FromHost | Dropped) -> None:
        self._inbox.put(Errand(partial(self._receive, message)))

    def _receive(self, message: protocol.FromHost | Dropped) -> tuple[()]:
        output = self._output
        if isinstance(message, ANSWERS):
            self._has_answered, self._asked_at = True, None
        match message:
            case protocol.Welcome():
                self._sit_down(message)
            case protocol.Say(number=number, parts=parts, question=question):
                self._last_say = number
                self._last_said = parts[-1].text if parts else ""
                said = tuple(self._for_this_room(wire.part_of(each)) for each in parts)
                output.present(Say("", said, question, message.follows_cue))
            case protocol.Cue():
                output.present(Cue("", wire.part_of(message.part)))
            case protocol.Interrupt():
                output.present(Interrupt("", Keep[message.keep.upper()], message.is_asked_for))
            case protocol.State():
                self._seat.take(message)
                self._keep_ticket(self._ticket.token, message.name)
                output.refresh()
            case protocol.Done() if self._sent and message.id == self._sent.id:
                self._finish_act()
            case protocol.Remember():
                self._remember(message)
            case protocol.Event() if message.name in wire.SHARED_EVENTS:
                output.log(message.name, wire.event_fields(message.fields))
            case protocol.Waiting():
                output.tell(wire.as_part(message.text))
            case protocol.Refused() if not (message.may_retry and self._was_seated):
                raise TroubleError("item-as-is", item=wire.as_part(message.text))
            case protocol.Leave():
                self._is_over = True
            case Dropped():
                self._note_dropped(message)
        return ()

    def _for_this_room(self, words: Part) -> Part:
        """In the host's room, what everybody is told is only shown."""
        if not (words.shared and self._seat.preferences.same_room):
            return words
        worded = words.arguments["item"]
        assert isinstance(worded, Worded)
        return part("item-as-is", item=replace(worded, spoken=""))

    def _sit_down(self, welcome: protocol.Welcome) -> None:
        self._keep_ticket(welcome.token, welcome.name, is_due=not self._was_seated)
        self._is_seated = self._was_seated = True
        self._seat.state = None
        self._last_id = max(self._last_id, welcome.last_id)
        self._send_devices()
        if self._sent:
            self._link.send(self._sent)

    def _keep_ticket(self, token: str, name: str, *, is_due: bool = False) -> None:
        names = tuple(dict.fromkeys(filter(None, (self._hello.name, name))))
        ticket = structs.replace(self._ticket, token=token, names=names)
        if is_due or (name and ticket != self._ticket):
            self._ticket = ticket
            keep_ticket(self._environment.home, ticket)

    def _tell_if_slow(self) -> None:
        if self._asked_at and monotonic() - self._asked_at > _SLOW_SECONDS:
            self._asked_at = None
            self._output.tell(part("table-slow"))

    def _note_dropped(self, dropped: Dropped) -> None:
        """A table that has once answered is tried for ever, since its host may start again."""
        self._asked_at = None
        self._empty_welcomes += not self._has_answered
        is_hopeless = dropped != Dropped() or self._empty_welcomes >= _MOST_EMPTY_WELCOMES
        if not self._was_seated or (is_hopeless and not self._has_answered):
            raise TroubleError(dropped.cause, address=self._ticket.url)
        if self._is_seated:
            self._output.tell(part("link-lost").sounding(Earcon.REFUSED))
        self._is_seated = False

    def _remember(self, message: protocol.Remember) -> None:
        environment, sound = self._environment, self._output.sound
        named = wire.settings_to_keep(message.settings)
        # Nobody asks for the count of explanations, so it lasts only for the visit.
        if "told" in named:
            environment.settings_file.override(told=named.pop("told"))
        values = self._wishes.granted(named) if named else {}
        if values:
            self._output.post(environment.settings_file.remember(values))
        elif named and self._sent:
            self._output.post(part("settings-not-asked"))
        if "language" in values:
            with suppress(TroubleError):
                environment.use_language(environment.find_language(str(values["language"])))
                if sound:
                    sound.follow_language()

    def _take(self, item: Input) -> None:
        output, seat = self._output, self._seat
        match item:
            case Typed() | Pressed() | Heard():
                self._queue(item)
            case PlaceHeard(place, version):
                self._tell_host(protocol.Placed(place=str(place), version=version))
            case SoundBegan() if seat.hears_a_song:
                self._tell_host(protocol.Noise())
            case SoundEnded(seconds, loud, notes) if seat.hears_a_song:
                self._tell_host(protocol.Noise(seconds=seconds, loud=loud, notes=notes))
            case Quiet() if output.note_quiet(item):
                self._tell_host(protocol.Quiet(number=self._last_say))
            case QuestionPut(number):
                self._tell_host(protocol.Put(question=number))
            case Listening() | Speaking():
                seat.note_devices(item, output.note_listening)
                self._send_devices()
            case LineFilled(line):
                words = part("line-filled", text=line) if line else part("line-cleared")
                output.present(Interrupt(""))
                output.present(Cue("", words))
            case Notice(news):
                output.tell(news)
            case InputEnded():
                seat.can_type = False
            case Leaving(at_once):
                seat.was_signalled = at_once
                self._leave(keeps_seat=at_once)

    def _queue(self, item: Deed) -> None:
        state = self._seat.state
        if isinstance(item, Heard) and item.text:
            self._seat.last_heard = item.text
            self._output.log("heard", {"text": item.text})
        if isinstance(item, Typed):
            item = Typed(item.line[:_LONGEST_LINE])
        if self._was_seated and not self._is_seated and not self._output.display.piped:
            self._answer_alone(item)
        elif len(self._waiting) < _MOST_WAITING or self._output.display.piped:
            act = wire.act_of(item, state.moment if state else "")
            self._waiting.append((item, act, state.turn if state else ""))

    def _answer_alone(self, item: Deed) -> None:
        """While the link is down, nothing can be done but to leave."""
        if self._seat.is_quit(item):
            self._leave()
        elif not isinstance(item, Heard) or item.commands:
            self._output.tell(part("link-lost"))

    def _send_next(self) -> None:
        """One at a time, so that each is made knowing what came of the one before."""
        state = self._seat.state
        if self._sent or self._is_over:
            return
        if not self._waiting and self._was_seated and not self._seat.can_play and state:
            self._leave(keeps_seat=True)
        elif self._waiting and self._is_seated and state:
            deed, act, turn = self._waiting.popleft()
            self._wishes.note(deed, self._last_said)
            self._asked_at = monotonic()
            moment = state.moment if turn in ("", state.turn) else act.moment
            self._last_id += 1
            self._sent = structs.replace(act, id=self._last_id, moment=moment)
            self._link.send(self._sent)

    def _finish_act(self) -> None:
        if isinstance(self._sent, protocol.Typed) and self._output.display.piped:
            self._output.display.piped.line_taken()
        self._sent = self._asked_at = None

    def _send_devices(self) -> None:
        seat = self._seat
        self._tell_host(
            protocol.Devices(
                microphone=seat.microphone.works,
                voices=seat.voices,
                natural_voices=seat.natural_voices,
            )
        )

    def _tell_host(self, message: protocol.FromGuest) -> None:
        if self._is_seated:
            self._link.send(message)

    def _leave(self, *, keeps_seat: bool = False) -> None:
        """A signal, or the end of a script, is no decision to leave the game."""
        if not keeps_seat:
            self._tell_host(protocol.Bye())
        self._output.present(Interrupt("", Keep.LATEST))
        self._output.tell(part("goodbye"))
        self._is_over = True
