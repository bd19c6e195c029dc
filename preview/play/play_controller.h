#pragma once

#include "core/game/run/recording.h"
#include "preview/play/presentation.h"
#include "preview/play/profile_account.h"
#include "preview/play/tick_pacer.h"

#include <QObject>

#include <functional>
#include <optional>
#include <utility>

namespace hs {
class Bot;
}

namespace hs::preview {

class Lobby;
class Playback;

/// Which tab and page of the set-up screen is open.
struct SetupPage {
    enum class Tab { Doll, Decks, Cards, Contracts, Upgrades };

    Tab tab{};
    int page = 0;
};

/// What a run that skips time, waves or acts begins with.
struct LateStart {
    /// With none, the player has only what skipped waves pay.
    std::optional<HeadStart> build{};
    /// The build is still being worked out, and the run does not begin before it is there.
    bool isAwaited = false;
    /// Which build it is, or why there is none. Empty for a run from the beginning.
    QString note{};

    bool operator==(const LateStart&) const = default;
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
    ~PlayController() override;

    /// Another stage starts afresh. New data for the same stage is a live edit; if the stage is not playable in it,
    /// the last valid data plays on.
    void load(const GameDataPtr& data, std::optional<StageOrCampaign> played);

    /// Plays a rehearsal in place of the stage, or with nullopt returns to the stage. A boss's move that plays `once`
    /// loops against a dummy. The loaded data must be able to rehearse it.
    void rehearse(const std::optional<Rehearsal>& rehearsal);
    const std::optional<Rehearsal>& rehearsal() const { return rehearsal_; }
    bool loopsAgainstDummy() const { return rehearsal_ && rehearsal_->once && !showsThing(); }
    /// Whether a weapon or a monster is on show. That needs no player, though the person may walk about in it.
    bool showsThing() const;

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

    /// Pauses and shows that page of what the player holds, or with nullopt closes the list.
    void showBuildPage(std::optional<int> page);
    std::optional<int> buildPage() const { return buildPage_; }

    /// Goes back to the start, and shows the set-up screen until play begins.
    void openSetup();
    void showSetupPage(std::optional<SetupPage> page);
    const std::optional<SetupPage>& setupPage() const { return setupPage_; }
    /// The loadout's upgrades are ignored: they come from the profile.
    void setLoadout(const Loadout& chosen);

    /// Plays a replay in place of the stage, ignoring edits, until `leaveReplay` or until another stage is loaded.
    void watch(Playback playback, Moment from);
    /// Jumps within the replay. After `takeOver`, this gives the controls back to the replay.
    void seek(Moment moment);
    /// The person plays on from here, with the replay's data. The profile earns nothing.
    void takeOver();
    void leaveReplay();
    /// Null unless a replay is loaded.
    const Playback* playback() const { return playback_.get(); }
    /// Whether the replay has the controls.
    bool isWatching() const;

    /// Null outside a playtest build.
    Lobby* lobby() const { return lobby_; }
    void setLobby(Lobby* lobby) { lobby_ = lobby; }

    /// `source` is asked for each new run of a stage or a campaign. Without one, no run has a head start.
    void setLateStarts(std::function<LateStart(const GameDataPtr&, const RunSetup&)> source);
    /// Asks the source again, if the run has not begun. One that was waiting to be played then is.
    void reviewLateStart();
    const LateStart& lateStart() const { return lateStart_; }
    bool wantsTypicalBuild() const { return wantsTypicalBuild_; }
    void setWantsTypicalBuild(bool wants) { setAndReset(wantsTypicalBuild_, wants); }
    int startSec() const { return startSec_; }

    void setAct(int act) { setAndReset(setup_.act, act); }
    void setSeed(Seed seed) { setAndReset(setup_.seed, seed); }
    void setStartSec(int sec) { setAndReset(startSec_, sec); }
    void setStartWave(int wave) { setAndReset(setup_.startWave, wave); }
    void setBossPhase(int phase) {
        setAndReset(setup_.bossPhase, phase, loopsAgainstDummy() || showsThing() ? phase_ : Phase::Ready);
    }
    void setSpeed(double speed);
    void setInvulnerable(bool on);
    /// An empty or unknown name gives the controls to the person.
    void setBot(const std::string& name);

    Phase phase() const { return phase_; }
    /// Null while the phase is Empty.
    const Run* run() const;
    const Recording& recording() const;
    const RunSetup& setup() const { return setup_; }
    /// The bot that plays unless another is named.
    std::string defaultBot() const;
    const std::string& botName() const { return botName_; }
    const TickPacer& pacer() const { return pacer_; }
    ProfileAccount& account() { return account_; }
    const ProfileAccount& account() const { return account_; }
    Presentation& presentation() { return presentation_; }
    const Presentation& presentation() const { return presentation_; }
    /// Whether an error in the newest data keeps older data playing.
    bool isBehindEdits() const { return behindEdits_; }
    /// 0 to 1: the interpolation between the last two ticks.
    float blend() const { return isTicking() ? pacer_.blend() : 1; }
    /// Whether `advance` has anything to do.
    bool isMoving() const {
        return phase_ == Phase::Playing || (phase_ == Phase::Over && presentation_.resultOpacity() < 1);
    }

signals:
    /// Anything but the passing of ticks: the phase, a tool, the data, an open menu.
    void changed();
    void ticked();
    /// The run is about to be replaced by a fresh one.
    void runEnding();

private:
    /// Changing any part of the set-up goes back to the start.
    template <class Value>
    void setAndReset(Value& part, Value value, Phase phase = Phase::Ready) {
        if (std::exchange(part, value) != value) {
            reset(phase);
        }
    }
    /// Whether game time passes: it is playing, and no menu is open.
    bool isTicking() const;
    void apply(const Command& command);
    void reset(Phase phase);
    void resetBot();
    bool continuesWith(const GameData* data) const;
    RunSetup nextSetup();
    Loadout nextLoadout() const;
    Command nextCommand();
    void playTick();
    void publish();
    void loopIfDone();

    /// The data that was loaded last; and the last data in which the stage, or the rehearsal, was playable.
    GameDataPtr newest_;
    GameDataPtr data_;
    std::optional<StageOrCampaign> played_;
    std::optional<Rehearsal> rehearsal_;
    /// The stage's or the campaign's set-up, which is kept during a rehearsal.
    RunSetup setup_{.seed = Seed{1}};
    int startSec_ = 0;
    std::function<LateStart(const GameDataPtr&, const RunSetup&)> lateStarts_;
    LateStart lateStart_;
    bool wantsTypicalBuild_ = true;
    /// Play was asked for while the build was awaited.
    bool playsOnceBuilt_ = false;
    Phase phase_ = Phase::Empty;
    bool behindEdits_ = false;
    std::unique_ptr<RecordedRun> run_;
    /// In a loop against the dummy: since when nothing has happened, and how many loops have been played.
    Tick calmSince_ = 0;
    std::uint64_t loops_ = 0;

    Input held_;
    Input tapped_;
    std::string botName_;
    std::unique_ptr<Bot> bot_;
    std::unique_ptr<Playback> playback_;

    std::optional<SetupPage> setupPage_;
    std::optional<int> buildPage_;
    Lobby* lobby_ = nullptr;
    TickPacer pacer_;
    ProfileAccount account_;
    Presentation presentation_;
};

} // namespace hs::preview
