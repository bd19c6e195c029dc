#include "app/proposal/guess/frame.h"

#include "app/proposal/guess/spelling.h"
#include "core/schema/formula/syntax.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace hs::app::guess {
namespace {

/// Enough to see what the data is like. The views are checked on all of it.
constexpr std::size_t sampledRows = 3000;

std::string columnText(const db::Table& table, std::size_t column) {
    return formula::nameText(table.name()) + "." + formula::fieldText(table.columns()[column].name);
}

bool holdsSpawns(const std::string& head) {
    return head == "wave" || head == "spawn" || head == "stage" || head == "level";
}

} // namespace

Frame::Frame(Catalog& catalog, const db::Table& source) : catalog_(&catalog), source_(&source), leaf_(&source) {
    // Tier 0 is kept for the items of Each.
    addChain(source, "", "", 1);
    if (const db::Table* parent = catalog.parentOf(source)) {
        for (Field& field : fields_) {
            if (field.cells.table == &source) {
                field.siblings = "rows";
            }
        }
        addListsAlongside(source, *levelOf(parent), "row");
    }
}

void Frame::addChain(const db::Table& table, const std::string& before, const std::string& after, int tier) {
    // The levels inside a spawner are its waves.
    const std::string head = catalog_->wordsOf(table).head();
    const db::Table* parent = catalog_->parentOf(table);
    const bool isStep = head == "level" && parent != nullptr && catalog_->wordsOf(*parent).has("spawn");
    const Level level{&table, &table, tier, before, after, isStep ? "wave" : head};
    addLevel(level);
    addReferenced(level);
    if (parent != nullptr) {
        addChain(*parent, before + "parent.", after, tier + 1);
    }
}

void Frame::addLevel(const Level& level) {
    levels_.push_back(level);
    const db::Table& table = *level.table;
    // All of a manager's name says what its fields are about.
    const Words context = table.rowCount() == 1 ? catalog_->wordsOf(table) : Words{{level.head}};
    for (std::size_t c = 0; c < table.columns().size(); ++c) {
        const std::string path = formula::fieldText(table.columns()[c].name);
        if (!isBookkeeping(table, c)) {
            fields_.push_back({.formula = level.read(path),
                               .label = path == "value" ? shortNameOf(table) : table.columns()[c].name,
                               .words = catalog_->wordsOf(table, c),
                               .context = context,
                               .tier = level.tier,
                               .cells = {path, &table, c}});
        }
    }
}

/// A row that refers to a wave's asset, or to a spawn rule's, has that asset's fields.
void Frame::addReferenced(const Level& from) {
    const db::Table& table = *from.table;
    for (std::size_t c = 0; table.layout().fromSources && c < table.columns().size(); ++c) {
        const std::string head = catalog_->wordsOf(table, c).head();
        if (isBookkeeping(table, c) || !catalog_->isReference(table, c) ||
            !(holdsSpawns(head) || head.empty() || catalog_->isScalarList(table))) {
            continue;
        }
        const std::vector<const db::Table*>& targets = catalog_->profileOf(table, c).targets;
        const std::string own = targets.size() == 1 ? catalog_->wordsOf(*targets.front()).head() : "other";
        if ((holdsSpawns(own) || own.empty() || own == "monster") && levelOf(targets.front()) == nullptr &&
            (holdsSpawns(own) || !catalog_->hasHp(*targets.front()))) {
            addLevel({targets.front(), from.home, from.tier,
                      from.before + formula::fieldText(table.columns()[c].name) + ".", from.after,
                      own.empty() ? from.head : own});
        }
    }
}

/// Lists of one length hold the fields of one record: `prefabs` and `weights`.
void Frame::addListsAlongside(const db::Table& list, const Level& owner, const std::string& place) {
    for (const db::Table* other : catalog_->listsOf(*owner.table)) {
        if (other != &list && catalog_->isScalarList(*other) && other->rowCount() == list.rowCount()) {
            const std::string all = owner.read(formula::fieldText(shortNameOf(*other)));
            const std::size_t column = other->columnNamed("value").value();
            fields_.push_back({.formula = call("index", {all, place}),
                               .label = shortNameOf(*other),
                               .words = catalog_->wordsOf(*other, column),
                               .context = {},
                               .tier = place == "row" ? 1 : 0,
                               .cells = {"", other, column},
                               .sum = call("sum", {all})});
        }
    }
}

void Frame::setEach(std::string each, std::vector<Field> fields, const std::set<std::string>& replaced) {
    each_ = std::move(each);
    rows_.reset();
    std::erase_if(fields_, [&](const Field& field) { return replaced.contains(field.formula); });
    fields_.insert(fields_.begin(), fields.begin(), fields.end());
}

