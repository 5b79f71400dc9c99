#include <dragonbox/dragonbox_to_chars.h>

#include <charconv>
#include <cstring>

// A shared library of quick subjects, beside which reprdiff's own cost shows.

extern "C" {

char* print_f64(double value, char* buffer) { return jkj::dragonbox::to_chars_n(value, buffer); }

char* print_f32(float value, char* buffer) { return jkj::dragonbox::to_chars_n(value, buffer); }

double parse_f64(const char* text, const char** end) {
  double value = 0;
  *end = std::from_chars(text, text + std::strlen(text), value).ptr;
  return value;
}
}
