#pragma once

// What Unity, Godot, JSON and TOML files are parsed to: values that know their bytes.

#include "db/formats/tree/source_text.h"

#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hs::db {

/// An object by its file, and by what the format calls it there.
struct ObjectAt {
    std::string file{};
    std::string id{};

    auto operator<=>(const ObjectAt&) const = default;
};

/// What a reference leads to.
struct LinkTarget {
    ObjectAt at{};
    std::string name{};
    /// What else the format needs in order to write a reference to it.
    std::string spelling{};
    /// It is in none of the game's files.
    bool isDangling = false;
};

enum class NodeKind : std::uint8_t {
    Null,
    Number,
    Flag,
    Text,
    Reference,
    /// Shown as the file has it, and not edited: a date, a NodePath.
    Opaque,
    Record,
    /// A record whose keys are data, so that each entry is a row.
    Map,
    List
};

enum class NodeStyle : std::uint8_t {
    /// A value with no quotes, or a container in brackets.
    Plain,
    SingleQuoted,
    DoubleQuoted,
    /// A number whose type holds no fraction.
    Whole,
    /// A number that is written with a point even when it is whole.
    Fraction,
    /// Unity's list of integers as one string, and its items.
    Hex,
    /// A container without brackets: indented in YAML, under a heading in Godot and TOML.
    Block,
    /// A record whose keys are not written: Vector2(1, 2).
    Tuple,
    /// A TOML table that only its fields' keys make.
    Dotted
};

struct TreeNode {
    NodeKind kind = NodeKind::Null;
    NodeStyle style = NodeStyle::Plain;
    /// The engine's bookkeeping, which is in no table.
    bool isHidden = false;
    /// Its entries are so laid out that none can be added, removed or moved.
    bool isFixed = false;
    /// Where the entry begins in its container: at its key, its dash or else its value.
    std::uint32_t entry = 0;
    std::uint32_t keyBegin = 0;
    std::uint32_t keyEnd = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// Null for a node that is in no file yet.
    const SourceText* source = nullptr;
    std::string key{};
    /// A scalar's cell. For a container, what opens it where that is more than a bracket.
    std::string text{};
    /// Null for a reference to nothing.
    std::shared_ptr<const LinkTarget> target{};
    std::vector<TreeNode> children{};

    bool isContainer() const { return kind >= NodeKind::Record; }
    /// Its entries are the rows of a table.
    bool holdsRows() const { return kind == NodeKind::List || kind == NodeKind::Map; }
    /// Null if there is none. Of several with the key, the one that is not hidden.
    const TreeNode* child(std::string_view name) const;
    TreeNode* child(std::string_view name);
    /// A child's text, or an empty one.
    const std::string& textOf(std::string_view name) const;
    /// Whether both stand for the same entry of a file, whatever has been done to them since.
    bool isSameEntry(const TreeNode& other) const {
        return source != nullptr && source == other.source && entry == other.entry && begin == other.begin;
    }
    /// Takes the other's value and place, and keeps its own key.
    void assign(TreeNode other);
    std::size_t valueCount() const;
};

/// A node of `source` that takes those bytes.
TreeNode nodeAt(const SourceText& source, NodeKind kind, std::size_t begin, std::size_t end);

/// Whether they have the same values in the same order.
bool hasSameValue(const TreeNode& a, const TreeNode& b);

/// The nodes from a row's down to that of its column `stats.hp`, or none if it lacks one. A row that is no record is
/// its own `value`.
std::vector<const TreeNode*> pathTo(const TreeNode& row, std::string_view column);
/// The last of those, or null.
const TreeNode* fieldAt(const TreeNode& row, std::string_view column);

/// As JSON writes a number: no + in front, no leading zeros, and digits on both sides of a point.
bool isNumberText(std::string_view text);
/// `28` for `28.0`, which a format that has a type for fractions writes for it.
std::string withoutPointZero(std::string_view number);

enum class RepeatedKeys { FirstCounts, LastCounts };
void hideRepeatedKeys(TreeNode& record, RepeatedKeys rule);

} // namespace hs::db
