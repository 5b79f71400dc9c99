/* Faults of the kinds that have been reported against C libraries, each with a trigger of its own.
 * Compile a probe with -include, and with -DFAULT= one of the names below. */

#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum fault {
  none,
  prefix_counts_as_digits,
  zero_is_printed_with_precision_zero,
  most_negative_loses_digits,
  g_chooses_before_rounding,
  near_tie_misses_the_carry,
  hex_ties_round_up,
  negative_star_width_is_dropped,
  cut_text_has_no_end,
  printing_ignores_the_locale,
  reading_ignores_the_locale,
  exponent_of_zeros_is_left,
  zero_with_large_exponent_overflows,
  long_run_of_zeros_underflows,
  exponent_wraps,
  hex_needs_a_leading_digit,
  stops_at_the_overflow,
  blanks_are_taken_without_a_number,
  errno_is_cleared,
  position_is_short_at_the_end,
  width_leaves_out_the_sign,
  failure_swallows_a_character
};

static locale_t plain_locale(void) {
  static locale_t locale;
  return locale ? locale : (locale = newlocale(LC_ALL_MASK, "C", 0));
}

/* Makes `text` wrong. `values` has the arguments of a format without a star. */
static void spoil_printed(char* text, const char* format, va_list values) {
  const char conversion = format[strlen(format) - 1];
  const char* point = strchr(format, '.');
  const int precision = point ? atoi(point + 1) : -1;
  char* at;
  if (FAULT == prefix_counts_as_digits && point && (at = strstr(text, "0X00"))) {
    memmove(at + 2, at + 4, strlen(at + 4) + 1);
  }
  if (FAULT == zero_is_printed_with_precision_zero && strchr(format, '-') && !*text)
    strcpy(text, "0");
  if (FAULT == most_negative_loses_digits && !strcmp(text, "-32768") && strchr(format, 'h'))
    text[1] = 0;
  if (FAULT == g_chooses_before_rounding && conversion == 'g' && precision > 6) {
    const double value = fabs(va_arg(values, double));
    if (value < pow(10, precision) && value > 1 && strchr(text, 'e')) sprintf(text, "%.0f", value);
  }
  if (FAULT == near_tie_misses_the_carry && conversion == 'f' && precision > 1 && precision < 9) {
    const double value = fabs(va_arg(values, double));
    const double scale = pow(10, precision);
    if (value > 1 && (value - floor(value)) * scale == scale - 0.5) strcat(text, "0");
  }
  if (FAULT == hex_ties_round_up && !strcmp(format, "%.1a")) {
    const double value = va_arg(values, double);
    int exponent;
    if (fmod(fabs(frexp(value, &exponent)) * 64, 2) == 1 && exponent > -1000) {
      sprintf(text, format, nextafter(value, value * 2));
    }
  }
}

static int faulty_snprintf(char* text, size_t size, const char* format, ...) {
  static char whole[40000];
  va_list values;
  int length;
  if (FAULT == printing_ignores_the_locale) uselocale(plain_locale());
  va_start(values, format);
  vsnprintf(whole, sizeof whole, format, values);
  va_end(values);
  uselocale(LC_GLOBAL_LOCALE);
  va_start(values, format);
  if (!strchr(format, '*')) {
    spoil_printed(whole, format, values);
  } else if (FAULT == negative_star_width_is_dropped && va_arg(values, int) < 0) {
    for (length = strlen(whole); length > 1 && whole[length - 1] == ' ';) whole[--length] = 0;
  }
  va_end(values);
  length = snprintf(text, size, "%s", whole);
  if (FAULT == cut_text_has_no_end && size > 0 && length >= size) text[size - 1] = whole[size - 1];
  return length;
}

static double faulty_strtod(const char* text, char** end) {
  const double value =
      FAULT == reading_ignores_the_locale ? strtod_l(text, end, plain_locale()) : strtod(text, end);
  char* letter = strpbrk(text, "eE");
  if (FAULT == hex_needs_a_leading_digit && !strncasecmp(text, "0x.", 3)) {
    *end = (char*)text + 1;
    return 0;
  }
  if (!letter || letter > *end || strpbrk(text, "xX")) return value;
  if (FAULT == exponent_of_zeros_is_left && !strcmp(letter, "E-000")) *end = letter;
  if (FAULT == zero_with_large_exponent_overflows && value == 0 && atol(letter + 1) == 4932)
    return HUGE_VAL;
  if (FAULT == long_run_of_zeros_underflows && strspn(text, "0.") > 70000) return 0;
  if (FAULT == exponent_wraps && strtoull(letter + 1, 0, 10) >> 4 == 1ULL << 59) return 1;
  return value;
}

static long long faulty_strtoll(const char* text, char** end, int base) {
  const long long value = (FAULT == errno_is_cleared ? errno = 0 : 0, strtoll(text, end, base));
  if (FAULT == stops_at_the_overflow && errno == ERANGE && base == 7 && *end > text + 30) {
    *end = (char*)text + 22 + (*text == '-');
  }
  if (FAULT == blanks_are_taken_without_a_number && *end == text && base == 8) {
    *end += strspn(text, " ");
  }
  return value;
}

static int faulty_sscanf(const char* text, const char* format, ...) {
  char wider[200];
  va_list values;
  int returned;
  int count;
  if (FAULT == width_leaves_out_the_sign && *text == '-' && isdigit(format[1])) {
    const int width = strtol(format + 1, (char**)&format, 10);
    sprintf(wider, "%%%d%s", width + 1, format);
    format = wider;
  }
  va_start(values, format);
  returned = vsscanf(text, format, values);
  if (FAULT == position_is_short_at_the_end && returned == 3 && strchr(format, ';')) {
    int* end;
    va_end(values);
    va_start(values, format);
    for (count = 0; count <= 3; count++) end = va_arg(values, int*);
    if (*end == strlen(text)) --*end;
  }
  va_end(values);
  return returned;
}

static int faulty_fscanf(FILE* file, const char* format, ...) {
  va_list values;
  int returned;
  va_start(values, format);
  returned = vfscanf(file, format, values);
  va_end(values);
  if (FAULT == failure_swallows_a_character && returned == 0) getc(file);
  return returned;
}

#define snprintf faulty_snprintf
#define strtod faulty_strtod
#define strtoll faulty_strtoll
#undef sscanf
#define sscanf faulty_sscanf
#undef fscanf
#define fscanf faulty_fscanf
