#include "core/checks/compilation.h"

#include "core/checks/checks.h"
#include "core/checks/reach.h"
#include "core/checks/targets.h"

namespace hs {

std::vector<Problem> findWarnings(const Compilation& compiled) {
    std::vector<Problem> problems;
    Checker checker{*compiled.own, *compiled.data, [&](TableId id) -> const auto& { return *compiled.keys.at(id); },
                    problems};
    checkStages(checker);
    checkWorld(checker);
    checkContent(checker);
    const Reach reach(checker.data);
    const Targets targets(checker.data);
    checkBuilds(checker, reach);
    checkEffects(checker, targets);
    checkLevels(checker, reach);
    checkParts(checker, targets);
    checkStatuses(checker, targets);
    checkForcedNames(checker);
    checkWaveRows(checker);
    checkVarying(checker);
    checkBossStages(checker);
    for (const UnreadCells& block : compiled.unread) {
        append(problems, transformed(*block, toWarning));
    }
    groupUnreadCells(problems);
    return problems;
}

} // namespace hs
