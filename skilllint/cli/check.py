"""`skilllint check`."""

import sys
from typing import Any

import click

from skilllint import api
from skilllint.cli.common import (
    allow_empty_option,
    config_for,
    config_option,
    emit,
    format_option,
    paint,
    paths_argument,
)
from skilllint.reports.formats import FORMATS, formatted
from skilllint.skills.limits import MAX_FILE_BYTES


def _rule_ids(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [rule_id.strip() for value in values for rule_id in value.split(",")]


@click.command("check")
@paths_argument
@click.option("--select", multiple=True, callback=_rule_ids, metavar="IDS", help="Run only these rules (a,b).")
@click.option("--ignore", multiple=True, callback=_rule_ids, metavar="IDS", help="Leave out these rules (a,b).")
@click.option("--fix", is_flag=True, help="Mend how the front matter is written, and report what is left.")
@click.option(
    "--unsafe-fixes", is_flag=True, help="Also set names, reword and shorten descriptions, and guess encodings."
)
@click.option("--diff", is_flag=True, help="Show the fixes without making them. Exit 1 if there are any.")
@click.option("--no-baseline", is_flag=True, help="Report the findings that the baseline accepts too.")
@click.option("--watch", is_flag=True, help="Keep running, and print what each change to the files changes.")
@click.option("--stdin-filename", metavar="PATH", help="Check standard input as if it were saved at this path.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@format_option(*(name for name in FORMATS if name not in ("text", "json")))
@config_option
@allow_empty_option
def command(
    paths: tuple[str, ...],
    fix: bool,
    unsafe_fixes: bool,
    diff: bool,
    no_baseline: bool,
    watch: bool,
    stdin_filename: str | None,
    strict: bool,
    output: str,
    config_file: str | None,
    **scope: Any,
) -> None:
    """What is wrong with these skills?

    A PATH is a repository, a skills folder, a skill's folder or any file in one. The default is the working folder.
    A config, baseline or task file stands for its whole folder.
    """
    if sum(map(bool, [fix or diff, watch, stdin_filename])) > 1:
        raise click.UsageError("Use only one of --fix or --diff, --watch and --stdin-filename.")
    if watch:
        from skilllint.cli.watch import watch as keep_watching

        keep_watching(paths, config_file, output, use_baseline=not no_baseline, **scope)
        return
    if stdin_filename:
        if set(paths) - {"-"}:
            raise click.UsageError("--stdin-filename takes no PATH.")
        paths, scope["drafts"] = (stdin_filename,), {stdin_filename: sys.stdin.buffer.read(MAX_FILE_BYTES + 1)}
    scope["config"] = config_for(paths, config_file)
    if unsafe_fixes and not (fix or diff):
        raise click.UsageError("--unsafe-fixes needs --fix or --diff.")
    if diff and output != "text":
        raise click.UsageError("--diff is text, so it takes no --format.")
    if fix or diff:
        from skilllint.reports.fix_text import fix_text

        fixes = api.fix(*paths, unsafe=unsafe_fixes, write=not diff, **scope)
        if diff or fixes.changes:
            click.echo(fix_text(fixes, paint(), diff=diff) + "\n" * (not diff), color=True, err=output != "text")
        if diff:
            sys.exit(int(bool(fixes.changes)))
    report = api.check(*paths, use_baseline=not no_baseline, **scope)
    if report.skills or output != "text":
        emit(formatted(report, output, paint()))
    sys.exit(int(bool(report.findings if strict else report.errors)))
