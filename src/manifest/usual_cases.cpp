#include "manifest/usual_cases.hpp"

#include <algorithm>
#include <cstdint>

#include "cases/characters.hpp"
#include "cases/generator.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "judge/strings/samples.hpp"

namespace reprdiff::manifest {
namespace {

void add_with_usual_args(Case& item, const std::function<void(const Case&)>& add) {
  if (item.surface->table_args.empty()) add(item);
  for (const Args& args : item.surface->table_args) {
    item.args = args;
    add(item);
  }
}

void add_integers(Case item, const std::function<void(const Case&)>& add) {
  if (!is_integer(item.type)) return;
  for (const Integer& value : boundary_integers()) {
    if (!can_hold(item.type, value)) continue;
    set_integer(item, value);
    add_with_usual_args(item, add);
  }
}

void add_texts(Case item, const std::function<void(const Case&)>& add) {
  const bool takes_bytes = item.surface->input == Medium::bytes;
  for (const std::string& text : takes_bytes ? malformed_utf8() : table_strings()) {
    item.text = text;
    add_with_usual_args(item, add);
  }
}

void add_generated(Case item, const std::function<void(const Case&)>& add) {
  constexpr std::uint64_t count = 2000;
  const CaseSequence sequence(*item.surface, item.type, mixed_generator, 1);
  for (std::uint64_t index = 0; index < count; ++index) {
    sequence.draw(index, 0, item);
    add(item);
  }
}

}  // namespace

void add_usual_cases(Surface& surface) {
  const bool takes_number = surface.input == Medium::bits || surface.input == Medium::integer;
  const bool has_reals = std::ranges::any_of(surface.types, is_real);
  if (takes_number) {
    surface.case_rules.emplace_back(add_integers);
    if (!has_reals) surface.generators = integer_generators();
    if (has_reals && surface.tables.empty()) surface.tables = {"tables/values.txt"};
  } else if (surface.input == Medium::text && is_number(surface.types.front())) {
    if (surface.tables.empty()) surface.tables = {"tables/texts.txt"};
  } else {
    surface.case_rules.emplace_back(add_texts);
    surface.generators = surface.input == Medium::bytes ? byte_generators() : string_generators();
    surface.only_own_generators = true;
  }
  surface.case_rules.emplace_back(add_generated);
}

}  // namespace reprdiff::manifest
