// The real command-line program, in a process that is short of something.
#pragma once

#include "tests/support/programs/commands.h"

#include <optional>

namespace hs::test {

struct Confinement {
    /// Of heap and other private memory.
    std::optional<std::size_t> megabytes{};
    /// Of processor time, which a busy machine does not use up.
    std::optional<int> seconds{};
    /// A write past this many bytes of any file fails, as on a full disk.
    std::optional<std::size_t> fileBytes{};
    /// It is killed in its write, sync, rename or removal of this number, from 1.
    std::optional<int> killedInCall{};
};

/// The status is -1 if a signal ended it. It heeds permissions even when the tests run as root.
Outcome runConfined(const QStringList& arguments, const Confinement& confinement = {});

} // namespace hs::test
