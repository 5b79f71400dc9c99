// Four subjects for the ieee dialect, built on the C library.
//
//     cc -O2 -shared -fPIC convert.c -o convert.so
//     reprdiff check ieee.shortest --type f64 --library ./convert.so:print_shortest

#include <stdio.h>
#include <stdlib.h>

// Tries more and more digits until they read back. They always do in the end, so this passes
// `--require round-trip`. But it misses a shorter text for some powers of two.
char* print_shortest(double value, char* buffer) {
  int size = 0;
  for (int digits = 1; digits <= 17; ++digits) {
    size = sprintf(buffer, "%.*g", digits, value);
    if (strtod(buffer, NULL) == value) break;
  }
  return buffer + size;
}

char* print_fixed(double value, int decimals, char* buffer) {
  return buffer + sprintf(buffer, "%.*f", decimals, value);
}

char* print_scientific(double value, int decimals, char* buffer) {
  return buffer + sprintf(buffer, "%.*e", decimals, value);
}

// Reading a float by way of a double rounds twice, and `check ieee.parse --type f32` says so.
float parse_float(const char* text, char** end) { return (float)strtod(text, end); }
