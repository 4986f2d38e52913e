"""Making a hero, one choice at a time. The hero is whole after each, so any can be skipped or made again."""

from dataclasses import replace

from game.core import language, words
from game.core.decisions import Blocked, Decision, Flow, Option, Typing
from game.core.language import tr
from game.quest import card_text
from game.quest.cards import Item
from game.quest.party import deck, recruits, seats
from game.quest.party.outfit import carrying
from game.quest.state import Hero, Making
from game.quest.table import QuestTable
from game.story.table import Offer
from game.story.view import StepView

LONGEST_NAME = 24


def card_choices(table: QuestTable, hero: Hero) -> dict[str, deck.Offer]:
    offers = deck.offers(table.box, hero.hero_class, deck.up_to(hero.level))
    return {offer.id: offer for offer in offers if offer.is_a_choice}


def steps(table: QuestTable, key: str) -> list[StepView]:
    box, hero = table.box, table.state.heroes[key]

    def held(offer: deck.Offer) -> str:
        return language.listed(box.cards[card].name for card in offer.cards if card in hero.cards)

    face = next(
        (each.name for key, each in box.portraits.items() if recruits.picture_of(box, key) == hero.picture),
        "",
    )
    return [
        StepView("class", tr("Class"), box.classes[hero.hero_class].name),
        StepView("ancestry", tr("Ancestry"), box.cards[hero.ancestry].name),
        StepView("portrait", tr("Portrait"), face),
        *(
            StepView(name, tr("Level {level}", level=each.level), held(each))
            for name, each in card_choices(table, hero).items()
        ),
        # A skirmish is for trying things, so there the whole deck of items is open.
        *[StepView("items", tr("Items"), language.counted(len(hero.items), "item"))]
        * bool(table.state.skirmish),
        StepView("name", tr("Name"), hero.name),
    ]


def step(table: QuestTable, making: Making) -> Flow[None]:
    state, key = table.state, making.hero
    hero, ways = state.heroes[key], steps(table, key)
    if making.step not in [way.id for way in ways]:
        # The pack has changed since this was saved.
        state.making = Making(key, "class")
        return
    prompt, (options, blocked) = _ask(table, making, hero)
    options += [
        Option(f"step {way.id}", f"{way.title}: {way.chosen}", "step", subject=way.id)
        for way in ways
        if way.id != making.step
    ]
    options.append(Option("done", tr("{hero} is ready", hero=hero.name), "continue"))
    taken = tuple(each.name for seat, each in state.heroes.items() if seat != key)
    typing = Typing("text", LONGEST_NAME, taken) if making.step == "name" else None
    chosen = yield Decision("making", key, prompt, options, blocked, typing)
    if chosen.kind == "continue":
        state.making = None
    elif chosen.kind == "step":
        state.making = Making(key, chosen.subject or "")
    elif _take(table, making, chosen):
        later = [way.id for way in steps(table, key)]
        after = later[later.index(making.step) + 1 :]
        state.making = Making(key, after[0]) if after else None


def _ask(table: QuestTable, making: Making, hero: Hero) -> tuple[str, Offer]:
    others = [each for key, each in table.state.heroes.items() if key != making.hero]
    match making.step:
        case "class":
            return tr("Choose a class."), _classes(table, others)
        case "ancestry":
            return tr("Choose an ancestry and background."), _ancestries(table, others)
        case "portrait":
            return tr("Choose a portrait."), _portraits(table, others)
        case "items":
            return tr("Take or put back any item."), _items(table, hero, others)
        case "name":
            keep = Option("keep-name", tr("Keep the name {hero}", hero=hero.name), "name", subject=hero.name)
            return tr("Type a name."), ([keep], [])
    offer = card_choices(table, hero)[making.step]
    return card_prompt(offer, making.picked), (card_options(table, offer, making.picked), [])


def card_prompt(offer: deck.Offer, picked: tuple[str, ...]) -> str:
    left = offer.take - len(picked)
    return (
        tr("Take {left} more.", left=left)
        if picked
        else tr("Take {left} of these {count} cards.", left=left, count=len(offer.cards))
    )


def card_options(table: QuestTable, offer: deck.Offer, picked: tuple[str, ...]) -> list[Option]:
    table.meet(offer.cards)
    return [_card(table, "card", card) for card in offer.cards if card not in picked]


def _card(table: QuestTable, kind: str, key: str, verb: str = "") -> Option:
    card = table.box.cards[key]
    detail = card_text.rules(card, table.voice())
    return Option(f"{kind} {key}", f"{verb} {card.name}".strip(), kind, card=key, detail=detail)


