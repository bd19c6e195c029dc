// The whole game on one page: each stage with its waves, and each campaign with its acts.
#pragma once

#include "app/lab/runs/measure.h"
#include "core/balance/spikes.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

/// One version of the game, compiled.
struct GameVersion {
    db::ProjectState state;
    GameDataPtr data;

    static GameVersion of(db::ProjectState state);
    /// The stages and then the campaigns, as their tables list them. Those with an error are among them.
    std::vector<StageOrCampaign> contents() const;
};

struct RowTotals {
    double sec = 0;
    double count = 0;
    /// A campaign and an act have none.
    std::optional<double> score{};
};

/// What the runs say of a row.
struct RowPlay {
    /// The mean length. The count and the score are the planned ones, unless the row has refills.
    RowTotals totals;
    Interval danger;
    /// Of a wave or an act: among the runs that were not lost before it.
    Successes wins;
    std::vector<SpanRun> byRun;
    /// The rest is only in the row of a whole stage or campaign. Each run that ended: whether it was won, and when.
    std::vector<std::pair<bool, double>> ends{};
    /// How long a run lasts, in an Endless stage.
    std::optional<Interval> medianSec{};
    /// Whether the middle run was still alive when the measuring ended, so that the median is a lower bound.
    bool outlastsMeasuring = false;
    std::optional<Spike> spike{};
};

struct OverviewRow {
    /// The number of the wave or the act, or 0 for the whole.
    int part = 0;
    RowTotals planned;
    /// Whether its count depends on play, so that the planned one is only the least.
    bool hasRefills = false;
    std::optional<RowPlay> played{};

    const RowTotals& totals() const { return played ? played->totals : planned; }
};

/// A stage or a campaign in one version.
struct OverviewEntry {
    /// "Stage 1 Forest".
    std::string title;
    /// Why it cannot be played. It then has no rows.
    std::string error{};
    bool isEndless = false;
    /// Whether the played figures are of earlier tables.
    bool isOutdated = false;
    /// The whole, and then its waves or acts.
    std::vector<OverviewRow> rows{};

    /// Null if it has no such row.
    const OverviewRow* row(int part) const;
    /// Takes over the played figures of an earlier version, as outdated ones.
    void keepPlayedOf(const OverviewEntry& earlier);
};

/// `played` may be null.
OverviewEntry overviewEntry(const GameData& data, const RunSetup& setup, const std::shared_ptr<const Played>& played);

/// A stage or a campaign, in the game and in the version that it is compared with. It is in at least one of them.
struct OverviewItem {
    RunSetup setup;
    std::optional<OverviewEntry> now{};
    std::optional<OverviewEntry> before{};

    StageOrCampaign played() const { return setup.played(); }
};

struct OverviewRequest {
    /// With none: the whole game, each stage in `act` and all with `loadout`.
    std::vector<RunSetup> setups{};
    int act = 1;
    Loadout loadout{};
    /// Empty: the project's default.
    std::string bot{};
    Sampling sampling{};
    /// What it is compared with, and its name.
    std::optional<GameVersion> base{};
    std::string baseName{};
};

struct Overview {
    std::vector<OverviewItem> items;
    std::string bot;
    Sampling sampling;
    /// None unless it is compared with another version.
    std::optional<std::string> baseName;
    /// What the bot's results are worth.
    Trust trust{};
};

/// The planned figures, which take no runs.
Overview planOverview(const GameVersion& game, const OverviewRequest& request);

/// The runs behind an entry.
struct Measured {
    Trial trial;
    std::shared_ptr<const Played> played;
};

/// Plays the entry of a version that is compared with. If that version lacks the bot or the loadout, the entry says so
/// as its error, and there are no runs. Throws Cancelled and db::Error.
std::optional<Measured> playBaseEntry(Lab& lab, const OverviewRequest& request, OverviewItem& item);

/// Gets each item that can be played, with its runs and, if there are any, those of the base.
using OverviewObserver = std::function<void(const OverviewItem&, const Measured& now, const std::optional<Measured>&)>;

/// With the played figures too. Throws Cancelled and db::Error.
Overview playOverview(Lab& lab, const GameVersion& game, const OverviewRequest& request,
                      const OverviewObserver& observe = {});

} // namespace hs::lab
