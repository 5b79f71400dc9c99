/* The start of every probe. Probes are C89, and carry values with no help from printf, strtod or a
 * floating constant. An answer that starts with two question marks is listed as not tested. */

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char hex_digits[] = "0123456789ABCDEF";

/* The lines of a case lie one after another in `room`, and the rest is free for its answer. */
static char room[ROOM];
static char* free_room = room;
static int has_run_out;

int room_left(void) { return (int)(room + sizeof room - free_room); }

int hex_value(char digit) { return digit <= '9' ? digit - '0' : digit - 'A' + 10; }

int hex_byte(const char* digits) { return hex_value(digits[0]) * 16 + hex_value(digits[1]); }

/* Where in an object of `size` bytes the one lies that is `rank` places below the highest. */
int byte_at(int rank, int size) {
  int one = 1;
  return *(char*)&one == 1 ? size - 1 - rank : rank;
}

char* next_line(void) {
  char* line = free_room;
  long size;
  for (;;) {
    if (!fgets(line, room_left(), stdin)) return "-1";
    size = (long)strlen(line);
    if (line[size - 1] == '\n') break;
    has_run_out = 1;
  }
  if (size > room_left() - 20) has_run_out = 1;
  if (has_run_out) size = 1;
  line[size - 1] = 0;
  free_room += size;
  return line;
}

/* Reads an integer and the blank after it. */
long take_integer(const char** line) {
  int is_negative = **line == '-';
  long value = 0;
  for (*line += is_negative; **line >= '0'; ++*line) value = value * 10 + hex_value(**line);
  if (**line == ' ') ++*line;
  return is_negative ? -value : value;
}

long next_integer(void) {
  const char* line = next_line();
  return take_integer(&line);
}

char* next_text(void) {
  char* text = next_line();
  long size;
  for (size = 0; text[2 * size]; size++) text[size] = (char)hex_byte(text + 2 * size);
  text[size] = 0;
  return text;
}

void next_bytes(void* object, int size) {
  const char* digits = next_line();
  int rank;
  for (rank = 0; rank < size; rank++) {
    ((unsigned char*)object)[byte_at(rank, size)] = (unsigned char)hex_byte(digits + 2 * rank);
  }
}

void put_text(const char* text) { fputs(text, stdout); }

void put_integer(long value) {
  long magnitude = value < 0 ? -value : value;
  if (value < 0) putc('-', stdout);
  if (magnitude >= 10) put_integer(magnitude / 10);
  putc(hex_digits[magnitude % 10], stdout);
}

void put_byte(int byte) {
  putc(hex_digits[byte / 16], stdout);
  putc(hex_digits[byte % 16], stdout);
}

void put_bytes(const char* mark, const void* object, int size) {
  int rank;
  put_text(mark);
  for (rank = 0; rank < size; rank++) put_byte(((const unsigned char*)object)[byte_at(rank, size)]);
}

int lacks_room(void) {
  if (has_run_out) put_text("??texts that the subject has no room for");
  return has_run_out;
}

void put_any_text(const char* text) {
  const char* end = text;
  while (end && *end >= ' ' && *end <= '~') end++;
  if (!text || !*end) {
    put_text(text ? "=" : "!null pointer");
    if (text) put_text(text);
    return;
  }
  for (putc('$', stdout); *text; text++) put_byte((unsigned char)*text);
}

/* Where a function stopped reading, if not at the end, and what became of an errno of EDOM. */
void put_status(const char* text, long end, int error) {
  if (end != (long)strlen(text)) {
    put_text(" end=");
    put_integer(end);
  }
  if (error == ERANGE) put_text(" ERANGE");
  if (error == 0) put_text(" errno=0");
}

/* Whether an object that holds 3 has the bytes that are expected of its type. <float.h> is not
 * asked, because some libraries' copies are wrong. */
int is_three(const void* object, int size, const char* digits) {
  int count = (int)strlen(digits) / 2;
  int rank;
  if (size != count && (count != 10 || size < count)) return 0;
  for (rank = 0; rank < count; rank++) {
    if (((const unsigned char*)object)[byte_at(rank, count)] != hex_byte(digits + 2 * rank))
      return 0;
  }
  return 1;
}

/* Reads the inputs of a case and prints its answer. */
void answer(long routine);

int main(void) {
  long count;
  long done;
  put_text("@begin\n");
  for (fflush(stdout); (count = next_integer()) >= 0; fflush(stdout)) {
    for (done = 0; done < count; done++) {
      answer(next_integer());
      putc('\n', stdout);
      free_room = room;
      has_run_out = 0;
    }
    put_text("@end ");
    put_integer(count);
    putc('\n', stdout);
  }
  return 0;
}
