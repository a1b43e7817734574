"""Findings as GitHub Actions annotations."""

from skilllint.engine.findings import Finding, Report
from skilllint.reports.check_text import summary
from skilllint.reports.ci import advice, headline, worst_first
from skilllint.reports.terminal import plain

_MOST_SHOWN = 10  # of each level, in a step
_MESSAGE_LENGTH = 4096
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotations(report: Report) -> str:
    total = summary(report, plain)
    if max(report.errors, report.warnings) > _MOST_SHOWN:
        total += f" GitHub annotates the first {_MOST_SHOWN} of each, and this log has them all."
    return "\n".join([*map(_annotation, worst_first(report.findings)), total])


def _annotation(finding: Finding) -> str:
    """The log shows only the message, so that names the place too."""
    properties = {"line": finding.line, "endLine": finding.end_line}
    if finding.line == finding.end_line:
        properties |= {"col": finding.column, "endColumn": finding.end_column}
    position = ",".join(f"{key}={value}" for key, value in properties.items())
    message = "\n".join([headline(finding), advice(finding, "\n")])[:_MESSAGE_LENGTH].translate(_IN_MESSAGE)
    file = "".join(c if c.isprintable() or c in "\r\n" else "\ufffd" for c in finding.path).translate(_IN_PROPERTY)
    return f"::{finding.severity} file={file},{position},title=skilllint ({finding.rule})::{message}"
