// whywa's own header for programs that are written against testlib's API.
//
// The headers only declare, so that a program compiles quickly. The work is done by the runtime,
// which is compiled once and linked in.
#ifndef WHYWA_TESTLIB_PROGRAM_H
#include "testlib_program.h"
#endif
