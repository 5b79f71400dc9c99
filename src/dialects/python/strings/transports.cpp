#include "dialects/python/strings/transports.hpp"

#include <algorithm>
#include <format>
#include <memory>

#include "dialects/python/source.hpp"
#include "dialects/python/strings/programs.hpp"
#include "judge/strings/samples.hpp"
#include "util/once_map.hpp"
#include "util/text.hpp"

namespace reprdiff::python::strings {
namespace {

constexpr std::size_t literal_batch_size = 1000;

template <typename Item>
std::size_t place_of(const std::vector<Item>& items, const Item& item) {
  return std::ranges::find(items, item) - items.begin();
}

Block with_literal(const Block& block, std::string_view text) {
  return fill_in(block, {{"{s}", string_literal(text)}});
}

/// A probe's source, and what it can answer.
struct Program {
  std::vector<Block> blocks;
  std::vector<StringRoute> routes;
  std::string source;
};
using ProgramPointer = std::shared_ptr<const Program>;

/// On the literal route, it has every block for every string of the table.
ProgramPointer program_for(const std::vector<Block>& blocks,
                           const std::vector<StringRoute>& routes) {
  std::vector<Block> literal_blocks;
  if (routes.front() == StringRoute::literal) {
    for (const std::string& text : table_strings()) {
      for (const Block& block : blocks) literal_blocks.push_back(with_literal(block, text));
    }
  }
  return std::make_shared<Program>(Program{
      blocks, routes,
      literal_blocks.empty() ? reading_program(blocks, routes) : literal_program(literal_blocks)});
}

std::vector<Block> blocks_of(const Operation& operation) {
  std::vector<Block> blocks;
  for (const Form& form : operation.forms) blocks.push_back(probe_block(operation, form));
  return blocks;
}

std::vector<StringRoute> reading_routes() {
  using enum StringRoute;
  return {variable, parameter, element, built};
}

/// The echo and every operation of some families, on the routes that can share a program with
/// `route`.
ProgramPointer common_program(std::span<const Family> some, StringRoute route) {
  const bool is_literal = route == StringRoute::literal;
  static OnceMap<std::tuple<const Family*, std::size_t, bool>, ProgramPointer> programs;
  return programs.get({some.data(), some.size(), is_literal}, [&] {
    std::vector<Block> blocks = {echo_block()};
    for (const Family& family : some) {
      for (const Operation& operation : family)
        std::ranges::copy(blocks_of(operation), std::back_inserter(blocks));
    }
    return std::make_unique<ProgramPointer>(
        program_for(blocks, is_literal ? std::vector{route} : reading_routes()));
  });
}

/// What the echo is to print after the string.
std::string joined_text_args(const Case& item) {
  std::string joined;
  for (const Arg& arg : item.args) {
    if (const auto* text = std::get_if<std::string>(&arg)) joined += *text;
  }
  return joined;
}

/// Puts cases to a program: as an operation, or to its echo if there is none.
class Questioner {
 public:
  Questioner(ProgramPointer program, const Operation* operation, StringRoute route)
      : program_(std::move(program)),
        operation_(operation),
        route_(route),
        first_block_(place_of(program_->blocks, operation == nullptr
                                                    ? echo_block()
                                                    : blocks_of(*operation).front())) {}

  std::vector<SourceFile> files(std::span<const Case> cases) const {
    if (!needs_own_program(cases)) return {{"probe.py", program_->source}};
    std::vector<Block> blocks;
    for (const Case& item : cases)
      blocks.push_back(with_literal(program_->blocks[block_for(item)], item.text));
    return {{"probe.py", literal_program(blocks)}};
  }

  void encode(std::span<const Case> cases, std::string& input) const {
    const bool has_own_program = needs_own_program(cases);
    append_integer(input, std::ssize(cases));
    input += '\n';
    for (std::size_t at = 0; at < cases.size(); ++at) {
      append_integer(input, has_own_program ? at : choice_for(cases[at]));
      append_numbers(cases[at], input);
      append_texts(cases[at], input);
    }
  }

 private:
  bool needs_own_program(std::span<const Case> cases) const {
    return route_ == StringRoute::literal && !are_in_table(cases);
  }

