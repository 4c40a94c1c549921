// Serves as <bits/stdc++.h> for a compiler that lacks it, such as the Clang of macOS.

#ifndef WHYWA_ALL_HEADERS_H
#define WHYWA_ALL_HEADERS_H

#include <algorithm>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <complex>
#include <condition_variable>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <ostream>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif

#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// Solutions call these two helpers of GCC's library. Clang's lacks one, and its `__gcd` takes no
// signed numbers.
#ifdef _LIBCPP_VERSION
namespace std {
template <class Number> constexpr Number whywa_gcd(Number a, Number b) {
    return b == 0 ? a : whywa_gcd<Number>(b, a % b);
}

template <class Number> constexpr Number whywa_lg(Number number) {
    return 63 - __builtin_clzll(number);
}
}  // namespace std
#define __gcd whywa_gcd
#define __lg whywa_lg
#endif

#endif
