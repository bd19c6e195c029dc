#pragma once

#include "core/data/map_book.h"
#include "core/data/row_reader.h"

namespace hs {

struct Compiled {
    GameDataPtr data;
    std::vector<Problem> problems;
};

/// Validates a project's tables and makes GameData of them. It reads again only the tables that changed.
class Compiler {
public:
    /// `standIns` holds the built-in doll, weapons, cards and so on, which must be valid.
    explicit Compiler(const TableSource& standIns);

    /// `cellErrors` are those of built-in cells that their text does not show, such as a broken formula.
    Compiled compile(const TableSource& tables, const Assets& assets, const std::vector<Problem>& cellErrors);

private:
    struct TableCache {
        std::optional<std::uint64_t> revision;
        TableFindings findings;
        ReadBlocks blocks;
    };

    const TableFindings& findings(TableId id) const { return caches_[static_cast<std::size_t>(id)].findings; }
    void fillWithStandIns(GameData& data) const;
    void blockFaultyStages(GameData& data, const TableSource& tables, const std::vector<Problem>& problems) const;

    GameData standIns_;
    /// The project's own valid rows.
    GameData own_;
    std::vector<TableCache> caches_;
    MapBook maps_;
};

} // namespace hs
