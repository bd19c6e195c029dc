#include "app/proposal/guess/monster_view.h"

#include "app/proposal/guess/spelling.h"
#include "core/base/translation.h"
#include "core/model/rows/monster_row.h"
#include "core/model/rows/settings.h"
#include "core/schema/formula/syntax.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs::app::guess {
namespace {

/// Picks the monsters' numbers from the fields that the rows of a frame reach.
class StatPicker {
public:
    explicit StatPicker(const Frame& frame) : frame_(frame), catalog_(frame.catalog()) {}

    /// `spell` makes a formula of a column's path.
    void addColumns(const db::Table& table, const std::function<std::string(const std::string&)>& spell) {
        for (std::size_t c = 0; c < table.columns().size(); ++c) {
            if (isBookkeeping(table, c)) {
                continue;
            }
            const std::string path = formula::fieldText(table.columns()[c].name);
            stats_.push_back({spell(path), table.columns()[c].name, catalog_.wordsOf(table, c), {}});
            if (!catalog_.hasHp(table) && catalog_.leadsToHp(table, c)) {
                addReached(table, c, [&](const std::string& rest) { return spell(joined({path, rest}, ".")); });
            }
        }
    }

    void addReached(const db::Table& table, std::size_t column,
                    const std::function<std::string(const std::string&)>& spell) {
        for (const Reach& reach : catalog_.reachedBy(table, column)) {
            // The `speed` of a monster's animation is not the monster's.
            const Words& owner = catalog_.wordsOf(*reach.table);
            stats_.push_back({spell(reach.path),
                              reach.path,
                              catalog_.wordsOf(*reach.table, reach.column),
                              {},
                              owner.has("other")             ? 3
                              : catalog_.hasHp(*reach.table) ? 0
                                                             : 1});
        }
    }

    /// Tables of monsters with the same key, such as one of their growth.
    void addTablesBeside(const db::Table& roster, const std::string& key, const std::string& id) {
        for (const db::Table* table : catalog_.tables()) {
            if (table != &roster && catalog_.wordsOf(*table).has("monster") && table->findColumn(key) &&
                catalog_.profileOf(*table, *table->findColumn(key)).isUnique()) {
                const std::size_t first = stats_.size();
                addLookedUp(*table, key, id);
                std::for_each(stats_.begin() + static_cast<std::ptrdiff_t>(first), stats_.end(),
                              [](Field& stat) { stat.tier = 2; });
            }
        }
    }

    void addLookedUp(const db::Table& table, const std::string& key, const std::string& id) {
        const std::string name = formula::nameText(table.name()) + ".";
        addColumns(table, [&](const std::string& path) {
            return key == "row - 1" ? call("index", {name + path, id + " + 1"})
                                    : call("xlookup", {id, name + key, name + path});
        });
    }

    /// Where scripts call it by different names, one formula falls back on the next. Empty if there is none.
    std::string pick(Role role) const {
        std::vector<std::pair<int, std::string>> ranked;
        for (const Field& stat : stats_) {
            if (const int fit = fitOf(role, stat.words) - 12 * stat.tier; fit >= 50) {
                ranked.emplace_back(-fit, stat.formula);
            }
        }
        std::ranges::stable_sort(ranked, {}, &std::pair<int, std::string>::first);
        std::string chosen;
        std::size_t covered = 0;
        for (const auto& [rank, stat] : distinct(ranked)) {
            const std::string wider = chosen.empty() ? stat : call("default", {chosen, stat});
            if (const std::size_t now = rowsCoveredBy(role, wider); now > covered) {
                chosen = wider;
                covered = now;
            }
        }
        return chosen;
    }

private:
    std::size_t rowsCoveredBy(Role role, const std::string& stat) const {
        return static_cast<std::size_t>(std::ranges::count_if(frame_.values(stat), [&](const db::FormulaValue& value) {
            return isNumeric(role) ? value.kind == db::FormulaValue::Kind::Number && value.number > 0
                                   : value.kind == db::FormulaValue::Kind::Text;
        }));
    }

