#include "dialects/dialect.hpp"

#include <format>
#include <utility>

#include "answer/comma_locale.hpp"
#include "dialects/python/printing.hpp"
#include "dialects/python/surfaces.hpp"
#include "judge/strings/units.hpp"
#include "manifest/manifest.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

/// What a repro prints for a value: the repr of a float, and a list of numbers for a string or
/// bytes.
Result as_displayed(const Case& item, const Result& expected) {
  Result displayed = expected;
  if (expected.form == Result::Form::bits) print_repr(as_double(expected.bits), displayed);
  const Type type = result_type_of(item);
  const bool is_sequence = type == Type::bytes ? item.surface->output == Medium::bytes
                                               : item.surface->returns == Type::str;
  if (expected.form != Result::Form::text || !is_sequence) return displayed;
  std::vector<std::string> numbers;
  for (const char32_t unit :
       units_of(expected.text, type == Type::bytes ? Unit::byte : Unit::code_point))
    numbers.push_back(std::to_string(unit));
  displayed.text = std::format("[{}]", join(numbers, ", "));
  return displayed;
}

/// The plain repros need the result as it is displayed, and the exact one needs a float's bits.
void display_results(Conversion& conversion) {
  conversion.repros = [render = std::move(conversion.repros)](const Case& item,
                                                              const Result& expected) {
    std::vector<Repro> repros = render(item, as_displayed(item, expected));
    if (expected.form == Result::Form::bits) repros.append_range(render(item, expected));
    return repros;
  };
}

void add_locales(const Manifest& manifest, Hooks& hooks) {
  for (const auto& surface : manifest.surfaces) {
    hooks.surfaces[surface.name].adapt_probe = [&surface](Probe& probe, Type, int route) {
      if (surface.routes.at(route).name == "locale") add_comma_locale(probe);
    };
  }
}

}  // namespace

std::vector<Dialect> dialects() {
  Hooks hooks{.own_surfaces = {.complete = display_results}};
  for (const auto add : {add_float_hooks, add_token_hooks, add_integer_hooks, add_string_hooks,
                         add_text_hooks, add_codec_hooks}) {
    add(hooks);
  }
  const ManifestPointer manifest = built_in_manifest("python");
  add_locales(*manifest, hooks);
  Dialect dialect = make_dialect(manifest, std::move(hooks));
  for (Conversion& conversion : dialect.conversions) display_results(conversion);
  return {std::move(dialect)};
}

}  // namespace reprdiff::python
