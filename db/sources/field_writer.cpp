#include "db/sources/field_writer.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/schema/cell.h"
#include "db/sources/row_source.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <span>

namespace hs::db {
namespace {

[[noreturn]] void refuseCell(const std::string& message) {
    throw Error("", message);
}

/// The node of `row` that `path` leads to after that many steps.
TreeNode& stepInto(TreeNode& row, const std::vector<const TreeNode*>& path, std::size_t steps) {
    TreeNode* node = &row;
    for (std::size_t i = 1; i <= steps; ++i) {
        node = &node->children[static_cast<std::size_t>(path[i] - node->children.data())];
    }
    return *node;
}

/// How many of a Vector2's or a Color's cells are filled.
std::size_t filledParts(const TreeNode& tuple, RowAt row, std::size_t column) {
    const std::string& header = row.table->columns()[column].header;
    const std::string start = header.substr(0, header.rfind('.') + 1);
    return static_cast<std::size_t>(std::ranges::count_if(tuple.children, [&](const TreeNode& part) {
        const auto other = std::ranges::find(row.table->columns(), start + part.key, &TableColumn::header);
        return other != row.table->columns().end() &&
               !row.get().cells[static_cast<std::size_t>(other - row.table->columns().begin())].empty();
    }));
}

[[noreturn]] void refuseHalfTuple(const TreeNode& tuple) {
    refuseCell(FileText::tr("The file holds %1 together. Fill in all of them, or none.")
                   .arg(joined(transformed(tuple.children, &TreeNode::key))));
}

} // namespace

void requireLoose(const TreeNode& container) {
    if (container.isFixed) {
        refuseCell(FileText::tr(
            "The file spreads these entries among others, so none can be added, removed, renamed or moved here. "
            "Do it in a text editor."));
    }
}

TreeNode& makeField(TreeNode& row, const std::string& path, const std::vector<const TreeNode*>& example) {
    if (const std::vector<const TreeNode*> found = pathTo(row, path); !found.empty()) {
        return stepInto(row, found, found.size() - 1);
    }
    const bool hasExample = example.size() > 1;
    const std::vector<std::string> keys =
        hasExample ? transformed(std::span(example).subspan(1), &TreeNode::key) : splitList(path, ".");
    TreeNode* node = &row;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (!node->isContainer() && node->text.empty()) {
            node->kind = NodeKind::Record;
            node->style = hasExample ? example[i]->style : NodeStyle::Block;
            node->text = hasExample ? example[i]->text : "";
            node->children = node->style == NodeStyle::Tuple ? example[i]->children : std::vector<TreeNode>();
        }
        TreeNode* next = node->child(keys[i]);
        if (node->kind != NodeKind::Record || (next != nullptr && next->isHidden) ||
            (next == nullptr && node->style == NodeStyle::Tuple)) {
            refuseCell(FileText::tr("The file has something else in this place. Change it there."));
        }
        if (next == nullptr) {
            requireLoose(*node);
            next = &node->children.emplace_back(TreeNode{.key = keys[i]});
        }
        node = next;
    }
    return *node;
}

void FieldWriter::write(TreeNode& node, RowAt row, std::size_t column) const {
    const std::string& text = row.get().cells[column];
    const std::string& header = row.table->columns()[column].header;
    const std::vector<const TreeNode*> path = pathTo(node, header);
    const TreeNode* old = path.empty() ? nullptr : path.back();
    const bool isShown = old != nullptr && !old->isContainer() && old->text.size() <= limits::cellBytes;
    if (text == (isShown ? std::string_view(old->text) : "")) {
        return;
    }
    if (old != nullptr && !isShown) {
        refuseCell(FileText::tr("The file has something else in this place. Change it there."));
    }
    if (text.empty()) {
        clear(node, path, row, column);
        return;
    }
    const std::vector<const TreeNode*> none;
    const bool hasType = old != nullptr && old->kind != NodeKind::Null;
    const std::vector<const TreeNode*>& example = hasType ? none : cells_.exampleOf(*row.table, column);
    const TreeNode value = valueOf(hasType ? old : example.empty() ? nullptr : example.back(), row, column);
    if (const TreeNode* tuple = example.size() > 1 ? example[example.size() - 2] : nullptr;
        tuple != nullptr && tuple->style == NodeStyle::Tuple &&
        filledParts(*tuple, row, column) < tuple->children.size()) {
        refuseHalfTuple(*tuple);
    }
    TreeNode& field = makeField(node, header, example);
    field.kind = value.kind;
    field.style = value.style;
    field.text = value.text;
    field.target = value.target;
}

