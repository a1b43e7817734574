"""Options and output that the commands share."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from skilllint.errors import UsageError
from skilllint.reports.terminal import Paint, coloured, inert_lines, plain

if TYPE_CHECKING:
    from skilllint.engine.config import Config

paths_argument = click.argument("paths", nargs=-1, type=click.Path(readable=False), metavar="[PATH]...")
config_option = click.option(
    "--config", "config_file", type=click.Path(), help="Use this config file, not the nearest one."
)
allow_empty_option = click.option("--allow-empty", is_flag=True, help="Pass quietly if there is no skill, as hooks do.")


def format_option(*more: str) -> Callable[[Any], Any]:
    choices = click.Choice(["text", "json", *more])
    return click.option("--format", "output", type=choices, default="text", show_default=True, help="Output format.")


def config_for(paths: Sequence[str], config_file: str | None) -> "Config":
    from skilllint.engine.config import find_config, load_config

    return load_config(config_file) if config_file else find_config(paths)


def paint() -> Paint:
    """Colour on a terminal, unless NO_COLOR is set; anywhere with FORCE_COLOR."""
    on_terminal = sys.stdout and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return coloured if not os.environ.get("NO_COLOR") and (on_terminal or os.environ.get("FORCE_COLOR")) else plain


def emit(text: str) -> None:
    try:
        click.echo(text, color=True)  # `paint` has decided
    except BrokenPipeError:  # click ends quietly
        raise
    except OSError as error:
        raise UsageError(f"Cannot write the output: {error.strerror}.") from None


def emit_error(message: str) -> None:
    click.echo(inert_lines(message, "error: "), err=True)


def end_on_interrupt() -> None:
    """A server's thread that waits for input would outlive Python's own handling of Ctrl-C."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)


def columns() -> int:
    """As `shutil.get_terminal_size`, whose import takes 3 ms."""
    given = os.environ.get("COLUMNS", "")
    try:
        width = (given.isdecimal() and int(given)) or os.get_terminal_size().columns
    except (OSError, ValueError):
        width = 0
    return max(60, width or 120)
