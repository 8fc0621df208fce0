"""Lists the mutants of the source: each is one small change to one expression or statement.

Strings, annotations and the options of a class are left alone. So is the only assignment of a name, and a function's
last `return`, since dropping them would only give faults that any test finds.
"""

import ast
from copy import copy
from typing import NamedTuple

PACKAGES = ("companion/engine", "companion/rules", "companion/scorekeeper")
_PAIRS = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.BitOr, ast.BitAnd),
    (ast.And, ast.Or),
    ("min", "max"),
    ("any", "all"),
]
OTHER = {**dict(_PAIRS), **{second: first for first, second in _PAIRS}, ast.Mod: ast.FloorDiv, ast.Div: ast.Mult}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Mutant(NamedTuple):
    """The bytes from `start` to `end` of a file become `new`. `statement` is the line on which their statement begins."""

    path: str
    line: int
    statement: int
    start: int
    end: int
    new: str

    def applied(self, source):
        return source[: self.start] + self.new.encode() + source[self.end :]

    def diff(self, source):
        """Returns the changed lines as they were and as they are, each on one line."""
        first, last = source.rfind(b"\n", 0, self.start) + 1, source.index(b"\n", self.end)
        old, new = source[first:last], source[first : self.start] + self.new.encode() + source[self.end : last]
        return "\n".join(f"  {sign} {' '.join(text.decode().split())[:200]}" for sign, text in (("-", old), ("+", new)))


def _changed(node, **fields):
    node = copy(node)
    vars(node).update(fields)
    return node


def _is_union(node):
    """Whether this joins classes, as `Offer | Win` does."""
    last = ast.unparse(node.right).split("[")[0].split(".")[-1]
    return isinstance(node.op, ast.BitOr) and last[0].isupper() and not last.isupper()


def _replacements(node):
    """Yields what this node can be changed to."""
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield _changed(node, ops=[*ops[:at], OTHER[type(op)](), *ops[at + 1 :]])
        case ast.BinOp() if _is_union(node):
            pass
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in OTHER:
            yield _changed(node, op=OTHER[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            yield node.operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Call(func=ast.Name(id=name)) if name in OTHER:
            yield _changed(node, func=ast.Name(OTHER[name]))


def _conditions(node):
    """Returns the node's conditions, without those that another change negates already."""
    tests = [node.test] if isinstance(node, ast.If | ast.While | ast.IfExp) else getattr(node, "ifs", [])
    exact = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot, ast.In, ast.NotIn)
    return [
        test
        for test in tests
        if not (isinstance(test, ast.UnaryOp) or (isinstance(test, ast.Compare) and isinstance(test.ops[0], exact)))
    ]


def _can_be_dropped(node, function):
    match node:
        case ast.Expr(value=value):
            return not isinstance(value, ast.Constant)
        case ast.Assign(targets=[ast.Name(id=name)]):
            earlier = (each for each in ast.walk(function) if getattr(each, "lineno", node.lineno) < node.lineno)
            return any(name in (getattr(each, "id", ""), getattr(each, "arg", "")) for each in earlier)
        case ast.Assign(targets=[target]):
            return isinstance(target, ast.Attribute | ast.Subscript)
        case ast.Return():
            return node is not function.body[-1]
    return isinstance(node, ast.AugAssign | ast.Raise | ast.Break | ast.Continue)


def _parts(node):
    """Yields the node's children that run as code. Python 3.11 gives no usable places inside an f-string."""
    if isinstance(node, ast.JoinedStr | ast.Assert | ast.pattern):
        return
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns") and not (isinstance(node, ast.ClassDef) and field != "body"):
            yield from (each for each in (value if isinstance(value, list) else [value]) if isinstance(each, ast.AST))


def _changes(node, function=None, statement=0):
    """Yields each changed node with its replacement, and the line of its statement."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.stmt):
        statement = node.lineno
    yield from ((node, new, statement) for new in _replacements(node))
    yield from ((test, ast.UnaryOp(ast.Not(), test), statement) for test in _conditions(node))
    if function and _can_be_dropped(node, function):
        yield node, ast.Pass(), statement
    for part in _parts(node):
        yield from _changes(part, node if isinstance(node, FUNCTIONS) else function, statement)


def mutants_of(path, source):
    starts = [0, 0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    for old, new, statement in _changes(ast.parse(source)):
        text = ast.unparse(new) if isinstance(new, ast.stmt | ast.Constant) else f"({ast.unparse(new)})"
        start, end = starts[old.lineno] + old.col_offset, starts[old.end_lineno] + old.end_col_offset
        yield Mutant(path, old.lineno, statement, start, end, text)


def every_mutant(root):
    files = sorted(file for package in PACKAGES for file in (root / package).rglob("*.py"))
    return [mutant for file in files for mutant in mutants_of(file.relative_to(root).as_posix(), file.read_bytes())]
