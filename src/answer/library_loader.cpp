#include "answer/library_loader.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <format>
#include <string_view>

#include "util/text.hpp"

namespace reprdiff {
namespace {

// A library that has its own strtod must call that, and not the C library's. Sanitizers forbid it.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr int own_symbols_first = 0;
#else
constexpr int own_symbols_first = RTLD_DEEPBIND;
#endif

constexpr std::size_t guard_size = std::size_t{64} << 20;

/// For the signal handler.
std::span<char> guarded_buffer;

void name_overrun(int signal, siginfo_t* fault, void* /*context*/) {
  const auto offset = static_cast<const char*>(fault->si_addr) - guarded_buffer.data();
  const std::string_view message = offset < 0 ? "overrun: it went before the start of its buffer\n"
                                              : "overrun: it went past the end of its buffer\n";
  if (offset + guard_size < guarded_buffer.size() + 2 * guard_size) {
    [[maybe_unused]] const ssize_t size = ::write(STDERR_FILENO, message.data(), message.size());
  }
  std::raise(signal);
}

}  // namespace

std::expected<void*, std::string> load_function(const LibraryName& name) {
  void* const library = ::dlopen(name.path.c_str(), RTLD_NOW | own_symbols_first);
  if (library == nullptr) {
    std::string_view reason = ::dlerror();
    consume(reason, name.path + ": ");
    return std::unexpected(std::string(reason));
  }
  void* const function = ::dlsym(library, name.symbol.c_str());
  if (function == nullptr) {
    return std::unexpected(std::format(
        "it exports no symbol '{}'; `nm -D` lists those that it does, and a C++ function needs "
        "extern \"C\"",
        name.symbol));
  }
  void* own_map = nullptr;
  void* home_map = nullptr;
  void* entry = nullptr;
  Dl_info home{};
  ::dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&own_map));
  if (::dladdr1(function, &home, &home_map, RTLD_DL_LINKMAP) != 0 && home_map != own_map) {
    return std::unexpected(std::format("it exports no symbol '{}' of its own; that one is from {}",
                                       name.symbol, home.dli_fname));
  }
  ::dladdr1(function, &home, &entry, RTLD_DL_SYMENT);
  if (entry != nullptr &&
      ELF64_ST_TYPE(static_cast<const ElfW(Sym)*>(entry)->st_info) == STT_OBJECT)
    return std::unexpected(std::format("its symbol '{}' is data, not a function", name.symbol));
  return function;
}

std::span<char> make_guarded_buffer(std::size_t size) {
  const auto page = static_cast<std::size_t>(::getpagesize());
  size = (size + page - 1) / page * page;
  void* const all = ::mmap(nullptr, size + 2 * guard_size, PROT_NONE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (all == MAP_FAILED) std::abort();
  guarded_buffer = {static_cast<char*>(all) + guard_size, size};
  ::mprotect(guarded_buffer.data(), size, PROT_READ | PROT_WRITE);
  struct sigaction action{};
  action.sa_sigaction = name_overrun;
  action.sa_flags = SA_SIGINFO | SA_RESETHAND;
  ::sigaction(SIGSEGV, &action, nullptr);
  return guarded_buffer;
}

}  // namespace reprdiff
