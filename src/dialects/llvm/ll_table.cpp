#include "dialects/llvm/ll_table.hpp"

#include <set>
#include <utility>

#include "dialects/llvm/ll_literals.hpp"
#include "dialects/llvm/parse.hpp"
#include "util/error.hpp"

namespace reprdiff::llvm {

std::vector<Case> read_ll_table(Syntax syntax, const Surface& surface, const std::string& path,
                                std::string_view file) {
  std::vector<Case> cases;
  std::set<std::pair<Type, std::string_view>> seen;
  for (const FoundLiteral& literal : find_literals(file, TestDirectives(file))) {
    if (literal.type == nullptr) continue;
    const Type type = literal.type->type;
    const bool is_code = literal.place == LiteralPlace::code;
    if (!is_code && !parse_in_any_syntax(syntax, type, literal.text)) continue;
    if (!seen.emplace(type, literal.text).second) continue;
    if (const std::string problem = check_literal(literal.text); !problem.empty())
      throw Error("{}:{}: {}", path, literal.line, problem);
    Case item{.surface = &surface, .type = type};
    if (surface.input == Medium::text) {
      item.text = literal.text;
    } else {
      const std::optional<Bits> bits = parse_in_any_syntax(syntax, type, literal.text);
      if (!bits) continue;
      item.bits = *bits;
      if (read_token(Syntax::rfc, literal.text).is_number()) item.label = literal.text;
    }
    cases.push_back(std::move(item));
  }
  return cases;
}

}  // namespace reprdiff::llvm
