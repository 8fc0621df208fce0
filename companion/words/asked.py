"""The words that players use when they ask about each topic, in every language at once. They are model-written."""

SAME = {
    "plant": "power plant, power station, powerplant, station, factory, generator",
    "fuel": "resource, raw material, commodity, goods, ressource, brennstoff, 资源, 燃料",
    "garbage": "trash, waste, rubbish",
    "uranium": "nuclear",
    "money": "cash, elektro, funds",
    "city": "town",
    "kraftwerk": "kw, anlage",
    "电厂": "发电厂, 电站",
    "start": "begin, trigger, kick in",
    "step": "stage, era",
    "step 2 start": "phase 2 start, phase 2 begin, phase two start, phase two begin, second step",
    "step 3 start": "phase 3 start, phase 3 begin, phase three start, phase three begin, third step",
    "end": "finish, game over",
    "第2时期": "第二阶段, 第2阶段, 阶段二, 阶段2, 第二步, 第2步",
    "第3时期": "第三阶段, 第3阶段, 阶段三, 阶段3, 第三步, 第3步",
    "2": "two, ii, zwei, 二",
    "3": "three, iii, drei, 三",
}
"""Each word stands for those beside it, in questions and in rules alike."""

IDLE = """
a about all allowed am an and any are as at be by can could do does for from get happen happens has have how i if in is
it its may me much must my of on one or our should so that the their them then there they this to us was we what when
where which who whose why will with work works you your
aber alle als am an auch auf aus bei bekomme bin darf das dass dem den der des die du dürfen ein eine einem einen einer
es für geht gibt hat ich ihr im in ist kann können man mein meine meinen meiner mit muss müssen oder passiert sich sind
um und viel viele vom von wann warum was welche wenn wer werden wie wir wird wo zu zum zur
什么时候 为什么 怎么办 可不可以 是不是 可以 什么 怎么 如何 多少 是否 能否 如果 我们 需要 我 吗 呢 的 了 是 能 要 谁 会 吧
"""
"""Words that say nothing of a question's topic."""

