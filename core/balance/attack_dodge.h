// The dodge check of monsters' attacks: those on a timer, and those at a death.
#pragma once

#include "core/balance/attack_trial.h"
#include "core/schema/problem.h"

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace hs {

struct AttackDodge {
    std::string monster;
    SharedAttack attack;
    /// Metres from the monster's middle at the start.
    double distance = 0;
    /// Nothing if none was found. One with no responses means that standing still is safe.
    std::optional<Escape> escape;
};

/// Plays attacks that are alike once, and remembers them from one version of a game to the next. It may run on any
/// one thread at a time.
class AttackDodger {
public:
    /// Of all monsters that have no error, or only of the one with that id in any letter case. Nothing if it was
    /// stopped.
    std::optional<std::vector<AttackDodge>> check(const GameData& data, const std::stop_token& stop = {},
                                                  const std::optional<std::string>& only = {});

    /// How many attacks it has played in all.
    int searchCount() const { return searchCount_; }

private:
    DollRow doll_;
    Settings settings_;
    /// By a hash of the trial's chief numbers.
    std::unordered_map<std::uint64_t, std::vector<std::pair<AttackTrial, std::optional<Escape>>>> known_;
    int searchCount_ = 0;
};

/// A warning for each that has no escape. `data` is what was checked.
std::vector<Problem> attackDodgeProblems(const GameData& data, std::span<const AttackDodge> results);

} // namespace hs
