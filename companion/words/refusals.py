"""Why a move, a setup or a file was refused, with its figures."""

from companion.components.faults import BadBoard, Fault
from companion.engine.facts import Refusal
from companion.words import nouns
from companion.words.language import later, t

REFUSALS = {
    "setup.players": later("The game is for 2 to 6 players, not {count}."),
    "setup.players/name": later(
        "“{name}” cannot be a name. Use 1 to {limit} characters, without , ; : # or the word “because”: "
        "records need those."
    ),
    "setup.players/twice": later("Two players are called {name}."),
    "setup.players/order": later("The order must name each of these once: {players}."),
    "setup.players/colours": later("Each player needs a colour of their own."),
    "setup.players/trust": later("The Trust plays against exactly two players."),
    "setup.variant/trust": later("The Trust needs Recharged, on Germany or the USA."),
    "setup.regions": later("{count} players use {needed} different regions, not {named}."),
    "setup.regions/apart": later("These regions are not one connected area: {regions}."),
    "setup.market": later("The opening market is {size} different plants numbered {high} or lower."),
    "setup.market/fixed": later("This board and edition have a fixed opening market."),
    "setup.links": later("The links of {city} are not known. Enter them from your board, as “link:” headers."),
    "setup.house-rules": later("The house rule “{name}” must be from {low} to {high}."),
    "turn.player": later("It is not {player}'s turn. Due now: {due}."),
    "turn.player/out": later("{player} has already bought or passed in this phase."),
    "turn.player/gone": later("{player} is not in the game."),
    "turn.action": later("That move is not due. Due now: {due}."),
    "game.over": later("The game is over."),
    "money.short": later("That costs {amount}; {player} has {money}."),
    "deck.card": later("{card} cannot be on top of the deck. These can: {cards}."),
    "auction.not-on-offer": later("Card {plant} is not on offer. These are: {offer}."),
    "auction.minimum-bid": later("The minimum bid for card {plant} is {minimum}, not {price}."),
    "auction.must-buy": later("In round 1 everybody must buy, so {player} cannot pass."),
    "auction.raise": later("{leader} has bid {standing}; a bid of {price} does not raise that."),
    "auction.raise/result": later("{chooser} opens at {price} or more, so {player} must pay more than {price}."),
    "auction.last-price": later("{player} is the only one left, and pays exactly {minimum}, not {price}."),
    "plants.not-owned": later("{player} does not own card {plant}. Owned: {plants}."),
    "plants.scrap-new": later("{player} has just bought plant {plant}, and must scrap another."),
    "fuel.surplus/choice": later("{player} must say which fuel goes back: {choices}."),
    "fuel.surplus/lacks": later("{player} has {stock}, and cannot return {fuel}."),
    "fuel.surplus/returned": later("Plant {plant} cannot have held {fuel}."),
    "fuel.surplus/kept": later("Plants {plants} cannot store {fuel}. At least {choices} must go back."),
    "fuel.storage": later("Plants {plants} store {limit} {kind}; {player} has {has} and asks for {asked}."),
    "fuel.storage/one": later("Plant {plants} stores {limit} {kind}; {player} has {has} and asks for {asked}."),
    "fuel.storage/none": later("{player} has no plant that stores {kind}."),
    "fuel.storage/mix": later(
        "Coal and oil share the room on a hybrid. {player} has {stock} on plants {plants}; {fuel} does not fit."
    ),
    "fuel.sold-out": later("The market has {left} {kind}, not {asked}."),
    "fuel.market": later("Name the one market that everything comes from: {markets}."),
    "fuel.market/one": later("This board has only one fuel market."),
    "build.outside": later("{city} is outside the regions in play: {regions}."),
    "build.outside/no-path": later("No path inside the regions in play leads from {player}'s cities to {city}."),
    "build.twice": later("{player} already has a house in {city}."),
    "build.full": later("{city} has no open space in Step {step}. Houses there: {houses}."),
    "build.closed": later("{city} is a national city, closed until Step 2."),
    "build.first": later("{player}'s first house needs an empty city, and {city} is not empty."),
    "build.limit": later("In the first game nobody may have more than {limit} cities."),
    "power.fuel": later("Running {plants} takes {choices}; {player} has {stock}."),
    "power.fuel/twice": later("Plant {plant} can run only once a round."),
    "power.fuel/choice": later("{player} must say what is burnt: {choices}."),
    "power.fuel/exact": later("{player} can run {plants} on exactly {choices}, not on {fuel}."),
    "trust.adjacent": later("{city} is not one link from a house of the Trust: {cities}."),
    "power.own-card": later(
        "{player} burns {fuel}, which is legal by totals. But however {stock} lies on plants {plants}, "
        "some plant burns fuel that is not on its own card."
    ),
    "build.order": later("{player} pays {amount}. Built in the order {cities}, the same houses cost {best}."),
    "advice.no-fuel": later("With that fuel {player} can power {powered}; the plants could power {possible}."),
    "advice.losing": later("That ends the game with {player} powering {powered}, behind {leader} with {best}."),
    "build.full/space": later("That space is not open in Step {step}."),
    "outpost.site": later("The site in {city} is for a {kind}."),
    "outpost.site/taken": later("{player} has already built on the site in {city}."),
    "outpost.site/outside": later("{city} is not in play."),
    "outpost.pieces": later("{player} has only {limit} pieces of the kind “{kind}”."),
    "outpost.map": later("This game has a map: name the city, and the app works out the links."),
    "outpost.map/none": later("This game has no map: give the link cost instead of a city."),
    "outpost.map/first": later("A first building pays no link."),
    "outpost.slots": later("{player} has {slots} slots of the kind “{kind}”, not {count}."),
    "outpost.slots/technology": later("Card {card} is a technology, and works without a slot."),
    "outpost.labour": later("{player} must hire {count}, but the labour market has {left}."),
    "outpost.adjust": later("{player} has no written technology that could change this sum."),
    "outpost.card": later("The figures of card {card} must be from 0 to 99, and its text at most 200 characters."),
    "outpost.card/known": later("Card {card} has been described already."),
    "setup.box/labour": later("The prices of the labour market have not been entered yet."),
    "setup.box/cities": later("No city of the map is in play with {count} players."),
    "setup.box/apart": later("No link joins these cities to the rest: {cities}."),
    "setup.box/tile": later("The link {a}–{b} has no cost tile yet."),
    "setup.box/link": later("The map has no link {a}–{b} in play."),
    "setup.house-rules/game": later("This game has nothing of that kind."),
    "save.damaged": later("This file is damaged, and has been left as it is: {file}"),
    "save.newer": later("This file was saved by a newer version, and has been left as it is: {file}"),
    "save.missing": later("This file is gone: {file}"),
    "save.failed": later("That could not be saved: {cause}."),
    "save.stale": later("Another screen moved first. This one has caught up, and your move was not made."),
    "save.view-only": later("This is a view-only seat: it cannot change anything."),
    "table.unknown/market": later("The plant market has not been entered yet."),
    "table.unknown/fuel-market": later("The fuel market has not been entered yet."),
    "table.unknown/holdings": later("{player}'s plants and fuel have not been entered yet."),
    "table.impossible/range": later("That must be from {low} to {high}, not {value}."),
    "table.impossible/twice": later("{piece} would be on the table twice."),
    "table.impossible/card": later("The box has no card {card} that could lie there."),
    "table.impossible/tokens": later(
        "That would put {count} {kind} on the table; the box has {total}. First correct the place that they came from."
    ),
    "table.impossible/houses": later("{city} has room for three houses only."),
    "table.impossible/phase": later("The phases of this game are: {phases}."),
    "table.impossible/game": later("This game has nothing of that kind."),
    "route.none": later("{player} cannot add those cities: too few are open and within reach."),
    "record.file": later("The file cannot be opened: {cause}."),
    "record.file/size": later("The file is larger than the limit of {limit} bytes."),
    "record.file/entries": later("The record is longer than the limit of {limit} entries."),
    "record.file/encoding": later("The file is not UTF-8 text. Save it as UTF-8."),
    "record.file/empty": later("The file is empty."),
    "record.format": later("This record has format {found}; this version reads up to {known}. Please upgrade."),
    "record.figures": later("The board's figures are faulty. {faults}"),
    "record.header/missing": later("The header “{key}:” is missing."),
    "record.header/twice": later("The header “{key}:” is given twice."),
    "record.header/late": later("Headers must come before the first entry."),
    "record.header/shape": later("Write this header like “{key}: {example}”."),
    "record.entry": later("“{text}” is not an entry. Start with a player's name, or with one of: {words}."),
    "record.entry/incomplete": later("The entry stops too early."),
    "record.entry/extra": later("“{text}” does not belong in this entry."),
    "record.entry/fuel": later("“{text}” is not an amount of fuel, such as “2 coal”."),
    "record.number": later("“{text}” is not a number that can stand here."),
    "record.name/player": later("There is no player “{text}”. The nearest is {nearest}."),
    "record.name/city": later("There is no city “{text}” on this board. The nearest is {nearest}."),
    "record.name/region": later("There is no region “{text}” on this board. The nearest is {nearest}."),
    "record.name/board": later("There is no board “{text}”. The nearest is {nearest}."),
    "record.name/fuel": later("There is no fuel “{text}”. The nearest is {nearest}."),
    "record.name/header": later("There is no header “{text}”. The nearest is {nearest}."),
    "record.name/word": later("“{text}” is not known here. The nearest word is {nearest}."),
}

