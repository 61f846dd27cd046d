### The command line.

cli-about = Memories of Tomorrow, a memory card game that you play by voice. With no command, it plays.
cli-usage = Usage:
cli-heading = Arguments
cli-commands = Commands
cli-help = Show this help.
cli-command-play = Play a game.
cli-command-hear = Show the commands that the game hears in sound files.
cli-command-replay = Print recorded games as they were announced.
cli-command-doctor = Check the speaker, the voice, the microphone and the recogniser.
cli-command-models = List, install or remove speech models.
cli-command-deck = Write a deck to print: all 65 cards, unless a smaller deck is named.
cli-command-records = Print each person's wins, bests and streaks.
cli-daily = Play that day's deal, or today's, alone.
cli-command-host = Play at a table that other devices may join.
cli-command-join = Sit at a table that another computer hosts.
cli-listen-address = When hosting, listen at this address, for anybody who can reach it. Without it, only home networks are served.
cli-port = When hosting, listen at this port; 0 picks a free one.
cli-url = The invitation, or the code of a table on this network.
cli-guest-name = Your name at the table.
cli-watch = Watch without playing.

cli-lang = The language, such as en, es or fr.
cli-players = The people, in seating order, with commas between them.
cli-bots = How many bots sit after the people.
cli-level = How well the bots play.
cli-deck = The size of the deck: 13, 25 or 41 cards.
cli-corners = Add the four birds to the standard deck.
cli-min-chain = The shortest chain that can be taken.
cli-seed = The same number gives the same draw, deal and bot play.
cli-no-ceremony = Announce the titles, without the singing, shuffling and humming.
cli-save = Where this game is saved.
cli-resume = Continue this file, or else the latest unfinished game.
cli-keyboard = Never open the microphone.
cli-no-speech = Never open the speaker.
cli-screen-reader = Plain lines for your own screen reader, in place of the game's voice.
cli-plain = Lines and a prompt, in place of the full-screen table.
cli-scan = Play with one switch: Enter or the space bar.
cli-file = The file to write.
cli-paper = The size of the paper.
cli-events = Add a line of JSON to this file for each event.
cli-recognizer = Use only this recogniser.
cli-model = The folder of a Vosk model.
cli-files = The files to read.
cli-json = Print one line of JSON for each file.
cli-devices = List the microphones and speakers.
cli-microphone = Use this microphone from now on: its number, part of its name, or "default".
cli-speaker = Use this speaker from now on: its number, part of its name, or "default".
cli-listen = Ask for a spoken place, and report what was heard.
cli-action = What to do.
cli-name = The model. Without one, install fetches what improves the hearing of your language.
cli-from = Install from this zip file or folder, with no network.
cli-yes = Download without asking.

hear-commands = { $file }: { $commands }.
hear-nothing = { $file }: no command.
hear-unsure = It would ask about { $commands }.

model-entry = { $name }: { $use }, for { $languages }; { $megabytes } megabytes; licence { $licence }; { $installed ->
    [on] installed
   *[off] not installed
}.
model-use-vosk = hearing
model-use-whisper = hearing
model-use-piper = a natural voice
model-any-language = any language
models-ask = Download { $names }, { $megabytes } { $megabytes ->
    [one] megabyte
   *[other] megabytes
}? Type yes or no.
models-fetching = Downloading { $names }, { $megabytes } { $megabytes ->
    [one] megabyte
   *[other] megabytes
}.
models-declined = Nothing was downloaded.
models-already-there = That is already installed.
model-installed = { $name } is installed.
model-removed = { $name } is removed.
model-absent = { $name } was not installed.
which-model = Name a model; the models are { $known }.
