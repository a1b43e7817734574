"""The `skilllint` command. Each subcommand is a module, imported only when it runs."""

from importlib import import_module
from typing import Any

import click

from skilllint import __version__
from skilllint.errors import UsageError, unknown

COMMANDS = (
    "check",
    "budget",
    "search",
    "test",
    "why",
    "new",
    "init",
    "baseline",
    "rule",
    "hook",
    "mcp",
    "pitfall",
    "lsp",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"skilllint.cli.{cmd_name}").command
            return command
        if not ctx.resilient_parsing:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            from skilllint.cli.common import emit_error

            emit_error(str(error))
            ctx.exit(2)


def _show_version(context: click.Context, option: click.Parameter, asked: bool) -> None:
    if asked and not context.resilient_parsing:
        from skilllint.runtimes import RUNTIME_IDS, get_runtime

        simulated = ", ".join(f"{runtime.title} {runtime.version}" for runtime in map(get_runtime, RUNTIME_IDS))
        click.echo(f"skilllint {__version__}\nsimulates {simulated}")
        context.exit()


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and those of the simulated runtimes.",
)
def cli() -> None:
    """Check agent skills (SKILL.md), and see what the agent's catalog really shows.

    Exit 0 is a pass, 1 a failed check, and 2 a wrong call or config.
    """
