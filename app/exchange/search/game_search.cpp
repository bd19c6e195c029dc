#include "app/exchange/search/game_search.h"

#include "app/exchange/search/ignore_rules.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formats/registry.h"
#include "db/sources/sources.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <utility>

namespace hs::app {
namespace {

QRegularExpression namesLike(const char* expression) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QString(expression)),
                              QRegularExpression::CaseInsensitiveOption);
}

bool holdsAnyOf(const QDir& folder, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [&](const char* name) { return folder.exists(name); });
}

/// In its exact letter case, since many a web game has a folder `assets`.
bool isUnityRoot(const QDir& folder) {
    return folder.exists("Assets") && folder.entryList({"Assets"}, QDir::Dirs).contains("Assets");
}

/// A folder that an engine or a tool fills. Many have names that a designer might use too, so their place decides.
bool isToolsFolder(const QDir& parent, const QString& name, bool isInAssets) {
    static const QRegularExpression anywhere =
        namesLike(R"(node_modules|bower_components|__pycache__|__MACOSX|.*~|.*\.app)");
    static const QRegularExpression inAssets = namesLike("Plugins|TextMesh Pro|AddressableAssetsData");
    static const QRegularExpression ofUnity =
        namesLike("Library|Temp|Logs|obj|Builds?|Packages|ProjectSettings|UserSettings|MemoryCaptures");
    static const QRegularExpression ofGodot = namesLike("addons|android|builds?|exports?");
    static const QRegularExpression ofUnreal = namesLike("Binaries|Intermediate|Saved|DerivedDataCache|Plugins");
    static const QRegularExpression ofCode = namesLike("dist|build|out|coverage|target|bin|obj|vendor");
    const auto is = [&](const QRegularExpression& names) { return names.match(name).hasMatch(); };
    const auto isBeside = [&](const QStringList& files) { return !parent.entryList(files, QDir::Files).isEmpty(); };
    if (is(anywhere) || isInAssets) {
        return is(anywhere) || (is(inAssets) && parent.dirName() == "Assets");
    }
    const QDir folder(parent.filePath(name));
    return (is(ofUnity) && isUnityRoot(parent)) || (is(ofGodot) && parent.exists("project.godot")) ||
           (is(ofUnreal) && isBeside({"*.uproject"})) ||
           (is(ofCode) && isBeside({"package.json", "Cargo.toml", "*.csproj", "build.gradle*", "pom.xml", "go.mod"})) ||
           (name.endsWith("_Data") &&
            holdsAnyOf(folder, {"StreamingAssets", "Managed", "il2cpp_data", "globalgamemanagers", "app.info"})) ||
           holdsAnyOf(folder, {"pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"});
}

/// Manifests, settings and lock files, Excel's among them.
bool isToolsFile(const QString& name) {
    static const QRegularExpression names = namesLike(
        R"(~\$.*|(package|composer|bower|manifest|vercel|firebase|deno|biome|turbo|nx|angular|components|vcpkg|global|)"
        R"(omnisharp|launchSettings|google-services(-desktop)?|CMake(User)?Presets|compile_commands|npm-shrinkwrap|)"
        R"([tj]sconfig.*|.*[-.]lock|.*\.(deps|runtimeconfig|schema|conf|config))\.json|)"
        R"((Cargo|pyproject|rustfmt|clippy|rust-toolchain|netlify|wrangler|Trunk|ruff|.*\.versions)\.toml)");
    return names.match(name).hasMatch();
}

class GameSearch {
public:
    GameSearch(const QString& root, const SearchLimits& limits)
        : root_(root), limits_(limits),
          tablePatterns_(db::namePatterns<db::TableFormat>() + db::namePatterns<db::WorkbookFormat>()) {}

    FoundFiles run() {
        visit({}, {}, root_.dirName() == "Assets");
        std::ranges::sort(found_.tables, db::comesNaturallyBefore);
        std::ranges::sort(found_.sources);
        return std::move(found_);
    }

private:
    void refuseIf(bool isOver, const std::string& message) const {
        if (isOver) {
            throw db::Error(root_.path().toStdString(),
                            message + " " +
                                FileText::tr("Name the game's own folder, or the one that holds its data."));
        }
    }

    /// `below` is empty or ends with a slash.
    void visit(const QString& below, IgnoreRules rules, bool isInAssets) {
        refuseIf(std::cmp_greater(below.count('/'), limits_.folderDepth),
                 FileText::tr("Its folders lie more than %1 deep.").arg(limits_.folderDepth));
        const QDir folder(root_.filePath(below));
        if (QFile file(folder.filePath(".gitignore")); QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)) {
            constexpr qint64 mostBytes = 1 << 20;
            rules.add(below, QString::fromUtf8(file.read(mostBytes)));
        }
        QStringList folders;
        for (QDirIterator entries(folder.path(), QDir::Dirs | QDir::Files | QDir::NoSymLinks | QDir::NoDotAndDotDot);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            refuseIf(++entries_ > limits_.entries, FileText::tr("It holds more than %1 files.").arg(limits_.entries));
            if (const QString name = entry.fileName(); name.startsWith('.') || name.contains(':')) {
                continue;
            }
            if (entry.isDir()) {
                folders += entry.fileName();
            } else {
                addFile(below, entry.fileName(), rules);
            }
        }
        for (const QString& name : folders) {
            if (!rules.ignores(below + name, true) && !isToolsFolder(folder, name, isInAssets)) {
                visit(below + name + '/', rules, isInAssets || name == "Assets");
            }
        }
    }

    void addFile(const QString& below, const QString& name, const IgnoreRules& rules) {
        std::string path = (below + name).toStdString();
        const std::string suffix = db::suffixOf(path);
        const bool isTable = tablePatterns_.contains(QString::fromStdString("*." + suffix));
        if ((!isTable && !db::isSourceFile(path)) || !db::staysInFolder(path)) {
            return;
        }
        // Visual Studio's .gitignore, which many Unity projects begin with, names *.meta for a file of its own.
        if (suffix == "meta" || (!isToolsFile(name) && !rules.ignores(below + name, false))) {
            (isTable ? found_.tables : found_.sources).push_back(std::move(path));
        }
        refuseIf(found_.tables.size() > limits_.tableFiles,
                 FileText::tr("It holds more than %1 CSV files and workbooks.").arg(limits_.tableFiles));
    }

    const QDir root_;
    const SearchLimits& limits_;
    const QStringList tablePatterns_;
    std::size_t entries_ = 0;
    FoundFiles found_;
};

} // namespace