void Frame::setEach(const Level& owner, const db::Table& list) {
    const std::string all = owner.read(formula::fieldText(list.name().substr(owner.table->name().size() + 1)));
    setEach(all, {});
    leaf_ = &list;
    const std::size_t first = fields_.size();
    const std::string head = catalog_->wordsOf(list).head();
    const bool isScalar = catalog_->isScalarList(list);
    const Level items{&list, nullptr, 0, "index(" + all + ".", ", itemNo)", head};
    addLevel(items);
    addReferenced(items);
    for (Field& field : std::span(fields_).subspan(first)) {
        const std::string path =
            field.formula.substr(items.before.size(), field.formula.size() - items.before.size() - items.after.size());
        const std::string rest = isScalar ? path.substr(std::min(path.find('.'), path.size())) : "." + path;
        field.formula = isScalar ? "item" + rest : field.formula;
        field.siblings = "items";
        field.sum = call("sum", {all + rest});
    }
    addListsAlongside(list, owner, "itemNo");
}

void Frame::addSurroundings() {
    addLookUp(Role::Wave, "wave");
    addLookUp(Role::Stage, "stage");
    if (!find(Role::Interval) && !find(Role::Duration)) {
        addTableAlongside();
    }
    addSettings();
}

/// Follows a WaveId or a StageId to the table of waves or of stages.
void Frame::addLookUp(Role role, const std::string& head) {
    const std::optional<Field> id = find(role);
    if (!id || id->cells.path.empty() || std::ranges::count(levels_, head, &Level::head) > 0) {
        return;
    }
    const std::set<std::string>& wanted = catalog_->profileOf(*id->cells.table, id->cells.column).keys;
    for (const db::Table* table : catalog_->tables()) {
        if (catalog_->wordsOf(*table).head() != head || levelOf(table) != nullptr) {
            continue;
        }
        std::optional<std::size_t> key = table->findColumn(id->label);
        for (std::size_t c = 0; !key && c < table->columns().size(); ++c) {
            const Words& words = catalog_->wordsOf(*table, c);
            key = fitOf(role, words) >= 60 || (fitOf(Role::Key, words) >= 80 && !words.has("monster"))
                      ? std::optional(c)
                      : std::nullopt;
        }
        const Profile* keys = key ? &catalog_->profileOf(*table, *key) : nullptr;
        if (keys != nullptr && keys->isUnique() &&
            std::ranges::all_of(wanted, [&](const std::string& each) { return keys->keys.contains(each); })) {
            const int top = std::ranges::max(levels_, {}, &Level::tier).tier;
            addLevel({table, table, role == Role::Wave ? id->tier + 1 : top + 1,
                      "xlookup(" + id->formula + ", " + columnText(*table, *key) + ", " +
                          formula::nameText(table->name()) + ".",
                      ")", head, formula::fieldText(table->columns()[*key].name)});
            return;
        }
    }
}

/// Some games keep a wave's monsters in one place and its numbers in another, row for row.
void Frame::addTableAlongside() {
    const Level* found = findIf(levels_, [](const Level& level) { return level.head == "wave" && level.home; });
    for (const db::Table* table : found != nullptr ? catalog_->tables() : std::vector<const db::Table*>()) {
        if (levelOf(table) == nullptr && table->rowCount() == found->home->rowCount() && table->rowCount() > 2 &&
            catalog_->wordsOf(*table).head() == "wave" && !catalog_->isScalarList(*table)) {
            addLevel({table, found->home, found->tier, "index(" + formula::nameText(table->name()) + ".",
                      ", " + levelOf(found->home)->read("row") + ")", "wave"});
            return;
        }
    }
}

void Frame::addSettings() {
    for (const db::Table* table : catalog_->tables()) {
        const Words& words = catalog_->wordsOf(*table);
        const bool isSettings = holdsSpawns(words.head()) || words.has("wave") ||
                                ((words.head() == "manager" || words.head().empty()) && words.unknown == 0);
        // A lone wave of some other spawner's has its own monsters.
        const auto isOfMonsters = [&](const db::Table* list) {
            return fitOf(Role::Monster, catalog_->wordsOf(shortNameOf(*list))) >= 60;
        };
        const bool isWave = words.head() == "wave" && std::ranges::any_of(catalog_->listsOf(*table), isOfMonsters);
        if (table->rowCount() == 1 && isSettings && !isWave && !words.has("other") && !words.has("boss") &&
            !words.has("event") && levelOf(table) == nullptr) {
            addLevel({table, nullptr, settingsTier, "first(" + formula::nameText(table->name()) + ".", ")", ""});
        }
    }
}

const Level* Frame::levelOf(const db::Table* table) const {
    return findIf(levels_, [&](const Level& level) { return level.table == table; });
}

