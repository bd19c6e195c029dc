#include "db/formats/godot/godot_writer.h"

#include "core/base/text.h"
#include "db/formats/tree/splicer.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace hs::db {
namespace {

/// Godot leaves line ends in a string as they are.
std::string godotString(const std::string& text) {
    std::string quoted = "\"";
    for (const char c : text) {
        c == '\r' ? quoted += "\\r" : quoted.append(c == '"' || c == '\\' ? "\\" : "") += c;
    }
    return quoted + '"';
}

/// Godot 3's ids are numbers.
std::string idToken(const GodotFile& file, const std::string& id) {
    return file.isGodot3() ? id : godotString(id);
}

/// One above the number of every resource of that kind, `Ext` or `Sub`.
std::string nextNumber(const GodotFile& file, const std::string& kind, std::size_t added) {
    std::size_t highest = 0;
    for (const auto& [reference, index] : file.resources) {
        const std::string digits = reference.substr(3, reference.find_first_not_of("0123456789", 3) - 3);
        highest = reference.starts_with(kind) ? std::max(highest, static_cast<std::size_t>(pixelsIn(digits))) : highest;
    }
    return std::to_string(highest + added + 1);
}

const GodotSection& lastSection(const GodotFile& file, const std::string& tag) {
    const auto last = std::find_if(file.sections.rbegin(), file.sections.rend(),
                                   [&](const GodotSection& section) { return section.tag == tag; });
    return last != file.sections.rend() ? *last : file.sections.front();
}

class GodotSplicer final : public Splicer {
public:
    GodotSplicer(GodotProject& project, const GodotFile& file) : Splicer(file.source), project_(project), file_(file) {}

    void addBelow(const GodotSection& section, const std::string& text, int lineEnds) {
        const std::size_t at = source().lineStop(section.fields.end);
        add({at, at, (lineEnds > 1 ? source().lineEnd() : "") + source().lineEnd() + text});
    }

    std::string propertyLines(const TreeNode& fields) {
        std::string text;
        for (const TreeNode& field : fields.children) {
            text += source().lineEnd() + entryText({.kind = NodeKind::Record, .style = NodeStyle::Block}, field, "");
        }
        return text;
    }

    /// The file's bytes, with the ext_resources that its new references need, and with load_steps counting those and
    /// `steps` more.
    std::string finish(int steps = 0) {
        const GodotSection& above = lastSection(file_, "ext_resource");
        for (std::size_t i = 0; i < added_.size(); ++i) {
            addBelow(above, added_[i], i == 0 && above.tag != "ext_resource" ? 2 : 1);
        }
        steps += static_cast<int>(added_.size());
        if (const TreeNode* count = file_.sections.front().heading.child("load_steps");
            count != nullptr && steps != 0) {
            add({count->begin, count->end, std::to_string(pixelsIn(count->text) + steps)});
        }
        return result();
    }

protected:
    std::string scalarText(const TreeNode& node) override {
        return node.target                     ? referenceText(*node.target)
               : node.kind == NodeKind::Text   ? godotString(node.text)
               : node.kind == NodeKind::Number ? numberToken(node)
               : node.text.empty()             ? "null"
                                               : node.text;
    }

    std::string keyText(const TreeNode& container, const std::string& key) override {
        if (container.style == NodeStyle::Block) {
            return key.find_first_of(" =\"[];") == std::string::npos ? key : godotString(key);
        }
        const bool hasBareKeys =
            container.children.empty() || source().text()[container.children.front().keyBegin] != '"';
        return hasBareKeys && isNumberText(key) ? key : godotString(key);
    }

    std::string assignment(const TreeNode& container) const override {
        return container.style == NodeStyle::Block ? " = " : ": ";
    }
    bool mayBreak(const TreeNode& container) const override {
        return container.kind != NodeKind::List && container.style != NodeStyle::Tuple;
    }

