"""Why a move, a setup or a file was refused, with its figures."""

import re

from companion.components.faults import BadBoard, Fault
from companion.components.text import N_
from companion.engine.facts import Refusal
from companion.words import guesses, nouns
from companion.words.language import t

REFUSALS = {
    "setup.players": N_("The game is for 2 to 6 players, not {count}."),
    "setup.players/name": N_(
        "“{name}” cannot be a name. Use 1 to {limit} characters, without , ; : # or the word “because”: "
        "records need those."
    ),
    "setup.players/twice": N_("Two players are called {name}."),
    "setup.players/order": N_("The order must name each of these once: {players}."),
    "setup.players/colours": N_("Each player needs a colour of their own."),
    "setup.variant/other": N_("This board and edition are not played with that variant."),
    "setup.edition": N_("Deluxe is played only on its own boards, Europe and North America."),
    "setup.deck/added": N_(
        "Only these plants can be added by their numbers alone: {plants}. Describe any other just before its draw, as in “plant 33⅓ oil, burns 3, powers 6”, and write “anyway” after that draw."
    ),
    "setup.deck/idle": N_("The deck has these plants already, so naming them adds nothing: {plants}."),
    "setup.deck/namesake": N_(
        "The deck has these plants already, so naming them adds nothing: {plants}. For Set 1's big plants, write {cards}."
    ),
    "setup.deck": N_("Deluxe is played only with its own plants."),
    "setup.regions": N_("{count} players use {needed} different regions, not {named}."),
    "setup.regions/apart": N_("These regions are not one connected area: {regions}."),
    "setup.market": N_("The opening market is {size} different plants out of these: {plants}."),
    "setup.market/fixed": N_("This board and edition have a fixed opening market."),
    "setup.market/includes": N_("The opening market must include {plants}."),
    "setup.market/own": N_("The opening market is {size} different plants of your deck."),
    "setup.variant": N_("This board is played with neither the first game nor the Trust."),
    "setup.blocked": N_("No city in play is blocked."),
    "money.price": N_("The price is {amount}, not {stated}."),
    "auction.not-on-offer/other": N_("The bidding is for plant {other}, not for {plant}."),
    "fuel.sold-out/store": N_("The store can sell {left} coal here, not {asked}."),
    "build.networks": N_("This board has no second network."),
    "power.most": N_("{player} can power {least}, and may not choose to power only {powered}."),
    "power.fuel/count": N_("{player} cannot power exactly {asked}. These are possible: {counts}."),
    "seat.refused": N_("This seat may not do that."),
    "seat.code": N_("That is not the referee's code."),
    "record.entry/ambiguous": N_("That can mean {meanings}."),
    "record.entry/price": N_("Give the price too, as in “buys {plant} for {plant}”."),
    "record.entry/long": N_("The line is longer than the limit of {limit} characters."),
    "record.name/ambiguous": N_("“{text}” can mean {meanings}."),
    "setup.links": N_("The links of {city} are not known. Enter them from your board, as “link:” headers."),
    "setup.house-rules": N_("The house rule “{name}” must be from {low} to {high}."),
    "turn.player": N_("It is not {player}'s turn. Due now: {due}."),
    "turn.player/out": N_("{player} has already bought or passed in this phase."),
    "turn.player/gone": N_("{player} is not in the game."),
    "turn.action": N_("That move is not due. Due now: {due}."),
    "game.over": N_("The game is over."),
    "money.short": N_("That costs {amount}; {player} has {money}."),
    "deck.card": N_("{card} cannot be on top of the deck. These can: {cards}."),
    "auction.not-on-offer": N_("Plant {plant} is not on offer. These are: {offer}."),
    "auction.minimum-bid": N_("The minimum bid for plant {plant} is {minimum}, not {price}."),
    "auction.must-buy": N_("In round 1 everybody must buy, so {player} cannot pass."),
    "auction.raise": N_("{leader} has bid {standing}; a bid of {price} does not raise that."),
    "auction.raise/result": N_("{chooser} opens at {price} or more, so {player} must pay more than {price}."),
    "auction.last-price": N_("{player} is the only one left, and pays exactly {minimum}, not {price}."),
    "plants.not-owned": N_("{player} does not own plant {plant}. Owned: {plants}."),
    "plants.scrap-new": N_("{player} has just bought plant {plant}, and must scrap another."),
    "fuel.surplus/choice": N_("{player} must say which fuel goes back: {choices}."),
    "fuel.surplus/lacks": N_("{player} has {stock}, and cannot return {fuel}."),
    "fuel.surplus/returned": N_("Plant {plant} cannot have held {fuel}."),
    "fuel.surplus/kept": N_("Plants {plants} cannot store {fuel}. At least {choices} must go back."),
    "fuel.storage": N_("Plants {plants} store {limit} {kind}; {player} has {has} and asks for {asked}."),
    "fuel.storage/one": N_("Plant {plants} stores {limit} {kind}; {player} has {has} and asks for {asked}."),
    "fuel.storage/none": N_("{player} has no plant that stores {kind}."),
    "fuel.storage/mix": N_(
        "A hybrid's fuels share its room. {player} has {stock} on plants {plants}; {fuel} does not fit."
    ),
    "fuel.sold-out": N_("The market has {left} {kind}, not {asked}."),
    "fuel.market": N_("Name the one market that everything comes from: {markets}."),
    "fuel.market/one": N_("This board has only one fuel market."),
    "build.outside": N_("{city} is outside the regions in play: {regions}."),
    "build.outside/no-path": N_("No path inside the regions in play leads from {player}'s cities to {city}."),
    "build.twice": N_("{player} already has a house in {city}."),
    "build.full": N_("{city} has no open space in Step {step}. Houses there: {houses}."),
    "build.closed": N_("{city} has no space that opens before Step {step}."),
    "build.first": N_("{player}'s first house needs an empty city, and {city} is not empty."),
    "build.start": N_("A network cannot start in {city}."),
    "build.limit": N_("{player} may not have more than {limit} cities."),
    "power.fuel": N_("Running {plants} takes {choices}; {player} has {stock}."),
    "power.fuel/twice": N_("Plant {plant} can run only once a round."),
    "power.fuel/choice": N_("{player} must say what is burnt: {choices}."),
    "power.fuel/exact": N_("{player} can run {plants} on exactly {choices}, not on {fuel}."),
    "power.own-card": N_(
        "{player} burns {fuel}, which is legal by totals. But however {stock} lies on plants {plants}, "
        "some plant burns fuel that is not on its own card."
    ),
    "build.order": N_("{player} pays {amount}. Built in the order {cities}, the same houses cost {best}."),
    "advice.no-fuel": N_("With that fuel {player} can power {powered}; the plants could power {possible}."),
    "table.odd/market": N_("The plant market has {count} cards, where the rules give it {size}."),
    "table.odd/outgrown": N_("Plant {plant} is outgrown by {count} cities, so it should have left the market."),
    "table.odd/barred": N_("Plant {plant} may not be on offer, so it should have left the market."),
    "table.odd/plants": N_("{player} has {count} plants, and may keep {limit}."),
    "table.odd/fuel": N_("{player} has {fuel}, which is more than the plants can store."),
    "table.odd/houses": N_("{city} has more houses than Step {step} allows."),
    "table.odd/step2": N_("Step 2 should have begun by now."),
    "table.odd/end": N_("A network has {count} cities, so the game should have ended with a building phase."),
    "table.odd/placed": N_("{player} was counted with {count} cities, and has {placed} on the map."),
    "table.odd/left-in": N_("Plant {plant} should have gone in the box at setup. It stays in this game."),
    "table.unknown/cities": N_("{player}'s cities have been counted, but not yet picked on the map."),
    "auction.raise/amended": N_("An auction is amended by its result: give the winner and the price."),
    "build.full/space": N_("That space is not open in Step {step}."),
    "outpost.site": N_("The site in {city} is for a {kind}."),
    "outpost.site/taken": N_("{player} has already built on the site in {city}."),
    "outpost.site/outside": N_("{city} is not in play."),
    "outpost.pieces": N_("{player} has only {limit} pieces of the kind “{kind}”."),
    "outpost.map": N_("This game has a map: name the city, and the app works out the links."),
    "outpost.map/none": N_("This game has no map: give the link cost instead of a city."),
    "outpost.map/first": N_("A first building pays no link."),
    "outpost.slots": N_("{player} has {slots} slots of the kind “{kind}”, not {count}."),
    "outpost.slots/technology": N_("Card {card} is a technology, and works without a slot."),
    "outpost.labour": N_("{player} must hire {count}, but the labour market has {left}."),
    "outpost.adjust": N_("{player} has no written technology that could change this sum."),
    "outpost.card": N_("The figures of card {card} must be from 0 to 99, and its text at most 200 characters."),
    "outpost.card/known": N_("Card {card} has been described already."),
    "setup.box/labour": N_("The prices of the labour market have not been entered yet."),
    "setup.box/cities": N_("No city of the map is in play with {count} players."),
    "setup.box/apart": N_("No link joins these cities to the rest: {cities}."),
    "setup.box/tile": N_("The link {a}–{b} has no cost tile yet."),
    "setup.box/link": N_("The map has no link {a}–{b} in play."),
    "setup.house-rules/game": N_("This game has nothing of that kind."),
    "save.damaged": N_("This file is damaged, and has been left as it is: {file}"),
    "save.damaged/size": N_("This file is larger than the limit of {limit} bytes, and has been left as it is: {file}"),
    "save.unreadable": N_("This file cannot be opened just now ({cause}): {file}"),
    "save.unwritable": N_(
        "“{text}” could not be read back from a record, so it was not entered. Correct the name in it."
    ),
    "save.full": N_("This game has reached the limit of a record: {entries} entries, or {size} bytes."),
    "handout.damaged": N_("This link is damaged or cut short. Scan the table's code again."),
    "handout.size": N_("This link is too large to be a table's position, which has at most {limit} letters."),
    "handout.size/write": N_("This game's board differs too much from the printed one to fit into a code."),
    "handout.board": N_("This device lacks the board {name}. Add its file under Your own box, and scan again."),
    "handout.figures": N_(
        "This device has other figures for that board than the table's. Open both once with the internet on, close them, and scan again. An own board needs the same file on both."
    ),
    "save.backup": N_("This is not a backup that this app made, or it is damaged."),
    "save.backup/part": N_("{file} unpacks to more than the limit of {limit} bytes for one part of a backup."),
    "save.backup/large": N_("A backup cannot hold a file of more than {limit} bytes. Move this one away: {file}"),
    "save.backup/whole": N_("This backup unpacks to more than the limit of {limit} bytes."),
    "save.missing/deleted": N_("This game has been deleted. The table's screen can bring it back, under Saved games."),
    "save.newer": N_("This file was saved by a newer version, and has been left as it is: {file}"),
    "save.missing": N_("This file is gone: {file}"),
    "save.missing/key": N_("No saved game has the key “{key}”."),
    "save.failed": N_("That could not be saved: {cause}."),
    "save.stale": N_("Another screen moved first. This one has caught up, and your move was not made."),
    "save.view-only": N_("This is a view-only seat: it cannot change anything."),
    "table.unknown/guessed": N_("{refusal} That may rest on a guess. Check against the table: {figures}."),
    "table.unknown/market": N_("The plant market has not been entered yet."),
    "table.unknown/fuel-market": N_("The fuel market has not been entered yet."),
    "table.unknown/holdings": N_("{player}'s plants and fuel have not been entered yet."),
    "table.impossible/range": N_("That must be from {low} to {high}, not {value}."),
    "table.impossible/twice": N_("{piece} would be on the table twice."),
    "table.impossible/card": N_("The box has no plant {card} that could lie there."),
    "table.impossible/tokens": N_(
        "That would put {count} {kind} on the table; the box has {total}. First correct the place that they came from."
    ),
    "table.impossible/houses": N_("{city} has no room for another house."),
    "table.impossible/phase": N_("The phases of this game are: {phases}."),
    "table.impossible/game": N_("This game has nothing of that kind."),
    "route.none": N_("{player} cannot add those cities: too few are open and within reach."),
    "record.file": N_("The file cannot be opened: {cause}."),
    "record.file/size": N_("The file is larger than the limit of {limit} bytes."),
    "record.file/entries": N_("The record is longer than the limit of {limit} entries."),
    "record.file/encoding": N_("The file is not UTF-8 text. Save it as UTF-8."),
    "record.file/empty": N_("The file is empty."),
    "record.format": N_("This record has format {found}; this version reads up to {known}. Please upgrade."),
    "record.figures": N_("The board's figures are faulty. {faults}"),
    "record.header/missing": N_("The header “{key}:” is missing."),
    "record.header/twice": N_("The header “{key}:” is given twice."),
    "record.header/late": N_("Headers must come before the first entry."),
    "record.header/paid": N_("Each “paid:” header must follow a “waiting:” header of its own."),
    "record.header/shape": N_("Write this header like “{key}: {example}”."),
    "record.entry": N_("“{text}” is not an entry. Start with a player's name, or with one of: {words}."),
    "record.entry/standing": N_(
        "“{text}” is not a standing. Write it like “Ada place 1, powered 15, money 82, cities 17”."
    ),
    "record.entry/incomplete": N_("The entry stops too early."),
    "record.entry/extra": N_("“{text}” does not belong in this entry."),
    "record.entry/fuel": N_("“{text}” is not an amount of fuel, such as “2 coal”."),
    "record.number": N_("“{text}” is not a number that can stand here."),
    "record.name/player": N_("There is no player “{text}”."),
    "record.name/city": N_("There is no city “{text}” on this board."),
    "record.name/region": N_("There is no region “{text}” on this board."),
    "record.name/board": N_("There is no board “{text}”."),
    "record.name/fuel": N_("There is no fuel “{text}”."),
    "record.name/header": N_("There is no header “{text}”."),
    "record.name/word": N_("“{text}” is not known here."),
}

