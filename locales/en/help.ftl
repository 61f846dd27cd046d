### Help offers what is useful now. "More help" goes through the numbered pages.

help-start = To flip a card, { say } its place, like { $place }, or { say } flip any.
help-going = Flip another card: you need { $faces }.
help-take = { say } take to keep the chain, or flip another card and risk it.
help-bot = { $name } is playing. { say } next to hurry, or bots slower.
help-over = { say } play again, a change such as small deck, tally, undo or quit.
help-always = You can also { say } repeat, score, rules, or more help.

help-page-1 = Questions: whose turn; what is face up; what do I need; last turn; since my last turn; my chains; all chains; what can I steal.
help-page-2 = About the table: what is left; what is left in bravo; is bravo three still there; how many cards; who has two five.
    .pictures = About the table: what is left; what is left in bravo; is bravo three still there; how many cards; who has two cats.
help-page-3 = The game: pass; undo; pause; play for me; I'm back; memory aids on; tutorial; end game; quit.
help-page-4 = The sound: faster; slower; louder; quieter; effects louder; music quieter; another voice; brief announcements; full announcements; use letters; card tones on; reminders off.
help-page-5 = Bots and listening: bots slower; bots wait for me; stop; stop listening; party mode; wait longer; tap to talk; improve hearing.
help-page-6 = The keyboard: type any command. Arrows walk the table, and Escape opens a menu. Also: list keys; change a key; screen reader on; braille on.
help-page-7 = The screen: line mode; show the table; light theme; large digits; simple characters; scanning on.
help-page-8 = The evening: new game; add a player; helping hand; two teams; all together; tally; records; daily deal; ladder; learn sounds; describe the table; natural voice; settings.
help-has-more = { say } more to go on.

rules = Flip cards one at a time, to make a chain: faces that count up or down in one number, like two five, three five. A card that doesn't fit ends your turn. Take a chain to keep it. Most cards wins. For more, { say } explain, and a topic: places, chains, taking, joining, stealing, corners or titles.
rules-places = A place is where a card lies: a letter and a number, like bravo three. A face is what the card shows: two numbers, like two five. Places tell you nothing about faces. You have to remember which face is where.
rules-chains = In a chain, one number of the face stays the same, and the other counts up or down by one. After two five, you need one five, three five, two four or two six. From then on, each card must go on one end of that line.
rules-taking = With { $needed } or more cards in a chain you may take them, and your turn ends. Or flip again for a longer chain. If that card doesn't fit, you lose them all.
rules-joining = Take a chain that lies end to end with one of your own, in the same line, and they become one. Once you have a chain face up, its line runs through taken chains, so the card just beyond them adds too.
rules-stealing = Take a chain that lies end to end with another player's, in the same line. If you flipped more cards than theirs has, it's yours.
rules-corners = Corners add four birds of six cards each: cardinal, raven, hummingbird and swan. After a bird's card, only that bird's other cards add, in any order. You need all six. A bird can't be stolen.
rules-titles = The game ends when no chain is left. The player with the most cards is the winner. The player with the longest chain is amazing. Everyone else does a little dance.
