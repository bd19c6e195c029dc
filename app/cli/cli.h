#pragma once

#include <QStringList>

#include <iosfwd>

namespace hs::cli {

enum class ExitStatus {
    Done = 0,
    /// The data was refused, or a check failed.
    Refused = 1,
    WrongUsage = 2,
    /// Stopped with Ctrl-C, as shells report it.
    Interrupted = 130,
};

/// `arguments` are those after the program's name. Results go to `out`, and problems to `err`.
ExitStatus runCommandLine(const QStringList& arguments, std::ostream& out, std::ostream& err);

} // namespace hs::cli
