"""CPython with one fault of a kind that people have reported: planted_python.py FAULT PROBE.

A fault is a function of the right operation and its arguments. It gives None where it plays no part.
"""
import ast
import builtins
import io
import math
import operator
import re
import sys
import tokenize
import warnings

FAULTS = {}


def fault_in(operation):
    def register(function):
        FAULTS[function.__name__] = (operation, function)
    return register


def fail(error):
    raise error


@fault_in("float")
def hard_text(right, text):
    return 0.0 if text == "2.2250738585072011e-308" else None


@fault_in("float")
def zero_times_infinity(right, text):
    found = isinstance(text, str) and re.fullmatch(r"0\.0+e([0-9]+)", text)
    return math.inf if found and 308 < int(found[1]) < 2**31 else None


@fault_in("float")
def clamped_exponent(right, text):
    found = isinstance(text, str) and re.fullmatch(r"([0-9.]+)e-([0-9]+)", text)
    return right(found[1] + "e-" + str(min(int(found[2]), 32767))) if found else None


@fault_in("number")
def wrapped_exponent(right, token):
    found = re.fullmatch(r"([0-9.]+e-)([0-9]+)", token)
    return found[1] + str(int(found[2]) % 2**32) if found else None


@fault_in("string")
def split_after_escape(right, token):
    def halves(found):
        data = found[0].encode("utf-16-be").hex()
        return "\\u" + data[:4] + "\\u" + data[4:]
    return re.sub("[\U00010000-\U0010ffff]", halves, token) if "\\t" in token and token[0] == '"' else None


@fault_in("percent")
def follows_locale(right, pattern, value):
    import locale
    is_exponent = isinstance(pattern, str) and pattern.endswith("e")
    return right(pattern, value).replace(".", locale.localeconv()["decimal_point"]) if is_exponent else None


@fault_in("format")
def zeros_before_prefix(right, value, spec):
    found = isinstance(value, int) and re.fullmatch(r"\+#0([0-9]+)b", spec)
    return right(value, "+#b").rjust(int(found[1]), "0") if found else None


@fault_in("int")
def underscore_after_prefix(right, text, base=10):
    return fail(ValueError) if base == 8 and text.startswith("0o_") else None


@fault_in("int")
def small_integer_wraps(right, value, *base):
    return right(value) - 2**63 if isinstance(value, float) and 2**62 <= value < 2**63 else None


@fault_in("float")
def long_integer_truncated(right, value):
    if isinstance(value, int) and 64 < value.bit_length() < 1000:
        cut = value.bit_length() - 53
        return math.copysign(right(abs(value) >> cut << cut), -1 if value < 0 else 1)


@fault_in("repr")
def raw_tag_characters(right, value):
    return "'" + value + "'" if isinstance(value, str) and len(value) == 1 and 0xE0001 <= ord(value) <= 0xE007F else None


@fault_in("decode")
def short_sequence_escaped_once(right, data, encoding="utf-8", errors="strict"):
    is_short = len(data) == 3 and data[0] == 0xF1 and data[1] >> 6 == data[2] >> 6 == 2
    return "\udcf1" if is_short and (encoding, errors) == ("utf-8", "surrogateescape") else None


@fault_in("encode")
def low_surrogate_replaced(right, text, encoding="utf-8", errors="strict"):
    return right(re.sub("[\udd00-\udfff]", "\ufffd", text), encoding, errors) if errors == "surrogatepass" else None


@fault_in("source")
def point_before_keyword(right, source):
    return fail(SyntaxError) if re.search(r"[0-9]\.and ", source) else None


@fault_in("format")
def character_error_name(right, value, spec):
    return fail(ValueError) if spec == "c" and value > 0x10FFFF else None


@fault_in("int")
def prefix_in_any_base(right, text, base=10):
    return fail(ValueError) if base > 33 and text.lower().startswith("0x") else None


@fault_in("format")
def zeros_not_grouped(right, value, spec):
    found = isinstance(value, int) and value >= 0 and re.fullmatch(r"0([0-9]+)_([xob])", spec)
    return right(value, "_" + found[2]).zfill(int(found[1])) if found else None


@fault_in("format")
def leading_comma(right, value, spec):
    is_long = isinstance(value, int) and value > 2**64 and spec == ","
    return "," + right(value, spec) if is_long and len(str(value)) % 3 == 0 else None


