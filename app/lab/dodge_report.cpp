#include "app/lab/dodge_report.h"

#include "app/present/describe.h"
#include "core/balance/dodge_case.h"

#include <algorithm>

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

app::Json attackJson(const AttackDodge& result) {
    const bool responds = result.escape && !result.escape->responses.empty();
    return {{"monster", result.monster},
            {"motion", nameOf(result.attack->motion)},
            {"when", nameOf(result.attack->time)},
            {"distance", app::numberJson(result.distance)},
            {"escape", result.escape.has_value()},
            {"response", responds ? app::Json(result.escape->responses.front().text()) : app::Json()}};
}

/// Refuses a request that leaves no pattern.
void narrowPatterns(const Compiled& compiled, const DodgeRequest& request, std::vector<DodgeCase>& cases) {
    if (cases.empty() || (request.monster && compiled.data->blockedMonsters.contains(*request.monster))) {
        throw db::Error(request.project,
                        countErrors(compiled.problems) > 0
                            ? "A row that the monster uses has an error. Fix those above."
                        : request.phase || request.pattern ? "No monster has boss patterns. Make one with add-boss."
                        : request.monster ? inQuotes(*request.monster) + " is no monster with attacks or boss patterns."
                                          : "No monster has attacks or boss patterns. Add a MonsterAttack row, or make "
                                            "a boss with add-boss.");
    }
    narrowTo(request.monster, "--monster", cases, [](const DodgeCase& c) { return c.monster.id; });
    narrowTo(request.phase, "--phase", cases, [](const DodgeCase& c) { return std::to_string(c.rehearsal.phase); });
    narrowTo(request.pattern, "--pattern", cases, [](const DodgeCase& c) { return app::patternName(c.rehearsal); });
}

} // namespace

DodgeReport reportDodges(const Compiled& compiled, const DodgeRequest& request) {
    const GameData& data = *compiled.data;
    const std::vector<AttackDodge> attacks = request.phase || request.pattern
                                                 ? std::vector<AttackDodge>()
                                                 : *AttackDodger().check(data, {}, request.monster);
    std::vector<DodgeCase> cases = dodgeCases(data);
    if (attacks.empty()) {
        narrowPatterns(compiled, request, cases);
    } else if (request.monster) {
        std::erase_if(cases, [&](const DodgeCase& any) { return any.monster.id != attacks.front().monster; });
    }
    const std::vector<DodgeResult> results = checkDodges(compiled.data, cases);
    std::vector<Problem> problems = dodgeProblems(data, results);
    append(problems, attackDodgeProblems(data, attacks));
    return {results, attacks, problems, snapDecimal(data.settings.dodgeReactionSec * 1000),
            data.standInTables.contains(TableId::Doll) ? std::vector<std::string>{"doll"} : std::vector<std::string>()};
}

std::ptrdiff_t DodgeReport::withoutEscape() const {
    return std::ranges::count(results, false, &DodgeResult::hasEscape) +
           std::ranges::count_if(attacks, [](const AttackDodge& attack) { return !attack.escape; });
}

app::Json DodgeReport::json() const {
    return {{"reactionMs", app::numberJson(reactionMs)},
            {"noEscape", withoutEscape()},
            {"patterns", transformed(results, dodgeJson)},
            {"attacks", transformed(attacks, attackJson)},
            {"standIns", standIns}};
}

} // namespace hs::lab
