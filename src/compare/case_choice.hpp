#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cases/case_table.hpp"
#include "compare/session.hpp"

namespace reprdiff {

/// What --args and --where make of any command's cases.
struct Narrowing {
  std::optional<Args> args;                ///< those of every case
  std::function<bool(const Case&)> where;  ///< optional
  std::string condition;                   ///< `where` as text

  bool is_empty() const { return !args && !where; }
  bool keeps(const Case& item) const { return !where || where(item); }
};

/// Which cases a command takes from tables.
struct CaseChoice {
  Selection selection;
  std::vector<std::string> tables;  ///< the user's; none for the built-in ones
  Narrowing narrowing;
  /// See Answerers. Without routes, every case takes the first.
  bool has_routes = true;
};

struct ChosenCases {
  CaseTable table;
  std::vector<std::string> not_tested;  ///< what was selected and has no case, a line each
};

/// Recorded answers in the built-in tables give way to an oracle that is present. Throws Error for
/// a bad table, and if no case is left.
ChosenCases load_cases(Session& session, const CaseChoice& choice);

}  // namespace reprdiff
