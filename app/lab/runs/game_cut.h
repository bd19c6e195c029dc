// What may leave the designer's machine: the part of a game that some stages and campaigns need.
#pragma once

#include "core/model/fwd.h"
#include "core/model/stage_or_campaign.h"
#include "db/model/project_state.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace hs {
struct RunSetup;
}

namespace hs::lab {

/// The first key cells of the rows that are needed, by the table that owns them. A map's are under MapSetting.
using NeededRows = std::map<std::string, std::set<std::string>>;

/// Cuts versions of one game. Each cut also has all that the earlier ones needed, which a run may still hold.
class GameCutter {
public:
    /// `cards` are needed although no row may name them: a test tool granted them.
    explicit GameCutter(const std::vector<StageOrCampaign>& choices, const std::vector<std::string>& cards = {});

    /// A new project that plays those stages and campaigns exactly as `state` does, whose compiled form is `data`. It
    /// has their rows and all that those name at any depth, all that a player may choose or be offered, the settings
    /// and the bots; and of these only the cells that the game reads. Its maps are bare (see
    /// db/formats/tiled/map_writer.h), and it has only the pictures and sounds that are used. Its fingerprint is that
    /// of `state`.
    db::ProjectState cut(const db::ProjectState& state, const GameData& data);
    /// The same rows, for our own workers: each keeps its hidden id, the maps are as they are, and there is no art.
    db::ProjectState cutForWorkers(const db::ProjectState& state, const GameData& data);

private:
    void findNeeded(const db::ProjectState& state, const GameData& data);

    NeededRows needed_;
};

/// The cards that a run names by itself, which a GameCutter has to be told of.
std::vector<std::string> cardsNamedIn(const RunSetup& setup);

/// Where a cut has the picture that a project has at this path.
std::string barePathOf(const std::string& picture);

} // namespace hs::lab
