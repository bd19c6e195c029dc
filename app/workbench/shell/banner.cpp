#include "app/workbench/shell/banner.h"

#include "app/player/qt_text.h"
#include "app/workbench/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <memory>

namespace hs::ui {

Banner::Banner(QWidget* parent)
    : QFrame(parent), icon_(new QLabel), text_(makeLabel("text")), buttons_(new QHBoxLayout),
      details_(new QPlainTextEdit) {
    setProperty("role", "banner");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    details_->setReadOnly(true);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setToolTip(tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* line = new QHBoxLayout;
    line->addWidget(icon_);
    line->addWidget(text_, 1);
    line->addLayout(buttons_);
    line->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 4, 3);
    layout->addLayout(line);
    layout->addWidget(details_);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text, const std::vector<Button>& buttons,
                         const QStringList& details) {
    const QIcon icon = tone == Tone::Done      ? themedIcon("check", &Theme::good)
                       : tone == Tone::Warning ? themedIcon("warning", &Theme::warning)
                                               : themedIcon("error", &Theme::error);
    icon_->setPixmap(icon.pixmap(QSize(18, 18), devicePixelRatioF()));
    text_->setText(text);
    while (const std::unique_ptr<QLayoutItem> old{buttons_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater(); // It may be the one whose press led here.
    }
    for (const Button& button : buttons) {
        auto* widget = new QPushButton(button.text);
        connect(widget, &QPushButton::clicked, this, [this, press = button.press] {
            hide();
            press();
        });
        buttons_->addWidget(widget);
    }
    details_->setPlainText(details.join('\n'));
    details_->setFixedHeight(fontMetrics().lineSpacing() * static_cast<int>(std::min<qsizetype>(
                                                               2 * details.size(), window()->height() < 850 ? 4 : 8)) +
                             14);
    details_->setVisible(!details.isEmpty());
    show();
}

void Banner::reportErrorsOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const db::Error& error) {
        showError(describe(error));
    }
}

QString Banner::text() const {
    return isHidden() ? QString() : text_->text();
}

} // namespace hs::ui