FAULTS = {
    "toml": later("Not valid TOML: {name}."),
    "value": "{name}.",
    "empty": REFUSALS["record.file/empty"],
    "deep": later("Tables or lists are nested too deeply."),
    "table": later("This must be a table of keys and values."),
    "name": later("“{name}” is given twice, is too long, or has one of , ; #."),
    "board": REFUSALS["record.name/board"],
    "region": REFUSALS["record.name/region"],
    "city": REFUSALS["record.name/city"],
    "fuel": REFUSALS["record.name/fuel"],
    "loop": later("{name} is linked to itself."),
    "two-costs": later("This link is given twice, with different costs."),
    "empty-region": later("The region {name} has no city."),
    "cut-off-region": later("The region {name} is cut off: no link joins it to the rest."),
    "cut-off-city": later("{name} is cut off: no link joins it to the rest."),
    "few-regions": later("A board needs at least {name} regions."),
    "no-market": later("The board has no such fuel market."),
    "start": later("{name} tokens are more than the slots or the box can hold."),
    "prices": later("Prices must run from cheapest to dearest."),
    "refill": later("The refill row for {name} players is missing."),
}


def fault(found: Fault) -> str:
    text = t(FAULTS[found.kind], name=found.name, text=found.name, nearest=found.nearest)
    return f"{found.where}: {text}" if found.where else text


def refusal(refused: Refusal) -> str:
    facts = nouns.worded(refused.facts)
    if "faults" in facts:
        facts["faults"] = " ".join(map(fault, refused.facts["faults"][:5]))
    key = f"{refused.rule}/{refused.case}" if refused.case else refused.rule
    return t(REFUSALS[key]).format_map(facts)


def trouble(error: Refusal | BadBoard) -> str:
    return refusal(error) if isinstance(error, Refusal) else " ".join(map(fault, error.faults[:5]))
