#pragma once

#include <format>
#include <stdexcept>
#include <utility>

namespace reprdiff {

/// Something the user can put right: bad usage, a bad file, a command that cannot start.
class Error : public std::runtime_error {
 public:
  template <typename... Values>
  explicit Error(std::format_string<Values...> message, Values&&... values)
      : std::runtime_error(std::format(message, std::forward<Values>(values)...)) {}
};

}  // namespace reprdiff
