"""`skilllint budget`."""

import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import click

from skilllint import api
from skilllint.cli.common import (
    allow_empty_option,
    columns,
    config_for,
    config_option,
    emit,
    format_option,
    paint,
    paths_argument,
)
from skilllint.cli.conditions import condition_options
from skilllint.engine.budgeting import Budget
from skilllint.engine.config import Level
from skilllint.engine.remedies import GOALS
from skilllint.language.quoting import series
from skilllint.reports.as_json import budget_data, document
from skilllint.reports.budget_text import budget_text, passing_text
from skilllint.reports.comparison_text import comparison_text
from skilllint.reports.terminal import inert_lines
from skilllint.runtimes import get_runtime


@click.command("budget")
@paths_argument
@condition_options()
@click.option("--tokenizer", metavar="NAME", help="Count tokens with this Hugging Face model's tokenizer, or a file.")
@click.option("--check", is_flag=True, help="Exit 1 unless every visible skill reaches the level.")
@click.option("--level", type=click.Choice([*map(str, Level)]), help="What --check asks for. The default is full.")
@click.option("--against", metavar="REF", help="Say what has changed since this git commit, and for whom.")
@click.option("--render", is_flag=True, help="Print the catalog as the model gets it.")
@click.option("--all", "every", is_flag=True, help="Show every skill and its whole text.")
@click.option("--brief", is_flag=True, help="Show only the answer, and the remedies unless --check passes.")
@format_option("markdown", "html")
@config_option
@allow_empty_option
def command(
    paths: tuple[str, ...],
    check: bool,
    level: str | None,
    against: str | None,
    render: bool,
    every: bool,
    brief: bool,
    output: str,
    config_file: str | None,
    **conditions: Any,
) -> None:
    """What does each skill cost, and how many fit?

    The skills at the PATHs are taken as installed in the runtime's usual project folder, with their requirements met.
    """
    config = config_for(paths, config_file)
    config = config._replace(budget_level=level or config.budget_level)
    if conditions["runtime"] == "all":
        if render or against is not None or output not in ("text", "json"):
            raise click.UsageError("--render, --against and the formats markdown and html need one runtime.")
        budgets = api.budgets(*paths, config=config, **conditions)
        if output == "json":
            emit(document({"runtimes": [*map(budget_data, budgets)]}))
        elif any(budget.skills for budget in budgets) or not conditions["allow_empty"]:
            emit(comparison_text(budgets, paint(), brief=brief, every=every))
        _conclude(budgets if check else [], is_text=output == "text")
    if render and against is not None and output == "text":
        raise click.UsageError("--render prints today's catalog alone, so it takes no --against.")
    is_terse = check and brief and output == "text" and not every  # as a hook is, unless it fails
    budget = api.budget(*paths, config=config, against=against, advice=not is_terse, **conditions)
    failed = check and not budget.meets_level
    if is_terse and failed:
        budget = api.budget(*paths, config=config, against=against, **conditions)
    if output == "json":
        emit(document(budget_data(budget, rendered=render)))
    elif output == "markdown":
        from skilllint.reports.budget_markdown import budget_markdown

        emit(budget_markdown(budget))
    elif output == "html":
        from skilllint.reports.budget_html import budget_html

        emit(budget_html(budget))
    elif render:
        emit(inert_lines(budget.rendered))
    elif budget.skills or budget.change or not conditions["allow_empty"]:
        if is_terse and not failed:
            emit(passing_text(budget, paint()))
        else:
            emit(budget_text(budget, paint(), columns(), brief=brief, every=every))
    _conclude([budget] if check else [], is_text=output == "text" and not render)


def _conclude(checked: Sequence[Budget], *, is_text: bool) -> NoReturn:
    """Where the output is for another program, a failure is told on standard error."""
    failed = [budget for budget in checked if not budget.meets_level]
    if failed:
        where = f" in {series([get_runtime(budget.runtime).title for budget in failed])}" * (len(checked) > 1)
        advice = "`budget-level` in the config, or --level, asks for less."
        message = f"Failed: not every visible skill is {GOALS[failed[0].level]}{where}. {advice}"
        click.echo(paint()(message, "red") if is_text else message, color=True, err=not is_text)
    sys.exit(int(bool(failed)))
