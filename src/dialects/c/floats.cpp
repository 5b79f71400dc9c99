#include "dialects/c/floats.hpp"

#include <format>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_cases.hpp"
#include "dialects/c/conformance.hpp"
#include "dialects/c/format_string.hpp"
#include "dialects/c/generators.hpp"
#include "dialects/c/literal.hpp"
#include "dialects/c/printf.hpp"
#include "dialects/c/printf_rules.hpp"
#include "dialects/c/reading_rules.hpp"
#include "dialects/c/reading_status.hpp"
#include "dialects/c/strtod.hpp"

namespace reprdiff::c {
namespace {

std::vector<Args> covering_float_formats(Type type) {
  Choices formats = covering_texts({{"%"},
                                    {"", "-"},
                                    {"", "+"},
                                    {"", " "},
                                    {"", "#"},
                                    {"", "0"},
                                    {"", "1", "9", "30"},
                                    {"", ".", ".0", ".1", ".3", ".20"},
                                    {"", type == Type::f80 ? "L" : "l"},
                                    {"f", "e", "g", "a", "F", "E", "G", "A"}},
                                   3);
  for (const char* conversion : {"f", "e", "g", "a"})
    formats.append_range(unusual_formats(conversion));
  return as_argument_lists(formats);
}

/// Infinities and NaN take the sign flags, and no zeros.
void add_padded_specials(Case item, const std::function<void(const Case&)>& add) {
  for (const std::string& format : covering_texts({{"%"},
                                                   {"", "-", "+", " ", "#", "0", "+0", "-0"},
                                                   {"", "2", "8"},
                                                   {"", ".0", ".2"},
                                                   {"f", "e", "g", "a", "F", "E", "G", "A"}})) {
    item.args = {format};
    for (const Unpacked& value : {Unpacked{Category::infinity}, Unpacked{Category::infinity, true},
                                  Unpacked{Category::nan}, Unpacked{Category::zero, true}}) {
      item.bits = pack(item.format(), value);
      add(item);
    }
  }
}

std::vector<Args> formats_with_precision(int precision) {
  std::vector<Args> lists;
  for (const char conversion : {'f', 'e', 'g'})
    lists.push_back({std::format("%.{}{}", precision, conversion)});
  lists.push_back({std::format("%#{}.{}g", precision + 5, precision)});
  lists.push_back({std::format("%0{}.{}f", precision + 4, precision)});
  return lists;
}

/// Each that is refused costs a build, so the grammar is walked in few steps.
Choices constant_shapes() {
  Choices texts = decimal_productions();
  texts.append_range(damaged_texts(Choices{"12.50e+10", "0x1A.8p+10"}, {{}, {}, {}}));
  texts.append_range(Choices{"1'000.000'5e1'0", "0xA'B.C'Dp-1'0"});
  return texts;
}

}  // namespace

SurfaceHooks float_printf_hooks() {
  return {.reference = model_printf, .complete = [](Conversion& conversion) {
            Surface& surface = conversion.surface;
            surface.check = check_printf;
            surface.draw_args = draw_format;
            surface.case_rules = {argument_rule(covering_float_formats), add_padded_specials,
                                  carrying_tie_rule(formats_with_precision)};
            add_hard_cases(surface, {.args = [](int digits, int) {
                             return Args{std::format("%.{}e", digits - 1)};
                           }});
            conversion.rules = float_printf_rules();
          }};
}

SurfaceHooks strtod_hooks() {
  return {.reference = model_strtod, .complete = [](Conversion& conversion) {
            Surface& surface = conversion.surface;
            surface.follows_version = true;
            surface.check = check_c_string;
            surface.finish_parse = add_library_status;
            surface.generators = strtod_generators();
            surface.case_rules = {text_rule(float_grammar_texts), hard_text_rule()};
            add_hard_cases(surface);
            conversion.rules = float_reading_rules(model_strtod);
            conversion.rules.tolerates = conforms_as_strtod;
          }};
}

SurfaceHooks float_constant_hooks() {
  return {.reference = model_literal,
          .complete =
              [](Conversion& conversion) {
                Surface& surface = conversion.surface;
                surface.follows_version = true;
                surface.check = check_literal;
                surface.spell = spell_literal;
                surface.generators = literal_generators();
                surface.case_rules = {text_rule(constant_shapes, 3), hard_text_rule()};
                add_hard_cases(surface);
                conversion.rules = literal_rules();
              },
          .fits_route =
              [](const Case& item) { return item.route == 0 || is_floating_constant(item.text); },
          .goes_alone =
              [](const Case& item) {
                return !is_floating_constant(item.text) || item.text.contains('\'');
              },
          .amend = finish_literal_answer};
}

}  // namespace reprdiff::c
