#pragma once

#include "core/game/cards/profile.h"
#include "core/game/rules/loadout.h"

#include <QObject>

namespace hs::preview {

/// The player's lasting progress: what it unlocks for a run, what a run pays into it, and what is bought with it.
class ProfileAccount : public QObject {
    Q_OBJECT

public:
    const Profile& profile() const { return profile_; }
    /// Takes effect at the next start of a run.
    void setProfile(const Profile& profile);
    /// Does nothing unless the upgrade can be afforded.
    void buy(const UpgradeRow& upgrade);
    /// While the profile is bypassed, everything is unlocked, no upgrade applies, and nothing is paid.
    void setBypassed(bool on);
    bool isBypassed() const { return isBypassed_; }

    /// `chosen` with the profile's upgrades, and without its doll if that is locked. A bot never reads the profile.
    Loadout loadoutFor(const GameData& data, Loadout chosen, bool isPerson) const;

    /// Call at a run's start.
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
    /// A purchase or a run's pay has changed the profile, which should now be stored.
    void profileChanged();

private:
    Profile profile_;
    bool isBypassed_ = false;
    bool pays_ = false;
    Earnings paid_;
    /// The diamonds of skipped waves, which do not count as earned.
    int givenDiamonds_ = 0;
};

} // namespace hs::preview
