"""English for the game's German and Chinese words, so that a question finds what a passage lists in English only."""

import re

from companion.words.language import language_in_use

_GLOSSES = {
    "plant": "kraftwerk, 发电厂, 电厂, 电站",
    "fuel": "rohstoff, ressource, 原料, 资源, 燃料",
    "coal": "kohle, 煤",
    "oil": "öl, 石油",
    "garbage": "müll, 垃圾",
    "uranium": "uran, atom, 铀, 核",
    "money": "geld, 钱, 现金",
    "city": "stadt, städte, 城市",
    "house": "haus, häuser, 房屋, 房子",
    "link": "verbindung, leitung, 连线, 连接",
    "region": "gebiet, 区域",
    "card": "karte, 卡, 牌",
    "deck": "stapel, 牌堆, 牌库",
    "market": "markt, 市场",
    "round": "runde, 回合",
    "order": "reihenfolge, 顺位, 顺序",
    "player": "spieler, mitspieler, 玩家",
    "game": "spiel, partie, 游戏",
    "step": "stufe",
    "step 2": "第2时期, 第二时期, 第二阶段, 第2阶段",
    "step 3": "第3时期, 第三时期, 第三阶段, 第3阶段",
    "start": "beginn, anfang, anfangen, start, 开始, 开局, 起始, 初始, 进入",
    "end": "end, schluss, vorbei, spielende, 结束, 终局",
    "win": "gewinn, sieg, 获胜, 赢",
    "tie": "gleichstand, unentschieden, 平局",
    "buy": "kauf, gekauft, 购买, 买",
    "just bought": "gerade gekauft, eben gekauft, 刚买",
    "sell": "verkauf, 出售",
    "sold out": "ausverkauft, 卖完, 卖光",
    "bid": "biet, gebot, 出价, 竞价",
    "auction": "auktion, versteigerung, 拍卖, 竞拍",
    "pass": "pass, gepasst, 弃权",
    "build": "bau, gebaut, 建造, 建",
    "through": "durch, hindurch, 穿过, 经过",
    "occupied": "besetzt, 已满, 被占",
    "scrap": "abwerf, abreiß, abgeb, verschrott, wegwerf, 弃掉, 丢弃, 报废",
    "remove": "entfern, aussortier, raus, 移除, 拿掉",
    "unseen": "ungesehen, verdeckt",
    "refill": "nachfüll, nachgefüllt, auffüll, aufgefüllt, nachschub, 补充",
    "store": "lager, speicher, 储存, 存",
    "power": "versorg, 供电",
    "electricity": "strom, 电力",
    "spare": "überschüssig, übrig, 多余",
    "income": "einkommen, 收入",
    "cost": "kost, preis, 费用, 价格",
    "maximum": "höchstens, maximal, 最多, 上限",
    "own": "haben, besitz, 拥有",
    "first": "erst, zuerst",
    "last": "letzt, 最后",
    "nobody": "niemand, keiner, 没有人, 没人",
    "everyone": "jeder, 每人",
    "lend": "leih, 借",
    "secret": "geheim, 保密",
}
_ENGLISH = {word.strip().casefold(): english for english, words in _GLOSSES.items() for word in words.split(",")}
_WORDS = "|".join(sorted(_ENGLISH, key=len, reverse=True))
_FOUND = {"de": re.compile(rf"\b({_WORDS})(?:e[mnrst]?|n|s|t)?\b"), "zh": re.compile(rf"(?![a-z])({_WORDS})")}


def glossed(question: str) -> str:
    """Gives the question with the words that it knows put into English."""
    found = _FOUND.get(language_in_use())
    return found.sub(lambda word: f" {_ENGLISH[word[1]]} ", question.casefold()) if found else question
