#pragma once

#include "core/model/fwd.h"
#include "core/schema/problem.h"

#include <QObject>

#include <memory>
#include <thread>
#include <vector>

namespace hs {
class AttackDodger;
}

namespace hs::ui {

/// Runs the dodge check of monsters' attacks on another thread. An edit costs only the start of that thread.
class AttackWatch : public QObject {
    Q_OBJECT

public:
    AttackWatch();
    ~AttackWatch() override;

    void follow(const GameDataPtr& data);
    void forget();

    /// Until it is done, these are of earlier data.
    const std::vector<Problem>& warnings() const { return warnings_; }
    bool isDone() const { return isDone_; }

signals:
    /// It is done, and has found other warnings than before.
    void changed();

private:
    GameDataPtr data_;
    std::vector<Problem> warnings_;
    bool isDone_ = true;
    /// Only the worker uses it.
    std::unique_ptr<AttackDodger> dodger_;
    std::jthread worker_;
};

} // namespace hs::ui
