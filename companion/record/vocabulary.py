"""The words that people use for moves, fuels and numbers, in English, German and Chinese. The app writes the first."""


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, others in spellings.items() for word in (meaning, *others.split())}


VERBS = _meanings(
    {
        "offers": "offer offered auctions auction auctioned nominates nominated opens opened versteigert versteigerte "
        "wählt wählte 拍卖 竞拍 发起拍卖",
        "bids": "bid bidded raises raise raised bietet bot geboten erhöht erhöhte 出价 叫价 加价 竞价",
        "passes": "pass passed skips skipped passt paßt passte gepasst 跳过 放弃 过 弃权",
        "wins": "win won gewinnt gewann gewonnen ersteigert ersteigerte 赢得 拍得 拍下",
        "scraps": "scrap scrapped discards discard discarded verschrottet verschrottete 报废 弃掉 丢弃 拆除",
        "buys": "buy bought purchases purchase purchased kauft kaufte gekauft 购买 买 买入",
        "builds": "build built connects connect connected baut baute gebaut verbindet verband 建造 建设 修建 建 连接",
        "runs": "run ran fires fire fired operates operated betreibt betrieb betrieben befeuert befeuerte feuert "
        "运行 启动 开动",
        "powers": "power powered supplies supplied versorgt versorgte 供电 点亮",
        "pays": "pay paid zahlt zahlte bezahlt bezahlte gezahlt 支付 付",
        "gets": "get got receives receive received bekommt bekam bekommen erhält erhielt erhalten 获得 得到 收到",
        "leaves": "leave left geht ging 离开 退出",
    }
)
KEYWORDS = _meanings({"draw": "draws drew drawn ziehe zieht ziehen gezogen 抽 抽到 抽牌 抽出"})
HELPING_VERBS = ("has", "hat")
"""As in "Ada has bought 3 coal" and "Ada hat 3 Kohle gekauft"."""

FUEL_WORDS = {
    "coal": "coals Kohle Kohlen 煤 煤炭",
    "oil": "oils Öl Öle Erdöl 油 石油",
    "garbage": "garbages trash waste rubbish Müll Abfall 垃圾",
    "uranium": "uraniums Uran 铀",
    "gas": "gases Erdgas 天然气",
    "biogas": "沼气",
}

CONNECTIVES = {
    "for": "for|at|für|fuer|um|花费|价格|以",
    "on": "on|for|auf|für",
    "from": "from|vom|von|aus|im|从",
    "burning": "burning|burns|burnt|burned|with|using|on|mit|使用|用|烧",
    "returning": "returning|returns|returned",
    "via": "via|through|über|经过|经由|经",
    "anyway": "anyway|anyways|trotzdem|照样",
    "anew": "anew|neu",
}
AND = r"(?<![a-zäöü])(?:and|und|plus)(?![a-zäöü])|[&+，、；和与及]"
NOTHING = frozenset({"nothing", "none", "nichts", "keine", "nix", "无", "没有"})
IN = r"in|to|at|into|nach|在|于"
PLANT = r"(?:power )?plants?|cards?|mines?|kraftwerke?|nr\.?|no\.?|发?电厂"
UNIT = r"elektros?|euros?|dollars?|cit(?:y|ies)|städte|stadt|元|[个座]?城市?|号(?:发?电厂)?"
MEASURE = r"x|×|(?:units?|tokens?|pieces?|barrels?)(?: of)?|个|份|块|桶|吨|单位"

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn "
    "siebzehn achtzehn neunzehn",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig",
)


def _number_words() -> dict[str, int]:
    english, german = (words.split() for words in _SMALL)
    digits = "零一二三四五六七八九"
    found = {word: value for words in (english, german, digits) for value, word in enumerate(words)}
    found |= dict.fromkeys(("a", "an", "ein", "eine", "einen"), 1) | {"两": 2}
    found |= {f"十{digits[unit].strip('零')}": 10 + unit for unit in range(10)}
    for tens, (in_english, in_german) in enumerate(zip(*(words.split() for words in _TENS), strict=True), 2):
        found |= dict.fromkeys((in_english, in_german.casefold(), f"{digits[tens]}十"), 10 * tens)
        for unit in range(1, 10):
            in_german_order = f"{german[unit].replace('eins', 'ein')}und{in_german}".casefold()
            spellings = f"{in_english}-{english[unit]}", f"{in_english} {english[unit]}", in_german_order
            found |= dict.fromkeys((*spellings, f"{digits[tens]}十{digits[unit]}"), 10 * tens + unit)
    return found


NUMBERS = _number_words()
