#include "app/workbench/lab/compare_page.h"

#include "app/lab/compare.h"
#include "app/lab/snapshots.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/lab/cell_field.h"
#include "core/model/game_data.h"
#include "db/store/project_file.h"

#include <QComboBox>
#include <QDateTime>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace hs::ui {
namespace {

/// An entry of the list has a snapshot's name, or a project's path; or else it is the project as it is.
constexpr int snapshotRole = Qt::UserRole;
constexpr int projectRole = Qt::UserRole + 1;
/// The form of the name that a new snapshot is offered.
constexpr const char* datedName = "yyyy-MM-dd HH.mm";

} // namespace

ComparePage::ComparePage(Document& document, const RunBar& runBar)
    : LabPage(document, runBar, tr("Compare"),
              tr("Take a snapshot, edit, and compare: both are played on the same seeds. Or try a what-if without "
                 "editing, or measure a card by granting or banning it.")),
      before_(new QComboBox), delete_(new QPushButton(themedIcon("delete"), {})),
      whatIf_(new CellField(document, tr("What if"), "Monster[Bat].Hp=30; Monster[*].Attack*=1.2")),
      card_(new QComboBox), cardUse_(new QComboBox) {
    before_->setObjectName("before");
    before_->setAccessibleName(tr("Before"));
    before_->setMinimumWidth(300);
    delete_->setToolTip(tr("Delete this snapshot"));
    whatIf_->setObjectName("whatIf");
    card_->setAccessibleName(tr("Card"));
    cardUse_->setAccessibleName(tr("What happens to the card"));
    cardUse_->addItems({tr("No card changes"), tr("Granted at the start:"), tr("Banned:")});
    auto* snapshot = new QPushButton(themedIcon("add"), tr("Take a snapshot…"));
    auto* other = new QPushButton(themedIcon("file"), tr("Another project…"));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeLabel("text", tr("Before:")), before_, delete_, snapshot, other}) {
        addControl(widget);
    }
    addControl(makeLabel("text", tr("After: the project now, with")), 0, 1);
    addControl(whatIf_, 1, 1);
    addControl(cardUse_, 0, 1);
    addControl(card_, 0, 1);
    const auto followChoices = [this] {
        delete_->setEnabled(before_->currentData(snapshotRole).isValid());
        card_->setVisible(cardUse_->currentIndex() > 0);
    };
    connect(before_, &QComboBox::currentIndexChanged, this, followChoices);
    connect(cardUse_, &QComboBox::currentIndexChanged, this, followChoices);
    connect(snapshot, &QPushButton::clicked, this, &ComparePage::askSnapshot);
    connect(delete_, &QPushButton::clicked, this, [this, &document] {
        document.edit([&] {
            return lab::deleteSnapshot(document.state(), before_->currentData(snapshotRole).toString().toStdString());
        });
    });
    connect(other, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Compare with"), other_, tr("Hordesmith projects (*.horde)"));
            !path.isEmpty()) {
            other_ = path;
            listChoices();
            before_->setCurrentIndex(before_->count() - 1);
        }
    });
    connect(whatIf_, &QLineEdit::returnPressed, this, &ComparePage::begin);
    connect(&document, &Document::changed, this, &ComparePage::listChoices);
    listChoices();
}

void ComparePage::askSnapshot() {
    emit document().prompted(
        {tr("Name of the snapshot"), QDateTime::currentDateTime().toString(datedName),
         tr("It keeps the tables and maps as they are now, inside the project."),
         [this](const std::string& name) { return lab::takeSnapshot(document().state(), name); },
         [this](const std::string& name) { before_->setCurrentIndex(before_->findData(toQt(name), snapshotRole)); }});
}

void ComparePage::listChoices() {
    const QString chosen = before_->currentText();
    before_->clear();
    before_->addItem(tr("The project now"));
    for (const lab::Snapshot& snapshot : lab::snapshotsOf(document().state())) {
        const QString name = toQt(snapshot.name);
        const QDateTime taken = QDateTime::fromString(toQt(snapshot.taken), Qt::ISODate).toLocalTime();
        before_->addItem(QDateTime::fromString(name, datedName).isValid()
                             ? name
                             : tr("%1 (%2)").arg(name, taken.toString(tr("d MMM, HH:mm"))),
                         name);
    }
    if (!other_.isEmpty()) {
        before_->addItem(QFileInfo(other_).fileName());
        before_->setItemData(before_->count() - 1, other_, projectRole);
    }
    before_->setCurrentIndex(std::max(0, before_->findText(chosen)));
    const QString card = card_->currentText();
    card_->clear();
    for (const CardRow& row : document().data()->cards) {
        card_->addItem(toQt(row.id));
    }
    card_->setCurrentIndex(std::max(0, card_->findText(card)));
}

void ComparePage::begin() {
    const std::vector<std::string> card{card_->currentText().toStdString()};
    start([this, wanted = order(), snapshot = before_->currentData(snapshotRole),
           project = before_->currentData(projectRole), whatIf = whatIf_->entries(),
           granted = cardUse_->currentIndex() == 1 ? card : std::vector<std::string>(),
           banned = cardUse_->currentIndex() == 2 ? card : std::vector<std::string>()](lab::Lab& lab) {
        const lab::Trial before(snapshot.isValid()  ? lab::loadSnapshot(wanted.state, snapshot.toString().toStdString())
                                : project.isValid() ? db::ProjectFile(project.toString()).load()
                                                    : wanted.state,
                                wanted.setup, wanted.bot);
        const lab::Trial changed = wanted.trial().with(whatIf);
        const lab::Trial after(changed.state(), lab::withCards(*changed.data(), wanted.setup, granted, banned),
                               wanted.bot);
        return showing(lab::compare(lab, before, after, wanted.plan).findings);
    });
}

} // namespace hs::ui
