// Watching a replay, and taking over from it.

#include "preview/play_controller.h"

namespace hs::preview {

void PlayController::watch(Playback playback, Moment from) {
    playback_ = std::move(playback);
    setup_.rehearsal.reset();
    setupPage_.reset();
    behindEdits_ = false;
    phase_ = Phase::Playing;
    seek(from);
}

void PlayController::seek(Moment moment) {
    if (!playback_) {
        return;
    }
    run_.emplace(playback_->recording, Moment{std::min(moment.tick, playback_->endTick), moment.commandsDone});
    nextCommand_ = run_->recording().log.size();
    bot_.reset();
    botName_.clear();
    botHasPlayed_ = true;
    paid_ = {};
    effects_ = {};
    owedTicks_ = ticksAfterEnd_ = 0;
    buildPage_.reset();
    phase_ = phase_ == Phase::Paused ? phase_ : Phase::Playing;
    settle();
    emit ticked();
}

void PlayController::takeOver() {
    if (std::exchange(nextCommand_, std::nullopt)) {
        emit changed();
    }
}

void PlayController::leaveReplay() {
    if (std::exchange(playback_, std::nullopt)) {
        nextCommand_.reset();
        run_.reset();
        load(newest_, stage_, campaign_);
    }
}

/// The log holds an input only when it changes. Other commands come one at a time, so that a menu is seen.
Command PlayController::nextOfReplay() {
    const std::vector<LoggedCommand>& log = playback_->recording.log;
    const auto isDue = [&] { return *nextCommand_ < log.size() && log[*nextCommand_].tick == run()->state().tick; };
    while (isDue()) {
        const Command& command = log[(*nextCommand_)++].command;
        if (!std::holds_alternative<Input>(command)) {
            return command;
        }
        run_->apply(command);
    }
    if (run()->state().tick >= playback_->endTick || !run()->canStep()) { // It was saved before its run was over.
        pause();
        takeOver();
    }
    return run()->state().input;
}

} // namespace hs::preview
