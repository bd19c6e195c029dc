#include "app/proposal/guess/shapes.h"

#include "app/proposal/guess/spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace hs::app::guess {
namespace {

bool namesMonsters(const Frame& frame, const Field& field) {
    return std::max(frame.fit(Role::Monster, field), frame.fit(Role::Boss, field)) >= 60;
}

/// The fields that the source's own row has, or the object that it refers to.
std::vector<Field> ownFields(const Frame& frame) {
    std::vector<Field> fields = frame.fields();
    std::erase_if(fields, [](const Field& field) { return field.tier != 1 || field.cells.path.empty(); });
    return fields;
}

std::string listOf(const std::vector<std::string>& items) {
    const bool hasSpaces = joined(items, "").find(' ') != std::string::npos;
    const std::string separator = hasSpaces ? "|" : " ";
    return call("split", {formula::quotedText(joined(items, separator)), formula::quotedText(separator)});
}

/// One field for columns whose names differ only in the item. `name` has `{item}` in its place.
Field slotField(const Frame& frame, const std::string& name, const std::vector<Field>& columns) {
    Field slot = columns.front();
    slot.formula = frame.levelOf(slot.cells.table)->read(formula::nameText(name));
    slot.tier = 0;
    slot.cells.path.clear();
    slot.columns = transformed(columns, &Field::formula);
    slot.isNumeric = std::ranges::any_of(columns, [&](const Field& column) {
        const Profile& cells = frame.catalog().profileOf(*column.cells.table, column.cells.column);
        return cells.isNumeric() && cells.positives > 0;
    });
    return slot;
}

/// `monster1_Id`, `monster1_Count`, `monster2_Id`...
std::optional<Frame> bySlots(Frame frame) {
    static const QRegularExpression number(R"(\d+|(?<=[a-z_ ])[A-E](?![A-Za-z]))");
    std::map<std::string, std::map<std::string, Field>> families;
    for (const Field& field : ownFields(frame)) {
        QString name = QString::fromStdString(field.label);
        if (const QRegularExpressionMatch match = number.match(name); match.hasMatch()) {
            name.replace(match.capturedStart(), match.capturedLength(), "{item}");
            families[name.toStdString()].emplace(match.captured().toStdString(), field);
        }
    }
    const auto* monsters = findIf(families, [&](const auto& family) {
        return family.second.size() > 1 && namesMonsters(frame, family.second.begin()->second);
    });
    if (monsters == nullptr) {
        return std::nullopt;
    }
    const auto items = transformed(monsters->second, [](const auto& slot) { return slot.first; });
    std::vector<Field> fields;
    std::set<std::string> replaced;
    for (const auto& [name, members] : families) {
        const auto& family = members;
        if (std::ranges::all_of(items, [&](const std::string& item) { return family.contains(item); })) {
            fields.push_back(
                slotField(frame, name, transformed(items, [&](const std::string& item) { return family.at(item); })));
            replaced.insert(fields.back().columns.begin(), fields.back().columns.end());
        }
    }
    frame.setEach(listOf(items), std::move(fields), replaced);
    return frame;
}

/// `Bat&Wolf` in one cell, perhaps with `5&2` in another, or `Bat:5&Wolf:2`.
std::optional<Frame> byCellList(Frame frame) {
    const std::vector<Field> own = ownFields(frame);
    const Field* list = findIf(own, [&](const Field& field) {
        return frame.fit(Role::Monster, field) >= 60 && !separatorIn(frame, field).empty();
    });
    if (list == nullptr) {
        return std::nullopt;
    }
    const std::string separator = separatorIn(frame, *list);
    const auto itemsOf = [&](const Field& field) {
        return call("split", {field.formula, formula::quotedText(separator)});
    };
    std::vector<Field> fields{{"item", list->label, list->words, list->context, 0, {}, false, "items"}};
    std::set<std::string> replaced{list->formula};
    for (const Field& field : own) {
        if (&field != list && !namesMonsters(frame, field) && separatorIn(frame, field) == separator &&
            frame.numbers(call("count", {itemsOf(field)}) + " = " + call("count", {itemsOf(*list)})).areAllPositive()) {
            fields.push_back({call("index", {itemsOf(field), "itemNo"}),
                              field.label,
                              field.words,
                              field.context,
                              0,
                              {},
                              true,
                              "items",
                              call("sum", {itemsOf(field)})});
            replaced.insert(field.formula);
        }
    }
    for (const char* mark : {R"(":")", R"("*")", R"("=")"}) {
        if (frame.numbers(call("contains", {list->formula, mark})).most() > 0) {
            const std::string pair = call("split", {"item", mark});
            const bool isWeight = frame.find(Role::Count) || frame.find(Role::Each) || frame.find(Role::Total);
            fields.front().formula = call("first", {pair});
            if (mark[1] == ':') {
                // Our own mixes are written so, but one of a single monster has no weight.
                const std::string items = itemsOf(*list);
                fields.front().mix = frame.numbers(call("count", {items})).least() > 1
                                         ? items
                                         : call("if", {call("count", {items}) + " > 1", items,
                                                       call("first", {call("split", {list->formula, mark})})});
            }
            if (!isWeight) {
                fields.push_back(
                    {call("default", {call("index", {pair, "2"}), "1"}), list->label, {{"count"}}, {}, 0, {}, true});
                fields.back().mayBeWeight = mark[1] == ':';
            }
            break;
        }
    }
    frame.setEach(itemsOf(*list), std::move(fields), replaced);
    return frame;
}

/// Whether the last part of a dotted name is a rule's or a monster's field, as in `enemy.count`.
bool isRuleWord(const std::string& name) {
    const Words words = wordsOf(name);
    return words.unknown == 0 && !words.concepts.empty() && !words.has("monster") && !words.has("boss");
}

/// A column of counts or weights for each monster: `enemies.bat`, `enemies.wolf`, or just `Bat` and `Wolf`.
std::optional<Frame> byMonsterColumns(Frame frame, const std::set<std::string>& monsters) {
    static const QRegularExpression lastWord(R"(^(.*[._ ]|)([^._ ]+)$)");
    std::map<std::string, std::vector<std::pair<std::string, Field>>> families;
    for (const Field& field : ownFields(frame)) {
        const std::size_t dot = field.label.rfind('.') + 1;
        const std::string whole = field.label.substr(dot);
        const QRegularExpressionMatch match = lastWord.match(QString::fromStdString(field.label));
        if (!frame.catalog().profileOf(*field.cells.table, field.cells.column).isNumeric()) {
            continue;
        }
        // The keys of a map called `weights` or `enemies` are monsters, even where only the code has their numbers.
        const Words& map = frame.catalog().wordsOf(field.label.substr(0, dot));
        const bool isInMap = map.concepts.size() <= 2 &&
                             (fitOf(Role::Weight, map) >= 80 || fitOf(Role::Monster, map) >= 90) &&
                             (fitOf(Role::Weight, map) > 0 || !isRuleWord(whole));
        if (isInMap || monsters.contains(lowercase(whole))) {
            families[field.label.substr(0, dot) + "{item}"].emplace_back(whole, field);
        } else if (const std::string word = match.captured(2).toStdString(); monsters.contains(lowercase(word))) {
            families[match.captured(1).toStdString() + "{item}"].emplace_back(word, field);
        } else if (const std::size_t end = field.label.rfind('_');
                   end != std::string::npos && monsters.contains(lowercase(field.label.substr(0, end)))) {
            families["{item}" + field.label.substr(end)].emplace_back(field.label.substr(0, end), field);
        }
    }
    const auto largest =
        std::ranges::max_element(families, {}, [](const auto& family) { return family.second.size(); });
    if (largest == families.end() || largest->second.size() < 2) {
        return std::nullopt;
    }
    Field amount =
        slotField(frame, largest->first, transformed(largest->second, [](const auto& slot) { return slot.second; }));
    const std::set<std::string> replaced(amount.columns.begin(), amount.columns.end());
    const Field monster{"item", amount.label, {{"monster"}}, {}, 0, {}, false, "items"};
    const bool isWeight = fitOf(Role::Weight, wordsOf(largest->first.substr(0, largest->first.find('{')))) > 0 ||
                          amount.words.has("weight") || frame.find(Role::Count) || frame.find(Role::Each) ||
                          frame.find(Role::Total) || frame.numbers(amount.columns.front()).least() < 1;
    amount.words = {{isWeight ? "weight" : "count"}};
    amount.mayBeWeight = true;
    frame.setEach(listOf(transformed(largest->second, [](const auto& slot) { return slot.first; })), {monster, amount},
                  replaced);
    frame.keep(frame.numberOr(amount.formula, "0") + " > 0");
    return frame;
}

} // namespace

std::string separatorIn(const Frame& frame, const Field& field) {
    if (field.cells.table == nullptr) {
        return {};
    }
    const Profile& cells = frame.catalog().profileOf(*field.cells.table, field.cells.column);
    for (const char mark : std::string_view(cells.isReference ? "" : "|&;,+")) {
        if (std::ranges::any_of(cells.keys, [&](const std::string& key) { return contains(key, mark); })) {
            return {mark};
        }
    }
    return {};
}

std::vector<Frame> framesOf(Catalog& catalog, const db::Table& table) {
    const Frame plain(catalog, table);
    std::vector<Frame> frames{plain};
    for (std::optional<Frame> frame :
         {bySlots(plain), byCellList(plain), byMonsterColumns(plain, catalog.monsterNames())}) {
        if (frame) {
            frames.push_back(std::move(*frame));
        }
    }
    for (const Level& level : plain.levels()) {
        const bool isReferenced = level.tier == 1 && level.table != &table;
        for (const db::Table* list : isReferenced ? catalog.listsOf(*level.table) : std::vector<const db::Table*>()) {
            frames.push_back(plain);
            frames.back().setEach(level, *list);
        }
    }
    return frames;
}

} // namespace hs::app::guess
