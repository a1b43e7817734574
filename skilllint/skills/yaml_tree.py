"""YAML 1.2 as located fields. libyaml's events are the fast path; ruamel.yaml's are the second opinion."""

import re
from collections.abc import Callable
from typing import Any

import yaml
from yaml._yaml import CParser

from skilllint.skills.limits import MAX_ALIAS_COPIES, MAX_NESTING, OverLimit
from skilllint.skills.lines import LINE_END, is_multiline
from skilllint.skills.model import Field, Irregularity, Kind, Span, Style

# The runtimes' parsers take these as ordinary text. Ours refuse them or break lines at them,
# so they pass through as private-use characters.
_UNPARSABLE = [*range(9), 11, 12, *range(14, 32), *range(127, 160), 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF]
_MASK = {code: 0xF0000 + code for code in _UNPARSABLE}
_UNMASK = {masked: code for code, masked in _MASK.items()}

_CONSTANTS: dict[str, Any] = {"": None, "~": None} | {
    spelling: value
    for word, value in [("null", None), ("true", True), ("false", False)]
    for spelling in (word, word.title(), word.upper())
}
_NUMBER = r"0o[0-7]+|0x[0-9a-fA-F]+|[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?"
_NOT_FINITE = r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)"
_CORE_TAG = "tag:yaml.org,2002:"
_CORE_TYPES = ("str", "int", "float", "bool", "null", "seq", "map")
_STYLES = {None: Style.PLAIN, "": Style.PLAIN, "'": Style.QUOTED, '"': Style.QUOTED, "|": Style.BLOCK, ">": Style.BLOCK}


class InvalidYaml(Exception):
    """The text is not YAML. `kind` is set where the cause is certain."""

    def __init__(self, problem: str, offset: int, kind: Kind | None = None) -> None:
        super().__init__(problem)
        self.problem, self.offset, self.kind = problem, offset, kind


