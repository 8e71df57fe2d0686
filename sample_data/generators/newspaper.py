"""A synthetic newspaper in TEI. Its town, people and events are invented.

Death notices share their openings with marriages, sales and reports of accidents, some stand
under no heading, a few are left unlabelled, and the type is sometimes misread. Notices of
strayed animals have no label of their own, and are reprinted in the issues that follow.

    python -m sample_data.generators.newspaper
"""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from xml.sax.saxutils import escape

from sample_data.generators.grammar import Grammar

ISSUES = 60
RULES = {
    "man": """John|William|James|Thomas|George|Henry|Charles|Samuel|Robert|Edward|Joseph|Richard|
        Daniel|Isaac|Peter|Elias|Nathan|Hugh|Silas|Amos|Ezra|Lemuel|Caleb|Josiah|Reuben|Alonzo""",
    "woman": """Mary|Sarah|Elizabeth|Ann|Martha|Jane|Susan|Eliza|Margaret|Lucy|Emily|Harriet|Ellen|
        Frances|Louisa|Rebecca|Lydia|Hannah|Adelia|Phoebe|Cornelia|Matilda""",
    "stem": """Ash|Brad|Cald|Dun|Els|Fair|Gar|Hal|Ken|Lang|Mar|Nor|Pem|Rad|Stan|Thorn|Wal|Whit|
        Wood|Yard|Black|Cran|Hather|Mill|Ock|Red|Shel|Tuck""",
    "ending": "ford|ley|ton|well|worth|by|field|wick|more|bridge|den|ham|croft|stead",
    "surname": "{stem}{ending}",
    "initial": "|A.|B.|C.|E.|H.|J.|M.|R.|S.|T.|W.",
    "mr": "{title} {man} {initial} {surname}",
    "title": "|Mr.|Capt.|Dr.|Col.|Major|Judge|Lieut.",
    "wife": "Mrs. {woman} {initial} {surname}",
    "miss": "Miss {woman} {surname}",
    "mrs": "{wife}|{miss}",
    "person": "{mr}|{mrs}",
    "town": """{stem}ville|{stem}burg|Port {surname}|{surname} county|{surname} Mills|
        Mount {surname}""",
    "street": "Main street|Water street|Market street|{surname} street|Canal row|Chapel hill",
    "day": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
    "nth": "1st|2d|3d|4th|6th|8th|9th|11th|12th|14th|17th|19th|21st|23d|26th|28th|30th",
    "n": "two|three|four|five|six|ten|twelve|twenty|forty|7|15|18|24|35|50|64|72|100|250",
    "age": "19|24|27|30|38|45|47|55|58|66|69|74|80",
    "hour": "10|11|3|4|9|2|half-past 3",
    "when": """on the {nth} inst.|on {day} morning|on {day}, the {nth} inst.|yesterday|
        on {day} evening last|on the {nth} ult.|
        on the night of the {nth}|at {hour} o'clock on {day}""",
    "where": """in this city|at {town}|at the residence of {mr}|near {town}|on {street}|
        at the hospital|in camp near {town}|on board the steamer {woman}""",
    "opening": "{when},|{where}, {when},|{when}, {where},|{where},",
    "illness": "consumption|typhoid fever|pneumonia|scarlet fever|dropsy|the croup|apoplexy",
    "cause": """|of {illness},|after a {lasting} illness,|very suddenly,|
        of wounds received at {town},""",
    "lasting": "short|long and painful|lingering|brief",
    "dead": """{mr}, aged {age} years|{mrs}, in the {age}th year of her age|
        {woman}, infant daughter of {man} and {woman} {surname}, aged {n} months|
        {wife}, wife of {mr}|{mr}, a native of {town}|{man}, youngest son of {mr}|{person}""",
    "funeral": """|The funeral will take place from {church} at {hour} o'clock {when}.|
        The friends of the family are invited to attend, {where}, without further notice.|
        {town} papers please copy.|
        ¶ {opening} the remains were followed to the grave by a large number of citizens.|
        A widow and {n} children are left to mourn their loss.""",
    "church": "the Union Chapel|the {surname} street Church|the Meeting House|St. {man}'s Church",
    "obit": """{opening} {cause} {dead}. ¶ {funeral}|{opening} {cause} {dead}. {funeral}|
        Died, {opening} {cause} {dead}. {funeral}|
        Departed this life, {opening} {dead}. ¶ {funeral}|
        {surname}.— {opening} {dead}.|
        {person} fell asleep {when}, {cause} beloved by all. {funeral}|
        Killed, {opening} {mr}, of the {nth} Regiment. ¶ {funeral}|
        We are pained to record the loss of {person}, long known {where}. {funeral}""",
    "wed": """{opening} by the Rev. {surname}, {mr} to {miss}, all of {town}.|
        {opening} {mr} to {miss}, daughter of {mr}. ¶ {town} papers please copy.|
        Married, {opening} by the Rev. Dr. {surname}, {mr}, aged {age} years, and {mrs}.""",
    "body": """The Council|The Legislature|The committee|The Board of Trade|The grand jury|
        The Canal Company|The Mayor|{mr}|The Agricultural Society|The Fire Brigade""",
    "acted": """took up|referred|laid on the table|reported upon|agreed to|rejected|debated|
        postponed|called attention to|asked for time to consider""",
    "matter": """the bill for a bridge at {town}|a petition from {person}|the tax on {goods}|
        the state of {street}|the claim of the widow of {mr}|a plan for lighting the wharves|
        the accounts of the alms-house|the purchase of a burying ground|the price of {goods}""",
    "goods": """flour|salt|coal|corn|tobacco|sugar|leather|candles|bacon|coffee|iron|cotton|
        molasses|lumber|oats|butter|whiskey|nails|wool|soap""",
    "remark": """It is thought that nothing further will be done before the spring.|
        The attendance was small, owing to the weather.|We shall give the particulars to-morrow.|
        The loss is put at {n} hundred dollars, and there was no insurance.|
        Much feeling was shown on both sides.|The report wants confirmation.|
        Nothing of the kind has been seen here for {n} years.""",
    "news": """{body} {when} {acted} {matter}.|{remark}|
        {opening} a {building} belonging to {person} was {harmed}.|
        The market for {goods} is {market}, with sales of {n} {measure} at ${n}.|
        {person} was brought before the Mayor {when}, charged with {offence}, and {sentence}.|
        A letter from {town} says that the {trouble}, and that {goods} is not to be had.|
        The {vessel} {woman}, Capt. {surname}, arrived {when} from {town} with {goods} and {goods}.|
        {opening} {person}, aged {age} years, was thrown from a wagon and much hurt.|
        An inquest was held {when} on the body of a man who died of {illness} {where}.|
        {mr}, who died {when}, is said to have left {n} thousand dollars to {church}.""",
    "building": "stable|warehouse|dwelling|mill|barn|carpenter's shop",
    "harmed": "destroyed by fire|broken open|struck by lightning|carried off by the freshet",
    "market": "firm|dull|unchanged|rather better|very unsettled",
    "measure": "barrels|bushels|hogsheads|sacks|boxes|tons",
    "offence": "stealing {goods}|fast driving|passing bad notes|an assault on {person}",
    "sentence": "fined ${n}|discharged|held to bail|sent on for trial",
    "trouble": "river is rising|roads are impassable|crops have failed|{illness} is raging",
    "vessel": "steamer|schooner|brig|packet",
    "advert": """For sale, {n} {measure} of prime {goods}, just received. Apply to {mr}, {street}.|
        Wanted, a steady {trade}, aged about {age} years. Inquire {where}.|
        {opening} will be sold at auction the {building} of the late {mr}. Terms cash.|
        Lost, {opening} a {thing}. The finder will be rewarded by {person}.|
        All persons having claims against the estate of {person}, deceased, will present them.|
        The members of {surname} Lodge are invited to attend at {church} at {hour} o'clock.|
        {surname}'s Balsam cures {illness} and {illness}. {person}, aged {age},
            was given up to die.""",
    "trade": "cook|clerk|cooper|nurse|blacksmith|teacher|miller",
    "thing": "gold watch|bay mare|pocket book|mourning brooch|bunch of keys|red cow",
    "headline": """Local Matters|From {town}|By Telegraph|The Markets|Fire|Mayor's Court|
        Sad Accident|Marine News|Public Meeting|The Weather""",
    "died": "Died|Deaths|Obituary",
    "stray": """Strayed from {mr}, {where}, {when}, a {beast}, {marked}. {reward}|
        Strayed or stolen, {opening} a {beast}, {marked}. {reward}|
        Broke out of the lot of {mr}, {when}, a {beast}, {marked}. {reward}""",
    "beast": "bay horse|red cow|grey horse|brindled cow|sorrel horse|spotted dog",
    "marked": """with a white face|lame in the off fore foot|{n} years old|with a slit in one ear|
        lately bought at {town}""",
    "reward": """I will give ${n} to whoever brings it to me at {town}. {mr}.|
        A liberal reward will be paid by {person}, {street}.""",
    "wandering": "Strayed into the wrong cars, {when}, {person}, who was carried on to {town}.",
}
MISREADINGS = {"e": "c", "h": "b", "n": "u", "i": "l", "s": "a"}


