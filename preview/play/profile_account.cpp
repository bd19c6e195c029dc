#include "preview/play/profile_account.h"

#include "core/game/state/state.h"
#include "core/model/game_data.h"

#include <utility>

namespace hs::preview {

void ProfileAccount::setProfile(const Profile& profile) {
    profile_ = profile;
    emit startChanged();
}

void ProfileAccount::buy(const UpgradeRow& upgrade) {
    if (!isBypassed_) {
        buyUpgrade(profile_, upgrade);
        emit profileChanged();
        emit startChanged();
    }
}

void ProfileAccount::setBypassed(bool on) {
    isBypassed_ = on;
    emit startChanged();
}

Loadout ProfileAccount::loadoutFor(const GameData& data, Loadout chosen, bool isPerson) const {
    chosen.unlocksAll = isBypassed_;
    chosen.upgrades = isPerson && !isBypassed_ ? profile_.upgrades : Counts();
    if (const DollRow* doll = data.dolls.find(chosen.doll);
        doll == nullptr || (isPerson && lockOf(data, chosen, *doll) != nullptr)) {
        chosen.doll.clear();
    }
    return chosen;
}

void ProfileAccount::beginRun(const RunState& state) {
    pays_ = !state.setup.loadout.unlocksAll;
    paid_ = {};
    givenDiamonds_ = state.player.diamonds;
}

void ProfileAccount::pay(const GameData& data, const RunState& state) {
    if (!pays_) {
        return;
    }
    Earnings earned = earningsOf(data, state);
    earned.diamonds -= givenDiamonds_;
    if (const Earnings before = std::exchange(paid_, earned);
        earned.points != before.points || earned.diamonds != before.diamonds) {
        profile_.points += earned.points - before.points;
        profile_.diamonds += earned.diamonds - before.diamonds;
        emit profileChanged();
    }
}

} // namespace hs::preview
