#include "app/proposal/guess/candidates.h"

#include "app/proposal/guess/draft.h"
#include "app/proposal/guess/shapes.h"
#include "app/proposal/guess/spelling.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <set>
#include <span>
#include <string>
#include <utility>

namespace hs::app::guess {
namespace {

/// Whether any name near the rows speaks of spawning. Nothing else is looked at further.
bool speaksOfSpawns(const Frame& frame) {
    const auto speaks = [](const Words& words) {
        return !words.has("other") && (words.has("spawn") || words.has("wave"));
    };
    const auto isOfRule = [&](const Field& field) {
        using enum Role;
        return speaks(field.words) && std::ranges::any_of(std::array{Monster, Wave, Start, Time, Delay, Interval, Rate,
                                                                     Each, Total, Count, Weight},
                                                          [&](Role role) { return fitOf(role, field.words) >= 60; });
    };
    const auto namesMonster = [](const Field& field) { return fitOf(Role::Monster, field.words) >= 90; };
    const auto isTimed = [](const Field& field) {
        return fitOf(Role::Interval, field.words) >= 80 || fitOf(Role::Start, field.words) >= 80 ||
               fitOf(Role::Time, field.words) >= 80 || fitOf(Role::Stage, field.words) >= 80;
    };
    return std::ranges::any_of(frame.levels(),
                               [&](const Level& level) {
                                   const Words& words = frame.catalog().wordsOf(*level.table);
                                   return speaks(words) || words.head() == "stage" || words.head() == "level";
                               }) ||
           std::ranges::any_of(frame.fields(), isOfRule) ||
           (std::ranges::any_of(frame.fields(), namesMonster) && std::ranges::any_of(frame.fields(), isTimed));
}

/// Rows that name no monster are each one of their own if they have an HP, and otherwise all spawn the same.
std::optional<Cast> unnamedCast(const Frame& frame) {
    const bool isOfSpawns = std::ranges::any_of(frame.levels(), [](const Level& level) {
        return level.tier == 1 && (level.head == "wave" || level.head == "spawn");
    });
    const bool hasHp = frame.find(Role::Hp, 1, 1).has_value();
    const bool hasRule = std::ranges::any_of(frame.fields(), [](const Field& field) {
        return field.tier == 1 && field.words.has("spawn") && !field.words.has("other") && !field.words.has("reward");
    });
    if (frame.hasEach() || frame.source().rowCount() < 2 || !(isOfSpawns || (hasHp && hasRule))) {
        return std::nullopt;
    }
    std::optional<Field> name = hasHp ? frame.find(Role::Key, 1, 1) : std::nullopt;
    if (name &&
        (name->cells.path.empty() || !frame.catalog().profileOf(*name->cells.table, name->cells.column).isUnique())) {
        name.reset();
    }
    const db::Table* parent = frame.catalog().parentOf(frame.source());
    const std::string place = parent != nullptr && parent->rowCount() > 1 ? R"(parent.row & "-" & row)" : "row";
    const std::string formula = name                                   ? name->formula
                                : !hasHp                               ? R"("Enemy")"
                                : frame.source().columnNamed("object") ? "object"
                                                                       : R"("Enemy" & )" + place;
    return Cast{{formula, "", {}, {}, 1, {}, false, "rows"}, hasHp ? 45 : 5};
}

/// How much of what a spawn rule needs the frame has. 0 if that is too little.
double evidenceIn(const Frame& frame, const Cast& cast, bool isOfBosses) {
    double own = 0;
    double far = 0;
    int kinds = 0;
    const auto weigh = [&](std::initializer_list<Role> roles, double worth) {
        double best = 0;
        bool isNear = false;
        for (const Role role : roles) {
            if (const std::optional<Field> field = frame.find(role);
                field && field->formula != cast.field.formula && (isOfBosses || !field->words.has("boss"))) {
                best = std::max(best, worth * frame.fit(role, *field) / 100);
                isNear = isNear || !field->isSetting();
            }
        }
        (isNear ? own : far) += best;
        kinds += isNear ? 1 : 0;
    };
    using enum Role;
    weigh({Interval, Rate, Delay}, 22);
    weigh({Each, Total, Count, MinAlive}, 16);
    weigh({Start, Time}, 18);
    weigh({End, Duration}, 12);
    weigh({Weight}, 10);
    const int rules = kinds;
    weigh({Wave}, 8);
    weigh({Stage}, 3);
    const bool isInWaves = std::ranges::any_of(frame.levels(), [](const Level& level) {
        return level.head == "wave" && level.home != nullptr && level.home->rowCount() > 1;
    });
    const bool isEnough = cast.certainty >= 60 || (cast.certainty >= 45 && frame.find(Hp, 1, 1))
                              ? rules >= 1 || (isInWaves && far > 0)
                              : kinds + (isInWaves ? 1 : 0) >= 2 && rules >= (cast.certainty < 20 ? 2 : 1);
    return isEnough ? own + far / 3 + (isInWaves ? 8 : 0) : 0;
}

double namesScore(const Frame& frame) {
    double score = 0;
    for (const Level& level : frame.levels()) {
        const Words& words = frame.catalog().wordsOf(*level.table);
        if (level.tier == settingsTier || !level.after.empty()) {
            continue;
        }
        score = score >= 0 && (words.has("spawn") || words.has("wave")) ? 12 : score;
        score = words.has("event") ? -10 : score;
        // A list inside a boss is of its phases or its attacks.
        if (level.tier > 1 && words.has("boss") && level.table->columnNamed("object") && !words.has("spawn") &&
            !words.has("wave") && !words.has("stage") && !words.has("list") && level.head != "manager") {
            return -100;
        }
        // What spawns chests, or what a weapon or a monster summons.
        if (words.has("other") || words.has("reward") || words.has("player") || words.has("shop") ||
            words.has("attack") ||
            (frame.catalog().hasHp(*level.table) && level.head != "spawn" && level.head != "wave" &&
             level.head != "manager" && (level.tier > 1 || frame.hasEach()) && level.tier > 0 &&
             level.head != "stage")) {
            return -100;
        }
    }
    return score;
}

/// Whether the rows are monsters in the engine, whose fields of other monsters say what they summon.
bool isSummoner(const Frame& frame) {
    const Words& words = frame.catalog().wordsOf(frame.source());
    const bool isCreature =
        words.head() == "monster" || words.head() == "boss" || frame.catalog().hasHp(frame.source());
    return frame.source().layout().fromSources && frame.source().columnNamed("object") && isCreature &&
           !words.has("spawn") && !words.has("wave") && !words.has("stage") && !frame.find(Role::Weight, 1, 1) &&
           !frame.find(Role::Start, 1, 1);
}

std::optional<Candidate> candidateOf(Frame frame, Role role, bool hasKeyframes) {
    std::optional<Cast> cast = findCast(frame, role);
    if (role == Role::Monster && (!cast || cast->certainty < 45)) {
        const std::optional<Cast> unnamed = unnamedCast(frame);
        cast = unnamed && (!cast || unnamed->certainty > cast->certainty) ? unnamed : cast;
    }
    if (!cast || namesScore(frame) < -50 || (cast->field.cells.table != nullptr && isSummoner(frame))) {
        return std::nullopt;
    }
    frame.take(cast->field);
    frame.addSurroundings();
    const double evidence = hasKeyframes ? 60 : evidenceIn(frame, *cast, role == Role::Boss);
    if (evidence == 0) {
        return std::nullopt;
    }
    frame.keepSwitchedOn();
    if (!cast->absences.empty()) {
        frame.keep(cast->isPresent(cast->field.formula));
    }
    // A list of the waves gives their order, which rows with their own times have no need of.
    const bool isListed = std::ranges::any_of(frame.levels(), [](const Level& level) {
        return level.home != nullptr && level.home != level.table && level.after.empty();
    });
    const Words& holder = frame.catalog().wordsOf(frame.source());
    const bool isSpawners = frame.catalog().parentOf(frame.source()) != nullptr || holder.has("spawn") ||
                            holder.has("wave") || holder.has("stage") || holder.has("level");
    const bool needsOrder = !frame.find(Role::Start) && !frame.find(Role::Wave);
    const bool hasLists = !frame.hasEach() && !separatorIn(frame, cast->field).empty();
    const double score = cast->certainty * 0.4 + evidence + namesScore(frame) + (hasLists ? -15 : 0) +
                         (cast->field.columns.empty() ? 0 : 15) +
                         (isListed ? (isSpawners && (needsOrder || !frame.find(Role::Stage)) ? 10 : -16) : 0) +
                         2 * std::log2(static_cast<double>(std::min<std::size_t>(frame.rowCount(), 64)) + 1);
    return frame.rowCount() > 0 ? std::optional(Candidate{std::move(frame), *cast, score, role == Role::Boss})
                                : std::nullopt;
}

/// By names alone, which is cheap. Reading the cells of every table of a large game would not be.
std::vector<Frame> promisingFrames(Catalog& catalog) {
    constexpr std::size_t mostTablesRead = 40;
    std::vector<std::pair<double, Frame>> ranked;
    std::set<std::string> series;
    for (const db::Table* table : catalog.tables()) {
        Frame frame(catalog, *table);
        if (!speaksOfSpawns(frame) || namesScore(frame) < -50 ||
            (!frame.series().empty() && !series.insert(frame.series()).second)) {
            continue;
        }
        double promise = 10 * namesScore(frame);
        using enum Role;
        for (const Role role : {Monster, Monster, Interval, Rate, Start, Duration, Count, Weight, Wave}) {
            int best = 0;
            for (const Field& field : frame.fields()) {
                best = std::max(best, fitOf(role, field.words, field.context));
            }
            promise += best;
        }
        ranked.emplace_back(promise, std::move(frame));
    }
    std::ranges::stable_sort(ranked, std::greater<>(), &std::pair<double, Frame>::first);
    return transformed(std::span(ranked).first(std::min(ranked.size(), mostTablesRead)),
                       &std::pair<double, Frame>::second);
}

void addListsIn(Catalog& catalog, const db::Table& table, std::vector<const db::Table*>& lists) {
    for (const db::Table* list : catalog.listsOf(table)) {
        lists.push_back(list);
        addListsIn(catalog, *list, lists);
    }
}

/// The table whose rows are the spawns themselves, however a frame gets to them.
const db::Table* subjectOf(const Candidate& candidate) {
    return candidate.cast.field.cells.table != nullptr ? candidate.cast.field.cells.table : &candidate.frame.leaf();
}

} // namespace

std::vector<Candidate> findCandidates(Catalog& catalog) {
    std::vector<Candidate> found;
    const auto add = [&](std::optional<Candidate> candidate) {
        if (candidate) {
            found.push_back(std::move(*candidate));
        }
    };
    for (const Frame& plain : promisingFrames(catalog)) {
        const db::Table* table = &plain.source();
        for (const Frame& frame : framesOf(catalog, *table)) {
            add(candidateOf(frame, Role::Monster, false));
            add(candidateOf(frame, Role::Boss, false));
        }
        std::vector<const db::Table*> lists;
        if (rateKeyframesOf(catalog, *table) != nullptr) {
            addListsIn(catalog, *table, lists);
        }
        // Steps that each list their own monsters are rows of spawns, and no keyframes.
        std::erase_if(
            lists, [&](const db::Table* list) { return catalog.parentOf(*list) == rateKeyframesOf(catalog, *table); });
        for (const db::Table* list : lists) {
            Frame frame = plain;
            frame.setEach(plain.levels().front(), *list);
            const std::optional<Cast> cast = findCast(frame, Role::Monster);
            add(cast && cast->certainty >= 40 ? candidateOf(frame, Role::Monster, true) : std::nullopt);
        }
    }
    std::ranges::stable_sort(found, std::greater<>(),
                             [](const Candidate& each) { return each.score - (each.isOfBosses ? 40 : 0); });
    // Waves that name no monster are no rival of the list of monsters inside them.
    std::set<const db::Table*> holders;
    for (const Candidate& each : found) {
        for (const Level& level : each.frame.levels()) {
            holders.insert(level.tier > 1 && !each.isOfBosses ? level.table : nullptr);
        }
    }
    std::erase_if(found, [&](const Candidate& each) {
        return each.cast.certainty < 20 && holders.contains(&each.frame.source());
    });
    std::set<std::pair<const db::Table*, bool>> seen;
    std::erase_if(found, [&](const Candidate& each) { return !seen.emplace(subjectOf(each), each.isOfBosses).second; });
    return found;
}

} // namespace hs::app::guess
