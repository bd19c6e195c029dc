// What a run begins with and what it leaves behind: the set-up screen, the loadout and the profile.

#include "preview/play_controller.h"

namespace hs::preview {

Loadout PlayController::withProfile(Loadout wish) const {
    const bool isPerson = botName_.empty();
    wish.unlocksAll = bypassesProfile_;
    wish.upgrades = isPerson && !bypassesProfile_ ? profile_.upgrades : Counts();
    if (const DollRow* doll = data_->dolls.find(wish.doll);
        doll == nullptr || (isPerson && lockOf(*data_, wish, *doll) != nullptr)) {
        wish.doll = setupPage_ ? data_->doll().id : "";
    }
    return wish;
}

void PlayController::resetIfReady() {
    if (phase_ == Phase::Ready) {
        reset(Phase::Ready);
    } else {
        emit changed();
    }
}

void PlayController::openSetup() {
    leaveReplay();
    if (!run_ || setup_.rehearsal) {
        return;
    }
    reset(Phase::Ready);
    // What was filled in becomes a choice, but for the contracts that the rules force.
    Loadout wish = run()->state().loadout;
    wish.contracts = setup_.loadout.contracts;
    std::erase_if(wish.contracts,
                  [&](const auto& entry) { return countIn(run()->state().loadout.contracts, entry.first) == 0; });
    setupPage_.emplace();
    setLoadout(wish);
}

void PlayController::showSetupPage(std::optional<SetupPage> page) {
    setupPage_ = page;
    emit changed();
}

void PlayController::setLoadout(const Loadout& wish) {
    setup_.loadout = wish;
    reset(Phase::Ready);
}

void PlayController::setProfile(const Profile& profile) {
    profile_ = profile;
    resetIfReady();
}

void PlayController::buy(const std::string& upgrade) {
    if (const UpgradeRow* row = data_ && !bypassesProfile_ ? data_->upgrades.find(upgrade) : nullptr) {
        buyUpgrade(profile_, *row);
        emit profileChanged();
        resetIfReady();
    }
}

void PlayController::setBypassesProfile(bool on) {
    bypassesProfile_ = on;
    resetIfReady();
}

bool PlayController::pays() const {
    return !botHasPlayed_ && !run()->state().setup.loadout.unlocksAll;
}

/// Diamonds are paid as they are won, so that a restart or a closed window loses none.
void PlayController::payProfile() {
    if (!run_ || !pays()) {
        return;
    }
    Earnings earned = earningsOf(*run()->data(), run()->state());
    earned.diamonds -= givenDiamonds_;
    if (const Earnings before = std::exchange(paid_, earned);
        earned.points != before.points || earned.diamonds != before.diamonds) {
        profile_.points += earned.points - before.points;
        profile_.diamonds += earned.diamonds - before.diamonds;
        emit profileChanged();
    }
}

} // namespace hs::preview
