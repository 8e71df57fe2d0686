<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-01-05"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>The Markets.</head>
<p>We shall give the particulars to-morrow. A letter from Elsford county says that the crops have failed, and that whiskey is not to be had.</p>
<p>Yesterday, a dwelling belonging to Mrs. Phoebe E. Caldley was destroyed by fire.</p>
<p>Yesterday, a warehouse belonging to Miss Louisa Norden was broken open.</p>
<p>The schooner Matilda, Capt. Fairmore, arrived on Sunday morning from Mount Kenley with corn and whiskey.</p>
</div>
<div type="advert"><p>Lost, at Caldwick Mills, a pocket book. The finder will be rewarded by Mrs. Susan E. Bradley.</p>
</div>
<div type="article"><head>From Shelburg.</head>
<p>The steamer Mary, Capt. Bradden, arrived on Saturday, the 3d inst. from Caldburg with salt and butter.</p>
<p>Capt. Robert T. Walley was brought before the Mayor on the 17th inst., charged with an assault on Mr. Samuel E. Woodwick, and discharged. The Mayor at half-past 3 o'clock on Monday took up a plan for lighting the wharves.</p>
<p>Dr. Thomas C. Norford was brought before the Mayor on Friday, the 21st inst., charged with stealing butter, and discharged.</p>
<p>An inqucst was held on Wednesday evening last on the body of a man who died of scarlet fever at Mount Marstead.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On the 12th inst., a carpenter's shop belonging to Judge Thomas R. Elsford was carried off by the freshet. Judge Henry M. Ashley, who died on Monday evening last, is said to have left three thousand dollars to the Union Chapel. An inquest was held on Friday evening last on the body of a man who died of dropsy at Dunburg. The Board of Trade on Saturday morning referred the bill for a bridge at Elston county.</p>
<p>A letter from Ashville says that the roads are impassable, and that tobacco is not to be had. An inquest was held on Wednesday evening last on the body of a man who died of pneumonia on Main street. A letter from Caldville says that the the croup is raging, and that salt is not to be had. Mr. Henry Elsham, who died on the 6th inst., is said to have left 100 thousand dollars to the Fairford street Church. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Fire.</head>
<p>At Port Caldby, Judge Henry R. Halbridge, aged 27 ycars, was thrown from a wagon and much hurt. The brig Elizabeth, Capt. Halden, arrived on the 14th inst. from Dunbridge county with flour and flour. The steamer Phoebe, Capt. Caldfield, arrived on the 4th inst. from Port Ashwick with flour and flour.</p>
<p>A letter from Garville says that the river is rising, and that coal is not to be had.</p>
<p>The market for salt is unchanged, with sales of 64 bushels at $twelve.</p>
<p>An inquest was held on the 21st inst. on the body of a man who died of pneumonia at the hospital. An inquest was held on Thursday morning on the body of a man who died of consumption at Thornville.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Fairburg says that the roads are impassable, and that bacon is not to be had. Mr. Amos H. Marbridge was brought before the Mayor on the night of the 12th, charged with fast driving, and discharged. The Canal Company on the 19th inst. referred a petition from Col. Silas Norlcy. The market for cotton is dull, with sales of six boxes at $50. Daniel Ashby, who died on Tuesday evening last, is said to have left two thousand dollars to the Ashton street Church.</p>
<p>Yesterday, near Port Ashfield, Dr. James E. Garford, aged 19 years, was thrown from a wagon and much hurt. On board the steamer Martha, on Monday, the 3d inst., Miss Jane Woodby, aged 30 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The report wants confirmation. Judge Silas M. Blackford was brought before the Mayor on the 12th inst., charged with an assault on Dr. Nathan J. Blackstead, and held to bail.</p>
<p>At the hospital, a mill belonging to Mrs. Jane C. Kenfield was broken open. Capt. Thomas S. Kenstead, who died on the 19th inst., is said to have left 72 thousand dollars to the Union Chapel. Miss Frances Hatherley was brought before the Mayor yesterday, charged with an assault on Lieut. George E. Elston, and fined $50. Mrs. Rebecca M. Stanford was brought before the Mayor on the 8th inst., charged with passing bad notes, and fined $twelve. An inquest was held on the 23d inst. on the body of a man who died of consumption on Canal row.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>At the hospital, on Tuesday, the 8th inst., a carpenter's shop belonging to Mrs. Lucy A. Ashwell was struck by lightning.</p>
<p>On the 11th inst., near Yardburg, a carpenter's shop belonging to Ezra W. Whitmore was struck by lightning. Mrs. Ann A. Kenton was brought before the Mayor on Thursday, the 1st inst., charged with fast driving, and discharged.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>On the 26th inst., Miss Cornelia Whitton. The funeral will take place from the Union Chapel at 4 o'clock on the 30th inst.</p>
</div>
<div type="obit"><p>On Monday evening last, after a short illness, Judge James A. Woodton, aged 74 years.</p>
<p>On the night of the 2d, the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>Departed this life, ou Sunday, thc 11th inst., on Canal row, Margaret, infant daughter of Alonzo and Elizabeth Stanwell, aged ten months.</p>
<p>The funeral will take place from the Ashford street Church at 10 o'clock on the night of the 4th.</p>
</div>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather. The Legislature on the 4th inst. laid on the table the accounts of the alms-house. An inquest was held on Saturday, the 6th inst. on the body of a man who died of dropsy near Yardville. The Mayor on the 4th inst. referred the price of flour.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>From Caldburg.</head>
<p>A letter from Bradville says that the pneumonia is raging, and that tobacco is not to be had. Mrs. Susan S. Ashford was brought before the Mayor on Monday evening last, charged with stealing leather, and fined $five.</p>
<p>An inquest was held yesterday on the body of a man who died of pneumonia in this city. An inquest was held on Wednesday, the 12th inst. on the body of a man who died of typhoid fevcr in this city. The Agricultural Socicty on Wednesday morning debated the bill for a bridge at Kenburg.</p>
<p>Mr. Henry Elsford, who died on the night of the 21st, is said to have left 100 thousand dollars to the Meeting House.</p>
<p>A letter from Dunville says that the roads are impassable, and that sugar is not to be had.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for corn is unchanged, with sales of 15 barrels at $three. Capt. Henry E. Bradmore was brought before the Mayor at 11 o'clock on Friday, charged with stealing flour, and fined $forty. A letter from Bradburg says that the consumption is raging, and that salt is not to be had. The committee on Tuesday morning agreed to the bill for a bridge at Elsville.</p>
<p>On Monday evening last, on board the steamer Elizabeth, a dwelling belonging to Judge Amos J. Pemford was struck by lightning. The Legislature at 10 o'clock on Tuesday referred the price of coal.</p>
<p>A letter from Mount Kenworth says that the roads are impassable, and that soap is not to be had.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>At the resideuce of Capt. William T. Bradby, a stable belonging to Capt. Thomas C. Kenmore was broken open. The market for whiskey is unchanged, with sales of two barrels at $35. The Agricultural Society on Monday morning reported upon the tax on salt. The market for candles is firm, with sales of six sacks at $six.</p>
</div>
<div type="advert"><p>In camp near Mount Caldby, will be sold at auction the warehouse of the late Lieut. William R. Fairley. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Marine News.</head>
<p>Richard M. Caldby, who died yesterday, is said to have left 15 thousand dollars to the Ockford street Church. The Council on Wednesday evening last took up the accounts of the alms-house.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Much feeling was shown on both sides. The market for flour is rather better, with sales of three sacks at $24. A letter from Mount Redfield says that the roads are impassable, and that corn is not to be had. At 10 o'clock on Tuesday, Col. Lemuel B. Millworth, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The Legislature on the 6th inst. referred a petition from Lieut. George E. Dunford. Nothing of the kind has been seeu here for 35 years.</p>
<p>On the 4th ult., Mrs. Mary B. Caldham, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>Dr. Joseph B. Halwell was brought before the Mayor yesterday, charged with passing bad notes, and fined $five. At the residence of Dr. Silas J. Ashton, yesterday, a warehouse belonging to Lieut. Charles R. Stanworth was struck by lightning.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>It is thought that nothing further will be done before the spring. Judge Peter W. Tuckfield was brought before the Mayor on the 1st inst., charged with stealing butter, and sent on for trial. Major William H. Ashden, who died on the 8th inst., is said to have left four thousand dollars to St. Thomas's Church.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>An inquest was held on the 3d inst. on the body of a man who died of typhoid fever in this city. Elias Garley, who died on Tuesday morning, is said to have lcft two thousand dollars to the Union Chapel. On Thursday morning, a warehouse belonging to Peter E. Ashwick was broken open.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The market for cotton is rather better, with sales of 100 boxes at $three. The steamer Louisa, Capt. Bradford, arrived on the night of the 1st from Thornburg with iron and flour. The steamer Susan, Capt. Elsley, arrived on Monday morning from Langford Mills with salt and salt. A letter from Caldley Mills says that the river is rising, and that salt is not to be had.</p>
<p>The Legislature at 11 o'clock on Wednesday postponed the bill for a bridge at Port Elsham. Mr. Richard J. Ockton on the 6th inst. postponed the bill for a bridge at Bradwick Mills. Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The attendance was small, owing to the weather. The committee on the 3d inst. laid on the table a plan for lighting the wharves. The attendance was small, owing to the weather. The Mayor on the 28th ult. postponed a petition from Miss Adelia Thornford.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Yesterday, a stable belonging to Mrs. Mary J. Hatherford was destroyed by fire.</p>
<p>The market for salt is very unsettled, with sales of two bushels at $50.</p>
<p>A letter from Hatherburg says that the river is rising, and that cotton is not to be had. The steamer Sarah, Capt. Bradford, arrived on Wednesday, the 12th inst. from Port Ashbridge with corn and corn. The market for flour is unchanged, with sales of 7 hogsheads at $five. The market for iron is rather better, with sales of 15 sacks at $7.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>An inquest was held on Saturday evening last on the body of a man who died of consumption in this city. Silas R. Fairton, who died on the 1st inst., is said to have left 64 thousand dollars to the Meeting House.</p>
</div>
<div type="advert"><p>On Main street, will be sold at auction the stable of the late Major Joseph E. Bradley. Terms cash.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>The members of Pemley Lodge are invited to attend at St. Robert's Church at half-past 3 o'clock.</p>
</div>
<div type="notices"><div type="obit"><p>Cranwell.— at Ashville, on the 11th inst., Mrs. Phoebe J. Bradcroft, wife of Col. Charles E. Thorncroft.</p>
</div>
<div type="obit"><p>Departed this life, on Sunday morning, Isaac Walley, aged 38 years.</p>
<p>The friends of the family are invited to attend, near Walburg, without further notice.</p>
</div>
<div type="obit"><p>On Tuesday morning, Judge William B. Woodfield, aged 55 years.</p>
</div>
<div type="obit"><p>Yesterday, at the residence of Col. Robert C. Stanby, Mr. Henry R. Pemford, aged 55 years. The funeral will take place from the Norwell street Church at 3 o'clock on Friday evening last.</p>
</div>
</div>
<div type="article"><head>Fire.</head>
<p>The Board of Trade on Wednesday evening last took up the tax on cotton.</p>
<p>The Board of Trade yesterday asked for time to consider the accounts of the alms-house. The Board of Trade on Sunday, the 26th inst. agreed to the bill for a bridge at Hatherville. John Yardwick was brought before the Mayor on Thursday evening last, charged with an assault on Capt. Samuel M. Stanford, and sent on for trial. An inquest was held ou the night of the 30th on the body of a man who died of typhoid fever at Mount Elsley. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Board of Trade yesterday referred the state of Water street. The Canal Company at 10 o'clock on Monday called attention to the purchase of a burying ground.</p>
<p>The market for soap is firm, with sales of 7 barrels at $three. In camp near Mount Elsham, a barn belonging to Dr. Hugh J. Fairford was broken open. The Legislature yesterday asked for time to consider the state of Main street. The schooner Frances, Capt. Norham, arrived on the 3d ult. from Port Redmore with coal and flour. Thomas Bradby, who died on the 30th inst., is said to have left twelve thousand dollars to the Meeting House.</p>
</div>
<div type="advert"><p>For sale, twelve barrels of prime whiskey, just received. Apply to Lieut. John W. Caldford, Canal row.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>It is thought that nothing further will be done before the spring. The steamer Mary, Capt. Blackby, arrived at 10 o'clock on Friday from Radford Mills with flour and lumber. Yesterday, a barn belonging to Mrs. Hannah A. Thornwell was broken open.</p>
<p>Major Joseph A. Whitley was brought before the Mayor on the 11th ult., charged with passing bad notes, and held to bail.</p>
<p>A letter from Langfield Mills says that the river is rising, and that salt is not to be had. A letter from Port Garden says that the river is rising, and that corn is not to be had.</p>
<p>The Legislature on Friday, the 28th inst. debated the tax on coal. Major John M. Caldbridge was brought before the Mayor at 2 o'clock on Monday, charged with stealing molasses, and fined $two. Miss Emily Pemstead was brought before the Mayor on the night of the 17th, charged with fast driving, and held to bail.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On board the steamer Eliza, on the 11th inst., James T. Yardton, aged 74 years, was thrown from a wagon and much hurt. The committee on the 1st inst. agreed to the purchase of a burying ground. It is thought that nothing further will be done before the spring. A letter from Fairburg says that the river is rising, and that salt is not to be had. Dr. Robert H. Ashby, who died on Tuesday, the 30th inst., is said to have left twenty thousand dollars to the Union Chapel.</p>
<p>On Canal row, on Monday morning, a barn belonging to Mr. John B. Garley was carried off by the freshet. Judge Thomas A. Ockcroft, who died on the night of the 1st, is said to have left 50 thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Canal Company on Tuesday, the 12th inst. reported upon a plan for lighting the wharves. In this city, a warehouse belonging to Major George C. Hatherworth was destroyed by fire.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Elscroft's Balsam cures consumption and dropsy. Lieut. Amos A. Garstead, aged 19, was given up to die.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>In this city, Elias A. Dunford to Miss Mary Stanwell, daughter of Judge William S. Caldmore.</p>
<p>Kenden county papers please copy.</p>
</div>
<div type="wed"><p>Married, on Chapel hill, on the 21st ult., by the Rev. Dr. Fairley, Robert H. Tuckley, aged 24 years, and Mrs. Elizabeth H. Walworth.</p>
</div>
</div>
<div type="article"><head>Fire.</head>
<p>Mrs. Rebecca B. Thornham was brought before the Mayor on Sunday, the 11th inst., charged with fast driving, and sent on for trial. The attendance was small, owing to the weather. On Water street, on the 2d inst., a warehouse belonging to Daniel J. Langwell was destroyed by fire. On the 14th inst., in this city, a stable belonging to Mrs. Mary H. Norbridge was destroyed by fire.</p>
<p>The market for corn is dull, with sales of 50 sacks at $two.</p>
<p>The Mayor on Tuesday evening last debated the claim of the widow of Lemuel C. Ashworth. The market for coal is firm, with sales of five boxes at $18.</p>
<p>On the night of the 1st, at the residence of Judge Caleb B. Ashwick, a barn belonging to Mrs. Lucy C. Yardfield was broken open.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Council at 11 o'clock on Thursday agreed to thc bill for a bridge at Port Tuckley. A letter from Bradville says that the crops have failed, and that candles is not to be had. In camp near Radville, on Tuesday, the 11th inst., a stable belonging to Miss Margaret Woodford was broken open.</p>
<p>On the 12th ult., at Blackville, Mrs. Sarah T. Garley, aged 80 years, was thrown from a wagon and much hurt. The schooner Mary, Capt. Redmore, arrived on the 1st ult. from Ashburg with coffee and candles. On the night of the 2d, Mr. John E. Norbridge, aged 45 years, was thrown from a wagon and much hurt. Mr. John B. Fairby was brought before the Mayor yesterday, charged with an assault on Mrs. Ann H. Fairfield, and held to bail. We shall give the particulars to-morrow. The Canal Company yesterday took up the price of bacon.</p>
</div>
<div type="advert"><p>The members of Blackworth Lodge are invited to attend at the Union Chapel at 2 o'clock.</p>
</div>
<div type="advert"><p>Lost, on the 8th inst., near Ashburg, a bay mare. The finder will be rewarded by Mrs. Elizabeth E. Yardwell.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Canal Company on the 9th inst. debated the tax on flour. The Legislature on the 28th inst. took up the purchase of a burying ground. The schooner Ann, Capt. Shelwell, arrived at 10 o'clock on Friday from Port Dunfield with salt and molasses. On the 2d inst., a carpenter's shop belonging to Richard A. Walton was carried off by the freshet.</p>
<p>Near Mount Elsley, on the 2d ult., a dwelling belonging to Thomas C. Ashford was destroyed by fire.</p>
</div>
</body></text>
</TEI>
