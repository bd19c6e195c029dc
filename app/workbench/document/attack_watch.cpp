#include "app/workbench/document/attack_watch.h"

#include "core/balance/attack_dodge.h"
#include "core/model/game_data.h"

#include <stop_token>
#include <utility>

namespace hs::ui {

AttackWatch::AttackWatch() : dodger_(std::make_unique<AttackDodger>()) {}

AttackWatch::~AttackWatch() = default;

void AttackWatch::follow(const GameDataPtr& data) {
    if (data_ && data_->monsters.isSharedWith(data->monsters) && data_->dolls.isSharedWith(data->dolls) &&
        data_->settings == data->settings && data_->blockedMonsters == data->blockedMonsters) {
        return;
    }
    data_ = data;
    isDone_ = false;
    worker_ = {}; // It stops within one try.
    worker_ = std::jthread([this, data](const std::stop_token& stop) {
        if (const auto results = dodger_->check(*data, stop)) {
            const auto accept = [this, data, found = attackDodgeProblems(*data, *results)] {
                isDone_ = isDone_ || data == data_;
                if (data == data_ && std::exchange(warnings_, found) != found) {
                    emit changed();
                }
            };
            QMetaObject::invokeMethod(this, accept, Qt::QueuedConnection);
        }
    });
}

void AttackWatch::forget() {
    worker_ = {};
    data_.reset();
    warnings_.clear();
    isDone_ = true;
}

} // namespace hs::ui