  std::size_t block_for(const Case& item) const {
    if (operation_ == nullptr) return first_block_;
    return first_block_ + (operation_->form_for(item) - operation_->forms.data());
  }

  std::size_t choice_for(const Case& item) const {
    const std::size_t row = route_ == StringRoute::literal ? place_in_table(item.text)
                                                           : place_of(program_->routes, route_);
    return row * program_->blocks.size() + block_for(item);
  }

  static void append_numbers(const Case& item, std::string& input) {
    for (std::size_t at = 0; at < 3; ++at) {
      const auto* number = at < item.args.size() ? get_if<std::int64_t>(&item.args[at]) : nullptr;
      append_integer(input += ' ', number != nullptr ? *number : 0);
    }
    input += '\n';
  }

  /// The lines `s`, `tail`, `t` and `u`.
  void append_texts(const Case& item, std::string& input) const {
    const std::string_view text = route_ == StringRoute::literal ? std::string_view() : item.text;
    const std::size_t cut = route_ == StringRoute::built ? middle_of(text) : text.size();
    input.append(text.substr(0, cut)).append("\n").append(text.substr(cut)).append("\n");
    if (operation_ == nullptr) {
      input.append(joined_text_args(item)).append("\n").append(witness).append("\n");
      return;
    }
    std::size_t lines_left = 2;
    for (const Arg& arg : item.args) {
      if (!std::holds_alternative<std::string>(arg)) continue;
      input.append(std::get<std::string>(arg)) += '\n';
      --lines_left;
    }
    input.append(lines_left, '\n');
  }

  ProgramPointer program_;
  const Operation* operation_;
  StringRoute route_;
  std::size_t first_block_;
};

bool decode_echo(std::string_view line, const Case& item, Result& out) {
  decode_python_answer(line, item, out);
  const std::string ending = "|" + joined_text_args(item);
  if (out.form != Result::Form::text) return true;
  if (out.text.ends_with(ending)) {
    out.text.resize(out.text.size() - ending.size());
  } else {
    out.set(Result::Form::not_delivered,
            out.text.empty()
                ? std::format("\"{}\" from standard input is neither one character nor "
                              "equal to the literal",
                              witness)
                : "the string or its arguments did not come back whole");
  }
  return true;
}

Probe probe_of(ProgramPointer program, const Operation* operation, StringRoute route) {
  const Questioner questioner(std::move(program), operation, route);
  return {.files = std::bind_front(&Questioner::files, questioner),
          .embeds = route == StringRoute::literal ? literal_batch_size : 0,
          .encode = std::bind_front(&Questioner::encode, questioner),
          .end_of_input = "-1\n",
          .decode = operation == nullptr ? decode_echo : decode_python_answer};
}

Proof proof_by(std::string_view program_name, ProgramPointer program, StringRoute route) {
  return {.name = std::format("python.str {} {}", program_name, static_cast<int>(route)),
          .carries_text = true,
          .echo = probe_of(std::move(program), nullptr, route),
          .samples = string_samples(Type::str)};
}

}  // namespace

Wiring string_wiring(const Family& family, const Operation& operation) {
  return [&family, &operation](const Implementation& implementation, Type, int route_number) {
    const auto route = static_cast<StringRoute>(route_number);
    std::vector<Transport> transports;
    const auto offer = [&](const char* name, ProgramPointer program, const Proof& proof) {
      transports.push_back({name, probe_of(std::move(program), &operation, route), {proof}});
    };
    const Proof own_proof = proof_by("route", program_for({echo_block()}, {route}), route);
    if (!implementation.compile.empty()) {
      const ProgramPointer shared = common_program(families(), route);
      offer("shared", shared, proof_by("shared", shared, route));
      offer("family", common_program({&family, 1}, route), own_proof);
      if (route != StringRoute::literal && operation.has_routes())
        offer("operation", program_for(blocks_of(operation), reading_routes()), own_proof);
    }
    offer("route", program_for(blocks_of(operation), {route}), own_proof);
    return transports;
  };
}

}  // namespace reprdiff::python::strings
