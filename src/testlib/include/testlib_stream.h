// `InStream`, which reads a file token by token.
//
// A validator that runs backwards reads a file that does not exist yet. Each read first writes
// something that it would accept, and then reads that as usual.
#pragma once

#include "testlib_random.h"

enum TResult { _ok, _wa, _pe, _fail, _dirt, _unexpected_eof = 8 };
enum TMode { _input, _output, _answer };

struct InStream {
    using Name = const std::string&;

    // A validator's stream is strict: it skips no blank unless it is told to.
    bool strict = false;
    TMode mode = _input;
    std::string name;
    // Programs raise these for testlib's sake. Here there are no such limits.
    size_t maxFileSize = 0, maxTokenLength = 0, maxMessageLength = 0;

    InStream() = default;
    InStream(const InStream& like, std::string content);
    InStream(const InStream&) = delete;
    void init(const std::string& file, TMode role);
    void init(std::FILE* file, TMode role);
    void reset() { position = 0; }
    void close() {}
    void setTestCase(int number);

    char curChar();
    char readChar();
    char readChar(char expected);
    char nextChar() { return readChar(); }
    void skipChar() { readChar(); }
    void unreadChar(char c);
    char readSpace() { return readChar(' '); }
    void skipBlanks();

    // Unlike `eof`, `eoln` reads what it finds.
    bool eof();
    bool eoln();
    bool seekEof();
    bool seekEoln();
    void readEof();
    void readEoln();

    long long readLong(long long least = LLONG_MIN, long long most = LLONG_MAX, Name = "");
    int readInt(int least = INT_MIN, int most = INT_MAX, Name = "");
    unsigned long long readUnsignedLong(unsigned long long least = 0,
                                        unsigned long long most = ULLONG_MAX, Name = "");
    template <class T, class = std::enable_if_t<std::is_same_v<T, unsigned long long>>>
    T readLong(T least, T most, Name variable = "") {
        return readUnsignedLong(least, most, variable);
    }
    double readDouble(double least = -HUGE_VAL, double most = HUGE_VAL, Name = "");
    double readStrictDouble(double least, double most, int fewest_decimals, int most_decimals,
                            Name = "");

    std::string readToken();
    std::string readToken(const pattern& form, Name = "");
    std::string readToken(const std::string& form, Name variable = "") {
        return readToken(pattern(form), variable);
    }
    std::string readLine();
    std::string readLine(const pattern& form, Name = "");
    std::string readLine(const std::string& form, Name variable = "") {
        return readLine(pattern(form), variable);
    }
    void nextLine() { readLine(); }

    // The last number is the index that messages give to the first item, which they do not here.
    std::vector<int> readInts(int size, int least, int most, Name = "", int = 1);
    std::vector<int> readInts(int size, int = 1) { return readInts(size, INT_MIN, INT_MAX); }
    std::vector<long long> readLongs(int size, long long least, long long most, Name = "", int = 1);
    std::vector<long long> readLongs(int size, int = 1) {
        return readLongs(size, LLONG_MIN, LLONG_MAX);
    }

// A read of `size` values, each by `one` with the remaining arguments.
#define WHYWA_MANY(many, one, spaced)                          \
    template <class... Arguments>                              \
    auto many(int size, const Arguments&... arguments) {       \
        std::vector<decltype(one(arguments...))> items;        \
        for (int left = checked_size(size); left > 0; left--) { \
            items.push_back(one(arguments...));                \
            if (spaced && strict && left > 1) readSpace();     \
        }                                                      \
        return items;                                          \
    }
    WHYWA_MANY(readUnsignedLongs, readUnsignedLong, true)
    WHYWA_MANY(readDoubles, readDouble, true)
    WHYWA_MANY(readStrictDoubles, readStrictDouble, true)
    WHYWA_MANY(readTokens, readToken, true)
    WHYWA_MANY(readLines, readLine, false)
#undef WHYWA_MANY

#define WHYWA_ALIAS(alias, original)                  \
    template <class... Arguments>                     \
    auto alias(const Arguments&... arguments) {       \
        return original(arguments...);                \
    }
    WHYWA_ALIAS(readInteger, readInt)
    WHYWA_ALIAS(readIntegers, readInts)
    WHYWA_ALIAS(readReal, readDouble)
    WHYWA_ALIAS(readReals, readDoubles)
    WHYWA_ALIAS(readStrictReal, readStrictDouble)
    WHYWA_ALIAS(readStrictReals, readStrictDoubles)
    WHYWA_ALIAS(readWord, readToken)
    WHYWA_ALIAS(readWords, readTokens)
    WHYWA_ALIAS(readString, readLine)
    WHYWA_ALIAS(readStrings, readLines)
#undef WHYWA_ALIAS

#define WHYWA_INTO(alias, original)                                  \
    template <class... Arguments>                                    \
    void alias(std::string& result, const Arguments&... arguments) { \
        result = original(arguments...);                             \
    }
    WHYWA_INTO(readTokenTo, readToken)
    WHYWA_INTO(readWordTo, readToken)
    WHYWA_INTO(readLineTo, readLine)
    WHYWA_INTO(readStringTo, readLine)
#undef WHYWA_INTO

    // A fault in any stream but the solution's output is the program's own failure.
    [[noreturn]] void quit(TResult result, const std::string& message);
    [[noreturn]] void quits(TResult result, const std::string& message) { quit(result, message); }
    [[noreturn]] void quitf(TResult result, const char* format, ...);
    void quitif(bool condition, TResult result, const char* format, ...);
    void ensuref(bool condition, const char* format, ...);

    // The rest is for the runtime.
    std::string text;
    size_t position = 0;
    std::FILE* live = nullptr;
    bool recording = false;
    bool backwards = false;
    bool read_to_end = false;

private:
    // What a look ahead has settled about the text that is still to be written.
    enum class Next { anything, something, blank, no_line_end, nothing };
    Next next = Next::anything;
    size_t last_look_for_end = std::string::npos;

    bool writes() const { return backwards && position == text.size(); }
    bool at_end(size_t ahead = 0);
    void write(const std::string& more);
    bool take_line_end();
    std::string take_token(const char* expected);
    std::string take_line();
    long long integer(unsigned site, long long least, long long most, Name);
    double real(double least, double most, int fewest_decimals, int most_decimals, Name);
    template <class T>
    std::vector<T> integers(int size, T least, T most, Name);
    void check_form(unsigned site, const pattern& form, const std::string& found, bool line, Name);
    int checked_size(int size);
};

long long stringToLongLong(InStream& blamed, const std::string& token);
unsigned long long stringToUnsignedLongLong(InStream& blamed, const std::string& token);
double stringToDouble(InStream& blamed, const std::string& token);
double stringToStrictDouble(InStream& blamed, const std::string& token, int fewest_decimals,
                            int most_decimals);
