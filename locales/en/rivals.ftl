### What the rivals of the ladder say. $moment is their own take or miss, somebody else's take, or
### the end. They tease nobody, and give no card away.

quip = { $name } says: { $line }
    .brief = { "" }

quip-beginner = { $moment ->
    [takes] Ooh. Did I do that?
    [misses] Now, what was I looking for?
    [watches] How do you remember all that?
    [wins] I won? What were we playing?
   *[loses] Lovely game. I'll have forgotten it by teatime.
}
quip-gambler = { $moment ->
    [takes] Lady Luck knows my name!
    [misses] So close! Double or nothing?
    [watches] You stopped there? Live a little!
    [wins] The house always wins, and today I'm the house.
   *[loses] Easy come, easy go. Deal again!
}
quip-cautious = { $moment ->
    [takes] One small chain, safely home.
    [misses] That is why I don't like surprises.
    [watches] Goodness. Such speed.
    [wins] Slow and steady, as my grandmother said.
   *[loses] Well played. I shall think about it for a year or two.
}
quip-thief = { $moment ->
    [takes] Shiny. Mine.
    [misses] I never touched it.
    [watches] What a pretty chain. Do keep an eye on it.
    [wins] All this, and I only came to look.
   *[loses] Robbed! And by an honest player.
}
quip-builder = { $moment ->
    [takes] One thread at a time.
    [misses] A dropped stitch. No matter.
    [watches] Neat work. I'd have made it longer.
    [wins] And that is how the pattern goes.
   *[loses] You wove that beautifully.
}
quip-champion = { $moment ->
    [takes] Just as I foresaw.
    [misses] The mists are thick today.
    [watches] I knew that you would do that.
    [wins] It was written. But you made me read it twice.
   *[loses] That, I did not see coming.
}
