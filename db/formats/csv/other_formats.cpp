#include "db/formats/csv/other_formats.h"

#include "core/base/lists.h"
#include "db/base/files.h"

#include <QRegularExpression>
#include <QStringList>

#include <array>
#include <vector>

namespace hs::db {
namespace {

struct OtherFormat {
    const char* name;
    /// How its first lines go, without blank and comment lines.
    const char* opening;
};

/// A header may begin with a bracket, as in `[Id],[Name]` or below the title `[Monsters]`, and a cell may hold a colon
/// or JSON, so each pattern asks for what no header has.
constexpr std::array<OtherFormat, 7> otherFormats{{
    {FileText::noop("a Unity asset"), R"(%YAML.*\n%TAG !u!)"},
    {FileText::noop("a Godot resource or scene"), R"(\[gd_(scene|resource)\b)"},
    {FileText::noop("JSON"),
     R"((\[\s*)*\{\s*("[^"\n]*"\s*:|\}[\s\]]*\z)|\[\s*(\[\s*["\d\[-]|\]\s*\z)|\[ *\n|\{ *\n|\[[^\[\]\n]*,[^\[\]\n]*\]\s*\z)"},
    {FileText::noop("YAML"),
     R"(%YAML|(--- *\n)?(- +[\w"' -]+:( .*)?\n( +\S|- |\z)|([\w-]+: .*\n)*[\w-]+: *\n( +[\w"'-]+:( |\n)| *- )|([\w-]+: [^,;\t\n]*\n){2,}\z))"},
    {FileText::noop("a TOML or INI file"),
     R"((\[\[?[^\[\],;\t\n]+\]\]? *\n)+ *[\w."-]+ *=|([\w.-]+ *= *[^,;\t\n]*\n)+(\[\[?[\w. "-]+\]\]? *\n)|([\w.-]+ *= *[^,;\t\n]*\n){2,}\z)"},
    {FileText::noop("XML or HTML"), R"((?i)<\?xml|<!doctype|<([\w:.-]+)( [^<>]*)?>\s*<)"},
    {FileText::noop("a Markdown table"), R"((```.*\n)?\|.*\|\s*\n\| *:?-+:? *\|)"},
}};

[[noreturn]] void refuseFormat(const std::string& fileName, const OtherFormat& format) {
    throw Error(fileName,
                FileText::tr("This is %1, not a table of rows and columns. Give the file its usual suffix, such "
                             "as .json, or save its data as a CSV file with a header line.")
                    .arg(FileText::tr(format.name)));
}

} // namespace

void refuseByContent(const std::string& fileName, std::string_view text) {
    static const std::vector<QRegularExpression> openings = transformed(otherFormats, [](const OtherFormat& format) {
        return QRegularExpression(QStringLiteral("\\A(?:%1)").arg(format.opening),
                                  QRegularExpression::UseUnicodePropertiesOption);
    });
    constexpr std::size_t bytesToSee = 4096;
    const std::string_view head = text.substr(0, bytesToSee);
    QStringList lines =
        QString::fromUtf8(head.data(), static_cast<qsizetype>(head.size())).replace('\r', '\n').split('\n');
    if (head.size() < text.size() && lines.size() > 1) {
        lines.removeLast(); // It is cut short.
    }
    lines.removeIf([](const QString& line) {
        return line.trimmed().isEmpty() || line.startsWith("# ") || line.startsWith("; ") || line.startsWith("// ");
    });
    const QString top = lines.join('\n').trimmed() + '\n';
    for (std::size_t i = 0; i < otherFormats.size(); ++i) {
        if (openings[i].match(top).hasMatch()) {
            refuseFormat(fileName, otherFormats[i]);
        }
    }
}

} // namespace hs::db
