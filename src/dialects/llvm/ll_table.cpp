#include "dialects/llvm/ll_table.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/types.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_word_character(char c) {
  return is_digit(c) || is_letter(c) || std::string_view("+-._$\\").contains(c);
}

/// The size of the comment, string, name, word or single character that starts `text`.
std::size_t lexeme_size(std::string_view text) {
  const auto through = [&](std::string_view end, std::size_t from) {
    const std::size_t at = text.find(end, from);
    return at == npos ? text.size() : at + end.size();
  };
  if (text.front() == ';') return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return through("*/", 2);
  if (text.front() == '"') return through("\"", 1);
  if (!is_word_character(text.front()) && !std::string_view("%@!#^").contains(text.front()))
    return 1;

  const std::size_t size =
      std::ranges::find_if_not(text.substr(1), is_word_character) - text.begin();
  const std::string_view word = text.substr(0, size);
  const std::string_view rest = text.substr(size);
  if (rest.starts_with(':')) return size + 1;  // a label
  const bool has_payload = word.ends_with("nan") &&
                           !std::string_view("%@").contains(word.front()) && rest.starts_with('(');
  if (has_payload || word == "nofpclass") return through(")", size);
  return size;
}

bool is_other_type(std::string_view word) {
  return word == "ptr" || word == "void" || word == "label" ||
         (word.starts_with('i') && parse_integer<unsigned>(word.substr(1)));
}

/// Whether a word in an instruction on floats is meant as a literal. An integer is one only
/// straight after the type, as it is otherwise a size or an index.
bool is_meant_as_literal(std::string_view word, bool follows_type, bool on_line_of_type) {
  if (word.ends_with(':')) return false;
  // ninf is also a flag, which stands before the type of its instruction.
  if (word == "pinf" || word == "ninf" || word == "nan") return on_line_of_type;
  if (word.starts_with("f0x") || word.starts_with("nan(") || word.starts_with("0x")) return true;
  if (word == "..." || (!is_digit(word.front()) && !std::string_view("+-.").contains(word.front())))
    return false;
  return follows_type || !parse_integer_constant(word);
}

}  // namespace

std::vector<FoundLiteral> find_literals(std::string_view module) {
  std::vector<FoundLiteral> found;
  const IrType* type = nullptr;
  bool follows_type = false;
  std::size_t line = 1;
  std::size_t line_of_type = 0;
  while (!module.empty()) {
    const std::string_view lexeme = module.substr(0, lexeme_size(module));
    module.remove_prefix(lexeme.size());
    const IrType* named = find_ir_type(&IrType::name, lexeme);
    if (named != nullptr || lexeme == "=" || is_other_type(lexeme)) {
      type = named;
      line_of_type = line;
    } else if (type != nullptr && is_meant_as_literal(lexeme, follows_type && line == line_of_type,
                                                      line == line_of_type)) {
      found.push_back({type->type, lexeme, line});
    }
    if (!trim(lexeme).empty()) follows_type = named != nullptr;
    line += std::ranges::count(lexeme, '\n');
  }
  return found;
}

std::vector<Case> read_ll_table(Syntax syntax, const Surface& surface, const std::string& path,
                                std::string_view module) {
  std::vector<Case> cases;
  std::set<std::pair<Type, std::string_view>> seen;
  for (const FoundLiteral& literal : find_literals(module)) {
    if (!seen.emplace(literal.type, literal.text).second) continue;
    if (const std::string problem = check_literal(literal.text); !problem.empty()) {
      throw Error("{}:{}: {}", path, literal.line, problem);
    }
    Case item{.surface = &surface, .type = literal.type};
    if (surface.input == Medium::text) {
      item.text = literal.text;
    } else {
      const std::optional<Bits> bits = parse_in_any_syntax(syntax, literal.type, literal.text);
      if (!bits) continue;
      item.bits = *bits;
      if (read_token(Syntax::rfc, literal.text).is_number()) item.label = literal.text;
    }
    cases.push_back(std::move(item));
  }
  if (seen.empty()) throw Error("{}: no floating-point literal in this file", path);
  return cases;
}

}  // namespace reprdiff::llvm
