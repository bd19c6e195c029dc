#pragma once

#include "app/editing/boss_focus.h"

#include <QCoreApplication>

namespace hs::app {

/// A boss move in time: a lane for each step, with its wind-up, active time and recovery as bars.
class StepLayout {
    Q_DECLARE_TR_FUNCTIONS(hs::app::StepLayout)

public:
    enum class Part { Windup, Active, Recovery, Other };

    struct Bar {
        Part part{};
        double sec = 0;
        /// The cell that gives its length, if one does, and what the phase multiplies that by.
        std::optional<ColumnHandle> column{};
        double factor = 1;
        double startSec = 0;
    };

    struct Lane {
        RowId row{};
        QString name;
        std::vector<Bar> bars{};
        /// How many of the last bars the next step does not wait for.
        std::size_t overlapping = 0;
        /// For a Run step: the move that it plays.
        std::string runs{};
        bool hasError = false;
        /// For a step that a Run step plays: the move that it belongs to.
        std::string ofMove{};
    };

    StepLayout() = default;
    /// The steps that a Run step plays follow it, in lanes of their own.
    StepLayout(const db::ProjectState& state, const GameData& data, const BossFocus& focus);

    const std::vector<Lane>& lanes() const { return lanes_; }
    double endSec() const { return endSec_; }
    /// Moves the later bars along.
    void resizeBar(std::size_t lane, std::size_t bar, double sec);

private:
    static std::vector<Bar> barsOf(const BossStepRow& step, const BossPhaseRow& phase);
    static double lengthOf(std::span<const BossStepRow> steps, const BossPhaseRow& phase);
    static Lane laneOf(const BossStepRow& step, const PhasePlan& phase, const MoveBook& book);
    void placeBars();

    std::vector<Lane> lanes_;
    double endSec_ = 0;
};

} // namespace hs::app
