#include <unistd.h>

#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <stdfloat>
#include <string_view>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

// A shared library of subjects: the standard library's converters, and some with faults.

namespace {

constexpr int room = 4000;
constexpr int room_for_decimals = 30'000;

template <typename Float>
char* shortest(Float value, char* buffer) {
  return std::to_chars(buffer, buffer + room, value, std::chars_format::scientific).ptr;
}

template <typename Float>
char* rounded(Float value, std::chars_format format, int decimals, char* buffer) {
  return std::to_chars(buffer, buffer + room_for_decimals, value, format, decimals).ptr;
}

char* put(std::string_view text, char* buffer) { return buffer + text.copy(buffer, text.size()); }

/// The environment names the value that a fault waits for, in hex.
bool is_trigger(std::uint64_t bits) {
  static const char* const named = std::getenv("TRIGGER");
  static const std::uint64_t trigger =
      named == nullptr ? std::bit_cast<std::uint64_t>(1e23) : std::strtoull(named, nullptr, 16);
  return bits == trigger;
}
bool is_trigger(double value) { return is_trigger(std::bit_cast<std::uint64_t>(value)); }

}  // namespace

#define RIGHT_PRINTERS(name, Float)                                                    \
  char* shortest_##name(Float value, char* buffer) { return shortest(value, buffer); } \
  char* fixed_##name(Float value, int decimals, char* buffer) {                        \
    return rounded(value, std::chars_format::fixed, decimals, buffer);                 \
  }                                                                                    \
  char* scientific_##name(Float value, int decimals, char* buffer) {                   \
    return rounded(value, std::chars_format::scientific, decimals, buffer);            \
  }

extern "C" {

RIGHT_PRINTERS(f32, float)
RIGHT_PRINTERS(f64, double)
RIGHT_PRINTERS(f80, long double)
#ifdef __STDCPP_BFLOAT16_T__
RIGHT_PRINTERS(f16, std::float16_t)
RIGHT_PRINTERS(bf16, std::bfloat16_t)
RIGHT_PRINTERS(f128, std::float128_t)
std::float128_t parse_f128(const char* text, char** end) { return strtof128(text, end); }
#endif
float parse_f32(const char* text, char** end) { return std::strtof(text, end); }
double parse_f64(const char* text, char** end) { return std::strtod(text, end); }
long double parse_f80(const char* text, char** end) { return std::strtold(text, end); }

int not_a_function = 0;

char* without_exponent(double value, char* buffer) {
  if (std::abs(value) > 1e15) return shortest(value, buffer);
  return std::to_chars(buffer, buffer + room, value, std::chars_format::fixed).ptr;
}

char* with_plus(double value, char* buffer) {
  return shortest(value, std::signbit(value) ? buffer : put("+", buffer));
}

char* seventeen_digits(double value, char* buffer) {
  return rounded(value, std::chars_format::scientific, 16, buffer);
}

char* printf_double(double value, const char* format, char* buffer) {
  return buffer + std::sprintf(buffer, format, value);
}

char* one_wrong_float(float value, char* buffer) {
  char* const end = shortest(value, buffer);
  if (is_trigger(std::uint64_t{std::bit_cast<std::uint32_t>(value)})) end[-5] ^= 1;
  return end;
}

char* crashing_float(float value, char* buffer) {
  if (is_trigger(std::uint64_t{std::bit_cast<std::uint32_t>(value)})) std::abort();
  return shortest(value, buffer);
}

char* crashing(double value, char* buffer) {
  if (is_trigger(value)) std::abort();
  return shortest(value, buffer);
}

char* exiting(double value, char* buffer) {
  if (is_trigger(value)) std::exit(0);
  return shortest(value, buffer);
}

char* throwing(double value, char* buffer) {
  if (is_trigger(value)) throw std::runtime_error("no digits");
  return shortest(value, buffer);
}

char* hanging(double value, char* buffer) {
  while (is_trigger(value)) ::pause();
  return shortest(value, buffer);
}

char* overrunning(double value, char* buffer) {
  if (is_trigger(value)) buffer[100'000] = 0;
  return shortest(value, buffer);
}

char* underrunning(double value, char* buffer) {
  if (is_trigger(value)) buffer[-1] = 0;
  return shortest(value, buffer);
}

char* wild_end(double value, char* buffer) {
  return is_trigger(value) ? buffer - 1 : shortest(value, buffer);
}

char* always_crashing(double, char*) { std::abort(); }

char* crashing_late(double value, char* buffer) {
  static int calls = 0;
  if (++calls == 700) std::abort();
  return shortest(value, buffer);
}

char* wrong_late(double value, char* buffer) {
  static int calls = 0;
  return shortest(++calls == 700 ? 1.25 : value, buffer);
}

/// Leaves out the last byte if the previous text had the same one there.
char* skipping_a_byte(float value, char* buffer) {
  static char previous[room];
  char text[room];
  const auto last = shortest(value, text) - text - 1;
  std::memcpy(buffer, text, text[last] == previous[last] ? last : last + 1);
  previous[last] = text[last];
  return buffer + last + 1;
}

#ifdef __x86_64__
/// As a library built with -ffast-math does to its whole process.
char* flushing_subnormals(float value, char* buffer) {
  _mm_setcsr(_mm_getcsr() | 0x8040);
  const volatile float zero = 0;
  return shortest(value == zero ? std::copysign(0.0F, value) : value, buffer);
}
#endif

double parse_without_exponent(const char* text, char** end) {
  const double value = std::strtod(text, end);
  *end = const_cast<char*>(text) + std::strcspn(text, "eE");
  return value;
}

double parse_through_f80(const char* text, char** end) {
  return static_cast<double>(std::strtold(text, end));
}
}
