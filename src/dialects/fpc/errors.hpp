#pragma once

#include <string_view>

#include "cases/surface.hpp"
#include "util/text.hpp"

// The errors that Pascal's surfaces answer with.

namespace reprdiff::fpc {

/// What SysUtils raises for a text or a format string that it cannot use.
inline constexpr std::string_view convert_error = "EConvertError";

/// The compiler refused a literal. This is the manifest's "refusal".
inline constexpr std::string_view compile_error = "compile error";

/// The IOResult of a Read that found no number.
inline constexpr std::string_view read_error = "I/O error 106";

/// Val failed at this position.
inline void set_val_error(Result& out, int code) {
  out.set_error("code ");
  append_integer(out.text, code);
}

inline Result reference_answer(const Case& item) {
  Result answer;
  item.surface->reference(item, {}, answer);
  return answer;
}

/// Fits SurfaceHooks::goes_alone: whether the reference answers with an error.
inline bool is_refused(const Case& item) {
  return reference_answer(item).form == Result::Form::error;
}

}  // namespace reprdiff::fpc
