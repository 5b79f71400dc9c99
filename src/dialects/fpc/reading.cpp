#include <algorithm>
#include <utility>

#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/case_rules.hpp"
#include "dialects/fpc/causes.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/generators.hpp"
#include "dialects/fpc/hooks.hpp"
#include "dialects/fpc/read.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/source.hpp"
#include "dialects/fpc/val.hpp"

namespace reprdiff::fpc {
namespace {

void val_reference(const Case& item, Version, Result& out) {
  const Reading reading = val(item.text);
  if (reading.code != 0) return set_val_error(out, reading.code);
  out.set_bits(item.type, assign_extended(reading.extended, item.type));
}

void str_to_float_reference(const Case& item, Version, Result& out) {
  const std::optional<Bits> extended = str_to_float(item.text, point_of(item));
  if (!extended) return out.set_error(convert_error);
  out.set_bits(item.type, assign_extended(*extended, item.type));
}

void literal_reference(const Case& item, Version, Result& out) {
  const std::optional<Bits> bits = literal(item.text, item.type);
  if (!bits) return out.set_error(compile_error);
  out.set_bits(item.type, *bits);
}

void assign_reference(const Case& item, Version, Result& out) {
  const Type target = result_type_of(item);
  // A Double is scaled to ten-thousandths as a Double, and then stored as a Comp is.
  const bool scales_double = target == Type::currency && item.type == Type::f64;
  const Real value = scales_double ? Real{Type::f64, bits_of(as_double(item.bits) * currency_scale)}
                                   : real_of(item);
  out.set_bits(target,
               assign_extended(to_extended(value).bits, scales_double ? Type::comp : target));
}

std::string check_literal(const Case& item) {
  if (is_literal(item.text)) return "";
  return "a literal must be [-]digits[.digits][e[+-]digits], in at most 255 characters";
}

/// What a scanner may refuse, such as an integer beyond 64 bits, it refuses on every route. Finding
/// each refusal takes several compiles, so the further routes get ordinary literals only.
bool fits_literal_route(const Case& item) {
  const std::string& text = item.text;
  const std::size_t exponent = std::min(text.find_first_of("eE"), text.size());
  return item.route == 0 || (text.size() - exponent <= 5 && (exponent <= 18 || text.contains('.')));
}

void complete_val(Conversion& conversion) {
  conversion.surface.spell = spell_for_val;
  conversion.surface.generators = {val_spellings()};
  add_real_text_cases(conversion.surface);
  conversion.rules.causes = val_causes();
}

void complete_str_to_float(Conversion& conversion) {
  complete_val(conversion);
  conversion.surface.spell = [](Case& item) {
    spell_for_val(item);
    item.text = with_point(std::move(item.text), point_of(item));
  };
  conversion.rules.plain_number = plain_number;
  conversion.rules.causes = assignment_causes();
  conversion.rules.causes.push_back(ignored_separator());
}

void complete_read(Conversion& conversion) {
  complete_val(conversion);
  conversion.surface.check = check_input_line;
  conversion.surface.case_rules.push_back(second_item_rule());
  conversion.rules.causes.clear();
  add_read_rules(conversion.rules);
}

void complete_literal(Conversion& conversion) {
  conversion.surface.check = check_literal;
  conversion.surface.spell = spell_literal;
  conversion.surface.generators = {literal_spellings()};
  add_real_literal_cases(conversion.surface);
  conversion.rules.causes = assignment_causes();
}

void complete_assignment(Conversion& conversion) {
  conversion.surface.generators = printing_generators();
  conversion.rules.causes = assignment_causes();
}

}  // namespace

void add_reading_hooks(Hooks& hooks) {
  const auto add = [&](const char* name, Reference reference, void (*complete)(Conversion&)) {
    hooks.surfaces[name] = {
        .reference = std::move(reference), .complete = complete, .variable = real_variable};
  };
  add("val", val_reference, complete_val);
  add("strtofloat", str_to_float_reference, complete_str_to_float);
  add("read.float", read_reference, complete_read);
  add("literal", literal_reference, complete_literal);
  add("assign.currency", assign_reference, complete_assignment);
  add("assign.comp", assign_reference, complete_assignment);
  hooks.surfaces["literal"].goes_alone = is_refused;
  hooks.surfaces["literal"].fits_route = fits_literal_route;
  hooks.encodings["closed-line"] = append_closed_line;
}

}  // namespace reprdiff::fpc
