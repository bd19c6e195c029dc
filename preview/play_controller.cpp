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

void PlayController::load(const GameDataPtr& data, std::optional<StageId> stage) {
    newest_ = data;
    stage_ = stage;
    if (setup_.rehearsal && data && data->canRehearse(setup_.rehearsal->monster)) {
        if (std::exchange(data_, data) != data) {
            reset(phase_);
        }
        return;
    }
    if (std::exchange(setup_.rehearsal, std::nullopt)) {
        run_.reset();
    }
    const bool playable = data && stage && data->isPlayable(*stage);
    // A stage that has gained or lost its waves is another stage, also while it cannot be played.
    const StageRow* row = data && stage ? data->stages.find(*stage) : nullptr;
    const bool sameStage =
        run_ && stage == setup_.stage && (row == nullptr || row->hasWaves() == run()->state().stage.hasWaves());
    behindEdits_ = sameStage && !playable;
    if (behindEdits_ || (sameStage && data == data_)) {
        emit changed();
        return;
    }
    data_ = playable ? data : nullptr;
    setup_.startWave = stage == setup_.stage ? setup_.startWave : 1;
    setup_.bossPhase = stage == setup_.stage ? setup_.bossPhase : 1;
    setup_.stage = stage.value_or(StageId{});
    if (sameStage && phase_ != Phase::Ready) {
        run_->apply(command::SwapData{data});
        settle();
    } else {
        reset(Phase::Ready);
    }
}

void PlayController::rehearse(const std::optional<Rehearsal>& rehearsal) {
    if (rehearsal == setup_.rehearsal) {
        return;
    }
    setup_.rehearsal = rehearsal;
    behindEdits_ = false;
    run_.reset();
    data_ = newest_;
    if (rehearsal) {
        reset(rehearsal->once ? Phase::Playing : Phase::Ready);
    } else {
        load(newest_, stage_);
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
    run_.reset();
    effects_ = {};
    owedTicks_ = 0;
    if (data_ && setup_.rehearsal) {
        // Another seed for each loop, so that a chain shows its variety.
        run_.emplace(data_, RunSetup{.seed = Seed{static_cast<std::uint64_t>(setup_.seed) + loops_},
                                     .invulnerable = setup_.invulnerable,
                                     .rehearsal = setup_.rehearsal});
    } else if (data_) {
        const WavePlan* wave = data_->waveFrom(setup_.stage, setup_.startWave);
        const StageRow& stage = wave != nullptr ? wave->fight : *data_->stages.find(setup_.stage);
        setup_.startTick =
            std::min(tickAt(startSec_), stage.hasTimeLimit() ? tickAt(stage.durationSec) - 1 : tickAt(startSec_));
        run_.emplace(data_, setup_);
    }
    resetBot();
    phase_ = run_ ? phase : Phase::Empty;
    settle();
    emit ticked();
}

void PlayController::resetBot() {
    bot_.reset();
    if (const BotRow* skill = data_ ? data_->bots.find(botName_) : nullptr) {
        bot_.emplace(*skill, setup_.seed);
    } else if (data_) {
        botName_.clear();
    }
}

void PlayController::settle() {
    phase_ = run_ && run()->state().isOver() ? Phase::Over : phase_;
    followMusic(run(), mixer_);
    emit changed();
}

void PlayController::play() {
    if (phase_ == Phase::Over) {
        restart();
    } else if (run_) {
        phase_ = Phase::Playing;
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
    reset(phase_ == Phase::Ready ? Phase::Ready : Phase::Playing);
}

void PlayController::restartWithNewSeed() {
    constexpr quint32 seeds = 1'000'000; // Short enough to read out and type into --seed.
    setup_.seed =
        Seed{(static_cast<std::uint64_t>(setup_.seed) + QRandomGenerator::global()->bounded(1U, seeds)) % seeds};
    restart();
}

void PlayController::stepOnce() {
    if (run_ && phase_ != Phase::Over) {
        phase_ = Phase::Paused;
        playTick();
        settle();
        emit ticked();
    }
}

void PlayController::playTick() {
    const Command command = loopsAgainstDummy() ? Input{.holdFire = true}
                            : bot_              ? bot_->decide(*run())
                                   : Input{held_.moveX, held_.moveY, held_.sprint, tapped_.roll, tapped_.jump};
    tapped_ = held_;
    run_->apply(command);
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
    if (phase_ != Phase::Playing) {
        return;
    }
    const double gameSec = std::min(realSec, longestFrameSec) * speed_;
    if (!run()->canStep()) {
        botLookedSec_ += gameSec;
        if (bot_ && botLookedSec_ >= botLooksAtCardsSec) {
            botLookedSec_ = 0;
            playTick();
            settle();
        }
        return;
    }
    QElapsedTimer timer;
    timer.start();
    int played = 0;
    for (owedTicks_ += gameSec * ticksPerSec; owedTicks_ >= 1 && run()->canStep() && timer.elapsed() < frameBudgetMs;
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
}

void PlayController::choose(const Command& command) {
    if (run_) {
        run_->apply(command);
        phase_ = Phase::Playing;
        settle();
        emit ticked();
    }
}

void PlayController::grantCard(const std::string& card) {
    if (run_) {
        run_->apply(command::GrantCard{card});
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
    setup_.invulnerable = on;
    if (run_) {
        run_->apply(command::SetInvulnerable{on});
    }
    emit changed();
}

void PlayController::setBot(const std::string& name) {
    if (name != botName_) {
        botName_ = name;
        resetBot();
        emit changed();
    }
}

void PlayController::setViewOptions(const ViewOptions& options) {
    viewOptions_ = options;
    emit viewOptionsChanged();
    emit changed();
}

} // namespace hs::preview
