/* A filter for c.printf, with a fault that its argument chooses. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char** argv) {
  const char* fault = argc > 1 ? argv[1] : "";
  char line[1000];
  for (int count = 1; fgets(line, sizeof line, stdin) != nullptr; ++count) {
    char* format = nullptr;
    const uint64_t bits = strtoull(line, &format, 16);
    double x = 0;
    memcpy(&x, &bits, sizeof x);
    format[strcspn(format, "\n")] = 0;
    if (strcmp(fault, "rare-crash") == 0 && (bits * 0x9E3779B97F4A7C15 >> 40) % 1500 == 7)
      raise(SIGSEGV);
    if (strcmp(fault, "crash-after-1500") == 0 && count > 1500) raise(SIGSEGV);
    if (strcmp(fault, "hang") == 0 && x == 2) pause();
    if (strcmp(fault, "hang") == 0 && x == 4) sleep(2);
    while (strcmp(fault, "eat") == 0 && x == 2) {
      char* volatile block = malloc(1 << 20);
      memset(block, 1, 1 << 20);
      usleep(1000);
    }
    if (strcmp(fault, "garbage") == 0 && x == 2) {
      printf("%d\n", getpid());
    } else if (strstr(fault, "garbage") != nullptr && x > 2) {
      printf("%g\n", x + 1);
    } else {
      printf(format + 1, x);
      puts("");
    }
  }
}
