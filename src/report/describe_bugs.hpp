#pragma once

#include <string>
#include <vector>

#include "report/describe.hpp"

// Bugs in words, for every format that people read. All text is printable(), and has no markup.

namespace reprdiff {

struct ListedBug {
  const SubjectReport* subject;  ///< for a change, the new build
  const Bug* bug;
  std::size_t number;  ///< from 1
};

/// Subject by subject, most harmful first; or the changes, if the report has those.
std::vector<ListedBug> bugs_of(const Report& report);

/// The bug's condition, or one that names its surfaces if it has none.
Condition selecting_condition(const Bug& bug);

/// The command that runs just the bug's cases again, or "" if there is none.
std::string rerun_command(const ListedBug& listed);

/// A heading, and then a row for each bug. The last column has the title.
TextRows bug_rows(const Report& report);

struct Description {
  std::string title;  ///< with the direction of a change, or the subject if there are several
  std::string count;  ///< "1,204 cases"
  std::vector<Detail> details;
};

Description describe(const Report& report, const ListedBug& listed);

/// The kind of a listed case, and the bug that has it, or null.
std::pair<Kind, const ListedBug*> place_of(const Divergence& divergence,
                                           const SubjectReport& subject,
                                           const std::vector<ListedBug>& bugs);

}  // namespace reprdiff
