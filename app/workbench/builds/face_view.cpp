#include "app/workbench/builds/face_view.h"

#include "app/workbench/common/theme.h"
#include "core/model/game_data.h"
#include "preview/hud/card_face.h"

namespace hs::ui {
namespace {

constexpr int faceMargin = 6;

} // namespace

FaceView::FaceView(Document& document) : document_(document) {
    setFixedWidth(qRound(preview::cardSize.width()) + 2 * faceMargin);
    setMinimumHeight(200);
}

void FaceView::showRow(Holder holder, const std::string& id) {
    face_ = faceOf(*document_.data(), holder, id);
    caption_ = id.empty()                                         ? tr("Select a row to see it as the player will.")
               : !face_                                           ? tr("This row has an error.")
               : document_.data()->find(holder, id)->desc.empty() ? tr("Text from its effects")
                                                                  : tr("Your own text, from Desc");
    setAccessibleName(face_ ? toQt(face_->title + ": " + face_->text) : caption_);
    update();
}

void FaceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().dimText);
    if (!face_) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, caption_);
        return;
    }
    const QSizeF whole = preview::cardSize + QSizeF(2 * faceMargin, 2 * faceMargin);
    const double scale = std::min(1.0, (height() - fontMetrics().height()) / whole.height());
    QImage image((whole * scale * devicePixelRatioF()).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        preview::Canvas canvas(image, document_.data()->assets, scale * devicePixelRatioF());
        preview::drawFace(canvas, {QPointF(faceMargin, faceMargin), preview::cardSize}, *face_);
    }
    image.setDevicePixelRatio(devicePixelRatioF());
    painter.drawImage(QPoint(qRound((width() - whole.width() * scale) / 2), 0), image);
    painter.drawText(QRectF(0, whole.height() * scale - 2, width(), fontMetrics().height()), Qt::AlignCenter, caption_);
}

} // namespace hs::ui
