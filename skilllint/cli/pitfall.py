"""`skilllint pitfall`."""

from typing import Any, BinaryIO

import click

from skilllint.cli.common import emit, format_option, paint
from skilllint.errors import UsageError
from skilllint.pitfalls.exchange import exported, parse_lines
from skilllint.pitfalls.registry import Registry
from skilllint.reports.as_json import as_data, document, serialized
from skilllint.reports.pitfall_text import pitfall_list, recorded
from skilllint.reports.terminal import inert


@click.group("pitfall")
def command() -> None:
    """Record what went wrong in a task, and find it before the next.

    The registry is one file, at $SKILLLINT_PITFALLS or in your data folder.
    """


@command.command("add")
@click.option("--context", required=True, help="The task, in the words that you would search by.")
@click.option("--pattern", required=True, help="What went wrong.")
@click.option("--fix", required=True, help="What to do instead.")
@format_option()
def add(context: str, pattern: str, fix: str, output: str) -> None:
    """Record a pitfall, or raise the count of the same one."""
    pitfall = Registry().add(context, pattern, fix)
    _answer(output, recorded(pitfall), pitfall=as_data(pitfall))


@command.command("find")
@click.argument("text", nargs=-1, required=True)
@click.option("--limit", default=5, show_default=True, help="Show at most this many.")
@click.option(
    "--model",
    metavar="NAME",
    help="Match by meaning with this Hugging Face model or folder, or `none`. Default: $SKILLLINT_PITFALLS_MODEL.",
)
@format_option()
def find(text: tuple[str, ...], limit: int, model: str | None, output: str) -> None:
    """Search the context, pattern and fix of every pitfall."""
    found = Registry(model=model).search(" ".join(text), limit)
    if found.note and output == "text":
        click.echo(f"note: {inert(found.note)}", err=True)
    _answer(output, pitfall_list(found.pitfalls, paint()) or "No pitfall matches.", **as_data(found))


@command.command("list")
@format_option()
def list_all(output: str) -> None:
    """Show every pitfall, the most frequent first."""
    registry = Registry()
    pitfalls = sorted(registry.all(), key=lambda pitfall: -pitfall.count)
    text = pitfall_list(pitfalls, paint()) or "No pitfall is recorded."
    _answer(output, text, pitfalls=as_data(pitfalls), path=str(registry.path))


@command.command("remove")
@click.argument("ids", nargs=-1, required=True, type=int, metavar="ID...")
@format_option()
def remove(ids: tuple[int, ...], output: str) -> None:
    """Forget pitfalls."""
    removed = Registry().remove(*ids)
    _answer(output, "\n".join(f"Removed pitfall {pitfall.id}." for pitfall in removed), removed=as_data(removed))


@command.command("export")
@click.argument("file", default="-", type=click.Path(allow_dash=True, readable=False))
@format_option()
def export(file: str, output: str) -> None:
    """Write every pitfall as JSON Lines, to a new FILE or to standard output."""
    records = [exported(pitfall) for pitfall in Registry().all()]
    lines = "".join(f"{serialized(record)}\n" for record in records)
    if file != "-":
        _write_private(file, lines)
        _answer(output, inert(f"Exported {len(records):,} to {file}."), exported=len(records), path=file)
    elif output == "json":
        emit(document({"pitfalls": records}))
    else:
        click.echo(lines, nl=False)


@command.command("import")
@click.argument("file", type=click.File("rb"))
@format_option()
def import_lines(file: BinaryIO, output: str) -> None:
    """Take in a JSON Lines FILE, whole or not at all. `-` is standard input."""
    entries = parse_lines(file.read(), getattr(file, "name", "<stdin>"))
    new = Registry().merge(entries)
    known = len(entries) - new
    _answer(output, f"Imported {new:,} new, {known:,} already known.", imported=new, known=known)


def _answer(output: str, text: str, **fields: Any) -> None:
    emit(document(fields) if output == "json" else text)


def _write_private(path: str, text: str) -> None:
    from skilllint.skills.writing import create_file

    try:
        create_file(path, text.encode(), 0o600)
    except OSError as error:
        raise UsageError(f"Cannot export to {path}: {error.strerror}.") from None
