/* Faults for the tests to find. Compile a probe with -include and one of the macros below. */

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef NARROWS_LONG_DOUBLE
#define snprintf(text, size, format, value) \
  snprintf(text, size, format, (__typeof__(value))(double)(value))
#define strtold strtod
#endif

#ifdef COUNTS_THE_NUL
#define snprintf(...) (snprintf(__VA_ARGS__) + 1)
#endif

#ifdef ROUNDS_TWICE
#define strtof(text, end) ((float)strtod(text, end))
#endif

#ifdef LEAVES_ERRNO
#define strtod(text, end)            \
  ({                                 \
    double read = strtod(text, end); \
    errno = EDOM;                    \
    read;                            \
  })
#endif

#ifdef LACKS_STRTOLD
#define strtold missing_function
#endif

/* A compiler that loses the low bits of a variadic argument. */
#ifdef BREAKS_VARIADIC_CALLS
#undef va_arg
#define va_arg(arguments, type) ((float)__builtin_va_arg(arguments, type))
#define snprintf(text, size, format, value) snprintf(text, size, format, (float)(value))
#endif
