"""Write a new skill, if it passes. Nothing is overwritten, and nothing is written outside the folder."""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from skilllint.engine.assessing import Assessment, assess
from skilllint.engine.cache import SkillCache
from skilllint.engine.config import Config, StrPath
from skilllint.engine.project import Project
from skilllint.errors import UsageError
from skilllint.language.quoting import quoted
from skilllint.rules.names import slug
from skilllint.skills.bounds import is_file, is_reachable
from skilllint.skills.model import SKILL_FILE
from skilllint.skills.paths import absolute, is_inside, resolved, shown, usual_root
from skilllint.skills.tasks import TASKS_FILE, with_tasks
from skilllint.skills.writing import replace_file, scalar

_RESERVED_ON_WINDOWS = r"con|prn|aux|nul|com\d|lpt\d"
_BODY = """\
# {title}

{description}

## Steps

1. Ask for whatever the task needs and the user has not given.
2. Do the task, and check the result.
3. Report what was done, and what is left.
"""


class Scaffold(NamedTuple):
    """`written` is empty if the skill was refused: the assessment then has the errors. `appended` were there before."""

    written: Sequence[str]
    assessment: Assessment
    appended: Sequence[str] = ()


def scaffold(
    name: str,
    description: str,
    tasks: Sequence[str],
    folder: StrPath | None,
    body: str | None,
    config: Config | None,
    cache: SkillCache | None,
) -> Scaffold:
    if slug(name) != name or not name or re.fullmatch(_RESERVED_ON_WINDOWS, name):
        advice = f" Try `{slug(name)}`." if slug(name) not in ("", name) else ""
        raise UsageError(f"{quoted(name)} is no name for a skill: use up to 64 of a-z, 0-9 and single hyphens.{advice}")
    base = absolute(folder or ".")
    root = base if folder else usual_root(base)
    home, path = f"{root}/{name}", f"{root}/{name}/{SKILL_FILE}"
    if not is_reachable(home) or not is_inside(resolved(root), resolved(base)):
        raise UsageError(f"{shown(root)} lies outside the folder that may be written to.")
    if os.path.lexists(home):
        raise UsageError(
            f"{shown(home)} exists already, and is left as it is. Choose another name, or edit that skill "
            f"and run `skilllint check {shown(home)}`."
        )

    description, tasks = description.strip(), [" ".join(task.split()) for task in tasks if task.strip()]
    body = body or _BODY.format(title=name.replace("-", " ").capitalize(), description=description.replace("!`", "! `"))
    data = f"---\nname: {scalar(name)}\ndescription: {scalar(description)}\n---\n\n{body.rstrip()}\n".encode(
        errors="replace"
    )
    assessment = assess(Project([path], config, {path: data}, cache, phrases=tasks))
    if assessment.errors:
        return Scaffold([], assessment)

    files = {path: data}
    if tasks:
        tasks_file = next(filter(is_file, [f"{root}/{TASKS_FILE}"]), f"{base}/{TASKS_FILE}")
        if not is_inside(resolved(tasks_file), resolved(base)):
            raise UsageError(f"{shown(tasks_file)} is a link to outside the folder that may be written to.")
        files[tasks_file] = with_tasks(tasks_file, name, tasks)
    appended = [shown(file) for file in files if os.path.exists(file)]
    try:
        os.makedirs(home)
        with ExitStack() as on_failure:
            on_failure.callback(shutil.rmtree, home)
            for target, content in files.items():
                replace_file(target, content)
            on_failure.pop_all()
    except OSError as error:
        raise UsageError(f"Cannot write {shown(error.filename or home)}: {error.strerror}.") from None
    return Scaffold([*map(shown, files)], assessment, appended)
