#include "app/proposal/guess/cast.h"

#include "app/proposal/guess/spelling.h"

#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

namespace hs::app::guess {
namespace {

using ValueKind = db::FormulaValue::Kind;

struct Names {
    /// Without the marks for no monster.
    std::set<std::string> keys{};
    std::vector<std::string> marks{};
    bool areNumbers = true;
};

Names namesIn(const Frame& frame, const std::string& formula) {
    constexpr auto noMonster = std::to_array<std::string_view>({"-1", "none", "null", "-", "없음"});
    Names names;
    for (const db::FormulaValue& value : frame.values(formula)) {
        if (value.kind != ValueKind::Number && value.kind != ValueKind::Text) {
            names.marks.emplace_back(R"("")");
        } else if (contains(noMonster, value.key())) {
            names.marks.push_back(value.kind == ValueKind::Text ? formula::quotedText(value.text) : value.key());
        } else {
            names.keys.insert(value.key());
            names.areNumbers = names.areNumbers && value.kind == ValueKind::Number;
        }
        names.marks = distinct(names.marks);
    }
    return names;
}

/// The roster that has most of the names. Small numbers are in many tables, so those must be said to be monsters.
const Roster* rosterOf(const Frame& frame, const Names& names, const std::string& label, bool isSaidSo = false) {
    const Roster* best = nullptr;
    double bestScore = 0;
    // Each monster may have a script, and so a table, of its own.
    const auto isKnown = [&](const std::string& key) { return frame.catalog().monsterNames().contains(key); };
    const bool areKnown = static_cast<std::size_t>(std::ranges::count_if(names.keys, isKnown)) * 2 >= names.keys.size();
    for (const Roster& roster : frame.catalog().rosters()) {
        const auto known =
            std::ranges::count_if(names.keys, [&](const std::string& key) { return roster.keys.contains(key); });
        const double share =
            static_cast<double>(known) / static_cast<double>(std::max<std::size_t>(names.keys.size(), 1));
        const bool isOfBosses = frame.catalog().wordsOf(*roster.table).head() == "boss";
        const double score = 400 * share + roster.score + (foldedName(roster.key) == foldedName(label) ? 25 : 0) +
                             (isOfBosses == frame.catalog().wordsOf(label).has("boss") ? 10 : 0);
        const bool isEnough =
            names.areNumbers ? (share >= 0.5 && roster.isNamedSo) || (share == 1 && isSaidSo) : share > 0 && areKnown;
        if (isEnough && frame.levelOf(roster.table) == nullptr && score > bestScore) {
            best = &roster;
            bestScore = score;
        }
    }
    return best;
}

/// Names are matched whatever their letter case, and our ids are not. Empty if the two tables agree.
std::string respelled(const Frame& frame, const std::string& name, const Roster& roster) {
    const std::string keys = formula::nameText(roster.table->name()) + "." + roster.key;
    const std::string found = call("xlookup", {name, keys, keys, name});
    const auto textsOf = [&](const std::string& formula) {
        return transformed(frame.values(formula), &db::FormulaValue::text);
    };
    return textsOf(found) == textsOf(name) ? "" : found;
}

/// A prefab may leave its numbers to a table, and hold only its key there.
void findRosterThrough(const Frame& frame, Cast& cast, std::size_t objects) {
    Catalog& catalog = frame.catalog();
    for (const Reach& reach : catalog.reachedBy(*cast.field.cells.table, cast.field.cells.column)) {
        if (fitOf(Role::Key, catalog.wordsOf(*reach.table, reach.column)) == 0) {
            continue;
        }
        const std::string via = through(cast.field.formula, reach.path);
        const Names names = namesIn(frame, via);
        if (const Roster* roster = names.keys.size() == objects ? rosterOf(frame, names, reach.path) : nullptr) {
            cast = {cast.field, 100, roster->table, roster->key, via};
            return;
        }
    }
}

} // namespace

Cast castOf(const Frame& frame, const Field& field) {
    Catalog& catalog = frame.catalog();
    Cast cast{field};
    Names names = namesIn(frame, field.formula);
    const int byName = std::max(frame.fit(Role::Monster, field), frame.fit(Role::Boss, field));
    const Profile* cells =
        field.cells.table != nullptr ? &catalog.profileOf(*field.cells.table, field.cells.column) : nullptr;
    if (cells != nullptr && cells->isReference) {
        const bool leadsToOne = std::ranges::any_of(cells->targets, [&](const db::Table* target) {
            const std::string head = catalog.wordsOf(*target).head();
            return head == "monster" || head == "boss";
        });
        const bool leadsToSpawns = cells->targets.size() == 1 && frame.levelOf(cells->targets.front()) != nullptr;
        if (catalog.leadsToHp(*field.cells.table, field.cells.column)) {
            cast.certainty = leadsToOne || byName >= 60 ? 90 + byName / 10
                             : byName > 0 || field.context.has("spawn") || field.context.has("monster") ? 70
                                                                                                        : 30;
        } else if (findRosterThrough(frame, cast, names.keys.size()); cast.table == nullptr && !leadsToSpawns) {
            cast.certainty = leadsToOne && byName > 0 ? 70 : byName >= 60 ? 55 : 0;
        }
    } else if (const Roster* roster = byName > 0 || !names.areNumbers
                                          ? rosterOf(frame, names, field.label, byName >= 90 && field.words.has("id"))
                                          : nullptr;
               roster != nullptr && (byName >= 40 || !names.areNumbers)) {
        cast = {field, 70 + byName / 4, roster->table, roster->key};
        cast.respelled = names.areNumbers ? "" : respelled(frame, field.formula, *roster);
        Names rest = names;
        for (const Roster* more = roster; more != nullptr && !names.areNumbers;
             more = rosterOf(frame, rest, field.label)) {
            if (more != roster) {
                cast.moreRosters.push_back(more);
            }
            std::erase_if(rest.keys, [&](const std::string& key) { return more->keys.contains(key); });
        }
        // With ids that begin at 1, a 0 is none.
        if (!roster->keys.contains("0") && names.keys.erase("0") > 0) {
            names.marks.emplace_back("0");
        }
    } else {
        // `enemies` with a number in it is a count.
        const bool isCount = names.areNumbers && field.words.concepts.size() == 1 && field.words.has("monster");
        cast.certainty = isCount || (names.areNumbers && byName < 70) ? 0 : byName >= 60 ? byName / 2 : byName / 3;
    }
    cast.certainty = names.keys.empty() ? 0 : cast.certainty;
    cast.absences = names.marks;
    return cast;
}

std::optional<Cast> findCast(const Frame& frame, Role role) {
    std::optional<Cast> best;
    for (const Field& field : frame.fields()) {
        const bool isBoss = field.words.has("boss") || (field.context.has("boss") && !field.words.has("monster"));
        if (field.tier != (frame.hasEach() ? 0 : 1) || isBoss != (role == Role::Boss) || field.words.has("player") ||
            field.words.has("target") || field.words.has("reward") || field.words.has("flag") ||
            (field.words.has("other") && lowercase(field.label) != "item") ||
            (field.tier == 1 && field.cells.path.empty())) {
            continue;
        }
        // Only its name or its being a reference makes a field worth reading.
        const bool isReference =
            field.cells.table != nullptr && frame.catalog().isReference(*field.cells.table, field.cells.column);
        if (isReference || frame.fit(Role::Monster, field) > 0 || frame.fit(Role::Boss, field) > 0 ||
            field.words.concepts.empty()) {
            if (Cast cast = castOf(frame, field); cast.certainty > (best ? best->certainty : 0)) {
                best = std::move(cast);
            }
        }
    }
    return best;
}

std::string Cast::isPresent(const std::string& formula) const {
    std::string test;
    for (const std::string& mark : absences) {
        test = both(test, mark == R"("")" ? call("count", {formula}) + " > 0" : joined({formula, mark}, " <> "));
    }
    return test;
}

} // namespace hs::app::guess
