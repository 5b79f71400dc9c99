#pragma once

#include "cli/options.hpp"

// Each is in the file of its name.

namespace reprdiff {

Action define_check(Options& options);
Action define_sweep(Options& options);
Action define_compare(Options& options);
Action define_bisect(Options& options);
Action define_diff(Options& options);
Action define_migrate(Options& options);
Action define_merge(Options& options);
Action define_explain(Options& options);
Action define_eval(Options& options);
Action define_gen(Options& options);
Action define_verify(Options& options);
Action define_record(Options& options);
Action define_list(Options& options);
Action define_doctor(Options& options);
Action define_init(Options& options);

}  // namespace reprdiff
