#pragma once

#include "core/balance/bot.h"
#include "core/game/run/recording.h"
#include "preview/audio/mixer.h"
#include "preview/effects.h"
#include "preview/playback.h"
#include "preview/presentation.h"
#include "preview/profile_account.h"
#include "preview/tick_pacer.h"

#include <QObject>

namespace hs::preview {

class Lobby;

/// What the set-up screen shows.
struct SetupPage {
    enum class Tab { Doll, Decks, Cards, Contracts, Upgrades };

    Tab tab{};
    int page = 0;
};

/// Decides which run the preview plays, when it starts and stops, and who steers it: the person, a bot or a replay.
/// It needs no window.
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
    void load(const GameDataPtr& data, std::optional<StageOrCampaign> played);

    /// Plays one move of a boss in place of the stage: if it plays once, against a dummy, starting afresh each time.
    /// Its monster must be one that the loaded data can rehearse. With none, the stage comes back.
    void rehearse(const std::optional<Rehearsal>& rehearsal);
    const std::optional<Rehearsal>& rehearsal() const { return rehearsal_; }
    bool loopsAgainstDummy() const { return rehearsal_ && rehearsal_->once; }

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

    /// Goes back to the start, and shows the set-up screen until play begins.
    void openSetup();
    void showSetupPage(std::optional<SetupPage> page);
    const std::optional<SetupPage>& setupPage() const { return setupPage_; }
    /// Its upgrades are ignored: those are the profile's.
    void setLoadout(const Loadout& wish);

    /// Plays it from that moment, in place of the stage and whatever is edited, until it is left or another stage is
    /// loaded.
    void watch(Playback playback, Moment from);
    /// Also after taking over, which it undoes.
    void seek(Moment moment);
    /// The person plays on from here, with the replay's data and for no pay.
    void takeOver();
    void leaveReplay();
    const std::optional<Playback>& playback() const { return playback_; }
    /// Whether the replay has the controls.
    bool isWatching() const { return playback_ && playback_->hasControls(); }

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

    Phase phase() const { return phase_; }
    /// Null while the phase is Empty.
    const Run* run() const { return run_ ? &run_->run() : nullptr; }
    const Recording& recording() const { return run_->recording(); }
    const RunSetup& setup() const { return setup_; }
    const std::string& botName() const { return botName_; }
    const TickPacer& pacer() const { return pacer_; }
    ProfileAccount& account() { return account_; }
    const ProfileAccount& account() const { return account_; }
    Presentation& presentation() { return presentation_; }
    const Presentation& presentation() const { return presentation_; }
    /// Whether an error in the newest data keeps older data playing.
    bool isBehindEdits() const { return behindEdits_; }
    /// 0 to 1: how far the picture is from the last tick but one to the last.
    float blend() const { return phase_ == Phase::Playing && run()->canStep() ? pacer_.blend() : 1; }
    /// Whether `advance` has anything to do.
    bool isMoving() const {
        return phase_ == Phase::Playing || (phase_ == Phase::Over && presentation_.resultShown() < 1);
    }

signals:
    /// Anything but the passing of ticks: the phase, a tool, the data, an open menu.
    void changed();
    void ticked();
    /// The run is about to give way to a fresh one.
    void runEnding();

private:
    void reset(Phase phase);
    void resetBot();
    bool continuesWith(const GameData* data) const;
    RunSetup nextSetup();
    Loadout nextLoadout() const;
    Command nextCommand();
    void playTick();
    void publish();
    void loopIfDone();

    /// The last that was loaded; and the last in which the stage, or the rehearsal, was playable.
    GameDataPtr newest_;
    GameDataPtr data_;
    std::optional<StageOrCampaign> played_;
    std::optional<Rehearsal> rehearsal_;
    /// Of the stage or the campaign, also during a rehearsal.
    RunSetup setup_{.seed = Seed{1}};
    int startSec_ = 0;
    Phase phase_ = Phase::Empty;
    bool behindEdits_ = false;
    std::optional<RecordedRun> run_;
    /// In a loop against the dummy: since when nothing has happened, and how many loops have been played.
    Tick calmSince_ = 0;
    std::uint64_t loops_ = 0;

    Input held_;
    Input tapped_;
    std::string botName_;
    std::optional<Bot> bot_;
    std::optional<Playback> playback_;

    std::optional<SetupPage> setupPage_;
    std::optional<int> buildPage_;
    Lobby* lobby_ = nullptr;
    TickPacer pacer_;
    ProfileAccount account_;
    Presentation presentation_;
};

} // namespace hs::preview
