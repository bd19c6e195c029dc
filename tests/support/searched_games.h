// Small games whose files lie as an engine has them.
#pragma once

#include "db/edit/bulk_edits.h"
#include "db/project.h"
#include "tests/support/scratch.h"

#include <cstddef>
#include <string>

namespace hs::test {

inline std::string unityGuid(char digit) {
    return std::string(31, 'a') + digit;
}

inline std::string unityMeta(char digit) {
    return "fileFormatVersion: 2\nguid: " + unityGuid(digit) + "\n";
}

inline const std::string unityHead = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

inline std::string unityScript(const std::string& id, char script, const std::string& name, const std::string& fields) {
    return "--- !u!114 &" + id +
           "\nMonoBehaviour:\n  m_ObjectHideFlags: 0\n  m_GameObject: {fileID: " + (name.empty() ? "10" : "0") +
           "}\n  m_Enabled: 1\n  m_Script: {fileID: 11500000, guid: " + unityGuid(script) +
           ", type: 3}\n  m_Name: " + name + "\n  m_EditorClassIdentifier: \n" + fields;
}

inline std::string enemyAsset(const std::string& name, int hp) {
    return unityHead + unityScript("11400000", '1', name, "  hp: " + std::to_string(hp) + "\n  speed: 1.50\n");
}

/// Its transform is in no table.
inline const std::string spawnerScene =
    unityHead +
    "--- !u!1 &10\nGameObject:\n  m_Component:\n  - component: {fileID: 11}\n  - component: {fileID: 12}\n" +
    "  m_Name: Spawner\n--- !u!4 &11\nTransform:\n  m_GameObject: {fileID: 10}\n  m_LocalPosition: {x: 0, y: 0, z: "
    "0}\n" +
    "  m_Father: {fileID: 0}\n" +
    unityScript("12", '2', "",
                "  waves:\n  - start: 0\n    interval: 2\n    enemy: {fileID: 11400000, guid: " + unityGuid('3') +
                    ", type: 2}\n  - start: 30\n    interval: 5\n    enemy: {fileID: 11400000, guid: " +
                    unityGuid('4') + ", type: 2}\n");

inline const std::string theirDrops = "Item,Chance\r\nGem,0.5\r\nCoin,0.25\r\n";

/// Gives the tables Enemy, Spawner, Spawner.waves and Drops, and the path of the folder.
inline QString writeUnityGame(const Scratch& scratch, const QString& folder = "game") {
    const QString assets = folder + "/Assets/";
    scratch.write(assets + "Scripts/Enemy.cs.meta", unityMeta('1'));
    scratch.write(assets + "Scripts/Spawner.cs.meta", unityMeta('2'));
    scratch.write(assets + "Enemies/Bat.asset", enemyAsset("Bat", 10));
    scratch.write(assets + "Enemies/Bat.asset.meta", unityMeta('3'));
    scratch.write(assets + "Enemies/Ogre.asset", enemyAsset("Ogre", 80));
    scratch.write(assets + "Enemies/Ogre.asset.meta", unityMeta('4'));
    scratch.write(assets + "Main.unity", spawnerScene);
    scratch.write(assets + "Tables/Drops.csv", theirDrops);
    return scratch.path(folder);
}

/// Views of that game, in which 30 bats come in the first minute and 6 ogres in its second half.
inline QString writeUnityViews(const Scratch& scratch) {
    scratch.write("views/View.csv", "ViewId,Table,Source\nmonsters,Monster,Enemy\nspawns,StageMonster,Spawner.waves\n");
    scratch.write("views/ViewColumn.csv",
                  "ViewId,Column,Formula\nmonsters,MonsterId,object\nmonsters,Hp,hp\nspawns,StageId,1\n"
                  "spawns,MonsterId,enemy\nspawns,SpawnStartSec,start\nspawns,SpawnEndSec,59\n"
                  "spawns,WaveIntervalSec,interval\nspawns,WaveSizeStart,1\n");
    return scratch.path("views");
}

/// As in the grid, where a cell of the game's own takes a formula.
inline void typeInto(const Scratch& scratch, const std::string& name, std::size_t row, const std::string& column,
                     const std::string& text) {
    db::Project project(scratch.project());
    const db::Table& table = project.state().tables().at(name);
    project.apply(
        db::setCells(table, db::typeInto(table, {{{table.rowId(row)}, {table.columnNamed(column).value()}}}, text)));
    project.flush();
}

} // namespace hs::test
