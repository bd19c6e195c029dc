#include "app/workbench/document/analysis.h"

#include "app/analysis/analyzer.h"
#include "app/workbench/document/document.h"
#include "app/workbench/document/dodge_watch.h"
#include "db/sources/problem_places.h"

#include <utility>

namespace hs::ui {

Analysis::Analysis(Document& document)
    : document_(document), analyzer_(std::make_unique<app::Analyzer>()), dodge_(std::make_unique<DodgeWatch>()) {
    QObject::connect(dodge_.get(), &DodgeWatch::advanced, &document, [this] {
        listProblems();
        emit document_.dodgeAdvanced();
    });
}

Analysis::~Analysis() = default;

void Analysis::update() {
    Compiled compiled = analyzer_->review(document_.state());
    data_ = std::move(compiled.data);
    tableProblems_ = std::move(compiled.problems);
    dodge_->follow(data_);
    listProblems();
}

GameDataPtr Analysis::compile(const db::ProjectState& variant) {
    return analyzer_->analyze(variant).data;
}

const Problem* Analysis::problemAt(const std::string& table, RowId row, const std::string& column) const {
    const auto found = cellProblems_.find({table, row, column});
    return found != cellProblems_.end() ? found->second : nullptr;
}

void Analysis::listProblems() {
    problems_ = tableProblems_;
    if (const std::vector<Problem> noEscapes = dodgeProblems(*data(), dodge_->results()); !noEscapes.empty()) {
        append(problems_, noEscapes);
        db::locateProblems(document_.state(), problems_);
    }
    cellProblems_.clear();
    for (const Problem& problem : problems_) {
        if (problem.row) {
            const Problem*& gravest = cellProblems_[{problem.table, *problem.row, problem.column}];
            gravest = gravest == nullptr || (problem.isError() && !gravest->isError()) ? &problem : gravest;
        }
    }
}

} // namespace hs::ui
