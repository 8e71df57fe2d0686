<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-10-12"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Killed, on Tuesday, the 12th inst., near Bradville, Judge Joseph M. Ashworth, of the 11th Regiment.</p>
<p>The funeral will take place from the Ashwell street Church at 11 o'clock on Tuesday evening last.</p>
</div>
</div>
<div type="article"><head>The Weather.</head>
<p>The steamer Mary, Capt. Langley, arrived on Monday, the 17th inst. from Port Halley with coal aud coffee. It is thought that nothing further will be done before the spring. The market for coffee is firm, with sales of three hogsheads at $five. On Saturday morning, a stable belonging to Major Edward B. Thornbridge was struck by lightning.</p>
<p>The brig Rebecca, Capt. Dunford, arrived on the night of the 11th from Ashford county with sugar and leather.</p>
<p>Near Port Caldford, on Wednesday, the 19th inst., a warehouse belonging to Mrs. Frances W. Fairford was destroyed by fire. The grand jury on Tuesday evening last took up the purchase of a burying ground.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The grand jury on Thursday morning agreed to the bill for a bridge at Mount Whitstead.</p>
<p>The report wants confirmation.</p>
<p>The schooner Ann, Capt. Radworth, arrived yesterday from Bradville with oats and bacon. Judge Silas A. Ashby was brought before the Mayor on the 3d inst., charged with an assault on Mr. Samuel R. Halton, and fined $four. Col. George H. Elswick, who died on Thursday, the 30th inst., is said to have left four thousand dollars to the Union Chapel. The grand jury at 11 o'clock on Monday reported upon the accounts of the alms-house.</p>
<p>On Sunday evening last, at the hospital, a stable belonging to Miss Jane Elsham was destroyed by fire.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Nothing of the kind has been seen here for six years.</p>
<p>On the 30th inst., a stable belonging to Thomas A. Caldton was broken open.</p>
<p>An inquest was held on Tuesday evening last on the body of a man who died of dropsy in this city. The Council on Tuesday, the 17th inst. called attention to the state of Main street.</p>
<p>On Monday morning, Mr. James C. Garwick, aged 47 years, was thrown from a wagon and much hurt. The Legislature on Tuesday morning referred the tax on wool.</p>
<p>On the 14th inst., in this city, Capt. Richard B. Cranwick, aged 27 years, was thrown from a wagon and much hurt. The market for salt is firm, with sales of 24 hogsheads at $three.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The grand jury yesterday reported upon the claim of the widow of Edward B. Yardworth.</p>
<p>Miss Matilda Thornley was brought before the Mayor on the night of the 21st, charged with passing bad notes, and held to bail. The market for salt is firm, with sales of 64 barrels at $twenty. Miss Louisa Caldley was brought before the Mayor on Tuesday morning, charged with stealing coffee, and sent on for trial. Col. William C. Thornford, who died on the 9th inst., is said to have left four thousand dollars to St. William's Church.</p>
<p>The market for leather is firm, with salcs of four bushels at $100.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>In this city, Mr. James A. Ashley, aged 19 years, was thrown from a wagon and much hurt. The Council on the 11th inst. reported upon a plan for lighting the wharves. Judge Reuben R. Dunfield, who died on the 12th inst., is said to have left 15 thousand dollars to the Meeting House. Miss Harriet Garwell was brought before the Mayor on the 8th inst., charged with fast driving, and fined $72. The committee on the 2d ult. agreed to the purchase of a burying ground. The committee on the 3d inst. called attention to the claim of the widow of Lieut. Hugh S. Elsford.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for salt is unchanged, with sales of three hogsheads at $ten.</p>
<p>A letter from Pemford county says that the river is rising, and that salt is not to be had. At 3 o'clock on Monday, in this city, a dwelling belonging to Mr. Edward A. Kenby was struck by lightning.</p>
<p>A letter from Port Caldfield says that the rlver is rising, and that candles is not to be had. On Water street, on Friday evening last, a warehouse belonging to Miss Lydia Garwick was struck by lightning. At 10 o'clock on Wednesday, in this city, a warehouse belonging to Judge Henry E. Langton was carried off by the freshet. The Legislature on Monday, the 2d inst. agreed to a plan for lighting the wharves.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Fire.</head>
<p>Isaac A. Dunley was brougbt before the Mayor on Monday, the 1st inst., charged with stealing sugar, and discharged. It is thought that uothing further will be done before the spring. On Tuesday, the 2d inst., at the residence of Dr. Robert C. Ashham, Robert E. Marwlck, aged 24 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>For sale, four sacks of prime whiskey, just received. Apply to Mr. George A. Ockby, Thornbridge street.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On Thursday, the 12th inst., a barn belonging to William T. Langwick was struck by lightning. A letter from Yardburg says that the pneumonia is raging, and that flour is not to be had. The grand jury on the 3d inst. rejected the price of candles.</p>
<p>An inquest was held on thc night of thc 1st on the body of a man who died of apoplexy on Main street. It is thought that nothing further will be done before the spring.</p>
<p>The steamer Eliza, Capt. Halwell, arrived on Friday evening last from Shelburg with butter and flour. An inquest was held on the 8th ult. on the body of a man who died of consumption in this city.</p>
<p>Nothing of the kind has been seen here for twenty years. The market for flour is firm, with sales of 24 barrels at $five.</p>
</div>
<div type="article"><head>Fire.</head>
<p>A letter from Caldville says that the crops have failed, and that tobacco is not to be had.</p>
<p>Dr. Nathan J. Stanley, who died on the 6th ult., is said to have left twelve thousand dollars to the Meeting House. Capt. Robert E. Dunworth, who died on the 2d inst., is said to have left two thousand dollars to the Union Chapel. The report wants confirmation.</p>
<p>The steamer Jane, Capt. Cranton, arrived on Wednesday, the 9th inst. from Elsby Mills with iron and molasses. An inquest was held yesterday on the body of a man who died of consumption near Port Dunden. On the 9th inst., in camp near Blackby Mills, Judge John A. Ashford, aged 74 yeara, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The Legialature on Monday, the 2d inst. debated the state of Kenstead street. The packet Lydia, Capt. Norley, arrived on Monday, the 19th inst. from Dunburg with salt and molasses.</p>
<p>The committee on the night of the 11th postponed the claim of the widow of Col. William Dunbridge.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>On Market street, on Friday morning, a dwelling belonging to Miss Sarah Pemden was carried off by the freshet. The Agricultural Society on Tuesday morning debated the bill for a bridge at Port Marley.</p>
<p>Dr. Reuben Fairwell, who died on Monday evening last, is said to have left 64 thousand dollars to the Meeting House. We shall give the particulars to-morrow. The brig Mary, Capt. Halley, arrived at 2 o'clock on Friday from Mount Kenby with whiskey and coal.</p>
</div>
<div type="advert"><p>On the night of the 1st, will be sold at auction the stable of the late Capt. Thomas T. Radford. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Sad Accident.</head>
<p>An inquest was held on the 1st inst. on the body of a man who died of typhoid fever at the hospital. It is thought that nothing further will be done before the spring. The committee at 10 o'clock on Tuesday took up the claim of the widow of Lieut. Edward Langfield.</p>
<p>The Board of Trade yesterday asked for time to consider the tax on cotton.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>We shall give the particulars to-morrow. It is thought that nothing further will be done before the apring. Mrs. Mary B. Shelworth was brought before the Mayor on the 4th inst., charged with fast driving, and discharged. The brig Adelia, Capt. Dunby, arrived on Monday, the 6th inst. from Shelburg with leather and iron. The packet Mary, Capt. Woodham, arrived on Sunday, the 1st inst. from Port Fairwick with whiskey and corn.</p>
<p>The market for molasses is very unsettled, with sales of forty tons at $four. The steamer Frances, Capt. Pembridge, arrived at 2 o'clock on Friday from Ashville with iron and flour.</p>
</div>
<div type="advert"><p>Elsley's Balsam cures scarlet fever and consumption. Mias Emily Bradton, aged 45, was given up to die.</p>
</div>
<div type="advert"><p>The members of Ashstead Lodge are invited to attend at the Union Chapel at half-past 3 o'clock.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>On Monday, the 3d inst., a warehouse belonging to Isaac R. Walford was destroyed by fire.</p>
<p>Col. John Halby was brought before the Mayor on the 9th inst., charged with passing bad notes, and sent on for trial. Major John J. Yardton, who died on Tuesday morning, is said to have left twenty thousand dollars to St. John's Church. A letter from Elsville says that the river is rising, and that wool is not to be had. Capt. Nathan M. Langstead, who died on the 17th ult., is said to have left 7 thousand dollars to the Union Chapel.</p>
<p>The Legislature on Tuesday evening last reported upon the purchase of a burying ground.</p>
<p>The schooner Martha, Capt. Whitworth, arrived on the 8th ult. from Halwell Mills with tobacco and flour.</p>
</div>
<div type="advert"><p>For sale, 18 barrels of prime wool, just received. Apply to William A. Blackbridge, Main street.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, two tons of prime corn, just received. Apply to Mr. Isaac R. Elsby, Main street.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The attendance was small, owing to the weather.</p>
<p>Mr. James C. Ashden was brought before the Mayor at 11 o'clock on Thursday, charged with fast driving, and discharged.</p>
<p>The market for oats is dull, with sales of twenty barrels at $7.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Halton.— in this city, on the night of the 2d, Miss Elizabeth Ockmore, in the 69th year of her age.</p>
</div>
<div type="obit"><p>Near Shelford county, on the 19th ult., after a short illness, Mrs. Lydia H. Kenley, wife of Lieut. Thomas T. Blackden.</p>
</div>
<div type="obit"><p>Killed, on the 8th inst., Dr. Henry Dunwick, of the 8th Regiment.</p>
<p>Woodburg papers please copy.</p>
</div>
<div type="obit"><p>At the hospital, on Thursday, the 2d iust., of typhoid fever, Elizabeth, infant daughter of Thomas and Jane Dunstead, aged six months. The friends of the family are invited to attend, in this city, without further notice.</p>
</div>
</div>
<div type="article"><head>Local Matters.</head>
<p>We shall give the particulars to-morrow.</p>
<p>It is thought that nothing further will be done before the spring. At 3 o'clock on Friday, a stable belonging to Major George Norbridge was destroyed by fire. On the night of the 6th, on board the steamer Margaret, a warehouae belonging to Col. George C. Ashmore was broken open.</p>
<p>The loss is put at twelve hundred dollars, and there was no iusurance. On the 14th inst., at the residence of Mr. William J. Standen, Mr. Henry J. Caldby, aged 30 years, was thrown from a wagon and much hurt. Miss Ann Ashfield was brought before the Mayor yesterday, charged with stealing oats, and fined $forty. Yesterday, a warehouse belonging to Miss Mary Redley was destroyed by fire.</p>
</div>
<div type="advert"><p>For sale, 100 bushels of prime oats, just received. Apply to Capt. Samuel C. Walham, Water street.</p>
</div>
<div type="advert"><p>Yesterday, in this city, will be sold at auction the dwelling of the late Capt. William B. Ashfield. Terms cash.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Marine News.</head>
<p>The market for coal is rather better, with sales of 250 bushels at $forty. The market for salt is firm, with sales of three bushels at $three. Miss Sarah Tuckley was brought before the Mayor at half-past 3 o'clock on Friday, charged with passing bad notes, and discharged. The market for salt is firm, with sales of forty bushels at $five. The attendance was small, owing to the weather.</p>
</div>
<div type="advert"><p>Lost, at the residence of Dr. Joseph C. Halwell, on the 2d ult., a gold watch. The finder will be rewarded by Mrs. Harriet S. Whitton.</p>
</div>
<div type="advert"><p>On Thursday morning, will be sold at auction the warehouse of the late Amos B. Redton. Terms cash.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Emily S. Caldley, deceased, will present them.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>At Port Tuckley, a mill belonging to Mrs. Jane A. Garwell was destroyed by fire. The packet Lucy, Capt. Garby, arrived on Thursday evening last from Bradburg with sugar and leather. The market for iron is firm, with sales of 50 bushels at $24. Col. Josiah H. Woodby was brought before the Mayor on Monday morning, charged with stealing sugar, and fined $six. The committee on Saturday, the 9th inst. laid on the table a petition from Mrs. Phoebe T. Hatherwick. The Fire Brigade on Tuesday, tbe 12th inst. rejected the accounts of the alms-house.</p>
</div>
<div type="advert"><p>For sale, forty boxes of prime leather, just received. Apply to Capt. John A. Caldham, Canal row.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>Capt. Ezra Kenford was brought before the Mayor on Thursday morning, charged with passing bad notes, and discharged.</p>
<p>The loss is put at 72 hundred dollars, and there was no insurance.</p>
<p>The market for coal is unchanged, with sales of 24 bushels at $72. An inquest was held at 11 o'clock on Saturday on the body of a man who died of consumption in this city.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On Saturday, the 2d inst., near Dunville, by the Rev. Walton, Col. Daniel S. Elston to Miss Emily Halwell, all of Bradmorc county.</p>
</div>
<div type="wed"><p>On the 1st inst., by the Rev. Elswell, Col. Henry J. Ashton to Miss Martha Cranby, all of Port Norworth.</p>
</div>
</div>
<div type="advert"><p>Strayed from Dr. William J. Garford, at the hospital, on the 23d ult., a red cow, forty years old. I will give $forty to whoever brings it to me at Fairburg. Major John E. Radwell.</p>
</div>
<div type="advert"><p>Strayed from Henry E. Ashford, in this city, on Monday mornlng, a red cow, with a slit in one ear. A liberal reward will be paid by Dr. Henry Walford, Fairfield street.</p>
</div>
<div type="advert"><p>Strayed from Judge Elias Bradby, at the hospital, on the night of the 26th, a bay horse, lately bought at Langton Mills. I will give $three to whoever brings it to me at Port Radley. Hugh E. Caldcroft.</p>
</div>
</body></text>
</TEI>
