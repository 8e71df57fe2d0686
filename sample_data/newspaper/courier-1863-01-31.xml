<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-01-31"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Yardville.</head>
<p>The Council on Friday, the 19th inst. referred the claim of the widow of Mr. Robert Radcroft. The steamer Cornelia, Capt. Tuckby, arrived at 9 o'clock on Monday from Caldville with soap and corn. A letter from Blackville says that the crops have failed, and that flour is not to be had.</p>
<p>A letter from Bradburg says that the roads are impassable, and that iron is not to be had. Dr. William C. Garford, who died on the 19th ult., is said to have left four thousand dollars to the Caldmore street Church. The Fire Brigade on the night of the 9th laid on the table the accounts of the alms-house. The steamer Mary, Capt. Caldbridge, arrived on the 30th inst. from Marbridge Mills with corn and candles. A letter from Mount Thornford says that the crops have failed, and that nails is not to be had. The market for soap is dull, with sales of three hogsheads at $three.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>An inquest was held on Wednesday morning on the body of a man wbo died of pneumonia in camp near Langburg.</p>
<p>On the night of the 3d, in camp near Port Bradfield, Mrs. Phoebe C. Bradstead, aged 80 years, was thrown from a wagon and much hurt. At the residence of Dr. Isaac Ashley, Capt. Ezra M. Caldford, aged 66 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The brig Jane, Capt. Radden, arrived on Saturday, the 30th inst. from Garden county with butter and tobacco. The committee on the 30th inst. reported upon the claim of the widow of Lieut. Robert R. Yardstead. We shall give the particulars to-morrow. On the 12th inst., a warehouse belonging to John H. Caldbridge was broken open. The market for candles is rather better, with sales of six bushels at $35.</p>
<p>An inquest was held on the 3d ult. on the body of a man who died of pneumonia on Main street.</p>
</div>
<div type="advert"><p>For sale, four bushels of prime cotton, just received. Apply to Col. James A. Fairbridge, Ashwick street.</p>
</div>
<div type="article"><head>From Fairville.</head>
<p>The brig Martha, Capt. Bradden, arrived on Monday evening last from Hatherville with wool and bacon. The steamer Ann, Capt. Caldford, arrived yesterday from Port Ockford with nails and tobacco.</p>
<p>Yesterday, Major John Ashfield, aged 45 years, was thrown from a wagon and much hurt. The Council on the night of the 6th asked for time to consider the state of Hatherwell street. On the 2d inst., at Port Fairwick, a stable belonging to Mrs. Mary S. Ashden was destroyed by fire.</p>
<p>An inquest was held on Thursday morning on the body of a man who died of dropsy on Main street.</p>
<p>The packet Mary, Capt. Pemwick, arrived at 2 o'clock on Wednesday from Port Ashton with coal and soap.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>Much feeling was shown on both sides. On Friday, the 4th inst., a dwelling belonging to Major John R. Yardfield was broken open. The market for flour is firm, with sales of six barrels at $two. Mr. Hugh H. Hatherwell was brought before the Mayor on Friday, the 8th inst., charged with stealing coal, and discharged. The market for flour is unchanged, with sales of twenty tons at $ten. The report wants confirmation.</p>
<p>Judge Ezra B. Dunford, who died on Wednesday morning, is said to have left 24 thousand dollars to St. John's Church.</p>
<p>On Saturday evening last, a barn belonging to Miss Jane Langley was carried off by the freshet.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Col. Richard A. Kenford, who dled on Wednesday morning, is said to have left six thousand dollars to the Union Chapel. An inquest was held on the 23d ult. on the body of a man who died of the croup at Port Hatherford.</p>
<p>On the 8th inst., on Water street, a dwelling belonging to Mr. William E. Walby was carried off by the freshet. The market for corn is unchanged, with sales of 7 boxes at $two.</p>
<p>On Thursday, the 9th inst., a mill belonging to Judge William J. Garley was destroyed by fire. A letter from Millburg says that the roads are impassable, and that coal is not to be had.</p>
<p>The market for candles is rather better, with sales of 18 sacks at $twenty.</p>
<p>The loss is put at two hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Dr. Josiah Kenworth, deceased, will present them.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>All persons having claims against the estate of Mr. Caleb A. Dunton, deceased, will present them.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The committee on Saturday, the 8th inst. rejected the tax on salt. It is thought that nothing further will be done before the spring. The attendance was small, owing to the weather. An inquest was held yesterday on the body of a man who died of apoplexy at the residence of Dr. James A. Bradby.</p>
<p>Major Amos A. Halmore, who died on the night of the 17th, is said to have left two thousand dollars to St. William's Church. Yesterday, a dwelling belonging to Capt. Robert A. Dunford was struck by lightning. The Fire Brigade on Friday morning referred the state of Main street. On the night of the 28th, in this city, Mrs. Ann T. Fairton, aged 30 years, was thrown from a wagon and much hurt. An inquest was held at 10 o'clock on Sunday on the body of a man who died of dropsy in this city.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 30 years. Inquire in camp near Bradburg.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire on board the steamer Rebecca.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The committee on the 9th inst. took up the tax on coal.</p>
<p>Mr. James Ashmore on the night of the 6th laid on the table the bill for a bridge at Millworth Mills.</p>
<p>The grand jury yesterday laid on the table the purchase of a burying ground.</p>
<p>The brig Cornelia, Capt. Redwell, arrived on the 21st inst. from Mount Blackwell with corn and flour.</p>
<p>The loss is put at four hundred dollars, and there was no insurance. Mrs. Elizabeth T. Woodford was brought before the Mayor on the 2d inst., charged with stealing tobacco, and held to bail.</p>
<p>Near Norfield Mills, on Monday evening last, a stable belonging to Mrs. Mary H. Blackton was destroyed by fire. The steamer Margaret, Capt. Caldton, arrived on Monday morning from Hatherwick county with lumber and flour. On Saturday morning, on board the steamer Ann, a dwelling belonging to Col. William J. Ashford was carrled off by the freshet.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Langburg says that the roads are impassable, and that butter is not to be had. Henry A. Millfield on Monday morning took up the tax on salt. Edward J. Bradford, who died on the night of the 1st, is said to have left six thousand dollars to the Norworth street Church. Col. Henry J. Kenford was brought before the Mayor on Thursday morning, charged with passing bad notes, and fined $six.</p>
<p>Thomas J. Marley, who died on the 30th ult., is said to have left five thousand dollars to the Union Chapel.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>In this city, will be sold at auction the barn of the late Col. Charles W. Halstead. Terms cash.</p>
</div>
<div type="advert"><p>Ashford's Balsam cures pneumonia and typhoid fever. William A. Ashbridge, aged 19, was given up to die.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On Tuesday, the 1st inst., Mr. William B. Langley to Miss Elizabeth Stanton, daughter of Capt. William A. Ashden.</p>
<p>Fairburg papers please copy.</p>
</div>
</div>
<div type="advert"><p>Lost, at the residence of Mr. Richard B. Ashton, on Monday morning, a bay mare. The finder will be rewarded by Mrs. Sarah R. Shelbridge.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mr. Charles M. Elsley on Tuesday, the 6th inst. agreed to the tax on iron. The grand jury on the 30th inst. took up a petition from Col. Ezra M. Elsworth. The steamer Jane, Capt. Bradworth, arrived on Saturday evening last from Norley county with candles and iron. On Wednesday, the 17th inst., a stable belonging to Miss Margaret Pemford was struck by lightning.</p>
<p>The grand jury yesterday took up the purchase of a burying ground.</p>
<p>The Mayor on the 8th ult. took up the purchase of a burying ground.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The brig Frances, Capt. Ockden, arrived on Saturday evening last from Port Fairley with lumbcr and soap.</p>
<p>Near Millley county, on the 21st inst., a stable belonging to Miss Ellen Dunford was destroyed by fire.</p>
<p>On Sunday, the 11th inst., in this city, a stable belonging to Miss Jane Langworth was struck by lightning. The market for cotton is very unsettled, with sales of five barrels at $twenty.</p>
<p>On the 23d inst., a stable belonging to Miss Martha Fairford was struck by lightning.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, forty barrels of prime wool, just received. Apply to Dr. Daniel C. Pemstead, Water street.</p>
</div>
<div type="advert"><p>For sale, two bushels of prime flour, just received. Apply to Lieut. Ezra M. Stanby, Main street.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Miss Cornelia Fairley was brought before the Mayor on the 19th ult., charged with passing bad notes, and discharged. It is thought that nothing further will be done before the spring. The Fire Brigade on the 3d inst. postponed a plan for lighting the wharves. An inquest was held on the 9th ult. on the body of a man who died of dropsy in this city. An inquest was held yesterday on the body of a man who died of typhoid fever in camp near Mount Bradley. At tbe hospital, on Sunday, the 17th inst., Dr. Silas H. Blackley, aged 66 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for corn is dull, with sales of four bushels at $ten. The Canal Company on Wednesday morning referred the tax on soap.</p>
<p>Henry A. Fairworth, who died on the 1st inst., is said to have left 72 thousand dollars to the Meeting House.</p>
</div>
<div type="advert"><p>Lost, at the hospital, on Wednesday morning, a gold watch. The finder will be rewarded by Mrs. Ellen R. Radton.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire on Main street.</p>
</div>
<div type="notices"><div type="obit"><p>Miss Jane Ashford fell asleep at 9 o'clock on Monday, beloved by all. The friends of the family are invited to attend, at the hospital, without further notice.</p>
</div>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Fire.</head>
<p>The grand jury on the 2d ult. reported upon a petition from Mrs. Emily A. Elsfield. The Legislature yesterday agreed to a plan for lighting the wharves.</p>
<p>The market for flour is dull, with sales of two hogsheads at $7. On board the steamer Lydia, Mrs. Ellen W. Walmore, aged 27 years, was thrown from a wagon and much hurt. Col. Richard H. Redton on Saturday evening last laid on the table the price of lumber.</p>
<p>The market for salt is dull, with sales of six hogsheads at $five.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Dr. Henry E. Shelford, who died on the 1st inst., is said to have left six thouaand dollars to tbe Blackmore street Church.</p>
<p>The Council on the 9th ult. laid on the table a petition from Dr. Alonzo T. Langworth. A letter from Fairwell county says that the crops have failed, and that flour is not to be had. On the 9th inst., at the hospital, a warehouse belonging to Capt. James H. Bradfield was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>The members of Cranford Lodge are invited to attend at the Union Chapel at 3 o'clock.</p>
</div>
<div type="advert"><p>Thornwell's Balsam cures pneumonia and apoplexy. Thomas C. Garwick, aged 27, was given up to die.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Joseph B. Bradbridge, deceased, will present them.</p>
</div>
<div type="advert"><p>Strayed from Judge Samuel E. Woodworth, on board the steamer Lydia, on the night of the 23d, a grey horse, with a white face. I will give $64 to whoever brings it to me at Bradburg. Charles B. Garfield.</p>
</div>
<div type="advert"><p>Strayed from Capt. John C. Bradden, at the hospital, yesterday, a red cow, lame in the off fore foot. I will give $ten to whoever brings it to me at Langville. Lemuel T. Ashford.</p>
</div>
<div type="advert"><p>Strayed from Capt. Thomas W. Marmore, in this city, yesterday, a bay horse, with a white face. A liberal reward will be paid by Judge William A. Garwell, Market street.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. George Ashwell, on Friday, the 8th inst., a brindled cow, with a white face. A liberal reward will be paid by Mrs. Ellen A. Stanbridge, Market street.</p>
</div>
</body></text>
</TEI>
