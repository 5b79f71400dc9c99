FILE* file_with(const char* text) {
  FILE* file = tmpfile();
  if (file) fputs(text, file);
  if (file) rewind(file);
  return file;
}

/* Closes the file. It must have been left after the last directive, or before a first character
 * that starts no number. */
int was_left_in_place(FILE* file, const char* text, const char* format, int end) {
  long place = ftell(file);
  long first = (long)strspn(text, " \t\n\v\f\r");
  fclose(file);
  if (end >= 0) return place == end;
  return *format != '%' || strchr("+-.0123456789abcdefABCDEFinIN", text[first]) || place == first;
}
