<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-03-16"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>The Markets.</head>
<p>A letter from Dunby Mills says that the river is rising, and that flour is not to be had.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The Council ou the 28th inst. took up the claim of the widow of Mr. James A. Yardwell.</p>
<p>A letter from Port Woodworth says that the crops have failed, and that leather is not to be had.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Major Silas C. Langfield, who died at 10 o'clock on Monday, is said to have left 7 thouaand dollars to the Hatherwell street Church. The Legislature at 11 o'clock on Monday took up the bill for a bridge at Kenville.</p>
<p>The market for soap is very unsettled, with sales of five barrels at $two.</p>
<p>On Whitbridge street, Miss Susan Yardford, aged 80 years, was thrown from a wagon and much hurt. The report wants confirmation.</p>
<p>The Legislature on Sunday morning agreed to the accounts of the alms-house.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>On the 4th inst., at the hospital, of scarlet fever, Mr. Robert E. Caldford, a native of Marville.</p>
</div>
<div type="obit"><p>In this city, on Saturday, the 2d inst., very suddenly, Mrs. Louisa B. Ashcroft, wife of Henry R. Garby.</p>
<p>The funeral will take place from the Whitton street Church at 3 o'clock yesterday.</p>
</div>
<div type="obit"><p>Departed this life, on the 1st ult., at Bradvillc, Mrs. Rebecca R. Garford, wife of George A. Fairworth.</p>
</div>
<div type="obit"><p>Departed this life, on Wednesday morning, Col. Samuel E. Elsford.</p>
</div>
<div type="obit"><p>Radstead.— at 10 o'clock on Thursday, at the residence of Joseph T. Whitwell, Robert Dunham, aged 45 years.</p>
</div>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 24 years. Inquire at the hospital.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The steamer Jane, Capt. Millworth, arrived on Wednesday evening last from Bradton Mills with soap and flour. On board the steamer Ann, on the 12th ult., Capt. Alonzo H. Stanham, aged 55 years, was thrown from a wagon and much hurt. Capt. Charles B. Garmore was brought before the Mayor yestcrday, charged with fast driving, and held to bail.</p>
<p>On the 17th ult., a mill belonging to Col. Peter R. Caldwick was carried off by the freshet.</p>
</div>
<div type="article"><head>From Port Fairton.</head>
<p>Miss Eliza Millby was brought before the Mayor at half-past 3 o'clock on Friday, charged with stealing flour, and fined $15.</p>
<p>The market for coffee is rather better, with sales of 35 hogsheads at $24. The Canal Company on tbe 3d ult. rejected the price of coal.</p>
<p>Miss Ellen Fairham was brought before the Mayor on Tuesday, the 4th inst., charged with an assault on Daniel T. Caldmore, and discharged. Miss Margaret Bradden was brought before the Mayor on Tuesday, the 2d inst., charged with fast driving, and fined $64. A letter from Port Millley says that the roads are impassable, and that molasses is not to be had.</p>
</div>
<div type="article"><head>From Port Elsbridge.</head>
<p>It is thought that nothing further will be done before the spring. The attendance was small, owing to the weather.</p>
<p>The Council on Tuesday morning postponed the bill for a bridge at Ashville.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on the 17th inst. took up the price of flour. The Mayor on Tuesday, the 9th inst. laid on the table the tax on tobacco. A letter from Elsburg says that the roads are impassable, and that coal is not to be had. Yesterday, a barn belonging to Miss Sarah Ashford was destroyed by fire.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>In this city, on Saturday morning, by the Rev. Ashford, Dr. John J. Walworth to Miss Rebecca Kenham, all of Mount Bradford.</p>
</div>
<div type="wed"><p>At Caldby Mills, on Monday morning, by the Rev. Norstead, John B. Halton to Miss Susan Cranford, all of Whitburg.</p>
</div>
<div type="wed"><p>On the 6th inst., Mr. William M. Bradford to Miss Martha Kenton, daughter of Capt. Joseph C. Bradfield.</p>
<p>Mount Garfield papers please copy.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Stanburg says that the roads are impassable, and that oats is not to be had.</p>
<p>The Canal Company on the 17th ult. rejected a plan for llghting the wharves. The market for flour is firm, with sales of forty barrels at $six. The brig Margaret, Capt. Faircroft, arrived on the 3d inst. from Mount Dunton with salt and cotton.</p>
<p>An inquest was held on Saturday morning on the body of a man who died of typhoid fever at the hospital. A letter from Fairwell Mills says that the pneumonia is raging, and that flour is not to be had.</p>
<p>On Friday evening last, Miss Harriet Tuckwell, aged 66 years, was thrown from a wagon and much hurt. We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>Wanted, a steady clerk, aged about 19 years. Inquire near Port Dunton.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The steamer Elizabeth, Capt. Fairford, arrived on Monday morning from Ashville with coal and tobacco. Lieut. John C. Woodworth was brought before the Mayor on the 6th inst., charged with an assault on Capt. Ezra M. Halley, and held to bail. The schooner Martha, Capt. Tuckford, arrived on Tuesday, the 11th inst. from Norburg with leather and salt. Col. Samuel Kenley, who died on Tuesday evening last, is said to have left four thousand dollars to the Union Chapel.</p>
<p>A lctter from Mount Stanby says that the river is rising, and that corn is not to be had.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The brig Margaret, Capt. Cranbridge, arrived on Wednesday, the 1st inst. from Port Langwick with flour and coal. Miss Emily Woodworth was brought before the Mayor on Monday evening last, charged with stealing leather, and fined $three. On Saturday, the 8th inst., in this city, a stable belonging to Col. Thomas E. Ashley was destroyed by fire.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The market for cotton is dull, with sales of six bushels at $two.</p>
<p>The brig Eliza, Capt. Caldford, arrived on Monday evening last from Caldburg with bacon and whiskey.</p>
<p>An inquest was held on Wednesday, the 1st inst. on the body of a man who died of pneumonia on Canal row.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>We shall give the particulars to-morrow.</p>
<p>Col. Reuben M. Pemton on the 1st inst. postponed the claim of the widow of Mr. Reuben A. Caldmore. A letter from Port Ashby says that the river is rising, and that oats is not to be had.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>For sale, two bushels of prime tobacco, just received. Apply to Judge Joseph M. Rcdford, Canal row.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Yesterday, a dwelling belonging to Miss Eliza Norcroft was struck by lightning. It ia thought that nothing further will be done before the apring. An inquest was held on the 1st inst. on the body of a man who died of scarlet fcver on Main street.</p>
<p>The market for oats is firm, with sales of three boxes at $72.</p>
<p>The committee on the 1st inst. took up a plan for lighting the wharves. Near Woodden Mills, on the 2d inst., Miss Adelia Caldwell, aged 24 years, was thrown from a wagon and much hurt. A letter from Bradden Mills says that the roads are impassable, and that iron is not to be had. Daniel Caldton was brought before the Mayor on Wednesday morning, charged with an assault on Mrs. Sarah C. Ockton, and fined $three.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>In this city, Capt. Alonzo R. Bradley, aged 55 years, was thrown from a wagon and much hurt. Mr. James E. Langford was brought before the Mayor at half-past 3 o'clock on Tuesday, charged with passing bad notes, and held to bail. The Board of Trade on Wednesday, the 3d inst. rejected the tax on corn. Near Port Marwick, Miss Emily Radby, aged 47 years, was thrown from a wagon and much hurt.</p>
<p>The market for corn is unchanged, with sales of 72 tons at $six. The brig Jane, Capt. Tuckford, arrived at 10 o'clock on Mouday from Pemford county with leather and tobacco. Capt. Peter R. Shelford, who died on Wednesday, the 11th inst., is said to have left two thousand dollars to the Union Chapel.</p>
</div>
<div type="advert"><p>The members of Garwell Lodge are invited to attend at the Meeting House at 4 o'clock.</p>
</div>
<div type="advert"><p>The members of Garwick Lodge are invited to attend at the Union Chapel at 4 o'clock.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The report wants confirmation. Dr. Amos A. Thornwell was brought before the Mayor on the night of the 12th, charged with stealiug coal, and discharged.</p>
<p>On Thursday morning, a stable belonging to Mrs. Sarah T. Garworth was destroyed by fire. The report wants confirmation. James A. Ashwell was brought before the Mayor on the 21st inst., charged with passing bad notes, and sent on for trial.</p>
<p>On Water street, yesterday, Major Charles A. Ashden, aged 80 years, was thrown from a wagon and much hurt.</p>
<p>Yesterday, a stable belonging to Mrs. Ann B. Pemden was carried off by the freshet. Near Port Ashbridge, Mrs. Lucy R. Hatherford, aged 19 years, was thrown from a wagon and much hurt. The grand jury on the 8th ult. laid on the table the tax on oats.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Lieut. John R. Cranley, who died on Thursday morning, is said to have left two thousand dollars to the Meeting House. The Legislature ycsterday debated the accounts of the alms-house. Mr. Hugh A. Tuckstead was brought before the Mayor on Thursday morning, charged with stealing flour, and fined $50.</p>
<p>The attendance was small, owing to the weather. An inquest was held on the 3d inst. on the body of a man who died of scarlet fever ln this city. On board the steamer Harriet, on the 26th inst., Dr. Caleb J. Norden, aged 80 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Nothing of the kind has been seen here for five years. An inquest was held on the 2d inst. on the body of a man who died of consumption in camp near Port Ockton. The market for salt is firm, with sales of 7 bushels at $four.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Marine News.</head>
<p>On the 26th inst., at Hatherburg, a stable belonging to Capt. John Kenmore was struck by ligbtning. On Tuesday evening last, on Main street, Henry W. Fairford, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>The Firc Brigade on the 2d inst. took up the bill for a bridge at Yardville. The market for tobacco is dull, with sales of six sacks at $64. Capt. Henry R. Walworth, who died on Wednesday, the 3d inst., is said to have left five thousand dollars to the Bradden street Church.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The market for sugar is dull, with sales of twenty tons at $four. At the residence of Lieut. John Ashcroft, yesterday, a barn belonging to Capt. James Halden was carried off by the freshet.</p>
<p>The packet Mary, Capt. Caldton, arrived at 3 o'clock on Tuesday from Caldville with coffee and coal.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>In this city, at 11 o'clock on Tuesday, a stable belonging to Mrs. Susan T. Garley was destroyed by fire.</p>
</div>
<div type="advert"><p>Lost, on Monday morning, a gold watch. The finder will be rewarded by Col. John Ashworth.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was held on the night of the 2d on the body of a man who died of consumption at Port Blackfield. Miss Cornelia Ockton was brought before the Mayor yesterday, charged with an assault on Major Edward A. Cranden, and fined $three.</p>
<p>The packet Elizabetb, Capt. Caldley, arrived on the night of the 28th from Ashby Mills with coffee and iron. Nothing of the kind has been seen here for four years.</p>
<p>The Mayor yesterday rejected the tax on wool.</p>
<p>The Legislature on Saturday evening last called attention to a petition from Judge William C. Bradbridge. The loss is put at forty hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on the 6th inst. on the body of a man who died of pneumonia at the residence of Lieut. Henry Marby. A letter from Stanburg says that the river is rising, and that iron is not to be had. The steamer Matilda, Capt. Stanmore, arrived on the 28th inst. from Yardville with salt and corn. The market for leather is firm, with sales of two barrels at $twelve.</p>
<p>Judge William S. Halby, who died yesterday, is said to have left ten thousand dollars to the Union Chapel.</p>
<p>A letter from Tuckville says that the river is rising, and that whiskey is not to be had. In this city, on the 1st inst., a dwelling belonging to Miss Cornelia Garford was struck by lightning.</p>
<p>The Agricultural Society yesterday called attention to the bill for a bridge at Port Cranmore. We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>Lost, on the 3d inst., at the residence of Mr. James Elston, a pocket book. The finder will be rewarded by Miss Emily Dunfield.</p>
</div>
<div type="advert"><p>The members of Langworth Lodge are invited to attend at the Radfield street Church at 10 o'clock.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>All persons having claims against the estate of Mr. Josiah C. Halham, deceased, will present them.</p>
</div>
<div type="advert"><p>At 3 o'clock on Friday, in this city, will be sold at auction the stable of the late Major Joseph A. Ashden. Terms cash.</p>
</div>
<div type="article"><head>From Ashburg.</head>
<p>The Canal Company on the 2d ult. took up the claim of the widow of Capt. Ezra E. Norbridge.</p>
<p>The loss is put at ten hundred dollars, and there was no insurance. Mr. William J. Pemford, who died yesterday, is said to have left two thousand dollars to the Union Chapel. An inquest was held at 10 o'clock on Monday on the body of a man who died of the croup at Port Woodham. The market for sugar is rather better, with sales of two sacks at $64.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Ann R. Elsstead, deceased, will present them.</p>
</div>
<div type="advert"><p>The members of Stanford Lodge are invited to attend at the Union Chapel at 11 o'clock.</p>
</div>
<div type="advert"><p>On Monday morning, near Ockton county, will be sold at auction the stable of the late John Bradford. Terms cash.</p>
</div>
<div type="article"><head>Fire.</head>
<p>We shall give the particulars to-morrow.</p>
<p>Miss Jane Halton was brought before the Mayor on the 2d ult., charged with stealing flour, and fined $twelve. The Legislature on Saturday morning referred a petition from Miss Martha Tuckley. Notbing of the kind has been seen here for 72 years.</p>
<p>A letter from Pemville says that the crops have failed, and that corn is not to be had.</p>
</div>
<div type="advert"><p>Lost, yesterday, a gold watch. The flnder will be rewarded by Miss Mary Elston.</p>
</div>
<div type="advert"><p>Strayed from Capt. Joseph M. Bradton, at Cranburg, yesterday, a brindled cow, with a white face. I will give $250 to whoever brings it to me at Pemburg. Elias T. Whitworth.</p>
</div>
</body></text>
</TEI>
