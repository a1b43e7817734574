"""Files whose bytes are not the UTF-8 text of a skill."""

from skilllint.rules.mending import replacing
from skilllint.rules.model import Fix, Problem
from skilllint.skills.model import Irregularity, Skill

HEADER_HELP = "Start the file with the lines `---`, `name: {}`, `description: ...` and `---`."


def file_unreadable(skill: Skill, found: Irregularity) -> Problem:
    """`SKILL.md` cannot be opened: it is a broken link, not a file, or not permitted.

    Bad:
    ```sh
    mv SKILL.md draft && ln -s gone SKILL.md
    ```
    Good:
    ```sh
    mv draft SKILL.md
    ```
    """
    message = f"The file cannot be read: {found.detail.lower()}."
    return Problem(None, message, "Mend the link or the permissions, or remove the skill's folder.")


def input_over_limit(skill: Skill, found: Irregularity) -> Problem:
    """The file is past one of skilllint's limits on size, nesting or aliases, and is not checked further.

    Bad:
    ```yaml
    metadata: &all {openclaw: *all}
    ```
    Good:
    ```yaml
    metadata: {"openclaw": {}}
    ```
    """
    message = f"{found.detail}, so it is not read."
    return Problem(None, message, "Keep the front matter short and plain, and move bulk into files beside `SKILL.md`.")


def file_too_large(skill: Skill, found: Irregularity) -> Problem:
    """The file is larger than a runtime will load.

    Bad:
    ```sh
    seq 60000 >> SKILL.md
    ```
    Good:
    ```sh
    tail -n 60000 SKILL.md > numbers.txt && head -n 6 SKILL.md > short && mv short SKILL.md
    ```
    """
    message = f"The file has {skill.size:,} bytes."
    return Problem(None, message, "Move reference material into files beside `SKILL.md`, and link to them.")


def file_empty(skill: Skill, found: Irregularity) -> Problem:
    """The file is empty.

    Bad:
    ```sh
    mv SKILL.md draft && touch SKILL.md
    ```
    Good:
    ```sh
    mv draft SKILL.md
    ```
    """
    return Problem(None, "The file is empty.", HEADER_HELP.format(skill.place.folder))


def file_binary(skill: Skill, found: Irregularity) -> Problem:
    """The file is not text, such as an archive or a word processor's document.

    Bad:
    ```sh
    gzip SKILL.md && mv SKILL.md.gz SKILL.md
    ```
    Good:
    ```sh
    mv SKILL.md SKILL.md.gz && gunzip SKILL.md.gz
    ```
    """
    return Problem(None, "The file is binary, not text.", "Save the skill as plain text in UTF-8.")


def encoding_utf16(skill: Skill, found: Irregularity) -> Problem:
    """The file is in UTF-16, as Windows PowerShell's `>` writes it.

    Bad:
    ```sh
    iconv -f UTF-8 -t UTF-16 SKILL.md > new && mv new SKILL.md
    ```
    Good:
    ```sh
    iconv -f UTF-16 -t UTF-8 SKILL.md > new && mv new SKILL.md
    ```
    """
    fix = Fix("Save as UTF-8", True, (), "utf-16") if skill.fields else None  # with a BOM, it has been read
    return Problem(None, f"The file is in {found.detail}.", "Save it as UTF-8, without a byte order mark.", fix)


def encoding_not_utf8(skill: Skill, found: Irregularity) -> Problem:
    r"""The file has bytes that are not UTF-8, as when it is saved in a Windows code page.

    The encoding that the finding names is a guess, and a poor one for a short file.

    Bad:
    ```sh
    printf 'Caf\351 menus are fine too.\n' >> SKILL.md
    ```
    Good:
    ```sh
    iconv -f CP1252 -t UTF-8 SKILL.md > new && mv new SKILL.md
    ```
    """
    if not found.detail:
        return Problem(found.span, "The file has bytes that are not UTF-8.", "Type those characters anew in UTF-8.")
    return Problem(
        found.span,
        f"The file is not in UTF-8; it may be {found.detail}.",
        "Open it in its own encoding and save it as UTF-8.",
        Fix(f"Convert from {found.detail}", False, (), found.detail),
    )


def encoding_bom(skill: Skill, found: Irregularity) -> Problem:
    r"""The file starts with a byte order mark, which hides the opening `---` from some runtimes.

    Bad:
    ```sh
    { printf '\357\273\277'; cat SKILL.md; } > new && mv new SKILL.md
    ```
    Good:
    ```sh
    tail -c +4 SKILL.md > new && mv new SKILL.md
    ```
    """
    fix = replacing("Remove the BOM", found.span, "")
    return Problem(found.span, "The file starts with a byte order mark (BOM).", "Save it as UTF-8 without a BOM.", fix)


def line_ends_cr(skill: Skill, found: Irregularity) -> Problem:
    r"""Lines end in a lone carriage return, as on the classic Mac OS. LF and CRLF are both fine.

    Bad:
    ```sh
    tr '\n' '\r' < SKILL.md > new && mv new SKILL.md
    ```
    Good:
    ```sh
    tr '\r' '\n' < SKILL.md > new && mv new SKILL.md
    ```
    """
    return Problem(None, "The lines end in CR alone.", "Save the file with LF or CRLF line ends.")


def control_character(skill: Skill, found: Irregularity) -> Problem:
    r"""The front matter holds a control character, typed raw or as an escape.

    In double quotes, a Windows path such as `C:\apps` turns into one.

    Bad:
    ```yaml
    description: "Merge PDF files from C:\archive"
    ```
    Good:
    ```yaml
    description: 'Merge PDF files from C:\archive'
    ```
    """
    message = f"The front matter holds the control character U+{ord(found.detail):04X}."
    return Problem(found.span, message, "Delete it. If a backslash made it, use single quotes.")