    std::string valueText(const TreeNode& node, const std::string& indent) override {
        if (node.isContainer() && node.source != &source() && node.text.find("Resource") != std::string::npos) {
            TreeNode untyped = node; // Its type is an id of the file that it comes from. Godot converts it on loading.
            untyped.text.clear();
            return Splicer::valueText(untyped, indent);
        }
        return Splicer::valueText(node, indent);
    }

    void replace(const TreeNode& old, const TreeNode& now, const TreeNode* container) override {
        if (old.style == NodeStyle::Block) {
            add({old.keyEnd, old.end, propertyLines(now)});
        } else if (old.kind == NodeKind::Text && now.kind != NodeKind::Text && source().text()[old.begin - 1] == '&') {
            add({old.begin - 1, old.end, valueText(now, "")});
        } else {
            Splicer::replace(old, now, container);
        }
    }

private:
    std::string callText(const std::string& reference) const {
        const std::string pad = file_.isGodot3() ? " " : "";
        return reference.substr(0, 3) + "Resource(" + pad + idToken(file_, reference.substr(3)) + pad + ")";
    }

    std::string referenceText(const LinkTarget& target) {
        if (target.at.id != "." && target.at.file != source().path()) {
            throw Error(source().path(), FileText::tr("%1 is inside %2, so this file cannot refer to it. Save it as a "
                                                      "file of its own in the engine.")
                                             .arg(inQuotes(target.name), target.at.file));
        }
        if (target.at.id != ".") {
            return callText(target.at.id);
        }
        for (const auto& [reference, index] : file_.resources) {
            if (project_.targetOf(file_, reference).at == target.at) {
                return callText(reference);
            }
        }
        std::string& id = addedIds_[target.at.file];
        if (id.empty()) {
            id = nextNumber(file_, "Ext", added_.size()) +
                 (file_.isGodot3() ? "" : "_" + hashOf(target.at.file).substr(0, 5));
            const std::string path = "path=" + godotString(project_.resourcePath(target.at.file, source().path()));
            const std::string type = "type=" + godotString(target.spelling);
            added_.push_back("[ext_resource " + (file_.isGodot3() ? path + " " + type : type + " " + path) +
                             " id=" + idToken(file_, id) + "]");
        }
        return callText("Ext" + id);
    }

    GodotProject& project_;
    const GodotFile& file_;
    std::vector<std::string> added_;
    std::map<std::string, std::string> addedIds_;
};

void writeObject(GodotSplicer& splicer, const GodotFile& file, const GodotObject& object, const ObjectEdit& edit) {
    const TreeNode& before = *edit.object->fields;
    const GodotSection* section = object.layers.back().file == &file ? object.layers.back().section : nullptr;
    TreeNode old = section != nullptr ? section->fields : TreeNode();
    for (TreeNode& field : old.children) { // As the tables have seen it.
        const TreeNode* seen = before.child(field.key);
        field = seen != nullptr && seen->isSameEntry(field) ? *seen : field;
    }
    TreeNode now = old;
    std::erase_if(now.children, [&](const TreeNode& field) { return edit.fields.child(field.key) == nullptr; });
    for (const TreeNode& field : edit.fields.children) {
        if (const TreeNode* former = before.child(field.key); former == nullptr || !hasSameValue(*former, field)) {
            TreeNode* own = now.child(field.key);
            (own != nullptr ? *own : now.children.emplace_back()) = field;
        }
    }
    if (section != nullptr) {
        splicer.update(old, now);
        return;
    }
    const std::size_t slash = object.id.rfind('/');
    splicer.addBelow(lastSection(file, "node"),
                     "[node name=" + godotString(object.id.substr(slash + 1)) +
                         " parent=" + godotString(slash == std::string::npos ? "." : object.id.substr(0, slash)) + "]" +
                         splicer.propertyLines(now),
                     2);
}

/// Calls `change` for each container of the file, inner ones first, and splices in what it does to them.
void changeContainers(GodotSplicer& splicer, const GodotFile& file, const std::function<void(TreeNode&)>& change) {
    const std::function<void(TreeNode&)> visit = [&](TreeNode& node) {
        std::ranges::for_each(node.children, visit);
        change(node);
    };
    for (const GodotSection& section : file.sections) {
        TreeNode now = section.fields;
        visit(now);
        splicer.update(section.fields, now);
    }
}

bool refersTo(const TreeNode& node, const std::string& reference) {
    return (node.kind == NodeKind::Reference && node.text == reference) ||
           std::ranges::any_of(node.children, [&](const TreeNode& child) { return refersTo(child, reference); });
}

} // namespace

