#pragma once

#include "app/proposal/proposal.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QWidget>

#include <vector>

class QRadioButton;
class QScrollArea;

namespace hs::ui {

/// What the proposal made of the game's tables, and its questions. Each answer is one edit.
class QuestionsPage : public QWidget {
    Q_OBJECT

public:
    explicit QuestionsPage(Document& document);

    /// `proposal` is the one for the project's answers.
    void showProposal(const app::Proposal& proposal);

signals:
    void confirmed();

private:
    void listQuestions(const std::vector<app::Question>& questions);
    void answer(const std::string& question, const std::string& answer);
    void proposeAgain();

    Document& document_;
    QLabel* title_;
    QLabel* summary_;
    QScrollArea* list_;
    QLabel* footnote_;
    QPushButton* confirm_;
    QPushButton* again_;
    /// The texts that are listed, so that buttons are replaced only when those change.
    QStringList listed_;
    /// For each question, a button for each answer.
    std::vector<std::vector<QRadioButton*>> buttons_;
};

} // namespace hs::ui
