<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-10-25"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Fire.</head>
<p>The steamer Elizabeth, Capt. Dunbridge, arrived on Tuesday cvening last from Walville with lumber and salt.</p>
<p>The market for oats is very unsettled, with sales of four barrels at $forty. The steamer Eliza, Capt. Yardbridge, arrived on Friday, the 12th inst. from Garworth county with molasses and cotton.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Miss Elizabeth Elsden was brought before the Mayor on Saturday evening last, charged with stealing whiskey, and sent on for trial.</p>
<p>Miss Lucy Millbridge was brought before the Mayor on the night of the 28th, charged with passing bad notes, and sent on for trial. Much feeling was shown on both sides. On Sunday morning, at Yardburg, a warehouse belonging to Mrs. Margaret C. Ashford was broken open. The Council on Tuesday, the 2d inst. agreed to the state of Market street. Major Peter W. Cranford was brought before the Mayor on Friday evening last, charged with fast driving, and held to bail.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Council on Sunday, the 11th inst. took up the bill for a bridge at Elsburg.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>Miss Lucy Langden was brought before the Mayor on the 1st inst., charged with stealing flour, and held to bail.</p>
<p>The loss is put at 35 hundred dollars, and there was no insurance.</p>
<p>At 3 o'clock on Saturday, on board the steamer Martha, a mill belonging to Miss Lucy Cranton was destroyed by fire.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Board of Trade on the night of the 2d laid on the table the state of Market street.</p>
<p>The steamer Martha, Capt. Stanham, arrived on Tuesday morning from Stanburg with salt and corn.</p>
<p>The market for corn is firm, with sales of three hogsheads at $six.</p>
<p>The market for coal is firm, with sales of 24 boxes at $six. The schooner Ellen, Capt. Pemford, arrived on Sunday, the 6th inst. from Bradden Mills with flour and coffee.</p>
<p>Col. John C. Kenworth, who died on the 21st inst., is said to have left twelve thousand dollars to the Meeting House.</p>
<p>A letter from Woodworth Mills says that the roads are impassable, and that candles is not to be had. Yesterday, a mill belonging to Col. Robert C. Ockford was destroyed by fire. The market for molasses is rather better, with sales of 50 sacks at $35.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>A letter from Kenburg says that the crops have failed, and that flour ls not to be had.</p>
<p>It is thought that nothing further will be done before the spring. The committee on the uight of the 9th laid on the table a petition from Mrs. Jane B. Shelwell. The attendance was small, owing to the weather. The steamer Martha, Capt. Norden, arrived on the night of the 6th from Halville with coffee and tobacco.</p>
<p>Col. Edward Marley, who died on the 19th inst., is said to have left two thousand dollars to the Union Chapel.</p>
<p>The report wants confirmation.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>Josiah T. Walworth, who died on Monday evening last, is said to have left twenty thousand dollars to the Union Chapel. The market for salt is rather better, with sales of five boxes at $four. In camp near Millburg, on Monday evening last, a carpenter's shop belonging to Capt. John Bradton was broken open.</p>
<p>The Legislature on Wednesday, the 3d inst. debated the price of candles. Mr. James H. Elsford was brought before the Mayor at 3 o'clock on Monday, charged with passing bad notes, and fined $100. The report wants confirmation.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Fire.</head>
<p>On the 4th inst., a stable belonging to Mr. William W. Blackbridge was struck by lightning.</p>
<p>On board the steamer Adelia, a stable belonging to Capt. Joseph R. Whitham was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>In this city, a stable belonging to Judge John Blackmore was struck by lightning. The Canal Company on the 2d inst. referred the bill for a bridge at Marville.</p>
<p>The Mayor on Monday morning reported upon the accounts of the alms-house. Mr. Alonzo W. Ashwick, who died yesterday, is said to have left twelve thousand dollars to the Ashworth street Church.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The steamer Louisa, Capt. Kenley, arrived at 9 o'clock on Friday from Cranford Mills with flour and wool. The Fire Brigadc yesterday debated the state of Water street. An inquest was held at 4 o'clock on Sunday on the body of a man who died of pneumonia in camp near Port Blackmore. A letter from Mount Redby says that the river is rising, and that tobacco is not to be had. A letter from Port Bradbridge aays that the crops have failed, and that wool is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>On the 30th inst., at the hospital, a mill belonging to Mrs. Jane R. Stanford was destroyed by fire. On the 12th inst., Miss Ellen Elsmore, aged 45 years, was thrown from a wagon and much hurt. The Legislature on the 3d ult. reported upon the state of Chapel hill. The market for salt is very unsettled, with sales of four bushels at $twelve.</p>
<p>Major Robert A. Standen, who died yesterday, is said to have left four thousand dollars to the Elsford street Church. The Canal Company on the 1st ult. agreed to the state of Main street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for salt is unchanged, with sales of 72 hogsheads at $forty. Miss Phoebe Millden was brought before the Mayor yesterday, charged with stealing tobacco, and fined $35. The market for cotton is dull, with sales of twelve bushels at $two. An inquest was held on Wednesday, the 14th inst. on the body of a man who died of pneumonia in this city. Capt. George A. Dunby, who died on Sunday, the 17th inst., is said to have left twenty thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On Monday morning, a mill belonging to Capt. John J. Kenford was destroyed by fire. An inquest was held on the night of the 17th on the body of a man who died of typhoid fever at Ashburg. The market for flour is very unsettled, with sales of two tons at $six. On Wednesday, the 12th inst., at Bradburg, a barn belonging to Mrs. Mary Garden was destroyed by fire. Mr. George Fairton was brought before the Mayor on Sunday morning, charged with stealing corn, and held to bail. The market for nails is dull, with sales of six bushels at $50. Mrs. Jane Kenworth was brought before the Mayor yesterday, charged with fast driviug, and discharged. The loss is put at 50 hundred dollars, and there was no insurance.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Marine News.</head>
<p>An inquest was held on the 14th inst. on the body of a man who died of consumption in this city.</p>
<p>The Canal Company on Thursday evening last referred the price of butter. The attendance was small, owing to the weather. Miss Adelia Halmore was brought before the Mayor on Thursday morning, charged with fast driving, and fined $two. On Saturday morning, a dwelling belonging to Capt. Lemuel Radley was struck by lightning. William E. Kcnfield, who died on Tuesday morning, is said to have left six thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On the 26th inst., a warehouse belonging to Major George H. Langcroft was struck by lightning. Lieut. Nathan Elsley was brought before the Mayor yesterday, charged with passing bad notes, and fined $twenty.</p>
<p>Judge Richard R. Halley was brought before the Mayor yesterday, charged with stealing bacon, and sent on for trial.</p>
<p>At 10 o'clock on Saturday, Miss Louisa Elsstead, aged 45 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Col. Nathan B. Marden on Friday morning called attention to a petition from Mrs. Martha R. Woodwell.</p>
<p>Miss Mary Pemwell was brought before the Mayor yesterday, charged with fast driving, and held to bail.</p>
<p>The Fire Brigade on the night of the 1st rejected the accounts of the alms-house.</p>
<p>The Board of Trade on Tuesday morning debated the tax on tobacco. The grand jury yesterday took up a petition from Dr. William H. Bradwell.</p>
<p>On the 12th ult., in this city, Capt. William A. Shelwell, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>On Tuesday evening last, will be sold at auction the dwelling of the late Lieut. William T. Garwell. Terms cash.</p>
</div>
<div type="advert"><p>For sale, ten bushels of prime butter, just received. Apply to John R. Yardwick, Main street.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Nothing of the kind has been seen here for 7 years. On the night of the 2d, in this city, a mill belonging to Mrs. Hannah Ockwick was struck by lightning.</p>
<p>The market for tobacco is dull, with sales of ten bushels at $twelve. The schooner Harriet, Capt. Caldley, arrived on Tuesday morning from Port Cranfield with flour and sugar. On the 8th inat., on Chapel hill, a warehouse belonging to Mrs. Cornelia B. Whitden was destroyed by fire.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>We shall give the particulars to-morrow.</p>
<p>A letter from Port Radmore says that the river is rising, and that cotton is not to be had. The Canal Company on Wedncsday morning took up the state of Main street.</p>
</div>
<div type="advert"><p>Lost, on Thursday, the 6th inst., a gold watch. The finder will be rewarded by Dr. William W. Langham.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>On Thursday evening last, will be sold at auction the barn of the late Mr. Samuel B. Garton. Terms cash.</p>
</div>
<div type="advert"><p>On the 14th inst., will be sold at auction the dwelling of the late Dr. John M. Caldbridge. Terms cash.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire near Pemwell Mills.</p>
</div>
<div type="advert"><p>For sale, two bushels of prime flour, just received. Apply to Dr. Samuel C. Tuckstead, Chapel hill.</p>
</div>
<div type="notices"><div type="wed"><p>At Port Norford, on the 14th inst., by the Rev. Dunford, Lieut. Samuel B. Ashford to Miss Ann Thornford, all of Redton Mills.</p>
</div>
<div type="wed"><p>Married, on the 1st ult., near Elsville, by the Rev. Dr. Elsford, Col. Isaac M. Bradwick, aged 19 years, and Mrs. Phoebe S. Ashfield.</p>
</div>
<div type="wed"><p>In this city, at 3 o'clock on Sunday, Reuben W. Tuckden to Miss Elizabeth Halby, daughter of Col. Amos Elsford.</p>
<p>Port Ashmore papers please copy.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Sarah Millton, deceased, will present them.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>On Saturday morning, a warehouse belonging to Mrs. Jane C. Ashden was carried off by the freshet.</p>
<p>The Agricultural Society on the 4th ult. postponed the tax on flour. A letter from Dunville says that the roads are impassable, and that sugar is not to be had. On the 1st inst., in this city, Miss Lucy Norwell, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Wanted, a steady cooper, aged about 66 years. Inquire in this city.</p>
</div>
<div type="advert"><p>The members of Norwell Lodge are invited to attend at the Mceting House at 3 o'clock.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Agricultural Society on the 12th inst. took up the price of soap.</p>
<p>In camp near Port Dunford, a stable belonging to Major Lemuel B. Kenford was broken open. We shall give the particulars to-morrow.</p>
<p>Caleb A. Walham was brought before the Mayor on the 2d ult., charged with passing bad notes, and discharged. The Council on the 1st inst. rejected a plan for lighting the wharves. The Canal Company yesterday rejected the accounts of the alms-house. A letter from Mount Ashford says that the scarlet fever is raging, and that salt is not to be had.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Sunday, the 23d inst. took up the bill for a bridge at Kenville. It is thought that nothing further will be done before the spring.</p>
<p>The market for flour is rather better, with sales of ten hogsheads at $ten.</p>
<p>An inquest waa held on the 2d inst. on the body of a man who died of pneumonia at Bradley county. Charles A. Bradley, who died on Monday, the 19th inst., is said to have left two thousand dollars to the Union Chapel. Yesterday, a stable belonging to Mr. Richard S. Fairby was destroyed by fire. Miss Rebecca Hatherley was brought before the Mayor on Tuesday morning, charged with an assault on Col. George B. Millfield, and fined $24.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 45 years. Inquire on board the steamer Margaret.</p>
</div>
<div type="advert"><p>Lost, on the 28th inst., near Langburg, a bunch of keys. The finder will be rewarded by Capt. John Halstead.</p>
</div>
<div type="advert"><p>Broke out of the lot of Major James A. Elsford, yesterday, a red cow, with a slit in one ear. I will give $24 to whoever brings it to me at Port Millwick. Capt. Henry R. Stanton.</p>
</div>
<div type="advert"><p>Strayed or stolen, at Mount Ockstead, a red cow, with a white face. I will give $two to whoever brings it to me at Mount Bradworth. Dr. Ezra W. Pemworth.</p>
</div>
<div type="advert"><p>Broke out of the lot of Dr. Josiah H. Elsley, on the 1st inst., a brindled cow, six years old. I will give $two to whoever brings it to me at Mount Radley. Mr. Robert Ashton.</p>
</div>
</body></text>
</TEI>
