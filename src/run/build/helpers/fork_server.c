/* A fork server, linked into programs in C, C++ and Rust. Its protocol is described in
 * os/unix/server.rs. It runs before the program's own constructors, and returns from there in a
 * new child for each case. Without WHYWA_SERVER in the environment, it does nothing.
 *
 * Solutions often define a `read` or a `wait` of their own, so system calls go by number. */

#define _GNU_SOURCE
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static char request[4096];

static char *next_field(char *field) {
    while (*field) field++;
    return field + 1;
}

static void take_up(const char *end, int argc, char **argv) {
    syscall(SYS_chdir, request);
    char *field = next_field(request);
    for (int index = 1; index < argc; index++, field = next_field(field)) argv[index] = field;
    for (; field < end; field = next_field(field)) putenv(field);
}

static int64_t microseconds(struct timeval time) { return time.tv_sec * 1000000LL + time.tv_usec; }

static void report(long child, long replies) {
    int status;
    struct rusage usage;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) != child) _exit(1);
    int has_children = syscall(SYS_wait4, -1, NULL, WNOHANG, NULL) >= 0;
    if (has_children) _exit(1);
    int64_t time = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    int64_t reply[] = {status, time, usage.ru_maxrss};
    syscall(SYS_write, replies, reply, sizeof reply);
}

__attribute__((constructor(101))) static void serve(int argc, char **argv) {
    char *pipes = getenv("WHYWA_SERVER");
    if (!pipes) return;
#ifndef __GLIBC__
    /* No other C library gives a constructor the arguments. */
    _exit(1);
#endif
    long requests = strtol(pipes, &pipes, 10), replies = strtol(pipes, NULL, 10);
    unsetenv("WHYWA_SERVER");
    for (;;) {
        long length = syscall(SYS_read, requests, request, sizeof request);
        if (length <= 0) _exit(0);
        long child = fork();
        if (child == 0) {
            syscall(SYS_close, requests);
            syscall(SYS_close, replies);
            take_up(request + length, argc, argv);
            return;
        }
        report(child, replies);
    }
}
