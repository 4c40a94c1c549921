// Small tools for text, and `println`.
#pragma once

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

#define NORETURN [[noreturn]]
#define I64 "%lld"
#define U64 "%llu"
#define LF '\n'
#define CR '\r'
#define TAB '\t'
#define SPACE ' '
#define EOFC 255

// In a function whose last named parameter is `last`, declares the string `result`: the remaining
// arguments, laid out by `layout`.
#define FMT_TO_RESULT(last, layout, result)                           \
    va_list whywa_arguments;                                          \
    va_start(whywa_arguments, last);                                  \
    std::string result = whywa::format_list(layout, whywa_arguments); \
    va_end(whywa_arguments)

namespace whywa {

std::string format_list(const char* layout, va_list arguments);
std::string formatted(const char* layout, ...);

template <class T, class = void>
constexpr bool is_collection = false;
template <class T>
constexpr bool is_collection<T, std::void_t<decltype(std::begin(std::declval<const T&>()))>> =
    !std::is_convertible_v<const T&, std::string>;

template <class T, class = void>
constexpr bool is_iterator = false;
template <class T>
constexpr bool is_iterator<T, std::void_t<typename std::iterator_traits<T>::iterator_category>> =
    !std::is_convertible_v<T, std::string>;

template <class Iterator>
void print_range(Iterator first, Iterator last);

template <class T>
void print(const T& value) {
    if constexpr (is_collection<T>) print_range(std::begin(value), std::end(value));
    else std::cout << value;
}

template <class Iterator>
void print_range(Iterator first, Iterator last) {
    for (Iterator at = first; at != last; ++at) {
        if (at != first) std::cout << ' ';
        print(*at);
    }
}

}  // namespace whywa

// Prints values and collections, or what lies between two iterators, as one line.
template <class First, class... Rest>
void println(const First& first, const Rest&... rest) {
    if constexpr (sizeof...(Rest) == 1 && (whywa::is_iterator<Rest> && ...)) {
        whywa::print_range<std::common_type_t<const First, Rest...>>(first, rest...);
    } else {
        whywa::print(first);
        ((std::cout << ' ', whywa::print(rest)), ...);
    }
    std::cout << '\n';
}

// As a template, it fits better than `std::format` does where both are in sight.
template <class... Values>
std::string format(const char* layout, Values&&... values) {
    return whywa::formatted(layout, values...);
}

template <class... Values>
std::string format(const std::string& layout, Values&&... values) {
    return whywa::formatted(layout.c_str(), values...);
}

template <class T>
std::string toString(const T& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class T>
std::string vtos(const T& value) {
    return toString(value);
}

template <class Iterator, class Separator = char>
std::string join(Iterator first, Iterator last, Separator separator = ' ') {
    std::string text;
    for (Iterator at = first; at != last; ++at) {
        text += (at == first ? "" : toString(separator)) + toString(*at);
    }
    return text;
}

template <class Collection, class Separator = char,
          class = std::enable_if_t<!std::is_same_v<Collection, Separator>>>
std::string join(const Collection& items, Separator separator = ' ') {
    return join(std::begin(items), std::end(items), separator);
}

template <class Character>
bool isBlanks(Character c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

template <class Character>
bool isEoln(Character c) {
    return c == '\n' || c == '\r';
}

// `split` keeps empty pieces, and `tokenize` drops them.
std::vector<std::string> split(const std::string& text, const std::string& separators);
std::vector<std::string> split(const std::string& text, char separator);
std::vector<std::string> tokenize(const std::string& text, const std::string& separators);
std::vector<std::string> tokenize(const std::string& text, char separator);

std::string trim(const std::string& text);
std::string upperCase(std::string text);
std::string lowerCase(std::string text);
// Short enough for a message.
std::string compress(const std::string& text);
// The "nd" of "22nd".
std::string englishEnding(int number);
