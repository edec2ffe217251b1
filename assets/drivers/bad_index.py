# Runs a program again, so that its IndexError says which index it was and how long the list is.
# The arguments are the source file, the file to run, and then the program's own.
from __future__ import annotations

import ast
import os
import runpy
import sys
import tokenize
from types import FrameType, TracebackType

SOURCE, MAIN = sys.argv[1:3]


def value(node: ast.AST, frame: FrameType) -> object:
    """A call could change something, and so only len is made."""
    for part in ast.walk(node):
        if isinstance(part, ast.Call) and getattr(part.func, "id", None) != "len":
            raise LookupError
    return eval(ast.unparse(node), frame.f_globals, frame.f_locals)


def bad_indices(frame: FrameType, line: int) -> set[tuple[int, int]]:
    with tokenize.open(SOURCE) as source:
        tree = ast.parse(source.read())
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and node.lineno == line and not isinstance(node.slice, ast.Slice):
            try:
                sequence, index = value(node.value, frame), value(node.slice, frame)
            except (IndexError, NameError):
                # One inside it is the bad one, or it was never reached.
                continue
            is_sequence = hasattr(sequence, "__len__") and not hasattr(sequence, "keys")
            if is_sequence and isinstance(index, int):
                length = len(sequence)  # type: ignore[arg-type]
                if not -length <= index < length:
                    found.add((index, length))
    return found


def explain(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    last = trace
    while last and last.tb_next:
        last = last.tb_next
    if last and os.path.basename(last.tb_frame.f_code.co_filename) == os.path.basename(SOURCE):
        found = bad_indices(last.tb_frame, last.tb_lineno)
        if kind is IndexError and len(found) == 1:
            error.args = ("Index {} out of bounds for length {}".format(*found.pop()),)
    sys.__excepthook__(kind, error, trace)


sys.excepthook = explain
sys.argv = sys.argv[2:]
sys.path[0] = os.path.dirname(MAIN)
runpy.run_path(MAIN, run_name="__main__")
