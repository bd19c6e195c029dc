// Tiled's JSON, renamed and nested as its XML is. It also takes the forms of before Tiled 1.2.
#include "db/base/files.h"
#include "db/formats/tiled/element.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace hs::db {
namespace {

using TiledJson = nlohmann::json;

std::string attributeText(const TiledJson& value) {
    return value.is_string()    ? value.get<std::string>()
           : value.is_boolean() ? (value.get<bool>() ? "1" : "0")
           : value.is_number()  ? value.dump()
                                : "";
}

const TiledJson& memberOf(const TiledJson& object, const char* key) {
    static const TiledJson none;
    return object.is_object() && object.contains(key) ? object[key] : none;
}

/// `list` has records with a name and a value; or, as the members of a class and before Tiled 1.2, is values by name.
void addProperties(Element& element, const TiledJson& list, int depth = 0) {
    Element properties{"properties"};
    for (const auto& [key, entry] : list.items()) {
        const TiledJson& value = list.is_object() ? entry : memberOf(entry, "value");
        // Maps spell it one way, and projects the other.
        const char* typeKey = entry.contains("propertyType") ? "propertyType" : "propertytype";
        Element& property = properties.children.emplace_back(
            Element{"property",
                    {{"name", list.is_object() ? key : attributeText(memberOf(entry, "name"))},
                     {"value", attributeText(value)},
                     {"propertytype", list.is_object() ? "" : attributeText(memberOf(entry, typeKey))}}});
        if (value.is_object() && depth < deepestElement) {
            addProperties(property, value, depth + 1);
        }
    }
    element.children.push_back(std::move(properties));
}

/// With its plain values, its properties and its picture.
Element flatElement(const std::string& name, const TiledJson& json) {
    Element element{name};
    if (!json.is_object()) {
        return element;
    }
    for (const auto& [key, value] : json.items()) {
        if (value.is_primitive() && key != "data") {
            element.attributes[key] = attributeText(value);
        }
    }
    if (json.contains("properties")) {
        addProperties(element, json["properties"]);
    }
    if (element.has("image")) {
        element.children.push_back({"image",
                                    {{"source", element.text("image")},
                                     {"width", element.text("imagewidth")},
                                     {"height", element.text("imageheight")},
                                     {"trans", element.text("transparentcolor")}}});
    }
    return element;
}

Element objectElement(const TiledJson& json) {
    Element object = flatElement("object", json);
    for (const char* shape : {"ellipse", "capsule", "point", "text", "polygon", "polyline"}) {
        const TiledJson& value = memberOf(json, shape);
        if (value.is_null() || value == false) {
            continue;
        }
        std::string& points = object.children.emplace_back(Element{shape}).attributes["points"];
        for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
            points += attributeText(memberOf(value[i], "x")) + "," + attributeText(memberOf(value[i], "y")) + " ";
        }
    }
    return object;
}

void addTileData(Element& holder, const TiledJson& data) {
    holder.content = data.is_string() ? data.get<std::string>() : "";
    for (std::size_t i = 0; data.is_array() && i < data.size(); ++i) {
        holder.gids.push_back({data[i].is_number_integer() ? data[i].get<std::uint32_t>() : 0});
    }
}

Element layerElement(const std::string& fileName, const TiledJson& json, int depth) {
    if (depth > deepestElement) {
        throw Error(fileName, FileText::tr("Groups are nested more than 100 deep. Flatten them in Tiled."));
    }
    const std::string type = attributeText(memberOf(json, "type"));
    Element layer = flatElement(type == "tilelayer" ? "layer" : type, json);
    layer.attributes.erase("type");
    if (type == "tilelayer") {
        Element data{"data",
                     {{"encoding", layer.text("encoding") == "base64" ? "base64" : ""},
                      {"compression", layer.text("compression")}}};
        addTileData(data, memberOf(json, "data"));
        for (const TiledJson& chunk : memberOf(json, "chunks")) {
            addTileData(data.children.emplace_back(flatElement("chunk", chunk)), memberOf(chunk, "data"));
        }
        layer.children.push_back(std::move(data));
    }
    for (const TiledJson& object : memberOf(json, "objects")) {
        layer.children.push_back(objectElement(object));
    }
    for (const TiledJson& inner : memberOf(json, "layers")) {
        layer.children.push_back(layerElement(fileName, inner, depth + 1));
    }
    return layer;
}

Element tilesetElement(const TiledJson& json) {
    Element tileset = flatElement("tileset", json);
    tileset.children.push_back(flatElement("tileoffset", memberOf(json, "tileoffset")));
    const TiledJson& tiles = memberOf(json, "tiles");
    for (const auto& [key, entry] : tiles.items()) {
        Element& tile = tileset.children.emplace_back(flatElement("tile", entry));
        tile.attributes.try_emplace("id", key);
        Element& shapes = tile.children.emplace_back(Element{"objectgroup"});
        for (const TiledJson& object : memberOf(memberOf(entry, "objectgroup"), "objects")) {
            shapes.children.push_back(objectElement(object));
        }
    }
    for (const auto& [id, properties] : memberOf(json, "tileproperties").items()) {
        addProperties(tileset.children.emplace_back(Element{"tile", {{"id", id}}}), properties);
    }
    return tileset;
}

Element projectElement(const TiledJson& json) {
    Element project{"project"};
    for (const TiledJson& type : memberOf(json, "propertyTypes")) {
        Element& entry =
            project.children.emplace_back(Element{"class", {{"name", attributeText(memberOf(type, "name"))}}});
        // Before Tiled 1.9 a class was only ever the type of a property.
        entry.attributes["useAs"] = memberOf(type, "useAs").is_array() ? "" : "property";
        for (const TiledJson& use : memberOf(type, "useAs")) {
            entry.attributes["useAs"] += " " + attributeText(use);
        }
        addProperties(entry, memberOf(type, "members"));
    }
    return project;
}

} // namespace

Element parseTiledJson(const std::string& fileName, const std::string& bytes) {
    TiledJson json;
    try {
        json = TiledJson::parse(bytes);
    } catch (const TiledJson::exception& error) {
        const auto* syntax = dynamic_cast<const TiledJson::parse_error*>(&error);
        const std::string_view before = std::string_view(bytes).substr(0, syntax != nullptr ? syntax->byte : 0);
        throw Error(fileName + ":" + std::to_string(1 + std::count(before.begin(), before.end(), '\n')),
                    FileText::tr("This is not well-formed JSON. Save it again from Tiled."));
    }
    if (json.contains("propertyTypes") || json.contains("folders")) {
        return projectElement(json);
    }
    if (json.contains("object")) {
        Element root{"template"};
        if (json.contains("tileset")) {
            root.children.push_back(flatElement("tileset", json["tileset"]));
        }
        root.children.push_back(objectElement(json["object"]));
        return root;
    }
    if (!json.contains("layers")) {
        return json.contains("tilewidth") ? tilesetElement(json) : Element();
    }
    Element map = flatElement("map", json);
    for (const TiledJson& tileset : memberOf(json, "tilesets")) {
        map.children.push_back(tilesetElement(tileset));
    }
    for (const TiledJson& layer : json["layers"]) {
        map.children.push_back(layerElement(fileName, layer, 0));
    }
    return map;
}

} // namespace hs::db
