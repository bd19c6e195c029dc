#include "tests/support/bosses.h"

#include "core/game/bosses/areas.h"
#include "core/model/game_data.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace hs::test {

std::vector<std::pair<Tick, event::Impact>> Film::slams() const {
    auto impacts = all<event::Impact>();
    std::erase_if(impacts, [](const auto& entry) { return entry.second.radius == 0; });
    return impacts;
}

std::vector<double> Film::damages() const {
    std::vector<double> amounts;
    for (const auto& [tick, hurt] : all<event::Hurt>()) {
        if (hurt.threat) {
            amounts.push_back(snapDecimal(hurt.damage));
        }
    }
    return amounts;
}

Film filmMove(Run& run, const Keys& keys) {
    const auto isBusy = [&] { return !run.state().bosses.empty() && run.state().bosses.front().isBusy; };
    const Tick limit = run.state().tick + 120 * ticksPerSec;
    run.apply(Input{.holdFire = true});
    while (!isBusy() && run.canStep() && run.state().tick < limit) {
        run.step();
    }
    Film film;
    for (;;) {
        film.states.push_back(run.state());
        for (const Event& happened : run.events()) {
            film.events.emplace_back(film.end(), happened);
        }
        if (!run.canStep() || run.state().tick >= limit || (!isBusy() && !bossesThreaten(run.state()))) {
            EXPECT_LT(run.state().tick, limit) << "The move never ended.";
            return film;
        }
        Input input = keys ? keys(run.state(), film.end() + 1) : Input();
        input.holdFire = true;
        run.apply(input);
        run.step();
    }
}

Film filmNorciel(const GameDataPtr& data, int phase, const std::string& pattern, double distance, const Keys& keys,
                 bool onStageOne, Seed seed) {
    const std::string map = onStageOne ? data->stages.find(stageOne)->tilemap : "";
    Run run(data, RunSetup{.kind = Rehearsal{"Norciel", phase, pattern, map, distance, 1, true}, .seed = seed});
    return filmMove(run, keys);
}

Keys fromTick(Tick tick, Vec2 direction, Input press) {
    return [=](const RunState&, Tick now) {
        Input input = now == tick ? press : Input();
        if (now >= tick) {
            input.moveX = static_cast<std::int8_t>(std::round(direction.x * 127));
            input.moveY = static_cast<std::int8_t>(std::round(direction.y * 127));
        }
        return input;
    };
}

double degreesBetween(Vec2 a, Vec2 b) {
    return std::atan2(a.x * b.y - a.y * b.x, dot(a, b)) * 180 / std::numbers::pi;
}

Tables bossArena(const std::string& header, const std::string& steps, Tables more) {
    more.insert({{"Stage", "StageId,DurationSec,Mode\n1,60,Boss"},
                 {"Monster",
                  "MonsterId,Behavior,Hp,Attack,MoveSpeed,Radius,BossId\nB,Boss,1000,10,0,1,B\nA,Chaser,10,0,0,0.4,"},
                 {"Boss", "BossId,IntervalSec\nB,1"},
                 {"BossPattern", "BossId,PhaseNo,PatternId,MoveId\nB,1,P,M"},
                 {"BossMove", "MoveId\nM"},
                 {"BossStep", "MoveId," + header + "\n" + steps}});
    return arena("1,B,0,1,1,0,1,1,1", std::move(more));
}

std::vector<std::string> room(int width, int height) {
    const auto columns = static_cast<std::size_t>(width);
    std::vector<std::string> picture(static_cast<std::size_t>(height), "#" + std::string(columns - 2, '.') + "#");
    picture.front() = picture.back() = std::string(columns, '#');
    picture[picture.size() / 2][columns / 2] = '@';
    return picture;
}

} // namespace hs::test
