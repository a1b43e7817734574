"""`skilllint lsp`."""

from importlib.util import find_spec

import click

from skilllint.cli.common import end_on_interrupt
from skilllint.errors import missing_extra


@click.command("lsp")
@click.option("--stdio", is_flag=True, expose_value=False, help="Talk over stdin and stdout, as it always does.")
def command() -> None:
    """Serve findings, fixes and costs to an editor."""
    if not find_spec("pygls"):
        raise missing_extra("`skilllint lsp`", "lsp")
    from skilllint.servers.lsp import serve

    end_on_interrupt()
    serve()
