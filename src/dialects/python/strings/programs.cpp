#include "dialects/python/strings/programs.hpp"

#include <format>

#include "dialects/python/source.hpp"
#include "util/text.hpp"

namespace reprdiff::python::strings {
namespace {

/// Young compilers fail on very long functions.
constexpr std::size_t blocks_per_function = 50;

std::string indented(std::string_view lines) {
  return "    " + fill_in(trim(lines, "\n"), {{"\n", "\n    "}}) + "\n";
}

/// Runs the block whose number is in `choice`, by halving, since a long chain of elif is slow.
Block dispatch(std::span<const Block> blocks, std::size_t first = 0, std::size_t stride = 1) {
  if (blocks.size() == 1) return blocks.front();
  const std::size_t half = blocks.size() / 2;
  const std::size_t middle = first + half * stride;
  return std::format("if choice < {}:\n{}else:\n{}", middle,
                     indented(dispatch(blocks.first(half), first, stride)),
                     indented(dispatch(blocks.subspan(half), middle, stride)));
}

std::string function_of(std::string_view call, const Block& body) {
  return std::format("def {}:\n{}\n\n", call, indented("r = \"\"\n" + body + "return r"));
}

std::string program_of(const std::string& functions, const Block& body) {
  return probe_source(
      "strings_probe",
      {{"# more definitions\n", functions},
       {"    r = str([choice, a, b, c, s, tail, t, u])  # the operation\n", indented(body)}});
}

/// Pieces are listed by hand, so that a faulty repr is not taken for a faulty split.
Block block_of(Yield yield, const std::string& expression) {
  if (yield == Yield::string) return "r = " + expression + "\n";
  if (yield == Yield::value) return "r = str(" + expression + ")\n";
  if (yield == Yield::string_to_loop_over) {
    // Without str(), a young compiler may not know the product for a string.
    return std::format(
        "text = str({})\nsize = len(text)\nfound = 0\nat = 0\nwhile at < size:\n"
        "    if text[at] == \"l\":\n        found = found + 1\n    at = at + 1\nr = str(found)\n",
        expression);
  }
  const std::string_view brackets = yield == Yield::list ? "[]" : "()";
  return std::format(
      "r = \"{}\"\ncomma = \"\"\nfor piece in {}:\n"
      "    r = r + comma + \"'\" + piece + \"'\"\n    comma = \", \"\nr = r + \"{}\"\n",
      brackets[0], expression, brackets[1]);
}

/// The code with its string and its arguments written out.
std::string spelt_out(std::string_view code, const Case& item, std::string_view operand) {
  std::array<std::string, 3> values;
  for (std::size_t at = 0; at < item.args.size(); ++at) {
    if (std::holds_alternative<std::string>(item.args[at]))
      values.at(at) = string_literal(item.text_arg(at));
    if (std::holds_alternative<std::int64_t>(item.args[at]))
      values.at(at) = std::to_string(item.integer_arg(at));
  }
  return fill_in(code,
                 {{"{s}", operand}, {"{0}", values[0]}, {"{1}", values[1]}, {"{2}", values[2]}});
}

/// What stands for the string on each route, given the variables of
/// oracles/python/strings_probe.py.
std::string_view operand_on(StringRoute route) {
  return route == StringRoute::element ? "items[0]"
         : route == StringRoute::built ? "(s + tail)"
                                       : "s";
}

}  // namespace

Block probe_block(const Operation& operation, const Form& form) {
  std::array<std::string_view, 3> names = {"a", "b", "c"};
  bool has_text = false;
  for (std::size_t at = 0; at < form.shape.size(); ++at) {
    if (form.shape[at] == 's') names.at(at) = std::exchange(has_text, true) ? "u" : "t";
  }
  return fill_in(
      std::string(operation.prelude) + block_of(operation.yield, std::string(form.expression)),
      {{"{0}", names[0]}, {"{1}", names[1]}, {"{2}", names[2]}});
}

Block echo_block() {
  return std::format("if u == {} or len(u) == 1:\n    r = {{s}} + \"|\" + t\n",
                     string_literal(witness));
}

std::string reading_program(std::span<const Block> blocks, std::span<const StringRoute> routes) {
  std::string functions;
  std::vector<Block> by_route;
  for (const StringRoute route : routes) {
    Block body =
        fill_in(dispatch(blocks, by_route.size() * blocks.size()), {{"{s}", operand_on(route)}});
    if (route == StringRoute::element) body.insert(0, "items = [s]\n");
    if (route == StringRoute::parameter) {
      constexpr std::string_view call = "by_parameter(s, choice, t, u, a, b, c)";
      functions += function_of(call, body);
      body = std::format("r = {}\n", call);
    }
    by_route.push_back(body);
  }
  return program_of(functions, dispatch(by_route, 0, blocks.size()));
}

std::string literal_program(std::span<const Block> blocks) {
  std::string functions;
  std::vector<Block> calls;
  for (std::size_t first = 0; first < blocks.size(); first += blocks_per_function) {
    const std::string call = std::format("literals_{}(choice, t, u, a, b, c)", calls.size());
    const std::size_t count = std::min(blocks_per_function, blocks.size() - first);
    functions += function_of(call, dispatch(blocks.subspan(first, count), first));
    calls.push_back("r = " + call + "\n");
  }
  return program_of(functions, dispatch(calls, 0, blocks_per_function));
}

std::vector<Repro> string_repros(const Operation& operation, const Case& item,
                                 const Result& expected) {
  const auto route = static_cast<StringRoute>(item.route);
  const std::string literal = string_literal(item.text);
  const std::string expression =
      spelt_out(operation.form_for(item)->expression, item,
                route == StringRoute::literal ? std::string_view(literal) : operand_on(route));
  Block shown = operation.yield == Yield::string || operation.yield == Yield::value
                    ? "print(" + expression + ")\n"
                    : block_of(operation.yield, expression) + "print(r)\n";
  shown.insert(0, spelt_out(operation.prelude, item, ""));
  if (expected.form == Result::Form::error) {
    shown = std::format("try:\n{}except {}:\n    print(\"{}\")\n", indented(shown), expected.text,
                        expected.text);
  }
  const std::size_t middle = middle_of(item.text);
  std::string source;
  switch (operation.forms.front().expression.contains("{s}") ? route : StringRoute::literal) {
    case StringRoute::literal: source = shown; break;
    case StringRoute::variable: source = "s = " + literal + "\n" + shown; break;
    case StringRoute::element: source = "items = [" + literal + "]\n" + shown; break;
    case StringRoute::parameter:
      source = std::format("def show(s):\n{}\n\nshow({})\n", indented(shown), literal);
      break;
    case StringRoute::built:
      source = std::format("s = {}\ntail = {}\n{}", string_literal(item.text.substr(0, middle)),
                           string_literal(item.text.substr(middle)), shown);
  }
  // A compiler may type a function's variables, which the probe uses, unlike a module's.
  const std::string in_function = std::format("def main():\n{}\n\nmain()\n", indented(source));
  return {{{"repro.py", source}, expected.text + "\n"},
          {{"repro.py", in_function}, expected.text + "\n"}};
}

}  // namespace reprdiff::python::strings
