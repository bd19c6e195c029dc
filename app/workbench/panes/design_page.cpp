#include "app/workbench/panes/design_page.h"

#include "app/workbench/panes/cell_form.h"
#include "app/workbench/panes/titles.h"

#include <QStackedWidget>
#include <QTableView>

namespace hs::ui {

DesignPage::DesignPage(Document& document, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), document_(document), top_(new QStackedWidget), bottom_(new QStackedWidget),
      rows_(new TableEditor(document)), effects_(new TableEditor(document)), charts_(new StageCharts(document)) {
    rows_->setObjectName("rows");
    effects_->setObjectName("effects");
    top_->addWidget(rows_);
    top_->addWidget(makeSettingsForm(document));
    bottom_->addWidget(charts_);
    bottom_->addWidget(effects_);
    addWidget(top_);
    addWidget(bottom_);
    setChildrenCollapsible(false);
    bottom_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    connect(this, &QSplitter::splitterMoved, this, [this] { draggedByUser_ = true; });
    connect(rows_, &TableEditor::wantedHeightChanged, this, &DesignPage::fitHeights);
    connect(rows_, &TableEditor::currentChanged, this, [this](const CellRef& cell) {
        card_ = cell.table == "Card" ? cell.row : card_;
        refreshScopes();
    });
    connect(&document, &Document::changed, this, [this] {
        if (subject_.kind == Subject::Kind::Table && document_.table(subject_.table) == nullptr) {
            setSubject({});
        }
        refreshScopes();
    });
    connect(&document, &Document::opened, this, [this] { setSubject({}); });
}

void DesignPage::setSubject(const Subject& subject) {
    subject_ = subject;
    shownStage_.reset();
    top_->setCurrentIndex(subject.kind == Subject::Kind::Settings ? 1 : 0);
    bottom_->setCurrentIndex(subject.kind == Subject::Kind::Cards ? 1 : 0);
    rows_->deselect();
    refreshScopes();
    if (const db::Table* table = document_.table(rows_->scope().table); subject.kind == Subject::Kind::Settings) {
        document_.select({});
    } else if (subject.kind != Subject::Kind::Stage) {
        document_.select({table->name()});
        rows_->goTo({table->name(), table->rows().empty() ? std::nullopt : std::optional(table->rowId(0))});
    }
    fitHeights();
    emit subjectChanged();
}

void DesignPage::refreshScopes() {
    const std::optional<StageId> stage = document_.stage();
    if (subject_.kind == Subject::Kind::Stage && stage) {
        rows_->setScope({"StageMonster", std::to_string(static_cast<int>(*stage))},
                        tr("%1: spawn rules").arg(stageTitle(document_, *stage)));
        if (shownStage_ != stage) {
            shownStage_ = stage;
            document_.select({"Stage", stageRow(document_, *stage)});
        }
    } else if (subject_.kind == Subject::Kind::Cards) {
        const db::Table& cards = document_.state().table(TableId::Card);
        const std::optional<std::size_t> row = card_ ? cards.findRow(*card_) : std::nullopt;
        const std::optional<std::string> id = row ? std::optional(cards.keyOf(cards.rows()[*row])) : std::nullopt;
        rows_->setScope({"Card"}, tr("Cards"));
        effects_->setScope({"CardEffect", id}, id ? tr("Effects of %1").arg(toQt(*id)) : tr("Effects"));
    } else {
        const std::string table = subject_.kind == Subject::Kind::Table ? subject_.table : "Stage";
        rows_->setScope({table}, tableTitle(*document_.table(table)));
    }
}

TableEditor& DesignPage::activeEditor() const {
    return effects_->isVisible() && effects_->isAncestorOf(focusWidget()) ? *effects_ : *rows_;
}

void DesignPage::reveal(const CellRef& cell, bool inRawTable) {
    const db::Table* table = document_.table(cell.table);
    if (table == nullptr) {
        return;
    }
    Subject subject{Subject::Kind::Table, cell.table};
    if (const auto row = cell.row ? table->findRow(*cell.row) : std::nullopt;
        row && !inRawTable && cell.table == "StageMonster" && subject_ != subject) {
        for (const auto& [stage, stageRow] : document_.stageRows()) {
            if (std::to_string(static_cast<int>(stage)) == table->keyPart(table->rows()[*row], 0)) {
                document_.setStage(stage);
                subject = {};
            }
        }
    }
    subject = cell.table == "Card" && !inRawTable ? Subject{Subject::Kind::Cards} : subject;
    if (subject != subject_) {
        setSubject(subject);
    }
    rows_->goTo(cell);
    rows_->view()->setFocus();
}

void DesignPage::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    fitHeights();
}

/// A short table leaves the room to the charts, until the designer drags the divider.
void DesignPage::fitHeights() {
    if (!draggedByUser_) {
        const int most = std::min(height() * (subject_.kind == Subject::Kind::Stage ? 44 : 55) / 100,
                                  height() - bottom_->minimumSizeHint().height() - 8);
        const int top = subject_.kind == Subject::Kind::Settings ? most : std::min(most, rows_->wantedHeight());
        setSizes({top, height() - top});
    }
}

} // namespace hs::ui
