#include "db/formats/csv/other_formats.h"

#include "db/base/files.h"
#include "db/formats/base/file_format.h"

#include <QRegularExpression>
#include <QStringList>

#include <array>
#include <vector>

namespace hs::db {
namespace {

struct OtherFormat {
    const char* name;
    std::string_view extensions;
    /// How its first lines go, without blank and comment lines. Null where only the extension tells.
    const char* opening = nullptr;
};

/// A header may begin with a bracket, as in `[Id],[Name]` or below the title `[Monsters]`, and a cell may hold a colon
/// or JSON, so each pattern asks for what no header has.
constexpr std::array<OtherFormat, 11> otherFormats{{
    {FileText::noop("a Unity asset"), "asset prefab unity meta mat anim controller", R"(%YAML.*\n%TAG !u!)"},
    {FileText::noop("a Godot resource or scene"), "tres tscn res scn godot", R"(\[gd_(scene|resource)\b)"},
    {FileText::noop("an Unreal asset"), "uasset umap"},
    {FileText::noop("JSON"), "json jsonl ndjson json5 jsonc",
     R"((\[\s*)*\{\s*("[^"\n]*"\s*:|\}[\s\]]*\z)|\[\s*(\[\s*["\d\[-]|\]\s*\z)|\[ *\n|\{ *\n|\[[^\[\]\n]*,[^\[\]\n]*\]\s*\z)"},
    {FileText::noop("YAML"), "yaml yml",
     R"(%YAML|(--- *\n)?(- +[\w"' -]+:( .*)?\n( +\S|- |\z)|([\w-]+: .*\n)*[\w-]+: *\n( +[\w"'-]+:( |\n)| *- )|([\w-]+: [^,;\t\n]*\n){2,}\z))"},
    {FileText::noop("a TOML or INI file"), "toml ini cfg properties",
     R"((\[\[?[^\[\],;\t\n]+\]\]? *\n)+ *[\w."-]+ *=|([\w.-]+ *= *[^,;\t\n]*\n)+(\[\[?[\w. "-]+\]\]? *\n)|([\w.-]+ *= *[^,;\t\n]*\n){2,}\z)"},
    {FileText::noop("XML or HTML"), "xml html htm plist tsx tx", R"((?i)<\?xml|<!doctype|<([\w:.-]+)( [^<>]*)?>\s*<)"},
    {FileText::noop("a Markdown table"), "", R"((```.*\n)?\|.*\|\s*\n\| *:?-+:? *\|)"},
    {FileText::noop("a Markdown page"), "md"},
    {FileText::noop("source code"), "cs gd lua js ts py cpp h"},
    {FileText::noop("an SQL script"), "sql"},
}};

[[noreturn]] void refuseFormat(const std::string& fileName, const OtherFormat& format) {
    throw Error(fileName, FileText::tr("This is %1, not a table of rows and columns. Save its data as a CSV file or an "
                                       ".xlsx workbook with a header line, and import that.")
                              .arg(FileText::tr(format.name)));
}

} // namespace

void refuseByExtension(const std::string& fileName) {
    for (const OtherFormat& format : otherFormats) {
        if (contains(splitList(format.extensions, " "), suffixOf(fileName))) {
            refuseFormat(fileName, format);
        }
    }
}

void refuseByContent(const std::string& fileName, std::string_view text) {
    static const std::vector<QRegularExpression> openings = transformed(otherFormats, [](const OtherFormat& format) {
        return QRegularExpression(format.opening != nullptr ? QStringLiteral("\\A(?:%1)").arg(format.opening)
                                                            : QString(),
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
        if (otherFormats[i].opening != nullptr && openings[i].match(top).hasMatch()) {
            refuseFormat(fileName, otherFormats[i]);
        }
    }
}

} // namespace hs::db
