#include "util/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

bool write_all(std::FILE* file, std::string_view content) {
  return (content.empty() || std::fwrite(content.data(), content.size(), 1, file) == 1) &&
         std::fflush(file) == 0;
}

[[noreturn]] void fail_to(std::string_view verb, const fs::path& path, int error = errno) {
  throw Error("cannot {} {}: {}", verb, path.string(), std::strerror(error));
}

/// `file` is null if it could not be opened.
void write_in_place(const fs::path& path, const OpenFile& file, std::string_view content) {
  if (!file || !write_all(file.get(), content)) fail_to("write", path);
}

}  // namespace

void CloseFile::operator()(std::FILE* file) const {
  if (file != stdin) std::fclose(file);
}

OpenFile open_to_read(const fs::path& path) {
  OpenFile file(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"));
  if (!file) fail_to("read", path);
  return file;
}

bool append_block(const OpenFile& file, const fs::path& path, std::string& out) {
  if (std::feof(file.get()) != 0) return false;
  std::array<char, 65536> block;
  const std::size_t size = std::fread(block.data(), 1, block.size(), file.get());
  if (std::ferror(file.get()) != 0) {
    throw_if_interrupted();
    fail_to("read", path);
  }
  out.append(block.data(), size);
  return size > 0;
}

std::string read_file(const fs::path& path) {
  const OpenFile file = open_to_read(path);
  std::error_code unknown;
  const auto known_size = fs::file_size(path, unknown);
  std::string content;
  while (append_block(file, path, content)) {
    if (content.size() > max_file_size || (!unknown && known_size > max_file_size))
      throw Error("{}: larger than the limit of {} MiB", path.string(), max_file_size >> 20);
  }
  return content;
}

std::string_view without_byte_order_mark(std::string_view text, std::string_view source) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error("{}:1: this is UTF-16; save it as UTF-8", source);
  }
  consume(text, "\xEF\xBB\xBF");
  return text;
}

std::string read_text_file(const fs::path& path) {
  std::string content = read_file(path);
  content.erase(0, content.size() - without_byte_order_mark(content, path.string()).size());
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  write_in_place(path, OpenFile(std::fopen(path.c_str(), "wbe")), content);
}

void append_to_file(const fs::path& path, std::string_view content) {
  write_in_place(path, OpenFile(std::fopen(path.c_str(), "abe")), content);
}

void replace_file(const fs::path& path, std::string_view content) {
  // Opening a descriptor's file anew would empty it, and lose the place that others write at.
  if (const std::optional<int> descriptor = output_descriptor(path)) {
    if (*descriptor == STDOUT_FILENO) return write_output(content);
    const int copy = ::fcntl(*descriptor, F_DUPFD_CLOEXEC, 0);
    return write_in_place(path, OpenFile(::fdopen(copy, "wb")), content);
  }
  std::error_code absent;
  const fs::file_status old = fs::symlink_status(path, absent);
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_file(path, content);

  const fs::path draft = std::format("{}.{}.tmp", path.string(), ::getpid());
  const OpenFile file(std::fopen(draft.c_str(), "wbe"));
  if (!file) fail_to("write", path);
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), absent);
  if (!write_all(file.get(), content) || ::fsync(::fileno(file.get())) != 0 ||
      std::rename(draft.c_str(), path.c_str()) != 0) {
    const int error = errno;
    fs::remove(draft, absent);
    fail_to("write", path, error);
  }
}

void require_writable(const fs::path& path) {
  if (const std::optional<int> descriptor = output_descriptor(path)) {
    const int flags = ::fcntl(*descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) fail_to("write", path, EBADF);
    return;
  }
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (!fs::status_known(old)) fail_to("write", path, error.value());
  if (fs::is_directory(old) || !path.has_filename()) fail_to("write", path, EISDIR);
  if (fs::exists(old) && ::access(path.c_str(), W_OK) != 0) fail_to("write", path);
  const bool needs_folder = !fs::exists(old) || fs::is_regular_file(fs::symlink_status(path));
  if (needs_folder && ::access((real_path(path).parent_path() / "").c_str(), W_OK) != 0)
    fail_to("write", path);
}

void write_output(std::string_view text) {
  if (write_all(stdout, text)) return;
  if (errno == EPIPE) interrupt_by(SIGPIPE);
  throw_if_interrupted();
  fail_to("write", "to standard output");
}

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::absolute(fs::temp_directory_path()) / "reprdiff-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) fail_to("create", name);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace reprdiff
