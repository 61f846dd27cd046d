### Why a move went as it did, and how the game stands.

why-unlike = { $first } and { $face } differ in both numbers. Neighbours have one number the same, and the other one step apart.
    .pictures = { $first } and { $face } differ in both count and animal. Neighbours have one of those the same.
why-too-far = { $first } and { $face } are { $steps } steps apart. Neighbours are one step apart.
why-not-at-end = { $faces } needed { $wanted }, at one end of their line. The card was { $face }.
why-bird = { $first } and { $face } don't go together: a card of the { $bird } goes only with the rest of that bird.
why-dead-end = Nothing can add to { $faces }: each card that would fit is taken, or not in this deck.
why-only = Only { $faces } { $count ->
    [one] is
   *[other] are
} face up.
why-short = A chain needs { $needed } cards.
why-chain = { $faces } make a chain.
no-miss = Nothing has missed in this round.

risk-cards = { $count } of the { $left } face-down cards would add: { $faces }.
risk-odds = { $odds ->
    [one] So even a guess has a good chance.
   *[other] So a guess has one chance in { $odds }.
}
risk-stake = A miss loses these { $count }, so take them unless you remember where.
risk-free = You can't take yet, so there is nothing to lose.
risk-none = Nothing is at risk yet: any card can start a chain.

ahead-by = { $name } is ahead by { $cards }.
level = That's level.
order-next = After { $name } comes { $next }.
order-then = Then { $names }.
plays-alone = Every turn is { $name }'s.
playing = Playing: { $names }.
have-left = { $names } { $count ->
    [one] has
   *[other] have
} left.
are-a-team = { $names } are a team.
no-teams = There are no teams in this game.
no-team-of = { $name } is not in a team.
no-takes-yet = Nobody has a chain yet.
time-left = { $left } of the { $every } cards are left: about { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
} more.
turns-left = { $count ->
    [one] This is the last turn.
   *[other] { $count } turns are left.
}
not-yet-seen = Not flipped yet:
none-seen = No card has been flipped yet.
all-seen = Every card has been flipped at least once.

## How did I do?

best-take = { $name } has { $cards ->
    [0] no cards
   *[other] { $cards } cards
}, and the best { $steal ->
    [on] was a steal
   *[off] take was a chain
}, { $span }.
no-take-yet = { $name } { $over ->
    [on] took no chain this time.
   *[off] has taken no chain yet.
}
missed-chance = One that got away: { $face } would have added to { $faces }, and had been shown at { $place }.
no-missed-chance = And no chance was missed.
look-back-tip = You can ask me: how did I do?
beads-tip = Together, the cards make a picture. You can ask me: what are the beads?
