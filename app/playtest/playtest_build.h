// A folder that a tester runs with no set-up. docs/topics/playtests.md describes it.
#pragma once

#include "app/present/table_json.h"
#include "core/model/fwd.h"
#include "core/model/stage_or_campaign.h"
#include "db/model/project_state.h"

#include <QString>

namespace hs::app {

struct PlaytestBuild {
    /// The file that the tester starts.
    QString program;
    std::vector<StageOrCampaign> choices;
    /// For each stage or campaign that is left out, the reason.
    std::vector<std::string> leftOut;

    Json json() const;
};

/// Builds with the `wanted` stages and campaigns, or with all that can be played if none is named. `folder` is new,
/// empty, or an earlier build, whose results stay. It gets what those stages and campaigns need (see lab::GameCutter),
/// under the name of the file `project`. Throws db::Error.
PlaytestBuild makePlaytestBuild(const db::ProjectState& state, const QString& project, const QString& folder,
                                const std::vector<StageOrCampaign>& wanted = {});

/// The stages and campaigns that a build offers, or for any other project all that can be played. Throws db::Error,
/// naming `place`, if there is none.
std::vector<StageOrCampaign> playtestChoices(const db::ProjectState& state, const GameData& data, const QString& place);

} // namespace hs::app
