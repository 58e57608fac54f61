"""The languages that are known by the suffix of a file's name."""

from typing import NamedTuple


class Language(NamedTuple):
    """A lexer of Pygments, and what a lexer does not tell: what the strings mean."""

    module: str  # in pygments.lexers
    lexer: str
    raw_quotes: tuple[str, ...] = ()  # between which a backslash is only a backslash
    escapes_are_bytes: bool = False  # so that \xc3\xa9 is one letter in UTF-8
    numeric_escape_base: int = 8  # of an escape such as \101
    bare_words_in: tuple[str, ...] = ()  # the brackets in which a string needs no quotes
    has_attributes: bool = False  # such as [Obsolete("why")], which look like lists


_C = Language("c_cpp", "CLexer", escapes_are_bytes=True)
_CPP = Language("c_cpp", "CppLexer", escapes_are_bytes=True)
_JAVASCRIPT = Language("javascript", "JavascriptLexer")
_KOTLIN = Language("jvm", "KotlinLexer", raw_quotes=('"""',))
_PERL = Language("perl", "PerlLexer", raw_quotes=("'",), escapes_are_bytes=True)
_POWERSHELL = Language("shell", "PowerShellLexer", raw_quotes=("'", '"'))
_PYTHON = Language("python", "PythonLexer")
_SHELL = Language("shell", "BashLexer", raw_quotes=("'", '"'), bare_words_in=("(",))
_TYPESCRIPT = Language("javascript", "TypeScriptLexer")

BY_SUFFIX = {
    ".bash": _SHELL,
    ".c": _C,
    ".cc": _CPP,
    ".cjs": _JAVASCRIPT,
    ".cpp": _CPP,
    ".cs": Language("dotnet", "CSharpLexer", raw_quotes=('"""',), has_attributes=True),
    ".cts": _TYPESCRIPT,
    ".cxx": _CPP,
    ".dart": Language("javascript", "DartLexer"),
    ".elm": Language("elm", "ElmLexer"),
    ".ex": Language("erlang", "ElixirLexer", escapes_are_bytes=True),
    ".exs": Language("erlang", "ElixirLexer", escapes_are_bytes=True),
    ".gd": Language("gdscript", "GDScriptLexer"),
    ".go": Language("go", "GoLexer", raw_quotes=("`",), escapes_are_bytes=True),
    ".groovy": Language("jvm", "GroovyLexer"),
    ".h": _CPP,
    ".hpp": _CPP,
    ".hs": Language("haskell", "HaskellLexer", numeric_escape_base=10),
    ".java": Language("jvm", "JavaLexer"),
    ".jl": Language("julia", "JuliaLexer", escapes_are_bytes=True),
    ".js": _JAVASCRIPT,
    ".jsx": _JAVASCRIPT,
    ".kt": _KOTLIN,
    ".kts": _KOTLIN,
    ".lua": Language("scripting", "LuaLexer", escapes_are_bytes=True, numeric_escape_base=10),
    ".mjs": _JAVASCRIPT,
    ".mts": _TYPESCRIPT,
    ".php": Language("php", "PhpLexer", raw_quotes=("'",), escapes_are_bytes=True),
    ".pl": _PERL,
    ".pm": _PERL,
    ".ps1": _POWERSHELL,
    ".psd1": _POWERSHELL,
    ".psm1": _POWERSHELL,
    ".py": _PYTHON,
    ".pyw": _PYTHON,
    ".r": Language("r", "SLexer", escapes_are_bytes=True),
    ".rb": Language("ruby", "RubyLexer", raw_quotes=("'",), escapes_are_bytes=True),
    ".rs": Language("rust", "RustLexer"),
    ".scala": Language("jvm", "ScalaLexer", raw_quotes=('"""',)),
    ".sh": _SHELL,
    ".sql": Language("sql", "SqlLexer", raw_quotes=("'", '"')),
    ".swift": Language("objective", "SwiftLexer"),
    ".ts": _TYPESCRIPT,
    ".tsx": _TYPESCRIPT,
}

UNNAMED = Language("javascript", "JavascriptLexer", escapes_are_bytes=True)
"""For data whose suffix names no language, as on stdin."""

UNNAMED_AND_UNQUOTED = UNNAMED._replace(bare_words_in=("[", "{", "("))
"""Likewise, for data such as [cat, cot]."""
