/* Included first in a solution that holds many edits, and calls whywa_step at each line. */
#include <stdio.h>
#include <stdlib.h>

/* Most of such a program never runs, so optimising it would only make the build slow. */
#if defined(__cplusplus) && defined(__clang__)
#pragma clang optimize off
#elif defined(__cplusplus)
#pragma GCC optimize("O0")
#endif

static long whywa_edit, whywa_steps, whywa_most_steps;
static FILE *whywa_record;

/* After the fork server's constructor, and before the solution's own. */
__attribute__((constructor(102))) static void whywa_start(void) {
    FILE *orders = fopen("whywa-orders", "r");
    if (!orders || fscanf(orders, "%ld %ld", &whywa_edit, &whywa_most_steps) != 2) _Exit(1);
    fclose(orders);
    if (whywa_edit < 0) whywa_record = fopen("whywa-record", "w");
}

/* It writes as it goes, since the program may crash before its end. */
static int whywa_step(int line) {
    static char seen[1 << 16];
    if (++whywa_steps > whywa_most_steps) _Exit(1);
    if (whywa_record && (!seen[line & 0xffff] || !(whywa_steps & (whywa_steps - 1)))) {
        seen[line & 0xffff] = 1;
        fprintf(whywa_record, "%d %ld\n", line, whywa_steps);
        fflush(whywa_record);
    }
    return 1;
}
