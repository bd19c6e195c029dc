#include "preview/play_controller.h"

#include "preview/audio/soundtrack.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace hs::preview {

PlayController::PlayController() {
    const auto followSound = [this] {
        const double volume = viewOptions_.muted ? 0 : viewOptions_.volumePercent / 100.0;
        mixer_.setGain(volume * volume); // Closer to how loud it seems.
        mixer_.setPaused(phase_ == Phase::Ready || phase_ == Phase::Paused);
    };
    followSound();
    connect(this, &PlayController::changed, this, followSound);
}

void PlayController::load(const GameDataPtr& data, std::optional<StageId> stage, std::optional<CampaignId> campaign) {
    const bool isElsewhere = !data || stage != stage_ || campaign != campaign_;
    newest_ = data;
    stage_ = stage;
    campaign_ = campaign;
    if (playback_) {
        if (isElsewhere) {
            leaveReplay();
        }
        return;
    }
    if (setup_.rehearsal && data && data->canRehearse(setup_.rehearsal->monster)) {
        if (std::exchange(data_, data) != data) {
            reset(phase_);
        }
        return;
    }
    if (std::exchange(setup_.rehearsal, std::nullopt)) {
        run_.reset();
    }
    const bool sameStage = continuesWith(data.get());
    const bool playable = data && (campaign ? data->isPlayable(*campaign) &&
                                                  (!sameStage || phase_ == Phase::Ready || run()->accepts(*data))
                                            : stage && data->isPlayable(*stage));
    behindEdits_ = sameStage && !playable;
    if (behindEdits_ || (sameStage && data == data_)) {
        emit changed();
        return;
    }
    data_ = playable ? data : nullptr;
    setup_.startWave = stage == setup_.stage ? setup_.startWave : 1;
    setup_.bossPhase = stage == setup_.stage ? setup_.bossPhase : 1;
    setup_.stage = stage.value_or(StageId{});
    setup_.act = campaign == setup_.campaign ? setup_.act : 1;
    setup_.campaign = campaign;
    setupPage_ = sameStage ? setupPage_ : std::nullopt;
    if (sameStage && phase_ != Phase::Ready) {
        run_->apply(command::SwapData{data});
        settle();
    } else {
        reset(Phase::Ready);
    }
}

bool PlayController::continuesWith(const GameData* data) const {
    if (!run_ || campaign_ != setup_.campaign) {
        return false;
    }
    // A stage that has gained or lost its waves is another stage, also while it cannot be played.
    const StageRow* row = data != nullptr && stage_ ? data->stages.find(*stage_) : nullptr;
    return campaign_ ||
           (stage_ == setup_.stage && (row == nullptr || row->hasWaves() == run()->state().stage.hasWaves()));
}

void PlayController::rehearse(const std::optional<Rehearsal>& rehearsal) {
    if (rehearsal == setup_.rehearsal || playback_) {
        return;
    }
    setup_.rehearsal = rehearsal;
    behindEdits_ = false;
    setupPage_.reset();
    run_.reset();
    data_ = newest_;
    if (rehearsal) {
        reset(rehearsal->once ? Phase::Playing : Phase::Ready);
    } else {
        load(newest_, stage_, campaign_);
    }
}

void PlayController::loopIfDone() {
    constexpr Tick pauseTicks = 40;
    const RunState& state = run()->state();
    const bool isCalm = state.tick > setup_.rehearsal->leadTicks && !state.bosses.front().isBusy &&
                        state.bosses.front().strikes.empty();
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
    effects_ = {};
    owedTicks_ = ticksAfterEnd_ = 0;
    botHasPlayed_ = false;
    paid_ = {};
    buildPage_.reset();
    setupPage_ = phase == Phase::Ready ? setupPage_ : std::nullopt;
    if (behindEdits_ && campaign_ && newest_->isPlayable(*campaign_)) {
        data_ = newest_;
        behindEdits_ = false;
    }
    if (data_ && setup_.rehearsal) {
        // Another seed for each loop, so that a chain shows its variety.
        run_.emplace(data_, RunSetup{.seed = Seed{static_cast<std::uint64_t>(setup_.seed) + loops_},
                                     .invulnerable = setup_.invulnerable,
                                     .rehearsal = setup_.rehearsal});
    } else if (data_) {
        if (!setup_.campaign) {
            const WavePlan* wave = data_->waveFrom(setup_.stage, setup_.startWave);
            const StageRow& stage = wave != nullptr ? wave->fight : *data_->stages.find(setup_.stage);
            setup_.startTick =
                std::min(tickAt(startSec_), stage.hasTimeLimit() ? tickAt(stage.durationSec) - 1 : tickAt(startSec_));
        }
        std::erase_if(setup_.loadout.decks, [&](const std::string& id) { return data_->decks.find(id) == nullptr; });
        RunSetup setup = setup_;
        setup.loadout = withProfile(setup_.loadout);
        run_.emplace(data_, setup);
        effects_.announce(*run());
    }
    resetBot();
    givenDiamonds_ = run_ ? run()->state().player.diamonds : 0;
    phase_ = run_ ? phase : Phase::Empty;
    settle();
    emit ticked();
}

void PlayController::showBuildPage(std::optional<int> page) {
    if (run_ && !setup_.rehearsal && !setupPage_) {
        buildPage_ = page;
        pause();
        emit changed();
    }
}

void PlayController::setAct(int act) {
    if (act != setup_.act) {
        setup_.act = act;
        reset(Phase::Ready);
    }
}

