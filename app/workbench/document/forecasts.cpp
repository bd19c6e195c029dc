#include "app/workbench/document/forecasts.h"

#include "app/present/outlook.h"
#include "app/workbench/document/document.h"
#include "app/workbench/document/played_runs.h"
#include "core/balance/forecast.h"
#include "core/model/game_data.h"
#include "db/derived/derived.h"

#include <algorithm>

namespace hs::ui {
namespace {

/// The plain tables, which may be huge, reach a forecast only through views.
db::ProjectState trialCopyOf(const db::ProjectState& state) {
    if (state.viewResults) {
        return state;
    }
    db::ProjectState trial;
    trial.assets = state.assets;
    for (const auto& [name, table] : state.tables()) {
        trial.put(table.schema() != nullptr ? table : table.rebuilt(table.header(), {}));
    }
    return trial;
}

} // namespace

void Forecasts::update() {
    trial_.reset();
    forecast();
}

void Forecasts::takePlayed() {
    forecast();
}

void Forecasts::forecast() {
    const GameData& data = trial_ ? *trial_ : *document_.data();
    const std::optional<StageId> id = document_.stage();
    const PlayedState runs = document_.played().ofStage();
    played_ = runs.played;
    isPlayedCurrent_ = runs.isCurrent && !trial_;
    stage_ = id && data.isPlayable(*id) ? std::make_shared<Forecast>(forecastStage(data, *id, {.played = played_}))
                                        : nullptr;
    emit document_.forecastChanged();
}

bool Forecasts::tryOut(const std::function<db::ChangeSet()>& make) {
    // A trial copies the built-in tables, which a keystroke can afford only while they are small.
    constexpr std::size_t mostRows = 5000;
    std::size_t rows = 0;
    for (const TableSchema& schema : builtInSchemas()) {
        rows += document_.state().table(schema.id).rowCount();
    }
    if (!document_.stage() || rows > mostRows) {
        return false;
    }
    try {
        const GameDataPtr data = document_.analysis().compile(db::withChanges(trialCopyOf(document_.state()), make()));
        if (data->isPlayable(*document_.stage())) {
            trial_ = data;
            forecast();
            return true;
        }
    } catch (const db::Error&) {
        return false; // It is reported if the edit is made.
    }
    return false;
}

void Forecasts::endTrial() {
    if (trial_) {
        update();
    }
}

std::span<const WaveForecast> Forecasts::waves() const {
    return stage_ ? stage_->waves : std::span<const WaveForecast>();
}

const WaveForecast* Forecasts::wave(std::optional<int> number) const {
    const std::span<const WaveForecast> all = waves();
    return findIf(all, [&](const WaveForecast& any) { return any.row.number == number; });
}

const Forecast* Forecasts::current() const {
    const WaveForecast* selected = wave(document_.wave());
    return selected != nullptr ? &selected->forecast : waves().empty() ? stage() : nullptr;
}

app::Outlook Forecasts::stageOutlook() const {
    return {*stage_, played()};
}

app::Outlook Forecasts::currentOutlook() const {
    const WaveForecast* selected = wave(document_.wave());
    return selected != nullptr ? stageOutlook().of(*selected) : stageOutlook();
}

const StageRow& Forecasts::fight() const {
    const WavePlan* plan = document_.data()->findWave(*document_.stage(), document_.wave().value_or(0));
    return plan != nullptr ? plan->fight : *document_.data()->stages.find(*document_.stage());
}

void Forecasts::revealRule(const Forecast& forecast, double sec, const std::string& monster) const {
    const auto cause = std::find_if(forecast.spawns.rbegin(), forecast.spawns.rend(), [&](const ForecastSpawn& spawn) {
        return spawn.sec <= sec && (monster.empty() || forecast.monsters[spawn.monster].id == monster);
    });
    if (cause != forecast.spawns.rend()) {
        const SpawnRow& rule = forecast.rules[cause->rule].rule;
        document_.reveal({nameOf(rule.table()), rule.row});
    }
}

} // namespace hs::ui
