#pragma once

#include "app/analysis/analyzer.h"
#include "app/present/table_json.h"
#include "core/balance/attack_dodge.h"
#include "core/balance/dodge.h"

namespace hs::lab {

struct DodgeRequest {
    /// The project's name, for messages.
    std::string project;
    /// Each narrows the check to the cases of that name, in any letter case.
    std::optional<std::string> monster, phase, pattern;
};

struct DodgeReport {
    std::vector<DodgeResult> results;
    std::vector<AttackDodge> attacks;
    /// A warning for each row that has a result with no escape. They have no file and line yet.
    std::vector<Problem> problems;
    double reactionMs = 0;
    std::vector<std::string> standIns;

    std::ptrdiff_t withoutEscape() const;
    app::Json json() const;
};

/// Checks that boss patterns and monsters' attacks can be dodged. A phase or a pattern leaves the attacks out. Throws
/// db::Error if the request matches nothing.
DodgeReport reportDodges(const Compiled& compiled, const DodgeRequest& request);

} // namespace hs::lab
