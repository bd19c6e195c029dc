#include "app/workbench/document/document.h"

#include "app/editing/wave_edits.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "db/edit/bulk_edits.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"
#include "db/formats/csv/csv_writer.h"
#include "db/formula/calculator.h"

#include <QCoreApplication>

#include <algorithm>

namespace hs::ui {

Document::Document()
    : backups_([this](const db::Error& failure) {
          QMetaObject::invokeMethod(
              this, [this, text = describe(failure)] { emit backupFailed(text); }, Qt::QueuedConnection);
      }) {
    connect(&dodge_, &DodgeWatch::advanced, this, [this] {
        listProblems();
        emit dodgeAdvanced();
    });
    analyze();
}

void Document::open(const QString& path) {
    if (project_) {
        emit closing();
        project_->flush();
    }
    project_ = std::make_unique<db::Project>(QFileInfo(path).absoluteFilePath(), [this](const db::Error* error) {
        QMetaObject::invokeMethod(
            this, [this, text = error != nullptr ? describe(*error) : QString()] { emit writeTrouble(text); },
            Qt::QueuedConnection);
    });
    stage_.reset();
    campaign_.reset();
    wave_.reset();
    selection_ = {};
    analyze();
    emit opened();
}

const db::Table* Document::table(std::string_view name) const {
    const auto found = state().tables().find(name);
    return found != state().tables().end() ? &found->second : nullptr;
}

const Problem* Document::problemAt(const std::string& table, RowId row, const std::string& column) const {
    const auto found = cellProblems_.find({table, row, column});
    return found != cellProblems_.end() ? found->second : nullptr;
}

bool Document::edit(const std::function<db::ChangeSet()>& make) {
    try {
        if (db::ChangeSet changes = make(); project_ && !changes.changes.empty()) {
            project_->apply(std::move(changes));
            analyze();
            return true;
        }
    } catch (const db::Error& error) {
        emit editRefused(describe(error));
    }
    return false;
}

db::ChangeSet Document::typedInto(const CellRef& cell, const QString& text) const {
    const db::Table* target = table(cell.table);
    if (target == nullptr || !target->findRow(*cell.row)) {
        return {};
    }
    return db::withUsesFollowing(
        state(), *target,
        db::setCells(*target, db::typeInto(*target, {{{*cell.row}, {*cell.column}}}, text.toStdString())));
}

void Document::setCell(const CellRef& cell, const QString& text) {
    edit([&] { return typedInto(cell, text); });
}

void Document::goToStep(std::size_t steps) {
    if (steps == project_->stepsDone()) {
        return;
    }
    while (project_->stepsDone() != steps) {
        project_->stepsDone() > steps ? project_->undo() : project_->redo();
    }
    analyze();
}

void Document::reload() {
    project_->reload();
    analyze();
}

QString Document::saveNow() {
    QString kept;
    QString trouble;
    try {
        kept = project_->save();
    } catch (const db::Error& error) {
        trouble = describe(error);
    }
    analyze();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall); // The notices of the tries on the way.
    emit writeTrouble(trouble);
    return kept;
}

void Document::undo() {
    project_->undo();
    analyze();
}

void Document::redo() {
    project_->redo();
    analyze();
}

void Document::tryCell(const CellRef& cell, const QString& text) {
    tryOut([&] { return typedInto(cell, text); });
}

bool Document::tryOut(const std::function<db::ChangeSet()>& make) {
    // A trial copies the built-in tables, which a keystroke can afford only while they are small.
    constexpr std::size_t mostRows = 5000;
    std::size_t rows = 0;
    for (const TableSchema& schema : builtInSchemas()) {
        rows += state().table(schema.id).rowCount();
    }
    if (!stage_ || rows > mostRows) {
        return false;
    }
    db::ProjectState trial;
    trial.assets = state().assets;
    for (const auto& [name, table] : state().tables()) {
        trial.put(table.schema() != nullptr ? table : table.rebuilt(table.header(), {}));
    }
    try {
        const GameDataPtr data = analyzer_.analyze(db::withChanges(std::move(trial), make())).data;
        if (data->isPlayable(*stage_)) {
            forecastWith(*data);
            inTrial_ = true;
            return true;
        }
    } catch (const db::Error&) {
        return false; // It is reported if the edit is made.
    }
    return false;
}

void Document::endTrial() {
    if (inTrial_) {
        forecastWith(*data());
    }
}

std::vector<std::pair<StageId, const db::Row*>> Document::stageRows() const {
    const db::Table& stages = state().table(TableId::Stage);
    std::vector<std::pair<StageId, const db::Row*>> rows;
    for (const db::Row& row : stages.rows()) {
        if (const auto id =
                toNumber(parseCell(stages.schema()->columns.front(), row.cells.front(), stages.decimalMark()).value)) {
            rows.emplace_back(StageId{static_cast<int>(*id)}, &row);
        }
    }
    return rows;
}

std::vector<std::pair<CampaignId, RowId>> Document::campaignRows() const {
    const db::Table& table = state().table(TableId::Campaign);
    std::vector<std::pair<CampaignId, RowId>> rows;
    for (const db::Row& row : table.rows()) {
        if (const auto id = numberIn(table.columns().front().builtIn, row.cells.front(), table.decimalMark())) {
            rows.emplace_back(CampaignId{static_cast<int>(*id)}, row.id);
        }
    }
    return rows;
}

