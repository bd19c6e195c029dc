#pragma once

#include "core/balance/bot.h"
#include "core/game/cards/profile.h"
#include "core/game/run/recording.h"
#include "preview/audio/mixer.h"
#include "preview/effects.h"

#include <QObject>

namespace hs::preview {

class Lobby;

/// What is drawn over or done to the picture and the sound. None of it reaches the run.
struct ViewOptions {
    bool shake = true;
    bool flashes = true;
    bool colliders = false;
    bool spawnRing = false;
    bool frameCost = false;
    int volumePercent = 70;
    bool muted = false;
};

/// What the set-up screen shows.
struct SetupPage {
    enum class Tab { Doll, Decks, Cards, Contracts, Upgrades };

    Tab tab{};
    int page = 0;
};

/// A recording that is being watched.
struct Playback {
    /// With its keyframes.
    Recording recording;
    Tick endTick = 0;
};

/// The run behind the preview: real time in, ticks out, with the test tools. It needs no window.
class PlayController : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        /// No playable stage.
        Empty,
        /// At the stage's start, with the controls shown.
        Ready,
        Playing,
        Paused,
        Over,
    };

    PlayController();

    /// Another stage starts afresh. New data for the same stage is a live edit; if the stage is not playable in it,
    /// the last valid data plays on.
    /// A campaign plays in place of the stage.
    void load(const GameDataPtr& data, std::optional<StageId> stage, std::optional<CampaignId> campaign = std::nullopt);

    /// Plays one move of a boss in place of the stage: if it plays once, against a dummy, starting afresh each time.
    /// Its monster must be one that the loaded data can rehearse. With none, the stage comes back.
    void rehearse(const std::optional<Rehearsal>& rehearsal);
    bool loopsAgainstDummy() const { return setup_.rehearsal && setup_.rehearsal->once; }

    /// Starts, resumes, or after the end plays again.
    void play();
    void pause();
    /// Back to the start, with the newest data. It plays at once unless it had not begun.
    void restart();
    void restartWithNewSeed();
    /// Ends the run, and waits at the start.
    void backToStart() { reset(Phase::Ready); }
    /// Pauses, and plays one tick.
    void stepOnce();
    /// Plays the ticks that `realSec` is worth at the current speed.
    void advance(double realSec);

    /// A roll, a jump or a use that is let go before the next tick still happens.
    void setInput(const Input& input);
    /// Gives a menu's command, and goes on playing if it was paused.
    void choose(const Command& command);

    /// Gives a test tool's command, and leaves the phase as it is.
    void grant(const Command& command);

    /// The list of what the player holds, which pauses.
    void showBuildPage(std::optional<int> page);
    std::optional<int> buildPage() const { return buildPage_; }

    // play_controller_setup.cpp
    /// Goes back to the start, and shows the set-up screen until play begins.
    void openSetup();
    void showSetupPage(std::optional<SetupPage> page);
    const std::optional<SetupPage>& setupPage() const { return setupPage_; }
    /// Its upgrades are ignored: those are the profile's.
    void setLoadout(const Loadout& wish);

    /// It takes effect at the next start. A run that a bot begins never reads it, and one that a bot touches pays
    /// nothing.
    void setProfile(const Profile& profile);
    const Profile& profile() const { return profile_; }
    void buy(const std::string& upgrade);
    /// Everything is unlocked, no upgrade applies, and nothing is paid.
    void setBypassesProfile(bool on);
    bool bypassesProfile() const { return bypassesProfile_; }
    /// Whether this run pays the profile, and what it has paid so far.
    bool pays() const;
    Earnings paid() const { return paid_; }

    // play_controller_replay.cpp
    /// Plays it from that moment, in place of the stage and whatever is edited, until it is left or another stage is
    /// loaded.
    void watch(Playback playback, Moment from);
    /// Also after taking over, which it undoes.
    void seek(Moment moment);
    /// The person plays on from here, with the replay's data and for no pay.
    void takeOver();
    void leaveReplay();
    /// Null when there is none.
    const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
    /// Whether the replay has the controls.
    bool isWatching() const { return nextCommand_.has_value(); }

    /// Null outside a playtest build.
    Lobby* lobby() const { return lobby_; }
    void setLobby(Lobby* lobby) { lobby_ = lobby; }

    void setAct(int act);
    void setSeed(Seed seed);
    void setStartSec(int sec);
    void setStartWave(int wave);
    void setBossPhase(int phase);
    void setSpeed(double speed);
    void setInvulnerable(bool on);
    /// An empty or unknown name gives the controls to the person.
    void setBot(const std::string& name);
    void setViewOptions(const ViewOptions& options);

    Phase phase() const { return phase_; }
    /// Null while the phase is Empty.
    const Run* run() const { return run_ ? &run_->run() : nullptr; }
    const Recording& recording() const { return run_->recording(); }
    const RunSetup& setup() const { return setup_; }
    double speed() const { return speed_; }
    const std::string& botName() const { return botName_; }
    const ViewOptions& viewOptions() const { return viewOptions_; }
    const Effects& effects() const { return effects_; }
    Mixer& mixer() { return mixer_; }
    /// Whether an error in the newest data keeps older data playing.
    bool isBehindEdits() const { return behindEdits_; }
    /// 0 to 1: how far the picture is from the last tick but one to the last.
    float blend() const;
    /// After the end the last blows fade, and then the result appears: the ticks since, and its opacity.
    double ticksAfterEnd() const { return ticksAfterEnd_; }
    double resultShown() const;
    /// Whether `advance` has anything to do.
    bool isMoving() const { return phase_ == Phase::Playing || (phase_ == Phase::Over && resultShown() < 1); }

    /// The mean cost of a recent tick.
    double tickCostMs() const { return tickCostMs_; }

