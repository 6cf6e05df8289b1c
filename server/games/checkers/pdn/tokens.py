"""The tokens of a PDN file. No pattern goes back over more than a few characters, or scans on
past the next token of its own kind, so any text takes linear time."""

import re

# Russian keyboards give Cyrillic а, с, е and х for the Latin letters.
_FILE = "[a-jA-JасеАСЕ]"
_ALGEBRAIC = rf"{_FILE}(?:10|[1-9])"
_NUMERIC = r"[0-9]{1,2}+"
_DASH = "[-‐‑–—−]"
_TAKES = "[xX:×хХ]"
_BETWEEN = rf"(?:{_DASH}|{_TAKES})"
_SPACED = rf"[ ]?{_BETWEEN}\s{{0,2}}"
_ONWARD = rf"(?:{_BETWEEN}|[ ]?{_TAKES}\s{{0,2}})"
_LETTER = r"[^\W\d_]"
# Prose may be glued on, as in "22-18and wins", and so may the letter of a footnote.
_GLUED = rf"{_DASH}?{_LETTER}{{2}}|(?![xXхХ]){_LETTER}(?!\w|{_BETWEEN})"
_ENDS = rf"(?:(?!\w|{_BETWEEN}\w|/[0-9])|(?={_GLUED}))"
_FULL_MOVE = rf"(?:{_NUMERIC}{_BETWEEN}[0-9]|{_ALGEBRAIC}{_BETWEEN}{_ALGEBRAIC})"
_HALF = r"(?:1/2|½|0[.,]5)"
_NO_TAG_LINE = r'\n(?![ \t]*+\[[A-Z]\w*+[ \t]*+")'

_TOKENS = {
    "result": rf"""
        (?: [12][ ]?{_BETWEEN}[ ]?0 | 0[ ]?{_BETWEEN}[ ]?[012] | 1{_BETWEEN}1
          | {_HALF}(?:[ ]?{_BETWEEN}[ ]?{_HALF})? ){_ENDS} | \*""",
    "move": rf"""
        (?P<squares>
            {_NUMERIC}{_SPACED}{_NUMERIC}(?:{_ONWARD}{_NUMERIC}){{0,20}}
          | (?:{_ALGEBRAIC}|{_FILE})(?:{_SPACED})?{_ALGEBRAIC}(?:{_ONWARD}?{_ALGEBRAIC}){{0,20}}
        ){_ENDS}[!?*+\#]*+""",
    "number": r"(?P<digits>[0-9]{1,4}+)[ ]?[.…](?![0-9]{1,2}\.[0-9])[.…]*+",
    "counter": r"[0-9]{1,3}+(?=\))",
    "tag": r"""\[\s*+(?P<name>\w++)\s*+(?:
        "(?P<value>(?:[^"\\]++|\\.)*+)"\s*+\] | (?P<loose>["“„”«'][^\[\]\n]*+)\]? )""",
    "bracket": r"\[(?P<first>\w*+)(?P<rest>[^\[\]\n]*+)\]",
    "comment": rf"""
        \{{[^{{}}]*+\}} | \{{(?:[^{{}}\n]++|{_NO_TAG_LINE}|\{{[^{{}}]*+\}})*+\}}
      | \{{(?:[^}}\n]++|{_NO_TAG_LINE})*+\}}?""",
    "remark": rf"(?:%|//|;(?![ ]?(?:[0-9]{{1,4}}[.)]|\w\w?{_BETWEEN}\w)))[^\n]*+",
    "setup": r'/(?:FEN\s*+"(?P<fen>[^"/]*+)"\s*+|(?P<bare>[WB]:[^/\n]*+))/',
    "open": r"\(",
    "close": r"\)",
    "filler": r"\$[0-9]++|[^\w\s\[{()/*%;$]++",
    "word": rf"""
        {_LETTER}{{2,40}}?[.,:;!?…–—-]{{0,3}}(?=(?:[0-9]{{1,3}}\.[ .]{{0,4}})?{_FULL_MOVE})
      | [^\s\[{{()]++""",
}

TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()), re.VERBOSE
)
COMMAND = re.compile(r"\[%(move|huff)\s++([^\[\]]{1,100})\]")
"""Plansza's own commands, which stand inside a comment."""
LIKE_A_MOVE = re.compile(rf"\w{{0,2}}[0-9]{_BETWEEN}(?:\w{{0,3}}$|\w?[0-9])")
