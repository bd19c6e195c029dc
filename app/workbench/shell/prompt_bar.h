#pragma once

#include "app/workbench/common/entry_bar.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QPointer>

namespace hs::ui {

/// Asks for one line of text across the top of the window, and makes an edit of it. A refusal shows under the text.
class PromptBar : public EntryBar {
    Q_OBJECT

public:
    explicit PromptBar(Document& document);

private:
    void ask(const Prompt& prompt);
    void accept() override;
    void dismiss() override;

    Document& document_;
    Prompt prompt_;
    QLabel* label_;
    QLineEdit* line_;
    QLabel* hint_;
    QPointer<QWidget> focusedBefore_;
};

} // namespace hs::ui
