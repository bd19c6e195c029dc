#include "tests/support/hordes.h"

#include "core/game/spawning/shapes.h"
#include "core/model/game_data.h"

#include <numbers>

namespace hs::test {
namespace {

RunState startOfHorde(const GameDataPtr& data, Vec2 (*place)(int)) {
    const Run run(data, RunSetup{stageOne, Seed{1}, true});
    RunState state = run.state();
    int index = 0;
    for (Monster& monster : state.monsters) {
        const Vec2 wanted = state.player.position + place(index++);
        monster.position = monster.previous =
            run.terrain().freeNear(wanted, monster.radius, 8).value_or(monster.position);
        monster.entersAt = 0;
    }
    return state;
}

} // namespace

Vec2 packedPlace(int index) {
    constexpr int roomForPlayer = 3;
    return placeInDisc(index + roomForPlayer, hordeRadius);
}

GameDataPtr hordeGame(int count, Tables more) {
    const std::string all = std::to_string(count);
    more.insert({{"Stage", "StageId,DurationSec\n1,86400"},
                 {"Monster", "MonsterId,Hp,Radius,MoveSpeed\nImp,30," + std::to_string(hordeRadius) + "," +
                                 std::to_string(hordeSpeed)},
                 {"Doll", "DollId,Weapons\nHero,Sword|Wand|Lantern|Spirits"}});
    return gameOf(stateOf(arena("1,Imp,0,0.25," + all + ",0," + all + ",1000000000," + all, more)));
}

GameDataPtr afflictedHordeGame(int count) {
    const std::string weapons =
        "WeaponId,Kind,Attack,CooldownSec,Range,Knockback,ProjectileCount,ArcDeg,Speed,Radius,StatusId\n"
        "Sword,Sword,12,0.9,1.9,7,1,130,,,\nWand,Projectile,10,0.8,7,2.5,1,,12,,\n"
        "Lantern,Aura,5,0.7,1.8,1.5,,,,,\nSpirits,Orbit,5,0.6,2,3,2,,5,0.3,\n"
        "Frost,Aura,0,2,100,0,,,,,Slow\nFumes,Aura,0,2,100,0,,,,,Poison";
    return hordeGame(count, {{"Doll", "DollId,Weapons\nHero,Sword|Wand|Lantern|Spirits|Frost|Fumes"},
                             {"Weapon", weapons},
                             {"Status", "StatusId,DurationSec,Slow,DamagePerSec\nSlow,3,0.3,\nPoison,3,,0.2"}});
}

HordeFight::HordeFight(const GameDataPtr& data, Vec2 (*place)(int))
    : run_(data, startOfHorde(data, place)), bot_(*data->bots.find("average"), Seed{1}) {}

void HordeFight::step() {
    run_.apply(bot_.decide(run_));
    run_.step();
    for (const Event& happened : run_.events()) {
        hits_ += std::holds_alternative<event::Hit>(happened) ? 1 : 0;
    }
}

void HordeFight::play(Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) {
        step();
    }
}

double HordeFight::density(float metres) const {
    const RunState& state = run_.state();
    const auto near = std::count_if(state.monsters.begin(), state.monsters.end(), [&](const Monster& monster) {
        return state.hasEntered(monster) && length(monster.position - state.player.position) < metres;
    });
    return static_cast<double>(near) / (std::numbers::pi * metres * metres);
}

} // namespace hs::test
