// `cin >> pointer` writes inside libstdc++, where the address sanitizer cannot see. The linker
// sends that call here, so that the word is read back where it can.

extern "C" {

void __real__ZSt17__istream_extractRSiPcl(void *stream, char *word, long room) __attribute__((weak));

void __wrap__ZSt17__istream_extractRSiPcl(void *stream, char *word, long room) {
    // At the end of the input nothing is written, and there is no word to read back.
    const char first = word[0];
    word[0] = '\0';
    __real__ZSt17__istream_extractRSiPcl(stream, word, room);
    if (word[0] == '\0') {
        word[0] = first;
        return;
    }
    for (const volatile char *letter = word; *letter != '\0'; letter++) {
    }
}
}