double PlayController::resultShown() const {
    constexpr double hiddenTicks = 30;
    constexpr double fadeTicks = 30;
    return std::clamp((ticksAfterEnd_ - hiddenTicks) / fadeTicks, 0.0, 1.0);
}

void PlayController::resetBot() {
    bot_.reset();
    if (const BotRow* skill = run_ ? (playback_ ? run()->data() : data_)->bots.find(botName_) : nullptr) {
        bot_.emplace(*skill, setup_.seed);
    } else if (data_) {
        botName_.clear();
    }
}

void PlayController::settle() {
    phase_ = run_ && run()->state().isOver() ? Phase::Over : phase_;
    payProfile();
    followMusic(run(), mixer_);
    emit changed();
}

void PlayController::play() {
    if (phase_ == Phase::Over) {
        restart();
    } else if (run_ &&
               (!setupPage_ || faultsOf(*data_, run()->state().deckRules(), run()->state().setup.loadout).empty())) {
        phase_ = Phase::Playing;
        setupPage_.reset();
        buildPage_.reset();
        emit changed();
    }
}

void PlayController::pause() {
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
    if (run_ && phase_ != Phase::Over) {
        phase_ = Phase::Paused;
        setupPage_.reset();
        playTick();
        settle();
        emit ticked();
    }
}

void PlayController::playTick() {
    const Command command =
        isWatching()          ? nextOfReplay()
        : loopsAgainstDummy() ? Input{.holdFire = true}
        : bot_                ? bot_->decide(*run())
               : Input{held_.moveX, held_.moveY, held_.sprint, tapped_.roll, tapped_.jump, false, tapped_.use};
    tapped_ = held_;
    botHasPlayed_ = botHasPlayed_ || bot_.has_value();
    run_->apply(command);
    effects_.announce(*run());
    if (std::holds_alternative<Input>(command) && run()->canStep()) {
        run_->step();
        effects_.observe(*run());
        playEffects(*run(), mixer_);
        followMusic(run(), mixer_);
        if (loopsAgainstDummy()) {
            loopIfDone();
        }
    }
}

void PlayController::advance(double realSec) {
    // After a stall the game slows down, rather than leaping ahead of the person playing it.
    constexpr double longestFrameSec = 0.1;
    constexpr qint64 frameBudgetMs = 50;
    constexpr double botLooksAtCardsSec = 0.7;
    if (phase_ == Phase::Over) {
        ticksAfterEnd_ += std::min(realSec, longestFrameSec) * ticksPerSec;
    }
    if (phase_ != Phase::Playing) {
        return;
    }
    const double gameSec = std::min(realSec, longestFrameSec) * speed_;
    if (!run()->canStep()) {
        botLookedSec_ += gameSec;
        if ((bot_ || isWatching()) && botLookedSec_ >= botLooksAtCardsSec) {
            botLookedSec_ = 0;
            playTick();
            settle();
        }
        return;
    }
    QElapsedTimer timer;
    timer.start();
    int played = 0;
    for (owedTicks_ += gameSec * ticksPerSec;
         owedTicks_ >= 1 && phase_ == Phase::Playing && run()->canStep() && timer.elapsed() < frameBudgetMs;
         owedTicks_ -= 1) {
        playTick();
        ++played;
    }
    owedTicks_ -= std::floor(owedTicks_);
    if (played > 0) {
        tickCostMs_ += (static_cast<double>(timer.nsecsElapsed()) / 1e6 / played - tickCostMs_) / 10;
        emit ticked();
    }
    if (!run()->canStep()) {
        botLookedSec_ = 0;
        settle();
    }
}

float PlayController::blend() const {
    return phase_ == Phase::Playing && run()->canStep() ? toFloat(owedTicks_) : 1;
}

void PlayController::setInput(const Input& input) {
    held_ = input;
    const bool listens = phase_ == Phase::Playing && run()->canStep();
    tapped_.roll = input.roll || (listens && tapped_.roll);
    tapped_.jump = input.jump || (listens && tapped_.jump);
    tapped_.use = input.use || (listens && tapped_.use);
}

void PlayController::choose(const Command& command) {
    takeOver();
    if (run_) {
        run_->apply(command);
        effects_.announce(*run());
        phase_ = Phase::Playing;
        settle();
        emit ticked();
    }
}

void PlayController::grant(const Command& command) {
    takeOver();
    if (run_) {
        run_->apply(command);
        effects_.announce(*run());
        emit changed();
    }
}

void PlayController::setSeed(Seed seed) {
    if (seed != setup_.seed) {
        setup_.seed = seed;
        reset(Phase::Ready);
    }
}

void PlayController::setStartSec(int sec) {
    if (sec != startSec_) {
        startSec_ = sec;
        reset(Phase::Ready);
    }
}

void PlayController::setStartWave(int wave) {
    if (wave != setup_.startWave) {
        setup_.startWave = wave;
        reset(Phase::Ready);
    }
}

void PlayController::setBossPhase(int phase) {
    if (phase != setup_.bossPhase) {
        setup_.bossPhase = phase;
        reset(loopsAgainstDummy() ? phase_ : Phase::Ready);
    }
}

void PlayController::setSpeed(double speed) {
    speed_ = speed;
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
        if (phase_ == Phase::Ready && withProfile(setup_.loadout) != run()->state().setup.loadout &&
            !setup_.rehearsal) {
            reset(Phase::Ready);
        }
        emit changed();
    }
}

void PlayController::setViewOptions(const ViewOptions& options) {
    viewOptions_ = options;
    emit viewOptionsChanged();
    emit changed();
}

} // namespace hs::preview
