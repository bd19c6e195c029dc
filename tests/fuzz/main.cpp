// libFuzzer's entry points. HORDESMITH_READER names the reader, and the last argument is the folder of its corpus.

#include "db/base/files.h"
#include "tests/fuzz/readers.h"

#include <QDir>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>

namespace {

const hs::test::FuzzedReader& reader() {
    static const auto readers = hs::test::fuzzedReaders();
    static const auto chosen = std::find_if(readers.begin(), readers.end(),
                                            [](const auto& any) { return qgetenv("HORDESMITH_READER") == any.name; });
    if (chosen == readers.end()) {
        std::cerr << "Name a reader: csv, xlsx, tiled, replay or address.\n";
        std::exit(2);
    }
    return *chosen;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    if (const QDir corpus((*argv)[*argc - 1]); corpus.exists()) {
        for (const std::string& seed : reader().seeds()) {
            hs::db::writeFile(corpus.filePath(QString::fromStdString(hs::db::hashOf(seed))), seed);
        }
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

/// Half the time a number becomes an extreme one, which leaves the file well formed and so reaches deeper.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most, unsigned seed) {
    constexpr std::array extremes{
        "0",    "1",     "2",         "3",          "-1",         "1e-9",        "0.5",        "255",
        "4000", "65536", "999999999", "-999999999", "2147483647", "-2147483648", "4294967295", "9223372036854775807",
        "1e38", "1e308"};
    constexpr const char* digits = "0123456789";
    std::minstd_rand random(seed);
    std::string text(bytes, bytes + size);
    const std::size_t at = text.find_first_of(digits, random() % (size + 1));
    if (at == std::string::npos || random() % 2 == 0) {
        return LLVMFuzzerMutate(bytes, size, most);
    }
    const std::size_t first = text.find_last_not_of(digits, at) + 1;
    text.replace(first, text.find_first_not_of(digits, at) - first, extremes.at(random() % extremes.size()));
    text.resize(std::min(text.size(), most));
    std::copy(text.begin(), text.end(), bytes);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    reader().read({bytes, bytes + size});
    return 0;
}
