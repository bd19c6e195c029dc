#include "app/lab/project_check.h"

#include "app/analysis/analyzer.h"
#include "core/balance/dodge_case.h"
#include "db/sources/problem_places.h"

namespace hs::lab {

ProjectCheck checkProject(Lab& lab, const app::CurrentState& current, bool playsBots) {
    auto [data, problems] = app::Analyzer().review(current.state);
    append(problems, dodgeProblems(*data, checkDodges(data, dodgeCases(*data))));
    const TargetCheck targets = checkTargets(lab, current.state, {.playsBots = playsBots});
    append(problems, targets.problems);
    db::locateProblems(current.state, problems);
    problems.insert(problems.begin(), current.stale.begin(), current.stale.end());
    return {problems, targets};
}

Json ProjectCheck::json() const {
    Json all = app::problemsJson(problems);
    all.update({{"targets", targets.json}, {"unplayedTargets", targets.unplayed}});
    return all;
}

} // namespace hs::lab