FAULTS = {
    "toml": N_("Not valid TOML: {name}."),
    "value": "{name}.",
    "empty": REFUSALS["record.file/empty"],
    "deep": N_("Tables or lists are nested too deeply."),
    "table": N_("This must be a table of keys and values."),
    "name": N_("“{name}” is given twice, is too long, or has one of , ; #."),
    "board": REFUSALS["record.name/board"],
    "region": REFUSALS["record.name/region"],
    "city": REFUSALS["record.name/city"],
    "fuel": REFUSALS["record.name/fuel"],
    "rule": N_("There is no rule “{name}”."),
    "plant": N_("There is no plant {name}."),
    "opens": N_("Give one Step for each space."),
    "no-deck": N_("No rule builds the deck. Name shuffled-deck or planned-deck."),
    "clash": N_("This rule cannot be played together with {name}."),
    "few-plugs": N_("The opening market cannot be drawn: it needs {name} of the plug cards."),
    "islands": N_("This rule allows two islands at most."),
    "loop": N_("{name} is linked to itself."),
    "two-costs": N_("This link is given twice, with different costs."),
    "empty-region": N_("The region {name} has no city."),
    "cut-off-region": N_("The region {name} is cut off: no link joins it to the rest."),
    "cut-off-city": N_("{name} is cut off: no link joins it to the rest."),
    "few-regions": N_("A board needs at least {name} regions."),
    "no-market": N_("The board has no such fuel market."),
    "start": N_("{name} tokens are more than the slots or the box can hold."),
    "prices": N_("Prices must run from cheapest to dearest."),
    "refill": N_("The refill row for {name} players is missing."),
}


