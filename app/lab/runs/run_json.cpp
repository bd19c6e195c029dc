#include "app/lab/runs/run_json.h"

#include "app/present/describe.h"
#include "core/base/limits.h"

#include <stdexcept>

namespace hs::lab {
namespace {

template <class Number>
Number within(const Json& json, const char* field, Number least, Number most) {
    return static_cast<Number>(std::clamp<double>(json.at(field).get<double>(), least, most));
}

HeadStart headStartFrom(const Json& json) {
    using Ids = std::vector<std::string>;
    return {within(json, "level", 1, 1'000'000), within(json, "gold", 0.0, 1e15), json.at("cards").get<Ids>(),
            json.at("relics").get<Ids>(), json.at("evolutions").get<Ids>()};
}

} // namespace

void requireWholeNumbers(const Json& json) {
    constexpr std::array<std::string_view, 5> fractional{"track", "gold", "dealtBy", "dealtTo", "takenFrom"};
    if (json.is_number_float()) {
        throw std::out_of_range("a number that is not whole");
    }
    for (auto part = json.begin(); json.is_structured() && part != json.end(); ++part) {
        if (json.is_array() || !contains(fractional, part.key())) {
            requireWholeNumbers(*part);
        }
    }
}

Json setupJson(const RunSetup& setup) {
    const Loadout& loadout = setup.loadout;
    Json json = {{"stage", setup.stage() != nullptr ? *setup.stage() : StageId{}},
                 {"campaign", setup.campaign() != nullptr ? Json(*setup.campaign()) : Json()},
                 {"seed", setup.seed},
                 {"invulnerable", setup.invulnerable},
                 {"startTick", setup.startTick},
                 {"maxTick", orNull(setup.maxTick)},
                 {"startWave", setup.startWave},
                 {"bossPhase", setup.bossPhase},
                 {"act", setup.act},
                 {"doll", loadout.doll},
                 {"decks", loadout.decks},
                 {"copies", loadout.copies},
                 {"contracts", loadout.contracts},
                 {"upgrades", loadout.upgrades},
                 {"unlocksAll", loadout.unlocksAll},
                 {"grants", setup.grants}};
    if (const std::optional<HeadStart>& start = setup.headStart) {
        json["headStart"] = {{"level", start->level},
                             {"gold", start->gold},
                             {"cards", start->cards},
                             {"relics", start->relics},
                             {"evolutions", start->evolutions}};
    }
    if (setup.goesOnAfterLoss) {
        json["goesOnAfterLoss"] = true;
    }
    return json;
}

RunSetup setupFrom(const Json& json) {
    const Tick lastTick = tickAt(limits::stageSec);
    return {.kind = json.at("campaign").is_null() ? RunKind(json.at("stage").get<StageId>())
                                                  : json.at("campaign").get<CampaignId>(),
            .seed = json.at("seed").get<Seed>(),
            .invulnerable = json.at("invulnerable").get<bool>(),
            .startTick = within<Tick>(json, "startTick", 0, lastTick),
            .maxTick =
                json.at("maxTick").is_null() ? std::nullopt : std::optional(within<Tick>(json, "maxTick", 0, lastTick)),
            .startWave = within(json, "startWave", 1, limits::waveNumber),
            .bossPhase = within(json, "bossPhase", 1, 1000),
            .act = within(json, "act", 1, limits::acts),
            .loadout = {json.at("doll").get<std::string>(), json.at("decks").get<std::vector<std::string>>(),
                        json.at("copies").get<Counts>(), json.at("contracts").get<Counts>(),
                        json.at("upgrades").get<Counts>(), json.at("unlocksAll").get<bool>()},
            .grants = json.at("grants").get<std::vector<std::string>>(),
            .headStart = json.contains("headStart") ? std::optional(headStartFrom(json.at("headStart"))) : std::nullopt,
            .goesOnAfterLoss = json.value("goesOnAfterLoss", false)};
}

Json recordJson(const RunRecord& record) {
    return {{"seed", record.seed},
            {"turn", record.turn},
            {"result", record.result == RunResult::Running ? "unfinished" : app::resultName(record.result)},
            {"ticks", record.ticks},
            {"digest", record.digest},
            {"wave", record.wave},
            {"act", record.act},
            {"level", record.level},
            {"kills", record.kills},
            {"killer", record.killer},
            {"pattern", record.pattern},
            {"lostObjective", record.lostObjective},
            {"track", record.track},
            {"waveStarts", record.waveStarts},
            {"dealtBy", record.damage.dealtBy},
            {"dealtTo", record.damage.dealtTo},
            {"takenFrom", record.damage.takenFrom},
            {"offered", record.offered},
            {"picked", record.picked},
            {"takenByChance", record.takenByChance},
            {"held", record.held}};
}

RunRecord recordFrom(const Json& json) {
    RunRecord record;
    for (const RunResult result : {RunResult::Clear, RunResult::Fail, RunResult::Timeout}) {
        record.result = json.at("result") == app::resultName(result) ? result : record.result;
    }
    record.ticks = within<Tick>(json, "ticks", 0, tickAt(limits::stageSec));
    json.at("seed").get_to(record.seed);
    constexpr int mostTurns = 10'000;
    record.turn = std::clamp(json.value("turn", 0), 0, mostTurns);
    json.at("digest").get_to(record.digest);
    json.at("wave").get_to(record.wave);
    json.at("act").get_to(record.act);
    json.at("level").get_to(record.level);
    json.at("kills").get_to(record.kills);
    json.at("killer").get_to(record.killer);
    json.at("pattern").get_to(record.pattern);
    json.at("lostObjective").get_to(record.lostObjective);
    json.at("dealtBy").get_to(record.damage.dealtBy);
    json.at("dealtTo").get_to(record.damage.dealtTo);
    json.at("takenFrom").get_to(record.damage.takenFrom);
    json.at("offered").get_to(record.offered);
    json.at("picked").get_to(record.picked);
    json.at("takenByChance").get_to(record.takenByChance);
    json.at("held").get_to(record.held);
    for (const Json& start : json.value("waveStarts", Json::array())) {
        record.waveStarts[std::clamp(start.at(0).get<int>(), 1, limits::waveNumber)] =
            std::clamp(start.at(1).get<Tick>(), 0, record.ticks);
    }
    for (const Json& values : json.at("track")) {
        TrackPoint& point = record.track.emplace_back();
        for (std::size_t i = 0; i < point.size(); ++i) {
            point.at(i) = values.at(i).is_null() ? std::numeric_limits<float>::quiet_NaN() : values.at(i).get<float>();
        }
    }
    return record;
}

Json intervalJson(const Interval& interval) {
    return {{"mean", interval.mean}, {"low", interval.low}, {"high", interval.high}};
}

std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace hs::lab
