// Small games with cards, written as CSV text.
#pragma once

#include "tests/support/games.h"

namespace hs::test {

/// Stage 1 of an hour, with no early end. S stands still with 1000 HP, F dies at one hit, and H runs at the
/// player and touches for 10 each second. The one weapon, W, hits everything once a second for 10, with no knockback.
/// A to D are cards. `more` replaces tables.
inline Tables cardArena(const std::string& spawnRows, Tables more = {}) {
    more.insert({{"Stage", "StageId,DurationSec\n1,3600"},
                 {"Setting", "Key,Value\nEarlyClear,false"},
                 {"Monster", "MonsterId,Hp,Attack,MoveSpeed,Defence,Xp,Gold,AttackIntervalSec,Tags\nS,1000,1,0,0,0,0,1,"
                             "stone\nF,1,1,0,0,10,4,1,\nH,100000,10,20,0,0,0,1,fire"},
                 {"Doll", "DollId,PickupRadius,Weapons\nD,100,W"},
                 {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range,ArcDeg,Knockback,Tags\nW,Sword,10,1,50,360,0,"
                            "melee\nRod,Projectile,4,1,50,0,0,fire\nStaff,Projectile,30,1,50,0,0,"},
                 {"Card", "CardId\nA\nB\nC\nD"}});
    return arena(spawnRows, std::move(more));
}

/// A spawn row that brings so many at 0 s. They step in on tick 48.
inline std::string atOnce(const std::string& monster, int count = 1) {
    const std::string n = std::to_string(count);
    return "1," + monster + ",0,1000," + n + ",0," + n + "," + n + "," + n + "\n";
}

inline Run runOf(const Tables& tables, const Loadout& loadout = {}, std::uint64_t seed = 1) {
    return {gameOf(stateOf(tables)), RunSetup{.kind = stageOne, .seed = Seed{seed}, .loadout = loadout}};
}

inline void grant(Run& run, const std::vector<std::string>& cards) {
    for (const std::string& card : cards) {
        run.apply(command::GrantCard{card});
    }
}

/// The first kill is worth `draws` levels.
inline Tables drawArena(int draws, const std::string& cards, const std::string& settings = "", Tables more = {}) {
    more.insert({{"LevelXP", "Level,NeedXP\n1,0.01\n" + std::to_string(draws + 1) + ",0"},
                 {"Card", cards},
                 {"Setting", "Key,Value\nEarlyClear,false\n" + settings}});
    return cardArena(atOnce("F"), std::move(more));
}

inline Run atDraw(const Tables& tables, const Loadout& loadout = {}) {
    Run run = runOf(tables, loadout);
    playTo(run, 120);
    return run;
}

inline std::size_t indexIn(const Run& run, const std::string& card) {
    return static_cast<std::size_t>(std::find(run.state().offer.begin(), run.state().offer.end(), card) -
                                    run.state().offer.begin());
}

} // namespace hs::test
