/* A line is the bits, and then the format. */
void answer(const char* line) {
  static char text[BUFFER_SIZE];
  int returned;
  text[0] = 0;
  returned = snprintf(text, sizeof text, line + 2 * REAL_BYTES, read_bits(line));
  if (returned < 0) {
    put_text("!snprintf failed");
    return;
  }
  putc('=', stdout);
  put_text(text);
  if (returned != (int)strlen(text)) {
    put_text(" [returned ");
    put_integer(returned);
    putc(']', stdout);
  }
}
