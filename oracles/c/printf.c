/* Prints what snprintf wrote, and what it returned if that is not the length. */
void put_printed(const char* text, int returned) {
  has_run_out = ROOM < 30000 && (int)strlen(text) == room_left() / 2 - 1;
  if (lacks_room()) return;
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

/* Whether snprintf, given `size` bytes at `cut`, kept the start of `text` and wrote no further. */
int is_cut_from(const char* text, const char* cut, int size) {
  int at = 0;
  while (at < size - 1 && cut[at] == text[at]) at++;
  return at == size - 1 && cut[at] == 0 && cut[size] == '?';
}
