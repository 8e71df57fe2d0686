<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-07-20"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Sad Accident.</head>
<p>Much feeling was shown on both sides.</p>
<p>The Legislature at 10 o'clock on Monday referred the bill for a bridge at Langley Mills. An inquest was held on the 23d inst. on the body of a man who died of consumption near Walville. In this city, on Thursday, the 26th inst., Mrs. Lucy A. Marford, aged 38 years, was thrown from a wagon and much hurt. The market for oats is firm, with sales of three sacks at $ten. Peter A. Whitley was brought before the Mayor on the night of the 19th, charged with passing bad notes, and held to bail.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather. Judge Josiah M. Garwell, who died on the 2d ult., is said to bave left twelve thousand dollars to the Meeting House. Capt. Thomas C. Hatherton was brought before the Mayor on Thursday, the 2d inst., charged with stealing iron, and discharged.</p>
<p>On the night of the 23d, in this city, a barn belonging to Elias B. Langmore was carried off by the freshet. The market for bacon is very unsettled, with sales of 72 boxes at $forty. We shall give the particulars to-morrow.</p>
<p>A letter from Bradley Mills says that the roads are impassable, and that soap is not to be had.</p>
</div>
<div type="article"><head>From Whitby Mills.</head>
<p>An inquest was held on the 9th inst. on the body of a man who died of the croup at the hospital. The committee yesterday agreed to the bill for a bridge at Millburg. On Canal row, Major John C. Redwell, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>Mrs. Margaret W. Dunwell was brought before the Mayor on the 1st inst., charged with passing bad notes, and fined $five. The Council on the 17th inst. called attention to the tax on lumber.</p>
</div>
<div type="advert"><p>For sale, five bushels of prime wool, just received. Apply to Capt. Henry Fairden, Chapel hill.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The loss is put at forty hundred dollars, and there was no insurance. A letter from Port Radham says that the roads are impassable, and that wool is not to be had. John C. Ashfield on Tuesday evening last debated the claim of the widow of Judge Amos A. Pemworth. The committee on Weduesday, the 4th inst. called attention to the accounts of the alms-house.</p>
<p>The grand jury on Wednesday morning took up the bill for a bridge at Thornville. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Fire.</head>
<p>In this city, on Monday, the 4th inst., a stable belonging to Major Thomas W. Cranton was broken open. A letter from Bradden county says that the river is rising, and that flour is not to be had. The committee at 3 o'clock ou Monday rejected the bill for a bridge at Langford Mills.</p>
<p>On Sunday, the 26th inst., at the hospital, a barn belonging to Hugh Caldton was destroyed by fire.</p>
<p>Nothing of the kind has been seen here for ten years. The market for leather is unchanged, with sales of 18 sacks at $six. The market for salt is unchanged, with sales of five barrels at $24. The schooner Sarah, Capt. Bradton, arrived on Monday, the 4th inst. from Redden county with coal and soap. The Legislaturc on Wednesday evening last agreed to the state of Bradwell street.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>By Telegraph.</head>
<p>The market for iron is firm, with sales of six tons at $35. The Fire Brigade on Monday morning took up the bill for a bridge at Elsville. At Tuckville, a stable belonging to Capt. Robert E. Millford was broken open. The report wants confirmation.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Miss Margaret Pemwick was brought before the Mayor on Wednesday evening last, charged with passing bad notes, and discharged.</p>
<p>The Agricultural Society on the 2d inst. postponed a petition from Mrs. Mary A. Walfield. Major William B. Thornton, who died on Saturday morning, is said to have left twenty thousand dollars to the Union Chapel. We shall give the particulara to-morrow. A letter from Radburg says that the roads are lmpassable, and that cotton is not to be had.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>An inquest was held on Tuesday morning on the body of a man who died of pneumonia at Port Ashfield. The steamer Adelia, Capt. Yardbridge, arrived on Friday morning from Port Fairwick with flour and leather. On Saturday morning, a dwelling belonging to Mrs. Emily Bradden was destroyed by fire. On Wednesday, tbe 3d inst., a dwelling belonging to Dr. Eliaa Fairstead was destroyed by fire.</p>
<p>On Ashley street, a warehouse belonging to Miss Susan Kenbridge was destroyed by fire.</p>
</div>
<div type="advert"><p>Hatherford's Balsam cures consumption and the croup. Major Amos C. Langwell, aged 55, was given up to die.</p>
</div>
<div type="advert"><p>Lost, on the 3d ult., in this city, a pocket book. The finder will be rewarded by Mrs. Eliza M. Radmore.</p>
</div>
<div type="advert"><p>Lost, on the 2d ult., near Langville, a bay mare. The finder will be rewarded by Miss Mary Millton.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Public Meeting.</head>
<p>Miss Martha Bradwick was brought before the Mayor on Friday, the 3d inst., charged with passing bad notes, and fined $five. The Legislature at 10 o'clock on Monday debated a petition from Miss Elizabeth Langham. On Main street, on the 3d inst., a stable belonging to Major John M. Bradcroft was broken open.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 38 years. Inquire on Main street.</p>
</div>
<div type="advert"><p>Ashfield's Balsam cures pneumonia and scarlet fever. Mrs. Ann B. Ashworth, aged 24, was given up to die.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Mrs. Ellen J. Kenworth was brought before the Mayor on Monday evening last, charged with passing bad notes, and held to bail. The Legislature on Saturday, the 9tb inst. called attention to the tax on coffee. A letter from Garden Mills says that the roads are impassable, and that salt is not to be had.</p>
<p>The Board of Trade on Monday evening last reported upon the state of Market street.</p>
<p>A letter from Caldville says that the river is rising, and that oats is not to be had. The loss is put at 15 hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>Whitton's Balsam cures dropsy and consumption. Lieut. Edward S. Elsford, aged 45, was given up to die.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Fire.</head>
<p>The Mayor on the 9th inst. took up a petition from Judge Alonzo C. Caldcroft.</p>
<p>In camp near Norburg, Mrs. Jane C. Ashford, aged 27 years, was thrown from a wagon and mucb hurt. A letter from Port Stanbridge says that the crops have failed, and that coal is not to be had.</p>
<p>The grand jury on the 8th inst. referred a plan for lighting the wharves. A letter from Elsville says that the roads are impassable, and that coffee is not to be had. The schooner Sarah, Capt. Ashwell, arrived on Tuesday, the 28th inst. from Port Ashfield with flour and nails. The market for sugar is dull, with sales of ten bushels at $two.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>It is thought that nothing further will be done before the sprlng. At the hospital, a mill belonging to Dr. Thomas C. Bradby was struck by lightnlng. A letter from Bradville says that the consumption is raging, and that candles is not to be had. On the 1st inst., Dr. Elias W. Hatherford, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Elsham county says that the roads are impassable, and that oats is not to be had.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Major Isaac J. Caldworth, deceased, will present them.</p>
</div>
<div type="advert"><p>Lost, yeaterday, in camp near Fairley Mills, a pocket book. The finder will be rewarded by Lieut. Nathan A. Caldford.</p>
</div>
<div type="advert"><p>For sale, 35 hogsheads of prime corn, just reccived. Apply to Dr. Richard C. Whitford, Water street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Canal Company on Monday, the 3d inst. took up the claim of the widow of Dr. Charles B. Kenwell.</p>
<p>The attendance was small, owing to the weather.</p>
<p>The grand jury on the 17th ult. referred the price of coffee. On Saturday evening last, a barn belonging to Miss Matilda Dunford was carried off by the freshet.</p>
</div>
<milestone unit="column" n="5"/>
<div type="notices"><div type="obit"><p>At the residence of Mr. Isaac H. Dunley, on Tuesday morning, Jane, infant daughter of Nathan and Jane Millstead, aged ten months.</p>
<p>The friends of the family are invited to attend, at the residence of Col. Thomas Caldworth, without further notice.</p>
</div>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The grand jury on the 1st inst. took up the bill for a bridgc at Kenburg.</p>
<p>On Monday evening last, on Canal row, a dwelling belonging to Mrs. Elizabeth T. Kenstead was destroyed by fire. Hugh W. Blackwell, who died on Monday, the 26th inst., is said to have left 15 thousand dollars to the Meeting House.</p>
<p>The Agricultural Society on Friday morning reported upon the state of Main street. On the 2d ult., Capt. Elias C. Caldcroft, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>An inquest was held on the 21st inst. on the body of a man who died of scarlet fever at Whitburg. We shall give the particulars to-morrow.</p>
<p>The Agricultural Society on Tuesday morning debated a petition from Mr. John R. Ashley. The Canal Company on the night of the 2d took up the accounts of the alms-house.</p>
<p>The schooner Ann, Capt. Bradford, arrived on the 2d ult. from Langville with flour and cotton. The Council on Thursday, the 28th inst. rejected a plan for lighting the wharves. The market for sugar is rather better, with sales of six boxes at $72.</p>
<p>The market for salt is firm, with sales of six sacks at $two.</p>
<p>On the night of the 21st, a stable belonging to Capt. Amos W. Ashwick was carried off by the freshet.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Much feeling was shown on both sides.</p>
<p>The attendance was small, owing to the weather.</p>
<p>The schooner Sarah, Capt. Fairwell, arrlved at 3 o'clock on Saturday from Redville with corn and leather. Near Mount Thornwell, on the 17th inst., a mill belonging to Major John Elston was destroyed by fire. We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>Lost, in this city, a bay mare. The finder will be rewarded by Dr. John A. Pemton.</p>
</div>
<div type="advert"><p>Lost, on Monday, the 23d inst., a bay mare. The finder will be rewarded by Miss Elizabeth Marford.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. Josiah S. Ashwell, on the night of the 9th, a sorrel horse, with a white face. I will give $four to whoever brings it to me at Port Ockden. Mr. Samuel Millford.</p>
</div>
<div type="advert"><p>Broke out of the lot of Henry H. Ashwick, on the 30th inst., a red cow, with a slit in one ear. I will give $two to whoever brings it to me at Thornburg. Judge William E. Dunwell.</p>
</div>
</body></text>
</TEI>
