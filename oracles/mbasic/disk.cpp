#include "disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string_view>
#include <system_error>

namespace cpm {
namespace {

constexpr off_t record_size = Record::extent;
constexpr Byte end_of_text = 0x1A;

/// The top bit of each character is an attribute, not part of the name.
std::string without_padding(std::span<const Byte> part) {
  std::string text;
  for (const Byte byte : part) text += static_cast<char>(byte & 0x7F);
  text.erase(text.find_last_not_of(' ') + 1);
  for (char& c : text) {
    if (c >= 'a' && c <= 'z') c += 'A' - 'a';
  }
  return text;
}

/// "NAME.TYP", or for a name that is not allowed "", which every system call refuses.
std::string host_name(FileName name) {
  constexpr std::string_view allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&'()+-@^_{}~";
  const std::string stem = without_padding(name.first<8>());
  const std::string type = without_padding(name.last<3>());
  if (stem.empty() || (stem + type).find_first_not_of(allowed) != std::string::npos) return "";
  return type.empty() ? stem : stem + "." + type;
}

/// An open regular file, or else one on which every operation fails.
class OpenFile {
 public:
  OpenFile(int folder, FileName name, int flags)
      : descriptor_(
            openat(folder, host_name(name).c_str(), flags | O_NOFOLLOW | O_NONBLOCK, 0666)) {
    if (is_open() && (fstat(descriptor_, &status_) != 0 || !S_ISREG(status_.st_mode))) {
      close(descriptor_);
      descriptor_ = -1;
    }
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) close(descriptor_);
  }

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }
  off_t size() const { return is_open() ? status_.st_size : 0; }

 private:
  int descriptor_;
  struct stat status_{};
};

}  // namespace

Disk::Disk(const std::string& folder) : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY)) {
  if (folder_ < 0) throw std::system_error(errno, std::generic_category(), folder);
}

Disk::~Disk() { close(folder_); }

bool Disk::exists(FileName name) const { return OpenFile(folder_, name, O_RDONLY).is_open(); }

bool Disk::create(FileName name) const {
  return OpenFile(folder_, name, O_WRONLY | O_CREAT | O_TRUNC).is_open();
}

bool Disk::remove(FileName name) const {
  return exists(name) && unlinkat(folder_, host_name(name).c_str(), 0) == 0;
}

bool Disk::rename(FileName from, FileName to) const {
  return exists(from) &&
         renameat(folder_, host_name(from).c_str(), folder_, host_name(to).c_str()) == 0;
}

bool Disk::read(FileName name, unsigned index, Record record) const {
  const OpenFile file(folder_, name, O_RDONLY);
  const ssize_t size = pread(file.descriptor(), record.data(), record_size, index * record_size);
  if (size <= 0) return false;
  std::ranges::fill(record.subspan(size), end_of_text);
  return true;
}

bool Disk::write(FileName name, unsigned index, Record record) const {
  const OpenFile file(folder_, name, O_WRONLY);
  return pwrite(file.descriptor(), record.data(), record_size, index * record_size) == record_size;
}

unsigned Disk::count_records(FileName name) const {
  return (OpenFile(folder_, name, O_RDONLY).size() + record_size - 1) / record_size;
}

}  // namespace cpm
