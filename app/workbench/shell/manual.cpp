#include "app/workbench/shell/manual.h"

#include <QFile>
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

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent) {
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Manual"));
    setOpenLinks(false);
    resize(pageWidth, 680);
    auto* bar = new QToolBar(this);
    bar->addAction(tr("Contents"), this, &Manual::open);
    QAction* back = bar->addAction(tr("Back"), QKeySequence::Back, this, &QTextBrowser::backward);
    back->setEnabled(false);
    bar->adjustSize();
    setViewportMargins(0, bar->height(), 0, 0);
    connect(this, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(this, &QTextBrowser::anchorClicked, this, &Manual::follow);
}

void Manual::open() {
    show();
    raise();
    activateWindow();
    setSource(QUrl("qrc:/manual/README.md#manual"));
}

/// A few links lead into the sources, which are not here.
void Manual::follow(const QUrl& link) {
    if (const QUrl url = source().resolved(link); url.scheme() == "qrc" && QFile::exists(':' + url.path())) {
        setSource(url);
    }
}

QVariant Manual::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    QImage picture =
        QImage(':' + source().resolved(name).path())
            .scaledToWidth(qRound((pageWidth - 4 * pageMargin) * devicePixelRatioF()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

/// Qt's Markdown gives headings no anchors, and sets text tightly.
void Manual::doSetSource(const QUrl& url, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(url, type);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    document()->setDocumentMargin(pageMargin);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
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
    cursor.endEditBlock();
    scrollToAnchor(url.fragment());
}

} // namespace hs::ui
