"""CPython with a fault in its strings: miscounting_python.py FAULT PROBE."""
import ast
import sys

fault, path = sys.argv[1:3]
sys.stdout.reconfigure(errors="surrogatepass" if fault == "utf16" else "surrogateescape")


def to_units(s, unit):
    if unit == "bytes":
        return s.encode().decode("latin-1")
    data = s.encode("utf-16-le")
    return "".join(chr(data[at] + 256 * data[at + 1]) for at in range(0, len(data), 2))


def from_units(s, unit):
    if unit == "bytes":
        return s.encode("latin-1").decode(errors="surrogateescape")
    return s.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def faulty_len(s):
    if fault in ("bytes", "utf16"):
        return len(to_units(s, fault))
    caller = sys._getframe(1).f_code
    is_parameter = "x" in caller.co_varnames[:caller.co_argcount]
    return len(s.encode()) if fault == "len-of-parameter" and is_parameter else len(s)


def faulty_index(s, at):
    if isinstance(s, str) and fault in ("bytes", "utf16"):
        return from_units(to_units(s, fault)[at], fault)
    if isinstance(s, str) and fault == "never-raises" and isinstance(at, int):
        return s[at] if -len(s) <= at < len(s) else ""
    return s[at]


def faulty_find(s, part, *bounds):
    unit = {"bytes": "bytes", "utf16": "utf16", "find-bytes": "bytes"}.get(fault)
    return to_units(s, unit).find(to_units(part, unit), *bounds) if unit else s.find(part, *bounds)


def call(name, *args):
    return ast.Call(ast.Name(name, ast.Load()), list(args), [])


class Faults(ast.NodeTransformer):
    def visit_Subscript(self, node):
        self.generic_visit(node)
        at = node.slice
        if isinstance(at, ast.Slice):
            at = call("slice", *(bound or ast.Constant(None) for bound in (at.lower, at.upper, at.step)))
        return call("faulty_index", node.value, at)

    def visit_Call(self, node):
        self.generic_visit(node)
        if getattr(node.func, "attr", "") == "find":
            return call("faulty_find", node.func.value, *node.args)
        return node


if fault == "latin-1-input":
    sys.stdin.reconfigure(encoding="latin-1")
with open(path, encoding="utf-8") as file:
    tree = ast.fix_missing_locations(Faults().visit(ast.parse(file.read())))
exec(compile(tree, path, "exec"), {"len": faulty_len, "faulty_index": faulty_index, "faulty_find": faulty_find})
