#include <locale.h>

/* reprdiff names a locale of its own in the environment. Other libraries may have a German one. */
int lacks_decimal_comma(void) {
  if (*localeconv()->decimal_point != ',') setlocale(LC_NUMERIC, "");
  if (*localeconv()->decimal_point != ',') setlocale(LC_NUMERIC, "de_DE.UTF-8");
  if (*localeconv()->decimal_point == ',') return 0;
  put_text("??a decimal comma, for which the subject has no locale");
  return 1;
}

/* Cases and answers are written with a point on every route. */
void swap_point_and_comma(char* text) {
  for (; *text; text++) {
    if (*text == '.' || *text == ',') *text = (char)('.' + ',' - *text);
  }
}
