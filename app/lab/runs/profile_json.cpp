#include "app/lab/runs/profile_json.h"

#include <cstddef>
#include <optional>
#include <tuple>
#include <type_traits>

namespace hs {
namespace {

/// `T` is `Struct`, const or not.
template <class T, class Struct>
concept Is = std::is_same_v<std::remove_const_t<T>, Struct>;

// A structured binding names every member, so one that is added and not listed here does not compile.
auto fieldsOf(Is<FightSecond> auto& value) {
    auto& [ticks, emptyTicks, aliveTicks, spawned, culled, kills, dealt, landed, taken, takenShare, lowestShare,
           endShare, objectiveLost, maxHp, level, gold, alive, takenFrom] = value;
    return std::tie(ticks, emptyTicks, aliveTicks, spawned, culled, kills, dealt, landed, taken, takenShare,
                    lowestShare, endShare, objectiveLost, maxHp, level, gold, alive, takenFrom);
}

auto fieldsOf(Is<KillTally> auto& value) {
    auto& [kills, hits, sec, met] = value;
    return std::tie(kills, hits, sec, met);
}

auto fieldsOf(Is<HeadStart> auto& value) {
    auto& [level, gold, cards, relics, evolutions] = value;
    return std::tie(level, gold, cards, relics, evolutions);
}

auto fieldsOf(Is<HeldBuild> auto& value) {
    auto& [start, weapons] = value;
    return std::tie(start, weapons);
}

auto fieldsOf(Is<Accounts> auto& value) {
    auto& [amounts] = value;
    return std::tie(amounts);
}

auto fieldsOf(Is<Ledger> auto& value) {
    auto& [gold, xp] = value;
    return std::tie(gold, xp);
}

auto fieldsOf(Is<FightMinute> auto& value) {
    auto& [build, ledger, kills] = value;
    return std::tie(build, ledger, kills);
}

auto fieldsOf(Is<BossMeeting> auto& value) {
    auto& [monster, cameSec, livedSec, isKilled, patterns] = value;
    return std::tie(monster, cameSec, livedSec, isKilled, patterns);
}

auto fieldsOf(Is<RuleId> auto& value) {
    auto& [table, row, monster] = value;
    return std::tie(table, row, monster);
}

auto fieldsOf(Is<FightProfile> auto& value) {
    auto& [stage, act, wave, startShare, timeShare, lostIn, wasLost, seconds, minutes, bosses, spawns, endBuild] =
        value;
    return std::tie(stage, act, wave, startShare, timeShare, lostIn, wasLost, seconds, minutes, bosses, spawns,
                    endBuild);
}

auto fieldsOf(Is<RunProfile> auto& value) {
    auto& [monsters, fights, monsterTicks, isAbandoned] = value;
    return std::tie(monsters, fights, monsterTicks, isAbandoned);
}

template <class T>
concept HasFields = requires(T& value) { fieldsOf(value); };

} // namespace
} // namespace hs

namespace nlohmann {

template <hs::HasFields T>
struct adl_serializer<T> {
    static void to_json(hs::lab::Json& json, const T& value) {
        json = hs::lab::Json::array();
        std::apply([&](const auto&... field) { (json.push_back(written(field)), ...); }, hs::fieldsOf(value));
    }

    static void from_json(const hs::lab::Json& json, T& value) {
        std::size_t place = 0;
        std::apply([&](auto&... field) { (read(json.at(place++), field), ...); }, hs::fieldsOf(value));
    }

private:
    static hs::lab::Json written(const auto& field) { return field; }
    static hs::lab::Json written(const std::optional<int>& field) { return hs::lab::orNull(field); }
    static void read(const hs::lab::Json& json, auto& field) { json.get_to(field); }
    static void read(const hs::lab::Json& json, std::optional<int>& field) {
        field = json.is_null() ? std::nullopt : std::optional(json.get<int>());
    }
};

} // namespace nlohmann

namespace hs::lab {

Json profileJson(const RunProfile& profile) {
    return profile;
}

RunProfile profileFrom(const Json& json) {
    return json.get<RunProfile>();
}

} // namespace hs::lab
