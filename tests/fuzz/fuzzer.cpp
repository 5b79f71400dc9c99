// libFuzzer's entry points: REPRDIFF_HARNESS=NAME fuzzer CORPUS_FOLDER [-max_total_time=SECONDS]

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <format>
#include <print>

#include "fuzz/harnesses.hpp"
#include "util/error.hpp"
#include "util/files.hpp"

namespace {

const reprdiff::Harness* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const char* name = std::getenv("REPRDIFF_HARNESS");
  const auto all = reprdiff::harnesses();
  const auto found = std::ranges::find(all, name == nullptr ? "" : name, &reprdiff::Harness::name);
  if (found == all.end()) {
    for (const reprdiff::Harness& harness : all) std::print("{}\n", harness.name);
    std::exit(0);
  }
  chosen = &*found;
  if (*argc > 1 && std::filesystem::is_directory((*argv)[1])) {
    int number = 0;
    for (const std::string& seed : chosen->seeds())
      reprdiff::write_file(std::format("{}/seed-{}", (*argv)[1], ++number), seed);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen->feed({reinterpret_cast<const char*>(data), size});
  } catch (const reprdiff::Error&) {
    return 0;  // a clear refusal is no fault
  }
  return 0;
}
