#include "app/workbench/lab/sweep_page.h"

#include "app/lab/sweep.h"
#include "app/workbench/lab/cell_field.h"

namespace hs::ui {

SweepPage::SweepPage(Document& document, const RunBar& runBar)
    : LabPage(document, runBar, tr("Sweep"),
              tr("Name a cell and its values, as a list or as FROM:TO:STEPS, for a curve of the win rate. A second "
                 "cell makes a heat map. Nothing is edited.")),
      across_(new CellField(document, tr("Cell"), "Monster[*].Attack*=0.5:2:7")),
      down_(new CellField(document, tr("Second cell, if any"), "Monster[Bat].Hp=10,20,40")) {
    across_->setObjectName("across");
    down_->setObjectName("down");
    for (CellField* field : {across_, down_}) {
        addControl(field, 1);
        connect(field, &QLineEdit::returnPressed, this, &SweepPage::begin);
    }
}

void SweepPage::begin() {
    start([this, wanted = order(), across = across_->text().trimmed().toStdString(),
           down = down_->text().trimmed().toStdString()](lab::Lab& lab) {
        std::vector axes{lab::parseSweep(across)};
        if (!down.empty()) {
            axes.push_back(lab::parseSweep(down));
        }
        return showing(lab::sweep(lab, wanted.trial(), axes, wanted.plan).findings);
    });
}

} // namespace hs::ui
