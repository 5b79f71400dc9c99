#include "util/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <format>
#include <system_error>
#include <utility>

#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/paths.hpp"

namespace reprdiff {

FileLock::FileLock(std::filesystem::path path, const std::function<void()>& on_wait)
    : path_(std::move(path)), was_absent_(!std::filesystem::exists(path_)) {
  while (true) {
    descriptor_ = ::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) throw Error("cannot write {}: {}", path_.string(), std::strerror(errno));
    if (on_wait && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0) on_wait();
    const int error = ::flock(descriptor_, LOCK_EX) == 0 ? 0 : errno;
    // The last holder may have replaced or removed the file that we waited on.
    if (error == 0 && is_same_file(path_, std::format("/proc/self/fd/{}", descriptor_))) return;
    ::close(descriptor_);
    throw_if_interrupted();
    if (error != 0 && error != EINTR)
      throw Error("cannot lock {}: {}", path_.string(), std::strerror(error));
  }
}

FileLock::~FileLock() {
  std::error_code ignored;
  if (was_absent_ && std::filesystem::is_empty(path_, ignored))
    std::filesystem::remove(path_, ignored);
  ::close(descriptor_);
}

}  // namespace reprdiff
