#include "app/workbench/import/import_dialog.h"

#include "app/workbench/common/busy.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/import/diff_view.h"
#include "app/workbench/import/source_form.h"
#include "db/derived/derived.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QTimer>

namespace hs::ui {

namespace {

constexpr std::size_t mostBannerLines = 1000;

} // namespace

QString withoutOptionHints(const std::string& message) {
    static const QRegularExpression commandLineHint(R"( ?\(--[a-z0-9-]+[^()]*\)|,? \w+ `game-reads[^`]*`)",
                                                    QRegularExpression::UseUnicodePropertiesOption);
    return toQt(message).remove(commandLineHint);
}

std::set<std::string> conflictsAmong(const std::vector<Problem>& problems) {
    std::set<std::string> conflicts;
    for (const Problem& problem : problems) {
        if (problem.code == "conflict") {
            conflicts.insert(formatProblem(problem));
        }
    }
    return conflicts;
}

EncodingChoices encodingChoices() {
    return {{ImportDialog::tr("UTF-8, for Excel too"), "UTF-8"},
            {ImportDialog::tr("UTF-8 without BOM"), "UTF-8-no-BOM"},
            {"CP949", "CP949"}};
}

QStringList differenceLines(const std::vector<db::Difference>& differences) {
    return toQtList(std::span(differences).first(std::min(differences.size(), mostBannerLines)), &DiffView::lineOf);
}

QStringList problemLines(std::vector<Problem> problems) {
    std::stable_partition(problems.begin(), problems.end(), [](const Problem& problem) { return problem.isError(); });
    problems.resize(std::min(problems.size(), mostBannerLines));
    return toQtList(problems, [](const Problem& problem) { return withoutOptionHints(formatProblem(problem)); });
}

ImportDialog::ImportDialog(db::ProjectState state, QString projectPath, QStringList paths, QWidget* parent)
    : QDialog(parent), state_(std::move(state)), projectPath_(std::move(projectPath)), paths_(std::move(paths)),
      files_(new QListWidget), form_(new SourceForm), summary_(makeLabel("heading")), changes_(new DiffView),
      problems_(new QPlainTextEdit), import_(new QPushButton), keepMine_(new QPushButton(tr("Import, and keep mine"))) {
    setWindowTitle(tr("Import"));
    files_->setAccessibleName(tr("Files"));
    files_->setFixedWidth(250);
    problems_->setReadOnly(true);
    problems_->setMaximumHeight(fontMetrics().lineSpacing() * 5 + 12);
    QPushButton* cancel = makeButton(tr("Cancel"), [this] { reject(); });
    QLabel* hint = makeLabel("hint", tr("Nothing has changed yet. Corrections are remembered for the next import."));
    auto* layout = new QGridLayout(this);
    layout->addWidget(files_, 0, 0);
    layout->addWidget(form_, 0, 1);
    layout->addWidget(summary_, 1, 0, 1, 2);
    layout->addWidget(changes_, 2, 0, 1, 2);
    layout->addWidget(problems_, 3, 0, 1, 2);
    buttons_ = makeRow({{hint, 1}, keepMine_, import_, cancel});
    layout->addLayout(buttons_, 4, 0, 1, 2);
    layout->setRowStretch(0, 5);
    layout->setRowStretch(2, 3);
    resize(QSize(1000, 720).boundedTo(screen()->availableSize() - QSize(40, 70)));

    connect(import_, &QPushButton::clicked, this, &QDialog::accept);
    connect(keepMine_, &QPushButton::clicked, this, [this] {
        options_.prefer = db::Side::Ours;
        replan(); // It may have other errors to show first.
        if (plan_.isClean()) {
            accept();
        }
    });

    connect(files_, &QListWidget::currentRowChanged, this, &ImportDialog::showSource);
    connect(form_, &SourceForm::corrected, this, [this](const app::SourceOptions& options) {
        options_.each[files_->currentItem()->data(Qt::UserRole).toString().toStdString()] = options;
        QTimer::singleShot(0, this, &ImportDialog::replan); // It replaces the field that is being used.
    });
    replan();
    (plan_.overwrites ? cancel : import_)->setFocus(); // Enter must not lose an edit.
}

void ImportDialog::offerInstead(const QString& text, const std::function<void()>& work) {
    buttons_->insertWidget(1, makeButton(text, [this, work] {
                               QTimer::singleShot(0, parent(), work);
                               reject();
                           }));
}

/// Enter in a field finishes that field. Only on the button does it import.
void ImportDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void ImportDialog::replan() {
    std::vector<db::Difference> differences;
    whileBusy(isVisible() ? this : parentWidget(), tr("Reading the files…"), [&] {
        plan_ = app::planImport(state_, projectPath_, paths_, options_);
        differences = db::diffProjects(state_, db::withChanges(state_, plan_.changes));
    });
    const QVariant current = files_->currentItem() != nullptr ? files_->currentItem()->data(Qt::UserRole) : QVariant();
    {
        const QSignalBlocker quiet(files_);
        files_->clear();
        for (const app::ImportedFile& file : plan_.files) {
            const bool isFaulty = std::ranges::any_of(plan_.problems, [&](const Problem& problem) {
                return problem.isError() && problem.file.starts_with(file.file);
            });
            const QString fate = !file.table.empty() ? (file.plain ? tr("plain table, %1") : toQt(file.table) + ", %1")
                                                           .arg(toQt(EditText::tr("%n row(s)", nullptr, file.rows)))
                                 : !file.hasOptions ? tr("map, picture or sound")
                                 : isFaulty         ? tr("cannot be read")
                                                    : tr("left out");
            auto* item = new QListWidgetItem(isFaulty ? problemIcon(true) : themedIcon("table", &Theme::dimText),
                                             toQt(file.file).replace(" [", "\n[") + '\n' + fate, files_);
            item->setData(Qt::UserRole, toQt(file.file));
            if (files_->count() == 1 || current == toQt(file.file)) {
                files_->setCurrentItem(item);
            }
        }
    }
    showSource();
    changes_->setDifferences(differences);
    summary_->setText(changes_->summary());
    problems_->setPlainText(problemLines(plan_.problems).join('\n'));
    problems_->setVisible(!plan_.problems.empty());
    keepMine_->setVisible(plan_.hasConflicts() && !plan_.unreadable);
    import_->setEnabled(!plan_.unreadable);
    import_->setText(plan_.isClean() || plan_.unreadable ? tr("Import")
                     : plan_.overwrites
                         ? tr("Import, and take the file's")
                         : tr("Import with %1, flagged")
                               .arg(toQt(EditText::tr("%n error(s)", nullptr, countErrors(plan_.problems)))));
}

void ImportDialog::showSource() {
    const app::ImportedFile file =
        files_->currentRow() >= 0 ? plan_.files[static_cast<std::size_t>(files_->currentRow())] : app::ImportedFile();
    form_->setSource(file, options_.each.contains(file.file) ? options_.each.at(file.file) : app::SourceOptions());
}

} // namespace hs::ui
