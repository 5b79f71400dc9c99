#include "dialects/fpc/routes.hpp"

#include <format>

#include "dialects/fpc/real.hpp"

namespace reprdiff::fpc {
namespace {

std::string format_alone(std::string_view argument) {
  return std::format("s := Format(pattern, [{}]);", argument);
}

std::string set_neighbours(std::string_view before, std::string_view after) {
  return std::format("{} := {};\n{} := {};\n", before, neighbour_before, after, neighbour_after);
}

/// The first neighbour is printed and cut off again, so that the pattern needs no index.
RouteCode beside(std::string_view type, char letter) {
  return {std::format("before, after: {};", type),
          set_neighbours("before", "after") +
              std::format("s := Format('%{}|' + pattern, [before, x, after]);\n"
                          "s := Copy(s, Pos('|', s) + 1, Length(s));",
                          letter)};
}

}  // namespace

RouteCode route_code(int route, Type type) {
  const std::string_view name = route_names.at(route);
  const std::string_view pascal = profile_of(type).name;
  if (name == "field") {
    return {std::format("box: record before, x, after: {}; end;", pascal),
            set_neighbours("box.before", "box.after") + "box.x := x;\n" + format_alone("box.x")};
  }
  if (name == "element") {
    return {std::format("row: array[0..2] of {};", pascal),
            set_neighbours("row[0]", "row[2]") + "row[1] := x;\n" + format_alone("row[1]")};
  }
  if (name == "expression") {
    // Adding zero would lose the sign of -0.0, and multiplying would round a Currency.
    const bool is_integer = format_of(type).encoding == Encoding::integer;
    return {std::format("neutral: {};", pascal),
            is_integer ? "neutral := 0;\n" + format_alone("x + neutral")
                       : "neutral := 1;\n" + format_alone("x * neutral")};
  }
  if (name == "beside-singles") return beside("Single", 'g');
  if (name == "beside-doubles") return beside("Double", 'g');
  if (name == "beside-int64s") return beside("Int64", 'd');
  return {"", format_alone("x")};
}

}  // namespace reprdiff::fpc
