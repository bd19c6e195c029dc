#pragma once

#include "core/base/suggester.h"
#include "core/checks/compilation.h"
#include "core/model/assets.h"
#include "core/model/shared_rows.h"
#include "core/schema/table_text.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs {

/// Completes a project's monsters. It looks again only at what has changed since the last time.
class MonsterBook {
public:
    /// Adds a stand-in, with a warning, for each monster that a row names and the Monster table lacks. Gives every
    /// monster a name, a colour, a sprite and its parts. `declared` and `pools` are the keys of Monster and
    /// MonsterPool.
    void complete(GameData& data, const TableSource& tables, const DeclaredKeys& declared, const DeclaredKeys& pools,
                  std::vector<Problem>& problems);

private:
    /// What one table's monster column holds beside the names of monsters and pools.
    struct OtherNames {
        std::optional<std::uint64_t> revision;
        /// Each row's revision, and whether it holds such a text.
        std::vector<std::pair<std::uint64_t, bool>> rows;
        /// Each text by the oldest row that has it, so that a new or moved rule takes no other monster's colour.
        std::map<RowId, std::string> byAge;
    };

    /// The finished monsters, and what they were made from.
    struct Finished {
        std::shared_ptr<const void> own;
        std::shared_ptr<const void> attacks;
        std::vector<std::string> standIns;
        double unitsPerMetre = 0;
        decltype(Assets::sprites) sprites;
        Rows<MonsterRow> monsters;
    };

    const std::map<RowId, std::string>& otherNamesIn(TableId id, const TableText& text, std::size_t column);
    const std::string& suggestionFor(const std::string& id);

    DeclaredKeys declared_;
    DeclaredKeys pools_;
    /// These three hold for those keys.
    std::map<TableId, OtherNames> otherNames_;
    std::optional<Suggester> suggester_;
    std::map<std::string, std::string> suggestions_;
    std::optional<Finished> finished_;
};

} // namespace hs
