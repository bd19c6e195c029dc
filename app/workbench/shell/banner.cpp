#include "app/workbench/shell/banner.h"

#include "app/player/qt_text.h"
#include "app/workbench/common/stock_widgets.h"

#include <QPlainTextEdit>

#include <algorithm>
#include <memory>

namespace hs::ui {

Banner::Banner()
    : icon_(new QLabel), text_(makeParagraph("text")), buttons_(new QHBoxLayout), details_(new QPlainTextEdit) {
    setProperty("role", "banner");

    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    details_->setReadOnly(true);
    QToolButton* close = makeToolButton({}, [this] { hide(); }, themedIcon("close"));
    close->setToolTip(tr("Close this message"));
    setLayout(makeColumn({makeRow({icon_, {text_, 1}, buttons_, close}), details_}, {8, 3, 4, 3}));
    hide();
}

void Banner::showMessage(Tone tone, const QString& text, const std::vector<Button>& buttons,
                         const QStringList& details) {
    const QIcon icon = tone == Tone::Done ? themedIcon("check", &Theme::good) : problemIcon(tone == Tone::Error);
    icon_->setPixmap(icon.pixmap(QSize(18, 18), devicePixelRatioF()));
    text_->setText(text);
    while (const std::unique_ptr<QLayoutItem> old{buttons_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater(); // It may be the one whose press led here.
    }
    for (const Button& button : buttons) {
        buttons_->addWidget(makeButton(button.text, [this, press = button.press] {
            hide();
            press();
        }));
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
