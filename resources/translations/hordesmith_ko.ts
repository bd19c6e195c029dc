<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>CheckText</name>
    <message>
        <source>It needs some: raise its chances or amounts, or change the target.</source>
        <translation>몬스터가 필요합니다. 확률이나 수량을 올리거나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>It needs %1 less: lower its chances or amounts, or change the target.</source>
        <translation>%1 줄여야 합니다. 확률이나 수량을 낮추거나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>It needs %1 times as many: raise its chances or amounts, or change the target.</source>
        <translation>%1배로 늘려야 합니다. 확률이나 수량을 올리거나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>It needs some: give it more or stronger monsters, or change the target.</source>
        <translation>난이도가 필요합니다. 몬스터를 늘리거나 더 강하게 하거나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>It needs %1 less: give it fewer or weaker monsters, or change the target.</source>
        <translation>%1 낮춰야 합니다. 몬스터를 줄이거나 더 약하게 하거나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>It needs %1 times the HP or attack: give it more or stronger monsters, or change the target.</source>
        <translation>체력이나 공격력이 %1배 필요합니다. 몬스터를 늘리거나 더 강하게 하거나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>Stage %1 asks for %2 kills, and brings about %3 monsters in time. Lower the target, or spawn more.</source>
        <translation>스테이지 %1의 처치 목표는 %2마리인데 시간 안에 약 %3마리만 나옵니다. 목표를 낮추거나 스폰을 늘리세요.</translation>
    </message>
    <message>
        <source>Stage %1 has no time limit, and a row that never stops spawning, so it cannot be cleared. Give it a DurationSec, end that row, or make it Endless.</source>
        <translation>스테이지 %1에는 제한 시간이 없고 스폰이 끝나지 않는 행이 있어 클리어할 수 없습니다. DurationSec을 지정하거나, 그 행을 끝내거나, Endless로 바꾸세요.</translation>
    </message>
    <message>
        <source>Stage %1 is Endless, and nothing spawns after %2. Raise a TotalBudget, or add a quota or an event that repeats.</source>
        <translation>스테이지 %1의 모드는 Endless인데 %2 이후 아무것도 스폰되지 않습니다. TotalBudget 값을 올리거나, 유지 수 또는 반복 이벤트를 추가하세요.</translation>
    </message>
    <message>
        <source>wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>Wave %1 of stage %2</source>
        <translation>스테이지 %2 웨이브 %1</translation>
    </message>
    <message>
        <source>%1 starts at %2, and %3 ends at %4, so it never spawns. Start it earlier, or make %3 longer.</source>
        <translation>%1의 시작은 %2인데 %3의 종료는 %4여서 스폰되지 않습니다. 시작을 앞당기거나 %3의 길이를 늘리세요.</translation>
    </message>
    <message>
        <source>%1 starts at %2, and the row ends at %3, so it never spawns. Start it earlier, or make the row end later.</source>
        <translation>%1의 시작은 %2인데 행이 %3에 끝나서 스폰되지 않습니다. 시작을 앞당기거나 행의 종료를 늦추세요.</translation>
    </message>
    <message>
        <source>A cap of %1 blocks %2 of the %3 that this row fires, however fast they are killed. Raise the cap, or make the firings smaller.</source>
        <translation>아무리 빨리 처치해도 상한 %1 때문에 이 행이 스폰하는 %3 중 %2 정도가 막힙니다. 상한을 올리거나 1회 스폰 수를 줄이세요.</translation>
    </message>
    <message>
        <source>Lower the budget to that, or raise the cap.</source>
        <translation>총량을 그 값으로 낮추거나 상한을 올리세요.</translation>
    </message>
    <message>
        <source>Lower the budget to that, or raise WaveSizeGrowth.</source>
        <translation>총량을 그 값으로 낮추거나 WaveSizeGrowth 값을 올리세요.</translation>
    </message>
    <message>
        <source>Lower the budget to that, or start earlier, or fire more or more often.</source>
        <translation>총량을 그 값으로 낮추거나, 시작을 앞당기거나, 더 많이 또는 더 자주 스폰하세요.</translation>
    </message>
    <message>
        <source>Lower the budget to that, or end the row later, or fire more at a time.</source>
        <translation>총량을 그 값으로 낮추거나, 행의 종료를 늦추거나, 한 번에 더 많이 스폰하세요.</translation>
    </message>
    <message>
        <source>%1 can spend only %2 of its budget of %3 in time.</source>
        <translation>%1 몬스터는 시간 안에 총량 %3 중 %2마리만 스폰됩니다.</translation>
    </message>
    <message>
        <source>Nothing spawns from %1 to %2 in %3: start %4 earlier, or keep %5 going longer.</source>
        <translation>%3에서 %1부터 %2까지 아무것도 스폰되지 않습니다. %4 스폰을 앞당기거나 %5 스폰을 더 오래 유지하세요.</translation>
    </message>
    <message>
        <source>Nothing spawns from %1 to %2 in %3: make %4 fire more often, or add a row between.</source>
        <translation>%3에서 %1부터 %2까지 아무것도 스폰되지 않습니다. %4 스폰 간격을 줄이거나 사이에 행을 추가하세요.</translation>
    </message>
    <message>
        <source>its target of %1</source>
        <translation>목표 %1</translation>
    </message>
    <message>
        <source>the count guide&apos;s %1</source>
        <translation>수량 가이드 %1</translation>
    </message>
    <message>
        <source>%1 brings %2 monsters, %3 short of %4.</source>
        <translation>%1의 몬스터는 %2마리로, %4보다 %3 적습니다.</translation>
    </message>
    <message>
        <source>%1 brings %2 monsters, %3 over %4.</source>
        <translation>%1의 몬스터는 %2마리로, %4보다 %3 많습니다.</translation>
    </message>
    <message>
        <source>%1 comes in wave %2 of stage %3, before its first wave, %4. Move it to that wave or later, or lower its FirstWave in the %5 table.</source>
        <translation>%1: 첫 등장 웨이브(%4)보다 이른 스테이지 %3 웨이브 %2에 나옵니다. 첫 등장 웨이브나 그 뒤로 옮기거나, %5 테이블에서 FirstWave 값을 낮추세요.</translation>
    </message>
    <message>
        <source>The squad %1</source>
        <translation>%1 분대</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>뽑기 %n회</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 earns about %2, and the pool runs dry after %3.</source>
        <translation>%1에서 약 %2 정도를 얻지만 카드 풀은 %3회 만에 바닥납니다.</translation>
    </message>
    <message>
        <source>%1 earns about %2, and the decks %3 run dry after %4.</source>
        <translation>%1에서 약 %2 정도를 얻지만 %3 덱은 %4회 만에 바닥납니다.</translation>
    </message>
    <message>
        <source>Add cards or copies, let one card return, or make levels dearer.</source>
        <translation>카드 종류나 장수를 늘리거나, 카드 하나가 다시 나오게 하거나, 레벨 업에 필요한 경험치를 올리세요.</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>스테이지 %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>스테이지 %1</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>캠페인 %1</translation>
    </message>
    <message>
        <source>No escape was found from %1 in phase %2 of %3, from %4 m after a reaction of %5 ms. Give its attacks a longer wind-up, a smaller area or a shorter duration.</source>
        <translation>%3 페이즈 %2의 %1: 거리 %4 m, 반응 시간 %5 ms에서 피할 방법을 찾지 못했습니다. 공격의 준비 동작을 늘리거나 범위 또는 지속 시간을 줄이세요.</translation>
    </message>
    <message>
        <source>the entry move</source>
        <translation>등장 동작</translation>
    </message>
    <message>
        <source>%1 is not in these decks: it waits for the upgrade %2.</source>
        <translation>%1 카드는 이 덱에 없습니다. %2 강화가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is not in these decks: it comes with no deck.</source>
        <translation>%1 카드는 이 덱에 없습니다. 어느 덱에도 속하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in these decks: its deck is not brought.</source>
        <translation>%1 카드는 이 덱에 없습니다. 소속 덱을 가져오지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is not in these decks: no copy is brought.</source>
        <translation>%1 카드는 이 덱에 없습니다. 한 장도 가져오지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is not in these decks: a limit on cost or cards cut it, so leave others out.</source>
        <translation>%1 카드는 이 덱에 없습니다. 비용이나 카드 수 제한으로 빠졌으니 다른 카드를 빼세요.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>혹시 %1 아닌가요?</translation>
    </message>
    <message>
        <source>%1 has no phase %2, so it starts in phase %3. Add that phase, or correct the number.</source>
        <translation>%1에 %2번 페이즈가 없어 페이즈 %3에서 시작합니다. 그 페이즈를 추가하거나 번호를 고치세요.</translation>
    </message>
    <message>
        <source>%1 summons what leads back to %2, which would multiply for ever. Summon another monster.</source>
        <translation>%1의 소환이 다시 %2 소환으로 이어져 끝없이 늘어납니다. 다른 몬스터를 소환하세요.</translation>
    </message>
    <message>
        <source>No monster fights as %1. Give a Monster row the Behavior Boss and this BossId.</source>
        <translation>%1 보스로 싸우는 몬스터가 없습니다. Monster 행의 Behavior를 Boss로 하고 이 BossId를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is %2%, since ComboChance runs from 0 to 100. For %3%, write that.</source>
        <translation>ComboChance 범위는 0~100이므로 %1 값은 %2%입니다. %3%를 뜻했다면 그렇게 입력하세요.</translation>
    </message>
    <message>
        <source>%1 has no phase %2, so the game skips this row. Add the phase to the BossPhase table, or correct the number.</source>
        <translation>%1에 %2번 페이즈가 없어 게임이 이 행을 건너뜁니다. BossPhase 테이블에 페이즈를 추가하거나 번호를 고치세요.</translation>
    </message>
    <message>
        <source>%1 has no steps, so it is never played. Add BossStep rows for it.</source>
        <translation>%1에 스텝이 없어 실행되지 않습니다. BossStep 행을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 leads back to %2, which would run for ever. Run another move.</source>
        <translation>%1 동작이 다시 %2 동작으로 이어져 끝없이 실행됩니다. 다른 동작을 실행하세요.</translation>
    </message>
    <message>
        <source>%1 has more than %2 steps, with those that it runs. Make it shorter.</source>
        <translation>%1의 스텝이 호출하는 동작까지 합쳐 %2개를 넘습니다. 더 짧게 만드세요.</translation>
    </message>
    <message>
        <source>The cell is empty, so this step summons nothing. Name a monster.</source>
        <translation>셀이 비어 있어 이 스텝은 아무것도 소환하지 않습니다. 몬스터를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 m in %2 s is over the limit of %3 m/s, so it takes %4 s. Give it at least that long.</source>
        <translation>%2초에 %1 m 이동은 제한 속도 %3 m/s를 넘으므로 %4초가 걸립니다. 시간을 그 이상으로 잡으세요.</translation>
    </message>
    <message>
        <source>Stage %1 is a Boss stage with no boss, so it plays as Survival. Add a spawn rule for a monster whose Behavior is Boss.</source>
        <translation>스테이지 %1의 모드는 Boss인데 보스가 없어 Survival로 진행됩니다. Behavior가 Boss인 몬스터의 스폰 규칙을 추가하세요.</translation>
    </message>
    <message>
        <source>The cell is empty, so this row plays nothing. Name a move.</source>
        <translation>셀이 비어 있어 이 행은 아무것도 실행하지 않습니다. 동작을 지정하세요.</translation>
    </message>
    <message>
        <source>Phase %1 of %2</source>
        <translation>%2 페이즈 %1</translation>
    </message>
    <message>
        <source>%1 leaves no HP for phase %2, which begins at %3%. Make it less than that.</source>
        <translation>%1 값으로는 %3%에서 시작하는 페이즈 %2에 체력이 남지 않습니다. 그보다 작게 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is %2% of its HP, since FromHp runs from 0 to 100. For half, write 50.</source>
        <translation>FromHp 범위는 0~100이므로 %1 값은 체력의 %2%입니다. 절반이라면 50을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 differs from phase %2 only in its multipliers and other numbers: its patterns have the same kinds of steps. Give one of them a step of another kind.</source>
        <translation>%1의 패턴은 스텝 종류가 같아 페이즈 %2에 비해 배율 등의 수치만 다릅니다. 패턴 하나에 다른 종류의 스텝을 넣으세요.</translation>
    </message>
    <message>
        <source>Ranges run from middle to middle, and the two touch at %1 m, so %2 is hardly ever picked. Make it more than that.</source>
        <translation>거리는 중심 간 기준이고 둘은 %1 m에서 맞닿으므로 %2 패턴은 거의 선택되지 않습니다. 그보다 크게 입력하세요.</translation>
    </message>
    <message>
        <source>The player is seldom more than %1 m away, so %2 is hardly ever picked. Make it less than that.</source>
        <translation>플레이어가 %1 m보다 멀리 있는 일은 드물어 %2 패턴은 거의 선택되지 않습니다. 그보다 작게 입력하세요.</translation>
    </message>
    <message>
        <source>%1 has no pattern, so the boss only walks and touches. Add one with a Weight above 0.</source>
        <translation>%1에 패턴이 없어 보스가 걸어와 부딪치기만 합니다. Weight가 0보다 큰 패턴을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 has nothing for %2 to chain. Add a pattern whose InChains is true.</source>
        <translation>%1에는 %2 패턴이 연계할 대상이 없습니다. InChains가 true인 패턴을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 is the doll that plays by default, so it is never locked. Name another, or change the setting Doll.</source>
        <translation>%1 인형은 기본 인형이라 잠기지 않습니다. 다른 인형을 지정하거나 Doll 설정을 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 does nothing yet. Give it a row in %2.</source>
        <translation>%1에는 아직 효과가 없습니다. %2에 행을 추가하세요.</translation>
    </message>
    <message>
        <source>At tier %1 this multiplies by 0. Write Value2 and Value3, or lower the contract&apos;s MaxTier.</source>
        <translation>%1단계에서는 0을 곱하게 됩니다. Value2와 Value3을 입력하거나 계약의 MaxTier를 낮추세요.</translation>
    </message>
    <message>
        <source>%1 has no card to draw. Write its name into the DeckId of some cards.</source>
        <translation>%1에 뽑을 카드가 없습니다. 카드의 DeckId에 이 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is in no deck, so no draw offers it. Name its deck, or set its Source to Shop.</source>
        <translation>%1 카드는 어느 덱에도 없어 뽑기에 나오지 않습니다. 덱을 지정하거나 Source를 Shop으로 설정하세요.</translation>
    </message>
    <message>
        <source>%1 is offered as a card, and does nothing. Give it an Effect, or delete the row if it is no card.</source>
        <translation>%1 항목은 카드로 나오지만 효과가 없습니다. Effect를 지정하거나, 카드가 아니라면 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 has no meaning yet, so card %2 does nothing. Say once what it means: under Effect names in the workbench, or with hordesmith-cli effects.</source>
        <translation>%1의 의미가 아직 정해지지 않아 %2 카드는 효과가 없습니다. 워크벤치의 효과 이름 또는 hordesmith-cli effects에서 의미를 한 번만 정해 주세요.</translation>
    </message>
    <message>
        <source>%1 leads back to %2, which could never be offered. Remove one requirement of the circle.</source>
        <translation>%1의 조건이 다시 %2 카드로 이어져 이 카드는 나올 수 없습니다. 순환하는 조건 중 하나를 제거하세요.</translation>
    </message>
    <message>
        <source>%1 asks for nothing, so it is never held. Give it a Tag or a Hand.</source>
        <translation>%1에 조건이 없어 발동하지 않습니다. Tag나 Hand를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 needs %2 cards with the tag %3, and only %4 can be had. Lower the count, or tag more cards.</source>
        <translation>%1에는 %3 태그 카드가 %2장 필요하지만 %4장만 얻을 수 있습니다. 필요 수를 낮추거나 더 많은 카드에 태그를 붙이세요.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 달성 불가: %2</translation>
    </message>
    <message>
        <source>this cell is empty. Name the weapon that evolves in WeaponId, and what it becomes in IntoWeapon.</source>
        <translation>이 셀이 비어 있습니다. WeaponId에 진화할 무기를, IntoWeapon에 진화 결과를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is no other weapon. Name another row of the Weapon table.</source>
        <translation>%1 값은 다른 무기가 아닙니다. Weapon 테이블의 다른 행을 지정하세요.</translation>
    </message>
    <message>
        <source>no doll, deck or effect gives the weapon %1. Give it to one, or correct the name.</source>
        <translation>%1 무기를 주는 인형, 덱, 효과가 없습니다. 그중 하나에 지정하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 gets no further than level %2. Ask for that, or add cards that level it and raise its MaxLevel.</source>
        <translation>%1 무기는 레벨 %2까지만 오릅니다. 조건을 그 레벨로 맞추거나, 레벨을 올리는 카드를 추가하고 MaxLevel을 높이세요.</translation>
    </message>
    <message>
        <source>%1 is not in the Relic table. Add it there, or correct the name.</source>
        <translation>%1 항목이 Relic 테이블에 없습니다. 테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>This effect needs a %1, and does nothing without. Name one, or choose another effect.</source>
        <translation>이 효과는 %1 값이 없으면 작동하지 않습니다. 값을 지정하거나 다른 효과를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 matches nothing. Write player, monster, elite, boss, or the id or a tag of a weapon or monster.</source>
        <translation>%1에 해당하는 대상이 없습니다. player, monster, elite, boss 또는 무기나 몬스터의 ID나 태그를 입력하세요.</translation>
    </message>
    <message>
        <source>%1 has no such stat, so this does nothing. Choose another stat or target.</source>
        <translation>%1에는 그런 능력치가 없어 효과가 없습니다. 다른 능력치나 대상을 선택하세요.</translation>
    </message>
    <message>
        <source>Only the stat DamageTaken reads an Element. To boost the weapons of an element, write it as the Target.</source>
        <translation>Element는 DamageTaken 능력치에만 쓰입니다. 특정 속성의 무기를 강화하려면 그 속성을 Target에 입력하세요.</translation>
    </message>
    <message>
        <source>No weapon, monster or effect has the tag %1, so this does nothing. Tag one, or correct the name.</source>
        <translation>%1 태그가 붙은 무기, 몬스터, 효과가 없어 작동하지 않습니다. 태그를 붙이거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>With no interval it fires 60 times a second. Write the seconds between two firings.</source>
        <translation>간격이 없으면 초당 60번 발동합니다. 발동 간격을 초 단위로 입력하세요.</translation>
    </message>
    <message>
        <source>With a Value of 0 this does nothing. Write the amount.</source>
        <translation>Value가 0이면 효과가 없습니다. 수치를 입력하세요.</translation>
    </message>
    <message>
        <source>A multiplier below 0 makes the stat 0. For 10% less write 0.9, or choose Add.</source>
        <translation>배율이 0보다 작으면 능력치가 0이 됩니다. 10% 줄이려면 0.9를 입력하거나 Add를 선택하세요.</translation>
    </message>
    <message>
        <source>This stat starts at 0, so a multiplier gives none of it. Choose Add.</source>
        <translation>이 능력치는 0에서 시작하므로 배율로는 오르지 않습니다. Add를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is %2%. Write %1% if that is meant.</source>
        <translation>%1 값은 %2%입니다. %1%를 뜻했다면 그렇게 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not in the Affix table, so it makes no elites. Add it there, or correct the name.</source>
        <translation>%1 항목이 Affix 테이블에 없어 엘리트가 만들어지지 않습니다. 테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 leads back to %2, which would split for ever. Name a smaller monster, or leave the cell empty.</source>
        <translation>%1의 분열이 다시 %2 몬스터로 이어져 끝없이 분열합니다. 더 작은 몬스터를 지정하거나 셀을 비우세요.</translation>
    </message>
    <message>
        <source>%1 is not in the Affix table, so this row does nothing. Add it there, or correct the name.</source>
        <translation>%1 항목이 Affix 테이블에 없어 이 행은 효과가 없습니다. 테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 is not in the Squad table, so this row does nothing. Add it there, or correct the name.</source>
        <translation>%1 항목이 Squad 테이블에 없어 이 행은 효과가 없습니다. 테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>The setting Doll names %1, which is not in the Doll table, so the first doll plays. Correct the name.</source>
        <translation>Doll 설정에 지정된 %1 인형이 Doll 테이블에 없어 첫 번째 인형으로 플레이합니다. 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other: both are in the conflict group %3. Force only one of them.</source>
        <translation>%1, %2 계약은 같은 충돌 그룹 %3에 속해 함께 쓸 수 없습니다. 하나만 강제하세요.</translation>
    </message>
    <message>
        <source>More decks are forced than the %1 that MaxDecks allows. Force fewer, or raise the setting.</source>
        <translation>강제한 덱이 MaxDecks의 허용치 %1개보다 많습니다. 강제하는 덱을 줄이거나 설정값을 올리세요.</translation>
    </message>
    <message>
        <source>%1 is more than MaxCards. Empty one of the two.</source>
        <translation>%1 값이 MaxCards보다 큽니다. 둘 중 하나를 비우세요.</translation>
    </message>
    <message>
        <source>No choice of decks holds %1 cards for a new player: the most is %2. Ask for that, or add cards or raise a CostLimit.</source>
        <translation>신규 플레이어는 어떤 덱을 골라도 카드 %1장을 채울 수 없습니다(최대 %2장). 그 수에 맞추거나, 카드를 추가하거나, CostLimit 값을 올리세요.</translation>
    </message>
    <message>
        <source>The forced cards alone are %1. Allow at least so many, or force fewer.</source>
        <translation>강제한 카드만 %1장입니다. 그 이상을 허용하거나 강제하는 카드를 줄이세요.</translation>
    </message>
    <message>
        <source>Stage %1 is Endless, so no run gets past this node. Name a stage that can be cleared.</source>
        <translation>스테이지 %1의 모드가 Endless여서 이 노드를 통과할 수 없습니다. 클리어할 수 있는 스테이지를 지정하세요.</translation>
    </message>
    <message>
        <source>A fight needs a stage to play. Write its StageId.</source>
        <translation>전투에는 플레이할 스테이지가 필요합니다. StageId를 입력하세요.</translation>
    </message>
    <message>
        <source>Stage %1 is missing, or has no waves. Name a stage that can be played.</source>
        <translation>%1번 스테이지가 없거나 웨이브가 없습니다. 플레이할 수 있는 스테이지를 지정하세요.</translation>
    </message>
    <message>
        <source>Campaign %1 cannot be played: nothing can stand on floor %2. Add a CampaignNode row for that floor.</source>
        <translation>캠페인 %1 플레이 불가: %2층에 놓을 노드가 없습니다. 그 층의 CampaignNode 행을 추가하세요.</translation>
    </message>
    <message>
        <source>Campaign %1 cannot be played: it has no boss. Add a CampaignNode row of the kind Boss.</source>
        <translation>캠페인 %1 플레이 불가: 보스가 없습니다. 종류가 Boss인 CampaignNode 행을 추가하세요.</translation>
    </message>
    <message>
        <source>Stage %1 has no time limit (empty or 0), so its clock counts up. Enter seconds to give it one.</source>
        <translation>스테이지 %1에 제한 시간이 없어(빈 값 또는 0) 경과 시간이 표시됩니다. 제한을 두려면 초 단위로 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not a map in this project, so the stage plays on an open field. Import a Tiled map named %2.tmx, or write Infinite.</source>
        <translation>%1 맵이 프로젝트에 없어 빈 벌판에서 진행됩니다. 이름이 %2.tmx인 Tiled 맵을 가져오거나 Infinite를 입력하세요.</translation>
    </message>
    <message>
        <source>The StageIds jump from %1 to %2. Add the missing stage, or renumber this one.</source>
        <translation>StageId가 %1번에서 %2번으로 건너뜁니다. 빠진 스테이지를 추가하거나 이 번호를 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 gives stage %2 more than 1,000,000 firings. Use a longer interval with bigger waves.</source>
        <translation>%1 때문에 스테이지 %2의 스폰 횟수가 1,000,000회를 넘습니다. 간격을 늘리고 웨이브 규모를 키우세요.</translation>
    </message>
    <message>
        <source>%1 lets stage %2 have %3 monsters alive, and the limit is 100,000. Lower the cap or the budget.</source>
        <translation>%1 때문에 스테이지 %2에 몬스터가 %3마리까지 생존할 수 있는데, 한도는 100,000마리입니다. 상한이나 총량을 낮추세요.</translation>
    </message>
    <message>
        <source>There is no stage %1, so the game skips this row. Add the stage to the Stage table, or correct the number.</source>
        <translation>%1번 스테이지가 없어 게임이 이 행을 건너뜁니다. Stage 테이블에 스테이지를 추가하거나 번호를 고치세요.</translation>
    </message>
    <message>
        <source>Stage %1 is a Waves stage, so the game skips its %2 rows. Delete them, or set its Mode to Survival.</source>
        <translation>스테이지 %1의 모드가 Waves여서 게임이 %2 행을 건너뜁니다. 행을 삭제하거나 Mode를 Survival로 설정하세요.</translation>
    </message>
    <message>
        <source>There is no stage %1, so the game skips this wave. Add the stage to the Stage table, or correct the number.</source>
        <translation>%1번 스테이지가 없어 게임이 이 웨이브를 건너뜁니다. Stage 테이블에 스테이지를 추가하거나 번호를 고치세요.</translation>
    </message>
    <message>
        <source>Stage %1 has Wave rows, which only the mode Waves plays. Set its Mode to Waves, or delete them.</source>
        <translation>스테이지 %1에 Waves 모드에서만 쓰이는 Wave 행이 있습니다. Mode를 Waves로 설정하거나 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>Stage %1 has no wave %2, so the game skips this row. Add the wave to the Wave table, or correct the number.</source>
        <translation>스테이지 %1에 %2번 웨이브가 없어 게임이 이 행을 건너뜁니다. Wave 테이블에 웨이브를 추가하거나 번호를 고치세요.</translation>
    </message>
    <message>
        <source>%1 is %2%, since chances run from 0 to 100. If you meant %3%, write that.</source>
        <translation>확률 범위는 0~100이므로 %1 값은 %2%입니다. %3%를 뜻했다면 그렇게 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not in the Squad table, so its first wave is not checked. Add it there, or correct the name.</source>
        <translation>%1 항목이 Squad 테이블에 없어 첫 등장 웨이브를 검사하지 않습니다. 테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>Wave %1 is a Bonus wave, which has only supplies, so the game skips %2. Use a Supply monster, or change the wave&apos;s Kind.</source>
        <translation>%1번 웨이브는 보급품만 나오는 Bonus 웨이브여서 게임이 %2 몬스터를 건너뜁니다. Supply 몬스터를 쓰거나 웨이브의 Kind를 바꾸세요.</translation>
    </message>
    <message>
        <source>Stage %1 is a Waves stage with no waves, so it cannot be played. Add a wave.</source>
        <translation>스테이지 %1의 모드는 Waves인데 웨이브가 없어 플레이할 수 없습니다. 웨이브를 추가하세요.</translation>
    </message>
    <message>
        <source>%1 takes stage %2 past the limit of 24 hours. Shorten its waves.</source>
        <translation>%1 때문에 스테이지 %2의 길이가 24시간 한도를 넘습니다. 웨이브 길이를 줄이세요.</translation>
    </message>
    <message>
        <source>%1 gives stage %2 more than 1,000,000 firings. Use a longer interval with a bigger amount.</source>
        <translation>%1 때문에 스테이지 %2의 스폰 횟수가 1,000,000회를 넘습니다. 간격을 늘리고 수량을 키우세요.</translation>
    </message>
    <message>
        <source>Stage %1 has no wave %2. Add it, or renumber this one.</source>
        <translation>스테이지 %1에 %2번 웨이브가 없습니다. 추가하거나 이 웨이브의 번호를 바꾸세요.</translation>
    </message>
    <message>
        <source>Wave %1 spawns nothing. Add a WaveSpawn row for it, or insert a template.</source>
        <translation>웨이브 %1에서 아무것도 스폰되지 않습니다. WaveSpawn 행을 추가하거나 템플릿을 삽입하세요.</translation>
    </message>
    <message>
        <source>Wave %1 is a Boss wave with no boss, so it ends like a normal one. Add a monster whose Behavior is Boss.</source>
        <translation>%1번 웨이브는 Boss 웨이브인데 보스가 없어 일반 웨이브처럼 끝납니다. Behavior가 Boss인 몬스터를 추가하세요.</translation>
    </message>
    <message>
        <source>Another %1 comes every %2 s, and the cap never removes a boss. Write 0 for a single one.</source>
        <translation>%1 보스가 %2초마다 또 나오며, 보스는 상한으로 제거되지 않습니다. 한 마리만 내보내려면 0을 입력하세요.</translation>
    </message>
    <message>
        <source>The event has no monster, so nothing happens. Name a monster or a pool.</source>
        <translation>이벤트에 몬스터가 없어 아무 일도 일어나지 않습니다. 몬스터나 풀을 지정하세요.</translation>
    </message>
    <message>
        <source>Times is %1, but with no interval it happens once. Give it an interval.</source>
        <translation>Times 값은 %1인데 간격이 없어 한 번만 발생합니다. 간격을 지정하세요.</translation>
    </message>
    <message>
        <source>Stage %1 has no wave %2, so this event never happens. Correct the number.</source>
        <translation>스테이지 %1에 %2번 웨이브가 없어 이 이벤트는 발생하지 않습니다. 번호를 고치세요.</translation>
    </message>
    <message>
        <source>Stage %1 has no wave %2, so this cell does nothing. Empty it.</source>
        <translation>스테이지 %1에 %2번 웨이브가 없어 이 셀은 효과가 없습니다. 셀을 비우세요.</translation>
    </message>
    <message>
        <source>%1 is also a monster, which is what rules with this name spawn. Give the pool another name.</source>
        <translation>%1 이름의 몬스터도 있어 이 이름을 쓰는 규칙은 그 몬스터를 스폰합니다. 풀 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 pays nothing. Give it Gold, Xp, Heal, Draws, Relics or Cards.</source>
        <translation>%1에 보상이 없습니다. Gold, Xp, Heal, Draws, Relics, Cards 중 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is more than the stage&apos;s MaxAlive of %2, so it is never reached. Lower it, or raise the cap.</source>
        <translation>%1 값이 스테이지의 MaxAlive(%2)보다 커서 도달할 수 없습니다. 값을 낮추거나 상한을 올리세요.</translation>
    </message>
    <message>
        <source>%1 is not a sound in this project, so nothing is heard. Import a WAV of that name.</source>
        <translation>%1 사운드가 프로젝트에 없어 소리가 나지 않습니다. 같은 이름의 WAV를 가져오세요.</translation>
    </message>
    <message>
        <source>%1 is not a picture in this project, so a stand-in is drawn. Import a PNG of that name.</source>
        <translation>%1 이미지가 프로젝트에 없어 대체 이미지로 표시됩니다. 같은 이름의 PNG를 가져오세요.</translation>
    </message>
    <message>
        <source>Add it there, or correct the name.</source>
        <translation>테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so nothing is unlocked.</source>
        <translation>%1 항목이 %2 테이블에 없어 아무것도 해금되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so this effect never happens.</source>
        <translation>%1 항목이 %2 테이블에 없어 이 효과는 발동하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so the deck brings no weapon.</source>
        <translation>%1 항목이 %2 테이블에 없어 덱에 무기가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so this card is never offered.</source>
        <translation>%1 항목이 %2 테이블에 없어 이 카드는 등장하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so it is in the one pool.</source>
        <translation>%1 항목이 %2 테이블에 없어 공용 풀에 들어갑니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so the hand is never held.</source>
        <translation>%1 항목이 %2 테이블에 없어 이 조합은 완성되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so this effect does nothing.</source>
        <translation>%1 항목이 %2 테이블에 없어 이 효과는 작동하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so it has no patterns.</source>
        <translation>%1 항목이 %2 테이블에 없어 사용할 패턴이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so this row does nothing.</source>
        <translation>%1 항목이 %2 테이블에 없어 이 행은 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so lists and renames miss it.</source>
        <translation>%1 항목이 %2 테이블에 없어 목록과 이름 변경에서 빠집니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so nothing is played.</source>
        <translation>%1 항목이 %2 테이블에 없어 아무것도 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so it is not forced.</source>
        <translation>%1 항목이 %2 테이블에 없어 강제되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so the game skips this row.</source>
        <translation>%1 항목이 %2 테이블에 없어 게임이 이 행을 건너뜁니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so it is left out.</source>
        <translation>%1 항목이 %2 테이블에 없어 제외됩니다.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so nothing appears.</source>
        <translation>%1 항목이 %2 테이블에 없어 아무것도 나타나지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the Monster table, so it plays as a stand-in chaser (%2 HP, %3 attack, speed %4). Add a Monster row for it.</source>
        <translation>%1 몬스터가 Monster 테이블에 없어 대체값을 쓰는 추격형으로 등장합니다(체력 %2, 공격력 %3, 속도 %4). Monster 행을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 is not a Tiled map in this project, so this row does nothing. Import the map, or correct the name.</source>
        <translation>%1 맵은 이 프로젝트의 Tiled 맵이 아니므로 이 행은 적용되지 않습니다. 맵을 가져오거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 is also a Tiled map, which is the one that plays. Give the infinite map another MapId.</source>
        <translation>%1 이름의 Tiled 맵도 있어 그 맵이 사용됩니다. 무한 맵에 다른 MapId를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is not in the Card table. Add it there, or correct the name.</source>
        <translation>%1 카드가 Card 테이블에 없습니다. 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1, or a card that it requires, is never offered. Give it a deck, copies and a weight.</source>
        <translation>%1 카드 또는 그 선행 카드가 등장하지 않습니다. 덱, 장수, 가중치를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 has too few copies. Raise its Copies.</source>
        <translation>%1 카드의 장수가 부족합니다. Copies를 늘리세요.</translation>
    </message>
    <message>
        <source>it takes %1 (%2), and MaxDecks is %3. Use cards of fewer decks.</source>
        <translation>%1(%2) 구성이 필요하지만 MaxDecks는 %3입니다. 더 적은 덱의 카드로 구성하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>덱 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>its cards of %1 cost %2, over that deck&apos;s CostLimit. Raise the limit.</source>
        <translation>%1 덱의 카드 비용이 %2이므로 그 덱의 CostLimit을 넘습니다. 한도를 높이세요.</translation>
    </message>
    <message>
        <source>it takes %1 slots, more than CardSlots. Ask for fewer cards, or raise the setting.</source>
        <translation>슬롯 %1개가 필요해 CardSlots를 넘습니다. 필요한 카드를 줄이거나 설정값을 높이세요.</translation>
    </message>
    <message>
        <source>%1 is less than %2. Make it %3 or more, or lower %2.</source>
        <translation>%1 값이 %2보다 작습니다. %3 이상으로 높이거나 %2 값을 낮추세요.</translation>
    </message>
    <message>
        <source>The cell is empty. Give the row a %1, or delete the row.</source>
        <translation>셀이 비어 있습니다. %1 값을 입력하거나 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 is repeated: an earlier row has it. Give each row its own %2.</source>
        <translation>%1 값이 앞의 행과 중복됩니다. 행마다 다른 %2 값을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is not a setting, so the preview ignores it.</source>
        <translation>%1 항목은 설정이 아니므로 미리보기에서 무시됩니다.</translation>
    </message>
    <message>
        <source>%1 (%2) is less than %3 (%4). Make it at least as large.</source>
        <translation>%1(%2) 값이 %3(%4)보다 작습니다. 같거나 더 크게 하세요.</translation>
    </message>
    <message>
        <source>The map is over 16 million square metres, so it plays as an open field. Lower its MetresPerTile, or make it smaller in Tiled.</source>
        <translation>맵이 1,600만 m²를 넘어 빈 벌판으로 플레이됩니다. MetresPerTile을 낮추거나 Tiled에서 맵을 줄이세요.</translation>
    </message>
    <message>
        <source>The map&apos;s walls have too many or too large shapes to be worked out, so it plays as an open field. In Tiled, draw its walls with fewer shapes, or as tiles.</source>
        <translation>벽 도형이 너무 많거나 커서 계산할 수 없어 빈 벌판으로 플레이됩니다. Tiled에서 벽을 더 적은 도형이나 타일로 그리세요.</translation>
    </message>
    <message>
        <source>The wall object %1 on the layer %2 has no width or no height, so it is skipped. In Tiled, give it an area or delete it.</source>
        <translation>%2 레이어의 벽 오브젝트 %1에 너비나 높이가 없어 건너뜁니다. Tiled에서 크기를 지정하거나 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 is no layer of this map, so it makes no walls. Correct the name.</source>
        <translation>이 맵에 %1 레이어가 없어 벽이 만들어지지 않습니다. 이름을 고치세요.</translation>
    </message>
    <message>
        <source>Every tile of the map is a wall, so it plays as an open field. Choose its walls under Maps, or in the MapSetting table.</source>
        <translation>맵의 모든 타일이 벽이어서 빈 벌판으로 플레이됩니다. 맵 화면이나 MapSetting 테이블에서 벽을 지정하세요.</translation>
    </message>
    <message>
        <source>The player&apos;s start is in a wall or off the map, so the nearest free place is used. Move the start.</source>
        <translation>플레이어 시작 위치가 벽 속이나 맵 밖에 있어 가장 가까운 빈 곳을 사용합니다. 시작 위치를 옮기세요.</translation>
    </message>
    <message>
        <source>The player&apos;s start is walled into %1 m², and cannot reach the %2 m² beyond. Move the start, or open a way.</source>
        <translation>플레이어 시작 위치가 %1 m² 안에 갇혀 바깥 %2 m²에 갈 수 없습니다. 시작 위치를 옮기거나 길을 내세요.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: nothing in this file shows whether its mark stands for thousands or for decimals. Write thousands with no mark, and a fraction with other than three decimals.</source>
        <translation>%1 값이 모호합니다. 이 파일만으로는 기호가 천 단위 구분인지 소수점인지 알 수 없습니다. 천 단위는 기호 없이 쓰고, 소수는 소수점 아래가 세 자리가 되지 않게 쓰세요.</translation>
    </message>
    <message>
        <source>%1 has a decimal comma, but this table uses a decimal point. Write it as in 2.5.</source>
        <translation>%1 값은 소수점으로 쉼표를 쓰지만 이 테이블은 마침표를 씁니다. 2.5처럼 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is too large or too small to hold. Use an ordinary number.</source>
        <translation>%1 값은 너무 크거나 작아서 저장할 수 없습니다. 일반적인 범위의 숫자를 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: Excel turns mm:ss into this form, so it may mean hours or minutes. Write it in seconds, or as mm:ss.</source>
        <translation>%1 값이 모호합니다. Excel이 mm:ss를 이 형식으로 바꾸므로 시간인지 분인지 알 수 없습니다. 초 단위나 mm:ss로 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is a percentage, but this column holds an amount. Write the amount itself.</source>
        <translation>%1 값은 백분율이지만 이 열에는 수치가 들어갑니다. 수치를 그대로 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is a formula with no result. Open the file in Excel and save it, or write the number.</source>
        <translation>%1 수식에 계산 결과가 없습니다. Excel에서 파일을 열어 저장하거나 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write a whole number, such as 3, or none for no limit.</source>
        <translation>%1 값은 숫자가 아닙니다. 3과 같은 정수를 쓰거나, 제한이 없으면 none이라고 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write a whole number, such as 3.</source>
        <translation>%1 값은 숫자가 아닙니다. 3과 같은 정수를 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not a time. Write seconds (90 or 2.5) or mm:ss (01:30).</source>
        <translation>%1 값은 시간이 아닙니다. 초(90 또는 2.5)나 mm:ss(01:30)로 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write one such as 3 or 2.5.</source>
        <translation>%1 값은 숫자가 아닙니다. 3이나 2.5 같은 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is too large. Keep it within %2.</source>
        <translation>%1 값이 너무 큽니다. %2 이내로 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not a whole number. Round it.</source>
        <translation>%1 값은 정수가 아닙니다. 반올림하세요.</translation>
    </message>
    <message>
        <source>%1 is out of range. Make it %2.</source>
        <translation>%1 값이 범위를 벗어났습니다. 허용 범위: %2.</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no. Write true or false.</source>
        <translation>%1 값은 참도 거짓도 아닙니다. true 또는 false를 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is not a choice. Write one of: %2.</source>
        <translation>%1 값은 선택지에 없습니다. 다음 중 하나를 입력하세요: %2.</translation>
    </message>
    <message>
        <source>%1 is not a colour. Write it as #RRGGBB, such as #E69F00.</source>
        <translation>%1 값은 색상이 아닙니다. #E69F00처럼 #RRGGBB 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>%1 or more, or none</source>
        <translation>%1 이상 또는 none</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>%1 초과</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>more than %1, up to %2</source>
        <translation>%1 초과 %2 이하</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>오류: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>the row does not fire then</source>
        <translation>그동안 이 행은 발동하지 않습니다</translation>
    </message>
    <message>
        <source>it counts as 0</source>
        <translation>0으로 처리됩니다</translation>
    </message>
    <message>
        <source>it counts as the nearest that the column allows, or as 1 if it is no number</source>
        <translation>열이 허용하는 가장 가까운 값으로, 숫자가 아니면 1로 처리됩니다</translation>
    </message>
    <message>
        <source>%1 gives %2 at %3, so %4. Bound it with max() or clamp().</source>
        <translation>수식 %1의 %3 시점 결과: %2. 따라서 %4. max()나 clamp()로 범위를 제한하세요.</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>숫자 아님</translation>
    </message>
    <message>
        <source>%1 and level %2</source>
        <translation>%1, 레벨 %2</translation>
    </message>
    <message>
        <source>Wave %1 has no time limit, and a row that never stops spawning, so it never ends. Give it a DurationSec, a KillTarget or a SpawnTarget, or give that row a TotalBudget.</source>
        <translation>웨이브 %1에는 제한 시간이 없고 스폰이 끝나지 않는 행이 있어 끝나지 않습니다. DurationSec, KillTarget, SpawnTarget 중 하나를 지정하거나 그 행에 TotalBudget을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is not a mix. Give its monsters weights of 0 or more, and one of them more than 0, as in Bat:3|Wolf:1.</source>
        <translation>올바른 혼합이 아닙니다: %1. Bat:3|Wolf:1처럼 가중치를 0 이상으로 쓰고, 하나는 0보다 크게 하세요.</translation>
    </message>
    <message>
        <source>%1 to %2, or none</source>
        <translation>%1~%2 또는 none</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a formula over t, wave and level.</source>
        <translation>%1 값은 숫자도 아니고 t, wave, level로 된 수식도 아닙니다.</translation>
    </message>
    <message>
        <source>%1 cannot be used until this error is fixed. %2</source>
        <translation>이 오류를 고치기 전에는 %1을(를) 쓸 수 없습니다. %2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>The column refers to the table %1, which this project lacks, so its cells are not checked. Import that table, or change the column&apos;s type.</source>
        <translation>이 열이 참조하는 %1 테이블이 프로젝트에 없어 셀을 검사하지 않습니다. 그 테이블을 가져오거나 열의 타입을 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table. Add it there, or correct the name.</source>
        <translation>%1 항목이 %2 테이블에 없습니다. 그 테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 is not a file in this project. Import one of that name, or correct the name.</source>
        <translation>%1 파일이 프로젝트에 없습니다. 그 이름의 파일을 가져오거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>Give it a longer wind-up or a smaller area.</source>
        <translation>준비 동작을 늘리거나 범위를 줄이세요.</translation>
    </message>
    <message>
        <source>Give it a longer wind-up or a slower dash.</source>
        <translation>준비 동작을 늘리거나 돌진 속도를 낮추세요.</translation>
    </message>
    <message>
        <source>Make its shots slower, or give them a smaller TurnDeg or a shorter LifetimeSec.</source>
        <translation>투사체의 속도를 낮추거나 TurnDeg 또는 LifetimeSec을 줄이세요.</translation>
    </message>
    <message>
        <source>Give it a longer wind-up, or fewer, smaller or slower shots.</source>
        <translation>준비 동작을 늘리거나 투사체의 수, 크기 또는 속도를 줄이세요.</translation>
    </message>
    <message>
        <source>Give it a longer wind-up, or a smaller or slower shot.</source>
        <translation>준비 동작을 늘리거나 투사체의 크기 또는 속도를 줄이세요.</translation>
    </message>
    <message>
        <source>No escape was found from the %1 attack at the death of %2, from %3 m after a reaction of %4 ms. %5</source>
        <translation>%2 사망 시의 %1 공격: 거리 %3 m, 반응 시간 %4 ms에서 피할 방법을 찾지 못했습니다. %5</translation>
    </message>
    <message>
        <source>No escape was found from the %1 attack of %2, from %3 m after a reaction of %4 ms. %5</source>
        <translation>%2의 %1 공격: 거리 %3 m, 반응 시간 %4 ms에서 피할 방법을 찾지 못했습니다. %5</translation>
    </message>
    <message>
        <source>nothing gives a chest. Give a monster a ChestChance or a Drop of a Chest, or set FromChest to false.</source>
        <translation>상자를 주는 것이 없습니다. 몬스터에 ChestChance나 Chest 드롭을 지정하거나 FromChest를 false로 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 is the name of the card that offers the levels of %2. Give this card another CardId.</source>
        <translation>%1은(는) %2의 레벨을 제시하는 카드의 이름입니다. 이 카드에는 다른 CardId를 지정하세요.</translation>
    </message>
    <message>
        <source>Regen never goes below 0, so this takes no HP from monsters. For a poison, add a row with a DamagePerSec to the Status table, and name it in a weapon&apos;s or an effect&apos;s StatusId.</source>
        <translation>Regen은 0 아래로 내려가지 않아 몬스터의 HP를 깎지 못합니다. 독을 만들려면 Status 테이블에 DamagePerSec이 있는 행을 추가하고 무기나 효과의 StatusId에 지정하세요.</translation>
    </message>
    <message>
        <source>%1 matches no monster, so nothing drops this. Write a monster&apos;s id or tag, elite, boss, or monster for all.</source>
        <translation>%1에 해당하는 몬스터가 없어 아무도 이것을 떨어뜨리지 않습니다. 몬스터의 ID나 태그, elite, boss 또는 모두를 뜻하는 monster를 입력하세요.</translation>
    </message>
    <message>
        <source>This changes no weapon of %1.</source>
        <translation>%1의 어떤 무기도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>An elite has no such stat, so this does nothing. Choose MaxHp, Attack, Defence, MoveSpeed, Regen, AttackSpeed, Armor or DamageTaken.</source>
        <translation>엘리트에는 그런 능력치가 없어 효과가 없습니다. MaxHp, Attack, Defence, MoveSpeed, Regen, AttackSpeed, Armor, DamageTaken 중에서 선택하세요.</translation>
    </message>
    <message>
        <source>Only monsters hurt the player, and %1 is none, so this never happens. Name a monster or its tag, or empty the cell.</source>
        <translation>플레이어에게 피해를 주는 것은 몬스터뿐인데 %1은(는) 몬스터가 아니어서 발동하지 않습니다. 몬스터나 그 태그를 지정하거나 셀을 비우세요.</translation>
    </message>
    <message>
        <source>No living monster sets this off, so it hits nothing. Give it a Radius.</source>
        <translation>살아 있는 몬스터로 발동하는 효과가 아니어서 아무것도 맞히지 못합니다. Radius를 지정하세요.</translation>
    </message>
    <message>
        <source>This never goes below 0, so a negative Value does nothing. Write a positive one, or choose another effect.</source>
        <translation>0 아래로 내려가지 않으므로 음수 Value는 효과가 없습니다. 양수를 입력하거나 다른 효과를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 stops at level %2, so it never gains level %3. Raise its MaxLevel, or delete the row.</source>
        <translation>%1은(는) 레벨 %2에서 멈추므로 레벨 %3에 도달하지 못합니다. MaxLevel을 높이거나 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 is offered at these levels, and gains nothing: %2. Give each a row in %3, or lower its MaxLevel.</source>
        <translation>%1은(는) 다음 레벨에서 제시되지만 얻는 것이 없습니다: %2. 각 레벨의 행을 %3에 추가하거나 MaxLevel을 낮추세요.</translation>
    </message>
    <message>
        <source>No doll, deck or effect gives the weapon %1, so its levels are never offered. Name it in a doll&apos;s Weapons, or grant it with a card.</source>
        <translation>%1 무기를 주는 인형, 덱, 효과가 없어 그 레벨이 제시되지 않습니다. 인형의 Weapons에 지정하거나 카드로 지급하세요.</translation>
    </message>
    <message>
        <source>No doll has PassiveSlots, so no passive is ever offered. Give a doll some.</source>
        <translation>PassiveSlots가 있는 인형이 없어 패시브가 제시되지 않습니다. 인형에 슬롯을 지정하세요.</translation>
    </message>
    <message>
        <source>The player stops at level %1, and so never gains level %2. Add levels to LevelXP, or delete the row.</source>
        <translation>플레이어는 레벨 %1에서 멈추므로 레벨 %2에 도달하지 못합니다. LevelXP에 레벨을 추가하거나 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because there is only one shot. Empty the cell, or raise ProjectileCount.</source>
        <translation>발사체가 하나뿐이어서 %1 값은 무시됩니다. 셀을 비우거나 ProjectileCount를 높이세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because each attack is one volley. Empty the cell, raise BurstCount, or make a Stream of several shots.</source>
        <translation>공격마다 한 번만 발사하므로 %1 값은 무시됩니다. 셀을 비우거나, BurstCount를 높이거나, 여러 발의 Stream으로 만드세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because the Layout Targets makes one shot for each monster aimed at. Empty the cell, or choose another Layout.</source>
        <translation>Layout Targets는 조준한 몬스터마다 한 발만 쏘므로 %1 값은 무시됩니다. 셀을 비우거나 다른 Layout을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because this Orbit never rests and has its own RehitSec. Empty the cell, or give it a LifetimeSec.</source>
        <translation>이 Orbit은 쉬지 않고 RehitSec이 따로 있어 %1 값은 무시됩니다. 셀을 비우거나 LifetimeSec을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because no level or effect gives this weapon a Chain. Empty the cell, or fill in Chain.</source>
        <translation>이 무기에 Chain을 주는 레벨이나 효과가 없어 %1 값은 무시됩니다. 셀을 비우거나 Chain을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because this weapon has no levels to offer. Empty the cell, or give it rows in WeaponLevel.</source>
        <translation>이 무기에는 제시할 레벨이 없어 %1 값은 무시됩니다. 셀을 비우거나 WeaponLevel에 행을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because the monster in SplitInto has its own size and HP. Empty one of the two cells.</source>
        <translation>SplitInto의 몬스터는 자체 크기와 HP를 쓰므로 %1 값은 무시됩니다. 두 셀 중 하나를 비우세요.</translation>
    </message>
    <message>
        <source>It splits into nothing. Write how many, or delete the row.</source>
        <translation>분열해도 아무것도 나오지 않습니다. 개수를 입력하거나 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 is Harmless, so it never makes this attack. Set its Harmless to false, or delete the row.</source>
        <translation>%1은(는) Harmless여서 이 공격을 하지 않습니다. Harmless를 false로 바꾸거나 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>The Motion %1 needs a living monster, so this row does nothing. Set When to Timer, or choose another Motion.</source>
        <translation>Motion %1에는 살아 있는 몬스터가 필요해 이 행은 적용되지 않습니다. When을 Timer로 바꾸거나 다른 Motion을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because the monster dies of this attack. Empty the cell, or set Afterwards to Lives.</source>
        <translation>이 공격으로 몬스터가 죽으므로 %1 값은 무시됩니다. 셀을 비우거나 Afterwards를 Lives로 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because a boss does not grow with the waves. Empty the cell.</source>
        <translation>보스는 웨이브에 따라 강해지지 않아 %1 값은 무시됩니다. 셀을 비우세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because this monster is Harmless. Empty the cell, or set Harmless to false.</source>
        <translation>이 몬스터는 Harmless여서 %1 값은 무시됩니다. 셀을 비우거나 Harmless를 false로 바꾸세요.</translation>
    </message>
    <message>
        <source>A Harmless monster never makes the attack of the Behavior %1. Set Harmless to false, or choose another Behavior.</source>
        <translation>Harmless 몬스터는 Behavior %1의 공격을 하지 않습니다. Harmless를 false로 바꾸거나 다른 Behavior를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 does nothing to its bearer. Give it a Slow, Freezes, a DamagePerSec or a Vulnerability.</source>
        <translation>%1은(는) 걸린 대상에게 아무 영향도 주지 않습니다. Slow, Freezes, DamagePerSec, Vulnerability 중 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because a frozen bearer does not move at all. Empty the cell, or set Freezes to false.</source>
        <translation>얼어붙은 대상은 아예 움직이지 않으므로 %1 값은 무시됩니다. 셀을 비우거나 Freezes를 false로 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because a freeze does not grow with its stacks. Empty the cell.</source>
        <translation>빙결은 중첩되어도 강해지지 않으므로 %1 값은 무시됩니다. 셀을 비우세요.</translation>
    </message>
    <message>
        <source>%1 matches nothing. Write player, monster, elite, boss, a doll&apos;s id, or the id or a tag of a monster.</source>
        <translation>%1에 해당하는 대상이 없습니다. player, monster, elite, boss, 인형의 ID 또는 몬스터의 ID나 태그를 입력하세요.</translation>
    </message>
    <message>
        <source>Nothing leaves %1. Name it in the StatusId of a weapon, an attack, an effect or a drop, or in a monster&apos;s TouchStatus.</source>
        <translation>%1 상태 이상을 거는 것이 없습니다. 무기, 공격, 효과, 드롭의 StatusId나 몬스터의 TouchStatus에 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 table, so a hit leaves no status.</source>
        <translation>%1 항목이 %2 테이블에 없어 맞혀도 상태 이상이 걸리지 않습니다.</translation>
    </message>
    <message>
        <source>%1 never reads %2. Choose another stat.</source>
        <translation>%1에는 %2 능력치가 적용되지 않습니다. 다른 능력치를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 never reads %2, because its %3 is %4. Choose another stat, or set its %3 to: %5.</source>
        <translation>%1의 %3 값이 %4여서 %2 능력치가 적용되지 않습니다. 다른 능력치를 선택하거나 %3 값을 다음 중 하나로 바꾸세요: %5.</translation>
    </message>
    <message>
        <source>%1 aims at no monster, so its Layout Targets makes one shot. Choose another stat, or give it another Layout or Aim.</source>
        <translation>%1은(는) 몬스터를 조준하지 않아 Layout Targets로는 한 발만 나갑니다. 다른 능력치를 선택하거나 Layout 또는 Aim을 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 has no shot, blast or zone whose Size could grow. Its area is its reach, so choose the stat Range.</source>
        <translation>%1에는 Size로 커질 발사체, 폭발, 장판이 없습니다. 범위가 곧 사거리이므로 Range 능력치를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has no zone, LifetimeSec or StatusId, which are what Duration lengthens. Give it one, or choose another stat.</source>
        <translation>%1에는 Duration으로 길어질 장판, LifetimeSec, StatusId가 없습니다. 그중 하나를 지정하거나 다른 능력치를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 seeks no target, and no shot of it ends at its Range. Choose another stat, such as Size or Duration.</source>
        <translation>%1은(는) 대상을 찾지 않고 발사체가 Range에서 끝나지도 않습니다. Size나 Duration 같은 다른 능력치를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 never rests and has its own RehitSec, so it has no cooldown. Choose the stat AttackSpeed, or empty its RehitSec.</source>
        <translation>%1은(는) 쉬지 않고 RehitSec이 따로 있어 쿨타임이 없습니다. AttackSpeed 능력치를 선택하거나 RehitSec을 비우세요.</translation>
    </message>
    <message>
        <source>%1 is not in the Passive table. Add it there, or correct the name.</source>
        <translation>%1 항목이 Passive 테이블에 없습니다. 그 테이블에 추가하거나 이름을 고치세요.</translation>
    </message>
    <message>
        <source>%1 is never offered. Give it a Weight.</source>
        <translation>%1은(는) 제시되지 않습니다. Weight를 지정하세요.</translation>
    </message>
    <message>
        <source>it takes %1 PassiveSlots, and no doll has so many. Ask for fewer passives, or give a doll more slots.</source>
        <translation>PassiveSlots가 %1개 필요한데 그만큼 가진 인형이 없습니다. 필요한 패시브를 줄이거나 인형의 슬롯을 늘리세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because this row has no %2. Empty the cell, or fill in %2.</source>
        <translation>이 행에는 %2 값이 없어 %1 값은 무시됩니다. 셀을 비우거나 %2 값을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because this row&apos;s %2 is %3. Empty the cell, or set %2 to: %4.</source>
        <translation>이 행의 %2 값이 %3여서 %1 값은 무시됩니다. 셀을 비우거나 %2 값을 다음 중 하나로 바꾸세요: %4.</translation>
    </message>
    <message numerus="yes">
        <source>The column is also ignored in %n other row(s). If only your game reads it, import it as your own (--map %1=).</source>
        <translation>
            <numerusform>이 열은 다른 %n개 행에서도 무시됩니다. 게임에서만 읽는 열이라면 사용자 열로 가져오세요(--map %1=).</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes a weapon&apos;s whole cooldown, so that it fires 60 times a second. Take fewer seconds, or choose Multiply.</source>
        <translation>무기의 쿨다운이 모두 없어져 1초에 60번 발사됩니다. 줄이는 시간을 낮추거나 Multiply를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is ignored, because no target is sought within it and no shot ends at it. Empty the cell. Radius is the size of a shot or a zone.</source>
        <translation>이 거리 안에서 대상을 찾지도 않고 발사체가 여기서 끝나지도 않으므로 %1 값은 무시됩니다. 셀을 비우세요. 발사체나 장판의 크기는 Radius입니다.</translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation>판 전체</translation>
    </message>
    <message>
        <source>Time runs short there, mostly in killing %1.</source>
        <translation>그곳에서는 시간이 모자라며, 주로 %1 처치에 걸립니다.</translation>
    </message>
    <message>
        <source>The objective takes the damage there, mostly from %1.</source>
        <translation>그곳에서는 목표물이 주로 %1에게 피해를 입습니다.</translation>
    </message>
    <message>
        <source>%1 deals %2% of the damage there.</source>
        <translation>그곳 피해의 %2%는 %1 때문입니다.</translation>
    </message>
    <message>
        <source>%1 has score 0, and the index is measured against it, so no TargetDifficulty is checked. Give it a monster that attacks.</source>
        <translation>지수의 기준인 %1의 점수가 0이어서 TargetDifficulty를 검사하지 않습니다. 공격하는 몬스터를 넣으세요.</translation>
    </message>
    <message>
        <source>%1 has score index %2, %3 short of its target of %4.</source>
        <translation>%1의 점수 지수는 %2이며, 목표 %4보다 %3 낮습니다.</translation>
    </message>
    <message>
        <source>%1 has score index %2, %3 over its target of %4.</source>
        <translation>%1의 점수 지수는 %2이며, 목표 %4보다 %3 높습니다.</translation>
    </message>
    <message>
        <source>%1 has a cap of %2, which culls %3 of the %4 of one row as they come. Raise MaxAlive, or bring fewer at a time.</source>
        <translation>%1의 상한 %2 때문에 한 행의 %4 중 %3 정도가 나오자마자 제거됩니다. MaxAlive 값을 올리거나 한 번에 나오는 수를 줄이세요.</translation>
    </message>
    <message>
        <source>Stage %1 is won without moving, in %2 of %3 runs. Add monsters that shoot, charge or outlast the weapons, or slow the player&apos;s growth.</source>
        <translation>스테이지 %1에서는 움직이지 않아도 %3판 중 %2판을 이깁니다. 사격하거나 돌진하거나 무기를 버티는 몬스터를 넣거나, 플레이어의 성장을 늦추세요.</translation>
    </message>
    <message>
        <source>Stage %1 asks for %2 kills, and the %3 bot makes about %4 in time. Lower the target, or bring more or weaker monsters.</source>
        <translation>스테이지 %1의 처치 목표는 %2마리인데, %3 봇은 시간 안에 약 %4마리를 처치합니다. 목표를 낮추거나, 몬스터를 늘리거나 더 약하게 하세요.</translation>
    </message>
    <message>
        <source>Waves %1 of stage %2</source>
        <translation>스테이지 %2의 웨이브 %1</translation>
    </message>
    <message>
        <source>%1: no monster is alive for %2 of the time. Spawn more often, give the monsters more HP, or keep some alive with MinAlive.</source>
        <translation>%1: 시간의 %2 동안 살아 있는 몬스터가 없습니다. 더 자주 스폰하거나, 몬스터 체력을 올리거나, MinAlive로 일정 수를 유지하세요.</translation>
    </message>
    <message>
        <source>%1 has danger %2, a sudden jump from %3 in wave %4. Give it fewer or weaker monsters, or wave %4 more.</source>
        <translation>%1의 위험도는 %2이며, 웨이브 %4의 %3에서 갑자기 뜁니다. 몬스터를 줄이거나 더 약하게 하거나, 웨이브 %4의 몬스터를 늘리세요.</translation>
    </message>
    <message>
        <source>%1 has danger %2, a sudden dip from %3 in wave %4. Give it more or stronger monsters, or wave %4 fewer.</source>
        <translation>%1의 위험도는 %2이며, 웨이브 %4의 %3에서 급락합니다. 몬스터를 늘리거나 더 강하게 하거나, 웨이브 %4의 몬스터를 줄이세요.</translation>
    </message>
    <message>
        <source>Stage %1 has danger %2 from %3, against %4 round it. Bring fewer or weaker monsters then.</source>
        <translation>스테이지 %1의 %3 구간 위험도는 %2이고, 그 주변은 %4입니다. 그때 나오는 몬스터를 줄이거나 더 약하게 하세요.</translation>
    </message>
    <message>
        <source>%1: its boss %2 dies in %3 s.</source>
        <translation>%1: %2 보스가 %3초 만에 죽습니다.</translation>
    </message>
    <message>
        <source>%1: its boss %2 dies in %3 s, having shown %4 of its %5 patterns.</source>
        <translation>%1: %2 보스가 패턴 %5개 중 %4개만 보여 주고 %3초 만에 죽습니다.</translation>
    </message>
    <message>
        <source>To last %1 s it needs more Hp, or a player who grows more slowly.</source>
        <translation>%1초를 버티려면 Hp를 올리거나 플레이어의 성장을 늦춰야 합니다.</translation>
    </message>
    <message>
        <source>%1: a cap of %2 lets only %3 of this row&apos;s %4 %5 spawn in play, because they are not killed in time. Raise the cap, or bring fewer or weaker ones.</source>
        <translation>%1: 제때 처치되지 않아 상한 %2 때문에 이 행의 %5 %4마리 중 %3마리만 실제로 스폰됩니다. 상한을 올리거나, 몬스터를 줄이거나 더 약하게 하세요.</translation>
    </message>
    <message>
        <source>%1 has a cap of %2, which culls %3 of its monsters in play. Raise MaxAlive, or bring fewer or weaker ones.</source>
        <translation>%1의 상한 %2 때문에 플레이 중 몬스터의 %3 정도가 제거됩니다. MaxAlive 값을 올리거나, 몬스터를 줄이거나 더 약하게 하세요.</translation>
    </message>
    <message>
        <source>The worst spike is %1: danger %2, against %3 round it.</source>
        <translation>가장 심한 급등은 %1입니다. 위험도는 %2이고, 그 주변은 %3입니다.</translation>
    </message>
    <message>
        <source>%1 is no bot, or is a mix itself, so this bot cannot play. Name bots that have no Mix.</source>
        <translation>%1은(는) 봇이 아니거나 그 자체가 혼합 봇이어서 이 봇은 플레이할 수 없습니다. Mix가 없는 봇을 적으세요.</translation>
    </message>
</context>
<context>
    <name>CliText</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>타일 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>오브젝트 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tileset(s)</source>
        <translation>
            <numerusform>타일셋 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collider(s)</source>
        <translation>
            <numerusform>콜라이더 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Every %1 =</source>
        <translation>모든 %1 =</translation>
    </message>
    <message>
        <source>Use columns, constants, row, and prev.Column for the row before: round(prev.%1 * 1.2). It replaces the cells&apos; values and formulas. Empty removes it.</source>
        <translation>열, 상수, row, 이전 행을 가리키는 prev.Column을 쓸 수 있습니다: round(prev.%1 * 1.2). 셀의 기존 값과 수식을 대체합니다. 비워 두면 수식이 제거됩니다.</translation>
    </message>
    <message>
        <source>New column of %1</source>
        <translation>%1 테이블의 새 열</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>새 테이블</translation>
    </message>
    <message>
        <source>Its name. It starts with the columns Id and Value; paste a sheet with its header to replace them.</source>
        <translation>이름을 입력하세요. Id와 Value 열로 시작하며, 머리글이 있는 시트를 붙여 넣으면 열이 바뀝니다.</translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation>오름차순 정렬</translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation>내림차순 정렬</translation>
    </message>
    <message>
        <source>Back to the stored order</source>
        <translation>저장된 순서로 복원</translation>
    </message>
    <message>
        <source>Formula for the column…</source>
        <translation>열 수식…</translation>
    </message>
    <message>
        <source>My game reads this column</source>
        <translation>내 게임에서 읽는 열</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>열 추가…</translation>
    </message>
    <message>
        <source>Rename the column…</source>
        <translation>열 이름 변경…</translation>
    </message>
    <message>
        <source>Rename %1 to</source>
        <translation>%1의 새 이름</translation>
    </message>
    <message>
        <source>Formulas follow.</source>
        <translation>수식도 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Delete the column</source>
        <translation>열 삭제</translation>
    </message>
    <message>
        <source>Its name, or its name and type, as in Price:int. The header&apos;s menu has every type.</source>
        <translation>이름만 쓰거나 Price:int처럼 타입을 함께 씁니다. 모든 타입은 열 머리글 메뉴에 있습니다.</translation>
    </message>
    <message>
        <source>Type…</source>
        <translation>타입…</translation>
    </message>
    <message>
        <source>Designer only: keep it out of exports</source>
        <translation>기획자 전용: 내보내기에서 제외</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Formulas read %1, and would fail without it.</source>
        <translation>%1 열을 읽는 수식이 있어, 삭제하면 그 수식이 실패합니다.</translation>
    </message>
    <message>
        <source>Delete anyway</source>
        <translation>그래도 삭제</translation>
    </message>
</context>
<context>
    <name>EditText</name>
    <message>
        <source>%1 is not a number, or is too large. Write one such as 5 or 1.2.</source>
        <translation>%1 값은 숫자가 아니거나 너무 큽니다. 5나 1.2 같은 숫자를 쓰세요.</translation>
    </message>
    <message>
        <source>The cell holds %1, which is not a number to calculate with. Give it a value with =.</source>
        <translation>셀의 %1 값은 계산할 수 있는 숫자가 아닙니다. = 기호로 값을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 have this key. Write [%2#1] to [%2#%3] for one of them, or [%2#*] for all.</source>
        <translation>이 키는 %1에 있습니다. 하나만 지정하려면 [%2#1]~[%2#%3], 모두 지정하려면 [%2#*] 형태로 쓰세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>행 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 with this key. After #, write a number from 1 to that, or *.</source>
        <translation>이 키는 %1에 있습니다. # 뒤에 1부터 그 개수까지의 숫자나 *를 쓰세요.</translation>
    </message>
    <message>
        <source>No row has this key. The key of %1 is [%2].</source>
        <translation>이 키를 가진 행이 없습니다. %1의 키는 [%2]입니다.</translation>
    </message>
    <message>
        <source>A monster that plays as a stand-in needs a row first: add it under My game, or import a Monster.csv.</source>
        <translation>대체값으로 등장하는 몬스터는 먼저 행이 필요합니다. 내 게임에서 추가하거나 Monster.csv를 가져오세요.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>해당 테이블이 없습니다.</translation>
    </message>
    <message>
        <source>The tables are: %1.</source>
        <translation>테이블 목록: %1.</translation>
    </message>
    <message>
        <source>There is no such column.</source>
        <translation>해당 열이 없습니다.</translation>
    </message>
    <message>
        <source>The columns are: %1.</source>
        <translation>열 목록: %1.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0. Type another number.</source>
        <translation>0으로 나눌 수 없습니다. 다른 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>No selected cell holds a number for %1 to work on. Type a value first.</source>
        <translation>선택한 셀에 %1 연산을 적용할 숫자가 없습니다. 먼저 값을 입력하세요.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard has %1, and there is room for %2. Paste further left, or add columns first.</source>
        <translation>붙여넣지 못했습니다. 클립보드 내용은 %1인데 남은 자리는 %2개뿐입니다. 더 왼쪽에 붙여넣거나 먼저 열을 추가하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>열 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 붙여넣기</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>셀 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The text is over the limit of 64 KB for a cell. Shorten it.</source>
        <translation>텍스트가 셀 한도인 64 KB를 넘습니다. 내용을 줄이세요.</translation>
    </message>
    <message>
        <source>The file has no %1 column, so your game would take rows for %1 %2 as more of %1 %3. Add to that one, or first say that your game reads %4.%1 (game-reads).</source>
        <translation>파일에 %1 열이 없어 내 게임은 %1 %2의 행을 %1 %3의 행으로 읽게 됩니다. 그쪽에 추가하거나, 먼저 %4.%1 열을 내 게임에서 사용한다고 지정하세요(game-reads).</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 편집</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 복제</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>The note is over the limit of 64 KB. Shorten it.</source>
        <translation>메모가 한도인 64 KB를 넘습니다. 내용을 줄이세요.</translation>
    </message>
    <message>
        <source>Remove the note on %1</source>
        <translation>%1 메모 삭제</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>%1 메모</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>The table has no file of the game&apos;s, so its columns go with it. Name the table alone.</source>
        <translation>이 테이블은 게임 파일이 없어 열도 테이블과 함께 처리됩니다. 테이블만 지정하세요.</translation>
    </message>
    <message>
        <source>The game&apos;s own file has this, and what came in always goes out. Remove it from the file, and import that again.</source>
        <translation>게임 원본 파일에 있는 항목이며, 가져온 것은 항상 내보냅니다. 파일에서 삭제한 뒤 다시 가져오세요.</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 내보내기</translation>
    </message>
    <message>
        <source>Keep %1 for the preview</source>
        <translation>%1 미리보기 전용으로 유지</translation>
    </message>
    <message>
        <source>Convert %1 to %2</source>
        <translation>%1 파일을 %2 인코딩으로 변환</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard has only a header. Copy its rows with it.</source>
        <translation>클립보드에 헤더만 있어 아무것도 붙여넣지 않았습니다. 행도 함께 복사하세요.</translation>
    </message>
    <message>
        <source>Nothing was pasted: column %1 of the clipboard has values and no header. Name it, or copy without it.</source>
        <translation>클립보드의 %1번째 열에 값은 있지만 헤더가 없어 아무것도 붙여넣지 않았습니다. 이름을 붙이거나 그 열을 빼고 복사하세요.</translation>
    </message>
    <message>
        <source>Nothing was pasted: two of the clipboard&apos;s headers mean %1. Rename one, or copy without it.</source>
        <translation>클립보드의 헤더 두 개가 모두 %1 열을 뜻해 아무것도 붙여넣지 않았습니다. 하나의 이름을 바꾸거나 그 열을 빼고 복사하세요.</translation>
    </message>
    <message>
        <source>Nothing was pasted: a line is for %1 %2, and this page shows %3. Copy without that column, or paste under All tables.</source>
        <translation>아무것도 붙여넣지 않았습니다. %1 값이 %2인 줄이 있는데 이 페이지는 %3입니다. 그 열을 빼고 복사하거나 모든 테이블에서 붙여넣으세요.</translation>
    </message>
    <message>
        <source>%1 means something else in the formulas of %2 that use this constant. Choose another name.</source>
        <translation>이 상수를 쓰는 %2의 수식에서 %1 이름은 다른 뜻으로 쓰입니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>이름 변경: %1 → %2</translation>
    </message>
    <message>
        <source>%1 cannot be a key. Use a name without |, brackets, commas or semicolons, that does not begin with # or //.</source>
        <translation>%1 값은 키가 될 수 없습니다. |, 괄호, 쉼표, 세미콜론이 없고 # 또는 //로 시작하지 않는 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is in use already. Choose another name.</source>
        <translation>%1 이름은 이미 사용 중입니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>No row has this name. Check the spelling.</source>
        <translation>이 이름을 가진 행이 없습니다. 철자를 확인하세요.</translation>
    </message>
    <message>
        <source>No cell can refer to a row of this table. Edit its key like any cell.</source>
        <translation>이 테이블의 행은 셀에서 참조할 수 없습니다. 키를 일반 셀처럼 편집하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be a key. Write all its parts, as in %2.</source>
        <translation>%1 값은 키가 될 수 없습니다. %2처럼 모든 부분을 쓰세요.</translation>
    </message>
    <message>
        <source>%1 is in use already, and the two could not be told apart again. Choose another name.</source>
        <translation>%1 이름은 이미 사용 중이어서 둘을 다시 구분할 수 없게 됩니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>No row has this key, and no cell names it. Check the spelling.</source>
        <translation>이 키를 가진 행도, 참조하는 셀도 없습니다. 철자를 확인하세요.</translation>
    </message>
    <message>
        <source>%1 cannot name a column. Use a short name on one line, without [, ] or #.</source>
        <translation>%1 값은 열 이름으로 쓸 수 없습니다. [, ], # 없이 한 줄로 된 짧은 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>%1 already names the column %2. Choose another name.</source>
        <translation>%1 이름은 이미 %2 열을 가리킵니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>Only a column that was added here can be renamed or removed. Change a game&apos;s column in its file.</source>
        <translation>여기서 추가한 열만 이름을 바꾸거나 삭제할 수 있습니다. 게임의 열은 해당 파일에서 바꾸세요.</translation>
    </message>
    <message>
        <source>The table has 1,000 columns, which is the limit. Remove one first.</source>
        <translation>테이블의 열이 한도인 1,000개입니다. 먼저 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>Add the column %1</source>
        <translation>%1 열 추가</translation>
    </message>
    <message>
        <source>Rename the column %1 to %2</source>
        <translation>열 이름 변경: %1 → %2</translation>
    </message>
    <message>
        <source>The first column is the table&apos;s key. Rename it, or delete the table.</source>
        <translation>첫 열은 테이블의 키입니다. 이름을 바꾸거나 테이블을 삭제하세요.</translation>
    </message>
    <message>
        <source>Delete the column %1</source>
        <translation>%1 열 삭제</translation>
    </message>
    <message>
        <source>Remove the formula of %1</source>
        <translation>%1 수식 삭제</translation>
    </message>
    <message>
        <source>Formula for %1</source>
        <translation>%1 수식</translation>
    </message>
    <message>
        <source>There is a table of this name already. Choose another.</source>
        <translation>같은 이름의 테이블이 이미 있습니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>A table needs a name that a file can have, without dots or brackets, and at least one column. Use letters, digits and _.</source>
        <translation>테이블에는 점이나 괄호 없이 파일명으로 쓸 수 있는 이름과 하나 이상의 열이 필요합니다. 문자, 숫자, _를 사용하세요.</translation>
    </message>
    <message>
        <source>Add the table %1</source>
        <translation>%1 테이블 추가</translation>
    </message>
    <message>
        <source>Paste a table of %1</source>
        <translation>테이블 붙여넣기(%1)</translation>
    </message>
    <message>
        <source>A built-in table is always there. Delete its rows instead.</source>
        <translation>기본 제공 테이블은 삭제할 수 없습니다. 대신 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>Delete the table %1</source>
        <translation>%1 테이블 삭제</translation>
    </message>
    <message>
        <source>Stage %1 is missing, has an error or has waves. Choose another stage, or add the boss without a time and then name it in a wave.</source>
        <translation>스테이지 %1: 없거나 오류가 있거나 웨이브 방식입니다. 다른 스테이지를 고르거나, 시각 없이 보스를 추가한 뒤 웨이브에 넣으세요.</translation>
    </message>
    <message>
        <source>Stage %1 ends at %2. Give an earlier time.</source>
        <translation>스테이지 %1의 종료 시각은 %2입니다. 더 이른 시각을 입력하세요.</translation>
    </message>
    <message>
        <source>Add the boss %1</source>
        <translation>%1 보스 추가</translation>
    </message>
    <message>
        <source>%1 is in the Monster table already. Choose another name, and then give this monster that BossId and the Behavior Boss.</source>
        <translation>%1 항목이 이미 Monster 테이블에 있습니다. 다른 이름을 선택한 뒤, 이 몬스터에 그 BossId를 지정하고 Behavior를 Boss로 설정하세요.</translation>
    </message>
    <message>
        <source>%1 is in the %2 table already. Choose another name.</source>
        <translation>%1 항목이 이미 %2 테이블에 있습니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>Add a phase to %1</source>
        <translation>%1에 페이즈 추가</translation>
    </message>
    <message>
        <source>Delete phase %1 of %2</source>
        <translation>%2의 페이즈 %1 삭제</translation>
    </message>
    <message>
        <source>Add %1 to phase %2 of %3</source>
        <translation>%3의 페이즈 %2에 %1 추가</translation>
    </message>
    <message>
        <source>Phase %1 has %2 already. Choose another name.</source>
        <translation>페이즈 %1에 이미 %2 패턴이 있습니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>Give %1 its own steps in phase %2</source>
        <translation>페이즈 %2의 %1에 전용 스텝 지정</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>percent of base</source>
        <translation>기본값 대비 퍼센트</translation>
    </message>
    <message>
        <source>added percent</source>
        <translation>추가 퍼센트</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>고정 수치</translation>
    </message>
    <message>
        <source>replaces</source>
        <translation>대체</translation>
    </message>
    <message>
        <source>stacks</source>
        <translation>중첩</translation>
    </message>
    <message>
        <source>card %1 (%2):</source>
        <translation>카드 %1 (%2):</translation>
    </message>
    <message>
        <source>%1 with %2 %3</source>
        <translation>%1 (%2 %3)</translation>
    </message>
    <message>
        <source>No card has the effect name %1. The names are: %2.</source>
        <translation>효과 이름이 %1인 카드가 없습니다. 이름 목록: %2.</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 읽기</translation>
    </message>
    <message numerus="yes">
        <source>%n effect name(s)</source>
        <translation>
            <numerusform>효과 이름 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the map %1</source>
        <translation>%1 맵 편집</translation>
    </message>
    <message>
        <source>There is a map named %1 already. Choose another name.</source>
        <translation>%1 맵이 이미 있습니다. 다른 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>Add the infinite map %1</source>
        <translation>무한 맵 %1 추가</translation>
    </message>
    <message>
        <source>Add stage %1 on %2</source>
        <translation>%2 맵에 스테이지 %1 추가</translation>
    </message>
    <message>
        <source>It plays with 10 HP, 1 attack and speed 1. Give it its own.</source>
        <translation>체력 10, 공격력 1, 속도 1로 플레이됩니다. 실제 값을 입력하세요.</translation>
    </message>
    <message>
        <source>Give the player&apos;s HP, speed and moves.</source>
        <translation>플레이어의 체력, 속도, 동작을 입력하세요.</translation>
    </message>
    <message>
        <source>Import your cards, or say that a level-up offers none.</source>
        <translation>카드를 가져오거나, 레벨 업 시 카드가 없다고 지정하세요.</translation>
    </message>
    <message>
        <source>Import the experience that each level needs.</source>
        <translation>레벨별 필요 경험치를 가져오세요.</translation>
    </message>
    <message>
        <source>Say what an elite gains.</source>
        <translation>엘리트가 얻는 능력을 지정하세요.</translation>
    </message>
    <message>
        <source>Say what they cost and pay.</source>
        <translation>비용과 보상을 지정하세요.</translation>
    </message>
    <message>
        <source>Give each wave its DurationSec and MaxAlive.</source>
        <translation>각 웨이브에 DurationSec와 MaxAlive를 입력하세요.</translation>
    </message>
    <message>
        <source>Drop your Tiled map on the window. If your game has no walls, an open field is right as it is.</source>
        <translation>Tiled 맵을 창에 끌어다 놓으세요. 벽이 없는 게임이라면 빈 들판 그대로도 괜찮습니다.</translation>
    </message>
    <message>
        <source>Monsters do not grow with the wave</source>
        <translation>웨이브에 따라 몬스터가 강해지지 않음</translation>
    </message>
    <message>
        <source>Waves pay nothing, heal nothing and have no shop</source>
        <translation>웨이브 보상, 회복, 상점 없음</translation>
    </message>
    <message>
        <source>Nothing ends before its time</source>
        <translation>정해진 시간 전에 끝나지 않음</translation>
    </message>
    <message>
        <source>A level-up offers no cards</source>
        <translation>레벨 업 시 카드 없음</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>DPS by level</source>
        <translation>레벨별 DPS</translation>
    </message>
    <message>
        <source>%1 is not LEVEL=DPS, or repeats a level. Write a list such as 1=20, 10=85.</source>
        <translation>%1 값이 LEVEL=DPS 형식이 아니거나 레벨이 중복됩니다. 1=20, 10=85 같은 목록으로 입력하세요.</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>%1 백업 복원</translation>
    </message>
    <message>
        <source>Copy the stand-ins</source>
        <translation>대체값 복사</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>스테이지 %1</translation>
    </message>
    <message>
        <source>The range must end after it starts, and the change be more than -100% and at most 10,000%. Correct them.</source>
        <translation>구간의 끝은 시작보다 뒤여야 하고, 변화율은 -100% 초과 10,000% 이하여야 합니다. 값을 수정하세요.</translation>
    </message>
    <message>
        <source>It has waves, and a time range is scaled in a Survival stage. Multiply the wave&apos;s chances or amounts, as in &apos;WaveSpawn[%1,1,*].SpawnChance*=1.2&apos;.</source>
        <translation>웨이브가 있는 스테이지입니다. 시간 구간 배율은 Survival 스테이지에서 조정합니다. &apos;WaveSpawn[%1,1,*].SpawnChance*=1.2&apos;처럼 웨이브의 확률이나 수량에 배율을 곱하세요.</translation>
    </message>
    <message>
        <source>Scale %1 by %2</source>
        <translation>%1 구간 %2 조정</translation>
    </message>
    <message>
        <source>Nothing spawns in %1, or too little for this to change a whole monster. Widen the range, or raise the percentage.</source>
        <translation>%1 구간에 스폰이 없거나 너무 적어 한 마리도 달라지지 않습니다. 구간을 넓히거나 비율을 높이세요.</translation>
    </message>
    <message>
        <source>Its Mode is not Waves, so it would not play them. Set Stage[%1].Mode to Waves, or name a new stage.</source>
        <translation>Mode가 Waves가 아니어서 웨이브가 플레이되지 않습니다. Stage[%1].Mode를 Waves로 설정하거나 새 스테이지를 지정하세요.</translation>
    </message>
    <message>
        <source>Your game has no monster for a wave to bring. Add one first.</source>
        <translation>내 게임에 웨이브에 등장시킬 몬스터가 없습니다. 먼저 몬스터를 추가하세요.</translation>
    </message>
    <message>
        <source>This needs a monster whose Behavior is %1, and your game has none. Add one first.</source>
        <translation>Behavior가 %1인 몬스터가 필요하지만 내 게임에는 없습니다. 먼저 추가하세요.</translation>
    </message>
    <message>
        <source>It has no wave %1. Add that wave first, or name another.</source>
        <translation>%1번 웨이브가 없습니다. 먼저 그 웨이브를 추가하거나 다른 웨이브를 지정하세요.</translation>
    </message>
    <message>
        <source>Add wave %1</source>
        <translation>웨이브 %1 추가</translation>
    </message>
    <message>
        <source>Add waves %1 to %2</source>
        <translation>웨이브 %1~%2 추가</translation>
    </message>
    <message>
        <source>Its next wave is %1, so waves cannot be added up to %2. Name a wave from %1 to %3.</source>
        <translation>다음 웨이브가 %1번이므로 %2번까지 추가할 수 없습니다. %1~%3번 중에서 지정하세요.</translation>
    </message>
    <message>
        <source>Insert %1 into wave %2</source>
        <translation>웨이브 %2에 %1 삽입</translation>
    </message>
    <message>
        <source>%1 is not a template. Name one of: %2.</source>
        <translation>%1 템플릿이 없습니다. 다음 중에서 지정하세요: %2.</translation>
    </message>
    <message>
        <source>%1 is not a squad with members. Add them to SquadMember, or name one of: %2.</source>
        <translation>구성원이 있는 %1 분대가 없습니다. SquadMember에 구성원을 추가하거나 다음 중에서 지정하세요: %2.</translation>
    </message>
    <message>
        <source>Duplicate wave %1</source>
        <translation>웨이브 %1 복제</translation>
    </message>
    <message>
        <source>Delete wave %1</source>
        <translation>웨이브 %1 삭제</translation>
    </message>
    <message>
        <source>Runs cannot be saved here. Copy the game&apos;s folder to a place where you may write.</source>
        <translation>여기에는 플레이 기록을 저장할 수 없습니다. 게임 폴더를 쓰기 가능한 위치로 복사하세요.</translation>
    </message>
    <message>
        <source>Stage %1 has an error in a row that it uses. Fix it to forecast and play this stage.</source>
        <translation>스테이지 %1에서 사용하는 행에 오류가 있습니다. 예측하고 플레이하려면 오류를 고치세요.</translation>
    </message>
    <message>
        <source>Stage %1 is a Waves stage with no waves. Add a wave to forecast and play it.</source>
        <translation>스테이지 %1: Waves 방식인데 웨이브가 없습니다. 예측하고 플레이하려면 웨이브를 추가하세요.</translation>
    </message>
    <message>
        <source>There is no stage %1.</source>
        <translation>%1번 스테이지가 없습니다.</translation>
    </message>
    <message>
        <source>Import a Stage.csv, or add a stage.</source>
        <translation>Stage.csv를 가져오거나 스테이지를 추가하세요.</translation>
    </message>
    <message>
        <source>The stages are: %1.</source>
        <translation>스테이지 목록: %1.</translation>
    </message>
    <message>
        <source>Campaign %1 has an empty floor, or an error in a row that it uses. Fix that to play it.</source>
        <translation>캠페인 %1에 빈 층이 있거나 사용하는 행에 오류가 있습니다. 플레이하려면 먼저 고치세요.</translation>
    </message>
    <message>
        <source>There is no campaign %1.</source>
        <translation>%1번 캠페인이 없습니다.</translation>
    </message>
    <message>
        <source>Add a row to the Campaign table.</source>
        <translation>Campaign 테이블에 행을 추가하세요.</translation>
    </message>
    <message>
        <source>The campaigns are: %1.</source>
        <translation>캠페인 목록: %1.</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>캠페인 %1</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>총량</translation>
    </message>
    <message>
        <source>end</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>상한</translation>
    </message>
    <message>
        <source>stage length</source>
        <translation>스테이지 길이</translation>
    </message>
    <message>
        <source>shrinking</source>
        <translation>감소</translation>
    </message>
    <message>
        <source>wave length</source>
        <translation>웨이브 길이</translation>
    </message>
    <message>
        <source>next quota</source>
        <translation>다음 유지 수</translation>
    </message>
    <message>
        <source>times</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>one firing</source>
        <translation>1회 발동</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message>
        <source>count %1</source>
        <translation>수량 %1</translation>
    </message>
    <message>
        <source>%1 elites included</source>
        <translation>엘리트 %1마리 포함</translation>
    </message>
    <message>
        <source>%1 offspring besides</source>
        <translation>파생 몬스터 %1마리 별도</translation>
    </message>
    <message>
        <source>no escape</source>
        <translation>회피 불가</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>피해 없음</translation>
    </message>
    <message>
        <source>stand still</source>
        <translation>가만히 있기</translation>
    </message>
    <message>
        <source>from %1 m</source>
        <translation>%1 m 거리에서</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>from %1 m: %2 and %3 more</source>
        <translation>%1 m 거리에서: %2 외 %3개</translation>
    </message>
    <message>
        <source>from %1 m: %2</source>
        <translation>%1 m 거리에서: %2</translation>
    </message>
    <message>
        <source>doll</source>
        <translation>인형</translation>
    </message>
    <message>
        <source>weapons</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>weapon shapes</source>
        <translation>무기 형태</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>affixes</source>
        <translation>특성</translation>
    </message>
    <message>
        <source>things to use</source>
        <translation>상호작용 오브젝트</translation>
    </message>
    <message>
        <source>wave defaults</source>
        <translation>웨이브 기본값</translation>
    </message>
    <message>
        <source>open field</source>
        <translation>빈 벌판</translation>
    </message>
    <message>
        <source>monster %1</source>
        <translation>몬스터 %1</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>맵 %1</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Quota of %1</source>
        <translation>%1 유지 수</translation>
    </message>
    <message>
        <source>%1 kills: out of reach, with %2 to kill.</source>
        <translation>%1마리 처치: 처치할 대상이 %2마리뿐이라 달성할 수 없습니다.</translation>
    </message>
    <message>
        <source>Undefended, the objective falls at %1.</source>
        <translation>지키지 않으면 방어 대상이 %1에 파괴됩니다.</translation>
    </message>
    <message>
        <source>Undefended, the objective keeps %1 HP.</source>
        <translation>지키지 않아도 방어 대상의 체력이 %1 남습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>오류 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n판</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s)</source>
        <translation>
            <numerusform>충돌 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n biome(s)</source>
        <translation>
            <numerusform>바이옴 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collider(s)</source>
        <translation>
            <numerusform>콜라이더 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>파일 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>사용처 %n곳</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 row(s)</source>
        <translation>
            <numerusform>%1 행 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Add %1 %2</source>
        <translation>%1 %2 추가</translation>
    </message>
    <message>
        <source>Drag the start of %1</source>
        <translation>%1 시작 드래그</translation>
    </message>
    <message>
        <source>Drag the end of %1</source>
        <translation>%1 끝 드래그</translation>
    </message>
    <message>
        <source>Drag the interval of %1</source>
        <translation>%1 간격 드래그</translation>
    </message>
    <message>
        <source>Drag the size of %1</source>
        <translation>%1 규모 드래그</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>마리</translation>
    </message>
    <message>
        <source>Enemies spawned so far</source>
        <translation>누적 스폰 수</translation>
    </message>
    <message>
        <source>HP × attack / s</source>
        <translation>체력 × 공격력 / 초</translation>
    </message>
    <message>
        <source>Last %1 s</source>
        <translation>최근 %1초</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>처치 수</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>처치</translation>
    </message>
    <message>
        <source>The objective</source>
        <translation>방어 대상</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>All that has spawned</source>
        <translation>전체 스폰 수</translation>
    </message>
    <message>
        <source>Undefended</source>
        <translation>방어하지 않을 때</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Count per wave</source>
        <translation>웨이브별 수량</translation>
    </message>
    <message>
        <source>Count guide</source>
        <translation>수량 가이드</translation>
    </message>
    <message>
        <source>Offspring (apart)</source>
        <translation>파생 몬스터(별도)</translation>
    </message>
    <message>
        <source>wave %1 = 100</source>
        <translation>웨이브 %1 = 100</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>지수</translation>
    </message>
    <message>
        <source>Needed, last %1 s</source>
        <translation>필요(최근 %1초)</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>필요</translation>
    </message>
    <message>
        <source>Player and enemy growth</source>
        <translation>플레이어와 적의 성장</translation>
    </message>
    <message>
        <source>% of the start</source>
        <translation>시작 대비 %</translation>
    </message>
    <message>
        <source>Player DPS</source>
        <translation>플레이어 DPS</translation>
    </message>
    <message>
        <source>Enemy attack</source>
        <translation>적 공격력</translation>
    </message>
    <message>
        <source>Player HP</source>
        <translation>플레이어 체력</translation>
    </message>
    <message>
        <source>Enemy HP</source>
        <translation>적 체력</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>공격력</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Stat scaling</source>
        <translation>능력치 배율</translation>
    </message>
    <message>
        <source>total HP</source>
        <translation>총 체력</translation>
    </message>
    <message>
        <source>Act %1</source>
        <translation>%1막</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 중 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n elite(s) included</source>
        <translation>
            <numerusform>엘리트 %n마리 포함</numerusform>
        </translation>
    </message>
    <message>
        <source> (target %1, %2%3%)</source>
        <translation> (목표 %1, %2%3%)</translation>
    </message>
    <message>
        <source> (target %1)</source>
        <translation> (목표 %1)</translation>
    </message>
    <message>
        <source>count %1 in %2 s</source>
        <translation>%2초 동안 수량 %1</translation>
    </message>
    <message>
        <source> · index %1</source>
        <translation> · 지수 %1</translation>
    </message>
    <message>
        <source>Change the views</source>
        <translation>뷰 변경</translation>
    </message>
    <message>
        <source>Duplicate the rows that views make apart from the others.</source>
        <translation>뷰가 만드는 행은 다른 행과 따로 복제하세요.</translation>
    </message>
    <message>
        <source>The row is made from a row of this table. Duplicate it there.</source>
        <translation>이 행은 이 테이블의 행에서 만들어집니다. 그곳에서 복제하세요.</translation>
    </message>
    <message>
        <source>%1 is no row of %2.</source>
        <translation>%2에 %1 행이 없습니다.</translation>
    </message>
    <message>
        <source>The view %1 does not fill this column, so the change would not reach your game. Bind it in the view, or type a value for the preview only.</source>
        <translation>%1 뷰가 이 열을 채우지 않으므로 바꿔도 게임에 반영되지 않습니다. 뷰에서 이 열을 지정하거나, 미리보기 전용 값을 입력하세요.</translation>
    </message>
    <message>
        <source>Add the view %1</source>
        <translation>%1 뷰 추가</translation>
    </message>
    <message>
        <source>Change the view %1</source>
        <translation>%1 뷰 변경</translation>
    </message>
    <message>
        <source>Remove the view %1</source>
        <translation>%1 뷰 삭제</translation>
    </message>
    <message>
        <source>One row of %1 spawns %2 from %3 to %4, and it can be scaled only as a whole. Widen the range, or split that row.</source>
        <translation>%1의 한 행이 %3부터 %4까지 %2을(를) 스폰하며, 이 행은 통째로만 증감할 수 있습니다. 구간을 넓히거나 그 행을 나누세요.</translation>
    </message>
    <message>
        <source>No single cell of %1 sets how many %2 come, so it cannot be scaled here. Edit that table.</source>
        <translation>%1에는 %2의 수를 혼자 정하는 셀이 없어 여기서 증감할 수 없습니다. 그 테이블을 편집하세요.</translation>
    </message>
    <message>
        <source>This rests on a guess at how your game&apos;s tables work, which nobody has confirmed yet.</source>
        <translation>이 결과는 내 게임의 테이블이 어떻게 동작하는지 추측한 것에 기대고 있으며, 아직 아무도 확정하지 않았습니다.</translation>
    </message>
    <message>
        <source>Formulas that use level are forecast at level 1.</source>
        <translation>level을 쓰는 수식은 레벨 1로 예측합니다.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>전체 수</translation>
    </message>
    <message>
        <source>Is the %1 in %2 a number of monsters, or of times?</source>
        <translation>%2의 %1 값은 몬스터 수인가요, 횟수인가요?</translation>
    </message>
    <message>
        <source>How many times they come</source>
        <translation>나오는 횟수</translation>
    </message>
    <message>
        <source>Each time</source>
        <translation>한 번에 나오는 수</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>한꺼번에 나오는 수</translation>
    </message>
    <message>
        <source>Neither: it is that monster&apos;s chance</source>
        <translation>둘 다 아님: 그 몬스터가 나올 확률</translation>
    </message>
    <message>
        <source>Is the %1 in %2 each time, or in all?</source>
        <translation>%2의 %1 값은 한 번에 나오는 수인가요, 전체 수인가요?</translation>
    </message>
    <message>
        <source>Does a row of %1 stop when the next one begins?</source>
        <translation>%1의 행은 다음 행이 시작되면 멈추나요?</translation>
    </message>
    <message>
        <source>It stops then</source>
        <translation>그때 멈춥니다</translation>
    </message>
    <message>
        <source>It goes on to the end</source>
        <translation>끝까지 계속됩니다</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1초마다</translation>
    </message>
    <message>
        <source>How often do monsters come?</source>
        <translation>몬스터가 얼마나 자주 나오나요?</translation>
    </message>
    <message>
        <source>Do the first monsters come at once, or only after %1 s?</source>
        <translation>첫 몬스터가 바로 나오나요, %1초 뒤에 나오나요?</translation>
    </message>
    <message>
        <source>After one interval</source>
        <translation>한 간격 뒤에</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>바로</translation>
    </message>
    <message>
        <source>How long does a wave last?</source>
        <translation>웨이브 하나는 얼마나 이어지나요?</translation>
    </message>
    <message>
        <source>Is the field cleared between waves?</source>
        <translation>웨이브 사이에 남은 몬스터가 사라지나요?</translation>
    </message>
    <message>
        <source>Yes, there is a break</source>
        <translation>예, 쉬는 시간이 있습니다</translation>
    </message>
    <message>
        <source>No, the next wave follows at once</source>
        <translation>아니요, 다음 웨이브가 바로 이어집니다</translation>
    </message>
    <message>
        <source>How long does a stage last?</source>
        <translation>스테이지 하나는 얼마나 이어지나요?</translation>
    </message>
    <message>
        <source>Pixels, at %1 to the metre</source>
        <translation>픽셀 (1미터에 %1픽셀)</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>미터</translation>
    </message>
    <message>
        <source>Is a monster&apos;s speed of %1 in pixels a second?</source>
        <translation>몬스터의 속도 %1 값은 초당 픽셀인가요?</translation>
    </message>
    <message>
        <source>Is each of the %1 in %2 a stage of its own?</source>
        <translation>%2에 있는 %1개가 각각 하나의 스테이지인가요?</translation>
    </message>
    <message>
        <source>Each is a stage</source>
        <translation>각각 스테이지입니다</translation>
    </message>
    <message>
        <source>They all spawn in one stage</source>
        <translation>모두 한 스테이지에서 스폰합니다</translation>
    </message>
    <message>
        <source>When it begins</source>
        <translation>시작하는 시각</translation>
    </message>
    <message>
        <source>How long it lasts</source>
        <translation>이어지는 시간</translation>
    </message>
    <message>
        <source>The time from one spawn to the next</source>
        <translation>스폰과 스폰 사이의 간격</translation>
    </message>
    <message>
        <source>What is the %1 in %2?</source>
        <translation>%2의 %1 값은 무엇인가요?</translation>
    </message>
    <message>
        <source>Is the %1 in %2 in milliseconds?</source>
        <translation>%2의 %1 값은 밀리초 단위인가요?</translation>
    </message>
    <message>
        <source>Is the %1 in %2 in frames?</source>
        <translation>%2의 %1 값은 프레임 단위인가요?</translation>
    </message>
    <message>
        <source>Is the %1 in %2 in minutes?</source>
        <translation>%2의 %1 값은 분 단위인가요?</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>밀리초</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>분</translation>
    </message>
    <message>
        <source>Frames, at 60 a second</source>
        <translation>프레임 (초당 60)</translation>
    </message>
    <message>
        <source>Does the %1 in %2 stand for the whole of %3?</source>
        <translation>%2의 %1 값은 %3 전체를 뜻하나요?</translation>
    </message>
    <message>
        <source>Yes, these times are parts of it</source>
        <translation>예, 이 시각들은 그 비율입니다</translation>
    </message>
    <message>
        <source>No, they are seconds</source>
        <translation>아니요, 초 단위입니다</translation>
    </message>
    <message>
        <source>Is the %1 in %2 a number of spawns a second?</source>
        <translation>%2의 %1 값은 초당 스폰 횟수인가요?</translation>
    </message>
    <message>
        <source>Spawns a second</source>
        <translation>초당 스폰 횟수</translation>
    </message>
    <message>
        <source>Seconds from one spawn to the next</source>
        <translation>스폰 사이의 간격(초)</translation>
    </message>
    <message>
        <source>Do the rows of %1 follow one another, each for its %2?</source>
        <translation>%1의 행은 각각 %2 동안 차례로 이어지나요?</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>차례로 이어집니다</translation>
    </message>
    <message>
        <source>All from the start</source>
        <translation>모두 처음부터 시작합니다</translation>
    </message>
    <message>
        <source>Do the rows of %1 follow one another, in equal parts of the stage?</source>
        <translation>%1의 행은 스테이지를 똑같이 나누어 차례로 이어지나요?</translation>
    </message>
    <message>
        <source>Does your game spawn as this one does: %1?</source>
        <translation>내 게임도 이 게임과 같은 방식으로 스폰하나요: %1?</translation>
    </message>
    <message>
        <source>Yes, use its recipe</source>
        <translation>예, 그 레시피를 씁니다</translation>
    </message>
    <message>
        <source>No, go by my tables&apos; names</source>
        <translation>아니요, 내 테이블의 이름으로 추측합니다</translation>
    </message>
    <message>
        <source>Which table says what spawns?</source>
        <translation>무엇이 스폰되는지는 어느 테이블에 있나요?</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>질문에 답하기</translation>
    </message>
    <message>
        <source>Confirm the views</source>
        <translation>뷰 확정</translation>
    </message>
    <message>
        <source>The project has no table %1. Mend the view before saving it as a recipe.</source>
        <translation>프로젝트에 %1 테이블이 없습니다. 레시피로 저장하기 전에 뷰를 고치세요.</translation>
    </message>
    <message>
        <source>The recipe %1 was passed over. Mend it or delete it: %2</source>
        <translation>%1 레시피를 건너뛰었습니다. 고치거나 삭제하세요: %2</translation>
    </message>
    <message>
        <source>A later version of Hordesmith saved it.</source>
        <translation>더 새로운 버전의 Hordesmith가 저장한 것입니다.</translation>
    </message>
    <message>
        <source>Give the recipe a name, with no slash in it.</source>
        <translation>레시피에 슬래시가 없는 이름을 지어 주세요.</translation>
    </message>
    <message>
        <source>The project has no views to save. Add some, or take the proposal.</source>
        <translation>프로젝트에 저장할 뷰가 없습니다. 뷰를 추가하거나 제안을 받아들이세요.</translation>
    </message>
    <message>
        <source>It has waves, and a time range is scaled in a Survival stage. Multiply the waves&apos; amounts or intervals, as in &apos;WaveSpawn[%1,*,*].SpawnInterval*=0.8&apos;.</source>
        <translation>웨이브가 있는 스테이지입니다. 구간 증감은 Survival 스테이지에서 합니다. &apos;WaveSpawn[%1,*,*].SpawnInterval*=0.8&apos;처럼 웨이브의 수량이나 간격에 곱하세요.</translation>
    </message>
    <message>
        <source>The time from one wave&apos;s start to the next&apos;s</source>
        <translation>한 웨이브의 시작부터 다음 웨이브의 시작까지의 시간</translation>
    </message>
    <message>
        <source>A pause between waves</source>
        <translation>웨이브 사이의 휴식 시간</translation>
    </message>
    <message>
        <source>This column is Hordesmith&apos;s, and the preview reads it as it is declared. Choose one of your own columns.</source>
        <translation>Hordesmith의 기본 열이며 미리보기가 정해진 타입으로 읽습니다. 직접 만든 열을 고르세요.</translation>
    </message>
    <message>
        <source>The minimum, %1, is above the maximum, %2. Exchange them.</source>
        <translation>최솟값(%1)이 최댓값(%2)보다 큽니다. 서로 바꾸세요.</translation>
    </message>
    <message>
        <source>The default does not fit the type: %1</source>
        <translation>기본값이 타입에 맞지 않습니다: %1</translation>
    </message>
    <message>
        <source>%1 has its key already. Only a table of your own can be given one.</source>
        <translation>%1 테이블에는 이미 키가 있습니다. 키는 직접 만든 테이블에만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>A key names its row, so it cannot be a list, have a default, or stay out of exports. Take one of the two back.</source>
        <translation>키는 행의 이름이므로 목록이 되거나, 기본값을 갖거나, 내보내기에서 빠질 수 없습니다. 둘 중 하나를 해제하세요.</translation>
    </message>
    <message>
        <source>There is no table %1 to refer to. Add or import it first.</source>
        <translation>참조할 %1 테이블이 없습니다. 먼저 추가하거나 가져오세요.</translation>
    </message>
    <message>
        <source>No one column tells the rows of %1 apart, so a cell cannot name one. Refer to a table whose key is one column.</source>
        <translation>%1 테이블의 행은 열 하나로 구분되지 않아 셀에서 가리킬 수 없습니다. 키가 열 하나인 테이블을 참조하세요.</translation>
    </message>
    <message>
        <source>%1 is not a type. Write int, long, float, double, time, ratio, bool, string, color, sprite, sound, tilemap, enum(A|B) or ref(Table). Then [] for a list, a range such as 0..99, key, and last a default such as =10.</source>
        <translation>%1은(는) 타입이 아닙니다. int, long, float, double, time, ratio, bool, string, color, sprite, sound, tilemap, enum(A|B), ref(Table) 중 하나를 쓰세요. 그 뒤에 목록이면 [], 0..99 같은 범위, key, 마지막에 =10 같은 기본값을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 타입</translation>
    </message>
    <message>
        <source>This column is the table&apos;s key, which the game needs. Make another column the key first.</source>
        <translation>이 열은 게임에 필요한 테이블의 키입니다. 먼저 다른 열을 키로 지정하세요.</translation>
    </message>
    <message>
        <source>Keep %1 out of exports</source>
        <translation>내보내기에서 %1 제외</translation>
    </message>
    <message>
        <source>This column names its rows or defines a view, so it takes no formula. Choose another.</source>
        <translation>이 열은 행의 이름이거나 뷰를 정의하므로 수식을 넣을 수 없습니다. 다른 열을 선택하세요.</translation>
    </message>
    <message>
        <source>Give at least two choices, as in Common|Rare. Close each bracket in them.</source>
        <translation>Common|Rare처럼 선택지를 둘 이상 쓰세요. 선택지 안의 괄호는 모두 닫아야 합니다.</translation>
    </message>
    <message>
        <source>It is for the preview only: views make the other %1 rows from your game&apos;s tables, where it has no row.</source>
        <translation>미리보기 전용입니다. 다른 %1 행은 뷰가 게임의 테이블에서 만들지만, 그 테이블에는 이 항목의 행이 없습니다.</translation>
    </message>
    <message>
        <source>Only the copy of one row with a key of its own can be given a key. Leave it out.</source>
        <translation>고유한 키가 있는 행 하나를 복제할 때만 키를 지정할 수 있습니다. 키를 빼세요.</translation>
    </message>
    <message>
        <source>Propose spawns for wave %1</source>
        <translation>웨이브 %1의 스폰 제안</translation>
    </message>
    <message>
        <source>Propose spawns</source>
        <translation>스폰 제안</translation>
    </message>
    <message>
        <source>Wave %1 has rows that a view makes from your game&apos;s table. Edit them there.</source>
        <translation>웨이브 %1에는 뷰가 게임의 테이블에서 만든 행이 있습니다. 그 테이블에서 편집하세요.</translation>
    </message>
    <message>
        <source>There is no wave to fill: each has spawn rows or an error, or is a Bonus wave in a game with no Supply monster. Rows are replaced only if you ask for that.</source>
        <translation>채울 웨이브가 없습니다. 모두 스폰 행이나 오류가 있거나, Supply 몬스터가 없는 게임의 Bonus 웨이브입니다. 기존 행은 요청할 때만 바꿉니다.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>It holds no numbers. Chart a column that does.</source>
        <translation>숫자가 없는 열입니다. 숫자가 있는 열을 고르세요.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2별 %1</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>로그 눈금</translation>
    </message>
    <message>
        <source>Move a column</source>
        <translation>열 이동</translation>
    </message>
    <message>
        <source>%1 at level %2 and %3 become this, at the next chest.</source>
        <translation>%2레벨 %1과(와) %3을(를) 가지고 상자를 열면 이 무기가 됩니다.</translation>
    </message>
    <message>
        <source>%1 at each level, up to level %2.</source>
        <translation>레벨마다 %1, 최대 %2레벨.</translation>
    </message>
    <message>
        <source>From %1% of elites.</source>
        <translation>엘리트의 %1%가 떨어뜨립니다.</translation>
    </message>
    <message>
        <source>From %1% of monsters.</source>
        <translation>몬스터의 %1%가 떨어뜨립니다.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>It has nothing named %1.</source>
        <translation>%1(이)라는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Add from the library</source>
        <translation>라이브러리에서 추가</translation>
    </message>
    <message>
        <source>%1 is one of your game&apos;s files, so its new rows are exported with it.</source>
        <translation>%1은(는) 게임의 파일이므로 새 행도 함께 내보내집니다.</translation>
    </message>
    <message>
        <source>The project has its own %1, which stays as it is. To get the library&apos;s, rename yours first.</source>
        <translation>프로젝트에 이미 다른 %1이(가) 있어 그대로 둡니다. 라이브러리의 것을 받으려면 먼저 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 was left out, since it would not work here. %2</source>
        <translation>%1은(는) 이 프로젝트에서 작동하지 않아 뺐습니다. %2</translation>
    </message>
    <message>
        <source>%1 was left out, since it needs %2.</source>
        <translation>%1은(는) %2이(가) 필요해서 뺐습니다.</translation>
    </message>
    <message>
        <source>The stand-in weapons were copied into Weapon, so that they stay in play.</source>
        <translation>대체값 무기를 계속 쓸 수 있도록 Weapon에 복사했습니다.</translation>
    </message>
    <message>
        <source>The stand-in cards that work here were copied into Card, so that they stay in play.</source>
        <translation>여기서 작동하는 대체값 카드를 계속 쓸 수 있도록 Card에 복사했습니다.</translation>
    </message>
    <message>
        <source>The cards that grant the weapons are in the deck %1, at no cost.</source>
        <translation>무기를 주는 카드는 %1 덱에 비용 없이 들어 있습니다.</translation>
    </message>
    <message>
        <source>%1 now names %2 as its weapon, which it held as the table&apos;s first.</source>
        <translation>%1이(가) 테이블의 첫 무기로 들고 있던 %2을(를) 시작 무기로 지정했습니다.</translation>
    </message>
    <message>
        <source>Nothing new was added.</source>
        <translation>새로 추가된 것이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n item(s) from the library.</source>
        <translation>
            <numerusform>라이브러리에서 항목 %n개를 추가했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game now has levels of its own to offer, so draws no longer offer the stand-in cards. To keep those, copy them in the Card table.</source>
        <translation>이제 게임에 직접 제시할 레벨이 있어 뽑기에 대체 카드가 나오지 않습니다. 계속 쓰려면 Card 테이블에서 복사하세요.</translation>
    </message>
    <message>
        <source>+%1 damage</source>
        <translation>피해 +%1</translation>
    </message>
    <message>
        <source>One more projectile</source>
        <translation>투사체 1개 추가</translation>
    </message>
    <message>
        <source>10% shorter cooldown</source>
        <translation>쿨다운 10% 감소</translation>
    </message>
    <message>
        <source>20% more range</source>
        <translation>사거리 20% 증가</translation>
    </message>
    <message>
        <source>20% larger</source>
        <translation>크기 20% 증가</translation>
    </message>
    <message>
        <source>20% faster shots</source>
        <translation>투사체 속도 20% 증가</translation>
    </message>
    <message>
        <source>Pierces one more</source>
        <translation>관통 1회 추가</translation>
    </message>
    <message>
        <source>Lasts 25% longer</source>
        <translation>지속 시간 25% 증가</translation>
    </message>
    <message>
        <source>A shot</source>
        <translation>투사체</translation>
    </message>
    <message>
        <source>A ring of shots</source>
        <translation>원형 탄막</translation>
    </message>
    <message>
        <source>A swing</source>
        <translation>휘두르기</translation>
    </message>
    <message>
        <source>A charge</source>
        <translation>돌진</translation>
    </message>
    <message>
        <source>A thrown bomb</source>
        <translation>폭탄 투척</translation>
    </message>
    <message>
        <source>On death: a split</source>
        <translation>죽을 때: 분열</translation>
    </message>
    <message>
        <source>On death: a blast</source>
        <translation>죽을 때: 폭발</translation>
    </message>
    <message>
        <source>On death: a puddle</source>
        <translation>죽을 때: 장판</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>음식</translation>
    </message>
    <message>
        <source>A magnet</source>
        <translation>자석</translation>
    </message>
    <message>
        <source>A bomb</source>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>A chest</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>When</source>
        <translation>발동</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>조준</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>움직임</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>적중 시</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>성장</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>외형</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>능력치</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>접촉</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>방어</translation>
    </message>
    <message>
        <source>For its allies</source>
        <translation>아군 지원</translation>
    </message>
    <message>
        <source>From its Behavior</source>
        <translation>Behavior 기본 동작</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>전리품</translation>
    </message>
    <message>
        <source>Other columns</source>
        <translation>그 밖의 열</translation>
    </message>
    <message>
        <source>DPS on a crowd, by level</source>
        <translation>레벨별 DPS (무리)</translation>
    </message>
    <message>
        <source>DPS on one target, by level</source>
        <translation>레벨별 DPS (단일 대상)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>1 is a loss</source>
        <translation>1이면 패배</translation>
    </message>
    <message>
        <source>score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>실측</translation>
    </message>
    <message>
        <source>monsters, without refills</source>
        <translation>마리, 보충 제외</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Score index</source>
        <translation>점수 지수</translation>
    </message>
    <message>
        <source>DPS needed and played</source>
        <translation>필요 DPS와 실측 DPS</translation>
    </message>
    <message>
        <source>damage / s</source>
        <translation>피해 / 초</translation>
    </message>
    <message>
        <source>danger %1</source>
        <translation>위험도 %1</translation>
    </message>
    <message>
        <source>%1 kills: enough have spawned by %2.</source>
        <translation>%1마리 처치: %2까지 충분히 스폰됩니다.</translation>
    </message>
    <message>
        <source>%1 kills: they depend on the refills.</source>
        <translation>%1마리 처치: 보충되는 수에 달려 있습니다.</translation>
    </message>
    <message>
        <source>Endless: the forecast ends at %1.</source>
        <translation>무한: 예측은 %1에 끝납니다.</translation>
    </message>
    <message>
        <source>The bot gets there at %1.</source>
        <translation>봇은 %1에 달성합니다.</translation>
    </message>
    <message>
        <source>Most runs do not win. Played on after a loss, they make %1.</source>
        <translation>대부분의 판은 이기지 못합니다. 패배 후에도 계속하면 %1마리를 처치합니다.</translation>
    </message>
    <message>
        <source>In half of the runs it has fallen by %1.</source>
        <translation>절반의 판에서 %1까지 파괴됩니다.</translation>
    </message>
    <message>
        <source>In play it keeps %1 of %2 HP.</source>
        <translation>실측에서는 체력 %2 중 %1이(가) 남습니다.</translation>
    </message>
    <message>
        <source>Half of the runs are lost by %1.</source>
        <translation>%1까지 절반의 판이 패배합니다.</translation>
    </message>
    <message>
        <source>Most runs last that long.</source>
        <translation>대부분의 판이 그때까지 버팁니다.</translation>
    </message>
    <message>
        <source>Formulas that use level follow the played level, which reaches %1.</source>
        <translation>level을 쓰는 수식은 실측 레벨을 따르며, 레벨 %1까지 오릅니다.</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>%1 monster</source>
        <translation>몬스터 %1마리</translation>
    </message>
    <message>
        <source>%1 monsters</source>
        <translation>몬스터 %1마리</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>A wave&apos;s MinAlive is planned on an empty field. The played count is what comes.</source>
        <translation>웨이브의 MinAlive는 필드가 비어 있다고 보고 계획합니다. 실제로 나오는 수는 실측 수입니다.</translation>
    </message>
    <message>
        <source>Refills to a quota or a MinAlive depend on the kills, and are counted as played.</source>
        <translation>유지 수나 MinAlive를 채우는 보충은 처치 수에 달려 있어 실측값으로 셉니다.</translation>
    </message>
    <message>
        <source>Refills to a quota or a MinAlive depend on the kills, and are left out.</source>
        <translation>유지 수나 MinAlive를 채우는 보충은 처치 수에 달려 있어 제외했습니다.</translation>
    </message>
    <message>
        <source>%1 in %2 · %3 HP · score %4</source>
        <translation>%2 동안 %1 · 체력 %3 · 점수 %4</translation>
    </message>
    <message>
        <source>Intended DPS</source>
        <translation>의도한 DPS</translation>
    </message>
    <message>
        <source>Intended HP</source>
        <translation>의도한 체력</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>분</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>막</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1, 로그 눈금</translation>
    </message>
    <message>
        <source>%1, drawn up to %2</source>
        <translation>%1, %2까지만 표시</translation>
    </message>
    <message>
        <source>Share of runs left</source>
        <translation>남은 판의 비율</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>위험도</translation>
    </message>
    <message>
        <source>share of HP lost in %1 s</source>
        <translation>%1초 동안 잃은 체력의 비율</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 신뢰구간</translation>
    </message>
    <message>
        <source>8 runs in 10</source>
        <translation>10판 중 8판</translation>
    </message>
    <message>
        <source>Danger by wave</source>
        <translation>웨이브별 위험도</translation>
    </message>
    <message>
        <source>Danger by minute</source>
        <translation>분별 위험도</translation>
    </message>
    <message>
        <source>Danger by act</source>
        <translation>막별 위험도</translation>
    </message>
    <message>
        <source>Enemies alive</source>
        <translation>생존 적 수</translation>
    </message>
    <message>
        <source>monsters, the wave&apos;s mean</source>
        <translation>마리, 웨이브 평균</translation>
    </message>
    <message>
        <source>at the wave&apos;s end</source>
        <translation>웨이브 종료 시</translation>
    </message>
    <message>
        <source>Gold in hand</source>
        <translation>보유 골드</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>처치 타수</translation>
    </message>
    <message>
        <source>Seconds to kill</source>
        <translation>처치 시간(초)</translation>
    </message>
    <message>
        <source>without bosses</source>
        <translation>보스 제외</translation>
    </message>
    <message>
        <source>Gold by source</source>
        <translation>출처별 골드</translation>
    </message>
    <message>
        <source>Experience by source</source>
        <translation>출처별 경험치</translation>
    </message>
    <message>
        <source>in each wave</source>
        <translation>웨이브마다</translation>
    </message>
    <message>
        <source>in each minute</source>
        <translation>1분마다</translation>
    </message>
    <message>
        <source>in each act</source>
        <translation>막마다</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>지출</translation>
    </message>
    <message>
        <source>By wave</source>
        <translation>웨이브별</translation>
    </message>
    <message>
        <source>By minute</source>
        <translation>분별</translation>
    </message>
    <message>
        <source>By act</source>
        <translation>막별</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>수량</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>받은 피해</translation>
    </message>
    <message>
        <source>Boss kill time</source>
        <translation>보스 처치 시간</translation>
    </message>
    <message>
        <source>Empty field</source>
        <translation>적이 없는 시간</translation>
    </message>
    <message>
        <source>Runs left</source>
        <translation>남은 판</translation>
    </message>
    <message>
        <source>not killed</source>
        <translation>처치 못 함</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>처치 시간</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>타수</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>처치 수</translation>
    </message>
    <message>
        <source>Typical build</source>
        <translation>대표 빌드</translation>
    </message>
    <message>
        <source>hit, none killed</source>
        <translation>맞혔으나 처치 없음</translation>
    </message>
    <message>
        <source>hit, never killed</source>
        <translation>맞혔으나 끝내 처치 못 함</translation>
    </message>
    <message>
        <source>Economy: gold</source>
        <translation>경제: 골드</translation>
    </message>
    <message>
        <source>Economy: experience</source>
        <translation>경제: 경험치</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>획득</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2~%3)</translation>
    </message>
    <message>
        <source>Danger %1, where 1 is a loss.</source>
        <translation>위험도 %1, 1이면 패배입니다.</translation>
    </message>
    <message>
        <source>Every run is lost before it.</source>
        <translation>모든 판이 그 전에 패배합니다.</translation>
    </message>
    <message>
        <source>Lost in %1 of the %2 that reach it.</source>
        <translation>도달한 %2판 중 %1판이 여기서 패배합니다.</translation>
    </message>
    <message>
        <source>Lost %1 of %2.</source>
        <translation>%2판 중 %1판 패배.</translation>
    </message>
    <message>
        <source>Won %1 of %2.</source>
        <translation>%2판 중 %1판 승리.</translation>
    </message>
    <message numerus="yes">
        <source>Played figures rest on %n run(s) of the %1 bot, and go on after a loss.</source>
        <translation>
            <numerusform>실측값은 %1 봇의 %n판에서 나온 것이며, 패배 후에도 계속 측정합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Given up early, lost under a crowd of over 1,000: %1. Totals lack their last minutes.</source>
        <translation>1,000마리가 넘는 무리 속에서 패배해 일찍 중단한 판: %1. 합계에는 그 판의 마지막 몇 분이 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>레벨 %1: %2</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>드롭</translation>
    </message>
    <message>
        <source>Wave rewards</source>
        <translation>웨이브 보상</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Fight rewards</source>
        <translation>전투 보상</translation>
    </message>
    <message>
        <source>Things to use</source>
        <translation>상호작용 오브젝트</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>효과</translation>
    </message>
    <message>
        <source>Passed draws</source>
        <translation>넘긴 뽑기</translation>
    </message>
    <message>
        <source>Purchases</source>
        <translation>구매</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>다시 뽑기</translation>
    </message>
    <message>
        <source>All of the HP</source>
        <translation>HP 전부</translation>
    </message>
    <message>
        <source>No row gives it, so it is our default. Give your game&apos;s.</source>
        <translation>값을 적은 행이 없어 기본값을 씁니다. 게임의 값을 적으세요.</translation>
    </message>
    <message>
        <source>Take the player from your logs, or add your weapons to the Weapon table.</source>
        <translation>로그에서 플레이어를 가져오거나 Weapon 테이블에 무기를 추가하세요.</translation>
    </message>
    <message>
        <source>Your DPS is dealt by our weapon, to the nearest monster. Add a weapon with your game&apos;s range and area.</source>
        <translation>DPS를 기본 무기가 가장 가까운 몬스터에게 입힙니다. 게임의 사거리와 범위를 가진 무기를 추가하세요.</translation>
    </message>
    <message>
        <source>One curve stands for all your weapons and cards, and tells the direction of a change better than its size. Add them to their tables, and empty PlayerDps.</source>
        <translation>곡선 하나가 모든 무기와 카드를 대신하므로 변화의 크기보다는 방향을 알려 줍니다. 무기와 카드를 각 테이블에 추가하고 PlayerDps를 비우세요.</translation>
    </message>
    <message>
        <source>Without cards the player never heals or gains HP. Take it from your logs, or give MaxHp and Regen by level.</source>
        <translation>카드가 없으면 플레이어는 회복하지도 HP가 늘지도 않습니다. 로그에서 가져오거나 레벨별 MaxHp와 Regen을 적으세요.</translation>
    </message>
    <message>
        <source>Monsters appear 5 to 8 m from the player. Give your game&apos;s distances: they can move a win rate by 30 points.</source>
        <translation>몬스터가 플레이어로부터 5~8 m 거리에 나타납니다. 게임의 거리를 적으세요. 승률이 30%p까지 달라질 수 있습니다.</translation>
    </message>
    <message>
        <source>Take the player from the logs</source>
        <translation>로그에서 플레이어 가져오기</translation>
    </message>
    <message>
        <source>Spawn ring</source>
        <translation>스폰 링</translation>
    </message>
    <message>
        <source>%1 is not the nearest and the farthest distance, from 0.5 to 100 m. Write them as 18-20.</source>
        <translation>%1은(는) 0.5~100 m 사이의 최소·최대 거리가 아닙니다. 18-20처럼 적으세요.</translation>
    </message>
    <message>
        <source>A different file of this name is here already. Move or delete it, or choose another folder.</source>
        <translation>같은 이름의 다른 파일이 이미 있습니다. 옮기거나 삭제하거나 다른 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>a DPS curve</source>
        <translation>DPS 곡선</translation>
    </message>
    <message>
        <source>HP and healing</source>
        <translation>HP와 회복</translation>
    </message>
    <message>
        <source>spawn ring</source>
        <translation>스폰 링</translation>
    </message>
    <message>
        <source>No row gives it, so it is our default, %1. Give your game&apos;s.</source>
        <translation>값을 적은 행이 없어 기본값 %1을(를) 씁니다. 게임의 값을 적으세요.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>its number in its group</source>
        <translation>그룹 안에서의 번호</translation>
    </message>
    <message>
        <source>how many rows the group has</source>
        <translation>그룹의 행 수</translation>
    </message>
    <message>
        <source>the group&apos;s number</source>
        <translation>그룹의 번호</translation>
    </message>
    <message>
        <source>the name of its file</source>
        <translation>파일 이름</translation>
    </message>
    <message>
        <source>the item&apos;s number</source>
        <translation>항목의 번호</translation>
    </message>
    <message>
        <source>how many items the list has</source>
        <translation>목록의 항목 수</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>%1의 열</translation>
    </message>
    <message>
        <source>The sum of the rows before</source>
        <translation>앞 행들의 합</translation>
    </message>
    <message>
        <source>The sum of the group&apos;s rows</source>
        <translation>그룹 전체의 합</translation>
    </message>
    <message>
        <source>The row&apos;s place</source>
        <translation>행의 위치</translation>
    </message>
    <message>
        <source>A value from another table</source>
        <translation>다른 테이블의 값</translation>
    </message>
    <message>
        <source>all of them, as one</source>
        <translation>모두 하나로 합침</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>The file cannot be written (%1). Check permissions and free space, and close any program that locks it.</source>
        <translation>파일을 쓸 수 없습니다(%1). 권한과 여유 공간을 확인하고 파일을 잠근 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>This is not an ordinary file. Name a file.</source>
        <translation>일반 파일이 아닙니다. 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>There is no such file. Check the path.</source>
        <translation>파일이 없습니다. 경로를 확인하세요.</translation>
    </message>
    <message>
        <source>The file is over the limit of 256 MB. Split it.</source>
        <translation>파일이 한도인 256 MB를 넘습니다. 파일을 나누세요.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check its permissions, and close any program that locks it.</source>
        <translation>파일을 읽을 수 없습니다(%1). 권한을 확인하고 파일을 잠근 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>It was left as it is. Restore a backup (File &gt; Restore a backup, or `hordesmith-cli restore`), or import the CSV files into a new project.</source>
        <translation>파일은 그대로 두었습니다. 백업을 복원하거나(파일 &gt; 백업 복원 또는 `hordesmith-cli restore`) CSV 파일을 새 프로젝트로 가져오세요.</translation>
    </message>
    <message>
        <source>The header %1 is read as %2, and exported as it is spelled. If it means something else, keep it as your own column (--map %3=).</source>
        <translation>%1 헤더는 %2 열로 읽고, 내보낼 때는 원래 표기를 유지합니다. 다른 뜻이라면 사용자 열로 두세요(--map %3=).</translation>
    </message>
    <message>
        <source>%1 names the same column as an earlier header. Rename or remove one of the two.</source>
        <translation>%1 헤더가 앞의 헤더와 같은 열을 가리킵니다. 둘 중 하나의 이름을 바꾸거나 삭제하세요.</translation>
    </message>
    <message>
        <source>If the file has it under another name, map that header to it (--map THEIRS=%1).</source>
        <translation>파일에 다른 이름으로 있다면 그 헤더를 이 열에 매핑하세요(--map THEIRS=%1).</translation>
    </message>
    <message>
        <source>The file has no such column, and every row needs one. Add it to the header, or give all rows one value (--fill %1=VALUE).</source>
        <translation>모든 행에 필요한 열이 파일에 없습니다. 헤더에 추가하거나 모든 행에 같은 값을 지정하세요(--fill %1=VALUE).</translation>
    </message>
    <message>
        <source>The file has no such column, so every row has the default: %1.</source>
        <translation>파일에 이 열이 없어 모든 행이 기본값을 사용합니다: %1.</translation>
    </message>
    <message>
        <source>The cell %1 opens a quote and never closes it. Add the closing quote.</source>
        <translation>%1 셀의 따옴표가 닫히지 않았습니다. 닫는 따옴표를 추가하세요.</translation>
    </message>
    <message>
        <source>The cell %1 uses backslash quoting (\&quot;), which CSV does not have. Write a quote inside a cell as &quot;&quot;.</source>
        <translation>%1 셀이 CSV에 없는 백슬래시 표기(\&quot;)를 사용합니다. 셀 안의 따옴표는 &quot;&quot; 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>The cell %1 goes on after its closing quote. Put the whole cell in quotes, and write a quote inside it as &quot;&quot;.</source>
        <translation>%1 셀의 닫는 따옴표 뒤에 내용이 더 있습니다. 셀 전체를 따옴표로 감싸고, 안의 따옴표는 &quot;&quot; 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>The file has more than 2,000,000 rows, which is the limit. Split it.</source>
        <translation>파일이 한도인 2,000,000행을 넘습니다. 파일을 나누세요.</translation>
    </message>
    <message>
        <source>The file has more than 2,000,000 blank and comment lines, which is the limit. Remove them.</source>
        <translation>파일의 빈 줄과 주석 줄이 한도인 2,000,000줄을 넘습니다. 해당 줄을 삭제하세요.</translation>
    </message>
    <message>
        <source>The table has more than 100 million cells, which is the limit. Remove columns, or split it.</source>
        <translation>테이블의 셀이 한도인 1억 개를 넘습니다. 열을 삭제하거나 테이블을 나누세요.</translation>
    </message>
    <message>
        <source>More lines are switched off from here on, and are not listed.</source>
        <translation>여기부터 꺼진 줄이 더 있지만 나열하지 않습니다.</translation>
    </message>
    <message>
        <source>The line %1 is switched off: it is kept as a comment and not read as a row. If it is a row, remove the mark that it begins with, or put quotes round a text that begins so.</source>
        <translation>%1 줄은 꺼져 있어 주석으로 보관하고 행으로 읽지 않습니다. 행이라면 맨 앞의 기호를 지우거나, 그 기호로 시작하는 텍스트를 따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>The line %1 is below the fence that closes the table, so it is kept and not read as a row. If it is a row, move it above the fence.</source>
        <translation>%1 줄은 테이블을 닫는 코드 펜스 아래에 있어 보관만 하고 행으로 읽지 않습니다. 행이라면 펜스 위로 옮기세요.</translation>
    </message>
    <message>
        <source>The line %1 sums up the rows, so it is kept as it is and not read as a row. If it is a row, rename it, or put quotes round its first cell.</source>
        <translation>%1 줄은 합계이므로 그대로 보관하고 행으로 읽지 않습니다. 행이라면 이름을 바꾸거나 첫 셀을 따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>The line %1 is read as a row, since its numbers are not the sums of those above. If it is a total, begin it with #.</source>
        <translation>%1 줄은 숫자가 위 행들의 합이 아니어서 행으로 읽습니다. 합계라면 맨 앞에 #을 붙이세요.</translation>
    </message>
    <message>
        <source>This line has words where numbers belong, so it is kept as a description and not read as a row. If it is a row, give it numbers.</source>
        <translation>숫자가 올 자리에 글자가 있어 이 줄은 행으로 읽지 않고 설명으로 유지합니다. 행이 맞다면 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>This line has more than 1,000 columns, which is the limit. Remove the extra ones.</source>
        <translation>이 줄의 열이 한도인 1,000개를 넘습니다. 초과한 열을 삭제하세요.</translation>
    </message>
    <message>
        <source>Cell %1 is over the limit of 64 KB. Shorten it, or look for a quote that is not closed.</source>
        <translation>%1 셀이 한도인 64 KB를 넘습니다. 내용을 줄이거나 닫히지 않은 따옴표가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>The row ends after %1 of %2, so the rest have their defaults. Complete it, unless that is meant.</source>
        <translation>행이 %2개 중 %1에서 끝나 나머지는 기본값을 사용합니다. 의도한 것이 아니라면 마저 채우세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>셀 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The row has %1 and the header %2, so its values may have shifted. Put quotes round a value that holds the separator, or name the extra column in the header.</source>
        <translation>행(%1)과 헤더(%2개)의 셀 수가 달라 값이 밀렸을 수 있습니다. 구분자가 든 값을 따옴표로 감싸거나 헤더에 추가 열의 이름을 넣으세요.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. It is read as %1 and will be exported as that. If its text looks wrong, choose its encoding (--encoding NAME).</source>
        <translation>파일이 UTF-8이 아닙니다. %1 인코딩으로 읽고 내보냅니다. 글자가 깨져 보이면 인코딩을 선택하세요(--encoding NAME).</translation>
    </message>
    <message>
        <source>The file has more than 1,000 columns, which is the limit. Remove the extra ones.</source>
        <translation>파일의 열이 한도인 1,000개를 넘습니다. 초과한 열을 삭제하세요.</translation>
    </message>
    <message>
        <source>The file is empty. It needs at least a header line.</source>
        <translation>파일이 비어 있습니다. 최소한 헤더 줄은 있어야 합니다.</translation>
    </message>
    <message>
        <source>This line cannot be the header: it is blank, inside a cell, or not among the first 30. Name another.</source>
        <translation>이 줄은 비어 있거나, 셀 안에 있거나, 처음 30줄을 벗어나 헤더가 될 수 없습니다. 다른 줄을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 has a character that %2 cannot hold. Change the text, or choose an encoding that your game reads (--encoding UTF-8, or CP949).</source>
        <translation>%1에 %2 인코딩으로 담을 수 없는 문자가 있습니다. 텍스트를 바꾸거나 게임이 읽는 인코딩을 고르세요 (--encoding UTF-8 또는 CP949).</translation>
    </message>
    <message>
        <source>%1 makes its line a comment or a total, so the row would not be read back. Begin it with something else, or delete it if it is no row.</source>
        <translation>%1 때문에 이 줄이 주석이나 합계가 되어 다시 읽을 때 행이 빠집니다. 다른 글자로 시작하거나, 행이 아니라면 삭제하세요.</translation>
    </message>
    <message>
        <source>%1 holds the separator or a line break, so it is written in quotes, which this file has never had. If your game splits lines itself, reword it.</source>
        <translation>%1 값에 구분자나 줄바꿈이 있어, 이 파일에서 쓰인 적 없는 따옴표로 감싸 저장합니다. 게임이 줄을 직접 나눠 읽는다면 고쳐 쓰세요.</translation>
    </message>
    <message>
        <source>The file stops in the middle of a line, as if half written. If it is complete, end it with a line break.</source>
        <translation>쓰다 만 것처럼 파일이 줄 중간에서 끝납니다. 완전한 파일이라면 끝에 줄 바꿈을 넣으세요.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, and has too little text to show its encoding. Save it as CSV UTF-8, or choose its encoding (--encoding NAME).</source>
        <translation>파일이 UTF-8이 아니고, 글자가 너무 적어 인코딩을 알 수 없습니다. CSV UTF-8로 저장하거나 인코딩을 지정하세요(--encoding NAME).</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Use one such as UTF-8, UTF-16LE, CP949 or windows-1252.</source>
        <translation>알 수 없는 인코딩입니다: %1. UTF-8, UTF-16LE, CP949, windows-1252 등을 사용하세요.</translation>
    </message>
    <message>
        <source>This is an Excel workbook, not text. Import it, or save it as CSV UTF-8.</source>
        <translation>텍스트가 아니라 Excel 통합 문서입니다. 가져오기를 사용하거나 CSV UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>This is not a text file: it holds zero bytes. Import a CSV file.</source>
        <translation>널(0) 바이트가 들어 있어 텍스트 파일이 아닙니다. CSV 파일을 가져오세요.</translation>
    </message>
    <message>
        <source>This line is not valid %1 text. Save the file as CSV UTF-8, or choose its encoding (--encoding NAME).</source>
        <translation>이 줄은 올바른 %1 텍스트가 아닙니다. 파일을 CSV UTF-8로 저장하거나 인코딩을 선택하세요(--encoding NAME).</translation>
    </message>
    <message>
        <source>a Unity asset</source>
        <translation>Unity 에셋</translation>
    </message>
    <message>
        <source>a Godot resource or scene</source>
        <translation>Godot 리소스 또는 씬</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>a TOML or INI file</source>
        <translation>TOML 또는 INI 파일</translation>
    </message>
    <message>
        <source>XML or HTML</source>
        <translation>XML 또는 HTML</translation>
    </message>
    <message>
        <source>a Markdown table</source>
        <translation>Markdown 표</translation>
    </message>
    <message>
        <source>groups are nested more than 100 deep</source>
        <translation>그룹 중첩이 100단계를 넘음</translation>
    </message>
    <message>
        <source>This cannot be read as Tiled&apos;s XML or JSON (%1). Save it again from Tiled.</source>
        <translation>Tiled의 XML이나 JSON으로 읽을 수 없습니다(%1). Tiled에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>Groups are nested more than 100 deep. Flatten them in Tiled.</source>
        <translation>그룹 중첩이 100단계를 넘습니다. Tiled에서 중첩을 푸세요.</translation>
    </message>
    <message>
        <source>This is not well-formed JSON. Save it again from Tiled.</source>
        <translation>올바른 형식의 JSON이 아닙니다. Tiled에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>The map&apos;s .tiled-project cannot be read, so walls that its classes mark are missing. Save it again from Tiled.</source>
        <translation>맵의 .tiled-project를 읽을 수 없어 클래스로 표시한 벽이 빠집니다. Tiled에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>Put it there or beside the map, and import the map again.</source>
        <translation>파일을 그 위치나 맵 옆에 두고 맵을 다시 가져오세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found, so plain tiles are drawn, and walls that it marks are missing.</source>
        <translation>&quot;%1&quot; 파일이 없어 단순한 타일로 그리며, 이 파일에 지정된 벽은 빠집니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found, so its objects have only what the map says of them.</source>
        <translation>&quot;%1&quot; 파일이 없어 해당 오브젝트는 맵에 적힌 정보만 사용합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a readable Tiled tileset, so plain tiles are drawn, and walls that it marks are missing. Save it again from Tiled.</source>
        <translation>&quot;%1&quot; 파일을 Tiled 타일셋으로 읽을 수 없어 단순한 타일로 그리며, 이 파일에 지정된 벽은 빠집니다. Tiled에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a readable Tiled template, so its objects have only what the map says of them. Save it again from Tiled.</source>
        <translation>&quot;%1&quot; 파일을 Tiled 템플릿으로 읽을 수 없어 해당 오브젝트는 맵에 적힌 정보만 사용합니다. Tiled에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found, so a plain stand-in is drawn.</source>
        <translation>&quot;%1&quot; 파일이 없어 단순한 대체 이미지로 그립니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a PNG, JPEG, GIF or BMP picture, so a plain stand-in is drawn. Save it as PNG.</source>
        <translation>&quot;%1&quot; 파일은 PNG, JPEG, GIF, BMP 이미지가 아니어서 단순한 대체 이미지로 그립니다. PNG로 저장하세요.</translation>
    </message>
    <message>
        <source>The map has no tiles. Draw its ground in Tiled.</source>
        <translation>맵에 타일이 없습니다. Tiled에서 바닥을 그리세요.</translation>
    </message>
    <message>
        <source>The map spans %1 × %2 tiles, and the limit is 16 million. Crop it in Tiled, and erase any stray tiles far out.</source>
        <translation>맵 크기가 %1 × %2 타일로 한도인 1,600만 개를 넘습니다. Tiled에서 맵을 자르고 멀리 떨어진 타일을 지우세요.</translation>
    </message>
    <message>
        <source>This is a Tiled tileset, not a map. Name the map that uses it.</source>
        <translation>맵이 아니라 Tiled 타일셋입니다. 이 타일셋을 쓰는 맵을 지정하세요.</translation>
    </message>
    <message>
        <source>This is a Tiled template, not a map. Name the map that uses it.</source>
        <translation>맵이 아니라 Tiled 템플릿입니다. 이 템플릿을 쓰는 맵을 지정하세요.</translation>
    </message>
    <message>
        <source>This is not a Tiled map. In Tiled, save the map as TMX or JSON.</source>
        <translation>Tiled 맵이 아닙니다. Tiled에서 맵을 TMX나 JSON으로 저장하세요.</translation>
    </message>
    <message>
        <source>The map is %1, and only orthogonal maps can be played. Draw it with Orientation set to Orthogonal in Tiled.</source>
        <translation>%1 방식의 맵이며, 직교 맵만 플레이할 수 있습니다. Tiled에서 방향(Orientation)을 직교(Orthogonal)로 설정해 그리세요.</translation>
    </message>
    <message>
        <source>The map has no tile size. Set one in Tiled&apos;s Map Properties.</source>
        <translation>맵에 타일 크기가 없습니다. Tiled의 맵 속성에서 설정하세요.</translation>
    </message>
    <message>
        <source>The map&apos;s layers unpack to more than 256 MB. Merge some of them in Tiled, or crop the map.</source>
        <translation>맵 레이어의 압축을 풀면 256 MB를 넘습니다. Tiled에서 일부 레이어를 병합하거나 맵을 자르세요.</translation>
    </message>
    <message>
        <source>Save the map again from Tiled.</source>
        <translation>Tiled에서 맵을 다시 저장하세요.</translation>
    </message>
    <message>
        <source>The layer %1 has %2, which is not a tile number.</source>
        <translation>%1 레이어의 %2 값은 타일 번호가 아닙니다.</translation>
    </message>
    <message>
        <source>The layer %1 has the unknown compression %2.</source>
        <translation>%1 레이어의 압축 방식을 알 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The layer %1 is damaged, or has more than its %2.</source>
        <translation>%1 레이어가 손상되었거나 정해진 크기(%2)를 넘습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>타일 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The layer %1 has the unknown encoding %2.</source>
        <translation>%1 레이어의 인코딩을 알 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>The layer %1 has %2 where its size needs %3.</source>
        <translation>%1 레이어의 내용은 %2인데, 크기에 맞으려면 %3개가 필요합니다.</translation>
    </message>
    <message>
        <source>This WAV file has no sound in it.</source>
        <translation>이 WAV 파일에는 소리가 없습니다.</translation>
    </message>
    <message>
        <source>This is not a WAV sound.</source>
        <translation>WAV 사운드가 아닙니다.</translation>
    </message>
    <message>
        <source>Export it as WAV from your audio program.</source>
        <translation>오디오 프로그램에서 WAV로 내보내세요.</translation>
    </message>
    <message>
        <source>Unpacked, it is over the limit of 256 MB. Export a shorter loop.</source>
        <translation>압축을 풀면 한도인 256 MB를 넘습니다. 더 짧은 루프로 내보내세요.</translation>
    </message>
    <message>
        <source>The formula in cell %1 has no stored result. Open the workbook in Excel and save it.</source>
        <translation>%1 셀의 수식에 저장된 결과가 없습니다. Excel에서 통합 문서를 열어 저장하세요.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short. Open it in Excel and save it again.</source>
        <translation>통합 문서가 손상되었거나 잘렸습니다. Excel에서 열어 다시 저장하세요.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with any value. Import one that holds a table.</source>
        <translation>통합 문서에 값이 있는 시트가 없습니다. 테이블이 든 문서를 가져오세요.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is over the limit of 256 MB. Split it.</source>
        <translation>압축을 풀면 통합 문서가 한도인 256 MB를 넘습니다. 문서를 나누세요.</translation>
    </message>
    <message>
        <source>This is not an Excel workbook, or a damaged one: it lacks %1. Save it as .xlsx or as CSV UTF-8.</source>
        <translation>Excel 통합 문서가 아니거나 손상되었습니다(%1 없음). .xlsx나 CSV UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>The workbook is damaged in %1. Open it in Excel and save it again.</source>
        <translation>통합 문서의 %1 부분이 손상되었습니다. Excel에서 열어 다시 저장하세요.</translation>
    </message>
    <message>
        <source>The workbook is damaged: a cell&apos;s text is missing. Open it in Excel and save it again.</source>
        <translation>통합 문서가 손상되어 셀의 텍스트가 없습니다. Excel에서 열어 다시 저장하세요.</translation>
    </message>
    <message>
        <source>Cell %1 shows the error %2. Correct it in Excel, and save the workbook.</source>
        <translation>%1 셀에 %2 오류가 있습니다. Excel에서 고친 뒤 통합 문서를 저장하세요.</translation>
    </message>
    <message>
        <source>Cell %1 is damaged: %2 is stored as a number or a date, and is none. Type it again in Excel, or export the workbook again.</source>
        <translation>%1 셀이 손상되었습니다. %2 값이 숫자나 날짜로 저장되어 있지만 둘 다 아닙니다. Excel에서 다시 입력하거나 통합 문서를 다시 내보내세요.</translation>
    </message>
    <message>
        <source>A sheet has more than 1,000 columns or 2,000,000 rows, which are the limits. Remove the extra ones.</source>
        <translation>시트가 한도인 1,000열 또는 2,000,000행을 넘습니다. 초과한 부분을 삭제하세요.</translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. In Excel, save it as .xlsx with no password.</source>
        <translation>예전 .xls 형식이거나 암호가 걸린 통합 문서입니다. Excel에서 암호 없이 .xlsx로 저장하세요.</translation>
    </message>
    <message>
        <source>A workbook holds at most 1,048,575 rows, and 32,767 characters in a cell. Export this table as CSV.</source>
        <translation>통합 문서는 최대 1,048,575행, 셀당 32,767자까지 담을 수 있습니다. 이 테이블은 CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>The workbook cannot be made. Free some space in the temporary folder.</source>
        <translation>통합 문서를 만들 수 없습니다. 임시 폴더의 공간을 확보하세요.</translation>
    </message>
    <message>
        <source>More than 200 formulas lead to this one. Shorten the chain.</source>
        <translation>이 수식까지 이어지는 수식이 200개를 넘습니다. 참조 단계를 줄이세요.</translation>
    </message>
    <message>
        <source>The formula is part of a cycle: %1. Give one of these cells a number.</source>
        <translation>수식이 순환 참조에 속합니다: %1. 이 셀 중 하나에 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, which could be several constants. Rename one of them.</source>
        <translation>수식의 %1에 해당하는 상수가 여러 개입니다. 그중 하나의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, which is neither a column of %2 nor a constant. Correct it, or add the constant.</source>
        <translation>수식의 %1 항목은 %2의 열도 상수도 아닙니다. 수식을 고치거나 상수를 추가하세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, which has an error. Fix that first.</source>
        <translation>수식이 참조하는 %1에 오류가 있습니다. 그 오류부터 고치세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, and %2 there is not a number. Correct one of the two.</source>
        <translation>수식이 참조하는 %1의 %2 값은 숫자가 아닙니다. 둘 중 하나를 고치세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, which is none, and so gives no number. Bound it with min(), or give that cell a number.</source>
        <translation>수식이 쓰는 %1 셀이 none이어서 숫자가 나오지 않습니다. min()으로 상한을 두거나 그 셀에 숫자를 넣으세요.</translation>
    </message>
    <message>
        <source>The formula uses prev, and this is the first row. Give the cell a number.</source>
        <translation>첫 행의 수식에서 prev를 사용합니다. 셀에 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, which is empty. Give that cell a number.</source>
        <translation>수식이 참조하는 %1 셀이 비어 있습니다. 그 셀에 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>The formula has no usable result: it divides by 0, takes the root of a negative number, or grows too large. Check the cells that it uses.</source>
        <translation>0으로 나누거나, 음수의 제곱근을 구하거나, 값이 너무 커서 수식 결과를 쓸 수 없습니다. 참조하는 셀을 확인하세요.</translation>
    </message>
    <message>
        <source>Recalculate</source>
        <translation>다시 계산</translation>
    </message>
    <message>
        <source>The formula %1 has a bracket too many or too few.</source>
        <translation>%1 수식의 괄호 짝이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The formula %1 ends too early.</source>
        <translation>%1 수식이 중간에 끝납니다.</translation>
    </message>
    <message>
        <source>The formula %1 cannot be read.</source>
        <translation>%1 수식을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Write it like =round(prev.Hp * 1.2) + Bonus.</source>
        <translation>=round(prev.Hp * 1.2) + Bonus 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>The formula %1 has a comma outside a function. Write numbers like 1200 and 2.5.</source>
        <translation>%1 수식에서 함수 밖에 쉼표가 있습니다. 숫자는 1200, 2.5처럼 쓰세요.</translation>
    </message>
    <message>
        <source>column name</source>
        <translation>열 이름</translation>
    </message>
    <message>
        <source>deleted column</source>
        <translation>삭제된 열</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>수식</translation>
    </message>
    <message>
        <source>fixed value</source>
        <translation>고정값</translation>
    </message>
    <message>
        <source>lines above the header</source>
        <translation>헤더 위의 줄</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>주석</translation>
    </message>
    <message>
        <source>row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>file</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>deleted table</source>
        <translation>삭제된 테이블</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>버전 %1</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>column formula</source>
        <translation>열 수식</translation>
    </message>
    <message>
        <source>order of rows</source>
        <translation>행 순서</translation>
    </message>
    <message>
        <source>reordered</source>
        <translation>순서 변경됨</translation>
    </message>
    <message>
        <source>reordered differently</source>
        <translation>다른 순서로 변경됨</translation>
    </message>
    <message>
        <source>deleted row</source>
        <translation>삭제된 행</translation>
    </message>
    <message>
        <source>key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>unclear which row is which</source>
        <translation>행 대응이 불분명함</translation>
    </message>
    <message>
        <source>A row&apos;s hidden id is too large to count on from. Give it a small one with SQL, or get a whole copy of the file.</source>
        <translation>행의 숨은 id가 너무 커서 다음 번호를 매길 수 없습니다. SQL로 작은 값을 지정하거나 온전한 파일 사본을 구하세요.</translation>
    </message>
    <message>
        <source>Reload the changed project file</source>
        <translation>변경된 프로젝트 파일 다시 불러오기</translation>
    </message>
    <message>
        <source>Edits made meanwhile</source>
        <translation>그사이 편집한 내용</translation>
    </message>
    <message>
        <source>The file is damaged or only half merged. Finish the merge, or restore the file.</source>
        <translation>파일이 손상되었거나 병합이 끝나지 않았습니다. 병합을 마치거나 파일을 복원하세요.</translation>
    </message>
    <message>
        <source>The file has git&apos;s conflict markers. Finish the merge.</source>
        <translation>파일에 git 충돌 표시가 있습니다. 병합을 마치세요.</translation>
    </message>
    <message>
        <source>%1 is not the name of a .csv, .tsv or .txt file in the folder. Correct it.</source>
        <translation>%1 항목은 폴더 안의 .csv, .tsv, .txt 파일 이름이 아닙니다. 이름을 고치세요.</translation>
    </message>
    <message>
        <source>The file is missing from the folder. Bring it back, or link the folder again to write it anew.</source>
        <translation>폴더에 파일이 없습니다. 파일을 되돌려 놓거나 폴더를 다시 연결해 새로 만드세요.</translation>
    </message>
    <message>
        <source>Its encoding cannot hold its header. Convert the file to UTF-8.</source>
        <translation>현재 인코딩으로는 헤더를 저장할 수 없습니다. 파일을 UTF-8로 변환하세요.</translation>
    </message>
    <message>
        <source>A newer version of Hordesmith wrote this folder, and it was left as it is. Update Hordesmith.</source>
        <translation>더 새로운 버전의 Hordesmith가 저장한 폴더여서 그대로 두었습니다. Hordesmith를 업데이트하세요.</translation>
    </message>
    <message>
        <source>One version of the file is damaged. Merge it by hand.</source>
        <translation>파일의 한쪽 버전이 손상되었습니다. 직접 병합하세요.</translation>
    </message>
    <message>
        <source>A line has %1 and the header %2. Finish the merge, or restore the file.</source>
        <translation>줄(%1)과 헤더(%2개)의 셀 수가 다릅니다. 병합을 마치거나 파일을 복원하세요.</translation>
    </message>
    <message>
        <source>A file is in the place of the backup folder. Rename or remove it.</source>
        <translation>백업 폴더 자리에 파일이 있습니다. 그 파일의 이름을 바꾸거나 삭제하세요.</translation>
    </message>
    <message>
        <source>This folder cannot be made or written to. Make it and the project&apos;s folder writable, and check the free space.</source>
        <translation>이 폴더를 만들거나 폴더에 쓸 수 없습니다. 이 폴더와 프로젝트 폴더에 쓸 수 있게 하고 남은 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>The copy cannot be named (%1). Close any program that locks this folder.</source>
        <translation>사본의 이름을 바꿀 수 없습니다(%1). 이 폴더를 잠근 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>No backup could be made. Your edits are still saved.</source>
        <translation>백업을 만들 수 없습니다. 편집 내용은 계속 저장됩니다.</translation>
    </message>
    <message>
        <source>No copy of it can be kept in %1, so it was not replaced. Make that folder writable, and check the free space.</source>
        <translation>%1에 사본을 남길 수 없어 파일을 바꾸지 않았습니다. 그 폴더의 쓰기 권한과 남은 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>The project cannot be moved aside, so nothing was changed. Close any program that has it open, and check that its folder is writable.</source>
        <translation>프로젝트를 옮겨 둘 수 없어 아무것도 바꾸지 않았습니다. 프로젝트를 연 프로그램을 닫고 폴더에 쓸 수 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>This project is from a newer version of Hordesmith (format %1; this one reads up to %2), and it was left as it is. Update Hordesmith to open it.</source>
        <translation>더 새로운 버전의 Hordesmith에서 만든 프로젝트여서 그대로 두었습니다(형식 %1, 현재 버전은 %2까지 지원). 열려면 Hordesmith를 업데이트하세요.</translation>
    </message>
    <message>
        <source>This project is from before the first release of Hordesmith (format %1), and it was left as it is. Open it once in Hordesmith 0.1.0, which upgrades it.</source>
        <translation>Hordesmith가 처음 출시되기 전에 만든 프로젝트여서 그대로 두었습니다(형식 %1). Hordesmith 0.1.0에서 한 번 열면 새 형식으로 바뀝니다.</translation>
    </message>
    <message>
        <source>The project is gone, but it has backups. Open it in the workbench, or run `hordesmith-cli restore`, to get it back.</source>
        <translation>프로젝트는 사라졌지만 백업이 있습니다. 워크벤치에서 열거나 `hordesmith-cli restore` 명령으로 복원하세요.</translation>
    </message>
    <message>
        <source>There is no such project. Check the path, or make one with `hordesmith-cli new` or `import`.</source>
        <translation>프로젝트가 없습니다. 경로를 확인하거나 `hordesmith-cli new` 또는 `import` 명령으로 만드세요.</translation>
    </message>
    <message>
        <source>The project cannot be read (%1). Check its permissions.</source>
        <translation>프로젝트를 읽을 수 없습니다(%1). 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>The project is damaged: it no longer begins as one.</source>
        <translation>프로젝트가 손상되었습니다. 파일 앞부분이 프로젝트 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>This is not a Hordesmith project, and it was left as it is. Name a .horde file; CSV files come in by import.</source>
        <translation>Hordesmith 프로젝트가 아니어서 그대로 두었습니다. .horde 파일을 지정하세요. CSV 파일은 가져오기를 사용하세요.</translation>
    </message>
    <message>
        <source>This file already exists, and it was left as it is. Choose another name.</source>
        <translation>이미 있는 파일이어서 그대로 두었습니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>The project cannot be created (%1). Choose a folder that is writable.</source>
        <translation>프로젝트를 만들 수 없습니다(%1). 쓸 수 있는 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The project is damaged: it fails SQLite&apos;s check.</source>
        <translation>프로젝트가 손상되었습니다. SQLite 검사를 통과하지 못했습니다.</translation>
    </message>
    <message>
        <source>Another program changed or removed the project meanwhile, and nothing was written over that. Try again.</source>
        <translation>그사이 다른 프로그램이 프로젝트를 변경하거나 삭제하여 덮어쓰지 않았습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Another program is writing to the project (%1). Close it, or try again.</source>
        <translation>다른 프로그램이 프로젝트에 쓰는 중입니다(%1). 그 프로그램을 닫거나 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The disk refused the project (%1). Free some space, and check the drive.</source>
        <translation>디스크에 프로젝트를 저장하지 못했습니다(%1). 공간을 확보하고 드라이브를 확인하세요.</translation>
    </message>
    <message>
        <source>The project cannot be written (%1). Check that it and its folder exist and are writable.</source>
        <translation>프로젝트를 저장할 수 없습니다(%1). 파일과 폴더가 있는지, 쓰기가 가능한지 확인하세요.</translation>
    </message>
    <message>
        <source>There is not enough memory for the project (%1). Close other programs, or make it smaller.</source>
        <translation>프로젝트에 필요한 메모리가 부족합니다(%1). 다른 프로그램을 닫거나 프로젝트 크기를 줄이세요.</translation>
    </message>
    <message>
        <source>The project is damaged (%1).</source>
        <translation>프로젝트가 손상되었습니다(%1).</translation>
    </message>
    <message>
        <source>The project is damaged: the description of its table %1 cannot be read.</source>
        <translation>프로젝트가 손상되었습니다. %1 테이블의 정의를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1. Give the cell the right value, and remove its note.</source>
        <translation>%1. 셀에 올바른 값을 입력하고 메모를 삭제하세요.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>The project has no map, picture or sound of this name. Write it as its cells do.</source>
        <translation>프로젝트에 이 이름의 맵, 이미지, 사운드가 없습니다. 셀에 적힌 대로 쓰세요.</translation>
    </message>
    <message>
        <source>This is not a PNG picture. Export it as PNG from your paint program.</source>
        <translation>PNG 이미지가 아닙니다. 그림 프로그램에서 PNG로 내보내세요.</translation>
    </message>
    <message>
        <source>Only WAV sounds are read. Export it as WAV from your audio program.</source>
        <translation>WAV 사운드만 읽을 수 있습니다. 오디오 프로그램에서 WAV로 내보내세요.</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>The file has been put back as it was before your last export. To keep it so, import it in place of what the project has; otherwise replace it (--force).</source>
        <translation>파일이 마지막 내보내기 전의 상태로 되돌려져 있습니다. 그대로 두려면 프로젝트 내용을 대체하도록 가져오고, 아니면 덮어쓰세요 (--force).</translation>
    </message>
    <message>
        <source>Changes in %1</source>
        <translation>%1의 변경 사항</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>파일 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is open in a spreadsheet, which would save over the export. Close it first.</source>
        <translation>파일이 스프레드시트에 열려 있어 내보낸 내용이 덮어써질 수 있습니다. 먼저 닫으세요.</translation>
    </message>
    <message>
        <source>This is not the file that was last exported here, and it is left as it is. Export into another folder, or replace it and keep a copy (--force).</source>
        <translation>여기에 마지막으로 내보낸 파일이 아니라서 그대로 두었습니다. 다른 폴더로 내보내거나 사본을 남기고 덮어쓰세요 (--force).</translation>
    </message>
    <message>
        <source>The project has never seen this file, and it is left as it is. Import it first, export into another folder, or replace it and keep a copy (--force).</source>
        <translation>프로젝트가 읽거나 쓴 적이 없는 파일이라 그대로 두었습니다. 먼저 가져오거나, 다른 폴더로 내보내거나, 사본을 남기고 덮어쓰세요 (--force).</translation>
    </message>
    <message>
        <source>The folder cannot be created. Choose a place that is writable.</source>
        <translation>폴더를 만들 수 없습니다. 쓰기 가능한 위치를 선택하세요.</translation>
    </message>
    <message>
        <source>In this folder that file holds other rows, so these are not written here. Export into their own folder too.</source>
        <translation>이 폴더의 그 파일에는 다른 행이 들어 있어 이 행들은 여기에 쓰지 않습니다. 원래 폴더로도 내보내세요.</translation>
    </message>
    <message>
        <source>Its keys have changed, as have those of %1, so the two are written together.</source>
        <translation>이 테이블과 %1의 키가 모두 바뀌어 둘을 함께 기록합니다.</translation>
    </message>
    <message>
        <source>It is unclear which of its lines that row was, so the file cannot be written without it. Correct the row first.</source>
        <translation>그 행이 파일의 어느 줄이었는지 분명하지 않아 그 행만 빼고 쓸 수 없습니다. 먼저 행을 고치세요.</translation>
    </message>
    <message>
        <source>The tables %1 and %2 would both be written to this file. Delete the rows of %1, or keep that table for the preview.</source>
        <translation>%1 테이블과 %2 테이블이 모두 이 파일에 기록됩니다. %1 테이블의 행을 삭제하거나 그 테이블을 미리보기 전용으로 두세요.</translation>
    </message>
    <message>
        <source>Its encoding, %1, cannot hold its header. Choose another (--encoding UTF-8).</source>
        <translation>%1 인코딩으로는 헤더를 담을 수 없습니다. 다른 인코딩을 고르세요 (--encoding UTF-8).</translation>
    </message>
    <message>
        <source>The project has %1, none of them an edit to these files. Check it to list them.</source>
        <translation>프로젝트에 %1가 있지만 이 파일들을 편집해서 생긴 것은 아닙니다. 검사하면 목록을 볼 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>오류 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 다시 불러오기</translation>
    </message>
    <message>
        <source>This asset&apos;s name leads out of the folder, so it is not written. Import it again under a plain name.</source>
        <translation>이 에셋의 이름이 폴더 밖을 가리켜 저장하지 않습니다. 단순한 이름으로 다시 가져오세요.</translation>
    </message>
    <message>
        <source>Another version of this file is there, so nothing was written. Choose another folder.</source>
        <translation>이 파일의 다른 버전이 이미 있어 아무것도 저장하지 않았습니다. 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Follow the copy of %1</source>
        <translation>%1 사본에 연결</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>%1 인코딩으로 변환</translation>
    </message>
    <message>
        <source>There is no such folder. Check the path and the drive.</source>
        <translation>폴더가 없습니다. 경로와 드라이브를 확인하세요.</translation>
    </message>
    <message>
        <source>The side folder has a link here, and nothing is written through one. Remove the link.</source>
        <translation>보조 폴더의 이 위치에 링크가 있으며, 링크를 통해서는 쓰지 않습니다. 링크를 제거하세요.</translation>
    </message>
    <message>
        <source>The file cannot be removed. Close any program that locks it.</source>
        <translation>파일을 삭제할 수 없습니다. 파일을 잠근 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>The edit to row %1 is held back. %2: %3</source>
        <translation>%1 행의 편집이 보류되었습니다. %2: %3</translation>
    </message>
    <message>
        <source>A spreadsheet that opens the file would run %1 as a formula. Reword it, or have it written as typed (--as-typed).</source>
        <translation>스프레드시트로 파일을 열면 수식으로 실행되는 텍스트입니다: %1. 문구를 바꾸거나 입력한 그대로 쓰도록 하세요 (--as-typed).</translation>
    </message>
    <message>
        <source>%1 is only in the table %2, which is preview only, so your game&apos;s files will not have it. Add it to your game, or export that table too (&quot;My game reads it&quot;, or `game-reads PROJECT %2`).</source>
        <translation>%1 항목은 미리보기 전용인 %2 테이블에만 있으므로 내 게임의 파일에는 들어가지 않습니다. 게임에 직접 추가하거나 그 테이블도 내보내세요(&quot;내 게임에서 사용&quot; 또는 `game-reads PROJECT %2`).</translation>
    </message>
    <message>
        <source>Choose what the game reads</source>
        <translation>게임에서 사용할 테이블 선택</translation>
    </message>
    <message>
        <source>It has little but its name in common with the %1 table, so it is kept as a plain table, which the preview ignores. To play with it, import it as that table (--table %1), and map its headers (--map THEIRS=OURS).</source>
        <translation>%1 테이블과 이름 말고는 공통점이 거의 없어, 미리보기가 읽지 않는 일반 테이블로 보관합니다. 플레이에 쓰려면 그 테이블로 가져오고(--table %1) 헤더를 연결하세요(--map THEIRS=OURS).</translation>
    </message>
    <message>
        <source>It has no %1 column, so it is kept as a plain table, which the preview ignores. To play with it, map a header to that column (--map THEIRS=%1).</source>
        <translation>%1 열이 없어 미리보기에 쓰이지 않는 일반 테이블로 보관합니다. 플레이에 쓰려면 헤더를 그 열에 매핑하세요(--map THEIRS=%1).</translation>
    </message>
    <message>
        <source>This workbook is left out, since the folder has CSV files. Import it by name to read it.</source>
        <translation>폴더에 CSV 파일이 있어 이 통합 문서는 제외됩니다. 읽으려면 파일을 직접 지정해 가져오세요.</translation>
    </message>
    <message>
        <source>This sheet is hidden, so it is left out. To import it, show it in Excel, or name it (--sheet %1).</source>
        <translation>숨겨진 시트라서 제외합니다. 가져오려면 Excel에서 숨기기를 취소하거나 이름을 지정하세요(--sheet %1).</translation>
    </message>
    <message>
        <source>It has no sheet %1 with any value. The sheets are: %2.</source>
        <translation>값이 있는 %1 시트가 없습니다. 시트 목록: %2.</translation>
    </message>
    <message>
        <source>%1 was changed both in the project (ours) and in the file (theirs): %2. Make them agree, or choose a side (--prefer ours, or theirs).</source>
        <translation>%1: 프로젝트(ours)와 파일(theirs) 양쪽에서 바뀌었습니다: %2. 두 값을 맞추거나 한쪽을 고르세요 (--prefer ours 또는 theirs).</translation>
    </message>
    <message>
        <source>The file lacks some of the project&apos;s changes to %1. Either it was made before them, or it takes them back. Keep them (--prefer ours), or take the file&apos;s side (--prefer theirs).</source>
        <translation>프로젝트의 %1 테이블 변경 내용 일부가 이 파일에 없습니다. 그 전에 만든 파일이거나 변경을 되돌린 것입니다. 변경을 유지하거나 (--prefer ours), 파일 쪽을 따르세요 (--prefer theirs).</translation>
    </message>
    <message>
        <source>The project has never seen this file, so it cannot be merged with your edits to %1. Compare the two, or import it in place of what the project has (--force).</source>
        <translation>프로젝트가 읽거나 쓴 적이 없는 파일이라 %1 테이블의 편집 내용과 병합할 수 없습니다. 둘을 비교하거나 프로젝트 내용을 대체하도록 가져오세요 (--force).</translation>
    </message>
    <message>
        <source>The project has changes to %1 that the file lacks, and they stay. To drop them, import the file in place of what the project has (--force).</source>
        <translation>%1 테이블에는 파일에 없는 변경 내용이 있으며 그대로 유지됩니다. 버리려면 프로젝트 내용을 대체하도록 가져오세요 (--force).</translation>
    </message>
    <message>
        <source>One table name was given for several files or sheets. Import them one at a time; --sheet picks a sheet.</source>
        <translation>여러 파일 또는 시트에 테이블 이름 하나를 지정했습니다. 하나씩 가져오세요. 시트는 --sheet로 선택합니다.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
    <message>
        <source>It replaces another file of this name in the project. To keep both, rename this one before importing it.</source>
        <translation>프로젝트에 있는 같은 이름의 파일을 대체합니다. 둘 다 유지하려면 이 파일의 이름을 바꾼 뒤 가져오세요.</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>철자를 확인하세요.</translation>
    </message>
    <message>
        <source>No file has a header %1 in a table with the column %2.</source>
        <translation>%2 열이 있는 테이블에 %1 헤더를 가진 파일이 없습니다.</translation>
    </message>
    <message>
        <source>No file has a number column that is read as %1.</source>
        <translation>%1 열로 읽히는 숫자 열을 가진 파일이 없습니다.</translation>
    </message>
    <message>
        <source>No file lacks a column %1 of its table.</source>
        <translation>테이블의 %1 열이 빠진 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The file has another value than the formula gives, so the cell keeps that value and its formula is off.</source>
        <translation>파일의 값이 수식 결과와 달라, 셀은 파일의 값을 유지하고 수식은 꺼집니다.</translation>
    </message>
    <message>
        <source>It looks like the %1 table, and has rows that another file has too, so it is kept as a plain table. To play with it instead, import it alone as that table (--table %1).</source>
        <translation>%1 테이블처럼 보이지만 다른 파일과 겹치는 행이 있어 일반 테이블로 둡니다. 이 파일로 플레이하려면 이 파일만 그 테이블로 가져오세요 (--table %1).</translation>
    </message>
    <message>
        <source>It would replace the table %1, as %2 does. Import one of them, or give this one another name (--table).</source>
        <translation>이 파일과 %2 파일이 모두 %1 테이블을 대체합니다. 하나만 가져오거나 이 파일에 다른 이름을 지정하세요(--table).</translation>
    </message>
    <message>
        <source>The table %1 stays, and is still the one that is written to this file. %2 is a copy of it. To move the file to %2, replace what the project has (--force).</source>
        <translation>%1 테이블은 그대로 남고 계속 이 파일에 쓰입니다. %2 테이블은 그 사본입니다. 파일을 %2 테이블로 옮기려면 프로젝트 내용을 대체하세요 (--force).</translation>
    </message>
    <message>
        <source>The file is as it was before your edits were exported over it, so it would undo them. If that is meant, import it in place of what the project has (--force).</source>
        <translation>편집 내용을 내보내기 전의 파일이라 가져오면 편집이 되돌려집니다. 그러려는 것이면 프로젝트 내용을 대체하도록 가져오세요 (--force).</translation>
    </message>
    <message>
        <source>It would remove rows that came from %1, such as %2. Import it as a table of its own (--table NAME), or in place of what the project has (--force).</source>
        <translation>%1에서 온 행(예: %2)이 삭제됩니다. 별도의 테이블로 가져오거나 (--table NAME), 프로젝트 내용을 대체하도록 가져오세요 (--force).</translation>
    </message>
    <message>
        <source>It would replace most of the values that came from another file, %1. Import it as a table of its own (--table NAME), or in place of what the project has (--force).</source>
        <translation>다른 파일(%1)에서 온 값 대부분이 바뀝니다. 별도의 테이블로 가져오거나 (--table NAME), 프로젝트 내용을 대체하도록 가져오세요 (--force).</translation>
    </message>
    <message>
        <source>It is older than the %1 that the project has read, and would change values that came from that. If that is meant, import it in place of what the project has (--force).</source>
        <translation>프로젝트가 읽은 %1보다 오래된 파일이며, 거기서 온 값을 바꾸게 됩니다. 그러려는 것이면 프로젝트 내용을 대체하도록 가져오세요 (--force).</translation>
    </message>
    <message>
        <source>This is a copy of %1, so it does not follow that project&apos;s linked folder.</source>
        <translation>%1의 사본이라 그 프로젝트의 연결된 폴더를 따르지 않습니다.</translation>
    </message>
    <message>
        <source>The linked folder is not there, so its changes are not known. Link the project again, or unlink it.</source>
        <translation>연결된 폴더가 없어 그곳의 변경 내용을 알 수 없습니다. 다시 연결하거나 연결을 해제하세요.</translation>
    </message>
    <message>
        <source>It was changed both in the project (ours) and in the linked folder (theirs): %1. Make them agree, or run `sync --prefer ours` or `theirs`.</source>
        <translation>프로젝트(ours)와 연결된 폴더(theirs) 양쪽에서 바뀌었습니다: %1. 두 값을 맞추거나 `sync --prefer ours` 또는 `theirs`를 실행하세요.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>연결 해제</translation>
    </message>
    <message numerus="yes">
        <source>%n linked file(s)</source>
        <translation>
            <numerusform>연결된 파일 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is still in the folder, so its table came back. To be rid of it, remove the file first.</source>
        <translation>파일이 아직 폴더에 있어 테이블이 복원되었습니다. 없애려면 파일을 먼저 삭제하세요.</translation>
    </message>
    <message>
        <source>The notes, formulas or preview-only values of %1 lost their place. They are kept in %2, and return if the row does.</source>
        <translation>%1의 메모, 수식 또는 미리보기 전용 값이 위치를 잃었습니다. %2에 보관되며, 행이 돌아오면 복원됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>행 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was typed over, so it keeps that value and its formula is off. Clear the cell or enter the formula to undo that.</source>
        <translation>%1 셀에 값이 직접 입력되어 그 값을 유지하고 수식은 꺼집니다. 되돌리려면 셀을 비우거나 수식을 입력하세요.</translation>
    </message>
    <message>
        <source>The side folder is gone, perhaps with another git branch. What it held is kept in the project. Link the folder again to write it here.</source>
        <translation>보조 폴더가 사라졌습니다. git 브랜치가 바뀌었을 수 있습니다. 내용은 프로젝트에 보관되어 있습니다. 여기에 기록하려면 폴더를 다시 연결하세요.</translation>
    </message>
    <message>
        <source>The table %1 would be written over this file, which is not its own. Rename or remove the file.</source>
        <translation>%1 테이블이 자기 파일이 아닌 이 파일을 덮어쓰게 됩니다. 파일 이름을 바꾸거나 파일을 삭제하세요.</translation>
    </message>
    <message>
        <source>The edit is held back: a row would be read as a comment or a description. Do not begin its first cell with #, // or _.</source>
        <translation>행이 주석이나 설명으로 읽히게 되어 편집이 보류되었습니다. 첫 셀을 #, // 또는 _ 기호로 시작하지 마세요.</translation>
    </message>
    <message>
        <source>The file is open in a spreadsheet. Your edits are written when it is closed.</source>
        <translation>파일이 스프레드시트에서 열려 있습니다. 파일을 닫으면 편집 내용이 기록됩니다.</translation>
    </message>
    <message>
        <source>The file is being changed. It is merged first.</source>
        <translation>파일이 변경되는 중입니다. 먼저 병합합니다.</translation>
    </message>
    <message>
        <source>Git is changing the folder. If no git is running, delete this file.</source>
        <translation>Git이 폴더를 변경하고 있습니다. 실행 중인 git이 없다면 이 파일을 삭제하세요.</translation>
    </message>
    <message>
        <source>Git is not installed, or not on the PATH. Install it.</source>
        <translation>Git이 설치되지 않았거나 PATH에 없습니다. Git을 설치하세요.</translation>
    </message>
    <message>
        <source>Git refused (%1). Name a folder inside a git repository.</source>
        <translation>Git이 거부했습니다(%1). git 저장소 안의 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>This exists and is none of the three versions, so it was left as it is. Choose another --output, or replace it with --force, which keeps a copy.</source>
        <translation>이미 있는 경로이고 세 버전 중 어느 것도 아니어서 그대로 두었습니다. 다른 --output을 고르거나, 사본을 남기는 --force로 바꾸세요.</translation>
    </message>
    <message>
        <source>The three versions must all be projects, all folders or all CSV files, and only the base may be empty. Check the paths.</source>
        <translation>세 버전은 모두 프로젝트이거나, 모두 폴더이거나, 모두 CSV 파일이어야 하며 기준 버전만 비어 있을 수 있습니다. 경로를 확인하세요.</translation>
    </message>
    <message>
        <source>The merged text has a character that %1 cannot hold. Save both sides as UTF-8 first.</source>
        <translation>병합된 텍스트에 %1 인코딩으로 표현할 수 없는 문자가 있습니다. 먼저 양쪽을 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>lines between markers</source>
        <translation>충돌 표시 사이의 줄</translation>
    </message>
    <message>
        <source>The formula %1 opens a quote and never closes it.</source>
        <translation>수식 %1에 닫히지 않은 따옴표가 있습니다.</translation>
    </message>
    <message>
        <source>The formula %1 is nested more than %2 deep, which is the limit. Split it over several columns.</source>
        <translation>수식 %1의 중첩이 한도인 %2단계를 넘습니다. 여러 열로 나누세요.</translation>
    </message>
    <message>
        <source>This is %1, not a table of rows and columns. Give the file its usual suffix, such as .json, or save its data as a CSV file with a header line.</source>
        <translation>이 파일은 행과 열로 된 테이블이 아니라 %1입니다. .json처럼 본래의 확장자를 붙이거나, 데이터를 헤더 줄이 있는 CSV 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>%1이(가) 있어야 함</translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation>이름 또는 값</translation>
    </message>
    <message>
        <source>a closing quote</source>
        <translation>닫는 따옴표</translation>
    </message>
    <message>
        <source>This is a binary Godot file. Save it as .tres or .tscn in Godot.</source>
        <translation>바이너리 Godot 파일입니다. Godot에서 .tres 또는 .tscn으로 저장하세요.</translation>
    </message>
    <message>
        <source>The file is an instance of itself. Mend it in the engine.</source>
        <translation>파일이 자기 자신을 인스턴스로 포함합니다. 엔진에서 고치세요.</translation>
    </message>
    <message>
        <source>It inherits from %1, which is in none of the game&apos;s files, so its values are left out. Import that too.</source>
        <translation>%1을(를) 상속하지만 게임 파일에 없어 그 값은 빠집니다. 그 파일도 가져오세요.</translation>
    </message>
    <message>
        <source>%1 is inside %2, so this file cannot refer to it. Save it as a file of its own in the engine.</source>
        <translation>%1은(는) %2 안에 있어 이 파일에서 참조할 수 없습니다. 엔진에서 별도 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>Instances bring more than %1 objects and values in all. Import only the folders that hold the game&apos;s data.</source>
        <translation>인스턴스가 가져오는 오브젝트와 값이 모두 %1개를 넘습니다. 게임 데이터가 있는 폴더만 가져오세요.</translation>
    </message>
    <message>
        <source>The file is over the limit of 256 MB. Split it, or leave it out.</source>
        <translation>파일이 한도인 256 MB를 넘습니다. 나누거나 제외하세요.</translation>
    </message>
    <message>
        <source>The file is in %1, which cannot hold the new text. Save it as UTF-8.</source>
        <translation>파일의 인코딩 %1(으)로는 새 텍스트를 담을 수 없습니다. UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>The file has a merge conflict here. Resolve it in git.</source>
        <translation>이 위치에 병합 충돌이 있습니다. git에서 해결하세요.</translation>
    </message>
    <message>
        <source>This is not valid %1 (%2). Correct it, or restore the file.</source>
        <translation>올바른 %1 형식이 아닙니다(%2). 고치거나 파일을 복원하세요.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep. Flatten them, or leave the file out.</source>
        <translation>값이 %1단계보다 깊게 중첩되어 있습니다. 중첩을 줄이거나 파일을 제외하세요.</translation>
    </message>
    <message>
        <source>The file has more than %1 values. Split it, or leave it out.</source>
        <translation>파일의 값이 %1개를 넘습니다. 나누거나 제외하세요.</translation>
    </message>
    <message>
        <source>These edits cannot be written together. Make one at a time.</source>
        <translation>이 편집들은 함께 쓸 수 없습니다. 하나씩 하세요.</translation>
    </message>
    <message>
        <source>This is a binary Unity file. In Unity, set Edit &gt; Project Settings &gt; Editor &gt; Asset Serialization to Force Text.</source>
        <translation>바이너리 Unity 파일입니다. Unity에서 Edit &gt; Project Settings &gt; Editor &gt; Asset Serialization을 Force Text로 설정하세요.</translation>
    </message>
    <message>
        <source>Git LFS has not fetched this file. Run `git lfs pull`.</source>
        <translation>Git LFS가 이 파일을 받지 않았습니다. `git lfs pull`을 실행하세요.</translation>
    </message>
    <message>
        <source>a class with its fields indented below it</source>
        <translation>클래스 이름과 그 아래에 들여 쓴 필드</translation>
    </message>
    <message>
        <source>This is a YAML alias, which Unity neither writes nor reads. Write the value out.</source>
        <translation>Unity가 쓰지도 읽지도 않는 YAML 별칭입니다. 값을 직접 적으세요.</translation>
    </message>
    <message>
        <source>It has a formula. Change the cells that it reads, or change the formula in Excel.</source>
        <translation>수식이 있는 셀입니다. 수식이 읽는 셀을 바꾸거나 Excel에서 수식을 바꾸세요.</translation>
    </message>
    <message>
        <source>It names a column of an Excel table. Rename the column in Excel.</source>
        <translation>Excel 표의 열 이름입니다. Excel에서 열 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>A workbook&apos;s cell holds at most 32,767 characters. Shorten the text.</source>
        <translation>통합 문서의 셀에는 32,767자까지 들어갑니다. 텍스트를 줄이세요.</translation>
    </message>
    <message>
        <source>It is one of the merged cells %1, which have one value. Give them all the same, or unmerge them in Excel.</source>
        <translation>병합된 셀 %1의 일부여서 값이 하나뿐입니다. 모두 같은 값으로 바꾸거나 Excel에서 병합을 해제하세요.</translation>
    </message>
    <message>
        <source>Its number format cannot show %1. Change the format in Excel, or the value.</source>
        <translation>이 셀의 표시 형식으로는 %1 값을 나타낼 수 없습니다. Excel에서 형식을 바꾸거나 값을 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 has merged cells, an array formula, a link, a filter or a rule that would be torn.</source>
        <translation>%1의 병합된 셀, 배열 수식, 링크, 필터 또는 규칙이 깨지게 됩니다.</translation>
    </message>
    <message>
        <source>%1 reads %2, which would be removed.</source>
        <translation>%1에서 읽는 %2이(가) 삭제되게 됩니다.</translation>
    </message>
    <message>
        <source>%1 reads %2, whose rows would be parted.</source>
        <translation>%1에서 읽는 %2의 행이 서로 떨어지게 됩니다.</translation>
    </message>
    <message>
        <source>%1 reads %2 of several sheets at once.</source>
        <translation>%1에서 여러 시트의 %2을(를) 한꺼번에 읽습니다.</translation>
    </message>
    <message>
        <source>The sheet has controls or embedded objects.</source>
        <translation>시트에 컨트롤이나 포함된 개체가 있습니다.</translation>
    </message>
    <message>
        <source>A chart</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>A pivot table</source>
        <translation>피벗 테이블</translation>
    </message>
    <message>
        <source>A picture or a chart begins in row %1, which would be removed.</source>
        <translation>삭제될 %1행에서 그림이나 차트가 시작됩니다.</translation>
    </message>
    <message>
        <source>Cell %1 has a comment, which cannot be moved with it.</source>
        <translation>%1 셀에 메모가 있는데, 메모는 함께 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>The added, removed and moved rows are held back. %1 Make that change in Excel, or undo it here.</source>
        <translation>행의 추가, 삭제, 이동을 보류했습니다. %1 Excel에서 변경하거나 여기서 실행 취소하세요.</translation>
    </message>
    <message>
        <source>A sheet holds at most 1,048,576 rows.</source>
        <translation>시트에는 1,048,576행까지 들어갑니다.</translation>
    </message>
    <message>
        <source>Cell %1 cannot be written. %2</source>
        <translation>%1 셀에 쓸 수 없습니다. %2</translation>
    </message>
    <message>
        <source>The edit to cell %1 is held back. %2</source>
        <translation>%1 셀의 편집을 보류했습니다. %2</translation>
    </message>
    <message>
        <source>The results in %1 may be out of date, since Hordesmith cannot work their formulas out. It and your game read the old ones until you open the workbook in Excel and save it. In LibreOffice, press Ctrl+Shift+F9 first.</source>
        <translation>%1의 수식은 Hordesmith가 계산할 수 없어 결과가 최신이 아닐 수 있습니다. 통합 문서를 Excel에서 열어 저장할 때까지 Hordesmith와 게임은 이전 결과를 읽습니다. LibreOffice에서는 먼저 Ctrl+Shift+F9를 누르세요.</translation>
    </message>
    <message>
        <source>The formula uses next, and this is the last row. Put default() round it for that case.</source>
        <translation>수식이 next를 참조하지만 이 행이 마지막 행입니다. 이 경우를 위해 default()로 감싸세요.</translation>
    </message>
    <message>
        <source>The formula calculates with %1, which is not a number. Take the number out of it with number().</source>
        <translation>수식이 숫자가 아닌 %1 값으로 계산합니다. number()로 숫자를 꺼내세요.</translation>
    </message>
    <message>
        <source>The formula has a list where one value belongs. Take first(), index() or sum() of it.</source>
        <translation>값 하나가 와야 할 자리에 목록이 있습니다. first(), index() 또는 sum()을 쓰세요.</translation>
    </message>
    <message>
        <source>The formula uses t, wave or level where the value must be fixed. Only a spawn row&apos;s interval, size, cap, share and factors may vary.</source>
        <translation>값이 고정되어야 하는 곳에 t, wave 또는 level을 썼습니다. 스폰 행의 간격, 수량, 상한, 비중, 배율만 변할 수 있습니다.</translation>
    </message>
    <message>
        <source>The formula&apos;s result is over the limit of 64 KB for a cell. Shorten it.</source>
        <translation>수식의 결과가 셀 한도인 64 KB를 넘습니다. 줄이세요.</translation>
    </message>
    <message>
        <source>The formula pairs a list of %1 with one of %2. Take both from one table.</source>
        <translation>수식이 %1개짜리 목록과 %2개짜리 목록을 짝짓습니다. 둘 다 한 테이블에서 가져오세요.</translation>
    </message>
    <message>
        <source>The formula takes item %1 of a list of %2. Put default() round it for that case.</source>
        <translation>수식이 %2개짜리 목록에서 %1번째 항목을 가져옵니다. 이 경우를 위해 default()로 감싸세요.</translation>
    </message>
    <message>
        <source>switch() has no case for %1. Add one, or a last value for the rest.</source>
        <translation>switch()에 %1에 해당하는 경우가 없습니다. 경우를 추가하거나 나머지를 위한 마지막 값을 주세요.</translation>
    </message>
    <message>
        <source>There is no number in %1. Put default() round number() for that case.</source>
        <translation>%1에 숫자가 없습니다. 이 경우를 위해 number()를 default()로 감싸세요.</translation>
    </message>
    <message>
        <source>%1 refers to %2, which is in none of the game&apos;s files. Import the file that has it, with its .meta file, or mend the reference in the engine.</source>
        <translation>%1 셀이 참조하는 %2 항목이 게임의 어느 파일에도 없습니다. 그 파일을 .meta 파일과 함께 가져오거나 엔진에서 참조를 고치세요.</translation>
    </message>
    <message>
        <source>%1 names %2, which has no %3. Correct the formula, or put default() round it for that case.</source>
        <translation>%1 셀이 가리키는 %2에는 %3 필드가 없습니다. 수식을 고치거나 이 경우를 위해 default()로 감싸세요.</translation>
    </message>
    <message>
        <source>The file holds %1 together. Fill in all of them, or none.</source>
        <translation>파일은 %1을(를) 함께 저장합니다. 모두 채우거나 모두 비우세요.</translation>
    </message>
    <message>
        <source>The file spreads these entries among others, so none can be added, removed, renamed or moved here. Do it in a text editor.</source>
        <translation>이 항목들은 파일에서 다른 항목 사이에 흩어져 있어 여기서는 추가, 삭제, 이름 변경, 이동을 할 수 없습니다. 텍스트 편집기에서 하세요.</translation>
    </message>
    <message>
        <source>The file has something else in this place. Change it there.</source>
        <translation>파일의 이 자리에는 다른 종류의 값이 있습니다. 파일에서 바꾸세요.</translation>
    </message>
    <message>
        <source>An item of a list cannot be empty. Give it a value, or delete the row.</source>
        <translation>목록의 항목은 비울 수 없습니다. 값을 넣거나 행을 삭제하세요.</translation>
    </message>
    <message>
        <source>The value is inherited from %1, so it cannot be left out here. Give it another.</source>
        <translation>%1에서 상속한 값이라 여기서 비울 수 없습니다. 다른 값을 넣으세요.</translation>
    </message>
    <message>
        <source>The file holds true or false here, and %1 is neither.</source>
        <translation>파일의 이 자리는 true 또는 false인데, %1은(는) 둘 다 아닙니다.</translation>
    </message>
    <message>
        <source>A value of this type cannot be edited here. Change it in the file.</source>
        <translation>이 타입의 값은 여기서 편집할 수 없습니다. 파일에서 바꾸세요.</translation>
    </message>
    <message>
        <source>The file holds a number here, and %1 is none.</source>
        <translation>파일의 이 자리는 숫자인데, %1은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>The file holds an integer here, and cannot hold %1. Round it, or change the field&apos;s type in the game&apos;s script.</source>
        <translation>파일의 이 자리는 정수라서 %1을(를) 담을 수 없습니다. 반올림하거나 게임 스크립트에서 필드의 타입을 바꾸세요.</translation>
    </message>
    <message>
        <source>The file holds a reference here, and nothing that fits it is called %1. Type the name of one of the game&apos;s files, or set it in the engine.</source>
        <translation>파일의 이 자리는 참조인데, 맞는 대상 중 이름이 %1인 것이 없습니다. 게임 파일의 이름을 입력하거나 엔진에서 설정하세요.</translation>
    </message>
    <message>
        <source>Several things are called %1. Type the path of one: %2.</source>
        <translation>이름이 %1인 대상이 여럿입니다. 그중 하나의 경로를 입력하세요: %2.</translation>
    </message>
    <message>
        <source>The row is no longer in its file. Import the file again.</source>
        <translation>이 행은 더 이상 파일에 없습니다. 파일을 다시 가져오세요.</translation>
    </message>
    <message>
        <source>This is the name of a file or of an object in the engine. Rename it there.</source>
        <translation>파일 또는 엔진 오브젝트의 이름입니다. 엔진에서 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>These rows go by their files and their places there, and cannot be moved. Move the rows of the list that refers to them.</source>
        <translation>이 행들은 파일과 그 안의 위치 순서를 따르므로 옮길 수 없습니다. 이 행들을 참조하는 목록의 행을 옮기세요.</translation>
    </message>
    <message>
        <source>The row needs a name that a file can have.</source>
        <translation>이 행에는 파일 이름으로 쓸 수 있는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Only the engine can add such an object. Add it there, and delete this row.</source>
        <translation>이런 오브젝트는 엔진에서만 추가할 수 있습니다. 엔진에서 추가하고 이 행은 삭제하세요.</translation>
    </message>
    <message>
        <source>The row of %1 was deleted, but only the engine can remove that object. Undo it, and remove it there.</source>
        <translation>%1 행을 삭제했지만 그 오브젝트는 엔진에서만 제거할 수 있습니다. 실행 취소한 뒤 엔진에서 제거하세요.</translation>
    </message>
    <message>
        <source>The files make more than %1 tables. Import only the folders that hold the game&apos;s data.</source>
        <translation>파일에서 나오는 테이블이 %1개를 넘습니다. 게임 데이터가 있는 폴더만 가져오세요.</translation>
    </message>
    <message>
        <source>There are more than %1 files. Import only the folders that hold the game&apos;s data.</source>
        <translation>파일이 %1개를 넘습니다. 게임 데이터가 있는 폴더만 가져오세요.</translation>
    </message>
    <message>
        <source>The table of %1 would have too many rows or cells. Leave some files out.</source>
        <translation>%1의 테이블에 행이나 셀이 너무 많습니다. 일부 파일을 제외하세요.</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns. The further ones are not shown, and stay in the file as they are.</source>
        <translation>%1의 열이 %2개를 넘습니다. 나머지 열은 표시되지 않고 파일에 그대로 남습니다.</translation>
    </message>
    <message>
        <source>The row needs a key.</source>
        <translation>이 행에는 키가 필요합니다.</translation>
    </message>
    <message>
        <source>Another row has the key %1. Give this one its own.</source>
        <translation>다른 행이 이미 %1 키를 씁니다. 이 행에는 다른 키를 주세요.</translation>
    </message>
    <message>
        <source>The row needs a parent: the name of a row of %1.</source>
        <translation>이 행에는 parent가 필요합니다. %1의 행 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>The edits would break the file, so they are not written: %1</source>
        <translation>편집 내용이 파일을 망가뜨리므로 쓰지 않았습니다: %1</translation>
    </message>
    <message>
        <source>The view %1 makes it as %2. Edit %3, or the view.</source>
        <translation>%1 뷰가 %2 수식으로 만드는 값입니다. %3 테이블이나 뷰를 편집하세요.</translation>
    </message>
    <message>
        <source>The view %1 makes it as %2, from %3. Edit it there.</source>
        <translation>%1 뷰가 %3에서 %2 수식으로 만드는 값입니다. 그곳에서 편집하세요.</translation>
    </message>
    <message>
        <source>The views imply this row. Give it other values, or change the views.</source>
        <translation>뷰에서 자동으로 생긴 행입니다. 다른 값을 입력하거나 뷰를 바꾸세요.</translation>
    </message>
    <message>
        <source>This row is made from %1, and has the order that it has there.</source>
        <translation>이 행은 %1에서 만들어지며 그곳의 순서를 따릅니다.</translation>
    </message>
    <message>
        <source>This cell goes back into the game&apos;s file, whose loader could not read %1. Write it in the view&apos;s formula for this column instead.</source>
        <translation>이 셀은 게임 파일에 다시 기록되는데, 게임의 로더가 읽을 수 없는 값입니다: %1. 대신 뷰에서 이 열의 수식에 쓰세요.</translation>
    </message>
    <message>
        <source>Several of the edited cells are made from this one, and need it to be both %1 and %2. Edit it there.</source>
        <translation>편집한 여러 셀이 이 셀에서 만들어지는데, 이 셀이 %1이면서 %2여야 합니다. 그곳에서 편집하세요.</translation>
    </message>
    <message>
        <source>This row is made from a row of %1 that makes others too. Edit or delete it there.</source>
        <translation>이 행은 다른 행도 함께 만드는 %1의 행에서 만들어집니다. 그곳에서 편집하거나 삭제하세요.</translation>
    </message>
    <message>
        <source>The view %1 does not fill this column, so a value here is for the preview only.</source>
        <translation>%1 뷰가 이 열을 채우지 않으므로 여기의 값은 미리보기 전용입니다.</translation>
    </message>
    <message>
        <source>An edit here changes %1.</source>
        <translation>여기를 편집하면 %1 셀이 바뀝니다.</translation>
    </message>
    <message>
        <source>In row %1 of %2: %3</source>
        <translation>%2의 %1번째 행: %3</translation>
    </message>
    <message>
        <source>%1 is no table that a view can fill. Name a built-in one, such as StageMonster.</source>
        <translation>%1 테이블은 뷰로 채울 수 없습니다. StageMonster 같은 기본 테이블을 지정하세요.</translation>
    </message>
    <message>
        <source>The project has no table %1. Name one of your game&apos;s, or import its file.</source>
        <translation>프로젝트에 %1 테이블이 없습니다. 내 게임의 테이블을 지정하거나 그 파일을 가져오세요.</translation>
    </message>
    <message>
        <source>%1 has no column %2. Name one of its built-in columns.</source>
        <translation>%1 테이블에는 %2 열이 없습니다. 기본 열 가운데 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>Every row of %1 needs a %2. Bind that column in the view.</source>
        <translation>%1의 모든 행에는 %2 값이 필요합니다. 뷰에서 그 열을 연결하세요.</translation>
    </message>
    <message>
        <source>The view makes more than 2,000,000 rows, which is the limit.</source>
        <translation>뷰가 만드는 행이 한도인 2,000,000개를 넘습니다.</translation>
    </message>
    <message>
        <source>The view now fills this column, so the value is not used. Delete it.</source>
        <translation>이제 뷰가 이 열을 채우므로 이 값은 쓰이지 않습니다. 삭제하세요.</translation>
    </message>
    <message>
        <source>The view no longer makes this row or column, so what was typed is not used. Correct it, or delete it.</source>
        <translation>뷰가 더는 이 행이나 열을 만들지 않으므로 입력한 값이 쓰이지 않습니다. 고치거나 삭제하세요.</translation>
    </message>
    <message>
        <source>It comes from %1.</source>
        <translation>%1에서 온 값입니다.</translation>
    </message>
    <message>
        <source>This folder lies inside the game&apos;s, so the game&apos;s other files are not written. Export into %1 too.</source>
        <translation>이 폴더는 게임 폴더 안에 있어서 게임의 다른 파일은 쓰지 않습니다. %1에도 내보내세요.</translation>
    </message>
    <message>
        <source>The workbook no longer has this sheet. Bring it back, or import the workbook again.</source>
        <translation>통합 문서에 이 시트가 더 이상 없습니다. 시트를 되돌려 놓거나 통합 문서를 다시 가져오세요.</translation>
    </message>
    <message>
        <source>%1 varies during play, and the game&apos;s loader expects a number here. Write a number, or if the game works such formulas out, have it written as typed (--as-typed).</source>
        <translation>플레이 중에 변하는 값입니다: %1. 게임의 로더는 여기서 숫자를 읽습니다. 숫자를 쓰거나, 게임이 이런 수식을 계산한다면 입력한 그대로 쓰도록 하세요 (--as-typed).</translation>
    </message>
    <message>
        <source>%1 is a mix, and the game&apos;s loader expects one monster here. Give each monster a row, or if the game reads mixes, have it written as typed (--as-typed).</source>
        <translation>여러 몬스터의 혼합입니다: %1. 게임의 로더는 여기서 몬스터 하나를 읽습니다. 몬스터마다 행을 만들거나, 게임이 혼합을 읽는다면 입력한 그대로 쓰도록 하세요 (--as-typed).</translation>
    </message>
    <message>
        <source>The edit to row %1 is held back. %2</source>
        <translation>%1 행의 편집이 보류되었습니다. %2</translation>
    </message>
    <message>
        <source>The sheet&apos;s cells hold whole lines of a table, so it cannot be edited by cell. Split them in Excel, with Text to Columns.</source>
        <translation>시트의 셀마다 테이블의 한 줄이 통째로 들어 있어 셀 단위로 편집할 수 없습니다. Excel의 텍스트 나누기로 나누세요.</translation>
    </message>
    <message>
        <source>The edits are held back: a sheet&apos;s columns cannot be removed or moved from here, as %1 would be. Make that change in Excel, or undo it here.</source>
        <translation>편집을 보류했습니다. 시트의 열(%1)은 여기서 삭제하거나 옮길 수 없습니다. Excel에서 변경하거나 여기서 실행 취소하세요.</translation>
    </message>
    <message>
        <source>Hordesmith does not read this kind of file. It reads CSV, TSV, .xlsx, JSON, TOML, and Unity&apos;s and Godot&apos;s text files. Save the data as one of those, or name the file .csv if it is one.</source>
        <translation>Hordesmith는 이 종류의 파일을 읽지 못합니다. CSV, TSV, .xlsx, JSON, TOML과 Unity·Godot의 텍스트 파일을 읽습니다. 데이터를 그중 하나로 저장하거나, CSV 파일이라면 확장자를 .csv로 바꾸세요.</translation>
    </message>
    <message>
        <source>No table was found in the folder or below it. Name the game&apos;s own folder, with its CSV, .xlsx, JSON, TOML, Unity or Godot files.</source>
        <translation>이 폴더와 하위 폴더에서 테이블을 찾지 못했습니다. CSV, .xlsx, JSON, TOML, Unity 또는 Godot 파일이 있는 게임 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>그 외 파일 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds no records to make a table of. Name another, or the game&apos;s whole folder.</source>
        <translation>이 파일에는 테이블로 만들 레코드가 없습니다. 다른 파일이나 게임 폴더 전체를 지정하세요.</translation>
    </message>
    <message>
        <source>It would remove rows that came from another file of this name. Rename it, or import it in place of what the project has (--force).</source>
        <translation>같은 이름의 다른 파일에서 온 행이 삭제됩니다. 파일 이름을 바꾸거나, 프로젝트의 내용을 대신하도록 가져오세요(--force).</translation>
    </message>
    <message>
        <source>This folder lies inside the game&apos;s. Link %1 instead.</source>
        <translation>이 폴더는 게임 폴더 안에 있습니다. 대신 %1 폴더를 연결하세요.</translation>
    </message>
    <message>
        <source>Name the game&apos;s own folder, or the one that holds its data.</source>
        <translation>게임 폴더나 게임 데이터가 있는 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>Its folders lie more than %1 deep.</source>
        <translation>폴더가 %1단계보다 깊습니다.</translation>
    </message>
    <message>
        <source>It holds more than %1 files.</source>
        <translation>파일이 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>It holds more than %1 CSV files and workbooks.</source>
        <translation>CSV 파일과 통합 문서가 %1개보다 많습니다.</translation>
    </message>
    <message>
        <source>Its data files are over the limit of 1 GB.</source>
        <translation>데이터 파일이 한도인 1GB를 넘습니다.</translation>
    </message>
    <message>
        <source>A link on the way to this file leads out of the folder, and nothing is written through one. Remove the link.</source>
        <translation>이 파일로 가는 경로의 링크가 폴더 밖을 가리킵니다. 링크를 통해서는 아무것도 쓰지 않습니다. 링크를 삭제하세요.</translation>
    </message>
    <message>
        <source>The file is empty, as if half written. Save it again, or remove it.</source>
        <translation>파일이 쓰다 만 것처럼 비어 있습니다. 다시 저장하거나 삭제하세요.</translation>
    </message>
    <message>
        <source>Both sides have changed more in this file than its tables, so it can only be merged by lines.</source>
        <translation>양쪽 모두 이 파일에서 테이블 밖의 내용도 바꿨으므로 줄 단위로만 병합할 수 있습니다.</translation>
    </message>
    <message>
        <source>formulas or sheets</source>
        <translation>수식 또는 시트</translation>
    </message>
    <message>
        <source>Only cells are merged. Formats, comments and charts are as our version has them.</source>
        <translation>셀만 병합했습니다. 서식, 메모, 차트는 우리 쪽 버전을 따릅니다.</translation>
    </message>
    <message>
        <source>Only cells are merged. Formats, comments and charts are as their version has them.</source>
        <translation>셀만 병합했습니다. 서식, 메모, 차트는 상대 쪽 버전을 따릅니다.</translation>
    </message>
    <message>
        <source>A key column has another name in one of the versions. Name it alike first.</source>
        <translation>한 버전에서 키 열의 이름이 다릅니다. 먼저 이름을 같게 맞추세요.</translation>
    </message>
    <message>
        <source>added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>The formula %1 has a cell&apos;s address.</source>
        <translation>%1 수식에 셀 주소가 있습니다.</translation>
    </message>
    <message>
        <source>The formula %1 calls %2, which takes no brackets here. Write row for the row&apos;s number from 1, and rows for their count.</source>
        <translation>%1 수식의 %2에는 괄호를 붙이지 않습니다. 1부터 세는 행 번호는 row, 행의 개수는 rows로 쓰세요.</translation>
    </message>
    <message>
        <source>The formula %1 calls %2, which is no function. The manual&apos;s page on formulas lists them.</source>
        <translation>%1 수식이 호출하는 %2 함수는 없습니다. 함수 목록은 설명서의 수식 페이지에 있습니다.</translation>
    </message>
    <message>
        <source>The formula %1 gives a function the wrong number of values. Write %2(%3).</source>
        <translation>%1 수식에서 함수의 인수 개수가 맞지 않습니다. %2(%3) 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>Name the column instead: Hp for this row&apos;s cell, prev.Hp for the one above, sum(Monster.Hp) for a whole column, and Monster alone for vlookup()&apos;s table.</source>
        <translation>주소 대신 열 이름을 쓰세요. 이 행의 셀은 Hp, 바로 위 셀은 prev.Hp, 열 전체는 sum(Monster.Hp), vlookup()의 테이블은 Monster처럼 씁니다.</translation>
    </message>
    <message>
        <source>Most of the column&apos;s cells are not of the type that the file gives it, so they are kept as text. To have them checked, give the column a type.</source>
        <translation>이 열의 셀 대부분이 파일에 적힌 타입과 달라 텍스트로 둡니다. 검사하려면 열에 타입을 지정하세요.</translation>
    </message>
    <message>
        <source>The formula needs a table&apos;s name here, as in vlookup(CardId, Card, 2, false).</source>
        <translation>수식의 이 자리에는 vlookup(CardId, Card, 2, false)처럼 테이블 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>The formula takes column %1 of %2, which has %3. Count from 1.</source>
        <translation>수식이 %2의 %1번째 열을 읽지만 열은 %3개입니다. 1부터 세어 주세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, which is a whole table. Name one of its columns, as in %2.</source>
        <translation>수식의 %1 항목은 테이블 전체입니다. %2처럼 열을 지정하세요.</translation>
    </message>
    <message>
        <source>The formula uses %1, which looks like a cell&apos;s address.</source>
        <translation>수식의 %1 항목은 셀 주소로 보입니다.</translation>
    </message>
    <message>
        <source>The formula ranks a number that its list does not have.</source>
        <translation>수식이 목록에 없는 숫자의 순위를 구합니다.</translation>
    </message>
    <message>
        <source>None of the tests of ifs() holds. End it with true and a value for the rest.</source>
        <translation>ifs()의 조건 중 참인 것이 없습니다. 끝에 true와 나머지 경우의 값을 넣으세요.</translation>
    </message>
    <message>
        <source>The formula gives na(), which stands for no value.</source>
        <translation>수식의 결과가 값이 없음을 뜻하는 na()입니다.</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>%1 is not sorted, so the nearest key cannot be found. For an exact match, end vlookup() with false and match() with 0.</source>
        <translation>%1의 값이 정렬되어 있지 않아 가장 가까운 키를 찾을 수 없습니다. 정확히 일치하는 값을 찾으려면 vlookup() 끝에 false, match() 끝에 0을 넣으세요.</translation>
    </message>
    <message>
        <source>%1 has no %2. Correct one of the two, or put iferror() round the look-up for that case.</source>
        <translation>%1에 %2 값이 없습니다. 둘 중 하나를 고치거나 찾기 함수를 iferror()로 감싸세요.</translation>
    </message>
    <message>
        <source>xlookup() has no match mode %1. Write 0 for an exact match, -1 or 1 for the next smaller or larger key, or 2 for wildcards.</source>
        <translation>xlookup()에 일치 모드 %1 값은 없습니다. 정확히 일치는 0, 다음으로 작은 키는 -1, 다음으로 큰 키는 1, 와일드카드는 2입니다.</translation>
    </message>
    <message>
        <source>The formula gives %1 as a position or a count in a text. Make it %2 or more.</source>
        <translation>수식에서 텍스트의 위치나 개수가 %1입니다. %2 이상으로 하세요.</translation>
    </message>
    <message>
        <source>text() has no format %1. Write one like 000, 0.00, #,##0 or 0%, in quotes.</source>
        <translation>text()에 %1 서식은 쓸 수 없습니다. 000, 0.00, #,##0, 0% 같은 서식을 따옴표 안에 쓰세요.</translation>
    </message>
    <message>
        <source>type</source>
        <translation>타입</translation>
    </message>
    <message>
        <source>designer only</source>
        <translation>기획자 전용</translation>
    </message>
    <message>
        <source>column type</source>
        <translation>열 타입</translation>
    </message>
    <message>
        <source>This cell takes a sound. Choose a WAV file.</source>
        <translation>이 셀에는 소리가 들어갑니다. WAV 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>This cell takes a picture. Choose a PNG file.</source>
        <translation>이 셀에는 그림이 들어갑니다. PNG 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>The column %1 holds other things than ours of that name, so it is kept as your own, which the preview ignores. To play with it, map it (--map %2=%2).</source>
        <translation>%1 열은 같은 이름의 기본 열과 내용이 달라 사용자 열로 유지되며, 미리보기에서는 무시됩니다. 플레이에 쓰려면 연결하세요(--map %2=%2).</translation>
    </message>
</context>
<context>
    <name>ForecastColumn</name>
    <message>
        <source>stage</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>Count,
index</source>
        <translation>수량,
지수</translation>
    </message>
    <message>
        <source>Expected
count</source>
        <translation>예상
수량</translation>
    </message>
    <message>
        <source>Spawns,
limited by</source>
        <translation>스폰 수,
제한 요인</translation>
    </message>
    <message>
        <source>What the rule spawns with fast kills, and why no more. Where two limits bind, raising one alone adds nothing.</source>
        <translation>빠르게 처치할 때 이 규칙이 스폰하는 수와, 더 늘지 않는 이유입니다. 두 제한에 함께 걸리면 하나만 올려서는 늘지 않습니다.</translation>
    </message>
    <message>
        <source>Refills depend on the kills: ≈ is the mean of the played runs, and ≥ the least until those have landed.</source>
        <translation>보충되는 수는 처치 수에 따라 달라집니다. ≈는 실측한 판의 평균이고, ≥는 실측 전의 최솟값입니다.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>stop</source>
        <translation>멈추기</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>구르기</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>roll away</source>
        <translation>뒤로 구르기</translation>
    </message>
    <message>
        <source>roll away and aside</source>
        <translation>대각선 뒤로 구르기</translation>
    </message>
    <message>
        <source>roll sideways</source>
        <translation>옆으로 구르기</translation>
    </message>
    <message>
        <source>roll in and aside</source>
        <translation>대각선 앞으로 구르기</translation>
    </message>
    <message>
        <source>roll in</source>
        <translation>앞으로 구르기</translation>
    </message>
    <message>
        <source>run away</source>
        <translation>뒤로 달리기</translation>
    </message>
    <message>
        <source>run away and aside</source>
        <translation>대각선 뒤로 달리기</translation>
    </message>
    <message>
        <source>run sideways</source>
        <translation>옆으로 달리기</translation>
    </message>
    <message>
        <source>run in and aside</source>
        <translation>대각선 앞으로 달리기</translation>
    </message>
    <message>
        <source>run in</source>
        <translation>앞으로 달리기</translation>
    </message>
    <message>
        <source>jump away</source>
        <translation>뒤로 점프</translation>
    </message>
    <message>
        <source>jump away and aside</source>
        <translation>대각선 뒤로 점프</translation>
    </message>
    <message>
        <source>jump sideways</source>
        <translation>옆으로 점프</translation>
    </message>
    <message>
        <source>jump in and aside</source>
        <translation>대각선 앞으로 점프</translation>
    </message>
    <message>
        <source>jump in</source>
        <translation>앞으로 점프</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>적</translation>
    </message>
    <message>
        <source>%1 %2max HP</source>
        <translation>%2최대 체력 %1</translation>
    </message>
    <message>
        <source>%1 %2attack</source>
        <translation>%2공격력 %1</translation>
    </message>
    <message>
        <source>%1 %2defence</source>
        <translation>%2방어력 %1</translation>
    </message>
    <message>
        <source>%1 %2move speed</source>
        <translation>%2이동 속도 %1</translation>
    </message>
    <message>
        <source>%1 %2HP a second</source>
        <translation>%2초당 체력 회복 %1</translation>
    </message>
    <message>
        <source>%1 %2stamina</source>
        <translation>%2스태미나 %1</translation>
    </message>
    <message>
        <source>%1 %2pickup radius</source>
        <translation>%2획득 범위 %1</translation>
    </message>
    <message>
        <source>%1 %2experience</source>
        <translation>%2경험치 %1</translation>
    </message>
    <message>
        <source>%1 %2attack speed</source>
        <translation>%2공격 속도 %1</translation>
    </message>
    <message>
        <source>%1 %2projectile</source>
        <translation>%2투사체 %1</translation>
    </message>
    <message>
        <source>%1 %2projectiles</source>
        <translation>%2투사체 %1</translation>
    </message>
    <message>
        <source>%1 %2reach</source>
        <translation>%2사거리 %1</translation>
    </message>
    <message>
        <source>%1 %2knockback</source>
        <translation>%2넉백 %1</translation>
    </message>
    <message>
        <source>%1 %2pierce</source>
        <translation>%2관통 %1</translation>
    </message>
    <message>
        <source>%1 %2projectile speed</source>
        <translation>%2투사체 속도 %1</translation>
    </message>
    <message>
        <source>%1 %2size</source>
        <translation>%2크기 %1</translation>
    </message>
    <message>
        <source>%1 %2duration</source>
        <translation>%2지속 시간 %1</translation>
    </message>
    <message>
        <source>%1 %2critical chance</source>
        <translation>%2치명타 확률 %1</translation>
    </message>
    <message>
        <source>%1 %2life steal</source>
        <translation>%2흡혈 %1</translation>
    </message>
    <message>
        <source>%1 %2gold</source>
        <translation>%2골드 %1</translation>
    </message>
    <message>
        <source>%1 %2damage taken</source>
        <translation>%2받는 피해 %1</translation>
    </message>
    <message>
        <source>%1 %2card offered</source>
        <translation>%2카드 선택지 %1</translation>
    </message>
    <message>
        <source>%1 %2cards offered</source>
        <translation>%2카드 선택지 %1</translation>
    </message>
    <message>
        <source>%1 %2reroll</source>
        <translation>%2다시 뽑기 %1</translation>
    </message>
    <message>
        <source>%1 %2rerolls</source>
        <translation>%2다시 뽑기 %1</translation>
    </message>
    <message>
        <source>%1 %2darkness</source>
        <translation>%2어둠 %1</translation>
    </message>
    <message>
        <source>%1 %2count</source>
        <translation>%2개수 %1</translation>
    </message>
    <message>
        <source>%1 %2swing</source>
        <translation>%2휘두르기 %1</translation>
    </message>
    <message>
        <source>%1 %2swings</source>
        <translation>%2휘두르기 %1</translation>
    </message>
    <message>
        <source>%1 %2zone</source>
        <translation>%2장판 %1</translation>
    </message>
    <message>
        <source>%1 %2zones</source>
        <translation>%2장판 %1</translation>
    </message>
    <message>
        <source>%1 %2%3 damage taken</source>
        <translation>%2받는 %3 피해 %1</translation>
    </message>
    <message>
        <source>Lose %1 of max HP</source>
        <translation>최대 체력의 %1 소모</translation>
    </message>
    <message>
        <source>Heal %1 of max HP</source>
        <translation>최대 체력의 %1 회복</translation>
    </message>
    <message>
        <source>Lose %1 HP</source>
        <translation>체력 %1 소모</translation>
    </message>
    <message>
        <source>Heal %1 HP</source>
        <translation>체력 %1 회복</translation>
    </message>
    <message>
        <source>%1 damage within %2 m</source>
        <translation>%2 m 이내에 피해 %1</translation>
    </message>
    <message>
        <source>%1 %2 damage within %3 m</source>
        <translation>%3 m 이내에 %2 피해 %1</translation>
    </message>
    <message>
        <source>%1 damage to the attacker</source>
        <translation>공격자에게 피해 %1</translation>
    </message>
    <message>
        <source>%1 %2 damage to the attacker</source>
        <translation>공격자에게 %2 피해 %1</translation>
    </message>
    <message>
        <source>%1 more damage</source>
        <translation>추가 피해 %1</translation>
    </message>
    <message>
        <source>%1 more %2 damage</source>
        <translation>추가 %2 피해 %1</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>모든 카드</translation>
    </message>
    <message>
        <source>New weapon: %1</source>
        <translation>새 무기: %1</translation>
    </message>
    <message>
        <source>%1 +1 level (+%2 attack)</source>
        <translation>%1 레벨 +1 (공격력 +%2)</translation>
    </message>
    <message>
        <source>%1 +1 level</source>
        <translation>%1 레벨 +1</translation>
    </message>
    <message>
        <source>Add %1 × %2 to the decks</source>
        <translation>덱에 %2 × %1 추가</translation>
    </message>
    <message>
        <source>Make %1 %2 stronger</source>
        <translation>%1 효과 %2 강화</translation>
    </message>
    <message>
        <source>Turn %1 into %2</source>
        <translation>%1 → %2 변환</translation>
    </message>
    <message>
        <source>Recharge %1</source>
        <translation>%1 재충전</translation>
    </message>
    <message>
        <source>Put %1 back into the decks</source>
        <translation>덱에 %1 되돌리기</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>효과 없음</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>적중 시</translation>
    </message>
    <message>
        <source>On a kill</source>
        <translation>처치 시</translation>
    </message>
    <message>
        <source>When hurt</source>
        <translation>피격 시</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1초마다</translation>
    </message>
    <message>
        <source>As a fight starts</source>
        <translation>전투 시작 시</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>%1 대체</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>유물</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n포인트</numerusform>
        </translation>
    </message>
    <message>
        <source>No points</source>
        <translation>점수 없음</translation>
    </message>
    <message>
        <source>%1 a tier</source>
        <translation>단계당 %1</translation>
    </message>
    <message>
        <source>From %1 on</source>
        <translation>%1부터</translation>
    </message>
    <message>
        <source>Unlocks %1</source>
        <translation>%1 해금</translation>
    </message>
    <message>
        <source>once in %1 s</source>
        <translation>%1초에 한 번</translation>
    </message>
    <message numerus="yes">
        <source>%n charge(s)</source>
        <translation>
            <numerusform>충전 %n회</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation>%2초 동안 %1</translation>
    </message>
    <message>
        <source>%1, %2%: %3</source>
        <translation>%1, %2%: %3</translation>
    </message>
    <message>
        <source>%1 at level %2</source>
        <translation>%1 %2레벨</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>카드 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 with %2, under %3 (%4)</source>
        <translation>%1 + %2, 계약: %3 (%4)</translation>
    </message>
    <message>
        <source>Bring at most %1, not %2.</source>
        <translation>%1까지만 가져갈 수 있습니다(현재 %2개).</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>덱 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring at least %1, not %2.</source>
        <translation>%1 이상 가져가세요(현재 %2개).</translation>
    </message>
    <message>
        <source>The deck %1 must be brought here.</source>
        <translation>여기에는 %1 덱을 반드시 가져가야 합니다.</translation>
    </message>
    <message>
        <source>The deck %1 costs %2, over its limit of %3. Leave cards out.</source>
        <translation>%1 덱의 비용(%2)이 한도(%3)를 넘습니다. 카드를 빼세요.</translation>
    </message>
    <message>
        <source>The decks hold %1. Bring exactly %2.</source>
        <translation>덱에 %1 들어 있습니다. 정확히 %2장을 가져가세요.</translation>
    </message>
    <message>
        <source>The decks hold %1. Bring at most %2.</source>
        <translation>덱에 %1 들어 있습니다. %2장 이하로 가져가세요.</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>CLEAR!</source>
        <translation>클리어!</translation>
    </message>
    <message>
        <source>Too easy</source>
        <translation>너무 쉬움</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Just right</source>
        <translation>적당함</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Too hard</source>
        <translation>너무 어려움</translation>
    </message>
    <message>
        <source>This folder needs exactly one .horde file, which is the game. Unpack the whole playtest folder, and start the program there.</source>
        <translation>이 폴더에는 게임 파일인 .horde 파일이 정확히 하나 있어야 합니다. 플레이테스트 폴더 전체의 압축을 풀고 그 안에서 프로그램을 실행하세요.</translation>
    </message>
    <message>
        <source>The game needs OpenGL 3.3, which this machine does not offer. Install a graphics driver.</source>
        <translation>게임에 필요한 OpenGL 3.3을 이 컴퓨터가 지원하지 않습니다. 그래픽 드라이버를 설치하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s)</source>
        <translation>
            <numerusform>%1 카드 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>step aside</source>
        <translation>옆으로 비켜서기</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>downward</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>upward</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>at an angle of %1°</source>
        <translation>%1° 방향으로</translation>
    </message>
    <message>
        <source>at the player</source>
        <translation>플레이어를 향해</translation>
    </message>
    <message>
        <source>at the nearest enemy</source>
        <translation>가장 가까운 적을 향해</translation>
    </message>
    <message>
        <source>at a random place</source>
        <translation>무작위 위치로</translation>
    </message>
    <message>
        <source>at a random enemy</source>
        <translation>무작위 적을 향해</translation>
    </message>
    <message>
        <source>at the enemy with the most HP</source>
        <translation>체력이 가장 많은 적을 향해</translation>
    </message>
    <message>
        <source>right and left in turn</source>
        <translation>좌우로 번갈아</translation>
    </message>
    <message>
        <source>on the spot</source>
        <translation>제자리에</translation>
    </message>
    <message>
        <source>to both sides</source>
        <translation>양옆으로</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Swings %1, over %2° and %3 m.</source>
        <translation>%1 %2°, %3 m 범위를 휘두릅니다.</translation>
    </message>
    <message>
        <source>Strikes %1, %2 m far and %3 m wide.</source>
        <translation>%1 길이 %2 m, 너비 %3 m를 타격합니다.</translation>
    </message>
    <message>
        <source>Hits all within %1 m.</source>
        <translation>%1 m 이내를 모두 타격합니다.</translation>
    </message>
    <message>
        <source>Strikes %1, hitting all within %2 m.</source>
        <translation>%1 내리쳐 %2 m 이내를 모두 타격합니다.</translation>
    </message>
    <message>
        <source>Shines a beam %1, up to %2 m.</source>
        <translation>%1 최대 %2 m의 광선을 쏩니다.</translation>
    </message>
    <message>
        <source>Shoots %1, up to %2 m.</source>
        <translation>%1 최대 %2 m까지 발사합니다.</translation>
    </message>
    <message>
        <source>Fires a homing shot %1.</source>
        <translation>%1 유도탄을 발사합니다.</translation>
    </message>
    <message>
        <source>Lobs a shot %1, which hits as it rises and falls.</source>
        <translation>%1 높이 던져, 오르내리는 동안 타격합니다.</translation>
    </message>
    <message>
        <source>Throws %1, hitting all within %2 m where it lands.</source>
        <translation>%1 던져, 떨어진 곳의 %2 m 이내를 모두 타격합니다.</translation>
    </message>
    <message>
        <source>Throws %1, %2 m out and back.</source>
        <translation>%1 던지면 %2 m 날아갔다 돌아옵니다.</translation>
    </message>
    <message>
        <source>Fires a shot %1, which bounces round the view.</source>
        <translation>%1 화면 안에서 튕기는 탄을 발사합니다.</translation>
    </message>
    <message>
        <source>Fires a shot %1, which bounces off walls.</source>
        <translation>%1 벽에 튕기는 탄을 발사합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Circles at %1 m with %n orbiter(s).</source>
        <translation>
            <numerusform>회전체 %n개가 %1 m 거리에서 돕니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lays a trap %1, which waits %2 s for a touch.</source>
        <translation>%1 닿으면 발동하는 함정을 %2초 동안 설치합니다.</translation>
    </message>
    <message>
        <source>Lays a zone of %2 m %1, for %3 s.</source>
        <translation>%1 %2 m 장판을 %3초 동안 깝니다.</translation>
    </message>
    <message>
        <source>Dashes %2 m %1.</source>
        <translation>%1 %2 m 돌진합니다.</translation>
    </message>
    <message>
        <source>%1 at once, in a fan.</source>
        <translation>부채꼴로 한 번에 %1개.</translation>
    </message>
    <message>
        <source>%1 at once, all round.</source>
        <translation>사방으로 한 번에 %1개.</translation>
    </message>
    <message>
        <source>%1 at once, in a line.</source>
        <translation>한 줄로 한 번에 %1개.</translation>
    </message>
    <message>
        <source>%1 at once, scattered.</source>
        <translation>흩뿌려서 한 번에 %1개.</translation>
    </message>
    <message>
        <source>%1 in a row.</source>
        <translation>%1회 연속.</translation>
    </message>
    <message>
        <source>At up to %1 enemies at once.</source>
        <translation>한 번에 최대 %1마리를 노립니다.</translation>
    </message>
    <message>
        <source>%1 at once.</source>
        <translation>한 번에 %1개.</translation>
    </message>
    <message numerus="yes">
        <source>Jumps on %n time(s) within %1 m, %2 weaker each time.</source>
        <translation>
            <numerusform>%1 m 이내로 %n회 연쇄되며, 매번 %2 약해집니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jumps on %n time(s) within %1 m.</source>
        <translation>
            <numerusform>%1 m 이내로 %n회 연쇄됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out for %1 s, then away for %2 s.</source>
        <translation>%1초 동안 나왔다가 %2초 동안 사라집니다.</translation>
    </message>
    <message>
        <source>%1 times in each attack.</source>
        <translation>공격마다 %1회 반복합니다.</translation>
    </message>
    <message>
        <source>Hits up to %1 enemies on its way.</source>
        <translation>경로의 적을 최대 %1마리 타격합니다.</translation>
    </message>
    <message>
        <source>Bursts for %1 damage within %2 m.</source>
        <translation>폭발하여 %2 m 이내에 %1의 피해를 줍니다.</translation>
    </message>
    <message>
        <source>Bursts over %1 m.</source>
        <translation>%1 m 범위로 폭발합니다.</translation>
    </message>
    <message>
        <source>Leaves a zone of %1 m for %2 s.</source>
        <translation>%1 m 장판을 %2초 동안 남깁니다.</translation>
    </message>
    <message>
        <source>The zone deals %1 damage every %2 s.</source>
        <translation>장판은 %2초마다 %1의 피해를 줍니다.</translation>
    </message>
    <message>
        <source>%1% of hits leave %2.</source>
        <translation>적중 시 %1% 확률로 %2 부여.</translation>
    </message>
    <message>
        <source>Hits leave %1.</source>
        <translation>적중 시 %1 부여.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>패시브</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>신규!</translation>
    </message>
    <message>
        <source>Level %1 → %2</source>
        <translation>레벨 %1 → %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>획득 아이템</translation>
    </message>
    <message>
        <source>a chest</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>%1 %2armour</source>
        <translation>%2장갑 %1</translation>
    </message>
    <message>
        <source>%1 %2dodge chance</source>
        <translation>%2회피 확률 %1</translation>
    </message>
    <message>
        <source>%1 %2luck</source>
        <translation>%2행운 %1</translation>
    </message>
    <message>
        <source>%1 %2revival</source>
        <translation>%2부활 %1</translation>
    </message>
    <message>
        <source>%1 %2revivals</source>
        <translation>%2부활 %1</translation>
    </message>
    <message>
        <source>%1 %2cooldown</source>
        <translation>%2쿨다운 %1</translation>
    </message>
    <message>
        <source>%1 %2burst</source>
        <translation>%2연사 %1</translation>
    </message>
    <message>
        <source>%1 %2bursts</source>
        <translation>%2연사 %1</translation>
    </message>
    <message>
        <source>%1 %2chain jump</source>
        <translation>%2연쇄 %1</translation>
    </message>
    <message>
        <source>%1 %2chain jumps</source>
        <translation>%2연쇄 %1</translation>
    </message>
    <message>
        <source>%1 %2strike</source>
        <translation>%2타격 %1</translation>
    </message>
    <message>
        <source>%1 %2strikes</source>
        <translation>%2타격 %1</translation>
    </message>
    <message>
        <source>%1 %2beam</source>
        <translation>%2광선 %1</translation>
    </message>
    <message>
        <source>%1 %2beams</source>
        <translation>%2광선 %1</translation>
    </message>
    <message>
        <source>%1 %2throw</source>
        <translation>%2투척 %1</translation>
    </message>
    <message>
        <source>%1 %2throws</source>
        <translation>%2투척 %1</translation>
    </message>
    <message>
        <source>%1 %2trap</source>
        <translation>%2함정 %1</translation>
    </message>
    <message>
        <source>%1 %2traps</source>
        <translation>%2함정 %1</translation>
    </message>
    <message>
        <source>%1 %2orbiter</source>
        <translation>%2회전체 %1</translation>
    </message>
    <message>
        <source>%1 %2orbiters</source>
        <translation>%2회전체 %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 %2regeneration</source>
        <translation>%2체력 재생 %1</translation>
    </message>
    <message>
        <source>%1 %2regeneration (not below 0)</source>
        <translation>%2체력 재생 %1 (최소 0)</translation>
    </message>
    <message>
        <source>%1 for all weapons</source>
        <translation>모든 무기 %1</translation>
    </message>
    <message>
        <source>%1 on enemies within %2 m</source>
        <translation>%2 m 이내의 적에게 %1</translation>
    </message>
    <message>
        <source>%1 on the attacker</source>
        <translation>공격자에게 %1</translation>
    </message>
    <message>
        <source>A chest</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Draw all experience and gold in</source>
        <translation>모든 경험치와 골드 끌어오기</translation>
    </message>
    <message>
        <source>On a level-up</source>
        <translation>레벨 업 시</translation>
    </message>
    <message>
        <source>cannot move or attack</source>
        <translation>이동과 공격 불가</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 감속</translation>
    </message>
    <message>
        <source>%1 damage a second</source>
        <translation>초당 피해 %1</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>레벨 %1: %2</translation>
    </message>
    <message>
        <source>Each level-up: %1</source>
        <translation>레벨 업마다: %1</translation>
    </message>
    <message>
        <source>Levels %1 to %2, each: %3</source>
        <translation>%1~%2레벨마다: %3</translation>
    </message>
    <message>
        <source>Each deals %1 damage, to one target at most every %2 s.</source>
        <translation>각각 피해 %1, 같은 대상에는 %2초에 한 번.</translation>
    </message>
    <message>
        <source>%1 damage every %2 s.</source>
        <translation>%2초마다 %1의 피해를 줍니다.</translation>
    </message>
    <message>
        <source>Every %1 s.</source>
        <translation>%1초마다.</translation>
    </message>
    <message>
        <source>Heals by %1 of the damage dealt.</source>
        <translation>입힌 피해의 %1만큼 회복합니다.</translation>
    </message>
    <message>
        <source>When it dies, it splits into %1 × %2.</source>
        <translation>죽으면 %2 %1마리로 분열합니다.</translation>
    </message>
    <message>
        <source>When it dies, it splits into %1 × itself, at %2 of its HP.</source>
        <translation>죽으면 체력이 %2인 자신 %1마리로 분열합니다.</translation>
    </message>
    <message>
        <source>Not in its first %1 s.</source>
        <translation>처음 %1초 동안은 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Hits at most every %1 s.</source>
        <translation>최대 %1초에 한 번 적중합니다.</translation>
    </message>
    <message>
        <source>Begins within %1 m.</source>
        <translation>%1 m 이내에서 시작합니다.</translation>
    </message>
    <message>
        <source>Warns for %1 s as it walks.</source>
        <translation>걸으면서 %1초 동안 예고합니다.</translation>
    </message>
    <message>
        <source>Warns for %1 s.</source>
        <translation>%1초 동안 예고합니다.</translation>
    </message>
    <message>
        <source>Then stands for %1 s.</source>
        <translation>그 뒤 %1초 동안 멈춥니다.</translation>
    </message>
    <message>
        <source>Again after %1 s.</source>
        <translation>%1초 뒤에 다시 씁니다.</translation>
    </message>
    <message>
        <source>This kills it, and it drops nothing.</source>
        <translation>쓰고 나면 죽고, 아무것도 떨어뜨리지 않습니다.</translation>
    </message>
    <message>
        <source>This kills it.</source>
        <translation>쓰고 나면 죽습니다.</translation>
    </message>
    <message>
        <source>Chases the player at %1 m/s.</source>
        <translation>%1 m/s로 플레이어를 쫓습니다.</translation>
    </message>
    <message>
        <source>Wanders within %2 m of the player at %1 m/s.</source>
        <translation>플레이어의 %2 m 이내를 %1 m/s로 배회합니다.</translation>
    </message>
    <message>
        <source>Keeps up to %2 m from the player at %1 m/s.</source>
        <translation>%1 m/s로 움직이며 플레이어와 최대 %2 m 거리를 둡니다.</translation>
    </message>
    <message>
        <source>Stands before a weaker ally, or else chases, at %1 m/s.</source>
        <translation>%1 m/s로 약한 아군 앞을 막아서고, 아군이 없으면 쫓아옵니다.</translation>
    </message>
    <message>
        <source>Walks to hurt allies, or else keeps away, at %1 m/s.</source>
        <translation>%1 m/s로 다친 아군에게 가고, 아군이 없으면 거리를 둡니다.</translation>
    </message>
    <message>
        <source>Stands still.</source>
        <translation>움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Never attacks.</source>
        <translation>공격하지 않습니다.</translation>
    </message>
    <message>
        <source>Its touch deals %1 damage every %2 s.</source>
        <translation>닿으면 %2초마다 %1의 피해를 줍니다.</translation>
    </message>
    <message>
        <source>Its touch deals %1 damage.</source>
        <translation>닿으면 %1의 피해를 줍니다.</translation>
    </message>
    <message>
        <source>Its touch leaves %1.</source>
        <translation>닿으면 %1 부여.</translation>
    </message>
    <message>
        <source>Heals allies within %1 m by %2 HP every %3 s.</source>
        <translation>%3초마다 %1 m 이내 아군의 체력을 %2 회복합니다.</translation>
    </message>
    <message>
        <source>Allies within %1 m gain %2.</source>
        <translation>%1 m 이내 아군에게 %2.</translation>
    </message>
    <message>
        <source>Defence takes %1 off each hit.</source>
        <translation>방어력으로 받는 피해가 %1 줄어듭니다.</translation>
    </message>
    <message>
        <source>Armour takes %1 off each hit.</source>
        <translation>장갑으로 타격마다 피해가 %1 줄어듭니다.</translation>
    </message>
    <message>
        <source>A shield of %1 HP takes %2 of each hit.</source>
        <translation>체력 %1의 보호막이 피해의 %2를 흡수합니다.</translation>
    </message>
    <message>
        <source>Piercing shots end in it.</source>
        <translation>관통하는 탄을 막습니다.</translation>
    </message>
    <message>
        <source>a heart of %1 HP</source>
        <translation>체력 %1 하트</translation>
    </message>
    <message>
        <source>a chest (%1%)</source>
        <translation>상자(%1%)</translation>
    </message>
    <message>
        <source>Drops %1.</source>
        <translation>드롭: %1.</translation>
    </message>
    <message>
        <source>%1 of hits are critical.</source>
        <translation>치명타 확률 %1.</translation>
    </message>
    <message>
        <source>Knocks back.</source>
        <translation>밀쳐 냅니다.</translation>
    </message>
    <message>
        <source>Passes through walls.</source>
        <translation>벽을 통과합니다.</translation>
    </message>
    <message>
        <source>Winds up for %1 s.</source>
        <translation>%1초 동안 준비합니다.</translation>
    </message>
    <message>
        <source>Waits for an enemy within %1 m.</source>
        <translation>%1 m 이내에 적이 있을 때만 공격합니다.</translation>
    </message>
    <message>
        <source>%1 damage.</source>
        <translation>%1의 피해를 줍니다.</translation>
    </message>
    <message>
        <source>When it dies: %1</source>
        <translation>죽을 때: %1</translation>
    </message>
    <message>
        <source>Passes through others.</source>
        <translation>다른 개체를 통과합니다.</translation>
    </message>
    <message>
        <source>Vanishes beyond %1 m.</source>
        <translation>%1 m보다 멀어지면 사라집니다.</translation>
    </message>
    <message>
        <source>Fights with the patterns of %1.</source>
        <translation>%1의 패턴으로 싸웁니다.</translation>
    </message>
    <message>
        <source>For %1 s: %2.</source>
        <translation>%1초 동안: %2.</translation>
    </message>
    <message>
        <source>Stacks up to %1 times.</source>
        <translation>최대 %1회 중첩됩니다.</translation>
    </message>
    <message>
        <source>Never on %1.</source>
        <translation>%1에는 걸리지 않습니다.</translation>
    </message>
    <message>
        <source>%1 shorter on %2.</source>
        <translation>%2에는 %1 짧게 걸립니다.</translation>
    </message>
    <message>
        <source>%1 (gone after %2 s)</source>
        <translation>%1 (%2초 뒤 사라짐)</translation>
    </message>
    <message>
        <source>%1, up to %2 stacks</source>
        <translation>%1, 최대 %2중첩</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The reach of its area, or how far from the boss it summons.</source>
        <translation>범위의 반경 또는 보스에서 소환 위치까지의 거리입니다.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>The width of its cone. 360 is a circle.</source>
        <translation>부채꼴의 각도입니다. 360이면 원입니다.</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>How far along its aim the area&apos;s middle is moved.</source>
        <translation>범위의 중심을 조준 방향으로 옮기는 거리입니다.</translation>
    </message>
    <message>
        <source>How far it goes in DurationSec, unless a wall stops it. Each bounce goes as far again.</source>
        <translation>벽에 막히지 않을 때 DurationSec 동안 가는 거리입니다. 튕길 때마다 같은 거리를 더 갑니다.</translation>
    </message>
    <message>
        <source>How fast a pull drags, or a leap&apos;s circle follows the player.</source>
        <translation>끌어당기는 속도 또는 도약의 원이 플레이어를 쫓는 속도입니다.</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>The thickness of the ring.</source>
        <translation>고리의 두께입니다.</translation>
    </message>
    <message>
        <source>As it begins it turns to the player, or keeps the heading of the step before.</source>
        <translation>시작할 때 플레이어를 향하거나 이전 스텝의 방향을 유지합니다.</translation>
    </message>
    <message>
        <source>Turns that aim clockwise.</source>
        <translation>조준 방향을 시계 방향으로 돌립니다.</translation>
    </message>
    <message>
        <source>Its middle: the boss, where the player stands as it begins, or that of the last area or leap.</source>
        <translation>중심 위치입니다. 보스, 시작 시점의 플레이어 위치, 직전 범위나 도약의 중심 중 하나입니다.</translation>
    </message>
    <message>
        <source>It hits all at once, or sweeps across its cone in DurationSec.</source>
        <translation>한꺼번에 타격하거나 DurationSec 동안 부채꼴을 휩씁니다.</translation>
    </message>
    <message>
        <source>How often it reflects off a wall. A ball that meets none hops for WindupSec, then flies at the player.</source>
        <translation>벽에 튕기는 횟수입니다. 벽에 닿지 않은 철구는 WindupSec 동안 튀어 오른 뒤 플레이어에게 날아갑니다.</translation>
    </message>
    <message>
        <source>How long the ball takes to come back, harmlessly.</source>
        <translation>철구가 돌아오는 데 걸리는 시간입니다. 이때는 피해를 주지 않습니다.</translation>
    </message>
    <message>
        <source>Whether the next step waits for it to end, and not only for it to land.</source>
        <translation>다음 스텝이 타격 시점을 지나 이 스텝이 끝날 때까지 기다릴지 여부입니다.</translation>
    </message>
    <message>
        <source>Whether a jump clears it.</source>
        <translation>점프로 피할 수 있는지 여부입니다.</translation>
    </message>
    <message>
        <source>rings, sweeps</source>
        <translation>충격파, 휩쓸기</translation>
    </message>
    <message>
        <source>The speed at which it throws back the player and other monsters.</source>
        <translation>플레이어와 다른 몬스터를 밀쳐 내는 속도입니다.</translation>
    </message>
    <message>
        <source>How long a player who is hit cannot move or attack.</source>
        <translation>맞은 플레이어가 이동하거나 공격하지 못하는 시간입니다.</translation>
    </message>
    <message>
        <source>How long a miss leaves the boss open. No phase and no combo shortens it.</source>
        <translation>빗나갔을 때 보스가 빈틈을 보이는 시간입니다. 페이즈나 콤보로 줄어들지 않습니다.</translation>
    </message>
    <message>
        <source>Whether it keeps its length, whatever the phase&apos;s RecoveryFactor.</source>
        <translation>페이즈의 RecoveryFactor와 상관없이 길이를 유지할지 여부입니다.</translation>
    </message>
    <message>
        <source>How it looks. Rage is a roar in a red aura, and Toss throws the ball upward.</source>
        <translation>취하는 자세입니다. Rage는 붉은 오라 속에서 포효하고, Toss는 철구를 위로 던집니다.</translation>
    </message>
    <message>
        <source>The monster that it summons.</source>
        <translation>소환하는 몬스터입니다.</translation>
    </message>
    <message>
        <source>How many monsters, or how many patterns in the chain.</source>
        <translation>몬스터 수 또는 연계할 패턴 수입니다.</translation>
    </message>
    <message>
        <source>Any number from Count to this.</source>
        <translation>Count부터 이 값 사이의 임의의 수입니다.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>It summons no more while so many summoned monsters are alive.</source>
        <translation>소환된 몬스터가 이만큼 생존해 있으면 더 소환하지 않습니다.</translation>
    </message>
    <message>
        <source>The move that it plays, without that move&apos;s closing recovery.</source>
        <translation>실행할 동작입니다. 그 동작의 마지막 후딜레이는 생략합니다.</translation>
    </message>
    <message>
        <source>Whether the boss cannot be hit meanwhile.</source>
        <translation>그동안 보스가 무적인지 여부입니다.</translation>
    </message>
    <message>
        <source>How far the camera shakes as it lands. 0.1 is light, and 0.5 strong.</source>
        <translation>타격 시 카메라가 흔들리는 정도입니다. 0.1은 약하고 0.5는 강합니다.</translation>
    </message>
    <message>
        <source>What is heard as it lands: a built-in sound, or an imported WAV.</source>
        <translation>타격 시 나는 소리입니다. 내장 사운드 또는 가져온 WAV를 씁니다.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>The steps of moves. A move plays its rows from top to bottom.</source>
        <translation>동작을 이루는 스텝입니다. 동작은 행을 위에서 아래로 실행합니다.</translation>
    </message>
    <message>
        <source>The move that has this step.</source>
        <translation>이 스텝이 속한 동작입니다.</translation>
    </message>
    <message>
        <source>What it does. Each kind has columns of its own.</source>
        <translation>스텝이 하는 일입니다. 종류마다 전용 열이 있습니다.</translation>
    </message>
    <message>
        <source>How long its area shows before it lands. No phase shortens it.</source>
        <translation>타격 전에 범위를 표시하는 시간입니다. 어느 페이즈에서도 줄어들지 않습니다.</translation>
    </message>
    <message>
        <source>How long it lasts after that: a leap&apos;s time in the air, or how long a grab holds.</source>
        <translation>그 뒤의 지속 시간입니다. 도약의 체공 시간이나 잡기의 유지 시간입니다.</translation>
    </message>
    <message>
        <source>A hit deals the boss&apos;s attack times this. At 0 it only throws back, and nothing dodges that.</source>
        <translation>피해는 보스의 공격력 × 이 값입니다. 0이면 밀쳐 내기만 하며 회피할 수 없습니다.</translation>
    </message>
    <message>
        <source>How bosses fight. A Monster row whose Behavior is Boss names one of these in its BossId.</source>
        <translation>보스의 전투 방식입니다. Behavior가 Boss인 Monster 행이 BossId로 이 중 하나를 지정합니다.</translation>
    </message>
    <message>
        <source>The name by which monsters, phases and patterns call it.</source>
        <translation>몬스터, 페이즈, 패턴에서 참조하는 이름입니다.</translation>
    </message>
    <message>
        <source>The time from the end of one recovery to the next wind-up.</source>
        <translation>후딜레이가 끝난 뒤 다음 준비 동작까지의 시간입니다.</translation>
    </message>
    <message>
        <source>It walks and slides up to this gap from the player. At 0 it touches.</source>
        <translation>걷거나 미끄러질 때 플레이어와 이 간격까지 다가갑니다. 0이면 맞닿습니다.</translation>
    </message>
    <message>
        <source>What it throws: a built-in sprite, or an imported PNG.</source>
        <translation>던지는 물체입니다. 내장 스프라이트 또는 가져온 PNG를 씁니다.</translation>
    </message>
    <message>
        <source>The size of that.</source>
        <translation>던지는 물체의 크기입니다.</translation>
    </message>
    <message>
        <source>Whether it carries its ball on a chain, and strikes with it.</source>
        <translation>철구를 사슬에 매달고 다니며 공격할지 여부입니다.</translation>
    </message>
    <message>
        <source>Where its eyes glow: the point between them, from the sprite&apos;s left edge.</source>
        <translation>눈이 빛나는 위치입니다. 스프라이트 왼쪽 끝에서 두 눈의 중간까지입니다.</translation>
    </message>
    <message>
        <source>The same, from the sprite&apos;s top.</source>
        <translation>같은 위치를 스프라이트 위쪽 끝에서 잰 값입니다.</translation>
    </message>
    <message>
        <source>From one eye to the other, as a share of the sprite&apos;s width.</source>
        <translation>두 눈 사이의 거리입니다. 스프라이트 너비에 대한 비율입니다.</translation>
    </message>
    <message>
        <source>A boss&apos;s phases, in order of their numbers. Their effects show once the entry move is over.</source>
        <translation>보스의 페이즈이며 번호순으로 진행됩니다. 효과는 진입 동작이 끝난 뒤 나타납니다.</translation>
    </message>
    <message>
        <source>Its boss.</source>
        <translation>이 행이 속한 보스입니다.</translation>
    </message>
    <message>
        <source>Its number.</source>
        <translation>페이즈 번호입니다.</translation>
    </message>
    <message>
        <source>It begins when the boss&apos;s HP falls to this. The first phase begins at once.</source>
        <translation>보스의 체력이 이 값까지 떨어지면 시작됩니다. 첫 페이즈는 즉시 시작됩니다.</translation>
    </message>
    <message>
        <source>Multiplies the boss&apos;s IntervalSec.</source>
        <translation>보스의 IntervalSec에 곱합니다.</translation>
    </message>
    <message>
        <source>Multiplies its attack.</source>
        <translation>공격력에 곱합니다.</translation>
    </message>
    <message>
        <source>Multiplies its walking speed.</source>
        <translation>걷는 속도에 곱합니다.</translation>
    </message>
    <message>
        <source>Multiplies its Recover steps, but for those that are Exact.</source>
        <translation>Recover 스텝의 길이에 곱합니다. Exact인 스텝은 제외합니다.</translation>
    </message>
    <message>
        <source>The chance that a pattern is followed at once by another, with no recovery and no interval.</source>
        <translation>후딜레이와 간격 없이 다른 패턴이 곧바로 이어질 확률입니다.</translation>
    </message>
    <message>
        <source>The most patterns in a row, the first included.</source>
        <translation>첫 패턴을 포함한 최대 연속 패턴 수입니다.</translation>
    </message>
    <message>
        <source>The move that breaks off what the boss was doing, and opens this phase.</source>
        <translation>보스가 하던 행동을 끊고 이 페이즈를 여는 동작입니다.</translation>
    </message>
    <message>
        <source>The colour of the health bar: #RRGGBB.</source>
        <translation>체력 바의 색입니다: #RRGGBB.</translation>
    </message>
    <message>
        <source>Whether the health bar pulses.</source>
        <translation>체력 바가 고동칠지 여부입니다.</translation>
    </message>
    <message>
        <source>The track that fades in: a built-in one, or an imported WAV.</source>
        <translation>페이드 인되는 음악입니다. 내장 음악 또는 가져온 WAV를 씁니다.</translation>
    </message>
    <message>
        <source>stage&apos;s</source>
        <translation>스테이지 값</translation>
    </message>
    <message>
        <source>Its eyes glow red.</source>
        <translation>눈이 붉게 빛납니다.</translation>
    </message>
    <message>
        <source>Black smoke rises from it.</source>
        <translation>몸에서 검은 연기가 피어오릅니다.</translation>
    </message>
    <message>
        <source>Its ball leaves a red trail.</source>
        <translation>철구가 붉은 궤적을 남깁니다.</translation>
    </message>
    <message>
        <source>How much darker the ground is.</source>
        <translation>바닥이 어두워지는 정도입니다.</translation>
    </message>
    <message>
        <source>Dust drifts through the air.</source>
        <translation>공중에 먼지가 떠다닙니다.</translation>
    </message>
    <message>
        <source>A red aura burns round it.</source>
        <translation>주위에 붉은 오라가 타오릅니다.</translation>
    </message>
    <message>
        <source>Its ball is on fire.</source>
        <translation>철구가 불타오릅니다.</translation>
    </message>
    <message>
        <source>The ground cracks where it walks.</source>
        <translation>걷는 자리마다 땅이 갈라집니다.</translation>
    </message>
    <message>
        <source>Its eyes cast beams.</source>
        <translation>눈에서 광선이 나옵니다.</translation>
    </message>
    <message>
        <source>Glowing cracks run through the floor.</source>
        <translation>바닥에 빛나는 균열이 퍼집니다.</translation>
    </message>
    <message>
        <source>Harmless stones fall.</source>
        <translation>피해를 주지 않는 돌이 떨어집니다.</translation>
    </message>
    <message>
        <source>How red the edges of the screen are.</source>
        <translation>화면 가장자리가 붉어지는 정도입니다.</translation>
    </message>
    <message>
        <source>The patterns of each phase. One pattern may play another move in each of its phases.</source>
        <translation>페이즈별 패턴입니다. 같은 패턴도 페이즈마다 다른 동작을 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>Its phase.</source>
        <translation>이 패턴이 속한 페이즈입니다.</translation>
    </message>
    <message>
        <source>Its name in the grid, in reports and in events.</source>
        <translation>그리드, 보고서, 이벤트에서 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>The steps that it plays in this phase.</source>
        <translation>이 페이즈에서 실행하는 스텝들입니다.</translation>
    </message>
    <message>
        <source>How often it is picked, against the others that are in range. 0: never.</source>
        <translation>거리 조건이 맞는 다른 패턴 대비 선택되는 빈도입니다. 0: 선택되지 않습니다.</translation>
    </message>
    <message>
        <source>It is picked only with the player at least this far from the boss&apos;s middle.</source>
        <translation>플레이어가 보스 중심에서 이 거리 이상 떨어져 있을 때만 선택됩니다.</translation>
    </message>
    <message>
        <source>And at most this far.</source>
        <translation>플레이어가 이 거리 이내에 있을 때만 선택됩니다.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>무관</translation>
    </message>
    <message>
        <source>Whether a combo may follow it.</source>
        <translation>뒤에 콤보가 이어질 수 있는지 여부입니다.</translation>
    </message>
    <message>
        <source>Whether a Chain step may pick it. One that has a chain itself is never picked.</source>
        <translation>Chain 스텝이 선택할 수 있는지 여부입니다. 자체에 연계가 있는 패턴은 선택되지 않습니다.</translation>
    </message>
    <message>
        <source>Named lists of steps, which any boss can use. BossStep has the steps.</source>
        <translation>어느 보스나 쓸 수 있도록 이름을 붙인 스텝 목록입니다. 스텝은 BossStep에 있습니다.</translation>
    </message>
    <message>
        <source>The name by which patterns, phases and Run steps call it.</source>
        <translation>패턴, 페이즈, Run 스텝에서 참조하는 이름입니다.</translation>
    </message>
    <message>
        <source>A remark, shown in the boss editor.</source>
        <translation>보스 편집기에 표시되는 비고입니다.</translation>
    </message>
    <message>
        <source>Terms that the player may take before a run. A clear pays their points.</source>
        <translation>판을 시작하기 전에 플레이어가 선택할 수 있는 조건입니다. 클리어하면 해당 포인트를 받습니다.</translation>
    </message>
    <message>
        <source>Its highest tier.</source>
        <translation>최고 단계입니다.</translation>
    </message>
    <message>
        <source>What each tier is worth.</source>
        <translation>단계당 포인트입니다.</translation>
    </message>
    <message>
        <source>Contracts of one group exclude each other.</source>
        <translation>같은 그룹의 계약은 함께 선택할 수 없습니다.</translation>
    </message>
    <message>
        <source>It begins after so much fight time in the run.</source>
        <translation>한 판의 전투 시간이 이만큼 지나면 시작됩니다.</translation>
    </message>
    <message>
        <source>Lasting upgrades and unlocks, which a player&apos;s profile buys between runs.</source>
        <translation>판과 판 사이에 플레이어 프로필로 구매하는 영구 강화와 해금입니다.</translation>
    </message>
    <message>
        <source>Level N costs N times so many contract points.</source>
        <translation>레벨 N에는 이 값의 N배만큼 계약 포인트가 듭니다.</translation>
    </message>
    <message>
        <source>And N times so many diamonds.</source>
        <translation>다이아몬드도 이 값의 N배만큼 듭니다.</translation>
    </message>
    <message>
        <source>How often it can be bought.</source>
        <translation>구매할 수 있는 횟수입니다.</translation>
    </message>
    <message>
        <source>Dolls that are locked until it is bought.</source>
        <translation>구매하기 전까지 잠겨 있는 인형입니다.</translation>
    </message>
    <message>
        <source>Cards that are locked until it is bought.</source>
        <translation>구매하기 전까지 잠겨 있는 카드입니다.</translation>
    </message>
    <message>
        <source>Runs over a branching map, which is played once in each act. Its deck rules hold in place of its stages&apos;.</source>
        <translation>갈림길이 있는 맵을 막마다 한 번씩 진행하는 판입니다. 스테이지의 덱 규칙 대신 캠페인의 덱 규칙이 적용됩니다.</translation>
    </message>
    <message>
        <source>The campaign&apos;s number.</source>
        <translation>캠페인 번호입니다.</translation>
    </message>
    <message>
        <source>The name that lists and the map show.</source>
        <translation>목록과 맵에 표시되는 이름입니다.</translation>
    </message>
    <message>
        <source>How many bosses must fall.</source>
        <translation>쓰러뜨려야 하는 보스 수입니다.</translation>
    </message>
    <message>
        <source>Nodes on the way to the boss.</source>
        <translation>보스까지 거치는 노드 수입니다.</translation>
    </message>
    <message>
        <source>Nodes on each floor.</source>
        <translation>층당 노드 수입니다.</translation>
    </message>
    <message>
        <source>The chance of a way between two neighbouring lanes. One pair on each floor always has one.</source>
        <translation>이웃한 두 줄 사이에 길이 생길 확률입니다. 층마다 한 쌍에는 반드시 길이 있습니다.</translation>
    </message>
    <message>
        <source>A node&apos;s weight is multiplied by this for each of its row that the floor already has.</source>
        <translation>그 층에 같은 행의 노드가 하나 있을 때마다 노드의 가중치에 이 값을 곱합니다.</translation>
    </message>
    <message>
        <source>The share of max HP that a rest heals, unless the player takes a draw instead.</source>
        <translation>휴식으로 회복하는 최대 체력의 비율입니다. 대신 뽑기를 선택하면 회복하지 않습니다.</translation>
    </message>
    <message>
        <source>What a campaign&apos;s map is drawn from, by weight. A Boss row stands after the last floor.</source>
        <translation>캠페인 맵을 만들 때 가중치로 뽑는 노드입니다. Boss 행은 마지막 층 다음에 놓입니다.</translation>
    </message>
    <message>
        <source>The campaign.</source>
        <translation>소속 캠페인입니다.</translation>
    </message>
    <message>
        <source>What happens there.</source>
        <translation>그곳에서 일어나는 일입니다.</translation>
    </message>
    <message>
        <source>The stage that is played, with its own rule for a clear.</source>
        <translation>플레이할 스테이지입니다. 그 스테이지의 클리어 조건을 따릅니다.</translation>
    </message>
    <message>
        <source>How likely it is beside the others of a floor.</source>
        <translation>같은 층의 다른 노드 대비 등장 확률입니다.</translation>
    </message>
    <message>
        <source>The first floor on which it may stand.</source>
        <translation>등장할 수 있는 첫 층입니다.</translation>
    </message>
    <message>
        <source>The last.</source>
        <translation>등장할 수 있는 마지막 층입니다.</translation>
    </message>
    <message>
        <source>Gold for winning it.</source>
        <translation>승리 보상 골드입니다.</translation>
    </message>
    <message>
        <source>Draws for winning it.</source>
        <translation>승리 보상 뽑기 횟수입니다.</translation>
    </message>
    <message>
        <source>Relics for winning it.</source>
        <translation>승리 보상 유물 수입니다.</translation>
    </message>
    <message>
        <source>Diamonds for winning it.</source>
        <translation>승리 보상 다이아몬드입니다.</translation>
    </message>
    <message>
        <source>Picks its weight and its price from the settings.</source>
        <translation>설정의 어느 가중치와 가격을 쓸지 정합니다.</translation>
    </message>
    <message>
        <source>The weight of each copy in a draw or a shop.</source>
        <translation>뽑기나 상점에서 한 장이 갖는 가중치입니다.</translation>
    </message>
    <message>
        <source>by rarity</source>
        <translation>희귀도에 따라</translation>
    </message>
    <message>
        <source>Its gold price in the first shop.</source>
        <translation>첫 상점에서의 골드 가격입니다.</translation>
    </message>
    <message>
        <source>Tags that synergies count: fire|swift.</source>
        <translation>시너지가 집계하는 태그입니다: fire|swift.</translation>
    </message>
    <message>
        <source>Decks. Each is a weapon with the cards whose DeckId names it. With no decks, all cards form one pool.</source>
        <translation>덱 목록입니다. 각 덱은 무기 하나와 DeckId로 그 덱을 지정한 카드로 구성됩니다. 덱이 없으면 모든 카드가 하나의 풀이 됩니다.</translation>
    </message>
    <message>
        <source>The weapon that the player holds from the start for bringing it.</source>
        <translation>이 덱을 가져가면 처음부터 보유하는 무기입니다.</translation>
    </message>
    <message>
        <source>The most that the cards brought in it may cost together.</source>
        <translation>이 덱에 넣어 가는 카드의 비용 합계 상한입니다.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>its weapon</source>
        <translation>무기 기준</translation>
    </message>
    <message>
        <source>The cards that draws offer and shops sell. CardEffect says what each does. A game&apos;s LevelUpCard.csv is read as this table.</source>
        <translation>뽑기에 나오고 상점에서 파는 카드입니다. 각 카드의 효과는 CardEffect에 있습니다. 게임의 LevelUpCard.csv는 이 테이블로 읽습니다.</translation>
    </message>
    <message>
        <source>Its deck. Where there are decks, a card of none is drawn only if it is added or forced.</source>
        <translation>소속 덱입니다. 덱이 있는 경우, 소속이 없는 카드는 추가되거나 강제 지정될 때만 뽑힙니다.</translation>
    </message>
    <message>
        <source>How many of it the full deck, or the shop, holds.</source>
        <translation>전체 덱이나 상점에 들어 있는 장수입니다.</translation>
    </message>
    <message>
        <source>What each copy counts against its deck&apos;s CostLimit.</source>
        <translation>덱의 CostLimit에서 한 장이 차지하는 비용입니다.</translation>
    </message>
    <message>
        <source>Where it is offered: in draws and shops, in one of them, as a boss wave&apos;s special item, or only where an effect or a stage puts it.</source>
        <translation>등장하는 곳입니다. 뽑기와 상점 모두, 둘 중 하나, 보스 웨이브의 특수 아이템, 또는 효과나 스테이지가 넣어 주는 곳에만 나옵니다.</translation>
    </message>
    <message>
        <source>Whether it stays in the deck or the shop when it is taken.</source>
        <translation>획득한 뒤에도 덱이나 상점에 남을지 여부입니다.</translation>
    </message>
    <message>
        <source>Cards that must be held before it is offered.</source>
        <translation>이 카드가 나오려면 먼저 보유해야 하는 카드입니다.</translation>
    </message>
    <message>
        <source>Whether its effects take the place of theirs.</source>
        <translation>이 카드의 효과가 선행 카드의 효과를 대체할지 여부입니다.</translation>
    </message>
    <message>
        <source>An effect in your game&apos;s own words. EffectReading says what each name means.</source>
        <translation>게임에서 쓰는 이름 그대로의 효과입니다. 각 이름의 뜻은 EffectReading에 있습니다.</translation>
    </message>
    <message>
        <source>That effect&apos;s number.</source>
        <translation>그 효과의 수치입니다.</translation>
    </message>
    <message>
        <source>Relics, which are held outside the decks, once each. Shops sell them, and campaign fights give them.</source>
        <translation>덱과 별도로 하나씩만 보유하는 유물입니다. 상점에서 사거나 캠페인 전투에서 얻습니다.</translation>
    </message>
    <message>
        <source>Bonuses for holding so many cards of a tag, a named hand of cards, or both.</source>
        <translation>특정 태그의 카드를 일정 수 모으거나, 지정된 카드 조합을 갖추거나, 둘 다 충족하면 받는 보너스입니다.</translation>
    </message>
    <message>
        <source>The tag that is counted among the cards and relics held.</source>
        <translation>보유한 카드와 유물에서 집계할 태그입니다.</translation>
    </message>
    <message>
        <source>How many must have it. Each copy counts.</source>
        <translation>그 태그가 필요한 개수입니다. 같은 카드도 각각 셉니다.</translation>
    </message>
    <message>
        <source>Cards that must all be held. Name one twice for two.</source>
        <translation>모두 보유해야 하는 카드입니다. 두 장이 필요하면 두 번 적으세요.</translation>
    </message>
    <message>
        <source>Recipes. Once one is held, its weapon becomes another for the rest of the run, and keeps its level and its cards.</source>
        <translation>진화 조합법입니다. 재료를 갖추면 그 판이 끝날 때까지 무기가 다른 무기로 바뀌며, 레벨과 카드는 유지됩니다.</translation>
    </message>
    <message>
        <source>The recipe&apos;s name.</source>
        <translation>조합법의 이름입니다.</translation>
    </message>
    <message>
        <source>The weapon that is replaced.</source>
        <translation>진화 전 무기입니다.</translation>
    </message>
    <message>
        <source>The weapon that replaces it.</source>
        <translation>진화 후 무기입니다.</translation>
    </message>
    <message>
        <source>The level that it must have.</source>
        <translation>필요한 무기 레벨입니다.</translation>
    </message>
    <message>
        <source>Cards that must be held. Name one twice for two.</source>
        <translation>보유해야 하는 카드입니다. 두 장이 필요하면 두 번 적으세요.</translation>
    </message>
    <message>
        <source>Relics that must be held.</source>
        <translation>보유해야 하는 유물입니다.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Whose stat: player (with all weapons), monster, elite, boss, or the id or a tag of a weapon or monster.</source>
        <translation>능력치의 대상입니다: player(모든 무기 포함), monster, elite, boss 또는 무기나 몬스터의 ID나 태그.</translation>
    </message>
    <message>
        <source>The stat that changes.</source>
        <translation>바뀌는 능력치입니다.</translation>
    </message>
    <message>
        <source>The tag that its damage has; or, for the stat DamageTaken, the tag that an attack must have.</source>
        <translation>피해에 붙는 태그입니다. 능력치가 DamageTaken이면 공격에 있어야 하는 태그입니다.</translation>
    </message>
    <message>
        <source>When it happens. Held: from the moment it is gained.</source>
        <translation>발동 시점입니다. Held: 획득한 순간부터 적용됩니다.</translation>
    </message>
    <message>
        <source>Only when the weapon or the monster has this id or tag.</source>
        <translation>무기나 몬스터에 이 ID나 태그가 있을 때만 발동합니다.</translation>
    </message>
    <message>
        <source>The chance that the trigger fires it.</source>
        <translation>트리거로 발동할 확률입니다.</translation>
    </message>
    <message>
        <source>The interval; for other triggers, the least time between two firings.</source>
        <translation>발동 주기입니다. 다른 트리거에서는 최소 발동 간격입니다.</translation>
    </message>
    <message>
        <source>How long a triggered stat, weapon or level lasts. Firing again renews it.</source>
        <translation>트리거로 얻은 능력치, 무기, 레벨의 지속 시간입니다. 다시 발동하면 갱신됩니다.</translation>
    </message>
    <message>
        <source>the run, adding up</source>
        <translation>런 내내, 누적</translation>
    </message>
    <message>
        <source>How often it can fire in a run, until it is recharged.</source>
        <translation>충전하기 전까지 한 판에 발동할 수 있는 횟수입니다.</translation>
    </message>
    <message>
        <source>What has this effect.</source>
        <translation>이 효과를 가진 항목입니다.</translation>
    </message>
    <message>
        <source>A stat is (base + adds) × the product of its multipliers. A Heal that multiplies heals that share of max HP.</source>
        <translation>능력치는 (기본값 + 가산값의 합) × 모든 배율의 곱입니다. 곱하기 방식의 Heal은 최대 체력의 그 비율만큼 회복합니다.</translation>
    </message>
    <message>
        <source>The amount, or the multiplier: 1.2 or 120%.</source>
        <translation>양 또는 배율입니다: 1.2 또는 120%.</translation>
    </message>
    <message>
        <source>The weapon that is granted or raised.</source>
        <translation>지급하거나 레벨을 올릴 무기입니다.</translation>
    </message>
    <message>
        <source>The card that it acts on. UpgradeCard, Recharge and Refill act on all if it is empty.</source>
        <translation>대상 카드입니다. 비워 두면 UpgradeCard, Recharge, Refill은 모든 카드에 적용됩니다.</translation>
    </message>
    <message>
        <source>What one held OtherCard becomes.</source>
        <translation>보유한 OtherCard 한 장이 이 카드로 바뀝니다.</translation>
    </message>
    <message>
        <source>What cards do. A card may have several rows.</source>
        <translation>카드의 효과입니다. 카드 하나에 여러 행을 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>What relics do.</source>
        <translation>유물의 효과입니다.</translation>
    </message>
    <message>
        <source>What synergies do while they are held.</source>
        <translation>시너지가 유지되는 동안의 효과입니다.</translation>
    </message>
    <message>
        <source>What contracts do. Value is that of tier 1.</source>
        <translation>계약의 효과입니다. Value는 1단계의 값입니다.</translation>
    </message>
    <message>
        <source>The value at tier 2.</source>
        <translation>2단계의 값입니다.</translation>
    </message>
    <message>
        <source>twice the change</source>
        <translation>변화량의 2배</translation>
    </message>
    <message>
        <source>The value at tier 3.</source>
        <translation>3단계의 값입니다.</translation>
    </message>
    <message>
        <source>three times the change</source>
        <translation>변화량의 3배</translation>
    </message>
    <message>
        <source>What lasting upgrades do. Each level makes the change once more.</source>
        <translation>영구 강화의 효과입니다. 레벨마다 한 번씩 더 적용됩니다.</translation>
    </message>
    <message>
        <source>What each name in the Card table&apos;s Effect column means, and how its Value is read.</source>
        <translation>Card 테이블의 Effect 열에 있는 각 이름의 뜻과 Value를 읽는 방법입니다.</translation>
    </message>
    <message>
        <source>The name, as the cards spell it.</source>
        <translation>카드에 적힌 그대로의 이름입니다.</translation>
    </message>
    <message>
        <source>What it does. None: nothing, and no warning.</source>
        <translation>적용할 효과입니다. None: 효과도 경고도 없습니다.</translation>
    </message>
    <message>
        <source>PercentOfBase: 110 is +10%. AddedPercent: 20 is +20%. Flat: 30 is +30.</source>
        <translation>PercentOfBase: 110은 +10%. AddedPercent: 20은 +20%. Flat: 30은 +30.</translation>
    </message>
    <message>
        <source>Whether a card takes the place of a prerequisite with the same name, or adds to it.</source>
        <translation>카드가 같은 이름의 선행 효과를 대체할지, 거기에 더해질지 정합니다.</translation>
    </message>
    <message>
        <source>The granted weapon&apos;s stat that Value sets. A flat Value is the stat itself.</source>
        <translation>지급되는 무기에서 Value가 정하는 능력치입니다. 고정값인 Value는 그대로 능력치가 됩니다.</translation>
    </message>
    <message>
        <source>If filled, this is read in place of the card&apos;s Value, which is then the trigger&apos;s chance in percent.</source>
        <translation>입력하면 카드의 Value 대신 이 값을 읽고, 카드의 Value는 트리거 확률(%)이 됩니다.</translation>
    </message>
    <message>
        <source>the card&apos;s</source>
        <translation>카드 값</translation>
    </message>
    <message>
        <source>How a Tiled map is read, where the guess is wrong. A map needs no row.</source>
        <translation>자동 추정이 틀렸을 때 Tiled 맵을 읽는 방법을 지정합니다. 맵마다 행이 있을 필요는 없습니다.</translation>
    </message>
    <message>
        <source>The map&apos;s name.</source>
        <translation>맵의 이름입니다.</translation>
    </message>
    <message>
        <source>The layers or groups whose tiles and objects are walls: Cliffs|Water. Write none for no layer.</source>
        <translation>타일과 오브젝트를 벽으로 취급할 레이어나 그룹입니다: Cliffs|Water. 없으면 none이라고 적으세요.</translation>
    </message>
    <message>
        <source>by name or property</source>
        <translation>이름 또는 속성으로</translation>
    </message>
    <message>
        <source>Whether tiles with a true collides property are walls.</source>
        <translation>collides 속성이 true인 타일을 벽으로 취급할지 여부입니다.</translation>
    </message>
    <message>
        <source>Whether the collision shapes of the tilesets are walls.</source>
        <translation>타일셋의 충돌 도형을 벽으로 취급할지 여부입니다.</translation>
    </message>
    <message>
        <source>Whether objects of the class wall, or with a true collides property, are walls.</source>
        <translation>클래스가 wall이거나 collides 속성이 true인 오브젝트를 벽으로 취급할지 여부입니다.</translation>
    </message>
    <message>
        <source>Whether places with no tile on any layer are walls.</source>
        <translation>어느 레이어에도 타일이 없는 곳을 벽으로 취급할지 여부입니다.</translation>
    </message>
    <message>
        <source>The column of the tile on which the player starts, as Tiled numbers it.</source>
        <translation>플레이어가 시작하는 타일의 열입니다. Tiled의 번호를 따릅니다.</translation>
    </message>
    <message>
        <source>the map&apos;s</source>
        <translation>맵 값</translation>
    </message>
    <message>
        <source>Its row.</source>
        <translation>시작 타일의 행입니다.</translation>
    </message>
    <message>
        <source>A tile&apos;s size. Walls snap to whole metres, so 2 keeps half-tile shapes exact.</source>
        <translation>타일 하나의 크기입니다. 벽은 1 m 단위로 맞춰지므로 2로 하면 반 타일 도형도 정확히 유지됩니다.</translation>
    </message>
    <message>
        <source>Infinite maps. Each is generated from the run&apos;s seed, as regions of the biomes that have its MapId.</source>
        <translation>무한 맵입니다. 각 맵은 판의 시드로 생성되며, MapId가 같은 바이옴의 지역들로 이루어집니다.</translation>
    </message>
    <message>
        <source>The name by which a stage&apos;s TilemapResource calls the map.</source>
        <translation>스테이지의 TilemapResource에서 참조하는 맵 이름입니다.</translation>
    </message>
    <message>
        <source>The biome&apos;s name.</source>
        <translation>바이옴의 이름입니다.</translation>
    </message>
    <message>
        <source>Its share of the regions.</source>
        <translation>전체 지역에서 차지하는 비중입니다.</translation>
    </message>
    <message>
        <source>The ground&apos;s colour.</source>
        <translation>바닥의 색입니다.</translation>
    </message>
    <message>
        <source>About this much of the ground is obstacles. Lanes of 2 m always stay open, which leaves room for 10 to 25%.</source>
        <translation>바닥에서 장애물이 차지하는 대략적인 비율입니다. 폭 2 m의 통로는 항상 열려 있어 10~25% 정도까지 채울 수 있습니다.</translation>
    </message>
    <message>
        <source>The widest obstacle.</source>
        <translation>장애물의 최대 너비입니다.</translation>
    </message>
    <message>
        <source>Their pictures: tree_oak|boulder.</source>
        <translation>장애물 이미지입니다: tree_oak|boulder.</translation>
    </message>
    <message>
        <source>Pictures of which each square metre gets one, over the colour.</source>
        <translation>바닥 색 위에 1제곱미터마다 하나씩 깔리는 이미지입니다.</translation>
    </message>
    <message>
        <source>Pictures that are strewn about, and walked over.</source>
        <translation>곳곳에 흩어 놓는 이미지입니다. 밟고 지나갈 수 있습니다.</translation>
    </message>
    <message>
        <source>The share of the square metres that get one.</source>
        <translation>1제곱미터 칸 중 장식이 놓이는 비율입니다.</translation>
    </message>
    <message>
        <source>A monster that is left this far behind comes back on the opposite side. 0: never.</source>
        <translation>이만큼 뒤처진 몬스터는 반대편에서 다시 나타납니다. 0: 사용 안 함.</translation>
    </message>
    <message>
        <source>The width of a typical region of an infinite map.</source>
        <translation>무한 맵에서 일반적인 지역 하나의 너비입니다.</translation>
    </message>
    <message>
        <source>How near the player must be to use something.</source>
        <translation>플레이어가 오브젝트를 사용할 수 있는 거리입니다.</translation>
    </message>
    <message>
        <source>In a Defence stage a monster goes for the player, and not the objective, from this near.</source>
        <translation>Defence 스테이지에서 이 거리 안의 몬스터는 방어 대상 대신 플레이어를 노립니다.</translation>
    </message>
    <message>
        <source>The HpGrowthPerMin of an Endless stage that has no growth of its own.</source>
        <translation>자체 증가율이 없는 Endless 스테이지의 HpGrowthPerMin입니다.</translation>
    </message>
    <message>
        <source>per min</source>
        <translation>분당</translation>
    </message>
    <message>
        <source>The same for AttackGrowthPerMin.</source>
        <translation>같은 경우의 AttackGrowthPerMin입니다.</translation>
    </message>
    <message>
        <source>How far the forecast looks in an untimed stage whose spawns never end.</source>
        <translation>시간제한이 없고 스폰이 끝나지 않는 스테이지에서 예측할 시간입니다.</translation>
    </message>
    <message>
        <source>The pursuer gains this share of its speed in each minute of overtime.</source>
        <translation>연장전 1분마다 추격자의 속도가 이 비율만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>Whether the announcer speaks, and the HUD shows the threat.</source>
        <translation>아나운서가 말하고 HUD에 위협도를 표시할지 정합니다.</translation>
    </message>
    <message>
        <source>The least time from one of its lines to a report of the threat.</source>
        <translation>아나운서 대사 후 위협도를 알리기까지의 최소 시간입니다.</translation>
    </message>
    <message>
        <source>Whether the HUD has a minimap.</source>
        <translation>HUD에 미니맵을 표시할지 정합니다.</translation>
    </message>
    <message>
        <source>Whether arrows point to bosses, elites, the objective and things to use that are off the screen.</source>
        <translation>화면 밖의 보스, 엘리트, 방어 대상, 사용할 오브젝트를 화살표로 가리킬지 정합니다.</translation>
    </message>
    <message>
        <source>How long it keeps one heading.</source>
        <translation>한 방향을 유지하는 시간입니다.</translation>
    </message>
    <message>
        <source>Farther than this from the player, it turns back.</source>
        <translation>플레이어에게서 이보다 멀어지면 되돌아옵니다.</translation>
    </message>
    <message>
        <source>It flees from a player nearer than this, and follows one farther away.</source>
        <translation>플레이어가 이보다 가까우면 달아나고, 멀면 따라갑니다.</translation>
    </message>
    <message>
        <source>How near the player must be for a shot or a dash, or an ally for it to screen or walk to.</source>
        <translation>플레이어에게 사격·돌진하거나, 아군을 엄호하거나 아군에게 다가가는 최대 거리입니다.</translation>
    </message>
    <message>
        <source>How long it stands and shows its warning line.</source>
        <translation>멈춰 서서 경고선을 표시하는 시간입니다.</translation>
    </message>
    <message>
        <source>The time from a shot, a dash or a heal to the next wind-up or heal.</source>
        <translation>사격, 돌진, 치유 후 다음 준비 동작이나 치유까지의 시간입니다.</translation>
    </message>
    <message>
        <source>The speed of its shot.</source>
        <translation>탄의 속도입니다.</translation>
    </message>
    <message>
        <source>The size of its shot.</source>
        <translation>탄의 크기입니다.</translation>
    </message>
    <message>
        <source>How far its shot flies.</source>
        <translation>탄이 날아가는 거리입니다.</translation>
    </message>
    <message>
        <source>The speed of its dash.</source>
        <translation>돌진 속도입니다.</translation>
    </message>
    <message>
        <source>How far it dashes, unless a wall stops it.</source>
        <translation>벽에 막히지 않을 때의 돌진 거리입니다.</translation>
    </message>
    <message>
        <source>A touch in a dash deals Attack times this.</source>
        <translation>돌진 중 접촉 피해는 Attack × 이 값입니다.</translation>
    </message>
    <message>
        <source>The monster that it splits into.</source>
        <translation>분열하면 나오는 몬스터입니다.</translation>
    </message>
    <message>
        <source>small chasers</source>
        <translation>작은 추격형</translation>
    </message>
    <message>
        <source>How many it splits into.</source>
        <translation>분열하는 수입니다.</translation>
    </message>
    <message>
        <source>With no SplitInto: their share of its HP, bulk and drops.</source>
        <translation>SplitInto가 없을 때 분열체가 물려받는 체력, 몸집, 드롭의 비율입니다.</translation>
    </message>
    <message>
        <source>Allies this near are buffed or healed.</source>
        <translation>이 거리 안의 아군이 버프나 치유를 받습니다.</translation>
    </message>
    <message>
        <source>The attack that allies gain: 0.5 or 50%. Of several auras the strongest counts.</source>
        <translation>아군의 공격력 증가량입니다: 0.5 또는 50%. 오라가 겹치면 가장 강한 것만 적용됩니다.</translation>
    </message>
    <message>
        <source>The same for their speed.</source>
        <translation>아군의 속도에 같은 방식으로 적용됩니다.</translation>
    </message>
    <message>
        <source>The HP that each hurt ally regains from one heal.</source>
        <translation>치유 1회로 다친 아군이 각각 회복하는 체력입니다.</translation>
    </message>
    <message>
        <source>It lights its fuse at this gap from the player.</source>
        <translation>플레이어와 이 간격이 되면 도화선에 불을 붙입니다.</translation>
    </message>
    <message>
        <source>How long the fuse burns. Killed before then, it does not blow up.</source>
        <translation>도화선이 타는 시간입니다. 그 전에 처치하면 폭발하지 않습니다.</translation>
    </message>
    <message>
        <source>The reach of its blast.</source>
        <translation>폭발 범위입니다.</translation>
    </message>
    <message>
        <source>The blast deals Attack times this.</source>
        <translation>폭발 피해는 Attack × 이 값입니다.</translation>
    </message>
    <message>
        <source>The gold that it drops, on top of Gold.</source>
        <translation>Gold 외에 추가로 드롭하는 골드입니다.</translation>
    </message>
    <message>
        <source>The HP in the heart that it drops.</source>
        <translation>드롭하는 하트의 체력 회복량입니다.</translation>
    </message>
    <message>
        <source>The Boss row that has its phases and patterns. Monsters may share one.</source>
        <translation>페이즈와 패턴을 가진 Boss 행입니다. 여러 몬스터가 공유할 수 있습니다.</translation>
    </message>
    <message>
        <source>no patterns</source>
        <translation>패턴 없음</translation>
    </message>
    <message>
        <source>The phase in which it begins, at full HP.</source>
        <translation>시작 페이즈입니다. 체력은 가득 찬 상태로 시작합니다.</translation>
    </message>
    <message>
        <source>The monsters. One that a spawn rule names but this table lacks plays with these defaults.</source>
        <translation>몬스터 목록입니다. 스폰 규칙에는 있지만 이 테이블에 없는 몬스터는 여기의 기본값을 사용합니다.</translation>
    </message>
    <message>
        <source>The name by which spawn rules call it.</source>
        <translation>스폰 규칙에서 참조하는 이름입니다.</translation>
    </message>
    <message>
        <source>The name that charts show.</source>
        <translation>차트에 표시되는 이름입니다.</translation>
    </message>
    <message>
        <source>its id</source>
        <translation>ID 사용</translation>
    </message>
    <message>
        <source>Hit points.</source>
        <translation>체력입니다.</translation>
    </message>
    <message>
        <source>Damage of one touch or shot, before the player&apos;s defence.</source>
        <translation>접촉 또는 사격 1회의 피해입니다. 플레이어 방어력 적용 전 값입니다.</translation>
    </message>
    <message>
        <source>Walking speed.</source>
        <translation>걷는 속도입니다.</translation>
    </message>
    <message>
        <source>It takes attack × 100 ÷ (100 + defence).</source>
        <translation>받는 피해는 공격력 × 100 ÷ (100 + 방어력)입니다.</translation>
    </message>
    <message>
        <source>Its size.</source>
        <translation>방어 대상의 크기입니다.</translation>
    </message>
    <message>
        <source>Knockback speed is the hit&apos;s impulse ÷ this.</source>
        <translation>넉백 속도는 타격의 충격량 ÷ 이 값입니다.</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Experience in the orb that it drops.</source>
        <translation>드롭하는 구슬에 담긴 경험치입니다.</translation>
    </message>
    <message>
        <source>The gold that it drops.</source>
        <translation>드롭하는 골드입니다.</translation>
    </message>
    <message>
        <source>The chance that it drops a chest, which earns a draw.</source>
        <translation>상자를 드롭할 확률입니다. 상자는 뽑기 1회를 줍니다.</translation>
    </message>
    <message>
        <source>Sizes and families that modifiers can target: small|flying.</source>
        <translation>보정치의 대상으로 지정할 수 있는 크기와 계열입니다: small|flying.</translation>
    </message>
    <message>
        <source>A built-in sprite, or an imported PNG.</source>
        <translation>내장 스프라이트 또는 가져온 PNG입니다.</translation>
    </message>
    <message>
        <source>stand-in</source>
        <translation>대체값</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>The first wave that it suits. By behaviour: Ranged 3, Boss 5, Charger and Splitter 6, Tank 8, Buffer, Healer and Exploder 11, Supply 16, others 1.</source>
        <translation>등장하기에 알맞은 첫 웨이브입니다. 행동별: Ranged 3, Boss 5, Charger·Splitter 6, Tank 8, Buffer·Healer·Exploder 11, Supply 16, 그 외 1.</translation>
    </message>
    <message>
        <source>by behaviour</source>
        <translation>행동에 따라</translation>
    </message>
    <message>
        <source>In wave N its HP is Hp + this × (N − 1), in place of the usual scaling.</source>
        <translation>웨이브 N의 체력은 일반 증가 방식 대신 Hp + 이 값 × (N − 1)로 계산합니다.</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>기본 비율</translation>
    </message>
    <message>
        <source>The same for its attack.</source>
        <translation>공격력에 같은 방식으로 적용됩니다.</translation>
    </message>
    <message>
        <source>It spawns with this much more HP for each level that the player has gained: 0.1 or 10%.</source>
        <translation>플레이어가 올린 레벨마다 체력이 이만큼 늘어난 채 스폰됩니다: 0.1 또는 10%.</translation>
    </message>
    <message>
        <source>What makes a monster an elite. AffixEffect has each one&apos;s modifiers.</source>
        <translation>몬스터를 엘리트로 만드는 특성입니다. 각 특성의 보정치는 AffixEffect에 있습니다.</translation>
    </message>
    <message>
        <source>The name by which stages and spawn rows call it.</source>
        <translation>스테이지와 스폰 행에서 참조하는 이름입니다.</translation>
    </message>
    <message>
        <source>How often chance picks it, against the stage&apos;s other affixes.</source>
        <translation>스테이지의 다른 특성 대비 무작위로 선택되는 빈도입니다.</translation>
    </message>
    <message>
        <source>The colour of the elite&apos;s outline: #RRGGBB.</source>
        <translation>엘리트의 외곽선 색입니다: #RRGGBB.</translation>
    </message>
    <message>
        <source>Multiplies the monster&apos;s radius.</source>
        <translation>몬스터의 반지름에 곱합니다.</translation>
    </message>
    <message>
        <source>Multiplies its experience and gold.</source>
        <translation>경험치와 골드에 곱합니다.</translation>
    </message>
    <message>
        <source>Adds to its chance of dropping a chest.</source>
        <translation>상자 드롭 확률에 더합니다.</translation>
    </message>
    <message>
        <source>The modifiers of affixes. An affix may have several rows.</source>
        <translation>특성의 보정치입니다. 특성 하나에 여러 행을 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>The affix that has this modifier.</source>
        <translation>이 보정치를 가진 특성입니다.</translation>
    </message>
    <message>
        <source>A stat is (base + adds) × the product of its multipliers.</source>
        <translation>능력치는 (기본값 + 가산값의 합) × 모든 배율의 곱입니다.</translation>
    </message>
    <message>
        <source>The amount added, or the multiplier: 2 or 200%.</source>
        <translation>더할 양 또는 배율입니다: 2 또는 200%.</translation>
    </message>
    <message>
        <source>The tag that an attack must have.</source>
        <translation>공격에 있어야 하는 태그입니다.</translation>
    </message>
    <message>
        <source>Player characters. The setting Doll picks the one that plays unless the player picks another.</source>
        <translation>플레이어 캐릭터입니다. 플레이어가 따로 고르지 않으면 Doll 설정에 지정된 인형을 사용합니다.</translation>
    </message>
    <message>
        <source>What other tables call it.</source>
        <translation>다른 테이블에서 이 행을 가리키는 이름입니다.</translation>
    </message>
    <message>
        <source>The name that players see.</source>
        <translation>플레이어에게 보이는 이름입니다.</translation>
    </message>
    <message>
        <source>HP regained each second.</source>
        <translation>초당 체력 회복량입니다.</translation>
    </message>
    <message>
        <source>HP/s</source>
        <translation>HP/초</translation>
    </message>
    <message>
        <source>Orbs this near fly to it.</source>
        <translation>이 거리 안의 구슬이 날아옵니다.</translation>
    </message>
    <message>
        <source>How long nothing can hurt it after a hit.</source>
        <translation>피격 후 무적 시간입니다.</translation>
    </message>
    <message>
        <source>The weapons that it starts with: Sword|Wand.</source>
        <translation>시작 무기입니다: Sword|Wand.</translation>
    </message>
    <message>
        <source>its decks&apos;, or else the first</source>
        <translation>덱의 무기, 없으면 첫 번째</translation>
    </message>
    <message>
        <source>With so many weapons held, no new one is offered.</source>
        <translation>무기를 이만큼 보유하면 새 무기가 제시되지 않습니다.</translation>
    </message>
    <message>
        <source>The relics that it starts with.</source>
        <translation>시작 유물입니다.</translation>
    </message>
    <message>
        <source>What sprinting, rolling and jumping spend.</source>
        <translation>달리기, 구르기, 점프에 소모하는 자원입니다.</translation>
    </message>
    <message>
        <source>Stamina regained each second at rest.</source>
        <translation>쉬는 동안의 초당 스태미나 회복량입니다.</translation>
    </message>
    <message>
        <source>per s</source>
        <translation>/초</translation>
    </message>
    <message>
        <source>Whether Shift sprints.</source>
        <translation>Shift 키로 달릴 수 있는지 여부입니다.</translation>
    </message>
    <message>
        <source>Sprinting speed as a multiple of walking speed.</source>
        <translation>걷는 속도에 대한 달리기 속도의 배율입니다.</translation>
    </message>
    <message>
        <source>Stamina for each second of sprinting.</source>
        <translation>달리기의 초당 스태미나 소모량입니다.</translation>
    </message>
    <message>
        <source>Whether Space rolls.</source>
        <translation>Space 키로 구를 수 있는지 여부입니다.</translation>
    </message>
    <message>
        <source>How long a roll lasts.</source>
        <translation>구르기 지속 시간입니다.</translation>
    </message>
    <message>
        <source>How far a roll goes.</source>
        <translation>구르기 거리입니다.</translation>
    </message>
    <message>
        <source>How long nothing can hurt it, from the start of a roll.</source>
        <translation>구르기 시작부터의 무적 시간입니다.</translation>
    </message>
    <message>
        <source>Stamina for one roll.</source>
        <translation>구르기 1회의 스태미나 소모량입니다.</translation>
    </message>
    <message>
        <source>Whether F jumps.</source>
        <translation>F 키로 점프할 수 있는지 여부입니다.</translation>
    </message>
    <message>
        <source>Time in the air.</source>
        <translation>체공 시간입니다.</translation>
    </message>
    <message>
        <source>Stamina for one jump.</source>
        <translation>점프 1회의 스태미나 소모량입니다.</translation>
    </message>
    <message>
        <source>Monsters with one of these tags cannot touch it in the air.</source>
        <translation>이 태그 중 하나를 가진 몬스터는 공중에 뜬 인형에 닿지 못합니다.</translation>
    </message>
    <message>
        <source>The name by which dolls and cards call it.</source>
        <translation>인형과 카드에서 참조하는 이름입니다.</translation>
    </message>
    <message>
        <source>The name on cards.</source>
        <translation>카드에 표시되는 이름입니다.</translation>
    </message>
    <message>
        <source>Damage of one hit, before the monster&apos;s defence.</source>
        <translation>타격 1회의 피해입니다. 몬스터 방어력 적용 전 값입니다.</translation>
    </message>
    <message>
        <source>The impulse of a hit.</source>
        <translation>타격의 충격량입니다.</translation>
    </message>
    <message>
        <source>N·s</source>
        <translation>N·s</translation>
    </message>
    <message>
        <source>How long a zone lasts.</source>
        <translation>장판의 지속 시간입니다.</translation>
    </message>
    <message>
        <source>The time between its hits.</source>
        <translation>타격 간격입니다.</translation>
    </message>
    <message>
        <source>The chance of a critical hit: 0.1 or 10%.</source>
        <translation>치명타 확률입니다: 0.1 또는 10%.</translation>
    </message>
    <message>
        <source>The highest level to which upgrades take it.</source>
        <translation>강화로 도달할 수 있는 최대 레벨입니다.</translation>
    </message>
    <message>
        <source>Each level after the first adds this share of its Attack.</source>
        <translation>2레벨부터 레벨마다 Attack의 이 비율만큼 더해집니다.</translation>
    </message>
    <message>
        <source>Tags that modifiers can target, and its elements: melee|fire.</source>
        <translation>보정치의 대상으로 지정할 수 있는 태그와 속성입니다: melee|fire.</translation>
    </message>
    <message>
        <source>Its picture in the HUD.</source>
        <translation>HUD에 표시되는 이미지입니다.</translation>
    </message>
    <message>
        <source>Experience for each level. A level without a row uses the nearest row below it.</source>
        <translation>레벨별 경험치입니다. 행이 없는 레벨은 그보다 낮은 레벨 중 가장 가까운 행을 사용합니다.</translation>
    </message>
    <message>
        <source>The player&apos;s level, from 1.</source>
        <translation>플레이어의 레벨이며 1부터 시작합니다.</translation>
    </message>
    <message>
        <source>Experience that takes the player from this level to the next. 0: the highest level.</source>
        <translation>이 레벨에서 다음 레벨로 오르는 데 필요한 경험치입니다. 0: 최대 레벨입니다.</translation>
    </message>
    <message>
        <source>The player&apos;s level.</source>
        <translation>플레이어의 레벨입니다.</translation>
    </message>
    <message>
        <source>Bots. A row with the name of a built-in bot replaces it.</source>
        <translation>봇 목록입니다. 내장 봇과 이름이 같은 행은 그 봇을 대체합니다.</translation>
    </message>
    <message>
        <source>The name that --bot takes.</source>
        <translation>--bot 옵션에 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Whether it moves at all.</source>
        <translation>이동할지 여부입니다.</translation>
    </message>
    <message>
        <source>Whether its weapons fire.</source>
        <translation>무기로 공격할지 여부입니다.</translation>
    </message>
    <message>
        <source>The time between two of its decisions.</source>
        <translation>판단을 내리는 간격입니다.</translation>
    </message>
    <message>
        <source>How much chance sways its choice of direction.</source>
        <translation>방향 선택이 무작위로 흔들리는 정도입니다.</translation>
    </message>
    <message>
        <source>The gap that it tries to keep to monsters.</source>
        <translation>몬스터와 유지하려는 간격입니다.</translation>
    </message>
    <message>
        <source>How strongly orbs draw it.</source>
        <translation>구슬에 끌리는 정도입니다.</translation>
    </message>
    <message>
        <source>The chance that it takes the card or the way that seems best, not any. With more, it also sprints and rolls sooner.</source>
        <translation>아무것이나 고르지 않고 가장 좋아 보이는 카드나 길을 고를 확률입니다. 높을수록 달리기와 구르기도 더 일찍 씁니다.</translation>
    </message>
    <message>
        <source>The chance, at each decision, that it sees the warnings and the shots.</source>
        <translation>판단할 때마다 경고와 탄을 알아챌 확률입니다.</translation>
    </message>
    <message>
        <source>It only travels this way, for testing an infinite map. 0 is right, and 90 down.</source>
        <translation>무한 맵 테스트용으로 이 방향으로만 이동합니다. 0은 오른쪽, 90은 아래쪽입니다.</translation>
    </message>
    <message>
        <source>it plays</source>
        <translation>직접 판단</translation>
    </message>
    <message>
        <source>Named numbers that any formula can use.</source>
        <translation>어느 수식에서나 쓸 수 있는 이름 붙은 숫자입니다.</translation>
    </message>
    <message>
        <source>The name by which formulas call it.</source>
        <translation>수식에서 부르는 이름입니다.</translation>
    </message>
    <message>
        <source>A number, or a formula over other constants.</source>
        <translation>숫자 또는 다른 상수를 쓰는 수식입니다.</translation>
    </message>
    <message>
        <source>Rules that hold for the whole game. A setting without a row has its default.</source>
        <translation>게임 전체에 적용되는 규칙입니다. 행이 없는 설정은 기본값을 씁니다.</translation>
    </message>
    <message>
        <source>The setting&apos;s name.</source>
        <translation>설정의 이름입니다.</translation>
    </message>
    <message>
        <source>Its value.</source>
        <translation>설정의 값입니다.</translation>
    </message>
    <message>
        <source>its default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Whether a stage or a wave ends once nothing more is due and no monster is alive.</source>
        <translation>남은 스폰과 생존 몬스터가 없을 때 스테이지나 웨이브를 끝낼지 정합니다.</translation>
    </message>
    <message>
        <source>The inner edge of the spawn ring.</source>
        <translation>스폰 링의 안쪽 경계입니다.</translation>
    </message>
    <message>
        <source>Its outer edge. A large shape may reach farther.</source>
        <translation>스폰 링의 바깥쪽 경계입니다. 큰 대형은 이를 넘을 수 있습니다.</translation>
    </message>
    <message>
        <source>How long a marker shows before its monster steps in.</source>
        <translation>몬스터가 등장하기 전에 마커를 표시하는 시간입니다.</translation>
    </message>
    <message>
        <source>The clock turns red with this much time left.</source>
        <translation>이만큼 시간이 남으면 시계가 빨갛게 바뀝니다.</translation>
    </message>
    <message>
        <source>Whether the red clock pulses.</source>
        <translation>빨간 시계가 깜박일지 정합니다.</translation>
    </message>
    <message>
        <source>Whether the clock has a progress bar.</source>
        <translation>시계에 진행 막대를 표시할지 정합니다.</translation>
    </message>
    <message>
        <source>At the end the clock shows CLEAR! or FAILED, or is hidden.</source>
        <translation>종료 시 시계에 클리어! 또는 실패를 표시하거나 시계를 숨깁니다.</translation>
    </message>
    <message>
        <source>The doll that plays.</source>
        <translation>플레이할 인형입니다.</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>첫 번째</translation>
    </message>
    <message>
        <source>Whether a level-up earns a draw.</source>
        <translation>레벨 업 시 뽑기를 줄지 정합니다.</translation>
    </message>
    <message>
        <source>Cards in one draw.</source>
        <translation>뽑기 한 번에 나오는 카드 수입니다.</translation>
    </message>
    <message>
        <source>The weight of a common card in a draw.</source>
        <translation>뽑기에서 일반 카드의 가중치입니다.</translation>
    </message>
    <message>
        <source>The weight of a rare card.</source>
        <translation>희귀 카드의 가중치입니다.</translation>
    </message>
    <message>
        <source>The weight of an epic card.</source>
        <translation>에픽 카드의 가중치입니다.</translation>
    </message>
    <message>
        <source>How much faster than the player an attracted orb flies.</source>
        <translation>끌려오는 구슬이 플레이어보다 얼마나 빠른지 정합니다.</translation>
    </message>
    <message>
        <source>Orbs and coins that have lain this long merge with their like.</source>
        <translation>이 시간 동안 놓여 있던 구슬과 동전은 같은 종류끼리 합쳐집니다.</translation>
    </message>
    <message>
        <source>How near two must be to merge. 0: none do.</source>
        <translation>둘이 합쳐지는 거리입니다. 0: 합쳐지지 않음.</translation>
    </message>
    <message>
        <source>The rest before stamina comes back.</source>
        <translation>스태미나가 회복되기까지의 대기 시간입니다.</translation>
    </message>
    <message>
        <source>How many of the hardest-hit monsters fly as Box2D bodies. The rest slide.</source>
        <translation>가장 세게 맞은 몬스터 중 Box2D 바디로 날아가는 수입니다. 나머지는 미끄러집니다.</translation>
    </message>
    <message>
        <source>How fast a knocked monster slows. It flies about speed ÷ drag metres.</source>
        <translation>넉백된 몬스터가 감속하는 정도입니다. 약 (속도 ÷ 저항) m를 날아갑니다.</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps off a wall.</source>
        <translation>벽에 튕긴 뒤 유지하는 속도의 비율입니다.</translation>
    </message>
    <message>
        <source>The fewest decks that a player brings, if there are so many.</source>
        <translation>플레이어가 가져가는 최소 덱 수입니다(덱이 그만큼 있을 때).</translation>
    </message>
    <message>
        <source>The most.</source>
        <translation>최대 수입니다.</translation>
    </message>
    <message>
        <source>How often draws can be rerolled in one run.</source>
        <translation>한 판에서 다시 뽑기를 할 수 있는 횟수입니다.</translation>
    </message>
    <message>
        <source>Whether one card of a draw can be locked, and so kept for the next.</source>
        <translation>뽑기에서 카드 한 장을 잠가 다음 뽑기까지 남길 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>Whether a draw can be passed for gold.</source>
        <translation>뽑기를 넘기고 골드를 받을 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>The gold that it then pays.</source>
        <translation>뽑기를 넘길 때 받는 골드입니다.</translation>
    </message>
    <message>
        <source>How many different cards can be held.</source>
        <translation>보유할 수 있는 카드 종류의 수입니다.</translation>
    </message>
    <message>
        <source>Whether, with the slots full, a held card can be swapped out for a drawn one.</source>
        <translation>슬롯이 가득 찼을 때 보유 카드를 뽑은 카드로 교체할 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>Whether draws wait in a bank, to be spent later on cards, rerolls or gold.</source>
        <translation>뽑기를 모아 두었다가 나중에 카드, 다시 뽑기, 골드에 쓸지 정합니다.</translation>
    </message>
    <message>
        <source>A critical hit deals so many times its attack.</source>
        <translation>치명타는 공격력에 이 배율을 곱한 피해를 줍니다.</translation>
    </message>
    <message>
        <source>Under darkness D the player sees, and weapons aim, (1 − D) times this far.</source>
        <translation>어둠이 D일 때 플레이어의 시야와 무기의 조준 거리는 이 값의 (1 − D)배입니다.</translation>
    </message>
    <message>
        <source>Each act after the first adds this share to monsters&apos; HP and attack.</source>
        <translation>2막부터 막마다 몬스터의 체력과 공격력이 이 비율만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>How many of a shop&apos;s offers are relics.</source>
        <translation>상점 상품 중 유물의 수입니다.</translation>
    </message>
    <message>
        <source>In wave N monsters have HP × (1 + this × (N − 1)), rounded. Bosses do not.</source>
        <translation>웨이브 N의 몬스터 체력은 HP × (1 + 이 값 × (N − 1))을 반올림한 값입니다. 보스는 제외됩니다.</translation>
    </message>
    <message>
        <source>The same for their attack.</source>
        <translation>공격력이 같은 방식으로 늘어납니다.</translation>
    </message>
    <message>
        <source>The same for their speed, not rounded.</source>
        <translation>속도에 같은 식을 적용하되 반올림하지 않습니다.</translation>
    </message>
    <message>
        <source>The share of its max HP that the player regains between waves.</source>
        <translation>웨이브 사이에 플레이어가 회복하는 최대 체력의 비율입니다.</translation>
    </message>
    <message>
        <source>&quot;Add wave&quot; makes a boss wave of each multiple of this. 0: never.</source>
        <translation>&quot;웨이브 추가&quot; 시 이 값의 배수마다 보스 웨이브를 만듭니다. 0: 사용 안 함.</translation>
    </message>
    <message>
        <source>The default length of a boss wave.</source>
        <translation>보스 웨이브의 기본 길이입니다.</translation>
    </message>
    <message>
        <source>That of a bonus wave.</source>
        <translation>보너스 웨이브의 기본 길이입니다.</translation>
    </message>
    <message>
        <source>That of a survival wave.</source>
        <translation>생존 웨이브의 기본 길이입니다.</translation>
    </message>
    <message>
        <source>Wave N pays N times this much gold.</source>
        <translation>웨이브 N은 이 값의 N배만큼 골드를 줍니다.</translation>
    </message>
    <message>
        <source>Wave N pays N times this much experience.</source>
        <translation>웨이브 N은 이 값의 N배만큼 경험치를 줍니다.</translation>
    </message>
    <message>
        <source>More gold for a wave in which the player was not hurt.</source>
        <translation>피해를 받지 않은 웨이브의 추가 골드입니다.</translation>
    </message>
    <message>
        <source>More gold for a wave that ended quickly.</source>
        <translation>빨리 끝낸 웨이브의 추가 골드입니다.</translation>
    </message>
    <message>
        <source>Quickly is within this share of its length.</source>
        <translation>웨이브 길이의 이 비율 안에 끝내면 빨리 끝낸 것으로 봅니다.</translation>
    </message>
    <message>
        <source>More experience for a wave with no monster culled or left.</source>
        <translation>강제 제거되거나 남은 몬스터가 없는 웨이브의 추가 경험치입니다.</translation>
    </message>
    <message>
        <source>The B-th boss wave pays B times this much gold, on top and with no bonus.</source>
        <translation>B번째 보스 웨이브는 이 값의 B배만큼 골드를 더 줍니다. 보너스는 붙지 않습니다.</translation>
    </message>
    <message>
        <source>It pays B times this many diamonds.</source>
        <translation>B번째 보스 웨이브는 이 값의 B배만큼 다이아몬드를 줍니다.</translation>
    </message>
    <message>
        <source>The fewest chests that it gives. Each earns a draw.</source>
        <translation>보스 웨이브가 주는 최소 상자 수입니다. 상자마다 뽑기를 한 번 얻습니다.</translation>
    </message>
    <message>
        <source>The most chests.</source>
        <translation>최대 상자 수입니다.</translation>
    </message>
    <message>
        <source>Its chance of a card whose Source is Boss.</source>
        <translation>보스 웨이브에서 Source가 Boss인 카드가 나올 확률입니다.</translation>
    </message>
    <message>
        <source>Cards on sale at once. 0: there is no shop.</source>
        <translation>한 번에 판매하는 카드 수입니다. 0: 상점 없음.</translation>
    </message>
    <message>
        <source>The price of a common card that has no Price.</source>
        <translation>Price가 없는 일반 카드의 가격입니다.</translation>
    </message>
    <message>
        <source>That of a rare card.</source>
        <translation>Price가 없는 희귀 카드의 가격입니다.</translation>
    </message>
    <message>
        <source>That of an epic card.</source>
        <translation>Price가 없는 에픽 카드의 가격입니다.</translation>
    </message>
    <message>
        <source>The n-th reroll in one shop costs n times this.</source>
        <translation>한 상점에서 n번째 다시 뽑기의 비용은 이 값의 n배입니다.</translation>
    </message>
    <message>
        <source>After wave N prices are × (1 + this × (N − 1)), rounded.</source>
        <translation>웨이브 N 이후의 가격은 (1 + 이 값 × (N − 1))을 곱해 반올림합니다.</translation>
    </message>
    <message>
        <source>For the prices of a shop in the field, each such time played before it appears counts as a wave.</source>
        <translation>필드 상점의 가격을 정할 때, 상점이 나타나기 전까지 이 시간이 지날 때마다 한 웨이브로 칩니다.</translation>
    </message>
    <message>
        <source>A wave this far or farther from its target count or difficulty gets a warning.</source>
        <translation>목표 수나 목표 난이도에서 이만큼 이상 벗어난 웨이브에 경고합니다.</translation>
    </message>
    <message>
        <source>Or with less than this times.</source>
        <translation>난이도가 직전 웨이브 대비 이 배율 미만이면 경고합니다.</translation>
    </message>
    <message>
        <source>So does a gap this long between two firings.</source>
        <translation>두 스폰 사이의 공백이 이만큼 길면 경고합니다.</translation>
    </message>
    <message>
        <source>The dodge check&apos;s player answers an attack no sooner than this after its first sign.</source>
        <translation>회피 검사의 플레이어는 공격의 첫 전조 후 이 시간이 지나야 반응합니다.</translation>
    </message>
    <message>
        <source>How long one track takes to fade into the next.</source>
        <translation>한 곡이 다음 곡으로 페이드되는 시간입니다.</translation>
    </message>
    <message>
        <source>A weapon hits. Like the others, a built-in sound or an imported WAV; none is silent.</source>
        <translation>무기가 적중할 때의 소리입니다. 다른 소리처럼 내장 사운드나 가져온 WAV를 쓰며, none은 무음입니다.</translation>
    </message>
    <message>
        <source>The player is hurt.</source>
        <translation>플레이어가 피해를 받을 때의 소리입니다.</translation>
    </message>
    <message>
        <source>Something is picked up.</source>
        <translation>무언가를 주울 때의 소리입니다.</translation>
    </message>
    <message>
        <source>The player gains a level.</source>
        <translation>레벨 업할 때의 소리입니다.</translation>
    </message>
    <message>
        <source>An attack&apos;s warning appears.</source>
        <translation>공격 경고가 나타날 때의 소리입니다.</translation>
    </message>
    <message>
        <source>from its effects</source>
        <translation>효과에서 생성</translation>
    </message>
    <message>
        <source>The name by which other rows call it.</source>
        <translation>다른 행에서 참조하는 이름입니다.</translation>
    </message>
    <message>
        <source>Its title.</source>
        <translation>표시되는 제목입니다.</translation>
    </message>
    <message>
        <source>Its picture.</source>
        <translation>방어 대상의 이미지입니다.</translation>
    </message>
    <message>
        <source>Its text.</source>
        <translation>설명 문구입니다.</translation>
    </message>
    <message>
        <source>The most cards that all decks together may hold, forced ones included.</source>
        <translation>모든 덱을 합친 최대 카드 수입니다. 강제 카드도 포함합니다.</translation>
    </message>
    <message>
        <source>They must hold exactly so many.</source>
        <translation>덱의 카드 수가 정확히 그만큼이어야 합니다.</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>개수 무관</translation>
    </message>
    <message>
        <source>Cards that are put into the decks, such as curses. Name one twice for two.</source>
        <translation>저주처럼 덱에 강제로 들어가는 카드입니다. 두 장을 넣으려면 두 번 적으세요.</translation>
    </message>
    <message>
        <source>Decks that the player must bring.</source>
        <translation>플레이어가 반드시 가져가야 하는 덱입니다.</translation>
    </message>
    <message>
        <source>Contracts that always apply, and pay their points.</source>
        <translation>항상 적용되는 계약이며, 포인트도 지급합니다.</translation>
    </message>
    <message>
        <source>Their tier, as far as each goes.</source>
        <translation>강제 계약의 단계입니다. 각 계약의 최고 단계까지만 적용됩니다.</translation>
    </message>
    <message>
        <source>The most monsters alive in all. It blocks spawn rules and quotas. Events and offspring take the place of the farthest.</source>
        <translation>전체 몬스터의 생존 상한입니다. 스폰 규칙과 유지 수 스폰을 막습니다. 이벤트 몬스터와 파생 몬스터는 가장 먼 몬스터를 대체합니다.</translation>
    </message>
    <message>
        <source>The kills that clear it.</source>
        <translation>클리어에 필요한 처치 수입니다.</translation>
    </message>
    <message>
        <source>The HP of what the player defends. It stands at the map&apos;s Objective object, or else by the start.</source>
        <translation>방어 대상의 체력입니다. 방어 대상은 맵의 Objective 오브젝트 위치에, 없으면 시작 지점 옆에 놓입니다.</translation>
    </message>
    <message>
        <source>After the clear this monster hunts the player in overtime. The stage counts as cleared however that ends.</source>
        <translation>클리어 후 연장전에서 플레이어를 추격하는 몬스터입니다. 연장전 결과와 관계없이 클리어로 인정됩니다.</translation>
    </message>
    <message>
        <source>no overtime</source>
        <translation>연장전 없음</translation>
    </message>
    <message>
        <source>Overtime ends when the player or the pursuer dies, or after this long.</source>
        <translation>연장전은 플레이어나 추격자가 죽거나 이 시간이 지나면 끝납니다.</translation>
    </message>
    <message>
        <source>One row for each stage: how long it lasts and where it is played.</source>
        <translation>스테이지마다 한 행입니다. 진행 시간과 플레이 장소를 정합니다.</translation>
    </message>
    <message>
        <source>The stage&apos;s number.</source>
        <translation>스테이지 번호입니다.</translation>
    </message>
    <message>
        <source>How long it lasts. Empty or 0: no time limit. In an Endless stage: how far the forecast looks.</source>
        <translation>진행 시간입니다. 비우거나 0이면 시간제한이 없습니다. Endless 스테이지에서는 예측할 시간 범위입니다.</translation>
    </message>
    <message>
        <source>The name of a Tiled map or an infinite one. An unknown one plays as an open field.</source>
        <translation>Tiled 맵 또는 무한 맵의 이름입니다. 알 수 없는 맵은 빈 들판으로 플레이됩니다.</translation>
    </message>
    <message>
        <source>open field</source>
        <translation>빈 벌판</translation>
    </message>
    <message>
        <source>The name that lists and the HUD show.</source>
        <translation>목록과 HUD에 표시되는 이름입니다.</translation>
    </message>
    <message>
        <source>How the stage is won. Survival: last to the end. Waves: play its Wave rows. Boss: kill the boss in time. Kills: reach KillTarget in time. Defence: keep the objective alive. Endless: no clear, and the time is the score.</source>
        <translation>스테이지의 승리 조건입니다. Survival: 끝까지 생존. Waves: Wave 행을 차례로 진행. Boss: 시간 내 보스 처치. Kills: 시간 내 KillTarget 달성. Defence: 방어 대상 지키기. Endless: 클리어 없이 생존 시간이 점수.</translation>
    </message>
    <message>
        <source>Monsters spawn with this much more HP for each minute played: 0.1 or 10%.</source>
        <translation>플레이 1분마다 스폰되는 몬스터의 체력이 이만큼 늘어납니다: 0.1 또는 10%.</translation>
    </message>
    <message>
        <source>The chance that a spawned monster is an elite. Bosses and supplies never are by chance.</source>
        <translation>스폰된 몬스터가 엘리트일 확률입니다. 보스와 보급품은 확률로 엘리트가 되지 않습니다.</translation>
    </message>
    <message>
        <source>The affixes that chance gives its elites: Tough|Swift.</source>
        <translation>확률로 등장한 엘리트에게 붙는 특성입니다: Tough|Swift.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>전부</translation>
    </message>
    <message>
        <source>Its track: a built-in one, or an imported WAV.</source>
        <translation>배경 음악입니다. 내장 곡이나 가져온 WAV를 지정합니다.</translation>
    </message>
    <message>
        <source>Spawn rules. Each row is one spawner, and a stage may list a monster in several.</source>
        <translation>스폰 규칙입니다. 각 행이 스포너 하나이며, 한 스테이지에서 같은 몬스터를 여러 행에 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The stage that this rule belongs to.</source>
        <translation>이 규칙이 속한 스테이지입니다.</translation>
    </message>
    <message>
        <source>When it first fires.</source>
        <translation>처음 발동하는 시점입니다.</translation>
    </message>
    <message>
        <source>The time from one firing to the next.</source>
        <translation>다음 발동까지의 간격입니다.</translation>
    </message>
    <message>
        <source>Monsters in the first firing.</source>
        <translation>첫 발동의 몬스터 수입니다.</translation>
    </message>
    <message>
        <source>How many more each firing brings than the one before.</source>
        <translation>발동할 때마다 직전보다 늘어나는 수입니다.</translation>
    </message>
    <message>
        <source>The most that one firing brings. At least WaveSizeStart.</source>
        <translation>한 번 발동할 때의 최대 수입니다. WaveSizeStart 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>How many monsters this row spawns in all.</source>
        <translation>이 행이 스폰하는 몬스터의 총량입니다.</translation>
    </message>
    <message>
        <source>The most of this row&apos;s monsters alive at once. Blocked ones use no budget.</source>
        <translation>이 행 몬스터의 동시 생존 상한입니다. 막힌 스폰은 총량을 소모하지 않습니다.</translation>
    </message>
    <message>
        <source>No firing happens at or after this time.</source>
        <translation>이 시점부터는 발동하지 않습니다.</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>끝 없음</translation>
    </message>
    <message>
        <source>At most this many firings, blocked ones included.</source>
        <translation>최대 발동 횟수입니다. 막힌 발동도 포함합니다.</translation>
    </message>
    <message>
        <source>Replaces the monster&apos;s HP for this row.</source>
        <translation>이 행에서 몬스터의 체력 대신 쓸 값입니다.</translation>
    </message>
    <message>
        <source>monster&apos;s</source>
        <translation>몬스터 값</translation>
    </message>
    <message>
        <source>Replaces the monster&apos;s attack for this row.</source>
        <translation>이 행에서 몬스터의 공격력 대신 쓸 값입니다.</translation>
    </message>
    <message>
        <source>How one firing is laid out round the player.</source>
        <translation>한 번 발동할 때 플레이어 주위에 배치되는 형태입니다.</translation>
    </message>
    <message>
        <source>Each firing tops the row up to this many alive, within its budget and cap.</source>
        <translation>발동할 때마다 총량과 상한 안에서 이 행의 생존 수를 이 값까지 채웁니다.</translation>
    </message>
    <message>
        <source>Makes all its monsters elites with this affix.</source>
        <translation>이 행의 모든 몬스터를 이 특성의 엘리트로 만듭니다.</translation>
    </message>
    <message>
        <source>What the balance should be. The command check --strict fails on a miss, and tune aims for these.</source>
        <translation>밸런스 목표입니다. 벗어나면 check --strict 명령이 실패하고, tune 명령은 이 목표에 맞춰 자동 조정합니다.</translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation>목표의 이름입니다.</translation>
    </message>
    <message>
        <source>The stage that it is about.</source>
        <translation>대상 스테이지입니다.</translation>
    </message>
    <message>
        <source>a campaign</source>
        <translation>캠페인</translation>
    </message>
    <message>
        <source>What it should be.</source>
        <translation>목표로 하는 값입니다.</translation>
    </message>
    <message>
        <source>not set yet</source>
        <translation>아직 미정</translation>
    </message>
    <message>
        <source>How far off it may be: points of a win rate or a worth, and otherwise percent of the value.</source>
        <translation>허용 오차입니다. 승률과 카드 가치는 %p, 그 외에는 값에 대한 백분율입니다.</translation>
    </message>
    <message>
        <source>The bot that plays.</source>
        <translation>플레이할 봇입니다.</translation>
    </message>
    <message>
        <source>How many runs, from seed 1.</source>
        <translation>시드 1부터 실행할 판 수입니다.</translation>
    </message>
    <message>
        <source>The campaign that it is about, in place of a stage.</source>
        <translation>스테이지 대신 대상으로 삼을 캠페인입니다.</translation>
    </message>
    <message>
        <source>The card whose worth is measured. A PickWorth without one holds for every card.</source>
        <translation>가치를 측정할 카드입니다. PickWorth에서 비워 두면 모든 카드에 적용됩니다.</translation>
    </message>
    <message>
        <source>The decks that the bot brings.</source>
        <translation>봇이 가져갈 덱입니다.</translation>
    </message>
    <message>
        <source>a new player&apos;s</source>
        <translation>새 플레이어의 덱</translation>
    </message>
    <message>
        <source>The waves of stages whose Mode is Waves. They play in order of their numbers.</source>
        <translation>Mode가 Waves인 스테이지의 웨이브입니다. 번호순으로 진행됩니다.</translation>
    </message>
    <message>
        <source>The stage that this wave belongs to.</source>
        <translation>이 웨이브가 속한 스테이지입니다.</translation>
    </message>
    <message>
        <source>Its number, which sets its scaling and its reward.</source>
        <translation>웨이브 번호입니다. 배율과 보상을 결정합니다.</translation>
    </message>
    <message>
        <source>How long it lasts at most.</source>
        <translation>최대 진행 시간입니다.</translation>
    </message>
    <message>
        <source>by number</source>
        <translation>번호에 따라</translation>
    </message>
    <message>
        <source>A Boss wave ends when its boss dies, a Bonus wave has only supplies, and a Survival wave keeps growing.</source>
        <translation>Boss 웨이브는 보스가 죽으면 끝나고, Bonus 웨이브에는 보급품만 나오며, Survival 웨이브는 계속 강해집니다.</translation>
    </message>
    <message>
        <source>A spawn over this many removes the oldest monster that is not a boss.</source>
        <translation>이 수를 넘겨 스폰하면 보스를 제외한 가장 오래된 몬스터가 제거됩니다.</translation>
    </message>
    <message>
        <source>A line that shows as the wave begins.</source>
        <translation>웨이브가 시작될 때 표시되는 문구입니다.</translation>
    </message>
    <message>
        <source>How many monsters it is meant to bring.</source>
        <translation>목표 몬스터 수입니다.</translation>
    </message>
    <message>
        <source>count guide</source>
        <translation>수량 가이드</translation>
    </message>
    <message>
        <source>The difficulty index that it is meant to have; the first wave&apos;s is 100.</source>
        <translation>목표 난이도 지수입니다. 첫 웨이브가 100입니다.</translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation>보간</translation>
    </message>
    <message>
        <source>Whether the run is lost if the boss outlives the wave.</source>
        <translation>웨이브가 끝날 때까지 보스가 살아 있으면 패배로 처리할지 여부입니다.</translation>
    </message>
    <message>
        <source>Replaces the stage&apos;s EliteChance for this wave.</source>
        <translation>이 웨이브에서 스테이지의 EliteChance 대신 쓸 값입니다.</translation>
    </message>
    <message>
        <source>Amounts, HP and attack grow by this much for each minute of the wave.</source>
        <translation>웨이브 진행 1분마다 수량, 체력, 공격력이 이만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>What each wave spawns. A wave may list a monster in several rows.</source>
        <translation>각 웨이브가 스폰하는 내용입니다. 한 웨이브에서 같은 몬스터를 여러 행에 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The stage of its wave.</source>
        <translation>웨이브가 속한 스테이지입니다.</translation>
    </message>
    <message>
        <source>Its wave.</source>
        <translation>이 행이 속한 웨이브입니다.</translation>
    </message>
    <message>
        <source>Each firing rolls this once, for its whole amount.</source>
        <translation>발동할 때마다 전체 수량에 대해 이 확률을 한 번 판정합니다.</translation>
    </message>
    <message>
        <source>When it first fires, from the wave&apos;s start.</source>
        <translation>처음 발동하는 시각입니다. 웨이브 시작 기준입니다.</translation>
    </message>
    <message>
        <source>The time from one firing to the next. 0: it fires once.</source>
        <translation>발동 간격입니다. 0: 한 번만 발동합니다.</translation>
    </message>
    <message>
        <source>Monsters in one firing.</source>
        <translation>한 번 발동할 때 나오는 몬스터 수입니다.</translation>
    </message>
    <message>
        <source>They appear in the spawn ring, within this of one point.</source>
        <translation>스폰 링의 한 지점에서 이 반경 안에 나타납니다.</translation>
    </message>
    <message>
        <source>A remark, shown with its bar in the timeline.</source>
        <translation>타임라인의 막대에 함께 표시되는 비고입니다.</translation>
    </message>
    <message>
        <source>Each firing brings any number from SpawnAmount to this.</source>
        <translation>발동할 때마다 SpawnAmount부터 이 값 사이의 임의의 수만큼 나옵니다.</translation>
    </message>
    <message>
        <source>Rows of one squad that fire together share their roll and their point.</source>
        <translation>함께 발동하는 같은 분대의 행은 난수와 스폰 지점을 공유합니다.</translation>
    </message>
    <message>
        <source>Where they stand in their area. Front is towards the player.</source>
        <translation>영역 안에서 서는 위치입니다. Front는 플레이어 쪽입니다.</translation>
    </message>
    <message>
        <source>What &quot;Add wave&quot; proposes, and what a wave&apos;s empty DurationSec and MaxAlive mean.</source>
        <translation>&quot;웨이브 추가&quot;가 제안하는 값이자, 웨이브의 DurationSec, MaxAlive가 비어 있을 때 쓰는 값입니다.</translation>
    </message>
    <message>
        <source>The row holds from this wave until the next row&apos;s.</source>
        <translation>이 웨이브부터 다음 행의 웨이브 전까지 적용됩니다.</translation>
    </message>
    <message>
        <source>A normal wave&apos;s length.</source>
        <translation>일반 웨이브의 길이입니다.</translation>
    </message>
    <message>
        <source>Its cap.</source>
        <translation>웨이브의 상한입니다.</translation>
    </message>
    <message>
        <source>A proposed wave brings so many monsters in each interval, on average.</source>
        <translation>제안된 웨이브에서 간격마다 나오는 평균 몬스터 수입니다.</translation>
    </message>
    <message>
        <source>That interval.</source>
        <translation>그 스폰 간격입니다.</translation>
    </message>
    <message>
        <source>Timing templates. Inserting one adds a WaveSpawn row for each of its rows.</source>
        <translation>타이밍 템플릿입니다. 삽입하면 템플릿의 행마다 WaveSpawn 행이 하나씩 추가됩니다.</translation>
    </message>
    <message>
        <source>The template&apos;s name.</source>
        <translation>템플릿의 이름입니다.</translation>
    </message>
    <message>
        <source>Whether the row spawns a boss, and not the chosen monster.</source>
        <translation>선택한 몬스터 대신 보스를 스폰하는 행인지 여부입니다.</translation>
    </message>
    <message>
        <source>Groups that spawn in formation. SquadMember says who is in each.</source>
        <translation>대형을 이루어 스폰되는 분대입니다. 구성원은 SquadMember에 있습니다.</translation>
    </message>
    <message>
        <source>The name by which spawn rows call it.</source>
        <translation>스폰 행에서 참조하는 이름입니다.</translation>
    </message>
    <message>
        <source>The name in the Insert menu.</source>
        <translation>삽입 메뉴에 표시되는 이름입니다.</translation>
    </message>
    <message>
        <source>An earlier wave that has it gets a warning.</source>
        <translation>이보다 이른 웨이브에 넣으면 경고가 표시됩니다.</translation>
    </message>
    <message>
        <source>How dangerous it is, as the Insert menu shows.</source>
        <translation>삽입 메뉴에 표시되는 위협도입니다.</translation>
    </message>
    <message>
        <source>Inserting a squad adds a WaveSpawn row for each of its members.</source>
        <translation>분대를 삽입하면 구성원마다 WaveSpawn 행이 하나씩 추가됩니다.</translation>
    </message>
    <message>
        <source>Its squad.</source>
        <translation>소속 분대입니다.</translation>
    </message>
    <message>
        <source>The project&apos;s monster of this behaviour takes the place.</source>
        <translation>프로젝트에서 이 행동을 가진 몬스터가 자리를 채웁니다.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>몬스터 수입니다.</translation>
    </message>
    <message>
        <source>Any number from SpawnAmount to this.</source>
        <translation>SpawnAmount부터 이 값 사이의 임의의 수입니다.</translation>
    </message>
    <message>
        <source>Where they stand. Front is towards the player.</source>
        <translation>서는 위치입니다. Front는 플레이어 쪽입니다.</translation>
    </message>
    <message>
        <source>How many monsters suit a normal or boss wave of a length. It judges waves that have no TargetCount.</source>
        <translation>일반·보스 웨이브의 길이별 적정 몬스터 수입니다. TargetCount가 없는 웨이브를 판정하는 데 씁니다.</translation>
    </message>
    <message>
        <source>The wave&apos;s length.</source>
        <translation>웨이브의 길이입니다.</translation>
    </message>
    <message>
        <source>The fewest.</source>
        <translation>최소 수입니다.</translation>
    </message>
    <message>
        <source>Spawning by quota. A row keeps the stage at a minimum alive, until a row with a later FromSec takes over.</source>
        <translation>유지 수에 따른 스폰입니다. 각 행은 FromSec가 더 늦은 행이 이어받을 때까지 스테이지의 최소 생존 수를 유지합니다.</translation>
    </message>
    <message>
        <source>The stage that this row belongs to.</source>
        <translation>이 행이 속한 스테이지입니다.</translation>
    </message>
    <message>
        <source>When it takes over.</source>
        <translation>적용이 시작되는 시점입니다.</translation>
    </message>
    <message>
        <source>nothing: a lull</source>
        <translation>없음: 휴식</translation>
    </message>
    <message>
        <source>Each firing tops the whole stage up to this many alive.</source>
        <translation>발동할 때마다 스테이지 전체의 생존 수를 이 값까지 채웁니다.</translation>
    </message>
    <message>
        <source>A firing brings at least this many, even above the minimum.</source>
        <translation>최소 생존 수를 넘었더라도 발동할 때마다 적어도 이만큼 스폰합니다.</translation>
    </message>
    <message>
        <source>Timed or chance events. The announcer calls each.</source>
        <translation>시간 또는 확률로 발생하는 이벤트입니다. 매번 아나운서가 알립니다.</translation>
    </message>
    <message>
        <source>The stage that this event belongs to.</source>
        <translation>이 이벤트가 속한 스테이지입니다.</translation>
    </message>
    <message>
        <source>A swarm crosses the screen as one mass. In a rumble the ground shakes, and monsters erupt. A ring closes in. An elite or a boss carries chests.</source>
        <translation>Swarm은 한 덩어리로 화면을 가로지릅니다. Rumble은 땅이 흔들린 뒤 몬스터가 솟아납니다. Ring은 포위망을 좁혀 옵니다. Elite와 Boss는 상자를 지니고 있습니다.</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>아무 일 없음</translation>
    </message>
    <message>
        <source>When it first happens.</source>
        <translation>처음 발생하는 시점입니다.</translation>
    </message>
    <message>
        <source>How many it brings.</source>
        <translation>등장하는 수입니다.</translation>
    </message>
    <message>
        <source>The chance that it happens, rolled each time.</source>
        <translation>발생 확률입니다. 매번 새로 판정합니다.</translation>
    </message>
    <message>
        <source>It repeats at this interval. 0: once.</source>
        <translation>이 간격으로 반복합니다. 0이면 한 번만 발생합니다.</translation>
    </message>
    <message>
        <source>It is due at most this often, the first time included.</source>
        <translation>첫 회를 포함한 최대 시도 횟수입니다.</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>끝까지</translation>
    </message>
    <message>
        <source>Its monsters leave after this long, with no reward. With none, a swarm leaves once it has crossed, and the others stay.</source>
        <translation>이 시간이 지나면 몬스터가 보상 없이 사라집니다. 값이 없으면 Swarm은 화면을 가로지른 뒤 사라지고 나머지는 남습니다.</translation>
    </message>
    <message>
        <source>Makes its monsters elites with this affix. An Elite event without one draws from the stage&apos;s.</source>
        <translation>몬스터를 이 특성의 엘리트로 만듭니다. 값이 없는 Elite 이벤트는 스테이지의 특성 중에서 뽑습니다.</translation>
    </message>
    <message>
        <source>How far from the player it begins, where the map has room. Never nearer than the spawn ring.</source>
        <translation>맵에 공간이 있을 때, 플레이어로부터 시작 위치까지의 거리입니다. 스폰 링보다 가까워지지는 않습니다.</translation>
    </message>
    <message>
        <source>How long the ground shakes. The monsters count as alive from its start.</source>
        <translation>땅이 흔들리는 시간입니다. 몬스터는 흔들림이 시작될 때부터 생존 수에 포함됩니다.</translation>
    </message>
    <message>
        <source>The chests that each drops, on top of its own drops.</source>
        <translation>각 몬스터가 기본 드롭에 더해 떨어뜨리는 상자 수입니다.</translation>
    </message>
    <message>
        <source>What the announcer says.</source>
        <translation>아나운서의 대사입니다.</translation>
    </message>
    <message>
        <source>an AnnouncerLine</source>
        <translation>AnnouncerLine 중 하나</translation>
    </message>
    <message>
        <source>In a Waves stage: the wave, from whose start AtSec counts.</source>
        <translation>Waves 스테이지에서 AtSec의 기준이 되는 웨이브입니다. 그 웨이브의 시작부터 셉니다.</translation>
    </message>
    <message>
        <source>every wave</source>
        <translation>모든 웨이브</translation>
    </message>
    <message>
        <source>Where and when things to use appear. A Tiled object that has a UsableId as its name or class places one too.</source>
        <translation>상호작용 오브젝트가 나타나는 위치와 시점입니다. 이름이나 클래스가 UsableId인 Tiled 오브젝트로도 배치할 수 있습니다.</translation>
    </message>
    <message>
        <source>What appears.</source>
        <translation>나타날 오브젝트입니다.</translation>
    </message>
    <message>
        <source>When it first appears. In a Waves stage the time runs on through the waves.</source>
        <translation>처음 나타나는 시점입니다. Waves 스테이지에서는 웨이브가 바뀌어도 시간이 이어집니다.</translation>
    </message>
    <message>
        <source>How many appear at a time.</source>
        <translation>한 번에 나타나는 개수입니다.</translation>
    </message>
    <message>
        <source>More appear at this interval. 0: once.</source>
        <translation>이 간격으로 더 나타납니다. 0이면 한 번만 나타납니다.</translation>
    </message>
    <message>
        <source>The most of this row&apos;s that stand at once. One that is left far behind gives way to a new one.</source>
        <translation>이 행의 오브젝트가 동시에 존재할 수 있는 최대 개수입니다. 멀리 남겨진 것은 새것으로 대체됩니다.</translation>
    </message>
    <message>
        <source>The least distance from the player, where the map has room.</source>
        <translation>맵에 공간이 있을 때, 플레이어와의 최소 거리입니다.</translation>
    </message>
    <message>
        <source>The greatest.</source>
        <translation>최대 거리입니다.</translation>
    </message>
    <message>
        <source>It vanishes after this long.</source>
        <translation>이 시간이 지나면 사라집니다.</translation>
    </message>
    <message>
        <source>it stays</source>
        <translation>계속 유지</translation>
    </message>
    <message>
        <source>Weighted mixes. A spawn rule, quota, event or altar may name a PoolId in place of a monster.</source>
        <translation>가중치로 섞은 몬스터 풀입니다. 스폰 규칙, 유지 수, 이벤트, 제단에 몬스터 대신 PoolId를 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>The pool&apos;s name.</source>
        <translation>풀의 이름입니다.</translation>
    </message>
    <message>
        <source>One of its monsters.</source>
        <translation>풀에 속한 몬스터입니다.</translation>
    </message>
    <message>
        <source>Each spawn is this monster in proportion to it.</source>
        <translation>스폰할 때마다 이 값에 비례한 확률로 이 몬스터가 나옵니다.</translation>
    </message>
    <message>
        <source>Things that the player uses with E. StageUsable puts them into a stage.</source>
        <translation>플레이어가 E 키로 사용하는 오브젝트입니다. StageUsable로 스테이지에 배치합니다.</translation>
    </message>
    <message>
        <source>An altar pays for a trial, a node for staying by it, and a blood altar for HP. A shop sells cards and relics, while time stands still.</source>
        <translation>제단은 시련을 통과하면, 노드는 곁에 머물면, 피의 제단은 체력을 바치면 보상을 줍니다. 상점은 시간이 멈춘 동안 카드와 유물을 팝니다.</translation>
    </message>
    <message>
        <source>How often it can be used before it is gone.</source>
        <translation>사라지기 전까지 사용할 수 있는 횟수입니다.</translation>
    </message>
    <message>
        <source>once; a shop stays</source>
        <translation>1회, 상점은 유지</translation>
    </message>
    <message>
        <source>How long the player must stay by it.</source>
        <translation>플레이어가 곁에 머물러야 하는 시간입니다.</translation>
    </message>
    <message>
        <source>The share of max HP that it takes. It refuses a player who would die of that.</source>
        <translation>소모하는 최대 체력의 비율입니다. 이로 인해 죽게 되는 플레이어는 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>no trial</source>
        <translation>시련 없음</translation>
    </message>
    <message>
        <source>How many come. All must be killed.</source>
        <translation>나오는 수입니다. 모두 처치해야 합니다.</translation>
    </message>
    <message>
        <source>Makes them elites with this affix.</source>
        <translation>몬스터를 이 특성을 가진 엘리트로 만듭니다.</translation>
    </message>
    <message>
        <source>The time for that. Then they leave, and it pays nothing.</source>
        <translation>시련의 제한 시간입니다. 시간이 지나면 몬스터가 떠나고 보상은 없습니다.</translation>
    </message>
    <message>
        <source>The gold that it pays.</source>
        <translation>보상 골드입니다.</translation>
    </message>
    <message>
        <source>The experience.</source>
        <translation>보상 경험치입니다.</translation>
    </message>
    <message>
        <source>The HP that it restores.</source>
        <translation>회복해 주는 체력입니다.</translation>
    </message>
    <message>
        <source>The draws.</source>
        <translation>보상 뽑기 횟수입니다.</translation>
    </message>
    <message>
        <source>The random relics.</source>
        <translation>보상으로 주는 무작위 유물 수입니다.</translation>
    </message>
    <message>
        <source>Cards that it gives, with any effect that a card can have.</source>
        <translation>지급하는 카드입니다. 카드가 가질 수 있는 효과는 모두 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>by kind</source>
        <translation>종류에 따라</translation>
    </message>
    <message>
        <source>What the announcer says. Of several lines that fit, one is picked at random.</source>
        <translation>아나운서의 대사입니다. 조건에 맞는 대사가 여럿이면 하나를 무작위로 고릅니다.</translation>
    </message>
    <message>
        <source>The occasion: an event, a trial, overtime, a change in the threat, or a hurt objective.</source>
        <translation>대사가 나오는 상황입니다: 이벤트, 시련, 연장전, 위협도 변화, 방어 대상 피격.</translation>
    </message>
    <message>
        <source>The line. {monster} and {count} are filled in.</source>
        <translation>대사입니다. {monster}, {count} 자리는 실제 값으로 채워집니다.</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>말하지 않음</translation>
    </message>
    <message>
        <source>The threat is the time that the player&apos;s weapons need to kill all that is alive, bosses and swarms aside. The line fits from this much, up to the next line&apos;s.</source>
        <translation>위협도는 보스와 무리를 제외한 생존 몬스터를 플레이어의 무기로 모두 처치하는 데 걸리는 시간입니다. 이 값부터 다음 대사의 값까지 이 대사가 쓰입니다.</translation>
    </message>
    <message>
        <source>It is said as the objective&apos;s HP falls below this share.</source>
        <translation>방어 대상의 체력이 이 비율 아래로 떨어질 때 말합니다.</translation>
    </message>
    <message>
        <source>What is heard with it.</source>
        <translation>대사와 함께 나는 소리입니다.</translation>
    </message>
    <message>
        <source>It is for this stage alone, in place of the cue&apos;s other lines.</source>
        <translation>이 스테이지에서만, 같은 상황의 다른 대사 대신 쓰입니다.</translation>
    </message>
    <message>
        <source>Each Monster row&apos;s MoveSpeed is divided by this, for a game whose speeds are in pixels or other units.</source>
        <translation>Monster 행의 MoveSpeed를 이 값으로 나눕니다. 속도가 픽셀 등 다른 단위인 게임에 씁니다.</translation>
    </message>
    <message>
        <source>The part of each firing that this row brings. A fraction of a monster is carried to the next firing.</source>
        <translation>각 발동에서 이 행이 맡는 비율입니다. 한 마리가 안 되는 나머지는 다음 발동으로 이월됩니다.</translation>
    </message>
    <message>
        <source>Multiplies the HP of its monsters.</source>
        <translation>이 행이 스폰하는 몬스터의 HP 배율입니다.</translation>
    </message>
    <message>
        <source>Multiplies their attack.</source>
        <translation>공격력 배율입니다.</translation>
    </message>
    <message>
        <source>While one of its monsters lives, the clock and all spawners stand still, as for a boss.</source>
        <translation>이 행의 몬스터가 살아 있는 동안 보스전처럼 시계와 모든 스포너가 멈춥니다.</translation>
    </message>
    <message>
        <source>Each interval is any time from the row&apos;s interval up to this.</source>
        <translation>간격은 매번 이 행의 간격부터 이 값 사이에서 무작위로 정해집니다.</translation>
    </message>
    <message>
        <source>Each firing brings any number from the row&apos;s size up to this.</source>
        <translation>발동마다 이 행의 규모부터 이 값 사이의 수만큼 무작위로 스폰합니다.</translation>
    </message>
    <message>
        <source>The monster that it spawns, a pool, or a mix: Bat:3|Wolf:1. An unknown one plays as a stand-in.</source>
        <translation>스폰할 몬스터, 풀 또는 혼합(Bat:3|Wolf:1)입니다. 알 수 없는 몬스터는 대체값으로 플레이됩니다.</translation>
    </message>
    <message>
        <source>Each view fills one of Hordesmith&apos;s tables from one of your game&apos;s.</source>
        <translation>각 뷰는 내 게임의 테이블 하나로 Hordesmith의 테이블 하나를 채웁니다.</translation>
    </message>
    <message>
        <source>The built-in table that it fills.</source>
        <translation>뷰가 채우는 기본 테이블입니다.</translation>
    </message>
    <message>
        <source>Your table that it reads. A * in the name joins tables of one shape.</source>
        <translation>뷰가 읽는 내 테이블입니다. 이름에 *를 쓰면 모양이 같은 테이블을 이어 붙입니다.</translation>
    </message>
    <message>
        <source>A formula. Rows with the same result form a group.</source>
        <translation>수식입니다. 결과가 같은 행이 한 그룹이 됩니다.</translation>
    </message>
    <message>
        <source>one group, or one for each parent</source>
        <translation>그룹 하나, 또는 부모마다 하나</translation>
    </message>
    <message>
        <source>A formula that gives a list. Each of its items makes a row.</source>
        <translation>목록을 내는 수식입니다. 항목마다 행이 하나씩 생깁니다.</translation>
    </message>
    <message>
        <source>one row for each row</source>
        <translation>행마다 한 행</translation>
    </message>
    <message>
        <source>A formula. A row is made only where it holds.</source>
        <translation>수식입니다. 참인 곳에서만 행이 생깁니다.</translation>
    </message>
    <message>
        <source>every row</source>
        <translation>모든 행</translation>
    </message>
    <message>
        <source>Hordesmith proposed it, and nobody has confirmed it yet.</source>
        <translation>Hordesmith가 제안했고 아직 아무도 확정하지 않았습니다.</translation>
    </message>
    <message>
        <source>What a view puts into each column.</source>
        <translation>뷰가 각 열에 넣는 값입니다.</translation>
    </message>
    <message>
        <source>The view.</source>
        <translation>뷰입니다.</translation>
    </message>
    <message>
        <source>A column of the table that the view fills.</source>
        <translation>뷰가 채우는 테이블의 열입니다.</translation>
    </message>
    <message>
        <source>The name of a column of yours, or a formula, without the =.</source>
        <translation>내 열의 이름, 또는 = 없이 쓴 수식입니다.</translation>
    </message>
    <message>
        <source>Preview-only values that were typed into a view&apos;s rows, in columns that it does not fill.</source>
        <translation>뷰의 행에서 뷰가 채우지 않는 열에 입력한 미리보기 전용 값입니다.</translation>
    </message>
    <message>
        <source>The row&apos;s key, with #2 and so on where the view repeats it.</source>
        <translation>행의 키입니다. 뷰에서 키가 반복되면 #2 등이 붙습니다.</translation>
    </message>
    <message>
        <source>What was typed.</source>
        <translation>입력한 값입니다.</translation>
    </message>
    <message>
        <source>The cell&apos;s note, which any cell of a view may have.</source>
        <translation>셀의 메모입니다. 뷰의 어느 셀에나 달 수 있습니다.</translation>
    </message>
    <message>
        <source>It ends after this many kills. 0: no target.</source>
        <translation>이만큼 처치하면 끝납니다. 0이면 목표가 없습니다.</translation>
    </message>
    <message>
        <source>no target</source>
        <translation>목표 없음</translation>
    </message>
    <message>
        <source>It ends once its WaveSpawn rows have brought this many, and they bring no more. 0: no target.</source>
        <translation>WaveSpawn 행이 이만큼 스폰하면 끝나며, 그 이상은 스폰하지 않습니다. 0이면 목표가 없습니다.</translation>
    </message>
    <message>
        <source>Whether it ends at the first of DurationSec, KillTarget and SpawnTarget, or once all that it has are reached.</source>
        <translation>DurationSec, KillTarget, SpawnTarget 중 하나에 도달하면 끝날지, 지정한 조건에 모두 도달해야 끝날지 정합니다.</translation>
    </message>
    <message>
        <source>Whether it then stops spawning, and goes on until the field is empty.</source>
        <translation>그때부터 스폰을 멈추고 필드가 빌 때까지 계속할지 여부입니다.</translation>
    </message>
    <message>
        <source>Whether the field is cleared for a summary and the shop. If not, the next wave begins at once, and the monsters stay.</source>
        <translation>필드를 비우고 결산과 상점으로 넘어갈지 여부입니다. 끄면 다음 웨이브가 바로 시작되고 몬스터는 남습니다.</translation>
    </message>
    <message>
        <source>The monster, pool or mix that it fills up with.</source>
        <translation>채울 때 쓰는 몬스터, 풀 또는 혼합입니다.</translation>
    </message>
    <message>
        <source>The monster, pool or mix that it brings.</source>
        <translation>등장시킬 몬스터, 풀 또는 혼합입니다.</translation>
    </message>
    <message>
        <source>Multiplies their speed: for a swarm or a ring, only while they cross or close in.</source>
        <translation>속도 배율입니다. Swarm과 Ring은 가로지르거나 포위망을 좁히는 동안에만 적용됩니다.</translation>
    </message>
    <message>
        <source>The monster, pool or mix of its trial.</source>
        <translation>시련에 나오는 몬스터, 풀 또는 혼합입니다.</translation>
    </message>
    <message>
        <source>What a shot does, as for a weapon. In a Dash the monster itself rushes ahead. A Split leaves other monsters when it dies.</source>
        <translation>발사체의 동작이며 무기와 같습니다. Dash는 몬스터 자신이 돌진하고, Split은 죽을 때 다른 몬스터를 남깁니다.</translation>
    </message>
    <message>
        <source>What a shot does. Arc, Band, Circle and Beam hit at once. Straight and Homing fly, a Lob rises and falls through monsters, a Throw flies over them and lands, a Return comes back, a Bounce turns at walls, an Orbit circles, a Lying one waits for a touch, and a Zone burns the ground.</source>
        <translation>발사체의 동작입니다. Arc, Band, Circle, Beam은 즉시 타격합니다. Straight와 Homing은 날아가고, Lob은 솟았다 떨어지며 몬스터를 맞히고, Throw는 몬스터 위를 넘어 떨어지고, Return은 돌아오고, Bounce는 벽에서 튕기고, Orbit은 주위를 돌고, Lying은 닿을 때까지 기다리고, Zone은 바닥을 태웁니다.</translation>
    </message>
    <message>
        <source>The time from the attack to its next wind-up.</source>
        <translation>공격 후 다음 준비 동작까지의 시간입니다.</translation>
    </message>
    <message>
        <source>The time between attacks. An Orbit with a LifetimeSec rests this long.</source>
        <translation>공격 사이의 시간입니다. LifetimeSec이 있는 Orbit은 이만큼 쉽니다.</translation>
    </message>
    <message>
        <source>How far it aims, reaches or flies; or the radius of an Orbit, or of a Circle round its owner.</source>
        <translation>조준하거나 닿거나 날아가는 거리입니다. Orbit이나 자기 주위의 Circle에서는 반지름입니다.</translation>
    </message>
    <message>
        <source>At its target (Nearest), anywhere (Random), the way it walks (Facing), right and left in turn (Sides), at itself, or at AimDeg.</source>
        <translation>대상(Nearest), 아무 곳(Random), 걷는 방향(Facing), 좌우 번갈아(Sides), 자기 자신 또는 AimDeg 방향을 겨눕니다.</translation>
    </message>
    <message>
        <source>At a monster in Range (Nearest, Random, or Strongest by HP), the way the player last walked (Facing), right and left in turn (Sides), at the player (Self), or at AimDeg.</source>
        <translation>Range 안의 몬스터(Nearest, Random, 체력 기준 Strongest), 플레이어가 마지막으로 걸은 방향(Facing), 좌우 번갈아(Sides), 플레이어 자신(Self) 또는 AimDeg 방향을 겨눕니다.</translation>
    </message>
    <message>
        <source>0 is right, 90 down and -90 up.</source>
        <translation>0은 오른쪽, 90은 아래, -90은 위입니다.</translation>
    </message>
    <message>
        <source>Whether it waits for a target in range, or fires on its timer.</source>
        <translation>사거리 안에 대상이 올 때까지 기다릴지, 타이머대로 발사할지 정합니다.</translation>
    </message>
    <message>
        <source>How long its warning shows. The aim is fixed as that begins.</source>
        <translation>예고가 표시되는 시간입니다. 조준은 예고가 시작될 때 고정됩니다.</translation>
    </message>
    <message>
        <source>The delay from the start of an attack to its first shot.</source>
        <translation>공격 시작부터 첫 발사까지의 지연입니다.</translation>
    </message>
    <message>
        <source>How often one attack repeats its whole layout.</source>
        <translation>공격 한 번에 배치 전체를 반복하는 횟수입니다.</translation>
    </message>
    <message>
        <source>The time between two repeats, or two shots of a Stream.</source>
        <translation>반복 사이 또는 Stream의 발사체 사이 시간입니다.</translation>
    </message>
    <message>
        <source>How several shots lie: a Fan, a Ring all round, a Line, a Scatter, one for each of several Targets, or a Stream one after another.</source>
        <translation>여러 발사체의 배치입니다. 부채꼴(Fan), 원형(Ring), 일렬(Line), 흩뿌리기(Scatter), 대상마다 하나(Targets), 연속 발사(Stream)가 있습니다.</translation>
    </message>
    <message>
        <source>How many shots, swings, zones or spirits.</source>
        <translation>발사체, 베기, 장판 또는 회전체의 수입니다.</translation>
    </message>
    <message>
        <source>The width of an Arc or a Scatter, or the angle between two shots of a Fan.</source>
        <translation>Arc나 Scatter의 폭, 또는 Fan에서 발사체 사이의 각도입니다.</translation>
    </message>
    <message>
        <source>The gap between the shots of a Line; or, for shots that are put on a place, the radius of a Scatter or of a Ring round the owner.</source>
        <translation>Line에서 발사체 사이의 간격입니다. 위치에 놓이는 발사체에서는 Scatter 또는 자기 주위 Ring의 반지름입니다.</translation>
    </message>
    <message>
        <source>The speed of a shot.</source>
        <translation>발사체의 속도입니다.</translation>
    </message>
    <message>
        <source>The size of a shot, a Zone or an aimed Circle; or half the width of a Band or a Beam.</source>
        <translation>발사체, Zone, 조준한 Circle의 크기, 또는 Band나 Beam 폭의 절반입니다.</translation>
    </message>
    <message>
        <source>How long a shot lasts. Without one it flies its Range, and an Orbit never rests.</source>
        <translation>발사체가 유지되는 시간입니다. 비우면 Range만큼 날아가고, Orbit은 쉬지 않습니다.</translation>
    </message>
    <message>
        <source>How far it can turn in a second.</source>
        <translation>1초에 꺾을 수 있는 각도입니다.</translation>
    </message>
    <message>
        <source>How high it rises.</source>
        <translation>솟아오르는 높이입니다.</translation>
    </message>
    <message>
        <source>Walls alone, or the edges of the View too.</source>
        <translation>벽에서만(Walls) 튕길지, 화면 가장자리에서도(View) 튕길지 정합니다.</translation>
    </message>
    <message>
        <source>For so long a touch does not set it off. At the end of its LifetimeSec it goes off anyway.</source>
        <translation>이 시간 동안은 닿아도 터지지 않습니다. LifetimeSec이 끝나면 그대로 터집니다.</translation>
    </message>
    <message>
        <source>The time between one spirit&apos;s hits on one target.</source>
        <translation>회전체 하나가 같은 대상을 다시 타격하기까지의 시간입니다.</translation>
    </message>
    <message>
        <source>its cooldown</source>
        <translation>쿨다운과 같음</translation>
    </message>
    <message>
        <source>Whether it aims, flies and hits through walls.</source>
        <translation>벽 너머로 조준하고 날아가고 타격할지 정합니다.</translation>
    </message>
    <message>
        <source>How many monsters a shot passes through.</source>
        <translation>발사체가 관통하는 몬스터 수입니다.</translation>
    </message>
    <message>
        <source>How often a hit jumps on to the nearest other monster.</source>
        <translation>타격이 가장 가까운 다른 몬스터로 튀는 횟수입니다.</translation>
    </message>
    <message>
        <source>The longest jump.</source>
        <translation>한 번에 튀는 최대 거리입니다.</translation>
    </message>
    <message>
        <source>The share of the damage that each jump loses: 0.2 or 20%.</source>
        <translation>한 번 튈 때마다 줄어드는 피해 비율입니다. 0.2 또는 20%처럼 씁니다.</translation>
    </message>
    <message>
        <source>No jump deals less than this share of the first hit.</source>
        <translation>튄 피해는 첫 타격의 이 비율 아래로 내려가지 않습니다.</translation>
    </message>
    <message>
        <source>Where it hits or ends, it also hits all others this near.</source>
        <translation>맞거나 끝난 자리에서 이 거리 안의 다른 대상도 모두 타격합니다.</translation>
    </message>
    <message>
        <source>The blast deals the hit&apos;s damage times this.</source>
        <translation>폭발 피해는 타격 피해에 이 값을 곱한 값입니다.</translation>
    </message>
    <message>
        <source>Where it first hits or ends, it leaves a zone of this size.</source>
        <translation>처음 맞거나 끝난 자리에 이 크기의 장판을 남깁니다.</translation>
    </message>
    <message>
        <source>Each hit of that zone deals the damage times this.</source>
        <translation>그 장판의 타격 1회 피해는 피해에 이 값을 곱한 값입니다.</translation>
    </message>
    <message>
        <source>The status that a hit leaves.</source>
        <translation>적중 시 남기는 상태 이상입니다.</translation>
    </message>
    <message>
        <source>The chance that it does.</source>
        <translation>상태 이상을 남길 확률입니다.</translation>
    </message>
    <message>
        <source>The share of the HP taken that heals the attacker: 0.1 or 10%.</source>
        <translation>깎은 체력 중 공격자가 회복하는 비율입니다. 0.1 또는 10%처럼 씁니다.</translation>
    </message>
    <message>
        <source>The picture of a shot.</source>
        <translation>발사체의 이미지입니다.</translation>
    </message>
    <message>
        <source>The colour of its areas and its glow: #RRGGBB.</source>
        <translation>범위와 빛의 색입니다: #RRGGBB.</translation>
    </message>
    <message>
        <source>Weapons, which aim and fire by themselves. Each is made of parts that combine freely.</source>
        <translation>스스로 조준하고 발사하는 무기입니다. 각 무기는 자유롭게 조합되는 부품으로 이루어집니다.</translation>
    </message>
    <message>
        <source>A preset, which fills the parts that the row leaves empty.</source>
        <translation>행에서 비워 둔 부품을 채우는 프리셋입니다.</translation>
    </message>
    <message>
        <source>its last WeaponLevel, or 5</source>
        <translation>마지막 WeaponLevel 또는 5</translation>
    </message>
    <message>
        <source>0 with WeaponLevel, or 0.25</source>
        <translation>WeaponLevel이 있으면 0, 없으면 0.25</translation>
    </message>
    <message>
        <source>With WeaponLevel rows: the weight of its next level in a draw.</source>
        <translation>WeaponLevel 행이 있을 때, 뽑기에서 다음 레벨의 가중치입니다.</translation>
    </message>
    <message>
        <source>a common card&apos;s</source>
        <translation>일반 카드와 같음</translation>
    </message>
    <message>
        <source>What monsters do on a timer and when they die, on top of what their Behavior brings. A monster may have any number of rows.</source>
        <translation>Behavior의 기본 동작에 더해, 몬스터가 타이머에 따라 또는 죽을 때 하는 일입니다. 몬스터 하나에 행을 얼마든지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>The monster that has this attack.</source>
        <translation>이 공격을 가진 몬스터입니다.</translation>
    </message>
    <message>
        <source>On its own Timer, or at the monster&apos;s Death.</source>
        <translation>자체 타이머(Timer)에 따라, 또는 몬스터가 죽을 때(Death) 발동합니다.</translation>
    </message>
    <message>
        <source>A hit deals the monster&apos;s Attack times this.</source>
        <translation>타격 피해는 몬스터의 Attack에 이 값을 곱한 값입니다.</translation>
    </message>
    <message>
        <source>How near its target must be for it to begin.</source>
        <translation>대상이 이만큼 가까워야 시작합니다.</translation>
    </message>
    <message>
        <source>its Range</source>
        <translation>Range와 같음</translation>
    </message>
    <message>
        <source>It does not begin until the monster has been there this long.</source>
        <translation>몬스터가 나타난 뒤 이 시간이 지나야 시작합니다.</translation>
    </message>
    <message>
        <source>Whether the monster walks on during the wind-up.</source>
        <translation>준비 동작 중에도 몬스터가 계속 걸을지 정합니다.</translation>
    </message>
    <message>
        <source>How long it stands after the attack.</source>
        <translation>공격 후 멈춰 있는 시간입니다.</translation>
    </message>
    <message>
        <source>Whether the attack kills the monster, and whether it then drops its loot.</source>
        <translation>공격 후 몬스터가 죽는지, 그때 전리품을 떨어뜨리는지 정합니다.</translation>
    </message>
    <message>
        <source>small copies</source>
        <translation>작은 복제본</translation>
    </message>
    <message>
        <source>What a hit can leave on one monster or on the player. A new hit renews its length, and adds a stack.</source>
        <translation>타격이 몬스터 하나 또는 플레이어에게 남길 수 있는 효과입니다. 다시 맞으면 지속 시간이 갱신되고 중첩이 하나 늘어납니다.</translation>
    </message>
    <message>
        <source>How long it lasts.</source>
        <translation>지속 시간입니다.</translation>
    </message>
    <message>
        <source>The share of the bearer&apos;s speed that each stack takes: 0.3 or 30%.</source>
        <translation>중첩마다 줄어드는 속도 비율입니다. 0.3 또는 30%처럼 씁니다.</translation>
    </message>
    <message>
        <source>Whether the bearer can neither move nor attack.</source>
        <translation>걸린 대상이 이동도 공격도 못 하게 할지 정합니다.</translation>
    </message>
    <message>
        <source>The damage a second of each stack. It grows as the attacker&apos;s attack does, and passes Armor and dodging.</source>
        <translation>중첩당 초당 피해입니다. 공격자의 공격력과 함께 커지며, Armor와 회피를 무시합니다.</translation>
    </message>
    <message>
        <source>The time between two parts of that damage.</source>
        <translation>그 피해가 나뉘어 들어가는 간격입니다.</translation>
    </message>
    <message>
        <source>The elements of that damage, which modifiers can resist: poison.</source>
        <translation>그 피해의 속성이며 보정으로 저항할 수 있습니다: poison.</translation>
    </message>
    <message>
        <source>How much more damage the bearer takes for each stack: 0.25 or 25%.</source>
        <translation>중첩마다 더 받는 피해 비율입니다. 0.25 또는 25%처럼 씁니다.</translation>
    </message>
    <message>
        <source>The most stacks on one bearer.</source>
        <translation>대상 하나에 쌓이는 최대 중첩입니다.</translation>
    </message>
    <message>
        <source>It is never put on what has one of these ids or tags: boss|undead.</source>
        <translation>이 ID나 태그를 가진 대상에게는 걸리지 않습니다: boss|undead.</translation>
    </message>
    <message>
        <source>On what has one of these, it is shorter.</source>
        <translation>이 중 하나를 가진 대상에게는 더 짧게 걸립니다.</translation>
    </message>
    <message>
        <source>The share by which it is.</source>
        <translation>짧아지는 비율입니다.</translation>
    </message>
    <message>
        <source>The tint of its bearer: #RRGGBB.</source>
        <translation>걸린 대상에 입히는 색입니다: #RRGGBB.</translation>
    </message>
    <message>
        <source>from its parts</source>
        <translation>부품에서 생성</translation>
    </message>
    <message>
        <source>Passive items. Each takes one of the doll&apos;s PassiveSlots, and is offered level by level with no cards. PassiveLevel says what the levels do.</source>
        <translation>패시브 아이템입니다. 각각 인형의 PassiveSlots를 하나 차지하고, 카드 없이 레벨별로 제시됩니다. 각 레벨의 효과는 PassiveLevel에 적습니다.</translation>
    </message>
    <message>
        <source>Its highest level.</source>
        <translation>최고 레벨입니다.</translation>
    </message>
    <message>
        <source>its last PassiveLevel, or 5</source>
        <translation>마지막 PassiveLevel 또는 5</translation>
    </message>
    <message>
        <source>Passives that must be held, at any level.</source>
        <translation>레벨과 상관없이 가지고 있어야 하는 패시브입니다.</translation>
    </message>
    <message>
        <source>Whether it waits for a chest, and takes the place of that chest&apos;s draw.</source>
        <translation>상자를 열 때까지 기다렸다가 그 상자의 뽑기를 대신할지 정합니다.</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>The status that it puts on monsters.</source>
        <translation>몬스터에게 거는 상태 이상입니다.</translation>
    </message>
    <message>
        <source>Change a stat; grant or level WeaponId; heal, deal, pay or give as Xp the Value; put a Status on monsters; give a Chest; draw all orbs in (Magnet); add Value copies of OtherCard to the decks, make it stronger by the share Value, turn it into IntoCard, restore its charges, or put its taken copies back.</source>
        <translation>능력치를 바꾸거나, WeaponId 무기를 지급·레벨업하거나, Value만큼 회복·피해·골드·경험치(Xp)를 줍니다. 몬스터에게 상태 이상(Status)을 걸거나, 상자(Chest)를 주거나, 모든 구슬을 끌어옵니다(Magnet). 또는 OtherCard 카드를 덱에 Value장 추가하거나, Value 비율만큼 강화하거나, IntoCard로 바꾸거나, 사용 횟수를 충전하거나, 가져간 카드를 다시 채웁니다.</translation>
    </message>
    <message>
        <source>The level that brings it.</source>
        <translation>이 효과를 얻는 레벨입니다.</translation>
    </message>
    <message>
        <source>What a weapon gains at each level. Once held, a weapon with rows here is offered level by level, with no cards. Its triggers answer to its own hits and kills.</source>
        <translation>무기가 레벨마다 얻는 효과입니다. 여기에 행이 있는 무기는 일단 얻으면 카드 없이 레벨별로 제시됩니다. 트리거는 그 무기 자신의 적중과 처치에 반응합니다.</translation>
    </message>
    <message>
        <source>each after the first</source>
        <translation>2레벨부터 매 레벨</translation>
    </message>
    <message>
        <source>the weapon</source>
        <translation>해당 무기</translation>
    </message>
    <message>
        <source>What a passive gains at each level, from the first.</source>
        <translation>패시브가 1레벨부터 레벨마다 얻는 효과입니다.</translation>
    </message>
    <message>
        <source>each</source>
        <translation>매 레벨</translation>
    </message>
    <message>
        <source>What a doll gains as the player&apos;s level rises. Level 1 is what it has from the start.</source>
        <translation>플레이어 레벨이 오를 때 인형이 얻는 효과입니다. 1레벨은 처음부터 가진 효과입니다.</translation>
    </message>
    <message>
        <source>The pick-ups that monsters leave, on top of their Xp, Gold and ChestChance. Each row rolls by itself. Food is a Heal, a bomb a Damage, and a freeze a Status.</source>
        <translation>Xp, Gold, ChestChance에 더해 몬스터가 남기는 획득 아이템입니다. 행마다 따로 판정합니다. 음식은 Heal, 폭탄은 Damage, 빙결은 Status입니다.</translation>
    </message>
    <message>
        <source>Who drops it: a monster&apos;s id or tag, elite, boss, or monster for all.</source>
        <translation>떨어뜨리는 대상입니다. 몬스터의 ID나 태그, elite, boss, 또는 전체를 뜻하는 monster를 씁니다.</translation>
    </message>
    <message>
        <source>from its effect</source>
        <translation>효과에서 생성</translation>
    </message>
    <message>
        <source>The chance that one of them drops it, at a Luck of 1.</source>
        <translation>Luck이 1일 때 한 마리가 떨어뜨릴 확률입니다.</translation>
    </message>
    <message>
        <source>It hits all monsters this near the player.</source>
        <translation>플레이어에게서 이 거리 안의 모든 몬스터에 적용됩니다.</translation>
    </message>
    <message>
        <source>How long the stat, weapon or level lasts. Another renews it.</source>
        <translation>능력치, 무기 또는 레벨이 유지되는 시간입니다. 또 얻으면 갱신됩니다.</translation>
    </message>
    <message>
        <source>How long it lies.</source>
        <translation>바닥에 남아 있는 시간입니다.</translation>
    </message>
    <message>
        <source>for ever</source>
        <translation>무기한</translation>
    </message>
    <message>
        <source>Whether it flies to a player within the pickup radius, or must be walked over.</source>
        <translation>획득 반경 안의 플레이어에게 날아올지, 밟아야 얻을지 정합니다.</translation>
    </message>
    <message>
        <source>It walks at its target (Chase), wanders (Roam), holds KeepDistance (KeepAway), stands before a weaker ally (Screen), walks to a hurt one (Tend), or stays Still.</source>
        <translation>대상에게 다가가거나(Chase), 배회하거나(Roam), KeepDistance를 유지하거나(KeepAway), 약한 아군 앞을 막거나(Screen), 다친 아군에게 가거나(Tend), 가만히 있습니다(Still).</translation>
    </message>
    <message>
        <source>What it does for the allies within AuraRadius.</source>
        <translation>AuraRadius 안의 아군에게 해 주는 일입니다.</translation>
    </message>
    <message>
        <source>Whether it never attacks, and is never an elite by chance.</source>
        <translation>전혀 공격하지 않고 확률로 엘리트가 되지도 않게 할지 정합니다.</translation>
    </message>
    <message>
        <source>Whether piercing shots end in it.</source>
        <translation>관통 발사체가 이 몬스터에서 멈출지 정합니다.</translation>
    </message>
    <message>
        <source>A touch deals Attack times this.</source>
        <translation>접촉 피해는 Attack에 이 값을 곱한 값입니다.</translation>
    </message>
    <message>
        <source>The status that its touch leaves on the player.</source>
        <translation>닿으면 플레이어에게 남기는 상태 이상입니다.</translation>
    </message>
    <message>
        <source>How long it stands after its touch has hit.</source>
        <translation>접촉 피해를 준 뒤 멈춰 있는 시간입니다.</translation>
    </message>
    <message>
        <source>Whether it walks through other monsters and the player, and they through it.</source>
        <translation>다른 몬스터 및 플레이어와 서로 통과할지 정합니다.</translation>
    </message>
    <message>
        <source>Whether it spawns, walks and can be hit in and beyond walls.</source>
        <translation>벽 안과 벽 너머에서 스폰되고 걷고 맞을 수 있을지 정합니다.</translation>
    </message>
    <message>
        <source>Farther than this from the player it is removed, with no reward.</source>
        <translation>플레이어에게서 이보다 멀어지면 보상 없이 제거됩니다.</translation>
    </message>
    <message>
        <source>it comes back</source>
        <translation>다시 돌아옴</translation>
    </message>
    <message>
        <source>Taken off each hit, after Defence.</source>
        <translation>Defence 적용 후 타격마다 빼는 값입니다.</translation>
    </message>
    <message>
        <source>The damage that its shield takes before it breaks. It is scaled as Hp is.</source>
        <translation>보호막이 깨지기 전까지 받아 내는 피해입니다. Hp와 같은 배율이 적용됩니다.</translation>
    </message>
    <message>
        <source>The share of each hit that the shield takes.</source>
        <translation>타격마다 보호막이 받아 내는 비율입니다.</translation>
    </message>
    <message>
        <source>How far it stands in front of an ally that keeps away or tends.</source>
        <translation>거리를 두거나 치료하는 아군의 앞에 서는 거리입니다.</translation>
    </message>
    <message>
        <source>A preset, which fills the parts that the row leaves empty. Some bring an attack or a split, with columns of its own.</source>
        <translation>행에서 비워 둔 부품을 채우는 프리셋입니다. 일부는 전용 열을 가진 공격이나 분열을 함께 줍니다.</translation>
    </message>
    <message>
        <source>The time between two touches that hurt. 0: every overlap does.</source>
        <translation>접촉 피해 사이의 시간입니다. 0이면 겹칠 때마다 피해를 줍니다.</translation>
    </message>
    <message>
        <source>The stat that changes. A monster has MaxHp, Attack, Defence, MoveSpeed, Regen, AttackSpeed, Armor and DamageTaken.</source>
        <translation>바뀌는 능력치입니다. 몬스터에는 MaxHp, Attack, Defence, MoveSpeed, Regen, AttackSpeed, Armor, DamageTaken이 있습니다.</translation>
    </message>
    <message>
        <source>The chance that a hit misses it: 0.1 or 10%.</source>
        <translation>타격이 빗나갈 확률입니다. 0.1 또는 10%처럼 씁니다.</translation>
    </message>
    <message>
        <source>Multiplies the chances of drops and chests, and the weights of rare and epic cards.</source>
        <translation>드롭과 상자의 확률, 희귀·영웅 카드의 가중치에 곱합니다.</translation>
    </message>
    <message>
        <source>How often it comes back from death in one run.</source>
        <translation>한 판에서 부활하는 횟수입니다.</translation>
    </message>
    <message>
        <source>With so many passives held, no new one is offered.</source>
        <translation>패시브를 이만큼 가지면 새 패시브는 제시되지 않습니다.</translation>
    </message>
    <message>
        <source>Whether MaxAliveCap and MinAlive count a row&apos;s monsters, all of that monster, or all in the stage.</source>
        <translation>MaxAliveCap과 MinAlive가 행의 몬스터를 셀지, 같은 몬스터 전체를 셀지, 스테이지 전체를 셀지 정합니다.</translation>
    </message>
    <message>
        <source>Whether a range or an area must reach a target&apos;s edge, or its centre.</source>
        <translation>사거리나 범위가 대상의 가장자리에 닿으면 되는지, 중심에 닿아야 하는지 정합니다.</translation>
    </message>
    <message>
        <source>The most that the player sees across. Shots can bounce off the view&apos;s edges.</source>
        <translation>플레이어가 보는 최대 가로 폭입니다. 발사체가 화면 가장자리에서 튕길 수 있습니다.</translation>
    </message>
    <message>
        <source>The same from top to bottom.</source>
        <translation>세로 방향의 같은 값입니다.</translation>
    </message>
    <message>
        <source>Armor takes no hit below this.</source>
        <translation>Armor는 타격을 이 값 아래로 줄이지 않습니다.</translation>
    </message>
    <message>
        <source>The highest that the dodge chance can be.</source>
        <translation>회피 확률의 상한입니다.</translation>
    </message>
    <message>
        <source>The share of max HP with which a revival begins.</source>
        <translation>부활할 때 가지는 최대 체력의 비율입니다.</translation>
    </message>
    <message>
        <source>How long nothing can hurt the player then.</source>
        <translation>부활 후 플레이어가 피해를 받지 않는 시간입니다.</translation>
    </message>
    <message>
        <source>How long the orbs and coins of a monster&apos;s Xp and Gold lie.</source>
        <translation>몬스터의 Xp와 Gold에서 나온 구슬과 동전이 남아 있는 시간입니다.</translation>
    </message>
    <message>
        <source>What a chest&apos;s draw offers: any card, or the next levels of what is held while there are any.</source>
        <translation>상자 뽑기에서 아무 카드나 제시할지, 가진 것의 다음 레벨이 남아 있는 동안 그것만 제시할지 정합니다.</translation>
    </message>
    <message>
        <source>A blast or a bomb goes off.</source>
        <translation>폭발이 일어나거나 폭탄이 터질 때의 소리입니다.</translation>
    </message>
    <message>
        <source>Whether the time that a cap blocks it is saved up, and paid out in firings as room appears. A stage&apos;s rows share one bank.</source>
        <translation>상한에 막힌 시간을 모아 두었다가 자리가 나면 스폰으로 풀지 정합니다. 한 스테이지의 행들은 모은 시간을 함께 씁니다.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1 입력 시</translation>
    </message>
    <message>
        <source>any %1 but %2</source>
        <translation>%2 외의 모든 %1</translation>
    </message>
    <message>
        <source>Its colour in charts, and of a stand-in sprite: #RRGGBB. One that an earlier monster has is made darker or lighter.</source>
        <translation>차트와 대체 스프라이트에 쓰는 색입니다: #RRGGBB. 앞선 몬스터와 같은 색은 더 어둡거나 밝게 바뀝니다.</translation>
    </message>
    <message>
        <source>How many monsters one sword swing is taken to hit, when bots, the announcer and PlayerDps weigh a weapon.</source>
        <translation>봇, 아나운서, PlayerDps가 무기를 가늠할 때, 검을 한 번 휘두르면 맞는다고 보는 몬스터 수입니다.</translation>
    </message>
    <message>
        <source>The intended growth of the player&apos;s DPS for each wave, which the growth chart draws beside the played one.</source>
        <translation>웨이브마다 의도한 플레이어 DPS의 성장입니다. 성장 차트가 실측 옆에 그립니다.</translation>
    </message>
    <message>
        <source>The intended growth of the player&apos;s HP for each wave.</source>
        <translation>웨이브마다 의도한 플레이어 HP의 성장입니다.</translation>
    </message>
    <message>
        <source>The sliding window of danger, the score and DPS needed.</source>
        <translation>위험도, 점수, 필요 DPS의 이동 구간입니다.</translation>
    </message>
    <message>
        <source>So does a normal wave with more than this times the danger of the one before.</source>
        <translation>위험도가 앞 웨이브의 이 배수를 넘는 일반 웨이브도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>A bot&apos;s win rate in percent, its median time in seconds, or its mean danger, where 1 is a loss; the forecast&apos;s count or difficulty; or the points of win rate that a card adds, by starting with it (CardWorth) or by taking it in a draw in place of another (PickWorth).</source>
        <translation>봇의 승률(%), 생존 시간 중앙값(초), 평균 위험도(1이면 패배), 예측의 마릿수나 점수, 또는 카드를 가지고 시작하거나(CardWorth) 뽑기에서 다른 카드 대신 골랐을 때(PickWorth) 오르는 승률(%p)입니다.</translation>
    </message>
    <message>
        <source>Your game&apos;s player by level, in place of its weapons and cards. Levels between two rows are interpolated.</source>
        <translation>무기와 카드를 대신하는 레벨별 플레이어입니다. 두 행 사이의 레벨은 보간합니다.</translation>
    </message>
    <message>
        <source>What all weapons deal together if they never miss and never lack a target. An area hits ForecastTargets monsters.</source>
        <translation>빗나가지 않고 대상이 끊이지 않을 때 모든 무기가 함께 입히는 피해입니다. 범위 공격은 ForecastTargets마리를 맞힙니다.</translation>
    </message>
    <message>
        <source>The player&apos;s full HP, whatever it holds.</source>
        <translation>무엇을 지녔든 적용되는 플레이어의 최대 HP입니다.</translation>
    </message>
    <message>
        <source>the doll&apos;s and the cards&apos;</source>
        <translation>인형과 카드의 값</translation>
    </message>
    <message>
        <source>The HP that it regains in a second while hurt, from all sources together.</source>
        <translation>다친 동안 1초에 회복하는 HP로, 모든 회복 수단을 합친 값입니다.</translation>
    </message>
    <message>
        <source>How much builds differ. Each run has up to this share more or less Dps and Regen, by its seed.</source>
        <translation>빌드 간의 차이입니다. 판마다 시드에 따라 Dps와 Regen이 이 비율까지 많거나 적어집니다.</translation>
    </message>
    <message>
        <source>How much it seeks monsters out and lines up its weapons. At 0 it only keeps away and collects.</source>
        <translation>몬스터를 찾아가 무기를 겨누는 정도입니다. 0이면 피하고 줍기만 합니다.</translation>
    </message>
    <message>
        <source>The chance, at each decision, that it notices each monster near it.</source>
        <translation>판단할 때마다 가까운 몬스터 하나하나를 알아챌 확률입니다.</translation>
    </message>
    <message>
        <source>How far ahead it thinks when it picks a way.</source>
        <translation>길을 고를 때 얼마나 앞을 내다보는지입니다.</translation>
    </message>
    <message>
        <source>It leaves orbs that lie farther away.</source>
        <translation>이보다 멀리 있는 구슬은 줍지 않습니다.</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>거리 제한 없음</translation>
    </message>
    <message>
        <source>The chance, at each decision, that it steps toward the nearest monster.</source>
        <translation>판단할 때마다 가장 가까운 몬스터 쪽으로 걸어갈 확률입니다.</translation>
    </message>
    <message>
        <source>Bots that take its runs in turn, by seed: novice|expert. Its other cells are then not read.</source>
        <translation>시드에 따라 번갈아 플레이할 봇입니다: novice|expert. 이때 다른 셀은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>calibrated if there is one, or else average</source>
        <translation>calibrated가 있으면 그 봇, 없으면 average</translation>
    </message>
    <message>
        <source>What Blunders has grown by as the stage&apos;s time runs out, or after 10 minutes if it has no limit. Most of it comes late.</source>
        <translation>스테이지 시간이 끝날 때(제한 시간이 없으면 10분 뒤) Blunders에 더해지는 값입니다. 대부분 후반에 늘어납니다.</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>LV</source>
        <translation>LV</translation>
    </message>
    <message>
        <source>%1 · phase %2</source>
        <translation>%1 · 페이즈 %2</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>Boss wave %1</source>
        <translation>보스 웨이브 %1</translation>
    </message>
    <message>
        <source>Bonus wave %1</source>
        <translation>보너스 웨이브 %1</translation>
    </message>
    <message>
        <source>Survival wave %1</source>
        <translation>생존 웨이브 %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>등장</translation>
    </message>
    <message>
        <source>against a dummy</source>
        <translation>허수아비 상대</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>invulnerable</source>
        <translation>무적</translation>
    </message>
    <message>
        <source>Act %1/%2</source>
        <translation>%1/%2막</translation>
    </message>
    <message>
        <source>Act %1</source>
        <translation>%1막</translation>
    </message>
    <message>
        <source>Wave %1 / %2</source>
        <translation>웨이브 %1 / %2</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>스테이지 %1</translation>
    </message>
    <message>
        <source>%1 killed · %2 alive</source>
        <translation>처치 %1 · 생존 %2</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1 봇</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>This stage has an error: playing its last valid data</source>
        <translation>스테이지에 오류가 있어 마지막 정상 데이터로 플레이합니다</translation>
    </message>
    <message>
        <source>tick %1 ms · frame %2 ms</source>
        <translation>틱 %1 ms · 프레임 %2 ms</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>희귀</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>영웅</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>deck cost %1</source>
        <translation>덱 비용 %1</translation>
    </message>
    <message>
        <source>Draws banked: %1 (Q)</source>
        <translation>모아 둔 뽑기: %1 (Q)</translation>
    </message>
    <message>
        <source>Buy cards and relics</source>
        <translation>카드와 유물 구매</translation>
    </message>
    <message>
        <source>Stay %1 s for %2</source>
        <translation>%1초 머무르기 · 보상: %2</translation>
    </message>
    <message>
        <source>Give %1 HP for %2</source>
        <translation>체력 %1 바치기 · 보상: %2</translation>
    </message>
    <message>
        <source>It asks %1 HP, more than you can give</source>
        <translation>체력이 %1 필요하지만 바칠 체력이 부족합니다</translation>
    </message>
    <message>
        <source>Finish the trial first</source>
        <translation>먼저 시련을 끝내세요</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>받기: %1</translation>
    </message>
    <message>
        <source>Kill %1 in %2 s for %3</source>
        <translation>%2초 안에 %1마리 처치 · 보상: %3</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 후</translation>
    </message>
    <message>
        <source>Cleared! Overtime: last as long as you can</source>
        <translation>클리어! 연장전: 최대한 오래 버티세요</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n kill(s)</source>
        <translation>
            <numerusform>처치 %1 / %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Defend: %1 / %2</source>
        <translation>방어: %1 / %2</translation>
    </message>
    <message>
        <source>Endless · monster HP ×%1 · attack ×%2</source>
        <translation>무한 · 몬스터 체력 ×%1 · 공격력 ×%2</translation>
    </message>
    <message>
        <source>Trial: %1 left · %2</source>
        <translation>시련: %1마리 남음 · %2</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>위협도</translation>
    </message>
    <message>
        <source>Gained %1</source>
        <translation>%1 획득</translation>
    </message>
    <message>
        <source>It replaces %1</source>
        <translation>%1 무기를 대체합니다</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1골드</translation>
    </message>
    <message>
        <source>%1 XP</source>
        <translation>경험치 %1</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>체력 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>뽑기 %n회</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n relic(s)</source>
        <translation>
            <numerusform>유물 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>회피</translation>
    </message>
    <message>
        <source>Revived!</source>
        <translation>부활!</translation>
    </message>
    <message>
        <source>The chest holds an evolution!</source>
        <translation>상자에서 진화가 나왔습니다!</translation>
    </message>
    <message>
        <source>Evolution!</source>
        <translation>진화!</translation>
    </message>
</context>
<context>
    <name>LabText</name>
    <message>
        <source>Enemies alive</source>
        <translation>생존 적 수</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>마리</translation>
    </message>
    <message>
        <source>Player HP</source>
        <translation>플레이어 체력</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>준 피해</translation>
    </message>
    <message>
        <source>HP / s</source>
        <translation>체력 / 초</translation>
    </message>
    <message>
        <source>The objective fell</source>
        <translation>방어 대상 파괴</translation>
    </message>
    <message>
        <source>Time or monsters ran out</source>
        <translation>시간 또는 몬스터 소진</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>비율</translation>
    </message>
    <message>
        <source>Damage by weapon</source>
        <translation>무기별 피해</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>In a run</source>
        <translation>판당</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>받은 피해</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Deaths by wave</source>
        <translation>웨이브별 사망</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>판</translation>
    </message>
    <message>
        <source>Deaths by time</source>
        <translation>시간별 사망</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>봇</translation>
    </message>
    <message>
        <source>%1 unfinished</source>
        <translation>미완료 %1판</translation>
    </message>
    <message>
        <source>won %1 of %2, %3 (95% interval %4 to %5)</source>
        <translation>%2판 중 %1승, %3 (95% 신뢰구간 %4~%5)</translation>
    </message>
    <message>
        <source>survived %1 (the median of %2; from %3 to %4)</source>
        <translation>%1 생존 (%2판의 중앙값, 범위 %3~%4)</translation>
    </message>
    <message>
        <source>survived %1</source>
        <translation>%1 생존</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>시간 초과 %1판</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>판 수</translation>
    </message>
    <message>
        <source>Cards and relics. Long runs hold more, so only the last column shows what a card does</source>
        <translation>카드와 유물. 오래 버틴 판일수록 많이 보유하므로 카드의 효과는 마지막 열에만 나타납니다</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>등장</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Runs that held it</source>
        <translation>보유한 판</translation>
    </message>
    <message>
        <source>Their win rate</source>
        <translation>보유 시 승률</translation>
    </message>
    <message>
        <source>Points that picking it adds</source>
        <translation>선택 시 승률 변화(%p)</translation>
    </message>
    <message>
        <source>too few runs</source>
        <translation>판 수 부족</translation>
    </message>
    <message>
        <source>Deaths by monster and boss pattern</source>
        <translation>몬스터·보스 패턴별 사망</translation>
    </message>
    <message>
        <source>%1, %2 bot: %3</source>
        <translation>%1, %2 봇: %3</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>생존</translation>
    </message>
    <message>
        <source>% of runs not lost</source>
        <translation>패배하지 않은 판(%)</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 신뢰구간</translation>
    </message>
    <message>
        <source>8 runs in 10</source>
        <translation>10판 중 8판</translation>
    </message>
    <message>
        <source>Bot, median</source>
        <translation>봇, 중앙값</translation>
    </message>
    <message>
        <source>Runs that lasted this long</source>
        <translation>이 시점까지 진행 중</translation>
    </message>
    <message>
        <source>The %1 bot</source>
        <translation>%1 봇</translation>
    </message>
    <message>
        <source>Its win rate</source>
        <translation>봇의 승률</translation>
    </message>
    <message>
        <source>Survival, points</source>
        <translation>생존율, %p</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>No bot plays as a person does. Add a row to the Bot table that moves, and has no HeadingDeg.</source>
        <translation>사람처럼 플레이하는 봇이 없습니다. Bot 테이블에 HeadingDeg 없이 움직이는 봇의 행을 추가하세요.</translation>
    </message>
    <message>
        <source>Drawn beside it is %1.</source>
        <translation>함께 표시된 결과: %1.</translation>
    </message>
    <message>
        <source>Win rate, %</source>
        <translation>승률, %</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>Change (95% interval)</source>
        <translation>변화 (95% 신뢰구간)</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>높아짐</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>낮아짐</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>뚜렷한 차이 없음</translation>
    </message>
    <message>
        <source>table added</source>
        <translation>테이블 추가됨</translation>
    </message>
    <message>
        <source>table removed</source>
        <translation>테이블 삭제됨</translation>
    </message>
    <message>
        <source>row added</source>
        <translation>행 추가됨</translation>
    </message>
    <message>
        <source>row removed</source>
        <translation>행 삭제됨</translation>
    </message>
    <message>
        <source>order changed</source>
        <translation>순서 변경됨</translation>
    </message>
    <message>
        <source>file added</source>
        <translation>파일 추가됨</translation>
    </message>
    <message>
        <source>file removed</source>
        <translation>파일 삭제됨</translation>
    </message>
    <message>
        <source>file changed</source>
        <translation>파일 변경됨</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>변경 내용</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>카드 %1</translation>
    </message>
    <message>
        <source>granted at the start</source>
        <translation>시작 시 지급</translation>
    </message>
    <message>
        <source>banned</source>
        <translation>금지</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>median</source>
        <translation>중앙값</translation>
    </message>
    <message>
        <source>There is no card %1. Name a CardId.</source>
        <translation>%1 카드가 없습니다. CardId를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is in no deck, so it cannot be left out of one. Compare with Card[%2].Source=None instead.</source>
        <translation>%1 카드는 어느 덱에도 없어 덱에서 뺄 수 없습니다. 대신 Card[%2].Source=None으로 비교하세요.</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, 변경 전</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, 변경 후</translation>
    </message>
    <message>
        <source>Time played, s</source>
        <translation>플레이 시간, 초</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>도달 레벨</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>처치 수</translation>
    </message>
    <message>
        <source>Forecast count</source>
        <translation>예측 마릿수</translation>
    </message>
    <message>
        <source>harder</source>
        <translation>어려워짐</translation>
    </message>
    <message>
        <source>easier</source>
        <translation>쉬워짐</translation>
    </message>
    <message>
        <source>It lasts %1 s against %2 s before, a change of %3 s.</source>
        <translation>생존 시간은 %1초로, 이전 %2초 대비 변화는 %3초입니다.</translation>
    </message>
    <message>
        <source>It wins %1% against %2% before, a change of %3 points.</source>
        <translation>승률은 %1%로, 이전 %2% 대비 변화는 %3%p입니다.</translation>
    </message>
    <message>
        <source>A bot played both on the same %1.</source>
        <translation>봇이 양쪽을 같은 시드로 플레이했습니다(%1).</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>시드 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Every run was the same in both.</source>
        <translation>모든 판이 양쪽에서 동일했습니다.</translation>
    </message>
    <message>
        <source>A smaller change needs more runs to show.</source>
        <translation>더 작은 변화를 확인하려면 판 수를 늘려야 합니다.</translation>
    </message>
    <message>
        <source>What it did</source>
        <translation>변경의 영향</translation>
    </message>
    <message>
        <source>Mean of a run</source>
        <translation>판당 평균</translation>
    </message>
    <message>
        <source>Why: damage taken that clearly changed</source>
        <translation>원인: 뚜렷하게 달라진 받은 피해</translation>
    </message>
    <message>
        <source>count %1, index %2</source>
        <translation>몬스터 수 %1, 지수 %2</translation>
    </message>
    <message>
        <source>wave 1 is 100</source>
        <translation>웨이브 1 = 100</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>In the forecast, wave %1 goes from %2 to %3.</source>
        <translation>예측에서 웨이브 %1: %2 → %3.</translation>
    </message>
    <message>
        <source>Waves that miss a target: %1 before, %2 after.</source>
        <translation>목표를 벗어난 웨이브: 변경 전 %1개, 변경 후 %2개.</translation>
    </message>
    <message>
        <source>over the last %1 s</source>
        <translation>최근 %1초 기준</translation>
    </message>
    <message>
        <source>It has no stage_start event, so it holds no run. Call the logger&apos;s StageStart as a stage begins.</source>
        <translation>stage_start 이벤트가 없어 기록된 판이 없습니다. 스테이지가 시작될 때 로거의 StageStart를 호출하세요.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
    <message>
        <source>Delete the game&apos;s logs</source>
        <translation>게임 로그 삭제</translation>
    </message>
    <message>
        <source>A log of the game</source>
        <translation>게임 로그</translation>
    </message>
    <message>
        <source>It is damaged. Delete the logs, and import them again.</source>
        <translation>손상되었습니다. 로그를 삭제하고 다시 가져오세요.</translation>
    </message>
    <message>
        <source>No log of your game has this stage. Import one that does, or choose another stage.</source>
        <translation>이 스테이지가 담긴 게임 로그가 없습니다. 해당 로그를 가져오거나 다른 스테이지를 선택하세요.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be read. Get a whole copy of it.</source>
        <translation>손상되었거나 잘려서 읽을 수 없습니다. 온전한 사본을 받으세요.</translation>
    </message>
    <message>
        <source>There is no bot %1. The bots are: %2.</source>
        <translation>%1 봇이 없습니다. 봇 목록: %2.</translation>
    </message>
    <message>
        <source>act %1</source>
        <translation>%1막</translation>
    </message>
    <message>
        <source>This is not Table[key].Column=VALUE (or *= or +=). Write one such as Monster[Bat].Hp=12.</source>
        <translation>Table[key].Column=VALUE(또는 *=, +=) 형식이 아닙니다. Monster[Bat].Hp=12처럼 입력하세요.</translation>
    </message>
    <message>
        <source>Workers cannot be started (%1). Keep hordesmith-cli in one folder with hordesmith, or install both again.</source>
        <translation>워커를 시작할 수 없습니다(%1). hordesmith-cli를 hordesmith와 같은 폴더에 두거나 둘 다 다시 설치하세요.</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>스냅샷</translation>
    </message>
    <message>
        <source>There is no snapshot %1.</source>
        <translation>%1 스냅샷이 없습니다.</translation>
    </message>
    <message>
        <source>Take one first.</source>
        <translation>먼저 스냅샷을 만드세요.</translation>
    </message>
    <message>
        <source>The snapshots are: %1.</source>
        <translation>스냅샷 목록: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be its name. Write one line, without an @ or spaces round it.</source>
        <translation>사용할 수 없는 이름입니다: %1. @ 기호와 앞뒤 공백 없이 한 줄로 입력하세요.</translation>
    </message>
    <message>
        <source>There is one called %1 already. Choose another name, or delete that one.</source>
        <translation>%1 스냅샷이 이미 있습니다. 다른 이름을 쓰거나 기존 스냅샷을 삭제하세요.</translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation>스냅샷 %1</translation>
    </message>
    <message>
        <source>Delete the snapshot %1</source>
        <translation>%1 스냅샷 삭제</translation>
    </message>
    <message>
        <source>It is damaged. Delete it, and take another.</source>
        <translation>손상되었습니다. 삭제하고 새로 만드세요.</translation>
    </message>
    <message>
        <source>A sweep needs a cell and 2 to 50 values. Write Monster[Bat].Hp=10,20,40, or FROM:TO:STEPS as in Monster[*].Attack*=0.5:2:7.</source>
        <translation>스윕에는 셀 하나와 값 2~50개가 필요합니다. Monster[Bat].Hp=10,20,40처럼 입력하거나 Monster[*].Attack*=0.5:2:7처럼 FROM:TO:STEPS 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>Both axes are this cell. Name another for the second, or leave it out.</source>
        <translation>두 축이 같은 셀입니다. 두 번째 축에 다른 셀을 지정하거나 비워 두세요.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 확인 중</translation>
    </message>
    <message>
        <source>Time survived</source>
        <translation>생존 시간</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message>
        <source>A bot played %1 at each point, on the same seeds.</source>
        <translation>봇이 각 지점에서 같은 시드로 %1씩 플레이했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n판</numerusform>
        </translation>
    </message>
    <message>
        <source>Set</source>
        <translation>설정값</translation>
    </message>
    <message>
        <source>Point %1 of %2</source>
        <translation>지점 %1/%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>Time survived by %1</source>
        <translation>%1에 따른 생존 시간</translation>
    </message>
    <message>
        <source>Win rate by %1</source>
        <translation>%1에 따른 승률</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>%1: %2 across, %3 down</source>
        <translation>%1: 가로 %2, 세로 %3</translation>
    </message>
    <message>
        <source>%1 bot&apos;s win rate</source>
        <translation>%1 봇 승률</translation>
    </message>
    <message>
        <source>%1 bot&apos;s median time</source>
        <translation>%1 봇 시간 중앙값</translation>
    </message>
    <message>
        <source>count</source>
        <translation>마릿수</translation>
    </message>
    <message>
        <source>worth of %1</source>
        <translation>%1 카드의 가치</translation>
    </message>
    <message>
        <source>worth of each pick</source>
        <translation>각 카드의 선택 가치</translation>
    </message>
    <message>
        <source>worth of picking %1</source>
        <translation>%1 선택 가치</translation>
    </message>
    <message>
        <source>%1 ± %2 points</source>
        <translation>%1 ± %2%p</translation>
    </message>
    <message>
        <source>The bot was dealt no such card. Name Decks that hold it.</source>
        <translation>봇에게 그런 카드가 나오지 않았습니다. 그 카드가 든 덱을 Decks에 지정하세요.</translation>
    </message>
    <message>
        <source>Too few draws were left to chance. Give it more Runs, or a bot whose Judgement is below 1.</source>
        <translation>무작위로 고른 뽑기가 너무 적습니다. Runs를 늘리거나 Judgement가 1보다 낮은 봇을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 for %2, the farthest of %3 with enough runs (of %4)</source>
        <translation>%2: %1. 판 수가 충분한 %3(전체 %4장) 중 가장 멀리 벗어남</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>카드 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot cannot bring %1 here. Name at most %2 of the Deck table.</source>
        <translation>봇은 여기에 %1 덱을 가져갈 수 없습니다. Deck 테이블의 덱을 최대 %2개 지정하세요.</translation>
    </message>
    <message>
        <source>Give it a StageId, or for a bot&apos;s figure a CampaignId.</source>
        <translation>StageId를 입력하세요. 봇 지표라면 CampaignId도 됩니다.</translation>
    </message>
    <message>
        <source>Give it a Value.</source>
        <translation>Value를 입력하세요.</translation>
    </message>
    <message>
        <source>Give it a stage that can be won.</source>
        <translation>클리어할 수 있는 스테이지를 지정하세요.</translation>
    </message>
    <message>
        <source>Give it a CardId.</source>
        <translation>CardId를 지정하세요.</translation>
    </message>
    <message>
        <source>%1: the %2 is %3, and its target is %4. Tune it, or change the target.</source>
        <translation>%1: %2 측정값은 %3, 목표는 %4입니다. 자동 조정하거나 목표를 바꾸세요.</translation>
    </message>
    <message>
        <source>met</source>
        <translation>달성</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>미달성</translation>
    </message>
    <message>
        <source>%1 of %2 met.</source>
        <translation>%2 중 %1개를 달성했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>목표 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be measured.</source>
        <translation>%1 목표는 측정할 수 없습니다.</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>목표 %1</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>지표</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>목표값</translation>
    </message>
    <message>
        <source>There are no targets yet. Add rows to the Target table.</source>
        <translation>아직 목표가 없습니다. Target 테이블에 행을 추가하세요.</translation>
    </message>
    <message>
        <source>No Target row is about this stage or campaign.</source>
        <translation>이 스테이지나 캠페인에 대한 Target 행이 없습니다.</translation>
    </message>
    <message>
        <source>Fitting the forecast</source>
        <translation>예측 맞추는 중</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>마릿수</translation>
    </message>
    <message>
        <source>Wave %1 count</source>
        <translation>웨이브 %1 마릿수</translation>
    </message>
    <message>
        <source>Wave %1 index</source>
        <translation>웨이브 %1 지수</translation>
    </message>
    <message>
        <source>This is not a cell with its bounds. Write Monster[Bat].Hp, Monster[Bat].Hp=5:40 or Monster[*].Attack*=0.5:2.</source>
        <translation>셀과 범위의 형식이 아닙니다. Monster[Bat].Hp, Monster[Bat].Hp=5:40 또는 Monster[*].Attack*=0.5:2처럼 입력하세요.</translation>
    </message>
    <message>
        <source>This is no number that a run reads, so it cannot be tuned. Name one such as Monster[Bat].Hp.</source>
        <translation>플레이에 쓰이는 숫자가 아니어서 자동 조정할 수 없습니다. Monster[Bat].Hp 같은 셀을 지정하세요.</translation>
    </message>
    <message>
        <source>Your game does not read %1, so they stay. Allow preview-only cells to move them.</source>
        <translation>%1 값은 내 게임이 읽지 않으므로 그대로 둡니다. 조정하려면 미리보기 전용 셀을 허용하세요.</translation>
    </message>
    <message>
        <source>%1 with a formula stayed.</source>
        <translation>수식이 있는 셀은 그대로 두었습니다(%1).</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>셀 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>자동 조정</translation>
    </message>
    <message>
        <source>There is no wave %1 with a target here. Choose another, or give it a TargetCount.</source>
        <translation>여기에는 목표가 있는 웨이브 %1이(가) 없습니다. 다른 웨이브를 고르거나 TargetCount를 입력하세요.</translation>
    </message>
    <message>
        <source>No cell may move.</source>
        <translation>조정할 수 있는 셀이 없습니다.</translation>
    </message>
    <message>
        <source>Name cells that hold a number above 0, with bounds that leave room.</source>
        <translation>0보다 큰 숫자가 든 셀을 여유 있는 범위와 함께 지정하세요.</translation>
    </message>
    <message>
        <source>Finding cells that leave the forecast alone</source>
        <translation>예측에 영향 없는 셀 찾는 중</translation>
    </message>
    <message>
        <source>Verifying on fresh seeds</source>
        <translation>새 시드로 검증 중</translation>
    </message>
    <message>
        <source>Playing it as it is</source>
        <translation>현재 상태로 플레이 중</translation>
    </message>
    <message>
        <source>so few runs cannot verify the win rate. Use more.</source>
        <translation>판 수가 너무 적어 승률을 검증할 수 없습니다. 판 수를 늘리세요.</translation>
    </message>
    <message>
        <source>the target is out of reach of these cells within their bounds. Allow more cells, or wider bounds.</source>
        <translation>이 셀들의 범위 안에서는 목표에 도달할 수 없습니다. 셀을 더 허용하거나 범위를 넓히세요.</translation>
    </message>
    <message>
        <source>it meets its targets as it is.</source>
        <translation>현재 상태로 목표를 달성합니다.</translation>
    </message>
    <message>
        <source>changing %1 meets the targets.</source>
        <translation>%1 변경으로 목표를 달성합니다.</translation>
    </message>
    <message>
        <source>Warning: this rests on stand-ins (%1), so it may not hold in your game. Replace them under My game first.</source>
        <translation>경고: 대체값(%1)에 기반한 결과여서 실제 게임과 다를 수 있습니다. 먼저 &apos;내 게임&apos;에서 대체값을 교체하세요.</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>The nearest that was found</source>
        <translation>가장 근접한 결과</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>시도 %1</translation>
    </message>
    <message>
        <source>Trying out the bounds</source>
        <translation>범위 시험 중</translation>
    </message>
    <message>
        <source>This folder holds other files. Choose a new or empty folder, or an earlier playtest build.</source>
        <translation>이 폴더에는 다른 파일이 있습니다. 새 폴더, 빈 폴더 또는 이전 플레이테스트 빌드를 선택하세요.</translation>
    </message>
    <message>
        <source>This is the project itself, which the build would replace. Choose another folder.</source>
        <translation>이 파일은 프로젝트 자체여서 빌드가 덮어쓰게 됩니다. 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>This file is not as a playtest build left it, so nothing was replaced. Move it away, or choose another folder.</source>
        <translation>플레이테스트 빌드가 만든 그대로의 파일이 아니어서 아무것도 바꾸지 않았습니다. 파일을 옮기거나 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>It could not list the program&apos;s libraries. Install your system&apos;s libc-bin package.</source>
        <translation>프로그램의 라이브러리 목록을 확인하지 못했습니다. 시스템의 libc-bin 패키지를 설치하세요.</translation>
    </message>
    <message>
        <source>Playtest builds are made on Linux and Windows. Here, give testers Hordesmith and the project.</source>
        <translation>플레이테스트 빌드는 Linux와 Windows에서 만들 수 있습니다. 여기서는 테스터에게 Hordesmith와 프로젝트를 전달하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be copied here (%2). Free some space, or choose another folder.</source>
        <translation>%1 파일을 여기에 복사할 수 없습니다(%2). 공간을 확보하거나 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The game has no stage that can be played. Add one, or fix the errors in Problems.</source>
        <translation>플레이할 수 있는 스테이지가 없습니다. 스테이지를 추가하거나 문제 창의 오류를 수정하세요.</translation>
    </message>
    <message>
        <source>This program is missing. Install Hordesmith again.</source>
        <translation>이 프로그램이 없습니다. Hordesmith를 다시 설치하세요.</translation>
    </message>
    <message>
        <source>A tester&apos;s run</source>
        <translation>테스터 기록</translation>
    </message>
    <message>
        <source>How hard it felt</source>
        <translation>체감 난이도</translation>
    </message>
    <message>
        <source>no tester has answered</source>
        <translation>응답한 테스터 없음</translation>
    </message>
    <message>
        <source>People</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>The data has changed since %1 of people. The bots play it as it is now.</source>
        <translation>사람이 플레이한 %1 이후 데이터가 변경되었습니다. 봇은 현재 데이터로 플레이합니다.</translation>
    </message>
    <message>
        <source>In %1, people had other upgrades or contracts than the bots.</source>
        <translation>%1에서 사람의 강화나 계약이 봇과 달랐습니다.</translation>
    </message>
    <message>
        <source>It holds no %1 file. Name the Results folder of a playtest build.</source>
        <translation>%1 파일이 없습니다. 플레이테스트 빌드의 Results 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>This replay is not from a playtest build. Open it as a replay instead.</source>
        <translation>플레이테스트 빌드의 리플레이가 아닙니다. 일반 리플레이로 여세요.</translation>
    </message>
    <message>
        <source>Import %1 of testers</source>
        <translation>테스터 기록 %1 가져오기</translation>
    </message>
    <message>
        <source>Delete testers&apos; runs</source>
        <translation>테스터 기록 삭제</translation>
    </message>
    <message>
        <source>Testers&apos; runs</source>
        <translation>테스터 기록</translation>
    </message>
    <message>
        <source>Tester</source>
        <translation>테스터</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>플레이 대상</translation>
    </message>
    <message>
        <source>End</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>체감</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>No tester has played this. Import the files that they sent back, or choose another stage.</source>
        <translation>플레이한 테스터가 없습니다. 테스터가 보낸 파일을 가져오거나 다른 스테이지를 선택하세요.</translation>
    </message>
    <message>
        <source>The %1 bot&apos;s deaths</source>
        <translation>%1 봇의 사망</translation>
    </message>
    <message>
        <source>This profile is from a newer version of Hordesmith, and was left as it is. Update Hordesmith, or reset the profile.</source>
        <translation>더 새로운 버전의 Hordesmith에서 만든 프로필이어서 그대로 두었습니다. Hordesmith를 업데이트하거나 프로필을 초기화하세요.</translation>
    </message>
    <message>
        <source>This profile is damaged, and was left as it is. Restore a copy, or reset the profile.</source>
        <translation>프로필이 손상되어 그대로 두었습니다. 사본을 복원하거나 프로필을 초기화하세요.</translation>
    </message>
    <message>
        <source>The profile cannot be removed. Check its folder&apos;s permissions.</source>
        <translation>프로필을 삭제할 수 없습니다. 폴더 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>Rests on stand-ins: %1.</source>
        <translation>대체값에 기반한 결과입니다: %1.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2~%3)</translation>
    </message>
    <message>
        <source>This is not a Hordesmith replay. Name a %1 file.</source>
        <translation>Hordesmith 리플레이가 아닙니다. %1 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>This replay is damaged. Get a whole copy of it.</source>
        <translation>리플레이가 손상되었습니다. 온전한 사본을 받으세요.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of Hordesmith. Update Hordesmith to open it.</source>
        <translation>더 새로운 버전의 Hordesmith에서 만든 리플레이입니다. 열려면 Hordesmith를 업데이트하세요.</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1의 %2</translation>
    </message>
    <message>
        <source>won at %1</source>
        <translation>%1에 승리</translation>
    </message>
    <message>
        <source>stopped at %1</source>
        <translation>%1에 중단</translation>
    </message>
    <message>
        <source>lost at %1</source>
        <translation>%1에 패배</translation>
    </message>
    <message>
        <source>lost at %1 to %2</source>
        <translation>%1에 패배(원인: %2)</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1 봇</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>%1, %2, seed %3: %4</source>
        <translation>%1, %2, 시드 %3: %4</translation>
    </message>
    <message>
        <source>it has gone another way by %1.</source>
        <translation>%1 시점에는 이미 기록과 다르게 진행됩니다.</translation>
    </message>
    <message>
        <source>its tables cannot be played.</source>
        <translation>기록된 테이블로 플레이할 수 없습니다.</translation>
    </message>
    <message>
        <source>It was recorded under other rules (version %1), and is not exact: %2 Its recorded result stands.</source>
        <translation>다른 규칙(버전 %1)으로 기록되어 정확히 재현되지 않습니다: %2 기록된 결과는 유효합니다.</translation>
    </message>
    <message>
        <source>It is not exact: %1 Its recorded result stands.</source>
        <translation>정확히 재현되지 않습니다: %1 기록된 결과는 유효합니다.</translation>
    </message>
    <message>
        <source>The project&apos;s data has changed since. This plays the data that it was recorded with.</source>
        <translation>이후 프로젝트 데이터가 변경되었습니다. 기록 당시의 데이터로 재생합니다.</translation>
    </message>
    <message>
        <source>This file exists, and is not an earlier report.</source>
        <translation>이미 있는 파일이며, 이전에 만든 보고서가 아닙니다.</translation>
    </message>
    <message>
        <source>This file exists, and is not the events of an earlier simulation.</source>
        <translation>이미 있는 파일이며, 이전 시뮬레이션의 이벤트가 아닙니다.</translation>
    </message>
    <message>
        <source>This file exists, and is not a bot&apos;s replay.</source>
        <translation>이미 있는 파일이며, 봇의 리플레이가 아닙니다.</translation>
    </message>
    <message>
        <source>This file exists, and is not an earlier shard.</source>
        <translation>이미 있는 파일이며, 이전에 만든 샤드가 아닙니다.</translation>
    </message>
    <message>
        <source>Name another file, or add --force to replace it and keep a copy.</source>
        <translation>다른 파일을 지정하거나, 사본을 남기고 덮어쓰려면 --force를 붙이세요.</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격력</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>오류 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>경고 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the first 200 are listed.</source>
        <translation>%1. 처음 200개만 표시합니다.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>What</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>오류: %1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1 대비</translation>
    </message>
    <message>
        <source>could not be played then</source>
        <translation>당시 플레이 불가</translation>
    </message>
    <message>
        <source>%1: balance report</source>
        <translation>%1: 밸런스 보고서</translation>
    </message>
    <message>
        <source>Problems of the whole project</source>
        <translation>프로젝트 전체의 문제</translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %n point(s).</source>
        <translation>
            <numerusform>%n개 지점 후 중단했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 bot verified the win rate on %n fresh seed(s), from %2.</source>
        <translation>
            <numerusform>%1 봇이 %2부터 시작하는 새 시드 %n개로 승률을 검증했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Widest safe window</source>
        <translation>가장 넓은 안전 구간</translation>
    </message>
    <message>
        <source>Opening for a counter-attack</source>
        <translation>반격할 빈틈</translation>
    </message>
    <message>
        <source>Damage of a hit</source>
        <translation>1회 피격 피해</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>페이즈 %1</translation>
    </message>
    <message>
        <source>It has no row with the StageId %1.</source>
        <translation>StageId가 %1인 행이 없습니다.</translation>
    </message>
    <message>
        <source>Not shown: %1, %2</source>
        <translation>숨김: %1, %2</translation>
    </message>
    <message>
        <source>late in the wave</source>
        <translation>웨이브 막바지</translation>
    </message>
    <message>
        <source>monsters, the wave&apos;s mean</source>
        <translation>마리, 웨이브 평균</translation>
    </message>
    <message>
        <source>% of runs</source>
        <translation>판 비율(%)</translation>
    </message>
    <message>
        <source>% of runs in each %1 s</source>
        <translation>%1초당 판의 비율(%)</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>위험도</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Danger is %1 against %2, a change of %3.</source>
        <translation>위험도는 %2에서 %1, 변화량은 %3입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Danger, where 1 is a loss, rests on the first %n run(s).</source>
        <translation>
            <numerusform>위험도(1이면 패배)는 처음 %n판을 기준으로 합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1개</translation>
    </message>
    <message>
        <source>only single waves or acts differ</source>
        <translation>일부 웨이브나 막만 다름</translation>
    </message>
    <message>
        <source>C%1 act %2</source>
        <translation>캠페인%1 %2막</translation>
    </message>
    <message>
        <source>No played stage has a clear spike.</source>
        <translation>플레이한 스테이지 중 뚜렷한 급등이 있는 곳은 없습니다.</translation>
    </message>
    <message>
        <source>There are no stages yet. Add one in Design, or import your Stage.csv.</source>
        <translation>아직 스테이지가 없습니다. 디자인에서 추가하거나 Stage.csv를 가져오세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>스테이지 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n campaign(s)</source>
        <translation>
            <numerusform>캠페인 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be played.</source>
        <translation>%1개는 플레이할 수 없습니다.</translation>
    </message>
    <message>
        <source>The most dangerous stage that can be won is %1, at %2.</source>
        <translation>이길 수 있는 스테이지 중 가장 위험한 곳은 %1이며, 위험도는 %2입니다.</translation>
    </message>
    <message>
        <source>Nothing has been played, so these are the planned figures.</source>
        <translation>아직 플레이하지 않았으므로 계획값만 보여 줍니다.</translation>
    </message>
    <message>
        <source>Danger across the game</source>
        <translation>게임 전체의 위험도</translation>
    </message>
    <message>
        <source>1 is a loss</source>
        <translation>1이면 패배</translation>
    </message>
    <message>
        <source>Wave or act</source>
        <translation>웨이브 또는 막</translation>
    </message>
    <message>
        <source>Above the scale</source>
        <translation>눈금 초과</translation>
    </message>
    <message>
        <source>Endless, not to scale</source>
        <translation>무한 (눈금과 무관)</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Now minus before, on the same seeds. It is empty where chance could explain the change.</source>
        <translation>같은 시드에서 현재 값에서 이전 값을 뺀 것입니다. 우연으로 설명되는 변화는 비워 둡니다.</translation>
    </message>
    <message>
        <source>In the order of the tables.</source>
        <translation>테이블의 순서대로입니다.</translation>
    </message>
    <message>
        <source>How near a run came to losing, where 1 is a loss. The mean, with its 95% interval.</source>
        <translation>한 판이 패배에 얼마나 가까웠는지이며, 1이면 패배입니다. 평균과 95% 신뢰구간입니다.</translation>
    </message>
    <message>
        <source>For a wave or an act, among the runs that reached it alive. An endless stage has its median time instead.</source>
        <translation>웨이브와 막은 살아서 도달한 판을 기준으로 합니다. 무한 스테이지는 대신 생존 시간의 중앙값을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>The mean fight time of runs that go on after a loss. Until they are played, the planned time.</source>
        <translation>패배 후에도 계속한 판들의 평균 전투 시간입니다. 플레이하기 전에는 계획된 시간입니다.</translation>
    </message>
    <message>
        <source>The planned monsters. With refills, and in a campaign, the played mean.</source>
        <translation>계획된 몬스터 수입니다. 보충 스폰이 있거나 캠페인이면 실측 평균입니다.</translation>
    </message>
    <message>
        <source>Total HP × mean attack ÷ planned time.</source>
        <translation>총 HP × 평균 공격력 ÷ 계획된 시간입니다.</translation>
    </message>
    <message>
        <source>Worst spike</source>
        <translation>가장 심한 급등</translation>
    </message>
    <message>
        <source>The wave or the stretch whose danger stands out most from that round it.</source>
        <translation>위험도가 앞뒤보다 가장 두드러지는 웨이브나 구간입니다.</translation>
    </message>
    <message>
        <source>What has changed, or why it cannot be played.</source>
        <translation>달라진 점, 또는 플레이할 수 없는 이유입니다.</translation>
    </message>
    <message>
        <source>lasts over %1</source>
        <translation>%1 넘게 생존</translation>
    </message>
    <message>
        <source>lasts %1</source>
        <translation>%1 생존</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>도달 못 함</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%3판 중 %2)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>무한</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1%p</translation>
    </message>
    <message>
        <source>Act %1</source>
        <translation>%1막</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>게임 전체</translation>
    </message>
    <message>
        <source>%1, standing still</source>
        <translation>%1, 제자리에서</translation>
    </message>
    <message>
        <source>Danger by wave</source>
        <translation>웨이브별 위험도</translation>
    </message>
    <message>
        <source>time survived and danger by %1</source>
        <translation>%1에 따른 생존 시간과 위험도</translation>
    </message>
    <message>
        <source>win rate and danger by %1</source>
        <translation>%1에 따른 승률과 위험도</translation>
    </message>
    <message>
        <source>Against the first point</source>
        <translation>첫 지점 대비</translation>
    </message>
    <message>
        <source>Danger by %1</source>
        <translation>%1에 따른 위험도</translation>
    </message>
    <message>
        <source>No run came to an end. Play the stage to see why.</source>
        <translation>끝까지 진행된 판이 없습니다. 스테이지를 플레이해서 원인을 확인하세요.</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>판정 보류</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>측정 안 함</translation>
    </message>
    <message>
        <source>%1 bot&apos;s danger</source>
        <translation>%1 봇의 위험도</translation>
    </message>
    <message>
        <source>score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>The refills vary that much from run to run. Widen its Tolerance.</source>
        <translation>보충 스폰은 판마다 그만큼 달라집니다. Tolerance를 넓히세요.</translation>
    </message>
    <message>
        <source>So few runs give no interval. Give it at least %1 Runs.</source>
        <translation>판 수가 너무 적어 신뢰구간이 없습니다. Runs를 %1 이상으로 하세요.</translation>
    </message>
    <message>
        <source>It lies on the bound, where more runs may not settle it. Change its Value or its Tolerance.</source>
        <translation>값이 경계에 있어 판 수를 늘려도 판정되지 않을 수 있습니다. Value나 Tolerance를 바꾸세요.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more run(s) would settle it: set its Runs to %1.</source>
        <translation>
            <numerusform>약 %n판을 더 하면 판정됩니다. Runs를 %1(으)로 하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bots must play it.</source>
        <translation>봇이 플레이해야 합니다.</translation>
    </message>
    <message>
        <source>%1: the %2 is %3, and its target is %4. That is inconclusive.</source>
        <translation>%1: %2은(는) %3이고 목표는 %4입니다. 아직 판정할 수 없습니다.</translation>
    </message>
    <message>
        <source>Found (95% interval)</source>
        <translation>측정값 (95% 신뢰구간)</translation>
    </message>
    <message>
        <source>Counting the refills</source>
        <translation>보충 수를 세는 중</translation>
    </message>
    <message>
        <source>it has no spike to remove.</source>
        <translation>없앨 급등이 없습니다.</translation>
    </message>
    <message>
        <source>A spike has its own place and aim, so give no danger or wave with it.</source>
        <translation>급등은 위치와 목표가 정해져 있으므로 위험도나 웨이브를 함께 지정하지 마세요.</translation>
    </message>
    <message>
        <source>Spikes are found in stages. Choose one of the campaign&apos;s stages.</source>
        <translation>급등은 스테이지에서 찾습니다. 캠페인의 스테이지 하나를 고르세요.</translation>
    </message>
    <message>
        <source>No wave %1 is played here. Choose another.</source>
        <translation>여기서는 %1번 웨이브를 플레이하지 않습니다. 다른 웨이브를 고르세요.</translation>
    </message>
    <message>
        <source>An Endless stage is never won, so it has no win rate. Aim for a danger, a count or a score, or sweep a cell.</source>
        <translation>Endless 스테이지는 승리가 없어 승률도 없습니다. 위험도, 마릿수나 점수를 목표로 하거나 셀을 스윕하세요.</translation>
    </message>
    <message>
        <source>There is no target, and no spike. Give a danger or a win rate, or for a stage a count or a score; or add Target rows, or a TargetCount to its waves.</source>
        <translation>목표도 급등도 없습니다. 위험도나 승률을 지정하거나, 스테이지라면 마릿수나 점수를 지정하세요. Target 행을 추가하거나 웨이브에 TargetCount를 입력해도 됩니다.</translation>
    </message>
    <message>
        <source>Every cell that may move also moves the forecast, so none was left for the danger or the win rate. Allow one that does not, such as a MoveSpeed or a doll&apos;s Hp.</source>
        <translation>조정 가능한 셀이 모두 예측도 바꾸므로 위험도나 승률 조정에 쓸 셀이 없습니다. MoveSpeed나 인형의 Hp처럼 예측에 영향 없는 셀을 허용하세요.</translation>
    </message>
    <message>
        <source>Its own cells were not enough. These hold elsewhere in the game too: %1.</source>
        <translation>그곳만의 셀로는 부족했습니다. 다음 셀은 게임의 다른 곳에도 적용됩니다: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Danger in %1: %2 now and %3 after, as the %4 bot played %n fresh seed(s).</source>
        <translation>
            <numerusform>%1의 위험도: 현재 %2, 변경 후 %3. %4 봇이 새 시드 %n개로 플레이한 결과입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Danger, %1</source>
        <translation>위험도, %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>the danger does not go with that win rate. Aim for one of them.</source>
        <translation>그 위험도와 승률은 함께 맞출 수 없습니다. 하나만 목표로 하세요.</translation>
    </message>
    <message>
        <source>the danger came near, but fresh runs do not confirm it. Use more runs, or allow cells that move in finer steps.</source>
        <translation>위험도가 목표에 가까워졌지만 새 시드에서는 확인되지 않았습니다. 판 수를 늘리거나 더 잘게 움직이는 셀을 허용하세요.</translation>
    </message>
    <message>
        <source>After that, the worst spike is %1, with danger %2.</source>
        <translation>변경 후 가장 심한 급등은 %1이며, 위험도는 %2입니다.</translation>
    </message>
    <message>
        <source>%1: the count and the score pull opposite ways. Tune never adds monsters to lower a score, or takes any out to raise one. Settle the score first, then tune again.</source>
        <translation>%1: 마릿수와 점수의 목표 방향이 반대입니다. 자동 조정은 점수를 낮추려고 몬스터를 늘리거나, 높이려고 줄이지 않습니다. 점수를 먼저 맞춘 뒤 다시 조정하세요.</translation>
    </message>
    <message>
        <source>For the score, allow the HP of the heaviest monster, which holds wherever it comes: %1.</source>
        <translation>점수를 맞추려면 체력 비중이 가장 큰 몬스터의 체력을 허용하세요. 그 몬스터가 나오는 모든 곳에 적용됩니다: %1.</translation>
    </message>
    <message>
        <source>It has refills, so its counts are those that the %1 bot played.</source>
        <translation>보충이 있으므로 마릿수는 %1 봇의 실측값입니다.</translation>
    </message>
    <message>
        <source>in act %1</source>
        <translation>%1막</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>at wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>at %1 of wave %2</source>
        <translation>웨이브 %2의 %1</translation>
    </message>
    <message>
        <source>Starts with the typical build %1. %2.</source>
        <translation>%1 시점의 대표 빌드로 시작합니다. %2.</translation>
    </message>
    <message>
        <source>Every run crashed its worker.</source>
        <translation>모든 판에서 워커가 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>Waves that changed</source>
        <translation>바뀐 웨이브</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>실측</translation>
    </message>
    <message>
        <source>Score index</source>
        <translation>점수 지수</translation>
    </message>
    <message>
        <source>Off its targets</source>
        <translation>목표와의 차이</translation>
    </message>
    <message>
        <source>Clearly harder in play: wave %1.</source>
        <translation>실측에서 뚜렷이 어려워진 웨이브: %1.</translation>
    </message>
    <message>
        <source>Clearly easier in play: wave %1.</source>
        <translation>실측에서 뚜렷이 쉬워진 웨이브: %1.</translation>
    </message>
    <message>
        <source>HP lost in the last %1 s</source>
        <translation>최근 %1초간 잃은 체력</translation>
    </message>
    <message>
        <source>In the forecast, the highest score is %1 before, and %2 after.</source>
        <translation>예측에서 최고 점수는 변경 전 %1, 변경 후 %2입니다.</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>테스터</translation>
    </message>
    <message>
        <source>Made on %1 from data %2.</source>
        <translation>%1에 데이터 %2(으)로 만들었습니다.</translation>
    </message>
    <message>
        <source>Only %1 have a section of their own: those that changed, and then the most dangerous. A report on one stage always has its section.</source>
        <translation>%1개만 별도의 절이 있습니다. 달라진 것이 먼저이고, 그다음은 위험한 순서입니다. 스테이지 하나에 대한 보고서에는 항상 그 절이 있습니다.</translation>
    </message>
    <message>
        <source>%1, %2 left early</source>
        <translation>%1 (중도 종료 %2)</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>시간 중앙값</translation>
    </message>
    <message>
        <source>With this version of the data</source>
        <translation>현재 버전의 데이터</translation>
    </message>
    <message>
        <source>The bot won</source>
        <translation>봇의 승리</translation>
    </message>
    <message>
        <source>The bot&apos;s median time</source>
        <translation>봇의 시간 중앙값</translation>
    </message>
    <message>
        <source>With other versions</source>
        <translation>다른 버전</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>데이터</translation>
    </message>
    <message>
        <source>Notes on other versions</source>
        <translation>다른 버전의 메모</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>메모 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs of other versions of the data are kept apart, and are not set against the bot&apos;s.</source>
        <translation>다른 버전의 데이터로 플레이한 판은 따로 표시하며, 봇의 결과와 비교하지 않습니다.</translation>
    </message>
    <message>
        <source>The first %1 notes are listed.</source>
        <translation>처음 %1개의 메모만 보여 줍니다.</translation>
    </message>
    <message>
        <source>%1: no bot matches.</source>
        <translation>%1: 일치하는 봇이 없습니다.</translation>
    </message>
    <message>
        <source>%1: the %2 bot is closest, but so few runs cannot show that it matches.</source>
        <translation>%1: %2 봇이 가장 가깝지만, 판 수가 적어 일치하는지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>%1: the %2 bot matches.</source>
        <translation>%1: %2 봇이 일치합니다.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The %1 bot is closest.</source>
        <translation>%1 봇이 가장 가깝습니다.</translation>
    </message>
    <message>
        <source>It wins %1, a gap of %2 points.</source>
        <translation>봇의 승률은 %1, 차이는 %2%p입니다.</translation>
    </message>
    <message>
        <source>Its survival is up to %1 points off.</source>
        <translation>생존율 차이는 최대 %1%p입니다.</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>일치</translation>
    </message>
    <message>
        <source>may match</source>
        <translation>일치 가능</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>불일치</translation>
    </message>
    <message>
        <source>Wins, points</source>
        <translation>승률, %p</translation>
    </message>
    <message>
        <source>Killers</source>
        <translation>사망 원인</translation>
    </message>
    <message>
        <source>The fits, which take the runs of calibrated in turn</source>
        <translation>calibrated의 판을 번갈아 맡는 보정 봇</translation>
    </message>
    <message>
        <source>Checking the fits on fresh seeds</source>
        <translation>새 시드로 보정 결과 확인 중</translation>
    </message>
    <message>
        <source>Fitting bots, round %1 of %2</source>
        <translation>봇 보정 중, %2회 중 %1회</translation>
    </message>
    <message>
        <source>With fewer than %1 real runs, none was held out to check the fit on.</source>
        <translation>실제 플레이가 %1판 미만이어서 검증용으로 떼어 둔 판이 없습니다.</translation>
    </message>
    <message>
        <source>The fit never saw %1 of the real runs.</source>
        <translation>실제 플레이 중 %1판은 보정에 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Those are won %1 of the time.</source>
        <translation>그 판들의 승률은 %1입니다.</translation>
    </message>
    <message>
        <source>Only %1 of its real runs have ended, and a fit needs %2. Import more: 100 give a win rate to within 10 points.</source>
        <translation>끝난 실제 플레이가 %1판뿐이며, 보정에는 %2판이 필요합니다. 더 가져오세요. 100판이면 승률을 ±10%p로 알 수 있습니다.</translation>
    </message>
    <message>
        <source>At %1 the real runs have %2 enemies alive, and the bot&apos;s %3.</source>
        <translation>%1에 살아 있는 적은 실제 플레이에서 %2, 봇의 플레이에서 %3입니다.</translation>
    </message>
    <message>
        <source>More are alive than the stage&apos;s MaxAlive of %1 allows. Raise it.</source>
        <translation>스테이지의 MaxAlive %1보다 많은 적이 살아 있습니다. 값을 올리세요.</translation>
    </message>
    <message>
        <source>More are alive than these tables ever bring. Check the spawn rows: their MaxAliveCap, budgets and intervals.</source>
        <translation>이 테이블로 나올 수 있는 것보다 많은 적이 살아 있습니다. 스폰 행의 MaxAliveCap, 예산, 간격을 확인하세요.</translation>
    </message>
    <message>
        <source>Monsters come more slowly here, or die sooner. Check the spawn rows, the monsters&apos; Hp, the weapons and the spawn ring.</source>
        <translation>여기서는 몬스터가 더 천천히 나오거나 더 빨리 죽습니다. 스폰 행, 몬스터의 Hp, 무기, 스폰 링을 확인하세요.</translation>
    </message>
    <message>
        <source>Monsters come faster here, or live longer. Check the spawn rows, the monsters&apos; Hp, the weapons and the spawn ring.</source>
        <translation>여기서는 몬스터가 더 빨리 나오거나 더 오래 삽니다. 스폰 행, 몬스터의 Hp, 무기, 스폰 링을 확인하세요.</translation>
    </message>
    <message>
        <source>%1 ends %2 of the real runs that are lost, and %3 of the bot&apos;s.</source>
        <translation>%1에게 죽는 비율은 실제로 진 판에서 %2, 봇이 진 판에서 %3입니다.</translation>
    </message>
    <message>
        <source>Check its Attack, MoveSpeed and attacks, and when it comes.</source>
        <translation>그 몬스터의 Attack, MoveSpeed, 공격, 등장 시점을 확인하세요.</translation>
    </message>
    <message>
        <source>At %1, %2 of the real runs are still alive, and %3 of the bot&apos;s.</source>
        <translation>%1에 살아남은 비율은 실제 플레이에서 %2, 봇의 플레이에서 %3입니다.</translation>
    </message>
    <message>
        <source>%1 of the real runs are won, and %2 of the bot&apos;s.</source>
        <translation>승률은 실제 플레이에서 %1, 봇의 플레이에서 %2입니다.</translation>
    </message>
    <message>
        <source>These tables are easier there than any skill explains. Check the monsters&apos; Attack, MoveSpeed and AttackIntervalSec, and the doll&apos;s Hp and HurtInvulnerableSec.</source>
        <translation>이 테이블은 실력으로 설명할 수 없을 만큼 쉽습니다. 몬스터의 Attack, MoveSpeed, AttackIntervalSec과 인형의 Hp, HurtInvulnerableSec을 확인하세요.</translation>
    </message>
    <message>
        <source>These tables are harder there than any skill explains. Check the spawn ring, the weapons, healing, and the doll&apos;s MoveSpeed and HurtInvulnerableSec.</source>
        <translation>이 테이블은 실력으로 설명할 수 없을 만큼 어렵습니다. 스폰 링, 무기, 회복과 인형의 MoveSpeed, HurtInvulnerableSec을 확인하세요.</translation>
    </message>
    <message>
        <source>A real win takes %1, and the bot&apos;s %2.</source>
        <translation>이기는 데 걸리는 시간은 실제로 %1, 봇은 %2입니다.</translation>
    </message>
    <message>
        <source>Check the stage&apos;s DurationSec and Mode, the setting EarlyClear, and that the log&apos;s tick counts 60 to the second.</source>
        <translation>스테이지의 DurationSec과 Mode, EarlyClear 설정, 그리고 로그의 tick이 1초에 60씩 느는지 확인하세요.</translation>
    </message>
    <message>
        <source>At %1 the real player has level %2, and the bot %3.</source>
        <translation>%1에 실제 플레이어의 레벨은 %2, 봇은 %3입니다.</translation>
    </message>
    <message>
        <source>Levels come more slowly here. Check LevelXP, the monsters&apos; Xp and the doll&apos;s PickupRadius.</source>
        <translation>여기서는 레벨이 더 천천히 오릅니다. LevelXP, 몬스터의 Xp, 인형의 PickupRadius를 확인하세요.</translation>
    </message>
    <message>
        <source>Levels come faster here. Check LevelXP, the monsters&apos; Xp and the doll&apos;s PickupRadius.</source>
        <translation>여기서는 레벨이 더 빨리 오릅니다. LevelXP, 몬스터의 Xp, 인형의 PickupRadius를 확인하세요.</translation>
    </message>
    <message>
        <source>At %1 the real player has %2 HP, and the bot %3.</source>
        <translation>%1에 실제 플레이어의 HP는 %2, 봇은 %3입니다.</translation>
    </message>
    <message>
        <source>Check the doll&apos;s Hp and Regen, and the cards that heal or add HP.</source>
        <translation>인형의 Hp와 Regen, 회복하거나 HP를 늘리는 카드를 확인하세요.</translation>
    </message>
    <message>
        <source>The real player kills %1 a minute, and the bot %2.</source>
        <translation>1분당 처치 수는 실제 플레이어가 %1, 봇이 %2입니다.</translation>
    </message>
    <message>
        <source>Check the spawn rows, the monsters&apos; Hp and the weapons.</source>
        <translation>스폰 행, 몬스터의 Hp, 무기를 확인하세요.</translation>
    </message>
    <message>
        <source>The real player takes %1 damage a minute, and the bot %2.</source>
        <translation>1분당 받는 피해는 실제 플레이어가 %1, 봇이 %2입니다.</translation>
    </message>
    <message>
        <source>Check the monsters&apos; Attack, and the doll&apos;s Armor, healing and HurtInvulnerableSec.</source>
        <translation>몬스터의 Attack과 인형의 Armor, 회복, HurtInvulnerableSec을 확인하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n log(s)</source>
        <translation>
            <numerusform>로그 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>no version</source>
        <translation>버전 없음</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>버전 %1</translation>
    </message>
    <message>
        <source>It lacks the field %1. Give it as a number.</source>
        <translation>%1 필드가 없습니다. 숫자로 적으세요.</translation>
    </message>
    <message>
        <source>Its %1 is not in UTF-8. Save the log as UTF-8.</source>
        <translation>%1 값이 UTF-8이 아닙니다. 로그를 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>Its result is %1. Write clear, fail or timeout.</source>
        <translation>result 값이 %1입니다. clear, fail, timeout 중 하나로 적으세요.</translation>
    </message>
    <message>
        <source>%1 is not an event. Each line is JSON such as %2, as our loggers write it.</source>
        <translation>%1은(는) 이벤트가 아닙니다. 각 줄은 로거가 쓰는 것처럼 %2 같은 JSON이어야 합니다.</translation>
    </message>
    <message>
        <source>Fitting the DPS, try %1 of %2</source>
        <translation>DPS 맞추는 중, %2회 중 %1회</translation>
    </message>
    <message>
        <source>No log of this stage has the player&apos;s level and DPS. Call the logger&apos;s Update and Damage, and import a log.</source>
        <translation>이 스테이지의 로그에 플레이어의 레벨과 DPS가 없습니다. 로거의 Update와 Damage를 호출하고 로그를 가져오세요.</translation>
    </message>
    <message>
        <source>The player is now that of %1 of %2.</source>
        <translation>이제 플레이어는 %2의 %1에서 가져온 값입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n real run(s)</source>
        <translation>
            <numerusform>실제 플레이 %n판</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot calibrated is now in the Bot table, and plays unless you name another.</source>
        <translation>calibrated 봇이 Bot 테이블에 들어갔으며, 다른 봇을 지정하지 않으면 이 봇이 플레이합니다.</translation>
    </message>
    <message>
        <source>Nothing was kept. Correct the tables, and calibrate again.</source>
        <translation>아무것도 저장하지 않았습니다. 테이블을 고친 뒤 다시 보정하세요.</translation>
    </message>
    <message>
        <source>%1 files name no version, and are taken to be of the same one.</source>
        <translation>파일 %1개에 버전이 없어 같은 버전으로 간주합니다.</translation>
    </message>
    <message>
        <source>But %1 is won %2 of the time, and the rest %3. If the data differed, import it again with a version&apos;s name.</source>
        <translation>그런데 %1의 승률은 %2, 나머지는 %3입니다. 데이터가 달랐다면 버전 이름을 붙여 다시 가져오세요.</translation>
    </message>
    <message>
        <source>No log of this stage is of the version %1. Its logs have: %2.</source>
        <translation>이 스테이지에는 버전 %1의 로그가 없습니다. 있는 로그: %2.</translation>
    </message>
    <message>
        <source>The logs are of %1 versions of the data. These are only the runs with %2.</source>
        <translation>로그의 데이터 버전이 %1개입니다. 여기서는 %2의 판만 씁니다.</translation>
    </message>
    <message>
        <source>No snapshot holds version %1, so the bots play today&apos;s tables. If those differ, take a snapshot of that name while they are as they were.</source>
        <translation>버전 %1의 스냅샷이 없어 봇은 현재 테이블로 플레이합니다. 테이블이 달랐다면 그때 상태로 되돌린 뒤 그 이름으로 스냅샷을 만드세요.</translation>
    </message>
    <message>
        <source>The tables have changed since these runs, so the bots play the snapshot %1.</source>
        <translation>이 플레이 이후 테이블이 바뀌어 봇은 스냅샷 %1(으)로 플레이합니다.</translation>
    </message>
    <message>
        <source>The change in seconds survived, against %1</source>
        <translation>%1 대비 생존 시간(초)의 변화</translation>
    </message>
    <message>
        <source>The change in points of win rate, against %1</source>
        <translation>%1 대비 승률(%p)의 변화</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Real runs</source>
        <translation>실제 판 수</translation>
    </message>
    <message>
        <source>Real change</source>
        <translation>실제 변화</translation>
    </message>
    <message>
        <source>Predicted by the %1 bot</source>
        <translation>%1 봇의 예측</translation>
    </message>
    <message>
        <source>no snapshot tells its tables apart</source>
        <translation>테이블을 구분할 스냅샷이 없음</translation>
    </message>
    <message>
        <source>inside the predicted interval</source>
        <translation>예측 구간 안</translation>
    </message>
    <message>
        <source>outside the predicted interval</source>
        <translation>예측 구간 밖</translation>
    </message>
    <message>
        <source>No snapshot holds %1, so its prediction rests on today&apos;s tables.</source>
        <translation>%1의 스냅샷이 없어 그 예측은 현재 테이블에 기반합니다.</translation>
    </message>
    <message>
        <source>Danger is how near a run came to losing, where 1 is a loss. Played figures rest on %1 of the %2 bot in each stage, from seed %3.</source>
        <translation>위험도는 한 판이 패배에 얼마나 가까웠는지를 나타내며 1이 패배입니다. 실측값은 스테이지마다 %2 봇이 시드 %3부터 플레이한 %1에 기반합니다.</translation>
    </message>
    <message>
        <source>A bot of yours is called %1, which calibration would replace. Rename it first.</source>
        <translation>%1(이)라는 봇이 이미 있어 보정하면 덮어쓰게 됩니다. 먼저 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>Direction only: these are a bot&apos;s results, not a person&apos;s, and the bot is not calibrated.</source>
        <translation>방향만 참고하세요: 사람이 아닌 봇의 결과이며, 이 봇은 보정되지 않았습니다.</translation>
    </message>
    <message>
        <source>Direction only: these fits have not been checked against real runs in this project. Calibrate again.</source>
        <translation>방향만 참고하세요: 이 보정 봇은 이 프로젝트에서 실제 플레이로 검증되지 않았습니다. 다시 보정하세요.</translation>
    </message>
    <message>
        <source>Direction only: no bot matched the %1 of %2, and this is the nearest.</source>
        <translation>방향만 참고하세요: %2의 %1과 일치하는 봇이 없어 가장 가까운 봇을 씁니다.</translation>
    </message>
    <message>
        <source>Calibrated on %1 of %2, where the bot lasted %3 against their %4.</source>
        <translation>%2의 %1으로 보정했으며, 생존 시간은 봇 %3, 실제 %4입니다.</translation>
    </message>
    <message>
        <source>Calibrated on %1 of %2, where the bot won %3 against their %4.</source>
        <translation>%2의 %1으로 보정했으며, 승률은 봇 %3, 실제 %4입니다.</translation>
    </message>
    <message>
        <source>Anywhere else it is unchecked, and gives the direction only.</source>
        <translation>다른 곳에서는 검증되지 않았으므로 방향만 참고하세요.</translation>
    </message>
    <message>
        <source>A run&apos;s events cannot be kept here on their way (%1). Check the folder and its free space.</source>
        <translation>이벤트를 이 폴더에 임시로 저장할 수 없습니다(%1). 폴더와 여유 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>The Mix of %1 names %2, which is no bot, or is a mix itself. Name bots that have no Mix.</source>
        <translation>%1의 Mix에 있는 %2은(는) 봇이 아니거나 그 자체가 혼합 봇입니다. Mix가 없는 봇을 적으세요.</translation>
    </message>
    <message>
        <source>Left out, since they are of other data: %1.</source>
        <translation>데이터가 달라 제외함: %1.</translation>
    </message>
    <message>
        <source>%1: the %2 bot matches, but not in everything.</source>
        <translation>%1: %2 봇이 일치하지만 일부는 다릅니다.</translation>
    </message>
    <message>
        <source>Its Dps is %1 times what the logs show. With that, the enemies alive come nearest to the logs. Calibrate next.</source>
        <translation>Dps는 로그 값의 %1배입니다. 이 값에서 살아 있는 적의 수가 로그에 가장 가깝습니다. 다음으로 보정하세요.</translation>
    </message>
    <message>
        <source>It is further off in survival, killers, level or enemies alive.</source>
        <translation>생존, 사망 원인, 레벨 또는 생존 적 수는 차이가 더 큽니다.</translation>
    </message>
    <message>
        <source>its win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>its survival</source>
        <translation>생존</translation>
    </message>
    <message>
        <source>what kills it</source>
        <translation>사망 원인</translation>
    </message>
    <message>
        <source>its level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>the enemies alive</source>
        <translation>생존 적 수</translation>
    </message>
    <message>
        <source>how long a win takes</source>
        <translation>승리까지의 시간</translation>
    </message>
    <message>
        <source>Too far off: %1.</source>
        <translation>차이가 너무 큰 항목: %1.</translation>
    </message>
    <message>
        <source>The bot played only %1. Let it play more.</source>
        <translation>봇이 %1만 플레이했습니다. 판 수를 늘리세요.</translation>
    </message>
    <message>
        <source>How far each bot is from the real runs. A marked gap is neither close nor chance</source>
        <translation>각 봇과 실제 플레이의 차이. 표시된 값은 작지도 않고 우연도 아닌 차이입니다</translation>
    </message>
    <message>
        <source>The bot&apos;s survival is up to %1 points off theirs. For so many runs, that does not rule it out.</source>
        <translation>봇과 그 판들의 생존율 차이는 최대 %1%p이며, 이 판 수로는 불일치로 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>%1 of the real deaths are by monsters that the Monster table lacks, such as %2.</source>
        <translation>실제 사망의 %1은(는) %2 등 Monster 테이블에 없는 몬스터 때문입니다.</translation>
    </message>
    <message>
        <source>Add them, or log each killer&apos;s MonsterId. If all are unknown, these may be another game&apos;s logs.</source>
        <translation>행을 추가하거나 로그에 MonsterId를 기록하세요. 모두 모르는 몬스터라면 다른 게임의 로그일 수 있습니다.</translation>
    </message>
    <message>
        <source>It may be the bot&apos;s skill alone. Calibrate first, since a fitted bot may close the other gaps too.</source>
        <translation>봇의 실력 차이일 뿐일 수도 있습니다. 보정하면 다른 차이도 줄 수 있으니 먼저 보정하세요.</translation>
    </message>
    <message>
        <source>Its %1 is %2. Write a number.</source>
        <translation>%1 값이 %2입니다. 숫자로 적으세요.</translation>
    </message>
    <message>
        <source>This is not JSON from %1 on. Write one JSON object on each line, with null for a missing number.</source>
        <translation>%1부터 JSON이 아닙니다. 한 줄에 JSON 객체 하나를 적고, 없는 숫자는 null로 적으세요.</translation>
    </message>
    <message>
        <source>Direction only: the bot is fitted to %1 of %2, which could not show that it matches.</source>
        <translation>방향만 참고하세요: %2의 %1으로 보정했지만 일치하는지는 확인할 수 없었습니다.</translation>
    </message>
    <message>
        <source>Direction only: a DPS curve stands for the weapons and cards.</source>
        <translation>방향만 참고하세요: DPS 곡선이 무기와 카드를 대신합니다.</translation>
    </message>
    <message>
        <source>Direction only: the bot has not been checked here.</source>
        <translation>방향만 참고하세요: 이 조건에서는 봇을 검증하지 않았습니다.</translation>
    </message>
    <message>
        <source>These tables differ from those, so this is a prediction, whose intervals cover how far the fits disagree. If the edit corrects the tables, calibrate again.</source>
        <translation>테이블이 그때와 달라 이 결과는 예측이며, 구간에는 보정 봇들 사이의 차이가 포함됩니다. 테이블을 바로잡은 것이라면 다시 보정하세요.</translation>
    </message>
    <message>
        <source>People&apos;s deaths</source>
        <translation>사람의 사망</translation>
    </message>
    <message>
        <source>outside it, but within the real runs&apos; chance</source>
        <translation>구간 밖이지만 실제 판 수의 오차 안</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(비어 있음)</translation>
    </message>
    <message>
        <source>If only the players differed, import them all again under one version&apos;s name.</source>
        <translation>플레이어만 달랐다면 모든 파일을 같은 버전 이름으로 다시 가져오세요.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Lv %1</source>
        <translation>Lv %1</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Your build</source>
        <translation>내 빌드</translation>
    </message>
    <message>
        <source>Back (B)</source>
        <translation>뒤로 (B)</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>엘리트</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>상점</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>휴식</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>전투</translation>
    </message>
    <message>
        <source>Shop: cards and relics for gold</source>
        <translation>상점: 골드로 카드와 유물 구매</translation>
    </message>
    <message>
        <source>Rest: heal %1%, or pick a card</source>
        <translation>휴식: %1% 회복 또는 카드 선택</translation>
    </message>
    <message>
        <source>%1 gold</source>
        <translation>%1골드</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>카드 %n장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n relic(s)</source>
        <translation>
            <numerusform>유물 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s)</source>
        <translation>
            <numerusform>다이아몬드 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>스테이지 %1</translation>
    </message>
    <message>
        <source> · the last fight</source>
        <translation> · 마지막 전투</translation>
    </message>
    <message>
        <source> · pays %1</source>
        <translation> · 보상 %1</translation>
    </message>
    <message>
        <source>Choose a way</source>
        <translation>경로 선택</translation>
    </message>
    <message>
        <source>Draws banked: %1 (Q)</source>
        <translation>모아 둔 뽑기: %1 (Q)</translation>
    </message>
    <message>
        <source>Towards %1</source>
        <translation>%1 재료</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>판매됨</translation>
    </message>
    <message>
        <source>Locked (L)</source>
        <translation>잠김 (L)</translation>
    </message>
    <message>
        <source>Lock (L)</source>
        <translation>잠금 (L)</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>카드 선택</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>보물</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>Needs a swap</source>
        <translation>교체 필요</translation>
    </message>
    <message>
        <source>Reroll, %1 left (R)</source>
        <translation>다시 뽑기, %1회 남음 (R)</translation>
    </message>
    <message>
        <source>Reroll for a draw (R)</source>
        <translation>뽑기 1회로 다시 뽑기 (R)</translation>
    </message>
    <message>
        <source>Take %1 gold (G)</source>
        <translation>%1골드 받기 (G)</translation>
    </message>
    <message>
        <source>Pass (G)</source>
        <translation>넘기기 (G)</translation>
    </message>
    <message>
        <source>Later (Q)</source>
        <translation>나중에 (Q)</translation>
    </message>
    <message>
        <source>Give up a card for %1</source>
        <translation>%1 대신 버릴 카드 선택</translation>
    </message>
    <message>
        <source>Back (Q)</source>
        <translation>뒤로 (Q)</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>품절</translation>
    </message>
    <message>
        <source>Leave (N)</source>
        <translation>나가기 (N)</translation>
    </message>
    <message>
        <source>Finish (N)</source>
        <translation>마치기 (N)</translation>
    </message>
    <message>
        <source>Boss wave %1 (N)</source>
        <translation>보스 웨이브 %1 (N)</translation>
    </message>
    <message>
        <source>Wave %1 (N)</source>
        <translation>웨이브 %1 (N)</translation>
    </message>
    <message>
        <source>Reroll for %1 (R)</source>
        <translation>다시 뽑기 %1골드 (R)</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>잠자기</translation>
    </message>
    <message>
        <source>Heal %1 HP</source>
        <translation>체력 %1 회복</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>훈련</translation>
    </message>
    <message numerus="yes">
        <source>Get through %n wave(s)</source>
        <translation>
            <numerusform>웨이브 %n개 돌파</numerusform>
        </translation>
    </message>
    <message>
        <source>Kill the boss</source>
        <translation>보스 처치</translation>
    </message>
    <message numerus="yes">
        <source>Kill %n monster(s)</source>
        <translation>
            <numerusform>몬스터 %n마리 처치</numerusform>
        </translation>
    </message>
    <message>
        <source>Defend the objective</source>
        <translation>방어 대상 지키기</translation>
    </message>
    <message>
        <source>Last as long as you can</source>
        <translation>최대한 오래 버티기</translation>
    </message>
    <message>
        <source>Survive for %1</source>
        <translation>%1 동안 생존</translation>
    </message>
    <message>
        <source>Kill every monster</source>
        <translation>모든 몬스터 처치</translation>
    </message>
    <message>
        <source>A campaign of fights, shops and bosses</source>
        <translation>전투, 상점, 보스로 이어지는 캠페인</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>캠페인 %1</translation>
    </message>
    <message>
        <source>Note (T)</source>
        <translation>메모 (T)</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>This is a playtest. Each run is recorded, and T adds a note at that moment.
When you are done, send back the files in the Results folder.</source>
        <translation>플레이테스트입니다. 모든 판이 기록되며, T 키로 그 순간에 메모를 남길 수 있습니다.
끝나면 Results 폴더의 파일을 보내 주세요.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Open the Results folder</source>
        <translation>Results 폴더 열기</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Choose a stage</source>
        <translation>스테이지 선택</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: 켬</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: 끔</translation>
    </message>
    <message>
        <source>Your name: %1</source>
        <translation>이름: %1</translation>
    </message>
    <message>
        <source>Language: English</source>
        <translation>언어: 한국어</translation>
    </message>
    <message>
        <source>Volume: %1%</source>
        <translation>음량: %1%</translation>
    </message>
    <message>
        <source>Screen shake</source>
        <translation>화면 흔들림</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>번쩍임 효과</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>전체 화면 (F11)</translation>
    </message>
    <message>
        <source>Leave this run?</source>
        <translation>이번 판을 그만둘까요?</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>감사합니다!</translation>
    </message>
    <message>
        <source>How hard did it feel?</source>
        <translation>얼마나 어려웠나요?</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>그 외 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Survived %1</source>
        <translation>%1 생존</translation>
    </message>
    <message>
        <source>Stage cleared, with %1 of overtime</source>
        <translation>스테이지 클리어, 연장전 %1</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Run clear!</source>
        <translation>이번 판 클리어!</translation>
    </message>
    <message>
        <source>Stage cleared</source>
        <translation>스테이지 클리어</translation>
    </message>
    <message>
        <source>The objective has fallen</source>
        <translation>방어 대상이 파괴되었습니다</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n kill(s)</source>
        <translation>
            <numerusform>%n마리 중 %1마리만 처치</numerusform>
        </translation>
    </message>
    <message>
        <source>The boss outlived wave %1</source>
        <translation>웨이브 %1 보스 처치 실패</translation>
    </message>
    <message>
        <source>The boss outlived the clock</source>
        <translation>시간 내 보스 처치 실패</translation>
    </message>
    <message>
        <source>Defeated in act %1</source>
        <translation>%1막에서 패배</translation>
    </message>
    <message>
        <source>Defeated in wave %1</source>
        <translation>웨이브 %1에서 패배</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>%1 played · %2 killed · level %3 · seed %4 · digest %5</source>
        <translation>플레이 %1 · 처치 %2 · 레벨 %3 · 시드 %4 · 다이제스트 %5</translation>
    </message>
    <message>
        <source>Contract points +%1 · diamonds +%2</source>
        <translation>계약 포인트 +%1 · 다이아 +%2</translation>
    </message>
    <message>
        <source>%1 (not kept: a bot played, or the profile is bypassed)</source>
        <translation>%1 (저장 안 됨: 봇이 플레이했거나 프로필 무시 중)</translation>
    </message>
    <message>
        <source>Dealt to</source>
        <translation>준 피해</translation>
    </message>
    <message>
        <source>Taken from</source>
        <translation>받은 피해</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 플레이</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>새 시드</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>+%1 gold</source>
        <translation>골드 +%1</translation>
    </message>
    <message>
        <source>+%1 XP</source>
        <translation>경험치 +%1</translation>
    </message>
    <message>
        <source>Wave reward</source>
        <translation>웨이브 보상</translation>
    </message>
    <message>
        <source>No damage taken</source>
        <translation>받은 피해 없음</translation>
    </message>
    <message>
        <source>Ended within %1 s</source>
        <translation>%1초 안에 완료</translation>
    </message>
    <message>
        <source>All killed</source>
        <translation>모두 처치</translation>
    </message>
    <message>
        <source>Not all killed: %1 left, %2 culled</source>
        <translation>전멸 실패: %1마리 남음, %2마리 제거됨</translation>
    </message>
    <message>
        <source>Boss killed</source>
        <translation>보스 처치</translation>
    </message>
    <message numerus="yes">
        <source>+%n diamond(s)</source>
        <translation>
            <numerusform>다이아 +%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Chests</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Special item</source>
        <translation>특수 아이템</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>Wave %1 cleared</source>
        <translation>웨이브 %1 클리어</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>Cards to pick</source>
        <translation>선택할 카드</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>다이아</translation>
    </message>
    <message>
        <source>Relic</source>
        <translation>유물</translation>
    </message>
    <message>
        <source>Act %1 cleared</source>
        <translation>%1막 클리어</translation>
    </message>
    <message>
        <source>Fight won</source>
        <translation>전투 승리</translation>
    </message>
    <message>
        <source>%1 HP · speed %2 · defence %3</source>
        <translation>체력 %1 · 속도 %2 · 방어력 %3</translation>
    </message>
    <message>
        <source>Weapon: %1</source>
        <translation>무기: %1</translation>
    </message>
    <message>
        <source>Forced here</source>
        <translation>강제 적용</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>비용 %1</translation>
    </message>
    <message>
        <source>Requires %1</source>
        <translation>%1 필요</translation>
    </message>
    <message>
        <source>%1 · %2 pt</source>
        <translation>%1 · %2 pt</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <translation>%1 pt</translation>
    </message>
    <message>
        <source>Forced: %1</source>
        <translation>강제: %1</translation>
    </message>
    <message>
        <source>Conflicts with %1</source>
        <translation>충돌: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n포인트</numerusform>
        </translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>구매 완료</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>무료</translation>
    </message>
    <message>
        <source>The profile is bypassed</source>
        <translation>프로필 무시 중</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>%1 필요</translation>
    </message>
    <message>
        <source>Unlocked by %1</source>
        <translation>해금 조건: %1</translation>
    </message>
    <message>
        <source> · cost %1/%2</source>
        <translation> · 비용 %1/%2</translation>
    </message>
    <message>
        <source>Doll</source>
        <translation>인형</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>계약</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>강화</translation>
    </message>
    <message numerus="yes">
        <source>Bring %1 to %n deck(s). Each is a weapon and its cards.</source>
        <translation>
            <numerusform>덱을 %1~%n개 가져가세요. 덱은 무기 하나와 그 카드로 구성됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card to leave a copy out. Fewer cards bring a combination sooner.</source>
        <translation>카드를 선택하면 한 장이 빠집니다. 카드가 적을수록 조합이 빨리 완성됩니다.</translation>
    </message>
    <message>
        <source>Choose a contract to raise its tier. A clear pays its points.</source>
        <translation>계약을 선택하면 단계가 오릅니다. 클리어하면 그만큼 포인트를 받습니다.</translation>
    </message>
    <message>
        <source>You have %1 and %2.</source>
        <translation>%1, %2 보유 중입니다.</translation>
    </message>
    <message>
        <source>Pick a doll.</source>
        <translation>인형을 선택하세요.</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n card(s)</source>
        <translation>
            <numerusform>카드 정확히 %n장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n card(s)</source>
        <translation>
            <numerusform>카드 최대 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 put in</source>
        <translation>%2 %1장 포함</translation>
    </message>
    <message>
        <source>the deck %1 forced</source>
        <translation>%1 덱 강제</translation>
    </message>
    <message>
        <source>Here: %1.</source>
        <translation>적용 규칙: %1.</translation>
    </message>
    <message>
        <source>Start (N)</source>
        <translation>시작 (N)</translation>
    </message>
    <message>
        <source>or arrows</source>
        <translation>또는 방향키</translation>
    </message>
    <message>
        <source>sprint</source>
        <translation>달리기</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>구르기</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>build</source>
        <translation>빌드</translation>
    </message>
    <message>
        <source>note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Build (B)</source>
        <translation>빌드 (B)</translation>
    </message>
    <message>
        <source>Set up (U)</source>
        <translation>준비 (U)</translation>
    </message>
    <message>
        <source>Watch a bot</source>
        <translation>봇 관전</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>직접 조작</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>봇에게 맡기기</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>%1페이지</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2 → %1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>No stage</source>
        <translation>스테이지 없음</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 항목 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Restore a &amp;backup</source>
        <translation>백업 복원(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Cells and rows</source>
        <translation>셀과 행(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>P&amp;anes</source>
        <translation>패널(&amp;A)</translation>
    </message>
    <message>
        <source>Lan&amp;guage (언어)</source>
        <translation>언어(&amp;G) (Language)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>디자인</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>밸런스</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>Back to the layout (F11)</source>
        <translation>레이아웃으로 돌아가기 (F11)</translation>
    </message>
    <message>
        <source>Lv %1/%2</source>
        <translation>Lv %1/%2</translation>
    </message>
    <message>
        <source>armour %1</source>
        <translation>장갑 %1</translation>
    </message>
    <message>
        <source>dodge %1</source>
        <translation>회피 %1</translation>
    </message>
    <message>
        <source>luck %1</source>
        <translation>행운 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n revival(s) left</source>
        <translation>
            <numerusform>남은 부활 %n회</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage by source</source>
        <translation>출처별 피해</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Your tables</source>
        <translation>내 테이블</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>그 밖의 %1개</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>풀</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Boss moves</source>
        <translation>보스 동작</translation>
    </message>
    <message>
        <source>Elites</source>
        <translation>엘리트</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>분대</translation>
    </message>
    <message>
        <source>Dolls</source>
        <translation>인형</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Effect names</source>
        <translation>효과 이름</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>유물</translation>
    </message>
    <message>
        <source>Synergies</source>
        <translation>시너지</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>진화</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>계약</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>강화</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>캠페인</translation>
    </message>
    <message>
        <source>Things to use</source>
        <translation>상호작용 오브젝트</translation>
    </message>
    <message>
        <source>Announcer</source>
        <translation>아나운서</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>봇</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>상수</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Unused pages</source>
        <translation>안 쓰는 페이지</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>모든 테이블</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>드롭</translation>
    </message>
    <message>
        <source>Passives</source>
        <translation>패시브</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>상태 이상</translation>
    </message>
</context>
<context>
    <name>References</name>
    <message>
        <source>A stand-in would spawn in its place.</source>
        <translation>그 자리에 대체값 몬스터가 스폰됩니다.</translation>
    </message>
    <message>
        <source>Those formulas would fail.</source>
        <translation>해당 수식에 오류가 생깁니다.</translation>
    </message>
    <message>
        <source>Those cells would name nothing.</source>
        <translation>해당 셀이 가리킬 대상이 없어집니다.</translation>
    </message>
    <message>
        <source>The %1 table has no row for %2.</source>
        <translation>%1 테이블에 %2 행이 없습니다.</translation>
    </message>
    <message>
        <source>Add the row</source>
        <translation>행 추가</translation>
    </message>
    <message>
        <source>%1 is used by %2</source>
        <translation>%1 사용처: %2</translation>
    </message>
    <message>
        <source>Rename %1 %2 to</source>
        <translation>%1 %2의 새 이름</translation>
    </message>
    <message>
        <source>%1 will follow.</source>
        <translation>%1도 함께 바뀝니다.</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> 외 %1개</translation>
    </message>
    <message>
        <source>%1 %2 is used by %3. %4</source>
        <translation>%1 %2 항목은 %3에서 사용 중입니다. %4</translation>
    </message>
    <message>
        <source>Delete anyway</source>
        <translation>그래도 삭제</translation>
    </message>
    <message>
        <source>%1? These go too: %2.</source>
        <translation>%1하시겠습니까? 함께 삭제됩니다: %2.</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>모두 삭제</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>The ball flies straight and is recalled</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>철구를 직선으로 던졌다가 회수</translation>
    </message>
    <message>
        <source>It bounces once</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>철구가 한 번 튕김</translation>
    </message>
    <message>
        <source>Two throws with a quick recall</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>빠르게 회수하며 두 번 던지기</translation>
    </message>
    <message>
        <source>A slide and a pull into one slam ahead</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>미끄러지며 끌어당겨 전방 내려찍기 1회</translation>
    </message>
    <message>
        <source>The slam sends out a ring</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>내려찍으며 충격파 발생</translation>
    </message>
    <message>
        <source>Three slams at slightly different angles</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>각도를 조금씩 바꿔 세 번 내려찍기</translation>
    </message>
    <message>
        <source>A slide and a half circle</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>미끄러진 뒤 반원 휘두르기</translation>
    </message>
    <message>
        <source>There and back</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>왕복 휘두르기</translation>
    </message>
    <message>
        <source>A full circle</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>한 바퀴 휘두르기</translation>
    </message>
    <message>
        <source>One straight dash</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>직선 돌진 1회</translation>
    </message>
    <message>
        <source>It runs to a wall and reflects into a second dash</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>벽까지 달린 뒤 튕겨 나와 다시 돌진</translation>
    </message>
    <message>
        <source>Three legs</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>3연속 돌진</translation>
    </message>
    <message>
        <source>A dash and a slam</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>돌진 후 내려찍기</translation>
    </message>
    <message>
        <source>A dash and a slam with a ring and a sweep</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>돌진 후 내려찍기, 충격파, 휩쓸기</translation>
    </message>
    <message>
        <source>The ball goes up and falls on the player</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>철구가 솟구쳤다가 플레이어 위로 낙하</translation>
    </message>
    <message>
        <source>Only a roll sideways avoids it</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>옆으로 굴러야만 회피 가능</translation>
    </message>
    <message>
        <source>A roar and 3 to 5 patterns before it is helpless</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>포효 후 패턴 3~5개를 쓰고 무방비 상태</translation>
    </message>
    <message>
        <source>It follows the player from the air</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>공중에서 플레이어를 추적</translation>
    </message>
    <message>
        <source>Opens a second phase</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>2페이즈 시작</translation>
    </message>
    <message>
        <source>Opens a third phase</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>3페이즈 시작</translation>
    </message>
    <message>
        <source>A short leap that barely follows</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>거의 추적하지 않는 짧은 도약</translation>
    </message>
    <message>
        <source>The landing sends out a ring</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>착지하며 충격파 발생</translation>
    </message>
    <message>
        <source>Two landings with a ring</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>충격파와 함께 두 번 착지</translation>
    </message>
    <message>
        <source>It calls small slimes</source>
        <extracomment>BossMove.Desc</extracomment>
        <translation>작은 슬라임 소환</translation>
    </message>
    <message>
        <source>Slime Road</source>
        <extracomment>Campaign.Name</extracomment>
        <translation>슬라임의 길</translation>
    </message>
    <message>
        <source>Hone the Sword</source>
        <extracomment>Card.Name</extracomment>
        <translation>검 연마</translation>
    </message>
    <message>
        <source>Whetstone</source>
        <extracomment>Card.Name</extracomment>
        <translation>숫돌</translation>
    </message>
    <message>
        <source>Long Blade</source>
        <extracomment>Card.Name</extracomment>
        <translation>긴 칼날</translation>
    </message>
    <message>
        <source>Tin Plating</source>
        <extracomment>Card.Name</extracomment>
        <translation>양철 장갑판</translation>
    </message>
    <message>
        <source>Stout Heart</source>
        <extracomment>Card.Name</extracomment>
        <translation>굳센 심장</translation>
    </message>
    <message>
        <source>Heavy Blows</source>
        <extracomment>Card.Name</extracomment>
        <translation>묵직한 일격</translation>
    </message>
    <message>
        <source>Thorn Mail</source>
        <extracomment>Card.Name</extracomment>
        <translation>가시 갑옷</translation>
    </message>
    <message>
        <source>Red Thirst</source>
        <extracomment>Card.Name</extracomment>
        <translation>붉은 갈증</translation>
    </message>
    <message>
        <source>Sun Shard</source>
        <extracomment>Card.Name</extracomment>
        <translation>태양 조각</translation>
    </message>
    <message>
        <source>King of Swords</source>
        <extracomment>Card.Name</extracomment>
        <translation>검의 왕</translation>
    </message>
    <message>
        <source>Backswing</source>
        <extracomment>Card.Name</extracomment>
        <translation>되돌려 베기</translation>
    </message>
    <message>
        <source>Tune the Wand</source>
        <extracomment>Card.Name</extracomment>
        <translation>마법봉 조율</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <extracomment>Card.Name</extracomment>
        <translation>빠른 손놀림</translation>
    </message>
    <message>
        <source>Keen Eye</source>
        <extracomment>Card.Name</extracomment>
        <translation>예리한 눈</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <extracomment>Card.Name</extracomment>
        <translation>순풍</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <extracomment>Card.Name</extracomment>
        <translation>자철석</translation>
    </message>
    <message>
        <source>Needle Point</source>
        <extracomment>Card.Name</extracomment>
        <translation>바늘 끝</translation>
    </message>
    <message>
        <source>Static</source>
        <extracomment>Card.Name</extracomment>
        <translation>정전기</translation>
    </message>
    <message>
        <source>Dagger Belt</source>
        <extracomment>Card.Name</extracomment>
        <translation>단검 벨트</translation>
    </message>
    <message>
        <source>Queen of Wands</source>
        <extracomment>Card.Name</extracomment>
        <translation>마법봉의 여왕</translation>
    </message>
    <message>
        <source>Split Shot</source>
        <extracomment>Card.Name</extracomment>
        <translation>분열 사격</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <extracomment>Card.Name</extracomment>
        <translation>천둥소리</translation>
    </message>
    <message>
        <source>Wax the Yo-yo</source>
        <extracomment>Card.Name</extracomment>
        <translation>요요 왁스칠</translation>
    </message>
    <message>
        <source>Long String</source>
        <extracomment>Card.Name</extracomment>
        <translation>긴 줄</translation>
    </message>
    <message>
        <source>Light Boots</source>
        <extracomment>Card.Name</extracomment>
        <translation>가벼운 장화</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <extracomment>Card.Name</extracomment>
        <translation>숨 고르기</translation>
    </message>
    <message>
        <source>Red Tonic</source>
        <extracomment>Card.Name</extracomment>
        <translation>붉은 강장제</translation>
    </message>
    <message>
        <source>Loaded Dice</source>
        <extracomment>Card.Name</extracomment>
        <translation>조작된 주사위</translation>
    </message>
    <message>
        <source>Spin Up</source>
        <extracomment>Card.Name</extracomment>
        <translation>회전 가속</translation>
    </message>
    <message>
        <source>Ace of Strings</source>
        <extracomment>Card.Name</extracomment>
        <translation>줄의 에이스</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <extracomment>Card.Name</extracomment>
        <translation>다시 섞기</translation>
    </message>
    <message>
        <source>Wild Cards</source>
        <extracomment>Card.Name</extracomment>
        <translation>와일드카드</translation>
    </message>
    <message>
        <source>Master Smith</source>
        <extracomment>Card.Name</extracomment>
        <translation>대장장이 명인</translation>
    </message>
    <message>
        <source>Strong Brew</source>
        <extracomment>Card.Name</extracomment>
        <translation>독한 조합물</translation>
    </message>
    <message>
        <source>Lamp Oil</source>
        <extracomment>Card.Name</extracomment>
        <translation>등잔 기름</translation>
    </message>
    <message>
        <source>Slow Burn</source>
        <extracomment>Card.Name</extracomment>
        <translation>은근한 불길</translation>
    </message>
    <message>
        <source>Kindling</source>
        <extracomment>Card.Name</extracomment>
        <translation>불쏘시개</translation>
    </message>
    <message>
        <source>Warm Hearth</source>
        <extracomment>Card.Name</extracomment>
        <translation>따뜻한 화로</translation>
    </message>
    <message>
        <source>Powder Keg</source>
        <extracomment>Card.Name</extracomment>
        <translation>화약통</translation>
    </message>
    <message>
        <source>Watch Lantern</source>
        <extracomment>Card.Name</extracomment>
        <translation>파수꾼의 랜턴</translation>
    </message>
    <message>
        <source>Dry Tinder</source>
        <extracomment>Card.Name</extracomment>
        <translation>마른 부싯깃</translation>
    </message>
    <message>
        <source>Twin Flasks</source>
        <extracomment>Card.Name</extracomment>
        <translation>쌍둥이 플라스크</translation>
    </message>
    <message>
        <source>Stoke</source>
        <extracomment>Card.Name</extracomment>
        <translation>불 지피기</translation>
    </message>
    <message>
        <source>Feed the Spirits</source>
        <extracomment>Card.Name</extracomment>
        <translation>정령 먹이 주기</translation>
    </message>
    <message>
        <source>Kindred</source>
        <extracomment>Card.Name</extracomment>
        <translation>동족</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <extracomment>Card.Name</extracomment>
        <translation>보름달</translation>
    </message>
    <message>
        <source>Old Almanac</source>
        <extracomment>Card.Name</extracomment>
        <translation>낡은 연감</translation>
    </message>
    <message>
        <source>Guardian</source>
        <extracomment>Card.Name</extracomment>
        <translation>수호자</translation>
    </message>
    <message>
        <source>Mending Thread</source>
        <extracomment>Card.Name</extracomment>
        <translation>치유의 실</translation>
    </message>
    <message>
        <source>First Frost</source>
        <extracomment>Card.Name</extracomment>
        <translation>첫서리</translation>
    </message>
    <message>
        <source>Vigil</source>
        <extracomment>Card.Name</extracomment>
        <translation>불침번</translation>
    </message>
    <message>
        <source>Soul Harvest</source>
        <extracomment>Card.Name</extracomment>
        <translation>영혼 수확</translation>
    </message>
    <message>
        <source>Spirit Storm</source>
        <extracomment>Card.Name</extracomment>
        <translation>정령 폭풍</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <extracomment>Card.Name</extracomment>
        <translation>들불</translation>
    </message>
    <message>
        <source>Lucky Penny</source>
        <extracomment>Card.Name</extracomment>
        <translation>행운의 동전</translation>
    </message>
    <message>
        <source>Ball and Chain</source>
        <extracomment>Card.Name</extracomment>
        <translation>사슬 철구</translation>
    </message>
    <message>
        <source>Hunting Bow</source>
        <extracomment>Card.Name</extracomment>
        <translation>사냥용 활</translation>
    </message>
    <message>
        <source>Great Axe</source>
        <extracomment>Card.Name</extracomment>
        <translation>거대 도끼</translation>
    </message>
    <message>
        <source>Grind the Daggers</source>
        <extracomment>Card.Name</extracomment>
        <translation>단검 갈기</translation>
    </message>
    <message>
        <source>Restring the Bow</source>
        <extracomment>Card.Name</extracomment>
        <translation>활시위 교체</translation>
    </message>
    <message>
        <source>Weight the Axe</source>
        <extracomment>Card.Name</extracomment>
        <translation>도끼 무게 추가</translation>
    </message>
    <message>
        <source>Trim the Wick</source>
        <extracomment>Card.Name</extracomment>
        <translation>심지 다듬기</translation>
    </message>
    <message>
        <source>Trail Rations</source>
        <extracomment>Card.Name</extracomment>
        <translation>여행 식량</translation>
    </message>
    <message>
        <source>Honing Oil</source>
        <extracomment>Card.Name</extracomment>
        <translation>연마유</translation>
    </message>
    <message>
        <source>Slime Crown</source>
        <extracomment>Card.Name</extracomment>
        <translation>슬라임 왕관</translation>
    </message>
    <message>
        <source>Fallen Star</source>
        <extracomment>Card.Name</extracomment>
        <translation>떨어진 별</translation>
    </message>
    <message>
        <source>Armour</source>
        <extracomment>Contract.Name</extracomment>
        <translation>갑주</translation>
    </message>
    <message>
        <source>Fury</source>
        <extracomment>Contract.Name</extracomment>
        <translation>분노</translation>
    </message>
    <message>
        <source>Vigour</source>
        <extracomment>Contract.Name</extracomment>
        <translation>활력</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <extracomment>Contract.Name
----------
Drop.Name</extracomment>
        <translation>광란</translation>
    </message>
    <message>
        <source>Horde</source>
        <extracomment>Contract.Name</extracomment>
        <translation>대군</translation>
    </message>
    <message>
        <source>Slime Hunt</source>
        <extracomment>Contract.Name</extracomment>
        <translation>슬라임 사냥</translation>
    </message>
    <message>
        <source>Readiness</source>
        <extracomment>Contract.Name</extracomment>
        <translation>임전 태세</translation>
    </message>
    <message>
        <source>Blunted</source>
        <extracomment>Contract.Name</extracomment>
        <translation>무딘 칼날</translation>
    </message>
    <message>
        <source>Open Wounds</source>
        <extracomment>Contract.Name</extracomment>
        <translation>벌어진 상처</translation>
    </message>
    <message>
        <source>Few Choices</source>
        <extracomment>Contract.Name</extracomment>
        <translation>좁은 선택지</translation>
    </message>
    <message>
        <source>Darkness</source>
        <extracomment>Contract.Name</extracomment>
        <translation>어둠</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <extracomment>Contract.Name</extracomment>
        <translation>해 질 녘</translation>
    </message>
    <message>
        <source>Blade</source>
        <extracomment>Deck.Name</extracomment>
        <translation>칼날</translation>
    </message>
    <message>
        <source>Close work, and the armour for it.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>근접전과 이를 받쳐 줄 방어구.</translation>
    </message>
    <message>
        <source>Bolt</source>
        <extracomment>Deck.Name</extracomment>
        <translation>마탄</translation>
    </message>
    <message>
        <source>Quick shots that pierce and strike true.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>꿰뚫고 급소를 맞히는 속사.</translation>
    </message>
    <message>
        <source>Yo-yo</source>
        <extracomment>Deck.Name
----------
Weapon.Name</extracomment>
        <translation>요요</translation>
    </message>
    <message>
        <source>Out and back, with tricks on the deck itself.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>던지고 되받기, 그리고 덱을 다루는 묘기.</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>Deck.Name</extracomment>
        <translation>불씨</translation>
    </message>
    <message>
        <source>Burning ground, and kills that explode.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>불타는 바닥과 처치 시 폭발.</translation>
    </message>
    <message>
        <source>Spirit</source>
        <extracomment>Deck.Name</extracomment>
        <translation>정령</translation>
    </message>
    <message>
        <source>A circling guard, healing and learning.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>주위를 도는 수호, 치유와 배움.</translation>
    </message>
    <message>
        <source>Knight</source>
        <extracomment>Doll.Name</extracomment>
        <translation>기사</translation>
    </message>
    <message>
        <source>Witch</source>
        <extracomment>Doll.Name</extracomment>
        <translation>마녀</translation>
    </message>
    <message>
        <source>Ranger</source>
        <extracomment>Doll.Name</extracomment>
        <translation>레인저</translation>
    </message>
    <message>
        <source>Green Slime</source>
        <extracomment>Monster.Name</extracomment>
        <translation>초록 슬라임</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>Monster.Name</extracomment>
        <translation>박쥐</translation>
    </message>
    <message>
        <source>Wolf</source>
        <extracomment>Monster.Name</extracomment>
        <translation>늑대</translation>
    </message>
    <message>
        <source>Blue Slime</source>
        <extracomment>Monster.Name</extracomment>
        <translation>파란 슬라임</translation>
    </message>
    <message>
        <source>Goblin</source>
        <extracomment>Monster.Name</extracomment>
        <translation>고블린</translation>
    </message>
    <message>
        <source>Chaser</source>
        <extracomment>Monster.Name</extracomment>
        <translation>추적자</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <extracomment>Monster.Name</extracomment>
        <translation>배회자</translation>
    </message>
    <message>
        <source>Ranged</source>
        <extracomment>Monster.Name</extracomment>
        <translation>사수</translation>
    </message>
    <message>
        <source>Charger</source>
        <extracomment>Monster.Name</extracomment>
        <translation>돌격병</translation>
    </message>
    <message>
        <source>Splitter</source>
        <extracomment>Monster.Name</extracomment>
        <translation>분열체</translation>
    </message>
    <message>
        <source>Splinter</source>
        <extracomment>Monster.Name</extracomment>
        <translation>파편</translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>Monster.Name</extracomment>
        <translation>방패병</translation>
    </message>
    <message>
        <source>Buffer</source>
        <extracomment>Monster.Name</extracomment>
        <translation>강화술사</translation>
    </message>
    <message>
        <source>Healer</source>
        <extracomment>Monster.Name</extracomment>
        <translation>치유사</translation>
    </message>
    <message>
        <source>Exploder</source>
        <extracomment>Monster.Name</extracomment>
        <translation>자폭병</translation>
    </message>
    <message>
        <source>Supply</source>
        <extracomment>Monster.Name</extracomment>
        <translation>보급병</translation>
    </message>
    <message>
        <source>Giant Slime</source>
        <extracomment>Monster.Name</extracomment>
        <translation>거대 슬라임</translation>
    </message>
    <message>
        <source>Red Giant Slime</source>
        <extracomment>Monster.Name</extracomment>
        <translation>붉은 거대 슬라임</translation>
    </message>
    <message>
        <source>Slime Lord</source>
        <extracomment>Monster.Name</extracomment>
        <translation>슬라임 군주</translation>
    </message>
    <message>
        <source>Slime Emperor</source>
        <extracomment>Monster.Name</extracomment>
        <translation>슬라임 황제</translation>
    </message>
    <message>
        <source>Slime King</source>
        <extracomment>Monster.Name
----------
Stage.Name</extracomment>
        <translation>슬라임 왕</translation>
    </message>
    <message>
        <source>Norciel</source>
        <extracomment>Monster.Name
----------
Stage.Name</extracomment>
        <translation>노르시엘</translation>
    </message>
    <message>
        <source>Slime</source>
        <extracomment>Monster.Name</extracomment>
        <translation>슬라임</translation>
    </message>
    <message>
        <source>Slime Knight</source>
        <extracomment>Monster.Name</extracomment>
        <translation>슬라임 기사</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <extracomment>Monster.Name</extracomment>
        <translation>해골</translation>
    </message>
    <message>
        <source>Ghoul</source>
        <extracomment>Monster.Name</extracomment>
        <translation>구울</translation>
    </message>
    <message>
        <source>Ghost</source>
        <extracomment>Monster.Name</extracomment>
        <translation>유령</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>Monster.Name</extracomment>
        <translation>거미</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>Monster.Name</extracomment>
        <translation>풍뎅이</translation>
    </message>
    <message>
        <source>Yeti</source>
        <extracomment>Monster.Name</extracomment>
        <translation>예티</translation>
    </message>
    <message>
        <source>Crow</source>
        <extracomment>Monster.Name</extracomment>
        <translation>까마귀</translation>
    </message>
    <message>
        <source>Thorn Flower</source>
        <extracomment>Monster.Name</extracomment>
        <translation>가시꽃</translation>
    </message>
    <message>
        <source>Bone Lord</source>
        <extracomment>Monster.Name</extracomment>
        <translation>해골 군주</translation>
    </message>
    <message>
        <source>Reaper</source>
        <extracomment>Monster.Name</extracomment>
        <translation>사신</translation>
    </message>
    <message>
        <source>War Horn</source>
        <extracomment>Relic.Name</extracomment>
        <translation>전쟁 뿔피리</translation>
    </message>
    <message>
        <source>Chalice</source>
        <extracomment>Relic.Name</extracomment>
        <translation>성배</translation>
    </message>
    <message>
        <source>Golden Idol</source>
        <extracomment>Relic.Name</extracomment>
        <translation>황금 우상</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>Relic.Name</extracomment>
        <translation>모래시계</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>Relic.Name</extracomment>
        <translation>클로버</translation>
    </message>
    <message>
        <source>Hunter&apos;s Mask</source>
        <extracomment>Relic.Name</extracomment>
        <translation>사냥꾼의 가면</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>Relic.Name</extracomment>
        <translation>나침반</translation>
    </message>
    <message>
        <source>Phoenix Egg</source>
        <extracomment>Relic.Name</extracomment>
        <translation>불사조의 알</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>Stage.Name</extracomment>
        <translation>숲</translation>
    </message>
    <message>
        <source>Cave</source>
        <extracomment>Stage.Name</extracomment>
        <translation>동굴</translation>
    </message>
    <message>
        <source>Arena</source>
        <extracomment>Stage.Name</extracomment>
        <translation>투기장</translation>
    </message>
    <message>
        <source>Tuned Arena</source>
        <extracomment>Stage.Name</extracomment>
        <translation>조정된 투기장</translation>
    </message>
    <message>
        <source>Wilds</source>
        <extracomment>Stage.Name</extracomment>
        <translation>야생 지대</translation>
    </message>
    <message>
        <source>Heartstone</source>
        <extracomment>Stage.Name</extracomment>
        <translation>심장석</translation>
    </message>
    <message>
        <source>Cull</source>
        <extracomment>Stage.Name</extracomment>
        <translation>소탕</translation>
    </message>
    <message>
        <source>Long Night</source>
        <extracomment>Stage.Name</extracomment>
        <translation>기나긴 밤</translation>
    </message>
    <message>
        <source>Glade</source>
        <extracomment>Stage.Name</extracomment>
        <translation>숲속 빈터</translation>
    </message>
    <message>
        <source>Warren</source>
        <extracomment>Stage.Name</extracomment>
        <translation>소굴</translation>
    </message>
    <message>
        <source>Knights</source>
        <extracomment>Stage.Name</extracomment>
        <translation>기사단</translation>
    </message>
    <message>
        <source>A yeti is coming for the heartstone!</source>
        <extracomment>StageEvent.Line</extracomment>
        <translation>예티가 심장석을 노리고 옵니다!</translation>
    </message>
    <message>
        <source>Easy kills on the wing. Stand in their way!</source>
        <extracomment>StageEvent.Line</extracomment>
        <translation>손쉬운 먹잇감이 날아옵니다. 길목을 막으세요!</translation>
    </message>
    <message>
        <source>Cold Steel</source>
        <extracomment>Synergy.Name</extracomment>
        <translation>차가운 강철</translation>
    </message>
    <message>
        <source>Blaze</source>
        <extracomment>Synergy.Name</extracomment>
        <translation>불길</translation>
    </message>
    <message>
        <source>Gale</source>
        <extracomment>Synergy.Name</extracomment>
        <translation>질풍</translation>
    </message>
    <message>
        <source>Royal Hand</source>
        <extracomment>Synergy.Name</extracomment>
        <translation>로열 핸드</translation>
    </message>
    <message>
        <source>Might</source>
        <extracomment>Upgrade.Name</extracomment>
        <translation>힘</translation>
    </message>
    <message>
        <source>Vitality</source>
        <extracomment>Upgrade.Name</extracomment>
        <translation>생명력</translation>
    </message>
    <message>
        <source>Full Purse</source>
        <extracomment>Upgrade.Name</extracomment>
        <translation>두둑한 지갑</translation>
    </message>
    <message>
        <source>Fortune</source>
        <extracomment>Upgrade.Name</extracomment>
        <translation>행운</translation>
    </message>
    <message>
        <source>The Coven</source>
        <extracomment>Upgrade.Name</extracomment>
        <translation>마녀 집회</translation>
    </message>
    <message>
        <source>The Lodge</source>
        <extracomment>Upgrade.Name</extracomment>
        <translation>사냥꾼 산장</translation>
    </message>
    <message>
        <source>Storm Lore</source>
        <extracomment>Upgrade.Name</extracomment>
        <translation>폭풍의 지식</translation>
    </message>
    <message>
        <source>Altar of Trials</source>
        <extracomment>Usable.Name</extracomment>
        <translation>시련의 제단</translation>
    </message>
    <message>
        <source>Ore Vein</source>
        <extracomment>Usable.Name</extracomment>
        <translation>광맥</translation>
    </message>
    <message>
        <source>Berry Bush</source>
        <extracomment>Usable.Name</extracomment>
        <translation>산딸기 덤불</translation>
    </message>
    <message>
        <source>Pedlar</source>
        <extracomment>Usable.Name</extracomment>
        <translation>행상인</translation>
    </message>
    <message>
        <source>Blood Altar</source>
        <extracomment>Usable.Name</extracomment>
        <translation>피의 제단</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>첫걸음</translation>
    </message>
    <message>
        <source>The Giant Slime</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>거대 슬라임</translation>
    </message>
    <message>
        <source>Chargers and splitters</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>돌진형과 분열형</translation>
    </message>
    <message>
        <source>A shield wall</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>방패벽</translation>
    </message>
    <message>
        <source>The Red Giant Slime</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>붉은 거대 슬라임</translation>
    </message>
    <message>
        <source>War drums</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>전쟁의 북소리</translation>
    </message>
    <message>
        <source>Assault</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>총공격</translation>
    </message>
    <message>
        <source>The Slime Lord</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>슬라임 군주</translation>
    </message>
    <message>
        <source>Supplies arrive</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>보급 도착</translation>
    </message>
    <message>
        <source>The Slime Emperor</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>슬라임 황제</translation>
    </message>
    <message>
        <source>Sword</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>검</translation>
    </message>
    <message>
        <source>Wand</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>마법봉</translation>
    </message>
    <message>
        <source>Daggers</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>단검</translation>
    </message>
    <message>
        <source>Bow</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>활</translation>
    </message>
    <message>
        <source>Axe</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>도끼</translation>
    </message>
    <message>
        <source>Fire Flask</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>화염 플라스크</translation>
    </message>
    <message>
        <source>Lantern</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>랜턴</translation>
    </message>
    <message>
        <source>Spirits</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>정령</translation>
    </message>
    <message>
        <source>Sunblade</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>태양검</translation>
    </message>
    <message>
        <source>Razor Yo-yo</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>칼날 요요</translation>
    </message>
    <message>
        <source>Inferno</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>지옥불</translation>
    </message>
    <message>
        <source>A swarm! Get out of its way.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>떼로 몰려옵니다! 길을 비키세요.</translation>
    </message>
    <message>
        <source>{count} in one flock. Step aside!</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>한 무리에 {count}마리. 비켜서세요!</translation>
    </message>
    <message>
        <source>The ground is shaking. Move!</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>땅이 흔들립니다. 움직이세요!</translation>
    </message>
    <message>
        <source>Something is digging up from below.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>무언가 땅을 파고 올라옵니다.</translation>
    </message>
    <message>
        <source>You are surrounded. Cut a way out!</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>포위됐습니다. 길을 뚫으세요!</translation>
    </message>
    <message>
        <source>An elite {monster} has your scent.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>엘리트 {monster} 녀석이 냄새를 맡았습니다.</translation>
    </message>
    <message>
        <source>{monster} has come.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>{monster} 등장!</translation>
    </message>
    <message>
        <source>The trial begins: slay all {count}.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>시련 시작: {count}마리를 모두 처치하세요.</translation>
    </message>
    <message>
        <source>The altar is satisfied.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>제단이 만족했습니다.</translation>
    </message>
    <message>
        <source>Too slow. The altar goes dark.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>너무 늦었습니다. 제단의 빛이 꺼집니다.</translation>
    </message>
    <message>
        <source>You have won. Now run: {monster} is here.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>이겼습니다. 이제 도망치세요. {monster} 등장!</translation>
    </message>
    <message>
        <source>The field is under control.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>전장을 장악했습니다.</translation>
    </message>
    <message>
        <source>They are gathering.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>적이 모여들고 있습니다.</translation>
    </message>
    <message>
        <source>The horde is outpacing you: {count} alive.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>잡는 속도보다 빨리 불어납니다. 현재 {count}마리!</translation>
    </message>
    <message>
        <source>You are being overrun!</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>적에게 밀리고 있습니다!</translation>
    </message>
    <message>
        <source>They are at the objective!</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>적이 방어 대상에 도달했습니다!</translation>
    </message>
    <message>
        <source>The objective is half gone.</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>방어 대상이 절반이나 부서졌습니다.</translation>
    </message>
    <message>
        <source>The objective is about to fall!</source>
        <extracomment>AnnouncerLine.Text</extracomment>
        <translation>방어 대상이 무너지기 직전입니다!</translation>
    </message>
    <message>
        <source>Tanks before ranged</source>
        <extracomment>Squad.Name</extracomment>
        <translation>원거리형 앞의 탱커</translation>
    </message>
    <message>
        <source>A buffer amid chasers</source>
        <extracomment>Squad.Name</extracomment>
        <translation>추적형 속의 버퍼</translation>
    </message>
    <message>
        <source>Tanks and a healer</source>
        <extracomment>Squad.Name</extracomment>
        <translation>탱커와 힐러</translation>
    </message>
    <message>
        <source>Chargers and exploders</source>
        <extracomment>Squad.Name</extracomment>
        <translation>돌진형과 자폭형</translation>
    </message>
    <message>
        <source>A boss with healers and a buffer</source>
        <extracomment>Squad.Name</extracomment>
        <translation>힐러와 버퍼를 거느린 보스</translation>
    </message>
    <message>
        <source>Thorn Lash</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>가시 채찍</translation>
    </message>
    <message>
        <source>Cracks to the right and to the left, through everything in its way.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>오른쪽과 왼쪽을 번갈아 후려쳐 닿는 적을 모두 벱니다.</translation>
    </message>
    <message>
        <source>Spark Rod</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>불꽃 지팡이</translation>
    </message>
    <message>
        <source>Shoots sparks at the nearest monster.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>가장 가까운 몬스터에게 불꽃을 쏩니다.</translation>
    </message>
    <message>
        <source>Silver Knives</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>은빛 단검</translation>
    </message>
    <message>
        <source>Fly fast, the way that you last walked.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>마지막으로 걸어간 방향으로 빠르게 날아갑니다.</translation>
    </message>
    <message>
        <source>Sexton&apos;s Hatchet</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>묘지기의 손도끼</translation>
    </message>
    <message>
        <source>Is lobbed high, and falls heavily through the crowd.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>높이 던지면 무리를 뚫고 묵직하게 떨어집니다.</translation>
    </message>
    <message>
        <source>Storm Chain</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>연쇄 번개</translation>
    </message>
    <message>
        <source>Lightning strikes a monster at random, and leaps on to its neighbours.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>번개가 무작위 몬스터를 치고 이웃에게 옮겨 갑니다.</translation>
    </message>
    <message>
        <source>Moon Prism</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>달빛 프리즘</translation>
    </message>
    <message>
        <source>Passes through monsters, and bounces off walls and the edges of the view.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>몬스터를 꿰뚫고 벽과 화면 가장자리에서 튕깁니다.</translation>
    </message>
    <message>
        <source>Grave Wisp</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>무덤 도깨비불</translation>
    </message>
    <message>
        <source>Hunts monsters down, one after another, even through walls.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>벽도 지나며 몬스터를 하나씩 쫓아갑니다.</translation>
    </message>
    <message>
        <source>Frost Bell</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>서리 종</translation>
    </message>
    <message>
        <source>Rings out a wave of cold that freezes all round you.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>냉기의 파동을 울려 주변을 모두 얼립니다.</translation>
    </message>
    <message>
        <source>Nightshade Pipe</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>독초 바람총</translation>
    </message>
    <message>
        <source>Its darts leave a poison that builds up with each hit.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>맞힐수록 쌓이는 독침을 쏩니다.</translation>
    </message>
    <message>
        <source>Flying Psalter</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>날아다니는 시편</translation>
    </message>
    <message>
        <source>Circles round you for a while, then rests.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>한동안 주위를 돌다가 잠시 쉽니다.</translation>
    </message>
    <message>
        <source>Garlic Wreath</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>마늘 화환</translation>
    </message>
    <message>
        <source>Hurts all that come close, and leaves them open to more damage.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>다가오는 적 모두에게 피해를 주고 더 큰 피해를 받게 합니다.</translation>
    </message>
    <message>
        <source>Font Water</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>세례반의 물</translation>
    </message>
    <message>
        <source>Shatters into a pool that burns and slows whatever wades in.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>깨지면 웅덩이가 되어 들어온 적을 태우고 느리게 합니다.</translation>
    </message>
    <message>
        <source>Bone Boomerang</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>뼈 부메랑</translation>
    </message>
    <message>
        <source>Cuts through the crowd on its way out, and again on its way back.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>날아가며 무리를 베고 돌아오며 다시 벱니다.</translation>
    </message>
    <message>
        <source>Powder Urn</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>화약 항아리</translation>
    </message>
    <message>
        <source>Is left at your feet, and blows up under whatever follows you.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>발밑에 놓여 뒤쫓는 적이 밟으면 터집니다.</translation>
    </message>
    <message>
        <source>Leech Ray</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>흡혈 광선</translation>
    </message>
    <message>
        <source>A beam that pierces a line of monsters, and heals you a little.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>한 줄의 몬스터를 꿰뚫고 체력을 조금 회복하는 광선입니다.</translation>
    </message>
    <message>
        <source>Pyre Ball</source>
        <extracomment>Card.Name
----------
Weapon.Name</extracomment>
        <translation>장작불 구슬</translation>
    </message>
    <message>
        <source>Bursts where it hits, and sets monsters on fire.</source>
        <extracomment>Card.Desc</extracomment>
        <translation>맞은 자리에서 터져 몬스터에게 불을 붙입니다.</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>Drop.Name</extracomment>
        <translation>음식</translation>
    </message>
    <message>
        <source>Magnet</source>
        <extracomment>Drop.Name</extracomment>
        <translation>자석</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>Drop.Name</extracomment>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>Drop.Name</extracomment>
        <translation>얼음</translation>
    </message>
    <message>
        <source>Purse</source>
        <extracomment>Drop.Name</extracomment>
        <translation>돈주머니</translation>
    </message>
    <message>
        <source>Chest</source>
        <extracomment>Drop.Name</extracomment>
        <translation>보물 상자</translation>
    </message>
    <message>
        <source>Iron Fist</source>
        <extracomment>Passive.Name</extracomment>
        <translation>무쇠 주먹</translation>
    </message>
    <message>
        <source>Cracked Sandglass</source>
        <extracomment>Passive.Name</extracomment>
        <translation>금 간 모래시계</translation>
    </message>
    <message>
        <source>Stargazer&apos;s Lens</source>
        <extracomment>Passive.Name</extracomment>
        <translation>별지기의 렌즈</translation>
    </message>
    <message>
        <source>Falconer&apos;s Glove</source>
        <extracomment>Passive.Name</extracomment>
        <translation>매사냥꾼의 장갑</translation>
    </message>
    <message>
        <source>Vigil Candle</source>
        <extracomment>Passive.Name</extracomment>
        <translation>밤샘 양초</translation>
    </message>
    <message>
        <source>Twin Ring</source>
        <extracomment>Passive.Name</extracomment>
        <translation>쌍가락지</translation>
    </message>
    <message>
        <source>Coffin Plate</source>
        <extracomment>Passive.Name</extracomment>
        <translation>관 뚜껑 갑옷</translation>
    </message>
    <message>
        <source>Ox Heart</source>
        <extracomment>Passive.Name</extracomment>
        <translation>황소의 심장</translation>
    </message>
    <message>
        <source>Churchyard Herb</source>
        <extracomment>Passive.Name</extracomment>
        <translation>교회 뜰의 약초</translation>
    </message>
    <message>
        <source>Courier&apos;s Boots</source>
        <extracomment>Passive.Name</extracomment>
        <translation>전령의 장화</translation>
    </message>
    <message>
        <source>Soul Magnet</source>
        <extracomment>Passive.Name</extracomment>
        <translation>영혼 자석</translation>
    </message>
    <message>
        <source>Lucky Sprig</source>
        <extracomment>Passive.Name</extracomment>
        <translation>행운의 풀잎</translation>
    </message>
    <message>
        <source>Sexton&apos;s Diary</source>
        <extracomment>Passive.Name</extracomment>
        <translation>묘지기의 일기</translation>
    </message>
    <message>
        <source>Mist Cloak</source>
        <extracomment>Passive.Name</extracomment>
        <translation>안개 망토</translation>
    </message>
    <message>
        <source>Dawn Feather</source>
        <extracomment>Passive.Name</extracomment>
        <translation>새벽 깃털</translation>
    </message>
    <message>
        <source>Slowed</source>
        <extracomment>Status.Name</extracomment>
        <translation>둔화</translation>
    </message>
    <message>
        <source>Frozen</source>
        <extracomment>Status.Name</extracomment>
        <translation>빙결</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <extracomment>Status.Name</extracomment>
        <translation>중독</translation>
    </message>
    <message>
        <source>Burning</source>
        <extracomment>Status.Name</extracomment>
        <translation>화상</translation>
    </message>
    <message>
        <source>Exposed</source>
        <extracomment>Status.Name</extracomment>
        <translation>취약</translation>
    </message>
    <message>
        <source>Stopped in Time</source>
        <extracomment>Status.Name</extracomment>
        <translation>시간 정지</translation>
    </message>
    <message>
        <source>Briar King</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>가시덤불의 왕</translation>
    </message>
    <message>
        <source>Comet Rod</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>혜성 지팡이</translation>
    </message>
    <message>
        <source>Silver Rain</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>은빛 소나기</translation>
    </message>
    <message>
        <source>Harvest Moon</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>추수의 달</translation>
    </message>
    <message>
        <source>Tempest</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>폭풍우</translation>
    </message>
    <message>
        <source>Endless Psalm</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>끝없는 찬송</translation>
    </message>
    <message>
        <source>Saint&apos;s Halo</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>성자의 후광</translation>
    </message>
    <message>
        <source>Deluge</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>대홍수</translation>
    </message>
    <message>
        <source>Twin Crescents</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>쌍둥이 초승달</translation>
    </message>
    <message>
        <source>Falling Sun</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>떨어지는 태양</translation>
    </message>
    <message>
        <source>Garrick the Hunter</source>
        <extracomment>Doll.Name</extracomment>
        <translation>사냥꾼 개릭</translation>
    </message>
    <message>
        <source>Sister Maren</source>
        <extracomment>Doll.Name</extracomment>
        <translation>마렌 수녀</translation>
    </message>
    <message>
        <source>Odo the Alchemist</source>
        <extracomment>Doll.Name</extracomment>
        <translation>연금술사 오도</translation>
    </message>
    <message>
        <source>Zombie</source>
        <extracomment>Monster.Name</extracomment>
        <translation>좀비</translation>
    </message>
    <message>
        <source>Bog Toad</source>
        <extracomment>Monster.Name</extracomment>
        <translation>늪 두꺼비</translation>
    </message>
    <message>
        <source>Cultist</source>
        <extracomment>Monster.Name</extracomment>
        <translation>광신도</translation>
    </message>
    <message>
        <source>Gargoyle</source>
        <extracomment>Monster.Name</extracomment>
        <translation>가고일</translation>
    </message>
    <message>
        <source>Gargoyle Shard</source>
        <extracomment>Monster.Name</extracomment>
        <translation>가고일 파편</translation>
    </message>
    <message>
        <source>Mummy</source>
        <extracomment>Monster.Name</extracomment>
        <translation>미라</translation>
    </message>
    <message>
        <source>Werewolf</source>
        <extracomment>Monster.Name</extracomment>
        <translation>늑대인간</translation>
    </message>
    <message>
        <source>Vampire</source>
        <extracomment>Monster.Name</extracomment>
        <translation>흡혈귀</translation>
    </message>
    <message>
        <source>Grave Briar</source>
        <extracomment>Monster.Name</extracomment>
        <translation>무덤 가시덤불</translation>
    </message>
    <message>
        <source>Giant Bat</source>
        <extracomment>Monster.Name</extracomment>
        <translation>거대 박쥐</translation>
    </message>
    <message>
        <source>Tomb Warden</source>
        <extracomment>Monster.Name</extracomment>
        <translation>무덤 파수꾼</translation>
    </message>
    <message>
        <source>Pack Leader</source>
        <extracomment>Monster.Name</extracomment>
        <translation>우두머리 늑대</translation>
    </message>
    <message>
        <source>The Pale Count</source>
        <extracomment>Monster.Name</extracomment>
        <translation>창백한 백작</translation>
    </message>
    <message>
        <source>Brazier</source>
        <extracomment>Monster.Name</extracomment>
        <translation>화로</translation>
    </message>
    <message>
        <source>Moonlit Graveyard</source>
        <extracomment>Stage.Name</extracomment>
        <translation>달빛 묘지</translation>
    </message>
    <message>
        <source>The Pale Count has left his crypt. Hold on until dawn!</source>
        <extracomment>StageEvent.Line</extracomment>
        <translation>창백한 백작이 무덤에서 나왔습니다. 새벽까지 버티세요!</translation>
    </message>
    <message>
        <source>Sword Drill</source>
        <extracomment>Card.Name</extracomment>
        <translation>검술 훈련</translation>
    </message>
    <message>
        <source>Barley Bread</source>
        <extracomment>Card.Name</extracomment>
        <translation>보리빵</translation>
    </message>
    <message>
        <source>Buckler</source>
        <extracomment>Card.Name</extracomment>
        <translation>버클러</translation>
    </message>
    <message>
        <source>Lunge</source>
        <extracomment>Card.Name</extracomment>
        <translation>내지르기</translation>
    </message>
    <message>
        <source>Laurel</source>
        <extracomment>Card.Name</extracomment>
        <translation>월계관</translation>
    </message>
    <message>
        <source>Wand Drill</source>
        <extracomment>Card.Name</extracomment>
        <translation>마법봉 훈련</translation>
    </message>
    <message>
        <source>Steady Breath</source>
        <extracomment>Card.Name</extracomment>
        <translation>고른 호흡</translation>
    </message>
    <message>
        <source>Padded Vest</source>
        <extracomment>Card.Name</extracomment>
        <translation>누비 조끼</translation>
    </message>
    <message>
        <source>Long Shot</source>
        <extracomment>Card.Name</extracomment>
        <translation>원거리 사격</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <extracomment>Card.Name</extracomment>
        <translation>명중</translation>
    </message>
    <message>
        <source>Yo-yo Drill</source>
        <extracomment>Card.Name</extracomment>
        <translation>요요 훈련</translation>
    </message>
    <message>
        <source>Sandals</source>
        <extracomment>Card.Name</extracomment>
        <translation>샌들</translation>
    </message>
    <message>
        <source>Deep Breath</source>
        <extracomment>Card.Name</extracomment>
        <translation>심호흡</translation>
    </message>
    <message>
        <source>Water Skin</source>
        <extracomment>Card.Name</extracomment>
        <translation>물 주머니</translation>
    </message>
    <message>
        <source>Encore</source>
        <extracomment>Card.Name</extracomment>
        <translation>앙코르</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <extracomment>Deck.Name</extracomment>
        <translation>검투사</translation>
    </message>
    <message>
        <source>Small steps with the sword, for the arena.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>검을 조금씩 키우는 투기장용 덱.</translation>
    </message>
    <message>
        <source>Marksman</source>
        <extracomment>Deck.Name</extracomment>
        <translation>명사수</translation>
    </message>
    <message>
        <source>Small steps with the wand, for the arena.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>마법봉을 조금씩 키우는 투기장용 덱.</translation>
    </message>
    <message>
        <source>Juggler</source>
        <extracomment>Deck.Name</extracomment>
        <translation>곡예사</translation>
    </message>
    <message>
        <source>Small steps with the yo-yo, for the arena.</source>
        <extracomment>Deck.Desc</extracomment>
        <translation>요요를 조금씩 키우는 투기장용 덱.</translation>
    </message>
    <message>
        <source>Slime Champion</source>
        <extracomment>Monster.Name</extracomment>
        <translation>슬라임 용사</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>십자 포화</translation>
    </message>
    <message>
        <source>A rush: clear it quickly</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>러시: 빠르게 정리하세요</translation>
    </message>
    <message>
        <source>Hold out</source>
        <extracomment>Wave.Desc</extracomment>
        <translation>버티세요</translation>
    </message>
    <message>
        <source>Steady Fire</source>
        <extracomment>Weapon.Name</extracomment>
        <translation>연속 사격</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 파일이 이미 있습니다. 덮어쓸까요?</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1–%2, spawns %3</source>
        <translation>%1–%2, %3마리 스폰</translation>
    </message>
    <message>
        <source>once</source>
        <translation>한 번</translation>
    </message>
    <message>
        <source>every %1 s</source>
        <translation>%1초마다</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>생존 %1</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>규모 %1</translation>
    </message>
</context>
<context>
    <name>hs::app::StepLayout</name>
    <message>
        <source> of %1 to %2</source>
        <translation> %1~%2회</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> %1회</translation>
    </message>
</context>
<context>
    <name>hs::preview::PreviewWidget</name>
    <message>
        <source>Game preview</source>
        <translation>게임 미리보기</translation>
    </message>
</context>
<context>
    <name>hs::ui::ActsCard</name>
    <message>
        <source>HP</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>Campaign %1 across acts</source>
        <translation>캠페인 %1의 막별 추이</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>아직 플레이 불가</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>위험도</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>hs::ui::AssetBrowsing</name>
    <message>
        <source>Choose a sound</source>
        <translation>소리 선택</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>그림 선택</translation>
    </message>
    <message>
        <source>The project has another %1, so this one is named %2. Browse again when it changes.</source>
        <translation>프로젝트에 다른 %1 파일이 있어 이 파일의 이름은 %2입니다. 파일이 바뀌면 다시 찾아보기를 하세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::BalancePage</name>
    <message>
        <source>Wave&amp;nbsp;%1</source>
        <translation>웨이브&amp;nbsp;%1</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 of %2 waves miss a target by %3% or more.&lt;/b&gt; &amp;nbsp;%4</source>
        <translation>&lt;b&gt;웨이브 %2개 중 %1개가 목표에서 %3% 이상 벗어납니다.&lt;/b&gt; &amp;nbsp;%4</translation>
    </message>
    <message>
        <source>&lt;font color=&apos;%1&apos;&gt;&lt;b&gt;Every wave is within %2% of its targets.&lt;/b&gt;&lt;/font&gt;</source>
        <translation>&lt;font color=&apos;%1&apos;&gt;&lt;b&gt;모든 웨이브가 목표의 %2% 이내입니다.&lt;/b&gt;&lt;/font&gt;</translation>
    </message>
    <message>
        <source>No wave has a TargetCount yet.</source>
        <translation>TargetCount가 있는 웨이브가 아직 없습니다.</translation>
    </message>
    <message>
        <source>For a target curve, give two or more waves a TargetDifficulty.</source>
        <translation>목표 곡선을 보려면 둘 이상의 웨이브에 TargetDifficulty를 지정하세요.</translation>
    </message>
    <message>
        <source>There is no stage to chart yet. Add one in Design, or import your Stage.csv.</source>
        <translation>차트로 볼 스테이지가 아직 없습니다. 디자인에서 추가하거나 Stage.csv를 가져오세요.</translation>
    </message>
    <message>
        <source>By minute</source>
        <translation>분별</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>By wave</source>
        <translation>웨이브별</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>처치 시간</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>경제</translation>
    </message>
    <message>
        <source>The stage&apos;s figures</source>
        <translation>스테이지의 수치</translation>
    </message>
    <message>
        <source>By act</source>
        <translation>막별</translation>
    </message>
    <message>
        <source>Show its cause</source>
        <translation>원인 보기</translation>
    </message>
    <message>
        <source>Tune it</source>
        <translation>자동 조정하기</translation>
    </message>
</context>
<context>
    <name>hs::ui::BalanceWorkspace</name>
    <message>
        <source>Forecast</source>
        <translation>예측</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>자동 조정</translation>
    </message>
    <message>
        <source>Targets and report</source>
        <translation>목표와 보고서</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>플레이테스트</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>Game logs</source>
        <translation>게임 로그</translation>
    </message>
    <message>
        <source>The balance pages</source>
        <translation>밸런스 페이지</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
</context>
<context>
    <name>hs::ui::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>이 메시지 닫기</translation>
    </message>
</context>
<context>
    <name>hs::ui::BossPage</name>
    <message>
        <source>No boss has patterns yet. New boss makes one, in a stage of its own or at a time that you give.</source>
        <translation>패턴이 있는 보스가 아직 없습니다. &quot;새 보스&quot;를 누르면 전용 스테이지나 원하는 시각에 보스를 추가합니다.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>안전 구간</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>빈틈</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>페이즈</translation>
    </message>
    <message>
        <source>Dodge check</source>
        <translation>회피 검사</translation>
    </message>
    <message>
        <source>Add pattern</source>
        <translation>패턴 추가</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>페이즈 추가</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>전투</translation>
    </message>
    <message>
        <source>Remove this pattern from this phase</source>
        <translation>이 페이즈에서 이 패턴 제거</translation>
    </message>
    <message>
        <source>Delete this phase</source>
        <translation>이 페이즈 삭제</translation>
    </message>
    <message>
        <source>Interval, ball and eyes of this boss</source>
        <translation>이 보스의 간격, 철구, 눈</translation>
    </message>
    <message>
        <source>HP, attack and sprite of its monster</source>
        <translation>해당 몬스터의 체력, 공격력, 스프라이트</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>허수아비</translation>
    </message>
    <message>
        <source>The preview loops this pattern against a dummy</source>
        <translation>미리보기에서 허수아비를 상대로 이 패턴을 반복합니다</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>나</translation>
    </message>
    <message>
        <source>The boss repeats this pattern against you. Neither can die.</source>
        <translation>보스가 나를 상대로 이 패턴을 반복합니다. 둘 다 죽지 않습니다.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>The preview shows the stage</source>
        <translation>미리보기에 스테이지를 표시합니다</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>명령 더 보기</translation>
    </message>
    <message>
        <source>These monsters share this boss. The preview and the dodge check show the chosen one.</source>
        <translation>이 보스를 공유하는 몬스터입니다. 미리보기와 회피 검사에는 선택한 몬스터가 나옵니다.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>New boss</source>
        <translation>새 보스</translation>
    </message>
    <message>
        <source>With a time, as in Ogre 2:30, it comes then in the chosen stage. With a name alone it gets a stage of its own. The name of one of the sample&apos;s bosses copies that boss.</source>
        <translation>Ogre 2:30처럼 시각을 붙이면 선택한 스테이지의 그 시각에 등장합니다. 이름만 입력하면 전용 스테이지가 만들어집니다. 샘플 보스의 이름을 입력하면 그 보스를 복사합니다.</translation>
    </message>
    <message>
        <source>New pattern in phase %1</source>
        <translation>페이즈 %1의 새 패턴</translation>
    </message>
    <message>
        <source>The name of a move, yours or the sample&apos;s, plays that move. Any other starts with one slam.</source>
        <translation>내 프로젝트나 샘플에 있는 기술 이름을 입력하면 그 기술을 씁니다. 다른 이름은 내려찍기 한 번으로 시작합니다.</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Plays its stage, from this phase</source>
        <translation>이 페이즈부터 해당 스테이지를 플레이합니다</translation>
    </message>
    <message>
        <source>No playable stage spawns it</source>
        <translation>이 보스를 스폰하는 플레이 가능한 스테이지가 없습니다</translation>
    </message>
    <message>
        <source>Steps of %1</source>
        <translation>%1의 스텝</translation>
    </message>
    <message>
        <source>Patterns of phase %1</source>
        <translation>페이즈 %1의 패턴</translation>
    </message>
    <message>
        <source>Phases of %1</source>
        <translation>%1의 페이즈</translation>
    </message>
    <message>
        <source>, working…</source>
        <translation>, 계산 중…</translation>
    </message>
</context>
<context>
    <name>hs::ui::CellEditor</name>
    <message>
        <source>Read for: %1.</source>
        <translation>적용 대상: %1.</translation>
    </message>
    <message>
        <source>Unit: %1.</source>
        <translation>단위: %1.</translation>
    </message>
    <message>
        <source>Values: %1.</source>
        <translation>값: %1.</translation>
    </message>
    <message>
        <source>If empty: %1.</source>
        <translation>비어 있으면: %1.</translation>
    </message>
    <message>
        <source>Type: %1.</source>
        <translation>타입: %1.</translation>
    </message>
</context>
<context>
    <name>hs::ui::CellField</name>
    <message>
        <source>Type any part of a table, row or column to complete it. * is every row, and ; separates several.</source>
        <translation>테이블, 행, 열의 일부를 입력하면 자동 완성됩니다. * 기호는 모든 행을 뜻하며, 여러 개는 ; 기호로 구분합니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::CellForm</name>
    <message>
        <source>Your own column.</source>
        <translation>사용자 정의 열입니다.</translation>
    </message>
    <message>
        <source>◇ Preview only: not exported.</source>
        <translation>◇ 미리보기 전용: 내보내지 않습니다.</translation>
    </message>
    <message>
        <source>Filter the settings: draw, shop, wave, sound…</source>
        <translation>설정 필터: draw, shop, wave, sound…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>This row does not read it.</source>
        <translation>이 행에서는 읽지 않는 값입니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::ChartCard</name>
    <message>
        <source>Click a series to hide or show it</source>
        <translation>계열을 클릭해 숨기거나 표시하세요</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>PNG로 내보내기…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV로 내보내기…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>%1&amp;nbsp;more…</source>
        <translation>외&amp;nbsp;%1개…</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>차트 내보내기</translation>
    </message>
    <message>
        <source>Export and zoom. Ctrl and the wheel zoom, a drag pans, and a click selects the row.</source>
        <translation>내보내기와 확대. Ctrl+휠로 확대하고, 드래그로 이동하고, 클릭으로 행을 선택합니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::CheckStatus</name>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Errors and charts are up to date. Warnings are still being looked for, and you can go on working.</source>
        <translation>오류와 차트는 최신 상태입니다. 경고는 아직 찾는 중이며, 그동안 작업을 계속할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::ColumnTypeDialog</name>
    <message>
        <source>No minimum</source>
        <translation>최솟값 없음</translation>
    </message>
    <message>
        <source>No maximum</source>
        <translation>최댓값 없음</translation>
    </message>
    <message>
        <source>What an empty cell stands for</source>
        <translation>빈 셀이 뜻하는 값</translation>
    </message>
    <message>
        <source>A list: several values, with | between them</source>
        <translation>목록: 여러 값을 |로 구분</translation>
    </message>
    <message>
        <source>The key: each row has its own, and other cells can name it</source>
        <translation>키: 행마다 고유하며 다른 셀에서 참조 가능</translation>
    </message>
    <message>
        <source>Designer only: keep it out of exports</source>
        <translation>기획자 전용: 내보내기에서 제외</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 타입</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>Large whole number</source>
        <translation>큰 정수</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Large or precise number</source>
        <translation>크거나 정밀한 실수</translation>
    </message>
    <message>
        <source>Time, in seconds or mm:ss</source>
        <translation>시간(초 또는 mm:ss)</translation>
    </message>
    <message>
        <source>Ratio, as 0.7 or 70%</source>
        <translation>비율(0.7 또는 70%)</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>예/아니요</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Reference to a row</source>
        <translation>행 참조</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>As its file says: %1</source>
        <translation>파일에 적힌 대로: %1</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>타입 없음</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>타입</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Every cell fits.</source>
        <translation>모든 셀이 타입에 맞습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) will be flagged, and keep their text.</source>
        <translation>
            <numerusform>셀 %n개가 오류로 표시되며, 내용은 그대로 남습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::CommandPalette</name>
    <message>
        <source>Type a command, a page, a stage, a monster or any row</source>
        <translation>명령, 페이지, 스테이지, 몬스터 또는 행을 입력하세요</translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>맵 %1</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words, or a part of a name.</source>
        <translation>일치하는 항목이 없습니다. 단어를 줄이거나 이름의 일부만 입력해 보세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::Commands</name>
    <message>
        <source>New project</source>
        <translation>새 프로젝트</translation>
    </message>
    <message>
        <source>Hordesmith projects (*.horde)</source>
        <translation>Hordesmith 프로젝트 (*.horde)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>새 프로젝트(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>프로젝트 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>프로젝트 열기</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>A .horde file from you or a colleague</source>
        <translation>나 또는 동료가 만든 .horde 파일</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Tiled maps (%1)</source>
        <translation>Tiled 맵 (%1)</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>파일 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Tables, maps, pictures and sounds (%1)</source>
        <translation>테이블, 맵, 이미지, 사운드 (%1)</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>폴더 가져오기(&amp;F)…</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>내보낼 위치</translation>
    </message>
    <message>
        <source>&amp;Export CSV files…</source>
        <translation>CSV 파일 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Export an Excel &amp;workbook…</source>
        <translation>Excel 통합 문서 내보내기(&amp;W)…</translation>
    </message>
    <message>
        <source>Export &amp;JSON…</source>
        <translation>JSON 내보내기(&amp;J)…</translation>
    </message>
    <message>
        <source>Export for &amp;Unity…</source>
        <translation>Unity용 내보내기(&amp;U)…</translation>
    </message>
    <message>
        <source>Export &amp;maps, pictures and sounds…</source>
        <translation>맵, 이미지, 사운드 내보내기(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Compare with a project or file…</source>
        <translation>프로젝트 또는 파일과 비교(&amp;C)…</translation>
    </message>
    <message>
        <source>Projects and tables (*.horde %1)</source>
        <translation>프로젝트와 테이블 (*.horde %1)</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Compare with a folder…</source>
        <translation>폴더와 비교…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find a command or row…</source>
        <translation>명령 또는 행 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>New &amp;table…</source>
        <translation>새 테이블(&amp;T)…</translation>
    </message>
    <message>
        <source>New &amp;wave arena</source>
        <translation>새 웨이브 아레나(&amp;W)</translation>
    </message>
    <message>
        <source>New &amp;boss…</source>
        <translation>새 보스(&amp;B)…</translation>
    </message>
    <message>
        <source>New &amp;infinite map…</source>
        <translation>새 무한 맵(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Scale a time range…</source>
        <translation>시간 구간 증감(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Design workspace</source>
        <translation>디자인 작업 공간(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Balance workspace</source>
        <translation>밸런스 작업 공간(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play workspace</source>
        <translation>플레이 작업 공간(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>레이아웃 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>밝은 테마(&amp;L)</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>시스템 언어</translation>
    </message>
    <message>
        <source>Changing the language opens the project again. Your edits are saved, but can no longer be undone.</source>
        <translation>언어를 바꾸면 프로젝트를 다시 엽니다. 편집 내용은 저장되지만 더 이상 실행 취소할 수 없습니다.</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>언어 변경</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>한 틱 진행(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New seed</source>
        <translation>새 시드(&amp;N)</translation>
    </message>
    <message>
        <source>Let a &amp;bot play</source>
        <translation>봇에게 맡기기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>음소거(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Hordesmith</source>
        <translation>Hordesmith 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Hordesmith</source>
        <translation>Hordesmith 정보</translation>
    </message>
    <message>
        <source>&lt;b&gt;Hordesmith %1&lt;/b&gt;&lt;p&gt;A workbench for designing survivor-like games.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3. Your data stays yours.&lt;/p&gt;</source>
        <translation>&lt;b&gt;Hordesmith %1&lt;/b&gt;&lt;p&gt;서바이버라이크 게임 기획을 위한 워크벤치입니다.&lt;/p&gt;&lt;p&gt;GNU GPL 버전 3을 따르는 자유 소프트웨어입니다. 데이터는 사용자의 소유입니다.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Open your &amp;game&apos;s folder…</source>
        <translation>내 게임 폴더 열기(&amp;G)…</translation>
    </message>
    <message>
        <source>Your game&apos;s folder</source>
        <translation>내 게임 폴더</translation>
    </message>
    <message>
        <source>Unity, Godot, JSON, CSV or Excel. You can also drop it here</source>
        <translation>Unity, Godot, JSON, CSV, Excel. 여기에 끌어다 놓아도 됩니다</translation>
    </message>
    <message>
        <source>&amp;Views workspace</source>
        <translation>뷰 작업 공간(&amp;V)</translation>
    </message>
    <message>
        <source>Give the table the &amp;whole window</source>
        <translation>테이블을 창 전체로(&amp;W)</translation>
    </message>
    <message>
        <source>A &amp;second table beside</source>
        <translation>옆에 테이블 하나 더(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;other table</source>
        <translation>다른 쪽 테이블로 이동(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hide or show the charts</source>
        <translation>차트 숨기기/표시(&amp;H)</translation>
    </message>
    <message>
        <source>New project from the graveyard sample…</source>
        <translation>묘지 샘플로 새 프로젝트 만들기…</translation>
    </message>
    <message>
        <source>New project from the sample of all modes…</source>
        <translation>전체 모드 샘플로 새 프로젝트 만들기…</translation>
    </message>
    <message>
        <source>Open the grave&amp;yard sample</source>
        <translation>묘지 샘플 열기(&amp;Y)</translation>
    </message>
    <message>
        <source>Open the &amp;sample of all modes</source>
        <translation>전체 모드 샘플 열기(&amp;S)</translation>
    </message>
    <message>
        <source>Survival stages, wave arenas, decks, bosses and a campaign</source>
        <translation>서바이벌 스테이지, 웨이브 아레나, 덱, 보스, 캠페인</translation>
    </message>
    <message>
        <source>Start here: survive one night, level up and evolve your weapons</source>
        <translation>여기서 시작하세요: 하룻밤을 버티며 레벨을 올리고 무기를 진화시킵니다</translation>
    </message>
    <message>
        <source>Add from the &amp;library…</source>
        <translation>라이브러리에서 추가(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>hs::ui::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Take a snapshot, edit, and compare: both are played on the same seeds. Or try a what-if without editing, or measure a card by granting or banning it.</source>
        <translation>스냅샷을 만들고 편집한 뒤 비교하세요. 양쪽 모두 같은 시드로 플레이합니다. 편집 없이 가정을 시험하거나, 카드를 지급 또는 금지해 효과를 측정할 수도 있습니다.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>Delete this snapshot</source>
        <translation>이 스냅샷 삭제</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>What happens to the card</source>
        <translation>카드 처리 방식</translation>
    </message>
    <message>
        <source>No card changes</source>
        <translation>카드 변경 없음</translation>
    </message>
    <message>
        <source>Granted at the start:</source>
        <translation>시작 시 지급:</translation>
    </message>
    <message>
        <source>Banned:</source>
        <translation>금지:</translation>
    </message>
    <message>
        <source>Take a snapshot…</source>
        <translation>스냅샷 만들기…</translation>
    </message>
    <message>
        <source>Another project…</source>
        <translation>다른 프로젝트…</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>변경 전:</translation>
    </message>
    <message>
        <source>After: the project now, with</source>
        <translation>변경 후: 현재 프로젝트 +</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Hordesmith projects (*.horde)</source>
        <translation>Hordesmith 프로젝트 (*.horde)</translation>
    </message>
    <message>
        <source>The project now</source>
        <translation>현재 프로젝트</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M월 d일 HH:mm</translation>
    </message>
</context>
<context>
    <name>hs::ui::ConditionsBar</name>
    <message>
        <source>Act</source>
        <translation>막</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>계약</translation>
    </message>
    <message>
        <source>The player: %1.</source>
        <translation>플레이어: %1.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source> (conflicts with %1)</source>
        <translation> (충돌: %1)</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>Tier %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
    <message>
        <source>Act %1</source>
        <translation>%1막</translation>
    </message>
    <message>
        <source>Doll</source>
        <translation>인형</translation>
    </message>
    <message>
        <source> The score leaves out defence, speed, attack rate and sight.</source>
        <translation> 점수에는 방어력, 속도, 공격 속도, 시야가 반영되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::DeckView</name>
    <message>
        <source>The ticked cards</source>
        <translation>체크한 카드</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>조합</translation>
    </message>
    <message>
        <source>Decks and wanted cards</source>
        <translation>덱과 원하는 카드</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>압축</translation>
    </message>
    <message>
        <source>Tick the decks that are brought and the cards that are wanted. A double click on Thin, or F2, changes its copies; one on a name opens the card.</source>
        <translation>가져갈 덱과 원하는 카드를 체크하세요. 압축 열을 더블클릭하거나 F2를 누르면 장수를 바꾸고, 이름을 더블클릭하면 카드를 엽니다.</translation>
    </message>
    <message>
        <source>Change the thin deck&apos;s copies</source>
        <translation>압축 덱의 장수 변경</translation>
    </message>
    <message>
        <source>Evolution: %1</source>
        <translation>진화: %1</translation>
    </message>
    <message>
        <source>Hand: %1</source>
        <translation>족보: %1</translation>
    </message>
    <message>
        <source>The one pool</source>
        <translation>단일 풀</translation>
    </message>
    <message>
        <source>Offered by draw</source>
        <translation>뽑기 횟수별 등장률</translation>
    </message>
    <message>
        <source>% of runs</source>
        <translation>판 비율(%)</translation>
    </message>
    <message>
        <source>by draw %1</source>
        <translation>뽑기 %1회 이내</translation>
    </message>
    <message>
        <source>not within %1 draws</source>
        <translation>뽑기 %1회 내 미달</translation>
    </message>
    <message>
        <source>Tick a card, or several for a combination.</source>
        <translation>카드를 체크하세요. 여러 장을 체크하면 조합을 봅니다.</translation>
    </message>
    <message>
        <source>Half of all runs have been offered %1: %2 with full decks, %3 with thin ones. From %4 deals to a player who goes for it%5.</source>
        <translation>전체 판의 절반에서 %1 등장: 전체 덱은 %2, 압축 덱은 %3. 이를 노리는 플레이어에게 %4번 돌린 결과입니다%5.</translation>
    </message>
    <message>
        <source>, with all cards unlocked</source>
        <translation>(모든 카드 해금 기준)</translation>
    </message>
    <message numerus="yes">
        <source>Full, %n card(s)</source>
        <translation>
            <numerusform>전체, %n장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Thin, %n card(s)</source>
        <translation>
            <numerusform>압축, %n장</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::DesignPage</name>
    <message>
        <source>Effects</source>
        <translation>효과</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>유물</translation>
    </message>
    <message>
        <source>Synergies</source>
        <translation>시너지</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>계약</translation>
    </message>
    <message>
        <source>Upgrades and unlocks</source>
        <translation>강화와 해금</translation>
    </message>
    <message>
        <source>Elite affixes</source>
        <translation>엘리트 특성</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>분대</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>구성원</translation>
    </message>
    <message>
        <source>Boss moves</source>
        <translation>보스 기술</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>캠페인</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>Effect names</source>
        <translation>효과 이름</translation>
    </message>
    <message>
        <source>%1: spawn rules</source>
        <translation>%1: 스폰 규칙</translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation>%1, 웨이브 %2</translation>
    </message>
    <message>
        <source>%1: waves</source>
        <translation>%1: 웨이브</translation>
    </message>
    <message>
        <source>%1 of campaign %2</source>
        <translation>캠페인 %2의 %1</translation>
    </message>
    <message>
        <source>Biomes of %1</source>
        <translation>%1의 바이옴</translation>
    </message>
    <message>
        <source>Its page</source>
        <translation>상세 페이지</translation>
    </message>
    <message>
        <source>The selected row&apos;s parts as a form, looping in the preview (F8)</source>
        <translation>선택한 행의 구성 요소를 양식으로 보고 미리보기에서 반복합니다 (F8)</translation>
    </message>
    <message>
        <source>Passives</source>
        <translation>패시브</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Dolls</source>
        <translation>인형</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>the parts of a thing</comment>
        <translation>%2의 %1</translation>
    </message>
</context>
<context>
    <name>hs::ui::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>+ %1 added</source>
        <translation>+ %1 추가</translation>
    </message>
    <message>
        <source>− %1 removed</source>
        <translation>− %1 삭제</translation>
    </message>
    <message>
        <source>~ %1 changed</source>
        <translation>~ %1 변경</translation>
    </message>
    <message>
        <source> (the first %1 differences are listed)</source>
        <translation> (처음 %1개의 차이만 표시)</translation>
    </message>
    <message>
        <source>No cell differs</source>
        <translation>다른 셀 없음</translation>
    </message>
    <message>
        <source>Rows: %1 added, %2 changed, %3 removed</source>
        <translation>행: %1개 추가, %2개 변경, %3개 삭제</translation>
    </message>
    <message>
        <source>From %1 to this project</source>
        <translation>%1 → 이 프로젝트</translation>
    </message>
    <message>
        <source>Before is %1, and after is this project. Click a line to go to it.</source>
        <translation>변경 전은 %1, 변경 후는 이 프로젝트입니다. 줄을 클릭하면 해당 위치로 이동합니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::Document</name>
    <message>
        <source>Wave %1 of stage %2</source>
        <translation>스테이지 %2의 웨이브 %1</translation>
    </message>
    <message>
        <source>Guess · %1</source>
        <translation>추측 · %1</translation>
    </message>
</context>
<context>
    <name>hs::ui::EffectNamesPane</name>
    <message>
        <source>Take all guesses</source>
        <translation>추측 모두 적용</translation>
    </message>
    <message>
        <source>Effect names</source>
        <translation>효과 이름</translation>
    </message>
    <message>
        <source>No guess. Add its row, and pick what it does there.</source>
        <translation>추측할 수 없습니다. 행을 추가하고 그 행에서 동작을 고르세요.</translation>
    </message>
    <message>
        <source>Guess: %1</source>
        <translation>추측: %1</translation>
    </message>
    <message>
        <source>Take the guess</source>
        <translation>추측 적용</translation>
    </message>
    <message>
        <source>Add its row</source>
        <translation>행 추가</translation>
    </message>
    <message>
        <source>No card has a name in its Effect column. A game&apos;s own LevelUpCard.csv brings those.</source>
        <translation>Effect 열에 이름이 있는 카드가 없습니다. 게임의 LevelUpCard.csv를 가져오면 채워집니다.</translation>
    </message>
    <message>
        <source>%1 of %2 names have no meaning yet, so their cards do nothing. Take a guess, and correct it in the table above.</source>
        <translation>이름 %2개 중 %1개는 아직 의미가 없어 해당 카드가 동작하지 않습니다. 추측을 적용한 뒤 위 테이블에서 고치세요.</translation>
    </message>
    <message>
        <source>Every name has a meaning. Each card&apos;s result counts the cards that it requires.</source>
        <translation>모든 이름에 의미가 있습니다. 각 카드의 결과에는 선행 카드도 포함됩니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::ExportFlow</name>
    <message>
        <source>Nothing was exported: a file&apos;s encoding cannot hold its text. Choose the one that your game reads.</source>
        <translation>아무것도 내보내지 않았습니다. 파일의 인코딩으로 담을 수 없는 텍스트가 있습니다. 게임이 읽는 인코딩을 고르세요.</translation>
    </message>
    <message>
        <source>Nothing was exported: someone has changed the same cells in that folder.</source>
        <translation>아무것도 내보내지 않았습니다. 그 폴더에서 누군가 같은 셀을 바꿨습니다.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1.</source>
        <translation>아무것도 내보내지 않았습니다: %1.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>아무것도 내보내지 않았습니다. %1</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>%2에 내보냈습니다: %1.</translation>
    </message>
    <message>
        <source>The changes that were made there are merged in.</source>
        <translation>그곳에서 바뀐 내용은 병합했습니다.</translation>
    </message>
    <message>
        <source>Held back: %1.</source>
        <translation>보류됨: %1.</translation>
    </message>
    <message>
        <source>Left out as preview only: %1.</source>
        <translation>미리보기 전용이라 제외됨: %1.</translation>
    </message>
    <message>
        <source>The replaced file is kept as %1</source>
        <translation>덮어쓴 파일의 사본: %1</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>내 값 유지</translation>
    </message>
    <message>
        <source>Take the folder&apos;s</source>
        <translation>폴더 값 사용</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Overwrite, and keep a copy</source>
        <translation>사본을 남기고 덮어쓰기</translation>
    </message>
    <message>
        <source>Write as typed</source>
        <translation>입력한 그대로 쓰기</translation>
    </message>
    <message>
        <source>Export the missing tables too</source>
        <translation>빠진 테이블도 내보내기</translation>
    </message>
    <message>
        <source>Nothing was exported: a file in that folder is not what you imported or last exported.</source>
        <translation>아무것도 내보내지 않았습니다. 그 폴더에 가져오거나 마지막으로 내보낸 것과 다른 파일이 있습니다.</translation>
    </message>
    <message>
        <source>Designer only, but kept in the file that it came in: %1.</source>
        <translation>기획자 전용이지만, 원래 들어 있던 파일에는 그대로 두었습니다: %1.</translation>
    </message>
</context>
<context>
    <name>hs::ui::FaceView</name>
    <message>
        <source>Select a row to see it as the player will.</source>
        <translation>행을 선택하면 플레이어에게 보이는 모습이 표시됩니다.</translation>
    </message>
    <message>
        <source>This row has an error.</source>
        <translation>이 행에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>Text from its effects</source>
        <translation>효과로 생성한 텍스트</translation>
    </message>
    <message>
        <source>Your own text, from Desc</source>
        <translation>Desc에 직접 쓴 텍스트</translation>
    </message>
</context>
<context>
    <name>hs::ui::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>대/소문자 구분</translation>
    </message>
    <message>
        <source>Whole cell</source>
        <translation>셀 전체 일치</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>모든 테이블</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>바꿀 내용</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>모두 바꾸기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>%1에서 찾음</translation>
    </message>
    <message>
        <source>Replace %1 in %2</source>
        <translation>%2에서 %1 바꾸기</translation>
    </message>
    <message>
        <source>Replaced in %1</source>
        <translation>%1에서 바꿈</translation>
    </message>
</context>
<context>
    <name>hs::ui::FormulaCompleter</name>
    <message>
        <source>column of %1</source>
        <translation>%1의 열</translation>
    </message>
    <message>
        <source>constant, %1</source>
        <translation>상수, %1</translation>
    </message>
    <message>
        <source>table</source>
        <translation>테이블</translation>
    </message>
</context>
<context>
    <name>hs::ui::FormulaField</name>
    <message>
        <source>Pick from a list (Down)</source>
        <translation>목록에서 고르기 (아래 화살표)</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>비워 두기</translation>
    </message>
    <message>
        <source>Nothing to pick here. Type a formula.</source>
        <translation>고를 것이 없습니다. 수식을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::GameStrip</name>
    <message>
        <source>Link the folder</source>
        <translation>폴더 연결</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>There is nothing to chart yet.</source>
        <translation>아직 차트로 그릴 것이 없습니다.</translation>
    </message>
    <message>
        <source>These results are a guess.</source>
        <translation>이 결과는 추측입니다.</translation>
    </message>
    <message>
        <source>Your edits are not written to the game&apos;s files yet.</source>
        <translation>편집 내용이 아직 게임 파일에 기록되지 않습니다.</translation>
    </message>
    <message>
        <source>Answer the questions</source>
        <translation>질문에 답하기</translation>
    </message>
    <message>
        <source>Say where the spawns are</source>
        <translation>스폰 테이블 지정</translation>
    </message>
</context>
<context>
    <name>hs::ui::GridActions</name>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 잘라내기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Paste values only</source>
        <translation>값만 붙여넣기</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>셀 지우기</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 지우기</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>아래로 채우기</translation>
    </message>
    <message>
        <source>Fill down %1</source>
        <translation>%1 아래로 채우기</translation>
    </message>
    <message>
        <source>Fill a series</source>
        <translation>연속 데이터 채우기</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>행 추가</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>행 복제</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>행 삭제</translation>
    </message>
    <message>
        <source>Move rows up</source>
        <translation>행 위로 이동</translation>
    </message>
    <message>
        <source>Move rows down</source>
        <translation>행 아래로 이동</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>메모…</translation>
    </message>
    <message>
        <source>Go to definition</source>
        <translation>정의로 이동</translation>
    </message>
    <message>
        <source>Used by…</source>
        <translation>사용처…</translation>
    </message>
    <message>
        <source>Rename everywhere…</source>
        <translation>이름 일괄 변경…</translation>
    </message>
    <message>
        <source>Type %1 into %2</source>
        <translation>%2에 %1 입력</translation>
    </message>
    <message>
        <source>Fill a series into %1</source>
        <translation>%1에 연속 데이터 채우기</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 채우기</translation>
    </message>
    <message>
        <source>Rows cannot be moved while the view is sorted or filtered. Clear that first.</source>
        <translation>정렬이나 필터가 적용된 동안에는 행을 이동할 수 없습니다. 먼저 해제하세요.</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>%1 메모</translation>
    </message>
    <message>
        <source>It stays out of the game&apos;s files. Empty removes it.</source>
        <translation>게임 파일에는 포함되지 않습니다. 비워 두면 삭제됩니다.</translation>
    </message>
    <message>
        <source>Sum %1    Mean %2    Min %3    Max %4    Count %5</source>
        <translation>합계 %1    평균 %2    최소 %3    최대 %4    개수 %5</translation>
    </message>
    <message>
        <source>Go to the source cell</source>
        <translation>원본 셀로 이동</translation>
    </message>
    <message>
        <source>Fill right</source>
        <translation>오른쪽으로 채우기</translation>
    </message>
    <message>
        <source>Fill right %1</source>
        <translation>%1 오른쪽으로 채우기</translation>
    </message>
    <message>
        <source>Insert rows above</source>
        <translation>위에 행 삽입</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>열 추가…</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>열 삭제</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>At most %1 rows are inserted at once. Select fewer, or paste them.</source>
        <translation>한 번에 최대 %1개 행까지 삽입할 수 있습니다. 더 적게 선택하거나 붙여넣으세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::GridClipboard</name>
    <message>
        <source>The clipboard holds no text. Copy some cells first.</source>
        <translation>클립보드에 텍스트가 없습니다. 먼저 셀을 복사하세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::GridView</name>
    <message>
        <source>Type here to add a row</source>
        <translation>여기에 입력하면 행이 추가됩니다</translation>
    </message>
</context>
<context>
    <name>hs::ui::HistoryPane</name>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>처음 연 상태</translation>
    </message>
</context>
<context>
    <name>hs::ui::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Nothing has changed yet. Corrections are remembered for the next import.</source>
        <translation>아직 바뀐 것은 없습니다. 수정 사항은 다음 가져오기에도 적용됩니다.</translation>
    </message>
    <message>
        <source>plain table, %1</source>
        <translation>일반 테이블, %1</translation>
    </message>
    <message>
        <source>map, picture or sound</source>
        <translation>맵, 그림 또는 사운드</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>Import with %1, flagged</source>
        <translation>%1 표시하고 가져오기</translation>
    </message>
    <message>
        <source>UTF-8, for Excel too</source>
        <translation>UTF-8 (Excel 호환)</translation>
    </message>
    <message>
        <source>UTF-8 without BOM</source>
        <translation>UTF-8 (BOM 없음)</translation>
    </message>
    <message>
        <source>Import, and keep mine</source>
        <translation>내 값을 유지하고 가져오기</translation>
    </message>
    <message>
        <source>Import, and take the file&apos;s</source>
        <translation>파일 값으로 가져오기</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>파일을 읽는 중…</translation>
    </message>
</context>
<context>
    <name>hs::ui::Inspector</name>
    <message>
        <source>Nothing selected</source>
        <translation>선택 없음</translation>
    </message>
    <message>
        <source>Select a row to see it here as a form.</source>
        <translation>행을 선택하면 여기에 양식으로 표시됩니다.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>메모: %1</translation>
    </message>
    <message>
        <source>Spawns %1, the last at %2. Limited by %3.</source>
        <translation>스폰 수 %1, 마지막 스폰 %2. 제한 요인: %3.</translation>
    </message>
    <message>
        <source>Spawns nothing. Limited by %1.</source>
        <translation>스폰하지 않습니다. 제한 요인: %1.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>Quota %1</source>
        <translation>유지 수 %1</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>전체 %1개</translation>
    </message>
    <message>
        <source>Used by: %1</source>
        <translation>사용처: %1</translation>
    </message>
    <message>
        <source>The view %1 makes it from a row of %2.</source>
        <translation>%1 뷰가 %2의 행으로 만든 행입니다.</translation>
    </message>
    <message>
        <source>Go to the source</source>
        <translation>원본으로 이동</translation>
    </message>
    <message>
        <source>Lasts %1 s.</source>
        <translation>%1초 동안 진행됩니다.</translation>
    </message>
    <message>
        <source>Lasts %1 s, with at most %2 alive.</source>
        <translation>%1초 동안 진행되며 최대 %2마리가 생존합니다.</translation>
    </message>
    <message>
        <source>Needs %1 DPS of %2.</source>
        <translation>필요 DPS는 %1, 실측 DPS는 %2입니다.</translation>
    </message>
    <message>
        <source>Played: %1, danger %2.</source>
        <translation>실측: %1, 위험도 %2.</translation>
    </message>
    <message>
        <source>Needs %1 DPS.</source>
        <translation>필요 DPS는 %1입니다.</translation>
    </message>
    <message>
        <source>Spawns %1, as it refills the field.</source>
        <translation>필드를 보충하며 %1마리를 스폰합니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::LabFlows</name>
    <message>
        <source>Si&amp;mulate</source>
        <translation>시뮬레이션(&amp;M)</translation>
    </message>
    <message>
        <source>Compare with a snapshot or a what-if</source>
        <translation>스냅샷 또는 가정과 비교</translation>
    </message>
    <message>
        <source>Sweep a cell</source>
        <translation>셀 스윕</translation>
    </message>
    <message>
        <source>Tune to a target</source>
        <translation>목표에 맞춰 자동 조정</translation>
    </message>
    <message>
        <source>Targets and report</source>
        <translation>목표와 보고서</translation>
    </message>
    <message>
        <source>Testers&apos; runs and notes</source>
        <translation>테스터의 판과 메모</translation>
    </message>
    <message>
        <source>Set up my game</source>
        <translation>내 게임 설정</translation>
    </message>
    <message>
        <source>My game&apos;s logs</source>
        <translation>내 게임 로그</translation>
    </message>
    <message>
        <source>Make a &amp;playtest build…</source>
        <translation>플레이테스트 빌드 만들기(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open a replay…</source>
        <translation>리플레이 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>리플레이 열기</translation>
    </message>
    <message>
        <source>Replays (*%1)</source>
        <translation>리플레이 (*%1)</translation>
    </message>
    <message>
        <source>Save this run as a repla&amp;y…</source>
        <translation>이 판을 리플레이로 저장(&amp;Y)…</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>리플레이 저장</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>Where the playtest build&apos;s folder goes</source>
        <translation>플레이테스트 빌드 폴더를 만들 위치</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>제외됨: %1</translation>
    </message>
    <message>
        <source>Made %1. Send the whole folder: a tester starts Play, and sends back the files in Results.</source>
        <translation>%1 폴더를 만들었습니다. 폴더를 통째로 보내세요. 테스터는 Play를 실행한 뒤 Results 안의 파일을 보내 주면 됩니다.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>Logs go into a project. Open one first.</source>
        <translation>로그는 프로젝트에 저장됩니다. 먼저 프로젝트를 여세요.</translation>
    </message>
    <message>
        <source>Overview of the whole game</source>
        <translation>게임 전체 개요</translation>
    </message>
</context>
<context>
    <name>hs::ui::LabPage</name>
    <message>
        <source>Outdated: the data has been edited since these runs. Run them again.</source>
        <translation>이전 결과: 실행 후 데이터가 수정되었습니다. 다시 실행하세요.</translation>
    </message>
    <message>
        <source>%1: %2 of at most %3 runs</source>
        <translation>%1: 최대 %3판 중 %2판</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>중지되었습니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>No run was lost there.</source>
        <translation>그 지점에서 패배한 판이 없습니다.</translation>
    </message>
    <message>
        <source>No run lasted that long.</source>
        <translation>그만큼 오래 버틴 판이 없습니다.</translation>
    </message>
    <message>
        <source>Playing that run again</source>
        <translation>해당 판을 다시 플레이하는 중</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
</context>
<context>
    <name>hs::ui::LateStarts</name>
    <message>
        <source>Waiting for the typical build. %1</source>
        <translation>대표 빌드를 기다리는 중입니다. %1</translation>
    </message>
    <message>
        <source>Starts without the typical build.</source>
        <translation>대표 빌드 없이 시작합니다.</translation>
    </message>
    <message>
        <source>It is from before the last edit.</source>
        <translation>마지막 편집 이전의 빌드입니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::LevelList</name>
    <message>
        <source>Level by level</source>
        <translation>레벨별 요약</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>효과</translation>
    </message>
    <message>
        <source>DPS</source>
        <translation>DPS</translation>
    </message>
    <message>
        <source>On a crowd</source>
        <translation>무리 상대</translation>
    </message>
    <message>
        <source>The weapon</source>
        <translation>무기 획득</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>hs::ui::LibraryDialog</name>
    <message>
        <source>Add from the library</source>
        <translation>라이브러리에서 추가</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>What you tick comes with all that it needs, and draws offer it at once. Your own rows stay as they are, and one undo takes it all back.</source>
        <translation>선택한 항목은 필요한 것과 함께 추가되어 바로 뽑기에 나옵니다. 기존 행은 그대로 두며, 실행 취소 한 번으로 모두 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Tick &amp;none</source>
        <translation>모두 해제(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>진화</translation>
    </message>
    <message>
        <source>Passives</source>
        <translation>패시브</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>상태 이상</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>드롭</translation>
    </message>
    <message>
        <source>In the project already.</source>
        <translation>이미 프로젝트에 있습니다.</translation>
    </message>
    <message>
        <source>The project has its own %1, which stays as it is.</source>
        <translation>프로젝트에 이미 다른 %1이(가) 있어 그대로 둡니다.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n item(s)</source>
        <translation>
            <numerusform>항목 %n개 추가</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::LinkPane</name>
    <message>
        <source>Linked folder</source>
        <translation>연결된 폴더</translation>
    </message>
    <message>
        <source>All mine</source>
        <translation>모두 내 값으로</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>내 값 유지</translation>
    </message>
    <message>
        <source>All the folder&apos;s</source>
        <translation>모두 폴더 값으로</translation>
    </message>
    <message>
        <source>Take the folder&apos;s</source>
        <translation>폴더 값 사용</translation>
    </message>
    <message>
        <source>A table is left as it is on both sides until all of its own are settled.</source>
        <translation>테이블의 충돌이 모두 해결될 때까지 그 테이블은 양쪽 모두 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(비어 있음)</translation>
    </message>
    <message>
        <source>Mine: %1.  The folder&apos;s: %2.  Before: %3.</source>
        <translation>내 값: %1.  폴더 값: %2.  이전 값: %3.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>동기화됨</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>연결 안 됨</translation>
    </message>
    <message>
        <source>Edits are written to %1, and its changes come back.</source>
        <translation>편집 내용은 %1에 기록되고, 그곳의 변경 사항도 반영됩니다.</translation>
    </message>
    <message>
        <source>%1 with the folder</source>
        <translation>폴더와 %1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>%1 대기 중</translation>
    </message>
    <message>
        <source>Held back from %1</source>
        <translation>%1에 기록 보류</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>%1에 연결됨</translation>
    </message>
    <message>
        <source>Write as typed</source>
        <translation>입력한 그대로 쓰기</translation>
    </message>
    <message>
        <source>Choose File, Link a folder, to have edits written to your game&apos;s files as you make them.</source>
        <translation>편집 내용을 게임 파일에 바로 기록하려면 파일 메뉴에서 폴더 연결을 선택하세요.</translation>
    </message>
    <message>
        <source>Not linked to a game&apos;s files</source>
        <translation>게임 파일에 연결되지 않음</translation>
    </message>
</context>
<context>
    <name>hs::ui::LinkStatus</name>
    <message>
        <source>&amp;Link a folder…</source>
        <translation>폴더 연결(&amp;L)…</translation>
    </message>
    <message>
        <source>Unlink the folder</source>
        <translation>폴더 연결 해제</translation>
    </message>
    <message>
        <source>%1, at %2. Both sides stay as they are until you choose.</source>
        <translation>%1, 위치: %2. 선택할 때까지 양쪽 모두 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Link your game&apos;s folder</source>
        <translation>내 게임 폴더 연결</translation>
    </message>
</context>
<context>
    <name>hs::ui::LogsPage</name>
    <message>
        <source>Import logs</source>
        <translation>로그 가져오기</translation>
    </message>
    <message>
        <source>Event logs (*.jsonl *.log *.txt)</source>
        <translation>이벤트 로그 (*.jsonl *.log *.txt)</translation>
    </message>
    <message>
        <source>The project has no logs.</source>
        <translation>프로젝트에 로그가 없습니다.</translation>
    </message>
    <message>
        <source>Save the logger for your engine, call it from your game, play, and drop its .jsonl files on this window. Calibrate then fits a bot to those runs, and says how well it matches.</source>
        <translation>엔진에 맞는 로거를 저장해 게임에서 호출하고, 플레이한 뒤 .jsonl 파일을 이 창에 끌어다 놓으세요. 보정을 누르면 그 플레이에 봇을 맞추고 얼마나 일치하는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Logs…</source>
        <translation>로그…</translation>
    </message>
    <message>
        <source>Logs of one version…</source>
        <translation>한 버전의 로그…</translation>
    </message>
    <message>
        <source>Delete the logs</source>
        <translation>로그 삭제</translation>
    </message>
    <message>
        <source>The version of the logs</source>
        <translation>로그의 버전</translation>
    </message>
    <message>
        <source>Save a logger</source>
        <translation>로거 저장</translation>
    </message>
    <message>
        <source>For %1…</source>
        <translation>%1용…</translation>
    </message>
    <message>
        <source>Saved %1. Its first lines show how to call it.</source>
        <translation>%1을(를) 저장했습니다. 호출 방법은 파일 첫머리에 있습니다.</translation>
    </message>
    <message>
        <source>The version of the data, such as the name of its snapshot:</source>
        <translation>데이터의 버전(예: 스냅샷 이름):</translation>
    </message>
    <message>
        <source>The likeliest version</source>
        <translation>가장 알맞은 버전</translation>
    </message>
    <message>
        <source>%1 of stage %2, %3</source>
        <translation>스테이지 %2의 %1, %3</translation>
    </message>
</context>
<context>
    <name>hs::ui::MainWindow</name>
    <message>
        <source>The preview needs OpenGL 3.3, which this machine does not offer. Install a graphics driver, or Mesa. Editing, charts and export work without it.</source>
        <translation>미리보기에는 OpenGL 3.3이 필요하지만 이 컴퓨터에서는 지원되지 않습니다. 그래픽 드라이버나 Mesa를 설치하세요. 편집, 차트, 내보내기는 그대로 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리보기</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Linked folder</source>
        <translation>연결된 폴더</translation>
    </message>
    <message>
        <source>Test tools</source>
        <translation>테스트 도구</translation>
    </message>
    <message>
        <source>Merged in the changes to %1</source>
        <translation>%1 변경 사항 병합</translation>
    </message>
    <message>
        <source>A file was saved again and cannot be read, so its last version stays.</source>
        <translation>다시 저장된 파일을 읽을 수 없어 직전 버전을 유지합니다.</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 다시 불러옴</translation>
    </message>
    <message>
        <source>These files differ from the project&apos;s copies. Reload them if they are the newer ones.</source>
        <translation>이 파일들은 프로젝트의 사본과 다릅니다. 파일 쪽이 최신이면 다시 불러오세요.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Go to the source</source>
        <translation>원본으로 이동</translation>
    </message>
</context>
<context>
    <name>hs::ui::Manual</name>
    <message>
        <source>Manual</source>
        <translation>설명서(영어)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>hs::ui::MapPane</name>
    <message>
        <source>Name of the infinite map</source>
        <translation>무한 맵 이름</translation>
    </message>
    <message>
        <source>It begins with the built-in biomes, which you can change.</source>
        <translation>기본 바이옴으로 시작하며, 바이옴은 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>New stage on it</source>
        <translation>이 맵에 새 스테이지</translation>
    </message>
    <message>
        <source>Back to the guess</source>
        <translation>추정값으로 복원</translation>
    </message>
    <message>
        <source>Save a copy for Tiled…</source>
        <translation>Tiled용 사본 저장…</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>시드 </translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>A Tiled map, as TMX or JSON. Dropping it on the window works too.</source>
        <translation>TMX 또는 JSON 형식의 Tiled 맵입니다. 창에 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>New infinite…</source>
        <translation>새 무한 맵…</translation>
    </message>
    <message>
        <source>Rename or remove this map</source>
        <translation>이 맵 이름 변경 또는 제거</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 변경…</translation>
    </message>
    <message>
        <source>Rename the map to</source>
        <translation>맵의 새 이름</translation>
    </message>
    <message>
        <source>Its stages will follow.</source>
        <translation>이 맵을 쓰는 스테이지에도 반영됩니다.</translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation>프로젝트에서 제거</translation>
    </message>
    <message>
        <source>What is walls</source>
        <translation>벽으로 취급할 대상</translation>
    </message>
    <message>
        <source>A tile is </source>
        <translation>타일 한 칸 </translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Metres per tile</source>
        <translation>타일당 미터</translation>
    </message>
    <message>
        <source>Shade the walls</source>
        <translation>벽 음영 표시</translation>
    </message>
    <message>
        <source>Double-click the map to move the start. What cannot be walked to from it is wall too.</source>
        <translation>맵을 더블 클릭하면 시작 위치가 옮겨집니다. 그곳에서 걸어갈 수 없는 곳도 벽으로 취급합니다.</translation>
    </message>
    <message>
        <source>Walls are:</source>
        <translation>벽 기준:</translation>
    </message>
    <message>
        <source>Save the map and its tilesets into</source>
        <translation>맵과 타일셋을 저장할 위치</translation>
    </message>
    <message>
        <source>Every tile of the layer %1</source>
        <translation>%1 레이어의 모든 타일</translation>
    </message>
    <message>
        <source>Every object of the layer %1</source>
        <translation>%1 레이어의 모든 오브젝트</translation>
    </message>
    <message>
        <source>Tiles marked collides</source>
        <translation>collides로 표시된 타일</translation>
    </message>
    <message>
        <source>Tilesets&apos; shapes</source>
        <translation>타일셋의 도형</translation>
    </message>
    <message>
        <source>Objects marked wall</source>
        <translation>wall로 표시된 오브젝트</translation>
    </message>
    <message>
        <source>Places with no tile</source>
        <translation>타일이 없는 곳</translation>
    </message>
    <message>
        <source>Infinite, from the run&apos;s seed and %1. </source>
        <translation>판의 시드와 %1 기반의 무한 맵입니다. </translation>
    </message>
    <message>
        <source>%1 × %2 m, %3. </source>
        <translation>%1 × %2 m, %3. </translation>
    </message>
    <message>
        <source>no walls but its edge</source>
        <translation>가장자리 외에는 벽 없음</translation>
    </message>
    <message>
        <source>No stage is played on it. </source>
        <translation>이 맵을 쓰는 스테이지가 없습니다. </translation>
    </message>
    <message>
        <source>Stage %1 is played on it. </source>
        <translation>스테이지 %1에서 사용합니다. </translation>
    </message>
    <message>
        <source>Stages %1 are played on it. </source>
        <translation>스테이지 %1에서 사용합니다. </translation>
    </message>
    <message>
        <source>It is built in.</source>
        <translation>기본 제공 맵입니다.</translation>
    </message>
    <message>
        <source>It reloads when Tiled saves %1.</source>
        <translation>Tiled에서 %1 파일을 저장하면 다시 불러옵니다.</translation>
    </message>
    <message>
        <source>It is kept in the project.</source>
        <translation>프로젝트에 보관되어 있습니다.</translation>
    </message>
    <message>
        <source>This map cannot be played as it is. Problems, below, says why.</source>
        <translation>이 맵은 지금 상태로는 플레이할 수 없습니다. 이유는 아래 문제 패널에서 확인하세요.</translation>
    </message>
    <message>
        <source>Drop a Tiled map on the window, or make an infinite one.</source>
        <translation>Tiled 맵을 창에 끌어다 놓거나 무한 맵을 만드세요.</translation>
    </message>
    <message>
        <source>Use in stage %1</source>
        <translation>스테이지 %1에 사용</translation>
    </message>
</context>
<context>
    <name>hs::ui::MapPicture</name>
    <message>
        <source>Map</source>
        <translation>맵</translation>
    </message>
</context>
<context>
    <name>hs::ui::MatchPage</name>
    <message>
        <source>Set against the bots</source>
        <translation>봇과 비교</translation>
    </message>
    <message>
        <source>Keep the nearest fit</source>
        <translation>가장 가까운 봇 저장</translation>
    </message>
    <message>
        <source>Makes it the default bot although it does not match. Its results give the direction only.</source>
        <translation>일치하지 않더라도 기본 봇으로 삼습니다. 결과는 방향만 참고할 수 있습니다.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>Fits the bot calibrated to the runs of this stage, and makes it the default. It takes a few minutes.</source>
        <translation>이 스테이지의 플레이에 calibrated 봇을 맞추고 기본 봇으로 삼습니다. 몇 분 걸립니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::MonsterPage</name>
    <message>
        <source>Attacks</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>It has no attack but its touch. Add any number, on a timer or for when it dies.</source>
        <translation>접촉 외에는 공격이 없습니다. 주기적인 공격이나 죽을 때의 동작을 원하는 만큼 추가하세요.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>드롭</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켜기</translation>
    </message>
    <message>
        <source>In the preview it comes, attacks, dies and comes again, and leaves every drop that it can. Click the preview to walk about.</source>
        <translation>미리보기에서 등장, 공격, 사망을 반복하며 가능한 드롭을 모두 남깁니다. 미리보기를 클릭하면 걸어 다닐 수 있습니다.</translation>
    </message>
    <message>
        <source>All monsters</source>
        <translation>모든 몬스터</translation>
    </message>
    <message>
        <source>Add an attack</source>
        <translation>공격 추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Add a drop</source>
        <translation>드롭 추가</translation>
    </message>
    <message>
        <source>All that it may drop beside its Xp and Gold, also by a tag:</source>
        <translation>Xp와 Gold 외에 떨어뜨릴 수 있는 것 (태그로 적용되는 것 포함):</translation>
    </message>
    <message>
        <source>Drops of %1</source>
        <translation>%1의 드롭</translation>
    </message>
    <message>
        <source>Attacks and death (%1)</source>
        <translation>공격과 사망 (%1)</translation>
    </message>
    <message>
        <source>Drops (%1)</source>
        <translation>드롭 (%1)</translation>
    </message>
    <message>
        <source>From its Behavior: %1</source>
        <translation>Behavior 기본 동작: %1</translation>
    </message>
    <message>
        <source>This attack, or its monster, has an error.</source>
        <translation>이 공격 또는 그 몬스터에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>From its Behavior</source>
        <translation>Behavior 기본 동작</translation>
    </message>
    <message>
        <source>%1 (all monsters)</source>
        <translation>%1 (모든 몬스터)</translation>
    </message>
    <message>
        <source>%1 (as an elite)</source>
        <translation>%1 (엘리트일 때)</translation>
    </message>
    <message>
        <source>%1 (by the tag %2)</source>
        <translation>%1 (태그 %2)</translation>
    </message>
</context>
<context>
    <name>hs::ui::MovePane</name>
    <message>
        <source>Add step</source>
        <translation>스텝 추가</translation>
    </message>
    <message>
        <source>Adds a step below the selected one, or else before the closing recovery</source>
        <translation>선택한 스텝 아래에, 선택이 없으면 마지막 후딜레이 앞에 스텝을 추가합니다</translation>
    </message>
    <message>
        <source>Make a variant</source>
        <translation>변형 만들기</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>스텝 삭제</translation>
    </message>
    <message>
        <source>Dodge check: working…</source>
        <translation>회피 검사: 계산 중…</translation>
    </message>
    <message>
        <source>opening %1 ms, %2 of them standing still</source>
        <translation>빈틈 %1 ms, 그중 %2 ms는 정지 상태</translation>
    </message>
    <message>
        <source>Dodge check: it misses a player who stands still · %1</source>
        <translation>회피 검사: 가만히 서 있어도 맞지 않음 · %1</translation>
    </message>
    <message>
        <source>Dodge check: %1 (%2) · %3 · a hit takes %4 HP</source>
        <translation>회피 검사: %1 (%2) · %3 · 피격 시 체력 %4 감소</translation>
    </message>
    <message>
        <source>safe window %1</source>
        <translation>안전 구간 %1</translation>
    </message>
    <message>
        <source>no escape found</source>
        <translation>회피 방법을 찾지 못함</translation>
    </message>
    <message>
        <source> (used in %1 places)</source>
        <translation> (%1곳에서 사용)</translation>
    </message>
    <message>
        <source>Gives this cell its own copy of the steps, so that an edit changes no other phase or boss</source>
        <translation>이 셀 전용으로 스텝을 복사하여, 편집해도 다른 페이즈나 보스가 바뀌지 않게 합니다</translation>
    </message>
</context>
<context>
    <name>hs::ui::MyGamePage</name>
    <message>
        <source>Stand-ins that remain</source>
        <translation>남은 대체값</translation>
    </message>
    <message>
        <source>Your game&apos;s player</source>
        <translation>내 게임의 플레이어</translation>
    </message>
    <message>
        <source>A win rate says little while it rests on our stand-ins. These go into the Doll, PlayerDps and Setting tables, and not into your game&apos;s files.</source>
        <translation>대체값에 의존하는 승률은 큰 의미가 없습니다. 여기 입력한 값은 Doll, PlayerDps, Setting 테이블에 들어가며 게임 파일에는 기록되지 않습니다.</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Invulnerable after a hit</source>
        <translation>피격 후 무적</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 초</translation>
    </message>
    <message>
        <source>It can sprint</source>
        <translation>달리기 가능</translation>
    </message>
    <message>
        <source>It can roll</source>
        <translation>구르기 가능</translation>
    </message>
    <message>
        <source>It can jump</source>
        <translation>점프 가능</translation>
    </message>
    <message>
        <source>Neutral rules</source>
        <translation>중립 규칙</translation>
    </message>
    <message>
        <source>Tick what is true of your game, to switch our rule off.</source>
        <translation>내 게임에 해당하는 항목을 체크하면 그 기본 규칙이 꺼집니다.</translation>
    </message>
    <message>
        <source>Stand-ins that remain (%1)</source>
        <translation>남은 대체값 (%1)</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 열기</translation>
    </message>
    <message>
        <source>Add its row</source>
        <translation>해당 행 추가</translation>
    </message>
    <message>
        <source>Ours is 5-8</source>
        <translation>기본값은 5-8</translation>
    </message>
    <message>
        <source>Monsters appear at, m</source>
        <translation>몬스터 등장 거리, m</translation>
    </message>
    <message>
        <source>By level, in place of weapons and cards</source>
        <translation>무기와 카드를 대신하는 레벨별 값</translation>
    </message>
    <message>
        <source>Leave these empty if your weapons and cards are in the tables. DPS is what weapons deal if they never miss or wait, which is more than a log shows.</source>
        <translation>무기와 카드가 테이블에 있으면 비워 두세요. DPS는 무기가 빗나가거나 쉬지 않을 때의 피해로, 로그에 보이는 값보다 큽니다.</translation>
    </message>
    <message>
        <source>Take them from the logs</source>
        <translation>로그에서 가져오기</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>중지되었습니다.</translation>
    </message>
    <message>
        <source>DPS</source>
        <translation>DPS</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>최대 HP</translation>
    </message>
    <message>
        <source>Healing, HP/s</source>
        <translation>회복, HP/s</translation>
    </message>
    <message>
        <source>From the logs, or the PlayerDps table</source>
        <translation>로그 또는 PlayerDps 테이블에서</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>No stand-ins remain. Calibrate, under Game logs, to learn how well bots play your game.</source>
        <translation>남은 대체값이 없습니다. 게임 로그에서 보정하면 봇이 내 게임을 얼마나 잘 플레이하는지 알 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>내비게이터</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>테이블 %1</translation>
    </message>
    <message>
        <source>Find a table</source>
        <translation>테이블 찾기</translation>
    </message>
    <message>
        <source>Open beside</source>
        <translation>옆에 열기</translation>
    </message>
</context>
<context>
    <name>hs::ui::OverviewFeed</name>
    <message>
        <source>%1 of %2 played. %3: %4</source>
        <translation>%2개 중 %1개 플레이함. %3: %4</translation>
    </message>
    <message>
        <source>Playing the snapshot…</source>
        <translation>스냅샷을 플레이하는 중…</translation>
    </message>
</context>
<context>
    <name>hs::ui::OverviewPage</name>
    <message>
        <source>What the overview compares with</source>
        <translation>개요의 비교 대상</translation>
    </message>
    <message>
        <source>Take a snapshot…</source>
        <translation>스냅샷 만들기…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV로 내보내기…</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>게임 전체</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Export the overview</source>
        <translation>개요 내보내기</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 파일을 작성했습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::PatternGrid</name>
    <message>
        <source>Phases by patterns</source>
        <translation>페이즈별 패턴</translation>
    </message>
    <message>
        <source>never</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>Its move, its share of the phase&apos;s weights, and its safe window.</source>
        <translation>이 패턴의 동작, 페이즈 내 가중치 비율, 안전 구간입니다.</translation>
    </message>
    <message>
        <source>Not in this phase. A double click adds it.</source>
        <translation>이 페이즈에는 없습니다. 더블 클릭하면 추가됩니다.</translation>
    </message>
    <message>
        <source>, tight</source>
        <translation>, 빠듯함</translation>
    </message>
    <message>
        <source>Few people hit a window of under %1 ms.</source>
        <translation>%1 ms 미만의 구간을 맞출 수 있는 사람은 드뭅니다.</translation>
    </message>
    <message>
        <source>(entry)</source>
        <translation>(진입)</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>페이즈 %1</translation>
    </message>
    <message>
        <source>Phase %1, from %2% HP</source>
        <translation>페이즈 %1, 체력 %2%부터</translation>
    </message>
    <message>
        <source>Click for its multipliers, combos and effects</source>
        <translation>클릭하면 배율, 콤보, 효과를 볼 수 있습니다</translation>
    </message>
</context>
<context>
    <name>hs::ui::PeriodsView</name>
    <message>
        <source>None in these runs</source>
        <translation>이 판들에는 없습니다</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>실측할 수 없습니다</translation>
    </message>
</context>
<context>
    <name>hs::ui::PlayTools</name>
    <message>
        <source>Invulnerable</source>
        <translation>무적</translation>
    </message>
    <message>
        <source>Bosses start in this phase, with the HP at which it begins.</source>
        <translation>보스가 이 페이즈에서, 페이즈가 시작될 때의 체력으로 등장합니다.</translation>
    </message>
    <message>
        <source>A stage has this act&apos;s scaling, and a campaign starts in it.</source>
        <translation>스테이지에는 이 막의 배율이 적용되고, 캠페인은 이 막에서 시작합니다.</translation>
    </message>
    <message>
        <source>A card or relic…</source>
        <translation>카드 또는 유물…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>판</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>막</translation>
    </message>
    <message>
        <source>Start wave</source>
        <translation>시작 웨이브</translation>
    </message>
    <message>
        <source>Boss phase</source>
        <translation>보스 페이즈</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>시작 시점</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>지급</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>무시</translation>
    </message>
    <message>
        <source>From the next start: all dolls and cards are unlocked, no upgrade applies, and nothing is paid.</source>
        <translation>다음 시작부터 모든 인형과 카드가 해금되고, 강화가 적용되지 않으며, 보상도 지급되지 않습니다.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Starts your profile afresh. The old file is kept beside it, as .bak.</source>
        <translation>프로필을 새로 시작합니다. 이전 파일은 같은 위치에 .bak으로 보관됩니다.</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>내 프로필</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1 봇</translation>
    </message>
    <message>
        <source>Relic: %1</source>
        <translation>유물: %1</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>오버레이</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>콜라이더</translation>
    </message>
    <message>
        <source>Spawn ring</source>
        <translation>스폰 링</translation>
    </message>
    <message>
        <source>Frame cost</source>
        <translation>프레임 비용</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>편의</translation>
    </message>
    <message>
        <source>Camera shake</source>
        <translation>카메라 흔들림</translation>
    </message>
    <message>
        <source>Hit flashes</source>
        <translation>피격 번쩍임</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>Every spawner has finished by this time, so nothing comes. Start earlier.</source>
        <translation>이 시점에는 모든 스포너가 끝나 아무것도 나오지 않습니다. 더 이른 시점에서 시작하세요.</translation>
    </message>
    <message>
        <source>Tick %1
Digest %2</source>
        <translation>틱 %1
다이제스트 %2</translation>
    </message>
    <message>
        <source>Rests on stand-ins: %1.</source>
        <translation>대체값 사용 중: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n포인트</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s)</source>
        <translation>
            <numerusform>다이아몬드 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 bought</source>
        <translation>구매 %1</translation>
    </message>
    <message>
        <source>Weapon: %1</source>
        <translation>무기: %1</translation>
    </message>
    <message>
        <source>Passive: %1</source>
        <translation>패시브: %1</translation>
    </message>
    <message>
        <source>Typical build</source>
        <translation>대표 빌드</translation>
    </message>
    <message>
        <source>Starts the stage at this wave.</source>
        <translation>스테이지를 이 웨이브에서 시작합니다.</translation>
    </message>
    <message>
        <source>Starts the stage or wave at this time, with the budgets of earlier firings spent.</source>
        <translation>스테이지나 웨이브를 이 시점에서 시작합니다. 이전 스폰만큼 총량이 소모된 상태입니다.</translation>
    </message>
    <message>
        <source>A later time, wave or act starts with the level and cards that the average bot typically has there. Without this, only skipped waves pay their plain rewards.</source>
        <translation>나중 시점, 웨이브, 막에서 시작하면 average 봇이 그때 보통 갖는 레벨과 카드로 시작합니다. 끄면 건너뛴 웨이브의 기본 보상만 받습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::PlayedRuns</name>
    <message>
        <source>Cannot be played. %1</source>
        <translation>실측할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Playing %1 of %2</source>
        <translation>%2판 중 %1판째 실측 중</translation>
    </message>
    <message>
        <source>Played before the last edit</source>
        <translation>마지막 편집 이전의 실측</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>아직 실측하지 않았습니다</translation>
    </message>
</context>
<context>
    <name>hs::ui::PlaytestWindow</name>
    <message>
        <source>Tester</source>
        <translation>테스터</translation>
    </message>
    <message>
        <source>The note is saved with this run.</source>
        <translation>메모를 이 판과 함께 저장했습니다.</translation>
    </message>
    <message>
        <source>Your name, which goes with your runs.</source>
        <translation>플레이 기록에 함께 남을 이름입니다.</translation>
    </message>
    <message>
        <source>Your note on this moment. Enter saves it, and Esc drops it.</source>
        <translation>이 순간의 메모입니다. Enter로 저장하고 Esc로 취소합니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::PlaytestsPage</name>
    <message>
        <source>Make a playtest build, and send its folder to your testers. Drop the files that they send back on this window: their runs are drawn beside the bots&apos;, and each note opens at its moment in the replay.</source>
        <translation>플레이테스트 빌드를 만들어 그 폴더를 테스터에게 보내세요. 돌려받은 파일을 이 창에 끌어다 놓으면 테스터의 판이 봇의 판과 나란히 그려지고, 각 메모는 리플레이의 해당 시점에서 열립니다.</translation>
    </message>
    <message>
        <source>Delete the selected</source>
        <translation>선택 항목 삭제</translation>
    </message>
    <message>
        <source>Make a playtest build</source>
        <translation>플레이테스트 빌드 만들기</translation>
    </message>
    <message>
        <source>Import runs…</source>
        <translation>판 가져오기…</translation>
    </message>
    <message>
        <source>Of the whole game…</source>
        <translation>게임 전체…</translation>
    </message>
    <message>
        <source>Of the current stage or campaign…</source>
        <translation>현재 스테이지 또는 캠페인…</translation>
    </message>
    <message>
        <source>Testers&apos; runs and notes</source>
        <translation>테스터의 판과 메모</translation>
    </message>
    <message>
        <source>Double-click a run or a note to watch it</source>
        <translation>판이나 메모를 더블 클릭하면 재생됩니다</translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation>판 가져오기</translation>
    </message>
    <message>
        <source>Replays (*%1)</source>
        <translation>리플레이 (*%1)</translation>
    </message>
    <message>
        <source>These runs are of a stage that cannot be played in this project. Their replays still open.</source>
        <translation>이 프로젝트에서 플레이할 수 없는 스테이지의 판입니다. 리플레이는 열 수 있습니다.</translation>
    </message>
    <message>
        <source>The other runs were imported.</source>
        <translation>나머지 판은 가져왔습니다.</translation>
    </message>
    <message>
        <source>The runs have changed since these charts were drawn. Set them against the bots again.</source>
        <translation>차트를 그린 뒤 판 목록이 바뀌었습니다. 봇과 다시 비교하세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::PrecedentMarks</name>
    <message numerus="yes">
        <source>%n cell(s) of %1</source>
        <translation>
            <numerusform>%1의 셀 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>Reads: %1</source>
        <translation>참조하는 셀: %1</translation>
    </message>
</context>
<context>
    <name>hs::ui::PreviewLink</name>
    <message>
        <source>This boss has an error. Fix it in Problems to play.</source>
        <translation>이 보스에 오류가 있습니다. 플레이하려면 문제 패널에서 수정하세요.</translation>
    </message>
    <message>
        <source>This campaign cannot be played yet. Problems says what it needs.</source>
        <translation>이 캠페인은 아직 플레이할 수 없습니다. 필요한 사항은 문제 패널에서 확인하세요.</translation>
    </message>
    <message>
        <source>Add a wave to play this stage.</source>
        <translation>이 스테이지를 플레이하려면 웨이브를 추가하세요.</translation>
    </message>
    <message>
        <source>This stage has an error. Fix it in Problems to play.</source>
        <translation>이 스테이지에 오류가 있습니다. 플레이하려면 문제 패널에서 수정하세요.</translation>
    </message>
    <message>
        <source>Add a stage, or import your Stage.csv, to play.</source>
        <translation>플레이하려면 스테이지를 추가하거나 Stage.csv를 가져오세요.</translation>
    </message>
    <message>
        <source>Say under Views which of your tables holds the spawns, to play.</source>
        <translation>플레이하려면 뷰에서 스폰이 담긴 테이블을 지정하세요.</translation>
    </message>
    <message>
        <source>It has an error. Fix it in Problems to see it here.</source>
        <translation>오류가 있습니다. 문제 창에서 고치면 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제 (%1)</translation>
    </message>
    <message>
        <source>Problems (the first %1 of %2)</source>
        <translation>문제 (%2개 중 처음 %1개)</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>오류나 경고 없음</translation>
    </message>
    <message>
        <source>Pick its meaning</source>
        <translation>의미 선택</translation>
    </message>
    <message>
        <source>Add the row</source>
        <translation>행 추가</translation>
    </message>
    <message>
        <source>Nothing to chart</source>
        <translation>차트 없음</translation>
    </message>
    <message>
        <source>The project has no stage yet.</source>
        <translation>프로젝트에 아직 스테이지가 없습니다.</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>%1 뷰</translation>
    </message>
    <message>
        <source>Only the selected stage&apos;s rows, and the rows that it uses: its monsters, bosses, map and cards</source>
        <translation>선택한 스테이지의 행과 그 스테이지가 쓰는 행(몬스터, 보스, 맵, 카드)만 표시합니다</translation>
    </message>
    <message>
        <source>This stage</source>
        <translation>이 스테이지</translation>
    </message>
    <message>
        <source>Problems (%1 of %2)</source>
        <translation>문제 (%2개 중 %1개)</translation>
    </message>
    <message>
        <source>No errors or warnings in this stage</source>
        <translation>이 스테이지에는 오류나 경고가 없습니다</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>그 밖의 곳</translation>
    </message>
</context>
<context>
    <name>hs::ui::ProjectFlows</name>
    <message>
        <source>Restored the backup of %1.</source>
        <translation>%1 백업을 복원했습니다.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>손상된 파일은 %1 파일로 보관했습니다.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>%1 파일이 손상되어 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 파일이 없어졌습니다.</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>%1 백업 복원</translation>
    </message>
    <message>
        <source>Restored the backup of %1. Undo takes it back.</source>
        <translation>%1 백업을 복원했습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The backup of %1 is the same as the project.</source>
        <translation>%1 백업은 현재 프로젝트와 같습니다.</translation>
    </message>
    <message>
        <source>Built the project from this folder, and linked the two. Edits are written there as you make them.</source>
        <translation>이 폴더로 프로젝트를 만들고 서로 연결했습니다. 편집 내용은 폴더에 바로 기록됩니다.</translation>
    </message>
    <message>
        <source>Link the folder</source>
        <translation>폴더 연결</translation>
    </message>
    <message>
        <source>Your files stay as they are until you export, or link the folder.</source>
        <translation>내보내거나 폴더를 연결하기 전까지 원본 파일은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Linked. Edits are written to %1, and changes made there come back. Commit its .hordesmith folder too.</source>
        <translation>연결했습니다. 편집 내용은 %1에 기록되고, 그곳의 변경 사항도 반영됩니다. 그 안의 .hordesmith 폴더도 커밋하세요.</translation>
    </message>
    <message>
        <source>Reopened your project for this folder, with your edits.</source>
        <translation>이 폴더의 프로젝트를 편집 내용과 함께 다시 열었습니다.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>검토…</translation>
    </message>
    <message>
        <source>Import anyway, and fix them here</source>
        <translation>일단 가져와서 여기서 수정</translation>
    </message>
    <message>
        <source>Nothing was imported: %1.</source>
        <translation>아무것도 가져오지 않았습니다: %1.</translation>
    </message>
    <message>
        <source>Imported %1. %2</source>
        <translation>가져오기 완료: %1. %2</translation>
    </message>
    <message>
        <source>Undo takes it back.</source>
        <translation>실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>This is a copy of %1, so it is not linked: its edits are not written to the game&apos;s folder.</source>
        <translation>%1의 사본이라 연결되어 있지 않습니다. 여기서 편집한 내용은 게임 폴더에 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>내 값 유지</translation>
    </message>
    <message>
        <source>Take the file&apos;s</source>
        <translation>파일 값 사용</translation>
    </message>
    <message>
        <source>Replace what the project has</source>
        <translation>프로젝트 내용 대체</translation>
    </message>
    <message>
        <source>Nothing was imported: it would replace something that the project has.</source>
        <translation>아무것도 가져오지 않았습니다. 가져오면 프로젝트의 내용이 대체됩니다.</translation>
    </message>
    <message>
        <source>The project as it was is kept as %1</source>
        <translation>이전 상태의 프로젝트 사본: %1</translation>
    </message>
    <message>
        <source>Making the project…</source>
        <translation>프로젝트를 만드는 중…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 읽는 중…</translation>
    </message>
    <message>
        <source>Open as a game of its own</source>
        <translation>별도의 게임으로 열기</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>테이블 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::PromptBar</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>hs::ui::QuestionsPage</name>
    <message>
        <source>Stages from %1</source>
        <translation>스테이지: %1</translation>
    </message>
    <message>
        <source>Monsters from %1</source>
        <translation>몬스터: %1</translation>
    </message>
    <message>
        <source>Waves from %1</source>
        <translation>웨이브: %1</translation>
    </message>
    <message>
        <source>Spawns from %1</source>
        <translation>스폰: %1</translation>
    </message>
    <message>
        <source>%1 from the table %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>확정</translation>
    </message>
    <message>
        <source>Propose views again</source>
        <translation>뷰 다시 제안받기</translation>
    </message>
    <message>
        <source>Your views are set</source>
        <translation>뷰가 확정되었습니다</translation>
    </message>
    <message>
        <source>Does the chart look like your game?</source>
        <translation>차트가 내 게임과 비슷한가요?</translation>
    </message>
    <message>
        <source>A few things that your files do not say</source>
        <translation>파일만으로는 알 수 없는 몇 가지</translation>
    </message>
    <message>
        <source>Change them under Edit the views. A new proposal would replace them all; Undo brings them back.</source>
        <translation>뷰 편집에서 바꿀 수 있습니다. 다시 제안받으면 모든 뷰가 교체되며, 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Every result is marked as a guess until you confirm. Your files are not changed by this.</source>
        <translation>확정할 때까지 모든 결과에 추측이라고 표시됩니다. 확정해도 내 파일은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>No table looks like spawns, so there is nothing to propose. Your views stay.</source>
        <translation>스폰으로 보이는 테이블이 없어 제안할 것이 없습니다. 뷰는 그대로 둡니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::ReplayBar</name>
    <message>
        <source>Notes: %1</source>
        <translation>메모: %1</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>직접 조작</translation>
    </message>
    <message>
        <source>Time in the replay</source>
        <translation>리플레이 시점</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>This run plays tables that have been edited since, so it cannot be saved. Fix the errors in Problems, and restart it.</source>
        <translation>이 판에 쓰인 테이블이 그 뒤에 편집되어 저장할 수 없습니다. 문제 패널에서 오류를 수정하고 다시 시작하세요.</translation>
    </message>
    <message>
        <source>You have the controls</source>
        <translation>직접 조작 중</translation>
    </message>
</context>
<context>
    <name>hs::ui::RunBar</name>
    <message>
        <source>Bot</source>
        <translation>봇</translation>
    </message>
    <message>
        <source>Bots play through the same controls as a person. The Bot table has their skills.</source>
        <translation>봇은 사람과 같은 조작으로 플레이합니다. 실력은 Bot 테이블에서 정합니다.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>판 수</translation>
    </message>
    <message>
        <source> runs</source>
        <translation> 판</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>첫 시드</translation>
    </message>
    <message>
        <source>from seed </source>
        <translation>시작 시드 </translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1 봇</translation>
    </message>
</context>
<context>
    <name>hs::ui::SaveStatus</name>
    <message>
        <source>All edits are saved now.</source>
        <translation>편집 내용을 모두 저장했습니다.</translation>
    </message>
    <message>
        <source>Your edits are not saved yet. They are kept, and the next edit tries again. %1</source>
        <translation>편집 내용이 아직 저장되지 않았습니다. 내용은 유지되며 다음 편집 때 다시 시도합니다. %1</translation>
    </message>
    <message>
        <source>Another program changed the project&apos;s file, so it was read again. Undo brings back what you had.</source>
        <translation>다른 프로그램이 프로젝트 파일을 변경하여 다시 읽었습니다. 실행 취소하면 이전 내용으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>The project&apos;s file has changed and cannot be read. What you see is kept: Save now writes it anew if the file is damaged or gone. %1</source>
        <translation>프로젝트 파일이 변경되어 읽을 수 없습니다. 화면의 내용은 유지됩니다. 파일이 손상되었거나 없어졌다면 지금 저장을 눌러 새로 쓸 수 있습니다. %1</translation>
    </message>
    <message>
        <source>Every edit is saved to %1</source>
        <translation>모든 편집 내용은 %1에 저장됩니다</translation>
    </message>
    <message>
        <source>Not saved to %1</source>
        <translation>%1에 저장되지 않음</translation>
    </message>
    <message>
        <source>All edits are saved now. The damaged file is kept as %1.</source>
        <translation>편집 내용을 모두 저장했습니다. 손상된 파일은 %1 파일로 보관했습니다.</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>지금 저장</translation>
    </message>
    <message>
        <source>The last edits are not saved. Fix the cause and close again, or export them. %1</source>
        <translation>마지막 편집 내용이 저장되지 않았습니다. 원인을 해결하고 다시 닫거나, 내용을 내보내세요. %1</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>버리고 닫기</translation>
    </message>
</context>
<context>
    <name>hs::ui::ScaleBar</name>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Scale from</source>
        <translation>조정 시작</translation>
    </message>
    <message>
        <source>to</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>by</source>
        <translation>증감</translation>
    </message>
    <message numerus="yes">
        <source>%n monster(s) now</source>
        <translation>
            <numerusform>현재 몬스터 %n마리</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 → %n monster(s), score %2%</source>
        <translation>
            <numerusform>%1 → %n마리, 점수 %2%</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hs::ui::SideTable</name>
    <message>
        <source>The table beside</source>
        <translation>옆 테이블</translation>
    </message>
    <message>
        <source>Close this table</source>
        <translation>이 테이블 닫기</translation>
    </message>
</context>
<context>
    <name>hs::ui::SimulatePage</name>
    <message>
        <source>Simulate</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Let a bot play this stage many times, to see how often it wins, when and why it dies, and how its runs compare with the forecast.</source>
        <translation>봇에게 이 스테이지를 여러 번 플레이시켜 얼마나 자주 이기는지, 언제 왜 죽는지, 예측과 얼마나 다른지 확인하세요.</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>종료 조건</translation>
    </message>
    <message>
        <source>Play the number of runs above</source>
        <translation>위의 판 수만큼 플레이</translation>
    </message>
    <message>
        <source>Until the win rate is known to ±%1</source>
        <translation>승률 오차가 ±%1 이내일 때까지</translation>
    </message>
    <message>
        <source>Click a death to watch it, or a time in a band to play from there with a typical build.</source>
        <translation>사망 기록을 클릭하면 재생되고, 띠 안의 시점을 클릭하면 일반적인 빌드로 그때부터 플레이합니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::SnapshotChoice</name>
    <message>
        <source>with no comparison</source>
        <translation>비교 없음</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>%1 대비</translation>
    </message>
    <message>
        <source>Name of the snapshot</source>
        <translation>스냅샷 이름</translation>
    </message>
    <message>
        <source>It keeps the tables and maps as they are now, inside the project.</source>
        <translation>현재 테이블과 맵을 그대로 프로젝트 안에 보관합니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::SourceForm</name>
    <message>
        <source>A plain table</source>
        <translation>일반 테이블</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Korean, CP949</source>
        <translation>한국어, CP949</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>일본어</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>중국어 간체</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>중국어 번체</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>서유럽어</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>중부 유럽어</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>키릴 문자</translation>
    </message>
    <message>
        <source>Their header</source>
        <translation>원본 헤더</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>처음 값</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>대응 열</translation>
    </message>
    <message>
        <source>Unit scale ×</source>
        <translation>단위 배율 ×</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>Header on line</source>
        <translation>헤더 줄 번호</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>파일에 없음</translation>
    </message>
    <message>
        <source>A value for every row</source>
        <translation>모든 행에 넣을 값</translation>
    </message>
    <message>
        <source>Your own column</source>
        <translation>사용자 열</translation>
    </message>
    <message>
        <source>Our value is the file&apos;s times this: 60 for minutes, 0.001 for milliseconds, 1/60 for frames. Export converts back.</source>
        <translation>파일의 값에 이 수를 곱해 사용합니다. 분은 60, 밀리초는 0.001, 프레임은 1/60입니다. 내보낼 때는 원래 단위로 되돌립니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::StageChartGrid</name>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격력</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>실측할 수 없습니다</translation>
    </message>
</context>
<context>
    <name>hs::ui::StageCharts</name>
    <message>
        <source>Spawned</source>
        <translation>스폰 수</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>생존</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Scale a range…</source>
        <translation>구간 증감…</translation>
    </message>
    <message>
        <source>More or fewer monsters between two times. Dragging in the timeline&apos;s empty space marks them too.</source>
        <translation>두 시점 사이의 몬스터를 늘리거나 줄입니다. 타임라인의 빈 곳을 드래그해 구간을 지정할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Problems, below, lists it.</source>
        <translation>아래 문제 패널에서 확인하세요.</translation>
    </message>
    <message>
        <source>There is no stage to chart yet. Add a row to the Stage table, import your Stage.csv, or choose New wave arena or New boss in the Edit menu.</source>
        <translation>아직 차트로 그릴 스테이지가 없습니다. Stage 테이블에 행을 추가하거나, Stage.csv를 가져오거나, 편집 메뉴에서 새 웨이브 아레나 또는 새 보스를 선택하세요.</translation>
    </message>
    <message>
        <source>Wave %1: %2</source>
        <translation>웨이브 %1: %2</translation>
    </message>
    <message>
        <source>Forecast for stage %1: %2</source>
        <translation>스테이지 %1 예측: %2</translation>
    </message>
    <message>
        <source>There is no stage to chart yet. Under Views, say which of your tables holds the spawns.</source>
        <translation>아직 차트로 그릴 스테이지가 없습니다. 뷰에서 스폰이 담긴 테이블을 지정하세요.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>Show or hide the timeline</source>
        <translation>타임라인 표시/숨기기</translation>
    </message>
    <message>
        <source>Show or hide the stage&apos;s charts</source>
        <translation>스테이지 차트 표시/숨기기</translation>
    </message>
    <message>
        <source>Arithmetic on the tables, supposing that each firing is killed before the next. Refills come from the played runs.</source>
        <translation>스폰된 몬스터를 다음 스폰 전에 모두 처치한다고 가정하고 테이블로 계산한 값입니다. 보충되는 수는 실측한 판에서 가져옵니다.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>위험도</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>No run came this far</source>
        <translation>여기까지 온 판이 없습니다</translation>
    </message>
    <message>
        <source>Danger %1</source>
        <translation>위험도 %1</translation>
    </message>
</context>
<context>
    <name>hs::ui::StageGlance</name>
    <message>
        <source>Spawned</source>
        <translation>스폰 수</translation>
    </message>
    <message>
        <source>No chart yet: %1</source>
        <translation>아직 차트가 없습니다: %1</translation>
    </message>
    <message>
        <source>The chart appears here as soon as a view makes spawn rules.</source>
        <translation>뷰가 스폰 규칙을 만들면 여기에 차트가 나타납니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>hs::ui::StageTabs</name>
    <message>
        <source>The stage&apos;s tables</source>
        <translation>스테이지의 테이블</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Spawn rules</source>
        <translation>스폰 규칙</translation>
    </message>
    <message>
        <source>Quota</source>
        <translation>유지 수</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Things to use</source>
        <translation>상호작용 오브젝트</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>hs::ui::StartPage</name>
    <message>
        <source>Edit a stage&apos;s tables, see the charts move, and play it.</source>
        <translation>스테이지의 테이블을 편집하고, 차트의 변화를 보고, 직접 플레이하세요.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>최근 프로젝트</translation>
    </message>
</context>
<context>
    <name>hs::ui::StepTimeline</name>
    <message>
        <source>Steps</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Drag to change %1</source>
        <translation>드래그하여 %1 변경</translation>
    </message>
    <message>
        <source>Drag to change %1 in %2, wherever that is played</source>
        <translation>드래그하여 %2의 %1 변경 (쓰이는 모든 곳에 적용)</translation>
    </message>
    <message>
        <source>A double click opens the move that it runs</source>
        <translation>더블 클릭하면 이 스텝이 실행하는 동작을 엽니다</translation>
    </message>
    <message>
        <source>This move has no steps. Add step gives it the first.</source>
        <translation>이 동작에는 스텝이 없습니다. 스텝 추가로 첫 스텝을 만드세요.</translation>
    </message>
    <message>
        <source>This phase has no entry move. Name one in its EntryMove cell, in the Inspector.</source>
        <translation>이 페이즈에는 진입 동작이 없습니다. 인스펙터의 EntryMove 셀에 지정하세요.</translation>
    </message>
    <message>
        <source>This phase does not play this pattern. A double click on its cell adds it.</source>
        <translation>이 페이즈에서는 이 패턴을 쓰지 않습니다. 해당 셀을 더블 클릭하면 추가됩니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1: this step has an error</source>
        <translation>%1: 이 스텝에 오류가 있습니다</translation>
    </message>
    <message>
        <source>or open, on a miss</source>
        <translation>빗나가면 빈틈</translation>
    </message>
    <message>
        <source>wind-up</source>
        <translation>준비 동작</translation>
    </message>
    <message>
        <source>active</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>recovery</source>
        <translation>후딜레이</translation>
    </message>
    <message>
        <source>bounces, at most</source>
        <translation>튕김, 최대</translation>
    </message>
    <message>
        <source>about</source>
        <translation>약</translation>
    </message>
</context>
<context>
    <name>hs::ui::SweepPage</name>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>Second cell, if any</source>
        <translation>두 번째 셀 (선택)</translation>
    </message>
    <message>
        <source>Name a cell and its values, as a list or as FROM:TO:STEPS, for curves of the win rate and the danger. A second cell makes heat maps. Nothing is edited.</source>
        <translation>셀과 그 값을 목록이나 FROM:TO:STEPS 형식으로 지정하면 승률과 위험도 곡선을 그립니다. 두 번째 셀을 지정하면 히트맵이 됩니다. 데이터는 바뀌지 않습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::TableChart</name>
    <message>
        <source>The columns to chart</source>
        <translation>차트에 그릴 열</translation>
    </message>
    <message>
        <source>What to chart them against</source>
        <translation>가로축</translation>
    </message>
    <message>
        <source>Hide this chart</source>
        <translation>이 차트 숨기기</translation>
    </message>
    <message>
        <source>Pick a column of numbers under Y.</source>
        <translation>Y에서 숫자 열을 고르세요.</translation>
    </message>
    <message>
        <source>No row has a number to chart.</source>
        <translation>차트에 그릴 숫자가 있는 행이 없습니다.</translation>
    </message>
    <message>
        <source>Left out, for want of a number: %1.</source>
        <translation>숫자가 아니어서 제외: %1.</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>로그 눈금</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>The row number</source>
        <translation>행 번호</translation>
    </message>
</context>
<context>
    <name>hs::ui::TableEditor</name>
    <message>
        <source>Copy stand-ins here</source>
        <translation>대체값을 여기에 복사</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Words that a row must have, or tests such as Hp&gt;20 or MonsterId=Bat</source>
        <translation>행에 포함될 단어, 또는 Hp&gt;20, MonsterId=Bat 같은 조건</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>찾기 및 바꾸기…</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>행 필터</translation>
    </message>
    <message>
        <source>Sort, formula and more for this column…</source>
        <translation>이 열의 정렬, 수식 등…</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>열 추가…</translation>
    </message>
    <message>
        <source>Delete this table</source>
        <translation>이 테이블 삭제</translation>
    </message>
    <message>
        <source>Show the unused columns</source>
        <translation>미사용 열 표시</translation>
    </message>
    <message>
        <source>Colour scales</source>
        <translation>색조 표시</translation>
    </message>
    <message>
        <source>Built-in stand-ins serve in place of the rows that this table lacks.</source>
        <translation>이 테이블에 없는 행은 기본 대체값이 대신합니다.</translation>
    </message>
    <message>
        <source>Any formula can use these by name: type =Hp * Growth into a number cell.</source>
        <translation>어느 수식에서나 이름으로 쓸 수 있습니다. 숫자 셀에 =Hp * Growth처럼 입력하세요.</translation>
    </message>
    <message>
        <source>No rows yet: press Add row, or import a CSV file.</source>
        <translation>아직 행이 없습니다. 행 추가를 누르거나 CSV 파일을 가져오세요.</translation>
    </message>
    <message>
        <source>Preview only: your game&apos;s files lack this table, so it is not exported.</source>
        <translation>미리보기 전용: 게임 파일에 없는 테이블이므로 내보내지 않습니다.</translation>
    </message>
    <message>
        <source>Exported as %1.</source>
        <translation>%1 파일로 내보냅니다.</translation>
    </message>
    <message>
        <source>My game reads it</source>
        <translation>내 게임에서 사용</translation>
    </message>
    <message>
        <source>Make preview only</source>
        <translation>미리보기 전용으로 전환</translation>
    </message>
    <message>
        <source>From your tables, by the view %1. An edit changes your cell; a shaded ƒ cell is worked out.</source>
        <translation>%1 뷰가 내 테이블로 만든 행입니다. 편집하면 원본 셀이 바뀌며, 음영이 있는 ƒ 셀은 계산된 값입니다.</translation>
    </message>
    <message>
        <source>No view reads this table, so the charts and the preview ignore it.</source>
        <translation>이 테이블을 읽는 뷰가 없어 차트와 미리보기에 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>Make a view of it</source>
        <translation>뷰 만들기</translation>
    </message>
    <message>
        <source>Your game&apos;s table. It reaches the charts through the view %1.</source>
        <translation>내 게임의 테이블입니다. %1 뷰를 거쳐 차트에 반영됩니다.</translation>
    </message>
    <message>
        <source>Rows that were added here are preview only.</source>
        <translation>여기서 추가한 행은 미리보기 전용입니다.</translation>
    </message>
    <message>
        <source>Chart of this table</source>
        <translation>이 테이블의 차트</translation>
    </message>
    <message>
        <source>Chart this column</source>
        <translation>이 열을 차트로</translation>
    </message>
    <message>
        <source>Find the next</source>
        <translation>다음 찾기</translation>
    </message>
    <message>
        <source>Show formulas</source>
        <translation>수식 표시</translation>
    </message>
</context>
<context>
    <name>hs::ui::TableModel</name>
    <message>
        <source>Typed in place of =%1</source>
        <translation>=%1 대신 직접 입력한 값</translation>
    </message>
    <message>
        <source>From the column: =%1</source>
        <translation>열 수식: =%1</translation>
    </message>
    <message>
        <source>(preview only)</source>
        <translation>(미리보기 전용)</translation>
    </message>
    <message>
        <source>Your own column. Formulas can use it, and the preview ignores it.</source>
        <translation>사용자 열입니다. 수식에서 쓸 수 있으며 미리보기에서는 무시합니다.</translation>
    </message>
    <message>
        <source>Shown as the file&apos;s value × %1.</source>
        <translation>파일의 값 × %1 값으로 표시됩니다.</translation>
    </message>
    <message>
        <source>Your game&apos;s file lacks it, so it is not exported. Right-click to say that your game reads it.</source>
        <translation>게임 파일에 없으므로 내보내지 않습니다. 게임에서 사용한다면 우클릭하여 지정하세요.</translation>
    </message>
    <message>
        <source>(designer only)</source>
        <translation>(기획자 전용)</translation>
    </message>
    <message>
        <source>Your own column. Formulas and views can use it. Right-click to give it a type.</source>
        <translation>직접 만든 열입니다. 수식과 뷰에서 쓸 수 있습니다. 오른쪽 클릭으로 타입을 지정하세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::TablePicker</name>
    <message>
        <source>Find a table or a column</source>
        <translation>테이블이나 열 찾기</translation>
    </message>
    <message>
        <source>Let Hordesmith guess</source>
        <translation>Hordesmith의 추측 사용</translation>
    </message>
    <message>
        <source>This table holds the spawns</source>
        <translation>이 테이블에 스폰이 있습니다</translation>
    </message>
    <message>
        <source>Which table says what spawns, and when?</source>
        <translation>무엇이 언제 스폰되는지는 어느 테이블에 있나요?</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>The project has no table of your own yet. Drop your game&apos;s folder on the window.</source>
        <translation>프로젝트에 아직 내 테이블이 없습니다. 게임 폴더를 창에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Pick it, and then say which of its columns is which. Or let Hordesmith guess.</source>
        <translation>테이블을 고른 뒤 각 열의 뜻을 지정하세요. Hordesmith의 추측을 써도 됩니다.</translation>
    </message>
    <message>
        <source>Hordesmith found no table that it takes for spawns. Pick yours, and then say which of its columns is which. Spawns that are written in code cannot be read.</source>
        <translation>스폰으로 보이는 테이블을 찾지 못했습니다. 직접 고른 뒤 각 열의 뜻을 지정하세요. 코드에 적힌 스폰은 읽을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::TargetsPage</name>
    <message>
        <source>Check targets</source>
        <translation>목표 검사</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Edit the targets</source>
        <translation>목표 편집</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>보고서 작성…</translation>
    </message>
    <message>
        <source>What the report covers</source>
        <translation>보고서 범위</translation>
    </message>
    <message>
        <source>this stage or campaign</source>
        <translation>이 스테이지 또는 캠페인</translation>
    </message>
    <message>
        <source>What the report compares with</source>
        <translation>보고서의 비교 대상</translation>
    </message>
    <message>
        <source>Report on</source>
        <translation>보고서 범위</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>보고서 작성</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 파일을 작성했습니다.</translation>
    </message>
    <message>
        <source>Targets are rows of the Target table: a bot&apos;s win rate, danger or time, a card&apos;s worth, or a stage&apos;s count or score. Each is met, missed, inconclusive or not measured. The report is one HTML file with the overview, the targets, testers&apos; notes, each stage&apos;s charts and the problems.</source>
        <translation>목표는 Target 테이블의 행입니다. 봇의 승률, 위험도, 시간이나 카드의 가치, 스테이지의 마릿수나 점수를 정합니다. 각 목표는 달성, 미달성, 판정 보류, 측정 안 함 중 하나가 됩니다. 보고서는 개요, 목표, 테스터의 메모, 스테이지별 차트와 문제를 담은 HTML 파일 하나입니다.</translation>
    </message>
    <message>
        <source>the whole game</source>
        <translation>게임 전체</translation>
    </message>
    <message>
        <source>Which runs the report rests on</source>
        <translation>보고서의 근거가 되는 판</translation>
    </message>
    <message>
        <source>from the overview&apos;s %1 runs</source>
        <translation>개요의 %1판으로</translation>
    </message>
    <message>
        <source>from the runs set above</source>
        <translation>위에서 정한 판 수로</translation>
    </message>
</context>
<context>
    <name>hs::ui::ThingBar</name>
    <message>
        <source>New wave arena</source>
        <translation>새 웨이브 아레나</translation>
    </message>
    <message>
        <source>New</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>새 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 복제</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Add from the library…</source>
        <translation>라이브러리에서 추가…</translation>
    </message>
</context>
<context>
    <name>hs::ui::ThingPage</name>
    <message>
        <source>Loop</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>The preview shows the stage</source>
        <translation>미리보기에 스테이지를 표시합니다</translation>
    </message>
    <message>
        <source>It cannot be played until the errors in Problems are fixed.</source>
        <translation>문제 창의 오류를 고치기 전에는 플레이할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::TimePlot</name>
    <message>
        <source>Draw %1</source>
        <translation>%1번째 뽑기</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>No escape was found</source>
        <translation>회피 방법을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>%1% short of its target</source>
        <translation>목표보다 %1% 낮음</translation>
    </message>
    <message>
        <source>%1% over its target</source>
        <translation>목표보다 %1% 높음</translation>
    </message>
</context>
<context>
    <name>hs::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>%1: %2 from %3, limited by %4.
Drag it to move it, or an edge to change when it starts or ends.</source>
        <translation>%1: %3부터 %2마리, 제한 요인: %4.
드래그하면 이동하고, 가장자리를 드래그하면 시작이나 종료 시점이 바뀝니다.</translation>
    </message>
    <message>
        <source>Drag here to mark a time range, and scale it.</source>
        <translation>여기를 드래그해 시간 구간을 지정하고 배율을 조정하세요.</translation>
    </message>
    <message>
        <source>Add a spawn rule to see it here.</source>
        <translation>스폰 규칙을 추가하면 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::TunePage</name>
    <message>
        <source>Tune</source>
        <translation>자동 조정</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>수량</translation>
    </message>
    <message>
        <source>The waves&apos; targets</source>
        <translation>웨이브 목표</translation>
    </message>
    <message>
        <source>Also preview-only cells</source>
        <translation>미리보기 전용 셀 포함</translation>
    </message>
    <message>
        <source>Its own choice, or</source>
        <translation>자동 선택 또는</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Cells that your game&apos;s files lack. Moving them changes the preview, and not your game.</source>
        <translation>게임 파일에 없는 셀입니다. 조정하면 미리보기만 바뀌고 실제 게임은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Cells that may move:</source>
        <translation>조정 가능한 셀:</translation>
    </message>
    <message>
        <source>The data has been edited since this was proposed. Tune again.</source>
        <translation>제안 이후 데이터가 편집되었습니다. 자동 조정을 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Applied, as one undo step.</source>
        <translation>적용했습니다. 실행 취소 한 번으로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>무관</translation>
    </message>
    <message>
        <source>Apply the nearest</source>
        <translation>가장 가까운 값 적용</translation>
    </message>
    <message>
        <source>The one wave to tune</source>
        <translation>자동 조정할 웨이브 하나</translation>
    </message>
    <message>
        <source>every wave</source>
        <translation>모든 웨이브</translation>
    </message>
    <message>
        <source>only wave</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Remove the worst spike, or give targets, or none to use this stage&apos;s Target rows and its waves&apos; targets. Danger is how near a run comes to losing, where 1 is a loss. Tune proposes round numbers, plays them on fresh seeds, and changes nothing until you apply them.</source>
        <translation>가장 심한 급등을 없애거나 목표를 입력하세요. 비워 두면 이 스테이지의 Target 행과 웨이브 목표를 사용합니다. 위험도는 패배에 얼마나 가까웠는지를 나타내며 1이면 패배입니다. 깔끔한 수치를 제안하고 새 시드로 플레이해 보며, 적용하기 전에는 아무것도 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>위험도</translation>
    </message>
    <message>
        <source>Of the whole run, or of the one wave that is named.</source>
        <translation>판 전체 또는 지정한 웨이브 하나의 위험도입니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Remove the spike: %1</source>
        <translation>급등 없애기: %1</translation>
    </message>
    <message>
        <source>Remove the worst spike</source>
        <translation>가장 심한 급등 없애기</translation>
    </message>
    <message>
        <source>The wave or stretch whose danger stands out most, if any does.</source>
        <translation>위험도가 가장 두드러지는 웨이브나 구간입니다(있는 경우).</translation>
    </message>
</context>
<context>
    <name>hs::ui::ViewEditor</name>
    <message>
        <source>Rename…</source>
        <translation>이름 변경…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Save as a recipe…</source>
        <translation>레시피로 저장…</translation>
    </message>
    <message>
        <source>A view fills one of Hordesmith&apos;s tables from one of your game&apos;s. Add one for the spawn rules first, and then one for the monsters.</source>
        <translation>뷰는 내 게임의 테이블로 Hordesmith의 테이블을 채웁니다. 먼저 스폰 규칙의 뷰를, 그다음 몬스터의 뷰를 추가하세요.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>No view yet</source>
        <translation>뷰 없음</translation>
    </message>
    <message>
        <source>Games whose tables have the same fields will then get these views proposed.</source>
        <translation>테이블의 필드가 같은 게임을 열면 이 뷰들을 제안합니다.</translation>
    </message>
    <message>
        <source>Add a view</source>
        <translation>뷰 추가</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>그 밖의 테이블</translation>
    </message>
    <message>
        <source>Rename the view %1 to</source>
        <translation>%1 뷰의 새 이름</translation>
    </message>
    <message>
        <source>The recipe&apos;s name</source>
        <translation>레시피 이름</translation>
    </message>
    <message>
        <source>Saved the recipe as %1.</source>
        <translation>레시피를 %1에 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>hs::ui::ViewForm</name>
    <message>
        <source>Show all its columns</source>
        <translation>모든 열 표시</translation>
    </message>
    <message>
        <source>if empty: %1</source>
        <translation>비우면: %1</translation>
    </message>
    <message numerus="yes">
        <source>It makes %n row(s).</source>
        <translation>
            <numerusform>행 %n개를 만듭니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Every row needs this. Pick the column that has it.</source>
        <translation>모든 행에 필요한 값입니다. 이 값이 있는 열을 고르세요.</translation>
    </message>
</context>
<context>
    <name>hs::ui::ViewsWorkspace</name>
    <message>
        <source>The pages of the views</source>
        <translation>뷰 페이지</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Edit the views</source>
        <translation>뷰 편집</translation>
    </message>
    <message>
        <source>The tables that the view reads</source>
        <translation>뷰가 읽는 테이블</translation>
    </message>
</context>
<context>
    <name>hs::ui::WaveBar</name>
    <message>
        <source>boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%2초에 %1</translation>
    </message>
    <message>
        <source>%1 every %2 s from %3 s</source>
        <translation>%3초부터 %2초마다 %1</translation>
    </message>
    <message>
        <source>%1 every %2 s</source>
        <translation>%2초마다 %1</translation>
    </message>
    <message>
        <source>Add wave</source>
        <translation>웨이브 추가</translation>
    </message>
    <message>
        <source>Adds the next wave, with the length, cap, monsters and frequency that fit its number</source>
        <translation>웨이브 번호에 맞는 길이, 상한, 몬스터, 빈도로 다음 웨이브를 추가합니다</translation>
    </message>
    <message>
        <source>Fill out the stage, or add another kind of wave</source>
        <translation>스테이지 채우기 또는 다른 종류의 웨이브 추가</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>삽입</translation>
    </message>
    <message>
        <source>Adds a timing template or a squad to this wave</source>
        <translation>이 웨이브에 타이밍 템플릿이나 분대를 추가합니다</translation>
    </message>
    <message>
        <source>Play this wave</source>
        <translation>이 웨이브 플레이</translation>
    </message>
    <message>
        <source>Duplicate this wave</source>
        <translation>이 웨이브 복제</translation>
    </message>
    <message>
        <source>Delete this wave</source>
        <translation>이 웨이브 삭제</translation>
    </message>
    <message>
        <source>Duplicate this wave. Later waves move up by one.</source>
        <translation>이 웨이브를 복제합니다. 이후 웨이브는 하나씩 뒤로 밀립니다.</translation>
    </message>
    <message>
        <source>Delete this wave and its rows. Later waves move down by one.</source>
        <translation>이 웨이브와 그 행을 삭제합니다. 이후 웨이브는 하나씩 앞당겨집니다.</translation>
    </message>
    <message>
        <source>Fill out to %1 waves</source>
        <translation>%1웨이브까지 채우기</translation>
    </message>
    <message>
        <source>Add a normal wave</source>
        <translation>일반 웨이브 추가</translation>
    </message>
    <message>
        <source>Add a boss wave</source>
        <translation>보스 웨이브 추가</translation>
    </message>
    <message>
        <source>Add a bonus wave</source>
        <translation>보너스 웨이브 추가</translation>
    </message>
    <message>
        <source>Add a survival wave</source>
        <translation>서바이벌 웨이브 추가</translation>
    </message>
    <message>
        <source>Timing, for the chaser (or select a row&apos;s monster first)</source>
        <translation>타이밍: 추적형 (또는 행의 몬스터를 먼저 선택)</translation>
    </message>
    <message>
        <source>Timing, for %1</source>
        <translation>타이밍: %1</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>분대</translation>
    </message>
    <message>
        <source>from wave %1, threat %2</source>
        <translation>웨이브 %1부터, 위협도 %2</translation>
    </message>
    <message>
        <source>Propose spawns</source>
        <translation>스폰 제안</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>Gives spawn rows to the waves that have none, or offers other rows for this wave</source>
        <translation>스폰 행이 없는 웨이브에 행을 채우거나, 이 웨이브에 다른 행을 제안합니다</translation>
    </message>
    <message>
        <source>Every wave has spawn rows. Replace those of wave %1 with proposed ones?</source>
        <translation>모든 웨이브에 스폰 행이 있습니다. 웨이브 %1의 행을 제안된 행으로 바꿀까요?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Starts the preview at this wave, with the typical build of that moment</source>
        <translation>그 시점의 대표 빌드로 이 웨이브부터 미리보기를 시작합니다</translation>
    </message>
    <message>
        <source>Go to the worst spike</source>
        <translation>가장 심한 급등으로 이동</translation>
    </message>
</context>
<context>
    <name>hs::ui::WaveStrip</name>
    <message>
        <source>Waves</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>No waves yet. Add wave proposes the first, and its menu fills out twenty.</source>
        <translation>아직 웨이브가 없습니다. 웨이브 추가를 누르면 첫 웨이브를 제안하고, 그 메뉴에서 20개까지 채울 수 있습니다.</translation>
    </message>
    <message>
        <source>Wave %1. %2</source>
        <translation>웨이브 %1. %2</translation>
    </message>
</context>
<context>
    <name>hs::ui::WeaponPage</name>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>A few</source>
        <translation>소수</translation>
    </message>
    <message>
        <source>The preview loops it against a few dummies. Click it to walk about.</source>
        <translation>미리보기에서 허수아비 몇을 상대로 반복합니다. 미리보기를 클릭하면 걸어 다닐 수 있습니다.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>단일</translation>
    </message>
    <message>
        <source>Against one dummy, which stands where DPS is measured</source>
        <translation>DPS를 측정하는 위치에 선 허수아비 하나를 상대합니다</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>무리</translation>
    </message>
    <message>
        <source>Against the crowd on which DPS is measured</source>
        <translation>DPS 측정에 쓰는 무리를 상대합니다</translation>
    </message>
    <message>
        <source>The level at which the preview shows it</source>
        <translation>미리보기에 표시할 레벨</translation>
    </message>
    <message>
        <source>All weapons</source>
        <translation>모든 무기</translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation>레벨별 요약</translation>
    </message>
    <message>
        <source>Edit the levels</source>
        <translation>레벨 편집</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>레벨 추가</translation>
    </message>
    <message>
        <source>It evolves from %1, and keeps what that one&apos;s levels gave.</source>
        <translation>%1에서 진화하며, 그 무기의 레벨 효과를 유지합니다.</translation>
    </message>
    <message>
        <source>Adding a level replaces its usual growth with a table.</source>
        <translation>레벨을 추가하면 기본 성장 대신 레벨 테이블이 적용됩니다.</translation>
    </message>
    <message>
        <source>In a run, the PlayerDps table scales its damage.</source>
        <translation>실제 플레이에서는 PlayerDps 테이블에 맞춰 피해가 조정됩니다.</translation>
    </message>
    <message>
        <source>Levels of %1</source>
        <translation>%1의 레벨</translation>
    </message>
    <message>
        <source>measuring…</source>
        <translation>측정 중…</translation>
    </message>
</context>
<context>
    <name>hs::ui::Workspaces</name>
    <message>
        <source>Main</source>
        <translation>기본</translation>
    </message>
</context>
</TS>
