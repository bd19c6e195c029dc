#include "app/lab/overview/overview.h"

#include "app/analysis/analyzer.h"
#include "app/present/describe.h"
#include "core/balance/campaign_forecast.h"
#include "core/balance/median_interval.h"
#include "core/base/lists.h"
#include "core/model/game_data.h"
#include "core/schema/cell.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <variant>

namespace hs::lab {
namespace {

RowPlay rowPlayOf(const PlayedSpan& span, const RowTotals& totals) {
    return {{span.sec, totals.count, totals.score}, span.danger, span.survived, span.byRun};
}

/// `planned` is without runs, and `forecast` with them if `span` is not null.
OverviewRow stageRowOf(int part, const Forecast& planned, const Forecast& forecast, const PlayedSpan* span) {
    OverviewRow row{part, {planned.durationSec, planned.totalCount, planned.difficulty}, planned.hasRefills};
    if (span != nullptr && span->runs > 0) {
        row.played =
            rowPlayOf(*span, {0, topsUpWaves(forecast) ? span->count : forecast.totalCount, forecast.difficulty});
    }
    return row;
}

std::vector<OverviewRow> stageRowsOf(const GameData& data, const RunSetup& setup,
                                     const std::shared_ptr<const Played>& played, bool isEndless) {
    Conditions conditions{.act = setup.act, .loadout = setup.loadout, .takesSamples = false};
    const Forecast planned = forecastStage(data, *setup.stage(), conditions);
    conditions.played = played;
    const std::optional<Forecast> withRuns =
        played ? std::optional(forecastStage(data, *setup.stage(), conditions)) : std::nullopt;
    const Forecast& forecast = withRuns ? *withRuns : planned;
    std::vector rows{stageRowOf(0, planned, forecast, played ? &played->whole : nullptr)};
    for (std::size_t i = 0; i < planned.waves.size(); ++i) {
        const int number = planned.waves[i].row.number;
        const PlayedFight* fight = played ? played->fight(number) : nullptr;
        rows.push_back(stageRowOf(number, planned.waves[i].forecast, forecast.waves[i].forecast,
                                  fight != nullptr ? &fight->whole : nullptr));
    }
    // An Endless stage ends in a loss by design.
    if (rows.front().played && !isEndless) {
        rows.front().played->spike = worstSpike(forecast, *played);
    }
    return rows;
}

/// Which fights a run meets is up to the player, so every count of a campaign depends on play.
std::vector<OverviewRow> campaignRowsOf(const GameData& data, const RunSetup& setup, const Played* played) {
    const std::vector<CampaignFight> fights = forecastCampaign(data, *setup.campaign(), setup.loadout);
    std::vector<OverviewRow> rows(static_cast<std::size_t>(data.campaigns.find(*setup.campaign())->acts) + 1);
    for (std::size_t act = 1; act < rows.size(); ++act) {
        rows[act].part = static_cast<int>(act);
        for (const CampaignFight& fight : fights) {
            const Forecast& forecast = fight.acts[act - 1];
            for (OverviewRow* row : {&rows[act], &rows.front()}) {
                row->planned.sec += fight.timesPerAct * forecast.durationSec;
                row->planned.count += fight.timesPerAct * forecast.totalCount;
                row->hasRefills = row->hasRefills || forecast.hasRefills;
            }
        }
    }
    for (OverviewRow& row : rows) {
        const PlayedSpan* span = played == nullptr ? nullptr
                                 : row.part == 0   ? &played->whole
                                                   : entryOf(played->acts, row.part);
        if (span != nullptr && span->runs > 0) {
            row.played = rowPlayOf(*span, {0, span->count});
        }
    }
    return rows;
}

/// A run that is still going when the measuring ends has not been lost, and not won either.
void addEnds(RowPlay& whole, const Batch& batch, bool isEndless) {
    for (const RunRecord& run : batch.records()) {
        if (run.result != RunResult::Running) {
            whole.ends.emplace_back(run.isWon(), run.sec());
        }
    }
    whole.wins = {batch.wins(), static_cast<int>(whole.ends.size())};
    if (isEndless && !whole.ends.empty()) {
        whole.medianSec = medianInterval(batch.sortedSecs());
        whole.outlastsMeasuring = 2 * batch.count(RunResult::Timeout) >= whole.wins.trials;
    }
}

template <class Id>
void addIdsOf(const db::Table& table, std::vector<StageOrCampaign>& ids) {
    std::set<int> seen;
    for (const db::Row& row : table.rows()) {
        const auto id = numberIn(table.columns().front().builtIn, row.cells.front(), table.decimalMark());
        if (id && seen.insert(static_cast<int>(*id)).second) {
            ids.emplace_back(Id{static_cast<int>(*id)});
        }
    }
}

} // namespace

GameVersion GameVersion::of(db::ProjectState state) {
    GameDataPtr data = app::Analyzer().analyze(state).data;
    return {std::move(state), std::move(data)};
}

std::vector<StageOrCampaign> GameVersion::contents() const {
    std::vector<StageOrCampaign> ids;
    addIdsOf<StageId>(state.table(TableId::Stage), ids);
    addIdsOf<CampaignId>(state.table(TableId::Campaign), ids);
    return ids;
}

const OverviewRow* OverviewEntry::row(int part) const {
    return findIf(rows, [&](const OverviewRow& any) { return any.part == part; });
}

void OverviewEntry::keepPlayedOf(const OverviewEntry& earlier) {
    for (OverviewRow& mine : rows) {
        const OverviewRow* old = earlier.row(mine.part);
        if (old == nullptr || !old->played || earlier.isEndless != isEndless) {
            continue;
        }
        mine.played = old->played;
        isOutdated = true;
        if (!mine.hasRefills && mine.planned.score) {
            mine.played->totals = {old->played->totals.sec, mine.planned.count, mine.planned.score};
        }
    }
}

OverviewEntry overviewEntry(const GameData& data, const RunSetup& setup, const std::shared_ptr<const Played>& played) {
    const StageRow* stage = setup.stage() != nullptr ? data.stages.find(*setup.stage()) : nullptr;
    const bool isRead =
        stage != nullptr || (setup.campaign() != nullptr && data.campaigns.find(*setup.campaign()) != nullptr);
    OverviewEntry entry{app::titleOf(setup.played(), isRead ? data.givenNameOf(setup.played()) : ""),
                        app::whyUnplayable(data, setup.played()).value_or("")};
    if (!entry.error.empty()) {
        return entry;
    }
    entry.isEndless = stage != nullptr && stage->mode == StageMode::Endless;
    entry.rows = stage != nullptr ? stageRowsOf(data, setup, played, entry.isEndless)
                                  : campaignRowsOf(data, setup, played.get());
    if (entry.rows.front().played) {
        addEnds(*entry.rows.front().played, played->batch, entry.isEndless);
    }
    return entry;
}

Overview planOverview(const GameVersion& game, const OverviewRequest& request) {
    const std::vector<StageOrCampaign> now = game.contents();
    const std::vector<StageOrCampaign> before =
        request.base ? request.base->contents() : std::vector<StageOrCampaign>();
    std::vector<RunSetup> setups = request.setups;
    if (setups.empty()) {
        std::vector<StageOrCampaign> all = now;
        append(all, before);
        all = distinct(all);
        std::ranges::stable_sort(all, {}, [](const StageOrCampaign& played) { return played.index(); });
        setups = transformed(all, [&](const StageOrCampaign& played) {
            RunSetup setup = setupFor(played);
            setup.act = setup.stage() != nullptr ? request.act : 1;
            setup.loadout = request.loadout;
            return setup;
        });
    }
    const auto itemOf = [&](const RunSetup& setup) {
        OverviewItem item{setup};
        if (contains(before, setup.played())) {
            item.before = overviewEntry(*request.base->data, setup, nullptr);
        }
        if (contains(now, setup.played())) {
            item.now = overviewEntry(*game.data, setup, nullptr);
        } else if (!item.before) {
            throw db::Error(nameOf(tableOf(setup.played())),
                            app::whyUnplayable(*game.data, setup.played()).value_or(""));
        }
        return item;
    };
    const std::string bot = request.bot.empty() ? game.data->defaultBot() : request.bot;
    return {transformed(setups, itemOf), bot, request.sampling,
            request.base ? std::optional(request.baseName) : std::nullopt,
            trustIn(game.state, *game.data, bot, setups.size() == 1 ? std::optional(setups.front()) : std::nullopt)};
}

std::optional<Measured> playBaseEntry(Lab& lab, const OverviewRequest& request, OverviewItem& item) {
    if (!item.before || !item.before->error.empty()) {
        return std::nullopt;
    }
    std::optional<Trial> trial;
    try {
        trial.emplace(request.base->state, request.base->data, item.setup, request.bot);
    } catch (const db::Error& error) {
        item.before = OverviewEntry{item.before->title, error.what()};
        return std::nullopt;
    }
    Measured runs{*trial, measure(lab, *trial, request.sampling)};
    item.before = overviewEntry(*request.base->data, item.setup, runs.played);
    return runs;
}

Overview playOverview(Lab& lab, const GameVersion& game, const OverviewRequest& request,
                      const OverviewObserver& observe) {
    Overview overview = planOverview(game, request);
    for (OverviewItem& item : overview.items) {
        if (item.now && item.now->error.empty()) {
            const Trial trial(game.state, game.data, item.setup, request.bot);
            const Measured runs{trial, measure(lab, trial, request.sampling)};
            item.now = overviewEntry(*game.data, item.setup, runs.played);
            const std::optional<Measured> before = playBaseEntry(lab, request, item);
            if (observe) {
                observe(item, runs, before);
            }
        }
    }
    return overview;
}

} // namespace hs::lab
