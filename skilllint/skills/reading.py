"""Read a file into a `Skill`. Bad input becomes an irregularity, never an exception."""

import codecs
import os
import re
import stat
from collections.abc import Iterable, Iterator

from skilllint.skills.bounds import is_reachable
from skilllint.skills.header import read_header
from skilllint.skills.limits import MAX_FILE_BYTES, OverLimit
from skilllint.skills.meaning import read_text
from skilllint.skills.model import CONTROL, SKILL_FILE, Irregularity, Kind, Place, Skill, Span, Text

# Every runtime loads a file up to this size.
_LARGE_BYTES = 256_000
_IMPLIED = {Kind.NOT_MAPPING: (Kind.NO_NAME, Kind.NO_DESCRIPTION), Kind.CONTROL_CHARACTER: (Kind.SURROGATE_ESCAPE,)}
_OPEN_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0) | getattr(os, "O_NONBLOCK", 0)  # never wait on a pipe


def read_skills(places: Iterable[Place]) -> Iterator[Skill]:
    return filter(is_meant_as_skill, map(read_skill, places))


def is_meant_as_skill(skill: Skill) -> bool:
    """A file under another name counts only if it has a skill's front matter, or half of it in a skill's place."""
    place, faults = skill.place, skill.place.irregularities
    if not faults or faults[0].kind not in (Kind.MISNAMED, Kind.LOOSE):
        return True
    is_in_place = place.path.lower().endswith(f"/skills/{place.folder}/{SKILL_FILE}".lower())
    return bool((skill.name or skill.description) if is_in_place else skill.name and skill.description)


def read_skill(place: Place) -> Skill:
    try:
        if not is_reachable(place.path):
            raise OSError(0, "It lies outside the folders that are served")
        descriptor = os.open(place.path, _OPEN_FLAGS)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise OSError(0, "Not a regular file")
            if status.st_size > MAX_FILE_BYTES:
                return _too_large(place, status.st_size)
            data = os.read(descriptor, status.st_size)
        finally:
            os.close(descriptor)
    except OSError as error:
        return _refused(place, 0, Irregularity(Kind.UNREADABLE, detail=error.strerror or ""))
    if status.st_nlink > 1:
        place = place._replace(irregularities=(*place.irregularities, Irregularity(Kind.HARD_LINK)))
    return parse_skill(place, data)


def parse_skill(place: Place, data: bytes) -> Skill:
    """The skill that these bytes would be at that place."""
    if len(data) > MAX_FILE_BYTES:
        return _too_large(place, len(data))
    text, found = decode(data)
    encoded = text.encode() if found else data
    try:
        header = read_header(text)
    except OverLimit as over:
        return _refused(place, len(data), Irregularity(Kind.OVER_LIMIT, detail=str(over)))
    if header is None:
        why = _why_no_header(data, text)
        is_own_text = why.kind is Kind.NO_HEADER and not any(i.kind is Kind.FILE_LINK for i in place.irregularities)
        refused = _refused(place, len(data), why)
        return refused._replace(text=text, encoded=encoded) if is_own_text else refused
    if len(data) > _LARGE_BYTES:
        found.append(Irregularity(Kind.LARGE))
    if text[0] == "\ufeff":
        found.append(Irregularity(Kind.BOM, (0, 1)))
    span, body_start, fields, faults = header
    found += faults
    metadata = fields.get("metadata")
    if metadata and not isinstance(metadata.value, dict | None) and all(fault.key != "metadata" for fault in found):
        found.append(Irregularity(Kind.METADATA_NOT_MAPPING, metadata.span, "metadata"))
    name, description = read_text(text, fields, "name", found), read_text(text, fields, "description", found)
    found += _odd_characters(text, span, name, description)
    irregularities = (*place.irregularities, *_without_consequences(found)) if found else place.irregularities
    return Skill(place, len(data), text, encoded, {}, span, body_start, fields, name, description, irregularities)


def _without_consequences(found: list[Irregularity]) -> list[Irregularity]:
    """One cause gives one finding."""
    implied = {kind for fault in found for kind in _IMPLIED.get(fault.kind, ())}
    return [fault for fault in found if fault.kind not in implied]


def _too_large(place: Place, size: int) -> Skill:
    over = f"The file has {size:,} bytes, over the limit of {MAX_FILE_BYTES:,}"
    return _refused(place, size, Irregularity(Kind.OVER_LIMIT, detail=over))


def _refused(place: Place, size: int, why: Irregularity) -> Skill:
    """A file with nothing to read. Its text is not kept: behind a link it may be anything, a key file included."""
    return Skill(place, size, "", b"", {}, (0, 0), 0, {}, None, None, (*place.irregularities, why))


def decode(data: bytes) -> tuple[str, list[Irregularity]]:
    try:
        return data.decode(), []
    except UnicodeDecodeError as error:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # one runtime reads this
            return data.decode("utf-16", "replace"), [Irregularity(Kind.WIDE_ENCODING, detail="UTF-16")]
        at = len(data[: error.start].decode())
        text = data.decode(errors="replace")
        invalid = text.count("\ufffd")
        valid = len(text) - len(text.encode("ascii", "ignore")) - invalid
        # UTF-8 with a few stray bytes is in no other encoding, and converting it would garble the rest.
        encoding = "" if 2 * valid >= invalid else _likely_encoding(data)
        return text, [Irregularity(Kind.LEGACY_ENCODING, (at, at + 1), detail=encoding)]


def _likely_encoding(data: bytes) -> str:
    import chardet

    return chardet.detect(data)["encoding"] or ""


def _why_no_header(data: bytes, text: str) -> Irregularity:
    if not text.lstrip("\ufeff").strip():
        return Irregularity(Kind.EMPTY)
    if b"\0" not in data:
        return Irregularity(Kind.NO_HEADER)
    encoding = _likely_encoding(data).upper()
    if encoding.startswith(("UTF-16", "UTF-32")):
        return Irregularity(Kind.WIDE_ENCODING, detail=encoding[:6])
    return Irregularity(Kind.BINARY)


def _odd_characters(text: str, header: Span, *values: Text | None) -> Iterator[Irregularity]:
    """Of control characters only the first, whether typed raw or as an escape."""
    start, source = header[0], text[header[0] : header[1]]
    if "\r" in source and "\n" not in source:
        yield Irregularity(Kind.CR_LINE_ENDS)
    if (dashes := source.find("---")) >= 0:
        yield Irregularity(Kind.INNER_DASHES, (start + dashes, start + dashes + 3))
    if not source.replace("\n", "").isprintable() and (raw := re.search(CONTROL, source)):
        yield Irregularity(Kind.CONTROL_CHARACTER, (start + raw.start(), start + raw.end()), detail=raw[0])
        return
    for value in values if "\\" in source else ():
        if value and (escaped := re.search(CONTROL, value.value)):
            yield Irregularity(Kind.CONTROL_CHARACTER, value.span, detail=escaped[0])
            return
