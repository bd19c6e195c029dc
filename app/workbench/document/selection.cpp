#include "app/workbench/document/selection.h"

#include "app/editing/wave_edits.h"
#include "app/workbench/document/document.h"
#include "core/model/game_data.h"
#include "db/edit/references.h"

#include <algorithm>

namespace hs::ui {

void Selection::clear() {
    stage_.reset();
    campaign_.reset();
    wave_.reset();
    cell_ = {};
}

void Selection::update() {
    const auto stages = document_.stageRows();
    if (std::ranges::none_of(stages, [&](const auto& entry) { return entry.first == stage_; })) {
        // If the stage's row is selected, it was renumbered: follow it.
        const auto same = std::ranges::find_if(
            stages, [&](const auto& entry) { return cell_.table == TableId::Stage && entry.second == cell_.row; });
        stage_ = stages.empty() ? std::nullopt : std::optional((same != stages.end() ? *same : stages.front()).first);
    }
    if (const auto campaigns = document_.campaignRows();
        std::ranges::none_of(campaigns, [&](const auto& entry) { return entry.first == campaign_; })) {
        campaign_.reset();
    }
    keepWaveInStage();
}

void Selection::setStage(StageId stage) {
    if (stage == stage_) {
        setCampaign(std::nullopt);
    } else {
        campaign_.reset();
        stage_ = stage;
        wave_.reset();
        keepWaveInStage();
        document_.forecasts().update();
        emit document_.changed();
    }
}

void Selection::setCampaign(std::optional<CampaignId> campaign) {
    if (campaign == campaign_) {
        return;
    }
    std::vector<StageId> stages;
    for (const CampaignNodeRow& node : document_.data()->campaignNodes) {
        if (node.campaign == campaign && node.isFight() && node.stage && document_.data()->isPlayable(*node.stage)) {
            stages.push_back(*node.stage);
        }
    }
    campaign_ = campaign;
    if (!stages.empty() && !contains(stages, stage_)) {
        stage_ = stages.front();
        keepWaveInStage();
        document_.forecasts().update();
    }
    emit document_.changed();
}

void Selection::setPlayed(StageOrCampaign played) {
    std::holds_alternative<CampaignId>(played) ? setCampaign(std::get<CampaignId>(played))
                                               : setStage(std::get<StageId>(played));
}

bool Selection::hasWaves() const {
    const db::Table& stages = document_.state().table(TableId::Stage);
    const db::Row* row =
        stage_ ? db::findTarget(document_.state(), {nameOf(TableId::Stage), toText(*stage_)}) : nullptr;
    return row != nullptr && stages.keyPart(*row, stages.columnOf(&StageRow::mode)) == StageMode::Waves;
}

/// A selected wave that was renumbered is followed, and a deleted one's place goes to its neighbour.
void Selection::keepWaveInStage() {
    const auto waves = hasWaves() ? app::waveRowsOf(document_.state(), *stage_) : std::vector<std::pair<int, RowId>>();
    auto kept = std::ranges::find_if(waves, [&](const auto& entry) { return entry.first >= wave_.value_or(0); });
    if (const auto selected = std::ranges::find_if(
            waves, [&](const auto& entry) { return cell_.table == TableId::Wave && entry.second == cell_.row; });
        wave_ && selected != waves.end() && (kept == waves.end() || kept->first != wave_)) {
        kept = selected;
    }
    wave_ = waves.empty() ? std::nullopt : std::optional((kept != waves.end() ? *kept : waves.back()).first);
}

void Selection::setWave(int wave) {
    if (wave != wave_) {
        wave_ = wave;
        keepWaveInStage();
        emit document_.forecastChanged();
        emit document_.changed();
    }
}

void Selection::select(const CellRef& cell) {
    if (cell != cell_) {
        cell_ = cell;
        emit document_.selectionChanged();
    }
}

} // namespace hs::ui
