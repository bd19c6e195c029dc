#include "app/proposal/guess/spelling.h"

#include "core/base/text.h"
#include "core/schema/formula/syntax.h"
#include "core/schema/formula/tokens.h"

#include <algorithm>
#include <vector>

namespace hs::app::guess {
namespace {

/// Whether the formula has an operator outside all brackets, other than those in `tighter`.
bool hasOperatorBeyond(const std::string& text, std::string_view tighter) {
    int depth = 0;
    return std::ranges::any_of(formula::tokensOf(text), [&](const formula::Token& token) {
        depth += token.source == "(" ? 1 : token.source == ")" ? -1 : 0;
        return depth == 0 && token.kind == formula::Token::Kind::Symbol && token.source != ")" &&
               tighter.find(token.source) == std::string_view::npos;
    });
}

std::string asFactor(const std::string& text) {
    return hasOperatorBeyond(text, "*/^") ? "(" + text + ")" : text;
}

} // namespace

std::string through(const std::string& reference, const std::string& path) {
    const std::size_t end = reference.starts_with("index(") ? reference.rfind(',') : reference.size();
    return std::string(reference).insert(end, "." + path);
}

std::string call(std::string_view function, std::initializer_list<std::string_view> arguments) {
    return std::string(function) + "(" + joined(std::vector<std::string>(arguments.begin(), arguments.end())) + ")";
}

std::string operand(const std::string& formula) {
    return hasOperatorBeyond(formula, "") ? "(" + formula + ")" : formula;
}

std::string plus(const std::string& a, const std::string& b) {
    return a.empty() || b.empty() ? a + b : a + " + " + b;
}

std::string times(const std::string& a, const std::string& b) {
    return a.empty() || b.empty() ? a + b : asFactor(a) + " * " + asFactor(b);
}

std::string both(const std::string& a, const std::string& b) {
    return a.empty() || b.empty() ? a + b : a + " && " + b;
}

std::string over(const std::string& a, const std::string& b) {
    return asFactor(a) + " / " + operand(b);
}

} // namespace hs::app::guess
