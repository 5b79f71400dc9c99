/* Hands each line of standard input to answer(). An empty line ends a batch, and \HH is a byte. */

void answer(const char* line);

static char line_buffer[BUFFER_SIZE];

void unescape(char* line) {
  const char* from = line;
  while (*from != '\n') {
    int is_escape = *from == '\\';
    *line++ = is_escape ? (char)hex_byte(from + 1) : *from;
    from += is_escape ? 3 : 1;
  }
  *line = 0;
}

int main(void) {
  int is_supported = has_format();
  long count = 0;
  put_text("@begin\n");
  fflush(stdout);
  while (fgets(line_buffer, sizeof line_buffer, stdin)) {
    if (line_buffer[0] == '\n') {
      end_batch(count);
      count = 0;
      continue;
    }
    unescape(line_buffer);
    if (is_supported) {
      answer(line_buffer);
    } else {
      put_lack_of_format();
    }
    putc('\n', stdout);
    count++;
  }
  return 0;
}
