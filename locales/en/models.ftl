### Installing, checking and mending models.

model-use-library = the program that speaks the natural voices
models-licences = Licence: { $licences }.
model-entry-damaged = { $name } is damaged. To mend it, run: voicegame models install { $name }
hearing-model-damaged = The model { $name } is damaged; to mend it, { say }: improve hearing.
voice-damaged = The natural voice is damaged; to mend it, { say }: natural voice.
model-fails-trial = What came for { $name } does not work when it is tried, so nothing was installed.
model-trial-too-long = { $name } took over ten minutes to load, so it could not be tried.
model-unremovable = { $name } can't be removed: { $reason }.
voice-needs-piper = { $name } needs Piper; get both with: voicegame models install { $name }
packages-failed = The download of { $name } failed, because pip could not get it from its package index; please try again later.
download-stopped = The download stopped unexpectedly; it goes on in the next game.
