#include "dialects/mbasic/surfaces.hpp"

#include <algorithm>
#include <format>

#include "dialects/mbasic/generators.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/print.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/using.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// Text goes between the quotes of a DATA statement, where there are no escapes.
std::string check_quotable(std::string_view what, std::string_view text, std::size_t limit) {
  if (text.size() > limit) return std::format("the {} is longer than {} characters", what, limit);
  if (std::ranges::any_of(text, [](char c) { return c < ' ' || c > '~' || c == '"'; })) {
    return std::format("the {} must be printable ASCII without a double quote", what);
  }
  return "";
}

std::string check_format(const Case& item) {
  if (!has_args(item, "s")) return R"(the arguments must be one format, such as ["##.##"])";
  if (item.text_arg(0).empty()) return "given an empty format, MBASIC reads stray memory";
  return check_quotable("format", item.text_arg(0), max_format_length);
}

std::string check_text(const Case& item) {
  if (!item.args.empty()) return "there are no arguments";
  return check_quotable("text", item.text, max_text_length);
}

std::string check_literal(const Case& item) {
  if (std::string problem = check_text(item); !problem.empty()) return problem;
  std::string_view constant = item.text;
  consume_sign(constant);
  const bool starts_well =
      !constant.empty() && std::string_view("0123456789.&").contains(constant.front());
  return starts_well && trim(read_literal(item.text).rest).empty()
             ? ""
             : "the text must be one numeric constant, such as 1.5E-3, 2# or &HFF";
}

std::string check_operation(const Case& item) {
  if (parse_operation(item)) return "";
  return "the arguments must be one of + - * /, the right operand's bits (4, 8 or 16 hex digits) "
         R"(and the target's type, such as ["/","82400000","mbf64"])";
}

Surface printing(std::string name, std::string summary) {
  return {.name = std::move(name),
          .summary = std::move(summary),
          .types = {number_types.begin(), number_types.end()},
          .tables = {"tables/values.txt", "tables/mbasic/values.txt"},
          .generators = value_generators()};
}

Surface using_surface() {
  Surface surface = printing("mbasic.using", R"(PRINT USING format; x, with args ["##.##"])");
  surface.check = check_format;
  surface.tables = {"tables/values.txt", "tables/mbasic/using.txt"};
  for (const char* format :
       {"###.##", "#.##", "+##.#", "##.##-", "$$###.##", "**$##.##", "#,###,###", "##.##^^^^"}) {
    surface.table_args.push_back({format});
  }
  surface.draw_args = draw_format;
  return surface;
}

Surface arith_surface() {
  Surface surface = printing(
      "mbasic.arith", R"(target = x OP right, with args ["/","82400000","mbf64"]; gives bits)");
  surface.output = Medium::bits;
  surface.check = check_operation;
  surface.tables = {"tables/mbasic/arith.txt"};
  surface.table_args = {{"/", "0003", "mbf64"},
                        {"/", "8240000000000000", "mbf64"},
                        {"*", "7D4CCCCD", "mbf32"},
                        {"+", "7D4CCCCD", "mbf64"},
                        {"-", "0001", "mbf32"}};
  surface.draw_args = draw_operation;
  surface.result_types = surface.types;
  return surface;
}

Surface reading(std::string name, std::string summary, bool is_literal) {
  return {.name = std::move(name),
          .summary = std::move(summary),
          .types = {Type::mbf64},
          .input = Medium::text,
          .output = Medium::bits,
          .check = is_literal ? check_literal : check_text,
          .tables = {"tables/mbasic/constants.txt"},
          .spell = spell_constant,
          .generators = text_generators(is_literal),
          .result_types = is_literal ? std::vector{Type::mbf32} : std::vector<Type>{}};
}

Surface describe(SurfaceId id) {
  switch (id) {
    case SurfaceId::print: return printing("mbasic.print", "PRINT x");
    case SurfaceId::str: return printing("mbasic.str", "STR$(x)");
    case SurfaceId::print_using: return using_surface();
    case SurfaceId::arith: return arith_surface();
    case SurfaceId::literal:
      return reading("mbasic.literal", "a constant in a program; gives mbf32 or mbf64 bits", true);
    case SurfaceId::val: break;
  }
  Surface surface = reading("mbasic.val", "VAL(text); gives mbf64 bits", false);
  surface.tables.emplace_back("tables/mbasic/val.txt");
  return surface;
}

}  // namespace

Surface make_surface(SurfaceId id) {
  Surface surface = describe(id);
  surface.reference = [id](const Case& item, Version, Result& out) { answer(id, item, out); };
  surface.tables.push_back(
      std::format("tables/mbasic/{}.jsonl", surface.name.substr(surface.name.find('.') + 1)));
  return surface;
}

void answer(SurfaceId id, const Case& item, Result& out) {
  switch (id) {
    case SurfaceId::print:
    case SurfaceId::str:
      append_str(out.start_text(), to_real(item.type, item.bits));
      if (id == SurfaceId::print) out.text += ' ';
      return;
    case SurfaceId::print_using:
      return print_using(item.text_arg(0), to_real(item.type, item.bits), out);
    case SurfaceId::arith: return evaluate(item, out);
    case SurfaceId::val: {
      const auto [value, error, rest] = read_val(item.text);
      if (!error.empty()) return out.set_error(error);
      return out.set_bits(Type::mbf64, to_bits(to_double(value)), message_of(value.warning));
    }
    case SurfaceId::literal: {
      // A constant's warning is printed while the program loads, and belongs to no statement.
      const auto [value, error, rest] = read_literal(item.text);
      if (!error.empty()) return out.set_error(refused_literal);
      return out.set_bits(value.type(), to_bits(value));
    }
  }
}

}  // namespace reprdiff::mbasic
