<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-03-30"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Fire.</head>
<p>The Legislature on Tuesday, the 3d inst. reported upon the purchase of a burying ground. The attendance was small, owing to the weather. In camp near Stanville, on Saturday, the 2d inst., John C. Pemley, aged 24 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Miss Adelia Fairwell was brought before the Mayor on Wednesday morning, charged with an assault on Col. Josiah C. Asbmore, and discharged. The schooner Louisa, Capt. Ashcroft, arrived yesterday from Redwick Mills with flour and flour. It is thought that nothing further will be done before the spring.</p>
<p>An inquest was held on Monday morning on the body of a man who died of scarlet fever on Chapel hill.</p>
<p>At the residencc of Capt. Daniel A. Elsworth, a stable belonging to Miss Ann Yardwell was broken open. The Council yesterday referred the tax on tobacco.</p>
<p>The loss is put at four hundred dollars, and there was no insurance. The market for lumber is dull, with sales of twelve barrels at $four. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>On Monday, the 26th inst., at the residence of Lieut. Samuel A. Ashby, will be sold at auction the mill of the late Judge Lemuel A. Walford. Terms cash.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The schooner Frances, Capt. Kenford, arrived on Saturday morning from Garby county with molasses and butter. On Thursday evening last, on Canal row, a warehouse belonging to Miss Cornelia Yardby was struck by lightning. The schooner Elizabeth, Capt. Radford, arrived at 11 o'clock on Monday from Mount Garley with tobacco and tobacco.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The report wants confirmation. On Wednesday, the 1st inst., on board the steamer Mary, a mill belonging to Mr. Silas A. Marton was destroyed by fire. In camp near Bradford Mills, Mrs. Martha R. Dunwell, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>The market for flour is unchanged, with sales of 64 hogsheads at $two.</p>
<p>The market for tobacco is firm, with sales of 18 barrels at $twelve.</p>
<p>The committee on the night of the 14th called attention to the state of Market street.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The grand jury on Saturday evening last asked for time to consider the claim of the widow of Mr. Amos A. Ashwick. An inquest was held on Friday, the 3d inst. on the body of a man who died of apoplexy in this city.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>From Radville.</head>
<p>Judge William H. Fairham was brought before the Mayor on Wednesday evening last, charged with passing bad notes, and fined $50. The report wants confirmation. The report wants confirmation. The Board of Trade yesterday postponed a petition from Judge Edward A. Stanfield. On Tuesday, the 8th inst., in this city, Mrs. Matilda A. Radstead, aged 80 years, was thrown from a wagon and much hurt. Mrs. Martha A. Ashford was brought before the Mayor on Monday morning, charged with fast driving, and fined $24. Mrs. Susan H. Marmore was brought before the Mayor on the night of the 23d, charged with an assault on Mr. Isaac A. Redworth, and fined $two. The steamer Lydia, Capt. Stanfield, arrived on Sunday morning from Ashburg with coffee and flour. The Board of Trade on the 26th inst. took up the tax on flour.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>Judge Samuel W. Kenwell was brought before the Mayor yesterday, charged with stealing salt, and held to bail. The attendance was small, owing to the weather.</p>
<p>Major John A. Elsley was brought before the Mayor on the 3d ult., charged with fast drivlng, and sent on for trial.</p>
<p>A letter from Halburg says that the roads are impassable, and that flour is not to be had. At 2 o'clock on Sunday, a warehouse belonging to Mrs. Mary R. Ashford was broken open. The report wants confirmation. On board the steamer Eliza, a mill belonging to Mrs. Martha J. Bradford was carried off by the freshet.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Halton Mills says that the typhoid fever is raging, and that coal is not to be had.</p>
<p>The Council on the 23d inst. referred the accounts of the alms-house. Capt. James J. Ockbridge, who died on the 8th inst., is said to have left forty thousand dollars to the Union Chapel.</p>
<p>The Canal Company on Monday morning postponed the purchase of a burying ground.</p>
<p>The market for sugar is firm, with sales of 18 barrels at $250.</p>
<p>The loss is put at three hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The market for leather is dull, with sales of two tons at $64. Mr. Josiah T. Yardford, who died on Tuesday evening last, is said to have left six thousand dollars to the Meeting House. The brig Elizabeth, Capt. Dunley, arrived on the night of the 8th from Garville with molasses and flour. A letter from Whitburg says that the river is rising, and that corn is not to be had.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Wednesday, the 2d inst. took up the purchase of a burying ground.</p>
<p>On Friday evening last, at Langville, Mrs. Sarah Halby, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The steamer Sarah, Capt. Bradford, arrived on the 6th ult. from Shelburg with sugar and coal. On Water street, a mill belonging to Peter H. Marton was struck by lightning.</p>
<p>On the 1st inst., Miss Sarah Whitmore, aged 19 years, was thrown from a wagon and much hurt. Mrs. Ann T. Ashbridge was brought before the Mayor on the 21st inst., charged with stealing coal, and fined $two. Yesterday, a stable belonging to Mrs. Mary Walmore was carried off by the freshet. The steamer Lydia, Capt. Marstead, arrived on Sunday evening last from Bradby county with flour and corn. The Council on Wednesday evening last postponed a petition from Mr. John Walley.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Tbe Council on the 21st ult. referred a petition from Miss Lydia Radford. On Caldton street, on Monday morning, a mill belonging to Mr. Daniel B. Caldstead was broken open. Mr. Amos E. Yardton on Wednesday evening last debated a petition from Miss Adelia Elsfield.</p>
<p>In this city, on the night of the 6th, a dwelling belonging to Mrs. Sarah A. Langford waa broken open. Much feeling was shown on both sides.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Council on Tuesday morning asked for time to consider the claim of the widow of Capt. Elias Marley. The market for coal is firm, with sales of 50 sacks at $7. Lieut. Edward R. Fairmore, who died on the 2d ult., is said to have left 35 thousand dollars to the Langley street Church.</p>
<p>The steamer Mary, Capt. Langwick, arrived on Tuesday morning from Whitville with wool and salt.</p>
<p>The Canal Company on the night of the 8th called attention to the tax on wool.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 19 years. Inquire on Canal row.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Mrs. Jane T. Kenby fell asleep on the 2d inst., of pneumonia, beloved by all. Ashwick county papers please copy.</p>
</div>
<div type="obit"><p>Judge Henry T. Woodwick fell asleep on Sunday morning, of scarlet fever, beloved by all. The friends of the family are invited to attend, on board the steamer Eliza, without further notice.</p>
</div>
<div type="obit"><p>Killed, at 4 o'clock on Friday, at the residence of Dr. James R. Bradwick, Silas A. Marford, of the 30th Regiment.</p>
<p>Blackburg papers please copy.</p>
</div>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>A letter from Mount Pemford says that the river is rising, and that lumber is not to be had. A letter from Radville says that the crops have failed, and that flour is not to be had.</p>
<p>Lieut. John H. Shelworth, who died on the 1st inst., is said to have left three thousand dollars to St. Joseph's Church. The market for cotton is very unsettled, with sales of 250 barrels at $twenty. Mr. Samuel C. Pemcroft was brought before the Mayor on the 23d ult., charged with an assault on Miss Matilda Whitley, and fined $50.</p>
<p>Near Port Ashham, a carpenter's shop belonging to Mrs. Ellen E. Bradford was destroyed by fire.</p>
<p>The Board of Trade on Wednesday evening last referred a plan for lighting the wharves.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Ellen R. Ashton, deceased, will present them.</p>
</div>
<div type="article"><head>From Redbridge Mills.</head>
<p>The steamer Hannah, Capt. Cranford, arrived on the night of the 19th from Woodburg with bacon and coal.</p>
<p>At the hospital, a dwelling belonging to Mrs. Louisa A. Pemcroft was carried off by the freshet. William C. Blackden on Thursday morning called attention to a plan for lighting the wharves. The Fire Brigade on Wednesday, the 30th inst. laid on the table a plan for lighting the wharves.</p>
<p>On Sunday, the 14th inst., in tbis city, a warehouse belonging to Miss Hannah Kenton was broken open.</p>
<p>An inquest was held at 9 o'clock on Wednesday on the body of a man who died of consumption at the residence of Judge John B. Faircroft. Lieut. James S. Yardden, who died on Tuesday evening last, is said to have left 100 thousand dollars to the Union Chapel. An inquest was held on the 11th ult. on the body of a man who died of typboid fever near Port Ashbridge.</p>
</div>
<div type="article"><head>From Fairville.</head>
<p>An inquest was held on Saturday morning on the body of a man who died of typhoid fever in camp near Mount Caldton. The Council on Saturday evening last referred the state of Chapel hill.</p>
<p>At 9 o'clock on Wednesday, a warehouse belonging to Judge Nathan R. Norford was broken open. Yesterday, Dr. Henry A. Kenford, aged 27 years, was thrown from a wagon and much hurt. The schooner Susan, Capt. Pembridge, arrived on Monday evening last from Walworth Mills with flour and iron. The Canal Company on Saturday morning rejected the accounts of the alms-house.</p>
<p>James B. Radstead, who died on Thursday, the 9th inst., is said to have left five thousand dollars to the Union Chapel. Dr. Elias B. Walton was brought before the Mayor on the 17th inst., charged with fast driving, and fined $three. The Agricultural Society on the 28th inst. agreed to the accounts of the alms-house.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The market for molasses is dull, with sales of ten hogsheads at $7.</p>
<p>The grand jury on Tuesday evening last took up the price of nails.</p>
<p>The grand jury yesterday laid on the table a petition from Capt. Josiah E. Dunford. Mr. William Tuckford was brought before the Mayor on the 1st inst., charged with an assault on Mrs. Frances Elsworth, and discharged.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Kenworth's Balsam cures pneumonia and consumption. Miss Elizabeth Langmore, aged 19, was given up to die.</p>
</div>
<div type="advert"><p>For sale, forty barrels of prime salt, just received. Apply to Mr. William W. Walbridge, Market street.</p>
</div>
<div type="advert"><p>Lost, on Thursday evening last, on board the steamer Lucy, a bay mare. The finder will be rewarded by Miss Eliza Blackworth.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On Wednesday morning, Mrs. Jane H. Ashwell, aged 30 years, was thrown from a wagon and much hurt. The attendance was small, owing to the weather.</p>
<p>A letter from Elsville says that the river is rising, and that iron is not to be had. The market for iron is rather better, with sales of three hogsheads at $three. Capt. William J. Ashworth, who died on the 19th inst., is said to have left 7 thousand dollars to the Halton street Church.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>Thc Council on Tuesday, the 8th inst. reported upon a plan for lighting the wharves. The Canal Company on the 3d inst. reported upon the claim of the widow of Dr. Richard Ashwell.</p>
<p>The packet Ellen, Capt. Norford, arrived at 11 o'clock on Monday from Garville with bacon and corn. A letter from Tuckford Mllls says that the river is rising, and that flour is not to be had. Mrs. Martha Marwell was brought before the Mayor at 11 o'clock on Sunday, charged with fast driving, and discharged. We shall give the particulars to-morrow. On Tuesday, the 21st inst., a mill belonging to Dr. Silas C. Ashwick was struck by lightning.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 8th inst., by the Rev. Shelcroft, Henry B. Ashworth to Miss Ann Bradton, all of Port Woodden.</p>
</div>
<div type="wed"><p>Married, on the 23d inst., by the Rev. Dr. Whitby, Major Nathan Garfield, aged 45 years, and Miss Ann Thornmore.</p>
</div>
<div type="wed"><p>On the night of the 11th, by the Rev. Caldcroft, Capt. Daniel C. Ockstead to Miss Margaret Ashcroft, all of Pemville.</p>
</div>
</div>
<div type="advert"><p>Radby's Balsam cures dropsy and apoplexy. Mr. Silas M. Dunstead, aged 19, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>At the residence of Col. William Ashden, a stable belonging to Mr. Isaac J. Langford was broken open.</p>
<p>The market for corn is dull, with sales of forty barrels at $five. The Council on the 2d inst. asked for time to consider the bill for a bridge at Halley Mills. The market for bacon is firm, with sales of 35 barrels at $64.</p>
<p>On Wednesday morning, in this city, a mill belonging to James A. Caldmore was broken opeu. A letter from Mount Ashwell says that the roads are impassable, and that coal is not to be had.</p>
<p>The Legislature on the night of the 17th laid on the table the state of Canal row.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Public Meeting.</head>
<p>An inquest was held on Sunday morning on the body of a man who died of typhoid fever on board the steamer Elizabeth. Capt. Edward A. Bradton, who died at 3 o'clock on Wednesday, is said to have left twenty thousand dollars to the Union Chapel. The loss is put at five hundred dollars, and there was no insurance. Reuben C. Caldwell, who died yesterday, is said to have left five thousand dollars to the Hatherwell street Church.</p>
<p>The brig Elizabeth, Capt. Redton, arrived on the 14th inst. from Asbburg with candles and whiskey. Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>The members of Elsford Lodge are invited to attend at the Union Chapel at 2 o'clock.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on the 2d inst. on the body of a man who died of consumption in camp near Langburg. We shall give the particulars to-morrow. We shall give the particulars to-morrow. The committee on the night of the 4th took up the state of Chapel hill. It is thought that nothing further will be done before the spring. The Canal Company on the 28th ult. referred a plan for lighting the wharves. Mr. Thomas B. Fairworth, who died on Wednesday morning, is said to have left four thousand dollars to the Pemworth street Church. A letter from Ashville says that the typhoid fever is raging, and that candles is not to be had.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Mr. James Shelton, who died on Wednesday, the 12th inst., is said to have left 100 thousand dollars to St. Joseph's Church.</p>
<p>On Monday, the 4th inst., Mr. John J. Marby, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>Much feeling was shown on both sides. The Agricultural Society on Friday morning called attention to a petition from Major Robert Halham.</p>
<p>The committee on Saturday evening last took up a plan for lighting the wharves.</p>
</div>
<div type="advert"><p>For sale, ten bushels of prime sugar, just received. Apply to Lieut. Reuben S. Stanfield, Canal row.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for whiskey is dull, with sales of three bushels at $forty. We shall give the particulars to-morrow.</p>
<p>The brig Ann, Capt. Kenby, arrived on Monday evening last from Port Walford with butter and lumber.</p>
<p>The market for sugar is rather better, with sales of two barrels at $forty.</p>
</div>
<div type="advert"><p>The members of Walton Lodge are invited to attend at the Caldworth street Church at 3 o'clock.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Dr. Charles W. Radham was brought before the Mayor on Tuesday morning, charged with an assault on Mrs. Martha M. Walfield, and fined $six. Col. Richard R. Whitton was brought before the Mayor on the night of the 28th, charged with stealing iron, and sent on for trial. A letter from Port Halley says that the crops have failed, and that corn is not to be had. On the 4th inst., at the hospital, a dwelling belonging to Edward B. Garton was destroyed by fire.</p>
</div>
<div type="advert"><p>Strayed from Capt. Joseph M. Bradton, at Cranburg, yesterday, a brindled cow, with a white face. I will give $250 to whoever brings it to me at Pemburg. Elias T. Whitworth.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, on the 3d inst., John A. Dunley, who was carried on to Halville.</p>
</div>
</body></text>
</TEI>