class Parser:
    """Parses stretches of one text. Anchors carry over from one stretch to the next.

    `lenient` takes what most YAML libraries take, though YAML 1.2 does not: see `_require_separation`.
    """

    def __init__(self, text: str, *, lenient: bool = False) -> None:
        self.text, self._lenient = text, lenient
        self.irregularities: list[Irregularity] = []
        self._anchors: dict[str, tuple[Field, int] | None] = {}
        self._uses: dict[str, int] = {}

    def parse(self, span: Span, *, thorough: bool = False) -> Field | None:
        """The one document in `span`, or None if it is blank. Irregularities are kept only if it parses."""
        self._offset = span[0]
        source = self.text[span[0] : span[1]]
        self._masked = not source.replace("\n", "").isprintable()
        source = source.translate(_MASK) if self._masked else source
        self._found: list[Irregularity] = []
        self._key, self._copies = "", 1
        self._next: Callable[[], Any] = _ruamel_events(source) if thorough else CParser(source).get_event
        try:
            root = self._document()
        except yaml.MarkedYAMLError as error:
            index = error.problem_mark.index if error.problem_mark else 0
            raise InvalidYaml(error.problem or "", min(span[0] + index, span[1])) from None
        self.irregularities += self._found
        return root

    def _document(self) -> Field | None:
        self._next()
        if _is(self._next(), "StreamEndEvent"):
            return None
        root = self._node(self._next(), None, -1, 0)
        self._next()
        if not _is(event := self._next(), "StreamEndEvent"):
            raise InvalidYaml("a second document starts here", self._offset + event.start_mark.index)
        return root

    def _node(self, event: Any, key_span: Span | None, indent: int, depth: int) -> Field:
        """`indent` is the column of the block collection that holds this node."""
        if depth > MAX_NESTING:
            raise OverLimit(f"The front matter nests more than {MAX_NESTING} levels deep")
        start, kind = self._offset + event.start_mark.index, type(event).__name__
        if kind == "ScalarEvent" and not (event.anchor or event.tag):
            return self._scalar(event, start, key_span, indent)
        if kind == "AliasEvent":
            span = start, self._offset + event.end_mark.index
            return self._alias(event.anchor, start)._replace(span=span, key_span=key_span or span)
        if anchor := event.anchor:
            self._anchors[anchor], self._uses[anchor] = None, 1
            copies_outside, self._copies = self._copies, 1
        if (anchor or event.tag) and depth == 1 and key_span:
            self._note_property(event, start)
        if kind == "ScalarEvent":
            field = self._scalar(event, start, key_span, indent)
        else:
            field = self._collection(event, start, key_span, indent, depth)
        if anchor:
            self._anchors[anchor] = field, self._copies
            self._copies = max(self._copies, copies_outside)
        return field

    def _alias(self, anchor: str, offset: int) -> Field:
        if anchor not in self._anchors:
            raise InvalidYaml(f"no anchor is named {anchor}", offset)
        if (target := self._anchors[anchor]) is None:
            raise OverLimit("An alias in the front matter refers to the value that holds it")
        self._uses[anchor] += 1
        self._copies = max(self._copies, self._uses[anchor] * target[1])
        if self._copies > MAX_ALIAS_COPIES:
            raise OverLimit(f"Aliases copy a value in the front matter more than {MAX_ALIAS_COPIES} times")
        return target[0]

    def _note_property(self, event: Any, start: int) -> None:
        """A leading `!word` or `&word` is YAML syntax, and no part of the value."""
        odd_tag = event.tag and event.tag.removeprefix(_CORE_TAG) not in _CORE_TYPES
        if odd_tag or (event.anchor and f"*{event.anchor}" not in self.text and _is(event, "ScalarEvent")):
            word = self.text[start : start + 200].split()[0]
            self._found.append(Irregularity(Kind.SWALLOWED_WORD, (start, start + len(word)), self._key, word))

    def _scalar(self, event: Any, start: int, key_span: Span | None, indent: int) -> Field:
        end = self._offset + event.end_mark.index
        value = event.value.translate(_UNMASK) if self._masked else event.value
        style = _STYLES[event.style]
        if not event.style:
            if not event.tag or event.tag.removeprefix(_CORE_TAG) in _CORE_TYPES[1:]:
                value = _resolve(value)
        elif event.style in "'\"":
            self._require_separation(start, end, indent)
            if not value.isascii() and not value.isprintable() and re.search("[\ud800-\udfff]", value):
                self._found.append(Irregularity(Kind.SURROGATE_ESCAPE, (start, end), self._key))
                value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        else:
            end = start + len(self.text[start:end].rstrip())
            if tab := re.compile(r"[ \r\n]*[\r\n]\t").match(self.text, end):
                raise InvalidYaml("", tab.end() - 1, Kind.TAB_INDENT)
        return Field(value, (start, end), key_span or (start, end), style)

    def _collection(self, event: Any, start: int, key_span: Span | None, indent: int, depth: int) -> Field:
        is_mapping = _is(event, "MappingStartEvent")
        members: dict[Any, Field] = {}
        end, inner = start, indent
        while not type(item := self._next()).__name__.endswith("EndEvent"):
            if not members and not event.flow_style:
                inner = item.start_mark.column if is_mapping else min(event.end_mark.column, event.start_mark.column)
            member = self._node(item, None, inner, depth + 1)
            key: str | int = len(members)
            if is_mapping:
                key = member.value if isinstance(member.value, str) else self.text[slice(*member.span)]
                if depth == 0:
                    self._key = key
                if key in members:
                    self._found.append(Irregularity(Kind.DUPLICATE_KEY, member.span, self._key, key))
                member = self._node(self._next(), member.span, inner, depth + 1)
            members[key], end = member, member.span[1]
        if event.flow_style:
            end = self._offset + item.end_mark.index
            self._require_separation(start, end, indent)
        values = {key: member.value for key, member in members.items()}
        value = values if is_mapping else list(values.values())
        return Field(value, (start, end), key_span or (start, end), Style.COLLECTION, members)

    def _require_separation(self, start: int, end: int, indent: int) -> None:
        """Two rules of YAML 1.2 for quoted and bracketed values that neither library enforces."""
        if self._lenient:
            return
        if self.text.startswith("#", end):
            raise InvalidYaml("a comment needs a space before it", end, Kind.INVALID_YAML)
        if not is_multiline(self.text[start:end]):
            return
        bracketed = self.text[end - 1] in "]}"
        for line_break in LINE_END.finditer(self.text, start, end):
            line = self.text[line_break.end() : min(end, line_break.end() + indent + 2)]
            first = line.lstrip(" ")[:1]
            depth = len(line) - len(line.lstrip(" "))
            closes = bracketed and depth == indent and line_break.end() + depth == end - 1
            if depth <= indent and first not in ("\r", "\n") and not closes and not (bracketed and first == "#"):
                raise InvalidYaml("", line_break.end(), Kind.TAB_INDENT if first == "\t" else Kind.BAD_INDENT)


def _is(event: Any, name: str) -> bool:
    """Both libraries name their event classes alike."""
    return type(event).__name__ == name


def _resolve(text: str) -> Any:
    """A plain scalar under the core schema. As in JavaScript, every number is a float."""
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if text[0] in "0123456789+-.":
        if re.fullmatch(_NUMBER, text):
            return float(min(int(text, 0), 10**308)) if text[:2] in ("0o", "0x") else float(text)
        if re.fullmatch(_NOT_FINITE, text):
            return float(text.replace(".", ""))
    return text


def _ruamel_events(source: str) -> Callable[[], Any]:
    import warnings

    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    # Unlike YAML 1.2, ruamel.yaml takes no tab after a key.
    events = YAML(typ="safe", pure=True).parse(re.sub(r"(?m)^( *[\w-]+ *:)\t", r"\1 ", source))

    def next_event() -> Any:
        try:
            with warnings.catch_warnings(action="ignore"):
                return next(events)
        except (YAMLError, ValueError, AssertionError, OverflowError) as error:
            mark = getattr(error, "problem_mark", None)
            raise yaml.MarkedYAMLError(problem=getattr(error, "problem", str(error)), problem_mark=mark) from None

    return next_event
