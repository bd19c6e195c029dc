#pragma once

#include "core/balance/dodge_case.h"

#include <QObject>

#include <thread>
#include <vector>

namespace hs::ui {

/// Runs the dodge check on another thread. After an edit it checks again only the patterns that the edit changed.
class DodgeWatch : public QObject {
    Q_OBJECT

public:
    void follow(const GameDataPtr& data);

    /// The results that are in so far, in the order of their cases. All are of the data last given to follow().
    const std::vector<DodgeResult>& results() const { return results_; }
    /// Null until the result is in, and for a pattern that is not checked.
    const DodgeResult* find(const std::string& monster, int phase, const std::string& pattern) const;
    bool isDone() const { return results_.size() == cases_.size(); }

signals:
    /// A result has come in.
    void advanced();

private:
    void accept(const DodgeCase& checked, const DodgeResult& result);
    void listResults();

    std::vector<DodgeCase> cases_;
    /// The newest last. It keeps some that no longer apply, so that an undo needs no check.
    std::vector<std::pair<DodgeCase, DodgeResult>> known_;
    std::vector<DodgeResult> results_;
    std::jthread worker_;
};

} // namespace hs::ui
