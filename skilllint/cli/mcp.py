"""`skilllint mcp`."""

import os
from importlib.util import find_spec

import click

from skilllint.cli.common import end_on_interrupt
from skilllint.errors import missing_extra


@click.command("mcp")
@click.argument("roots", nargs=-1, type=click.Path(exists=True, file_okay=False), metavar="[ROOT]...")
@click.option("--config", "config_file", type=click.Path(exists=True, dir_okay=False), help="Use this config file.")
def command(roots: tuple[str, ...], config_file: str | None) -> None:
    """Serve the same checks to an agent, over MCP on standard input and output.

    Skills are read and written only under the ROOTs. The default is the working folder.
    """
    if not find_spec("mcp"):
        raise missing_extra("skilllint mcp", "mcp")
    from skilllint.servers.mcp import build_server

    folders = [os.path.abspath(root) for root in roots or ["."]]
    config_file = config_file and os.path.abspath(config_file)
    os.chdir(folders[0])  # paths in calls and answers start from here
    end_on_interrupt()
    build_server(folders, config_file).run()
