/* The same format with * for its width and precision. The flag - becomes a negative width, and no
 * precision a negative one. */
static int width, precision;

const char* with_stars(const char* format) {
  static char starred[20];
  char* end = starred;
  const char* flag;
  int is_left = 0;
  for (*end++ = *format++; *format <= '0' && *format != '.'; format++) {
    for (flag = starred; flag < end && *flag != *format; flag++) continue;
    is_left |= *format == '-';
    if (flag == end && *format != '-') *end++ = *format;
  }
  for (width = 0; *format >= '0' && *format <= '9'; format++) width = width * 10 + *format - '0';
  if (is_left) width = -width;
  precision = *format == '.' ? 0 : -3;
  for (format += *format == '.'; *format <= '9'; format++)
    precision = precision * 10 + *format - '0';
  *end++ = '*';
  *end++ = '.';
  *end++ = '*';
  while ((*end++ = *format++) != 0) continue;
  return starred;
}