ASKED = {
    "summary": """overview, how to play, basics, aim, goal, objective, quick rules, überblick, ziel, kurzregel, 概要, 目标, 怎么玩""",
    "different": """difference, special rules, changes, this map, this board, edition, unterschied, sonderregel, 区别, 特殊规则""",
    "mistakes": """mistake, wrong, forget, common error, fehler, falsch, 错误, 常见""",
    "setup": """set up, setup, prepare, starting money, start with, begin with, start the game, initial, regions, areas, zones,
        number of regions, how many players, remove plants, plants removed, deck, shuffle, plant 13, on top, first order,
        aufbau, vorbereitung, startgeld, startkapital, gebiete, regionen, spielerzahl, spielbeginn, stapel, aussortieren,
        设置, 准备, 初始, 起始资金, 开局, 区域, 几个区, 牌堆, 人数""",
    "turns": """phases, phase order, sequence, round structure, turn, secret, hidden, hide money, open money, show money, public,
        private, see money, count money, loan, borrow, lend, credit, debt, gift, give money, trade, swap with, sell to,
        negotiate, deal, phasen, ablauf, rundenablauf, geheim, verdeckt, offen, verstecken, leihen, kredit, schulden,
        tauschen, handeln, schenken, 阶段, 流程, 保密, 公开, 隐藏, 借钱, 贷款, 交易, 赠送""",
    "order": """turn order, player order, goes first, go first, first player, start player, last player, leader, reorder,
        determine order, order tie, tie in order, same cities, number of cities, equal cities, reverse order, ranking,
        reihenfolge, spielerreihenfolge, zugreihenfolge, startspieler, zuerst, erster, gleich viele städte, fängt an,
        顺序, 顺位, 先手, 先行动, 城市数相同, 排名""",
    "auction": """bid, bidding, minimum bid, opening bid, raise, outbid, pass, passing, drop out, rejoin, re-enter, auction, buy plant,
        two plants, second plant, plants per round, plants a round, must buy, have to buy, last bidder, last player pays,
        nominate, face value, bieten, gebot, mindestgebot, überbieten, passen, aussteigen, versteigerung, auktion, ersteigern,
        kraftwerk kaufen, zwei kraftwerke, pro runde, 拍卖, 竞拍, 出价, 竞价, 起拍, 加价, 弃权, 放弃, 底价, 买电厂, 每回合买""",
    "scrap": """plant limit, max plants, maximum plants, many plants, plants own, plants keep, fourth plant, 4th plant,
        fifth plant, too many plants, discard, discard plant, scrap, replace plant, get rid, throw away, retire, old plant,
        just bought, new plant, sell plant, fuel discarded, fuel scrapped, fuel lost, kraftwerkslimit, viertes kraftwerk,
        kraftwerke besitzen, kraftwerke haben, höchstens kraftwerke, maximal kraftwerke, abgeben, abreißen, verschrotten,
        abwerfen, ersetzen, 电厂上限, 几座电厂, 几个电厂, 第四座, 弃掉, 丢弃, 报废, 淘汰, 拥有电厂, 最多电厂""",
    "market": """plant market, future market, current market, actual market, on offer, nobody buys, no one buys, nobody bought,
        everyone passes, everybody passes, all pass, no plant sold, no plant bought, unsold, draw plant, new card, highest plant,
        under the deck, bottom, deck empty, deck runs out, update market, refill plant market, top row, bottom row,
        kraftwerksmarkt, zukunftsmarkt, aktueller markt, niemand kauft, keiner kauft, alle passen, nachziehen, höchstes kraftwerk,
        unter den stapel, stapel leer, 电厂市场, 未来市场, 当前市场, 没人买, 没有人买, 无人购买, 都弃权, 抽牌, 牌堆底""",
    "outgrown": """obsolete, outdated, too small, too low, plant number, lower than cities, equal to cities, small plants, low plant,
        plant removed, remove lowest, leaves market, veraltet, zu klein, kleiner als, städtezahl, 过时, 编号小于, 编号不大于""",
    "discount": """discount, discount token, discounted, rebate, cheap plant, minimum 1, rabatt, rabattmarker, 折扣, 打折""",
    "fuel": """buy fuel, fuel price, fuel cost, store, storage, stockpile, hoard, hold fuel, plant hold, coal plant, oil plant, capacity fuel, extra fuel, twice, double, move fuel,
        rearrange, transfer, shift, between plants, hybrid, mix, coal, oil, garbage, uranium, sold out, sell fuel, fuel limit,
        fuel first, eco, green, wind, rohstoff, rohstoffe kaufen, lagern, lager, umlagern, verschieben, umverteilen, doppelt,
        kohle, öl, müll, uran, ausverkauft, hybridkraftwerk, 原料, 买原料, 储存, 存放, 存储, 两倍, 移动, 转移, 混合, 煤, 石油, 垃圾, 铀, 卖完""",
    "building": """build, house, connect, connection, connection cost, connection fee, link, route, path, through, pass through, skip, jump,
        leapfrog, cross, full city, occupied, blocked, same city, twice city, second house, first city, starting city, start city,
        city cost, house cost, adjacent, network, expand, cities a turn, many cities build, outside, out of houses, share city,
        bauen, haus, häuser, verbindung, verbindungskosten, anschluss, anschließen, leitung, durch, überspringen, volle stadt,
        besetzt, erste stadt, startstadt, netz, baukosten, 建造, 建房, 建城, 房子, 房屋, 连接, 连接费, 线路, 穿过, 经过, 跳过, 已满, 第一座城市""",
    "tableau": """tableau, slot, swap cards, arrange, shelter, platz, unterkunft, 面板, 住所""",
    "labour": """worker, hire, wage, labor, labour, arbeiter, anwerben, lohn, 工人, 雇佣""",
    "technology": """technology, tech, technologie, 科技, 技术""",
    "markers": """marker, discount, rabatt, 标记, 折扣""",
    "income": """income, earn, money cities, money powering, money city, paid, payment, payout, payday, salary, revenue, profit, power cities, powering, supply cities, run plant, fire,
        burn, operate, unpowered, fewer cities, no cities powered, zero, excess, surplus, half, partly, partial, bureaucracy,
        einkommen, einnahmen, verdienen, auszahlung, versorgen, betreiben, verbrennen, bürokratie, 收入, 供电, 发电, 赚钱, 收益, 运行, 行政""",
    "refill": """refill, restock, resupply, replenish, replenishment, top up, add fuel, fuel added, new fuel, fuel come back, fuel return,
        fuel market refill, supply empty, supply runs out, not enough tokens, nachfüllen, auffüllen, nachschub, nachlegen,
        aufgefüllt, nachgefüllt, rohstoffnachschub, vorrat leer, 补充, 补给, 补货, 补原料""",
    "steps": """step, step 1, step 2, step 3, step card, start step,
        stufe, stufe 2, stufe 3, zweite stufe, dritte stufe, stufenkarte,
        时期, 第2时期, 第3时期""",
    "first-game": """first game, beginner game, introductory, erstes spiel, einführungsspiel, 入门""",
    "trust": """trust, dummy, neutral player, two players, zu zweit, 托拉斯, 两人""",
    "end": """end, game end, end the game, cities end, power the same, power same number, most powered, final, last round, win, winner, won, victory, scoring, score, tie, tied, tiebreak,
        tiebreaker, tie break, tie breaker, draw game, cities to win, cities to end, 17 cities, spielende, ende, endet, gewinnt,
        gewinnen, sieger, sieg, gleichstand, unentschieden, letzte runde, wertung, 结束, 终局, 获胜, 胜利, 赢, 平局, 平手, 打平, 最后一回合""",
    "corrections": """correct, undo, fix, take back, wrong entry, out of turn, let stand, catch up, korrigieren, rückgängig, 更正, 撤销""",
    "rulings": """ruling, unclear, ambiguous, auslegung, 裁定""",
    "records": """record, file, save, export, import, notation, datei, speichern, protokoll, 记录, 存档, 导出""",
    "glossary": """meaning, mean, definition, term, capacity, bedeutet, begriff, 意思, 术语""",
}
"""Phrases are parted by commas. Two words that stand together in one count for more than each alone."""
