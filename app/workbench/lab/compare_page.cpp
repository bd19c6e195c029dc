#include "app/lab/compare.h"
#include "app/lab/snapshots.h"
#include "app/workbench/common/when_shown.h"
#include "app/workbench/lab/cell_field.h"
#include "app/workbench/lab/pages.h"
#include "app/workbench/lab/snapshot_choice.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDateTime>
#include <QFileDialog>
#include <QPushButton>

namespace hs::ui {

namespace {

class ComparePage : public LabPage {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::ComparePage)

public:
    ComparePage(Document& document, const RunBar& runBar)
        : LabPage(document, runBar, tr("Compare"),
                  tr("Take a snapshot, edit, and compare: both are played on the same seeds. Or try a what-if without "
                     "editing, or measure a card by granting or banning it.")) {
        addLabel(tr("Before:"));
        before_ = addChoice(tr("Before"));
        before_->setObjectName("before");
        before_->setMinimumWidth(300);
        QPushButton* remove = addButton("delete", {}, [this, &document] {
            document.edit([&] {
                return lab::deleteSnapshot(document.state(),
                                           before_->currentData(snapshotRole).toString().toStdString());
            });
        });
        remove->setToolTip(tr("Delete this snapshot"));
        addButton("add", tr("Take a snapshot…"), [this] { askSnapshot(); });
        addButton("file", tr("Another project…"), [this] {
            if (const QString path =
                    QFileDialog::getOpenFileName(this, tr("Compare with"), other_, tr("Hordesmith projects (*.horde)"));
                !path.isEmpty()) {
                other_ = path;
                listChoices();
                before_->setCurrentIndex(before_->count() - 1);
            }
        });
        beginSecondRow();
        addLabel(tr("After: the project now, with"));
        whatIf_ = addCellField("whatIf", tr("What if"), "Monster[Bat].Hp=30; Monster[*].Attack*=1.2");
        cardUse_ = addChoice(tr("What happens to the card"),
                             {tr("No card changes"), tr("Granted at the start:"), tr("Banned:")});
        card_ = addChoice(tr("Card"));
        const auto followChoices = [this, remove] {
            remove->setEnabled(before_->currentData(snapshotRole).isValid());
            card_->setVisible(cardUse_->currentIndex() > 0);
        };
        connect(before_, &QComboBox::currentIndexChanged, this, followChoices);
        connect(cardUse_, &QComboBox::currentIndexChanged, this, followChoices);
        connect(&document, &Document::changed, this, &ComparePage::listChoices);
        connect(&document, &Document::changed, new WhenShown(*this, [this] { listCards(); }), &WhenShown::ask);
        listChoices();
    }

    void begin() override {
        const std::vector<std::string> card{card_->currentText().toStdString()};
        start([this, wanted = order(), snapshot = before_->currentData(snapshotRole),
               project = before_->currentData(projectRole), whatIf = whatIf_->entries(),
               granted = cardUse_->currentIndex() == 1 ? card : std::vector<std::string>(),
               banned = cardUse_->currentIndex() == 2 ? card : std::vector<std::string>()](lab::Lab& lab) {
            const lab::Trial before(
                snapshot.isValid()  ? lab::loadSnapshot(wanted.state, snapshot.toString().toStdString())
                : project.isValid() ? lab::withCalibrationOf(db::ProjectFile(project.toString()).load(), wanted.state)
                                    : wanted.state,
                wanted.setup, wanted.bot);
            const lab::Trial after = wanted.trial().with(whatIf).withCards(granted, banned);
            return showing(lab::compare(lab, before, after, wanted.plan).findings);
        });
    }

private:
    /// An entry of the list has a snapshot's name, or a project's path; or else it is the project as it is.
    static constexpr int snapshotRole = Qt::UserRole;
    static constexpr int projectRole = Qt::UserRole + 1;

    void askSnapshot() {
        askForSnapshot(document(), [this](const std::string& name) {
            before_->setCurrentIndex(before_->findData(toQt(name), snapshotRole));
        });
    }

    void listChoices() {
        const QVariant chosen = before_->currentData(snapshotRole);
        const bool isOtherChosen = before_->currentData(projectRole).isValid();
        before_->clear();
        before_->addItem(tr("The project now"));
        for (const lab::Snapshot& snapshot : lab::snapshotsOf(document().state())) {
            const QString name = toQt(snapshot.name);
            const QDateTime taken = QDateTime::fromString(toQt(snapshot.taken), Qt::ISODate).toLocalTime();
            before_->addItem(QDateTime::fromString(name, datedSnapshotName).isValid()
                                 ? name
                                 : tr("%1 (%2)").arg(name, taken.toString(tr("d MMM, HH:mm"))),
                             name);
        }
        if (!other_.isEmpty()) {
            before_->addItem(QFileInfo(other_).fileName());
            before_->setItemData(before_->count() - 1, other_, projectRole);
        }
        before_->setCurrentIndex(isOtherChosen ? before_->count() - 1
                                               : std::max(0, before_->findData(chosen, snapshotRole)));
    }

    void listCards() {
        const QString card = card_->currentText();
        card_->clear();
        card_->addItems(toQtList(transformed(document().data()->cards, &CardRow::id)));
        card_->setCurrentIndex(std::max(0, card_->findText(card)));
    }

    QComboBox* before_;
    CellField* whatIf_;
    QComboBox* card_;
    QComboBox* cardUse_;
    /// The project that was last chosen from the disk.
    QString other_;
};

} // namespace

LabPage* makeComparePage(Document& document, const RunBar& runBar) {
    return new ComparePage(document, runBar);
}

} // namespace hs::ui
