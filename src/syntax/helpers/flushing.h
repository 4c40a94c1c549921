// Included at the end of a solution, which then holds back nothing that it prints.
#include <stdio.h>

__attribute__((constructor)) static void whywa_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#ifdef __cplusplus
#include <iostream>

static const std::ios::fmtflags whywa_flushing = std::cout.setf(std::ios::unitbuf);
#endif
