#include "app/present/findings.h"

#include "core/base/text.h"
#include "core/base/translation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hs::lab {

void Plot::add(PlotSeries more) {
    more.values.resize(positions.size(), std::nan(""));
    more.lows.resize(more.style == PlotSeries::Style::Band ? positions.size() : 0, std::nan(""));
    if (!std::ranges::all_of(more.values, [](double value) { return std::isnan(value); })) {
        series.push_back(std::move(more));
    }
}

void Findings::add(Sheet sheet) {
    if (sheet.rows.size() > 1) {
        sheets.push_back(std::move(sheet));
    }
}

void Findings::restOn(const std::vector<std::string>& standIns) {
    if (!standIns.empty()) {
        notes.push_back(LabText::tr("Rests on stand-ins: %1.").arg(joined(standIns)));
    }
}

unsigned paletteColor(std::size_t index) {
    constexpr std::array<unsigned, 7> colors{0xE69F00, 0x56B4E9, 0x009E73, 0xCC79A7, 0xD55E00, 0x0072B2, 0xC9BD2A};
    return colors.at(index % colors.size());
}

std::string percentText(double share) {
    return rounded(share * 100, 1) + "%";
}

std::string rateText(const Interval& rate) {
    return LabText::tr("%1 (%2 to %3)").arg(percentText(rate.mean), percentText(rate.low), percentText(rate.high));
}

std::string signedText(double value, int decimals) {
    const std::string size = rounded(std::abs(value), decimals);
    return (size == "0" ? "" : value < 0 ? "-" : "+") + size;
}

std::string changeText(const Interval& change) {
    return change.low == change.high || !std::isfinite(change.low)
               ? signedText(change.mean)
               : LabText::tr("%1 (%2 to %3)")
                     .arg(signedText(change.mean), signedText(change.low), signedText(change.high));
}

double roundStep(double rough) {
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double digit = rough / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

} // namespace hs::lab
