/* Whether the format has the length modifier l, z or t, and that names no type of 64 bits. */
int lacks_length(const char* format) {
  int is_inside = 0;
  int is_narrow = 0;
  for (; *format; format++) {
    is_narrow |= is_inside && *format == 'l' && format[1] != 'l' && sizeof(long) != 8;
    is_narrow |= is_inside && (*format == 'z' || *format == 't') && sizeof(size_t) != 8;
    is_inside = *format == '%' ? !is_inside : is_inside && *format <= '9';
  }
  if (is_narrow) put_text("??long or size_t, which does not have 64 bits");
  return is_narrow;
}