_COMPLAINTS = {
    r"Expected `\w+` of length >= (\d+)": N_("This needs a length of at least {name}"),
    r"Expected `\w+` of length <= (\d+)": N_("This can have a length of {name} at most"),
    r"Expected `\w+` of length (\d+).*": N_("This needs exactly {name} values"),
    r"Expected `\w+` >= (\S+)": N_("This must be {name} or more"),
    r"Expected `\w+` <= (\S+)": N_("This must be {name} or less"),
    r"Object contains unknown field `(.*)`": N_("There is no key “{name}”"),
    r"Object missing required field `(.*)`": N_("The key “{name}” is missing"),
    r"Invalid enum value (.*)": N_("{name} is not among the choices"),
    r"Expected `[^`]*`, got `\w+`()": N_("This is the wrong kind of value"),
}
"""msgspec's messages are for programmers, and only in English."""


def _complaint(text: str) -> str:
    for pattern, message in _COMPLAINTS.items():
        if match := re.fullmatch(pattern, text):
            return t(message, name=match[1])
    return text


def _with_hint(text: str, nearest: str) -> str:
    return f"{text} {t('The nearest is {nearest}.', nearest=nearest)}" if nearest else text


def fault(found: Fault) -> str:
    name = _complaint(found.name) if found.kind == "value" else found.name
    text = _with_hint(t(FAULTS[found.kind], name=name, text=name), found.nearest)
    return f"{found.where}: {text}" if found.where else text


_WORDED_APART = ("due", "rules", "faults", "refusal", "figures")


def refusal(refused: Refusal) -> str:
    facts = nouns.worded({key: value for key, value in refused.facts.items() if key not in _WORDED_APART})
    if refused.key == "table.unknown/guessed":
        facts |= {"refusal": refusal(refused.facts["refusal"]), "figures": guesses.figures(refused.facts["figures"])}
    if "due" in refused.facts:
        facts["due"] = nouns.due(refused.facts["due"], refused.facts["rules"])
    if "faults" in refused.facts:
        facts["faults"] = " ".join(map(fault, refused.facts["faults"][:5]))
    text = _with_hint(t(refused.text or REFUSALS[refused.key]).format_map(facts), facts.get("nearest", ""))
    return f"{text} {facts['note']}" if "note" in facts else text


def trouble(error: Refusal | BadBoard) -> str:
    return refusal(error) if isinstance(error, Refusal) else " ".join(map(fault, error.faults[:5]))