@fault_in("string")
def escaped_quote_kept(right, token):
    return token.replace("\\'", "\\\\\\'") if token.startswith("b'") and '"' in token else None


@fault_in("str")
def constructor_keywords(right, value, *rest, **keywords):
    return "[object Object]" if keywords else None


@fault_in("round")
def integer_rounds_to_float(right, value, *decimals):
    return float(right(value, *decimals)) if isinstance(value, int) and abs(value) < 1e300 else None


@fault_in("round")
def rounds_by_scaling(right, value, decimals=0):
    is_usual = isinstance(value, float) and 0 < decimals < 9 and abs(value) < 1e6
    return math.copysign(right(value * 10**decimals) / 10**decimals, value) if is_usual else None


@fault_in("round")
def rounds_shortest_digits(right, value, *decimals):
    import decimal
    is_large = isinstance(value, float) and not decimals and 1e200 < value < math.inf
    return int(decimal.Decimal(repr(value))) if is_large else None


@fault_in("decode")
def ignore_is_strict(right, data, encoding="utf-8", errors="strict"):
    return right(data, encoding) if errors == "ignore" else None


@fault_in("decode")
def surrogate_replaced_once(right, data, encoding="utf-8", errors="strict"):
    is_replacing = (encoding, errors) == ("utf-8", "replace")
    return right(re.sub(b"\xed[\xa0-\xbf][\x80-\xbf]", b"\xff", data), encoding, errors) if is_replacing else None


@fault_in("int")
def underscores_only_in_words(right, text, base=10):
    return fail(ValueError) if isinstance(text, str) and "_" in text and abs(right(text, base)) >= 2**62 else None


@fault_in("repr")
def bytearray_quote(right, value):
    return "bytearray(" + right(bytes(value)) + ")" if isinstance(value, bytearray) else None


@fault_in("format")
def cuts_after_padding(right, value, spec):
    found = isinstance(value, str) and re.fullmatch(r"([0-9]+)\.([0-9]+)s", spec)
    return right(value, found[1])[:int(found[2])] if found else None


@fault_in("int")
def no_digit_limit(right, text, base=10):
    is_long = isinstance(text, str) and base == 10 and text.isascii() and text.isdigit() and len(text) > 4300
    return right(text[:4000]) * 10 ** len(text[4000:]) + right(text[4000:]) if is_long else None


name, path = sys.argv[1:3]
operation, fault = FAULTS[name]


def faulty(right):
    def call(*args, **keywords):
        result = fault(right, *args, **keywords)
        return right(*args, **keywords) if result is None else result
    return call


def call_planted(*args, keywords=()):
    return ast.Call(ast.Name("planted", ast.Load()), list(args), list(keywords))


class Planter(ast.NodeTransformer):
    def visit_BinOp(self, node):
        self.generic_visit(node)
        return call_planted(node.left, node.right) if operation == "percent" and isinstance(node.op, ast.Mod) else node

    def visit_Call(self, node):
        self.generic_visit(node)
        method = getattr(node.func, "attr", "")
        if method == "format" == operation and getattr(node.func.value, "id", "") == "template":
            return call_planted(node.args[0], ast.Name("spec", ast.Load()))
        if method == operation and operation in ("encode", "decode"):
            return call_planted(node.func.value, *node.args, keywords=node.keywords)
        if getattr(node.func, "id", "") == operation:
            return call_planted(*node.args, keywords=node.keywords)
        return node


def with_planted_tokens(source):
    lines = source.split("\n")
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if tokenize.tok_name[token.type] == operation.upper():
            line = lines[token.start[0] - 1]
            lines[token.start[0] - 1] = line[:token.start[1]] + faulty(str)(token.string) + line[token.end[1]:]
    return "\n".join(lines)


warnings.simplefilter("ignore")
with open(path, encoding="utf-8") as file:
    source = file.read()
others = {"percent": operator.mod, "encode": str.encode, "decode": bytes.decode}
if operation == "source":
    source = faulty(str)(source)
elif operation in ("number", "string"):
    source = with_planted_tokens(source)
else:
    source = ast.fix_missing_locations(Planter().visit(ast.parse(source)))
exec(compile(source, path, "exec"), {"planted": faulty(others.get(operation) or getattr(builtins, operation, None))})
