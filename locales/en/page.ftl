### The page for phones. It fills in the arguments itself, so they cannot choose a plural.

page-own-language = English
page-title = { game-title }
page-loading = Opening the game. If nothing happens, turn on JavaScript and reload the page.

## Joining

page-join = Join the table
page-name = Your name
page-code = The table's code
page-code-hint = Two places, such as B3 D1. The host says them aloud.
page-play = Play
page-watch = Watch
page-need-name = Type your name first.
page-need-code = Type the table's code first.
page-joining = Joining the table.
page-unreachable = The host does not answer. Check that you are on the same network, and try again.
page-left = You have left the table.
page-join-again = You can join again.

## The link

page-lost = The link to the host is lost. Trying again.
page-back = Connected again.
page-not-sent = That was not sent, because the link is lost. Still trying.
page-slow = Waiting for the host.
page-fault = Something went wrong on this page. Reload it to get your seat back.

## The table

page-cards = Cards
page-edge = No card that way.
page-answers = Answers and moves
page-not-offered = That is no longer offered.
page-captions = Captions
page-line = Tell the game
page-line-hint = Such as: B3, take, or whose turn is it?
page-send = Send
page-empty = Type something first.
page-choices = More to do
page-scores = Scores
page-score = { board-score }
page-picture = The picture
page-picture-so-far = Cards in the picture: { $taken } of { $all }.
page-picture-green = { picture-green }
page-picture-birds = { picture-birds }
page-chat = Chat with the table
page-chat-send = Send chat
page-leave = Leave the table

## Settings

page-settings = Sound and display
page-language = Language
page-speech = Announcements
page-speech-reader = By my screen reader
page-speech-voice = By this browser's voice
page-voice-on = This browser's voice will speak.
page-no-voice = This browser has no working offline voice for this language. Announcements go to your screen reader.
page-touch = Touch the page or press a key to hear the game.
page-sounds = Game sounds
page-same-room = Same room as the host
page-same-room-hint = What everybody is told is shown here, but not spoken.
page-theme = Theme
page-theme-auto = Like this device
page-theme-light = Light
page-theme-dark = Dark
page-theme-contrast = High contrast
page-full-screen = Full screen
