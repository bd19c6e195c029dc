#include "app/lab/tuning/proposal.h"

#include "core/base/translation.h"

#include <algorithm>

namespace hs::lab {

void ProposalDraft::move(const std::vector<Knob>& knobs, const std::vector<double>& numbers) {
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        Move* known = findIf(moves_, [&](const Move& any) { return any.cell == knobs[i].address; });
        (known != nullptr ? *known : moves_.emplace_back(Move{knobs[i].address, knobs[i].value})).to = numbers[i];
    }
    std::erase_if(moves_, [](const Move& any) { return any.from == any.to; });
}

std::vector<std::string> ProposalDraft::assignments() const {
    return transformed(moves_, [](const Move& any) { return any.cell + "=" + formatNumber(any.to); });
}

void ProposalDraft::note(const std::string& text) {
    if (!contains(notes_, text)) {
        notes_.push_back(text);
    }
}

void ProposalDraft::add(const Result& result) {
    results_.push_back(result);
}

Proposal ProposalDraft::finish(const Trial& trial) && {
    const bool isReached = std::ranges::all_of(results_, &Result::isMet);
    Sheet targets{LabText::tr("Targets"),
                  {{LabText::tr("Figure"), LabText::tr("Target"), LabText::tr("Now"), LabText::tr("After"),
                    LabText::tr("Verdict")}}};
    for (const Result& result : results_) {
        std::vector<std::string> cells{result.name};
        append(cells, result.texts);
        targets.addVerdict(std::move(cells), result.isMet);
        json_["targets"].push_back({{"name", result.jsonName.empty() ? result.name : result.jsonName},
                                    {"target", result.target},
                                    {"before", result.before},
                                    {"after", result.after},
                                    {"met", result.isMet}});
    }
    Sheet changes{isReached ? LabText::tr("Proposed") : LabText::tr("The nearest that was found"),
                  {{LabText::tr("Cell"), LabText::tr("Now"), LabText::tr("Proposed")}}};
    for (const Move& any : moves_) {
        changes.rows.push_back({any.cell, formatNumber(any.from), formatNumber(any.to)});
        json_["changes"].push_back({{"cell", any.cell}, {"from", any.from}, {"to", any.to}});
    }
    const std::string verdict =
        !isReached && !excuse_.empty() ? excuse_
        : !isReached                   ? LabText::tr("the target is out of reach of these cells within their bounds. "
                                                                       "Allow more cells, or wider bounds.")
                           .arg()
        : results_.empty() ? LabText::tr("it has no spike to remove.").arg()
        : moves_.empty()
            ? LabText::tr("it meets its targets as it is.").arg()
            : LabText::tr("changing %1 meets the targets.").arg(LabText::tr("%n cell(s)", nullptr, moves_.size()));
    append(notes_, shown_.notes);
    notes_.push_back(trial.trust().text);
    if (!trial.standIns().empty()) {
        notes_.push_back(LabText::tr("Warning: this rests on stand-ins (%1), so it may not hold in your "
                                     "game. Replace them under My game first.")
                             .arg(joined(trial.standIns())));
    }
    Findings findings{trial.title() + ": " + verdict, notes_, shown_.charts};
    findings.add(std::move(targets));
    findings.add(std::move(changes));
    append(findings.sheets, shown_.sheets);
    json_.update(
        {{"reached", isReached}, {"notes", notes_}, {"trust", trial.trust().json()}, {"standIns", trial.standIns()}});
    return {assignments(), isReached, std::move(json_), std::move(findings)};
}

} // namespace hs::lab
