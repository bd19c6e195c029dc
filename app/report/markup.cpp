#include "app/report/markup.h"

#include <QString>

namespace hs::lab {

std::string escaped(const std::string& text) {
    return QString::fromStdString(text).toHtmlEscaped().toStdString();
}

std::string element(const std::string& name, const std::string& content, const std::string& attributes) {
    return "<" + name + (attributes.empty() ? "" : " " + attributes) + ">" + content + "</" + name + ">";
}

} // namespace hs::lab
