#include "app/proposal/guess/catalog.h"

#include "app/proposal/guess/spelling.h"
#include "core/schema/cell.h"
#include "core/schema/formula/syntax.h"
#include "db/base/names.h"
#include "db/views/view.h"

#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace hs::app::guess {

Catalog::Catalog(const db::ProjectState& state) : state_(state), evaluator_(state) {
    for (const auto& [name, table] : state.tables()) {
        if (table.schema() == nullptr && table.rowCount() > 0) {
            tables_.push_back(&table);
            lists_[table.layout().parentTable].push_back(&table);
        }
    }
    std::ranges::sort(tables_, db::comesNaturallyBefore, &db::Table::name);
}

const db::Table* Catalog::parentOf(const db::Table& table) const {
    return entryOf(state_.tables(), table.layout().parentTable);
}

std::vector<const db::Table*> Catalog::listsOf(const db::Table& table) const {
    const auto lists = listAt(lists_, table.name());
    return {lists.begin(), lists.end()};
}

bool Catalog::isScalarList(const db::Table& table) const {
    return table.layout().fromSources && table.columnNamed("value") &&
           std::ranges::all_of(table.columnNames(), [](const std::string& name) {
               return name == "value" || name == "parent" || name == "key";
           });
}

const Words& Catalog::wordsOf(const std::string& name) {
    const Words* known = entryOf(words_, name);
    return known != nullptr ? *known : words_[name] = guess::wordsOf(name);
}

const Words& Catalog::wordsOf(const db::Table& table, std::size_t column) {
    const std::string& name = table.columns()[column].name;
    return wordsOf(name == "value" && table.layout().fromSources ? shortNameOf(table) : name);
}

const Words& Catalog::wordsOf(const db::Table& table) {
    // The one list of an asset is often just `table` or `entries`, and the asset has the name.
    const Words& own = wordsOf(shortNameOf(table));
    const db::Table* parent = parentOf(table);
    return own.head().empty() && parent != nullptr && parent->rowCount() == 1 ? wordsOf(*parent) : own;
}

bool Catalog::isReference(const db::Table& table, std::size_t column) {
    return table.layout().fromSources && evaluator_.names().relations().isReference(table, column);
}

const Profile& Catalog::profileOf(const db::Table& table, std::size_t column) {
    const auto [entry, isNew] = profiles_.try_emplace({&table, column});
    Profile& profile = entry->second;
    const db::Relations& relations = evaluator_.names().relations();
    profile.isReference = isNew ? isReference(table, column) : profile.isReference;
    for (std::size_t r = 0; isNew && r < table.rowCount(); ++r) {
        const db::FormulaValue value = db::FormulaValue::ofText(table.cell(r, column), table.decimalMark());
        if (value.kind == db::FormulaValue::Kind::Empty) {
            continue;
        }
        ++profile.filled;
        profile.numbers += value.kind == db::FormulaValue::Kind::Number ? 1 : 0;
        profile.positives += value.kind == db::FormulaValue::Kind::Number && value.number > 0 ? 1 : 0;
        if (profile.keys.insert(value.key()).second && profile.isReference) {
            const db::Referent referent = relations.referentOf({&table, r}, column);
            append(profile.targets, transformed(referent.rows, &db::RowAt::table));
            profile.targets = distinct(profile.targets);
        }
    }
    return profile;
}

bool Catalog::isHp(const db::Table& table, std::size_t column) {
    return fitOf(Role::Hp, wordsOf(table, column)) > 0 && profileOf(table, column).isNumeric() &&
           profileOf(table, column).positives > 0;
}

bool Catalog::hasHp(const db::Table& table) {
    for (std::size_t c = 0; c < table.columns().size(); ++c) {
        if (isHp(table, c)) {
            return true;
        }
    }
    return false;
}

const std::vector<Reach>& Catalog::reachedBy(const db::Table& table, std::size_t column) {
    const auto [entry, isNew] = reached_.try_emplace({&table, column});
    std::vector<Reach>& reached = entry->second;
    const auto addColumns = [&](const std::string& prefix, const db::Table& from, std::size_t reference) {
        for (const db::Table* target : profileOf(from, reference).targets) {
            for (std::size_t c = 0; c < target->columns().size(); ++c) {
                if (!isBookkeeping(*target, c)) {
                    reached.push_back({prefix + formula::fieldText(target->columns()[c].name), target, c});
                }
            }
        }
    };
    if (isNew) {
        addColumns("", table, column);
        const std::vector<Reach> near = reached;
        const bool hasOwnHp = std::ranges::any_of(near, [&](const Reach& at) { return isHp(*at.table, at.column); });
        for (const Reach& reach : hasOwnHp ? std::vector<Reach>() : near) {
            // A monster's data is part of it. Its target and its bullet are not.
            if (const Words& words = wordsOf(*reach.table, reach.column);
                (words.head().empty() || words.head() == "monster") && !words.has("target") &&
                isReference(*reach.table, reach.column)) {
                addColumns(reach.path + ".", *reach.table, reach.column);
            }
        }
    }
    return reached;
}