bool isEngineRoot(const QString& folder) {
    const QDir root(folder);
    return isUnityRoot(root) || holdsAnyOf(root, {"ProjectSettings", "project.godot", "package.json", "Cargo.toml"}) ||
           !root.entryList({"*.uproject"}, QDir::Files).isEmpty();
}

std::optional<QString> engineRootOver(const QString& file) {
    for (QDir folder = QFileInfo(file).absoluteDir(); !folder.isRoot();) {
        if (folder.exists("project.godot")) {
            return folder.absolutePath();
        }
        const bool isAssets = folder.dirName() == "Assets";
        if (!folder.cdUp()) {
            break;
        }
        if (isAssets) {
            return folder.absolutePath();
        }
    }
    return std::nullopt;
}

bool isSearched(const QString& folder) {
    QStringList tables = QDir(folder).entryList(
        db::namePatterns<db::TableFormat>() + db::namePatterns<db::WorkbookFormat>(), QDir::Files);
    tables.removeIf([](const QString& name) { return name.startsWith("~$"); });
    return QFileInfo(folder).isDir() && (tables.isEmpty() || isEngineRoot(folder));
}

FoundFiles searchGame(const QString& root, const SearchLimits& limits) {
    return GameSearch(QDir(root).absolutePath(), limits).run();
}

std::vector<std::string> namingFilesIn(const QString& root) {
    std::vector<std::string> paths = searchGame(root).sources;
    std::erase_if(paths, [](const std::string& path) { return !path.ends_with(".meta") && path != "project.godot"; });
    return paths;
}

db::SourceFiles readSourceFiles(const QString& root, const std::vector<std::string>& paths,
                                std::vector<Problem>& problems) {
    constexpr std::size_t mostBytes = std::size_t{1} << 30U;
    const QDir folder(root);
    db::SourceFiles files;
    std::size_t total = 0;
    for (const std::string& path : paths) {
        const QString file = folder.filePath(QString::fromStdString(path));
        try {
            std::string bytes = db::readFile(file);
            const bool isTileds =
                db::suffixOf(path) == "json" && (bytes.find("\"tiledversion\"") != std::string::npos ||
                                                 db::findFormat<db::MapFormat>(path, bytes) != nullptr);
            if (!isTileds) {
                total += bytes.size();
                files[path] = std::make_shared<const std::string>(std::move(bytes));
            }
        } catch (const db::Error& error) {
            if (QFileInfo::exists(file)) {
                problems.push_back(db::errorIn(path, "unreadable-file", error.what()));
            }
        }
        if (total > mostBytes) {
            throw db::Error(root.toStdString(),
                            FileText::tr("Its data files are over the limit of 1 GB.") + " " +
                                FileText::tr("Name the game's own folder, or the one that holds its data."));
        }
    }
    return files;
}

bool leadsOutOf(const QString& root, const std::string& path) {
    const QDir folder(QDir(root).absolutePath());
    for (QString part = QString::fromStdString(path); !part.isEmpty(); part = part.section('/', 0, -2)) {
        if (const QFileInfo info(folder.filePath(part));
            info.isSymLink() && !info.canonicalFilePath().startsWith(folder.canonicalPath() + '/')) {
            return true;
        }
        if (!part.contains('/')) {
            break;
        }
    }
    return false;
}

void refuseIfOutside(const QString& root, const std::string& path) {
    if (leadsOutOf(root, path)) {
        throw db::Error(path, FileText::tr("A link on the way to this file leads out of the folder, and nothing is "
                                           "written through one. Remove the link."));
    }
}

std::optional<QString> gameRootOver(const QString& folder, const std::vector<std::string>& paths, bool orBeside) {
    const QString absolute = QDir::cleanPath(QDir(folder).absolutePath());
    for (qsizetype end = absolute.lastIndexOf('/'); end > 0; end = absolute.lastIndexOf('/', end - 1)) {
        const QString below = absolute.mid(end + 1);
        const std::string start = (orBeside ? below.section('/', 0, 0) : below).toStdString() + '/';
        if (std::ranges::any_of(paths, [&](const std::string& path) {
                return path.starts_with(start) &&
                       QFileInfo::exists(absolute.left(end + 1) + QString::fromStdString(path));
            })) {
            return absolute.left(end);
        }
    }
    return std::nullopt;
}

std::vector<std::string> foldersAbove(const std::string& path) {
    return splitList(path.substr(0, path.rfind('/') + 1), "/");
}

} // namespace hs::app
