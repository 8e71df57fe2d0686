<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-08-31"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Sad Accident.</head>
<p>Dr. Robert A. Ashley was brought before the Mayor on Tuesday evening last, charged with passing bad notes, and fined $15. Judge John J. Bradwlck was brought before the Mayor on the 30th inst., charged with stealing molasses, and held to bail. Much feeling was shown on both sides. The packet Margaret, Capt. Kenmore, arrived on the night of the 12th from Port Ockton with nails and flour.</p>
<p>The packet Elizabeth, Capt. Bradton, arrived yesterday from Elsford Mills with salt and nails.</p>
</div>
<div type="advert"><p>On the night of the 8th, will be sold at auction thc stable of the late Dr. Robert E. Garley. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Council on Friday morning postponed the purchase of a burying ground. It is thought that nothing further will be done before the spring. The Legislature on Tuesday evening last laid on the table a plan for lighting the wharves.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Judge Alonzo J. Marby was brought before the Mayor on Friday morning, charged with passing bad notes, and sent on for trial. Near Ashmore county, a barn belonging to Mrs. Jane M. Ashmore was struck by lightning.</p>
<p>The brig Margaret, Capt. Marwick, arrived on the 3d inst. from Halville with salt and coal. Yesterday, a dwelling belonging to Mrs. Mary R. Bradden was broken open.</p>
</div>
<div type="article"><head>From Radwell Mills.</head>
<p>An inquest was held on Wednesday evening last ou the body of a man who died of pneumonia in this city. The attendance was small, owing to the weather. Nothing of the kind has been seen here for 24 years. The report wants confirmation. The Fire Brigade on the 1st inst. agreed to the claim of the widow of Major William B. Garford.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Public Meeting.</head>
<p>Dr. Henry A. Thornby, who died on Tuesday morning, is said to have left two thousand dollars to the Meeting House.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The Mayor on Thursday, the 1st inst. reported upon the bill for a bridge at Langford Mills. Much feeling was shown on both sides. In this city, Judge Hugh E. Bradcroft, aged 27 years, was thrown from a wagon and much hurt. A letter from Millburg says that the pneumonia is raging, and that tobacco is not to be had. The steamer Elizabeth, Capt. Kenmore, arrived yesterday from Garwell county with bacon and corn.</p>
<p>The schooner Rebecca, Capt. Langford, arrived on the 1st inst. from Mount Ashford with coal and whiskey.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The grand jury yesterday laid on the table the tax on cotton. The Fire Brigade yesterday agreed to the claim of the widow of Major William Caldley. The market for coffee is firm, with sales of twelve hogsheads at $two.</p>
<p>At Norburg, on the 14th inst., a stable belonging to Samuel W. Marford was destroyed by fire. We shall give the particulars to-morrow. In camp near Ashville, on Monday evening last, Lieut. Richard A. Caldmore, aged 30 years, was thrown from a wagon and much hurt. The market for oats is very unsettled, with sales of two hogsheada at $35. A letter from Walburg says that the crops have failed, and that soap is not to be had. On Friday evening last, on board the steamer Frances, a dwelling belonging to Mrs. Frances H. Bradby was destroyed by fire.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Council on the 2d inst. agreed to the tax on leather. In this city, a stable belonging to Mrs. Mary W. Cranley was destroyed by fire. In this city, a warehouse belonging to Miss Mary Yardley was broken open.</p>
<p>The market for bacon is firm, with sales of two hogsheads at $24.</p>
<p>On the 28th inst., a dwelling belonging to Mr. Caleb Bradwell was broken open.</p>
<p>An inquest was held on the 2d inst. on the body of a man who died of apoplexy at Port Bradmore. On Tuesday evening last, John C. Ashwick, aged 47 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The attendance was small, owing to the weather.</p>
<p>It is thought that nothing further will be done before the spring. On Sunday evening last, Richard R. Dunwell, aged 55 years, was thrown from a wagon and mucb hurt.</p>
</div>
<div type="advert"><p>For sale, three barrels of prime tobacco, just received. Apply to James T. Whitby, Garley street.</p>
</div>
<div type="advert"><p>For sale, twenty hogsheads of prime flour, just received. Apply to Capt. Lemuel W. Bradmore, Canal row.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Sad Accident.</head>
<p>The attendance was small, owing to the weather.</p>
<p>On Friday evening last, a warehouse belonging to John A. Ashwick was carried off by the freshet. The brig Sarah, Capt. Cranham, arrived on Sunday evening last from Kenville with flour and oats.</p>
<p>Near Port Thornwell, on the nigbt of the 1st, a barn belonging to Dr. Edward A. Norwick was destroyed by fire. It is thought that nothing further will be done before the spring. The Legislature on the 8th ult. took up a petition from Mr. Nathan H. Thornworth. Capt. James Dunford was brought before the Mayor at 11 o'clock on Friday, charged with stealing corn, and fined $twelve.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>It is thought that nothing further will be done before the spring. The packet Lydia, Capt. Ashton, arrived on Wednesday evening last from Port Garton with flour and bacon. An inquest was held on Thursday evening last on the body of a man who died of consumption on board the steamer Mary.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Board of Trade on the night of the 2d laid on the table the tax on sugar. Much feeling was shown on both sides. The Canal Company on the night of the 12th debated a petition from Robert Bradley. On the 1st inst., at the hospital, a dwelling belonging to John C. Caldfield was broken open.</p>
<p>Lieut. William E. Elswell was brought before the Mayor on the 9th inst., charged with stealing salt, and fined $three. The market for sugar is unchanged, with sales of two sacks at $24.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The schooner Sarah, Capt. Garmore, arrived on Monday morning from Ashville with flour and coffee. Mrs. Jane C. Elswick was brought before the Mayor on Monday morning, charged with stealing salt, and held to bail. The market for flour is dull, with sales of twenty bushels at $two.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Port Ashford says that the crops have failed, and that coal is not to be had. The market for butter is firm, with sales of 7 barrels at $24. A letter from Woodbridge Mills says that the river is rising, and that leather is not to be had.</p>
</div>
<div type="advert"><p>For sale, six hogsheads of prime sugar, just received. Apply to Peter H. Ashford, Chapel hill.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Legislature on Tuesday morning referred the bill for a bridge at Walburg. Mr. Henry Ockbridge was brought before the Mayor yesterday, charged with stealing butter, and held to bail. The schooner Susan, Capt. Ashden, arrived on the 11th inst. from Port Bradwick with coal and corn. Lieut. Elias T. Elswell on the 23d inst. reported upon the accounts of the alms-house. Col. Amos S. Shelford was brought before the Mayor on the 28th inst., charged with stealing lumber, and discharged.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>The Markets.</head>
<p>A letter from Caldwick county says that the river is rising, and that candles is not to be had. The market for salt is unchanged, with sales of ten sacks at $250. On Monday, the 2d inst., in this city, a warehouse belonging to Lieut. Isaac H. Elsfield was carried off by the freshet.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Monday morning, a dwelling belonging to Miss Harriet Ashfield was destroyed by fire. The brig Cornelia, Capt. Bradcroft, arrived on the 1st ult. from Stanby county with cotton and coffee.</p>
<p>Col. Lemuel Bradley, who died at 4 o'clock on Tuesday, is said to have left 64 thousand dollars to the Elsford street Church. The Council on the 28th ult. laid on the table a petition from Dr. Caleb W. Norwell. The loss is put at 7 hundred dollars, and there was no insurance. On Market street, a dwelling belonging to Ezra B. Halwell was brokcn open.</p>
<p>The loss is put at six hundred dollars, and there was no insurance. An inquest was held on Sunday, the 26th inst. on the body of a man who died of pneumonia in camp near Shelville.</p>
</div>
<div type="advert"><p>For sale, 18 barrels of prime salt, just received. Apply to Dr. Joseph A. Elsbridge, Canal row.</p>
</div>
<div type="advert"><p>Lost, at the residence of Major Henry M. Bradwell, a bunch of keys. The finder will be rewarded by Col. Reuben B. Caldcroft.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of William A. Ockwell, deceased, will present them.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Capt. Ezra W. Dunton fell asleep yesterday, of consumption, beloved by all.</p>
<p>In this city, the remaina were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Killed, at Dunville, yesterday, Lieut. Alonzo B. Blackstead, of the 26th Regiment.</p>
<p>A widow and six children are left to mourn their loss.</p>
</div>
<div type="obit"><p>On the 1st inst., on Main street, Col. Edward E. Hatherby, aged 24 years.</p>
<p>The friends of the family are invited to attend, at Millburg, without further notice.</p>
</div>
</div>
<div type="advert"><p>The members of Ashford Lodge are invited to attend at the Union Chapel at half-past 3 o'clock.</p>
</div>
<div type="advert"><p>For sale, three barrels of prime tobacco, just received. Apply to Capt. Nathan S. Halley, Market street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire at Mount Radmore.</p>
</div>
<div type="advert"><p>Lost, at Cranville, yesterday, a gold watch. The finder will be rewarded by Miss Hannah Fairby.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Isaac Redbridge, who died at 10 o'clock on Friday, is said to have left three thousand dollars to the Meeting House.</p>
<p>At the hospital, at 2 o'clock on Thursday, Judge Daniel C. Ashbridge, aged 38 years, was thrown from a wagon and much hurt. Much feeling was shown on both sides. The loss is put at forty hundred dollars, and there was no insurance. A letter from Pemham Mills says that the typhoid fever is raging, and that molasses is not to be had. The attendance was small, owing to tbe weather. Col. Thomas E. Ockford, who died on the 3d inst., is said to have left two thousand dollars to the Union Chapel.</p>
</div>
<div type="advert"><p>The members of Pemford Lodge are invited to attend at the Meeting House at 10 o'clock.</p>
</div>
<div type="advert"><p>For sale, forty barrels of prime corn, just received. Apply to Dr. Thomas J. Bradford, Canal row.</p>
</div>
<div type="advert"><p>Strayed from Dr. William J. Garford, at the hospital, on the 23d ult., a red cow, forty years old. I will give $forty to whoever brings it to me at Fairburg. Major John E. Radwell.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, on Friday cvening last, Mrs. Harriet Elscroft, who was carried on to Port Millmore.</p>
</div>
</body></text>
</TEI>