bool Catalog::leadsToHp(const db::Table& table, std::size_t column) {
    return isReference(table, column) && std::ranges::any_of(reachedBy(table, column), [&](const Reach& reach) {
               return wordsOf(*reach.table).head() != "player" && isHp(*reach.table, reach.column);
           });
}

void Catalog::addRostersOf(const db::Table& table) {
    const Words& words = wordsOf(table);
    const bool isNamedSo = words.has("monster") || words.has("boss");
    const bool hasOwnHp = table.schema() != nullptr || hasHp(table);
    const bool mayList =
        isNamedSo || words.has("spawn") || words.has("list") || words.has("pool") || words.has("prefab");
    bool refersToHp = false;
    for (std::size_t c = 0; !hasOwnHp && mayList && c < table.columns().size(); ++c) {
        refersToHp = refersToHp || (!isBookkeeping(table, c) && leadsToHp(table, c));
    }
    // A table of spawns refers to monsters too, but has a row for each time that one is used.
    const bool listsThem = refersToHp && words.head() != "wave" && words.head() != "stage";
    if (!(hasOwnHp || listsThem) || (!isNamedSo && (words.has("player") || words.has("other")))) {
        return;
    }
    const int base = (isNamedSo ? 60 : 0) + (hasOwnHp ? 20 : 0);
    for (std::size_t c = 0; c < (table.schema() != nullptr ? 1 : table.columns().size()); ++c) {
        const std::string& name = table.columns()[c].name;
        const int fit = name == "parent" ? 0 : std::max(fitOf(Role::Key, wordsOf(table, c)), c == 0 ? 50 : 0);
        if (fit > 0 && !isHp(table, c)) {
            const Profile& cells = profileOf(table, c);
            rosters_->push_back({&table, formula::fieldText(name), cells.keys, base + fit + (cells.isUnique() ? 60 : 0),
                                 isNamedSo || wordsOf(table, c).has("monster")});
        }
    }
    if (table.layout().fromSources && table.columnNamed("object")) {
        // A scene's root node need not be named as its file is.
        Roster files{&table, "file", {}, base + 40, isNamedSo};
        for (std::size_t r = 0; r < table.rowCount(); ++r) {
            files.keys.insert(evaluator_.evaluate("file", evaluator_.names().contextOf({&table, r})).key());
        }
        rosters_->push_back(std::move(files));
    }
    if (parentOf(table) != nullptr) {
        // Games count a list's items from 0.
        Roster places{&table, "row - 1", {}, base + 30, isNamedSo || listsThem};
        for (std::size_t r = 0; r < table.rowCount(); ++r) {
            places.keys.insert(std::to_string(r));
        }
        rosters_->push_back(std::move(places));
    }
}

const std::vector<Roster>& Catalog::rosters() {
    if (!rosters_) {
        rosters_.emplace();
        for (const db::Table* table : tables_) {
            addRostersOf(*table);
        }
        if (const db::Table& ours = state_.table(TableId::Monster); ours.rowCount() > 0) {
            addRostersOf(ours);
        }
        for (const Roster& roster : *rosters_) {
            std::ranges::copy_if(roster.keys, std::inserter(monsterNames_, monsterNames_.end()),
                                 [](const std::string& key) { return !isPlainNumber(key, DecimalMark::Point); });
        }
    }
    return *rosters_;
}

const std::set<std::string>& Catalog::monsterNames() {
    rosters();
    return monsterNames_;
}

const std::string& Catalog::seriesOf(const db::Table& table) {
    if (const std::string* known = entryOf(series_, &table)) {
        return *known;
    }
    static const QRegularExpression digits(R"(\d+)");
    const QString name = QString::fromStdString(table.name());
    for (const QRegularExpressionMatch& match : digits.globalMatch(name)) {
        const std::string pattern =
            QString(name).replace(match.capturedStart(), match.capturedLength(), "*").toStdString();
        const std::vector<const db::Table*> series = db::sourcesOf(state_, pattern);
        const auto isAlike = [&](const db::Table* other) {
            const auto shared = std::ranges::count_if(
                table.columnNames(), [&](const std::string& column) { return other->findColumn(column).has_value(); });
            return static_cast<std::size_t>(shared) * 2 > table.columns().size();
        };
        if (series.size() > 1 && std::ranges::all_of(series, isAlike)) {
            for (const db::Table* member : series) {
                series_.try_emplace(member, pattern);
            }
            break;
        }
    }
    return series_[&table];
}

std::string shortNameOf(const db::Table& table) {
    const std::string& parent = table.layout().parentTable;
    return table.name().substr(!parent.empty() && table.name().starts_with(parent + ".") ? parent.size() + 1
                                                                                         : table.name().rfind('/') + 1);
}

bool isBookkeeping(const db::Table& table, std::size_t column) {
    const std::string& name = table.columns()[column].name;
    return table.layout().fromSources && (name == "parent" || name == "object");
}

} // namespace hs::app::guess
