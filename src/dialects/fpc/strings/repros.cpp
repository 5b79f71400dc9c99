#include "dialects/fpc/strings/repros.hpp"

#include <format>

#include "dialects/fpc/frame.hpp"
#include "dialects/fpc/strings/source.hpp"
#include "judge/strings/routes.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::fpc::strings {
namespace {

class ReproWriter {
 public:
  ReproWriter(const Operation& operation, const Case& item, bool uses_literals)
      : operation_(operation),
        item_(item),
        type_(string_type(item.type)),
        uses_literals_(uses_literals) {}

  std::string program() {
    const auto route = static_cast<StringRoute>(item_.route);
    Operands operands;
    if (has_args(item_, "s")) assign("t", item_.text_arg(0));
    if (has_args(item_, "ii")) operands.b = std::to_string(item_.integer_arg(1));
    if (operation_.shape.starts_with('i')) operands.a = std::to_string(item_.integer_arg(0));
    if (operation_.yield == Yield::element) {
      // A constant index outside the string would not compile.
      variables_ += "  index: LongInt;\n";
      statements_ += std::format("  index := {};\n", std::exchange(operands.a, "index"));
    }
    if (operation_.input != Input::none) set_string(route);
    if (route == StringRoute::element) operands.string = "items[1]";

    std::string statement = statement_of(operation_, type_, operands, "");
    std::string declarations = heading_for(statement) + constants_;
    if (!variables_.empty()) declarations += "var\n" + variables_;
    if (route == StringRoute::parameter) {
      declarations += std::format("\nprocedure Take(const s: {});\nbegin\n  {}\nend;\n", type_.name,
                                  std::exchange(statement, "Take(s);"));
    }
    return std::string(code_page_directive) +
           fill_in(pascal_file("repro.pas"), {{"{declarations}", declarations},
                                              {"{statements}", statements_ + "  " + statement}});
  }

 private:
  std::string heading_for(std::string_view statement) const {
    const bool needs_sysutils =
        !uses_literals_ || statement.contains("Exception") || statement.contains("UTF8");
    const std::string routines = routines_for(statement);
    const std::string_view sending = pascal_file("send.inc");
    const std::string_view write_hex = sending.substr(0, sending.find("procedure Send"));
    return std::format("{}{}{}", needs_sysutils ? "uses SysUtils;\n" : "",
                       routines.contains("WriteHex") ? write_hex : "", routines);
  }

  void assign(std::string_view name, std::string_view text) {
    variables_ += std::format("  {}: {};\n", name, type_.name);
    if (uses_literals_) {
      statements_ += std::format("  {} := {};\n", name, constant_of(text, type_, "[]"));
      return;
    }
    const Units elements = elements_of(text, item_.type);
    statements_ += std::format("  SetLength({}, {});\n", name, elements.size());
    int index = type_.first_index();
    for (const std::uint32_t element : elements)
      statements_ += std::format("  {}[{}] := {}(${:X});\n", name, index++, type_.element, element);
  }

  void set_string(StringRoute route) {
    const std::string_view text = item_.text;
    if (route == StringRoute::literal) {
      constants_ =
          std::format("const\n  s: {} = {};\n", type_.name, constant_of(text, type_, "()"));
    } else if (route == StringRoute::built) {
      assign("s", text.substr(0, middle_of(text)));
      assign("tail", text.substr(middle_of(text)));
      statements_ += std::format("  s := {};\n", joined_parts(type_));
    } else {
      assign("s", text);
    }
    if (route != StringRoute::element) return;
    variables_ += std::format("  items: array[0..1] of {};\n", type_.name);
    statements_ += "  items[1] := s;\n";
  }

  const Operation& operation_;
  const Case& item_;
  const StringType& type_;
  bool uses_literals_;
  std::string constants_;
  std::string variables_;
  std::string statements_;
};

}  // namespace

std::vector<Repro> string_repros(const Operation& operation, const Case& item,
                                 const Result& expected) {
  std::vector<Repro> repros;
  for (const bool uses_literals : {true, false}) {
    if (uses_literals && !is_utf8(item.text)) continue;
    repros.push_back({{"repro.pas", ReproWriter(operation, item, uses_literals).program()},
                      expected.text + "\n"});
  }
  return repros;
}

}  // namespace reprdiff::fpc::strings
