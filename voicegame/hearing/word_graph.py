"""A grammar as words, for the recognisers that cannot follow it letter by letter."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count

from voicegame.commands import Command, Phrase
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.sentences import Form
from voicegame.understanding.words import squash

Wording = Sequence[tuple[str, ...]]
"""For each position of a phrase, the words that can stand there."""

START, END = 0, 1


class Wordings:
    """The phrases of a grammar that a recogniser has the words for."""

    def __init__(self, grammar: Grammar, offer: Callable[[Sequence[str]], Sequence[str]]) -> None:
        """`offer` gives what the recogniser is to listen for, from the spellings of one word."""
        self.grammar = grammar
        offered = cache(offer)
        rows = grammar.slots["row"]
        letters = {word for each in rows if each.lettered for word in offered(each.spellings)}

        def choice(part: str) -> list[str]:
            is_slot = part.startswith("{")
            words = [each.spellings for each in grammar.slots[part[1:-1]]] if is_slot else [(part,)]
            return [word for spellings in words for word in offered(spellings)]

        def wording(form: Form) -> Wording:
            # "A eight" would fit the tail of any word, so two places need their NATO words.
            barred = letters if form.parts.count("{row}") > 1 else set()
            return [tuple(w for w in choice(part) if w not in barred) for part in form.parts]

        # A filler inside a phrase would soak up the part of a word that does not fit.
        wordings = (wording(each) for each in grammar.forms if "{filler}" not in each.parts[1:])
        self.all: list[Wording] = [wording for wording in wordings if all(wording)]
        words = {word for wording in self.all for each in wording for word in each}
        self._letters = {word: squash(word) for word in sorted(words)}

    def of(self, commands: frozenset[Command]) -> list[Wording]:
        """The phrases for these commands, if they have no slot. No place gets a head start."""
        plain = [each for each in self.all if all(len(choice) == 1 for choice in each)]
        texts = (" ".join(word for (word,) in each) for each in plain)
        phrases = zip(plain, map(self.grammar.parse, texts), strict=True) if commands else ()
        return [each for each, phrase in phrases if phrase and phrase.commands[0] in commands]

    def rivals(self, words: Sequence[str], meaning: Phrase) -> Iterator[Wording]:
        """The phrases that differ in one word and mean something else."""
        grammar = self.grammar
        for at in range(len(words)):
            before = grammar.advance(grammar.start(), squash("".join(words[:at])))
            after = squash("".join(words[at + 1 :]))
            for word, letters in self._letters.items():
                rival = grammar.meaning(grammar.advance(before, letters + after))
                if rival and rival.commands != meaning.commands:
                    yield [(each,) for each in (*words[:at], word, *words[at + 1 :])]


def arcs(wordings: Iterable[Wording]) -> list[tuple[int, int, str]]:
    """A graph from START to END in which phrases share their beginnings."""
    states: dict[tuple[int, tuple[str, ...]], int] = {}
    unused = count(END + 1)
    found: dict[tuple[int, int, str], None] = {}
    for wording in wordings:
        here = START
        for choice in wording[:-1]:
            if (here, choice) not in states:
                states[here, choice] = next(unused)
            found |= {(here, states[here, choice], word): None for word in choice}
            here = states[here, choice]
        found |= {(here, END, word): None for word in wording[-1]}
    return list(found)
