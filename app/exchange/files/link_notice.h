#pragma once

#include "core/base/ids.h"

#include <optional>
#include <string>

namespace hs::app {

/// Why a linked file differs from the project, or a remark on how it was merged.
struct LinkNotice {
    enum class Kind {
        /// The file is locked, missing or half written. It is tried again.
        Waiting,
        /// An edit breaks a rule.
        HeldBack,
        Remark,
    };
    /// What the designer can say to have a held edit written.
    enum class Remedy { None, AsTyped, Encoding };

    Kind kind{};
    std::string file;
    std::string message;
    std::string table{};
    std::optional<RowId> row{};
    /// In the file, from 1; 0 is none.
    std::size_t line = 0;
    Remedy remedy = Remedy::None;

    /// "Stage.csv:3", or the file alone.
    std::string place() const { return line > 0 ? file + ":" + std::to_string(line) : file; }
    bool operator==(const LinkNotice&) const = default;
};

} // namespace hs::app
