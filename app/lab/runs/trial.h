#pragma once

#include "app/lab/runs/calibrated_bot.h"
#include "core/balance/forecast.h"
#include "core/game/state/run_setup.h"
#include "db/model/change_set.h"

namespace hs::lab {

/// One experiment for the lab: a version of the game, what is played in it, and by which bot. It is always playable.
class Trial {
public:
    /// An empty `bot` is the project's default. Throws db::Error if the stage or campaign cannot be played, or the bot
    /// does not exist.
    Trial(db::ProjectState state, RunSetup setup, const std::string& bot);
    /// The same for a state that has been compiled already, into `data`.
    Trial(db::ProjectState state, GameDataPtr data, RunSetup setup, const std::string& bot);

    /// With only the rows and maps that its runs read, and so not fit for with() or withCards(). Its data stays whole.
    Trial narrowed() const;
    /// With CELL=VALUE assignments applied. Throws db::Error.
    Trial with(const std::vector<std::string>& assignments) const;
    /// Throws db::Error.
    Trial playedBy(const std::string& bot) const;
    /// With another set-up of the same stage or campaign.
    Trial setUpAs(RunSetup setup) const;
    /// With the `granted` cards held from the start, and the `banned` ones left out of the decks. Throws db::Error.
    Trial withCards(const std::vector<std::string>& granted, const std::vector<std::string>& banned) const;

    const db::ProjectState& state() const { return *state_; }
    const GameDataPtr& data() const { return data_; }
    const RunSetup& setup() const { return setup_; }
    const BotRow& bot() const { return *bot_; }

    /// "Stage 1 Forest", with the act if that is not the first.
    std::string title() const;
    std::vector<std::string> standIns() const;
    /// What its results are worth.
    Trust trust() const { return trustIn(*state_, *data_, bot_->id, setup_); }
    /// Whether the stage is Endless: the time is the score, and nobody wins.
    bool isEndless() const;
    /// None for a campaign. `played` gives what depends on the player.
    std::optional<Forecast> forecast(std::shared_ptr<const Played> played = nullptr) const;

private:
    std::shared_ptr<const db::ProjectState> state_;
    GameDataPtr data_;
    RunSetup setup_;
    const BotRow* bot_ = nullptr;
};

/// The assignments, in order, as one change set. Throws db::Error.
db::ChangeSet assignAll(db::ProjectState state, const std::vector<std::string>& assignments, const std::string& label);

/// Lets a run last an hour of game time.
RunSetup setupFor(StageOrCampaign played);

} // namespace hs::lab
