#include "dialects/js/repros.hpp"

#include <cstdlib>
#include <format>

#include "dialects/js/printing.hpp"
#include "dialects/js/probes.hpp"
#include "util/text.hpp"

namespace reprdiff::js {
namespace {

/// A script that prints `expression`, or the name of the error that it throws.
Repro script(std::string_view preparation, std::string_view expression, std::string_view output) {
  return {{"repro.js",
           std::format("var say = typeof print === \"function\" ? print : console.log;\n"
                       "{}try {{\n  say({});\n}} catch (error) {{\n  say(error.name);\n}}\n",
                       preparation, expression)},
          std::format("{}\n", output)};
}

std::string as_literal(Bits bits) {
  if (bits == bits_of(-0.0)) return "-0";
  Result result;
  model_to_string({.bits = bits}, {}, result);
  return result.text;
}

/// Statements that set `x` with no literal of more than 27 bits, which any lexer gets right.
std::string by_arithmetic(Bits bits) {
  const Unpacked value = unpack(formats::f64, bits);
  if (value.category != Category::finite) return std::format("var x = {};\n", as_literal(bits));
  const auto whole = static_cast<std::uint64_t>(value.significand);
  return std::format(
      "var x = {}({} * 67108864 + {});\nfor (var i = 0; i < {}; i++) x {}= 2;  // {}\n",
      value.negative ? "-" : "", whole >> 26, whole % (1U << 26), std::abs(value.exponent),
      value.exponent < 0 ? '/' : '*', as_literal(bits));
}

}  // namespace

MakeRepros printing_repros(std::vector<std::string> calls) {
  return [calls = std::move(calls)](const Case& item, const Result& expected) {
    const std::string digits = item.args.empty() ? "" : std::to_string(item.integer_arg(0));
    const std::string call = fill_in(calls.at(item.route), {{"digits", digits}});
    return std::vector{
        script(std::format("var x = {};\n", as_literal(item.bits)), call, expected.text),
        script(by_arithmetic(item.bits), call, expected.text)};
  };
}

MakeRepros reading_repros(std::string function) {
  return [function = std::move(function)](const Case& item, const Result& expected) {
    if (expected.form != Result::Form::bits) {
      return std::vector{script("", std::format("eval({})", quote(item.text)), expected.text)};
    }
    const std::string read = std::format(
        "var read = {};\n",
        function.empty() ? item.text : std::format("{}({})", function, quote(item.text)));
    // Comparing keeps the engine's own printing out of it.
    return std::vector{script(read + by_arithmetic(expected.bits),
                              "read === x ? 1 / read === 1 / x : read !== read && x !== x",
                              "true")};
  };
}

}  // namespace reprdiff::js
