// Tries to print doubles as Python's repr() does, and has a few faults: see docs/walkthrough.md.
// It reads the bits of a double in hex on each line, and writes its text on a line.

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The value is d.ddd times ten to the exponent.
struct decimal {
  char digits[18];
  int exponent;
};

// Tries more and more digits, until they read back as x.
static struct decimal shortest_decimal(double x) {
  char text[32];
  for (int decimals = 0; decimals <= 16; ++decimals) {
    snprintf(text, sizeof text, "%#.*e", decimals, x);
    if (strtod(text, NULL) == x) break;
  }
  const char* letter = strchr(text, 'e');
  struct decimal result = {{text[0]}, atoi(letter + 1)};
  memcpy(result.digits + 1, text + 2, letter - text - 2);
  return result;
}

static void print_decimal(struct decimal value) {
  const char* digits = value.digits;
  const char* zeros = "000000000000000";
  const int count = (int)strlen(digits);
  const int whole = value.exponent + 1;
  if (whole < -3 || whole > 16) {
    printf("%c%s%se%+d", digits[0], count > 1 ? "." : "", digits + 1, value.exponent);
  } else if (whole <= 0) {
    printf("0.%.*s%s", -whole, zeros, digits);
  } else if (whole >= count) {
    printf("%s%.*s.0", digits, whole - count, zeros);
  } else {
    printf("%.*s.%s", whole, digits, digits + whole);
  }
}

static void print_double(double x) {
  if (signbit(x) && !isnan(x)) putchar('-');
  if (!isfinite(x)) {
    fputs(isnan(x) ? "nan" : "inf", stdout);
  } else if (fabs(x) < DBL_MIN) {
    fputs("0.0", stdout);
  } else {
    print_decimal(shortest_decimal(fabs(x)));
  }
}

int main(void) {
  for (uint64_t bits; scanf("%" SCNx64, &bits) == 1;) {
    double x;
    memcpy(&x, &bits, sizeof x);
    print_double(x);
    putchar('\n');
  }
}
