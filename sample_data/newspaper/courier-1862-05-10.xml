<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-05-10"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Bradburg.</head>
<p>A letter from Port Redworth says that the crops have failed, and that butter is uot to be had. The schooner Margaret, Capt. Bradton, arrived on the 8th inst. from Port Yardford with candles and sugar. The Canal Company on Tuesday, the 6th inst. debated the bill for a bridge at Garford county. At Fairwell Mills, Judge Dauiel J. Ashton, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>Mrs. Sarah Thornford was brought before the Mayor on the 30th inst., charged with fast drivlng, and discharged. An inquest was held yesterday on the body of a man who died of consumption at Whitville.</p>
<p>The Canal Company on the 21st inst. reported upon the bill for a bridge at Norburg. The Board of Trade on Monday, the 19th inst. referred a petition from Mr. Ezra J. Duncroft.</p>
</div>
<div type="article"><head>From Shelburg.</head>
<p>The report wants confirmation.</p>
<p>The market for iron is very unsettled, with sales of forty boxes at $four. A letter from Ockford Mills says that the crops have failed, and that iron is not to be had. In camp near Caldburg, a dwelling belonging to Miss Sarah Norden was broken open. On Ashmore street, Major Charles Bradford, aged 19 years, was thrown from a wagon and much hurt. The market for whiskey is firm, with sales of 18 boxes at $twenty.</p>
<p>An inquest was held on Wednesday, the 21st inst. on the body of a man who died of apoplexy on board the steamer Jane. On the 1st inst., at thc residence of Ezra A. Langwell, Mrs. Sarah A. Bradford, aged 80 years, was thrown from a wagon and much hurt.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Thursday morning, in camp near Ashden Mills, a mill belonging to Col. James E. Bradton was broken open. An inquest was held yesterday on the body of a man who died of pneumonia at Marburg. Much feeling was shown on both sides. Nothing of the kind has been seen here for twenty years.</p>
<p>The brig Susan, Capt. Halfield, arrived on Monday morning from Garwick county with coal and whlskey. On the 8th inst., Mrs. Martha T. Kenstead, aged 30 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring. The market for flour is dull, with sales of 250 sacks at $two.</p>
</div>
<div type="advert"><p>Lost, on Tuesday, the 3d inst., a bunch of keys. The finder will be rewarded by Mrs. Emily W. Fairwell.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>A letter from Fairville says that the roads are impassable, and that candles is not to be had.</p>
<p>An inquest was held on the 12th inst. on the body of a man who died of consumptlon near Garton Mills. A letter from Bradville says that the river is rising, and that salt is not to be had. On Tuesday, the 11th inst., a mill belonging to Capt. Thomas C. Redwell was carried off by the freshet. The market for flour is dull, with sales of 50 bushels at $four. On Friday, the 26th inst., a carpenter's shop belonging to Miss Jane Yardcroft was destroyed by fire. The market for flour is dull, with aales of forty sacks at $five.</p>
<p>The market for iron is unchanged, with sales of ten barrels at $three.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>From Mount Hatherden.</head>
<p>On the 1st ult., at the residence of Mr. Robert B. Pemwell, a warehouse belonging to Mrs. Frances Elswell was broken open. Dr. Peter B. Ashfield, who died on Weduesday morning, is said to have left four thousand dollars to St. James's Church.</p>
<p>The committee yesterday took up the price of butter. The market for corn is very unsettled, with sales of two bushels at $ten. Judge Peter Thornham, who died at 10 o'clock on Saturday, is said to have left 24 thousand dollars to the Meeting House. The attendance was small, owing to the weather.</p>
<p>We shall give the particulars to-morrow. In this city, at 2 o'clock on Monday, Mrs. Lydia Blackby, aged 66 years, was thrown from a wagon and mucb hurt.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>An inquest was held on the 17th ult. on the body of a man who died of typhoid fever in this city. The packet Harriet, Capt. Bradstead, arrived on Monday morning from Ashcroft county with sugar and leather.</p>
<p>Judge Lemuel J. Elsby was brought before the Mayor at 10 o'clock on Friday, charged with stealing sugar, and discharged. Nothing of the kind has been seen here for four years. The Fire Brigade on the 21at inst. took up a plan for lighting the wharves. Yesterday, a stable belonging to Mr. Caleb Elsford was struck by lightning.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Friday, the 4th inst., Mrs. Ann B. Kenfield, aged 58 years, was thrown from a wagon and much hurt. The market for coffee is firm, with sales of 18 sacks at $ten. The steamer Sarah, Capt. Elsbridge, arrived on the 8th inst. from Mount Bradden with leather and corn.</p>
<p>Near Ashville, on Sunday morning, a stable belonging to Mr. Samuel E. Norton was destroyed by fire.</p>
<p>A letter from Norville says that the roads are impassable, and that flour is not to be had.</p>
<p>On the 11th inst., Miss Emily Yardworth, aged 58 years, was thrown from a wagon and much hurt.</p>
<p>Yesterday, on Main street, Mrs. Ellen W. Redley, aged 66 years, was thrown from a wagon and much hurt. At the residence of Dr. John C. Cranbridge, on Sunday, the 21st inst., a warehouse belonging to Mrs. Mary H. Elsford was destroyed by fire.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On board the steamer Ann, on Friday evening last, Miss Ann Kenford, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>The loss is put at six hundred dollars, and there was no insurance.</p>
<p>The Mayor on the 28th ult. took up the price of tobacco. It is thought that nothing further will be done before the spring. On board the steamer Mary, on Monday morning, a carpenter's shop belonging to Capt. Henry J. Caldden was struck by lightning.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Judgc William A. Caldcroft, who died at 10 o'clock on Tuesday, is said to have left twenty thousand dollars to the Union Chapel. The committee on Tuesday morning took up the claim of the widow of Reuben J. Garwell. A letter from Port Pemstead says that the scarlet fever is raging, and that flour is not to be had. The market for candles ls rather better, with sales of three barrels at $250.</p>
<p>In this city, a dwelling belonging to Mrs. Jane W. Blackford was struck by lightning. The market for bacon is firm, with sales of four sacks at $forty. Yesterday, Lieut. James H. Blackstead, aged 19 years, was thrown from a wagon and much hurt. At Norburg, a stablc belonging to William S. Kenley was broken open.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>The Weather.</head>
<p>The market for salt is firm, with sales of 18 tons at $three. The brig Elizabeth, Capt. Elsby, arrived at 2 o'clock on Wednesday from Elsville with candles and candles. The grand jury on the 2d inst. postponed a plan for lighting the wharves.</p>
<p>Near Bradfield county, on Tuesday morning, a mill belonging to Major John A. Kenby was destroyed by fire. Mrs. Adelia A. Elscroft was brought before the Mayor on Friday, the 2d inst., charged with passing bad notes, and fined $three.</p>
<p>William Ashley was brought before the Mayor on Wednesday evening last, charged with stealing iron, and fined $7. Nothing of the kind has been seen here for twenty years. An inquest was held on the 1st ult. on the body of a man who died of scarlet fever in camp near Bradville. The steamer Rebecca, Capt. Garworth, arrived on the 14th ult. from Shelburg with salt and corn.</p>
</div>
<div type="advert"><p>On the 1st inst., will be sold at auction the mill of the late Mr. Thomas J. Fairwell. Terms cash.</p>
</div>
<div type="advert"><p>The members of Ashbridge Lodge are invited to attend at the Meeting House at 2 o'clock.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The report wants confirmation. In camp near Mount Ashmore, Capt. Joseph H. Dunwick, aged 24 years, was thrown from a wagon and much hurt. Mrs. Mary Yardford was brought before the Mayor on the 11th inst., charged with passing bad notes, and discharged.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Mrs. Ann C. Ashford was brought beforc the Mayor on the night of the 11th, charged with passing bad notes, and held to bail. On Friday, the 17th inst., a dwelling belonging to Miss Ann Fairwick was carried off by the freshet.</p>
<p>Silas H. Walmore was brought before the Mayor yesterday, charged with fast driving, and discharged. It is thought that nothing further will be done before the spring. The Legislature yesterday laid on the table a petition from Mrs. Phoebe W. Yardford.</p>
<p>The attendance was small, owing to the weather. The steamer Elizabeth, Capt. Dunwell, arrived on Monday, the 11th inst. from Ashburg with flour and salt. The Council yesterday called attention to the state of Main street. The Council yesterday laid on the table a petition from Mrs. Martha H. Dunley.</p>
</div>
<div type="article"><head>From Port Kenstead.</head>
<p>The Legislature on the 4th inst. rejected the bill for a bridge at Bradburg.</p>
<p>Dr. William C. Norwell, who died on Sunday, the 21st inst., is said to have left three thousand dollars to the Yardmore street Church. The market for iron is rather better, with sales of two bushels at $twelve.</p>
<p>An inqueat was held yesterday on the body of a man who died of apoplexy on board the steamer Martha. William E. Norstead, who died on Wednesday morning, is said to have left 24 thousand dollars to the Union Chapel.</p>
<p>An inquest was held on Wednesday, the 23d inst. on the body of a man who died of dropsy at Port Langford. The Council yesterday postponed the claim of the widow of Capt. Samuel C. Fairstead.</p>
<p>Nothing of the kind bas been seen here for twenty years. An inquest was held at 11 o'clock on Saturday on the body of a man who died of the croup in camp near Ashmore Mills.</p>
</div>
<div type="advert"><p>For sale, six barrels of prime corn, just received. Apply to Judge Caleb C. Norwick, Main street.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, fivc hogsheads of prime flour, just received. Apply to Mr. William M. Stanfield, Main street.</p>
</div>
<div type="advert"><p>Lost, on the 30th ult., in this city, a red cow. The finder will be rewarded by Mrs. Adelia S. Elsby.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>A letter from Stanville says that the river is rising, and that iron is not to be had. The market for tobacco is rather better, with sales of two barrels at $six.</p>
<p>It is thought that nothing further will be done before the spring. A letter from Halburg says that the river is rising, and that bacon is not to be had. On board the steamer Martha, on Sunday morning, a stable belonging to Henry B. Dunton was destroyed by fire. In camp near Port Radton, on the 28th ult., a barn belonging to Col. Robert J. Fairstead was destroyed by fire. It is thought that nothing further will bc done before the spring. The packet Margaret, Capt. Dunford, arrived yesterday from Pemby county with flour and nails.</p>
<p>The Legislature on the 1st inst. agreed to the bill for a bridge at Garville.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>We shall give the particulars to-morrow. It is thought that nothing further will be done before the spring. The steamer Lydia, Capt. Bradwick, arrived on the 6th inst. from Stanville witb leather and whiskey. A letter from Walstead county says that the river is rising, and that sugar is not to be had. An inquest was held on the 4th inst. on the body of a man who died of consumption in this city.</p>
</div>
<div type="advert"><p>On Chapel hill, on the 2d inst., wlll be sold at auctlon the mill of the late Dr. Charles Whitmore. Terms cash.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Matilda Elston, deceased, will present them.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Whitburg says that the crops have failed, and that butter is not to be had.</p>
<p>The Legislature on the 23d inst. took up the bill for a bridge at Ashcroft Mills. George H. Radford was brought before the Mayor on Thursday morning, charged with an assault on Miss Louisa Cranford, and fined $six.</p>
<p>The loss is put at two hundred dollars, and there was no insurance. At the hospital, yesterday, a carpenter's shop belonging to Mrs. Louisa A. Mlllford was destroyed by fire.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>From Dunwell county.</head>
<p>We shall give the particulars to-morrow.</p>
<p>On the night of the 11th, a mill belonging to Dr. Edward J. Shelfield was destroyed by fire. Judge Joseph W. Bradford, who died yesterday, is said to have left three thousand dollars to the Yardton street Church.</p>
</div>
<div type="advert"><p>Lost, on the 1st inst., a bay mare. The finder will be rewarded by Mrs. Hannah B. Walford.</p>
</div>
<div type="article"><head>From Bradville.</head>
<p>In this city, Samuel H. Ashby, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>It is thought that nothing further will be done before the spring. The Legislature yesterday laid on the table the bill for a bridge at Garwell county. The Legislature on Wednesday morning debated the accounts of the alms-house. Capt. Thomas W. Blackwick was brought before the Mayor yesterday, charged with fast driving, and discharged.</p>
<p>Col. Samuel R. Marford, who died on the 9th ult., is said to have left twenty thousand dollars to the Union Chapel. The Agricultural Society yesterday postponed the tax on cotton.</p>
</div>
<div type="advert"><p>On Main street, on the 1st ult., will be sold at auction the mill of the late Nathan B. Woodby. Terms cash.</p>
</div>
<div type="advert"><p>The members of Pemwell Lodge are invited to attend at the Union Chapel at 3 o'clock.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>A letter from Bradburg says that the scarlet fever is raging, and that cotton is not to be had. A letter from Marburg says that the crops have failed, and that tobacco is not to be had.</p>
<p>A letter from Ashmore county says that the river is rising, and that cotton is not to be had. An inquest was held on Sunday, the 2d inst. on the body of a man who died of consumption at the residence of Capt. Joseph J. Cranton.</p>
<p>The grand jury on Tuesday, the 12th inst. laid on the table the purchase of a burying ground.</p>
<p>The loss is put at three hundred dollars, and there was no insurance.</p>
<p>We shall give the particulars to-morrow. The steamer Emily, Capt. Walbridge, arrived on the 9th inst. from Port Radby with oats and coal. The Legislature yesterday agreed to the claim of the widow of Judge John Bradwell.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Much feeling was shown on both sides. On Monday, the 14th inst., Mrs. Sarah Fairstead, aged 55 years, was thrown from a wagon and much hurt. The market for salt is firm, with sales of 18 bushels at $250.</p>
<p>At the hospital, a mill belonging to Judge William M. Dunwell was destroyed by fire. A letter from Ashcroft county says that the river is rising, and that bacon is not to be had. A letter from Port Elston says that the roads are impassable, and that wool is not to be had.</p>
<p>The Agricultural Society on Tuesday morning rejected the price of coffee.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Monday morning, a red cow, with a white face. I will give $five to whoever brings it to me at Ashworth county. Capt. William Halby.</p>
</div>
<div type="advert"><p>Broke out of the lot of Lieut. Nathan C. Ashcroft, on Tuesday eveuing last, a sorrel horse, lame in the off fore foot. I will give $100 to whoever brings it to me at Port Kenbridge. Lieut. William E. Woodton.</p>
</div>
<div type="advert"><p>Strayed from Thomas Garton, on board the steamer Emily, on Thursday, the 4th inst., a sorrel horse, 15 years old. A liberal reward will be paid by Miss Phoebe Marmore, Caual row.</p>
</div>
</body></text>
</TEI>
