"""Synthetic Arabic books in OpenITI mARkdown. Their authors, chains and reports are invented.

The verbs that open an isnad also stand inside one and in ordinary prose, and some isnads open
with no such verb. Twelve books are tagged and three are left unread.

    python -m sample_data.generators.hadith
"""

import json
import textwrap
from pathlib import Path

from sample_data.generators.grammar import Grammar

TAGGED = """Akhbar Nawadir Amali Fawaid Majalis Tabaqat Buldan Adab Rihla Manaqib Hikayat Muntaqa"""
UNREAD = "Tarikh Mucjam Juz"
RULES = {
    "ism": """محمد|أحمد|علي|عبد الله|الحسن|إبراهيم|عمر|سعيد|يحيى|إسحاق|جعفر|سليمان|
        خالد|يوسف|موسى|عبد الرحمن|هشام|زيد|عثمان|إسماعيل|منصور|
        حماد|بشر|نصر|طاهر|عمرو|قاسم|صالح|داود|معمر|سهل""",
    "nisba": """البصري|الكوفي|البغدادي|الواسطي|الرازي|الوراق|العطار|الهمداني|الحلبي|البزاز|
        الموصلي|الكاتب|الطوسي|الأنباري|الخياط|الحافظ""",
    "name": """{ism} بن {ism}|{ism}|أبو {ism} {nisba}|{ism} بن {ism} {nisba}|ابن أبي {ism}|
        أبو {ism} {ism} بن {ism} بن {ism}|الشيخ {ism} {nisba}""",
    "city": "بغداد|البصرة|الكوفة|دمشق|مصر|الري|واسط|حلب|نيسابور|مرو|الموصل|همذان",
    "verb": "حدثنا|أخبرنا|حدثني|أنبأنا|أخبرني|سمعت|ثنا|حَدَّثَنَا",
    "opener": """{verb}|و{verb}|{verb}|قرأت على|وروى|وذكر|عن|كتب إلي|قال|وبلغني عن|
        وفيما أجاز لنا""",
    "link": """عن {name}|، قال : {verb} {name}|{verb} {name}|عن أبيه|، عن {name} ،|
        قراءة عليه في {city}|عن رجل من أهل {city}|قال {verb} {name}""",
    "isnad": """{opener} {name} {link} {link}|{opener} {name} {link} {link} {link} {link}|
        {opener} {name} {link}|{opener} {name} {link} {link} {link}""",
    "virtue": "العلم|الصبر|الصدق|الحلم|الكرم|الأدب|الوفاء|التواضع|القناعة|الصمت",
    "thing": "كتابا|فرسا|ثوبا|دارا|بستانا|سيفا|خاتما|دينارا|قلما|جملا",
    "place": "السوق|المسجد|الدار|النهر|الجسر|القصر|الباب|الطريق|البستان",
    "year": "ثلاث|خمس|سبع|تسع|إحدى عشرة|عشرين|أربعين|ستين|ثمانين",
    "report": """قال : {virtue} زينة المرء و{virtue} عماده|أن {name} دخل {city} فاشترى {thing}|
        قال : رأيت {name} عند {place} وهو يحمل {thing}|
        أنه سئل عن {virtue} فقال : هو أخو {virtue}|
        قال : خرجنا مع {name} إلى {city} فلما بلغنا {place} نزلنا|
        قال : من طلب {virtue} بغير {virtue} تعب|قال : قلت له حدثني عن {city} فسكت ساعة""",
    "prose": """وكان {name} من أهل {city} معروفا بين الناس|ثم سار إلى {city} وأقام بها {year} سنة|
        وفي سنة {year} ومائتين زاد الماء حتى بلغ {place}|
        و{city} مدينة واسعة كثيرة الأسواق والبساتين|
        وولي {name} القضاء بعد {name}|ومات في {city} ودفن عند {place}|
        فأمر له الوالي بمال وأعطاه {thing}|وبين {city} و{city} مسيرة أيام|
        قال {name} : لا يتم {virtue} إلا مع {virtue}|وله كتاب في {virtue} لم يتمه|
        روى عن {name} وعن {name} وروى عنه {name}|فقال له الأمير : أخبرني عن {place} ما حاله|
        وذكر {name} ذلك في كتابه ولم يسنده|وغلت الأسعار في تلك السنة وقل المطر|
        سمعت الناس في {place} يثنون عليه|فلما أصبح جمع أصحابه وشاورهم في الأمر""",
    "chapter": "باب في {virtue}|ذكر {city}|أخبار {name}",
}


def _paragraph(grammar: Grammar, isnad_rate: float, tagged: bool) -> str:
    parts = []
    for _ in range(grammar.random.randint(2, 9)):
        if grammar.chance(isnad_rate):
            isnad = grammar.say("isnad")
            marked = tagged and not grammar.chance(0.02)  # readers miss a few
            parts += [f"@ISB@{isnad}@ISE@" if marked else isnad, grammar.say("report")]
        else:
            parts.append(grammar.say("prose"))
        parts.append(grammar.random.choice(["", "", "،", "."]))
    text = " ".join(filter(None, parts)).replace(" ،", "،").replace(" :", ":").replace(" .", ".")
    return "# " + "\n~~".join(textwrap.wrap(text.replace("،،", "،"), 72))


def _book(grammar: Grammar, title: str, tagged: bool) -> str:
    isnad_rate = grammar.random.uniform(0.015, 0.07)
    lines = [
        "######OpenITI#",
        f"#META# 020.BookTITLE :: {title}",
        "#META# 999.MiscINFO :: Synthetic: made by a program.",
        "#META#Header#End#",
    ]
    for number in range(1, 161):
        if number % 16 == 1:
            lines.append(f"### | {grammar.say('chapter')}")
        lines.append(_paragraph(grammar, isnad_rate, tagged))
        if number % 4 == 0:
            lines[-1] += f" PageV01P{number // 4:03}"
    return "\n".join(lines) + "\n"


def write(folder: Path) -> None:
    grammar = Grammar(RULES, seed=300)
    locations = []
    for number, title in enumerate(f"{TAGGED} {UNREAD}".split(), 1):
        tagged = title in TAGGED.split()
        name = f"{290 + 10 * number:04}Synthetic.{title}.Sample{number:03}-ara1"
        path = folder / ("labelled" if tagged else "unlabelled") / f"{name}.mARkdown"
        path.parent.mkdir(parents=True, exist_ok=True)
        text = _book(grammar, title, tagged)
        path.write_text(text, "utf-8", newline="\n")
        if tagged:
            checked = [[1, text.count("\n") + 1]]
            entry = {"text": f"Sample_{number:03}", "taggedSections": checked, "fullURI": name}
            locations.append(json.dumps(entry) + "\n")
    listing = folder / "labelled" / "isnadTaggedLocations.json"
    listing.write_text("".join(locations), "utf-8", newline="\n")


if __name__ == "__main__":
    write(Path(__file__).parents[1] / "hadith")
