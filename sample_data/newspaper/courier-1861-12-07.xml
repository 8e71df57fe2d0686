<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-12-07"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Sad Accident.</head>
<p>In camp near Port Whitden, a warehouse belonging to George M. Bradworth was broken open.</p>
<p>The loss is put at ten hundred dollars, and there was no insurance. The attendance was small, owing to the weather. On Main street, a dwelling belonging to Miss Ellen Stanford was broken open.</p>
<p>On Thursday morning, at the residence of Henry W. Ashstead, a warehouse belonging to Capt. Edward Langford was destroyed by fire. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>At the residence of Mr. Reuben J. Ashwell, on Thursday morning, a stable belonging to Edward E. Ashton was struck by lightning.</p>
<p>It is thought that nothing further will be done before the spring. The market for salt is rather better, with sales of twelve barrels at $two. Josiah S. Caldstead was brought before the Mayor on Wednesday evening last, charged with fast driving, and fined $two.</p>
<p>The market for flour is firm, with sales of six bushels at $three. Josiah Halstead on the 6th ult. agreed to the state of Chapel hill. Lieut. Thomas A. Bradcroft was brought before the Mayor on Wednesday morning, charged with fast driving, and sent on for trial. The loss is put at two hundred dollars, and there was no insurance.</p>
<p>Mrs. Matilda A. Elsfield was brought before the Mayor on Friday, the 21st inst., charged with stealing oats, and fined $72.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Nothing of the kind has been seen here for two years. The loss is put at 50 hundred dollars, and there was no insurance. At the residence of Col. Henry M. Caldford, on the 28th ult., a barn belonging to Col. George R. Stanfield was destroyed by fire. It is thought that nothing further will be done before the spring.</p>
<p>An inquest was held at 9 o'clock on Tuesday on the body of a man who died of scarlet fever on Main street.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>An inquest was held at 4 o'clock on Thursday on the body of a man who died of the croup near Bradville.</p>
<p>The Council on Saturday morning laid on the table the claim of the widow of Col. Isaac M. Pemley. It is thought that nothing further will be done before the spring. The market for molasses is unchanged, with sales of five bushels at $64.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The committee at half-past 3 o'clock on Friday debated the price of oats. Hugh S. Bradford, who died at 11 o'clock on Sunday, is said to have left four thousand dollars to the Union Chapel.</p>
<p>Miss Ann Dunmore was brought before the Mayor yesterday, charged with stealing leather, and sent on for trial.</p>
<p>The market for wool is rather better, with sales of four boxes at $three.</p>
<p>The Board of Trade on Monday morniug reported upon the claim of the widow of Major Hugh E. Ashwell.</p>
<p>Dr. John E. Marfield on the 8th inst. laid on the table a plan for lighting the wharves.</p>
<p>The Mayor on the 14th inst. took up the bill for a bridge at Port Garbridge.</p>
<p>The committee on Friday, the 2d inst. rejected the accounts of the alms-house.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>Yesterday, on Maln street, Capt. Richard R. Langton, aged 69 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Port Woodford says that the river is rising, and that sugar is not to be had.</p>
<p>The Legislature on the 11th inst. agreed to the bill for a bridge at Mount Ashwell.</p>
<p>The schooner Lydia, Capt. Ashbridge, arrived on Tuesday, the 4th inst. from Walburg with sugar and sugar. On Saturday morning, a mill belonging to Mr. William A. Tuckwick was carried off by the freshet.</p>
<p>An inquest was held on Sunday morning on the body of a man who died of dropsy at Cranley county. At the residence of Lieut. William J. Tuckley, a warehouse belonging to Mrs. Mary M. Millford was broken open.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Friday evening last, a stable belonging to Mrs. Ann M. Millford was struck by lightning. The Council on Friday, the 1st inst. laid on the table a plan for lighting the wharves. On Monday, the 6th inst., a mill belonging to Lieut. Amos C. Langley was destroyed by fire.</p>
</div>
<div type="advert"><p>For sale, 72 sacks of prime leather, just received. Apply to Dr. John B. Fairley, Main street.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>On Tuesday, the 1st inst., on board the steamer Harriet, a carpenter's shop belonging to Miss Frances Langford was broken open.</p>
<p>A letter from Blackton county says that the the croup is raging, and that flour is not to be had. The market for coal is dull, with sales of 18 barrels at $50.</p>
</div>
<div type="notices"><div type="wed"><p>Near Port Elsley, yesterday, Lieut. James W. Pemton to Miss Sarah Bradley, daughter of Major Henry Garbridge.</p>
<p>Port Ashford papers please copy.</p>
</div>
<div type="wed"><p>Married, at 4 o'clock on Tuesday, in camp near Elsley county, by the Rev. Dr. Walmore, Capt. Thomas Ashford, aged 38 years, and Mrs. Mary C. Halwell.</p>
</div>
</div>
<div type="article"><head>The Weather.</head>
<p>It is thought that nothing further will be done before the spring. The Board of Trade on the night of the 26th called attention to a petition from Dr. Reuben B. Bradford. On Wednesday evening last, Major William H. Hatherford, aged 45 years, was thrown from a wagon and much hurt.</p>
<p>The market for leather is very unsettled, with sales of 35 bushels at $35.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The attendance was small, owing to the weather. The schooner Lucy, Capt. Elswell, arrived yesterday from Dunburg with oats and butter. It is thought that nothing further will be done before the spring.</p>
<p>On board the steamer Louisa, on Tuesday, the 2d inst., Major John C. Ashworth, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>The Agricultural Society on Tuesday morning debated a plan for lighting thc wharves. John E. Stanley, who died on the night of the 28th, is said to have left three thousand dollars to the Kenton street Church.</p>
<p>On Monday evening last, at the hospital, Capt. Henry M. Halford, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>The grand jury on the 8th ult. took up a petition from Mr. Joseph H. Garley.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, at Mount Bradford, on Monday morning, after a long and painful illness, Mrs. Frances S. Caldham, in the 30th year of her age. The funeral will take place from the Union Chapel at 9 o'clock on the 1st inst.</p>
</div>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>On Canal row, on Monday evening last, will be sold at auction the dwelling of the late Mr. James Kenwick. Terms cash.</p>
</div>
<div type="advert"><p>For sale, 18 sacks of prime salt, just received. Apply to Major William B. Elston, Market street.</p>
</div>
<div type="advert"><p>For sale, ten barrels of prime coffee, just received. Apply to Col. William B. Millmore, Canal row.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Board of Trade on the 23d inst. called attention to a plan for lighting the wharves.</p>
<p>A letter from Bradham county says that the river is rising, and that coal is not to be had. On the 19th inst., at the residence of Mr. Henry Dunbridge, a dwelling belonging to Elias R. Tuckby was destroyed by fire. An inquest was held yesterday on the body of a man who died of consumption at the residence of Ezra H. Norley. The Legislature on the 1st ult. agreed to the state of Canal row.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Legislature yesterday referred the tax on wool. On Thursday evening last, at Caldby Mills, a stable belonging to Robert A. Dunstead was struck by lightning. A letter from Halburg says that the river is rising, and that butter ia not to be had. A letter from Pemburg says that the river is rising, and that candles is not to be had. The market for wool is unchanged, with sales of twenty bushels at $24.</p>
<p>The Mayor on the night of the 26th referred the accounts of the alms-house. The market for leather is firm, with sales of six barrels at $ten.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The graud jury on the 1st inst. took up the price of leather.</p>
<p>The Council on Saturday morning debated the tax on iron.</p>
<p>The loss is put at 35 hundred dollars, and there was no insurance. The Council yesterday laid on the table a plan for lighting the wharves. The Mayor on Monday, the 28th inst. referred the accounts of the alms-house.</p>
<p>It is thought that nothing further will be done before the spring. The steamer Ellen, Capt. Halbridge, arrived on Friday morning from Mount Woodfield with candles and oats.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Elizabeth Elsford, deceased, will present them.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, ten bushels of prime flour, just received. Apply to Dr. Caleb J. Garley, Main street.</p>
</div>
<div type="advert"><p>Lost, on Friday morning, a mourning brooch. The finder will be rewarded by Miss Mary Garford.</p>
</div>
<div type="advert"><p>The members of Caldford Lodge are invited to attend at the Thornwick street Church at 10 o'clock.</p>
</div>
<div type="advert"><p>The members of Halley Lodge are invited to attend at the Ashden street Church at 11 o'clock.</p>
</div>
<div type="advert"><p>On the night of the 1st, at Garburg, will be sold at auction the dwelling of the late Alonzo Garworth. Terms cash.</p>
</div>
<div type="advert"><p>The members of Langton Lodge are invited to attend at the Bradden street Church at 2 o'clock.</p>
</div>
<div type="advert"><p>At the residence of Dr. Samuel C. Kenwell, will be sold at auction the carpenter's shop of the late Mr. Edward A. Pemworth. Terms cash.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>At half-past 3 o'clock on Wednesday, at the hospital, will be sold at auction the dwelling of the late Major Henry M. Fairstead. Terms cash.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>On the 23d inst., a mill belonging to Miss Sarah Yardmore was struck by lightning.</p>
<p>The market for sugar is very unsettled, with sales of two hogsheads at $15.</p>
<p>The Board of Trade on the 1st inst. agreed to the claim of the widow of Judge Hugh B. Dunwick. The loss is put at two hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>From Ashville.</head>
<p>The loss is put at 24 hundred dollars, and there was no insurance. The Mayor on Thursday morning asked for time to consider the tax on leather. The Canal Company on Thursday morning reported upon the tax on wool. On Sunday morning, at Langwick Mills, a stable belonging to Miss Cornelia Hatherwell was destroyed by fire. The steamer Mary, Capt. Norton, arrived on Thursday morning from Port Garley with flour and flour.</p>
<p>The grand jury yesterday asked for time to consider the bill for a bridge at Cranfield county.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The market for flour is firm, with sales of two sacks at $ten. The Legislature yesterday postponed the state of Main street. The Fire Brigade on Tuesday morning took up the bill for a bridge at Port Whitley. The Agricultural Society at 9 o'clock on Thursday rejected the bill for a bridge at Port Stanley.</p>
<p>A letter from Stanwick county says that the river is rising, and that coffee is not to be had.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>From Norville.</head>
<p>A letter from Caldville says that the river is rising, and that lumber is not to be had. Col. Alonzo Ockmore, who died on the 11th inst., is said to have left two thousand dollars to the Meeting House. Miss Elizabeth Stanley was brought before the Mayor on Tuesday morning, charged with fast driving, and discharged. Mrs. Martha R. Blackwell was brought before the Mayor on Tuesday, the 1st inst., charged with fast driving, and fined $250.</p>
<p>Col. John J. Marham was brought before the Mayor on Monday morning, charged with stealing salt, and fined $twenty. The loss is put at twenty hundred dollars, and there was no insurance. The Canal Company on the 9th inst. laid on the table the bill for a bridge at Port Redford. Dr. William C. Langcroft, who died on the night of the 2d, is said to have left forty thousand dollars to the Union Chapel.</p>
</div>
<div type="advert"><p>On the 28th ult., near Pemville, will be sold at auction the stable of the late Lieut. George W. Norley. Terms cash.</p>
</div>
<div type="advert"><p>Strayed from Capt. Richard C. Ashford, in this city, on Sunday morning, a bay horse, 35 years old. I will give $four to whoever brings it to me at Stanville. Mr. Reuben Caldworth.</p>
</div>
<div type="advert"><p>Strayed or stolen, on the 2d ult., a bay horse, with a slit in one ear. I will give $two to whoever brings it to me at Marburg. Mr. Amos B. Whitwell.</p>
</div>
</body></text>
</TEI>
