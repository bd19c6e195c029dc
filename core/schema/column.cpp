#include "core/schema/column.h"

#include "core/base/text.h"
#include "core/base/translation.h"

namespace hs {

Column itemOf(Column column) {
    if (column.type == CellType::List) {
        column.type = column.itemType;
        column.defaultText.clear();
    }
    return column;
}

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
        return column.max ? CheckText::tr("at most %1").arg(formatNumber(*column.max)) : std::string();
    }
    const std::string low = formatNumber(*column.min);
    if (column.allowsNone) {
        return column.max ? CheckText::tr("%1 to %2, or none").arg(low, *column.max)
                          : CheckText::tr("%1 or more, or none").arg(low);
    }
    if (!column.max) {
        return column.minExcluded ? CheckText::tr("more than %1").arg(low) : CheckText::tr("%1 or more").arg(low);
    }
    const std::string high = formatNumber(*column.max);
    return column.minExcluded ? CheckText::tr("more than %1, up to %2").arg(low, high)
                              : CheckText::tr("%1 to %2").arg(low, high);
}

std::string describeEmpty(const Column& column) {
    return column.emptyMeans.empty() ? column.defaultText : Help::tr(column.emptyMeans);
}

} // namespace hs
