<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-10-26"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Public Meeting.</head>
<p>The attendance was small, owing to the weather.</p>
<p>The Legislature on the 6th inst. took up the accounts of thc alms-house. The schooner Mary, Capt. Elsfield, arrived yesterday from Ockburg with flour and lumber. An inquest was held on the 4th inst. on the body of a man who died of typhoid fever at the hospital. The committee on Sunday morning referred the bill for a bridge at Norville. At 3 o'clock on Tuesday, a stable belonging to Mrs. Ellen B. Ashford was broken open. At the residence of Dr. William C. Thornton, on the 1st inst., a warehouse belonging to Mrs. Martha H. Dunby was struck by lightuing. Mrs. Elizabeth A. Walwell was brought before the Mayor on the 30th inst., charged with stealing tobacco, and fined $six. The loss is put at three hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>A letter from Kenville says that the river is rlsing, and that nails is not to be had. It is thought that nothing further will be done before the spring. The schooner Lucy, Capt. Elston, arrived on Monday, the 8th inst. from Fairvllle with iron and sugar. The report wants confirmation. An inquest was held on the 1st ult. on the body of a man who died of consumption on Main street. On Sunday evening last, William Ashford, aged 69 years, was thrown from a wagon and much hurt. The committee on the 30th inst. reported upon the bill for a bridge at Marburg. The Agricultural Society on the 6th inst. debated the state of Main street. The schooner Mary, Capt. Tuckwick, arrived on Saturday morning from Mount Ashwell with candles and molasses.</p>
</div>
<div type="article"><head>From Shelville.</head>
<p>It is thought that nothing further will be done before the spring. The attendance was small, owing to the weather.</p>
<p>A letter from Ashville says that the crops have failed, and that whiskey is not to be had.</p>
<p>At Bradburg, on Saturday morning, a barn belonging to Mrs. Matilda A. Woodfield was broken open. Nothing of the kind has been seen here for 18 years. A letter from Elswick county says that the roads are impassable, and that flour is not to be had.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The steamer Susan, Capt. Thornworth, arrived at 10 o'clock on Monday from Radville with leather and coal. The brig Ann, Capt. Millwell, arrived on the 2d inst. from Pemton Mills with lumber and flour. Mrs. Elizabeth T. Woodford was brought before the Mayor on Thursday, the 1st inst., charged with stealing whiskey, and discharged. Mr. Lemuel W. Marford, who died yesterday, is said to have left 7 thousand dollars to the Meeting House.</p>
<p>Edward H. Norton was brought before tbe Mayor on Wednesday morning, charged with fast driving, and held to bail.</p>
<p>Judge Isaac E. Garham, who died at 11 o'clock on Wednesday, is said to have left 18 thousand dollars to the Meeting House. Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>From Halville.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>A letter from Ockburg says that the roads are impassable, and that candles is not to be had. The Board of Trade yesterday took up the tax on salt. At the residence of Col. George T. Tuckley, yesterday, a mill belonging to Mrs. Martha Walmore was struck by lightning. A letter from Walville says that the river is rising, and that coffee is not to be had. The Legislature on the 3d inst. referred thc claim of the widow of Capt. Reuben W. Norwell.</p>
<p>On the 19th ult., a barn belonging to Mrs. Elizabeth E. Bradley was broken open.</p>
<p>An inquest was held on the 1st ult. on the body of a man who died of dropsy near Bradburg.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 6th inst., by the Rev. Pemwick, Dr. Caleb R. Bradford to Miss Louisa Tuckley, all of Shelstead county.</p>
</div>
<div type="wed"><p>In camp near Tuckwick Mills, on the 1st ult., Mr. Charles Redby to Miss Jane Faircroft, daughter of John W. Radwell.</p>
<p>Woodford county papers please copy.</p>
</div>
<div type="wed"><p>On Sunday morning, by the Rev. Faircroft, Judge John H. Elsford to Miss Elizabeth Walford, all of Port Ashfield.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was held on Tuesday morning on the body of a man who died of typhoid fever at the hospital. The attendance was small, owing to the weather. The market for tobacco is unchanged, with sales of four barrels at $two. The market for bacon is dull, with sales of ten bushels at $twenty.</p>
</div>
<div type="article"><head>From Port Marford.</head>
<p>The Legislature on the night of the 1st referred a petition from Miss Susan Caldford. The Canal Company on Tuesday morning reported upon a plan for lighting the wharves. The steamer Elizabeth, Capt. Millby, arrived yesterday from Walworth Mills with flour and coal. Miss Ellen Shelworth was brought before the Mayor on the 21st ult., charged with stealing nails, and discharged.</p>
</div>
<milestone unit="column" n="2"/>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 30th inst., Josiah T. Radworth to Miss Ann Garmore, daughter of Col. Isaac Garley.</p>
<p>Radville papers please copy.</p>
</div>
<div type="wed"><p>On the 12th inst., by the Rev. Ashley, Daniel A. Bradford to Miss Elizabeth Radby, all of Yardburg.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>William J. Whitley, who died yesterday, is said to have left two thousand dollars to St. Thomas's Church. The steamer Jane, Capt. Ashworth, arrived on the 9th inst. from Elscroft Mills with flour and corn. Near Langburg, on Tucsday cvening last, a stable belonging to Mrs. Margaret Yardley was carried off by the freshet.</p>
<p>Samuel C. Kenmore was brought before the Mayor on the 21st inst., charged with fast driving, and discharged.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On board the steamer Elizabeth, at 11 o'clock on Monday, a carpenter's shop belonging to Major Samuel C. Langley was struck by lightning.</p>
<p>The market for cotton is very unsettled, with sales of twenty sacks at $twenty.</p>
<p>The market for wool is dull, with sales of ten sacks at $three. The schooner Cornelia, Capt. Halley, arrived on Saturday morning from Garville with salt and salt. The market for tobacco is rather better, with sales of 64 boxes at $five.</p>
<p>Dr. Edward E. Hatherfield, who died on the night of the 28th, is said to have left five thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The committee on Saturday evening last postponed the price of iron. The committee on Tuesday morning rejected thc accounts of the alms-house. John Stanford, who died on Friday, the 3d inst., is said to have left 50 thousand dollars to the Yardden street Church. The Council on Friday morning reported upon the claim of the widow of Dr. Silas S. Dunford. An inquest was held on Tuesday morning on the body of a man who died of dropsy at Elsville.</p>
<p>At 4 o'clock ou Monday, Capt. George H. Dunley, aged 27 years, was thrown from a wagon and much hurt. The schooner Mary, Capt. Norford, arrived on the 8th inst. from Ockton county with molasses and coffee. The market for wool is dull, with sales of five bushels at $twenty.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Much feeling was shown on both sides. The grand jury yesterday took up the state of Main street. On the 4th inst., in this city, a mill belonging to Mrs. Adelia C. Pemden was carried off by the freshet. At the residence of Capt. George A. Elsley, on Thursday, the 6th inst., Mrs. Susan B. Caldley, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>We shall give the particulars to-morrow.</p>
<p>In this city, at 10 o'clock on Friday, a dwelling belonging to John J. Elsby was carried off by the freshet. On Monday, thc 17th inst., on board the steamer Mary, a stable belonging to Mrs. Ann Marford was struck by lightning.</p>
<p>The market for flour is firm, with sales of 64 boxes at $four. The schooner Ellen, Capt. Ashworth, arrived on the 1st inst. from Caldville with nails and wool.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Thomas B. Ashham on the night of the 8th postponed the claim of the widow of Dr. James E. Fairford. A letter from Mount Woodfield says that the crops have failed, and that wool is not to be had. On Wednesday morning, Col. John W. Thornstead, aged 24 years, was thrown from a wagon and much hurt. George A. Standen was brought before the Mayor at 10 o'clock on Friday, charged with passing bad notes, and held to bail.</p>
<p>The Council on the 9th inst. agreed to the state of Canal row. Capt. Amos Dunden, who died on the 9th inst., is said to have left six thousand dollars to the Meeting House. We shall give the particulars to-morrow. The Agricultural Society on the 3d inst. took up the purchase of a burying ground.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The loss is put at five hundred dollars, and there was no insurance.</p>
<p>The Legislature on the 1st ult. took up the accounts of the alms-house.</p>
<p>Mr. Joseph R. Ashford was brought before the Mayor on Thursday evening last, charged with stealing candles, and fined $five.</p>
<p>The attendance was small, owing to the weather. On the 21st ult., a atable belonging to Silas Fairworth was carried off by the freshet. On Thursday evening last, a dwelling belonging to Mrs. Lucy T. Walfield was destroyed by fire.</p>
<p>On the 11th inst., a dwelling belonging to Mrs. Ann A. Ashwick was destroyed by fire.</p>
<p>The attendance was small, owing to the weather. Robert R. Norham was brought before the Mayor yesterday, charged with fast driving, and sent on for trial.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>The members of Langden Lodge are invited to attend at the Meeting House at 11 o'clock.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The loss is put at 18 hundred dollars, and there was no insurance. In this city, on the 9th ult., a barn belonging to Col. Isaac C. Thornford was struck by lightning. The committee on the 4th inst. debated the bill for a bridge at Marville.</p>
<p>Judge Elias S. Ockwick yesterday rejected a petition from Nathan E. Bradford.</p>
</div>
<div type="advert"><p>Lost, on Tuesday, the 2d inst., a bunch of keys. The finder will be rewarded by Mr. Reuben B. Elsby.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Mr. Richard B. Langham was brought before the Mayor on the 2d inst., charged with stealing oats, and held to bail. On the night of the 17th, at the residence of Mr. Hugh Radford, Lemuel T. Yardworth, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The Legislature yesterday referred the bill for a bridge at Norville. At 11 o'clock on Sunday, in this city, a barn belonging to Miss Martha Fairford was destroyed by fire.</p>
<p>The market for salt is dull, with sales of forty sacks at $100.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The grand jury on the 19th inst. took up the state of Main street.</p>
<p>At 11 o'clock on Sunday, Dr. Henry J. Ashcroft, aged 27 years, was thrown from a wagon and much hurt. The Agricultural Society on Monday morning referred a petition from Mr. Thomas M. Elsley.</p>
<p>The brig Mary, Capt. Dunworth, arrived on the 26th inst. from Port Yardworth with corn and bacon.</p>
<p>The Legislature on Sunday, the 2d inst. postponed the tax on whiskey. The Board of Trade on the 4th inst. called attention to the tax on bacon.</p>
</div>
<div type="article"><head>From Fairville.</head>
<p>The schooner Lydia, Capt. Bradley, arrived on Wednesday, the 2d inst. from Elsby Mills with salt and lumber. The market for flour is firm, with sales of four barrels at $twelve. It is thought that nothing further will be done before the spring. It is thought that nothing further will be done before the spring. Nathan E. Caldton, who dled on the 28th ult., is said to have left forty thousand dollars to the Thornham street Church. Col. Reuben T. Langton, who died at half-past 3 o'clock on Saturday, is said to have left six thousand dollars to the Norden street Church. On the 14th ult., at the residence of Col. George H. Bradwick, Miss Jane Woodford, aged 19 years, was thrown from a wagon and much hurt. The Canal Company on Suuday, the 26th inst. called attention to the bill for a bridge at Garton Mills.</p>
</div>
<div type="advert"><p>For sale, forty barrels of prime bacon, just received. Apply to Col. Richard E. Bradby, Chapel hill.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Mr. Robert A. Thornford, who died on the 8th inst., is said to have left ten thousand dollars to the Caldby street Church. On Sunday, the 4th inat., a barn belonging to Mrs. Lydia A. Langley was struck by lightning.</p>
<p>An inquest was held at 4 o'clock on Sunday on the body of a man who died of pneumonia in this city. The Fire Brigade on the 1st inst. called attention to a petition from Mr. John Ashford.</p>
<p>The Council yesterday rejected a petition from Miss Sarah Fairton.</p>
<p>The market for butter is firm, with sales of 7 barrels at $7.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, six boxes of prime cotton, just received. Apply to James A. Whitden, Canal row.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>Married, in this city, on the 8th inst., by the Rev. Dr. Dunworth, Lieut. Henry B. Ashley, aged 24 years, and Miss Harriet Crancroft.</p>
</div>
<div type="wed"><p>On Main street, by the Rev. Standen, Alonzo Elsford to Miss Sarah Fairford, all of Port Caldby.</p>
</div>
<div type="wed"><p>On the night of the 26th, Col. Edward S. Shelwick to Miss Ellen Hatherton, daughter of James R. Duncroft.</p>
<p>Mount Millley papers please copy.</p>
</div>
</div>
<div type="advert"><p>Lost, on Canal row, a bunch of keys. The finder will be rewarded by Mr. Peter T. Millby.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Mrs. Rebecca A. Bradton was brought before the Mayor on the 6th inst., charged with stealing flour, and held to bail. Major Peter T. Millford, who died on Monday morning, is said to have left three thousand dollars to St. William's Church. The Council on Tuesday, the 1st inst. rejected a petitiou from Dr. Ezra T. Pemfield.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Mrs. Mary R. Whitfield was brought before the Mayor on Friday evening last, charged with stealing coal, and fined $64. The market for coffee is firm, with sales of five barrels at $six. The attendance was small, owing to tbe weather. The Legislature yesterday debated a petition from Mrs. Emily S. Millworth. Dr. Richard W. Caldley, who died yesterday, is said to have left ten thousand dollars to the Meeting House. In this city, a stable belonging to Major Amos C. Yardham was broken open. The committee on Sunday, the 3d inst. took up the bill for a bridge at Kenburg. At Mount Caldcroft, a stable belonging to Mrs. Margaret S. Marford was struck by lightning. The Fire Brigade on Monday morning referred the bill for a bridge at Port Stanford.</p>
</div>
<div type="advert"><p>In camp near Port Bradley, will be sold at auction the dwelling of the late Col. John B. Ashford. Terms cash.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The Council on Thursday morning referred the bill for a bridge at Bradden Mills. The loss is put at twenty hundred dollars, and there was no insurance. Mrs. Mary B. Elston was brought before the Mayor on Saturday morning, charged with stealing coffee, and sent on for trial. On the 8th inst., at Mount Garton, a mill belonging to Lieut. James T. Caldby was struck by lightning. The report wants confirmation.</p>
<p>Near Ashburg, on the 4th ult., a barn belonging to Mrs. Cornelia A. Pemfield was destroyed by fire. Thc Mayor on the 23d ult. reported upon the tax on nails.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Ellen A. Pemfield, deceased, will present them.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Marine News.</head>
<p>The Council on the night of the 23d debated the tax on coal. The Canal Company on the 9th inst. agreed to the claim of the widow of Judge Samuel Elswell.</p>
<p>On Wednesday, the 1st inst., a stable belonging to Dr. Henry H. Woodford was broken open. The Canal Company on the 1st ult. postponed the claim of the widow of Major James W. Marcroft. Major Isaac Ockton was brought before the Mayor on Tuesday, the 2d inst., charged with stealing flour, and fined $72.</p>
<p>On the night of the 3d, a warehouse belonging to Miss Sarah Yardstead was destroyed by fire.</p>
<p>Col. George W. Ashfield, who died at 10 o'clock on Saturday, is said to have left five thousand dollars to the Marmore street Church. Capt. John M. Thornby, who died on the night of the 17th, is said to have left 35 thousand dollars to the Radton street Church.</p>
</div>
<div type="advert"><p>For sale, 15 barrels of prime cotton, just received. Apply to Dr. William H. Shelley, Ashwell street.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>On Wednesday evening last, of consumption, Miss Elizabeth Ockley.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Mrs. Louisa A. Ashley, long known near Caldville. The funeral will take place from the Meeting House at 4 o'clock on the night of the 8th.</p>
</div>
<p>On the 2d ult., very suddenly, Mrs. Rebecca E. Garfield, wife of Capt. Isaac B. Halford.</p>
<div type="obit"><p>On Monday morning, Mrs. Jane B. Bradfield, in the 38th year of her age.</p>
<p>At the hospital, on the night of the 9th, the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>In this city, after a bricf illness, Mrs. Mary M. Walcroft, in the 24th year of her age.</p>
<p>The funeral will take place from the Meeting House at 3 o'clock on Tuesday, thc 26th inst.</p>
</div>
</div>
<div type="advert"><p>For sale, 50 sacks of prime flour, just received. Apply to Col. Daniel Fairworth, Water street.</p>
</div>
<div type="advert"><p>Ashley's Balsam cures the croup and scarlet fever. Col. Josiah Halton, aged 24, was given up to die.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 74 years. Inquire on board the steamer Ann.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 27 years. Inquire in camp near Port Whitfield.</p>
</div>
<div type="advert"><p>Strayed from Henry E. Ashford, in this city, on Monday morning, a red cow, with a slit in one ear. A liberal reward will be paid by Dr. Henry Walford, Fairfield street.</p>
</div>
<div type="advert"><p>Strayed from Judge Elias Bradby, at the hospital, on the night of the 26th, a bay horse, lately bought at Langton Mills. I will give $three to whoever brings it to me at Port Radley. Hugh E. Caldcroft.</p>
</div>
<div type="advert"><p>Strayed or stolen, on the night of the 19th, a red cow, lame in the off fore foot. I will give $forty to whoever brings it to me at Norton Mills. Col. Peter Bradmore.</p>
</div>
</body></text>
</TEI>
