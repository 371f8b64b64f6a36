"""From a script's command line to its run."""

from collections.abc import Callable, Sequence

from hopsense.core.errors import exit_on_bad_input
from hopsense.core.notices import show_notices
from hopsense.train.settings.arguments import RunArguments, parse_arguments


def launch(settings: type[RunArguments], description: str | None, argv: Sequence[str] | None = None) -> None:
    args = parse_arguments(settings, argv, description)
    # The loop and the job take seconds to import, so a mistyped flag is reported first.
    from hopsense.train.run.loop import run_training

    run_training(args)


def run_as_script(main: Callable[[], None]) -> None:
    show_notices()
    with exit_on_bad_input():
        main()
