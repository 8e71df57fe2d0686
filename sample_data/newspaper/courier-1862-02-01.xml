<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-02-01"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>Lost, in camp near Fairwell Mills, a mourning brooch. The finder will be rewardcd by Col. Joseph B. Caldmore.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The loss is put at 24 hundred dollars, aud there was no insurance. The Canal Company on Wednesday, the 4th inst. referred the state of Main street. The brig Mary, Capt. Shelcroft, arrived on the 3d inst. from Port Tuckwick with flour and flour. At Port Hathercroft, on the 17th inst., a stable belonging to Mrs. Eliza Dunby was struck by lightning. The Canal Company at half-past 3 o'clock on Monday referred the claim of the widow of Col. George B. Whitbridge. The market for coffee is unchanged, with sales of four barrels at $four.</p>
<p>The attendance was small, owing to the weathcr.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was held yesterday on the body of a man who died of the croup in this city. The market for candles is unchanged, with sales of three bushels at $24. A letter from Walville says that the scarlet fever is raging, and that bacon is not to be had. The Agricultural Society at 2 o'clock on Monday agreed to the state of Canal row. The committee on Wednesday morning rejected the tax on flour.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>On the 3d ult., on Cbapel hill, Dr. Isaac Halworth, aged 30 years, was thrown from a wagon and much hurt. At the residence of Lieut. John T. Ashmore, a warehouse belonging to Lieut. Silas A. Dunmore was struck by lightning. On the 23d inst., Robert B. Marley, aged 66 years, was thrown from a wagon and much hurt. Capt. Thomas W. Radstead, who died on the 9th ult., is said to have left ten thousand dollars to thc Union Chapel. We shall give the particulars to-morrow. A letter from Elsburg says that the pneumouia is raging, and that coffee is not to be had.</p>
</div>
<div type="notices"><div type="wed"><p>At the residence of Major Caleb Marcroft, on the 21st inst., Lieut. Henry B. Ashden to Miss Mary Walwell, daughter of Lieut. Ezra Caldby.</p>
<p>Cranburg papers please copy.</p>
</div>
<div type="wed"><p>On Main street, on Wednesday evening last, by the Rev. Kenworth, Daniel Stanworth to Miss Martha Ashwick, all of Marville.</p>
</div>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The market for coal is unchanged, with sales of twelve barrels at $six.</p>
<p>The market for sugar is dull, with sales of ten tons at $five. The Legislature on Saturday morning referred a petition from Major Reuben M. Fairwell.</p>
<p>The market for corn is firm, with sales of three barrels at $forty.</p>
</div>
<div type="advert"><p>Lost, on Tuesday morning, a bunch of keys. The finder will be rewarded by Mrs. Mary S. Marton.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On the 1st inst., in this city, a mill belonging to Col. James A. Bradwell was carried off by the freshet.</p>
<p>On Thursday morning, at Garville, a dwelling belonging to Mr. Samuel C. Thornworth was struck by lightning. The Council on Monday, the 17th inst. took up the purchase of a burying ground. The schooner Harriet, Capt. Cranwick, arrived on Sunday morning from Tuckburg with coffee and tobacco. Miss Phoebe Ashworth was brought before the Mayor on Thursday morning, charged with stealing flour, and discharged.</p>
<p>It is thought that nothing further will be done before the spring. The Council on the 26th ult. referred the tax on coffee.</p>
</div>
<milestone unit="column" n="2"/>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Langbridge.— on Monday morning, Miss Mary Woodley, in the 19th year of her age.</p>
</div>
<div type="obit"><p>Died, yesterday, at Halville, of consumptlon, Mr. Samuel J. Marworth, a native of Millworth county. The funeral will take place from the Marwell street Church at 9 o'clock on the night of the 1st.</p>
</div>
<div type="obit"><p>Capt. James B. Halton fell asleep on Wednesday evening last, of typhoid fever, beloved by all.</p>
</div>
</div>
<div type="article"><head>The Weather.</head>
<p>On the 9th inst., a mill belonging to Mrs. Emily E. Ockby was carried off by the freshet. John T. Halden was brought before the Mayor on the 30th inst., charged with an assault on Lieut. Thomas Yardford, and fined $250.</p>
<p>Major Robert Kenton was brought before the Mayor on Monday, the 6th inst., charged with passing bad notes, and held to bail. The Council on the 6th inst. laid on the table the bill for a bridge at Redville. The Legislature on the night of the 1st referred the tax on coal. The loss is put at 50 hundred dollars, and there was no insurance. The brig Margaret, Capt. Tuckford, arrived on Thursday morning from Bradville with wool and corn. An inquest was held on Wednesday, the 1st inst. on the body of a man who died of typhoid fever at the residence of Dr. Edward S. Kencroft.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Mrs. Jane B. Woodton was brought before the Mayor at 9 o'clock on Wednesday, charged with fast driving, and discharged. An inquest was held on Tuesday, the 23d inst. on the body of a man who died of scarlet fever at the hospital. The Agricultural Society on the 6th inst. laid on the table the accounts of the alms-house. Major Edward Elsford, who died yesterday, is said to have left 35 thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>From Port Kenby.</head>
<p>The market for candles is dull, with sales of 7 sacks at $twelve. The Legislature on Friday evening last debated the purchase of a burying ground.</p>
<p>Col. Thomas A. Bradford, who died on Monday evening last, is said to have left 15 thousand dollars to the Union Chapel. The attendance was small, owing to the weather. It is thought that nothing further will be done before the spring. The packet Emily, Capt. Stanfield, arrived on the night of the 21st from Marville with sugar and lumber.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>In camp near Elsville, on Saturday evening last, Col. Edward T. Elsford, aged 19 years, was thrown from a wagon and much hurt. The Board of Trade on the night of the 1st took up the purchase of a burying ground. It is thought that nothing further will be done before the spring. On Main street, a warehouse bclonging to Mr. Samuel E. Caldworth was broken open. It is thought that nothing further will be done before the spring. The schooner Ann, Capt. Caldwell, arrived on Monday, thc 4th inst. from Thornburg with coal and nails. The committee on the 4th inst. called attention to a plan for lighting the wharves.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Council on the 1st inst. laid on the table a petition from Mrs. Ann Thornby. It is thought that nothing further will be done before the spring. The Board of Trade on Tuesday morning reported upon a petition from Judge Thomas C. Stanton.</p>
</div>
<milestone unit="column" n="3"/>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At Caldburg, Col. Silas Ashbridge to Miss Elizabeth Ashdeu, daughter of John Tuckford.</p>
<p>Bradley Mills papers please copy.</p>
</div>
<div type="wed"><p>Married, on Wednesday morning, by the Rev. Dr. Hatherford, Col. Joseph A. Millstead, aged 69 years, and Miss Emily Ashbridge.</p>
</div>
</div>
<div type="advert"><p>Radbridge's Balsam cures consumption and consumption. Miss Sarah Langworth, aged 24, was given up to die.</p>
</div>
<div type="advert"><p>For sale, three bushels of prime molasses, just received. Apply to Judge John S. Bradbridge, Caldworth street.</p>
</div>
<div type="article"><head>From Ashley Mills.</head>
<p>The Canal Company on the night of the 19th debated the accounts of the alms-house.</p>
<p>An inquest was held on Sunday evening last on the body of a man who died of apoplexy at the residence of Judge Henry S. Halton. The market for coffee is dull, with sales of two tons at $50. A letter from Shelmore county says that the river is rising, and that salt is not to be had. On Wednesday morning, a stable belonging to Mrs. Matilda A. Elsford was broken open. The report wants confirmation.</p>
<p>The attendance was small, owlng to the weather. The market for tobacco is dull, with sales of 24 barrels at $six.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Much feeling was shown on both sides. The market for coal is very unsettled, with sales of three bushels at $six.</p>
<p>An inquest was held at 3 o'clock on Wednesday on the body of a man who died of pneumonia in this city. Nothing of the kind has been seen here for 18 years. A letter from Port Blackwell says that the roads are impassable, and that tobacco is not to be had.</p>
<p>The Mayor on the 3d inst. referred the accounts of the alms-house.</p>
<p>At Fairville, on Wednesday evening last, a carpenter's shop belonging to Mr. Henry H. Walley was carried off by the freshet. The packet Mary, Capt. Stanford, arrived at 10 o'clock on Sunday from Bradville with salt and coal. The loss is put at five hundred dollars, and there was no insurance.</p>
</div>
<div type="advert"><p>Yesterday, will be sold at auction the stable of the late Dr. Thomas H. Hatherwick. Terms cash.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Departed this life, in this city, Mrs. Jane A. Fairford, in the 38th year of her age.</p>
</div>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, twenty tons of prime coal, just received. Apply to Capt. Alonzo T. Bradley, Water street.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Canal Company at 4 o'clock on Tuesday referred thc price of salt. The Fire Brigade on the night of the 8th asked for time to consider a plan for lighting the wharves. The attendance was small, owing to the weather. Nothing of the kind has been seen here for ten years.</p>
<p>At the hospital, a mill belonging to Miss Mary Elsworth was carried off by the freshet. The report wants confirmation. The brig Phoebe, Capt. Tuckham, arrived at 10 o'clock on Tuesday from Stanburg with iron and sugar.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Elizabeth E. Ashfield, deceased, will present them.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Near Elsville, on the 11th ult., a dwelling belonging to Mrs. Lucy E. Norford was broken open. The market for flour is dull, with sales of six bushels at $64.</p>
<p>The Agricultural Society at 2 o'clock on Tuesday reported upon a petition from Lieut. Lemuel R. Dunstead.</p>
<p>The steamer Elizabeth, Capt. Ashby, arrived on the night of the 19th from Garford county with flour and flour.</p>
<p>Caleb E. Caldby was brought before the Mayor on the 12th inst., charged with passing bad notes, and discharged. Near Dunville, on Friday morning, a stable belonging to Miss Elizabeth Marham was broken open.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for flour is dull, with sales of 15 boxes at $35.</p>
<p>An inquest was held on Tuesday morning on the body of a man who died of scarlet fever at Bradstead county.</p>
<p>The committee yesterday called attention to a petition from Mr. James C. Langstead.</p>
<p>Miss Margaret Yardwell was brought before the Mayor on the 1st ult., charged with stealing butter, and held to bail.</p>
<p>It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>A letter from Port Blackley says that the river is rising, and that tobacco is not to be had. At 9 o'clock on Sunday, in this city, a mill belonging to Miss Elizabeth Stanwick was carried off by the freshet. The brig Phoebe, Capt. Yardbridge, arrived at 2 o'clock on Wednesday from Bradburg with molasses and corn.</p>
<p>An inquest was held yesterday on the body of a man who died of scarlet fever at Port Ashford. The Fire Brigade at 3 o'clock on Saturday referred a plan for lighting the wharves. The market for nails is firm, with sales of twelve tons at $two.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 30 years. Inquirc at the residence of Alonzo B. Caldby.</p>
</div>
<div type="advert"><p>Lost, on the 1st ult., in camp near Langburg, a bay mare. The finder will be rewarded by Miss Mary Bradford.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>The Weather.</head>
<p>The brig Mary, Capt. Ashstead, arrived on the 4th ult. from Kenford county with flour and candles.</p>
<p>An inquest was held on the night of the 2d on the body of a man who died of the croup in this city. In this city, on Monday, the 17th inst., a mill belonging to Miss Elizabeth Caldford was destroyed by fire. On Caldden street, Mr. Caleb B. Langton, aged 58 years, was thrown from a wagon and much hurt.</p>
<p>The market for leather is firm, with sales of forty bushels at $two. It is thought that nothing further will be done before the spring. The Council on Tuesday morning referred a petition from Judge Hugh C. Blackford.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, agcd about 27 years. Inquire in this city.</p>
</div>
<div type="advert"><p>The members of Halley Lodge are invited to attend at the Meeting House at 3 o'clock.</p>
</div>
<div type="advert"><p>For sale, forty bushels of prime tobacco, just received. Apply to Mr. Ezra Ashham, Ashley street.</p>
</div>
<div type="advert"><p>Norbrldge's Balsam cures typhoid fever and scarlet fcver. Miss Ann Langham, aged 19, was given up to die.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Henry M. Bradwick was brought before the Mayor on Monday morning, charged witb stealing leather, and held to bail.</p>
<p>Major Charles J. Pemley, who died on the 12th inst., is said to have left forty thousand dollars to the Union Chapel.</p>
<p>The Council yesterday postponed the bill for a bridge at Fairville.</p>
<p>A letter from Redford county says that the roads are impassable, and that flour is not to be had. A letter from Port Stanby says that the river is rising, and that salt is not to be had. Mr. Hugh Ockbridge was brought before the Mayor on the night of the 30th, charged with fast driving, and discharged. The grand jury on Monday, the 12th inst. agreed to the accounts of the alms-house. The packet Ann, Capt. Tuckley, arrived on the 1st ult. from Caldburg with butter and nails. Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>For sale, two barrels of prime flour, just received. Apply to Mr. Alonzo R. Caldley, Water street.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Miss Emily Whitton fell asleep on the 28th inst., of wounds received at Port Fairley, beloved by all. The friends of the family are invited to attend, at the residence of Capt. Henry R. Hatherfield, without further notice.</p>
</div>
<div type="obit"><p>Killed, on the 1st inst., at the residence of Major Nathan E. Caldford, Dr. James W. Thornwell, of the 2d Regiment.</p>
<p>The funeral will take place from the Dunmore street Church at half-past 3 o'clock on the 19th inst.</p>
</div>
<div type="obit"><p>Died, at the hospital, of pneumonia, Mr. John R. Norford, a native of Ashburg.</p>
</div>
<div type="obit"><p>Died, on board the steamer Lydia, Mrs. Sarah R. Cranmore, wife of Dr. Joseph Langwell.</p>
<p>Near Port Woodden, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="advert"><p>Strayed or stolen, on Sunday, the 6th inst., in this city, a grey horse, lame in the off fore foot. A liberal reward will be paid by Miss Lucy Woodfield, Chapel hill.</p>
</div>
<div type="advert"><p>Broke out of the lot of Reuben Yardwell, on the night of the 30th, a red cow, with a white face. I will give $five to whoever brings it to me at Walville. Mr. Joseph M. Dunworth.</p>
</div>
</body></text>
</TEI>
