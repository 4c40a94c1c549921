/* Included first in a solution that tells of each statement. The records are described in watch.rs. */
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

/* A line is told of so many times in any case, and up to so many while there is room. */
enum { WHYWA_LEAST_SHARE = 20, WHYWA_MOST_SHARE = 2000, WHYWA_MOST_BYTES = 8 << 20 };
enum { WHYWA_LINES = 1 << 16, WHYWA_ITEMS = 512, WHYWA_ROWS = 22, WHYWA_INNER_ROWS = 4 };

static long long whywa_counts[WHYWA_LINES], whywa_untold[WHYWA_LINES], whywa_bytes;
static int whywa_is_in_a_gap, whywa_is_writing;

#define whywa_print(...) (whywa_bytes += printf(__VA_ARGS__))

static void whywa_open(void) {
    whywa_is_writing = 1;
#ifdef __cplusplus
    std::cout.flush();
#endif
    putchar(0x1e);
}

static void whywa_close(void) {
    putchar(0x1f);
    fflush(stdout);
    whywa_is_writing = 0;
}

static int whywa_tell(char event, int line) {
    whywa_open();
    whywa_print("%c%d", event, line);
    whywa_close();
    whywa_is_in_a_gap = event == 'G';
    return !whywa_is_in_a_gap;
}

static int whywa_begin(char event, int line) {
    /* Showing a value can call the solution's own code, as a heap's comparison. */
    if (whywa_is_writing) return 0;
    long long count = ++whywa_counts[line % WHYWA_LINES];
    if (count <= (whywa_bytes < WHYWA_MOST_BYTES ? WHYWA_MOST_SHARE : WHYWA_LEAST_SHARE)) return whywa_tell(event, line);
    whywa_untold[line % WHYWA_LINES] += event == 'B';
    return !whywa_is_in_a_gap && whywa_tell('G', line);
}

static int whywa_at(int line) { return whywa_begin('S', line); }

static int whywa_before(int line) { return whywa_begin('B', line); }

static int whywa_after(int line) {
    if (whywa_is_writing) return 0;
    if (!whywa_untold[line % WHYWA_LINES]) return whywa_tell('A', line);
    whywa_untold[line % WHYWA_LINES]--;
    return !whywa_is_in_a_gap && whywa_tell('G', line);
}

static void whywa_text(const char *text, size_t length) {
    whywa_print("[\"text\",\"");
    for (size_t at = 0; at < length && at < WHYWA_ITEMS && text[at]; at++) {
        unsigned char letter = (unsigned char)text[at];
        whywa_print(letter < ' ' || letter == '"' || letter == '\\' ? "\\u%04x" : "%c", letter);
    }
    whywa_print(length > WHYWA_ITEMS && text[WHYWA_ITEMS - 1] ? "\\u2026\"]" : "\"]");
}

/* A `char` may hold a letter or a small number. */
static void whywa_letter(char letter) {
    if (letter < ' ' || letter > '~') whywa_print("\"%d\"", letter);
    else whywa_text(&letter, 1);
}

/* How many of so many items are shown, where each has items of its own or not. */
static size_t whywa_shown(size_t count, int is_nested, int room) {
    size_t rows = room == WHYWA_ITEMS ? WHYWA_ROWS : WHYWA_INNER_ROWS;
    size_t most = is_nested && rows < (size_t)room ? rows : (size_t)room;
    return count < most ? count : most;
}

#ifndef __cplusplus
#define whywa_type(value)                                                                      \
    _Generic((value), char: 'c', signed char: 'i', short: 'i', int: 'i', long: 'i',            \
        long long: 'i', _Bool: 'u', unsigned char: 'u', unsigned short: 'u', unsigned: 'u',    \
        unsigned long: 'u', unsigned long long: 'u', float: 'f', double: 'd', long double: 'l', \
        default: '?')

static void whywa_number(const void *value, char type, size_t size) {
    unsigned long long bits = 0, sign = 1ULL << (8 * size - 1) % 64;
    if (type == 'i' || type == 'u') __builtin_memcpy(&bits, value, size);
    if (type == 'c') whywa_letter(*(const char *)value);
    else if (type == 'i') whywa_print("\"%lld\"", (long long)((bits ^ sign) - sign));
    else if (type == 'u') whywa_print("\"%llu\"", bits);
    else if (type == 'f') whywa_print("\"%.7g\"", *(const float *)value);
    else if (type == 'd') whywa_print("\"%.15g\"", *(const double *)value);
    else whywa_print("\"%.18Lg\"", *(const long double *)value);
}

/* `sizes` has the bytes of the value, of its items, of theirs, and so on, and then 0. */
static void whywa_put(const char *value, char type, const size_t *sizes, int room) {
    if (!sizes[1]) {
        whywa_number(value, type, sizes[0]);
    } else if (type == 'c' && !sizes[2] && value[0] >= ' ') {
        whywa_text(value, sizes[0]);
    } else {
        size_t count = sizes[0] / sizes[1], shown = whywa_shown(count, sizes[2] > 0, room);
        whywa_print("[\"array\"");
        for (size_t at = 0; at < shown; at++) {
            putchar(',');
            whywa_put(value + at * sizes[1], type, sizes + 1, room / (int)shown - 1);
        }
        whywa_print(shown < count ? ",\"\\u2026\"]" : "]");
    }
}

static void whywa_show(char tense, const char *name, const volatile void *value, char type, const size_t *sizes) {
    if (type == '?') return;
    whywa_open();
    whywa_print("%c%s ", tense, name);
    whywa_put((const char *)value, type, sizes, WHYWA_ITEMS);
    whywa_close();
}

#define whywa_was(...) whywa_show('<', __VA_ARGS__)
#define whywa_now(...) whywa_show('=', __VA_ARGS__)
#endif
