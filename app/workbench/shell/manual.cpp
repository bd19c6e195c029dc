#include "app/workbench/shell/manual.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>
#include <QToolBar>

namespace hs::ui {
namespace {

constexpr int pageWidth = 900;
constexpr int pageMargin = 24;

/// A heading as a link names it.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt's Markdown gives headings no anchors, sets text tightly, and in a document that is shown lays it all out again
/// for each cell of a table.
QString htmlOf(const QString& markdown, const QPalette& palette) {
    QTextDocument page;
    page.setMarkdown(markdown);
    QTextCursor cursor(&page);
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setTopMargin(8);
            format.setBottomMargin(8);
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette.mid());
            table->setFormat(format);
        }
    }
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            cursor.setPosition(block.position());
            cursor.setBlockFormat(format);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
    }
    return page.toHtml();
}

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent) {
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Manual"));
    setOpenLinks(false);
    document()->setDocumentMargin(pageMargin);
    resize(pageWidth, 680);
    auto* bar = new QToolBar(this);
    bar->addAction(tr("Contents"), this, &Manual::open);
    QAction* back = bar->addAction(tr("Back"), QKeySequence::Back, this, &QTextBrowser::backward);
    back->setEnabled(false);
    bar->adjustSize();
    setViewportMargins(0, bar->height(), 0, 0);
    connect(this, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { setSource(source().resolved(link), QTextDocument::HtmlResource); });
}

void Manual::open() {
    show();
    raise();
    activateWindow();
    setSource(QUrl("qrc:/manual/README.md#manual"), QTextDocument::HtmlResource);
}

QVariant Manual::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        const QString text = QString::fromUtf8(QTextBrowser::loadResource(type, name).toByteArray());
        return name.path().endsWith(".md") ? htmlOf(text, palette()) : "<pre>" + text.toHtmlEscaped() + "</pre>";
    }
    QImage picture =
        QImage(':' + source().resolved(name).path())
            .scaledToWidth(qRound((pageWidth - 4 * pageMargin) * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

} // namespace hs::ui
