#include "dialects/fpc/strings/source.hpp"

#include <format>

#include "dialects/fpc/frame.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc::strings {
namespace {

std::string printing_routine(Yield yield, const StringType& type) {
  if (yield == Yield::unicode_string) return "ShowUnicodeString";
  if (yield == Yield::ucs4_string) return "ShowUCS4String";
  if (yield == Yield::printable || type.unit == Unit::byte) return "WriteLn";
  return yield == Yield::element ? "ShowUnit" : std::format("Show{}", type.name);
}

}  // namespace

std::string expression_of(const Operation& operation, const StringType& type,
                          const Operands& operands) {
  const std::string utf16 = type.is_array
                                ? std::format("UCS4StringToUnicodeString({})", operands.string)
                                : std::string(operands.string);
  return fill_in(operation.expression, {{"{s}", operands.string},
                                        {"{t}", "t"},
                                        {"{a}", operands.a},
                                        {"{b}", operands.b},
                                        {"{first}", std::to_string(type.first_index())},
                                        {"{type}", type.name},
                                        {"{utf16}", utf16}});
}

std::string statement_of(const Operation& operation, const StringType& type,
                         const Operands& operands, std::string_view error_mark) {
  std::string expression = expression_of(operation, type, operands);
  if (operation.yield == Yield::statement) return expression + ";";
  const std::string routine = printing_routine(operation.yield, type);
  if (routine == "ShowUnit") expression = "Ord(" + expression + ")";
  std::string statement = std::format("{}({});", routine, expression);
  if (operation.yield != Yield::element) return statement;
  return std::format(
      "try\n    {{$R+}} {} {{$R-}}\n  except\n"
      "    on failure: Exception do WriteLn({}failure.ClassName);\n  end;",
      statement, error_mark.empty() ? "" : std::format("'{}', ", error_mark));
}

std::string routines_for(std::string_view code) {
  const auto routine = [](std::string_view name) {
    return pascal_file(std::format("strings/{}.inc", name));
  };
  std::string routines;
  for (const char* name : {"ShowUnit", "ShowUnicodeString", "ShowUCS4String", "ShowUCS4Char"}) {
    if (code.contains(name)) routines += routine(name);
  }
  if (routines.contains("WriteUnit")) routines.insert(0, routine("WriteUnit"));
  for (const StringType& type : string_types) {
    if (code.contains(std::format("CountIn{}", type.name)))
      routines += fill_in(routine("CountIn"), {{"{type}", type.name}});
  }
  return routines;
}

std::string constant_of(std::string_view text, const StringType& type, std::string_view brackets) {
  if (!type.is_array) return "'" + fill_in(text, {{"'", "''"}}) + "'";
  std::vector<std::string> elements;
  for (const std::uint32_t element : elements_of(text, type.type))
    elements.push_back(std::format("${:X}", element));
  return brackets[0] + join(elements, ", ") + brackets[1];
}

std::string_view joined_parts(const StringType& type) {
  return type.is_array ? "Concat(Copy(s, 0, High(s)), tail)" : "s + tail";
}

}  // namespace reprdiff::fpc::strings
