#include "dialects/dialect.hpp"

#include <mpfr.h>

#include "cases/hard_cases.hpp"
#include "dialects/llvm/explain.hpp"
#include "dialects/llvm/generators.hpp"
#include "dialects/llvm/library.hpp"
#include "dialects/llvm/ll_table.hpp"
#include "dialects/llvm/migration.hpp"
#include "dialects/llvm/module_probe.hpp"
#include "dialects/llvm/mpfr_model.hpp"
#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/print.hpp"
#include "dialects/llvm/rules.hpp"
#include "dialects/llvm/types.hpp"

namespace reprdiff::llvm {
namespace {

Surface common_surface(Syntax syntax, const std::string& name) {
  Surface surface;
  surface.name = dialect_name(syntax) + "." + name;
  for (const IrType& type : ir_types) surface.types.push_back(type.type);
  surface.tables = {"tables/llvm/" + name + ".txt"};
  if (syntax != Syntax::rfc) surface.tables.push_back("tables/llvm/" + surface.name + ".jsonl");
  return surface;
}

Surface parse_surface(Syntax syntax) {
  Surface surface = common_surface(syntax, "parse");
  surface.summary = "the bits of a float literal in a module, or why it is refused";
  surface.input = Medium::text;
  surface.output = Medium::bits;
  surface.reference = [syntax](const Case& item, Version version, Result& out) {
    set_result(out, item.type, parse_literal(syntax, item.type, item.text, version));
  };
  surface.follows_version = syntax == Syntax::llvm22;
  surface.check = [](const Case& item) {
    return item.args.empty() ? check_literal(item.text) : "a literal takes no arguments";
  };
  surface.spell = std::bind_front(spell_literal, syntax);
  surface.generators = parse_generators(syntax);
  surface.case_rules = parse_case_rules();
  add_hard_cases(surface);
  return surface;
}

Surface print_surface(Syntax syntax) {
  Surface surface = common_surface(syntax, "print");
  surface.summary = "a float constant as a printed module spells it";
  surface.reference = [syntax](const Case& item, Version, Result& out) {
    print_literal(out.start_text(), syntax, item.type, item.bits);
  };
  surface.tables.insert(surface.tables.begin(), "tables/values.txt");
  surface.generators = print_generators();
  return surface;
}

Conversion conversion_of(Syntax syntax, Surface surface, Rules rules) {
  const auto transports = [syntax, input = surface.input](const Implementation& implementation,
                                                          Type type, int) {
    return runs_library(implementation) ? std::vector{library_transport(input, type)}
                                        : module_transports(syntax, input, type);
  };
  return {std::move(surface), std::move(rules), transports, std::bind_front(module_repros, syntax)};
}

Oracle mpfr_in_place_of_oracle(const OracleSettings&) {
  return {.model = answer_by_mpfr,
          .description = std::string("MPFR ") + mpfr_get_version() +
                         " (the RFC has no implementation, so only the arithmetic is checked)"};
}

Dialect dialect_of(Syntax syntax) {
  Dialect dialect;
  dialect.name = dialect_name(syntax);
  dialect.conversions = {conversion_of(syntax, parse_surface(syntax), parse_rules(syntax)),
                         conversion_of(syntax, print_surface(syntax), print_rules(syntax))};
  if (syntax == Syntax::rfc) {
    dialect.oracle_name = "MPFR";
    dialect.find_oracle = mpfr_in_place_of_oracle;
  } else {
    dialect.oracle_name = "LLVM";
    dialect.settings = {{"llvm", "A libLLVM shared library; its version chooses llvm22 or llvm23"}};
    dialect.find_oracle = std::bind_front(find_library, syntax);
    dialect.extensions = {".ll"};
  }
  dialect.adapt_subject = adapt_library_subject;
  dialect.program_output = [](const Implementation&, const std::string& output) {
    return module_body(output);
  };
  dialect.explain = std::bind_front(explain_literal, syntax);
  dialect.table_extension = ".ll";
  dialect.read_table = std::bind_front(read_ll_table, syntax);
  if (syntax != Syntax::llvm22) {
    dialect.migrates_from = dialect_name(Syntax::llvm22);
    dialect.migrate = std::bind_front(migrate_test, syntax);
  }
  return dialect;
}

}  // namespace

std::vector<Dialect> dialects() {
  return {dialect_of(Syntax::llvm22), dialect_of(Syntax::llvm23), dialect_of(Syntax::rfc)};
}

}  // namespace reprdiff::llvm
