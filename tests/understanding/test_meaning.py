from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from benchmarks.room import MODELS
from voicegame.announcement import TroubleError
from voicegame.commands import Action, Command
from voicegame.language import find_language
from voicegame.situation import Situation
from voicegame.understanding.interpreter import Interpreter
from voicegame.understanding.meaning.classifier import Classifier, solved
from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.understanding.meaning.ngrams import Ngrams
from voicegame.understanding.words import folded, split

EXAMPLES = 'score = """\nwer gewinnt\nwer führt\n"""\nchatter = "guten appetit"\n'


def german(tmp_path, **files):
    folder = tmp_path / "de"
    folder.mkdir(exist_ok=True)
    for name, content in {"commands": '[commands]\ntake = ["nehmen"]\n', **files}.items():
        (folder / f"{name}.toml").write_text(content, "utf-8")
    return find_language("de", [tmp_path])


def action_of(text, language):
    interpreter = Interpreter(language.vocabulary, LazyMatcher(language.vocabulary, None, None))
    return interpreter.read(text, Situation(), typed=True)[0].action


def test_a_language_needs_no_examples_and_no_rules(tmp_path):
    language = german(tmp_path)
    found = [action_of(text, language) for text in ("nehmen", "call me Uwe", "wer gewinnt")]
    assert found == [Action.TAKE, Action.CALL_ME, Action.UNKNOWN]


def test_a_line_adds_a_wording(tmp_path):
    assert action_of("und wer gewinnt", german(tmp_path, examples=EXAMPLES)) is Action.SCORE


def test_an_own_copy_of_a_built_in_language_has_its_wordings(tmp_path):
    (tmp_path / "es-MX").mkdir()
    (tmp_path / "es-MX" / "sentences.toml").write_text('[say.take]\nexact = "tomar"')
    assert action_of("cómo va el marcador", find_language("es-MX", [tmp_path])) is Action.SCORE


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("examples", 'fly = "x"'),
        ("examples", '"raise pitch" = "x"'),
        ("examples", "score = 3"),
        ("examples", 'score = "{what}"'),
        ("everyday", '[rules.always]\ntake = "(ich nehme"'),
        ("everyday", '[rules.always]\ntake = "<unknown>"'),
        ("everyday", '[rules.alwys]\ntake = "nimm"'),
        ("everyday", '[parts]\nloop = "<loop>"\n[rules.always]\ntake = "<loop>"'),
        ("everyday", '[rules.always]\nflip = "dreh um"'),
        ("everyday", '[rules.always]\nwhere = "wo ist {place}"'),
    ],
)
def test_a_mistake_names_its_file(tmp_path, name, content):
    with pytest.raises(TroubleError, match="bad-locale") as caught:
        german(tmp_path, **{name: content})
    assert dict(caught.value.part.arguments)["file"].name == f"{name}.toml"


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_the_examples_cover_the_same_commands_and_never_disagree(code):
    own, english = (find_language(each).vocabulary.examples for each in (code, "en"))
    assert own.keys() == english.keys()
    meanings = {}
    for key, lines in own.items():
        for line in lines:
            assert meanings.setdefault(folded(split(line)), key) == key, line


def test_the_cache_is_used_and_mends_itself(tmp_path, monkeypatch):
    language, cache = german(tmp_path, examples=EXAMPLES), tmp_path / "cache"

    def chances():
        return LazyMatcher(language.vocabulary, None, cache).chances("wer führt")

    first = chances()
    (path,) = cache.iterdir()
    whole = path.read_bytes()
    for damaged in (b"", whole[:-30], whole[:200] + b"1234" + whole[204:]):
        path.write_bytes(damaged)
        assert chances() == first
    monkeypatch.delattr(Classifier, "_fit")
    assert chances() == first


def test_new_examples_are_not_answered_from_the_cache(tmp_path):
    LazyMatcher(german(tmp_path, examples=EXAMPLES).vocabulary, None, tmp_path).warm_up()
    changed = german(tmp_path, examples=EXAMPLES.replace("score", "turn"))
    assert (
        LazyMatcher(changed.vocabulary, None, tmp_path).chances("wer führt")[Command(Action.TURN)]
        > 0.9
    )


def test_a_damaged_model_and_an_unwritable_cache_cost_nothing_else(tmp_path):
    language = german(tmp_path, examples=EXAMPLES)
    (tmp_path / "tokenizer.json").write_text('{"model": {"vocab": {}}}')
    (tmp_path / "model.onnx").write_text("no model")
    matcher = LazyMatcher(language.vocabulary, tmp_path, tmp_path / "model.onnx" / "cache")
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(matcher.chances, ["wer führt"] * 4))
    assert answers == [LazyMatcher(language.vocabulary, None, None).chances("wer führt")] * 4


def test_the_quick_sums_agree_with_the_plain_ones():
    vocabulary = find_language("fr").vocabulary
    texts = vocabulary.examples[Command(Action.CHATTER)]
    ngrams = Ngrams(texts, vocabulary.idea_of)
    kernel = ngrams.among_examples()
    assert np.allclose(kernel, [ngrams.likeness(text) for text in texts], atol=1e-5)


def test_solving_by_blocks_agrees_with_solving_at_once():
    vocabulary = find_language("en").vocabulary
    texts = [text for lines in vocabulary.examples.values() for text in lines][:1200]
    kernel = Ngrams(texts, vocabulary.idea_of).among_examples() + np.eye(1200, dtype=np.float32) / 5
    wanted = np.eye(1200, 3, dtype=np.float32)
    assert np.allclose(np.linalg.solve(kernel, wanted), solved(kernel, wanted), atol=1e-4)


@pytest.mark.needs("meaning")
def test_the_sentence_model_knows_words_that_no_example_has(tmp_path):
    examples = 'score = "who is winning"\nquit = "goodbye"\nchatter = "nice weather"\n'
    language = german(tmp_path, examples=examples)
    alone, helped = (
        LazyMatcher(language.vocabulary, m, None) for m in (None, MODELS / "minilm-en")
    )
    assert (
        helped.chances("farewell")[Command(Action.QUIT)]
        > 3 * alone.chances("farewell")[Command(Action.QUIT)]
    )


@pytest.mark.needs("multilingual")
def test_the_multilingual_model_knows_spanish_and_french_words_that_no_example_has(tmp_path):
    examples = 'score = "quién va ganando"\nquit = "au revoir"\nchatter = "qué buen tiempo"\n'
    vocabulary = german(tmp_path, examples=examples).vocabulary
    alone, helped = (LazyMatcher(vocabulary, m) for m in (None, MODELS / "minilm-multilingual"))
    for text, action in (("adiós", Action.QUIT), ("qui gagne", Action.SCORE)):
        meant = Command(action)
        assert helped.chances(text)[meant] > 3 * alone.chances(text)[meant]
