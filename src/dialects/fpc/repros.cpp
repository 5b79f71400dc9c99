#include "dialects/fpc/repros.hpp"

#include <format>

#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/frame.hpp"
#include "dialects/fpc/probes.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/val.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// The parts of a program, each of whole lines.
struct Program {
  bool needs_sysutils = false;
  bool needs_mask = false;
  std::string procedures;
  std::string variables;
  std::string statements;
};

std::string indented(std::string_view lines) {
  return "  " + fill_in(trim(lines), {{"\n", "\n  "}});
}

/// A byte that is not printable ASCII goes by its code.
std::string string_constant(std::string_view text) {
  constexpr std::size_t longest_piece = 100;
  std::string constant = "'";
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (at > 0 && at % longest_piece == 0) constant += "' + '";
    if (byte < ' ' || byte > '~') {
      constant += std::format("'#{}'", byte);
    } else {
      constant.append(byte == '\'' ? 2 : 1, text[at]);
    }
  }
  return constant + "'";
}

std::string catching(std::string_view statements) {
  return std::format(
      "try\n{}\nexcept\n  on failure: Exception do WriteLn(failure.ClassName);\nend;\n",
      indented(statements));
}

/// A young compiler may treat x:0:2 and x:width:decimals differently, and the probe has the latter.
Program field_program(const Case& item, bool has_variables) {
  Program program;
  std::string field = "x";
  for (std::size_t at = 0; at < item.args.size(); ++at) {
    const std::string name = at == 0 ? "width" : "decimals";
    field += ":" + (has_variables ? name : std::to_string(item.integer_arg(at)));
    if (!has_variables) continue;
    program.variables += name + ": LongInt;\n";
    program.statements += std::format("{} := {};\n", name, item.integer_arg(at));
  }
  if (item.surface->name == "fpc.write") {
    program.statements += std::format("WriteLn({});", field);
  } else {
    program.variables += "s: AnsiString;\n";
    program.statements += std::format("Str({}, s);\nWriteLn(s);", field);
  }
  return program;
}

Program sysutils_program(const Case& item, const Result& expected) {
  const std::string& name = item.surface->name;
  Program program{.needs_sysutils = true};
  if (name == "fpc.floattostr") {
    program.statements = "WriteLn(FloatToStr(x));";
  } else if (name == "fpc.floattostrf") {
    program.statements = std::format("WriteLn(FloatToStrF(x, {}, {}, {}));", item.text_arg(0),
                                     item.integer_arg(1), item.integer_arg(2));
  } else if (name == "fpc.formatfloat") {
    program.statements =
        std::format("WriteLn(FormatFloat({}, x));", string_constant(item.text_arg(0)));
  } else {
    const RouteCode route = route_code(item.route, item.type);
    program.variables = "pattern, s: AnsiString;\n" + route.variables;
    program.statements = std::format("pattern := {};\n{}\nWriteLn(s);",
                                     string_constant(item.text_arg(0)), route.statements);
    if (expected.form == Result::Form::error) program.statements = catching(program.statements);
  }
  return program;
}

/// What may follow once `x` holds the value, most readable first.
std::vector<Program> printing_programs(const Case& item, const Result& expected) {
  const bool has_field = item.surface->name == "fpc.write" || item.surface->name == "fpc.str";
  std::vector<Program> programs = {has_field ? field_program(item, false)
                                             : sysutils_program(item, expected)};
  if (has_field && !item.args.empty()) programs.push_back(field_program(item, true));
  for (Program& program : programs)
    program.needs_mask = unpack_real(real_of(item)).category == Category::nan;
  return programs;
}

Program reading_program(const Case& item, const Result& expected) {
  const std::string send = std::format("Send(x, {});", byte_size(item.type));
  Program program{.procedures = std::string(pascal_file("send.inc"))};
  if (item.surface->name == "fpc.literal") {
    program.statements = std::format("x := {};\n{}", item.text, send);
    return program;
  }
  program.needs_mask =
      expected.form == Result::Form::bits &&
      (expected.bits == out_of_range || unpack(item.format(), expected.bits).is_special());
  if (item.surface->name == "fpc.val") {
    program.variables = "s: AnsiString;\ncode: Integer;\n";
    program.statements =
        std::format("s := {};\nVal(s, x, code);\nif code <> 0 then WriteLn('code ', code) else {}",
                    string_constant(item.text), send);
  } else {
    program.needs_sysutils = true;
    program.statements =
        catching(std::format("x := StrToFloat({});\n{}", string_constant(item.text), send));
  }
  return program;
}

Program given_as_literal(Program program, const std::string& text) {
  program.statements.insert(0, std::format("x := {};\n", text));
  return program;
}

Program given_as_bits(Program program, const Case& item) {
  std::string statements;
  if (item.type == Type::f32) {
    program.variables.insert(0, "bits: LongInt;\n");
    statements = std::format("bits := LongInt(${:08X});\n", item.bits.low());
  } else {
    program.variables.insert(0, "bits: array[0..1] of Int64;\n");
    statements = std::format("bits[0] := Int64(${:016X});\n", item.bits.low());
    if (item.type == Type::f80)
      statements += std::format("bits[1] := ${:04X};\n", item.bits.high());
  }
  program.statements.insert(0,
                            statements + std::format("Move(bits, x, {});\n", byte_size(item.type)));
  return program;
}

Repro finished(Program program, const Case& item, const Result& expected) {
  std::string declarations;
  if (program.needs_mask) {
    declarations = program.needs_sysutils ? "uses SysUtils{$ifdef FPC}, Math{$endif};\n"
                                          : "{$ifdef FPC}uses Math;{$endif}\n";
    program.statements.insert(
        0, "{$ifdef FPC}SetExceptionMask([exInvalidOp..exPrecision]);{$endif}\n");
  } else if (program.needs_sysutils) {
    declarations = "uses SysUtils;\n";
  }
  declarations +=
      program.procedures + "var\n" +
      indented(std::format("x: {};\n{}", profile_of(item.type).name, program.variables));
  const std::string source =
      fill_in(pascal_file("repro.pas"),
              {{"{declarations}", declarations}, {"{statements}", indented(program.statements)}});
  const bool is_bits = expected.form == Result::Form::bits;
  return {{"repro.pas", source},
          (is_bits ? "#" + format_bits(item.format(), expected.bits) : expected.text) + "\n"};
}

}  // namespace

std::vector<Repro> repros(const Case& item, const Result& expected) {
  if (expected.form == Result::Form::error && expected.text == compile_error) return {};
  if (item.surface->input == Medium::text) {
    return {finished(reading_program(item, expected), item, expected)};
  }
  std::vector<Repro> programs;
  const std::string text = format_value(item.format(), item.bits);
  for (const Program& program : printing_programs(item, expected)) {
    if (is_literal(text) && literal(text, item.type) == item.bits) {
      programs.push_back(finished(given_as_literal(program, text), item, expected));
    }
    programs.push_back(finished(given_as_bits(program, item), item, expected));
  }
  return programs;
}

}  // namespace reprdiff::fpc
