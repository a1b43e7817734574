"""Whether the description's words can be matched to a user's."""

from collections.abc import Iterator, Sequence

from skilllint.language.detection import foreign_body_language, language_name, main_language, written_in
from skilllint.language.keywords import is_vague, late_opening
from skilllint.language.quoting import quoted, series
from skilllint.language.secrets import redact
from skilllint.rules.mending import is_read_whole, rewriting
from skilllint.rules.model import Context, Fix, Problem
from skilllint.skills.model import Phrase, Skill, Text
from skilllint.skills.writing import one_line


def keyword_first(skill: Skill, context: Context) -> Iterator[Problem]:
    """The opening (40 characters, 20 in Chinese, Japanese and Korean) does not yet name the task.

    A full catalog keeps only the start of each description. With task phrases, their words say what the keyword is.

    Bad:
    ```yaml
    description: Use this skill whenever the user asks you to merge PDF files
    ```
    Good:
    ```yaml
    description: Merge PDF files into one document
    ```
    """
    description = skill.description
    if not description or description.is_garbled:
        return
    phrases = [phrase.text for phrase in skill.phrases if phrase.wanted]
    if (late := late_opening(skill.label, description.value, phrases)) and not is_vague(skill.label, description.value):
        safe, size = redact(description.value), len(late.opening)  # a secret that is cut no longer looks like one
        yield Problem(
            description.span_of(skill.text, 0, size),
            f"The opening does not name the task: a full catalog may show only {quoted(safe[:size])}.",
            f"Start with the task, as in {quoted(late.better.rstrip('.'), 90)}."
            if late.better and safe == description.value
            else "Start with the task's own words.",
            _dropping_filler(skill, description) if late.better else None,
        )


def _dropping_filler(skill: Skill, description: Text) -> Fix | None:
    """None where the better start is a label, which is for the author to add."""
    from skilllint.language.rewording import without_preamble

    rest = without_preamble(description.value) if is_read_whole(skill) else None
    return rewriting("Drop the filler", skill, description, one_line(rest)) if rest else None


def description_vague(skill: Skill, context: Context) -> Iterator[Problem]:
    """No task could match the description.

    Bad:
    ```yaml
    description: A helpful assistant for various tasks
    ```
    Good:
    ```yaml
    description: Merge PDF files into one document
    ```
    """
    description = skill.description
    if description and not description.is_garbled and is_vague(skill.label, description.value):
        yield Problem(
            description.span,
            "The description names no task, so the agent cannot tell when to use the skill.",
            "Say what it does and to what, in the words that a user would type. A title is not enough.",
        )


def language_mismatch(skill: Skill, context: Context) -> Iterator[Problem]:
    """The description is not written in its users' language.

    Search matches words, not meanings. Borrowed terms and product names do not count as a language; a clause or
    a gloss does, so `счета (invoices)` serves both. This is an error when `languages` or the skill's task phrases
    say what users speak. Otherwise it is a warning, judged against the skill's own body.

    Bad:
    ```markdown
    ---
    name: merge-pdf
    description: Merge PDF files into one document
    ---
    Спроси, какие файлы нужно объединить и в каком порядке. Проверь, что каждый из них открывается,
    а затем сохрани результат рядом с первым файлом и сообщи пользователю число страниц.
    Если какой-то файл защищён паролем, попроси пароль и не сохраняй его после работы.
    Закладки из исходных файлов перенеси в новый документ, а пустые страницы удали.
    ```
    Good:
    ```yaml
    description: Объединяет файлы PDF в один документ (merge PDF files)
    ```
    """
    if not (description := skill.description) or description.is_garbled:
        return
    spoken = [*context.languages, *_languages_of(skill.phrases)] if skill.phrases else context.languages
    languages = dict.fromkeys(spoken) or filter(None, [foreign_body_language(description.value, skill.body)])
    if missing := [language_name(code) for code in languages if not written_in(description.value, code)]:
        whose = "which its users write" if spoken else "the language of its body"
        either = series(missing, "or")
        yield Problem(
            description.span,
            f"The description is not in {either}, {whose}. A request in {either} will not find the skill.",
            f"Write it in {series(missing)}, or add the task's words in {'each' if missing[1:] else missing[0]}."
            + ("" if spoken else " If its users write another language, set `languages` in the config."),
            mild=not spoken,
        )


def _languages_of(phrases: Sequence[Phrase]) -> list[str]:
    """Those of the task file's phrases. Evaluations may try any language, so only a majority's counts there."""
    languages = [(main_language(phrase.text), phrase.is_evaluation) for phrase in phrases if phrase.wanted]
    return [
        language
        for language, in_evals in languages
        if language and (not in_evals or 2 * languages.count((language, True)) > len(languages))
    ]