std::string writeGodot(GodotProject& project, const std::string& path, const std::vector<ObjectEdit>& edits) {
    const GodotFile& file = project.file(path);
    GodotSplicer splicer(project, file);
    for (const ObjectEdit& edit : edits) {
        writeObject(splicer, file, *project.find({path, edit.object->id}), edit);
    }
    return splicer.finish();
}

std::optional<CopiedObject> copyInGodot(GodotProject& project, const ObjectAt& original, const std::string& name) {
    const GodotFile& file = project.file(original.file);
    GodotSplicer splicer(project, file);
    if (original.id == ".") {
        const TreeNode& heading = file.sections.front().heading;
        if (const TreeNode* uid = heading.child("uid")) { // Godot gives the file a new one.
            splicer.add({uid->entry - 1, uid->end, ""});
        }
        const std::string path = project.folder().freePath(original.file, name);
        return CopiedObject{{path, "."}, {{path, splicer.finish()}}};
    }
    const GodotSection* section = file.resource(original.id);
    const TreeNode* oldId = section != nullptr ? section->heading.child("id") : nullptr;
    if (oldId == nullptr) {
        return std::nullopt;
    }
    std::string id = name; // Godot takes only such characters in an id.
    std::ranges::replace_if(
        id, [](unsigned char c) { return c >= 0x80 || foldedName(std::string(1, static_cast<char>(c))).empty(); }, '_');
    while (file.resource("Sub" + id) != nullptr) {
        id += "_2";
    }
    id = file.isGodot3() ? nextNumber(file, "Sub", 0) : id;
    splicer.addBelow(*section,
                     spliced(file.source, {{oldId->begin, oldId->end, idToken(file, id)}}, section->fields.begin,
                             section->fields.end),
                     2);
    return CopiedObject{{original.file, "Sub" + id}, {{original.file, splicer.finish(1)}}};
}

FileEdits enlistInGodot(GodotProject& project, const ObjectAt& copy, const ObjectAt& original) {
    const GodotFile& file = project.file(copy.file);
    if (copy.id == "." ||
        std::ranges::any_of(file.sections, [&](const GodotSection& each) { return refersTo(each.fields, copy.id); })) {
        return {};
    }
    GodotSplicer splicer(project, file);
    changeContainers(splicer, file, [&](TreeNode& list) {
        const auto item = std::ranges::find_if(list.children, [&](const TreeNode& each) {
            return each.kind == NodeKind::Reference && each.text == original.id;
        });
        if (list.kind == NodeKind::List && item != list.children.end()) {
            list.children.insert(item + 1, {.kind = NodeKind::Reference,
                                            .text = copy.id,
                                            .target = std::make_shared<const LinkTarget>(LinkTarget{copy})});
        }
    });
    return {{copy.file, splicer.finish()}};
}

std::optional<FileEdits> removeInGodot(GodotProject& project, const ObjectAt& object) {
    const GodotFile& file = project.file(object.file);
    if (object.id == "." && suffixOf(object.file) == "tres") {
        return FileEdits{{object.file, std::nullopt}};
    }
    const GodotSection* section = file.resource(object.id);
    if (section == nullptr || refersTo(section->fields, object.id)) {
        return std::nullopt;
    }
    GodotSplicer splicer(project, file);
    changeContainers(splicer, file, [&](TreeNode& container) {
        std::erase_if(container.children, [&](const TreeNode& entry) {
            return entry.kind == NodeKind::Reference && entry.text == object.id;
        });
    });
    splicer.add({file.source.lineStop((section - 1)->fields.end), section->fields.end, ""});
    return FileEdits{{object.file, splicer.finish(-1)}};
}

} // namespace hs::db
