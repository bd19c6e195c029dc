#include "app/present/findings.h"

#include "core/base/text.h"
#include "core/base/translation.h"

#include <cmath>

namespace hs::lab {

void Sheet::addVerdict(std::vector<std::string> cells, bool isMet) {
    cells.push_back(isMet ? LabText::tr("met") : LabText::tr("missed"));
    rows.push_back(std::move(cells));
    if (!isMet) {
        markLastCell();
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

} // namespace hs::lab
