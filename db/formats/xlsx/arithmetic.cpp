#include "db/formats/xlsx/arithmetic.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace hs::db {
namespace {

constexpr double unknownResult = std::numeric_limits<double>::quiet_NaN();

/// Excel compares and rounds numbers by these.
double to15Digits(double value) {
    return std::isfinite(value) ? QString::number(value, 'g', 15).toDouble() : unknownResult;
}

double applySign(const QString& sign, double a, double b) {
    if (!std::isfinite(a) || !std::isfinite(b)) {
        return unknownResult;
    }
    if (sign == "+" || sign == "-") {
        const double other = sign == "+" ? b : -b;
        return to15Digits(a) == -to15Digits(other) ? 0 : a + other;
    }
    if (sign == "*" || sign == "/") {
        return sign == "*" ? a * b : a / b;
    }
    if (sign == "^") {
        return a == 0 && b == 0 ? unknownResult : std::pow(a, b);
    }
    const double left = to15Digits(a);
    const double right = to15Digits(b);
    return sign.contains(left < right ? '<' : left > right ? '>' : '=') ? 1 : 0;
}

/// 1 or 0, unless one of them is not known. Letter case does not count.
double equality(const ReadCells& a, const ReadCells& b) {
    if (a.text && b.text) {
        return a.text->compare(*b.text, Qt::CaseInsensitive) == 0 ? 1 : 0;
    }
    const bool isTextAndNumber =
        (a.text || b.text) && std::isfinite(a.value) != std::isfinite(b.value) && std::isfinite((a.text ? b : a).value);
    return isTextAndNumber ? 0 : applySign("=", a.value, b.value);
}

double ofOneOrTwo(const QString& name, double x, std::optional<double> y) {
    if (QStringList{"ROUND", "ROUNDUP", "ROUNDDOWN", "TRUNC"}.contains(name)) {
        const double unit = std::pow(10, std::trunc(y.value_or(0)));
        const double size = to15Digits(std::abs(x) * unit);
        const double whole = name == "ROUND"     ? std::round(size)
                             : name == "ROUNDUP" ? std::ceil(size)
                                                 : std::floor(size);
        return std::copysign(unit < 1 ? whole * std::round(1 / unit) : whole / unit, x);
    }
    if (y) {
        const double steps = to15Digits(x / *y);
        return name == "POWER"               ? applySign("^", x, *y)
               : name == "MOD"               ? x - *y * std::floor(steps)
               : name == "FLOOR" && *y > 0   ? *y * std::floor(steps)
               : name == "CEILING" && *y > 0 ? *y * std::ceil(steps)
                                             : unknownResult;
    }
    return name == "INT"    ? std::floor(to15Digits(x))
           : name == "ABS"  ? std::abs(x)
           : name == "SQRT" ? std::sqrt(x)
           : name == "LN"   ? std::log(x)
           : name == "EXP"  ? std::exp(x)
           : name == "NOT"  ? (x == 0 ? 1 : 0)
                            : unknownResult;
}

double applyFunction(const QString& name, const std::vector<ReadCells>& arguments) {
    const auto isKnown = [](double value) { return std::isfinite(value); };
    const std::vector<double> values = transformed(arguments, &ReadCells::value);
    if (name == "IF") {
        return values.size() == 3 && isKnown(values[0]) ? values[values[0] != 0 ? 1 : 2] : unknownResult;
    }
    std::vector<double> numbers;
    for (const ReadCells& argument : arguments) {
        append(numbers, argument.numbers);
    }
    if (values.empty() || !std::ranges::all_of(numbers, isKnown)) {
        return unknownResult;
    }
    if (name == "SUM" || name == "AVERAGE") {
        return std::accumulate(numbers.begin(), numbers.end(), 0.0) /
               (name == "SUM" ? 1 : static_cast<double>(numbers.size()));
    }
    if (name == "MIN" || name == "MAX") {
        return numbers.empty() ? 0 : name == "MIN" ? std::ranges::min(numbers) : std::ranges::max(numbers);
    }
    if (!std::ranges::all_of(values, isKnown)) {
        return unknownResult;
    }
    if ((name == "AND" || name == "OR") && numbers.size() == values.size()) {
        const auto zeros = std::ranges::count(values, 0.0);
        return (name == "AND" ? zeros == 0 : zeros < std::ssize(values)) ? 1 : 0;
    }
    return values.size() > 2 ? unknownResult
                             : ofOneOrTwo(name, values[0], values.size() > 1 ? std::optional(values[1]) : std::nullopt);
}

/// Hordesmith's own formulas will not do here: in Excel -2^2 is 4, and 2^3^2 is 64.
class FormulaWorker {
public:
    FormulaWorker(const std::vector<FormulaToken>& formula, std::size_t row,
                  const std::function<ReadCells(const FormulaToken&)>& read)
        : tokens_(formula), row_(row), read_(read) {
        std::erase_if(tokens_, [](const FormulaToken& token) { return token.text.trimmed().isEmpty(); });
    }