    const Frame& frame_;
    Catalog& catalog_;
    std::vector<Field> stats_;
};

/// Our speeds are in metres a second, and a monster walks 1 to 5. One setting converts them all.
std::optional<db::View> unitsView(const Frame& frame, const std::string& speed, Interview& interview) {
    const double usual = speed.empty() ? 0 : frame.numbers(speed).median();
    if (usual <= 10) {
        return std::nullopt;
    }
    std::vector<Answer> answers;
    for (const int pixels : {16, 32, 50, 100}) {
        answers.push_back({std::to_string(pixels), EditText::tr("Pixels, at %1 to the metre").arg(pixels)});
    }
    answers.push_back({"1", EditText::tr("Metres")});
    const char* likeliest = usual >= 130 ? "100" : usual >= 70 ? "50" : usual >= 40 ? "32" : "16";
    db::View view{"units", nameOf(TableId::Setting), frame.source().name()};
    view.where = "row = 1";
    setColumn(view, &SettingRow::key, formula::quotedText(settingsSchema()[&Settings::unitsPerMetre].name));
    setColumn(view, &SettingRow::value,
              interview.ask("speed", EditText::tr("Is a monster's speed of %1 in pixels a second?").arg(usual), answers,
                            likeliest));
    return view;
}

/// A plain empty cell may stay, since it means the column's default. A name that a script lacks may not.
std::string safe(const Frame& frame, const std::string& stat, const std::string& fallback) {
    const auto fails = [](const db::FormulaValue& value) { return !value.fault.empty(); };
    return !stat.empty() && std::ranges::any_of(frame.values(stat), fails) ? call("default", {stat, fallback}) : stat;
}

/// The view with the monsters' numbers, and that of their units if they need one.
std::vector<db::View> withStats(db::View view, const Frame& frame, const StatPicker& stats, Interview& interview) {
    const auto setStat = [&](ColumnHandle column, const std::string& stat) {
        setColumn(view, column, safe(frame, stat, R"("")"));
    };
    setColumn(view, &MonsterRow::name, safe(frame, stats.pick(Role::Name), R"("")"));
    if (const std::string hp = stats.pick(Role::Hp); !hp.empty()) {
        setColumn(view, &MonsterRow::hp, frame.positiveOr(hp, schemaOf(TableId::Monster)[&MonsterRow::hp].defaultText));
    }
    setStat(&MonsterRow::attack, stats.pick(Role::Attack));
    const std::string speed = stats.pick(Role::Speed);
    if (!speed.empty()) {
        const Numbers speeds = frame.numbers(speed);
        const std::string known = frame.numberOr(speed, formatNumber(speeds.median()));
        const double most = schemaOf(TableId::Monster)[&MonsterRow::moveSpeed].max.value();
        setColumn(view, &MonsterRow::moveSpeed,
                  speeds.most() > most ? call("min", {known, formatNumber(most)}) : known);
    }
    setStat(&MonsterRow::xp, stats.pick(Role::Xp));
    setColumn(view, &MonsterRow::sprite, safe(frame, stats.pick(Role::Sprite), R"("")"));
    for (const auto& [role, column] : {std::pair<Role, ColumnHandle>{Role::HpPerWave, &MonsterRow::hpPerWave},
                                       {Role::AttackPerWave, &MonsterRow::attackPerWave}}) {
        setStat(column, stats.pick(role));
    }
    std::erase_if(view.columns, [key = view.columns.front()](const db::Binding& binding) {
        return binding.formula == key.formula && binding.column != key.column;
    });
    const std::optional<db::View> units = unitsView(frame, speed, interview);
    return units ? std::vector{view, *units} : std::vector{view};
}

/// Leaves out the player, and the templates and props that have no id or no HP.
void keepMonstersOf(Frame& frame, const std::string& key) {
    const auto isEmpty = [](const db::FormulaValue& value) { return value.kind == db::FormulaValue::Kind::Empty; };
    if (std::ranges::any_of(frame.values(key), isEmpty)) {
        frame.keep(call("count", {key}) + " > 0");
    }
    for (const Field& field : std::vector(frame.fields())) {
        if (field.tier != 1 || field.cells.path.empty()) {
            continue;
        }
        const std::set<std::string>& keys = frame.catalog().profileOf(*field.cells.table, field.cells.column).keys;
        for (const char* player : {"Player", "Hero", "플레이어"}) {
            if (keys.size() > 1 && keys.contains(lowercase(player))) {
                frame.keep(field.formula + " <> " + formula::quotedText(player));
                return;
            }
        }
    }
}

std::vector<db::View> rosterViews(Catalog& catalog, const Roster& roster, Interview& interview) {
    Frame frame(catalog, *roster.table);
    keepMonstersOf(frame, roster.key);
    db::View view = frame.view("monsters", TableId::Monster);
    if (const std::vector<std::string> ids = frame.keys(roster.key);
        std::set(ids.begin(), ids.end()).size() < ids.size() && roster.key != "row - 1") {
        // A row for each level of a monster, or copies of a template.
        view.groupBy = roster.key;
        view.where = both(view.where, "row = 1");
    }
    StatPicker stats(frame);
    stats.addColumns(*roster.table, [](const std::string& path) { return path; });
    stats.addTablesBeside(*roster.table, roster.key, roster.key);
    setColumn(view, &MonsterRow::id, roster.key);
    return withStats(std::move(view), frame, stats, interview);
}

} // namespace

std::vector<db::View> monsterViews(const Frame& frame, const Cast& cast, Interview& interview) {
    if (cast.table != nullptr && cast.via.empty()) {
        std::vector<db::View> views;
        std::vector<Roster> rosters{{cast.table, cast.key}};
        append(rosters, transformed(cast.moreRosters, [](const Roster* more) { return *more; }));
        for (const Roster& roster : rosters) {
            if (roster.table->schema() == nullptr) {
                append(views, rosterViews(frame.catalog(), roster, interview));
            }
        }
        return views;
    }
    const Field& field = cast.field;
    StatPicker stats(frame);
    if (cast.table != nullptr) {
        stats.addLookedUp(*cast.table, cast.key, cast.via);
        stats.addTablesBeside(*cast.table, cast.key, cast.via);
    } else if (field.cells.table != nullptr &&
               frame.catalog().profileOf(*field.cells.table, field.cells.column).isReference) {
        stats.addReached(*field.cells.table, field.cells.column,
                         [&](const std::string& path) { return through(field.formula, path); });
    } else {
        for (const Level& level : frame.levels()) {
            if (level.tier == field.tier) {
                stats.addColumns(*level.table, [&](const std::string& path) { return level.read(path); });
            }
        }
    }
    db::View view = frame.view("monsters", TableId::Monster);
    setColumn(view, &MonsterRow::id, field.formula);
    if (stats.pick(Role::Hp).empty() && stats.pick(Role::Speed).empty()) {
        return {};
    }
    return withStats(std::move(view), frame, stats, interview);
}

} // namespace hs::app::guess
