#pragma once

// The one language of cells, columns and views. docs/topics/formulas.md describes it.

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hs::formula {

/// Says what is wrong with a formula, and the fix. Whoever catches it knows the cell.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Operators are functions too.
enum class Function {
    // Numbers in, a number out.
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
    Clamp,
    Round,
    Floor,
    Ceil,
    Abs,
    Mod,
    Sqrt,
    Ln,
    Exp,
    Curve,
    Not,
    // These compare text too.
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Switch,
    // These may leave arguments unread.
    And,
    Or,
    If,
    Default,
    Before,
    Total,
    // Text and lists.
    Join,
    Split,
    Contains,
    Number,
    Lookup,
    First,
    Index,
    Sum,
    SumIf,
    Count,
    CountIf,
    Average,
};

struct Node {
    enum class Kind { Number, Text, Name, Call };
    Kind kind = Kind::Number;
    double number = 0;
    std::string text{};
    /// A name's parts, without their brackets: `prev` and `Hp` for prev.Hp.
    std::vector<std::string> path{};
    Function function{};
    std::vector<Node> arguments{};

    bool operator==(const Node&) const = default;
};

/// `text` is without its =. Throws Error when it is malformed, or nested too deeply.
Node parse(std::string_view text);

/// Text that parses to the same formula.
std::string toText(const Node& formula);

/// A column's or a table's name as a formula spells it: in brackets if it needs them.
std::string nameText(std::string_view name);

/// The same for a field, whose dots need no brackets: stats.hp.
std::string fieldText(const std::string& name);

/// Text as a formula spells it: in quotes.
std::string quotedText(std::string_view text);

/// The formula with each name's parts as `rename` leaves them. All else keeps its spelling, also in a malformed one.
std::string withNamesChanged(std::string_view text, const std::function<void(std::vector<std::string>& path)>& rename);

} // namespace hs::formula
