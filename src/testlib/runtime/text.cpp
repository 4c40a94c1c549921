// Small tools for text.
#include <cctype>

#include "testlib.h"

std::string whywa::format_list(const char* layout, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    std::string text(std::max(std::vsnprintf(nullptr, 0, layout, again), 0), '\0');
    va_end(again);
    std::vsnprintf(text.data(), text.size() + 1, layout, arguments);
    return text;
}

std::string whywa::formatted(const char* layout, ...) {
    FMT_TO_RESULT(layout, layout, text);
    return text;
}

std::vector<std::string> split(const std::string& text, const std::string& separators) {
    std::vector<std::string> pieces(1);
    for (const char c : text) {
        if (separators.find(c) == separators.npos) pieces.back() += c;
        else pieces.emplace_back();
    }
    return pieces;
}

std::vector<std::string> tokenize(const std::string& text, const std::string& separators) {
    std::vector<std::string> pieces = split(text, separators);
    pieces.erase(std::remove(pieces.begin(), pieces.end(), ""), pieces.end());
    return pieces;
}

std::vector<std::string> split(const std::string& text, char separator) {
    return split(text, std::string(1, separator));
}

std::vector<std::string> tokenize(const std::string& text, char separator) {
    return tokenize(text, std::string(1, separator));
}

std::string trim(const std::string& text) {
    const char* const blanks = " \t\r\n";
    const size_t first = text.find_first_not_of(blanks);
    return first == text.npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string upperCase(std::string text) {
    for (char& c : text) c = std::toupper((unsigned char)c);
    return text;
}

std::string lowerCase(std::string text) {
    for (char& c : text) c = std::tolower((unsigned char)c);
    return text;
}

std::string compress(const std::string& text) {
    return text.size() <= 60 ? text : text.substr(0, 40) + "..." + text.substr(text.size() - 17);
}

std::string englishEnding(int number) {
    const char* const endings[] = {"th", "st", "nd", "rd"};
    const int last = std::abs(number % 10);
    return endings[last > 3 || std::abs(number % 100) / 10 == 1 ? 0 : last];
}
