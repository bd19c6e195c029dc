<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>CheckText</name>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The column is also ignored in %n other row(s). If only your game reads it, import it as your own (--map %1=).</source>
        <translation>
            <numerusform>The column is also ignored in %n other row. If only your game reads it, import it as your own (--map %1=).</numerusform>
            <numerusform>The column is also ignored in %n other rows. If only your game reads it, import it as your own (--map %1=).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CliText</name>
    <message numerus="yes">
        <source>%n pattern(s)</source>
        <translation>
            <numerusform>%n pattern</numerusform>
            <numerusform>%n patterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tileset(s)</source>
        <translation>
            <numerusform>%n tileset</numerusform>
            <numerusform>%n tilesets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collider(s)</source>
        <translation>
            <numerusform>%n collider</numerusform>
            <numerusform>%n colliders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n stage</numerusform>
            <numerusform>%n stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n campaign(s)</source>
        <translation>
            <numerusform>%n campaign</numerusform>
            <numerusform>%n campaigns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n target</numerusform>
            <numerusform>%n targets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s)</source>
        <translation>
            <numerusform>%n conflict</numerusform>
            <numerusform>%n conflicts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s)</source>
        <translation>
            <numerusform>%n attack</numerusform>
            <numerusform>%n attacks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditText</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n effect name(s)</source>
        <translation>
            <numerusform>%n effect name</numerusform>
            <numerusform>%n effect names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s)</source>
        <translation>
            <numerusform>%n conflict</numerusform>
            <numerusform>%n conflicts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n biome(s)</source>
        <translation>
            <numerusform>%n biome</numerusform>
            <numerusform>%n biomes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collider(s)</source>
        <translation>
            <numerusform>%n collider</numerusform>
            <numerusform>%n colliders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n use</numerusform>
            <numerusform>%n uses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 row(s)</source>
        <translation>
            <numerusform>%n %1 row</numerusform>
            <numerusform>%n %1 rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n elite(s) included</source>
        <translation>
            <numerusform>%n elite included</numerusform>
            <numerusform>%n elites included</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n item(s) from the library.</source>
        <translation>
            <numerusform>Added %n item from the library.</numerusform>
            <numerusform>Added %n items from the library.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played figures rest on %n run(s) of the %1 bot, and go on after a loss.</source>
        <translation>
            <numerusform>Played figures rest on %n run of the %1 bot, and go on after a loss.</numerusform>
            <numerusform>Played figures rest on %n runs of the %1 bot, and go on after a loss.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n linked file(s)</source>
        <translation>
            <numerusform>%n linked file</numerusform>
            <numerusform>%n linked files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n more file</numerusform>
            <numerusform>%n more files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>%n charge</numerusform>
            <numerusform>%n charges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s)</source>
        <translation>
            <numerusform>%n %1 card</numerusform>
            <numerusform>%n %1 cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Circles at %1 m with %n orbiter(s).</source>
        <translation>
            <numerusform>Circles at %1 m with %n orbiter.</numerusform>
            <numerusform>Circles at %1 m with %n orbiters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jumps on %n time(s) within %1 m, %2 weaker each time.</source>
        <translation>
            <numerusform>Jumps on %n time within %1 m, %2 weaker each time.</numerusform>
            <numerusform>Jumps on %n times within %1 m, %2 weaker each time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jumps on %n time(s) within %1 m.</source>
        <translation>
            <numerusform>Jumps on %n time within %1 m.</numerusform>
            <numerusform>Jumps on %n times within %1 m.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message numerus="yes">
        <source>%1 / %n kill(s)</source>
        <translation>
            <numerusform>%1 / %n kill</numerusform>
            <numerusform>%1 / %n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n relic(s)</source>
        <translation>
            <numerusform>%n relic</numerusform>
            <numerusform>%n relics</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabText</name>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n seed</numerusform>
            <numerusform>%n seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n target</numerusform>
            <numerusform>%n targets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %n point(s).</source>
        <translation>
            <numerusform>Stopped after %n point.</numerusform>
            <numerusform>Stopped after %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 bot verified the win rate on %n fresh seed(s), from %2.</source>
        <translation>
            <numerusform>The %1 bot verified the win rate on %n fresh seed, from %2.</numerusform>
            <numerusform>The %1 bot verified the win rate on %n fresh seeds, from %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Danger, where 1 is a loss, rests on the first %n run(s).</source>
        <translation>
            <numerusform>Danger, where 1 is a loss, rests on the first run (%n).</numerusform>
            <numerusform>Danger, where 1 is a loss, rests on the first %n runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n stage</numerusform>
            <numerusform>%n stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n campaign(s)</source>
        <translation>
            <numerusform>%n campaign</numerusform>
            <numerusform>%n campaigns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n more run(s) would settle it: set its Runs to %1.</source>
        <translation>
            <numerusform>About %n more run would settle it: set its Runs to %1.</numerusform>
            <numerusform>About %n more runs would settle it: set its Runs to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Danger in %1: %2 now and %3 after, as the %4 bot played %n fresh seed(s).</source>
        <translation>
            <numerusform>Danger in %1: %2 now and %3 after, as the %4 bot played %n fresh seed.</numerusform>
            <numerusform>Danger in %1: %2 now and %3 after, as the %4 bot played %n fresh seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n log(s)</source>
        <translation>
            <numerusform>%n log</numerusform>
            <numerusform>%n logs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n real run(s)</source>
        <translation>
            <numerusform>%n real run</numerusform>
            <numerusform>%n real runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n relic(s)</source>
        <translation>
            <numerusform>%n relic</numerusform>
            <numerusform>%n relics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s)</source>
        <translation>
            <numerusform>%n diamond</numerusform>
            <numerusform>%n diamonds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get through %n wave(s)</source>
        <translation>
            <numerusform>Get through %n wave</numerusform>
            <numerusform>Get through %n waves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kill %n monster(s)</source>
        <translation>
            <numerusform>Kill %n monster</numerusform>
            <numerusform>Kill %n monsters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n kill(s)</source>
        <translation>
            <numerusform>Only %1 of %n kill</numerusform>
            <numerusform>Only %1 of %n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%n diamond(s)</source>
        <translation>
            <numerusform>+%n diamond</numerusform>
            <numerusform>+%n diamonds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %1 to %n deck(s). Each is a weapon and its cards.</source>
        <translation>
            <numerusform>Bring %1 to %n deck. Each is a weapon and its cards.</numerusform>
            <numerusform>Bring %1 to %n decks. Each is a weapon and its cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n card(s)</source>
        <translation>
            <numerusform>exactly %n card</numerusform>
            <numerusform>exactly %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n card(s)</source>
        <translation>
            <numerusform>at most %n card</numerusform>
            <numerusform>at most %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n revival(s) left</source>
        <translation>
            <numerusform>%n revival left</numerusform>
            <numerusform>%n revivals left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::ColumnTypeDialog</name>
    <message numerus="yes">
        <source>%n cell(s) will be flagged, and keep their text.</source>
        <translation>
            <numerusform>%n cell will be flagged, and keeps its text.</numerusform>
            <numerusform>%n cells will be flagged, and keep their text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::DeckView</name>
    <message numerus="yes">
        <source>Full, %n card(s)</source>
        <translation>
            <numerusform>Full, %n card</numerusform>
            <numerusform>Full, %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Thin, %n card(s)</source>
        <translation>
            <numerusform>Thin, %n card</numerusform>
            <numerusform>Thin, %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::LibraryDialog</name>
    <message numerus="yes">
        <source>Add %n item(s)</source>
        <translation>
            <numerusform>Add %n item</numerusform>
            <numerusform>Add %n items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::PlayTools</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s)</source>
        <translation>
            <numerusform>%n diamond</numerusform>
            <numerusform>%n diamonds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::PrecedentMarks</name>
    <message numerus="yes">
        <source>%n cell(s) of %1</source>
        <translation>
            <numerusform>%n cell of %1</numerusform>
            <numerusform>%n cells of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::ProjectFlows</name>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::ScaleBar</name>
    <message numerus="yes">
        <source>%n monster(s) now</source>
        <translation>
            <numerusform>%n monster now</numerusform>
            <numerusform>%n monsters now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 → %n monster(s), score %2%</source>
        <translation>
            <numerusform>%1 → %n monster, score %2%</numerusform>
            <numerusform>%1 → %n monsters, score %2%</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::ViewForm</name>
    <message numerus="yes">
        <source>It makes %n row(s).</source>
        <translation>
            <numerusform>It makes %n row.</numerusform>
            <numerusform>It makes %n rows.</numerusform>
        </translation>
    </message>
</context>
</TS>
