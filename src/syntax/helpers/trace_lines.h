/* Included at the end of a solution whose statements each call whywa_trace first. */
#include <stdio.h>

/* Writes a line's number as it first runs, since the program may crash before its end. */
static int whywa_trace(int line) {
    static char seen[1 << 16];
    if (line < (int)sizeof seen && !seen[line]) {
        FILE *record = fopen("whywa-lines.txt", "a");
        seen[line] = 1;
        if (record) {
            fprintf(record, "%d\n", line);
            fclose(record);
        }
    }
    return 0;
}
