#pragma once

#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/model/fwd.h"

#include <functional>
#include <set>
#include <utility>

namespace hs {

/// The keys that the project's table has, in bad rows too: a reference to a bad row is not a second problem.
using DeclaredKeys = std::function<const std::set<std::string>&(TableId)>;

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
constexpr const char* nothingAppears = CheckText::noop("%1 is not in the %2 table, so nothing appears.");
} // namespace ifUnknown

/// What the checks of all tables share: the data, and the ways to report on it.
class Checker {
public:
    /// All three must outlive it.
    Checker(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems)
        : data_(data), declared_(declared), problems_(problems) {}

    void warn(const ProblemPlace& place, const char* code, std::string message) {
        problems_.push_back(warningAt(place, code, std::move(message)));
    }
    void fail(const ProblemPlace& place, const char* code, std::string message) {
        problems_.push_back(errorAt(place, code, std::move(message)));
    }

    /// Warns of a sprite or a sound that the project lacks. An empty name is fine.
    void checkAsset(AssetKind kind, const std::string& name, const ProblemPlace& place);
    /// Warns of a name that is no row of the table. `result` is one of `ifUnknown`. An empty name is fine.
    void checkName(TableId table, const std::string& name, const ProblemPlace& place, const char* result);

protected:
    /// `result`, then the fix, with the nearest of the table's keys.
    std::string unknownNameMessage(const char* result, const std::string& name, TableId table) const;

    const GameData& data_;
    const DeclaredKeys& declared_;
    std::vector<Problem>& problems_;
};

} // namespace hs
