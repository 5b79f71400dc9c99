#include "dialects/python/repros.hpp"

#include <cmath>
#include <format>

#include "dialects/python/printing.hpp"
#include "dialects/python/source.hpp"

namespace reprdiff::python {
namespace {

std::string repr_of(Bits bits) {
  Result repr;
  print_repr(as_double(bits), repr);
  return repr.text;
}

std::string inputs_of(const Case& item, bool is_plain) {
  std::string lines;
  if (item.surface->input == Medium::text) return "s = " + string_literal(item.text) + "\n";
  if (!is_plain) {
    lines =
        std::format("x = compose({})  # {}\n", integer_fields(item.bits, ", "), repr_of(item.bits));
  } else if (std::isfinite(as_double(item.bits))) {
    lines = std::format("x = {}\n", repr_of(item.bits));
  } else {
    lines = std::format("x = float(\"{}\")\n", repr_of(item.bits));
  }
  if (item.surface->table_args.empty()) return lines;
  const bool is_text = has_args(item, "s");
  return lines + "s = " +
         string_literal(is_text             ? item.text_arg(0)
                        : item.args.empty() ? ""
                                            : std::to_string(item.integer_arg(0))) +
         "\n";
}

}  // namespace

std::vector<Repro> call_repros(const std::vector<Call>& calls, const Case& item,
                               const Result& expected) {
  std::vector<Repro> repros;
  const bool gives_bits = item.surface->output == Medium::bits;
  for (const bool is_plain : {true, false}) {
    for (const Call& call : calls) {
      std::string statement =
          item.args.empty() && !call.without_text.empty() ? call.without_text : call.expression;
      if (gives_bits && !is_plain) statement = "decompose(" + statement + ")";
      if (!call.is_statement) statement = "print(" + statement + ")";
      std::string output = expected.text;
      if (expected.form == Result::Form::bits)
        output = is_plain ? repr_of(expected.bits) : "~" + integer_fields(expected.bits, " ");
      if (!call.before.empty()) statement = call.before + "\n    " + statement;
      statement = "try:\n    " + statement +
                  "\nexcept Exception as error:\n    print(type(error).__name__)\n";
      const std::string library =
          is_plain ? "" : without_copysign(probe_source("integers")) + "\n\n";
      repros.push_back(
          {{"repro.py", library + inputs_of(item, is_plain) + statement}, output + "\n"});
    }
  }
  return repros;
}

}  // namespace reprdiff::python
