// dodge and add-boss.
#include "app/analysis/analyzer.h"
#include "app/cli/edit_session.h"
#include "app/cli/invocation.h"
#include "app/cli/run_options.h"
#include "app/editing/boss_edits.h"
#include "app/present/describe.h"
#include "core/balance/dodge.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "db/edit/edits.h"
#include "db/formats/table_file.h"
#include "db/store/project_file.h"

#include <algorithm>

namespace hs::cli {
namespace {

/// Keeps the cases whose name is the option's value, and refuses a value that none has.
template <class Name>
void narrowBy(const Invocation& call, const char* option, std::vector<DodgeCase>& cases, const Name& nameOf) {
    if (!call.has(option)) {
        return;
    }
    std::vector<std::string> names;
    for (const DodgeCase& any : cases) {
        if (std::count(names.begin(), names.end(), nameOf(any)) == 0) {
            names.push_back(nameOf(any));
        }
    }
    std::erase_if(cases, [&](const DodgeCase& any) { return lowercase(nameOf(any)) != lowercase(call.text(option)); });
    if (cases.empty()) {
        throw db::Error(std::string("--") + option,
                        inQuotes(call.text(option)) +
                            " matches nothing that can be checked. Name one of: " + joined(names) + ".");
    }
}

Json attemptJson(const DodgeAttempt& attempt) {
    Json responses = Json::array();
    for (const Response& response : attempt.escape ? attempt.escape->responses : std::vector<Response>()) {
        responses.push_back({{"response", response.text()}, {"atMs", millisecondsOf(response.tick - 1)}});
    }
    return {{"distance", numberJson(attempt.distance)},
            {"escape", attempt.escape.has_value()},
            {"windowMs", attempt.windowMs() ? Json(*attempt.windowMs()) : Json()},
            {"responses", responses}};
}

Json resultJson(const DodgeResult& result) {
    Json attempts = Json::array();
    std::ranges::transform(result.attempts, std::back_inserter(attempts), attemptJson);
    return {{"monster", result.of.monster},
            {"phase", result.of.phase},
            {"pattern", result.of.pattern.empty() ? Json() : Json(result.of.pattern)},
            {"escape", result.hasEscape()},
            {"windowMs", result.windowMs() ? Json(*result.windowMs()) : Json()},
            {"openingMs", result.openingMs},
            {"recoveryMs", result.recoveryMs},
            {"damage", numberJson(result.damage)},
            {"attempts", attempts}};
}

} // namespace

ExitStatus runDodge(const Invocation& call) {
    db::ProjectState state = loadWithSets(call);
    if (call.has("reaction-ms")) {
        const std::string sec = formatNumber(static_cast<double>(call.integer("reaction-ms", 0, 5000)) / 1000);
        db::setSetting(state.table(TableId::Setting), settingsSchema()[&Settings::dodgeReactionSec], sec)
            .swapWith(state);
    }
    Compiled compiled = app::Analyzer().analyze(state);
    const GameData& data = *compiled.data;
    std::erase_if(compiled.problems, [](const Problem& problem) { return !problem.isError(); });
    call.report(compiled.problems);
    std::vector<DodgeCase> cases = dodgeCases(data);
    if (cases.empty() || (call.has("monster") && data.blockedMonsters.contains(call.text("monster")))) {
        throw db::Error(call.projectPath().toStdString(),
                        compiled.problems.empty() ? "No monster has boss patterns. Make one with add-boss."
                                                  : "A row that the boss uses has an error. Fix those above.");
    }
    narrowBy(call, "monster", cases, [](const DodgeCase& any) { return any.monster.id; });
    narrowBy(call, "phase", cases, [](const DodgeCase& any) { return std::to_string(any.rehearsal.phase); });
    narrowBy(call, "pattern", cases, [](const DodgeCase& any) { return app::patternName(any.rehearsal); });

    const std::vector<DodgeResult> results = checkDodges(compiled.data, cases);
    Json list = Json::array();
    std::vector<std::vector<std::string>> grid{
        {"Monster", "Phase", "Pattern", "Safe window", "Opening", "Damage", "Escape"}};
    for (const DodgeResult& result : results) {
        list.push_back(resultJson(result));
        grid.push_back({result.of.monster, std::to_string(result.of.phase), app::patternName(result.of),
                        app::windowText(result), std::to_string(result.openingMs) + " ms", rounded(result.damage),
                        app::escapeText(result)});
    }
    std::vector<Problem> problems = dodgeProblems(data, results);
    db::locateProblems(state, problems);
    call.report(problems);
    const auto failed = static_cast<std::size_t>(
        std::ranges::count_if(results, [](const DodgeResult& any) { return !any.hasEscape(); }));
    const double reactionMs = snapDecimal(data.settings.dodgeReactionSec * 1000);
    const bool standsIn = data.standInTables.contains(TableId::Doll);
    call.print({{"reactionMs", numberJson(reactionMs)},
                {"noEscape", failed},
                {"patterns", list},
                {"standIns", standsIn ? Json::array({"doll"}) : Json::array()}},
               formatGrid(grid) + "\n" + CliText::tr("%n pattern(s)", nullptr, results.size()) +
                   " after a reaction of " + formatNumber(reactionMs) + " ms: " +
                   (failed == 0 ? "each has an escape.\n" : std::to_string(failed) + " with no escape found.\n") +
                   (standsIn ? "Rests on stand-ins: doll.\n" : ""));
    return failed > 0 || (!call.has("monster") && !compiled.problems.empty()) ? ExitStatus::Refused : ExitStatus::Done;
}

ExitStatus runAddBoss(const Invocation& call) {
    if (call.has("stage") != call.has("at")) {
        throw UsageError("Give both --stage ID and --at TIME, or neither.");
    }
    const auto entrance =
        call.has("at") ? std::optional(app::BossEntrance{stageOption(call), secondsOption(call, "at")}) : std::nullopt;
    EditSession session(call);
    session.add(app::addBoss(session.state(), call.operands().front().toStdString(), entrance));
    return session.finish();
}

} // namespace hs::cli
