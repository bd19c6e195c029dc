#pragma once

#include "core/base/suggester.h"
#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/model/fwd.h"

#include <functional>
#include <map>
#include <set>
#include <utility>
#include <variant>

namespace hs {

/// What follows from a name, %1, that is no row of the table %2.
namespace ifUnknown {
constexpr const char* nothingUnlocked = CheckText::noop("%1 is not in the %2 table, so nothing is unlocked.");
constexpr const char* effectNeverHappens = CheckText::noop("%1 is not in the %2 table, so this effect never happens.");
constexpr const char* noWeapon = CheckText::noop("%1 is not in the %2 table, so the deck brings no weapon.");
constexpr const char* neverOffered = CheckText::noop("%1 is not in the %2 table, so this card is never offered.");
constexpr const char* inOnePool = CheckText::noop("%1 is not in the %2 table, so it is in the one pool.");
constexpr const char* handNeverHeld = CheckText::noop("%1 is not in the %2 table, so the hand is never held.");
constexpr const char* idleEffect = CheckText::noop("%1 is not in the %2 table, so this effect does nothing.");
constexpr const char* noPatterns = CheckText::noop("%1 is not in the %2 table, so it has no patterns.");
constexpr const char* idleRow = CheckText::noop("%1 is not in the %2 table, so this row does nothing.");
constexpr const char* unlisted = CheckText::noop("%1 is not in the %2 table, so lists and renames miss it.");
constexpr const char* nothingPlayed = CheckText::noop("%1 is not in the %2 table, so nothing is played.");
constexpr const char* notForced = CheckText::noop("%1 is not in the %2 table, so it is not forced.");
constexpr const char* skippedRow = CheckText::noop("%1 is not in the %2 table, so the game skips this row.");
constexpr const char* leftOut = CheckText::noop("%1 is not in the %2 table, so it is left out.");
constexpr const char* noStatus = CheckText::noop("%1 is not in the %2 table, so a hit leaves no status.");
constexpr const char* nothingAppears = CheckText::noop("%1 is not in the %2 table, so nothing appears.");
} // namespace ifUnknown

/// What the checks of all tables share: the data, and the ways to report on it.
struct Checker {
    /// The project's rows alone.
    const GameData& own;
    /// With the stand-ins.
    const GameData& data;
    /// The keys that the project's table has, in bad rows too: a reference to a bad row is not a second problem.
    std::function<const std::set<std::string>&(TableId)> declared;
    std::vector<Problem>& problems;
    /// For the keys of a table or the names of a kind of asset, made when first needed.
    mutable std::map<std::variant<TableId, AssetKind>, Suggester> suggesters{};

    void warn(const ProblemPlace& place, std::string code, std::string message) {
        problems.push_back(warningAt(place, std::move(code), std::move(message)));
    }
    void fail(const ProblemPlace& place, std::string code, std::string message) {
        problems.push_back(errorAt(place, std::move(code), std::move(message)));
    }

    /// Warns of a sprite or a sound that the project lacks. An empty name is fine.
    void checkAsset(AssetKind kind, const std::string& name, const ProblemPlace& place);
    /// Warns of each name that is no row of the table. `result` is one of `ifUnknown`. An empty name is fine.
    void checkNames(TableId table, const std::vector<std::string>& names, const ProblemPlace& place,
                    const char* result);
    /// `result`, then the fix, with the nearest of the table's keys.
    std::string unknownNameMessage(const char* result, const std::string& name, TableId table) const;
    bool declaresWave(StageId stage, int number) const {
        return declared(TableId::Wave).contains(toText(stage) + "," + std::to_string(number));
    }
};

} // namespace hs