void Document::setCampaign(std::optional<CampaignId> campaign) {
    if (campaign == campaign_) {
        return;
    }
    std::vector<StageId> stages;
    for (const CampaignNodeRow& node : data()->campaignNodes) {
        if (node.campaign == campaign && node.isFight() && node.stage && data()->isPlayable(*node.stage)) {
            stages.push_back(*node.stage);
        }
    }
    campaign_ = campaign;
    if (!stages.empty() && !contains(stages, stage_)) {
        stage_ = stages.front();
        keepWaveInStage();
        forecastWith(*data());
    }
    emit changed();
}

void Document::setStage(StageId stage) {
    if (stage == stage_) {
        setCampaign(std::nullopt);
    } else {
        campaign_.reset();
        stage_ = stage;
        wave_.reset();
        keepWaveInStage();
        forecastWith(*data());
        emit changed();
    }
}

bool Document::hasWaves() const {
    const db::Table& stages = state().table(TableId::Stage);
    const db::Row* row = stage_ ? db::findTarget(state(), {nameOf(TableId::Stage), toText(*stage_)}) : nullptr;
    return row != nullptr && stages.keyPart(*row, stages.columnOf(&StageRow::mode)) == StageMode::Waves;
}

/// A selected wave that was renumbered is followed, and a deleted one's place goes to its neighbour.
void Document::keepWaveInStage() {
    const auto waves = hasWaves() ? app::waveRowsOf(state(), *stage_) : std::vector<std::pair<int, RowId>>();
    auto kept = std::ranges::find_if(waves, [&](const auto& entry) { return entry.first >= wave_.value_or(0); });
    if (const auto selected = std::ranges::find_if(
            waves,
            [&](const auto& entry) { return selection_.table == TableId::Wave && entry.second == selection_.row; });
        wave_ && selected != waves.end() && (kept == waves.end() || kept->first != wave_)) {
        kept = selected;
    }
    wave_ = waves.empty() ? std::nullopt : std::optional((kept != waves.end() ? *kept : waves.back()).first);
}

void Document::setWave(int wave) {
    if (wave != wave_) {
        wave_ = wave;
        keepWaveInStage();
        emit forecastChanged();
        emit changed();
    }
}

std::span<const WaveForecast> Document::waveForecasts() const {
    return forecast_ ? forecast_->waves : std::span<const WaveForecast>();
}

const WaveForecast* Document::waveForecast(std::optional<int> wave) const {
    const std::span<const WaveForecast> waves = waveForecasts();
    const auto found = std::ranges::find_if(waves, [&](const WaveForecast& any) { return any.row.number == wave; });
    return found != waves.end() ? &*found : nullptr;
}

const Forecast* Document::forecast() const {
    const WaveForecast* wave = waveForecast(wave_);
    return wave != nullptr ? &wave->forecast : waveForecasts().empty() ? stageForecast() : nullptr;
}

const StageRow& Document::fight() const {
    const WavePlan* plan = data()->findWave(*stage_, wave_.value_or(0));
    return plan != nullptr ? plan->fight : *data()->stages.find(*stage_);
}

void Document::revealRule(const Forecast& forecast, double sec, const std::string& monster) {
    const auto cause = std::find_if(forecast.spawns.rbegin(), forecast.spawns.rend(), [&](const ForecastSpawn& spawn) {
        return spawn.sec <= sec && (monster.empty() || forecast.monsters[spawn.monster].id == monster);
    });
    if (cause != forecast.spawns.rend()) {
        const SpawnRow& rule = forecast.rules[cause->rule].rule;
        reveal({nameOf(rule.table()), rule.row});
    }
}

void Document::select(const CellRef& cell) {
    if (cell != selection_) {
        selection_ = cell;
        emit selectionChanged();
    }
}

void Document::listProblems() {
    problems_ = compiled_.problems;
    if (const std::vector<Problem> noEscapes = dodgeProblems(*data(), dodge_.results()); !noEscapes.empty()) {
        problems_.insert(problems_.end(), noEscapes.begin(), noEscapes.end());
        db::locateProblems(state(), problems_);
    }
    cellProblems_.clear();
    for (const Problem& problem : problems_) {
        if (problem.row) {
            const Problem*& gravest = cellProblems_[{problem.table, *problem.row, problem.column}];
            gravest = gravest == nullptr || (problem.isError() && !gravest->isError()) ? &problem : gravest;
        }
    }
}

void Document::analyze() {
    compiled_ = analyzer_.review(state());
    dodge_.follow(data());
    listProblems();
    const auto stages = stageRows();
    if (std::ranges::none_of(stages, [&](const auto& entry) { return entry.first == stage_; })) {
        // If the stage's row is selected, it was renumbered: follow it.
        const auto same = std::ranges::find_if(stages, [&](const auto& entry) {
            return selection_.table == TableId::Stage && entry.second->id == selection_.row;
        });
        stage_ = stages.empty() ? std::nullopt : std::optional((same != stages.end() ? *same : stages.front()).first);
    }
    if (const auto campaigns = campaignRows();
        std::ranges::none_of(campaigns, [&](const auto& entry) { return entry.first == campaign_; })) {
        campaign_.reset();
    }
    keepWaveInStage();
    emit edited();
    forecastWith(*data());
    emit changed();
}

void Document::forecastWith(const GameData& data) {
    inTrial_ = false;
    forecast_ = stage_ && data.isPlayable(*stage_) ? std::optional(forecastStage(data, *stage_)) : std::nullopt;
    emit forecastChanged();
}

} // namespace hs::ui
