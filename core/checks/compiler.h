#pragma once

#include "core/checks/compilation.h"
#include "core/checks/map_book.h"
#include "core/checks/memo.h"
#include "core/checks/monster_book.h"
#include "core/checks/row_reader.h"
#include "core/model/game_data.h"

namespace hs {

struct Checker;

/// Makes GameData of a project's tables, and finds the errors that decide what can be played. It redoes only what
/// depends on the rows that changed.
class Compiler {
public:
    /// `standIns` holds the built-in doll, weapons, cards and so on, which must be valid.
    explicit Compiler(const TableSource& standIns);

    /// `cellErrors` are those of built-in cells that their text does not show, such as a broken formula.
    Compilation compile(const TableSource& tables, const Assets& assets, const std::vector<Problem>& cellErrors);

private:
    struct TableCache {
        std::optional<std::uint64_t> revision;
        TableFindings findings;
        ReadBlocks blocks;
    };

    /// A game with passives or weapon levels has offers of its own, and so gets no stand-in cards.
    void fillWithStandIns(GameData& data, bool hasLevels) const;
    void completeCards(GameData& data);
    void checkCards(const Checker& checker);

    GameData standIns_;
    /// The project's own valid rows.
    GameData own_;
    /// By table name.
    std::map<std::string, TableCache> caches_;
    MapBook maps_;
    MonsterBook monsters_;
    Memo<Rows<WeaponRow>> weapons_;
    Memo<Rows<CardRow>> cards_;
    Memo<EffectBook> effects_;
    Memo<CardBook> cardBook_;
    Memo<std::vector<Problem>> cardErrors_;
    Memo<std::vector<Problem>> deckRuleErrors_;
    /// Another object each time that the settings are read.
    std::shared_ptr<const Settings> settings_;
    /// The result of the last compile.
    GameDataPtr last_;
};

} // namespace hs
