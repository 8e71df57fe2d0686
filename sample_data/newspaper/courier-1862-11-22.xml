<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-11-22"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>By Telegraph.</head>
<p>Much feeling was shown on both sides. A letter from Bradby Mills says that the pneumonia is raging, and that tobacco is not to be had. An inquest was held on the 9th inst. on the body of a man who died of scarlet fever on board the steamer Lucy.</p>
</div>
<div type="advert"><p>The members of Norley Lodge are invited to attend at St. James's Church at 3 o'clock.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The market for bacon is dull, with sales of forty barrels at $two. An inquest was held on the 8th inst. on the body of a man who died of typhoid fever on board the steamer Cornelia.</p>
<p>The Council on Tuesday evening last laid on the table the purchase of a burying ground. The report wants confirmation.</p>
</div>
<div type="article"><head>From Norburg.</head>
<p>An inquest was held on the 30th inst. on the body of a man who died of typhoid fever near Bradworth county. It is thought that nothing further will be done before the spring.</p>
<p>Col. Nathan B. Redwell, who died on Thursday, the 26th inst., is said to have left three thousand dollars to the Bradby street Church.</p>
<p>The Mayor on the 6th inst. referred the tax on coal. A letter from Port Bradwell says that the river is rising, and that coffee is not to be had.</p>
<p>Lieut. Isaac C. Woodmore, who died on the 8th inst., is said to have left 15 thousand dollars to the Pemley street Church.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Canal Company ou the night of the 2d agreed to the accounts of the alms-house. The attendance was small, owing to the weather. The committee at 3 o'clock on Wednesday referred the bill for a bridge at Port Hatherley.</p>
<p>An inquest was held on the night of the 26th on the body of a man who died of scarlet fever at the hospital.</p>
<p>The Council on Tuesday evening last debated the state of Chapel hill. The market for corn is rather better, with sales of six hogsheads at $five.</p>
</div>
<div type="article"><head>From Thornburg.</head>
<p>The brig Harriet, Capt. Walfield, arrived at 2 o'clock on Sunday from Blackville with salt and coal.</p>
<p>An inquest was held on Saturday morning on the body of a man who died of consumption at Caldby Mills. An inquest was held on the 6th inst. on the body of a man who died of pneumonia in this city.</p>
<p>The brig Louisa, Capt. Bradton, arrived at 3 o'clock on Wednesday from Caldburg with iron and flour. It is thought that nothing further will be done before the spring. The Mayor on Tuesday morning rejected the bill for a bridge at Mount Fairwell.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The schooner Eliza, Capt. Whitwick, arrived on Thursday morning from Port Blackford with soap and flour. The attendance was small, owing to the weather. The committee on the 1st ult. referred the claim of the widow of Mr. Ezra E. Hatherworth.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On Wednesday morning, William J. Dunton, aged 30 years, was thrown from a wagon and much hurt. Judge James E. Dunbridge was brought before the Mayor on the night of the 9th, charged with stealing soap, and sent on for trial. The market for salt is unchanged, with sales of two boxes at $50.</p>
<p>Mr. Thomas H. Bradbridge, who died on the 4th ult., is said to have left six thousand dollars to the Meeting House.</p>
<p>Capt. William R. Redbridge, who died on the 17th ult., is said to have left tcn thousand dollars to St. Alonzo's Church. The steamer Margaret, Capt. Langford, arrived on Monday morning from Ashwell county with nails and cotton. It is thought that nothing further will be done before the spring.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>The market for corn is firm, with sales of two boxes at $18. The market for salt is dull, with sales of 35 bushels at $three. It is thought that nothing further will be done before the spring. George H. Kenwick was brought before the Mayor on Friday, the 23d inst., charged with passing bad notes, and fined $five. Col. Charles W. Bradmore, who died on Thursday, the 17th inst., is said to have left forty thousand dollars to St. Reuben's Church. Nothing of the kind has been seen here for five years. The Council yesterday took up the tax on corn.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>From Port Caldby.</head>
<p>An inquest was held on the 28th inst. on the body of a man who died of pneumonia at Radworth county. A lettcr from Halville says that the crops have failed, and that sugar is not to be had. Mrs. Martha W. Kenley was brought before the Mayor on the 17th ult., charged with passing bad notes, and fined $24.</p>
<p>A letter from Bradburg says that the roads are impassable, and that tobacco is not to be had. The market for candles is firm, with sales of twelve hogsheads at $twenty.</p>
<p>The attendance was small, owing to the weather. A letter from Langburg says that the crops have failed, and that wool is not to be bad.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At 2 o'clock on Monday, by the Rev. Ashfield, Col. Elias J. Marham to Miss Sarah Langby, all of Port Redwick.</p>
</div>
<div type="wed"><p>At the residence of Henry A. Ashden, by the Rev. Ashby, Major John Dunham to Miss Emily Blackford, all of Millmore county.</p>
</div>
</div>
<div type="advert"><p>For sale, 35 barrels of prime coal, just received. Apply to Peter A. Ashley, Main street.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The grand jury on the 8th ult. rejected the tax on salt.</p>
<p>On Tuesday morning, Miss Mary Ashcroft, aged 45 years, was thrown from a wagon and much hurt. We shall give the particulars to-morrow. The Legislature on Monday morning referred the tax on candles. The attendance was small, owing to the weather. An inquest was held on Saturday morning on the body of a man who died of scarlet fever at Radburg.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 47 years. Inquire on Water street.</p>
</div>
<div type="article"><head>From Dunville.</head>
<p>The grand jury on the 23d inst. laid on the table thc claim of the widow of Dr. Samuel M. Langden. We shall give the particulars to-morrow.</p>
<p>It is thought that nothing further will be done before the spring. The Council yesterday took up the claim of the widow of Major Robert B. Marford. We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="3"/>
<div type="notices"><head>Died.</head>
<p>Died, on Wednesday evening last, James J. Norwell, a native of Radton county.</p>
<p>Died, on the night of the 11th, of pneumonia, James J. Ashwell, a native of Yardworth county.</p>
<p>On board the steamer Phocbe, yesterday, the remalns were followed to the grave by a large number of citizens.</p>
</div>
<div type="advert"><p>Lost, near Ashbridge county, a bunch of keys. The finder will be rewarded by Lieut. Richard J. Caldstead.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Legislature on Wednesday, the 6th inst. laid on the table a petition from John J. Kenworth. The Fire Brigade on Monday, the 1st inst. debated a petition from Richard B. Kenford. Mr. James Kenbridge, who died on Friday morning, is said to have left two thousand dollars to the Union Chapel. The schooner Cornelia, Capt. Pemford, arrivcd at 3 o'clock on Wednesday from Hatherville with flour and lumber. On the 1st ult., Robert B. Bradham, aged 38 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>For sale, five boxes of prime coffee, just received. Apply to Mr. Samuel C. Bradcroft, Chapel hill.</p>
</div>
<div type="advert"><p>For sale, 100 boxes of prime bacon, just received. Apply to Capt. Edward Tuckley, Water street.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 24 years. Inquire at the hospital.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Mayor on Thursday evening last debated the accounts of the alms-house. The Fire Brigade on the 3d inst. laid on the table the accounts of the alms-house. A letter from Ashville says that the crops have failed, and that wool is not to be had.</p>
<p>We shall give the particulars to-morrow. The steamer Frances, Capt. Norden, arrived on the 26th inst. from Halville with coal and coffee. The attendance was small, owing to the weather. A letter from Cranfield Mills says that the roads are impassable, and that salt is not to be had. The steamer Margaret, Capt. Ashley, arrived on the 19th inst. from Fairville with oats and flour. A letter from Kenburg says that the crops have failed, and that tobacco is not to be had.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The packet Elizabeth, Capt. Bradton, arrived on Tuesday, the 6th inst. from Port Fairby with coal and lumber. James Woodham, who died on Monday evening last, is said to have left five thousand dollars to the Meeting House.</p>
<p>Yesterday, in this city, a stablc belonging to Miss Cornelia Fairbridge was broken open. The market for coal is unchanged, with sales of four sacks at $72.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Council on Thursday morning debated the bill for a bridge at Port Halford. A letter from Port Dunford says that the roads are impassable, and that iron is not to be had.</p>
<p>On the 4th ult., a carpenter's shop belonging to Ezra M. Thornford was broken open.</p>
<p>An inquest was held on Tuesday morning on the body of a man who died of consumption in this city. The attendance was small, owing to the weather. The grand jury yesterday called attention to the price of wool.</p>
<p>The Mayor yesterday called attention to a plan for lighting the wharves. In this city, on the 8th inst., a mill belonging to Miss Rebecca Marstead was destroyed by fire.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, twenty hogsheads of prime leather, just received. Apply to Henry W. Stanton, Water street.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 38 years. Inquire on Canal row.</p>
</div>
<div type="notices"><div type="wed"><p>At the residence of Joseph C. Bradham, William A. Elscroft to Miss Rebecca Langden, daughter of Capt. John T. Bradford.</p>
<p>Caldford county papers please copy.</p>
</div>
<p>On Tuesday evening last, by the Rev. Fairmore, Lieut. George H. Caldwell to Miss Louisa Ashwick, all of Norburg.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Agricultural Society at 10 o'clock on Tuesday referred the state of Main street. The market for leather is dull, with sales of 24 tons at $two. At Langville, a warehouse belonging to Dr. Amos Elswell was carried off by the freshet. An inquest was held on the 9th inst. on the body of a man who died of consumption on Main street. The market for flour is very unsettled, with sales of forty barrels at $twelve. The schooner Mary, Capt. Norworth, arrived on the 12th inst. from Caldfield Mills with sugar and bacon. The attendance was small, owing to the weather. The packet Ellen, Capt. Ashmore, arrived on the 17th inst. from Radville with salt and leather.</p>
</div>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 19 years. Inquire at Ashstead county.</p>
</div>
<div type="article"><head>From Port Halford.</head>
<p>The steamer Elizabeth, Capt. Whitwell, arrived on the 2d ult. from Mount Whitford with whiskey and sugar. The attendance was small, owing to the weather. Yesterday, in this city, Charles J. Marden, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The Legislature on Thursday evening last debated a petition from Capt. James E. Halwlck. The grand jury on Thursday, the 2d inst. rejected a petition from Thomas M. Woodmore. Much feeling was shown on both sides.</p>
<p>At half-past 3 o'clock on Monday, on board the steamer Elizabeth, a dwelling belonging to Mrs. Rebecca B. Pemworth was broken open. On the 8th inst., in camp near Port Ashfield, a stable belonging to Miss Louisa Cranford was destroyed by fire.</p>
<p>The Legislature on the 1st inst. debated a petition from John C. Halwell.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The report wants confirmation. Mrs. Jane C. Ashton was brought before the Mayor on the night of the 9th, charged with fast driving, and fined $six. The steamer Lucy, Capt. Shelworth, arrived at 10 o'clock on Sunday from Fairville with salt and corn.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, 24 tons of prime salt, just received. Apply to Capt. John A. Ockwell, Markct street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held yesterday on the body of a man who died of typhoid fever in this city. An inquest was held on the 1st inst. on the body of a man who died of apoplexy on board the steamer Hannah. The market for coal is unchanged, with sales of 64 barrels at $twenty.</p>
<p>The report wants confirmation.</p>
<p>The report wants confirmation.</p>
<p>The grand jury at 9 o'clock on Monday reported upon the bill for a bridge at Mount Caldwell.</p>
<p>On Main street, a carpenter's shop belonging to Col. Thomas H. Walton was destroyed by fire.</p>
<p>A letter from Fairville says that the roads are impassable, and that wool is not to be had.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The market for iron is unchanged, with sales of five barrels at $24.</p>
<p>Miss Elizabeth Ashley was brought before the Mayor on Friday, the 1st inst., charged with an assault on Mrs. Margaret R. Elswick, and fined $twelve.</p>
<p>The brig Martha, Capt. Bradton, arrived at 4 o'clock on Saturday from Marwell Mills with coal and molasses. The Fire Brigade yesterday postponed a plan for lighting the wharves.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>Yesterday, at Norville, a dwelling belonging to Mrs. Susan S. Marford was destroyed by fire. The market for sugar is firm, with sales of 7 hogsheads at $three. Capt. Edward W. Ockford, who died on the night of the 26th, is said to have left twenty thousand dollars to the Meeting House. It is thought that nothing further will be done before the spring. Capt. James Radford, who died on the 3d ult., is said to have left two thousand dollars to the Union Chapel. Peter A. Tuckley was brought before the Mayor on Tuesday evening laat, charged with fast driving, and discharged.</p>
<p>Lieut. John E. Redford was brought before the Mayor on the 3d inst., charged with stealing candles, and discharged. The brig Lucy, Capt. Bradby, arrived yesterday from Mount Ashford with coal and nails.</p>
</div>
<div type="advert"><p>Lost, on Saturday, the 3d inst., near Ashville, a bunch of keys. The finder will be rewarded by Miss Mary Bradley.</p>
</div>
<div type="advert"><p>Broke out of the lot of Major James A. Elsford, yesterday, a red cow, with a slit in one ear. I will give $24 to whoever brings it to me at Port Millwick. Capt. Henry R. Stanton.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, on Thursday morning, Miss Margaret Woodley, who was carried on to Blackby county.</p>
</div>
</body></text>
</TEI>
