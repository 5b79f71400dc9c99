#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace reprdiff {

inline constexpr std::size_t max_file_size = std::size_t{256} << 20;

struct CloseFile {
  void operator()(std::FILE* file) const;
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// "-" is standard input. Throws Error.
OpenFile open_to_read(const std::filesystem::path& path);

/// Reads on, and returns false at the end. Throws Interrupted, or an Error that names `path`.
bool append_block(const OpenFile& file, const std::filesystem::path& path, std::string& out);

/// The bytes of a file; "-" is standard input. Throws Error if it cannot be read or is larger than
/// max_file_size.
std::string read_file(const std::filesystem::path& path);

/// read_file() without a UTF-8 byte order mark. Throws Error for UTF-16.
std::string read_text_file(const std::filesystem::path& path);

/// `text` without a UTF-8 byte order mark. Throws Error, naming `source`, for UTF-16.
std::string_view without_byte_order_mark(std::string_view text, std::string_view source);

/// Writes a scratch file. Throws Error.
void write_file(const std::filesystem::path& path, std::string_view content);

/// Adds to the end of a file, which need not exist. Throws Error.
void append_to_file(const std::filesystem::path& path, std::string_view content);

/// Writes a file of the user's, so that it holds either all of `content` or what it held before.
/// "-", a descriptor, a pipe, a device and a symbolic link are written in place instead; pass
/// real_path() where a link's target must stay whole. Throws Error.
void replace_file(const std::filesystem::path& path, std::string_view content);

/// Throws the Error that replace_file() is bound to, if that can be told without writing.
void require_writable(const std::filesystem::path& path);

/// Writes to standard output and flushes it. Throws Error, or Interrupted if the reader has left.
void write_output(std::string_view text);

/// A fresh private folder, removed with its contents on destruction.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace reprdiff
