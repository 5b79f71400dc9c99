/* Builds only with glibc. Says which it is, and how this build differs from the newest on x86-64.
 * Each difference is tried, since distributions carry fixes back to older releases. */

#include <errno.h>
#include <float.h>
#include <gnu/libc-version.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  double value;
  int end = 0;
  printf("version=%s\n", gnu_get_libc_version());
  printf("compiler=%s\n", __VERSION__);
  if (LDBL_MANT_DIG != 64) puts("lacks=f80");
  if (strtod("0x1.00000000000008p-1075", NULL) == 0) puts("trait=unmended");
  errno = 0;
  strtod("0x1.fffffffffffffcp-1023", NULL);
  if (errno == ERANGE) puts("trait=tiny-before-rounding");
  if (strtol("0b1", NULL, 0) == 0) puts("trait=no-binary-prefix");
  if (__STDC_VERSION__ <= 201710) puts("trait=before-c23");
  if (sscanf("1e", "%lf", &value) == 1) puts("trait=scans-leniently");
  if (sscanf("nan()", "%lf%n", &value, &end) == 1 && end == 3) puts("trait=scans-no-payload");
  return 0;
}
