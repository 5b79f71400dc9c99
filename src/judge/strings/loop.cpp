#include "judge/strings/loop.hpp"

#include <algorithm>
#include <format>

#include "util/text.hpp"

namespace reprdiff {

void model_loop(const Case& item, Counting, Result& out) {
  append_integer(out.start_text(), std::ranges::count(item.text, 'l') * item.integer_arg(0));
}

StringArguments loop_arguments() {
  const auto draw = [](Random& random, Case& item) { item.args = {random.between(1, 4)}; };
  const auto check = [](const Case& item) -> std::string {
    if (item.integer_arg(0) < 1) return "there must be at least one copy";
    if (item.integer_arg(0) * std::ssize(item.text) <= max_loop_bytes) return "";
    return std::format("the copies are longer than the limit of {} MiB", max_loop_bytes >> 20);
  };
  return {{{3}}, draw, check};
}

}  // namespace reprdiff
