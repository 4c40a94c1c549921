// How a program starts and ends. whywa precompiles this header, and includes it first.
#ifndef WHYWA_TESTLIB_PROGRAM_H
#define WHYWA_TESTLIB_PROGRAM_H

// Programs count on testlib to bring these in.
#include <cctype>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>

#include "testlib_random.h"
#include "testlib_stream.h"
#include "testlib_text.h"

// The input, the solution's output and the reference's answer.
extern InStream inf, ouf, ans;
// What an interactor leaves for a checker.
extern std::fstream tout;

// A program's first call says what it is.
void registerValidation(int argc = 0, char* argv[] = nullptr);
void registerGen(int argc, char* argv[], int version = 1);
void registerTestlibCmd(int argc, char* argv[]);
void registerInteraction(int argc, char* argv[]);

// Messages name the test case from here on.
void setTestCase(int number);
void unsetTestCase();

[[noreturn]] void quit(TResult result, const std::string& message);
[[noreturn]] void quitf(TResult result, const char* format, ...);
void quitif(bool condition, TResult result, const char* format, ...);
void ensuref(bool condition, const char* format, ...);
#define ensure(condition) ensuref(static_cast<bool>(condition), "%s does not hold", #condition)
#define ensure_ext ensure

template <class T>
[[noreturn]] void expectedButFound(TResult result, T expected, T found, const char* where = "",
                                   ...) {
    FMT_TO_RESULT(where, where, place);
    quit(result, place + " expected " + toString(expected) + ", found " + toString(found));
}

// The error of `found`: absolute or relative, whichever is less.
double doubleDelta(double expected, double found);
bool doubleCompare(double expected, double found, double tolerance);

// These serve a problem setter's tools, and mean nothing here.
inline void setName(const char*, ...) {}
inline void addFeature(const std::string&) {}
inline void feature(const std::string&) {}
inline void suppressEnsureNoUnusedOpts() {}

namespace whywa {
// An argument by its position, or by its name as in `-n 5` or `--n=5`. Null if there is none.
const char* argument(int position);
const char* argument(const std::string& name);
}  // namespace whywa

// The part of the tests that a validator was told to check for, if any.
struct Validator {
    std::string testset() const { return or_empty(whywa::argument("testset")); }
    std::string group() const { return or_empty(whywa::argument("group")); }

private:
    static const char* or_empty(const char* text) { return text ? text : ""; }
};
inline const Validator validator{};

inline bool has_opt(const std::string& name) { return whywa::argument(name) != nullptr; }

template <class T = std::string, class Key>
T opt(const Key& key) {
    const char* text = whywa::argument(key);
    if (!text) quit(_fail, "the argument " + toString(key) + " is missing");
    if constexpr (std::is_same_v<T, bool>) return !std::strchr("0f", *text);
    else if constexpr (std::is_integral_v<T>) return static_cast<T>(std::atoll(text));
    else if constexpr (std::is_floating_point_v<T>) return static_cast<T>(std::atof(text));
    else return text;
}

template <class T, class Key>
T opt(const Key& key, const T& otherwise) {
    return whywa::argument(key) ? opt<T>(key) : otherwise;
}

#endif
