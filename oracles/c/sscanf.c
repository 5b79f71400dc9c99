/* How many conversions of a format assign. */
int count_targets(const char* format) {
  int count = 0;
  for (; *format; format++) {
    if (*format == '%' && *++format != '%' && *format != '*') count++;
  }
  return count - 1; /* the closing %n */
}

/* There are three targets, each `step` bytes long and followed by a spare one. They start with a
 * pattern, so that a store too many, or too wide, shows. */
void fill_targets(void* targets, int step) {
  int at;
  for (at = 0; at < 6 * step; at++) ((unsigned char*)targets)[at] = 0xA5;
}

void put_scanned(const char* text, int returned, int end, const void* targets, int step, int size) {
  const unsigned char* bytes = (const unsigned char*)targets;
  int at;
  if (returned <= 0) put_text(returned == 0 ? "!matching failure" : "!EOF");
  for (at = 0; at < returned && at < 3; at++) {
    put_bytes(at == 0 ? "#" : " then=", bytes + 2 * at * step, size);
    if (at == 0) put_status(text, end, EDOM);
  }
  if (returned > 3) put_text(" and more");
  for (at = 0; at < 6 * step; at++) {
    int is_assigned = at / step % 2 == 0 && at / step / 2 < returned;
    if (!is_assigned && bytes[at] != 0xA5) {
      put_text(" and a stray store");
      break;
    }
  }
}
