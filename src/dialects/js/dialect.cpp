#include <utility>

#include "dialects/js/escapes.hpp"
#include "dialects/js/integers.hpp"
#include "dialects/js/numbers.hpp"
#include "dialects/js/radix.hpp"
#include "dialects/js/strings.hpp"

namespace reprdiff::js {

std::vector<Dialect> dialects() {
  Hooks hooks{.surfaces = {{"radix", radix_hooks()}}};
  add_number_hooks(hooks);
  add_integer_hooks(hooks);
  add_string_hooks(hooks);
  add_escape_hooks(hooks);
  return {make_dialect(built_in_manifest("js"), std::move(hooks))};
}

}  // namespace reprdiff::js
