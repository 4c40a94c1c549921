#include "choices.h"

#ifdef _WIN32
extern "C" unsigned short __stdcall RtlCaptureStackBackTrace(unsigned long, unsigned long, void**,
                                                             unsigned long*);
#endif

namespace whywa {

Mode mode() {
    static const Mode asked = [] {
        const char* const names[] = {"", "own", "replay", "record", "planned"};
        const char* name = std::getenv("WHYWA_DRAW");
        for (size_t at = 0; name && at < std::size(names); at++) {
            if (std::strcmp(name, names[at]) == 0) return Mode(at);
        }
        return Mode::unset;
    }();
    return asked;
}

static void* outermost_frame;

void mark_outermost_frame(void* frame) { outermost_frame = frame; }

// Every function up to the outermost frame was compiled with frame pointers, so each frame starts
// with the address of its caller's frame and the address to return to.
static int return_addresses(void** addresses, int most, [[maybe_unused]] void** frame) {
#ifdef _WIN32
    return RtlCaptureStackBackTrace(0, most, addresses, nullptr);
#else
    int found = 0;
    while (found < most && frame < outermost_frame) {
        addresses[found++] = frame[1];
        if (frame[0] <= frame) break;
        frame = static_cast<void**>(frame[0]);
    }
    return found;
#endif
}

__attribute__((noinline)) Site call_site() {
    void* addresses[8];
    void** frame = static_cast<void**>(__builtin_frame_address(0));
    const int found = return_addresses(addresses, std::size(addresses), frame);
    u64 hash = 0;
    for (int at = 0; at < found; at++) {
        // The program is loaded anywhere, but distances within it stay the same. A far address is
        // in a system library, which is loaded on its own.
        const i64 offset = std::intptr_t(addresses[at]) - std::intptr_t(&call_site);
        if (std::abs(offset) < 1 << 26) hash = hash * 0x100000001b3 + offset;
    }
    return Site(mix(hash)) << 4 | 8;
}

Site part_of(Site call, int part, SiteKind kind) {
    return Site(mix(u64(part) << 32 | call)) << 4 | 8 | Site(kind);
}

void save_choices() {
    if (std::FILE* file = std::fopen("choices.out", "wb")) {
        if (!recorded.empty()) std::fwrite(recorded.data(), sizeof(Choice), recorded.size(), file);
        std::fclose(file);
    }
}

std::string read_all(std::FILE* file) {
    std::string text;
    char block[1 << 14];
    while (size_t size = std::fread(block, 1, sizeof block, file)) text.append(block, size);
    return text;
}

std::string read_file(const char* path) {
    std::FILE* file = std::fopen(path, "rb");
    if (!file) return "";
    std::string text = read_all(file);
    std::fclose(file);
    return text;
}

Script::Script() {
    const std::string bytes = read_file("choices.in");
    choices.resize(bytes.size() / sizeof(Choice));
    for (size_t at = 0; at < choices.size(); at++) {
        std::memcpy(&choices[at], &bytes[at * sizeof(Choice)], sizeof(Choice));
        last_of_site[choices[at].site] = at;
    }
}

std::optional<i64> Script::take(Site site) {
    if (finished()) return std::nullopt;
    if (choices[next].site != site) {
        const auto last = last_of_site.find(site);
        if (last == last_of_site.end() || last->second < next) return std::nullopt;
        while (choices[next].site != site) next++;
    }
    return choices[next++].value;
}

Script& script() {
    static Script loaded;
    return loaded;
}

}  // namespace whywa
