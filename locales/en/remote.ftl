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
guest-welcome = Welcome, { $name }.
guest-is-here = { $name } is here.
guest-watches = { $name } is watching.
guest-dropped = { $name } has dropped out. The seat is kept.
guest-gone = { $name } has gone.
guest-removed = The host has taken you off the table.
host-is-setting-up = The host is setting up the game.
table-closed = The host has closed the table. Goodbye.
the-host = the host
chat = { $name } says: { $text }
chat-how = { say } chat, and then your line.
nobody-to-chat-with = No other device is at the table.
host-only = Only the host can do that.
only-watching = You are only watching.
asks-consent = { $name } asks: { $commands }. Do you agree?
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
join-host-busy = The host is answering another question; try again in a moment.
join-declined = The host did not let you in.
join-crowded = The table has as many guests as it can take.
join-moved = Your seat has been taken up in another window.
table-unreachable = No table answers at { $address }.
table-untrusted = The certificate of { $address } is not one that this computer trusts.
table-garbled = What answers at { $address } is not a table of this game.
not-an-invitation = "{ $text }" is neither an invitation nor a code.
not-an-address = "{ $text }" is not an address such as 192.168.1.5.
not-a-port = "{ $text }" is not a port from 0 to 65535.
cannot-listen = I can't open the table at { $address }: { $reason }.
