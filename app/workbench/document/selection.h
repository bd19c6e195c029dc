#pragma once

#include "app/editing/cell_ref.h"
#include "core/model/stage_or_campaign.h"

namespace hs::ui {

using app::CellRef;
class Document;

/// What the designer is working on: a stage or a campaign, a wave, and a cell.
class Selection {
public:
    explicit Selection(Document& document) : document_(document) {}

    /// For a newly opened project.
    void clear();
    /// Call after each edit, which may have renumbered or deleted what is selected.
    void update();

    /// The stage that is charted and previewed. None only when the project has no stage.
    std::optional<StageId> stage() const { return stage_; }
    void setStage(StageId stage);
    /// A campaign is previewed in place of the stage, until a stage is set. The charts show one of its stages.
    std::optional<CampaignId> campaign() const { return campaign_; }
    void setCampaign(std::optional<CampaignId> campaign);
    /// The campaign if one is chosen, and otherwise the stage.
    std::optional<StageOrCampaign> played() const {
        return campaign_ ? *campaign_ : std::optional<StageOrCampaign>(stage_);
    }
    void setPlayed(StageOrCampaign played);

    /// Whether the stage's Mode is Waves, also when the stage has an error.
    bool hasWaves() const;
    /// The wave that is being edited. None only when the stage has no waves.
    std::optional<int> wave() const { return wave_; }
    void setWave(int wave);

    const CellRef& cell() const { return cell_; }
    void select(const CellRef& cell);

private:
    void keepWaveInStage();

    Document& document_;
    std::optional<StageId> stage_;
    std::optional<CampaignId> campaign_;
    std::optional<int> wave_;
    CellRef cell_;
};

} // namespace hs::ui
