#include "app/cli/batch_options.h"
#include "app/cli/terminal_text.h"
#include "app/present/figures.h"
#include "app/present/table_json.h"
#include "app/present/weapon_report.h"
#include "app/report/html.h"
#include "core/game/rehearsal/dummies.h"

#include <cmath>
#include <string>
#include <vector>

namespace hs::cli {
namespace {

struct WeaponsCall : Invocation {
    Option weapon{this, "--weapon ID", "Only this weapon. May be repeated."};
    Option set = setOption(this);
    Option crowd{this, "--crowd", "For --csv and --output: against the crowd, and not one target."};
    Option csv{this, "--csv", "Print the chart's points as CSV."};
    Option output{this, "-o,--output FILE", "Also draw the chart, as an HTML page."};
    Option force{this, "--force", "Replace a file that is no earlier chart or report, and keep a copy."};
};

ExitStatus runWeapons(const WeaponsCall& call) {
    const db::ProjectState state = loadWithSets(call, call.set);
    const GameDataPtr data = compile(call, state).data;
    const std::vector<std::string> ids =
        call.weapon ? distinct(transformed(call.weapon.texts(),
                                           [&](const std::string& id) {
                                               return rowNamed(*data, TableId::Weapon, data->weapons, id).id;
                                           }))
                    : transformed(app::dpsCases(state, *data), &app::DpsCase::weapon);
    if (ids.empty()) {
        throw db::Error(nameOf(TableId::Weapon), "No weapon can be measured. Fix the errors above.");
    }
    const auto measured =
        transformed(ids, [&](const std::string& id) { return app::WeaponDps{id, measureLevels(data, id)}; });

    const auto number = [](double dps) { return app::numberJson(std::round(dps * 100) / 100); };
    Json weapons = Json::array();
    Grid grid{{"Weapon", "Level", "One target", "Crowd"}};
    for (const auto& [id, levels] : measured) {
        Json list = Json::array();
        for (const LevelDps& at : levels) {
            list.push_back({{"level", at.level}, {"single", number(at.single)}, {"crowd", number(at.crowd)}});
            grid.push_back({id, std::to_string(at.level), app::figure(at.single), app::figure(at.crowd)});
        }
        weapons.push_back({{"id", id}, {"levels", list}});
    }
    const app::Chart chart = app::dpsChart(*data, measured, call.crowd.isSet(), {});
    if (call.output) {
        const lab::GuardedOutput output = guardOutput(call, call.output.value(), lab::OutputKind::Report, call.force);
        db::writeFile(makeRoomFor(call, output), lab::htmlChartPage("Weapons", chart));
    }
    return call.print({{"crowdSize", crowdOfDummies}, {"weapons", weapons}},
                      call.csv ? chart.toCsv() : formatGrid(grid));
}

} // namespace

std::vector<Command> weaponCommands() {
    return {{"weapons PROJECT", "Measure each weapon's DPS by level, on one target and on a crowd.", runWeapons}};
}

} // namespace hs::cli
