// The readers that we wrote, each with what a user would do next, for the fuzzer and for the test of its findings.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace hs::test {

struct FuzzedReader {
    const char* name;
    /// Whether it took the bytes. Any exception is a fault: a refusal is `false`.
    bool (*read)(const std::string& bytes);
    /// Inputs that it takes.
    std::vector<std::string> (*seeds)();
};

std::span<const FuzzedReader> fuzzedReaders();

} // namespace hs::test
