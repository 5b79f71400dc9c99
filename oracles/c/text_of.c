#include <stdarg.h>

/* For expressions: the text that printf would print. */
const char* text_of(const char* pattern, ...) {
  static char text[8000];
  va_list arguments;
  va_start(arguments, pattern);
  vsnprintf(text, sizeof text, pattern, arguments);
  va_end(arguments);
  return text;
}
