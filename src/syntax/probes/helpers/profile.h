/* Included first in a solution that calls whywa_step at each line. It counts them, and times those
 * that are slow. Reading the clock is slow too, so a quick line is timed only now and then. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WHYWA_LINES = 1 << 16, WHYWA_SLOW_MICROSECONDS = 5, WHYWA_ALWAYS_TIMED = 20, WHYWA_STRIDE = 251 };

static struct {
    long long count, next_timed, slow_time;
} whywa_lines[WHYWA_LINES];
static int whywa_timed;
static long long whywa_began, whywa_deadline;

static long long whywa_microseconds(void) { return (long long)(clock() * 1e6 / CLOCKS_PER_SEC); }

static void whywa_report(int has_ended) {
    FILE *record = fopen("whywa-record", "w");
    if (!record) return;
    fprintf(record, "%d %lld\n", has_ended, whywa_microseconds());
    for (int line = 1; line < WHYWA_LINES; line++) {
        long long count = whywa_lines[line].count;
        if (count) fprintf(record, "%d %lld %lld\n", line, count, whywa_lines[line].slow_time);
    }
    fclose(record);
}

static void whywa_end_timing(void) {
    long long now = whywa_microseconds(), spent = now - whywa_began;
    long long count = whywa_lines[whywa_timed].count;
    int is_slow = spent >= WHYWA_SLOW_MICROSECONDS;
    whywa_lines[whywa_timed].slow_time += is_slow ? spent : 0;
    whywa_lines[whywa_timed].next_timed = count + (is_slow || count < WHYWA_ALWAYS_TIMED ? 1 : WHYWA_STRIDE);
    whywa_timed = 0;
    if (now > whywa_deadline) {
        whywa_report(0);
        _Exit(0);
    }
}

__attribute__((constructor(102))) static void whywa_start(void) {
    FILE *orders = fopen("whywa-orders", "r");
    if (!orders || fscanf(orders, "%lld", &whywa_deadline) != 1) _Exit(1);
    fclose(orders);
    whywa_deadline *= 1000;
}

__attribute__((destructor)) static void whywa_end(void) {
    if (whywa_timed) whywa_end_timing();
    whywa_report(1);
}

static int whywa_step(int line) {
    if (whywa_timed) whywa_end_timing();
    line %= WHYWA_LINES;
    if (++whywa_lines[line].count >= whywa_lines[line].next_timed) {
        whywa_timed = line;
        whywa_began = whywa_microseconds();
    }
    return 1;
}
