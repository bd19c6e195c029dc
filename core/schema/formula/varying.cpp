#include "core/schema/formula/varying.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/schema/formula/arithmetic.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

using formula::Node;

/// Puts the names into lower case.
void checkAndTidy(Node& node, std::string_view text) {
    if (node.kind == Node::Kind::Name && node.path.size() == 1 && isMomentWord(node.path.front())) {
        node.path.front() = lowercase(node.path.front());
    } else if (node.kind != Node::Kind::Number && (node.kind != Node::Kind::Call || !takesNumbers(node.function))) {
        throw formula::Error(
            CheckText::tr("%1 is neither a number nor a formula over t, wave and level.").arg(inQuotes(text)));
    }
    for (Node& argument : node.arguments) {
        checkAndTidy(argument, text);
    }
}

bool reads(const Node& node, std::string_view word) {
    return (node.kind == Node::Kind::Name && (word.empty() || node.path.front() == word)) ||
           std::ranges::any_of(node.arguments, [&](const Node& argument) { return reads(argument, word); });
}

double valueAt(const Node& node, const FiringMoment& moment) {
    if (node.kind == Node::Kind::Name) {
        const char initial = node.path.front().front();
        return initial == 't' ? moment.sec : initial == 'w' ? moment.wave : moment.level;
    }
    // Two references fit inside a std::function, so this takes nothing from the heap.
    return node.kind == Node::Kind::Number
               ? node.number
               : formula::calculate(node.function, node.arguments.size(),
                                    [&node, &moment](std::size_t i) { return valueAt(node.arguments[i], moment); });
}

} // namespace

Varying Varying::parse(std::string_view text) {
    Node node = formula::parse(text);
    checkAndTidy(node, text);
    if (!reads(node, {})) {
        return valueAt(node, {});
    }
    Varying varying;
    varying.formula_ = std::make_shared<const Node>(std::move(node));
    return varying;
}

bool Varying::readsLevel() const {
    return varies() && reads(*formula_, "level");
}

double Varying::at(const FiringMoment& moment) const {
    return varies() ? valueAt(*formula_, moment) : constant_;
}

std::string Varying::text() const {
    return varies() ? formula::toText(*formula_) : formatNumber(constant_);
}

bool Varying::operator==(const Varying& other) const {
    return varies() && other.varies() ? *formula_ == *other.formula_
                                      : varies() == other.varies() && constant_ == other.constant_;
}

bool isMomentWord(std::string_view name) {
    const std::string word = lowercase(name);
    return word == "t" || word == "wave" || word == "level";
}

} // namespace hs
