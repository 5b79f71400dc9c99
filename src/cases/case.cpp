#include "cases/case.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "cases/surface.hpp"

namespace reprdiff {

bool has_args(const Case& item, std::string_view pattern) {
  return std::ranges::equal(item.args, pattern, [](const Arg& arg, char letter) {
    if (const auto* integer = std::get_if<std::int64_t>(&arg)) {
      return letter == 'l' || (letter != 's' && std::in_range<std::int32_t>(*integer));
    }
    return letter == (std::holds_alternative<std::string>(arg) ? 's' : 'n');
  });
}

std::strong_ordering compare_cases(const Case& a, const Case& b) {
  if (a.surface != b.surface) return a.surface->name <=> b.surface->name;
  return std::tie(a.type, a.route, a.bits, a.text, a.args) <=>
         std::tie(b.type, b.route, b.bits, b.text, b.args);
}

bool look_alike_if_coarse(const Result& a, const Result& b) {
  if (!a.coarse && !b.coarse) return false;
  const Category category = unpack(format_of(a.type), a.bits).category;
  return category == unpack(format_of(b.type), b.bits).category &&
         (category == Category::zero || category == Category::nan);
}

}  // namespace reprdiff
