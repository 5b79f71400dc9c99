#include <float.h>

/* The last element keeps the array from being empty. */
static const real values[] = {LITERALS 0};

int main(void) {
  int is_supported = has_format();
  long count;
  put_text("@begin\n");
  for (count = 0; count + 1 < (long)(sizeof values / sizeof values[0]); count++) {
    if (is_supported) {
      put_bits(values[count]);
#if FLT_EVAL_METHOD > 0
      put_text(" FLT_EVAL_METHOD=");
      put_integer(FLT_EVAL_METHOD);
#endif
    } else {
      put_lack_of_format();
    }
    putc('\n', stdout);
  }
  end_batch(count);
  return 0;
}