    std::optional<double> run() {
        const double value = expression(0).value;
        return isUnderstood_ && at_ == tokens_.size() && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

private:
    static ReadCells plain(double value) { return {{value}, value}; }

    bool take(const char* sign) {
        const bool isNext = at_ < tokens_.size() && tokens_[at_].text == sign;
        at_ += isNext ? 1 : 0;
        return isNext;
    }

    void require(bool condition) { isUnderstood_ = isUnderstood_ && condition; }

    /// With the operators of at least this rank.
    ReadCells expression(int lowest) {
        static const std::map<QString, int> ranks{{"=", 0}, {"<>", 0}, {"<", 0}, {"<=", 0}, {">", 0}, {">=", 0},
                                                  {"+", 1}, {"-", 1},  {"*", 2}, {"/", 2},  {"^", 3}};
        ReadCells left = operand();
        while (isUnderstood_ && at_ < tokens_.size()) {
            const auto sign = ranks.find(tokens_[at_].text);
            if (sign == ranks.end() || sign->second < lowest) {
                break;
            }
            ++at_;
            const ReadCells right = expression(sign->second + 1);
            left = plain(sign->first == "="    ? equality(left, right)
                         : sign->first == "<>" ? 1 - equality(left, right)
                                               : applySign(sign->first, left.value, right.value));
        }
        return left;
    }

    ReadCells operand() {
        constexpr int deepest = 64;
        require(++depth_ < deepest && at_ < tokens_.size());
        ReadCells value = isUnderstood_ ? term(tokens_[at_++]) : plain(unknownResult);
        while (take("%")) {
            value = plain(value.value / 100);
        }
        --depth_;
        return value;
    }

    ReadCells term(const FormulaToken& token) {
        using enum FormulaToken::Kind;
        if (token.kind == Reference) {
            return read_(token);
        }
        if (token.kind == Text) {
            return {{unknownResult}, unknownResult, token.text.mid(1).chopped(1).replace("\"\"", "\"")};
        }
        if (token.kind == Call) {
            return plain(call(token.text.chopped(1).toUpper()));
        }
        if (token.text == "(") {
            ReadCells inner = expression(0);
            require(take(")"));
            return inner;
        }
        if (token.text == "-" || token.text == "+") {
            return plain(operand().value * (token.text == "-" ? -1 : 1));
        }
        require(token.kind != Sign);
        return plain(token.kind == Number    ? token.text.toDouble()
                     : token.text == "TRUE"  ? 1
                     : token.text == "FALSE" ? 0
                                             : unknownResult);
    }

    double call(const QString& name) {
        if (take(")")) {
            return name == "ROW" ? static_cast<double>(row_ + 1) : unknownResult;
        }
        std::vector<ReadCells> arguments{expression(0)};
        while (isUnderstood_ && take(",")) {
            arguments.push_back(expression(0));
        }
        require(take(")"));
        return name == "VLOOKUP" ? lookUp(arguments) : applyFunction(name, arguments);
    }

    /// An exact match, or without a fourth argument of 0 the last of ascending numbers that is not above the key.
    double lookUp(const std::vector<ReadCells>& arguments) const {
        static const QRegularExpression wildcards("[*?~]|^$");
        if (arguments.size() < 3 || (arguments[0].text && arguments[0].text->contains(wildcards))) {
            return unknownResult;
        }
        const ReadCells& key = arguments[0];
        const Area area = Area::named(arguments[1].reference.text);
        const double column = arguments[2].value;
        const double isNearest = arguments.size() > 3 ? arguments[3].value : 1;
        if (!std::isfinite(column + isNearest) || column < 1 ||
            column > static_cast<double>(area.right.index + 1) - static_cast<double>(area.left.index)) {
            return unknownResult;
        }
        const auto cellAt = [&](std::size_t row, std::size_t offset) {
            FormulaToken token = arguments[1].reference;
            token.text = QString::fromStdString(referenceOf({row, area.left.index + offset}));
            return read_(token);
        };
        std::optional<std::size_t> found;
        double before = -std::numeric_limits<double>::infinity();
        for (std::size_t row = area.top.index; row < arguments[1].rows && (isNearest != 0 || !found); ++row) {
            const ReadCells cell = cellAt(row, 0);
            const double matches = isNearest == 0 ? equality(cell, key) : applySign("<=", cell.value, key.value);
            if (std::isnan(matches) || (isNearest != 0 && (cell.numbers.empty() || cell.value <= before))) {
                return unknownResult;
            }
            before = cell.value;
            found = matches != 0 && (std::isnan(cell.value) || !cell.numbers.empty()) ? row : found;
        }
        return found ? cellAt(*found, static_cast<std::size_t>(column) - 1).value : unknownResult;
    }

    std::vector<FormulaToken> tokens_;
    std::size_t row_;
    const std::function<ReadCells(const FormulaToken&)>& read_;
    std::size_t at_ = 0;
    int depth_ = 0;
    bool isUnderstood_ = true;
};

} // namespace

std::optional<double> workOut(const std::vector<FormulaToken>& formula, std::size_t row,
                              const std::function<ReadCells(const FormulaToken&)>& read) {
    return FormulaWorker(formula, row, read).run();
}

} // namespace hs::db
