### A table with other devices at it.

invitation = The code is: { $first }, { $second }. The invitation is { $url }
    .spoken = The code is: { $first }, { $second }.
same-room = { $on ->
    [on] I'll leave it to the host to say what everybody is told.
   *[off] I'll say everything here.
}

confirm-invite = Open this table to other devices on your network?
asks-to-join = { $name } asks to join. Let them in?
somebody-asks-to-join = Somebody asks to join. Let them in?
asks-for-seat = Somebody asks to join as { $name }, and to have { $name }'s seat. Let them in?
asks-to-replace = { $name } is already here. Another device asks to join in { $name }'s place. Let it in?
asks-after-removal = { $name }, whom you removed, asks to join again. Let them in?
somebody = somebody
knock-lapsed = With no answer, { $name } has not been let in.
knock-kept = { $name } is no longer waiting, but will get in by trying again now.
knock-withdrawn = That request to join has been withdrawn.
guest-welcome = Welcome, { $name }.
guest-is-here = { $name } is here.
guest-watches = { $name } is watching.
guest-moved = { $name } now plays from the other device.
guest-dropped = { $name } has dropped out. The seat is kept.
guest-gone = { $name } has gone.
guest-removed = The host has taken you off the table.
guest-stays-out = { $name } is removed, and the old invitation no longer works.
guests-awaited = Waiting for { $names } to come back.
plays-next-game = You have no seat in this game, and will play in the next.
plays-at-host = { $name } now plays at the host.
seat-falls-to-host = That was the last player, so the host has the seat.
host-is-setting-up = The host is setting up the game.
table-closed = The host has closed the table. Goodbye.
the-host = the host
chat = { $name } says: { $text }
chat-how = { say } chat, and then your line.
nobody-to-chat-with = No other device is at the table.
host-only = Only the host can do that.
only-watching = You are only watching. For a seat, leave and join again as a player.
asks-consent = { $name } asks: { $commands }. Do you agree?
asks-to-undo = { $name } asks to undo { $move }. Do you agree?
asks-to-correct = { $name } asks to undo { $move }, and make it { $commands }. Do you agree?
move-of = { $move } by { $name }
undo-owner-away = That was { $name }'s move, and { $name } is not here to agree.
question-is-over = That question is over.
asking-the-others = Asking the others.
not-agreed = That was not agreed.
poll-is-open = Another question is still open.

looking-for-tables = Looking for a table.
no-table-found = I find no table on this network; ask its host for the invitation.
ask-code = { say } the table's code. It is two places.
code-half = { $places }, and then?
code-whole = { $places }.
link-lost = The link to the table is down. I'll keep trying.
join-waiting = Asking the host.
join-other-version = The host has another version of the game.
join-not-invited = That invitation is not this table's, or no longer is.
join-too-many-tries = Too many codes have been tried; wait a minute.
join-wrong-code = That is not this table's code.
join-declined = The host did not let you in.
join-name-declined = The host did not give you the seat of { $name }; for a seat of your own, join with another name.
join-unanswered = The host did not answer; ask them, and try again.
join-many-waiting = Too many people are waiting for the host's answer; try again in a moment.
join-removed = The host has taken you off this table.
join-crowded = The table has as many guests as it can take.
join-moved = Your seat has been taken up in another window.
table-unreachable = No table answers at { $address }.
table-slow = Waiting for the table to answer.
table-silent = Something is at { $address }, but it does not answer.
settings-not-asked = I could not tell that you asked for that setting, so I have not kept it.
table-untrusted = The certificate of { $address } is not one that this computer trusts.
table-garbled = What answers at { $address } is not a table of this game.
not-an-invitation = "{ $text }" is neither an invitation nor a code.
not-an-address = "{ $text }" is not an address such as 192.168.1.5.
not-a-port = "{ $text }" is not a port from 0 to 65535.
cannot-listen = I can't open the table at { $address }: { $reason }.
no-home-network = This computer is on no home network, so no other device can join. For another kind of network, start with --listen.
