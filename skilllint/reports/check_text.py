"""Findings for people: each with its source line, then a summary."""

from collections import Counter
from collections.abc import Iterator

from skilllint.engine.findings import Finding, Report
from skilllint.language.quoting import counted
from skilllint.reports.terminal import Paint, inert, table, width
from skilllint.rules.model import Severity
from skilllint.rules.table import RULES

_LONG_RUN = 10
_FIX_FLAGS = {"safe": "--fix", "unsafe": "--fix --unsafe-fixes"}
_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow"}


def check_text(report: Report, paint: Paint) -> str:
    blocks = [finding_block(finding, paint) for finding in report.findings]
    if len(report.findings) > _LONG_RUN:
        blocks.append("\n".join(_top_rules(report, paint)))
    return "\n\n".join([*blocks, summary(report, paint) + _offer(report)])


def finding_block(finding: Finding, paint: Paint) -> str:
    colour = _COLOURS[finding.severity]
    where = paint(f"{inert(finding.path)}:{finding.line}:{finding.column}", "bold")
    source = ""
    if finding.excerpt:
        before, marked, after = finding.excerpt
        if (line := inert(before + marked + after)) != before + marked + after:
            before, marked = inert(before), inert(marked)
        number = f"{finding.line:>4}"
        marks = " " * width(before) + paint("^" * max(1, width(marked)), colour)
        source = f"{paint(number + ' |', 'dim')} {line}\n{paint(' ' * len(number) + ' |', 'dim')} {marks}\n"
    return (
        f"{where}: {paint(f'{finding.severity}[{finding.rule}]', colour)}\n"
        f"  {inert(finding.message)}\n{source}  {paint('help:', 'cyan')} {inert(finding.help)}"
    )


def _top_rules(report: Report, paint: Paint) -> Iterator[str]:
    counts = Counter((finding.rule, finding.severity) for finding in report.findings)
    ranked = sorted(counts.most_common(), key=lambda row: row[0][1] is not Severity.ERROR)
    rows = [(f"{n:,}", level, rule, RULES[rule].summary) for (rule, level), n in ranked]
    yield from table([("Count", "Severity", "Top rules", ""), *rows], "><<<", paint)
    yield "`skilllint rule ID` explains a rule, and `--select ID` shows only its findings."
    yield "`skilllint baseline` accepts today's findings, so that only new ones fail."


def summary(report: Report, paint: Paint) -> str:
    outcome = report.tally if report.findings else f"no {'new ' * bool(report.accepted)}findings"
    colour = "red" if report.errors else "yellow" if report.findings else "green"
    accepted = f" The baseline accepts {counted(report.accepted, 'finding')}." if report.accepted else ""
    return paint(f"Checked {counted(report.skills, 'skill')}: {outcome}.", colour) + accepted


def _offer(report: Report) -> str:
    fixes = Counter(finding.fix for finding in report.findings)
    offers = [f"`{flags}` may mend {fixes[grade]:,}" for grade, flags in _FIX_FLAGS.items() if fixes[grade]]
    return f"\n{'; '.join(offers)}. `--diff` in place of `--fix` previews." if offers else ""