def _classes(table: QuestTable, others: list[Hero]) -> Offer:
    options, blocked = [], []
    for key, each in table.box.classes.items():
        if rival := next((hero for hero in others if hero.hero_class == key), None):
            blocked.append(
                Blocked(
                    "class",
                    tr("{rival} is the party’s {lower}.", rival=rival.name, lower=each.name.lower()),
                    subject=key,
                )
            )
        else:
            options.append(Option(f"class {key}", each.name, "class", detail=each.text, subject=key))
    return options, blocked


def _ancestries(table: QuestTable, others: list[Hero]) -> Offer:
    holders = {hero.ancestry: hero.name for hero in others}
    cards = recruits.ancestries(table.box)
    table.meet(cards)
    return (
        [_card(table, "ancestry", key) for key in cards if key not in holders],
        [
            Blocked("ancestry", tr("{name} has this card.", name=name), card=key)
            for key, name in holders.items()
        ],
    )


def _portraits(table: QuestTable, others: list[Hero]) -> Offer:
    options, blocked, wearers = [], [], {hero.picture: hero.name for hero in others}
    for key, face in table.box.portraits.items():
        picture = recruits.picture_of(table.box, key)
        if picture in wearers:
            blocked.append(
                Blocked("portrait", tr("That is {wearers}.", wearers=wearers[picture]), subject=key)
            )
        else:
            label = f"{face.name}, {words.spoken(face.ancestry)}"
            options.append(Option(f"portrait {key}", label, "portrait", detail=face.text, subject=key))
    return options, blocked


def stock(table: QuestTable) -> tuple[str, ...]:
    numbers = {key: card.number for key, card in table.box.cards.items() if isinstance(card, Item)}
    return tuple(sorted(numbers, key=numbers.__getitem__))


def _items(table: QuestTable, hero: Hero, others: list[Hero]) -> Offer:
    holders = {item: each.name for each in others for item in each.items}
    options = [_card(table, "put-back", key, tr("Put back")) for key in hero.items]
    options += [
        _card(table, "item", key, tr("Take")) for key in stock(table) if key not in (*holders, *hero.items)
    ]
    return options, [
        Blocked("item", tr("{name} has this.", name=name), card=key) for key, name in holders.items()
    ]


def _take(table: QuestTable, making: Making, chosen: Option) -> bool:
    """True if that completes the step."""
    box, heroes, key = table.box, table.state.heroes, making.hero
    hero, subject, card = heroes[key], chosen.subject or "", chosen.card or ""
    match chosen.kind:
        case "class" if subject != hero.hero_class:
            seats.join(table, key, recruits.as_class(box, seats.leave(table, key), subject))
        case "ancestry":
            table.change_hero(key, ancestry=card)
            _suit_the_ancestry(table, key)
        case "portrait":
            _wear(table, key, subject)
        case "typed":
            table.change_hero(key, name=subject)
        case "item":
            kind = box.cards[card].kind
            unhanded = replace(
                hero,
                weapon=None if kind == "weapon" else hero.weapon,
                armor=None if kind == "armor" else hero.armor,
            )
            heroes[key] = carrying(box, unhanded, [card, *hero.items])
            return False
        case "put-back":
            heroes[key] = carrying(box, hero, [item for item in hero.items if item != card])
            return False
        case "card":
            picked = (*making.picked, card)
            if len(picked) < card_choices(table, hero)[making.step].take:
                table.state.making = replace(making, picked=picked)
                return False
            table.change_hero(key, cards=deck.hand(box, hero.hero_class, hero.level, [*picked, *hero.cards]))
    return True


def _suit_the_ancestry(table: QuestTable, key: str) -> None:
    """Only a suggestion: the portrait is the next step, and any can be picked there."""
    box, heroes = table.box, table.state.heroes
    born = recruits.ancestries(box)[heroes[key].ancestry].ancestry
    fitting = {
        recruits.picture_of(box, face): face for face, each in box.portraits.items() if each.ancestry == born
    }
    free = [
        face for picture, face in fitting.items() if all(picture != hero.picture for hero in heroes.values())
    ]
    if free and heroes[key].picture not in fitting:
        _wear(table, key, free[0])


def _wear(table: QuestTable, key: str, portrait: str) -> None:
    """A name that came with the old portrait goes with it."""
    box, heroes = table.box, table.state.heroes
    hero, name = heroes[key], box.portraits[portrait].name
    borrowed = any(
        each.name == hero.name and recruits.picture_of(box, face) == hero.picture
        for face, each in box.portraits.items()
    )
    free = all(name != each.name for each in heroes.values())
    table.change_hero(
        key, picture=recruits.picture_of(box, portrait), name=name if borrowed and free else hero.name
    )
