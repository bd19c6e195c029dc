#pragma once

#include "app/exchange/import/importer.h"
#include "app/workbench/common/qt_fwd.h"

#include <QDialog>

#include <functional>
#include <set>
#include <utility>

namespace hs::ui {

class DiffView;
class SourceForm;

/// Shows how files will be read and what they will change, and lets that be corrected. It changes nothing itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(db::ProjectState state, QString projectPath, QStringList paths, QWidget* parent);

    const app::ImportOptions& options() const { return options_; }
    /// Whether it was accepted with errors in view.
    bool forces() const { return !plan_.isClean(); }
    /// Adds a button that cancels the import, and does `work`.
    void offerInstead(const QString& text, const std::function<void()>& work);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void replan();
    void showSource();

    const db::ProjectState state_;
    QString projectPath_;
    QStringList paths_;
    app::ImportOptions options_;
    app::ImportPlan plan_;
    QListWidget* files_;
    SourceForm* form_;
    QLabel* summary_;
    DiffView* changes_;
    QPlainTextEdit* problems_;
    QPushButton* import_;
    QPushButton* keepMine_;
    QHBoxLayout* buttons_ = nullptr;
};

/// Errors first, and no more than anyone would read.
QStringList problemLines(std::vector<Problem> problems);
QStringList differenceLines(const std::vector<db::Difference>& differences);
/// A message without the options that it names for the command line.
QString withoutOptionHints(const std::string& message);

/// The conflicts among them, as they are shown. A side that was chosen holds only for those.
std::set<std::string> conflictsAmong(const std::vector<Problem>& problems);

/// Buttons' texts with their encodings, for a file that cannot hold its text.
using EncodingChoices = std::vector<std::pair<QString, std::string>>;
EncodingChoices encodingChoices();

} // namespace hs::ui
