#include "app/proposal/view_check.h"

#include "app/analysis/analyzer.h"
#include "core/balance/forecast.h"
#include "core/model/rows/wave_rows.h"
#include "core/model/rows/world_rows.h"
#include "db/derived/derived.h"
#include "db/edit/view_edits.h"
#include "db/views/viewed_rows.h"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

namespace hs::app {
namespace {

/// A view's id and one of its columns, or no column for the view as a whole.
using Culprit = std::pair<std::string, std::string>;

std::set<Culprit> culpritsOf(const db::ProjectState& state, const std::vector<Problem>& problems) {
    std::set<Culprit> culprits;
    const std::vector<db::View> views = db::viewsOf(state);
    for (const Problem& problem : problems) {
        if (problem.severity != Severity::Error || !problem.row) {
            continue;
        }
        if (const db::ViewedRow* viewed = db::viewedRow(state, *problem.row); viewed && !viewed->from.empty()) {
            culprits.emplace(viewed->from.front().result->view.id, problem.column);
        }
        for (const db::View& view : views) {
            const auto binding = std::ranges::find(view.columns, *problem.row, &db::Binding::row);
            if (problem.table == TableId::View && view.row == *problem.row) {
                culprits.emplace(view.id, "");
            } else if (problem.table == TableId::ViewColumn && binding != view.columns.end()) {
                culprits.emplace(view.id, binding->column);
            }
        }
    }
    return culprits;
}

/// Whether the chart would count other monsters, or at other times, without the column.
bool decidesCounts(const db::View& view, const std::string& name) {
    const TableSchema* schema = builtInSchemas().find(view.table);
    const Column* column = schema != nullptr ? schema->findColumn(name) : nullptr;
    static const auto lesser =
        std::to_array<ColumnHandle>({&SpawnTraits::hpFactor, &SpawnTraits::attackFactor, &SpawnTraits::speedFactor,
                                     &SpawnRow::hp, &SpawnRow::aliveCap, &SpawnRow::intervalMaxSec, &SpawnRow::sizeUpTo,
                                     &WaveSpawnRow::intervalMaxSec, &WaveSpawnRow::amountMax, &StageRow::maxAlive});
    return column == nullptr || column->isKey ||
           (schema->id != TableId::Monster &&
            std::ranges::none_of(lesser, [&](ColumnHandle handle) { return nameOf(handle) == column->name; }));
}

/// Whether it removed anything.
bool removeCulprits(std::vector<db::View>& views, const std::set<Culprit>& culprits) {
    const std::vector<db::View> before = views;
    for (const auto& [id, name] : culprits) {
        const auto view = std::ranges::find(views, id, &db::View::id);
        if (view == views.end()) {
            continue;
        }
        if (!decidesCounts(*view, name)) {
            std::erase_if(view->columns, [&column = name](const db::Binding& each) { return each.column == column; });
        } else if (view != views.begin() && view->table != TableId::Wave) {
            views.erase(view);
        }
    }
    return views != before;
}

/// A reference that leads nowhere is the game's to mend, so its binding stays and shows the problem. A picture can be
/// done without. Says whether there was any.
bool removeDanglingRows(std::vector<Problem>& problems) {
    std::set<std::pair<std::string, std::optional<RowId>>> rows;
    for (const Problem& problem : problems) {
        if (problem.code == db::danglingCode && problem.column != "Sprite") {
            rows.emplace(problem.table, problem.row);
        }
    }
    return std::erase_if(problems,
                         [&](const Problem& problem) { return rows.contains({problem.table, problem.row}); }) > 0;
}

/// Whether the errors are in so few of the first view's rows that they are slips in the data, and not a wrong guess.
bool hasFewSlips(const db::ProjectState& state, const std::vector<Problem>& problems) {
    std::set<RowId> rows;
    for (const Problem& problem : problems) {
        if (problem.isError() && problem.row && db::isViewed(*problem.row)) {
            rows.insert(*problem.row);
        } else if (problem.isError() && db::isViewTableName(problem.table)) {
            return false;
        }
    }
    return !rows.empty() && rows.size() * 5 <= state.viewResults->views.front()->rows.size();
}

bool chartsFirstStage(const GameData& data) {
    return data.isPlayable(StageId{1}) && forecastStage(data, StageId{1}).totalCount > 0;
}

} // namespace

std::optional<CheckedViews> checkViews(const db::ProjectState& state, std::vector<db::View> views) {
    Analyzer analyzer;
    while (true) {
        const db::ProjectState tried = db::withChanges(state, db::setViews(state, views));
        const Compiled compiled = analyzer.analyze(tried);
        std::vector<Problem> problems = compiled.problems;
        const bool hasDangling = removeDanglingRows(problems);
        const std::set<Culprit> culprits = culpritsOf(tried, problems);
        if (!removeCulprits(views, culprits)) {
            return chartsFirstStage(*compiled.data) || (hasDangling && culprits.empty()) || hasFewSlips(tried, problems)
                       ? std::optional(CheckedViews{std::move(views), !culprits.empty()})
                       : std::nullopt;
        }
    }
}

} // namespace hs::app
