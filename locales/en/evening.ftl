### An evening of games: the lobby, company, records, the daily deal and the ladder.

lobby = { say } what to change, start, or quit.
confirm-new-game = Leave this game for a new one?
confirm-new-lineup = That needs a new game. Leave this one, for: { $commands }?
joins-table = { $name } joins.
leaves-table = { $name } leaves. Goodbye, { $name }!
offer-seat = Shall I add { $name } to the game?
who-is-meant = { say } it with the name.
lineup-team = { $first } teamed with { $others }
confirm-hand = { $command }. Does everybody agree?
hand = { $on ->
    [on] { $name } has a helping hand.
   *[off] No helping hand for { $name }.
}
hand-rests = { $name } is doing well, so I'll give a tip only when asked.
no-takes-lately = Nobody has taken a chain for a while. You can { say }: hint, or end game.
rule-too-few-for-teams = there are too few people for { $count ->
    [one] a team
   *[other] { $count } teams
}.
rule-last-player = That is the last player. { say } end game, or quit.
rule-seat-in-use = That seat is in use.
rule-seat-not-in-use = Nobody has that seat.

## The tally and the records

tally = After { $games ->
    [one] one game
   *[other] { $games } games
}:
tally-of = { $name }, { $wins ->
    [one] one win
   *[other] { $wins } wins
}.
tally-no-wins = No wins yet.
tally-empty = No game has finished yet.
greeting-again = Welcome back, { $names }: { $games ->
    [one] one game
   *[other] { $games } games
} so far.
greeting-one = Welcome back, { $name }: { $wins ->
    [one] one win
   *[other] { $wins } wins
}.
greeting-leader = Welcome back. { $names } { $count ->
    [one] leads
   *[other] lead
}, with { $wins ->
    [one] one win
   *[other] { $wins } wins
}.
records-empty = There are no records yet.
record-none = { $name } has no record yet.
record-practice = { $name }: { $games ->
    [one] one game
   *[other] { $games } games
}, with no opponent.
record-of = { $name }: { $wins ->
    [0] no wins
    [one] one win
   *[other] { $wins } wins
} in { $games ->
    [one] one game
   *[other] { $games } games
}.
record-longest = Longest chain, { $length }.
record-steals = { $count ->
    [one] One steal
   *[other] { $count } steals
}.
record-streak = { $count } wins in a row.
record-best-streak = Best streak, { $count } wins.
record-ladder = Ladder, { $rung } of { $rungs }.
record-daily-streak = Daily streak, { $count ->
    [one] one day
   *[other] { $count } days
}.
record-best-daily-streak = Best daily streak, { $count ->
    [one] one day
   *[other] { $count } days
}.
record-best = Best with the { $deck } deck{ $corners ->
    [on] , corners
   *[off] { "" }
}{ $chain ->
    [3] , chains of three
   *[other] { "" }
}: { $turns } turns.
no-best-yet = There is no best yet. It starts with your first finished game.
no-streak-yet = There is no streak yet. The daily deal starts one.
news-pictures = For animals in place of numbers, { say }: picture faces.
same-person = Are { $old } and { $name } the same person, with one record?
record-follows = { $old }'s record now goes by the name { $name }.
records-stay-apart = With no answer, { $old } and { $name } keep separate records.
record-apart-how = If that is wrong, { say }: { $command }.
record-apart = { $name } now has a separate record.
record-needs-two-names = Two people called { $name } need two names. Change one first.
records-damaged = The records in { $file } can't be read, so they are left as they are.
records-newer = The records in { $file } are from a newer version of the game, so they are left as they are.
cannot-save-records = The records can't be saved: { $reason }

## The daily deal

daily-begins = { $name }, this is the deal for { $day }. Par is { $par } turns.
daily-again = You have tried it before, so this one is for fun.
daily-other-day = It is not today's, so it is practice, and does not count.
daily-goes-on = { $name }, back to your deal for { $day }.
daily-today-waits = Today has a new deal. To play it, { say }: daily deal.
daily-waits = Today's deal is waiting. To play it, { say }: daily deal.
daily-keeps-streak = It would keep up { $name }'s streak of { $count ->
    [one] one day
   *[other] { $count } days
}.
daily-begun = { $name } has begun today's deal. To go on, { say }: daily deal.
daily-done = { $name } has done today's deal.
daily-done-in = { $name } has done today's deal, in { $turns } turns. Par is { $par }.
daily-other-name = To play under another name, { say }: call me, and the name.
under-par = Under par!
share = Memories of Tomorrow, { $day }: { $turns } turns, par { $par }{ $streak ->
    [one] { "" }
   *[other] , { $streak } days in a row
}.
share-played = Memories of Tomorrow, { $day }: finished with help, par { $par }{ $streak ->
    [one] { "" }
   *[other] , { $streak } days in a row
}.
nothing-to-share = First finish a daily deal. To play today's, { say }: daily deal.
not-a-day = "{ $text }" is not a date like 2027-01-31.
daily-with-flags = The daily deal is the same for everybody, so it can't be used with { $flag }.
daily-is-alone = The daily deal is for one player, so give one name.

## The ladder

lineup-rival = { $name }, { $manner }
offer-rival = Next on the ladder is { $name }, { $manner }. Play?
ladder-beaten = { $name } has beaten { $rung } of the { $rungs } rivals.
ladder-next = { $rung ->
    [0] The ladder begins with
   *[other] Next on the ladder is
} { $name }, { $manner }.
ladder-done = That was the top of the ladder. You have beaten them all!
rival-beginner = who forgets a lot
rival-gambler = who loves a gamble
rival-cautious = who never takes a risk
rival-thief = who lives to steal
rival-builder = who builds long chains
rival-champion = who forgets very little