def _paragraphs(grammar: Grammar, text: str) -> str:
    def misread(letter: re.Match[str]) -> str:
        return MISREADINGS[letter[0]] if grammar.chance(0.004) else letter[0]

    text = re.sub("[ehnis]", misread, text).replace("..", ".")
    parts = filter(None, map(str.strip, text.split("¶")))
    return "".join(f"<p>{escape(_sentence(part))}</p>\n" for part in parts)


def _division(kind: str, content: str, head: str = "") -> str:
    heading = f"<head>{escape(head)}.</head>\n" if head else ""
    return f'<div type="{kind}">{heading}{content}</div>\n'


def _notices(grammar: Grammar, kind: str, head: str, most: int) -> str:
    notices = []
    for _ in range(grammar.random.randint(1, most)):
        text = _paragraphs(grammar, grammar.say(kind))
        notices.append(text if grammar.chance(0.03) else _division(kind, text))
    return _division("notices", "".join(notices), head if grammar.chance(0.75) else "")


def _columns(grammar: Grammar) -> Iterator[str]:
    for number in range(1, 6):
        items = []
        for _ in range(grammar.random.randint(5, 8)):
            if grammar.chance(0.15 * number):
                items.append(_division("advert", _paragraphs(grammar, grammar.say("advert"))))
                continue
            breaks = grammar.random.choices([" ", " ¶ "], [2, 1], k=grammar.random.randint(3, 9))
            text = "".join(_sentence(grammar.say("news")) + gap for gap in breaks)
            items.append(_division("article", _paragraphs(grammar, text), grammar.say("headline")))
        for kind, head, most in (("wed", "Married", 3), ("obit", grammar.say("died"), 5)):
            if grammar.chance(0.25):
                place = grammar.random.randint(0, len(items))
                items.insert(place, _notices(grammar, kind, head, most))
        yield f'<milestone unit="column" n="{number}"/>\n' + "".join(items)