signals:
    /// Anything but the passing of ticks: the phase, a tool, the data, an open menu.
    void changed();
    void ticked();
    /// The run is about to give way to a fresh one.
    void runEnding();
    void viewOptionsChanged();
    /// By a purchase or a run's pay.
    void profileChanged();

private:
    void reset(Phase phase);
    void resetBot();
    void resetIfReady();
    bool continuesWith(const GameData* data) const;
    Loadout withProfile(Loadout wish) const;
    void playTick();
    Command nextOfReplay();
    void settle();
    void payProfile();
    void loopIfDone();

    /// The last that was loaded; and the last in which the stage, or the rehearsal, was playable.
    GameDataPtr newest_;
    GameDataPtr data_;
    std::optional<StageId> stage_;
    std::optional<CampaignId> campaign_;
    std::optional<SetupPage> setupPage_;
    Lobby* lobby_ = nullptr;
    Profile profile_;
    bool bypassesProfile_ = false;
    bool botHasPlayed_ = false;
    Earnings paid_;
    /// Those of skipped waves, which are not earned.
    int givenDiamonds_ = 0;
    std::optional<int> buildPage_;
    double ticksAfterEnd_ = 0;
    RunSetup setup_{.seed = Seed{1}};
    /// In a loop against the dummy: since when nothing has happened, and how many loops have been played.
    Tick calmSince_ = 0;
    std::uint64_t loops_ = 0;
    int startSec_ = 0;
    std::optional<RecordedRun> run_;
    std::optional<Bot> bot_;
    std::optional<Playback> playback_;
    /// Index into its log, while it has the controls.
    std::optional<std::size_t> nextCommand_;
    std::string botName_;
    Phase phase_ = Phase::Empty;
    bool behindEdits_ = false;
    double speed_ = 1;
    /// Ticks that real time has earned and that are not played yet.
    double owedTicks_ = 0;
    double botLookedSec_ = 0;
    double tickCostMs_ = 0;
    Input held_;
    Input tapped_;
    ViewOptions viewOptions_;
    Effects effects_;
    Mixer mixer_;
};

} // namespace hs::preview
