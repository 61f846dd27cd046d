### The full-screen board, one-switch scanning and the beadwork.

game-title = Memories of Tomorrow
board-turn = { $name }'s turn
board-over = Game over. Play again?
board-score = cards { $cards }, longest { $longest }
board-has-left = Has left
board-microphone-off = Microphone off
board-microphone-on = Listening
board-microphone-tap = Space to talk
board-microphone-deaf = Not listening
board-heard = Heard: { $text }
board-more = Page { $page } of { $pages }. Page Down shows more.
board-key-escape = Esc
board-key-enter = Enter
board-is-on = A table fills the screen. For plain lines instead, { say }: line mode, or screen reader on.
window-too-small = The table needs a window of { $columns } by { $rows }, so the game goes on in lines.

scan-stop = { $stop }.
scan-menu = menu
scan-back = back
scan-resting = Press to go on.

picture-green = The beadwork is a green flower: a cream heart, and eight leaves that open across a diamond.
    .brief = { "" }
picture-birds = The beadwork is a green flower with eight leaves. Above it perch a red cardinal and a black raven; below, a yellow hummingbird sips, and a white swan glides on blue water.
    .brief = { "" }
deck-guide = Laid out by their numbers, the cards make this picture.
deck-written = { $file } has { $count } cards. Print it at full size on both sides, turning on the long edge.
