#include "preview/play/play_controller.h"

#include "core/balance/bot.h"
#include "core/game/rehearsal/rehearsal.h"
#include "preview/play/playback.h"

#include <QRandomGenerator>

namespace hs::preview {

PlayController::PlayController() {
    connect(this, &PlayController::changed, this,
            [this] { presentation_.mixer().setPaused(phase_ == Phase::Ready || phase_ == Phase::Paused); });
    connect(&presentation_, &Presentation::optionsChanged, this, &PlayController::changed);
    connect(&account_, &ProfileAccount::startChanged, this,
            [this] { phase_ == Phase::Ready ? reset(Phase::Ready) : emit changed(); });
}

PlayController::~PlayController() = default;

const Run* PlayController::run() const {
    return run_ ? &run_->run() : nullptr;
}

const Recording& PlayController::recording() const {
    return run_->recording();
}

bool PlayController::isWatching() const {
    return playback_ && playback_->hasControls();
}

bool PlayController::isTicking() const {
    return phase_ == Phase::Playing && run()->canStep();
}

void PlayController::load(const GameDataPtr& data, std::optional<StageOrCampaign> played) {
    const bool isElsewhere = std::exchange(played_, played) != played || !data;
    newest_ = data;
    if (playback_) {
        if (isElsewhere) {
            leaveReplay();
        }
        return;
    }
    if (rehearsal_ && data && canRehearse(*data, *rehearsal_) &&
        shownIn(*data, *rehearsal_) == shownIn(*data_, *rehearsal_)) {
        if (std::exchange(data_, data) != data) {
            reset(phase_);
        }
        return;
    }
    if (std::exchange(rehearsal_, std::nullopt)) {
        run_.reset();
    }
    const bool sameStage = continuesWith(data.get());
    const bool runsCampaign = sameStage && phase_ != Phase::Ready && setup_.campaign() != nullptr;
    // A run that has begun never goes on without a row that its player chose.
    const bool losesChoice =
        sameStage && phase_ != Phase::Ready && data && whyUnusable(*data, run()->state().loadout, setup_.grants);
    const bool playable =
        data && played && data->isPlayable(*played) && !losesChoice && (!runsCampaign || run()->accepts(*data));
    behindEdits_ = sameStage && !playable;
    if (behindEdits_ || (sameStage && data == data_)) {
        emit changed();
        return;
    }
    data_ = playable ? data : nullptr;
    if (const RunSetup before = setup_; played != before.played()) {
        setup_.kind = runKindOf(played.value_or(StageId{}));
        setup_.startWave = setup_.bossPhase = 1;
        startSec_ = 0;
        setup_.act = before.stage() != nullptr && setup_.stage() != nullptr ? setup_.act : 1;
    }
    setupPage_ = sameStage ? setupPage_ : std::nullopt;
    if (sameStage && phase_ != Phase::Ready) {
        run_->apply(command::SwapData{data});
        publish();
    } else {
        reset(Phase::Ready);
    }
}

bool PlayController::continuesWith(const GameData* data) const {
    if (!run_ || played_ != setup_.played()) {
        return false;
    }
    // A stage that has gained or lost its waves counts as another stage, even while it cannot be played.
    const StageRow* row = data != nullptr && setup_.stage() != nullptr ? data->stages.find(*setup_.stage()) : nullptr;
    return row == nullptr || row->hasWaves() == run()->state().stage.hasWaves();
}

void PlayController::rehearse(const std::optional<Rehearsal>& rehearsal) {
    if (rehearsal == rehearsal_ || playback_) {
        return;
    }
    rehearsal_ = rehearsal;
    behindEdits_ = false;
    setupPage_.reset();
    run_.reset();
    data_ = newest_;
    if (rehearsal) {
        reset(rehearsal->once || showsThing() ? Phase::Playing : Phase::Ready);
    } else {
        load(newest_, played_);
    }
}

bool PlayController::showsThing() const {
    return rehearsal_ && data_ && shownIn(*data_, *rehearsal_) != Shown::BossMove;
}

void PlayController::loopIfDone() {
    constexpr Tick pauseTicks = 40;
    const RunState& state = run()->state();
    const bool isCalm =
        state.tick > rehearsal_->leadTicks && !state.bosses.front().isBusy && state.bosses.front().strikes.empty();
    calmSince_ = isCalm ? calmSince_ : state.tick;
    if (state.tick - calmSince_ >= pauseTicks) {
        ++loops_;
        reset(phase_);
    }
}

void PlayController::reset(Phase phase) {
    if (playback_) {
        leaveReplay();
        return;
    }
    if (run_) {
        emit runEnding();
    }
    run_.reset();
    presentation_.reset();
    pacer_.reset();
    buildPage_.reset();
    setupPage_ = phase == Phase::Ready ? setupPage_ : std::nullopt;
    if (behindEdits_ && setup_.campaign() != nullptr && newest_->isPlayable(*setup_.campaign())) {
        data_ = newest_;
        behindEdits_ = false;
    }
    lateStart_ = {};
    if (data_) {
        RunSetup setup = nextSetup();
        if (lateStarts_ && !rehearsal_) {
            lateStart_ = lateStarts_(data_, setup);
            setup.headStart = lateStart_.build;
        }
        run_ = std::make_unique<RecordedRun>(data_, setup);
        account_.beginRun(run()->state());
        if (!rehearsal_) {
            presentation_.showCommand(*run());
        }
    }
    resetBot();
    playsOnceBuilt_ = lateStart_.isAwaited && phase == Phase::Playing;
    phase_ = !run_ ? Phase::Empty : lateStart_.isAwaited ? Phase::Ready : phase;
    publish();
    emit ticked();
}

void PlayController::setLateStarts(std::function<LateStart(const GameDataPtr&, const RunSetup&)> source) {
    lateStarts_ = std::move(source);
}

void PlayController::reviewLateStart() {
    if (phase_ != Phase::Ready || !lateStarts_ || rehearsal_ || playback_) {
        return;
    }
    LateStart now = lateStarts_(data_, nextSetup());
    if (now.build != lateStart_.build || now.isAwaited != lateStart_.isAwaited) {
        // If the runs have failed, it waits for the user, who should first read why.
        reset(playsOnceBuilt_ && now.build ? Phase::Playing : Phase::Ready);
    } else if (now != lateStart_) {
        lateStart_ = std::move(now);
        emit changed();
    }
}

RunSetup PlayController::nextSetup() {
    if (rehearsal_) { // Another seed for each loop, so that a chain shows its variety.
        return {*rehearsal_, Seed{static_cast<std::uint64_t>(setup_.seed) + loops_}, setup_.invulnerable};
    }
    if (const StageId* id = setup_.stage()) {
        const WavePlan* wave = data_->waveFrom(*id, setup_.startWave);
        const StageRow& stage = wave != nullptr ? wave->fight : *data_->stages.find(*id);
        setup_.startTick =
            std::min(tickAt(startSec_), stage.hasTimeLimit() ? tickAt(stage.durationSec) - 1 : tickAt(startSec_));
    }
    std::erase_if(setup_.loadout.decks, [&](const std::string& id) { return data_->decks.find(id) == nullptr; });
    RunSetup setup = setup_;
    setup.loadout = nextLoadout();
    return setup;
}

Loadout PlayController::nextLoadout() const {
    Loadout loadout = account_.loadoutFor(*data_, setup_.loadout, botName_.empty());
    loadout.doll = loadout.doll.empty() && setupPage_ ? data_->doll().id : loadout.doll;
    return loadout;
}

void PlayController::openSetup() {
    leaveReplay();
    if (!run_ || rehearsal_) {
        return;
    }
    reset(Phase::Ready);
    // The defaults that fitLoadout added become the player's own choice, except for forced contracts.
    Loadout chosen = run()->state().loadout;
    chosen.contracts = setup_.loadout.contracts;
    std::erase_if(chosen.contracts,
                  [&](const auto& entry) { return countIn(run()->state().loadout.contracts, entry.first) == 0; });
    setupPage_.emplace();
    setLoadout(chosen);
}

void PlayController::showSetupPage(std::optional<SetupPage> page) {
    setupPage_ = page;
    emit changed();
}

void PlayController::setLoadout(const Loadout& chosen) {
    setup_.loadout = chosen;
    reset(Phase::Ready);
}

void PlayController::showBuildPage(std::optional<int> page) {
    if (run_ && !rehearsal_ && !setupPage_) {
        buildPage_ = page;
        pause();
        emit changed();
    }
}

std::string PlayController::defaultBot() const {
    return playback_ ? run()->data()->defaultBot() : data_ ? data_->defaultBot() : "";
}

void PlayController::resetBot() {
    bot_.reset();
    const GameData* data = !run_ ? nullptr : playback_ ? run()->data().get() : data_.get();
    if (const BotRow* bot = data != nullptr ? data->bots.find(botName_) : nullptr) {
        bot_ = std::make_unique<Bot>(skillOf(*data, *bot, setup_.seed), setup_.seed);
    } else if (data_) {
        botName_.clear();
    }
}

/// Brings the phase, the profile and the music up to date with the run, and tells the views.
void PlayController::publish() {
    phase_ = run_ && run()->state().isOver() ? Phase::Over : phase_;
    if (run_) {
        account_.pay(*run()->data(), run()->state());
    }
    presentation_.followMusic(run());
    emit changed();
}

void PlayController::play() {
    if (phase_ == Phase::Over) {
        restart();
    } else if (run_ && !playback_ && !setupPage_ && whyUnusable(*run()->data(), run()->state().loadout)) {
        openSetup(); // It says why, and lets the player choose otherwise.
    } else if (lateStart_.isAwaited) {
        playsOnceBuilt_ = true;
        showSetupPage(std::nullopt);
    } else if (run_ &&
               (!setupPage_ || faultsOf(*data_, run()->state().deckRules(), run()->state().setup.loadout).empty())) {
        phase_ = Phase::Playing;
        setupPage_.reset();
        buildPage_.reset();
        emit changed();
    }
}

void PlayController::pause() {
    playsOnceBuilt_ = false;
    if (phase_ == Phase::Playing) {
        phase_ = Phase::Paused;
        emit changed();
    }
}

void PlayController::restart() {
    playback_ ? seek({0}) : reset(phase_ == Phase::Ready ? Phase::Ready : Phase::Playing);
}

void PlayController::restartWithNewSeed() {
    constexpr quint32 seeds = 1'000'000; // Short enough to read out and type into --seed.
    setup_.seed =
        Seed{(static_cast<std::uint64_t>(setup_.seed) + QRandomGenerator::global()->bounded(1U, seeds)) % seeds};
    leaveReplay();
    restart();
}

void PlayController::stepOnce() {
    if (run_ && phase_ != Phase::Over && !lateStart_.isAwaited) {
        phase_ = Phase::Paused;
        setupPage_.reset();
        playTick();
        publish();
        emit ticked();
    }
}

Command PlayController::nextCommand() {
    if (isWatching()) {
        if (std::optional<Command> command = playback_->nextCommand(*run_)) {
            return *std::move(command);
        }
        if (playback_->hasEnded(*run())) { // The replay was saved before its run was over.
            pause();
            takeOver();
        }
        return run()->state().input;
    }
    return loopsAgainstDummy() ? Input{.holdFire = true}
           : bot_ && !showsThing()
               ? bot_->decide(*run())
               : Input{held_.moveX, held_.moveY, held_.sprint, tapped_.roll, tapped_.jump, false, tapped_.use};
}

void PlayController::apply(const Command& command) {
    run_->apply(command);
    presentation_.showCommand(*run());
}

void PlayController::playTick() {
    const Command command = nextCommand();
    tapped_ = held_;
    if (bot_) {
        account_.forfeit();
    }
    apply(command);
    if (std::holds_alternative<Input>(command) && run()->canStep()) {
        run_->step();
        presentation_.showTick(*run());
        if (loopsAgainstDummy()) {
            loopIfDone();
        }
    }
}

void PlayController::advance(double realSec) {
    // After a stall the game slows down, rather than leaping ahead of the person playing it.
    constexpr double longestFrameSec = 0.1;
    const double frameSec = std::min(realSec, longestFrameSec);
    if (phase_ == Phase::Over) {
        presentation_.advanceAfterEnd(frameSec);
    } else if (isTicking()) {
        const auto play = [this] {
            playTick();
            return isTicking();
        };
        if (pacer_.advance(frameSec, play)) {
            emit ticked();
        }
        if (!run()->canStep()) {
            pacer_.beginMenu();
            publish();
        }
    } else if (phase_ == Phase::Playing && pacer_.advanceInMenu(frameSec) && (bot_ || isWatching())) {
        pacer_.beginMenu();
        playTick();
        publish();
    }
}

void PlayController::watch(Playback playback, Moment from) {
    playback_ = std::make_unique<Playback>(std::move(playback));
    rehearsal_.reset();
    lateStart_ = {};
    setupPage_.reset();
    behindEdits_ = false;
    phase_ = Phase::Playing;
    seek(from);
}

void PlayController::seek(Moment moment) {
    if (!playback_) {
        return;
    }
    run_ = std::make_unique<RecordedRun>(playback_->seek(moment));
    bot_.reset();
    botName_.clear();
    account_.beginRun(run()->state());
    account_.forfeit();
    presentation_.reset();
    pacer_.reset();
    buildPage_.reset();
    phase_ = phase_ == Phase::Paused ? phase_ : Phase::Playing;
    publish();
    emit ticked();
}

void PlayController::takeOver() {
    if (isWatching()) {
        playback_->releaseControls();
        emit changed();
    }
}

void PlayController::leaveReplay() {
    if (std::exchange(playback_, nullptr)) {
        run_.reset();
        load(newest_, played_);
    }
}

void PlayController::setInput(const Input& input) {
    held_ = input;
    const bool listens = isTicking();
    tapped_.roll = input.roll || (listens && tapped_.roll);
    tapped_.jump = input.jump || (listens && tapped_.jump);
    tapped_.use = input.use || (listens && tapped_.use);
}

void PlayController::choose(const Command& command) {
    takeOver();
    if (run_ && !lateStart_.isAwaited) {
        apply(command);
        phase_ = Phase::Playing;
        publish();
        emit ticked();
    }
}

void PlayController::grant(const Command& command) {
    takeOver();
    if (run_) {
        apply(command);
        emit changed();
    }
}

void PlayController::setSpeed(double speed) {
    pacer_.setSpeed(speed);
    emit changed();
}

void PlayController::setInvulnerable(bool on) {
    takeOver();
    setup_.invulnerable = on;
    if (run_) {
        run_->apply(command::SetInvulnerable{on});
    }
    emit changed();
}

void PlayController::setBot(const std::string& name) {
    if (name != botName_) {
        takeOver();
        botName_ = name;
        resetBot();
        // A run that has not begun starts again, with the profile for a person and without it for a bot.
        if (phase_ == Phase::Ready && nextLoadout() != run()->state().setup.loadout && !rehearsal_) {
            reset(Phase::Ready);
        }
        emit changed();
    }
}

} // namespace hs::preview
