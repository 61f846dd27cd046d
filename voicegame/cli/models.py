"""`voicegame models`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from voicegame.announcement import Part, TroubleError, part
from voicegame.commands import Action
from voicegame.downloads.catalogue import Model
from voicegame.downloads.install import install_from, remove
from voicegame.downloads.worker import install_all
from voicegame.language.grammar import Grammar
from voicegame.runtime.environment import Environment, has_piper

Tell = Callable[[Part], None]


def run(options: Namespace, environment: Environment) -> int:
    catalogue = environment.catalogue
    if options.action == "list":
        for model in catalogue.models.values():
            environment.print(_described(model, environment))
        return 0
    if not options.name and (options.action == "remove" or options.origin):
        raise TroubleError("which-model", known=list(catalogue.models))
    named = [catalogue.named(options.name)] if options.name else []
    if options.action == "remove":
        was_there = named[0].is_installed or named[0].staging.exists()
        remove(named[0])
        environment.print(part("model-removed" if was_there else "model-absent", name=options.name))
        return 0
    if options.origin:
        install_from(environment.home, named[0], options.origin)
        environment.print(_installed(named[0]))
        return 0
    wanted = named or catalogue.lacking_for_hearing(environment.language.base)
    with _telling(options, environment) as (tell, complain):
        return _download(
            [m for m in wanted if not m.is_installed], options, environment, tell, complain
        )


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
    # In a script, naming the model is the agreement.
    asks = not options.yes and (sys.stdin.isatty() or not options.name)
    tell(part("models-ask" if asks else "models-fetching", names=names, megabytes=megabytes))
    if asks:
        answer = Grammar(environment.language.vocabulary, typed=True).parse(sys.stdin.readline())
        if not answer or answer.action is not Action.YES:
            complain(part("models-declined"))
            return 1
    troubles = install_all(environment.home, models, tell, lambda model: tell(_installed(model)))
    if any(model.use == "piper" and model.is_installed for model in models) and not has_piper():
        tell(part("piper-missing"))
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
