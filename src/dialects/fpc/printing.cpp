#include <utility>

#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/case_rules.hpp"
#include "dialects/fpc/causes.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/format.hpp"
#include "dialects/fpc/generators.hpp"
#include "dialects/fpc/hooks.hpp"
#include "dialects/fpc/picture.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/source.hpp"

namespace reprdiff::fpc {
namespace {

/// A Variant holds every real but a Currency as a Double, and is written by FloatToStr.
void write_variant(std::string& out, Real value, int width) {
  if (value.type != Type::currency)
    value = {Type::f64, assign_extended(to_extended(value).bits, Type::f64)};
  float_to_str(out, value);
  pad_left(out, width);
}

void write_reference(const Case& item, Version, Result& out) {
  if (is_in_variant(item))
    return write_variant(out.start_text(), real_of(item), field_of(item).width);
  write(out.start_text(), real_of(item), field_of(item));
}

void str_reference(const Case& item, Version, Result& out) {
  str(out.start_text(), real_of(item), field_of(item));
}

void float_to_str_reference(const Case& item, Version, Result& out) {
  float_to_str(out.start_text(), real_of(item), point_of(item));
}

void float_to_str_f_reference(const Case& item, Version, Result& out) {
  float_to_str_f(out.start_text(), real_of(item), float_format_of(item), item.integer_arg(1),
                 item.integer_arg(2), point_of(item));
}

void format_float_reference(const Case& item, Version, Result& out) {
  format_float(out.start_text(), item.text_arg(0), real_of(item), point_of(item));
}

/// What sets one printing surface apart.
struct Printer {
  Reference reference;
  decltype(Surface::check) check;
  decltype(Surface::draw_args) draw_args;
  void (*add_cases)(Surface&);
  std::vector<std::string> argument_names;
  bool is_sysutils = true;
};

SurfaceHooks hooks_for(const Printer& printer) {
  return {.reference = printer.reference,
          .complete =
              [printer](Conversion& conversion) {
                Surface& surface = conversion.surface;
                surface.check = printer.check;
                surface.draw_args = printer.draw_args;
                surface.argument_names = printer.argument_names;
                surface.generators = printing_generators();
                printer.add_cases(surface);
                conversion.rules.causes = printer.is_sysutils ? sysutils_causes() : field_causes();
                if (printer.is_sysutils) conversion.rules.plain_number = plain_number;
                if (surface.name == "fpc.format")
                  conversion.rules.causes.append_range(pattern_causes());
              },
          .fits_route =
              [](const Case& item) {
                return other_route(item) != "constant" || real_literal(item).has_value();
              },
          .variable = real_variable,
          .amend = drop_neighbour_items};
}

}  // namespace

void add_printing_hooks(Hooks& hooks) {
  const std::vector<std::string> field = {"width", "decimals"};
  hooks.surfaces["write"] =
      hooks_for({write_reference, check_counts, draw_field, add_field_cases, field, false});
  hooks.surfaces["str"] =
      hooks_for({str_reference, check_counts, draw_field, add_field_cases, field, false});
  hooks.surfaces["floattostr"] =
      hooks_for({float_to_str_reference, {}, {}, add_float_to_str_cases});
  hooks.surfaces["floattostrf"] = hooks_for({float_to_str_f_reference,
                                             check_float_format,
                                             draw_float_format,
                                             add_float_format_cases,
                                             {"conversion", "precision", "decimals"}});
  hooks.surfaces["format"] =
      hooks_for({format_reference, check_pattern, draw_pattern, add_pattern_cases, {"printf"}});
  hooks.surfaces["formatfloat"] = hooks_for(
      {format_float_reference, check_picture, draw_picture, add_picture_cases, {"picture"}});
}

}  // namespace reprdiff::fpc