int Frame::fit(Role role, const Field& field) const {
    const int byName = fitOf(role, field.words, field.context);
    // A setting is far from the spawns, so its name must leave no doubt.
    if (byName < (field.isSetting() ? 92
                  : isNumeric(role) ? 40
                                    : 20) -
                     (role == Role::Length ? 15 : 0) ||
        taken_.contains(field.formula)) {
        return 0;
    }
    if (field.cells.table == nullptr) {
        return field.isNumeric || !isNumeric(role) ? byName : 0;
    }
    const Profile& cells = catalog_->profileOf(*field.cells.table, field.cells.column);
    // A lone object has timers for all sorts of things.
    if (role == Role::Time && field.words.unknown > 0 && !field.words.has("spawn") && !field.words.has("wave") &&
        field.cells.table->rowCount() == 1) {
        return 0;
    }
    if (role == Role::Repeating) {
        return cells.isNumeric() && cells.keys.size() <= 2 ? byName : 0;
    }
    const bool isFlag = role == Role::Once || role == Role::Enabled || role == Role::Disabled;
    const bool holdsIt = isNumeric(role)
                             ? (field.isNumeric || cells.isNumeric()) && (field.isNumeric || cells.positives > 0) &&
                                   (!isFlag || cells.keys.size() <= 2)
                             : cells.filled > 0;
    return holdsIt ? byName : 0;
}

std::optional<Field> Frame::find(Role role, int fromTier, int toTier) const {
    const Field* best = nullptr;
    int bestScore = 0;
    for (const Field& field : fields_) {
        const int byName = field.tier >= fromTier && field.tier <= toTier ? fit(role, field) : 0;
        // The nearer of two wins, unless its name is much worse.
        if (const int score = 1000 + byName - (field.isSetting() ? 90 : 12 * field.tier);
            byName > 0 && score > bestScore) {
            best = &field;
            bestScore = score;
        }
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

std::optional<Field> Frame::take(Role role, int fromTier, int toTier) {
    std::optional<Field> field = find(role, fromTier, toTier);
    if (field) {
        take(*field);
    }
    return field;
}

const std::vector<db::RowContext>& Frame::rows() const {
    if (rows_) {
        return *rows_;
    }
    std::vector<db::RowContext>& rows = rows_.emplace();
    db::Evaluator& evaluator = catalog_->evaluator();
    for (const db::Table* table :
         series().empty() ? std::vector{source_} : db::sourcesOf(catalog_->state(), series())) {
        for (std::size_t r = 0; r < table->rowCount() && rows.size() < sampledRows; ++r) {
            db::RowContext context = evaluator.names().contextOf({table, r});
            try {
                context.items =
                    each_.empty() ? nullptr : lists_.emplace_back(evaluator.evaluate(each_, context).asList()).get();
            } catch (const formula::Error&) {
                continue; // The check of the finished view finds it.
            }
            for (; context.itemPlace < (each_.empty() ? 1 : context.items->items().size()); ++context.itemPlace) {
                rows.push_back(context);
            }
        }
    }
    return rows;
}

void Frame::keep(const std::string& condition) {
    const Numbers holds = numbers(condition);
    std::vector<db::RowContext> kept;
    for (std::size_t r = 0; r < holds.all.size(); ++r) {
        if (holds.all[r] > 0) {
            kept.push_back(rows()[r]);
        }
    }
    rows_ = std::move(kept);
    where_ = both(where_, condition);
}

void Frame::keepSwitchedOn() {
    // `useRandomOffset` switches something else.
    if (const auto enabled = take(Role::Enabled, 0, settingsTier - 1); enabled && enabled->words.unknown == 0) {
        keep(numberOr(enabled->formula, "1"));
    }
    if (const auto disabled = take(Role::Disabled, 0, settingsTier - 1); disabled && disabled->words.unknown == 0) {
        keep(call("not", {numberOr(disabled->formula, "0")}));
    }
}

std::vector<db::FormulaValue> Frame::values(const std::string& formula) const {
    return transformed(rows(), [&](const db::RowContext& row) {
        try {
            return catalog_->evaluator().evaluate(formula, row);
        } catch (const formula::Error& error) {
            return db::FormulaValue::lacking(error.what());
        }
    });
}

std::vector<std::string> Frame::keys(const std::string& formula) const {
    return transformed(values(formula), [](const db::FormulaValue& value) {
        using enum db::FormulaValue::Kind;
        return value.kind == Text || (value.kind == Number && std::isfinite(value.number)) ? value.key() : "";
    });
}

Numbers Frame::numbers(const std::string& formula) const {
    return {transformed(values(formula), [](const db::FormulaValue& value) {
        return value.kind == db::FormulaValue::Kind::Number ? value.number : std::nan("");
    })};
}

std::string Frame::positiveOr(const std::string& formula, const std::string& fallback) const {
    const bool hasZeros = std::ranges::any_of(numbers(formula).all, [](double number) { return number <= 0; });
    return hasZeros ? call("if", {numberOr(formula, "0") + " > 0", formula, fallback}) : numberOr(formula, fallback);
}

std::string Frame::numberOr(const std::string& formula, const std::string& fallback) const {
    return numbers(formula).hasGaps() ? call("default", {formula, fallback}) : formula;
}

db::View Frame::view(std::string id, TableId table) const {
    return {.id = std::move(id),
            .table = nameOf(table),
            .source = series().empty() ? source_->name() : series(),
            .each = each_,
            .where = where_};
}

void setColumn(db::View& view, ColumnHandle column, const std::string& formula) {
    if (!formula.empty()) {
        view.columns.push_back({nameOf(column), formula});
    }
}

} // namespace hs::app::guess
