#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/causes.hpp"
#include "dialects/fpc/conversions.hpp"
#include "dialects/fpc/format.hpp"
#include "dialects/fpc/generators.hpp"
#include "dialects/fpc/picture.hpp"
#include "dialects/fpc/probes.hpp"
#include "dialects/fpc/repros.hpp"
#include "dialects/fpc/routes.hpp"

namespace reprdiff::fpc {
namespace {

Conversion printing(const std::string& name, std::string summary, Reference reference) {
  Conversion conversion;
  conversion.surface.name = "fpc." + name;
  conversion.surface.summary = std::move(summary);
  conversion.surface.types.assign(real_types.begin(), real_types.end());
  conversion.surface.reference = std::move(reference);
  conversion.surface.tables = {"tables/values.txt", "tables/fpc/values.txt",
                               "tables/fpc/" + name + ".jsonl"};
  conversion.surface.generators = printing_generators();
  conversion.rules.causes = printing_causes();
  conversion.rules.parser = "fpc.val";
  conversion.transports = routine_wiring(name);
  conversion.repros = repros;
  return conversion;
}

template <auto convert>
Conversion with_field(const std::string& name, std::string summary) {
  Conversion conversion =
      printing(name, std::move(summary), [](const Case& item, Version, Result& out) {
        convert(out.start_text(), real_of(item), field_of(item));
      });
  conversion.surface.check = check_field;
  conversion.surface.table_args = {{}, {0}, {14}, {0, 0}, {0, 2}, {12, 3}, {0, 20}};
  conversion.surface.draw_args = draw_field;
  return conversion;
}

Conversion float_to_str_conversion() {
  return printing("floattostr", "FloatToStr(x)", [](const Case& item, Version, Result& out) {
    float_to_str(out.start_text(), real_of(item));
  });
}

Conversion float_to_str_f_conversion() {
  Conversion conversion =
      printing("floattostrf", R"(FloatToStrF(x, format, precision, digits): ["ffFixed",15,2])",
               [](const Case& item, Version, Result& out) {
                 float_to_str_f(out.start_text(), real_of(item), float_format_of(item),
                                item.integer_arg(1), item.integer_arg(2));
               });
  conversion.surface.check = check_float_format;
  conversion.surface.table_args = {
      {"ffGeneral", 15, 0}, {"ffGeneral", 3, 0}, {"ffExponent", 15, 0}, {"ffExponent", 4, 2},
      {"ffFixed", 15, 2},   {"ffNumber", 15, 2}, {"ffCurrency", 15, 2}, {"ffCurrency", 15, 0}};
  conversion.surface.draw_args = draw_float_format;
  return conversion;
}

Conversion format_conversion() {
  Conversion conversion = printing(
      "format", R"(Format(pattern, [x]): ["%g"])", [](const Case& item, Version, Result& out) {
        if (!fpc::format(out.start_text(), item.text_arg(0), real_of(item)))
          out.set_error(convert_error);
      });
  conversion.surface.routes.assign(route_names.begin(), route_names.end());
  conversion.surface.check = check_pattern;
  conversion.surface.table_args = {{"%g"}, {"%e"}, {"%f"}, {"%n"}, {"%m"}, {"%.3g"}, {"%12.4f"}};
  conversion.surface.draw_args = draw_pattern;
  conversion.rules.plain_number = without_surrounding_text;
  return conversion;
}

Conversion format_float_conversion() {
  Conversion conversion =
      printing("formatfloat", R"(FormatFloat(picture, x): ["0.00"])",
               [](const Case& item, Version, Result& out) {
                 format_float(out.start_text(), item.text_arg(0), real_of(item));
               });
  conversion.surface.check = check_picture;
  conversion.surface.table_args = {
      {"0.00"}, {""}, {"0"}, {"#.###"}, {"#,##0.00"}, {"0.000E+00"}, {"0.0;(0.0);\"nil\""}};
  conversion.surface.draw_args = draw_picture;
  conversion.rules.plain_number = without_surrounding_text;
  return conversion;
}

}  // namespace

std::vector<Conversion> printing_conversions() {
  return {with_field<write>("write", "Write(x:width:decimals): [], [width] or [width,decimals]"),
          with_field<str>("str", "Str(x:width:decimals, s): [], [width] or [width,decimals]"),
          float_to_str_conversion(),
          float_to_str_f_conversion(),
          format_conversion(),
          format_float_conversion()};
}

}  // namespace reprdiff::fpc
