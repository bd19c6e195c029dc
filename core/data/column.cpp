#include "core/data/column.h"

#include "core/data/text.h"

namespace hs {

std::string toText(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*integer);
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? formatNumber(*number) : std::string();
}

std::optional<double> toNumber(const Value& value) {
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        return static_cast<double>(*integer);
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::string describeRange(const Column& column) {
    if (!column.choices.empty()) {
        return joined(column.choices);
    }
    if (!column.min) {
        return {};
    }
    const std::string low = formatNumber(*column.min);
    if (column.allowsNone) {
        return say("%1 or more, or none", low);
    }
    if (!column.max) {
        return column.minExcluded ? say("more than %1", low) : say("%1 or more", low);
    }
    const std::string high = formatNumber(*column.max);
    return column.minExcluded ? say("more than %1, up to %2", low, high) : say("%1 to %2", low, high);
}

std::string describeEmpty(const Column& column) {
    return column.defaultText.empty() ? translated(column.emptyMeans) : column.defaultText;
}

} // namespace hs
