#pragma once

#include "app/services/importer.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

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
};

/// Errors first, and no more than anyone would read.
QStringList problemLines(std::vector<Problem> problems);

} // namespace hs::ui
