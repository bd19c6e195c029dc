#include "db/formula/expression.h"

#include "core/base/text.h"
#include "core/base/time.h"
#include "db/base/files.h"

#include <muParser.h>

#include <algorithm>

namespace hs::db {
namespace {

constexpr const char* functionNames = "if, min, max, clamp, round, floor, ceil, abs, mod, pow, sqrt, ln, exp";

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isNameChar(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           static_cast<unsigned char>(c) >= 0x80;
}

struct Token {
    enum class Kind { Name, Function, Other };
    Kind kind = Kind::Other;
    std::string_view source;
    FormulaName name{};
};

/// muParser's names are ASCII and case-sensitive, and designers' are neither, so names are picked out here.
Token firstToken(std::string_view text) {
    const auto runEnd = [&](std::size_t at, const auto& belongs) {
        while (at < text.size() && belongs(text[at])) {
            ++at;
        }
        return at;
    };
    if (isDigit(text.front())) {
        return {Token::Kind::Other, text.substr(0, runEnd(0, [](char c) { return isNameChar(c) || c == '.'; }))};
    }
    const bool before = lowercase(text.substr(0, 5)) == "prev.";
    const std::size_t start = before ? 5 : 0;
    if (const std::size_t close = text.find(']');
        text.substr(start).starts_with('[') && close != std::string_view::npos) {
        return {Token::Kind::Name,
                text.substr(0, close + 1),
                {std::string(text.substr(start + 1, close - start - 1)), before}};
    }
    const std::size_t end = runEnd(start, isNameChar);
    if (end == start) {
        const bool isPair =
            text.starts_with("<>") || (text.find_first_of("<>!=") == 0 && text.substr(1).starts_with('='));
        return {Token::Kind::Other, text.substr(0, isPair ? 2 : 1)};
    }
    const std::size_t next = runEnd(end, [](char c) { return c == ' '; });
    const bool isCall = text.substr(next).starts_with('(');
    return {isCall ? Token::Kind::Function : Token::Kind::Name,
            text.substr(0, isCall ? next : end),
            {std::string(text.substr(start, end - start)), before}};
}

std::vector<Token> tokensOf(std::string_view text) {
    std::vector<Token> tokens;
    while (!text.empty()) {
        text.remove_prefix(tokens.emplace_back(firstToken(text)).source.size());
    }
    return tokens;
}

template <bool Largest>
double extremeOf(const double* values, int count) {
    const double* missing = std::find_if(values, values + count, [](double value) { return std::isnan(value); });
    return missing != values + count ? *missing
           : Largest                 ? *std::max_element(values, values + count)
                                     : *std::min_element(values, values + count);
}

double roundTo(const double* values, int count) {
    const double scale = count > 1 ? std::pow(10.0, std::round(values[1])) : 1;
    return std::round(snapDecimal(values[0] * scale)) / scale;
}

void defineFunctions(mu::Parser& parser) {
    parser.ClearFun();
    parser.ClearConst();
    parser.DefineFun(
        "if", +[](double test, double yes, double no) { return std::isnan(test) ? test
                                                               : test != 0      ? yes
                                                                                : no; });
    parser.DefineFun("min", extremeOf<false>);
    parser.DefineFun("max", extremeOf<true>);
    parser.DefineFun("round", roundTo);
    parser.DefineFun("clamp", +[](double x, double low, double high) { return x < low ? low : x > high ? high : x; });
    parser.DefineFun("floor", +[](double x) { return std::floor(snapDecimal(x)); });
    parser.DefineFun("ceil", +[](double x) { return std::ceil(snapDecimal(x)); });
    parser.DefineFun("abs", +[](double x) { return std::abs(x); });
    parser.DefineFun("mod", +[](double x, double by) { return x - by * std::floor(snapDecimal(x / by)); });
    parser.DefineFun("pow", +[](double x, double power) { return std::pow(x, power); });
    parser.DefineFun("sqrt", +[](double x) { return std::sqrt(x); });
    parser.DefineFun("ln", +[](double x) { return std::log(x); });
    parser.DefineFun("exp", +[](double x) { return std::exp(x); });
    parser.DefinePostfixOprt("%", +[](double x) { return x / 100; });
}

std::string faultOf(mu::EErrorCodes code, const std::string& formula) {
    switch (code) {
    case mu::ecMISSING_PARENS:
    case mu::ecUNEXPECTED_PARENS: return FileText::tr("The formula %1 has a bracket too many or too few.").arg(formula);
    case mu::ecUNEXPECTED_EOF: return FileText::tr("The formula %1 ends too early.").arg(formula);
    case mu::ecTOO_FEW_PARAMS:
    case mu::ecTOO_MANY_PARAMS:
        return FileText::tr("The formula %1 gives a function the wrong number of values.").arg(formula);
    default: return FileText::tr("The formula %1 cannot be read.").arg(formula);
    }
}

} // namespace

Expression::Expression(std::string_view text) : parser_(std::make_unique<mu::Parser>()) {
    const auto shown = [&] { return inQuotes("=" + std::string(text)); };
    const std::vector<std::string> functions = splitList(functionNames, ",");
    std::string plain;
    for (const Token& token : tokensOf(text)) {
        if (token.kind == Token::Kind::Name) {
            plain += " v" + std::to_string(names_.size()) + " ";
            names_.push_back(token.name);
        } else if (token.kind == Token::Kind::Function) {
            plain += lowercase(token.name.text);
            if (!contains(functions, lowercase(token.name.text))) {
                throw Error("", FileText::tr("The formula %1 calls %2, which is no function. There are: %3.")
                                    .arg(shown(), token.name.text, functionNames));
            }
        } else {
            // As in Excel, = compares. To muParser it would assign.
            plain += token.source == "=" ? "==" : token.source == "<>" ? "!=" : token.source;
        }
    }
    values_.resize(names_.size());
    try {
        defineFunctions(*parser_);
        for (std::size_t i = 0; i < values_.size(); ++i) {
            parser_->DefineVar("v" + std::to_string(i), &values_[i]);
        }
        parser_->SetExpr(plain);
        parser_->Eval();
    } catch (const mu::ParserError& error) {
        throw Error("", faultOf(error.GetCode(), shown()) + " " +
                            FileText::tr("Write it like =round(prev.Hp * 1.2) + Bonus."));
    }
    if (parser_->GetNumResults() != 1) {
        throw Error("", FileText::tr("The formula %1 has a comma outside a function. Write numbers like 1200 and 2.5.")
                            .arg(shown()));
    }
}

Expression::~Expression() = default;

double Expression::evaluate(const std::vector<double>& values) {
    std::copy(values.begin(), values.end(), values_.begin());
    return parser_->Eval();
}

std::string withNameReplaced(std::string_view formula, const std::function<bool(const FormulaName&)>& matches,
                             const std::string& to) {
    const bool isBare = !to.empty() && !isDigit(to.front()) && std::ranges::all_of(to, isNameChar);
    std::string result;
    for (const Token& token : tokensOf(formula)) {
        if (token.kind == Token::Kind::Name && matches(token.name)) {
            result += (token.name.ofRowBefore ? "prev." : "") + (isBare ? to : "[" + to + "]");
        } else {
            result += token.source;
        }
    }
    return result;
}

} // namespace hs::db
