#include "app/lab/dodge_report.h"

#include "app/present/describe.h"
#include "core/balance/dodge_case.h"

namespace hs::lab {

namespace {

/// Keeps the cases of the `wanted` name, and refuses a name that none has.
void narrowTo(const std::optional<std::string>& wanted, const char* option, std::vector<DodgeCase>& cases,
              std::string (*caseName)(const DodgeCase&)) {
    const std::vector<std::string> names = distinct(transformed(cases, caseName));
    std::erase_if(cases,
                  [&](const DodgeCase& any) { return wanted && lowercase(caseName(any)) != lowercase(*wanted); });
    if (cases.empty()) {
        throw db::Error(option, inQuotes(*wanted) +
                                    " matches nothing that can be checked. Name one of: " + joined(names) + ".");
    }
}

app::Json attemptJson(const DodgeAttempt& attempt) {
    const auto responseJson = [](const Response& response) {
        return app::Json{{"response", response.text()}, {"atMs", millisecondsOf(response.tick - 1)}};
    };
    return {{"distance", app::numberJson(attempt.distance)},
            {"escape", attempt.escape.has_value()},
            {"windowMs", app::orNull(attempt.windowMs())},
            {"responses", transformed(attempt.escape.value_or(Escape()).responses, responseJson)}};
}

app::Json dodgeJson(const DodgeResult& result) {
    return {{"monster", result.of.monster},
            {"phase", result.of.phase},
            {"pattern", app::orNull(result.of.pattern)},
            {"escape", result.hasEscape()},
            {"windowMs", app::orNull(result.windowMs())},
            {"openingMs", result.openingMs},
            {"recoveryMs", result.recoveryMs},
            {"damage", app::numberJson(result.damage)},
            {"attempts", transformed(result.attempts, attemptJson)}};
}

} // namespace

DodgeReport reportDodges(const Compiled& compiled, const DodgeRequest& request) {
    const GameData& data = *compiled.data;
    std::vector<DodgeCase> cases = dodgeCases(data);
    if (cases.empty() || (request.monster && data.blockedMonsters.contains(*request.monster))) {
        throw db::Error(request.project, countErrors(compiled.problems) == 0
                                             ? "No monster has boss patterns. Make one with add-boss."
                                             : "A row that the boss uses has an error. Fix those above.");
    }
    narrowTo(request.monster, "--monster", cases, [](const DodgeCase& c) { return c.monster.id; });
    narrowTo(request.phase, "--phase", cases, [](const DodgeCase& c) { return std::to_string(c.rehearsal.phase); });
    narrowTo(request.pattern, "--pattern", cases, [](const DodgeCase& c) { return app::patternName(c.rehearsal); });
    const std::vector<DodgeResult> results = checkDodges(compiled.data, cases);
    return {results, dodgeProblems(data, results), snapDecimal(data.settings.dodgeReactionSec * 1000),
            data.standInTables.contains(TableId::Doll) ? std::vector<std::string>{"doll"} : std::vector<std::string>()};
}

app::Json DodgeReport::json() const {
    return {{"reactionMs", app::numberJson(reactionMs)},
            {"noEscape", withoutEscape()},
            {"patterns", transformed(results, dodgeJson)},
            {"standIns", standIns}};
}

} // namespace hs::lab
