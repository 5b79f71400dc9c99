#include "process/resources.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::uint64_t least_default_memory = std::uint64_t{1} << 30;
constexpr std::uint64_t most_default_memory = std::uint64_t{4} << 30;
/// A job may have two children, each with three pipes and an event loop.
constexpr rlim_t files_a_job = 24;

const rlimit first_file_limit = [] {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  return limit;
}();

template <typename Number>
void tighten(std::optional<Number>& limit, std::int64_t value) {
  if (value > 0 && (!limit || std::cmp_less(value, *limit))) limit = static_cast<Number>(value);
}

/// No limit is written as "max" or -1, which both read as nothing here.
void read_group(const std::filesystem::path& folder, GroupLimits& limits) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  std::ifstream(folder / "cpu.max") >> quota >> period;
  std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
  std::ifstream(folder / "cpu.cfs_period_us") >> period;
  if (quota > 0 && period > 0) tighten(limits.cores, (quota + period - 1) / period);
  for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
    std::int64_t bytes = 0;
    std::ifstream(folder / name) >> bytes;
    tighten(limits.memory, bytes);
  }
}

}  // namespace

GroupLimits read_group_limits(const std::filesystem::path& root) {
  GroupLimits limits;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string_view> fields = split(line, ':');
    if (fields.size() != 3) continue;
    std::filesystem::path folder = root / "sys/fs/cgroup" / fields[1];
    read_group(folder, limits);
    for (const std::filesystem::path& part : std::filesystem::path(fields[2]).relative_path())
      read_group(folder /= part, limits);
  }
  return limits;
}

int available_cores() {
  static const int count = [] {
    cpu_set_t cores;
    const int allowed = ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return std::min(allowed, read_group_limits().cores.value_or(allowed));
  }();
  return count;
}

std::uint64_t default_memory_limit(int jobs) {
  const auto installed = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::getpagesize();
  const std::uint64_t half =
      std::min(installed, read_group_limits().memory.value_or(installed)) / 2;
  return std::min(half, std::clamp(half / jobs, least_default_memory, most_default_memory));
}

int most_jobs() {
  const rlimit raised{first_file_limit.rlim_max, first_file_limit.rlim_max};
  const rlim_t files =
      ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : first_file_limit.rlim_cur;
  return static_cast<int>(std::clamp<rlim_t>(files / files_a_job, 1, 1 << 20));
}

void restore_open_file_limit() { ::setrlimit(RLIMIT_NOFILE, &first_file_limit); }

}  // namespace reprdiff
