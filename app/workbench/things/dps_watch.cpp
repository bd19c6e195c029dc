#include "app/workbench/things/dps_watch.h"

#include <algorithm>
#include <cstddef>
#include <stop_token>
#include <utility>

namespace hs::ui {

void DpsWatch::follow(const db::ProjectState& state, const GameDataPtr& data, const std::string& first) {
    constexpr std::size_t mostSpare = 300;
    cases_ = app::dpsCases(state, *data);
    if (known_.size() > cases_.size() + mostSpare) {
        std::erase_if(known_, [&](const auto& entry) { return !contains(cases_, entry.first); });
    }
    std::vector<app::DpsCase> open;
    for (const app::DpsCase& wanted : cases_) {
        if (const std::vector<LevelDps>* levels = entryOf(known_, wanted)) {
            latest_[wanted.weapon] = *levels;
        } else {
            open.insert(wanted.weapon == first ? open.begin() : open.end(), wanted);
        }
    }
    if (open == open_) {
        return;
    }
    open_ = open;
    worker_ = {}; // It stops within one tick.
    worker_ = std::jthread([this, data, open = std::move(open)](const std::stop_token& stop) {
        for (const app::DpsCase& next : open) {
            const std::vector<LevelDps> levels = measureLevels(data, next.weapon, stop);
            if (stop.stop_requested()) {
                return;
            }
            QMetaObject::invokeMethod(this, [this, next, levels] { accept(next, levels); }, Qt::QueuedConnection);
        }
    });
}

void DpsWatch::forget() {
    worker_ = {};
    cases_.clear();
    open_.clear();
    known_.clear();
    latest_.clear();
}

void DpsWatch::accept(const app::DpsCase& measured, const std::vector<LevelDps>& levels) {
    known_[measured] = levels;
    if (std::erase(open_, measured) > 0) {
        latest_[measured.weapon] = levels;
        emit advanced(measured.weapon);
    }
}

std::vector<app::WeaponDps> DpsWatch::results() const {
    std::vector<app::WeaponDps> results;
    for (const app::DpsCase& wanted : cases_) {
        if (const std::vector<LevelDps>* levels = entryOf(latest_, wanted.weapon)) {
            results.push_back({wanted.weapon, *levels});
        }
    }
    return results;
}

const std::vector<LevelDps>* DpsWatch::find(const std::string& weapon) const {
    const app::DpsCase* wanted = findIf(cases_, [&](const app::DpsCase& any) { return any.weapon == weapon; });
    return wanted != nullptr ? entryOf(known_, *wanted) : nullptr;
}

} // namespace hs::ui
