#include "app/analysis/translations.h"

#include "core/base/translation.h"

#include <QCoreApplication>
#include <QTranslator>

namespace hs::app {

void installTranslations(const QStringList& files) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& file : QStringList{":/translations/hordesmith_en.qm"} + files) {
        if (auto* translator = new QTranslator(application); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    setTranslator([](const char* context, const char* text, int count) {
        return QCoreApplication::translate(context, text, nullptr, count).toStdString();
    });
}

} // namespace hs::app
