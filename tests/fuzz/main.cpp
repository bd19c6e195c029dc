// libFuzzer's entry points. HORDESMITH_READER names the reader, and the last argument is the folder of its corpus.

#include "db/files.h"
#include "tests/support/readers.h"

#include <QDir>
#include <algorithm>
#include <iostream>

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

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    reader().read({bytes, bytes + size});
    return 0;
}
