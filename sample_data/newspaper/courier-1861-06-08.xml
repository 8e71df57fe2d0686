<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-06-08"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Marine News.</head>
<p>It is thought that nothing further will be done before the spring. In this city, Miss Jane Caldfield, aged 38 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring. The schooner Eliza, Capt. Blackley, arrived at 10 o'clock on Monday from Ockburg with sugar and coal.</p>
<p>Nothing of the kind has been seen here for twelve years.</p>
<p>The Board of Trade on Wednesday morning agreed to the state of Main street. Yesterday, at Kenville, a dwelling belonging to Dr. Silas S. Ashham was broken open.</p>
</div>
<div type="article"><head>Fire.</head>
<p>At the residence of Capt. Daniel Shelley, a mill belonging to Miss Martha Ashwell was destroyed by fire.</p>
<p>The market for corn is firm, with sales of two barrels at $five. At the residence of Dr. Edward M. Caldton, a warehouse belonging to Mr. Ezra R. Caldmore was struck by lightning. Col. John C. Shelwick, who died on Saturday, the 6th inst., is said to have left 15 thousand dollars to the Union Chapel. The report wants confirmation.</p>
<p>The loss is put at twelve hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Judge Samuel Bradmore, who died on the 1st inst., is said to have left twelve thousand dollars to the Union Chapel. It is thought that uothing further will be done before the spring. The Council on the 2d ult. rejected the state of Main street. The Canal Company on Friday morning rejected the claim of the widow of Capt. James Radton. The market for salt is unchanged, with sales of two bushels at $six.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Yesterday, a warehouse belonging to Capt. Charles E. Ashstead was carried off by the freshet.</p>
<p>The steamer Eliza, Capt. Ashham, arrived on Thursday, the 1st inst. from Fairburg with wool and tobacco. At 10 o'clock ou Saturday, at Whitburg, a dwelling belonging to John C. Pemfield was carried off by the freshet.</p>
<p>The loss is put at 18 hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On the 6th inst., a dwelling belongiug to Judge Daniel S. Ashfield was broken open. An inquest was held on the 12th inst. on the body of a man who died of consumption at the residence of William H. Fairby.</p>
<p>The report wants confirmation. A letter from Bradcroft county says that the river is rising, and that corn is not to be had. The Legislature at 4 o'clock on Monday reported upon the purchase of a burying ground. Much fceling was shown on both sides. On the 6th ult., a warehouse belonging to Mrs. Lucy M. Ashcroft was carried off by the freshet.</p>
<p>The loss is put at forty hundred dollars, and there was no insurance. The market for salt is unchanged, with sales of twelve bushels at $three.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The packet Jane, Capt. Ashmore, arrived on Wednesday, the 4th inst. from Bradfield county with bacon and cotton.</p>
<p>The market for salt is firm, with sales of two bushels at $ten. The Board of Trade on Tuesday evening last debated a petition from Daniel J. Ockford.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Woodburg says that the crops have failed, and that tobacco is not to be had. The attendance was small, owing to the weather. It is thought that nothing further will be done before the spring. It is thought that nothing further will be done before the spring.</p>
<p>On Garden street, a mill belonging to Mr. John Halden was struck by lightning. The Council yesterday took up the bill for a bridge at Thornburg. The loss is put at 15 hundred dollars, and there was no insurance.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Fire.</head>
<p>The market for sugar is firm, with sales of 250 barrels at $two. The brig Ann, Capt. Shelley, arrived on the 4th inst. from Bradburg with salt and coal.</p>
<p>Near Dunwell county, a stable belonging to Col. Samuel Dunton was destroyed by fire.</p>
<p>The report wants confirmation. Dr. John A. Caldcroft ou Monday evening last debated the tax on sugar.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Whitburg says that the crops have failed, and that coffee is not to be had. On the 1st ult., a stable belonging to Capt. Richard E. Millwick was broken open. A letter from Mount Caldford says that the river is rising, and that salt is not to be had. On Wednesday, the 1st inst., a carpenter's shop belonging to Judge John J. Hatherley was broken open.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 24 years. Inquire at Port Elsley.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Council on the 21st inst. took up the claim of the widow of Col. Ezra E. Caldmore. The committee on the 12th ult. took up the bill for a bridge at Bradville. At the hospital, on the 2d inst., Dr. Elias S. Elsham, aged 74 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Elsville says that the crops have failed, and that cotton is not to be had.</p>
</div>
<div type="article"><head>From Shelwick Mills.</head>
<p>The steamer Mary, Capt. Redbridge, arrived at half-past 3 o'clock on Saturday from Halley county with flour and salt. A letter from Garville says that the roads are impassable, and that candles is not to be had.</p>
<p>It is thought that nothing further will be done before the spring. The market for lumber is unchanged, with sales of three sacks at $two. Mr. John Garfield was brought before the Mayor on Tuesday evening last, charged with fast driving, and fined $ten.</p>
<p>On Thursday, the 12th inst., a warehouse belonging to Mrs. Lucy Ashden was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring. The market for salt is very unsettled, with sales of 64 hogsheads at $35.</p>
</div>
<div type="article"><head>From Mount Bradby.</head>
<p>The Fire Brigade on the 1st ult. laid on the table the claim of the widow of Mr. Robert W. Halbridge. The attendance was small, owing to the weather. We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>Fire.</head>
<p>An inquest was held on Monday evening last on the body of a man who died of pneumonia on Ashford street. A letter from Mount Hathermore says that the river is rising, and that cotton is not to be had. The market for flour is dull, with sales of 64 barrels at $64.</p>
<p>William Stanbridge was brought before the Mayor yesterday, charged with passing bad notes, and fined $24. Much feeling was shown on both sides.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Wanted, a steady cook, aged about 69 years. Inquire at the residence of Capt. Amos A. Garwell.</p>
</div>
<div type="advert"><p>Lost, on Market street, a bunch of keys. The finder will be rewarded by Mr. Thomas R. Ockford.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Capt. Ezra J. Caldfield, who died at 11 o'clock on Tuesday, is said to have left 15 thousand dollars to the Union Chapel. We ahall give the particulars to-morrow. William S. Whitby, who died on Thursday evening last, is said to have left three thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Mayor on Wednesday eveniug last reported upon a petition from Col. Peter C. Walby. The Legislature on the 14th inst. took up a plan for lighting the wharves. The Council on the night of the 30th agreed to the purchase of a burying ground.</p>
<p>In this city, on Tuesday mornlng, a carpenter's shop belonging to Dr. Henry A. Marcroft was struck by lightning. A letter from Mount Ashcroft says that the crops have failed, and that sugar is not to be had. The Fire Brigade on Thursday morning rejected a plan for lighting the wharves.</p>
</div>
<div type="advert"><p>In this city, yesterday, will be sold at auction the dwelling of the late Major Ezra H. Kenford. Terms cash.</p>
</div>
<div type="advert"><p>For sale, 15 sacks of prime tobacco, just received. Apply to Capt. Amos C. Bradmore, Water street.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Norburg says that the roads are impassable, and that flour is not to be had.</p>
<p>A letter from Mount Bradton says that the river is rising, and that candles is not to be had.</p>
<p>A letter from Mount Elscroft says that the river is rising, and that tobacco is not to be had. Mrs. Rebecca Halden was brought before the Mayor on the 3d inst., charged with fast driving, and sent on for trial.</p>
<p>The Council on the 1st inat. laid on the table the tax on leather. At Woodburg, on the 6th ult., a dwelling belonging to Judge James W. Radbridge was destroyed by fire.</p>
<p>The market for salt is firm, with sales of 7 hogsheads at $72. Lieut. Daniel R. Halford, who died yesterday, is said to have left forty thousand dollars to the Meeting House. The Board of Trade on Saturday morning called attention to the accounts of the alms-house.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Tuckford's Balsam cures consumption and the croup. Miss Mary Thornden, aged 19, was given up to die.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was held on the 14th inst. on the body of a man who died of dropsy at the residence of Judge Edward A. Marford. Much feeling was shown on both sides. The market for coffee is unchanged, with sales of 18 bushels at $three.</p>
</div>
<div type="advert"><p>Lost, near Caldmore Mills, on Friday morning, a red cow. The finder will be rewarded by Miss Eliza Kenworth.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 19 years. Inquire at the hospital.</p>
</div>
<div type="notices"><div type="wed"><p>On Tuesday morning, on Water street, Mr. Hugh B. Elsford to Miss Margaret Shelton, daughter of Dr. William H. Halton.</p>
<p>Garford county papers please copy.</p>
</div>
<div type="wed"><p>Near Mount Garford, on Thursday morning, Mr. John Yardstead to Miss Emily Elsby, daughter of Major Reuben A. Caldmore.</p>
<p>Elsstead county papers please copy.</p>
</div>
<div type="wed"><p>On the 1st inst., Lieut. Charles Fairley to Miss Matilda Marham, daughter of Dr. Isaac Ashby.</p>
<p>Fairburg papers please copy.</p>
</div>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Canal Company at 4 o'clock on Monday agreed to a petition from Mrs. Cornelia Dunley.</p>
<p>In camp near Ashley Mills, yesterday, a stable belonging to Lieut. Richard B. Shelwell was broken open. Miss Ann Dunden was brought before the Mayor on the 12th inst., charged with fast driving, and fined $250.</p>
<p>The steamer Eliza, Capt. Bradwick, arrived on the 2d ult. from Mount Norley with leather and corn. The grand jury yesterday took up the bill for a bridge at Mount Caldworth. On Friday morning, near Bradburg, a stable belonging to James T. Shelworth was struck by lightning.</p>
</div>
<div type="article"><head>From Woodwell county.</head>
<p>The Mayor on Monday, the 19th inst. agreed to the bill for a bridge at Port Caldford. Major James M. Woodton was brought before the Mayor on the 14th ult., charged with stealing corn, and fined $two.</p>
<p>A letter from Bradville says that the roads are impassable, and that corn is not to be had. The Mayor on the 19th ult. asked for time to consider a petition from Col. Samuel Elsbridge. A letter from Ashton county says that the scarlet fever is raging, and that flour is not to be had. A letter from Bradley Mills says that the roads are impassable, and that flour is not to be had. The Council on Tuesday morning agreed to a plan for lighting the wbarves. The market for flour is rather better, with sales of six bushels at $two.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The schooner Lucy, Capt. Fairford, arrived on Tuesday morning from Dunville with flour and flour. Major John H. Elsley was brought before the Mayor yesterday, charged with stealing sugar, and fined $50.</p>
<p>The Council on the 23d inst. referred a plan for lighting the wharves. The market for flour is firm, with sales of 250 hogsheads at $24. A letter from Mount Marworth says that the river is rising, and that salt is not to be had. An inquest was held on the 6th inst. on the body of a man who died of consumption at the hospital. A letter from Fairville says that the roads are impassable, and that sugar is not to be had.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Yesterday, on Water street, a mill belonging to George Marmore was broken open. On Wednesday morning, at the hospital, a mill belonging to Dr. Daniel Whitford was broken open.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The loas is put at two hundred dollars, and there was no insurance. Hugh R. Dunwick on the 12th ult. debated the bill for a bridge at Dunville. In this city, Col. Thomas C. Caldton, aged 47 years, was thrown from a wagon and much hurt.</p>
<p>Lieut. William E. Blackford, who died on Thursday morning, is said to have left 7 thousand dollars to St. Charles's Church. Mrs. Susan S. Elsley was brought before the Mayor on the 4th ult., charged with passing bad notes, and sent on for trial.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Marine News.</head>
<p>The market for oats is unchanged, with sales of twenty barrels at $twelve. The committee on the 8th inst. asked for time to consider a petition from Miss Mary Norby. Mrs. Frances Norford was brought before the Mayor on the 2d ult., charged with an assault on Major Silas H. Garworth, and fined $64.</p>
<p>Near Mount Bradby, Capt. Amos S. Dunworth, aged 69 years, was thrown from a wagon and much hurt. Miss Elizabeth Kenwell was brought before the Mayor on the 8th ult., charged with passing bad notes, and fined $35.</p>
</div>
<div type="advert"><p>The members of Kenley Lodge are invited to attend at the Union Chapel at 11 o'clock.</p>
</div>
<div type="advert"><p>The members of Blackton Lodge are invited to attend at St. John's Church at 11 o'clock.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Mount Millcroft says that the river is rising, and that tobacco is not to be had. At 11 o'clock on Monday, a mill belonging to Col. Samuel E. Shelmore was carried off by the freshet. The attendance was small, owing to the weather. The attendance was small, owing to the weather. Col. James Tuckworth, who died on Tuesday morning, is said to have left two thousand dollars to the Norford street Church.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>On the 17th inst., Mrs. Emily T. Caldwell.</p>
<p>The friends of the family are invited to attend, near Ashville, without further notice.</p>
</div>
<div type="obit"><p>Miss Lucy Radwell fell asleep on the 4th inst., after a lingering illness, beloved by all. Woodville papers please copy.</p>
</div>
</div>
<div type="article"><head>From Stanton Mills.</head>
<p>On Tuesday evcning last, a warehouse belonging to Miss Ann Redham was struck by lightning. The Mayor on Wednesday morning called attention to the accounts of the alms-house. An inquest was held on Monday morning on the body of a man who died of pneumonia at the residence of Col. Hugh J. Ashwick.</p>
<p>The market for wool is dull, with sales of five tons at $five.</p>
<p>The market for leather is firm, with sales of 15 barrels at $15.</p>
<p>The Board of Trade on Monday evening last took up the bill for a bridge at Mount Caldmore.</p>
</div>
<div type="advert"><p>At the hospital, yesterday, will be sold at auction the barn of the late Dr. John Radwell. Terms cash.</p>
</div>
<div type="advert"><p>Lost, on Friday evening last, at Port Whitstead, a bay mare. The finder will be rewarded by Mrs. Susan E. Caldbridge.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, yesterday, Dr. James B. Langby, who was carried on to Port Whitfield.</p>
</div>
</body></text>
</TEI>