def _standing_notices(grammar: Grammar) -> Iterator[str]:
    """For each issue. They grow commoner, and each runs for up to four issues."""
    running: list[tuple[str, int]] = []
    for issue in range(ISSUES):
        for _ in range(3):
            if grammar.chance(0.2 + 0.5 * issue / ISSUES):
                running.append((grammar.say("stray"), issue + grammar.random.choice((0, 0, 1, 3))))
        running = [(text, last) for text, last in running if last >= issue]
        notices = [_division("advert", _paragraphs(grammar, text)) for text, _ in running]
        if grammar.chance(0.2):
            notices.append(_division("article", _paragraphs(grammar, grammar.say("wandering"))))
        yield "".join(notices)


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def write(folder: Path) -> None:
    grammar = Grammar(RULES, seed=1861)
    folder.mkdir(exist_ok=True)
    for issue, notices in enumerate(_standing_notices(Grammar(RULES, seed=1862))):
        day = date(1861, 1, 5) + timedelta(weeks=2 * issue)
        (folder / f"courier-{day}.xml").write_text(
            '<?xml version="1.0" encoding="UTF-8"?>\n<TEI xmlns="http://www.tei-c.org/ns/1.0">\n'
            "<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>\n"
            "<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>\n"
            f'<sourceDesc><bibl><date when="{day}"/></bibl></sourceDesc></fileDesc></teiHeader>\n'
            f"<text><body>\n{''.join(_columns(grammar))}{notices}</body></text>\n</TEI>\n",
            "utf-8",
            newline="\n",
        )


if __name__ == "__main__":
    write(Path(__file__).parents[1] / "newspaper")
