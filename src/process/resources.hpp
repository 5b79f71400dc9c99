#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// What this process may use of the machine.

namespace reprdiff {

/// The tightest limits of a control group and those above it.
struct GroupLimits {
  std::optional<int> cores;  ///< the CPU quota, rounded up
  std::optional<std::uint64_t> memory;
};

/// Reads `root`/proc/self/cgroup and the groups that it names, of version 1 or 2.
GroupLimits read_group_limits(const std::filesystem::path& root = "/");

int available_cores();

/// The bytes that each of `jobs` subjects may use unless the user says otherwise.
std::uint64_t default_memory_limit(int jobs);

/// Raises the limit on open files as far as it goes, and says how many jobs that allows.
int most_jobs();

/// For a forked child: puts that limit back.
void restore_open_file_limit();

}  // namespace reprdiff