void FieldWriter::clear(TreeNode& node, const std::vector<const TreeNode*>& path, RowAt row, std::size_t column) const {
    std::size_t steps = path.size() - 1;
    TreeNode& field = stepInto(node, path, steps);
    if (field.kind == NodeKind::Text || field.kind == NodeKind::Reference) {
        field.text.clear();
        field.target.reset();
        return;
    }
    if (steps > 0 && path[steps - 1]->style == NodeStyle::Tuple) {
        if (filledParts(*path[--steps], row, column) > 0) {
            refuseHalfTuple(*path[steps]);
        }
    }
    if (steps == 0) {
        refuseCell(FileText::tr("An item of a list cannot be empty. Give it a value, or delete the row."));
    }
    if (isInFile(row.get()) && field.source != nullptr && field.source->path() != file_) {
        refuseCell(FileText::tr("The value is inherited from %1, so it cannot be left out here. Give it another.")
                       .arg(field.source->path()));
    }
    TreeNode& record = stepInto(node, path, steps - 1);
    requireLoose(record);
    const std::string key = path[steps]->key;
    std::erase_if(record.children, [&](const TreeNode& each) { return each.key == key; });
}

TreeNode FieldWriter::valueOf(const TreeNode* like, RowAt row, std::size_t column) const {
    const std::string& text = row.get().cells[column];
    const std::string word = lowercase(trimmed(text));
    const bool isFlag = word == "true" || word == "false";
    const NodeKind kind = like != nullptr      ? like->kind
                          : isNumberText(word) ? NodeKind::Number
                          : isFlag             ? NodeKind::Flag
                                               : NodeKind::Text;
    if (kind == NodeKind::Reference) {
        return referenceOf(row, column);
    }
    if (kind == NodeKind::Number) {
        return numberOf(like != nullptr ? *like : TreeNode(), row, column);
    }
    if (kind == NodeKind::Flag) {
        if (!isFlag && word != "0" && word != "1") {
            refuseCell(FileText::tr("The file holds true or false here, and %1 is neither.").arg(inQuotes(text)));
        }
        return {.kind = kind, .text = word == "true" || word == "1" ? "true" : "false"};
    }
    if (kind == NodeKind::Opaque) { // But a value that another row has is known to be of the right form.
        for (std::size_t r = 0; r < row.table->rowCount(); ++r) {
            if (const TreeNode* other = cells_.nodeOf({row.table, r}, column);
                other && other->kind == kind && other->text == text) {
                return *other;
            }
        }
        refuseCell(FileText::tr("A value of this type cannot be edited here. Change it in the file."));
    }
    return {.kind = kind, .style = like != nullptr ? like->style : NodeStyle::Plain, .text = text};
}

TreeNode FieldWriter::numberOf(const TreeNode& like, RowAt row, std::size_t column) const {
    const std::string text(trimmed(row.get().cells[column]));
    const std::optional<double> number = numberIn(nullptr, text, DecimalMark::Point);
    if (!number || !std::isfinite(*number)) {
        if (like.style != NodeStyle::Hex && cells_.hasAny(*row.table, column, NodeKind::Text, {})) {
            return {.kind = NodeKind::Text, .text = row.get().cells[column]};
        }
        refuseCell(FileText::tr("The file holds a number here, and %1 is none.").arg(inQuotes(text)));
    }
    TreeNode value{
        .kind = NodeKind::Number, .style = like.style, .text = isNumberText(text) ? text : formatNumber(*number)};
    const bool isHex = like.style == NodeStyle::Hex;
    if (!isHex && like.style != NodeStyle::Whole) {
        return value;
    }
    if (*number == std::floor(*number) && *number >= (isHex ? -2147483648.0 : -9e18) &&
        *number <= (isHex ? 2147483647.0 : 9e18)) {
        value.text = value.text.find_first_of(".eE") == std::string::npos ? value.text : formatNumber(*number);
    } else if (isHex || !cells_.hasAny(*row.table, column, NodeKind::Number, NodeStyle::Fraction)) {
        refuseCell(FileText::tr("The file holds an integer here, and cannot hold %1. Round it, or change the field's "
                                "type in the game's script.")
                       .arg(inQuotes(text)));
    }
    return value;
}

TreeNode FieldWriter::referenceOf(RowAt row, std::size_t column) const {
    const std::string& text = row.get().cells[column];
    const std::vector<LinkTarget> targets = cells_.targetsOf(row, column, file_);
    if (targets.empty()) {
        refuseCell(FileText::tr("The file holds a reference here, and nothing that fits it is called %1. Type the name "
                                "of one of the game's files, or set it in the engine.")
                       .arg(inQuotes(text)));
    }
    if (targets.size() > 1) {
        refuseCell(
            FileText::tr("Several things are called %1. Type the path of one: %2.")
                .arg(inQuotes(text),
                     joined(distinct(transformed(targets, [](const LinkTarget& each) { return each.at.file; })))));
    }
    return {.kind = NodeKind::Reference,
            .text = targets.front().name,
            .target = std::make_shared<const LinkTarget>(targets.front())};
}

} // namespace hs::db
