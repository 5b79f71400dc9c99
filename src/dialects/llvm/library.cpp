#include "dialects/llvm/library.hpp"

#include <filesystem>
#include <format>

#include "dialects/llvm/diagnostics.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::llvm {
namespace {

constexpr const char* helper_name = "reprdiff-llvm";
constexpr int oldest_major = 14;
constexpr int first_major_of_llvm23 = 23;
constexpr int newest_major_sought = 30;

Syntax syntax_of(Version version) {
  return version.major < first_major_of_llvm23 ? Syntax::llvm22 : Syntax::llvm23;
}

/// The user's own build of LLVM is often on LD_LIBRARY_PATH, and must not become the oracle.
constexpr const char* no_variables = "*";

Command helper_command(const std::string& library) {
  return {helper_program(helper_name), library, "{src}"};
}

/// The first of `names` that loads. If none does, `missing` is the loader's message.
Oracle identify(const std::vector<std::string>& names) {
  Command command = {helper_program(helper_name), "--identify"};
  command.insert(command.end(), names.begin(), names.end());
  const Captured run = run_to_end({.command = command, .environment = {no_variables}}, Seconds(60));
  constexpr std::string_view banner = "LLVM version ";
  const std::size_t at = run.output.find(banner, run.output.find('\n'));
  if (!run.ending.succeeded() || at == std::string::npos) {
    return {.missing = run.errors.empty() ? "it states no version" : printable(trim(run.errors))};
  }
  const std::string_view version =
      split(std::string_view(run.output).substr(at + banner.size()), '\n').front();
  Oracle oracle;
  oracle.file = std::filesystem::weakly_canonical(split(run.output, '\n').front());
  oracle.description = std::format("LLVM {}", version);
  oracle.version.major = parse_integer<int>(split(version, '.').front()).value_or(0);
  oracle.implementation = {.name = "LLVM",
                           .run = helper_command(oracle.file),
                           .is_oracle = true,
                           .environment = {no_variables}};
  return oracle;
}

/// The loader would look a bare name up on its own path.
std::string as_path(const std::string& file) { return file.contains('/') ? file : "./" + file; }

bool is_shared_library(const std::string& path) {
  const std::string name = std::filesystem::path(path).filename();
  return name.ends_with(".so") || name.contains(".so.") || name.ends_with(".dylib");
}

Probe helper_probe(std::string_view verb, Medium input) {
  Probe probe;
  probe.files = [](std::span<const Case>) { return std::vector<SourceFile>(); };
  probe.encode = [verb, input](std::span<const Case> cases, std::string& out) {
    for (const Case& item : cases) {
      out.append(verb).append(" ").append(name_of(item.type)) += ' ';
      if (input == Medium::text) {
        out += item.text;
      } else {
        append_bits(out, item.format(), item.bits);
      }
      out += '\n';
    }
    out += '\n';
  };
  probe.decode = [](std::string_view line, const Case& item, Result& out) {
    if (!line.starts_with('!')) return decode_answer(line, item, out);
    out.set_error(refusal_in(line, item, refusal_name(Refusal::syntax)));
    return true;
  };
  return probe;
}

}  // namespace

Oracle find_library(Syntax syntax, const OracleSettings& settings) {
  if (const auto setting = settings.find("llvm"); setting != settings.end()) {
    Oracle named = identify({as_path(setting->second)});
    if (!named.missing.empty()) {
      throw Error("llvm must name a libLLVM shared library: {}", named.missing);
    }
    if (named.version.major < oldest_major) {
      throw Error("{} is {}; the oldest that can serve is {}", printable(setting->second),
                  named.description, oldest_major);
    }
    if (syntax_of(named.version) == syntax) return named;
  }
  std::vector<std::string> names;
  for (int major = newest_major_sought; major >= oldest_major; --major) {
    if (syntax_of({major}) != syntax) continue;
    names.push_back(std::format("libLLVM.so.{}.1", major));  // from 18 on
    names.push_back(std::format("libLLVM-{}.so.1", major));
    names.push_back(std::format("libLLVM-{}.so", major));
  }
  Oracle found = identify(names);
  if (found.missing.empty()) return found;
  return {.missing = std::format(
              "no libLLVM {} was found; install {}, or name one with --llvm",
              syntax == Syntax::llvm22 ? "14 to 22" : "23 or later",
              syntax == Syntax::llvm22 ? "Debian's libllvm19" : "conda-forge's libllvm23")};
}

void adapt_library_subject(Implementation& subject) {
  if (subject.takes_source()) return;
  if (!subject.compile.empty() || subject.run.size() != 1 || !is_shared_library(subject.run[0])) {
    throw Error(
        "an LLVM subject is a libLLVM, as in --run build/lib/libLLVM.so, or a command that prints "
        "the module {{src}}, as in --run 'opt -S {{src}}'");
  }
  subject.run = helper_command(as_path(subject.run[0]));
}

bool runs_library(const Implementation& implementation) {
  return std::filesystem::path(implementation.run.at(0)).filename() == helper_name;
}

Transport library_transport(Medium input, Type type) {
  const bool reads = input == Medium::text;
  Proof proof{reads ? "constant out" : "constant in",
              reads ? Proof::Leg::output : Proof::Leg::input, false,
              helper_probe("echo", Medium::bits), bit_samples(type)};
  return {"C API", helper_probe(reads ? "parse" : "print", input), {std::move(proof)}};
}

}  // namespace reprdiff::llvm
