#include "app/lab/project_check.h"

#include "app/analysis/analyzer.h"
#include "app/lab/played_design.h"
#include "app/lab/runs/measure.h"
#include "app/lab/runs/trial.h"
#include "core/balance/attack_dodge.h"
#include "core/balance/dodge_case.h"
#include "core/model/game_data.h"
#include "db/sources/problem_places.h"

namespace hs::lab {

ProjectCheck checkProject(Lab& lab, const app::CurrentState& current, const CheckScope& scope) {
    const std::optional<StageId> stage = scope.stage;
    if (stage && current.state.table(TableId::Stage).rowsOwnedBy(toText(*stage)).empty()) {
        throw db::Error(nameOf(TableId::Stage), LabText::tr("It has no row with the StageId %1.").arg(*stage));
    }
    auto [data, problems] = app::Analyzer().review(current.state);
    append(problems, dodgeProblems(*data, checkDodges(data, dodgeCases(*data))));
    append(problems, attackDodgeProblems(*data, *AttackDodger().check(*data)));
    const TargetCheck targets = checkTargets(
        lab, current.state, {stage ? std::vector{setupFor(*stage)} : std::vector<RunSetup>(), scope.playsTargets});
    append(problems, targets.problems);
    std::size_t unplayed = 0;
    std::size_t standIns = 0;
    for (const StageRow& row : data->stages) {
        if (stage.value_or(row.id) != row.id || !data->isPlayable(row.id)) {
            continue;
        }
        if (!hasOwnWeapons(*data)) {
            ++standIns;
        } else if (scope.playsStages) {
            const Trial trial(current.state, data, setupFor(row.id), {});
            append(problems, checkInPlay(lab, trial, measure(lab, trial)));
        } else {
            ++unplayed;
        }
    }
    db::locateProblems(current.state, problems);
    const auto hidden = stage ? std::optional(narrowToStage(problems, current.state, *data, *stage)) : std::nullopt;
    problems.insert(problems.begin(), current.stale.begin(), current.stale.end());
    return {problems, targets, hidden, unplayed, standIns};
}

Json ProjectCheck::json() const {
    Json all = app::problemsJson(problems);
    all.update({{"targets", targets.json},
                {"unplayedTargets", targets.unplayed},
                {"unplayedStages", unplayedStages + standInStages}});
    if (hidden) {
        all["hidden"] = {{"errors", hidden->errors}, {"warnings", hidden->warnings}};
    }
    return all;
}

} // namespace hs::lab
