#include "dialects/dialect.hpp"

#include <format>

#include "dialects/js/generators.hpp"
#include "dialects/js/oracle.hpp"
#include "dialects/js/printing.hpp"
#include "dialects/js/probes.hpp"
#include "dialects/js/reading.hpp"
#include "dialects/js/repros.hpp"
#include "dialects/js/rules.hpp"
#include "util/text.hpp"

namespace reprdiff::js {
namespace {

Surface printing_surface(std::string_view function, std::string summary, Reference model) {
  return {.name = "js." + to_lower(function),
          .summary = std::move(summary),
          .types = {Type::f64},
          .reference = std::move(model),
          .tables = {"tables/values.txt", "tables/js/values.txt", "tables/js/printing.jsonl"}};
}

Conversion to_string_conversion() {
  Surface surface = printing_surface("toString", "String(x), and the like", model_to_string);
  surface.routes = {"string", "method", "concat"};
  const std::vector<std::string> calls{"String(x)", "x.toString()", R"("" + x)"};
  return {surface, to_string_rules(), wire(Medium::bits, calls), printing_repros(calls)};
}

Conversion method_conversion(std::string_view name, Method method, Reference model,
                             std::initializer_list<std::int64_t> table_digits) {
  const std::string call = std::format("x.{}(digits)", name);
  Surface surface = printing_surface(
      name, std::format("{}; args [{}] or []", call, *table_digits.begin()), std::move(model));
  surface.check = check_digits;
  for (const std::int64_t digits : table_digits) surface.table_args.push_back({digits});
  surface.table_args.emplace_back();
  surface.draw_args = draw_digits(method);
  return {surface, method_rules(method), wire(Medium::bits, {call}), printing_repros({call})};
}

Surface reading_surface(std::string_view function, std::string summary, Scanner scan) {
  return {.name = "js." + to_lower(function),
          .summary = std::move(summary),
          .types = {Type::f64},
          .input = Medium::text,
          .output = Medium::bits,
          .reference = model_reading(scan),
          .tables = {"tables/texts.txt", "tables/js/literals.txt", "tables/js/reading.jsonl"}};
}

Conversion function_conversion(const std::string& name, Scanner scan) {
  Surface surface = reading_surface(name, name + "(text)", scan);
  surface.check = check_text;
  surface.tables.emplace_back("tables/js/strings.txt");
  surface.spell = spell_text;
  surface.generators = text_generators();
  return {surface, reading_rules(scan), wire(Medium::text, {name + "(x)"}), reading_repros(name)};
}

Conversion literal_conversion() {
  Surface surface = reading_surface("literal", "a numeric literal, without a sign", scan_literal);
  surface.check = check_literal;
  surface.spell = spell_literal;
  surface.generators = literal_generators();
  return {surface, reading_rules(scan_literal), wire_literals(), reading_repros("")};
}

}  // namespace

std::vector<Dialect> dialects() {
  return {
      {.name = "js",
       .oracle_name = "Node.js",
       .conversions = {to_string_conversion(),
                       method_conversion("toFixed", Method::to_fixed, model_to_fixed,
                                         {2, 0, 1, 3, 10, 20, 21, 100}),
                       method_conversion("toPrecision", Method::to_precision, model_to_precision,
                                         {5, 1, 2, 3, 17, 21, 22, 100}),
                       method_conversion("toExponential", Method::to_exponential,
                                         model_to_exponential, {3, 0, 1, 2, 16, 20, 21, 100}),
                       function_conversion("Number", scan_number),
                       function_conversion("parseFloat", scan_parse_float), literal_conversion()},
       .settings = {{"node", "Node.js executable (default: node)"}},
       .find_oracle = find_oracle,
       .extensions = {".js"}}};
}

}  // namespace reprdiff::js
