#include "app/editing/step_layout.h"

#include "core/model/game_data.h"

#include <algorithm>

namespace hs::app {

StepLayout::StepLayout(const db::ProjectState& state, const GameData& data, const BossFocus& focus) {
    const std::string move = focus.move(state);
    const MoveBook book(data);
    const std::span<const BossStepRow> steps = book.ownSteps(move);
    const PhasePlan plain{defaultRow<BossPhaseRow>(schemaOf(TableId::BossPhase)), {}, {}};
    const PhasePlan& phase = focus.plan(data) != nullptr ? *focus.plan(data) : plain;
    const db::Table& table = state.table(TableId::BossStep);
    for (const RowId row : move.empty() ? std::span<const RowId>() : table.rowsOwnedBy(move)) {
        const auto step = std::ranges::find(steps, row, &BossStepRow::row);
        lanes_.push_back(
            step != steps.end()
                ? laneOf(*step, phase, book)
                : Lane{.row = row, .name = QString::fromStdString(table.row(row).cells[1]).left(20), .hasError = true});
        const Steps inner = book.expanded(lanes_.back().runs).value_or(Steps());
        for (const BossStepRow& run : withoutRecovery(inner)) {
            lanes_.emplace_back(laneOf(run, phase, book)).ofMove = run.move;
        }
    }
    placeBars();
}

std::vector<StepLayout::Bar> StepLayout::barsOf(const BossStepRow& step, const BossPhaseRow& phase) {
    std::vector<Bar> bars;
    if (step.hasWindup()) {
        bars.push_back({Part::Windup, step.windupSec, &BossStepRow::windupSec});
    }
    const double factor = step.timeFactor(phase);
    bars.push_back({step.kind == StepKind::Windup    ? Part::Windup
                    : step.kind == StepKind::Recover ? Part::Recovery
                                                     : Part::Active,
                    step.durationSec * factor,
                    factor > 0 ? std::optional<ColumnHandle>(&BossStepRow::durationSec) : std::nullopt, factor});
    if (step.bounces > 0 && (step.kind == StepKind::Throw || step.kind == StepKind::Dash)) {
        bars.push_back(
            {Part::Other, step.bounces * (step.durationSec + (step.kind == StepKind::Throw ? step.windupSec : 0))});
    }
    if (step.kind == StepKind::Throw) {
        bars.push_back({Part::Recovery, step.recallSec, &BossStepRow::recallSec});
    } else if (step.kind == StepKind::Grab) {
        bars.push_back({Part::Recovery, step.missSec, &BossStepRow::missSec});
    }
    return bars;
}

double StepLayout::lengthOf(std::span<const BossStepRow> steps, const BossPhaseRow& phase) {
    double sec = 0;
    for (const BossStepRow& step : withoutRecovery(steps)) {
        for (const Bar& bar : barsOf(step, phase)) {
            sec += step.lingers() && bar.part == Part::Active ? 0 : bar.sec;
        }
    }
    return sec;
}

StepLayout::Lane StepLayout::laneOf(const BossStepRow& step, const PhasePlan& phase, const MoveBook& book) {
    Lane lane{step.row, QString::fromStdString(nameOf(step.kind))};
    if (step.kind == StepKind::Run) {
        lane.name += ' ' + QString::fromStdString(lane.runs = step.runMove).left(20);
        lane.bars = {{Part::Other, lengthOf(book.expanded(step.runMove).value_or(Steps()), phase.row)}};
        lane.overlapping = 1;
    } else if (step.kind == StepKind::Chain) {
        double weights = 0;
        double sec = 0;
        for (const PatternPlan& link : phase.patterns) {
            weights += link.canBeChained() ? link.row.weight : 0;
            sec += link.canBeChained() ? link.row.weight * lengthOf(link.steps, phase.row) : 0;
        }
        const int most = std::max(step.count, step.countMax.value_or(0));
        lane.name += most > step.count ? tr(" of %1 to %2").arg(step.count).arg(most) : tr(" of %1").arg(most);
        lane.bars = {{Part::Other, weights > 0 ? sec / weights * (step.count + most) / 2 : 0}};
    } else {
        lane.bars = barsOf(step, phase.row);
        lane.overlapping = step.lingers() ? 1 : 0;
    }
    return lane;
}

void StepLayout::resizeBar(std::size_t lane, std::size_t bar, double sec) {
    lanes_[lane].bars[bar].sec = sec;
    placeBars();
}

void StepLayout::placeBars() {
    double next = endSec_ = 0;
    for (Lane& lane : lanes_) {
        double sec = next;
        for (std::size_t i = 0; i < lane.bars.size(); ++i) {
            lane.bars[i].startSec = sec;
            endSec_ = std::max(endSec_, sec += lane.bars[i].sec);
            next = i + lane.overlapping < lane.bars.size() ? sec : next;
        }
    }
}

} // namespace hs::app
