#include "app/workbench/document/dodge_watch.h"

#include <algorithm>
#include <functional>
#include <iterator>

namespace hs::ui {

void DodgeWatch::follow(const GameDataPtr& data) {
    std::vector<DodgeCase> cases = dodgeCases(*data);
    if (cases == cases_) {
        return;
    }
    cases_ = std::move(cases);
    const auto applies = [&](const auto& entry) { return contains(cases_, entry.first); };
    const auto firstApplying = std::stable_partition(known_.begin(), known_.end(), std::not_fn(applies));
    constexpr std::ptrdiff_t mostSpare = 300;
    known_.erase(known_.begin(), firstApplying - std::min(mostSpare, firstApplying - known_.begin()));
    listResults();

    std::vector<DodgeCase> open;
    std::ranges::copy_if(cases_, std::back_inserter(open), [&](const DodgeCase& any) {
        return find(any.rehearsal.monster, any.rehearsal.phase, any.rehearsal.pattern) == nullptr;
    });
    worker_ = {}; // It stops within one trial.
    worker_ = std::jthread([this, data, open = std::move(open)](const std::stop_token& stop) {
        for (const DodgeCase& next : open) {
            const std::optional<DodgeResult> result = checkDodge(data, next, stop);
            if (!result) {
                return;
            }
            QMetaObject::invokeMethod(this, [this, next, result] { accept(next, *result); }, Qt::QueuedConnection);
        }
    });
}

void DodgeWatch::accept(const DodgeCase& checked, const DodgeResult& result) {
    known_.emplace_back(checked, result);
    listResults();
    emit advanced();
}

void DodgeWatch::listResults() {
    results_.clear();
    for (const DodgeCase& wanted : cases_) {
        if (const auto* found = findIf(known_, [&](const auto& entry) { return entry.first == wanted; })) {
            results_.push_back(found->second);
        }
    }
}

const DodgeResult* DodgeWatch::find(const std::string& monster, int phase, const std::string& pattern) const {
    return findIf(results_, [&](const DodgeResult& result) {
        return result.of.monster == monster && result.of.phase == phase && result.of.pattern == pattern;
    });
}

} // namespace hs::ui
