"""The process that runs the `skilllint` command."""

import gc
import io
import os
import sys


def main() -> None:
    gc.set_threshold(1_000_000, 20, 20)  # a run, imports included, makes many small values and hardly any cycle
    from skilllint.cli.main import cli

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe its legacy code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stderr and sys.stderr.isatty():
        from skilllint.cli.progress import show_progress

        show_progress()
    try:
        cli(prog_name="skilllint")
    except SystemExit as end:
        if not isinstance(end.code, int):
            raise
        # `click.echo` has flushed, and every file is closed. Taking Python apart would only add milliseconds.
        os._exit(end.code)


if __name__ == "__main__":
    main()
