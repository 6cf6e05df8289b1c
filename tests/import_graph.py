"""Who imports whom, read from the source. Imports for types, and lazy ones, count too."""

import ast
import posixpath
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

_TYPESCRIPT_IMPORT = re.compile(r"""(?:from|import)\s*\(?\s*["'](\.[^"']*)["']""")


def python_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def edges(sources):
    """Pairs of paths, the importer first, given each path's source."""
    for path, source in sources.items():
        for candidates in _candidates(path, source):
            target = next((each for each in candidates if each in sources), None)
            if target not in (None, path):
                yield path, target


def _candidates(path, source):
    if path.endswith(".py"):
        for name in python_imports(source):
            whole = name.replace(".", "/")
            stems = (whole, posixpath.dirname(whole))  # a module, or a name inside one
            yield [stem + ending for stem in stems for ending in (".py", "/__init__.py")]
    else:
        for name in _TYPESCRIPT_IMPORT.findall(source):
            stem = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
            yield [stem + ending for ending in ("", ".ts", ".tsx", "/index.ts", "/index.tsx")]


def between_siblings(pairs):
    """Each import as one between the two files or folders at which the paths part."""
    for pair in pairs:
        depth = len(posixpath.commonpath(pair).split("/")) if posixpath.commonpath(pair) else 0
        yield tuple("/".join(path.split("/")[: depth + 1]) for path in pair)


def circle(pairs):
    """One circle, or an empty list."""
    graph = defaultdict(set)
    for importer, imported in pairs:
        graph[importer].add(imported)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []
