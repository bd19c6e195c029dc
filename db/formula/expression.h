#pragma once

// The language of formulas. docs/topics/formulas.md describes it.

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mu {
class Parser;
}

namespace hs::db {

/// A name in a formula: a column, a constant, or `row`.
struct FormulaName {
    std::string text;
    /// Written as prev.Name.
    bool ofRowBefore = false;
};

/// A formula, ready to be worked out for many rows.
class Expression {
public:
    /// `text` is without its =. Throws Error when it is malformed.
    explicit Expression(std::string_view text);
    Expression(const Expression&) = delete;
    Expression& operator=(const Expression&) = delete;
    ~Expression();

    const std::vector<FormulaName>& names() const { return names_; }
    /// `values` has one for each name. NaN stands for a missing one, and gives NaN unless if() passes it by.
    double evaluate(const std::vector<double>& values);

private:
    std::vector<FormulaName> names_;
    std::vector<double> values_;
    std::unique_ptr<mu::Parser> parser_;
};

/// The formula with `to` in place of each name that `matches`.
std::string withNameReplaced(std::string_view formula, const std::function<bool(const FormulaName&)>& matches,
                             const std::string& to);

} // namespace hs::db
