"""`voicegame models`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from voicegame.announcement import Part, TroubleError, part
from voicegame.commands import Action
from voicegame.downloads.catalogue import HEARING, Model
from voicegame.downloads.examination import examine
from voicegame.downloads.install import install_from, remove
from voicegame.downloads.worker import install_all
from voicegame.runtime.environment import Environment
from voicegame.understanding.grammar import Grammar

Tell = Callable[[Part], None]


def run(options: Namespace, environment: Environment) -> int:
    catalogue = environment.catalogue
    if options.action == "list":
        for model in catalogue.models.values():
            environment.print(_described(model, environment))
            if model.is_damaged:
                environment.print(part("model-entry-damaged", name=model.name))
        return 0
    if not options.name and (options.action == "remove" or options.origin):
        raise TroubleError("which-model", known=list(catalogue.models))
    named = [catalogue.named(options.name)] if options.name else []
    if options.action == "remove":
        was_there = named[0].folder.exists() or named[0].staging.exists()
        remove(environment.home, named[0])
        environment.print(part("model-removed" if was_there else "model-absent", name=options.name))
        return 0
    with _telling(options, environment) as (tell, complain):
        try:
            if options.origin:
                install_from(environment.home, named[0], options.origin)
                tell(_installed(named[0]))
                return 0
            return _download(_wanted(named, environment), options, environment, tell, complain)
        except TroubleError as error:
            complain(error.part)
            return 1


def _wanted(named: Sequence[Model], environment: Environment) -> list[Model]:
    """Nothing counts as installed until it has been examined. Raises TroubleError."""
    catalogue, language = environment.catalogue, environment.language.base
    needs_piper = any(model.use == "piper" for model in named)
    if needs_piper and (piper := catalogue.lacking_piper()):
        # A voice cannot be tried before Piper has come.
        return [*piper, *(model for model in named if not model.is_installed)]
    for model in named or catalogue.serving(language, *HEARING):
        examine(environment.home, model)
    if not named:
        return catalogue.lacking_for_hearing(language)
    return [model for model in named if model.is_outdated or not model.is_installed]


def _download(
    models: Sequence[Model],
    options: Namespace,
    environment: Environment,
    tell: Tell,
    complain: Tell,
) -> int:
    if not models:
        tell(part("models-already-there"))
        return 0
    names, megabytes = [model.name for model in models], sum(model.megabytes for model in models)
    if any(model.packages for model in models):
        tell(part("models-licences", licences=[model.licence for model in models]))
    # In a script, naming the model is the agreement.
    asks = not options.yes and (sys.stdin.isatty() or not options.name)
    tell(part("models-ask" if asks else "models-fetching", names=names, megabytes=megabytes))
    if asks:
        line = sys.stdin.readline().strip()
        answer = Grammar(environment.language.vocabulary, typed=True).parse(line)
        if not answer or answer.action is not Action.YES:
            complain(part("models-declined"))
            return 1
    troubles = install_all(environment.home, models, tell, lambda model: tell(_installed(model)))
    for trouble in troubles:
        complain(trouble)
    return 1 if troubles else 0


@contextmanager
def _telling(options: Namespace, environment: Environment) -> Iterator[tuple[Tell, Tell]]:
    """Ways to give news and to complain, which also speak when a person is at the terminal."""
    if options.no_speech or not sys.stdout.isatty() or environment.preferences.screen_reader:
        yield environment.print, environment.complain
        return
    from voicegame.runtime.voice import Voice

    with Voice(environment) as voice:

        def aloud(write: Tell) -> Tell:
            def both(news: Part) -> None:
                write(news)
                voice.say(news)

            return both

        yield aloud(environment.print), aloud(environment.complain)


def _installed(model: Model) -> Part:
    return part("model-installed", name=model.name)


def _described(model: Model, environment: Environment) -> Part:
    return part(
        "model-entry",
        name=model.name,
        use=part(f"model-use-{model.use}"),
        languages=list(map(environment.narrator.language_name, model.languages))
        or part("model-any-language"),
        megabytes=model.megabytes,
        licence=model.licence,
        installed=model.is_installed,
    )
