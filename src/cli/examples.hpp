#pragma once

#include <string>

#include "cli/options.hpp"
#include "compare/judging.hpp"
#include "compare/session.hpp"
#include "report/report.hpp"

namespace reprdiff {

/// The options for what is done with the findings' examples once the verdict is in.
class Examples {
 public:
  void declare(Options& options);
  void skip_shrinking() { skips_shrinking_ = true; }

  /// Makes the folder for repros, so that a long run is not lost to a typo. Throws Error.
  void prepare(bool has_subject) const;

  /// Shrinks the examples of the report's last subject, and writes its repros. Throws Error.
  void work_out(Session& session, const Subject& subject, const Policy& policy,
                bool is_only_subject, Report& report) const;

 private:
  bool skips_shrinking_ = false;
  std::string repro_folder_;
};

}  // namespace reprdiff
