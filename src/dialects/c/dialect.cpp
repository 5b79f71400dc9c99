#include "dialects/dialect.hpp"

#include "cases/common_rules.hpp"
#include "dialects/c/generators.hpp"
#include "dialects/c/literal.hpp"
#include "dialects/c/oracle.hpp"
#include "dialects/c/printf.hpp"
#include "dialects/c/probes.hpp"
#include "dialects/c/repros.hpp"
#include "dialects/c/rules.hpp"
#include "dialects/c/strtod.hpp"

namespace reprdiff::c {
namespace {

Conversion printf_conversion() {
  Surface surface{.name = "c.printf",
                  .summary = R"(snprintf with %e, %f, %g or %a; args ["%.17g"])",
                  .types = {Type::f64, Type::f80},
                  .reference = model_printf,
                  .check = check_printf,
                  .tables = {"tables/values.txt", "tables/c/printf.txt", "tables/c/printf.jsonl"},
                  .draw_args = draw_format};
  for (const char* format :
       {"%.17g", "%g",    "%e",   "%f",   "%a",     "%G",      "%E",    "%F",
        "%A",    "%.0f",  "%.1f", "%.2f", "%.20f",  "%.0e",    "%.2e",  "%.16e",
        "%.40e", "%.0g",  "%.2g", "%.0a", "%.1a",   "%.20a",   "%#.0f", "%#.0e",
        "%#g",   "%#.0a", "%+g",  "% g",  "%12.3f", "%-12.3e", "%012g", "%+012a"}) {
    surface.table_args.push_back({format});
  }
  return {surface, printf_rules(), printf_transports, printf_repros};
}

Conversion strtod_conversion() {
  return {{.name = "c.strtod",
           .summary = "strtof, strtod and strtold: the value, the end position and ERANGE",
           .types = {Type::f64, Type::f32, Type::f80},
           .input = Medium::text,
           .output = Medium::bits,
           .reference = model_strtod,
           .follows_version = true,
           .check = check_strtod,
           .tables = {"tables/texts.txt", "tables/c/constants.txt", "tables/c/strtod.txt",
                      "tables/c/strtod.jsonl"},
           .generators = strtod_generators()},
          strtod_rules(),
          strtod_transports,
          strtod_repros};
}

std::vector<std::string> separated_constants() { return {"1'000.000'5e1'0", "0xA'B.C'Dp-1'0"}; }

Conversion literal_conversion() {
  return {{.name = "c.literal",
           .summary = "a floating constant, without sign or suffix",
           .types = {Type::f64, Type::f32, Type::f80},
           .input = Medium::text,
           .output = Medium::bits,
           .reference = model_literal,
           .follows_version = true,
           .check = check_literal,
           .tables = {"tables/texts.txt", "tables/c/constants.txt", "tables/c/literal.jsonl"},
           .case_rules = {text_rule(separated_constants)},
           .spell = spell_literal,
           .generators = literal_generators()},
          literal_rules(),
          literal_transports,
          literal_repros};
}

}  // namespace

std::vector<Dialect> dialects() {
  return {{.name = "c",
           .oracle_name = "glibc",
           .conversions = {printf_conversion(), strtod_conversion(), literal_conversion()},
           .settings = {{"cc", "C compiler that builds with glibc (default: cc)"}},
           .find_oracle = find_oracle,
           .extensions = {".c"}}};
}

}  // namespace reprdiff::c
