#include "dialects/llvm/ll_literals.hpp"

#include <algorithm>
#include <optional>

#include "dialects/llvm/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

bool is_one_of(char c, std::string_view characters) { return characters.contains(c); }

bool is_word_character(char c) { return is_digit(c) || is_letter(c) || is_one_of(c, "+-._$\\"); }

/// The size of `text` up to and with the first `end` from `from` on, or all of it.
std::size_t size_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

/// The size of the name, word or single character that starts `text`.
std::size_t word_size(std::string_view text) {
  if (!is_word_character(text.front()) && !is_one_of(text.front(), "%@!#^")) return 1;
  const std::size_t size =
      std::ranges::find_if_not(text.substr(1), is_word_character) - text.begin();
  const std::string_view word = text.substr(0, size);
  const std::string_view rest = text.substr(size);
  if (rest.starts_with(':')) return size + 1;  // a label
  const bool has_payload = word.ends_with("nan") && !is_one_of(word.front(), "%@");
  if (rest.starts_with('(') && (has_payload || word == "nofpclass"))
    return size_through(text, ")", size);
  return size;
}

/// Code also has comments and strings.
std::size_t code_lexeme_size(std::string_view text) {
  if (text.front() == ';') return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return size_through(text, "*/", 2);
  if (text.front() == '"') return size_through(text, "\"", 1);
  return word_size(text);
}

/// The size of the {{regex}} or [[variable]] that starts `text`, or 0.
std::size_t block_size(std::string_view text) {
  if (!text.starts_with("{{") && !text.starts_with("[[")) return 0;
  const std::string_view end = text.front() == '{' ? "}}" : "]]";
  return std::min(text.find_first_not_of(end, size_through(text, end, 2)), text.size());
}

bool is_other_type(std::string_view word) {
  return word == "ptr" || word == "void" || word == "label" ||
         (word.starts_with('i') && parse_integer<unsigned>(word.substr(1)));
}

/// The type that a word such as 0xH3C00 names itself, or null.
const IrType* type_in_prefix(std::string_view word) {
  return consume(word, "0x") && !word.empty() ? find_ir_type(&IrType::prefix, word.front())
                                              : nullptr;
}

/// Whether a word without a type looks too much like a printed literal to be anything else.
bool has_shape_of_literal(std::string_view word) {
  if (word.size() == std::string_view("0x3FF0000000000000").size() && word.starts_with("0x"))
    return read_token(Syntax::llvm22, word).form == Form::double_bits;
  return word.size() >= std::string_view("1.000000e+00").size() &&
         read_token(Syntax::llvm22, word).form == Form::decimal;
}

/// Follows the type that an operand has, as lexemes go by.
class OperandType {
 public:
  /// The type of `word`, if it is a literal that comes next. Null for any other word.
  const IrType* of_literal(std::string_view word, std::size_t line) const {
    return !follows_name_ && is_meant_as_literal(word, line == line_of_type_) ? type_ : nullptr;
  }

  /// The type that a value must have if it comes next, or null.
  const IrType* of_next_value() const { return follows_type_ || follows_comma_ ? type_ : nullptr; }

  /// `is_unknown` is for a regex or variable, which may stand for a type.
  void pass(std::string_view lexeme, std::size_t line, bool is_unknown = false) {
    const IrType* named = find_ir_type(&IrType::name, lexeme);
    if (named != nullptr || lexeme == "=" || lexeme == ";" || is_other_type(lexeme)) {
      type_ = named;
      line_of_type_ = line;
    } else if (lexeme.size() == 1 && is_one_of(lexeme.front(), "([{<")) {
      outer_types_.push_back(type_);
    } else if (lexeme.size() == 1 && is_one_of(lexeme.front(), ")]}>") && !outer_types_.empty()) {
      type_ = outer_types_.back();
      outer_types_.pop_back();
    }
    follows_type_ = named != nullptr;
    follows_comma_ = lexeme == "," || lexeme == "[";
    follows_name_ = is_unknown || lexeme.starts_with('%');
  }

 private:
  /// An integer is a literal only straight after the type, as it is otherwise a size or an index.
  bool is_meant_as_literal(std::string_view word, bool is_on_line_of_type) const {
    if (word.ends_with(':')) return false;
    // ninf is also a flag, which stands before the type of its instruction.
    if (word == "pinf" || word == "ninf" || word == "nan") return is_on_line_of_type;
    if (word.starts_with("f0x") || word.starts_with("nan(") || word.starts_with("0x")) return true;
    if (word == "..." || (!is_digit(word.front()) && !is_one_of(word.front(), "+-."))) return false;
    return (follows_type_ && is_on_line_of_type) || !parse_integer_constant(word);
  }

  const IrType* type_ = nullptr;
  std::vector<const IrType*> outer_types_;  ///< those before each open bracket
  std::size_t line_of_type_ = 0;
  bool follows_type_ = false;
  bool follows_comma_ = false;
  bool follows_name_ = false;  ///< a name before a literal is that of a type
};

void find_in_directive(const Directive& directive, std::size_t line,
                       std::vector<FoundLiteral>& found) {
  const auto size_of_block = [&](std::string_view text) {
    return directive.has_blocks ? block_size(text) : 0;
  };
  OperandType operand;
  bool is_open_left = true;
  for (std::string_view rest = directive.text; !rest.empty();) {
    const bool is_block = size_of_block(rest) > 0;
    const std::string_view lexeme = rest.substr(0, is_block ? block_size(rest) : word_size(rest));
    rest.remove_prefix(lexeme.size());
    const IrType* type = type_in_prefix(lexeme);
    if (is_block) {
      type = lexeme.contains("0x") ? operand.of_next_value() : nullptr;
    } else if (type == nullptr) {
      type = operand.of_literal(lexeme, line);
    }
    if (type != nullptr || has_shape_of_literal(lexeme)) {
      found.push_back({.type = type,
                       .text = lexeme,
                       .line = line,
                       .place = directive.is_command ? LiteralPlace::run : LiteralPlace::check,
                       .is_regex = is_block,
                       .is_open_left = is_open_left,
                       .is_open_right = rest.empty() || size_of_block(rest) > 0,
                       .matches_machine_code = directive.matches_machine_code});
    }
    is_open_left = lexeme.ends_with(".*}}");
    if (!trim(lexeme).empty()) operand.pass(lexeme, line, is_block);
  }
}

}  // namespace

std::vector<FoundLiteral> find_literals(std::string_view file, const TestDirectives& directives) {
  std::vector<FoundLiteral> found;
  OperandType operand;
  for (std::size_t line = 1; !file.empty();) {
    const std::string_view lexeme = file.substr(0, code_lexeme_size(file));
    file.remove_prefix(lexeme.size());
    if (lexeme.starts_with(';')) {
      if (const auto directive = directives.find_in(lexeme))
        find_in_directive(*directive, line, found);
    } else if (!trim(lexeme).empty() && !lexeme.starts_with("/*")) {
      const IrType* type = operand.of_literal(lexeme, line);
      if (type == nullptr) type = type_in_prefix(lexeme);
      if (type != nullptr || (lexeme.starts_with("0x") && has_shape_of_literal(lexeme)))
        found.push_back({type, lexeme, line});
      operand.pass(lexeme, line);
    }
    line += std::ranges::count(lexeme, '\n');
  }
  return found;
}

}  // namespace reprdiff::llvm
