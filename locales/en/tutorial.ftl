### The tutorial. Its table is fixed. $one, $two, $three and $five are faces: three one, and so on.

tutorial-begin = Let's play a few turns against me, the Coach. { say } skip to leave at any time. Thirteen cards lie face down, in rows called alpha, bravo, charlie and delta. A row and a number make a place.
tutorial-first = To flip the first card, { say } { $move }.
tutorial-face = { $three } is the card's face. A face has nothing to do with its place, so remember them together. Now you need a neighbour: a face with one number the same, and the other one higher or lower by one.
    .pictures = { $three } is the card's face. A face has nothing to do with its place, so remember them together. Now you need a neighbour: one cat more or fewer, or as many of the next animal in size. They go snail, mouse, cat, dog, pig.
tutorial-guess = Take a guess: { say } { $move }.
tutorial-miss = { $five } is two steps from { $three }. That's a miss: both cards turn back. But now you know where they are. Listen to my turn.
tutorial-coach-chain = { $one } and { $two } are neighbours. I'll keep them.
tutorial-recall = Your { $three } would go on from my chain.
tutorial-recall-prompt = Flip it again. It was at { $move }.
tutorial-new-card = Now try a new card: { say } { $move }.
tutorial-risk = You could take these two. Or you can risk another flip, and lose them if it misses. A chain keeps to one straight line, so { $five } would fit, and you have heard that card.
tutorial-risk-prompt = Where was { $five }?
tutorial-risk-answer = { $five } was at { $move }.
tutorial-steal = Your three cards lie end to end with my two. A longer chain steals a shorter one.
tutorial-steal-prompt = { say } take.
tutorial-end = Well played! Most cards makes the winner, and the longest chain makes you amazing. In a game, { say } help at any time, or ask: what do I need?
tutorial-put-back = In a real game that's your choice. For this lesson, I'll turn it back.
tutorial-too-early = That would be safe, but there is more to win here.
tutorial-stay = Let's keep to the lesson, or { say } skip to leave it.
tutorial-left = Leaving the tutorial.
