#pragma once

#include "core/game/cards/profile.h"
#include "core/game/state/state.h"

#include <QObject>

namespace hs::preview {

/// The player's lasting progress: what it unlocks for a run, what a run pays into it, and what is bought with it.
class ProfileAccount : public QObject {
    Q_OBJECT

public:
    const Profile& profile() const { return profile_; }
    /// It takes effect at the next start.
    void setProfile(const Profile& profile);
    /// Does nothing unless it can be afforded.
    void buy(const UpgradeRow& upgrade);
    /// While it is bypassed, everything is unlocked, no upgrade applies, and nothing is paid.
    void setBypassed(bool on);
    bool isBypassed() const { return isBypassed_; }

    /// `wish` with the profile's upgrades, and with no doll if its own is locked. A bot never reads the profile.
    Loadout loadoutFor(const GameData& data, Loadout wish, bool isPerson) const;

    /// Call it at a run's start.
    void beginRun(const RunState& state);
    /// The run pays nothing more, since a bot or a replay has played in it.
    void forfeit() { pays_ = false; }
    /// Pays what the run has earned since the last call, so that a restart or a closed window loses nothing.
    void pay(const GameData& data, const RunState& state);
    /// Whether this run pays, and what it has paid so far.
    bool pays() const { return pays_; }
    Earnings paid() const { return paid_; }

signals:
    /// A run that starts now would start differently.
    void startChanged();
    /// By a purchase or a run's pay, so it is time to store it.
    void profileChanged();

private:
    Profile profile_;
    bool isBypassed_ = false;
    bool pays_ = false;
    Earnings paid_;
    /// Those of skipped waves, which are not earned.
    int givenDiamonds_ = 0;
};

} // namespace hs::preview
