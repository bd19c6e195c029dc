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
    if (!column.max) {
        return column.minExcluded ? "more than " + low : low + " or more";
    }
    return (column.minExcluded ? "more than " + low + ", up" : low) + " to " + formatNumber(*column.max);
}

std::string describeEmpty(const Column& column) {
    return column.defaultText.empty() ? column.emptyMeans : column.defaultText;
}

} // namespace hs
