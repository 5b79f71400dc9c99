#pragma once

#include "cli/options.hpp"
#include "commands/follow_up.hpp"

namespace reprdiff {

/// The options for what is done with the bugs' examples once the verdict is in.
class Examples {
 public:
  void declare(Options& options);
  void skip_shrinking() { skips_shrinking_ = true; }

  /// Makes the folder for repros, so that a long run is not lost to a typo. Throws Error.
  FollowUp prepare(bool has_subject) const;

 private:
  bool skips_shrinking_ = false;
  std::string repro_folder_;
};

}  // namespace reprdiff
