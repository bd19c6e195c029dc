#include "app/workbench/document/analysis.h"

#include "app/analysis/analyzer.h"
#include "app/workbench/document/attack_watch.h"
#include "app/workbench/document/document.h"
#include "app/workbench/document/dodge_watch.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/document/warning_watch.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace hs::ui {

Analysis::Analysis(Document& document)
    : document_(document), analyzer_(std::make_unique<app::Analyzer>()), dodge_(std::make_unique<DodgeWatch>()),
      attacks_(std::make_unique<AttackWatch>()), warnings_(std::make_unique<WarningWatch>()) {
    QObject::connect(dodge_.get(), &DodgeWatch::advanced, &document, [this] {
        listProblems();
        emit document_.dodgeAdvanced();
    });
    QObject::connect(warnings_.get(), &WarningWatch::finished, &document, [this] { relist(); });
    QObject::connect(attacks_.get(), &AttackWatch::changed, &document, [this] { relist(); });
}

Analysis::~Analysis() = default;

void Analysis::update() {
    Compilation compiled = analyzer_->compile(document_.state());
    data_ = compiled.data;
    const bool hasOtherProblems = compiled.problems != compiledProblems_;
    compiledProblems_ = std::exchange(compiled.problems, {});
    warnings_->follow(std::move(compiled));
    dodge_->follow(data_);
    attacks_->follow(data_);
    // Otherwise the list may stand until the warnings are in, since no more than its line numbers are out of date.
    if (hasOtherProblems || std::ranges::any_of(problems_, [&](const Problem& problem) { return isGone(problem); })) {
        listProblems();
    }
}

void Analysis::clear() {
    warnings_->forget();
    attacks_->forget();
    compiledProblems_.clear();
    cellProblems_.clear();
    problems_.clear();
}

void Analysis::relist() {
    if (listProblems()) {
        emit document_.problemsChanged();
    }
}

void Analysis::finish() {
    warnings_->finish();
}

GameDataPtr Analysis::compile(const db::ProjectState& variant) {
    return analyzer_->compile(variant).data;
}

std::vector<Problem> Analysis::problemsAtOnce() {
    return analyzer_->analyze(document_.state()).problems;
}

const Problem* Analysis::problemAt(const std::string& table, RowId row, const std::string& column) const {
    const auto found = cellProblems_.find({table, row, column});
    return found != cellProblems_.end() ? found->second : nullptr;
}

bool Analysis::isGone(const Problem& problem) const {
    return problem.row && document_.row({problem.table, problem.row}) == nullptr;
}

bool Analysis::listProblems() {
    std::vector<Problem> problems = compiledProblems_;
    std::ranges::copy_if(warnings_->warnings(), std::back_inserter(problems),
                         [&](const Problem& problem) { return warnings_->isDone() || !isGone(problem); });
    append(problems, dodgeProblems(*data(), dodge_->results()));
    for (const std::vector<Problem>& late : {attacks_->warnings(), document_.played().problems()}) {
        std::ranges::copy_if(late, std::back_inserter(problems),
                             [&](const Problem& problem) { return !isGone(problem); });
    }
    app::placeProblems(document_.state(), problems);
    if (problems == problems_) {
        return false;
    }
    problems_ = std::move(problems);
    cellProblems_.clear();
    for (const Problem& problem : problems_) {
        if (problem.row) {
            const Problem*& gravest = cellProblems_[{problem.table, *problem.row, problem.column}];
            gravest = gravest == nullptr || (problem.isError() && !gravest->isError()) ? &problem : gravest;
        }
    }
    return true;
}

} // namespace hs::ui
